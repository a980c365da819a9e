//! Each game's unfinished game, and the file of levels that it may be playing.

use std::sync::Arc;

use super::Store;
use super::folder::Folder;
use crate::arcade::stored::{MAX_RECORD_BYTES, Record, Unfinished};
use crate::console::require;
use crate::games::GAMES;
use crate::games::rockfall::files::MAX_FILE_BYTES;
use crate::host::files;

impl Store {
    pub(super) fn save_unfinished(&mut self, Unfinished { record, file }: &Unfinished) {
        let (Some(folder), game) = (&mut self.folder, record.game.info.id) else { return };
        let is_stored = |file: &&Arc<[u8]>| {
            self.stored_levels.as_ref().is_some_and(|old| old.ptr_eq(&Arc::downgrade(file)))
        };
        if let Some(file) = file.as_ref().filter(|file| !is_stored(file)) {
            let on_disk = files::read(&folder.root.join(levels_name(game)), MAX_FILE_BYTES);
            if !on_disk.is_ok_and(|old| old == **file) {
                // An older game must not be left beside levels that are not its own.
                folder.remove(&unfinished_name(game));
                if !folder.write(&levels_name(game), file) {
                    return;
                }
            }
            self.stored_levels = Some(Arc::downgrade(file));
        }
        self.write(&unfinished_name(game), &record.to_string());
    }

    pub(super) fn drop_unfinished(&mut self, game: &str) {
        if let Some(folder) = &mut self.folder {
            folder.remove(&unfinished_name(game));
            folder.remove(&levels_name(game));
        }
        self.stored_levels = None;
    }
}

fn unfinished_name(game: &str) -> String {
    format!("unfinished/{game}.txt")
}

fn levels_name(game: &str) -> String {
    format!("unfinished/{game}.levels")
}

/// Oldest first.
pub(super) fn read_all(folder: &mut Folder) -> Vec<Unfinished> {
    let mut ids: Vec<_> = GAMES.iter().map(|game| game.info.id).collect();
    ids.sort_by_key(|id| {
        folder.root.join(unfinished_name(id)).metadata().and_then(|file| file.modified()).ok()
    });
    let read = |id| {
        let levels = folder.root.join(levels_name(id));
        folder.read(&unfinished_name(id), MAX_RECORD_BYTES, |text| {
            let record = Record::read(text)?;
            record.verify(record.judge()?)?;
            let file = record.has_file.then(|| files::read(&levels, MAX_FILE_BYTES).ok()).flatten();
            require(record.game.info.id == id && !record.over, "it is not an unfinished game")?;
            require(file.is_some() == record.has_file, "its file of levels is gone")?;
            Ok(Unfinished { record, file: file.map(Arc::from) })
        })
    };
    ids.into_iter().filter_map(read).collect()
}
