//! A view holds what drawing may know about the machine and its player.

use std::sync::{Arc, OnceLock};

use crate::console::gfx::{Font, Timer};
use crate::console::players::{Action, BySeat, Contest, PointerKind, Seat};

#[derive(Debug, Clone, Default)]
pub(crate) struct View {
    /// Counts the ticks since this screen opened, for idle animation. It stands still in a pause.
    pub(crate) tick: u32,
    pub(crate) high_score: u64,
    /// True if the high score is that of a daily challenge.
    pub(crate) is_daily: bool,
    /// True if the player wants no shaking, drifting backdrops or particles.
    pub(crate) reduced_motion: bool,
    /// These labels belong to the player who is to press next.
    pub(crate) labels: Labels,
    /// Each seat has its own labels, for a screen on which two play at once.
    pub(crate) seat_labels: BySeat<Labels>,
    pub(crate) contest: Option<Contest>,
    /// True if two players share the score.
    pub(crate) is_team: bool,
    /// A seat has its profile's name, if that has one.
    pub(crate) names: BySeat<Option<String>>,
    pub(crate) pointing: PointerKind,
}

impl View {
    /// Returns what to call a player, in no more room than `PLAYER 1` takes.
    pub(crate) fn name_of(&self, contest: &Contest, seat: Seat) -> String {
        let name = match contest.is_computer(seat) {
            true => "COMPUTER",
            false => self.names[seat].as_deref().unwrap_or(seat.title()),
        };
        Font::Arcade.fit(name, Font::Arcade.width(seat.title()))
    }

    pub(crate) fn verdict(&self, contest: &Contest) -> String {
        contest
            .leader
            .map_or("A DRAW".to_owned(), |seat| format!("{} WINS", self.name_of(contest, seat)))
    }

    /// Toggles twice a second. All blinking shares this beat, so a waiting screen seldom changes.
    pub(crate) fn blink(&self) -> bool {
        self.tick % 60 < 40
    }

    pub(crate) fn takes_turns(&self) -> bool {
        self.contest.is_some_and(|contest| contest.turn.is_some())
    }

    /// Returns which of `frames` an animation shows if each lasts `ticks`.
    pub(crate) fn cycle(&self, frames: u32, ticks: u32) -> u32 {
        self.tick / ticks % frames
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Pointer,
}

/// Labels say what is printed on the buttons of the device last used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Labels {
    pub(crate) device: Device,
    names: Arc<[(Action, String)]>,
}

impl Labels {
    /// Names are cut to this many characters, so that layouts can count on it.
    pub(crate) const LONGEST: usize = 5;

    pub(crate) fn new(device: Device, name: impl Fn(Action) -> String) -> Self {
        let short = |action| name(action).chars().take(Self::LONGEST).collect();
        Self { device, names: Action::BUTTONS.map(|(action, _)| (action, short(action))).into() }
    }

    /// Returns labels for buttons that bear the names of their actions.
    pub(crate) fn by_name(device: Device) -> Self {
        Self::new(device, |action| match Action::DIRECTIONS.contains(&action) {
            true => Self::default().of(action).to_owned(),
            false if action == Action::Escape => Self::default().of(action).to_owned(),
            false => action.name().to_uppercase(),
        })
    }

    /// Returns the labels of a keyboard in a text field, where letters are no buttons.
    pub(crate) fn while_typing() -> Self {
        Self::new(Device::Keyboard, |action| match action {
            Action::A | Action::X | Action::Y => String::new(),
            Action::B => "BKSP".to_owned(),
            _ => Self::default().of(action).to_owned(),
        })
    }

    /// Returns nothing for an action that has no button.
    pub(crate) fn of(&self, action: Action) -> &str {
        self.names.iter().find(|(own, _)| *own == action).map_or("", |(_, name)| name)
    }
}

impl Default for Labels {
    /// Returns the labels of the default keys.
    fn default() -> Self {
        static DEFAULT: OnceLock<Labels> = OnceLock::new();
        let name = |action| match action {
            Action::Up => "↑",
            Action::Down => "↓",
            Action::Left => "←",
            Action::Right => "→",
            Action::A => "Z",
            Action::B => "X",
            Action::X => "C",
            Action::Y => "V",
            Action::Start => "ENTER",
            Action::Escape => "ESC",
            Action::Coin => "5",
            Action::Coin2 => "6",
            Action::Credit => "9",
            Action::Service | Action::Point(..) | Action::Tilt(..) => "F2",
        };
        DEFAULT
            .get_or_init(|| Self::new(Device::Keyboard, |action| name(action).to_owned()))
            .clone()
    }
}

impl Timer {
    /// Returns a wobble that dies down, unless the player has asked for none.
    pub(crate) fn shake(self, view: &View) -> i32 {
        if view.reduced_motion {
            return 0;
        }
        let swing = [1.0, 1.0, -1.0, -1.0][self.elapsed() as usize % 4];
        (swing * 3.0 * (1.0 - self.progress())).round() as i32
    }
}
