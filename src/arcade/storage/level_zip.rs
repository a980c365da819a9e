//! The zips in which sets of levels are published.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use zip::ZipArchive;
use zip::read::ZipFile;

use super::level_files::has_extension;
use crate::console::{LevelFiles, spend, too_large};

const MAX_MEMBERS: usize = 50_000;
/// So much is unpacked from one zip at a time, in all.
const MAX_UNPACKED_BYTES: usize = 256 << 20;

pub(crate) fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04")
}

/// True for a hidden file, and for what macOS adds to a zip.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.') || part.starts_with("__MACOSX"))
}

pub(super) fn archive(bytes: &[u8]) -> io::Result<ZipArchive<Cursor<&[u8]>>> {
    let damaged = |_| io::Error::other("it is cut short, damaged or no zip");
    ZipArchive::new(Cursor::new(bytes)).map_err(damaged)
}

/// A Mac writes names in UTF-8 without saying so, and Windows in the code page that a zip has by default.
fn name_of(member: &ZipFile<impl Read>) -> io::Result<String> {
    match str::from_utf8(member.name_raw()) {
        Ok(name) => Ok(name.to_owned()),
        Err(_) => Ok(member.name()?.into_owned()),
    }
}

pub(crate) struct LevelZip<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    unpacked_bytes: usize,
}

impl<'a> LevelZip<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> io::Result<Self> {
        let zip = archive(bytes)?;
        if zip.len() > MAX_MEMBERS {
            return Err(io::Error::other(format!(
                "it holds more than the limit of {MAX_MEMBERS} files"
            )));
        }
        Ok(Self { zip, unpacked_bytes: 0 })
    }

    /// Returns the number and the name of each file that is named like a set. If none is, it returns
    /// all files, so that each can say what it is. Fails for a zip with no file.
    pub(crate) fn sets(&mut self, levels: &LevelFiles) -> io::Result<Vec<(usize, String)>> {
        let mut members = Vec::new();
        for number in 0..self.zip.len() {
            let name = name_of(&self.zip.by_index_raw(number)?)?.replace('\\', "/");
            members.extend((!name.ends_with('/') && !is_hidden(&name)).then_some((number, name)));
        }
        let is_a_set = |(_, name): &(usize, String)| has_extension(name, levels.extensions);
        if members.iter().any(is_a_set) {
            members.retain(is_a_set);
        }
        if members.is_empty() { Err(io::Error::other("this zip is empty")) } else { Ok(members) }
    }

    pub(crate) async fn unpack(
        &mut self,
        member: usize,
        levels: &LevelFiles,
    ) -> io::Result<Arc<[u8]>> {
        if self.is_spent() {
            let limit = MAX_UNPACKED_BYTES >> 20;
            return Err(io::Error::other(format!(
                "the zip unpacks to more than the limit of {limit} MB"
            )));
        }
        // The size that a zip claims need not be true.
        let mut bytes = Vec::new();
        let mut content = self.zip.by_index(member)?.take(levels.max_bytes as u64 + 1);
        while let length @ 1.. = (&mut content).take(1 << 16).read_to_end(&mut bytes)? {
            spend(length).await;
        }
        self.unpacked_bytes += bytes.len();
        if bytes.len() > levels.max_bytes {
            Err(too_large(levels.max_bytes))
        } else {
            Ok(bytes.into())
        }
    }

    /// True once the limit on unpacking has been passed.
    pub(crate) fn is_spent(&self) -> bool {
        self.unpacked_bytes > MAX_UNPACKED_BYTES
    }
}
