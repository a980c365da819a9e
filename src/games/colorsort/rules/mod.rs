//! The rules of a run of puzzles: which moves are legal, the pours left, and the score.

mod attempt;
mod board;
mod hidden;
mod level;
pub(super) mod levels;
mod moves;
mod puzzle;
mod splitting;

use std::sync::Arc;

use serde_json::{Value, json};

pub(super) use self::{attempt::*, board::*, hidden::*, level::*, moves::*, puzzle::*};
use crate::console::{
    ClearedLevel, DAYS_A_WEEK, Ending, History, InputError, Options, Rules, Standing, require,
};
pub(super) use splitting::BOTTLE_BREAKS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Single,
    Journey,
    Levels,
    Copy,
}

/// A fixed number of puzzles with a shared budget of pours: a journey, or a daily challenge.
#[derive(Clone, Copy)]
pub(crate) struct Series {
    /// The puzzles have these numbers of colours.
    pub(crate) colors: &'static [u32],
    /// Each puzzle adds its par and this many pours to the budget.
    spare_pours: u32,
}

const JOURNEY: Series =
    Series { colors: &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], spare_pours: 3 };
/// Released records hold dailies that are journeys. Their puzzles have these colours, Monday first.
pub(crate) const OLD_DAILY_COLORS: [&[u32]; DAYS_A_WEEK] =
    [&[4, 4, 5, 5], &[4, 5, 5, 6], &[5, 6, 7], &[6, 6, 7], &[6, 7, 8], &[8, 9], &[9, 10]];
/// A daily's puzzles have these colours, Monday first, and one spare bottle.
pub(crate) const DAILY_COLORS: [&[u32]; DAYS_A_WEEK] =
    [&[4, 4, 4], &[4, 4, 5], &[4, 5, 5], &[5, 5, 5], &[5, 5, 6], &[5, 6, 6], &[6, 7]];
const OLD_DAILY_SPARE_POURS: u32 = 12;
/// A day's one try should not be lost to one slip, so its budget is generous.
const DAILY_SPARE_POURS: u32 = 40;
/// A continue gives the puzzle's par and this many pours.
const CONTINUE_SPARE_POURS: u32 = 10;

pub(crate) fn pour_rule(options: &Options) -> PourRule {
    match options.variant::<Variant>() {
        Variant::Levels => PourRule::Whole,
        Variant::Copy => PourRule::Partial,
        Variant::Single | Variant::Journey => options.pick("pour", PourRule::BOTH),
    }
}

#[derive(Default)]
pub(crate) struct Totals {
    pub(crate) dealt: u32,
    pub(crate) solved: u32,
    pub(crate) at_par: u32,
    pub(crate) pours: u32,
    pub(crate) hints: u32,
    score: u64,
}

pub(crate) struct ColorSortingRules {
    pub(crate) variant: Variant,
    /// A game of levels plays from the first of these numbers to the second.
    levels: Option<(u32, u32)>,
    /// This rule holds for a puzzle whose deal names none.
    pub(crate) usual_rule: PourRule,
    undo_limit: Option<u32>,
    pub(crate) series: Option<Series>,
    continued: bool,
    /// Only a [`Series`] counts the pours left.
    pub(crate) pours_left: Option<u32>,
    pub(crate) attempt: Option<Attempt>,
    /// The puzzle that is being copied stays here until it is dealt.
    pub(crate) draft: Option<PuzzleDraft>,
    /// The edits of the copy can be undone, also in a continued game.
    pub(crate) drafts: History<PuzzleDraft>,
    pub(crate) totals: Totals,
}

impl ColorSortingRules {
    pub(crate) fn board(&self) -> Option<&Board> {
        self.attempt.as_ref().map(Attempt::board)
    }

    pub(crate) fn rule(&self) -> PourRule {
        self.attempt.as_ref().map_or(self.usual_rule, |attempt| attempt.rule)
    }

    pub(crate) fn solved(&self) -> bool {
        self.board().is_some_and(Board::is_solved)
    }

    /// Returns the number of the level being played, or of the next once that is solved.
    pub(crate) fn next_level(&self) -> Option<u32> {
        self.levels.map(|(first, _)| first + self.totals.solved)
    }

    pub(crate) fn undos_left(&self) -> Option<u32> {
        Some(self.undo_limit? - self.attempt.as_ref().map_or(0, |attempt| attempt.undos))
    }

    pub(crate) fn allows(&self, step: &Move) -> bool {
        let is_fixed = self.series.is_some() || self.levels.is_some();
        if is_fixed && matches!(step, Move::Deal(.., Some(_))) {
            return false;
        }
        let Some(attempt) = self.attempt.as_ref().filter(|_| !self.solved()) else {
            return match *step {
                Move::Deal(puzzle, ..) => !puzzle.board.is_solved(),
                Move::Copy(_) => self.variant == Variant::Copy,
                Move::Only(level) => {
                    self.attempt.is_none()
                        && self.levels.is_some()
                        && (1..=levels::COUNT).contains(&level)
                }
                _ => false,
            };
        };
        match *step {
            Move::Deal(puzzle, ..) => {
                self.pours_left.is_none() && self.levels.is_none() && !puzzle.board.is_solved()
            }
            Move::Copy(_) => self.variant == Variant::Copy && self.pours_left.is_none(),
            Move::Resume => self.draft.is_some(),
            _ if self.draft.is_some() => false,
            Move::Only(_) => false,
            Move::Pour(pour) | Move::Hint(pour) => {
                attempt.board().after(pour, attempt.rule).is_ok()
            }
            Move::Reveal(color) => attempt.can_reveal(color),
            Move::Forget => attempt.has_revealed(),
            Move::Undo => attempt.moves() > 0 && self.undos_left() != Some(0),
            Move::Redo => attempt.history.undone().is_some(),
            Move::Reset => attempt.moves() > 0,
            Move::Continue => self.pours_left == Some(0),
        }
    }
}

