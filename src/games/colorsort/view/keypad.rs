//! Lays out and draws the copy editor: the bottles, and the keypad under them.

use super::{BoardLayout, LiquidColors, planks};
use crate::console::{Color, Frame, Pen, Point, Rect, WIDTH, ui};
use crate::games::colorsort::rules::{Board, MAX_COLORS, QUARTERS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Color(u8),
    Step(i32),
    Erase,
    Play,
    ShowMe,
}

const BUTTONS: [(Key, &str); 5] = [
    (Key::Step(-1), "◀ BOTTLE"),
    (Key::Step(1), "BOTTLE ▶"),
    (Key::Erase, "ERASE"),
    (Key::Play, "PLAY"),
    (Key::ShowMe, "SHOW ME"),
];

/// Returns a key and its area. The colours come first, and then the buttons.
pub(crate) fn key(place: usize) -> (Key, Rect) {
    match place.checked_sub(MAX_COLORS) {
        None => (Key::Color(place as u8 + 1), Rect::new(7 + 22 * place as i32, 205, 20, 17)),
        Some(button) => (BUTTONS[button].0, Rect::new(7 + 62 * button as i32, 226, 58, 13)),
    }
}

pub(crate) const KEYS: usize = MAX_COLORS + BUTTONS.len();

/// Draws the board with a halo on the bottle `filling`, and the keys with `cursor` on one.
pub(crate) fn draw(
    frame: &mut Frame,
    board: &Board,
    filling: usize,
    cursor: usize,
    palette: &'static LiquidColors,
) {
    let layout = BoardLayout::of(board.bottles().len());
    let style = layout.style.holding(palette);
    planks(frame, layout);
    layout.mark_targets(frame);
    for (place, &bottle) in board.bottles().iter().enumerate() {
        if place == filling {
            style.halo(frame, layout.area(place).corner(), Color::Yellow);
        }
        style.stand(frame, bottle, layout.area(place).corner());
    }
    frame.fill(Rect::new(0, 202, WIDTH, 38), Color::Black);
    for (place, (key, area)) in (0..KEYS).map(key).enumerate() {
        if let Key::Color(color) = key {
            frame.mark_target(area);
            let face = Rect { h: 12, ..area };
            frame.rounded(face, style.liquid(color));
            style.glyph(frame, color, face.center() - Point::new(4, 4));
            for left in 0..(QUARTERS - board.quarters_of(color)) as i32 {
                frame.fill(Rect::new(area.x + 1 + 5 * left, area.y + 14, 3, 2), Color::White);
            }
        } else {
            let (_, label) = BUTTONS[place - MAX_COLORS];
            ui::button(frame, area);
            Pen::small(Color::White).centered().write(
                frame,
                area.center().x + 1,
                area.y + 3,
                label,
            );
        }
    }
    ui::brackets(frame, key(cursor).1.inset(-2), Color::White);
}
