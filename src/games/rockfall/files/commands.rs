//! Reads a line of a BDCFF `[objects]` section.

use super::values::{Fault, Values};
use crate::console::{Point, Rect};
use crate::games::rockfall::cave::{LEVELS, Mix, Object};

/// Far outside any cave, and near enough that no product of two overflows.
const FARTHEST: i32 = 2000;

/// `None` for a command that the engine lacks. `command` is in lower case.
pub(super) fn read(command: &str, values: &mut Values) -> Result<Option<Object>, Fault> {
    Ok(Some(match command {
        "point" => {
            let at = point(values)?;
            Object::Line { from: at, to: at, element: values.element()? }
        }
        "line" => {
            Object::Line { from: point(values)?, to: point(values)?, element: values.element()? }
        }
        "rectangle" => Object::Box { area: area(values)?, edge: values.element()?, inside: None },
        "fillrect" => {
            let (area, edge) = (area(values)?, values.element()?);
            let inside = if values.left() > 0 { values.element()? } else { edge };
            Object::Box { area, edge, inside }
        }
        "raster" => Object::Raster {
            from: point(values)?,
            count: point(values)?,
            gap: point(values)?,
            element: values.element()?,
        },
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

fn point(values: &mut Values) -> Result<Point, Fault> {
    Ok(Point::new(values.within(-FARTHEST, FARTHEST)?, values.within(-FARTHEST, FARTHEST)?))
}

/// From two corners, both included, in either order.
pub(super) fn area(values: &mut Values) -> Result<Rect, Fault> {
    let (a, b) = (point(values)?, point(values)?);
    Ok(Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1))
}

fn scatter(values: &mut Values, c64: bool) -> Result<Object, Fault> {
    let area = area(values)?;
    let mut seeds = [0; LEVELS];
    values.each(&mut seeds, Values::bits)?;
    let mut mix = Mix { base: values.element()?, layers: [(None, 0); 4] };
    for layer in &mut mix.layers {
        if values.left() >= 2 {
            *layer = values.layer()?;
        }
    }
    let only = if values.left() > 0 { values.element()? } else { None };
    Ok(Object::Scatter { area, seeds, mix, only, c64 })
}
