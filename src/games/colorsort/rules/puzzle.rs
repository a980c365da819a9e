//! Reads and writes puzzles as text, such as `ABAB/BABA/-`, each bottle from the bottom up.

use std::fmt;
use std::str::FromStr;

use super::{Board, Bottle, MAX_BOTTLES, MAX_COLORS, QUARTERS};
use crate::console::{InputError, Words, quoted, require};

const USUAL_LETTERS: [u8; MAX_COLORS] = *b"ABCDEFGHIJKLMN";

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

fn color(letters: &[u8], letter: u8) -> Option<u8> {
    letters.iter().position(|&own| own == letter).map(|place| place as u8 + 1)
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text: String = text.split_whitespace().collect::<String>().to_ascii_uppercase();
        let bottles: Vec<_> = text.split('/').collect();
        require(
            bottles.len() <= MAX_BOTTLES,
            &format!("there are {} bottles; the most is {MAX_BOTTLES}", bottles.len()),
        )?;
        for (number, bottle) in (1..).zip(&bottles) {
            // A dash is empty room, which can only be on top.
            let odd = bottle.trim_end_matches('-').chars().find(|c| !c.is_ascii_uppercase());
            let cause = match (odd, bottle.len()) {
                (Some('-'), _) => "has a gap under a colour; write each from the bottom up".into(),
                (Some(odd), _) => format!("has {}; a colour is a letter", quoted(&odd.to_string())),
                (None, 0) => "is missing; write - for an empty one".into(),
                (None, length @ 5..) => format!("has {length} quarters; it holds {QUARTERS}"),
                _ => continue,
            };
            return Err(InputError::new(format!("bottle {number} {cause}")));
        }
        let letters = choose_letters(&text)?;
        let fill = |bottle: &&str| Bottle::of(bottle.bytes().filter_map(|it| color(&letters, it)));
        Ok(Self { board: bottles.iter().map(fill).collect(), letters })
    }
}

/// Gives each colour a letter. A to N keep their usual colours, and others take those that are left.
fn choose_letters(text: &str) -> Result<[u8; MAX_COLORS], InputError> {
    let count = |letter: u8| text.bytes().filter(|&own| own == letter).count();
    let used: Vec<u8> = (b'A'..=b'Z').filter(|&letter| count(letter) > 0).collect();
    require(!used.is_empty(), "there is no colour in it")?;
    require(
        used.len() <= MAX_COLORS,
        &format!("there are {} colours; the most is {MAX_COLORS}", used.len()),
    )?;
    let wrong = used.iter().filter(|&&letter| count(letter) != QUARTERS as usize).map(|&letter| {
        let (quarters, plural) = (count(letter), if count(letter) == 1 { "" } else { "s" });
        format!("colour {} has {quarters} quarter{plural}", char::from(letter))
    });
    let wrong = wrong.collect::<Vec<_>>().join(", ");
    require(wrong.is_empty(), &format!("{wrong}; each needs {QUARTERS}"))?;
    let mut others = used.iter().copied().filter(|letter| !USUAL_LETTERS.contains(letter));
    Ok(USUAL_LETTERS
        .map(|usual| if used.contains(&usual) { usual } else { others.next().unwrap_or(usual) }))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |bottle: &Bottle| match bottle.is_empty() {
            true => "-".to_owned(),
            false => bottle
                .colors()
                .map(|color| char::from(self.letters[usize::from(color) - 1]))
                .collect(),
        };
        f.write_str(&self.board.bottles().iter().map(text).collect::<Vec<_>>().join("/"))
    }
}

/// A draft is a puzzle that is being copied, in which a colour may still lack quarters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PuzzleDraft(pub(crate) Board);

impl fmt::Display for PuzzleDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Puzzle::from(self.0).fmt(f)
    }
}

impl FromStr for PuzzleDraft {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let bottles: Vec<_> = text.split('/').map(read_bottle).collect::<Result<_, _>>()?;
        require(bottles.len() <= MAX_BOTTLES, "there are too many bottles")?;
        let fits = |&letter| text.bytes().filter(|&own| own == letter).count() <= QUARTERS as usize;
        require(USUAL_LETTERS.iter().all(fits), "a colour has too many quarters")?;
        Ok(Self(bottles.into_iter().collect()))
    }
}

fn read_bottle(text: &str) -> Result<Bottle, InputError> {
    if text == "-" {
        return Ok(Bottle::default());
    }
    require(matches!(text.len(), 1..=4), "a bottle holds four quarters, or is -")?;
    let colors: Option<Vec<_>> = text.bytes().map(|it| color(&USUAL_LETTERS, it)).collect();
    colors.map(Bottle::of).ok_or_else(|| Words::unexpected(text))
}
