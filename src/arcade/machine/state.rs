//! What all screens share: the devices, the stored data and the game under way.

use std::collections::BTreeMap;

use super::{EventPlan, Presence, Venue};
use crate::arcade::data::{Data, NewMedals, Notices};
use crate::arcade::devices::Devices;
use crate::arcade::formats::{Account, Booking, LocalTime, Ranking, Setting};
use crate::arcade::playing::{Origin, PaidTime, Session};
use crate::arcade::storage::{Contents, LATE_DAILY, Request, SaveId};
use crate::console::{
    Cues, GameInfo, Mode, Options, Players, Seat, SeatInputs, SecondChance, Setup, Sound, sound,
    split_mix,
};

static START: Sound = sound!("console/start");

/// Game speeds are in percent.
pub(crate) const FULL_SPEED: u32 = 100;

/// Something that only a host can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum HostCommand {
    /// This text should go to the clipboard.
    Copy(String),
    Quit,
    Power(Power),
    SurveySound,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Power {
    Reboot,
    ShutDown,
}

/// New games get their seeds from here.
pub(crate) struct SeedSource {
    pub(crate) entropy: u64,
    /// A game with one of these seeds is ranked so, unless its setup makes it practice.
    pub(crate) ranking: Ranking,
}

pub(crate) struct Machine {
    pub(crate) venue: Venue,
    pub(super) presence: Presence,
    pub(crate) devices: Devices,
    pub(crate) inputs: SeatInputs,
    pub(crate) data: Data,
    /// The last game begun stays after its end, for the results.
    pub(crate) session: Option<Session>,
    /// The modes that a cabinet's present player has picked, by game.
    pub(super) picked_modes: BTreeMap<&'static str, &'static Mode>,
    pub(crate) event_plan: EventPlan,
    seeds: SeedSource,
    games_begun: u32,
    pub(crate) cues: Cues,
    pub(crate) notices: Notices,
    pub(crate) new_medals: NewMedals,
    pub(crate) host_commands: Vec<HostCommand>,
    pub(crate) is_asking_to_quit: bool,
    /// The machine is a web page, which others can open at this address.
    pub(crate) own_address: Option<String>,
}

impl Machine {
    pub(crate) fn new(venue: Venue, seeds: SeedSource, now: LocalTime, stored: Contents) -> Self {
        let must_ask = stored.player.is_none() && stored.household.has_several();
        let mut machine = Self {
            presence: if must_ask { Presence::Nobody } else { Presence::Adult },
            devices: Devices::new(venue.controls),
            inputs: SeatInputs::default(),
            data: Data::new(now, stored, venue.keeps_profile),
            venue,
            session: None,
            picked_modes: BTreeMap::new(),
            event_plan: EventPlan::default(),
            seeds,
            games_begun: 0,
            cues: Cues::default(),
            notices: Notices::default(),
            new_medals: NewMedals::default(),
            host_commands: Vec::new(),
            is_asking_to_quit: false,
            own_address: None,
        };
        machine.review_presence();
        machine
    }

    /// Remembers one of the game's own options for the games to come. A cabinet remembers none.
    pub(crate) fn remember(&mut self, info: &'static GameInfo, key: &str, value: &str) {
        let mut options = self.options(info);
        if options.word(key) != value && options.set(key, value).is_ok() {
            self.data.set_options(info, options);
        }
    }

