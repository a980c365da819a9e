//! Joins what a backup holds to what is here. The better of each stays, so doing it twice is harmless.

use super::{Bests, Indexed, Profile, Progress, Scores};
use crate::games::GAMES;

pub(crate) trait Merge: Indexed {
    fn merge(&mut self, other: &Self);
}

impl Merge for Scores {
    fn merge(&mut self, other: &Self) {
        for (game, .., entry) in other.entries() {
            let info = GAMES.iter().map(|it| it.info).find(|info| info.id == game);
            if let Some((table, ..)) = info.and_then(|info| other.find(info, &entry.id))
                && !self.holds(&entry.id)
            {
                self.add(&table, entry.clone());
            }
        }
    }
}

impl Merge for Profile {
    fn merge(&mut self, other: &Self) {
        self.initials = self.initials.take().or(other.initials.clone());
        for (game, theirs) in &other.games {
            let own = self.games.entry(game.clone()).or_insert_with(|| theirs.clone());
            merge_progress(own, theirs);
        }
    }
}

fn merge_progress(own: &mut Progress, other: &Progress) {
    let (mine, theirs) = (&mut own.lifetime, other.lifetime);
    mine.games = mine.games.max(theirs.games);
    mine.wins = mine.wins.max(theirs.wins);
    mine.seconds = mine.seconds.max(theirs.seconds);
    mine.furthest = mine.furthest.max(theirs.furthest);
    for (&day, &result) in &other.dailies {
        own.dailies.entry(day).or_insert(result);
    }
    for (id, set) in &other.sets {
        let levels = &mut own.sets.entry(id.clone()).or_insert_with(|| set.clone()).levels;
        for (&number, bests) in &set.levels {
            merge_bests(levels.entry(number).or_default(), bests);
        }
    }
}

fn merge_bests(own: &mut Bests, other: &Bests) {
    own.stars = own.stars.max(other.stars);
    own.effort = own.effort.into_iter().chain(other.effort).min();
    if other.score > own.score || own.run.is_none() {
        (own.score, own.run) = (other.score, other.run.clone());
    }
}
