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
/// One answer describes sets of about so many bytes, which a web page reads between two frames.
const DESCRIBED_BYTES: usize = 40_000;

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
    /// Each set comes with its number in the listing. The answer may cover only the first of them.
    Describe(Vec<(usize, Place)>),
    Open(Place),
}

/// A set that does not open has the reason in place of its facts.
type Description = (usize, Place, Result<SetFacts, String>);

pub(crate) enum LibraryAnswer {
    /// The text is the folder's path.
    Listing(Vec<ListedSet>, String),
    Facts(Vec<Description>),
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
            LibraryTask::Describe(sets) => {
                StoreEvent::Library(LibraryAnswer::Facts(self.describe(levels, source, &sets)))
            }
            LibraryTask::Open(place) => {
                let file = self.file_of(levels, source, &place);
                match file.and_then(|file| read_set(levels, &file, &mut None, &place)) {
                    Ok(bytes) => StoreEvent::Levels { name: place.file_name(), bytes },
                    Err(error) => notice_of(&place.file_name(), &error),
                }
            }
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

    fn describe(
        &self,
        levels: &LevelFiles,
        source: &SetSource,
        sets: &[(usize, Place)],
    ) -> Vec<Description> {
        let (mut described, mut bytes_read) = (Vec::new(), 0);
        // A zip is slow to open, so one opening serves all of its sets.
        for of_one_file in sets.chunk_by(|a, b| a.1.path == b.1.path) {
            let (file, mut zip) = (self.file_of(levels, source, &of_one_file[0].1), None);
            for (number, place) in of_one_file {
                let bytes = match &file {
                    Ok(file) => {
                        read_set(levels, file, &mut zip, place).map_err(|it| it.to_string())
                    }
                    Err(error) => Err(error.to_string()),
                };
                // A set that was refused may have been a large one.
                bytes_read += bytes.as_ref().map_or(DESCRIBED_BYTES, |bytes| bytes.len());
                let open = |bytes| level_files::facts(levels, &place.file_name(), bytes);
                let facts = bytes.and_then(|bytes| open(bytes).map_err(|it| it.to_string()));
                described.push((*number, place.clone(), facts));
                if bytes_read >= DESCRIBED_BYTES {
                    return described;
                }
            }
        }
        described
    }

    fn file_of(
        &self,
        levels: &LevelFiles,
        source: &SetSource,
        place: &Place,
    ) -> io::Result<Arc<[u8]>> {
        let path = format!("{}/{}", levels.folder, place.path);
        match source {
            SetSource::Zip(_, bytes) => Ok(Arc::clone(bytes)),
            SetSource::Folder => Ok(self.files.bytes(&path, level_files::MAX_BYTES)?.into()),
        }
    }
}

/// `zip` keeps the file open for the next call, if it is a zip.
fn read_set<'a>(
    levels: &LevelFiles,
    file: &'a Arc<[u8]>,
    zip: &mut Option<LevelZip<'a>>,
    place: &Place,
) -> io::Result<Arc<[u8]>> {
    let Some((number, _)) = place.member else { return Ok(Arc::clone(file)) };
    let zip = match zip {
        Some(zip) => zip,
        None => zip.insert(LevelZip::open(file)?),
    };
    at_once(zip.unpack(number, levels))
}
