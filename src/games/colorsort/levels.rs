//! `mode=levels`: a hundred puzzles, the same for everyone.

use std::rc::Rc;

use super::glass::{Glass, SMALL};
use super::palette;
use super::puzzle::Puzzle;
use super::screen::{WALL, plank};
use super::shelf::{QUARTERS, Shelf};
use crate::console::{Color, Frame, LevelSet, Levels, Point, Preview, Rect};

/// A line each: the puzzle and its par.
const PUZZLES: &str = include_str!("levels.txt");
pub(super) const COUNT: u32 = 100;
/// So many pours over par still earn two stars.
pub(super) const NEAR_PAR: u32 = 3;

/// Numbers count from 1, and go round after the last.
pub(super) fn level(number: u32) -> (Puzzle, u32) {
    let line = PUZZLES
        .lines()
        .nth((number.saturating_sub(1) % COUNT) as usize)
        .and_then(|it| it.split_once(' '));
    line.and_then(|(puzzle, par)| Some((puzzle.parse().ok()?, par.parse().ok()?)))
        .expect("a test solves every level")
}

/// What the first levels teach.
pub(super) fn tip(number: u32) -> Option<&'static str> {
    Some(match number {
        2 => "A colour goes onto itself, or an empty bottle",
        3 => "Lit bottles can take what you have picked",
        4 => "All of the top colour must fit",
        5 => "Undo {b} is free. Par earns three stars",
        7 => "Stuck? {y} shows the best pour",
        11 => "From here on, think before you pour",
        _ => return None,
    })
}

const ID: &str = "levels";

pub(super) const LEVELS: Levels = Levels {
    choose: "CHOOSE A LEVEL",
    option: "level",
    effort_unit: "POURS",
    legend: None,
    built_in: &[(ID, COUNT)],
    open: |setup| {
        let names = (1..=COUNT).map(|number| name(&level(number).0.shelf)).collect();
        Ok(Rc::new(Hundred { names, glass: SMALL.holding(palette(&setup.options)) }))
    },
};

struct Hundred {
    names: Vec<String>,
    glass: Glass,
}

fn name(shelf: &Shelf) -> String {
    let is_part_full = shelf.bottles().iter().any(|bottle| (1..QUARTERS).contains(&bottle.level()));
    let kind = match shelf.bottles().len() as u32 - shelf.color_count() {
        _ if is_part_full => "Ragged",
        1 => "Tight",
        _ => "Plain",
    };
    format!("{kind} {}", shelf.color_count())
}

fn draw_miniature(frame: &mut Frame, shelf: &Shelf, glass: Glass, area: Rect) {
    const QUARTER: i32 = 8;
    let rows: Vec<_> = shelf
        .bottles()
        .chunks(shelf.bottles().len().div_ceil(1 + usize::from(shelf.bottles().len() > 8)))
        .collect();
    frame.blit(WALL.whole(), area.x - 80, area.y - 40);
    for (row, bottles) in (0..).zip(&rows) {
        let floor = area.center().y + 18 + 40 * row - 20 * (rows.len() as i32 - 1);
        plank(frame, area.x, floor, area.w);
        for (place, bottle) in (0..).zip(*bottles) {
            let tube = Rect::new(
                area.center().x + 17 * place - 17 * bottles.len() as i32 / 2 + 2,
                floor - 4 * QUARTER - 3,
                13,
                4 * QUARTER + 3,
            );
            frame.rounded(tube, Color::Sky);
            frame.fill(Rect { y: tube.y, h: tube.h - 1, ..tube.inset(1) }, Color::Ink);
            for (below, color) in (1..).zip(bottle.colors()) {
                let band = Rect::new(tube.x + 1, floor - 1 - below * QUARTER, 11, QUARTER);
                frame.fill(band, glass.liquid(color));
                glass.glyph(frame, color, band.corner() + Point::new(2, 0));
            }
        }
    }
}

impl LevelSet for Hundred {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "A hundred levels"
    }

    fn count(&self) -> u32 {
        COUNT
    }

    fn level_name(&self, number: u32) -> &str {
        &self.names[number.clamp(1, COUNT) as usize - 1]
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, number: u32) -> Preview {
        let ((Puzzle { shelf, .. }, par), glass) = (level(number), self.glass);
        Preview {
            picture: Box::new(move |frame, _, area| draw_miniature(frame, &shelf, glass, area)),
            goal: format!("PAR {par}"),
            remark: format!("{} colours in {} bottles", shelf.color_count(), shelf.bottles().len()),
        }
    }

    fn targets(&self, number: u32) -> [u32; 2] {
        let (_, par) = level(number);
        [par + NEAR_PAR, par]
    }
}
