//! What a voyage teaches, one thing at a time, and each until it has been done.

use super::{AimStyle, PlayerScene};
use crate::console::{Color, Frame, MID_X, Pen, Point, Rect, View, ui};
use crate::games::hexaflare::rules::{Aim, STAGES, StageTools, VoyageStage};

/// Going this many places proves that the player can steer.
const PLACES_TO_GO: u32 = 4;
/// A new tool is advertised for at most so many pieces.
const PIECES_OF_ADVICE: u32 = 8;

#[derive(Default)]
pub(crate) struct Tutorial {
    places_gone: u32,
    has_turned: bool,
    pub(crate) has_pulsed: bool,
}

impl Tutorial {
    pub(crate) fn watch(&mut self, before: Aim, after: Aim) {
        self.places_gone =
            (self.places_gone + u32::from(before.cursor != after.cursor)).min(PLACES_TO_GO);
        self.has_turned |= before.turns != after.turns;
    }

    pub(crate) fn advice(&self, number: u32, scene: &PlayerScene) -> Option<&'static str> {
        let playfield = scene.playfield;
        let by_style = |circle, point, pointer| match scene.steering {
            _ if scene.has_pointer => pointer,
            AimStyle::Circle => circle,
            AimStyle::Point => point,
        };
        let brings = |tools| {
            STAGES.iter().position(|stage: &VoyageStage| stage.tools == tools)
                == Some(number as usize - 1)
        };
        let (drops, is_first) = (playfield.stats.drops, number == 1);
        Some(match () {
            () if is_first && drops == 0 && self.places_gone < PLACES_TO_GO => by_style(
                "Circle the star with {left}{right}",
                "Point the stick to where\nthe piece should go",
                "Point to where\nthe piece should go",
            ),
            () if is_first && drops == 0 && !self.has_turned => {
                let with_b = "Good! Turn the piece with {b}";
                by_style("Good! Turn the piece with {a} or {b}", with_b, with_b)
            }
            () if is_first && drops == 0 => {
                by_style("Now drop it with {down}", "Now drop it with {a}", "Now drop it with {a}")
            }
            () if is_first && playfield.stats.flares() == 0 => {
                "Fill the amber cells,\nand the ring flares"
            }
            () if drops >= PIECES_OF_ADVICE => return None,
            () if brings(StageTools::Hold) && playfield.held.is_none() => by_style(
                "New: {up} holds a piece for later",
                "New: a long {b} holds\na piece for later",
                "New: HOLD keeps a piece for later",
            ),
            () if brings(StageTools::HoldAndPulse) && !self.has_pulsed => {
                "New: a pulse ({y}) fills the holes.\nUnspent, it saves a full star."
            }
            () => return None,
        })
    }
}

/// Draws advice at the edge of the screen that the piece is farther from.
pub(crate) fn draw_advice(frame: &mut Frame, view: &View, text: &str, piece_is_low: bool) {
    let at = Point::new(MID_X + 6, if piece_is_low { 32 } else { 224 });
    ui::message(frame, view, at, Color::Gold, text);
}

/// Draws the choice of steering. The first stage has no hold, so its corner and buttons are free.
pub(crate) fn draw_offer(frame: &mut Frame, view: &View, steering: AimStyle) {
    let panel = Rect::new(3, 20, 60, 53);
    ui::panel(frame, panel, Color::Purple);
    for (y, choice) in [(25, AimStyle::Circle), (35, AimStyle::Point)] {
        let (mark, color) =
            if choice == steering { ("▶", Color::Yellow) } else { (" ", Color::Grey) };
        Pen::small(color).write(frame, panel.x + 6, y, &format!("{mark}{}", choice.word()));
    }
    frame.fill(Rect::new(panel.x + 4, 45, panel.w - 8, 1), Color::Grape);
    ui::caption(frame, view, Point::new(panel.center().x + 1, 50), "Hold {b}\nto swap");
}
