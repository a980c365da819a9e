//! One game from its start to its end, and whether it counts for the high scores.

use std::sync::Arc;

use super::stored::{Ranking, Record, Table, Unfinished};
use crate::console::{Cartridge, InputError, Running, Setup, Start};

pub(crate) struct Session {
    pub(super) game: &'static Cartridge,
    pub(super) setup: Setup,
    pub(super) ranking: Ranking,
    pub(super) run: Box<dyn Running>,
    /// Whether `--record` follows this game.
    pub(super) recorded: bool,
    /// The move count and bookmark that were last stored.
    pub(super) stored: Option<(usize, String)>,
    /// The ticks that the bookkeeping has.
    pub(super) booked_ticks: u32,
    /// Its end has been dealt with, or it was left.
    pub(super) closed: bool,
}

impl Session {
    /// `ranking` is the best that it can have; the setup may lower it.
    pub(crate) fn new(
        game: &'static Cartridge,
        setup: Setup,
        ranking: Ranking,
    ) -> Result<Self, InputError> {
        let run = (game.start)(&setup, Start::New)?;
        let given = setup.puzzle.is_some() || setup.file.is_some() || setup.demo;
        let ranking =
            if setup.options.house_rules() || given { Ranking::Unranked } else { ranking };
        Ok(Self {
            game,
            setup,
            ranking,
            run,
            recorded: false,
            stored: None,
            booked_ticks: 0,
            closed: false,
        })
    }

    pub(crate) fn resume(Unfinished { record, file }: &Unfinished) -> Result<Self, InputError> {
        let setup = Setup {
            file: file.as_ref().map(Arc::clone),
            ..Setup::new(record.options.clone(), record.seed)
        };
        Ok(Self {
            game: record.game,
            run: (record.game.start)(&setup, Start::Resume(&record.log))?,
            setup,
            ranking: record.ranking,
            recorded: false,
            stored: None,
            booked_ticks: record.log.ticks,
            closed: false,
        })
    }

    /// The table whose best score the HUD shows.
    pub(super) fn table(&self) -> Option<Table> {
        match self.ranking {
            Ranking::Daily(_) => Some(Table::daily(self.game.info)),
            _ => Table::of(self.game.info, &self.setup.options),
        }
    }

    pub(crate) fn record(&self) -> Record {
        let standing = self.run.standing();
        Record {
            game: self.game,
            options: self.setup.options.clone(),
            seed: self.setup.seed,
            ranking: if standing.practice { Ranking::Unranked } else { self.ranking },
            has_file: self.setup.file.is_some(),
            score: standing.score,
            level: standing.level,
            over: standing.ending.is_some(),
            log: self.run.log(),
            first_move_line: 1,
        }
    }
}
