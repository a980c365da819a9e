//! Reads what can be read of a TOML file with typos in it.
//!
//! The toml crate recovers from an error well enough to say which value holds it, but it may lose
//! what follows: an unclosed bracket takes the rest of the file. So the text up to the first error
//! is taken, and the rest is parsed anew. Text is blanked and never cut, so lines keep their numbers.

use std::ops::Range;

use serde::Deserialize;
use toml::Value;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::console::{InputError, quoted, require};

/// A file that needs more fresh starts, or has more errors, is not one with typos.
const MAX_STARTS: usize = 50;
const MAX_ERRORS: usize = 2000;

/// A value that is no table.
pub(super) struct Leaf {
    pub(super) path: Vec<String>,
    pub(super) value: Value,
    /// Where its key is, in bytes.
    pub(super) start: usize,
}

/// Every value in the order of the file, and a fault for each line that was passed over.
pub(super) fn salvage(text: &str) -> Result<(Vec<Leaf>, Vec<InputError>), InputError> {
    let (mut rest, mut leaves, mut faults) = (text.to_owned(), Vec::new(), Vec::new());
    let mut last_break = None;
    for _ in 0..MAX_STARTS {
        let (found, broken) = parse(&rest)?;
        let Some(at) = broken else {
            leaves.extend(found);
            return Ok((leaves, faults));
        };
        let line = line_around(&rest, at);
        leaves.extend(found.into_iter().filter(|leaf| leaf.start < line.start));
        let is_heading = starts_heading(&rest[line.clone()]);
        // It gets a second try with nothing before it, because a repeated key or heading is no typo.
        if last_break == Some(line.start) {
            let cause = format!("{} is not NAME = VALUE", quoted(rest[line.clone()].trim()));
            faults.push(InputError::at(line_number(text, line.start), cause));
            // The lines under a broken heading belong nowhere.
            let next_heading = headings(&rest).find(|heading| heading.start > line.start);
            let section_end = next_heading.map_or(rest.len(), |heading| heading.start);
            blank(&mut rest, line.start..if is_heading { section_end } else { line.end });
        } else {
            let heading = headings(&rest[..line.start]).last().filter(|_| !is_heading);
            let kept = heading.unwrap_or_default();
            blank(&mut rest, 0..kept.start);
            blank(&mut rest, kept.end..line.start);
            last_break = Some(line.start);
        }
    }
    Err(InputError::new("too many of its lines are wrong"))
}

/// The values, and where the first statement with an error in it starts.
fn parse(text: &str) -> Result<(Vec<Leaf>, Option<usize>), InputError> {
    let (table, errors) = DeTable::parse_recoverable(text);
    require(errors.len() <= MAX_ERRORS, "too many of its lines are wrong")?;
    let mut leaves = Vec::new();
    collect(table.get_ref(), &[], &mut leaves);
    leaves.sort_by_key(|leaf| leaf.start);
    let last_character = text.trim_end().len();
    let starts = errors.iter().map(|error| error.span().map_or(0, |span| span.start));
    let first = starts.min().map(|at| text.floor_char_boundary(at.min(last_character)));
    Ok((leaves, first.map(|at| statement_around(table.get_ref(), at).unwrap_or(at))))
}

/// The start of the outermost `key = value` that holds `at`. It may run over many lines.
fn statement_around(table: &DeTable, at: usize) -> Option<usize> {
    table.iter().find_map(|(key, value)| {
        let (key, span) = (key.span(), value.span());
        // A table that is made by a heading or a dotted key does not come after its key.
        if span.start >= key.end {
            return (key.start..=span.end).contains(&at).then_some(key.start);
        }
        statement_around(value.get_ref().as_table()?, at)
    })
}

fn collect(table: &DeTable, path: &[String], leaves: &mut Vec<Leaf>) {
    for (key, value) in table {
        let path = [path, &[key.get_ref().to_string()]].concat();
        match value.get_ref() {
            DeValue::Table(table) => collect(table, &path, leaves),
            other => {
                // What does not convert, such as a huge number, goes on as text to be refused.
                let converted = Value::deserialize(ValueDeserializer::from(value.clone()));
                let converted = converted.unwrap_or_else(|_| other.type_str().into());
                leaves.push(Leaf { path, value: converted, start: key.span().start });
            }
        }
    }
}

pub(super) fn line_number(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

fn line_around(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    start..text[at..].find('\n').map_or(text.len(), |length| at + length + 1)
}

fn starts_heading(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

fn headings(text: &str) -> impl Iterator<Item = Range<usize>> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len()..*end, line))
    });
    lines.filter(|(_, line)| starts_heading(line)).map(|(span, _)| span)
}

fn blank(text: &mut String, span: Range<usize>) {
    let blanks = text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
    text.replace_range(span, &blanks.collect::<String>());
}
