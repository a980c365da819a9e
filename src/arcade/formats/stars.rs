//! The stars and bests of each level. In a user's file they follow the level's content from set to set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Progress, Record};
use crate::console::{LevelSet, Seat};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Set {
    pub(crate) name: String,
    /// The levels that have been cleared, by number.
    pub(crate) levels: BTreeMap<u32, Bests>,
    /// The level on which the last game stood, if the set [keeps that](LevelSet::keeps_place).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<u32>,
    /// A game of a user's set was last begun at this moment, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) played: Option<i64>,
}

/// A level that was only ever cleared with help has one star, and nothing else.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests {
    pub(crate) stars: u8,
    pub(crate) score: u64,
    /// The least time or moves.
    pub(crate) effort: Option<u32>,
    /// The id of the record of the run with that score.
    pub(crate) run: Option<String>,
    /// The level's [`LevelSet::content_key`]. Version 1 had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) content: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct Clearance {
    pub(crate) set: String,
    pub(crate) level: u32,
    pub(crate) content: Option<u64>,
    pub(crate) stars: u8,
    /// The effort and the run, unless the player took help.
    pub(crate) unaided: Option<(u32, Record)>,
}

/// The levels that a set holds.
#[derive(Clone)]
pub(crate) struct SetContents {
    id: String,
    name: String,
    /// Each level's content key, by its number.
    keys: BTreeMap<u32, u64>,
}

impl SetContents {
    /// Returns `None` for a set whose levels never change.
    pub(crate) async fn of(set: &dyn LevelSet) -> Option<Self> {
        let mut keys = BTreeMap::new();
        for number in 1..=set.count() {
            keys.extend(set.content_key(number).await.map(|key| (number, key)));
        }
        (!keys.is_empty()).then(|| Self { id: set.id().into(), name: set.name().into(), keys })
    }
}

impl Bests {
    fn improve(&mut self, clearance: &Clearance) {
        self.stars = self.stars.max(clearance.stars);
        let Some((effort, run)) = &clearance.unaided else { return };
        let is_quickest = self.effort.is_none_or(|least| *effort < least);
        if run.score > self.score || (run.score == self.score && is_quickest) {
            (self.score, self.run) = (run.score, Some(run.id(Seat::One)));
        }
        if is_quickest {
            self.effort = Some(*effort);
        }
    }

    fn merge(&mut self, other: &Self) {
        self.stars = self.stars.max(other.stars);
        self.effort = self.effort.into_iter().chain(other.effort).min();
        self.content = self.content.or(other.content);
        if other.score > self.score || self.run.is_none() {
            (self.score, self.run) = (other.score, other.run.clone());
        }
    }
}

impl Progress {
    pub(crate) fn bests(&self, set: &str, level: u32) -> Option<&Bests> {
        self.sets.get(set)?.levels.get(&level)
    }

    pub(crate) fn bests_in(&self, set: &dyn LevelSet, level: u32) -> Option<&Bests> {
        let owner = set.owner(level);
        self.bests(owner.id, owner.number)
    }

    /// Returns the first level that is still to be cleared, from the set's place on and then round.
    pub(crate) fn next_level(&self, set: &dyn LevelSet) -> Option<u32> {
        let place = self.sets.get(set.id()).and_then(|own| own.place).unwrap_or(1).max(1);
        let is_open = |&level: &u32| set.is_playable(level) && self.bests_in(set, level).is_none();
        (place..=set.count()).chain(1..=set.count()).find(is_open)
    }

    /// Yields a user's set on each tier that has been played.
    pub(crate) fn tiers_of<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a Set> {
        let from_it_on = self.sets.range(id.to_owned()..);
        from_it_on.take_while(move |(own, _)| own.starts_with(id)).map(|(_, set)| set)
    }

    pub(crate) fn has_stars(&self) -> bool {
        self.all_bests().next().is_some()
    }

    pub(crate) fn all_bests(&self) -> impl Iterator<Item = &Bests> {
        self.sets.values().flat_map(|set| set.levels.values())
    }

    fn all_bests_mut(&mut self) -> impl Iterator<Item = &mut Bests> {
        self.sets.values_mut().flat_map(|set| set.levels.values_mut())
    }

    /// The same level in any other set gains too.
    pub(super) fn clear_level(&mut self, clearance: &Clearance) {
        let set = self.sets.entry(clearance.set.clone()).or_default();
        let bests = set.levels.entry(clearance.level).or_default();
        bests.content = clearance.content;
        bests.improve(clearance);
        if clearance.content.is_some() {
            let same = self.all_bests_mut().filter(|bests| bests.content == clearance.content);
            same.for_each(|bests| bests.improve(clearance));
        }
    }

    /// Says which level a run was played in.
    pub(super) fn identify_run(&mut self, run: &str, content: u64) {
        let own = self.all_bests_mut().filter(|bests| bests.run.as_deref() == Some(run));
        own.for_each(|bests| bests.content = Some(content));
    }

    /// Gives a set what its levels have earned in any set. They leave other sets of the same name,
    /// which are this one before an edit, and they return if such a set is opened again.
    pub(super) fn gather_stars(&mut self, SetContents { id, name, keys }: &SetContents) {
        for (number, bests) in self.sets.get_mut(id).into_iter().flat_map(|set| &mut set.levels) {
            bests.content = keys.get(number).copied();
        }
        let mut earned: BTreeMap<u64, Bests> =
            keys.values().map(|&key| (key, Bests::default())).collect();
        for bests in self.all_bests() {
            if let Some(best) = bests.content.and_then(|key| earned.get_mut(&key)) {
                best.merge(bests);
            }
        }
        earned.retain(|_, bests| bests.stars > 0);
        if earned.is_empty() {
            return;
        }
        for earlier in self.sets.values_mut().filter(|set| set.name == *name) {
            earlier.levels.retain(|_, it| it.content.is_none_or(|key| !earned.contains_key(&key)));
        }
        let set = self.sets.entry(id.clone()).or_default();
        set.name.clone_from(name);
        let own = keys.iter().filter_map(|(&number, key)| Some((number, earned.get(key)?.clone())));
        set.levels.extend(own);
    }

    pub(super) fn merge_stars(&mut self, other: &Self) {
        for (id, set) in &other.sets {
            let own = self.sets.entry(id.clone()).or_insert_with(|| set.clone());
            (own.place, own.played) = (own.place.or(set.place), own.played.max(set.played));
            for (&number, bests) in &set.levels {
                own.levels.entry(number).or_default().merge(bests);
            }
        }
    }
}
