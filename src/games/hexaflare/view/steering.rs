//! The two styles of steering, which the prompts and the tutorial explain.

use crate::console::{Player, Seat, Setup};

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

    /// Returns the style that a seat has chosen. Bots always circle.
    pub(crate) fn for_player(setup: &Setup, seat: Seat) -> Self {
        let is_a_person =
            setup.player != Player::Demo && setup.options.players.seats().contains(&seat);
        let chosen = setup.options.pick(Self::KEYS[seat as usize], [Self::Circle, Self::Point]);
        if is_a_person { chosen } else { Self::Circle }
    }

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}
