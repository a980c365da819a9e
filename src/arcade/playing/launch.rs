//! A game that is about to be started.

use std::rc::Rc;

use crate::arcade::data::save_kind;
use crate::arcade::formats::{Date, ProfileId, Ranking};
use crate::console::{BySeat, GameInfo, InputError, LevelSet, Options, Player, Setup};

#[derive(Clone)]
pub(crate) struct Launch {
    pub(crate) game: &'static GameInfo,
    pub(crate) setup: Setup,
    /// How this game is ranked, unless its setup (a given seed, a changed option) makes it practice.
    pub(crate) ranking: Ranking,
    pub(crate) levels: Option<Rc<dyn LevelSet>>,
    /// The matches that each side has won so far.
    pub(crate) tally: BySeat<u32>,
    /// Player 2's profile has this identity. A guest has none.
    pub(crate) partner: Option<ProfileId>,
}

impl Launch {
    /// Fails if the setup's file is wrong.
    pub(crate) fn new(
        game: &'static GameInfo,
        mut setup: Setup,
        ranking: Ranking,
    ) -> Result<Self, InputError> {
        setup.options.use_stand_in();
        let levels = setup.options.levels().map(|it| (it.open)(&setup)).transpose()?;
        Ok(Self { game, setup, ranking, levels, tally: BySeat::default(), partner: None })
    }

    /// Returns a day's challenge, which is the same for everyone.
    pub(crate) fn daily(
        game: &'static GameInfo,
        day: Date,
        ranking: Ranking,
        player: Player,
    ) -> Self {
        let options = Options::daily(game, day.weekday());
        let setup = Setup { player, ..Setup::new(options, day.seed()) };
        Self { game, setup, ranking, levels: None, tally: BySeat::default(), partner: None }
    }

    pub(crate) fn starts_with_a_choice(&self) -> bool {
        let Some((levels, set)) = self.game.levels.as_ref().zip(self.levels.as_ref()) else {
            return false;
        };
        let is_chosen =
            self.setup.options.was_set(levels.option) || self.setup.player == Player::Demo;
        set.starts_with_a_choice() && !is_chosen
    }

    pub(crate) fn at_level(&self, number: u32) -> Self {
        let mut launch = self.clone();
        if let Some(levels) = &self.game.levels {
            // A game's option takes every level of its sets.
            let _ = launch.setup.options.set(levels.option, &number.to_string());
        }
        launch
    }

    /// Games of one kind take each other's place while they are unfinished.
    pub(crate) fn save_kind(&self) -> String {
        let own_set = self.levels.as_ref().filter(|_| self.setup.file.is_some());
        save_kind(&self.setup.options, self.ranking, own_set.map(|set| set.id()), self.partner)
    }
}
