//! Starts, resumes and checks any game, whatever its type.

use std::cell::Cell;

use super::{BadMove, Driver, Log, MatchResult, Options, Playable, Rules, RunningGame, Setup};
use crate::console::base::{InputError, Work};

pub(crate) enum Start {
    New,
    /// The log, which [`Setup::judge`] has passed, is played from its beginning. Input is ignored.
    Replay(Log),
}

type Started = Result<Box<dyn RunningGame>, InputError>;

/// Starts, resumes and checks the games of one type.
#[derive(Clone, Copy)]
pub(crate) struct Engine {
    pub(crate) rules_version: u32,
    start: fn(&Setup, Start) -> Started,
    resume: for<'a> fn(&'a Setup, Log, &'a Cell<usize>) -> Work<'a, Started>,
    judge: for<'a> fn(&'a Options, &'a Log) -> Work<'a, Result<MatchResult, BadMove>>,
    #[cfg(not(target_family = "wasm"))]
    check_deals: fn(&Setup, &Log) -> Result<(), BadMove>,
}

impl Engine {
    pub(crate) const fn of<G: Playable>() -> Self {
        Self {
            rules_version: G::Rules::VERSION,
            start: |setup, start| Ok(Box::new(Driver::<G>::start(setup, start)?)),
            resume: |setup, log, played| {
                Box::pin(async {
                    Ok(Box::new(Driver::<G>::resume(setup, log, played).await?) as _)
                })
            },
            judge: |options, log| Box::pin(log.judge::<G::Rules>(options)),
            #[cfg(not(target_family = "wasm"))]
            check_deals: |setup, log| log.check_deals::<G>(setup),
        }
    }
}

impl Setup {
    pub(crate) fn start(&self, start: Start) -> Started {
        (self.options.engine().start)(self, start)
    }

    /// Brings a game back to where its log ends, and counts in `played` the moves that are done.
    pub(crate) async fn resume(&self, log: Log, played: &Cell<usize>) -> Started {
        (self.options.engine().resume)(self, log, played).await
    }

    /// Plays a log through the rules alone.
    pub(crate) async fn judge(&self, log: &Log) -> Result<MatchResult, BadMove> {
        (self.options.engine().judge)(&self.options, log).await
    }

    /// Deals the game again, and fails at the first deal in the log that differs.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn check_deals(&self, log: &Log) -> Result<(), BadMove> {
        (self.options.engine().check_deals)(self, log)
    }
}
