//! An unfinished game on its way to being a session again.

use super::{Origin, Session};
use crate::arcade::Plan;
use crate::arcade::store::{Keeping, SaveId, Unfinished};
use crate::arcade::stored::Record;
use crate::console::{InputError, Resuming, Setup};

pub(in crate::arcade) struct Comeback {
    id: SaveId,
    /// Without its moves.
    record: Record,
    setup: Setup,
    pub(in crate::arcade) resuming: Box<dyn Resuming>,
}

impl Comeback {
    pub(in crate::arcade) fn new(Unfinished { id, mut record, file }: Unfinished) -> Self {
        let setup = Setup { file, ..Setup::new(record.options.clone(), record.seed) };
        let resuming = setup.resume(std::mem::take(&mut record.log));
        Self { id, record, setup, resuming }
    }

    pub(in crate::arcade) fn id(&self) -> &SaveId {
        &self.id
    }

    /// Once all its moves have been played.
    pub(in crate::arcade) fn finish(self) -> Result<Session, InputError> {
        let Self { id, record, setup, resuming } = self;
        let run = resuming.finish()?;
        record.verify(run.reckoning())?;
        let plan = Plan { tally: record.tally, ..Plan::new(record.game, setup, record.ranking)? };
        Ok(Session {
            banked: record.banked,
            ..Session::ready(Keeping::Resumed(id), plan, run, Origin::Resumed)
        })
    }
}
