//! Numbers the built-in caves as one climb: the basic ones, the classic ones, and then the deep.

use super::source::{BASIC, BuiltIn, CLASSIC, DEEP};
use crate::games::rockfall::rules::{CaveDef, CaveFile};

/// Each part has the id of the mode that plays it alone, and so many caves.
pub(crate) const PARTS: [(&str, u32); 3] = [("basic", 10), ("classic", 20), ("deep", 20)];
pub(crate) static FILES: [&BuiltIn; 3] = [&BASIC, &CLASSIC, &DEEP];
pub(crate) const LENGTH: u32 = PARTS[0].1 + PARTS[1].1 + PARTS[2].1;

/// Returns the index of a cave's part, and the cave's number in that part.
pub(crate) fn locate(number: u32) -> Option<(usize, u32)> {
    let mut rest = number;
    for (part, (_, count)) in PARTS.into_iter().enumerate() {
        if (1..=count).contains(&rest) {
            return Some((part, rest));
        }
        rest = rest.checked_sub(count)?;
    }
    None
}

/// Returns a cave, and the file that it is in.
pub(crate) fn cave(number: u32) -> Option<(&'static CaveFile, &'static CaveDef)> {
    let (part, own) = locate(number)?;
    let file: &CaveFile = FILES[part];
    Some((file, file.playable(own).ok()?))
}
