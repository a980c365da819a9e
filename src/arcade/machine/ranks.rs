//! A table as players see it. On a cabinet, factory scores fill the places that nobody has taken.

use super::Machine;
use crate::arcade::formats::{Entry, ScoreTable, TABLE_LENGTH, TableKind};
use crate::games;

#[derive(Clone, Copy)]
pub(crate) enum Rank<'a> {
    Played(&'a Entry),
    /// A factory score is never stored, so no report and no backup can hold one.
    Factory(u64),
}

impl<'a> Rank<'a> {
    pub(crate) fn score(self) -> u64 {
        match self {
            Self::Played(entry) => entry.score,
            Self::Factory(score) => score,
        }
    }

    pub(crate) fn entry(self) -> Option<&'a Entry> {
        if let Self::Played(entry) = self { Some(entry) } else { None }
    }
}

impl Machine {
    /// Returns the places of a table, best first. Each real entry pushes the lowest factory score out.
    pub(crate) fn ranks(&self, table: &ScoreTable) -> Vec<Rank<'_>> {
        let mut ranks: Vec<_> = self.data.scores().table(table).iter().map(Rank::Played).collect();
        if let TableKind::Mode(id) = &table.variant
            && self.venue.has_operator
            && let Some(mode) = games::find(table.game).ok().and_then(|game| game.mode(id))
        {
            let steps = TABLE_LENGTH as u64;
            let factory = (1..=steps).rev().map(|step| mode.score_to_beat * step / steps);
            ranks.extend(factory.take(TABLE_LENGTH.saturating_sub(ranks.len())).map(Rank::Factory));
            ranks.sort_by_key(|rank| std::cmp::Reverse(rank.score()));
        }
        ranks
    }

    pub(crate) fn high_score(&self, table: Option<ScoreTable>) -> u64 {
        table.and_then(|table| Some(self.ranks(&table).first()?.score())).unwrap_or(0)
    }

    /// Returns the place at which an entry is shown, from 1.
    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        let ranks = self.ranks(&self.data.scores().find(id)?.table);
        Some(1 + ranks.iter().position(|rank| rank.entry().is_some_and(|entry| entry.id == id))?)
    }
}
