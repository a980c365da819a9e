//! Tells the kinds of file apart, and turns a binary set of caves into text.

use super::gds;
use crate::console::{ImportedFile, InputError, require};

/// A text has no control character among its first so many bytes.
const SNIFFED_BYTES: usize = 1024;

const DISK: &str = "a disk image";
const TAPE: &str = "a tape image";
const ROCKS_N_DIAMONDS: &str = "a level or a tape of Rocks'n'Diamonds";
const WEB_PAGE: &str = "a web page, as a failed download can be";
const PACKED: &str = "an archive that is no zip";

/// These kinds of file are known by how they begin.
const BY_MAGIC: [(&[u8], &str); 14] = [
    (b"RND1", ROCKS_N_DIAMONDS),
    (b"ROCKSNDIAMONDS", ROCKS_N_DIAMONDS),
    (b"C64 CARTRIDGE", "a cartridge image"),
    (b"C64-TAPE-RAW", TAPE),
    (b"C64 tape", TAPE),
    (b"C64S tape", TAPE),
    (b"VICE Snapshot", "an emulator's snapshot"),
    (b"PK\x03\x04", "a zip inside a zip"),
    (b"Rar!\x1a", PACKED),
    (b"7z\xbc\xaf", PACKED),
    (b"\x1f\x8b", PACKED),
    (b"\x89PNG", "a picture"),
    (b"<!DOCTYPE", WEB_PAGE),
    (b"<!doctype", WEB_PAGE),
];
/// These are known by their extension, if they are no text.
const BY_EXTENSION: [(&str, &str); 9] = [
    ("brc", "a Boulder Remake set (.brc)"),
    ("level", ROCKS_N_DIAMONDS),
    ("d64", DISK),
    ("d71", DISK),
    ("d81", DISK),
    ("g64", DISK),
    ("atr", DISK),
    ("prg", "a C64 program"),
    ("gds", "a .gds file whose beginning is damaged"),
];
/// A C64's disk has no mark, but always this size.
const DISK_BYTES: usize = 174_848;

fn is_text(bytes: &[u8]) -> bool {
    let is_utf_16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    // Old tools pad a text with zeros, but a file of nothing else is no text.
    let end = bytes.iter().rposition(|&byte| byte != 0).map_or(bytes.len(), |last| last + 1);
    is_utf_16 || bytes[..end.min(SNIFFED_BYTES)].iter().all(|&byte| byte >= b'\t')
}

fn kind_of_binary(extension: &str, bytes: &[u8]) -> Option<&'static str> {
    let by_magic = BY_MAGIC.iter().find(|(magic, _)| bytes.starts_with(magic)).map(|it| it.1);
    let by_extension = BY_EXTENSION.iter().find(|(own, _)| own.eq_ignore_ascii_case(extension));
    let otherwise = if bytes.len() == DISK_BYTES { DISK } else { "a binary file" };
    by_magic.or((!is_text(bytes)).then(|| by_extension.map_or(otherwise, |it| it.1)))
}

/// Returns the text that a binary set stands for, or `None` for a file that is text already. A set has
/// no name but that of its file.
pub(crate) fn import(name: &str, bytes: &[u8]) -> Result<Option<ImportedFile>, InputError> {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    require(!bytes.is_empty(), "the file is empty")?;
    if bytes.starts_with(gds::MAGIC) && !is_text(bytes) {
        return gds::import(&stem.replace(|it: char| it == '_' || it.is_control(), " "), bytes)
            .map(Some);
    }
    let refusal = |kind| format!("it is {kind}. Rock Fall reads BDCFF, .gds and text maps");
    kind_of_binary(extension, bytes).map_or(Ok(None), |kind| Err(InputError::new(refusal(kind))))
}
