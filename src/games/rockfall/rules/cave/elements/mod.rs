//! The things that a cell can hold. The [`table`] describes each of them once.

mod behavior;
mod heading;
mod table;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use behavior::*;
pub(crate) use heading::Heading;
pub(crate) use table::Element;
use table::SPECS;

struct ElementSpec {
    element: Element,
    name: &'static str,
    code: u8,
    tier: u8,
    cost: u32,
    traits: Traits,
    behavior: Behavior,
    touch: Touch,
    appearance: Appearance,
}

/// A copy of the columns that the scan reads for every cell, packed so that it stays in the cache.
static HOT_COLUMNS: [(bool, Traits); 256] = {
    let (mut columns, mut place) = ([(false, Traits::NONE); 256], 0);
    while place < SPECS.len() {
        columns[place] = (!matches!(SPECS[place].behavior, Behavior::Inert), SPECS[place].traits);
        place += 1;
    }
    columns
};

static BY_NAME: LazyLock<FxHashMap<String, Element>> = LazyLock::new(|| {
    SPECS.iter().map(|spec| (spec.name.to_ascii_uppercase(), spec.element)).collect()
});

impl Element {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        SPECS.iter().map(|spec| spec.element)
    }

    /// Undoes `element as u8`.
    pub(super) fn numbered(number: u8) -> Self {
        SPECS[usize::from(number)].element
    }

    /// `name` is in upper case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        BY_NAME.get(name).copied()
    }

    pub(crate) fn coded(code: char) -> Option<Self> {
        Self::all().find(|it| it.code() != 0 && char::from(it.code()) == code)
    }

    fn spec(self) -> &'static ElementSpec {
        &SPECS[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) fn code(self) -> u8 {
        self.spec().code
    }

    pub(crate) fn is_classic(self) -> bool {
        self.spec().tier == 0
    }

    pub(crate) fn cost(self) -> u32 {
        self.spec().cost
    }

    pub(crate) fn behavior(self) -> Behavior {
        self.spec().behavior
    }

    pub(crate) fn touch(self) -> Touch {
        self.spec().touch
    }

    pub(crate) fn appearance(self) -> Appearance {
        self.spec().appearance
    }

    pub(crate) fn acts(self) -> bool {
        HOT_COLUMNS[self as usize].0
    }

    pub(crate) fn is(self, traits: Traits) -> bool {
        HOT_COLUMNS[self as usize].1.include(traits)
    }

    pub(crate) fn faller(self) -> Option<Faller> {
        match self.behavior() {
            Behavior::Rests(faller) | Behavior::Falls(faller) => Some(faller),
            _ => None,
        }
    }

    pub(crate) fn species(self) -> Option<Species> {
        if let Behavior::Fly(species, _) = self.behavior() { Some(species) } else { None }
    }

    pub(crate) fn is_diamond(self) -> bool {
        matches!(self.faller(), Some(Faller::Diamond | Faller::FlyingDiamond))
    }

    pub(crate) fn is_slope(self) -> bool {
        self.is(Traits::SLOPES_UP) != self.is(Traits::SLOPES_DOWN)
    }

    pub(crate) fn is_exit(self) -> bool {
        self.touch() == Touch::Wins || matches!(self.behavior(), Behavior::Opens(_))
    }

    /// Turns `Nothing` into space, for a cell that must be given something.
    pub(crate) fn or_space(self) -> Self {
        if self == Self::Nothing { Self::Space } else { self }
    }

    /// Returns true for a player, or for where one will hatch.
    pub(crate) fn is_start(self) -> bool {
        self.is_entrance() || self.is(Traits::PLAYER)
    }

    pub(crate) fn is_entrance(self) -> bool {
        matches!(self, Self::Entrance | Self::PartnerEntrance)
    }
}
