//! Sorts the lines of a BDCFF file into its sections, without yet reading them.

use super::values::Fault;
use super::{MAX_CAVES, too_many_caves};
use crate::console::{InputError, quoted};
use crate::games::rockfall::cave::Edition;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// Without its comment.
    pub(super) bare: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, text: &'a str, edition: Edition) -> Self {
        let commented = text.split_once(';').filter(|_| edition != Edition::First);
        Self { number, text, bare: commented.map_or(text, |(bare, _)| bare) }
    }

    /// Its value as a name or a story, in which a `;` is no comment.
    pub(super) fn prose(&self) -> &'a str {
        self.text.split_once('=').map_or("", |(_, value)| value.trim())
    }

    pub(super) fn key(&self) -> &'a str {
        self.bare.split_once('=').map_or("", |(key, _)| key.trim())
    }

    /// In any case.
    pub(super) fn has_key(&self, key: &str) -> bool {
        self.key().eq_ignore_ascii_case(key)
    }

    pub(super) fn value(&self) -> &'a str {
        self.bare.split_once('=').map_or(self.bare, |(_, value)| value).trim()
    }

    pub(super) fn fault(&self, cause: Fault) -> InputError {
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
    pub(super) properties: Vec<Line<'a>>,
    pub(super) map: Vec<Line<'a>>,
    pub(super) objects: Vec<Line<'a>>,
    /// Each with whether it is a bare `[demo]`.
    pub(super) replays: Vec<(bool, Vec<Line<'a>>)>,
}

#[derive(Default)]
pub(super) struct Sections<'a> {
    pub(super) game: Vec<Line<'a>>,
    pub(super) codes: Vec<Line<'a>>,
    pub(super) caves: Vec<CaveLines<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Properties,
    Codes,
    Map,
    Objects,
    Replay,
    Ignored,
}

pub(super) fn split(text: &str, edition: Edition) -> Result<Sections<'_>, InputError> {
    let mut sections = Sections::default();
    let (mut open, mut within): (Option<CaveLines>, _) = (None, Section::Properties);
    let unclosed = |cave: CaveLines| InputError::at(cave.opened, "this [cave] has no [/cave]");
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()) {
        let line = Line::new(number, text, edition);
        let tag = line.tag().filter(|tag| within != Section::Map || tag == "/map");
        let is_blank = text.trim().is_empty() || text.trim_start().starts_with(';');
        match (tag.as_deref(), within, &mut open) {
            (Some("cave"), _, Some(_)) => return Err(unclosed(open.unwrap_or_default())),
            (Some("cave"), ..) if sections.caves.len() == MAX_CAVES => {
                return Err(too_many_caves(number));
            }
            (Some("cave"), ..) => {
                open = Some(CaveLines { opened: number, ..CaveLines::default() });
                within = Section::Properties;
            }
            (Some("/cave"), ..) => {
                sections.caves.extend(open.take());
                within = Section::Properties;
            }
            (Some(tag), Section::Objects, Some(cave))
                if tag.trim_start_matches('/').starts_with("level") =>
            {
                cave.objects.push(line);
            }
            (Some(tag @ ("replay" | "demo")), _, Some(cave)) => {
                cave.replays.push((tag == "demo", Vec::new()));
                within = Section::Replay;
            }
            (Some("map"), _, Some(_)) => within = Section::Map,
            (Some("objects"), _, Some(_)) => within = Section::Objects,
            (Some("mapcodes"), ..) => within = Section::Codes,
            (Some("bdcff" | "game"), ..) => within = Section::Properties,
            (Some(tag), ..) if tag.starts_with('/') => within = Section::Properties,
            (Some(_), ..) => within = Section::Ignored,
            (None, Section::Map, Some(cave)) => cave.map.push(line),
            (None, ..) if is_blank => {}
            (None, Section::Codes, _) => sections.codes.push(line),
            (None, Section::Properties, None) => sections.game.push(line),
            (None, Section::Properties, Some(cave)) => cave.properties.push(line),
            (None, Section::Objects, Some(cave)) => cave.objects.push(line),
            (None, Section::Replay, Some(cave)) => {
                if let Some((_, lines)) = cave.replays.last_mut() {
                    lines.push(line);
                }
            }
            (None, ..) => {}
        }
    }
    open.map_or(Ok(sections), |cave| Err(unclosed(cave)))
}

/// Of several lines with one key, the last counts.
pub(super) fn last_with_key<'s, 'a>(lines: &'s [Line<'a>], key: &str) -> Option<&'s Line<'a>> {
    lines.iter().rfind(|line| line.has_key(key))
}

pub(super) fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

pub(super) fn section(name: &str, lines: &[Line]) -> String {
    if lines.is_empty() { String::new() } else { format!("[{name}]\n{}[/{name}]\n", joined(lines)) }
}
