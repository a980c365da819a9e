//! What all screens share: the devices, the stored data and the game under way.

use super::allowance::Allowance;
use super::data::Data;
use super::devices::Devices;
use super::notices::Notices;
use super::session::{Origin, Session};
use super::store::{Contents, LATE_DAILY, Request, SaveId};
use super::stored::{Booking, LocalTime, Price, Ranking, Setting, Table};
use super::{Config, Plan};
use crate::console::{
     Cues, Ending, GameInfo, Inputs, Options, OptionKind, Players, SecondChance, Setup, Sound,
    scatter, sound,
};
use crate::games::GAMES;

static START: Sound = sound!("console/start");

/// In percent.
pub(super) const FULL_SPEED: u32 = 100;

/// What only a host can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Errand {
    Quit,
    Power(Power),
    SurveySound,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Power {
    Reboot,
    ShutDown,
}

/// Where games get their seeds and their numbers.
struct Dealer {
    entropy: u64,
    /// The best that a game with one of these seeds can have.
    ranking: Ranking,
    games_begun: u32,
}

pub(super) struct Machine {
    pub(super) kiosk: bool,
    pub(super) in_browser: bool,
    pub(super) devices: Devices,
    pub(super) inputs: Inputs,
    pub(super) data: Data,
    /// The last game begun. It stays after its end, for the results.
    pub(super) session: Option<Session>,
    dealer: Dealer,
    pub(super) cues: Cues,
    pub(super) notices: Notices,
    pub(super) errands: Vec<Errand>,
    pub(super) is_asking_to_quit: bool,
}

impl Machine {
    pub(super) fn new(config: Config, now: LocalTime, stored: Contents) -> Self {
        let ranking = if config.seed_given { Ranking::Unranked } else { Ranking::Ranked };
        Self {
            kiosk: config.kiosk,
            in_browser: config.in_browser,
            devices: Devices::new(config.kiosk),
            inputs: Inputs::default(),
            data: Data::new(now, stored, !config.kiosk),
            session: None,
            dealer: Dealer { entropy: config.entropy, ranking, games_begun: 0 },
            cues: Cues::default(),
            notices: Notices::default(),
            errands: Vec::new(),
            is_asking_to_quit: false,
        }
    }

