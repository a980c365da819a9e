//! What the player has earned and saved, as the screens see it.

use std::rc::Rc;

use std::sync::LazyLock;

use super::{Data, JobKind, Saved};
use crate::arcade::formats::{
    DailyTry, Date, DayResults, Profile, ProfileChange, ProfileId, Progress, ProgressChange,
    Ranking, SetContents, SharedFile,
};
use crate::arcade::storage::{Request, SaveHeader};
use crate::console::{GameInfo, LevelSet, Options, Setup, UserFile};
use crate::games::GAMES;

/// Holds what the store has sent of one profile.
#[derive(Default)]
pub(super) struct Person {
    profile: Option<Profile>,
    /// The oldest saved game comes first.
    saves: Option<Vec<Saved>>,
}

impl Data {
    /// True once the store has sent a profile.
    pub(crate) fn is_open(&self, id: ProfileId) -> bool {
        self.people.get(&id).is_some_and(|it| it.profile.is_some() && it.saves.is_some())
    }

    pub(crate) fn open_profile(&mut self, id: ProfileId) {
        if !self.is_open(id) {
            self.request(Request::OpenProfile(id));
        }
    }

    pub(crate) fn take_profile(&mut self, id: ProfileId, profile: Profile) {
        if self.keeps_profiles {
            self.people.entry(id).or_default().profile = Some(profile);
        }
    }

    pub(crate) fn take_saves(&mut self, id: ProfileId, saves: Vec<SaveHeader>) {
        self.people.entry(id).or_default().saves = Some(saves.into_iter().map(Saved::of).collect());
    }

    /// A profile that is not open is empty.
    pub(crate) fn profile_of(&self, id: ProfileId) -> &Profile {
        static NOBODY: LazyLock<Profile> = LazyLock::new(Profile::default);
        self.people.get(&id).and_then(|person| person.profile.as_ref()).unwrap_or(&NOBODY)
    }

    pub(crate) fn progress(&self, info: &GameInfo) -> &Progress {
        self.profile_of(self.player).of(info)
    }

    pub(crate) fn change_profile(&mut self, id: ProfileId, change: ProfileChange) {
        if self.keeps_profiles {
            self.request(Request::ChangeProfile(id, change));
        }
    }

    pub(crate) fn change_progress(&mut self, info: &GameInfo, change: ProgressChange) {
        self.change_profile(self.player, ProfileChange::Game(info.id, change));
    }

    /// Applies a change before the store can answer, for the next screen. Applying it twice must be harmless.
    fn change_progress_at_once(&mut self, info: &GameInfo, change: ProgressChange) {
        let change = ProfileChange::Game(info.id, change);
        if let Some(profile) = self.people.get_mut(&self.player).and_then(|it| it.profile.as_mut())
        {
            profile.apply(&change);
        }
        self.change_profile(self.player, change);
    }

    pub(super) fn reopen_days_ahead(&mut self) {
        for info in GAMES.iter().copied() {
            if self.progress(info).has_tries_ahead_of(self.now()) {
                self.change_progress_at_once(info, ProgressChange::ClockSetBack(self.now()));
            }
        }
    }

    /// Brings the list of files up to date with the player's progress in a game.
    pub(crate) fn arrange_library(&mut self, info: &GameInfo) {
        let mut library = std::mem::take(&mut self.library);
        library.arrange(self.progress(info));
        self.library = library;
    }

    /// Gives a user's set the stars that its levels have earned in any other.
    pub(crate) fn gather_stars(&mut self, info: &'static GameInfo, set: &Rc<dyn LevelSet>) {
        if !self.progress(info).has_stars() {
            return;
        }
        let (set, player) = (Rc::clone(set), self.player);
        let listing = async move { SetContents::of(set.as_ref()).await };
        self.start_job(JobKind::Other, listing, move |data, contents| {
            if let Some(contents) = contents.filter(|_| data.player == player) {
                data.change_progress_at_once(info, ProgressChange::Opened(contents));
            }
        });
    }

