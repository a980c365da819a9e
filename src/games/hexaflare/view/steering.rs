//! How a player likes to steer: the style, which the prompts and the tutorial explain, and the speed.

use crate::console::{Habits, Player, Seat, Setup};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum AimStyle {
    /// Left and right go round.
    Circle,
    /// The stick points at the place.
    Point,
}

impl AimStyle {
    pub(crate) const WORDS: &[&str] = &["circle", "point"];
    pub(crate) const KEYS: [&str; 2] = ["steering", "steering2"];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// How fast a held direction takes the piece round the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum AimSpeed {
    Slow,
    Medium,
    Fast,
}

impl AimSpeed {
    const ALL: [Self; 3] = [Self::Slow, Self::Medium, Self::Fast];
    pub(crate) const WORDS: &[&str] = &["slow", "medium", "fast"];
    pub(crate) const KEYS: [&str; 2] = ["speed", "speed2"];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    /// Returns the next slower speed, and after the slowest the fastest.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Fast => Self::Medium,
            Self::Medium => Self::Slow,
            Self::Slow => Self::Fast,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Steering {
    pub(crate) style: AimStyle,
    pub(crate) speed: AimSpeed,
}

impl Steering {
    const OF_BOTS: Self = Self { style: AimStyle::Circle, speed: AimSpeed::Fast };

    /// Returns what a seat has chosen, unless a bot sits there.
    pub(crate) fn for_player(setup: &Setup, seat: Seat) -> Self {
        let options = &setup.options;
        if setup.player == Player::Demo || !options.players.seats().contains(&seat) {
            return Self::OF_BOTS;
        }
        Self {
            style: options.pick(AimStyle::KEYS[seat as usize], [AimStyle::Circle, AimStyle::Point]),
            speed: options.pick(AimSpeed::KEYS[seat as usize], AimSpeed::ALL),
        }
    }

    pub(crate) fn habits(self, seat: Seat) -> Habits {
        vec![
            (AimStyle::KEYS[seat as usize], self.style.word()),
            (AimSpeed::KEYS[seat as usize], self.speed.word()),
        ]
    }
}