    /// Never empty: a cabinet with every game switched off offers them all.
    pub(super) fn games(&self) -> Vec<&'static GameInfo> {
        let offered = |game: &&GameInfo| !self.kiosk || self.data.offer(game).is_some();
        let games: Vec<_> = GAMES.iter().copied().filter(offered).collect();
        if games.is_empty() { GAMES.to_vec() } else { games }
    }

    pub(super) fn options(&self, info: &'static GameInfo) -> Options {
        match self.kiosk {
            true => Options::new(info, self.data.offer(info).unwrap_or(info.default_ranked_mode())),
            false => self.data.options(info),
        }
    }

    /// One of the game's own options, for the games to come. A kiosk remembers none.
    pub(super) fn remember(&mut self, info: &'static GameInfo, key: &str, value: &str) {
        let mut options = self.options(info);
        if options.word(key) != value && options.set(key, value).is_ok() {
            self.data.set_options(info, options);
        }
    }

    /// Those that the players have changed in the game under way.
    pub(super) fn remember_habits(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| !session.is_demo()) else {
            return;
        };
        let (info, options) = (session.plan.game, &mut session.plan.setup.options);
        let habits = options.mode().options.iter().filter_map(|spec| match spec.kind {
            OptionKind::Habit(seat) => Some((spec.key, session.run.habit(seat)?)),
            _ => None,
        });
        let changed: Vec<_> = habits.filter(|&(key, value)| options.word(key) != value).collect();
        changed.iter().for_each(|(key, value)| drop(options.set(key, value)));
        changed.iter().for_each(|(key, value)| self.remember(info, key, value));
    }

    /// The table of the mode that is chosen.
    pub(super) fn table(&self, info: &'static GameInfo) -> Option<Table> {
        Table::of(&self.options(info))
    }

    /// With a fresh seed, and the best ranking that such a game can have.
    pub(super) fn setup(&mut self, options: Options) -> (Setup, Ranking) {
        self.dealer.entropy = scatter(self.dealer.entropy);
        (Setup::new(options, self.dealer.entropy), self.dealer.ranking)
    }

    /// In percent.
    pub(super) fn game_speed(&self, game: &GameInfo) -> u32 {
        let can_be_slowed = game.flags.can_be_slowed;
        if can_be_slowed { self.data.settings().get(Setting::GameSpeed) } else { FULL_SPEED }
    }

    /// `None` is free play.
    pub(super) fn price(&self) -> Option<Price> {
        self.data.settings().price().filter(|_| self.kiosk)
    }

    pub(super) fn credits(&self) -> u64 {
        self.data.books().balance(self.price()).0
    }

    pub(super) fn can_pay(&self) -> bool {
        self.has_credits(1)
    }

    pub(super) fn can_pay_for(&self, plan: &Plan) -> bool {
        self.has_credits(plan.setup.options.players.count())
    }

    pub(super) fn has_credits(&self, count: u64) -> bool {
        self.price().is_none() || self.credits() >= count
    }

    /// In credits: one for more time, or one for each player who has lost.
    pub(super) fn price_of_going_on(&self) -> u64 {
        let ended = self.session.as_ref().filter(|session| !session.is_live());
        let sides = ended.and_then(|session| session.run.contest()).map(|it| it.sides.0);
        sides
            .map_or(1, |all| all.iter().filter(|it| it.ending == Some(Ending::Lost)).count() as u64)
    }

    /// The game under way, unless it has ended or been left.
    pub(super) fn live_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|session| session.is_live())
    }

    /// Takes over a game. A new one costs a credit for each player.
    pub(super) fn begin(&mut self, mut session: Session) {
        self.leave_game();
        let (game, origin) = (session.plan.game.id, session.origin());
        let players = session.plan.setup.options.players;
        match players {
            Players::One => self.devices.seating.close(),
            Players::Two => self.devices.seating.open(),
        }
        let is_limited = self.kiosk && origin != Origin::Demo;
        let allowance =
            is_limited.then(|| Allowance::of_credits(players.count(), self.data.settings()));
        // The game is stored before the credit is taken, so that a power cut loses neither.
        session.open(&mut self.data, self.dealer.games_begun, allowance.unwrap_or_default());
        self.dealer.games_begun += 1;
        self.session = Some(session);
        self.notice_finished_daily();
        if origin == Origin::New {
            for _ in players.seats() {
                self.data.book(Booking::Play { game, price: self.price() });
            }
        }
        if origin != Origin::Resumed {
            self.cues.play(&START);
        }
    }

    /// The day's try may end in another window while it is open in this one.
    pub(super) fn notice_finished_daily(&mut self) {
        if let Some(session) = self.session.as_mut().filter(|session| session.is_live())
            && let Ranking::Daily(day) = session.plan.ranking
            && self.data.progress(session.plan.game).final_try(day).is_some()
        {
            session.plan.ranking = Ranking::Unranked;
            self.notices.post(LATE_DAILY.to_owned());
        }
    }

    /// It may be the game under way.
    pub(super) fn discard_save(&mut self, id: SaveId) {
        self.leave_game();
        self.data.request(Request::DiscardSave(id));
    }

    pub(super) fn checkpoint(&mut self) {
        if let Some(session) = &mut self.session {
            session.checkpoint(&mut self.data);
        }
    }

    /// It can be continued another time.
    pub(super) fn leave_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.leave(&mut self.data);
        }
    }

    pub(super) fn end_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.end(&mut self.data);
        }
    }

    /// Carries out an entry of the game's pause menu.
    pub(super) fn command(&mut self, index: usize) {
        if let Some(session) = &mut self.session {
            session.act(&mut self.data, &mut self.cues, |run, cues| run.command(index, cues));
        }
    }

    pub(super) fn take_second_chance(&mut self, kind: SecondChance) {
        if let Some(session) = &mut self.session {
            session.act(&mut self.data, &mut self.cues, |run, cues| {
                run.take_second_chance(kind, cues)
            });
        }
    }

    /// Spends credits, which must be there, on more time in a game or on going on with a lost one.
    pub(super) fn extend_game(&mut self) {
        let (price, credits) = (self.price(), self.price_of_going_on());
        let more = Allowance::of_credits(credits, self.data.settings());
        let Some(session) = &mut self.session else { return };
        let game = session.plan.game.id;
        if session.is_live() {
            session.allowance.extend(more);
        } else {
            session.allowance = more;
            self.take_second_chance(SecondChance::Continue);
        }
        if let Some(price) = price {
            (0..credits).for_each(|_| self.data.book(Booking::Extension { game, price }));
        }
    }

    pub(super) fn count_pause(&mut self) {
        if let Some(session) = &mut self.session {
            session.allowance.count_pause();
        }
    }

    pub(super) fn pause_has_run_out(&self) -> bool {
        self.live_session().is_some_and(|session| session.allowance.pause_seconds() == Some(0))
    }
}
