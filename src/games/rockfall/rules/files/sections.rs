//! Sorts the lines of a BDCFF file into its sections, without yet reading them.

use rustc_hash::FxHashMap;

use super::value_reader::ValueError;
use super::{LINE_EFFORT, MAX_CAVES, TextSize, too_many_caves};
use crate::console::{InputError, quoted, spend};
use crate::games::rockfall::rules::cave::Compat;

#[derive(Clone, Copy)]
pub(super) struct FileLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// The text without its comment.
    pub(super) bare: &'a str,
}

impl<'a> FileLine<'a> {
    pub(super) fn new(number: usize, text: &'a str, compat: Compat) -> Self {
        let commented = text.split_once(';').filter(|_| !compat.no_trailing_comments);
        Self { number, text, bare: commented.map_or(text, |(bare, _)| bare) }
    }

    /// Returns the value as a name or a story, in which a `;` is no comment.
    pub(super) fn prose(&self) -> &'a str {
        self.text.split_once('=').map_or("", |(_, value)| value.trim())
    }

    pub(super) fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with(';')
    }

    pub(super) fn key(&self) -> &'a str {
        self.bare.split_once('=').map_or("", |(key, _)| key.trim())
    }

    pub(super) fn has_key(&self, key: &str) -> bool {
        self.key().eq_ignore_ascii_case(key)
    }

    pub(super) fn value(&self) -> &'a str {
        self.bare.split_once('=').map_or(self.bare, |(_, value)| value).trim()
    }

    pub(super) fn error(&self, cause: ValueError) -> InputError {
        match self.key() {
            "" => InputError::at(self.number, cause),
            key => InputError::at(self.number, format!("{}: {cause}", quoted(key))),
        }
    }

    pub(super) fn tag(&self) -> Option<String> {
        let name = self.bare.trim().strip_prefix('[')?.strip_suffix(']')?;
        Some(name.trim().to_ascii_lowercase())
    }
}

#[derive(Default)]
pub(super) struct CaveLines<'a> {
    opened: usize,
    pub(super) size: TextSize,
    pub(super) properties: Vec<FileLine<'a>>,
    pub(super) map: Vec<FileLine<'a>>,
    pub(super) objects: Vec<FileLine<'a>>,
    /// The flag of a replay is true for a bare `[demo]`.
    pub(super) replays: Vec<(bool, Vec<FileLine<'a>>)>,
    /// Each comment among the objects comes with the number of their lines before it.
    pub(super) drawing_comments: Vec<(usize, FileLine<'a>)>,
    /// Sections that mean nothing here, such as `[highscore]`, with their tags.
    pub(super) other_sections: Vec<String>,
}

#[derive(Default)]
pub(super) struct Sections<'a> {
    pub(super) game: Vec<FileLine<'a>>,
    pub(super) codes: Vec<FileLine<'a>>,
    pub(super) caves: Vec<CaveLines<'a>>,
    pub(super) other_sections: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum FileSection {
    Properties,
    Codes,
    Map,
    Objects,
    CaveReplay,
    Other,
}

/// A section that means nothing here, while it is being read.
#[derive(Default)]
struct OtherSection<'a> {
    tag: Option<String>,
    lines: Vec<FileLine<'a>>,
}

impl OtherSection<'_> {
    fn take(&mut self) -> Option<String> {
        let Self { tag, lines } = std::mem::take(self);
        tag.map(|tag| format!("[{tag}]\n{}[/{tag}]", joined(&lines)))
    }
}

pub(super) async fn split(text: &str, compat: Compat) -> Result<Sections<'_>, InputError> {
    let mut sections = Sections::default();
    let (mut open, mut within): (Option<CaveLines>, _) = (None, FileSection::Properties);
    let unclosed = |cave: CaveLines| InputError::at(cave.opened, "this [cave] has no [/cave]");
    let mut other = OtherSection::default();
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()) {
        spend(LINE_EFFORT + text.len() / 8).await;
        let line = FileLine::new(number, text, compat);
        if let Some(CaveLines { size, .. }) = &mut open {
            *size = TextSize { bytes: size.bytes + text.len() + 1, lines: size.lines + 1 };
        }
        let tag = line.tag().filter(|tag| within != FileSection::Map || tag == "/map");
        if tag.is_some() {
            let owner =
                open.as_mut().map_or(&mut sections.other_sections, |it| &mut it.other_sections);
            owner.extend(other.take());
        }
        match (tag.as_deref(), within, &mut open) {
            (Some("cave"), _, Some(_)) => return Err(unclosed(open.unwrap_or_default())),
            (Some("cave"), ..) if sections.caves.len() == MAX_CAVES => {
                return Err(too_many_caves(number));
            }
            (Some("cave"), ..) => {
                open = Some(CaveLines { opened: number, ..CaveLines::default() });
                within = FileSection::Properties;
            }
            (Some("/cave"), ..) => {
                sections.caves.extend(open.take());
                within = FileSection::Properties;
            }
            (Some(tag), FileSection::Objects, Some(cave))
                if tag.trim_start_matches('/').starts_with("level") =>
            {
                cave.objects.push(line);
            }
            (Some(tag @ ("replay" | "demo")), _, Some(cave)) => {
                cave.replays.push((tag == "demo", Vec::new()));
                within = FileSection::CaveReplay;
            }
            (Some("map"), _, Some(_)) => within = FileSection::Map,
            (Some("objects"), _, Some(_)) => within = FileSection::Objects,
            (Some("mapcodes"), ..) => within = FileSection::Codes,
            (Some("bdcff" | "game"), ..) => within = FileSection::Properties,
            (Some(tag), ..) if tag.starts_with('/') => within = FileSection::Properties,
            (Some(tag), ..) => {
                other.tag = Some(tag.to_owned());
                within = FileSection::Other;
            }
            (None, FileSection::Map, Some(cave)) => cave.map.push(line),
            (None, ..) if text.trim().is_empty() => {}
            (None, FileSection::Other, _) => other.lines.push(line),
            (None, FileSection::Codes, _) if line.is_comment() => sections.game.push(line),
            (None, FileSection::Objects, Some(cave)) if line.is_comment() => {
                cave.drawing_comments.push((cave.objects.len(), line));
            }
            (None, FileSection::Codes, _) => sections.codes.push(line),
            (None, FileSection::Properties, None) => sections.game.push(line),
            (None, FileSection::Properties, Some(cave)) => cave.properties.push(line),
            (None, FileSection::Objects, Some(cave)) => cave.objects.push(line),
            (None, FileSection::CaveReplay, Some(cave)) => {
                if let Some((_, lines)) = cave.replays.last_mut() {
                    lines.push(line);
                }
            }
            (None, ..) => {}
        }
    }
    open.map_or(Ok(sections), |cave| Err(unclosed(cave)))
}

/// Returns the lines by their keys in lower case. Of several lines with one key, the last counts.
pub(super) async fn by_key<'a>(lines: &[FileLine<'a>]) -> FxHashMap<String, FileLine<'a>> {
    let mut found = FxHashMap::default();
    for line in lines {
        found.insert(line.key().to_ascii_lowercase(), *line);
        spend(LINE_EFFORT).await;
    }
    found
}

pub(super) fn without_comments<'a>(lines: &[FileLine<'a>]) -> Vec<FileLine<'a>> {
    lines.iter().copied().filter(|line| !line.is_comment()).collect()
}

pub(super) fn joined(lines: &[FileLine]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

pub(super) fn section(name: &str, lines: &[FileLine]) -> String {
    if lines.is_empty() { String::new() } else { format!("[{name}]\n{}[/{name}]\n", joined(lines)) }
}
