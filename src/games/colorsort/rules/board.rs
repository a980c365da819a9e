//! The board is a list of bottles, and a pour is the only thing that changes it.

use std::fmt;
use std::str::FromStr;

use crate::console::{InputError, Words};

pub(crate) const QUARTERS: u32 = 4;
pub(crate) const MAX_COLORS: usize = 14;
pub(crate) const MAX_BOTTLES: usize = 18;

/// A bottle packs its quarters into four bits each, the top one lowest. Colours count from 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bottle(u16);

impl Bottle {
    /// Fills a bottle with up to four quarters, from the bottom up.
    pub(crate) fn of(colors: impl IntoIterator<Item = u8>) -> Self {
        colors.into_iter().fold(Self::default(), |bottle, color| bottle.with(color, 1))
    }

    pub(crate) fn level(self) -> u32 {
        (u16::BITS - self.0.leading_zeros()).div_ceil(4)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the top colour, or 0 for an empty bottle.
    pub(crate) fn top(self) -> u8 {
        (self.0 & 15) as u8
    }

    /// Returns how many quarters of the top colour lie together.
    pub(crate) fn run(self) -> u32 {
        let differences = self.0 ^ (u16::from(self.top()) * 0x1111);
        if self.is_empty() { 0 } else { differences.trailing_zeros() / 4 }
    }

    pub(crate) fn is_finished(self) -> bool {
        self.run() == QUARTERS
    }

    /// Yields the colour of each quarter, from the bottom up.
    pub(crate) fn colors(self) -> impl Iterator<Item = u8> {
        (0..self.level()).rev().map(move |depth| (self.0 >> (4 * depth) & 15) as u8)
    }

    pub(crate) fn with(self, color: u8, quarters: u32) -> Self {
        (0..quarters).fold(self, |bottle, _| Self(bottle.0 << 4 | u16::from(color)))
    }

    pub(crate) fn without(self, quarters: u32) -> Self {
        Self(self.0.checked_shr(4 * quarters).unwrap_or(0))
    }

    /// Returns how many quarters would go into `other`.
    pub(crate) fn pours_into(self, other: Self, rule: PourRule) -> Result<u32, Refusal> {
        let room = QUARTERS - other.level();
        match self.run() {
            0 => Err(Refusal::Empty),
            _ if room == 0 => Err(Refusal::Full),
            _ if !other.is_empty() && other.top() != self.top() => Err(Refusal::OtherColor),
            run if run > room && rule == PourRule::Whole => Err(Refusal::NoRoom),
            run => Ok(run.min(room)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PourRule {
    Whole,
    Partial,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Refusal {
    Empty,
    Full,
    OtherColor,
    NoRoom,
}

/// A pour names two bottles, counted from 0. Its text counts from 1, as in `1>3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pour {
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl fmt::Display for Pour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}>{}", self.from + 1, self.to + 1)
    }
}

impl FromStr for Pour {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let place = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < MAX_BOTTLES)
        };
        let pour = text
            .split_once('>')
            .and_then(|(from, to)| Some(Self { from: place(from)?, to: place(to)? }));
        pour.filter(|pour| pour.from != pour.to).ok_or_else(|| Words::unexpected(text))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    slots: [Bottle; MAX_BOTTLES],
    count: u8,
}

impl Board {
    pub(crate) fn bottles(&self) -> &[Bottle] {
        &self.slots[..self.count.into()]
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.bottles().iter().all(|bottle| bottle.is_empty() || bottle.is_finished())
    }

    pub(crate) fn color_count(&self) -> u32 {
        self.bottles().iter().map(|bottle| bottle.level()).sum::<u32>() / QUARTERS
    }

    pub(crate) fn quarters_of(&self, color: u8) -> u32 {
        let colors = self.bottles().iter().flat_map(|bottle| bottle.colors());
        colors.filter(|&own| own == color).count() as u32
    }

    pub(crate) fn after(
        mut self,
        Pour { from, to }: Pour,
        rule: PourRule,
    ) -> Result<Self, Refusal> {
        let bottle = |place| self.bottles().get(place).copied().ok_or(Refusal::Empty);
        let (source, receiver) = (bottle(from)?, bottle(to)?);
        let quarters = source.pours_into(receiver, rule)?;
        (self.slots[from], self.slots[to]) =
            (source.without(quarters), receiver.with(source.top(), quarters));
        Ok(self)
    }

    /// Yields each legal pour with the board that it leads to.
    pub(crate) fn successors(self, rule: PourRule) -> impl Iterator<Item = (Pour, Self)> {
        let count = usize::from(self.count);
        let pairs = (0..count).flat_map(move |from| (0..count).map(move |to| Pour { from, to }));
        let pours = pairs.filter(|pour| pour.from != pour.to);
        pours.filter_map(move |pour| Some((pour, self.after(pour, rule).ok()?)))
    }

    /// Sorts the bottles, so that boards that differ only in their order become equal.
    pub(crate) fn sorted(mut self) -> Self {
        self.slots[..self.count.into()].sort_unstable();
        self
    }
}

/// Takes at most [`MAX_BOTTLES`].
impl FromIterator<Bottle> for Board {
    fn from_iter<I: IntoIterator<Item = Bottle>>(bottles: I) -> Self {
        let mut board = Self::default();
        for (slot, bottle) in board.slots.iter_mut().zip(bottles) {
            (*slot, board.count) = (bottle, board.count + 1);
        }
        board
    }
}
