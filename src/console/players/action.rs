//! Defines [`Action`], the buttons that a game sees.

use crate::console::gfx::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    Start,
    Escape,
    Coin,
    Service,
    /// A coin has dropped into the second slot.
    Coin2,
    /// A switch inside the coin door gives a free credit.
    Credit,
    /// The pointer is here. A click is this and then `A`; a right click, this and then `B`.
    Point(i32, i32),
    /// An analogue stick leans so many percent right and down. It presses directions as well.
    Tilt(i32, i32),
}

impl Action {
    pub(crate) const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Lists every action but `Point` and `Tilt`, with its name in scripts and settings.
    pub(crate) const BUTTONS: [(Self, &str); 14] = [
        (Self::Up, "up"),
        (Self::Down, "down"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::A, "a"),
        (Self::B, "b"),
        (Self::X, "x"),
        (Self::Y, "y"),
        (Self::Start, "start"),
        (Self::Escape, "escape"),
        (Self::Coin, "coin"),
        (Self::Service, "service"),
        (Self::Coin2, "coin2"),
        (Self::Credit, "credit"),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let button = Self::BUTTONS.iter().find(|(_, own)| own.eq_ignore_ascii_case(name));
        button.map(|&(action, _)| action)
    }

    pub(crate) fn name(self) -> &'static str {
        self.slot().map_or("point", |slot| Self::BUTTONS[slot].1)
    }

    /// True for an action that each seat has, and false for one that belongs to the machine.
    pub(crate) fn is_per_seat(self) -> bool {
        Self::DIRECTIONS.contains(&self)
            || matches!(self, Self::A | Self::B | Self::X | Self::Y | Self::Start | Self::Tilt(..))
    }

    /// Returns one step in this direction, or no step for a button.
    pub(crate) const fn step(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
            _ => Point::new(0, 0),
        }
    }

    pub(super) fn slot(self) -> Option<usize> {
        Self::BUTTONS.iter().position(|&(action, _)| action == self)
    }
}
