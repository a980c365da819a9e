//! What a voyage teaches, one thing at a time, and each until it has been done.

use super::{AimStyle, PlayerScene};
use crate::console::{Color, Frame, MID_X, Pen, Point, Rect, View, ui};
use crate::games::hexaflare::rules::{Aim, Idea};

/// Going this many places proves that the player can steer.
const PLACES_TO_GO: u32 = 4;
/// A new tool is advertised for at most so many pieces.
const PIECES_OF_ADVICE: u32 = 8;
/// Any other new idea is named for so many pieces.
const PIECES_OF_NEWS: u32 = 2;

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

    /// Returns what to say now on a stage that brings this idea.
    pub(crate) fn advice(&self, idea: Option<Idea>, scene: &PlayerScene) -> Option<&'static str> {
        let (stats, has_held) = (scene.playfield.stats, scene.playfield.held.is_some());
        let while_new = |text| (stats.drops < PIECES_OF_NEWS).then_some(text);
        let until =
            |is_done: bool, text| (!is_done && stats.drops < PIECES_OF_ADVICE).then_some(text);
        match idea? {
            Idea::Flares if stats.drops == 0 => Some(self.first_steps(scene)),
            Idea::Flares => {
                (stats.flares() == 0).then_some("Fill the amber cells,\nand the ring flares")
            }
            Idea::Fuel => while_new("New: drop before\nthe fuel runs out"),
            Idea::Gems => while_new("New: flare the gems away"),
            Idea::Chain => while_new("New: close the ring,\nand watch the chain"),
            Idea::SolidRings => while_new("New: fill the ring\naround the solid heart"),
            Idea::NoSettling => while_new("New: pieces do not melt,\nso leave no holes"),
            Idea::FewPieces => while_new("New: the pieces can run out"),
            Idea::Pulse => until(
                self.has_pulsed,
                "New: a pulse ({y}) fills the holes.\nUnspent, it saves a full star.",
            ),
            Idea::Hold => until(
                has_held,
                by_style(
                    scene,
                    "New: {up} holds a piece for later",
                    "New: a long {b} holds\na piece for later",
                    "New: HOLD keeps a piece for later",
                ),
            ),
            Idea::Garbage => while_new("New: the cinder falls\nafter your piece"),
            Idea::Growth => while_new("New: three flares,\nand the heart grows"),
            Idea::SpeedUp => while_new("New: each flare makes\nthe fuel burn faster"),
        }
    }

    fn first_steps(&self, scene: &PlayerScene) -> &'static str {
        if self.places_gone < PLACES_TO_GO {
            by_style(
                scene,
                "Circle the star with {left}{right}",
                "Point the stick to where\nthe piece should go",
                "Point to where\nthe piece should go",
            )
        } else if !self.has_turned {
            let with_b = "Good! Turn it with {b}";
            by_style(scene, "Good! Turn it with {a} or {b}", with_b, with_b)
        } else {
            by_style(
                scene,
                "Now drop it with {down}",
                "Now drop it with {a}",
                "Now drop it with {a}",
            )
        }
    }
}

/// Picks the words for the way in which the player steers.
fn by_style<T>(scene: &PlayerScene, circle: T, point: T, pointer: T) -> T {
    match scene.steering {
        _ if scene.has_pointer => pointer,
        AimStyle::Circle => circle,
        AimStyle::Point => point,
    }
}

/// Draws advice at the edge of the screen that the piece is farther from.
pub(crate) fn draw_advice(frame: &mut Frame, view: &View, text: &str, piece_is_low: bool) {
    let at = Point::new(MID_X + 6, if piece_is_low { 32 } else { 224 });
    ui::message(frame, view, at, Color::Gold, text);
}

/// Draws the choice of steering. The first stage has no hold, so its corner and buttons are free.
pub(crate) fn draw_styles(frame: &mut Frame, view: &View, steering: AimStyle) {
    let panel = Rect::new(3, 20, 64, 65);
    ui::panel(frame, panel, Color::Purple);
    Pen::small(Color::White).centered().write(frame, panel.center().x + 1, 25, "STEERING");
    for (y, choice) in [(37, AimStyle::Circle), (47, AimStyle::Point)] {
        let (mark, color) =
            if choice == steering { ("▶", Color::Yellow) } else { (" ", Color::Grey) };
        Pen::small(color).write(frame, panel.x + 6, y, &format!("{mark}{}", choice.word()));
    }
    frame.fill(Rect::new(panel.x + 4, 57, panel.w - 8, 1), Color::Grape);
    ui::caption(frame, view, Point::new(panel.center().x + 1, 62), "Hold {b}\nto change");
}
