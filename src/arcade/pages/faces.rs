//! The faces that profiles wear.

use crate::arcade::formats::Member;
use crate::console::{Sheet, Sprite, sheet};

static LARGE: Sheet = sheet!("console/faces.png", 36, 36);
static SMALL: Sheet = sheet!("console/small-faces.png", 12, 12);

/// The names are in the order of the sheets.
pub(crate) const NAMES: [&str; 12] = [
    "fox", "panda", "frog", "cat", "owl", "robot", "rabbit", "lion", "pig", "alien", "bear",
    "chick",
];

/// A face from a later Quarterbox, which has more of them, is shown as one of these.
pub(crate) fn place(member: &Member) -> usize {
    member.face % NAMES.len()
}

pub(crate) fn large(member: &Member) -> Sprite<'static> {
    LARGE.cell(place(member))
}

pub(crate) fn small(member: &Member) -> Sprite<'static> {
    SMALL.cell(place(member))
}
