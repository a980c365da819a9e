//! The zips in which sets of levels are published.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::read::ZipFile;

use super::StoreEvent;
use super::library::{ListedFile, Place};
use crate::console::{printable, too_large};

pub(crate) const MAX_BYTES: usize = 32 << 20;
const MAX_MEMBERS: usize = 50_000;

pub(crate) fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04")
}

/// True for a hidden file, and for what macOS adds to a zip.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.') || part.starts_with("__MACOSX"))
}

pub(super) fn archive(bytes: &[u8]) -> io::Result<ZipArchive<Cursor<&[u8]>>> {
    let damaged = |error| io::Error::other(format!("it is cut short, damaged or no zip ({error})"));
    ZipArchive::new(Cursor::new(bytes)).map_err(damaged)
}

fn open(bytes: &[u8]) -> io::Result<ZipArchive<Cursor<&[u8]>>> {
    let zip = archive(bytes)?;
    if zip.len() > MAX_MEMBERS {
        return Err(io::Error::other(format!(
            "it holds more than the limit of {MAX_MEMBERS} files"
        )));
    }
    Ok(zip)
}

/// A Mac writes names in UTF-8 without saying so, and Windows in the code page that a zip has by default.
fn name_of(member: &ZipFile<impl Read>) -> io::Result<String> {
    match str::from_utf8(member.name_raw()) {
        Ok(name) => Ok(name.to_owned()),
        Err(_) => Ok(member.name()?.into_owned()),
    }
}

/// Lists all of a zip's files, named from the deepest folder that holds them all.
pub(crate) fn items(bytes: &[u8], place: &Place) -> io::Result<Vec<ListedFile>> {
    let mut zip = open(bytes)?;
    let mut members = Vec::new();
    for number in 0..zip.len() {
        let name = name_of(&zip.by_index_raw(number)?)?.replace('\\', "/");
        members.extend((!name.ends_with('/') && !is_hidden(&name)).then_some((number, name)));
    }
    let first = members.first().map_or("", |(_, name)| name);
    let mut folders = first.rmatch_indices('/').map(|(end, _)| &first[..=end]);
    let shared = folders.find(|folder| members.iter().all(|(_, name)| name.starts_with(folder)));
    let item = |(number, name): &(usize, String)| ListedFile {
        name: printable(&name[shared.map_or(0, str::len)..]),
        is_folder: false,
        place: Place { member: Some(*number), ..place.clone() },
    };
    Ok(members.iter().map(item).collect())
}

pub(crate) fn unpack(bytes: &[u8], member: usize, limit: usize) -> io::Result<StoreEvent> {
    let mut zip = open(bytes)?;
    let member = zip.by_index(member)?;
    let name = name_of(&member)?;
    // The size that a zip claims need not be true.
    let mut bytes = Vec::new();
    member.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(too_large(limit));
    }
    Ok(StoreEvent::Levels { name, bytes: bytes.into() })
}
