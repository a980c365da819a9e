//! Describes the menus of a game whose players cannot read, and the prizes that they collect.

use super::Options;
use crate::console::audio::Speech;
use crate::console::gfx::{Color, Frame, Point, Sheet};
use crate::console::ui::View;

/// A mode's shelf has a prize for each of its levels, of which there are so many.
pub(crate) const SHELF_LENGTH: usize = 10;

/// Draws a mascot of at most 64x77 pixels, who stands on this point.
type MascotPainter = fn(&mut Frame, &View, Point);

/// With these, the pause menu and the results work by pictures and voice. The game must have
/// [`Levels`](super::Levels) in every mode, in a set that has the mode's id.
pub(crate) struct PictureMenus {
    pub(crate) resume: PictureButton,
    /// These stand for [`Commands::commands`](super::Commands::commands), in the same order.
    pub(crate) commands: &'static [PictureButton],
    pub(crate) help: PictureButton,
    pub(crate) settings: PictureButton,
    pub(crate) leave: PictureButton,
    pub(crate) end: PictureButton,
    pub(crate) again: PictureButton,
    pub(crate) coin: PictureButton,
    pub(crate) prizes: PictureButton,
    pub(crate) initials: PictureButton,
    pub(crate) back: PictureButton,
    /// These words ask the player to keep a button down.
    pub(crate) hold: &'static Speech,
    /// Each mode's shelf is named by one of these.
    pub(crate) shelf_names: &'static [Speech],
    pub(crate) has_voice: fn(&Options) -> bool,
    /// The cells of this sheet are 40x40, and it has a row for each mode.
    pub(crate) large_prizes: &'static Sheet,
    /// This sheet has the same prizes at 20x20.
    pub(crate) small_prizes: &'static Sheet,
    /// This picture fills the screen behind the results and the prizes.
    pub(crate) wallpaper: &'static Sheet,
    pub(crate) sleeping_mascot: MascotPainter,
    pub(crate) waving_mascot: MascotPainter,
    pub(crate) cheering_mascot: MascotPainter,
}

#[derive(Clone, Copy)]
pub(crate) struct PictureButton {
    /// The cells of this sheet are 40x40.
    pub(crate) sheet: &'static Sheet,
    pub(crate) cell: usize,
    pub(crate) caption: &'static str,
    /// These words are spoken when the cursor comes to the button.
    pub(crate) words: &'static Speech,
    /// True if the button acts only when it is held down, so that mashing cannot set it off.
    pub(crate) needs_hold: bool,
}

/// A prize is there to be won by clearing one level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Prize {
    /// The shelf is the place of the level's mode among the game's modes.
    pub(crate) shelf: usize,
    /// Levels count from 1.
    pub(crate) level: u32,
    pub(crate) is_won: bool,
}

impl Prize {
    pub(crate) fn cell(self) -> usize {
        self.shelf * SHELF_LENGTH + self.level as usize - 1
    }

    /// Draws the prize from one of its sheets, or only its shadow until it is won.
    pub(crate) fn draw(self, frame: &mut Frame, sheet: &Sheet, center: Point) {
        let sprite = sheet.cell(self.cell());
        let corner = center - Point::new(sprite.width() / 2, sprite.height() / 2);
        let paint = |color| if self.is_won || color == Color::Black { color } else { Color::Slate };
        frame.blit_with(sprite, corner.x, corner.y, paint);
    }
}
