//! What can be asked of an element. The answers are in the [table](super::table).

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Element;
use super::nature::{Faller, Picture, Role, Species, Touch, Traits};
use super::table::ROWS;

pub(super) struct Row {
    pub(super) element: Element,
    pub(super) name: &'static str,
    pub(super) code: u8,
    pub(super) tier: u8,
    pub(super) cost: u32,
    pub(super) traits: Traits,
    pub(super) role: Role,
    pub(super) touch: Touch,
    pub(super) picture: Picture,
}

/// A copy of the columns that the scan reads for every cell, packed so that it stays in the cache.
static BRIEF: [(bool, Traits); 256] = {
    let (mut brief, mut place) = ([(false, Traits::NONE); 256], 0);
    while place < ROWS.len() {
        brief[place] = (!matches!(ROWS[place].role, Role::Inert), ROWS[place].traits);
        place += 1;
    }
    brief
};

static BY_NAME: LazyLock<FxHashMap<String, Element>> =
    LazyLock::new(|| ROWS.iter().map(|row| (row.name.to_ascii_uppercase(), row.element)).collect());

impl Element {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        ROWS.iter().map(|row| row.element)
    }

    /// `name` is in upper case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        BY_NAME.get(name).copied()
    }

    pub(crate) fn coded(code: char) -> Option<Self> {
        ROWS.iter().find(|row| row.code != 0 && char::from(row.code) == code).map(|row| row.element)
    }

    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn code(self) -> u8 {
        self.row().code
    }

    pub(crate) fn is_classic(self) -> bool {
        self.row().tier == 0
    }

    pub(super) fn cost(self) -> u32 {
        self.row().cost
    }

    pub(crate) fn role(self) -> Role {
        self.row().role
    }

    pub(crate) fn touch(self) -> Touch {
        self.row().touch
    }

    pub(crate) fn picture(self) -> Picture {
        self.row().picture
    }

    pub(super) fn acts(self) -> bool {
        BRIEF[self as usize].0
    }

    pub(crate) fn is(self, traits: Traits) -> bool {
        BRIEF[self as usize].1.include(traits)
    }

    pub(crate) fn faller(self) -> Option<Faller> {
        if let Role::Rests(faller) | Role::Falls(faller) = self.role() {
            Some(faller)
        } else {
            None
        }
    }

    pub(crate) fn species(self) -> Option<Species> {
        if let Role::Fly(species, _) = self.role() { Some(species) } else { None }
    }

    pub(crate) fn is_diamond(self) -> bool {
        matches!(self.faller(), Some(Faller::Diamond | Faller::FlyingDiamond))
    }

    pub(crate) fn is_slope(self) -> bool {
        self.is(Traits::SLOPES_UP) != self.is(Traits::SLOPES_DOWN)
    }

    pub(crate) fn is_exit(self) -> bool {
        self.touch() == Touch::Wins || matches!(self.role(), Role::Opens(_))
    }

    /// For a cell that must be given something.
    pub(crate) fn or_space(self) -> Self {
        if self == Self::Nothing { Self::Space } else { self }
    }

    /// A player, or where one will hatch.
    pub(crate) fn is_start(self) -> bool {
        self == Self::Entrance || self.is(Traits::PLAYER)
    }
}
