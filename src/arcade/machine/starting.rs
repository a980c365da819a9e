//! The ways of starting a game from a menu, and the questions that come first.

use super::{Answer, FULL_SPEED, FileOpening, Go, Machine, Question, Route};
use crate::arcade::formats::{Date, Ranking, ScoreChange};
use crate::arcade::playing::{Launch, Playback, Session};
use crate::arcade::storage::SaveId;
use crate::console::{
    GameInfo, Job, Levels, OptionKind, OptionSpec, Options, Player, Players, Seat, Setup,
};

fn question_of_speed(launch: Launch) -> Question {
    let practice = Launch { ranking: Ranking::Unranked, ..launch.clone() };
    Question {
        accent: launch.game.accent,
        title: "THE GAME IS SLOWED",
        text: "The day's try counts only at full speed. Practice is free.",
        answers: vec![
            ("PRACTISE, SLOWED".to_owned(), Answer::Propose(practice)),
            ("TRY AT FULL SPEED".to_owned(), Answer::Start(launch)),
        ],
    }
}

impl Machine {
    /// Prepares a game with the chosen options and a fresh seed. The player is told of a failure.
    pub(crate) fn launch(&mut self, game: &'static GameInfo) -> Option<Launch> {
        self.launch_with(game, self.options(game))
    }

    pub(crate) fn launch_with(
        &mut self,
        game: &'static GameInfo,
        options: Options,
    ) -> Option<Launch> {
        let (setup, ranking) = self.setup(options);
        let launch = Launch::new(game, setup, ranking);
        launch.inspect_err(|error| self.notices.post(error.to_string())).ok()
    }

    /// Prepares the game of a title's `START`. A mode with no high scores goes on at the first level
    /// that has not been cleared.
    pub(crate) fn launch_next(&mut self, options: Options) -> Option<Launch> {
        let game = options.game;
        let launch = self.launch_with(game, options)?;
        let (options, progress) = (&launch.setup.options, self.data.progress(game));
        let is_open =
            |levels: &Levels| !options.was_set(levels.option) && !options.mode().is_ranked;
        let set = launch.levels.as_ref().filter(|_| game.levels.as_ref().is_some_and(is_open));
        let next = set.and_then(|set| progress.next_level(set.as_ref()));
        Some(next.map_or(launch.clone(), |number| launch.at_level(number)))
    }

    /// Returns the game as it is played here, or `None` if that changes nothing.
    pub(super) fn adapted(&self, launch: &Launch) -> Option<Launch> {
        self.entered_in_event(launch).or_else(|| self.personalised(launch))
    }

    /// Returns the game with the player's remembered habits and place, wherever it does not name its own.
    fn personalised(&self, launch: &Launch) -> Option<Launch> {
        let (game, asked) = (launch.game, &launch.setup.options);
        let remembered = self.options(game);
        let is_habit = |spec: &&OptionSpec| matches!(spec.kind, OptionKind::Habit(_));
        let habits = asked.mode().options.iter().filter(is_habit);
        let mut values: Vec<_> =
            habits.map(|it| (it.key, remembered.word(it.key).to_owned())).collect();
        let set = launch.levels.as_ref().filter(|set| set.keeps_place());
        let place = set.and_then(|set| self.data.progress(game).next_level(set.as_ref()));
        values.extend(
            game.levels.as_ref().zip(place).map(|(it, place)| (it.option, place.to_string())),
        );
        values.retain(|(key, value)| !asked.was_set(key) && asked.word(key) != value);
        if values.is_empty() || launch.setup.player == Player::Demo {
            return None;
        }
        let mut launch = launch.clone();
        values.iter().for_each(|(key, value)| drop(launch.setup.options.set(key, value)));
        Some(launch)
    }

    /// Gives a high score that still waits for initials the player's last ones. It can be named later.
    pub(crate) fn sign_for_now(&mut self) {
        let Some(session) = &self.session else { return };
        for seat in Seat::BOTH {
            let initials = self.data.last_initials(seat).map(str::to_owned);
            if let Some((id, initials)) = session.banked[seat].clone().zip(initials) {
                self.data.change_scores(ScoreChange::Sign { id, initials, is_partial: true });
            }
        }
    }

    pub(crate) fn play_again(&mut self) -> Go {
        self.sign_for_now();
        self.launch_again().map_or(Go::Stay, |launch| self.propose(launch, Vec::new()))
    }

    /// Prepares the last game once more. A daily challenge keeps its seed, as practice.
    pub(crate) fn launch_again(&mut self) -> Option<Launch> {
        let session = self.session.as_ref()?;
        let last = Launch { tally: session.tally(), ..session.launch.clone() };
        let (fresh, ranking) = self.setup(last.setup.options.clone());
        let (seed, ranking) = match last.setup.options.weekday() {
            Some(_) => (last.setup.seed, Ranking::Unranked),
            None => (fresh.seed, ranking),
        };
        let setup = Setup { seed, player: Player::Person, ..last.setup.clone() };
        Some(Launch { setup, ranking, ..last })
    }

    /// Starts or continues a day's challenge, or practice at it.
    pub(crate) fn play_daily(&mut self, game: &'static GameInfo, day: Date) -> Go {
        if let Some(saved) = self.data.saved_daily(game, day) {
            return Go::To(Route::Continue(game, saved.id.slot.clone()));
        }
        let mut launch = Launch::daily(game, day, self.daily_ranking(game, day), Player::Person);
        launch.setup.options.adopt_habits(&self.options(game));
        self.propose(launch, Vec::new())
    }

