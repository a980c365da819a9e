//! Bottles, and the one rule of pouring.

use std::fmt;
use std::str::FromStr;

use crate::console::{InputError, Words};

pub(super) const QUARTERS: u32 = 4;
pub(super) const MAX_COLORS: usize = 14;
pub(super) const MAX_BOTTLES: usize = 18;

/// Four bits a quarter, the top one lowest. Colours count from 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Bottle(u16);

impl Bottle {
    pub(super) fn level(self) -> u32 {
        (u16::BITS - self.0.leading_zeros()).div_ceil(4)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// 0 if it is empty.
    pub(super) fn top(self) -> u8 {
        (self.0 & 15) as u8
    }

    /// How many quarters of the top colour lie together.
    pub(super) fn run(self) -> u32 {
        if self.is_empty() {
            0
        } else {
            (self.0 ^ (u16::from(self.top()) * 0x1111)).trailing_zeros() / 4
        }
    }

    pub(super) fn is_finished(self) -> bool {
        self.run() == QUARTERS
    }

    /// From the bottom up.
    pub(super) fn colors(self) -> impl Iterator<Item = u8> {
        (0..self.level()).rev().map(move |depth| (self.0 >> (4 * depth) & 15) as u8)
    }

    pub(super) fn with(self, color: u8, quarters: u32) -> Self {
        (0..quarters).fold(self, |bottle, _| Self(bottle.0 << 4 | u16::from(color)))
    }

    pub(super) fn without(self, quarters: u32) -> Self {
        Self(self.0.checked_shr(4 * quarters).unwrap_or(0))
    }

    /// How many quarters would go into `other`.
    pub(super) fn pours_into(self, other: Self, rule: PourRule) -> Result<u32, Refusal> {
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
pub(super) enum PourRule {
    Whole,
    Partial,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Refusal {
    Empty,
    Full,
    OtherColor,
    NoRoom,
}

impl Refusal {
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::Empty => "that bottle is empty",
            Self::Full => "that bottle is full",
            Self::OtherColor => "the top colours differ",
            Self::NoRoom => "there is no room for all of it",
        }
    }
}

/// Between two bottles, counted from 0. Its text counts from 1, as in `1>3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pour {
    pub(super) from: usize,
    pub(super) to: usize,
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
pub(super) struct Shelf {
    slots: [Bottle; MAX_BOTTLES],
    count: u8,
}

impl Shelf {
    pub(super) fn bottles(&self) -> &[Bottle] {
        &self.slots[..self.count.into()]
    }

    pub(super) fn is_solved(&self) -> bool {
        self.bottles().iter().all(|bottle| bottle.is_empty() || bottle.is_finished())
    }

    pub(super) fn color_count(&self) -> u32 {
        self.bottles().iter().map(|bottle| bottle.level()).sum::<u32>() / QUARTERS
    }

    pub(super) fn after(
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

    /// Every pair of two bottles, whether or not the one pours into the other.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Pour> + use<> {
        let count = self.count.into();
        (0..count).flat_map(move |from| {
            (0..count).filter(move |&to| to != from).map(move |to| Pour { from, to })
        })
    }

    /// The same for every order of the bottles.
    pub(super) fn sorted(mut self) -> Self {
        self.slots[..self.count.into()].sort_unstable();
        self
    }
}

/// Takes at most [`MAX_BOTTLES`].
impl FromIterator<Bottle> for Shelf {
    fn from_iter<I: IntoIterator<Item = Bottle>>(bottles: I) -> Self {
        let mut shelf = Self::default();
        for (slot, bottle) in shelf.slots.iter_mut().zip(bottles) {
            (*slot, shelf.count) = (bottle, shelf.count + 1);
        }
        shelf
    }
}
