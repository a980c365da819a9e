//! Rock Fall's moves, and their lines in a record.

use std::fmt;
use std::str::FromStr;

use super::cave::StepInput;
use super::files::{CaveText, Lives};
use crate::console::{InputError, Words, safe_json};

#[derive(Debug, Clone)]
pub(crate) enum Move {
    Enter(CaveStart),
    /// The same cave starts again, with this seed.
    Retry(u32),
    Step(StepInput),
    GiveUp,
    /// The player leaves a cave of the campaign unwon, for the next.
    Skip,
    Rewind,
    Continue,
}

/// A cave, whole, so that a record needs no other file.
#[derive(Debug, Clone)]
pub(crate) struct CaveStart {
    pub(crate) number: u32,
    pub(crate) level: u32,
    pub(crate) seed: u32,
    /// The game takes its lives from the first cave alone.
    pub(crate) lives: Lives,
    pub(crate) last: bool,
    pub(crate) source: CaveText,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter(CaveStart { number, level, seed, lives, last, source }) => {
                let Lives { start, most, bonus_every } = lives;
                let source = safe_json(&source.joined().into());
                write!(
                    f,
                    "cave {number} {level} {seed} {start} {most} {bonus_every} {last} {source}"
                )
            }
            Self::Retry(seed) => write!(f, "retry {seed}"),
            Self::Step(stick) => stick.fmt(f),
            Self::GiveUp => f.write_str("give-up"),
            Self::Skip => f.write_str("skip"),
            Self::Rewind => f.write_str("rewind"),
            Self::Continue => f.write_str("continue"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "cave" => Self::Enter(CaveStart {
                number: words.parse()?,
                level: words.parse()?,
                seed: words.parse()?,
                lives: Lives {
                    start: words.parse()?,
                    most: words.parse()?,
                    bonus_every: words.parse()?,
                },
                last: words.parse()?,
                source: serde_json::from_str::<String>(words.rest())
                    .map(CaveText::from)
                    .map_err(|_| InputError::new("the cave's text is damaged"))?,
            }),
            "retry" => Self::Retry(words.parse()?),
            "give-up" => Self::GiveUp,
            "skip" => Self::Skip,
            "rewind" => Self::Rewind,
            "continue" => Self::Continue,
            letters => Self::Step(letters.parse()?),
        };
        words.end(step)
    }
}
