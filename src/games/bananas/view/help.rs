//! Draws Flipping Bananas outside play: its backdrop, its card in the launcher and its help pages.

use super::tiles::{self, JUNGLE, Mood, PITCH};
use crate::console::{Color, Frame, HelpPage, MID_X, Point, View, ui};
use crate::games::bananas::rules::{Clue, MARKED, SIDE};

pub(crate) const HELP: &[HelpPage] = &[
    HelpPage { title: "FIND EVERY BUNCH", draw: goal },
    HelpPage { title: "NO NEED TO GUESS", draw: logic },
    HelpPage { title: "MEMOS AND HINTS", draw: tools },
];

pub(crate) fn backdrop(frame: &mut Frame, view: &View) {
    frame.blit(JUNGLE.whole(), 0, 0);
    tiles::cast(frame, view, Mood::Calm, Point::new(8, 128), Point::new(252, 128));
}

/// Returns how far the tile in this place has turned, in a loop that flips a row tile by tile.
fn turned(view: &View, place: i32) -> f32 {
    ((view.tick % 260) as f32 / 12.0 - 2.0 - 2.5 * place as f32).clamp(0.0, 1.0)
}

pub(crate) fn card(frame: &mut Frame, view: &View) {
    frame.blit(JUNGLE.whole(), -88, -108);
    tiles::cast(frame, view, Mood::Calm, Point::new(4, 22), Point::new(80, 22));
    tiles::flipping(frame, Point::new(76, 10), 3, 1.0);
    tiles::flipping(frame, Point::new(108, 10), 2, turned(view, 1));
}

/// Draws a row and its clue. The tiles for which `flips` holds turn over.
fn row(frame: &mut Frame, view: &View, at: Point, values: [u8; SIDE], flips: fn(u8) -> bool) {
    for (place, value) in (0..).zip(values) {
        let turned = if flips(value) { turned(view, place) } else { 0.0 };
        tiles::flipping(frame, at + Point::new(place * PITCH, 0), value, turned);
    }
    tiles::clue(frame, at + Point::new(SIDE as i32 * PITCH, 0), Clue::of(values), false);
}

fn goal(frame: &mut Frame, view: &View) {
    for (x, value) in [(40, 2), (72, 3), (150, 1), (240, 0)] {
        frame.blit(tiles::face(value), x, 46);
    }
    for (x, text) in
        [(71, "Flip all of\nthese to win"), (165, "Harmless"), (255, "Spike costs\na life")]
    {
        ui::caption(frame, view, Point::new(x, 80), text);
    }
    row(frame, view, Point::new(70, 112), [1, 3, 0, 1, 2], |_| true);
    let text = "Each row and column tells its total\nof bananas and its number of Spikes";
    ui::caption(frame, view, Point::new(MID_X, 150), text);
    let controls = match view.pointing.is_finger() {
        true => "Tap twice to flip. Hold to mark as Spike",
        false => "{a} Flip   {b} Mark as Spike   {y} Hint",
    };
    ui::caption(frame, view, Point::new(MID_X, 186), controls);
}

fn logic(frame: &mut Frame, view: &View) {
    row(frame, view, Point::new(22, 48), [1, 2, 1, 1, 3], |_| true);
    ui::paragraph(frame, view, Point::new(208, 53), "No Spike: flip\nthe whole line.");
    row(frame, view, Point::new(22, 90), [1, 0, 1, 0, 1], |_| false);
    ui::paragraph(frame, view, Point::new(208, 90), "The numbers add\nup to 5: no\nbunch is here.");
    row(frame, view, Point::new(22, 132), [0, 3, 0, 2, 0], |value| value > 0);
    ui::paragraph(frame, view, Point::new(208, 132), "All 5 bananas\nfound: the rest\nis Spike.");
    let text = "Cross rows with columns. A fair board\ncan always be finished by logic.";
    ui::caption(frame, view, Point::new(MID_X, 176), text);
}

fn tools(frame: &mut Frame, view: &View) {
    tiles::covered(frame, Point::new(24, 48), MARKED, Color::Cream);
    let text = match view.pointing.is_finger() {
        true => "A long press marks a tile as Spike.\nA marked tile will not flip.",
        false => "{b} marks a tile as Spike.\nA marked tile will not flip.",
    };
    ui::paragraph(frame, view, Point::new(64, 53), text);
    tiles::covered(frame, Point::new(24, 88), (2 << view.cycle(4, 40)) - 1, Color::Cream);
    let text = match view.pointing.is_finger() {
        true => "MEMO opens the memo pad, to note\n0, 1, 2 or 3 on a tile.",
        false => "Hold {b} and push a direction to note\n0, 1, 2 or 3. {x} opens the memo pad.",
    };
    ui::paragraph(frame, view, Point::new(64, 93), text);
    frame.blit(tiles::face(3), 24, 128);
    let text = "A win pays for speed, and outside an\nexpedition for the pot of your flips.";
    ui::paragraph(frame, view, Point::new(64, 133), text);
    frame.blit(tiles::life_icon(), 32, 174);
    let text = "{y} shows a safe tile and why. You have\nfive on an expedition; else they cost.\nEvery third win earns a life.";
    ui::paragraph(frame, view, Point::new(64, 168), text);
}
