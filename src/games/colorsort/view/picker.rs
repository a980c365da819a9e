//! Shows the built-in levels in the console's level picker.

use std::rc::Rc;

use super::{BottleStyle, SMALL, WALL, palette, plank};
use crate::console::{Color, Frame, LevelSet, Levels, Point, Preview, Rect};
use crate::games::colorsort::rules::levels::{COUNT, NEAR_PAR, level};
use crate::games::colorsort::rules::{Board, Puzzle};

const ID: &str = "levels";

pub(crate) const LEVELS: Levels = Levels {
    choose: "CHOOSE A LEVEL",
    option: "level",
    effort_unit: "POURS",
    legend: None,
    built_in: &[(ID, COUNT)],
    open: |setup| {
        let names = (1..=COUNT).map(|number| name(&level(number).0.board)).collect();
        Ok(Rc::new(BuiltInLevels { names, style: SMALL.holding(palette(&setup.options)) }))
    },
};

struct BuiltInLevels {
    names: Vec<String>,
    style: BottleStyle,
}

fn name(board: &Board) -> String {
    let is_part_full =
        board.bottles().iter().any(|bottle| (1..board.height()).contains(&bottle.level()));
    let kind = match board.bottles().len() as u32 - board.color_count() {
        _ if is_part_full => "Ragged",
        1 => "Tight",
        _ => "Plain",
    };
    format!("{kind} {}", board.color_count())
}

fn draw_miniature(frame: &mut Frame, board: &Board, style: BottleStyle, area: Rect) {
    const LAYER: i32 = 8;
    let count = board.bottles().len();
    let rows: Vec<_> = board.bottles().chunks(count.div_ceil(1 + usize::from(count > 8))).collect();
    frame.blit(WALL.whole(), area.x - 80, area.y - 40);
    for (row, bottles) in (0..).zip(&rows) {
        let floor = area.center().y + 18 + 40 * row - 20 * (rows.len() as i32 - 1);
        plank(frame, area.x, floor, area.w);
        for (place, bottle) in (0..).zip(*bottles) {
            let x = area.center().x + 17 * place - 17 * bottles.len() as i32 / 2 + 2;
            let tube = Rect::new(x, floor - 4 * LAYER - 3, 13, 4 * LAYER + 3);
            frame.rounded(tube, Color::Sky);
            frame.fill(Rect { y: tube.y, h: tube.h - 1, ..tube.inset(1) }, Color::Ink);
            for (below, color) in (1..).zip(bottle.colors()) {
                let band = Rect::new(tube.x + 1, floor - 1 - below * LAYER, 11, LAYER);
                frame.fill(band, style.liquid(color));
                style.glyph(frame, color, band.corner() + Point::new(2, 0));
            }
        }
    }
}

impl LevelSet for BuiltInLevels {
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
        let ((Puzzle { board, .. }, par), style) = (level(number), self.style);
        Preview {
            picture: Box::new(move |frame, _, area| draw_miniature(frame, &board, style, area)),
            goal: format!("PAR {par}"),
            remark: format!("{} colours in {} bottles", board.color_count(), board.bottles().len()),
        }
    }

    fn targets(&self, number: u32) -> [u32; 2] {
        let (_, par) = level(number);
        [par + NEAR_PAR, par]
    }
}