    /// Remembers the habits that the players have changed in the game under way.
    pub(crate) fn remember_habits(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| !session.is_demo()) else {
            return;
        };
        let (info, options) = (session.launch.game, &mut session.launch.setup.options);
        let habits = Seat::BOTH.into_iter().flat_map(|seat| session.run.habits(seat));
        let changed: Vec<_> = habits.filter(|&(key, value)| options.word(key) != value).collect();
        changed.iter().for_each(|(key, value)| drop(options.set(key, value)));
        changed.iter().for_each(|(key, value)| self.remember(info, key, value));
    }

    /// Posts a notice, with the sound of a warning.
    pub(crate) fn warn(&mut self, text: String) {
        self.cues.play(&super::WARNING);
        self.notices.post(text);
    }

    /// Returns a setup with a fresh seed, and the best ranking that such a game can have.
    pub(crate) fn setup(&mut self, options: Options) -> (Setup, Ranking) {
        (Setup::new(options, self.next_seed()), self.seeds.ranking)
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seeds.entropy = split_mix(self.seeds.entropy);
        self.seeds.entropy
    }

    pub(crate) fn game_speed(&self, game: &GameInfo) -> u32 {
        let can_be_slowed = game.flags.can_be_slowed;
        if can_be_slowed { self.data.settings().get(Setting::GameSpeed) } else { FULL_SPEED }
    }

    /// Returns the game under way, unless it has ended or been left.
    pub(crate) fn live_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|session| session.is_live())
    }

    /// Takes over a game. A new one costs a credit for each player.
    pub(crate) fn begin(&mut self, mut session: Session) {
        self.leave_game();
        let (account, origin) = (Account::of(&session.launch.setup.options), session.origin());
        let players = session.launch.setup.options.players;
        let is_slowed = self.game_speed(session.launch.game) < FULL_SPEED;
        if origin == Origin::New && is_slowed && !session.is_days_try() {
            session.launch.ranking = Ranking::Unranked;
        }
        if origin == Origin::Resumed && session.run.standing().ending.is_none() {
            session.launch.ranking = self.ranking_on_return(session.launch.ranking);
        }
        match players {
            Players::One => self.devices.seating.close(),
            Players::Two => self.devices.seating.open(),
        }
        let is_limited = self.venue.takes_coins && origin != Origin::Demo;
        let paid_time =
            is_limited.then(|| PaidTime::of_credits(players.count(), self.data.settings()));
        // The game is stored before the credit is taken, so that a power cut loses neither.
        session.open(&mut self.data, self.games_begun, paid_time.unwrap_or_default());
        self.games_begun += 1;
        // A game is saved as over when its results could not be stored.
        if origin == Origin::Resumed && session.run.standing().ending.is_some() {
            session.end(&mut self.data);
        }
        self.session = Some(session);
        self.notice_finished_daily();
        if origin == Origin::New {
            for _ in players.seats() {
                self.data.book(Booking::Play(account, self.price()));
            }
        }
        if origin != Origin::Resumed {
            self.cues.play(&START);
        }
    }

    /// The day's try may end in another window while it is open in this one.
    pub(crate) fn notice_finished_daily(&mut self) {
        if let Some(session) = self.session.as_mut().filter(|session| session.is_live())
            && let Ranking::Daily(day) = session.launch.ranking
            && self.data.progress(session.launch.game).final_try(day).is_some()
        {
            session.launch.ranking = Ranking::Unranked;
            self.notices.post(LATE_DAILY.to_owned());
        }
    }

    /// Gives up a saved game, which may be the one under way.
    pub(crate) fn discard_save(&mut self, id: SaveId) {
        self.leave_game();
        self.data.request(Request::DiscardSave(id));
    }

    pub(crate) fn checkpoint(&mut self) {
        if let Some(session) = &mut self.session {
            session.checkpoint(&mut self.data);
        }
    }

    /// Leaves the game under way to be continued another time.
    pub(crate) fn leave_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.leave(&mut self.data);
        }
    }

    pub(crate) fn end_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.end(&mut self.data);
        }
    }

    /// Carries out an entry of the game's pause menu.
    pub(crate) fn command(&mut self, index: usize) {
        if let Some(session) = &mut self.session {
            session.act(&mut self.data, &mut self.cues, |run, cues| run.command(index, cues));
        }
    }

    pub(crate) fn take_second_chance(&mut self, kind: SecondChance) {
        if let Some(session) = &mut self.session {
            session.act(&mut self.data, &mut self.cues, |run, cues| {
                run.take_second_chance(kind, cues)
            });
        }
    }

    /// Spends credits, which must be there, on more time in a game or on going on with a lost one.
    pub(crate) fn extend_game(&mut self) {
        let (price, credits) = (self.price(), self.price_of_going_on());
        let more = PaidTime::of_credits(credits, self.data.settings());
        let Some(session) = &mut self.session else { return };
        let account = Account::of(&session.launch.setup.options);
        if session.is_live() {
            session.paid_time.extend(more);
        } else {
            session.paid_time = more;
            self.take_second_chance(SecondChance::Continue);
        }
        if let Some(price) = price {
            (0..credits).for_each(|_| self.data.book(Booking::Extension(account, price)));
        }
    }

    pub(crate) fn count_pause(&mut self) {
        if let Some(session) = &mut self.session {
            session.paid_time.count_pause();
        }
    }

    pub(crate) fn pause_has_run_out(&self) -> bool {
        self.live_session().is_some_and(|session| session.paid_time.pause_seconds() == Some(0))
    }
}
