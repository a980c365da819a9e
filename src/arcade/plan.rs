//! A game that is about to be started, and the ways of starting one.

use std::rc::Rc;
use std::sync::Arc;

use super::machine::{FULL_SPEED, Machine};
use super::route::{Answer, Go, Question, Route};
use super::session::Session;
use super::store::SaveId;
use super::stored::{Date, Ranking};
use crate::console::{
    BySeat, GameInfo, InputError, LevelSet, Levels, Options, Player, Players, Setup, printable,
};
use crate::games::GAMES;

#[derive(Clone)]
pub(crate) struct Plan {
    pub(super) game: &'static GameInfo,
    pub(crate) setup: Setup,
    /// The best that it can have; the setup may lower it.
    pub(super) ranking: Ranking,
    pub(super) levels: Option<Rc<dyn LevelSet>>,
    /// The matches that each side has won so far.
    pub(super) tally: BySeat<u32>,
}

impl Plan {
    /// Fails if the setup's file is wrong.
    pub(crate) fn new(
        game: &'static GameInfo,
        setup: Setup,
        ranking: Ranking,
    ) -> Result<Self, InputError> {
        let levels = setup.options.levels().map(|it| (it.open)(&setup)).transpose()?;
        Ok(Self { game, setup, ranking, levels, tally: BySeat::default() })
    }

    /// It is the same for everyone.
    pub(crate) fn daily(
        game: &'static GameInfo,
        day: Date,
        ranking: Ranking,
        player: Player,
    ) -> Self {
        let options = Options::daily(game, day.weekday());
        let setup = Setup { player, ..Setup::new(options, day.seed()) };
        Self { game, setup, ranking, levels: None, tally: BySeat::default() }
    }

    pub(crate) fn starts_with_a_choice(&self) -> bool {
        let Some((levels, set)) = self.game.levels.as_ref().zip(self.levels.as_ref()) else {
            return false;
        };
        let is_chosen =
            self.setup.options.was_set(levels.option) || self.setup.player == Player::Demo;
        set.starts_with_a_choice() && !is_chosen
    }

    /// The same, starting on this level.
    pub(super) fn at_level(&self, number: u32) -> Self {
        let mut plan = self.clone();
        if let Some(levels) = &self.game.levels {
            // A game's option takes every level of its sets.
            let _ = plan.setup.options.set(levels.option, &number.to_string());
        }
        plan
    }

    /// Games that are alike in this take each other's place while they are unfinished.
    pub(super) fn save_kind(&self) -> String {
        let own_set = self.levels.as_ref().filter(|_| self.setup.file.is_some());
        save_kind(&self.setup.options, self.ranking, own_set.map(|set| set.id()))
    }
}

/// Names a kind of saved game. A game's first mode goes by the game's bare id.
pub(super) fn save_kind(options: &Options, ranking: Ranking, own_set: Option<&str>) -> String {
    let (info, mode) = (options.game, options.name());
    let name = match (own_set, ranking) {
        (Some(set), _) => format!("{}-{set}", info.id),
        (None, Ranking::Daily(day)) => format!("{}-daily-{day}", info.id),
        _ if options.weekday().is_some() => format!("{}-daily-practice", info.id),
        _ if mode == info.modes[0].id => info.id.to_owned(),
        _ => format!("{}-{mode}", info.id),
    };
    if options.players == Players::Two { name + "-2up" } else { name }
}

fn question_of_speed(plan: Plan) -> Question {
    let practice = Plan { ranking: Ranking::Unranked, ..plan.clone() };
    Question {
        accent: plan.game.accent,
        title: "THE GAME IS SLOWED",
        text: "The day's try counts only at full speed. Practice is free.",
        answers: vec![
            ("PRACTISE, SLOWED".to_owned(), Answer::Propose(practice)),
            ("TRY AT FULL SPEED".to_owned(), Answer::Start(plan)),
        ],
    }
}

impl Machine {
    /// With the options that are chosen, and a fresh seed. A failure is told.
    pub(super) fn plan(&mut self, game: &'static GameInfo) -> Option<Plan> {
        self.plan_with(game, self.options(game))
    }

    pub(super) fn plan_with(&mut self, game: &'static GameInfo, options: Options) -> Option<Plan> {
        let (setup, ranking) = self.setup(options);
        let plan = Plan::new(game, setup, ranking);
        plan.inspect_err(|error| self.notices.post(error.to_string())).ok()
    }

    /// The same from a title's `START`. A mode with no high scores goes on at the first level
    /// that has not been cleared.
    pub(super) fn plan_next(&mut self, game: &'static GameInfo) -> Option<Plan> {
        let plan = self.plan(game)?;
        let (options, progress) = (&plan.setup.options, self.data.progress(game));
        let is_open = |levels: &Levels| {
            !options.was_set(levels.option) && !options.mode().is_ranked
        };
        let set = plan.levels.as_ref().filter(|_| game.levels.as_ref().is_some_and(is_open));
        let next = set
            .and_then(|set| (1..=set.count()).find(|&it| progress.bests(set.id(), it).is_none()));
        Some(next.map_or(plan.clone(), |number| plan.at_level(number)))
    }

