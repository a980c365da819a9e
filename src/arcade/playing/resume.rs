//! An unfinished game on its way to being a session again.

use super::{Launch, Origin, Session};
use crate::arcade::formats::Record;
use crate::arcade::storage::{SaveId, SaveTarget, Unfinished};
use crate::console::{InputError, ResumeTask, Setup};

pub(crate) struct PendingResume {
    id: SaveId,
    /// The record's moves have gone to `resuming`.
    record: Record,
    setup: Setup,
    pub(crate) resuming: Box<dyn ResumeTask>,
}

impl PendingResume {
    pub(crate) fn new(Unfinished { id, mut record, file }: Unfinished) -> Self {
        let setup = Setup { file, ..Setup::new(record.options.clone(), record.seed) };
        let resuming = setup.resume(std::mem::take(&mut record.log));
        Self { id, record, setup, resuming }
    }

    pub(crate) fn id(&self) -> &SaveId {
        &self.id
    }

    /// Returns the session, once all the moves have been played.
    pub(crate) fn finish(self) -> Result<Session, InputError> {
        let Self { id, record, setup, resuming } = self;
        let run = resuming.finish()?;
        record.verify(run.match_result())?;
        let launch = Launch::new(record.game, setup, record.ranking)?;
        let launch = Launch { tally: record.tally, partner: id.partner(), ..launch };
        let mut session = Session::ready(SaveTarget::Resumed(id), launch, run, Origin::Resumed);
        session.banked = record.banked;
        Ok(session)
    }
}