    /// Gathers a file's stars on every tier, as it goes into the game's editor or comes out of it.
    pub(crate) fn gather_stars_of_file(&mut self, info: &'static GameInfo, file: UserFile) {
        let (Some(files), Some(levels)) = (&info.level_files, &info.levels) else { return };
        if !self.progress(info).has_stars() {
            return;
        }
        self.start_job(JobKind::Other, (files.read)(file.clone()), move |data, read| {
            let mut setup = Setup { file: Some(file), ..Setup::new(Options::for_file(info), 0) };
            let mut tiers = Vec::<Rc<dyn LevelSet>>::new();
            while read.is_ok()
                && let Ok(set) = (levels.open)(&setup)
                && !tiers.iter().any(|own| own.id() == set.id())
            {
                data.gather_stars(info, &set);
                tiers.push(set);
                info.tier_option().into_iter().for_each(|tier| setup.options.turn(tier, 1));
            }
        });
    }

    pub(crate) fn options(&self, info: &'static GameInfo) -> Options {
        self.options.get(info.id).cloned().unwrap_or_else(|| self.progress(info).options(info))
    }

    pub(crate) fn set_options(&mut self, info: &GameInfo, options: Options) {
        self.options.insert(info.id, options.clone());
        self.change_progress(info, ProgressChange::Options(options));
    }

    fn all_saves(&self, id: ProfileId) -> &[Saved] {
        self.people.get(&id).and_then(|person| person.saves.as_deref()).unwrap_or_default()
    }

    /// Yields a game's saves, the latest first.
    pub(crate) fn saves(&self, game: &GameInfo) -> impl Iterator<Item = &Saved> {
        self.all_saves(self.player).iter().rev().filter(move |saved| saved.game == game)
    }

    /// Returns the day's try that counts, if it is not over.
    pub(crate) fn saved_daily(&self, game: &GameInfo, day: Date) -> Option<&Saved> {
        self.saved_daily_of(self.player, game, day)
    }

    fn saved_daily_of(&self, id: ProfileId, game: &GameInfo, day: Date) -> Option<&Saved> {
        let is_the_try =
            |saved: &&Saved| saved.game == game && saved.ranking == Ranking::Daily(day);
        let saved = self.all_saves(id).iter().rfind(is_the_try);
        saved.filter(|_| self.profile_of(id).of(game).final_try(day).is_none())
    }

    pub(crate) fn daily_result(&self, game: &GameInfo, day: Date) -> Option<DailyTry> {
        self.daily_result_of(self.player, game, day)
    }

    fn daily_result_of(&self, id: ProfileId, game: &GameInfo, day: Date) -> Option<DailyTry> {
        let has_save = self.saved_daily_of(id, game, day).is_some();
        self.profile_of(id).of(game).daily_result(day, self.today(), has_save)
    }

    pub(crate) fn results_today(&self) -> DayResults {
        self.results_on(self.player, self.today())
    }

    pub(crate) fn results_on(&self, id: ProfileId, day: Date) -> DayResults {
        let games = GAMES.iter().copied().filter(|game| game.daily_mode().is_some());
        games.map(|game| (game, self.daily_result_of(id, game, day))).collect()
    }

    pub(crate) fn share_today(&self) -> Option<String> {
        self.profile_of(self.player).share_day(self.today(), &self.results_today())
    }

    pub(crate) fn share_line(&self, game: &GameInfo, day: Date) -> Option<String> {
        let result = self.daily_result(game, day)?;
        Some(self.progress(game).share_line(game, day, result))
    }

    /// Returns the save that a new game of this kind would replace.
    pub(crate) fn saved_like(&self, kind: &str) -> Option<&Saved> {
        self.all_saves(self.player).iter().rfind(|saved| saved.kind == kind)
    }

    pub(crate) fn last_played(&self) -> Option<&'static GameInfo> {
        self.all_saves(self.player).last().map(|saved| saved.game)
    }
}
