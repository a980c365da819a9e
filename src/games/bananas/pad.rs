//! The memo pad: four keys, one for each value that a tile could have.

use super::tiles::NOTE_KEYS;
use crate::console::{Color, Font, Frame, Input, Pen, Point, Rect, ui};

/// The value whose direction has been pressed.
pub(super) fn pressed_value(input: &Input) -> Option<usize> {
    NOTE_KEYS.iter().position(|&key| input.pressed(key))
}

/// The value that is written on the side of a tile that lies `aside` from its centre.
pub(super) fn value_toward(aside: Point) -> Option<usize> {
    (0..NOTE_KEYS.len()).max_by_key(|&value| aside.dot(NOTE_KEYS[value].step()))
}

/// Beside the board.
pub(super) fn draw(frame: &mut Frame, memo: u8) {
    let pad = Rect::new(6, 62, 58, 62);
    ui::panel(frame, pad, Color::Aqua);
    Pen::small(Color::Cyan).centered().write(frame, pad.center().x + 1, pad.y + 5, "MEMO");
    draw_keys(frame, memo, pad.center() + Point::new(0, 5), 14, Font::Arcade);
    Pen::small(Color::Grey).write(frame, pad.center().x - 2, pad.center().y + 2, "+");
}

/// On the tile that has this `center`.
pub(super) fn draw_on_tile(frame: &mut Frame, memo: u8, center: Point) {
    draw_keys(frame, memo, center, 10, Font::Small);
}

/// The four values, each `reach` from `center` in the direction that notes it.
fn draw_keys(frame: &mut Frame, memo: u8, center: Point, reach: i32, font: Font) {
    for (value, key) in NOTE_KEYS.into_iter().enumerate() {
        let (at, side) = (center + key.step() * reach, 2 * font.advance() - 3);
        let (paper, ink) = match memo >> value & 1 {
            1 => (Color::Cream, Color::Black),
            _ => (Color::Slate, Color::White),
        };
        frame.rounded(Rect::around(at, side, side), paper);
        Pen::new(font, ink).centered().write(frame, at.x + 1, at.y - 3, &value.to_string());
    }
}