    /// The same once more. A daily challenge keeps its seed, and counts only if it would anyway.
    pub(super) fn plan_again(&mut self, last: &Plan) -> Plan {
        let (fresh, ranking) = self.setup(last.setup.options.clone());
        let (seed, ranking) = match last.setup.options.weekday() {
            Some(_) => (last.setup.seed, Ranking::Unranked),
            None => (fresh.seed, ranking),
        };
        Plan {
            setup: Setup { seed, player: Player::Person, ..last.setup.clone() },
            ranking,
            ..last.clone()
        }
    }

    /// At home only the first try of today counts. The rest is practice.
    pub(super) fn daily_ranking(&self, game: &GameInfo, day: Date) -> Ranking {
        let is_spent = self.data.daily_result(game, day).is_some();
        if day == self.data.today() && !is_spent { Ranking::Daily(day) } else { Ranking::Unranked }
    }

    /// Watching a day's best would show what is to come.
    pub(super) fn hides_replays(&self, game: &GameInfo, day: Date) -> bool {
        let has_just_played = self.session.as_ref().is_some_and(|session| {
            session.plan.game == game
                && session.plan.ranking == Ranking::Daily(day)
                && !session.is_live()
        });
        let is_to_come = self.daily_ranking(game, day) != Ranking::Unranked && !has_just_played;
        is_to_come || self.data.saved_daily(game, day).is_some()
    }

    /// Opens a file of levels in the game that can read it.
    pub(super) fn open_levels(&mut self, name: &str, bytes: &Arc<[u8]>) -> Go {
        let mut refusal = None;
        for game in GAMES.iter().filter(|game| game.level_files.is_some()) {
            let chosen = Some(self.options(game)).filter(|options| options.mode().takes_file);
            let (setup, _) = self.setup(chosen.unwrap_or_else(|| Options::for_file(game)));
            match Plan::new(
                game,
                Setup { file: Some(Arc::clone(bytes)), ..setup },
                Ranking::Unranked,
            ) {
                Ok(plan) if plan.levels.is_some() => return Go::To(Route::Picker(plan, None)),
                Ok(plan) => return self.propose(plan, Vec::new()),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        if let Some(error) = refusal {
            self.notices.post(format!("{}: {error}", printable(name)));
        }
        Go::Stay
    }

    /// On every tier, for a file that goes into the game's tool or comes out of it.
    pub(super) fn gather_stars_of_file(&mut self, game: &'static GameInfo, file: Arc<[u8]>) {
        let (info, mut tiers) = (game, Vec::new());
        let mut setup = Setup { file: Some(file), ..Setup::new(Options::for_file(info), 0) };
        while let Some(set) = info.levels.as_ref().and_then(|levels| (levels.open)(&setup).ok())
            && !tiers.iter().any(|id| id == set.id())
        {
            self.data.gather_stars(info, set.as_ref());
            tiers.push(set.id().to_owned());
            info.tier_option().into_iter().for_each(|tier| setup.options.turn(tier, 1));
        }
    }

    /// Starts it, unless there is something to ask: an unfinished game in its way, or `more` to offer.
    pub(super) fn propose(&mut self, plan: Plan, more: Vec<(String, Answer)>) -> Go {
        if self.is_slowed_try(&plan) {
            return Go::To(Route::Ask(question_of_speed(plan)));
        }
        let (game, saved) = (plan.game, self.data.saved_like(&plan.save_kind()));
        let (title, text, mut answers) = match saved {
            Some(saved) => (
                "A GAME IS WAITING",
                "Starting over ends the game that was saved.",
                vec![
                    (
                        format!("CONTINUE {}", saved.whereabouts(self.data.today())),
                        Answer::Continue(game, saved.id.slot.clone()),
                    ),
                    ("START OVER".to_owned(), Answer::StartOver(plan, saved.id.slot.clone())),
                ],
            ),
            None if more.is_empty() => return self.start(plan),
            None => ("CLEARED", "", vec![("PLAY".to_owned(), Answer::Start(plan))]),
        };
        answers.extend(more);
        Go::To(Route::Ask(Question { accent: game.accent, title, text, answers }))
    }

    /// A try that counts runs at full speed, which a player who has slowed the games must be told.
    pub(super) fn is_slowed_try(&self, plan: &Plan) -> bool {
        matches!(plan.ranking, Ranking::Daily(_)) && self.game_speed(plan.game) < FULL_SPEED
    }

    /// Starts it in place of the game in this slot, whose score so far is banked.
    pub(super) fn start_over(&mut self, plan: Plan, slot: &str) -> Go {
        let old = self.data.saves(plan.game).find(|saved| saved.id.slot == slot);
        self.start_in_place_of(plan, old.map(|saved| saved.id.clone()))
    }

    /// Stays where it is if the game cannot be paid for, or is refused, which is told.
    pub(super) fn start(&mut self, plan: Plan) -> Go {
        self.start_in_place_of(plan, None)
    }

    fn start_in_place_of(&mut self, plan: Plan, old: Option<SaveId>) -> Go {
        match Session::new(plan) {
            Ok(mut session) if self.can_pay_for(&session.plan) => {
                session.raise_guard();
                old.into_iter().for_each(|id| self.discard_save(id));
                self.begin(session);
                return Go::To(Route::Play);
            }
            Ok(_) => {}
            Err(error) => self.notices.post(error.to_string()),
        }
        Go::Stay
    }
}
