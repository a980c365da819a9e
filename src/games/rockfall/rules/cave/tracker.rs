//! The player whom GDash follows: the one who self-destructs, and whom rocks chase.

use super::{Element, Grid, Traits};

/// A chasing rock heads for where the player was so many steps ago.
const LAG: usize = 16;

/// The players' cells, which are given by their index.
#[derive(Debug, Clone)]
pub(super) struct Tracker {
    first_leads: bool,
    /// Every cell that holds a player, and some that have held one in this step.
    players: Vec<usize>,
    pub(super) tracked: usize,
    trail: [u32; LAG],
}

impl Tracker {
    pub(super) fn new(grid: &Grid, first_leads: bool) -> Self {
        let holding = |wanted: fn(Element) -> bool| {
            (0..grid.cells.len()).filter(move |&index| wanted(grid.cells[index]))
        };
        let mut entrances = holding(Element::is_entrance);
        let tracked =
            if first_leads { entrances.next() } else { entrances.next_back() }.unwrap_or(0);
        let players = holding(|cell| cell.is(Traits::PLAYER)).collect();
        Self { first_leads, players, tracked, trail: [tracked as u32; LAG] }
    }

    pub(super) fn note_player(&mut self, index: usize) {
        self.players.push(index);
    }

    pub(super) fn goal(&self, step: u32) -> usize {
        self.trail[step as usize % LAG] as usize
    }

    pub(super) fn finish_step(&mut self, grid: &Grid, step: u32, is_living: bool) {
        self.players.retain(|&index| grid.cells[index].is(Traits::PLAYER));
        self.players.sort_unstable();
        self.players.dedup();
        let leader = if self.first_leads { self.players.first() } else { self.players.last() };
        self.tracked = *leader.filter(|_| is_living).unwrap_or(&self.tracked);
        self.trail[step as usize % LAG] = self.tracked as u32;
    }
}
