//! A match of ten puzzles, scored like bowling.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use super::adviser::Hint;
use super::board::Board;
use super::puzzle::{Difficulty, Puzzle};
use crate::console::{
    ClearedLevel, DAYS_A_WEEK, Ending, History, InputError, Options, Rules, Standing, Words,
    require,
};

pub(super) const MATCH_LENGTH: u32 = 10;
/// Of a day's counting, which starts a rack later each day.
const DAILY_COUNTING_RACKS: usize = 4;
/// The puzzles of each day, from Monday.
pub(super) const DAILY: [&[Difficulty]; DAYS_A_WEEK] = {
    use Difficulty::{Easy, Hard, Hardest, Medium};
    [
        &[Easy; 7],
        &[Easy, Easy, Easy, Easy, Medium, Medium],
        &[Easy, Easy, Medium, Medium, Medium],
        &[Medium; 5],
        &[Medium, Medium, Hard, Hard],
        &[Hard; 3],
        &[Hard, Hardest, Hardest],
    ]
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    Deal(Puzzle),
    /// Down a lane, counted from 0.
    Throw(i32),
    Hint(Hint),
    Undo,
    Redo,
    Restart,
    GiveUp,
    /// Before the first deal: the match is this rack alone.
    Only(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(puzzle) => write!(f, "deal {puzzle}"),
            Self::Throw(lane) => write!(f, "throw {}", lane + 1),
            Self::Hint(Hint { thrown, lane }) => write!(f, "hint {thrown} {}", lane + 1),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
            Self::GiveUp => f.write_str("give-up"),
            Self::Only(rack) => write!(f, "only {rack}"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let lane = |words: &mut Words| words.parse::<u8>().map(|number| i32::from(number) - 1);
        let step = match words.word()? {
            "deal" => Self::Deal(words.rest().parse()?),
            "throw" => Self::Throw(lane(&mut words)?),
            "hint" => Self::Hint(Hint { thrown: words.parse()?, lane: lane(&mut words)? }),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "restart" => Self::Restart,
            "give-up" => Self::GiveUp,
            "only" => Self::Only(words.parse()?),
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

/// What a puzzle leaves on the score sheet. Its number is its points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    GaveUp = 0,
    Hinted = 10,
    Spare = 20,
    Strike = 30,
}

pub(super) fn score_of(marks: &[Mark]) -> u64 {
    marks.iter().map(|&mark| mark as u64).sum()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) board: Board,
    /// The lane of the throw that led here.
    pub(super) lane: i32,
}

/// One puzzle being played.
pub(super) struct Rack {
    pub(super) puzzle: Puzzle,
    pub(super) history: History<Position>,
    /// The best that it can still earn.
    pub(super) mark: Mark,
    /// The balls that came back.
    pub(super) misses: u32,
    /// Since it was dealt, the deal included.
    moves: usize,
}

impl Rack {
    pub(super) fn board(&self) -> Board {
        self.history.present().board
    }

    pub(super) fn thrown(&self) -> usize {
        self.history.depth()
    }

    pub(super) fn is_open(&self) -> bool {
        !self.board().is_clear() && self.mark != Mark::GaveUp
    }

    pub(super) fn is_out_of_balls(&self) -> bool {
        self.is_open() && self.thrown() == self.puzzle.balls.len()
    }

    /// The first lane that does not give the next ball back.
    pub(super) fn lane_that_takes_ball(&self) -> Option<i32> {
        let lanes = if self.thrown() < self.puzzle.balls.len() { self.board().size.x } else { 0 };
        (0..lanes).find(|&lane| !self.puzzle.returns(self.board(), self.thrown(), lane))
    }

    pub(super) fn is_lost(&self) -> bool {
        self.is_open() && self.lane_that_takes_ball().is_none()
    }
}

pub(crate) struct Match {
    /// The difficulty of each puzzle to be dealt.
    pub(super) card: Vec<Difficulty>,
    /// The number of the first.
    first: u32,
    pub(super) rack: Option<Rack>,
    pub(super) marks: Vec<Mark>,
    pub(super) throws: u32,
}

impl Match {
    /// Of the puzzle being played, or else of the next.
    pub(super) fn difficulty(&self) -> Difficulty {
        self.card[self.marks.len().min(self.card.len() - 1)]
    }

    /// Of the puzzle being played, or else of the next.
    pub(super) fn rack_number(&self) -> u32 {
        self.first + self.marks.len() as u32
    }

    pub(super) fn open_rack(&self) -> Option<&Rack> {
        self.rack.as_ref().filter(|rack| rack.is_open())
    }

    pub(super) fn allows(&self, step: &Move) -> bool {
        let Some(rack) = self.open_rack() else {
            return match step {
                Move::Deal(puzzle) => !puzzle.board.is_clear(),
                Move::Only(rack) => self.rack.is_none() && (1..=MATCH_LENGTH).contains(rack),
                _ => false,
            };
        };
        let is_lane = |lane| (0..rack.board().size.x).contains(lane);
        match step {
            Move::Deal(_) | Move::Only(_) => false,
            Move::Throw(lane) => is_lane(lane) && !rack.is_out_of_balls(),
            Move::Hint(Hint { thrown, lane }) => is_lane(lane) && *thrown <= rack.thrown(),
            Move::Undo | Move::Restart => rack.thrown() > 0,
            Move::Redo => rack.history.undone().is_some(),
            Move::GiveUp => true,
        }
    }
}

impl Rules for Match {
    const VERSION: u32 = 1;
    type Move = Move;
    type Events = ();

    fn new(_: u32, options: &Options) -> Self {
        let (difficulty, level) = (options.variant::<Difficulty>(), options.number("level"));
        let (card, first) = match options.weekday() {
            None => (vec![difficulty; (MATCH_LENGTH + 1 - level) as usize], level),
            Some(day) if difficulty == Difficulty::Counting => {
                (vec![difficulty; DAILY_COUNTING_RACKS], day as u32 + 1)
            }
            Some(day) => (DAILY[day].to_vec(), 1),
        };
        Self { card, first, rack: None, marks: Vec::new(), throws: 0 }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        require(self.allows(step), "that move is not possible here")?;
        if let Move::Deal(puzzle) = step {
            let history = History::new(Position { board: puzzle.board, lane: 0 });
            self.rack = Some(Rack {
                puzzle: puzzle.clone(),
                history,
                mark: Mark::Strike,
                misses: 0,
                moves: 0,
            });
        }
        if let Move::Only(rack) = *step {
            self.first = rack;
            self.card.truncate(1);
        }
        let Some(rack) = &mut self.rack else { return Ok(()) };
        let (depth, at_best) = match *step {
            Move::Deal(_) | Move::Only(_) => (0, Mark::Strike),
            Move::Throw(lane) if rack.puzzle.returns(rack.board(), rack.thrown(), lane) => {
                rack.misses += 1;
                self.throws += 1;
                (rack.thrown(), Mark::Spare)
            }
            Move::Throw(lane) => {
                rack.history.push(Position {
                    board: rack.puzzle.after(rack.board(), rack.thrown(), lane),
                    lane,
                });
                self.throws += 1;
                (rack.thrown(), Mark::Strike)
            }
            Move::Redo => (rack.thrown() + 1, Mark::Strike),
            Move::Undo => (rack.thrown() - 1, Mark::Spare),
            Move::Restart => (0, Mark::Spare),
            Move::Hint(hint) => (hint.thrown, Mark::Hinted),
            Move::GiveUp => (rack.thrown(), Mark::GaveUp),
        };
        rack.history.go_to(depth);
        rack.moves += 1;
        rack.mark = rack.mark.min(at_best);
        if !rack.is_open() {
            self.marks.push(rack.mark);
        }
        Ok(())
    }

    fn is_choice(&self, step: &Move) -> bool {
        !matches!(step, Move::Deal(_) | Move::Only(_))
    }

    fn standing(&self) -> Standing {
        let score = score_of(&self.marks);
        let ending = (self.marks.len() == self.card.len()).then_some(if score > 0 {
            Ending::Won
        } else {
            Ending::Lost
        });
        let level = (self.rack_number() - u32::from(self.open_rack().is_none())).max(self.first);
        Standing { score, level, ending, practice: false }
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let rack = self.rack.as_ref().filter(|rack| rack.board().is_clear())?;
        let level = self.rack_number() - 1;
        (rack.puzzle.difficulty == Difficulty::Counting).then(|| ClearedLevel {
            level,
            score: rack.mark as u64,
            effort: rack.misses,
            helped: rack.mark == Mark::Hinted,
            opening: Move::Only(level).to_string(),
            moves: rack.moves,
        })
    }

    fn turns(&self) -> u32 {
        self.marks.len() as u32
    }

    fn state(&self) -> Value {
        let rack = self.rack.as_ref();
        let as_it_stands = |rack: &Rack| Puzzle {
            board: rack.board(),
            balls: rack.puzzle.balls[rack.thrown()..].to_vec(),
            ..rack.puzzle
        };
        json!({
            "puzzle": rack.map(|rack| as_it_stands(rack).to_string()),
            "solved": rack.is_some_and(|rack| rack.board().is_clear()),
            "pins": rack.map_or(0, |rack| rack.board().count()),
        })
    }
}
