//! Reads and edits a TOML file that a person also edits, so it may have typos.
//!
//! `toml_edit` keeps comments and order, but refuses a whole file for one bad line. So each such
//! line is hidden from it behind a numbered comment, and is put back when the file is written.

use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use crate::console::{InputError, quoted};

// These are Unicode noncharacters, which no text holds.
/// Starts the comment that stands in for a hidden line. The line's index follows.
const HIDDEN: &str = "#\u{fdd0}";
/// These quotes go round a bare word, such as `True` or `ON`, while it is parsed.
const QUOTES: [&str; 2] = ["'\u{fdd1}", "\u{fdd1}'"];
/// The value of a key whose line is to go. Removing the key would take the comments above it too.
const REMOVED: &str = "\u{fdd2}";

/// The search for bad lines gives up once it has parsed this many bytes.
const PARSING_BUDGET: usize = 4 << 20;
pub(super) const TOO_MANY_TYPOS: &str = "too many of its lines are wrong";

pub(super) struct TomlFile {
    original: Vec<String>,
    document: Document<String>,
    pub(super) syntax_errors: Vec<InputError>,
}

/// The names of the tables that a key lies in, and last the key's own.
pub(super) type KeyPath = Vec<String>;

impl TomlFile {
    pub(super) fn parse(text: &str) -> Result<Self, InputError> {
        let original: Vec<_> = text.lines().map(str::to_owned).collect();
        // Text pasted from a web page has non-breaking spaces.
        let mut lines: Vec<_> = original.iter().map(|it| it.replace('\u{a0}', " ")).collect();
        let (mut syntax_errors, mut end, mut parsed) = (Vec::new(), lines.len(), 0);
        // An unclosed bracket is reported lines later, so the bad line is taken to be the one
        // after the longest beginning that parses.
        while parsed < PARSING_BUDGET {
            let beginning = lines[..end].join("\n");
            parsed += beginning.len();
            match Document::parse(beginning.clone()) {
                Ok(document) if end == lines.len() => {
                    return Ok(Self { original, document, syntax_errors });
                }
                Ok(_) => {
                    if let Some(line) = with_word_quoted(&lines[end]) {
                        lines[end] = line;
                    } else {
                        let line = quoted(original[end].trim());
                        let cause = format!("{line} is not NAME = VALUE, or repeats a name");
                        syntax_errors.push(InputError::at(end + 1, cause));
                        hide(&mut lines, end);
                    }
                    end = lines.len();
                }
                Err(error) => end = line_index(&beginning, error.span()).min(end - 1),
            }
        }
        Err(InputError::new(TOO_MANY_TYPOS))
    }

    /// Returns every value that is not a table.
    pub(super) fn values(&self) -> Vec<(KeyPath, &Item)> {
        values_in(self.document.as_table(), &[])
    }

    pub(super) fn line_of(&self, item: &Item) -> usize {
        1 + line_index(self.document.raw(), item.span())
    }

    /// Returns the file's text after `edit`, with its typos as they were.
    pub(super) fn edited(self, edit: impl FnOnce(&mut DocumentMut)) -> String {
        let mut document = self.document.into_mut();
        edit(&mut document);
        let restored = |line: &str| {
            let index = line.strip_prefix(HIDDEN).and_then(|index| index.parse::<usize>().ok());
            let hidden = index.and_then(|index| self.original.get(index)).cloned();
            hidden.unwrap_or_else(|| line.replace(QUOTES[0], "").replace(QUOTES[1], "")) + "\n"
        };
        document.to_string().lines().filter(|line| !line.contains(REMOVED)).map(restored).collect()
    }
}

fn line_index(text: &str, span: Option<std::ops::Range<usize>>) -> usize {
    text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
}

fn with_word_quoted(line: &str) -> Option<String> {
    let (key, rest) = line.split_once('=')?;
    let word = rest.split('#').next()?.trim();
    let is_bare = !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || it == '-');
    is_bare.then(|| format!("{key}={}", rest.replacen(word, &QUOTES.join(word), 1)))
}

/// Hides a line. A heading takes its section along, or those keys would join the table above.
fn hide(lines: &mut [String], first: usize) {
    let is_heading = |line: &String| line.trim_start().starts_with('[');
    let section = lines[first + 1..].iter().take_while(|line| !is_heading(line)).count();
    let count = if is_heading(&lines[first]) { 1 + section } else { 1 };
    for (index, line) in lines.iter_mut().enumerate().skip(first).take(count) {
        *line = format!("{HIDDEN}{index}");
    }
}

fn values_in<'a>(table: &'a dyn TableLike, path: &[String]) -> Vec<(KeyPath, &'a Item)> {
    let values = table.iter().flat_map(|(key, item)| {
        let path = [path, &[key.to_owned()]].concat();
        match item.as_table_like() {
            Some(table) => values_in(table, &path),
            None => vec![(path, item)],
        }
    });
    values.collect()
}

/// Returns the text of a string or of a bare word.
pub(super) fn text_of(value: &Value) -> Option<&str> {
    Some(value.as_str()?.trim_matches('\u{fdd1}'))
}

/// Sets a key, or removes it if `value` is `None`. The comments around it stay.
pub(super) fn set(item: &mut Item, path: &[String], value: Option<Value>) {
    let is_inline = item.is_inline_table();
    let (Some(table), [name, rest @ ..]) = (item.as_table_like_mut(), path) else { return };
    if !rest.is_empty() {
        if !table.get(name).is_some_and(Item::is_table_like) {
            let mut inner = Table::new();
            inner.set_implicit(true);
            table.insert(name, inner.into());
        }
        return table.get_mut(name).into_iter().for_each(|it| set(it, rest, value.clone()));
    }
    let spellings = table.iter().map(|(key, _)| key).filter(|key| key.eq_ignore_ascii_case(name));
    let key = spellings.last().unwrap_or(name).to_owned();
    let value = value.or_else(|| (!is_inline).then(|| REMOVED.into()));
    match (table.get_mut(&key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => drop(table.insert(&key, new.into())),
        (_, None) => drop(table.remove(&key)),
    }
}
