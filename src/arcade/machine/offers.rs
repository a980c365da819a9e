//! The games and modes that a machine offers, which on a cabinet are the operator's or an event's.

use super::Machine;
use crate::arcade::formats::{Event, EventChange, EventPhase, Ranking, ScoreChange, ScoreTable};
use crate::arcade::playing::Launch;
use crate::console::{GameInfo, Mode, Options, Setup, cursor};
use crate::games::GAMES;

/// The operator's choices for the next event.
#[derive(Default)]
pub(crate) struct EventPlan {
    pub(crate) name: String,
    pub(crate) modes: Vec<(&'static GameInfo, &'static Mode)>,
    pub(crate) minutes: u32,
    pub(crate) has_one_deal: bool,
}

impl Machine {
    /// Returns the event that a cabinet shows, running or over.
    pub(crate) fn event(&self) -> Option<&Event> {
        let latest = self.data.scores().events().last();
        latest.filter(|event| self.venue.has_operator && event.phase != EventPhase::Closed)
    }

    pub(crate) fn running_event(&self) -> Option<&Event> {
        self.event().filter(|event| event.seconds_left(self.data.now()) > 0)
    }

    pub(crate) fn change_event(&mut self, change: EventChange) {
        if let Some(id) = self.event().map(|event| event.id) {
            self.data.change_scores(ScoreChange::Event(id, change));
        }
    }

    /// Returns the modes that a player may choose among.
    pub(crate) fn modes(&self, game: &GameInfo) -> Vec<&'static Mode> {
        match self.running_event() {
            Some(event) => event.modes_of(game),
            None if self.venue.has_operator => self.data.settings().offer(game),
            None => game.modes.iter().collect(),
        }
    }

    /// Returns the games on offer. A cabinet with every game switched off offers them all.
    pub(crate) fn games(&self) -> Vec<&'static GameInfo> {
        let offered = |game: &&GameInfo| !self.modes(game).is_empty();
        let games: Vec<_> = GAMES.iter().copied().filter(offered).collect();
        if games.is_empty() { GAMES.to_vec() } else { games }
    }

    pub(crate) fn options(&self, game: &'static GameInfo) -> Options {
        if !self.venue.has_operator {
            return self.data.options(game);
        }
        Options::for_cabinet(game, &self.modes(game), self.picked_modes.get(game.id).copied())
    }

    /// Returns the mode in which two play at once, unless a running event leaves it out.
    pub(crate) fn simultaneous_mode(&self, game: &GameInfo) -> Option<&'static Mode> {
        let is_allowed = |mode: &&Mode| {
            self.running_event().is_none_or(|event| event.modes_of(game).contains(mode))
        };
        game.simultaneous_mode().filter(is_allowed)
    }

    /// Moves `by` places along a game's modes, round the ends.
    pub(crate) fn turn_mode(&mut self, game: &'static GameInfo, by: i32) {
        let (mut options, modes) = (self.options(game), self.modes(game));
        let Some(place) = modes.iter().position(|&mode| mode == options.mode()) else { return };
        let mode = modes[cursor::wrap(place, by, modes.len())];
        if self.venue.has_operator {
            self.picked_modes.insert(game.id, mode);
        } else {
            options.set_mode(mode);
            self.data.set_options(game, options);
        }
    }

    /// The next passer-by finds each game on its first mode.
    pub(crate) fn forget_picked_modes(&mut self) {
        self.picked_modes.clear();
    }

    /// Returns the table that a game started now would enter.
    pub(crate) fn table(&self, game: &'static GameInfo) -> Option<ScoreTable> {
        let options = self.options(game);
        let event = self.running_event().filter(|event| event.takes(&options));
        event.map(|event| ScoreTable::in_event(event.id, &options)).or(ScoreTable::of(&options))
    }

    /// Returns the ranking of a saved game that goes on now. After its event, it can no longer change the podium.
    pub(super) fn ranking_on_return(&self, ranking: Ranking) -> Ranking {
        match ranking {
            Ranking::Event(id, _) if self.running_event().is_none_or(|it| it.id != id) => {
                Ranking::Ranked
            }
            ranking => ranking,
        }
    }

    /// Returns the game as part of the running event, or `None` if it is no part of one.
    pub(super) fn entered_in_event(&self, launch: &Launch) -> Option<Launch> {
        let event = self.running_event().filter(|event| event.takes(&launch.setup.options));
        let event = event.filter(|_| launch.ranking == Ranking::Ranked)?;
        let setup = Setup { seed: event.seed.unwrap_or(launch.setup.seed), ..launch.setup.clone() };
        let entered =
            Launch::new(launch.game, setup, Ranking::Event(event.id, launch.setup.seed as u32))
                .ok()?;
        Some(Launch { tally: launch.tally, ..entered })
    }
}
