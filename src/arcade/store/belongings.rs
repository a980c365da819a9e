//! The files that a player may take away or bring, where there is no folder to look in.

use std::io;

use super::{News, Store, record_name};
use crate::arcade::library::{Item, Listing, Place};
use crate::arcade::stored::{MAX_RECORD_BYTES, Scores, Shared};
use crate::console::{LevelFiles, printable};
use crate::games::GAMES;

pub(crate) struct Belonging {
    /// In the data folder.
    pub(crate) path: String,
    /// For the player, and for a copy of it.
    pub(crate) name: String,
}

pub(super) fn level_files() -> impl Iterator<Item = &'static LevelFiles> {
    GAMES.iter().filter_map(|game| game.info.level_files.as_ref())
}

impl Store {
    pub(crate) fn level_belongings(&self) -> Vec<Belonging> {
        let in_folder = |folder| {
            let names = self.files.list(folder).into_iter();
            names.map(move |name| Belonging { path: format!("{folder}/{name}"), name })
        };
        level_files().flat_map(|levels| in_folder(levels.folder)).collect()
    }

    /// Those of the high scores.
    pub(crate) fn record_belongings(&mut self) -> Vec<Belonging> {
        let scores = self.files.read(Scores::FILE, Scores::MAX_BYTES, Scores::read);
        let all = scores.iter().flat_map(Scores::entries).map(|(game, mode, _, entry)| Belonging {
            path: record_name::<Scores>(&entry.id),
            name: format!("{game}-{mode}-{}.txt", entry.score),
        });
        all.collect()
    }

    pub(crate) fn content(&self, path: &str) -> io::Result<Vec<u8>> {
        self.files.bytes(path, MAX_RECORD_BYTES)
    }

    pub(crate) fn discard(&mut self, path: &str) {
        self.files.remove(path);
    }

    /// Under another name if a different file has this one.
    pub(crate) fn keep_levels(
        &mut self,
        levels: &LevelFiles,
        name: &str,
        bytes: &[u8],
    ) -> io::Result<()> {
        let name = name.replace(['/', '\\'], "-");
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let numbered = (2..).map(|number| format!("{stem}-{number}{extension}"));
        let mut paths =
            [name.clone()].into_iter().chain(numbered).map(|it| format!("{}/{it}", levels.folder));
        let is_usable = |path: &String| {
            self.files.written_at(path).is_none() || self.content(path).is_ok_and(|it| it == bytes)
        };
        paths.find(is_usable).map_or(Ok(()), |path| self.files.write_now(&path, bytes))
    }

    /// The answer to [`Request::Browse`](super::Request::Browse), in a storage without subfolders.
    /// `whereabouts` tells a player how files get there.
    pub(crate) fn browse(&self, levels: &LevelFiles, place: &Place, whereabouts: &str) -> News {
        if *place == Place::default() {
            let item = |name: String| Item {
                name: printable(&name),
                is_folder: false,
                place: Place { path: name.into(), member: None },
            };
            let items = self.files.list(levels.folder).into_iter().map(item).collect();
            return News::Listing(Listing {
                items,
                path: whereabouts.to_owned(),
                ..Listing::default()
            });
        }
        let name = place.path.to_string_lossy().into_owned();
        match self.files.bytes(&format!("{}/{name}", levels.folder), levels.max_bytes) {
            Ok(bytes) => News::Levels { name, bytes: bytes.into() },
            Err(error) => News::Notice(printable(&format!("{name}: {error}"))),
        }
    }
}
