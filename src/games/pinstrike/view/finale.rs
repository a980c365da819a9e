//! Draws the ending of a won match, in which the pins get up again and dance round the cup.

use super::help::hall;
use super::mascot::Mood;
use super::pieces::{Size, upright_pin};
use crate::console::finale::{progress, shower, words};
use crate::console::{Color, Frame, MID_X, Point, Rect, TROPHIES, View, ease_out, hop, lerp};

const PINS: u32 = 10;

pub(crate) fn draw(frame: &mut Frame, view: &View) {
    hall(frame, view, Mood::Cheering);
    let tick = if view.reduced_motion { 0 } else { view.tick };
    let dancers = (0..PINS).map(|pin| {
        let (sin, cos) =
            (std::f32::consts::TAU * (pin as f32 / PINS as f32 + tick as f32 / 420.0)).sin_cos();
        let foot = Point::new(MID_X + (64.0 * cos) as i32, 176 + (18.0 * sin) as i32);
        (foot, lerp(0, 9, hop(((tick + 12 * pin) % 40) as f32 / 40.0)))
    });
    let (behind, before): (Vec<_>, Vec<_>) = dancers.partition(|(foot, _)| foot.y < 176);
    let dance = |frame: &mut Frame, (foot, lift): (Point, i32)| {
        frame.rounded(Rect::around(foot, 12, 3), Color::Stone);
        frame.blit_centered(upright_pin(Size::Large), foot - Point::new(0, 10 + lift));
    };
    behind.into_iter().for_each(|pin| dance(frame, pin));
    let top = lerp(-110, 76, ease_out(progress(view, 0, 70)));
    frame.blit_scaled(TROPHIES.cell(0), Rect::new(MID_X - 44, top, 88, 104));
    before.into_iter().for_each(|pin| dance(frame, pin));
    for (number, at) in shower(view, 60) {
        let width = 1 + (at.y / 6 + number as i32) % 3;
        frame.fill(Rect::around(at, width, 2), [Color::Red, Color::Grey][number % 2]);
    }
    words(frame, view, "WELL BOWLED", "The pins bear you no grudge.");
}
