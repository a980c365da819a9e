//! Names the two seats at the machine, and holds a value for each.

use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::console::base::InputError;
use crate::console::gfx::Color;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub(crate) const fn number(self) -> u32 {
        self as u32 + 1
    }

    /// Returns the seat's name in scripts, settings and records.
    pub(crate) const fn name(self) -> &'static str {
        ["p1", "p2"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|seat| seat.name().eq_ignore_ascii_case(name))
    }

    pub(crate) const fn title(self) -> &'static str {
        ["PLAYER 1", "PLAYER 2"][self as usize]
    }

    pub(crate) const fn color(self) -> Color {
        [Color::Cyan, Color::Apricot][self as usize]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Players {
    #[default]
    One,
    Two,
}

impl Players {
    pub(crate) fn seats(self) -> &'static [Seat] {
        match self {
            Self::One => &[Seat::One],
            Self::Two => &Seat::BOTH,
        }
    }

    pub(crate) fn count(self) -> u64 {
        self.seats().len() as u64
    }
}

impl FromStr for Players {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.parse() {
            Ok(1) => Ok(Self::One),
            Ok(2) => Ok(Self::Two),
            _ => Err(InputError::new("there are 1 or 2 players")),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct BySeat<T>(pub(crate) [T; 2]);

impl<T> BySeat<T> {
    pub(crate) fn new(each: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(each))
    }
}

impl<T: Ord> BySeat<T> {
    /// Returns the seat with the greater value, or `None` for a tie.
    pub(crate) fn leader(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self[seat] > self[seat.other()])
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
