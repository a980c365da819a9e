//! What all screens share: the devices, the stored data and the game under way.

use super::Config;
use super::allowance::Allowance;
use super::data::Data;
use super::devices::Devices;
use super::notices::Notices;
use super::session::Session;
use super::store::{Contents, Origin};
use super::stored::{Booking, Date, Price, Ranking, Table};
use crate::console::{
    Cartridge, Cues, GameInfo, Options, SecondChance, Setup, Sound, scatter, sound,
};
use crate::games::GAMES;

static START: Sound = sound!("console/start");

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
    pub(super) devices: Devices,
    pub(super) data: Data,
    /// The last game begun. It stays after its end, for the results.
    pub(super) session: Option<Session>,
    dealer: Dealer,
    pub(super) cues: Cues,
    pub(super) notices: Notices,
    pub(super) errands: Vec<Errand>,
}

impl Machine {
    pub(super) fn new(config: Config, today: Date, stored: Contents) -> Self {
        let ranking = if config.seed_given { Ranking::Unranked } else { Ranking::Ranked };
        Self {
            kiosk: config.kiosk,
            devices: Devices::default(),
            data: Data::new(today, stored, !config.kiosk),
            session: None,
            dealer: Dealer { entropy: config.entropy, ranking, games_begun: 0 },
            cues: Cues::default(),
            notices: Notices::default(),
            errands: Vec::new(),
        }
    }

    /// Never empty: a cabinet with every game switched off offers them all.
    pub(super) fn games(&self) -> Vec<&'static Cartridge> {
        let offered =
            |game: &&Cartridge| !self.kiosk || self.data.settings().offer(game.info).is_some();
        let games: Vec<_> = GAMES.iter().filter(offered).collect();
        if games.is_empty() { GAMES.iter().collect() } else { games }
    }

    pub(super) fn options(&self, info: &GameInfo) -> Options {
        match self.kiosk {
            true => info.options_for(self.data.settings().offer(info).as_deref()),
            false => self.data.options(info),
        }
    }

    /// The table of the mode that is chosen.
    pub(super) fn table(&self, info: &GameInfo) -> Option<Table> {
        Table::of(info, &self.options(info))
    }

    /// With a fresh seed, and the best ranking that such a game can have.
    pub(super) fn setup(&mut self, options: Options) -> (Setup, Ranking) {
        self.dealer.entropy = scatter(self.dealer.entropy);
        (Setup::new(options, self.dealer.entropy), self.dealer.ranking)
    }

    /// `None` is free play.
    pub(super) fn price(&self) -> Option<Price> {
        self.data.settings().price().filter(|_| self.kiosk)
    }

    pub(super) fn credits(&self) -> u64 {
        self.data.books().balance(self.price()).0
    }

    pub(super) fn can_pay(&self) -> bool {
        self.price().is_none() || self.credits() > 0
    }

    /// The game under way, unless it has ended or been left.
    pub(super) fn live_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|session| session.is_live())
    }

    /// Takes over a game. A new one costs a credit.
    pub(super) fn begin(&mut self, mut session: Session) {
        self.leave_game();
        let (game, origin) = (session.plan.game.info.id, session.origin());
        let is_limited = self.kiosk && origin != Origin::Demo;
        let allowance = is_limited.then(|| Allowance::of_one_credit(self.data.settings()));
        // The game is stored before the credit is taken, so that a power cut loses neither.
        session.open(&mut self.data, self.dealer.games_begun, allowance.unwrap_or_default());
        self.dealer.games_begun += 1;
        self.session = Some(session);
        if origin == Origin::New {
            self.data.book(Booking::Play { game, price: self.price() });
        }
        if origin != Origin::Resumed {
            self.cues.play(&START);
        }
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

    /// Spends a credit, which must be there, on more time in a game or on going on with a lost one.
    pub(super) fn extend_game(&mut self) {
        let (price, more) = (self.price(), Allowance::of_one_credit(self.data.settings()));
        let Some(session) = &mut self.session else { return };
        let game = session.plan.game.info.id;
        if session.is_live() {
            session.allowance.extend(more);
        } else {
            session.allowance = more;
            self.take_second_chance(SecondChance::Continue);
        }
        if let Some(price) = price {
            self.data.book(Booking::Extension { game, price });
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
