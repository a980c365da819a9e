//! Writes puzzles as a record holds them, such as `ABAB/BABA/-`, each bottle from the bottom up.

use std::fmt;
use std::str::FromStr;

use super::{Board, Bottle, HEIGHTS, HIDDEN, Level, MAX_BOTTLES, MAX_COLORS, USUAL_HEIGHT};
use crate::console::{InputError, Words, require};

pub(super) const USUAL_LETTERS: [u8; MAX_COLORS] = *b"ABCDEFGHIJKLMNOPQR";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) board: Board,
    /// Each colour has a letter, so that a typed puzzle keeps the letters that it came with.
    pub(crate) letters: [u8; MAX_COLORS],
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self { board, letters: USUAL_LETTERS }
    }
}

/// Writes a board with a name for each colour, and `gap` between the layers of a bottle.
pub(super) fn write_board(board: &Board, gap: &str, name: impl Fn(usize) -> String) -> String {
    let layer = |color| if color == HIDDEN { "?".to_owned() } else { name(usize::from(color) - 1) };
    let bottle = |bottle: &Bottle| match bottle.is_empty() {
        true => "-".to_owned(),
        false => bottle.colors().map(layer).collect::<Vec<_>>().join(gap),
    };
    board.bottles().iter().map(bottle).collect::<Vec<_>>().join("/")
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_board(&self.board, "", |place| char::from(self.letters[place]).into()))
    }
}

impl Puzzle {
    /// Returns the text that [`Puzzle::from_str`] reads. An unusual height comes first, as in `5:`.
    pub(crate) fn recorded(&self) -> String {
        match self.board.height() {
            USUAL_HEIGHT => self.to_string(),
            height => format!("{height}:{self}"),
        }
    }
}

fn split_height(text: &str) -> Result<(u32, &str), InputError> {
    let Some((height, bottles)) = text.split_once(':') else { return Ok((USUAL_HEIGHT, text)) };
    let height = height.parse().ok().filter(|height| HEIGHTS.contains(height));
    Ok((height.ok_or_else(|| Words::unexpected(text))?, bottles))
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (height, bottles) = split_height(text)?;
        Ok(Level::read(bottles, Some(height))?.puzzle)
    }
}

/// A draft is a puzzle that is being copied, in which a colour may still lack layers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PuzzleDraft(pub(crate) Board);

impl Default for PuzzleDraft {
    fn default() -> Self {
        Self(Board::new(USUAL_HEIGHT, [Bottle::default()]))
    }
}

impl fmt::Display for PuzzleDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Puzzle::from(self.0).recorded())
    }
}

impl FromStr for PuzzleDraft {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (height, text) = split_height(text)?;
        let bottles = text.split('/').map(|text| read_bottle(text, height));
        let bottles: Vec<_> = bottles.collect::<Result<_, _>>()?;
        require(bottles.len() <= MAX_BOTTLES, "there are too many bottles")?;
        Ok(Self(Board::new(height, bottles)))
    }
}

fn read_bottle(text: &str, height: u32) -> Result<Bottle, InputError> {
    if text == "-" {
        return Ok(Bottle::default());
    }
    require((1..=height as usize).contains(&text.len()), "a bottle is too full, or is missing")?;
    let color = |letter| match letter {
        b'?' => Some(HIDDEN),
        _ => USUAL_LETTERS.iter().position(|&own| own == letter).map(|place| place as u8 + 1),
    };
    let colors: Option<Vec<_>> = text.bytes().map(color).collect();
    colors.map(Bottle::of).ok_or_else(|| Words::unexpected(text))
}