    /// Returns where the results of a game lead back to.
    pub(crate) fn way_out(&self, launch: &Launch) -> Route {
        match launch.ranking == Ranking::Daily(self.data.today()) && self.venue.keeps_profile {
            true => Route::Today,
            false => Route::Title(launch.game),
        }
    }

    /// Answers a cabinet's Start 2. Both play at once if the game allows it, and if they can pay.
    pub(crate) fn start_for_two(&mut self, game: &'static GameInfo) -> Go {
        let mut options = self.options(game);
        options.set_mode(self.simultaneous_mode(game).unwrap_or(options.mode()));
        options.players = Players::Two;
        // The lobby says what is missing, or that the match would not count.
        let is_outside_event = self.running_event().is_some_and(|event| !event.takes(&options));
        if is_outside_event || !self.has_credits(Players::Two.count()) {
            return Go::To(Route::Lobby(game, Players::Two));
        }
        self.launch_with(game, options).map_or(Go::Stay, |it| self.propose(it, Vec::new()))
    }

    /// At home only the first try of today counts. The rest is practice.
    pub(crate) fn daily_ranking(&self, game: &GameInfo, day: Date) -> Ranking {
        let is_spent = self.data.daily_result(game, day).is_some();
        if day == self.data.today() && !is_spent { Ranking::Daily(day) } else { Ranking::Unranked }
    }

    /// True until one's own try is over, because watching a day's best would show what is to come.
    pub(crate) fn hides_replays(&self, game: &GameInfo, day: Date) -> bool {
        let has_just_played = self.session.as_ref().is_some_and(|session| {
            session.launch.game == game
                && session.launch.ranking == Ranking::Daily(day)
                && !session.is_live()
        });
        let is_to_come = self.daily_ranking(game, day) != Ranking::Unranked && !has_just_played;
        is_to_come || self.data.saved_daily(game, day).is_some()
    }

    /// Starts a game, unless there is something to ask: an unfinished game in its way, or `more` to offer.
    pub(crate) fn propose(&mut self, launch: Launch, more: Vec<(String, Answer)>) -> Go {
        if self.is_slowed_try(&launch) {
            return Go::To(Route::Ask(question_of_speed(launch)));
        }
        let (game, saved) = (launch.game, self.data.saved_like(&launch.save_kind()));
        let (title, text, mut answers) = match saved {
            Some(saved) => (
                "A GAME IS WAITING",
                "Starting over ends the game that was saved.",
                vec![
                    (
                        format!("CONTINUE {}", saved.whereabouts(self.data.today())),
                        Answer::Continue(game, saved.id.slot.clone()),
                    ),
                    ("START OVER".to_owned(), Answer::StartOver(launch, saved.id.slot.clone())),
                ],
            ),
            None if more.is_empty() => return self.start(launch),
            None => ("CLEARED", "", vec![("PLAY".to_owned(), Answer::Start(launch))]),
        };
        answers.extend(more);
        Go::To(Route::Ask(Question { accent: game.accent, title, text, answers }))
    }

    /// A try that counts runs at full speed, which a player who has slowed the games must be told.
    pub(crate) fn is_slowed_try(&self, launch: &Launch) -> bool {
        matches!(launch.ranking, Ranking::Daily(_)) && self.game_speed(launch.game) < FULL_SPEED
    }

    /// Starts a game in place of the one in this slot, whose score so far is banked.
    pub(crate) fn start_over(&mut self, launch: Launch, slot: &str) -> Go {
        let old = self.data.saves(launch.game).find(|saved| saved.id.slot == slot);
        self.start_in_place_of(launch, old.map(|saved| saved.id.clone()))
    }

    /// Starts a game. If it cannot be paid for or is refused, the screen stays.
    pub(crate) fn start(&mut self, launch: Launch) -> Go {
        self.start_in_place_of(launch, None)
    }

    fn start_in_place_of(&mut self, launch: Launch, old: Option<SaveId>) -> Go {
        match Session::new(self.adapted(&launch).unwrap_or(launch)) {
            Ok(session) if self.can_pay_for(&session.launch) => {
                old.into_iter().for_each(|id| self.discard_save(id));
                self.begin(session);
                return Go::To(Route::Play);
            }
            Ok(_) => {}
            Err(error) => self.notices.post(error.to_string()),
        }
        Go::Stay
    }

    /// Returns the way to watching the record that the store has sent, if it has sent one.
    pub(crate) fn watch_loaded_record(&mut self) -> Option<Route> {
        let reading = Playback::of(self.data.loaded_record.take()?);
        self.open(Job::of(reading, |machine: &mut Self, playback| {
            let tell =
                |error: &_| machine.notices.post(format!("That record cannot be played: {error}"));
            playback.inspect_err(tell).ok().map(Route::Replay)
        }))
    }

    /// Returns the way to what is being opened, or to the sign that waits for it if that takes long.
    pub(crate) fn open(&mut self, mut opening: FileOpening) -> Option<Route> {
        match opening.work() {
            Some(then) => then(self),
            None => Some(Route::Opening(opening)),
        }
    }
}