impl Rules for ColorSortingRules {
    /// Each version has only added moves, so the records of earlier ones play as they are.
    const VERSION: u32 = 3;
    type Move = Move;
    type Events = Vec<Event>;

    fn new(_: u32, options: &Options) -> Self {
        let variant = options.variant::<Variant>();
        let daily = options.weekday().map(|day| match variant {
            Variant::Levels => Series { colors: DAILY_COLORS[day], spare_pours: DAILY_SPARE_POURS },
            _ => Series { colors: OLD_DAILY_COLORS[day], spare_pours: OLD_DAILY_SPARE_POURS },
        });
        let series = daily.or((variant == Variant::Journey).then_some(JOURNEY));
        Self {
            variant,
            levels: (variant == Variant::Levels && daily.is_none())
                .then(|| (options.number("level"), levels::COUNT)),
            usual_rule: pour_rule(options),
            undo_limit: options.number_if_any("undos"),
            series,
            continued: false,
            pours_left: series.map(|_| 0),
            attempt: None,
            draft: None,
            drafts: History::new(PuzzleDraft::default()),
            totals: Totals::default(),
        }
    }

    fn apply(&mut self, step: &Move) -> Result<Vec<Event>, InputError> {
        require(self.allows(step), "that move is not possible here")?;
        let event = match (*step, &mut self.attempt) {
            (Move::Copy(draft), _) => {
                self.draft = Some(draft);
                self.drafts.move_to(draft);
                return Ok(vec![Event::Edited(draft)]);
            }
            (Move::Deal(puzzle, par, rule), _) => {
                let attempt = Attempt::new(puzzle, par, rule.unwrap_or(self.usual_rule));
                (self.attempt, self.draft) = (Some(attempt), None);
                if let (Some(left), Some(series)) = (&mut self.pours_left, self.series) {
                    *left += par.unwrap_or(0) + series.spare_pours;
                }
                self.totals.dealt += 1;
                Some(Event::Dealt)
            }
            (Move::Resume, _) => {
                self.draft = None;
                Some(Event::Dealt)
            }
            (Move::Only(level), _) => {
                self.levels = Some((level, level));
                None
            }
            (_, None) => None,
            (Move::Pour(pour), Some(attempt)) => attempt.pour(pour),
            (Move::Reveal(color), Some(attempt)) => attempt.reveal(color),
            (Move::Forget, Some(attempt)) => attempt.forget(),
            (Move::Redo, Some(attempt)) => attempt.redo(),
            (Move::Undo, Some(attempt)) => attempt.undo(),
            (Move::Reset, Some(attempt)) => Some(attempt.reset()),
            (Move::Hint(pour), Some(attempt)) => {
                attempt.hints += 1;
                Some(Event::Hinted(pour))
            }
            (Move::Continue, Some(attempt)) => {
                self.pours_left = Some(attempt.par.unwrap_or(0) + CONTINUE_SPARE_POURS);
                self.continued = true;
                None
            }
        };
        let mut events = Vec::from_iter(event);
        let Some(attempt) = &mut self.attempt else { return Ok(events) };
        attempt.logged += 1;
        let (poured, hinted) =
            (matches!(step, Move::Pour(_) | Move::Redo), matches!(step, Move::Hint(_)));
        self.pours_left =
            self.pours_left.map(|pours_left| pours_left.saturating_sub((poured || hinted).into()));
        self.totals.pours += u32::from(poured);
        self.totals.hints += u32::from(hinted);
        if attempt.board().is_solved() {
            self.totals.score += attempt.points();
            self.totals.solved += 1;
            self.totals.at_par += u32::from(attempt.over_par() == 0);
            events.push(Event::Solved);
        }
        Ok(events)
    }

    fn is_choice(&self, step: &Move) -> bool {
        !matches!(step, Move::Deal(..) | Move::Only(_))
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        let ending = match self.series.zip(self.pours_left) {
            Some((series, _)) if self.totals.solved as usize == series.colors.len() => {
                Some(Ending::Won)
            }
            Some((_, 0)) if self.attempt.is_some() && !self.solved() => Some(Ending::Lost),
            _ if self.levels.is_some_and(|(_, last)| self.next_level() > Some(last)) => {
                Some(Ending::Won)
            }
            _ => None,
        };
        let level = self.next_level().unwrap_or(self.totals.solved + 1) - u32::from(self.solved());
        Standing { score: self.totals.score, level, ending, practice: self.continued }
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let (attempt, level) =
            (self.attempt.as_ref().filter(|_| self.solved())?, self.next_level()? - 1);
        // A typed puzzle can stand in a level's place.
        (attempt.puzzle == levels::level(level).0).then(|| ClearedLevel {
            level,
            score: attempt.points(),
            effort: attempt.moves(),
            helped: attempt.hints > 0,
            opening: Arc::new(Move::Only(level)),
            moves: attempt.logged,
        })
    }

    fn turns(&self) -> u32 {
        self.totals.solved
    }

    fn state(&self) -> Value {
        let attempt = self.attempt.as_ref();
        json!({
            "puzzle": attempt.map(|attempt| Puzzle { board: *attempt.board(), ..attempt.puzzle }.to_string()),
            "height": self.board().map(Board::height),
            "pour": self.rule().word(),
            "moves": attempt.map_or(0, Attempt::moves),
            "par": attempt.and_then(|attempt| attempt.par),
            "solved": self.solved(),
            "purse": self.pours_left,
            "undos": self.undos_left(),
        })
    }
}
