//! The board is a list of bottles, and a pour is the only thing that changes it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::console::{InputError, Words};

/// A bottle holds so many layers, unless the puzzle has another height.
pub(crate) const USUAL_HEIGHT: u32 = 4;
pub(crate) const HEIGHTS: RangeInclusive<u32> = 3..=6;
pub(crate) const MAX_COLORS: usize = 18;
pub(crate) const MAX_BOTTLES: usize = 20;
/// This stands for the colour of a layer that has not been uncovered yet. It cannot be poured.
pub(crate) const HIDDEN: u8 = MAX_COLORS as u8 + 1;

const LAYER_BITS: u32 = 5;
const LAYER_MASK: u32 = (1 << LAYER_BITS) - 1;
/// Multiplying a colour by this repeats it in every layer.
const EVERY_LAYER: u32 = 0b00001_00001_00001_00001_00001_00001;

/// A bottle packs its layers into five bits each, the top one lowest. Colours count from 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bottle(u32);

impl Bottle {
    /// Fills a bottle with up to six layers, from the bottom up.
    pub(crate) fn of(colors: impl IntoIterator<Item = u8>) -> Self {
        colors.into_iter().fold(Self::default(), |bottle, color| bottle.with(color, 1))
    }

    pub(crate) fn level(self) -> u32 {
        (u32::BITS - self.0.leading_zeros()).div_ceil(LAYER_BITS)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the top colour, or 0 for an empty bottle.
    pub(crate) fn top(self) -> u8 {
        (self.0 & LAYER_MASK) as u8
    }

    /// Returns how many layers of the top colour lie together.
    pub(crate) fn run(self) -> u32 {
        let differences = self.0 ^ (u32::from(self.top()) * EVERY_LAYER);
        if self.is_empty() { 0 } else { differences.trailing_zeros() / LAYER_BITS }
    }

    /// Yields the colour of each layer, from the bottom up.
    pub(crate) fn colors(self) -> impl Iterator<Item = u8> {
        (0..self.level()).rev().map(move |depth| self.without(depth).top())
    }

    pub(crate) fn with(self, color: u8, layers: u32) -> Self {
        (0..layers).fold(self, |bottle, _| Self(bottle.0 << LAYER_BITS | u32::from(color)))
    }

    pub(crate) fn without(self, layers: u32) -> Self {
        Self(self.0.checked_shr(LAYER_BITS * layers).unwrap_or(0))
    }

    /// Returns the bottle with another colour in one layer, which counts from 0 at the bottom.
    pub(crate) fn recolored(self, layer: u32, color: u8) -> Self {
        Self::of((0..).zip(self.colors()).map(|(own, old)| if own == layer { color } else { old }))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PourRule {
    Whole,
    Partial,
}

impl PourRule {
    pub(crate) const BOTH: [Self; 2] = [Self::Whole, Self::Partial];
    pub(crate) const WORDS: [&str; 2] = ["whole", "partial"];

    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Refusal {
    Empty,
    Hidden,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    slots: [Bottle; MAX_BOTTLES],
    count: u8,
    height: u8,
}

impl Board {
    /// Takes at most [`MAX_BOTTLES`], none of which may hold more than `height` layers.
    pub(crate) fn new(height: u32, bottles: impl IntoIterator<Item = Bottle>) -> Self {
        let mut board = Self { slots: Default::default(), count: 0, height: height as u8 };
        for (slot, bottle) in board.slots.iter_mut().zip(bottles) {
            (*slot, board.count) = (bottle, board.count + 1);
        }
        board
    }

    pub(crate) fn bottles(&self) -> &[Bottle] {
        &self.slots[..self.count.into()]
    }

    pub(crate) fn height(&self) -> u32 {
        self.height.into()
    }

    pub(crate) fn with_bottle(mut self, place: usize, bottle: Bottle) -> Self {
        self.slots[place] = bottle;
        self
    }

    pub(crate) fn is_finished(&self, bottle: Bottle) -> bool {
        bottle.run() == self.height() && bottle.top() != HIDDEN
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.bottles().iter().all(|&bottle| bottle.is_empty() || self.is_finished(bottle))
    }

    /// Returns how many bottles the solved board fills. A colour that fills two counts twice.
    pub(crate) fn color_count(&self) -> u32 {
        self.bottles().iter().map(|bottle| bottle.level()).sum::<u32>() / self.height()
    }

    pub(crate) fn layers_of(&self, color: u8) -> u32 {
        let colors = self.bottles().iter().flat_map(|bottle| bottle.colors());
        colors.filter(|&own| own == color).count() as u32
    }

    /// Returns how many layers `source` would pour into `receiver`.
    pub(crate) fn flow(
        &self,
        source: Bottle,
        receiver: Bottle,
        rule: PourRule,
    ) -> Result<u32, Refusal> {
        let room = self.height() - receiver.level();
        match source.run() {
            0 => Err(Refusal::Empty),
            _ if source.top() == HIDDEN => Err(Refusal::Hidden),
            _ if room == 0 => Err(Refusal::Full),
            _ if !receiver.is_empty() && receiver.top() != source.top() => Err(Refusal::OtherColor),
            run if run > room && rule == PourRule::Whole => Err(Refusal::NoRoom),
            run => Ok(run.min(room)),
        }
    }

    pub(crate) fn after(self, Pour { from, to }: Pour, rule: PourRule) -> Result<Self, Refusal> {
        let bottle = |place| self.bottles().get(place).copied().ok_or(Refusal::Empty);
        let (source, receiver) = (bottle(from)?, bottle(to)?);
        let layers = self.flow(source, receiver, rule)?;
        Ok(self
            .with_bottle(from, source.without(layers))
            .with_bottle(to, receiver.with(source.top(), layers)))
    }

    /// Yields each legal pour with the board that it leads to.
    pub(crate) fn successors(self, rule: PourRule) -> impl Iterator<Item = (Pour, Self)> {
        let count = usize::from(self.count);
        let pairs = (0..count).flat_map(move |from| (0..count).map(move |to| Pour { from, to }));
        // Most pairs differ in colour, and this is the quickest way to pass them over.
        let may_pour = move |&Pour { from, to }: &Pour| {
            from != to && [0, self.slots[from].top()].contains(&self.slots[to].top())
        };
        pairs.filter(may_pour).filter_map(move |pour| Some((pour, self.after(pour, rule).ok()?)))
    }

    /// Sorts the bottles, so that boards that differ only in their order become equal.
    pub(crate) fn sorted(mut self) -> Self {
        self.slots[..self.count.into()].sort_unstable();
        self
    }
}
