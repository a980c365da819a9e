//! Reads a line of a BDCFF `[objects]` section.

use super::value_reader::{ValueError, ValueReader};
use super::value_ref::choice;
use crate::console::{Point, Rect};
use crate::games::rockfall::rules::cave::{Element, LEVELS, Maze, MazeKind, Object, RandomFill};

/// A coordinate may lie far outside any cave, but no product of two may overflow.
const FARTHEST: i32 = 2000;

pub(super) const MAZES: [(&str, MazeKind); 3] = [
    ("perfect", MazeKind::Perfect),
    ("braid", MazeKind::Braid),
    ("unicursal", MazeKind::Unicursal),
];

/// Returns `None` for a command that the engine lacks. `command` is in lower case.
pub(super) fn read(command: &str, values: &mut ValueReader) -> Result<Option<Object>, ValueError> {
    Ok(Some(match command {
        "point" => {
            let at = point(values)?;
            Object::Line { from: at, to: at, element: values.element()? }
        }
        "line" => {
            Object::Line { from: point(values)?, to: point(values)?, element: values.element()? }
        }
        "rectangle" => {
            Object::Box { area: area(values)?, edge: values.element()?, inside: Element::Nothing }
        }
        "fillrect" => {
            let (area, edge) = (area(values)?, values.element()?);
            let inside = if values.left() > 0 { values.element()? } else { edge };
            Object::Box { area, edge, inside }
        }
        "raster" => raster(values)?,
        "maze" if !values.compat.classic_only => maze(values)?,
        "add" | "join" | "addbackward" => Object::Add {
            offset: point(values)?,
            search: values.element()?,
            element: values.element()?,
            backward: command == "addbackward",
        },
        "randomfill" | "randomfillc64" => scatter(values, command == "randomfillc64")?,
        "floodfill" | "boundaryfill" => Object::Flood {
            from: point(values)?,
            element: values.element()?,
            limit: values.element()?,
            boundary: command == "boundaryfill",
        },
        "copypaste" => Object::Copy {
            area: area(values)?,
            to: point(values)?,
            mirror: values.word().is_ok_and(|word| word.eq_ignore_ascii_case("mirror")),
            flip: values.word().is_ok_and(|word| word.eq_ignore_ascii_case("flip")),
        },
        _ => return Ok(None),
    }))
}

fn point(values: &mut ValueReader) -> Result<Point, ValueError> {
    Ok(Point::new(values.within(-FARTHEST, FARTHEST)?, values.within(-FARTHEST, FARTHEST)?))
}

/// Reads two corners, both included, in either order.
pub(super) fn area(values: &mut ValueReader) -> Result<Rect, ValueError> {
    let (a, b) = (point(values)?, point(values)?);
    Ok(Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1))
}

fn scatter(values: &mut ValueReader, c64: bool) -> Result<Object, ValueError> {
    let area = area(values)?;
    let mut seeds = [0; LEVELS];
    values.each(&mut seeds, ValueReader::bits)?;
    let mut mix = RandomFill { base: values.element()?, layers: [(Element::Nothing, 0); 4] };
    for layer in &mut mix.layers {
        if values.left() >= 2 {
            *layer = values.layer()?;
        }
    }
    let only = if values.left() > 0 { values.element()? } else { Element::Nothing };
    Ok(Object::Scatter { area, seeds, mix, only, c64 })
}

fn raster(values: &mut ValueReader) -> Result<Object, ValueError> {
    let (from, count, gap) = (point(values)?, point(values)?, point(values)?);
    let element = values.element()?;
    Ok(match values.compat.clamps_rasters {
        false => Object::Raster { from, count, gap, element },
        true if count.x.min(count.y) < 1 => {
            Object::Line { from, to: from, element: Element::Nothing }
        }
        true => {
            Object::Raster { from, count, gap: Point::new(gap.x.max(1), gap.y.max(1)), element }
        }
    })
}

fn maze(values: &mut ValueReader) -> Result<Object, ValueError> {
    let area = area(values)?;
    let mut width = || values.within(-FARTHEST, FARTHEST).map(|width| width.max(1));
    let (wall_width, path_width, bias) = (width()?, width()?, values.number()?);
    let mut seeds = [0; LEVELS];
    values.each(&mut seeds, ValueReader::bits)?;
    let (wall, path, kind) = (values.element()?, values.element()?, choice(values, &MAZES)?);
    Ok(Object::Maze(Maze { area, wall_width, path_width, bias, seeds, wall, path, kind }))
}
