//! What the store settles about the profile, because only it sees what every copy has stored.

use super::Store;
use crate::arcade::formats::{Profile, ProfileChange, ProgressChange, Ranking, ScoreChange};
use crate::games::GAMES;

pub(crate) const LATE_DAILY: &str = "That daily was already finished, so this try is practice.";

impl Store {
    /// The first try to end is the day's result. A later one, from another window, is practice.
    pub(super) fn drop_late_dailies(&mut self) {
        let file = &mut self.profile.file;
        let daily_of = |change: &ProfileChange| match change {
            ProfileChange::Game(game, ProgressChange::Daily { day, result, .. }) => {
                Some((*game, *day, *result))
            }
            _ => None,
        };
        let mut late: Vec<_> = file.waiting().iter().filter_map(daily_of).collect();
        if late.is_empty() || file.refresh(&mut self.files).is_err() {
            return;
        }
        late.retain(|(game, day, result)| file.stored().has_other_result(game, *day, result));
        for (game, day, result) in late {
            file.waiting().retain(|change| daily_of(change) != Some((game, day, result)));
            self.tables.file.waiting().retain(|change| match change {
                ScoreChange::Add(record, _) => {
                    (record.game.id, record.ranking) != (game, Ranking::Daily(day))
                }
                _ => true,
            });
            self.files.tell(LATE_DAILY.to_owned());
        }
    }

    /// Version 1 of the profile did not say which level a best belongs to, but its run does.
    pub(super) fn identify_old_runs(&mut self) {
        let profile: Profile = self.profile.file.current();
        for info in GAMES.iter().copied() {
            let Some((files, levels)) = info.level_files.as_ref().zip(info.levels.as_ref()) else {
                continue;
            };
            let is_users = |id: &str| !levels.built_in.iter().any(|(own, _)| id.starts_with(own));
            let sets = profile.of(info).sets.iter().filter(|(id, _)| is_users(id));
            let unknown = sets.flat_map(|(_, set)| set.levels.values());
            for run in unknown.filter(|it| it.content.is_none()).filter_map(|it| it.run.as_ref()) {
                let record = self.profile.record(&mut self.files, run).ok().flatten();
                let opening = record.as_ref().and_then(|record| record.log.moves.first());
                if let Some(key) = opening.and_then(|step| (files.content_key)(&step.text)) {
                    let identified = ProgressChange::RunIdentified(run.clone(), key);
                    self.profile.change(ProfileChange::Game(info.id, identified));
                }
            }
        }
    }
}
