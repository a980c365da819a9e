//! Reads a line of a record word by word.

use std::str::FromStr;

use super::{InputError, quoted};

pub(crate) struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        Self(line.trim())
    }

    pub(crate) fn word(&mut self) -> Result<&'a str, InputError> {
        let (word, rest) = self.0.split_once(char::is_whitespace).unwrap_or((self.0, ""));
        self.0 = rest.trim_start();
        if word.is_empty() { Err(InputError::new("the line ends too soon")) } else { Ok(word) }
    }

    pub(crate) fn parse<T: FromStr>(&mut self) -> Result<T, InputError> {
        let word = self.word()?;
        word.parse().map_err(|_| Self::unexpected(word))
    }

    /// Parses every word that is left, and fails with the error of `T`.
    pub(crate) fn parse_all<T: FromStr>(&mut self) -> Result<Vec<T>, T::Err> {
        self.rest().split_whitespace().map(str::parse).collect()
    }

    pub(crate) fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0)
    }

    /// Gives `read` back if no word is left over.
    pub(crate) fn end<T>(self, read: T) -> Result<T, InputError> {
        if self.0.is_empty() { Ok(read) } else { Err(Self::unexpected(self.0)) }
    }

    pub(crate) fn unexpected(word: &str) -> InputError {
        InputError::new(format!("{} makes no sense here", quoted(word)))
    }
}
