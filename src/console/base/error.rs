//! Reports bad input from outside the program, and quotes that input safely.

use std::{fmt, io};

/// Quoted text is cut here, so that a huge line makes no huge message.
const QUOTE_LIMIT: usize = 40;

/// An input error says what is wrong and, in a file, on which line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct InputError {
    pub(crate) line: Option<usize>,
    pub(crate) cause: String,
    /// True if a later Quarterbox wrote the file, which is therefore not damaged.
    pub(crate) is_newer: bool,
}

impl InputError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), is_newer: false }
    }

    /// Returns an error on a line, which counts from 1.
    pub(crate) fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for InputError {}

/// Refuses with `cause` unless the condition holds.
pub(crate) fn require(condition: bool, cause: &str) -> Result<(), InputError> {
    if condition { Ok(()) } else { Err(InputError::new(cause)) }
}

/// Refuses a file that a later Quarterbox wrote.
pub(crate) fn check_version(found: u64, known: u64) -> Result<(), InputError> {
    require(found > 0, "there is no version 0")?;
    if found <= known {
        return Ok(());
    }
    let cause =
        format!("it is from a newer Quarterbox (version {found}; this one reads up to {known})");
    Err(InputError { is_newer: true, ..InputError::new(cause) })
}

/// Returns the error for a file of over `limit` bytes, which is a whole number of megabytes.
pub(crate) fn too_large(limit: usize) -> io::Error {
    let cause = format!("it is larger than the limit of {} MB", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}

/// Returns a user's text with its control characters escaped, so that it cannot steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    escaped(text, |c| c.escape_default().to_string())
}

/// Returns JSON on one line, and escapes even the control characters that JSON allows.
pub(crate) fn safe_json(value: &serde_json::Value) -> String {
    escaped(&value.to_string(), |c| format!("\\u{:04x}", u32::from(c)))
}

fn escaped(text: &str, escape: fn(char) -> String) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders(c) {
            shown += &escape(c);
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Returns a user's text as an error message cites it: printable, short and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LIMIT) {
        Some((cut, _)) => format!("\"{}...\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped_and_letters_kept() {
        assert_eq!(printable("Höhle\u{1b}[2J\n"), "Höhle\\u{1b}[2J\\n");
    }

    #[test]
    fn a_long_quote_is_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(40)));
    }
}
