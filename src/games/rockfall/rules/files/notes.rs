//! Finds the lines of a BDCFF file that the writer does not make anew, so that a copy keeps them.

use super::sections::FileLine;
use super::{dialects, properties};
use crate::console::quoted;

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

fn kept(lines: &[FileLine], is_rewritten: impl Fn(&FileLine) -> bool) -> Vec<String> {
    let note = |line: &FileLine| match line.is_comment() || is_rewritten(line) {
        true => comment(line),
        false => Some(line.text.trim().to_owned()),
    };
    lines.iter().filter_map(note).collect()
}

/// Returns what to keep of the properties of a set. Its name may hold a `;`, which is no comment.
pub(super) fn of_set(lines: &[FileLine]) -> Vec<String> {
    let lines: Vec<_> = lines.iter().copied().filter(|line| !line.has_key("Name")).collect();
    kept(&lines, is_rewritten)
}

pub(super) fn of_cave(lines: &[FileLine]) -> Vec<String> {
    let lines: Vec<_> = lines.iter().copied().filter(|line| !line.has_key("Description")).collect();
    of_set(&lines)
}

pub(super) fn of_replay(lines: &[FileLine]) -> Vec<String> {
    kept(lines, |line| REWRITTEN_IN_A_REPLAY.contains(&&*key_of(line)))
}

/// Returns the keys that may change play, and that Rock Fall does not follow.
pub(super) fn unknown_keys(lines: &[FileLine]) -> Vec<String> {
    let is_unknown = |line: &&FileLine| {
        let key = key_of(line);
        !HARMLESS.contains(&&*key) && !key.ends_with(".sound") && !is_rewritten(line)
    };
    let name = |line: &FileLine| {
        quoted(if line.has_key("Effect") { line.bare.trim() } else { line.key() })
    };
    lines.iter().filter(is_unknown).map(name).take(MOST_NAMED + 1).collect()
}

pub(super) fn warning_of(keys: &[String]) -> Option<String> {
    let more = if keys.len() > MOST_NAMED { " and more" } else { "" };
    let named = keys[..keys.len().min(MOST_NAMED)].join(", ");
    (!keys.is_empty())
        .then(|| format!("it may play otherwise, as Rock Fall does not follow {named}{more}"))
}
