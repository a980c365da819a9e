//! The rules of Pinstrike: a match of ten puzzles, scored like bowling.

mod board;
mod moves;
mod puzzle;
mod rack;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::console::{
    ClearedLevel, DAYS_A_WEEK, Ending, InputError, Options, Rules, Standing, require,
};
pub(crate) use board::{Ball, Board, HitKind, Spot};
pub(crate) use moves::{Event, Hint, Move};
pub(crate) use puzzle::{Difficulty, Puzzle};
pub(crate) use rack::{Mark, Rack, score_of};

pub(crate) const MATCH_LENGTH: u32 = 10;
/// A day's counting has so many racks, and starts one rack later each day.
const DAILY_COUNTING_RACKS: usize = 4;
/// The difficulties of each day's puzzles, from Monday.
pub(crate) const DAILY: [&[Difficulty]; DAYS_A_WEEK] = {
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

pub(crate) struct PinstrikeRules {
    version: u32,
    /// The schedule holds the difficulty of each puzzle of the match.
    pub(crate) schedule: Vec<Difficulty>,
    /// The match begins with the rack of this number.
    first: u32,
    pub(crate) rack: Option<Rack>,
    /// These boards have been dealt so far.
    pub(crate) dealt: Vec<Board>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) throws: u32,
}

impl PinstrikeRules {
    /// Returns the difficulty of the puzzle being played, or else of the next.
    pub(crate) fn difficulty(&self) -> Difficulty {
        self.schedule[self.marks.len().min(self.schedule.len() - 1)]
    }

    /// Returns the number of the rack being played, or else of the next.
    pub(crate) fn rack_number(&self) -> u32 {
        self.first + self.marks.len() as u32
    }

    /// Yields the difficulty and the number of each rack of the match.
    pub(crate) fn racks(&self) -> impl Iterator<Item = (Difficulty, u32)> {
        self.schedule.iter().copied().zip(self.first..)
    }

    /// True under rules 1, which dealt each rack with no regard to the others.
    pub(crate) fn may_repeat_racks(&self) -> bool {
        self.version < 2
    }

    pub(crate) fn open_rack(&self) -> Option<&Rack> {
        self.rack.as_ref().filter(|rack| rack.is_open())
    }

    pub(crate) fn allows(&self, step: &Move) -> bool {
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

impl Rules for PinstrikeRules {
    const VERSION: u32 = 2;
    type Move = Move;
    type Events = Event;

    fn new(version: u32, options: &Options) -> Self {
        let (difficulty, level) = (options.variant::<Difficulty>(), options.number("level"));
        let (schedule, first) = match options.weekday() {
            None => (vec![difficulty; (MATCH_LENGTH + 1 - level) as usize], level),
            Some(day) if difficulty == Difficulty::Counting => {
                (vec![difficulty; DAILY_COUNTING_RACKS], day as u32 + 1)
            }
            Some(day) => (DAILY[day].to_vec(), 1),
        };
        Self {
            version,
            schedule,
            first,
            rack: None,
            dealt: Vec::new(),
            marks: Vec::new(),
            throws: 0,
        }
    }

    fn apply(&mut self, step: &Move) -> Result<Event, InputError> {
        require(self.allows(step), "that move is not possible here")?;
        if let Move::Only(rack) = *step {
            self.first = rack;
            self.schedule.truncate(1);
        }
        if let Move::Deal(puzzle) = step {
            self.rack = Some(Rack::new(puzzle.clone()));
            self.dealt.push(puzzle.board);
        }
        let last = self.marks.len().checked_sub(1).and_then(|last| self.schedule.get(last));
        let adds_rule = last.is_some_and(|&last| last < self.difficulty());
        let Some(rack) = &mut self.rack else { return Ok(Event::RackChosen) };
        let event = match *step {
            Move::Only(_) => Event::RackChosen,
            Move::Deal(_) => Event::Dealt { adds_rule },
            Move::Throw(lane) => rack.throw(lane),
            Move::Redo => rack.redo(),
            Move::Undo => rack.rewind(rack.thrown() - 1, None),
            Move::Restart => rack.rewind(0, None),
            Move::Hint(hint) => rack.rewind(hint.thrown, Some(hint.lane)),
            Move::GiveUp => {
                rack.mark = Mark::GaveUp;
                Event::GaveUp
            }
        };
        rack.moves += 1;
        self.throws += u32::from(matches!(step, Move::Throw(_)));
        self.marks.extend((!rack.is_open()).then_some(rack.mark));
        Ok(event)
    }

    fn is_choice(&self, step: &Move) -> bool {
        !matches!(step, Move::Deal(_) | Move::Only(_))
    }

    fn standing(&self) -> Standing {
        let score = score_of(&self.marks);
        let ending = if score > 0 { Ending::Won } else { Ending::Lost };
        let ending = (self.marks.len() == self.schedule.len()).then_some(ending);
        let level = (self.rack_number() - u32::from(self.open_rack().is_none())).max(self.first);
        Standing { score, level, ending, practice: false }
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let rack = self.rack.as_ref().filter(|rack| rack.board().is_clear())?;
        let level = self.rack_number() - 1;
        // A typed puzzle may be of another difficulty than the match.
        (rack.puzzle.difficulty == self.difficulty()).then(|| ClearedLevel {
            level,
            score: rack.mark as u64,
            effort: rack.mistakes(),
            helped: rack.mark == Mark::Hinted,
            opening: Arc::new(Move::Only(level)),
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
