//! Finds the pins, arrows and signs in their sheet, and draws the balls.

use crate::console::{Color, Font, Frame, Pen, Point, Rect, Sheet, Sprite, sheet};
use crate::games::pinstrike::rules::{Ball, Difficulty, Spot};

static PIECES: Sheet = sheet!("pinstrike/pieces.png", 39, 39);

/// The sheet opens with a row for each of these: the least pitch that it fits, and half a pin's length.
const PIN_SIZES: [(i32, i32); 5] = [(72, 18), (54, 14), (46, 10), (42, 9), (0, 8)];
/// This row has the upright pins, then the hint's arrow, and then the signs of the menu after a loss.
const MIXED_ROW: i32 = 5;
const HINT_ARROW: i32 = 4;
const SMALL_BALL_ROW: i32 = 6;
/// A numbered ball is in this column, after the turns of a plain ball.
const NUMBERED_BALL: i32 = 4;
const ARROW_ROW: i32 = 8;
const ARROWHEAD_ROW: i32 = 9;

pub(crate) const COUNTED: Color = Color::Red;

/// Balls and upright pins come in these sizes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Size {
    Small,
    Large,
}

/// How a ball is turned, and how many of its dots have been counted.
#[derive(Clone, Copy, Default)]
pub(crate) struct BallFace {
    pub(crate) spin: u32,
    pub(crate) counted: usize,
}

fn pin_row(pitch: i32) -> usize {
    PIN_SIZES.iter().take_while(|&&(least, _)| pitch < least).count()
}

/// Returns the largest pin that fits cells of this pitch, pointing the way that it will fly.
pub(crate) fn pointing_pin(pitch: i32, spot: Spot) -> Sprite<'static> {
    PIECES.at(spot.0 as i32, pin_row(pitch) as i32)
}

pub(crate) fn half_pin_length(pitch: i32) -> i32 {
    PIN_SIZES[pin_row(pitch)].1
}

pub(crate) fn upright_pin(size: Size) -> Sprite<'static> {
    PIECES.at(if size == Size::Large { 0 } else { 2 }, MIXED_ROW)
}

pub(crate) fn counted_pin(size: Size) -> Sprite<'static> {
    PIECES.at(if size == Size::Large { 1 } else { 3 }, MIXED_ROW)
}

pub(crate) fn hint_arrow() -> Sprite<'static> {
    PIECES.at(HINT_ARROW, MIXED_ROW)
}

/// Returns the sign of a choice in the menu after a loss.
pub(crate) fn sign(place: usize) -> Sprite<'static> {
    PIECES.at(HINT_ARROW + 1 + place as i32, MIXED_ROW)
}

pub(crate) fn arrow(spot: Spot) -> Sprite<'static> {
    PIECES.at(spot.0 as i32, ARROW_ROW)
}

pub(crate) fn arrowhead(spot: Spot) -> Sprite<'static> {
    PIECES.at(spot.0 as i32, ARROWHEAD_ROW)
}

/// Yields the places of a number's dots as on a die, from their keys on a numeric keypad.
fn dots(number: u8) -> impl Iterator<Item = Point> {
    const FACES: [&str; 9] =
        ["5", "73", "753", "7913", "79513", "794613", "7945613", "78946123", "789456123"];
    let keys = FACES[usize::from(number.clamp(1, 9)) - 1].bytes().map(|key| i32::from(key - b'1'));
    keys.map(|key| Point::new(key % 3 - 1, 1 - key / 3))
}

/// How the balls of a puzzle look.
#[derive(Clone, Copy)]
pub(crate) struct BallStyle {
    pub(crate) size: Size,
    pub(crate) difficulty: Difficulty,
}

impl BallStyle {
    pub(crate) fn draw(self, frame: &mut Frame, at: Point, ball: Ball, face: BallFace) {
        let column = if ball.is_some() { NUMBERED_BALL } else { face.spin as i32 % NUMBERED_BALL };
        frame.blit_centered(PIECES.at(column, SMALL_BALL_ROW + self.size as i32), at);
        let Some(number) = ball else { return };
        if self.difficulty != Difficulty::Counting {
            let (font, left) =
                if self.size == Size::Large { (Font::Arcade, 3) } else { (Font::Small, 2) };
            return Pen::new(font, Color::White).write(
                frame,
                at.x - left,
                at.y - 3,
                &number.to_string(),
            );
        }
        for (place, dot) in dots(number).enumerate() {
            let color = if place < face.counted { COUNTED } else { Color::White };
            match self.size {
                Size::Large => frame.rounded(Rect::around(at + dot * 6, 5, 5), color),
                Size::Small => frame.fill(Rect::around(at + dot * 3, 2, 2), color),
            }
        }
    }
}
