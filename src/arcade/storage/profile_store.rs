//! Keeps one profile's progress, best runs and unfinished games.

use super::archive::Archive;
use super::files::Files;
use super::saves::Saves;
use super::slots::Slots;
use super::{ProfileContents, StoreEvent};
use crate::arcade::formats::{
    Profile, ProfileChange, ProfileId, ProgressChange, Ranking, ScoreChange, Scores,
};
use crate::games::GAMES;

pub(crate) const LATE_DAILY: &str = "That daily was already finished, so this try is practice.";

#[derive(Clone)]
pub(super) struct ProfileStore {
    id: ProfileId,
    pub(super) profile: Archive<Profile>,
    pub(super) saves: Saves,
    has_identified_old_runs: bool,
}

impl ProfileStore {
    pub(super) fn new(id: ProfileId, entropy: u64) -> Self {
        let (profile, saves) = (Archive::of(id), Saves::new(Slots(id), entropy));
        Self { id, profile, saves, has_identified_old_runs: false }
    }

    /// Reads no game's moves, so it takes as long whatever has been played.
    pub(super) fn open(&mut self, files: &mut Files) -> ProfileContents {
        // A folder that is read-only has no lock, and needs none.
        let _lock = self.is_stale(files).then(|| files.lock());
        self.refresh(files);
        let profile = self.profile.file.take_update().unwrap_or_default();
        ProfileContents {
            id: self.id,
            profile,
            saves: self.saves.take_update().unwrap_or_default(),
        }
    }

    pub(super) fn refresh(&mut self, files: &mut Files) {
        // The player is told of a file that cannot be read, and it is tried again.
        let _ = self.profile.file.refresh(files);
        self.saves.refresh(files);
    }

    pub(super) fn announce(&mut self) {
        self.profile.file.announce();
        self.saves.announce();
    }

    pub(super) fn take_update(&mut self) -> [Option<StoreEvent>; 2] {
        [
            self.profile.file.take_update().map(|it| StoreEvent::Profile(self.id, it)),
            self.saves.take_update().map(|it| StoreEvent::Saves(self.id, it)),
        ]
    }

    pub(super) fn is_behind(&self) -> bool {
        self.profile.is_behind() || self.saves.is_behind()
    }

    pub(super) fn is_stale(&self, files: &Files) -> bool {
        self.profile.file.is_stale(files) || self.saves.is_stale(files)
    }

    pub(super) fn change(&mut self, files: &mut Files, change: ProfileChange) {
        let opens_a_set = matches!(change, ProfileChange::Game(_, ProgressChange::Opened(_)));
        if opens_a_set && !self.has_identified_old_runs {
            self.has_identified_old_runs = true;
            self.identify_old_runs(files);
        }
        self.profile.change(change);
    }

    /// The first try to end is the day's result. A later one, from another window, is practice.
    pub(super) fn drop_late_dailies(&mut self, files: &mut Files, tables: &mut Archive<Scores>) {
        let file = &mut self.profile.file;
        let daily_of = |change: &ProfileChange| match change {
            ProfileChange::Game(game, ProgressChange::Daily { day, result, .. }) => {
                Some((*game, *day, *result))
            }
            _ => None,
        };
        let mut late: Vec<_> = file.waiting().iter().filter_map(daily_of).collect();
        if late.is_empty() || file.refresh(files).is_err() {
            return;
        }
        late.retain(|(game, day, result)| file.stored().has_other_result(game, *day, result));
        for (game, day, result) in late {
            file.waiting().retain(|change| daily_of(change) != Some((game, day, result)));
            tables.file.waiting().retain(|change| match change {
                ScoreChange::Add(record, _) => {
                    (record.game.id, record.ranking, record.score)
                        != (game, Ranking::Daily(day), result.score)
                }
                _ => true,
            });
            files.tell(LATE_DAILY.to_owned());
        }
    }

    /// Version 1 of the profile did not say which level a best belongs to, but its run does.
    fn identify_old_runs(&mut self, files: &mut Files) {
        let profile: Profile = self.profile.file.current();
        for info in GAMES.iter().copied() {
            let Some((kind, levels)) = info.level_files.as_ref().zip(info.levels.as_ref()) else {
                continue;
            };
            let is_users = |id: &str| !levels.built_in.iter().any(|(own, _)| id.starts_with(own));
            let sets = profile.of(info).sets.iter().filter(|(id, _)| is_users(id));
            let unknown = sets.flat_map(|(_, set)| set.levels.values());
            for run in unknown.filter(|it| it.content.is_none()).filter_map(|it| it.run.as_ref()) {
                let record = self.profile.record(files, run).ok().flatten();
                let opening = record.as_ref().and_then(|record| record.log.moves.iter().next());
                if let Some(key) = opening.and_then(|step| (kind.content_key)(&step.text)) {
                    let identified = ProgressChange::RunIdentified(run.clone(), key);
                    self.profile.change(ProfileChange::Game(info.id, identified));
                }
            }
        }
    }
}
