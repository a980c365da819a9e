//! The rules of copy mode, in which every move writes down what another game shows.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use crate::console::{History, InputError, Options, Rules, Standing, Words, require};
use crate::games::bananas::rules::{
    Clues, DraftClue, LINES, TILES, Tile, number_text, read_number,
};

/// A place where a number can be entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Bananas(usize),
    Spikes(usize),
    Tile(Tile),
}

impl Field {
    /// Yields the fields in the order in which they are filled.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let numbers = (0..LINES).flat_map(|line| [Self::Bananas(line), Self::Spikes(line)]);
        numbers.chain((0..TILES).map(|tile| Self::Tile(Tile(tile))))
    }

    pub(super) fn value(self, clues: &Clues) -> Option<u8> {
        match self {
            Self::Bananas(line) => clues.lines[line].bananas,
            Self::Spikes(line) => clues.lines[line].spikes,
            Self::Tile(tile) => clues.known[tile.0],
        }
    }

    pub(super) fn entry(self, clues: &Clues, value: Option<u8>) -> Move {
        match self {
            Self::Bananas(line) => {
                Move::Clue(line, DraftClue { bananas: value, ..clues.lines[line] })
            }
            Self::Spikes(line) => {
                Move::Clue(line, DraftClue { spikes: value, ..clues.lines[line] })
            }
            Self::Tile(tile) => Move::Tile(tile, value),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Clue(usize, DraftClue),
    Tile(Tile, Option<u8>),
    /// These clues take the place of all that was entered for this board.
    Typed(Clues),
    Next,
    Undo,
    Redo,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue(line, clue) => write!(f, "clue {} {clue}", line + 1),
            Self::Tile(tile, value) => write!(f, "tile {tile} {}", number_text(*value)),
            Self::Typed(clues) => write!(f, "typed {clues}"),
            Self::Next => f.write_str("next"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "clue" => {
                let (line, clue): (usize, _) = (words.parse()?, words.word()?);
                require((1..=LINES).contains(&line), "there is no such line")?;
                let (bananas, spikes) =
                    clue.split_once(',').ok_or_else(|| Words::unexpected(clue))?;
                Self::Clue(line - 1, DraftClue::read(line - 1, bananas, spikes)?)
            }
            "tile" => Self::Tile(words.parse()?, read_number(words.word()?, 3)?),
            "typed" => Self::Typed(words.rest().parse()?),
            "next" => Self::Next,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

#[derive(Clone, Copy, Default)]
struct Page {
    clues: Clues,
    earlier_boards: u32,
    earlier_bananas: u64,
}

impl Page {
    fn bananas(&self) -> u64 {
        self.earlier_bananas + self.clues.known.into_iter().flatten().map(u64::from).sum::<u64>()
    }
}

pub(crate) struct CopyRules {
    history: History<Page>,
}

impl CopyRules {
    pub(super) fn clues(&self) -> &Clues {
        &self.history.present().clues
    }

    pub(super) fn allows(&self, step: &Move) -> bool {
        match step {
            Move::Next => *self.clues() != Clues::default(),
            Move::Undo => self.history.depth() > 0,
            Move::Redo => self.history.undone().is_some(),
            Move::Clue(..) | Move::Tile(..) | Move::Typed(_) => true,
        }
    }
}

impl Rules for CopyRules {
    const VERSION: u32 = 1;
    type Move = Move;
    /// The events are the move, and the clues as they were before it.
    type Events = (Move, Clues);

    fn new(_: u32, _: &Options) -> Self {
        Self { history: History::new(Page::default()) }
    }

    fn apply(&mut self, step: &Move) -> Result<(Move, Clues), InputError> {
        require(self.allows(step), &format!("{step} has nothing to work on"))?;
        let mut page = *self.history.present();
        let events = (*step, page.clues);
        match *step {
            Move::Clue(line, clue) => page.clues.lines[line] = clue,
            Move::Tile(tile, value) => page.clues.known[tile.0] = value,
            Move::Typed(clues) => page.clues = clues,
            Move::Next => {
                let (earlier_boards, earlier_bananas) = (page.earlier_boards + 1, page.bananas());
                page = Page { clues: Clues::default(), earlier_boards, earlier_bananas };
            }
            Move::Undo => {
                self.history.undo();
                return Ok(events);
            }
            Move::Redo => {
                self.history.redo();
                return Ok(events);
            }
        }
        self.history.push(page);
        Ok(events)
    }

    fn is_choice(&self, _: &Move) -> bool {
        true
    }

    fn standing(&self) -> Standing {
        let page = self.history.present();
        Standing {
            score: page.bananas(),
            level: page.earlier_boards + 1,
            ending: None,
            practice: false,
        }
    }

    /// An undo may take a board back, so two who play do not take turns by boards.
    fn turns(&self) -> u32 {
        0
    }

    fn state(&self) -> Value {
        json!({ "puzzle": self.clues().to_string() })
    }
}
