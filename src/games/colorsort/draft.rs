//! A level that is being copied, in the text form of a puzzle. A colour may still lack quarters.

use std::fmt;
use std::str::FromStr;

use super::puzzle::{Puzzle, USUAL_LETTERS};
use super::shelf::{Bottle, MAX_BOTTLES, QUARTERS, Shelf};
use crate::console::{InputError, Words, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Draft(pub(super) Shelf);

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Puzzle { shelf: self.0, letters: USUAL_LETTERS }.fmt(f)
    }
}

impl FromStr for Draft {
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
    require(
        (1..=QUARTERS as usize).contains(&text.len()),
        "a bottle holds four quarters, or is -",
    )?;
    text.bytes().try_fold(Bottle::default(), |bottle, letter| {
        let place = USUAL_LETTERS.iter().position(|&own| own == letter);
        Ok(bottle.with(place.ok_or_else(|| Words::unexpected(text))? as u8 + 1, 1))
    })
}
