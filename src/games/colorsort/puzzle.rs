//! The text form of a puzzle: `ABAB/BABA/-`, each bottle from the bottom up.

use std::fmt;
use std::str::FromStr;

use super::shelf::{Bottle, MAX_BOTTLES, MAX_COLORS, QUARTERS, Shelf};
use crate::console::{InputError, quoted, require};

pub(super) const USUAL_LETTERS: [u8; MAX_COLORS] = *b"ABCDEFGHIJKLMN";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(super) shelf: Shelf,
    /// For each colour its letter, so that a typed puzzle keeps the letters that it came with.
    pub(super) letters: [u8; MAX_COLORS],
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
            let fault = |cause: String| Err(InputError::new(format!("bottle {number} {cause}")));
            // A dash is empty room, which can only be on top.
            match (
                bottle.trim_end_matches('-').chars().find(|c| !c.is_ascii_uppercase()),
                bottle.len(),
            ) {
                (Some('-'), _) => {
                    return fault(
                        "has a gap under a colour; write each from the bottom up".to_owned(),
                    );
                }
                (Some(odd), _) => {
                    return fault(format!(
                        "has {}; a colour is a letter",
                        quoted(&odd.to_string())
                    ));
                }
                (None, 0) => return fault("is missing; write - for an empty one".to_owned()),
                (None, 5..) => {
                    return fault(format!("has {} quarters; it holds {QUARTERS}", bottle.len()));
                }
                _ => {}
            }
        }
        let letters = choose_letters(&text)?;
        let color =
            |letter: u8| letters.iter().position(|&own| own == letter).map(|place| place as u8 + 1);
        let fill = |bottle: &&str| {
            bottle
                .bytes()
                .filter_map(color)
                .fold(Bottle::default(), |bottle, color| bottle.with(color, 1))
        };
        Ok(Self { shelf: bottles.iter().map(fill).collect(), letters })
    }
}

/// A to N stand for their usual colours, and other letters take the ones that are left.
fn choose_letters(text: &str) -> Result<[u8; MAX_COLORS], InputError> {
    let count = |letter: u8| text.bytes().filter(|&own| own == letter).count();
    let used: Vec<u8> = (b'A'..=b'Z').filter(|&letter| count(letter) > 0).collect();
    require(!used.is_empty(), "there is no colour in it")?;
    require(
        used.len() <= MAX_COLORS,
        &format!("there are {} colours; the most is {MAX_COLORS}", used.len()),
    )?;
    let wrong = used.iter().filter(|&&letter| count(letter) != QUARTERS as usize).map(|&letter| {
        format!(
            "colour {} has {} quarter{}",
            char::from(letter),
            count(letter),
            if count(letter) == 1 { "" } else { "s" }
        )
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
        f.write_str(&self.shelf.bottles().iter().map(text).collect::<Vec<_>>().join("/"))
    }
}
