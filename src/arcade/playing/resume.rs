//! An unfinished game on its way to being a session again.

use super::{Launch, Origin, Session};
use crate::arcade::formats::Record;
use crate::arcade::storage::{SaveId, SaveTarget, Unfinished};
use crate::console::{InputError, ResumeTask, Setup, Task, UserFile};

pub(crate) struct PendingResume {
    id: SaveId,
    /// The record's moves have gone to `resuming`.
    record: Record,
    setup: Setup,
    reading: Option<Task<Result<(), InputError>>>,
    pub(crate) resuming: Box<dyn ResumeTask>,
}

impl PendingResume {
    pub(crate) fn new(Unfinished { id, mut record, file }: Unfinished) -> Self {
        let file = file.map(UserFile::new);
        let reading = record.game.level_files.as_ref().zip(file.clone());
        let reading = reading.map(|(levels, file)| (levels.read)(file));
        let setup = Setup { file, ..Setup::new(record.options.clone(), record.seed) };
        let resuming = setup.resume(std::mem::take(&mut record.log));
        Self { id, record, setup, reading, resuming }
    }

    /// Does a slice, and returns true once the game is ready to be finished.
    pub(crate) fn work(&mut self) -> Result<bool, InputError> {
        if let Some(reading) = &mut self.reading {
            // A file that is refused now may suit the older rules of the save, which read it again.
            if reading.work().is_some() {
                self.reading = None;
            }
            return Ok(false);
        }
        self.resuming.work()?;
        Ok(self.resuming.is_done())
    }

    pub(crate) fn id(&self) -> &SaveId {
        &self.id
    }

    /// Returns the session, once all the moves have been played.
    pub(crate) fn finish(self) -> Result<Session, InputError> {
        let Self { id, record, setup, resuming, .. } = self;
        let run = resuming.finish()?;
        record.verify(run.match_result())?;
        let launch = Launch::new(record.game, setup, record.ranking)?;
        let launch = Launch { tally: record.tally, partner: id.partner(), ..launch };
        let mut session = Session::ready(SaveTarget::Resumed(id), launch, run, Origin::Resumed);
        session.banked = record.banked;
        Ok(session)
    }
}
