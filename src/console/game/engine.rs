//! Starts, resumes and checks any game, whatever its type.

use std::pin::Pin;

use super::{BadMove, Driver, Log, MatchResult, Options, Playable, Rules, RunningGame, Setup};
use crate::console::base::InputError;

/// A slice of resuming applies this many moves, which take a few milliseconds in the largest cave.
const MOVES_IN_A_SLICE: usize = 4;

pub(crate) enum Start {
    New,
    /// The log, which [`Setup::judge`] has passed, is played from its beginning. Input is ignored.
    Replay(Log),
}

type Started = Result<Box<dyn RunningGame>, InputError>;
type Judging<'a> = Pin<Box<dyn Future<Output = Result<MatchResult, BadMove>> + 'a>>;

/// Starts, resumes and checks the games of one type.
#[derive(Clone, Copy)]
pub(crate) struct Engine {
    pub(crate) rules_version: u32,
    start: fn(&Setup, Start) -> Started,
    resume: fn(&Setup, Log) -> Box<dyn ResumeTask>,
    judge: for<'a> fn(&'a Options, &'a Log) -> Judging<'a>,
    #[cfg(not(target_family = "wasm"))]
    check_deals: fn(&Setup, &Log) -> Result<(), BadMove>,
}

impl Engine {
    pub(crate) const fn of<G: Playable>() -> Self {
        Self {
            rules_version: G::Rules::VERSION,
            start: |setup, start| Ok(Box::new(Driver::<G>::start(setup, start)?)),
            resume: |setup, log| Box::new(Resumer::<G>::new(setup, log)),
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

    pub(crate) fn resume(&self, log: Log) -> Box<dyn ResumeTask> {
        (self.options.engine().resume)(self, log)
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

/// Brings a game back to where its log ends. That can take many seconds, so it works in slices.
pub(crate) trait ResumeTask {
    fn work(&mut self) -> Result<(), InputError>;
    /// Returns the number of moves applied so far, and the number in all.
    fn progress(&self) -> (usize, usize);
    /// Returns the running game. Call this only once [`ResumeTask::is_done`].
    fn finish(self: Box<Self>) -> Started;

    fn is_done(&self) -> bool {
        let (played, all) = self.progress();
        played == all
    }
}

pub(crate) struct Resumer<G: Playable> {
    setup: Setup,
    log: Log,
    rules: Vec<G::Rules>,
    played: usize,
    has_choices: bool,
}

impl<G: Playable> Resumer<G> {
    pub(crate) fn new(setup: &Setup, log: Log) -> Self {
        let rules = log.fresh_rules(&setup.options);
        Self { setup: setup.clone(), log, rules, played: 0, has_choices: false }
    }

    pub(crate) fn into_driver(self) -> Result<Driver<G>, InputError> {
        Driver::resume(&self.setup, self.rules, self.log, self.has_choices)
    }
}

impl<G: Playable> ResumeTask for Resumer<G> {
    fn work(&mut self) -> Result<(), InputError> {
        for index in (self.played..self.log.moves.len()).take(MOVES_IN_A_SLICE) {
            self.log.apply(index, &mut self.rules, |_, rules, step| {
                self.has_choices |= rules.is_choice(step);
                Ok(())
            })?;
            self.played += 1;
        }
        Ok(())
    }

    fn progress(&self) -> (usize, usize) {
        (self.played, self.log.moves.len())
    }

    fn finish(self: Box<Self>) -> Started {
        Ok(Box::new(self.into_driver()?))
    }
}
