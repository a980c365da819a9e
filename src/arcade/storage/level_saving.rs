//! Writes into the user's folder of levels: what the editor has made, and what has come as a code.

use super::files::{Files, numbered};
use crate::console::{FileStamp, FileToSave, LevelFiles, fingerprint};

const LONGEST_STEM: usize = 40;
/// Levels that came as codes are kept in this subfolder.
const RECEIVED: &str = "received";

/// Keeps a level that has come as a code. One that comes twice is kept once.
pub(super) fn keep_received(files: &mut Files, levels: &LevelFiles, title: &str, text: &[u8]) {
    let path = format!("{}/{RECEIVED}/{}.{}", levels.folder, stem(title), levels.extensions[0]);
    if let Err(error) = files.keep_both(&path, text) {
        files.tell(format!("Cannot keep {path}: {error}. The code still opens it."));
    }
}

/// A file's stem has letters and digits alone, so that a title can lead nowhere else on any system.
fn stem(title: &str) -> String {
    let title = deunicode::deunicode(title);
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    stem.truncate(LONGEST_STEM);
    // Windows has devices with these names, and with a digit after some.
    let is_taken = ["", "con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(|it: char| it.is_ascii_digit()));
    if is_taken { format!("my-{stem}").trim_end_matches('-').to_owned() } else { stem }
}

/// Replaces only a file that is exactly as the editor left it, and else takes a name that is free.
pub(super) fn save(
    files: &mut Files,
    levels: &LevelFiles,
    file_to_save: &FileToSave,
) -> Option<FileStamp> {
    let extension = levels.editor.as_ref()?.extension;
    let path = |name: &str| format!("{}/{name}", levels.folder);
    let present = files.list(levels.folder);
    let is_untouched = |stamp: &&FileStamp| {
        present.contains(&stamp.name)
            && files
                .bytes(&path(&stamp.name), levels.max_bytes)
                .is_ok_and(|bytes| fingerprint(bytes) == stamp.fingerprint)
    };
    let is_free = |name: &String| {
        !files.exists(&path(name)) && !present.iter().any(|own| own.eq_ignore_ascii_case(name))
    };
    let wanted = format!("{}.{extension}", stem(&file_to_save.title));
    let own = file_to_save.replaces.as_ref().filter(is_untouched).map(|stamp| stamp.name.clone());
    let name = own.or_else(|| numbered(&wanted).find(is_free))?;
    match files.write_now(&path(&name), file_to_save.text.as_bytes()) {
        Ok(()) => Some(FileStamp { name, fingerprint: fingerprint(file_to_save.text.bytes()) }),
        Err(error) => {
            files
                .tell(format!("Cannot save {}: {error}. Nothing is lost; try again.", path(&name)));
            None
        }
    }
}
