//! The card that opens a cave of the campaign or for two, with each thing that no earlier cave has had.

use std::collections::BTreeSet;

use super::legend;
use crate::console::{Color, Font, Frame, Legend, MID_X, Pen, Point, Rect, View, hud, ui};
use crate::games::rockfall::deal::{DUO, climb};
use crate::games::rockfall::rules::{CaveDef, CurrentCave, Element};

const WIDTH: i32 = 312;
const HEADING: i32 = 17;

/// These need no line on a card for two, which must leave room to see the cave.
const PLAIN: [Element; 5] =
    [Element::Dirt, Element::Wall, Element::Steel, Element::Entrance, Element::Exit];

fn legend_of(def: Option<&CaveDef>) -> Legend {
    def.map_or_else(Legend::new, |def| legend::of(def, &def.blueprint.build(1, 0)))
}

fn new_lines(number: u32, cave: fn(u32) -> Option<&'static CaveDef>) -> Legend {
    let earlier = (1..number).map(cave).flat_map(legend_of);
    let known: BTreeSet<_> = earlier.map(|line| line.text).collect();
    legend_of(cave(number)).into_iter().rev().filter(|line| !known.contains(line.text)).collect()
}

/// Returns the lines that are new in a cave. A rock is new again where it begins to roll.
pub(crate) fn of(number: u32) -> Legend {
    new_lines(number, |number| Some(climb::cave(number)?.1))
}

/// Every cave for two has a card, so that both can read its advice. With nothing new, it has the
/// line of the cave's rarest thing.
pub(crate) fn of_duo(number: u32) -> Legend {
    let cave = |number| DUO.playable(number).ok();
    let mut lines = new_lines(number, cave);
    lines.retain(|line| !PLAIN.map(legend::line).contains(&Some(line.text)));
    if lines.is_empty() {
        lines.extend(legend_of(cave(number)).into_iter().take(1));
    }
    lines
}

/// Draws the card in the half of the field that the digger is not in.
pub(super) fn draw(
    frame: &mut Frame,
    view: &View,
    lines: &Legend,
    current: &CurrentCave,
    digger: Point,
) {
    let advice = Font::Small.wrap(current.def.remark.shown(), WIDTH - 16);
    // A long card closes up, so that it leaves the digger in sight.
    let pitch = if lines.len() > 4 { 16 } else { 18 };
    let height = HEADING + pitch * lines.len() as i32 + 10 * advice.len() as i32 + 4;
    let is_low = digger.y + 8 > hud::FIELD.center().y;
    let top = if is_low { hud::FIELD.y + 1 } else { hud::FIELD.bottom() - height - 2 };
    let card = Rect::new(MID_X - WIDTH / 2, top, WIDTH, height);
    ui::panel(frame, card, Color::Ocean);
    let title = format!("STAGE {}: {}", current.start.number, current.def.name);
    Pen::arcade(Color::Cyan).centered().write(frame, MID_X, top + 6, &title);
    let mut y = top + HEADING;
    for line in lines {
        (line.picture)(frame, view, Rect::new(card.x + 5, y, 16, 16));
        ui::paragraph(frame, view, Point::new(card.x + 25, y + 4), line.text);
        y += pitch;
    }
    for (y, text) in (y + 1..).step_by(10).zip(&advice) {
        Pen::small(Color::Yellow).centered().write(frame, MID_X, y, text);
    }
}
