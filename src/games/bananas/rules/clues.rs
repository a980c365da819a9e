//! Holds a board that is known only by its clues and some tiles, as copied from another game.

use std::fmt;
use std::str::FromStr;

use super::{Clue, LINES, SIDE, TILES, Tile, VisibleBoard};
use crate::console::{InputError, quoted, require};

pub(crate) const MOST_BANANAS: u8 = 3 * SIDE as u8;
const NUMBERS: usize = 2 * LINES;
const LABELS: [&str; 3] = ["rows", "cols", "columns"];

/// Returns a name such as `row 2` or `column c`.
pub(crate) fn line_name(line: usize) -> String {
    match line.checked_sub(SIDE) {
        None => format!("row {}", line + 1),
        Some(column) => format!("column {}", char::from(b'a' + column as u8)),
    }
}

/// A clue whose numbers may still be missing. Its text is `5,1`, with `?` for a missing number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct DraftClue {
    pub(crate) bananas: Option<u8>,
    pub(crate) spikes: Option<u8>,
}

impl DraftClue {
    pub(crate) fn read(line: usize, bananas: &str, spikes: &str) -> Result<Self, InputError> {
        let number = |word, most, what| {
            read_number(word, most).map_err(|_| {
                let (name, word) = (line_name(line), quoted(word));
                InputError::new(format!("{name} has {word} {what}; a line has 0 to {most}"))
            })
        };
        Ok(Self {
            bananas: number(bananas, MOST_BANANAS, "bananas")?,
            spikes: number(spikes, SIDE as u8, "Spikes")?,
        })
    }

    pub(crate) fn whole(self) -> Option<Clue> {
        Some(Clue { bananas: self.bananas?, spikes: self.spikes? })
    }
}

impl fmt::Display for DraftClue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", number_text(self.bananas), number_text(self.spikes))
    }
}

pub(crate) fn number_text(number: Option<u8>) -> String {
    number.map_or("?".to_owned(), |it| it.to_string())
}

/// Reads a number up to `most`, or `?` for none.
pub(crate) fn read_number(word: &str, most: u8) -> Result<Option<u8>, InputError> {
    let number = word.parse().ok().filter(|&it| it <= most);
    require(number.is_some() || word == "?", &format!("{} is not 0 to {most}", quoted(word)))?;
    Ok(number)
}

/// The text has the ten clues, rows first, and then the known tiles, such as `a5=1`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Clues {
    pub(crate) lines: [DraftClue; LINES],
    pub(crate) known: [Option<u8>; TILES],
}

impl Clues {
    /// Returns `None` while a number is missing.
    pub(crate) fn visible(&self) -> Option<VisibleBoard> {
        let clues: Vec<_> = self.lines.iter().filter_map(|line| line.whole()).collect();
        Some(VisibleBoard { clues: clues.try_into().ok()?, flipped: self.known, counts: None })
    }

    /// True if the text has enough words for all the numbers.
    pub(crate) fn is_whole(text: &str) -> bool {
        words(text).len() >= NUMBERS
    }
}

impl From<VisibleBoard> for Clues {
    fn from(VisibleBoard { clues, flipped, .. }: VisibleBoard) -> Self {
        let draft = |it: Clue| DraftClue { bananas: Some(it.bananas), spikes: Some(it.spikes) };
        Self { lines: clues.map(draft), known: flipped }
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.map(|line| line.to_string()).join(" "))?;
        let mut known = (0..TILES).filter_map(|tile| Some((Tile(tile), self.known[tile]?)));
        known.try_for_each(|(tile, value)| write!(f, " {tile}={value}"))
    }
}

/// True if the text is meant as a whole board. Clues that are written as `5/1` have five slashes to a side.
pub(crate) fn is_board(text: &str) -> bool {
    (1..SIDE).contains(&text.matches('/').count()) && !text.contains([',', '='])
}

/// Any punctuation parts two words, since people write `5,1`, `5/1` and `(5 1)` alike.
fn words(text: &str) -> Vec<String> {
    let joined = text.split('=').map(str::trim).collect::<Vec<_>>().join("=").to_lowercase();
    let parts = joined.split(|it: char| !it.is_alphanumeric() && !"=?".contains(it));
    parts.filter(|word| !word.is_empty() && !LABELS.contains(word)).map(str::to_owned).collect()
}

impl FromStr for Clues {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (mut clues, mut numbers) = (Self::default(), Vec::new());
        for word in words(text) {
            if !word.contains(|it: char| it.is_alphabetic() || it == '=') {
                numbers.push(word);
                continue;
            }
            let known = word.split_once('=').and_then(|(tile, value)| {
                Some((tile.parse::<Tile>().ok()?, read_number(value, 3).ok()?))
            });
            let (tile, value) = known.ok_or_else(|| {
                let forms = "a known tile is a1 to e5 with 0 for Spike, 1, 2 or 3, as in a5=1";
                InputError::new(format!("{} is no number, and {forms}", quoted(&word)))
            })?;
            let is_new = clues.known[tile.0].is_none_or(|old| Some(old) == value);
            require(is_new, &format!("{tile} has two values"))?;
            clues.known[tile.0] = value;
        }
        // A clue may be written as it is typed on the screen, such as `051`.
        if numbers.len() == LINES && numbers.iter().all(|it| it.is_ascii() && it.len() > 1) {
            let halves = numbers.iter().flat_map(|it| <[_; 2]>::from(it.split_at(it.len() - 1)));
            numbers = halves.map(str::to_owned).collect();
        }
        let wanted = "the bananas and Spikes of five rows and then five columns";
        let fault = format!("clues are {NUMBERS} numbers, {wanted}; this has {}", numbers.len());
        require(numbers.len() == NUMBERS, &fault)?;
        for (line, pair) in numbers.chunks(2).enumerate() {
            clues.lines[line] = DraftClue::read(line, &pair[0], &pair[1])?;
        }
        Ok(clues)
    }
}
