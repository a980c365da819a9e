//! Draws the penguin who watches the game.

use crate::console::{Frame, Point, Sheet, View, hop, lerp, sheet};

pub(super) static LARGE: Sheet = sheet!("pinstrike/mascot.png", 64, 77);
pub(super) static SMALL: Sheet = sheet!("pinstrike/mascot-small.png", 40, 48);

/// Each mood's number is its first cell in the sheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Idle = 0,
    Watching = 2,
    Pointing = 3,
    Cheering = 4,
    Sad = 6,
    Refusing = 7,
    Sleeping = 8,
    Waving = 9,
}

impl Mood {
    /// Draws the penguin from one of its sheets, standing on `foot`.
    pub(super) fn draw(self, frame: &mut Frame, view: &View, sheet: &Sheet, foot: Point) {
        const JUMP_TICKS: u32 = 32;
        let tick = if view.reduced_motion { 0 } else { view.tick };
        let is_in_second_pose = match self {
            Self::Idle => tick % 240 >= 220,
            Self::Cheering => (tick + JUMP_TICKS / 4) % JUMP_TICKS < JUMP_TICKS / 2,
            Self::Waving => tick % 40 >= 20,
            _ => false,
        };
        let jump = if self == Self::Cheering { tick % JUMP_TICKS } else { 0 };
        let lift = lerp(0, 6, hop(jump as f32 / JUMP_TICKS as f32));
        let sprite = sheet.cell(self as usize + usize::from(is_in_second_pose));
        frame.blit(sprite, foot.x - sprite.width() / 2, foot.y - sprite.height() - lift);
    }
}
