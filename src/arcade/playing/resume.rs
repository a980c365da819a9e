//! An unfinished game on its way to being a session again.

use std::cell::Cell;
use std::rc::Rc;

use super::{Launch, Origin, Session};
use crate::arcade::storage::{SaveId, SaveTarget, Unfinished};
use crate::console::{ByteSize, InputError, Setup, Task, UserFile, in_background};

pub(crate) struct PendingResume {
    pub(crate) id: SaveId,
    pub(crate) task: Task<Result<Session, InputError>>,
    played: Rc<Cell<usize>>,
    moves: usize,
}

impl PendingResume {
    pub(crate) fn new(game: Unfinished) -> Self {
        let (id, moves, played) = (game.id.clone(), game.record.log.moves.len(), Rc::default());
        Self { id, task: Task::new(resume(game, Rc::clone(&played))), played, moves }
    }

    /// Returns the number of moves applied so far, and the number in all.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.played.get(), self.moves)
    }
}

async fn resume(game: Unfinished, played: Rc<Cell<usize>>) -> Result<Session, InputError> {
    let Unfinished { id, record, file } = game;
    let file = file.map(UserFile::new);
    if let Some((levels, file)) = record.game.level_files.as_ref().zip(file.clone()) {
        (levels.read_for_save)(file, record.log.rules_version).await;
    }
    let setup = Setup { file, ..Setup::new(record.options.clone(), record.seed) };
    let run = setup.resume(record.log.clone(), &played).await?;
    record.verify(run.match_result())?;
    let launch = Launch::new(record.game, setup, record.ranking)?;
    let launch = Launch { tally: record.tally, partner: id.partner(), ..launch };
    let mut session = Session::ready(SaveTarget::Resumed(id), launch, run, Origin::Resumed);
    session.banked = record.banked.clone();
    let hashing =
        in_background(record.log.moves.byte_size(), async move || record.last_stage(None));
    session.stage = Some(hashing.await);
    Ok(session)
}
