//! Finds the lines of a BDCFF file that the writer does not make anew, so that a copy keeps them.

use super::sections::FileLine;
use super::{ENTRY_EFFORT, dialects, properties};
use crate::console::{quoted, spend};

/// The editor's draft begins with this comment.
pub(crate) const DRAFT_HEADING: &str = "; quarterbox draft";
/// A file that the editor has saved ends with this comment, and the fingerprint of all that comes before.
pub(crate) const SEAL: &str = "; Made with Quarterbox's editor, ";

/// The writer says in its own way what these keys and the properties say.
const REWRITTEN: [&str; 15] = [
    "name",
    "version",
    "caves",
    "levels",
    "lives",
    "bonuslife",
    "engine",
    "size",
    "cavesize",
    "intermissionsize",
    "colors",
    "snapexplosions",
    "bd1scheduling",
    "amoebaproperties",
    "timetobeat",
];
const REWRITTEN_IN_A_REPLAY: [&str; 7] =
    ["level", "randomseed", "score", "success", "checksum", "movements", ""];
/// These keys are followed, or have no bearing on play. Any other that is kept gets a warning.
const HARMLESS: [&str; 20] = [
    "",
    "author",
    "description",
    "story",
    "remark",
    "date",
    "player",
    "comment",
    "recordedwith",
    "www",
    "email",
    "difficulty",
    "charset",
    "fontset",
    "titlescreen",
    "titlescreenscroll",
    "selectable",
    "tags",
    "title",
    "targetfps",
];
/// The warning names so many keys.
const MOST_NAMED: usize = 4;

/// Returns a line's key in lower case. An effect goes by its own name.
fn key_of(line: &FileLine) -> String {
    let effect = line.value().split_whitespace().next().filter(|_| line.has_key("Effect"));
    let key = effect.unwrap_or(line.key()).to_ascii_lowercase();
    if effect.is_some() { dialects::effect(&key).to_owned() } else { key }
}

fn is_rewritten(line: &FileLine) -> bool {
    let key = key_of(line);
    REWRITTEN.contains(&&*key) || properties::find(&key).is_some()
}

/// Returns a line's comment, as a line of its own.
pub(super) fn comment(line: &FileLine) -> Option<String> {
    let comment = line.text[line.bare.len()..].trim_end();
    let is_ours = [DRAFT_HEADING, SEAL].iter().any(|own| comment.starts_with(own));
    (!comment.is_empty() && !is_ours).then(|| comment.to_owned())
}

async fn kept(
    lines: &[FileLine<'_>],
    note_of: impl Fn(&FileLine) -> Option<String>,
) -> Vec<String> {
    let mut notes = Vec::new();
    for line in lines {
        notes.extend(note_of(line));
        spend(ENTRY_EFFORT).await;
    }
    notes
}

/// Of a line that the writer makes anew, only the comment is kept.
fn note_of(line: &FileLine, is_rewritten: bool) -> Option<String> {
    if line.is_comment() || is_rewritten {
        comment(line)
    } else {
        Some(line.text.trim().to_owned())
    }
}

/// A name may hold a `;`, which is no comment.
fn note_of_property(line: &FileLine) -> Option<String> {
    note_of(line, is_rewritten(line)).filter(|_| !line.has_key("Name"))
}

pub(super) async fn of_set(lines: &[FileLine<'_>]) -> Vec<String> {
    kept(lines, note_of_property).await
}

pub(super) async fn of_cave(lines: &[FileLine<'_>]) -> Vec<String> {
    kept(lines, |line| note_of_property(line).filter(|_| !line.has_key("Description"))).await
}

pub(super) async fn of_replay(lines: &[FileLine<'_>]) -> Vec<String> {
    kept(lines, |line| note_of(line, REWRITTEN_IN_A_REPLAY.contains(&&*key_of(line)))).await
}

/// Returns the first keys that may change play, and that Rock Fall does not follow.
pub(super) async fn unknown_keys(lines: &[FileLine<'_>]) -> Vec<String> {
    let name_if_unknown = |line: &FileLine| {
        let key = key_of(line);
        let is_known = HARMLESS.contains(&&*key) || key.ends_with(".sound") || is_rewritten(line);
        (!is_known)
            .then(|| quoted(if line.has_key("Effect") { line.bare.trim() } else { line.key() }))
    };
    let mut names = kept(lines, name_if_unknown).await;
    names.truncate(MOST_NAMED + 1);
    names
}

pub(super) fn warning_of(keys: &[String]) -> Option<String> {
    let more = if keys.len() > MOST_NAMED { " and more" } else { "" };
    let named = keys[..keys.len().min(MOST_NAMED)].join(", ");
    (!keys.is_empty())
        .then(|| format!("it may play otherwise, as Rock Fall does not follow {named}{more}"))
}
