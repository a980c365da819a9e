//! Lists, describes and opens the sets of levels in a player's folder, or in one zip.

use std::io;
use std::sync::Arc;

use super::level_files::{self, SetFacts};
use super::level_zip::{self, LevelZip};
use super::listed_set::{self, ListedSet};
use super::{Store, StoreEvent};
use crate::console::{LevelFiles, at_once, printable};

/// One listing looks into so many bytes of zips. Any further zip is listed as a single file.
const MOST_ZIP_BYTES: usize = 256 << 20;

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum SetSource {
    /// The game's folder, with its subfolders and its zips.
    #[default]
    Folder,
    /// A zip with this name has been dropped on the window, or named on the command line.
    Zip(String, Arc<[u8]>),
}

/// Says where a set lies in its source.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    /// The path starts in the game's folder.
    pub(crate) path: String,
    /// The number and the name of a file in the zip that `path` names.
    pub(crate) member: Option<(usize, String)>,
}

impl Place {
    /// Returns the path, in which a zip counts as a folder.
    pub(crate) fn whole_path(&self) -> String {
        self.member.as_ref().map_or(self.path.clone(), |(_, name)| format!("{}/{name}", self.path))
    }

    fn file_name(&self) -> String {
        self.whole_path().rsplit('/').next().unwrap_or_default().to_owned()
    }
}

#[derive(Clone)]
pub(crate) enum LibraryTask {
    List,
    Describe(Vec<Place>),
    Open(Place),
}

pub(crate) enum LibraryAnswer {
    /// The text is the folder's path.
    Listing(Vec<ListedSet>, String),
    /// A set that does not open has the reason in place of its facts.
    Facts(Vec<(Place, Result<SetFacts, String>)>),
}

fn members(levels: &LevelFiles, path: &str, zip: io::Result<LevelZip>) -> io::Result<Vec<Place>> {
    let sets = zip?.sets(levels)?.into_iter();
    Ok(sets.map(|member| Place { path: path.to_owned(), member: Some(member) }).collect())
}

fn notice_of(name: &str, error: &io::Error) -> StoreEvent {
    StoreEvent::Notice(printable(&format!("{name}: {error}")))
}

impl Store {
    pub(super) fn browse(
        &self,
        levels: &'static LevelFiles,
        source: &SetSource,
        task: LibraryTask,
    ) -> StoreEvent {
        match task {
            LibraryTask::List => {
                let places = match source {
                    SetSource::Folder => self.sets_in_folder(levels),
                    SetSource::Zip(name, bytes) => {
                        match members(levels, name, level_files::open_zip(bytes)) {
                            Ok(places) => places,
                            Err(error) => return notice_of(name, &error),
                        }
                    }
                };
                let whereabouts = self.files.whereabouts(levels.folder);
                StoreEvent::Library(LibraryAnswer::Listing(listed_set::list(places), whereabouts))
            }
            LibraryTask::Describe(places) => {
                let describe = |place: Place| {
                    let bytes = self.read_set(levels, source, &place).map_err(|it| it.to_string());
                    let open = |bytes| level_files::facts(levels, &place.file_name(), bytes);
                    let facts = bytes.and_then(|bytes| open(bytes).map_err(|it| it.to_string()));
                    (place, facts)
                };
                StoreEvent::Library(LibraryAnswer::Facts(
                    places.into_iter().map(describe).collect(),
                ))
            }
            LibraryTask::Open(place) => match self.read_set(levels, source, &place) {
                Ok(bytes) => StoreEvent::Levels { name: place.file_name(), bytes },
                Err(error) => notice_of(&place.file_name(), &error),
            },
        }
    }

    fn sets_in_folder(&self, levels: &LevelFiles) -> Vec<Place> {
        let (mut places, mut room) = (Vec::new(), MOST_ZIP_BYTES);
        for whole in self.files.walk(levels.folder).0 {
            let path = &whole[levels.folder.len() + 1..];
            let mut inside = Vec::new();
            if room > 0 && level_files::has_extension(path, &["zip"]) {
                let zip = self.files.bytes(&whole, level_files::MAX_BYTES).unwrap_or_default();
                room = room.saturating_sub(zip.len());
                inside = members(levels, path, LevelZip::open(&zip)).unwrap_or_default();
            }
            // A zip that cannot be listed says why when it is opened.
            if inside.is_empty() && !level_zip::is_hidden(path) {
                inside.push(Place { path: path.to_owned(), member: None });
            }
            places.extend(inside);
        }
        places
    }

    fn read_set(
        &self,
        levels: &LevelFiles,
        source: &SetSource,
        place: &Place,
    ) -> io::Result<Arc<[u8]>> {
        let file = match source {
            SetSource::Zip(_, bytes) => Arc::clone(bytes),
            SetSource::Folder => self
                .files
                .bytes(&format!("{}/{}", levels.folder, place.path), level_files::MAX_BYTES)?
                .into(),
        };
        match place.member {
            Some((number, _)) => at_once(LevelZip::open(&file)?.unpack(number, levels)),
            None => Ok(file),
        }
    }
}
