//! Draws tiles, the numbers beside them, and the two characters.

use crate::console::{Action, Color, Frame, Pen, Point, Rect, Sheet, Sprite, View, sheet};
use crate::games::bananas::rules::{Clue, MARKED};

static TILES: Sheet = sheet!("bananas/tiles.png", 30, 30);
pub(crate) static JUNGLE: Sheet = sheet!("bananas/backdrop.png");
static CAST: Sheet = sheet!("bananas/cast.png", 64, 72);

pub(crate) const PITCH: i32 = 30;
/// The cover and the other cells of [`TILES`] follow the faces of the four values.
const COVER: usize = 4;
const CLUE: usize = 5;
const SPIKE_MARK: usize = 6;
const LIFE: usize = 7;

/// Each of Geoffrey's poses starts at this column of [`CAST`]. A moving pose also uses the next.
mod geoffrey {
    pub(super) const ROW: i32 = 0;
    pub(super) const WAITING: i32 = 0;
    pub(super) const BLINKING: i32 = 2;
    pub(super) const CHEERING: i32 = 3;
    pub(super) const FRIGHTENED: i32 = 5;
    pub(super) const THINKING: i32 = 6;
}

mod spike {
    pub(super) const ROW: i32 = 1;
    pub(super) const SLEEPING: i32 = 0;
    pub(super) const STIRRING: i32 = 2;
    pub(super) const BARKING: i32 = 3;
    pub(super) const SULKING: i32 = 5;
}

/// Each value is noted by this direction, and is written on that side of a tile.
pub(crate) const NOTE_KEYS: [Action; 4] = [Action::Up, Action::Right, Action::Down, Action::Left];

pub(crate) fn face(value: u8) -> Sprite<'static> {
    TILES.cell(value.into())
}

pub(crate) fn life_icon() -> Sprite<'static> {
    TILES.cell(LIFE).part(Rect::new(0, 0, 14, 14))
}

/// Draws a tile that has `turned` from 0, covered, to 1, face up.
pub(crate) fn flipping(frame: &mut Frame, at: Point, value: u8, turned: f32) {
    let sprite = if turned < 0.5 { TILES.cell(COVER) } else { face(value) };
    let openness = (turned * std::f32::consts::PI).cos().abs();
    match (PITCH as f32 * openness).round() as i32 {
        PITCH => frame.blit(sprite, at.x, at.y),
        width => {
            let center = at + Point::new(15, 15 - (PITCH - width) / 8);
            frame.blit_scaled(sprite, Rect::around(center, width.max(2), PITCH));
        }
    }
}

pub(crate) fn covered(frame: &mut Frame, at: Point, memo: u8, ink: Color) {
    frame.blit(TILES.cell(COVER), at.x, at.y);
    if memo & MARKED != 0 {
        frame.outline(Rect::new(at.x + 2, at.y + 2, 25, 24), Color::Red);
        frame.blit(TILES.cell(SPIKE_MARK), at.x, at.y);
    }
    for value in (0..NOTE_KEYS.len()).filter(|value| memo >> value & 1 == 1) {
        let at = at + Point::new(12, 11) + NOTE_KEYS[value].step() * 8;
        let pen = if memo & MARKED == 0 { Pen::small(ink) } else { Pen::small(ink).outlined() };
        pen.write(frame, at.x, at.y, &value.to_string());
    }
}

pub(crate) fn clue(frame: &mut Frame, at: Point, Clue { bananas, spikes }: Clue, finished: bool) {
    clue_plate(frame, at, [&bananas.to_string(), &spikes.to_string()], finished);
}

pub(crate) fn clue_plate(
    frame: &mut Frame,
    at: Point,
    [bananas, spikes]: [&str; 2],
    finished: bool,
) {
    frame.blit_with(TILES.cell(CLUE), at.x, at.y, |color| {
        if finished { color.darker().darker() } else { color }
    });
    let (top, bottom) =
        if finished { (Color::Grey, Color::Grey) } else { (Color::Yellow, Color::White) };
    Pen::arcade(top).right().write(frame, at.x + 27, at.y + 5, bananas);
    Pen::arcade(bottom).right().write(frame, at.x + 27, at.y + 17, spikes);
}

/// How Geoffrey feels. Spike feels the opposite.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Pleased,
    Triumphant,
    Bitten,
    /// Geoffrey and Spike are both happy, for once.
    Feasting,
}

/// Draws Geoffrey and Spike, each with his top left corner at his point.
pub(crate) fn cast(frame: &mut Frame, view: &View, mood: Mood, geoffrey: Point, spike: Point) {
    let (slow, quick) = (view.cycle(2, 40) as i32, view.cycle(2, 10) as i32);
    let (monkey, dog) = match mood {
        Mood::Calm if view.tick % 200 < 10 => (geoffrey::BLINKING, spike::SLEEPING + slow),
        Mood::Calm => (geoffrey::WAITING + slow, spike::SLEEPING + slow),
        Mood::Thinking => (geoffrey::THINKING, spike::SLEEPING + slow),
        Mood::Pleased | Mood::Feasting => (geoffrey::CHEERING + quick, spike::STIRRING),
        Mood::Triumphant => (geoffrey::CHEERING + quick, spike::SULKING),
        Mood::Bitten => (geoffrey::FRIGHTENED, spike::BARKING + quick),
    };
    frame.blit(CAST.at(monkey, geoffrey::ROW), geoffrey.x, geoffrey.y);
    frame.blit(CAST.at(dog, spike::ROW), spike.x, spike.y);
    let (pen, pink) = (Pen::small(Color::White).outlined(), Pen::arcade(Color::Pink).outlined());
    match mood {
        Mood::Calm | Mood::Thinking => {
            pen.write(frame, spike.x + 30 + 4 * slow, spike.y + 30 - 5 * slow, "Z")
        }
        Mood::Bitten => pen.write(frame, spike.x + 16, spike.y - 6 - quick, "WOOF!"),
        Mood::Feasting => pink.write(frame, spike.x + 28, spike.y + 14 - 3 * slow, "♥"),
        Mood::Pleased | Mood::Triumphant => {}
    }
}
