//! A run of puzzles: moves, undo limits, the journey's purse and the score.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use super::draft::Draft;
use super::puzzle::Puzzle;
use super::shelf::{Pour, PourRule, Shelf};
use super::{Variant, levels};
use crate::console::{
    ClearedLevel, DAYS_A_WEEK, Ending, History, InputError, Options, Rules, Standing, Words,
    require,
};

/// Puzzles that are paid for from a purse of pours.
#[derive(Clone, Copy)]
pub(super) struct Course {
    /// Of each puzzle.
    pub(super) colors: &'static [u32],
    /// What each adds to the purse beyond its par.
    spare_pours: u32,
}

const JOURNEY: Course =
    Course { colors: &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], spare_pours: 3 };
/// From Monday. Each day comes to about sixty pours, in fewer and larger puzzles.
pub(super) const DAILY_COLORS: [&[u32]; DAYS_A_WEEK] =
    [&[4, 4, 5, 5], &[4, 5, 5, 6], &[5, 6, 7], &[6, 6, 7], &[6, 7, 8], &[8, 9], &[9, 10]];
/// The same in the manner of the levels, with one spare bottle and no easy way.
pub(super) const TIGHT_DAILY_COLORS: [&[u32]; DAYS_A_WEEK] =
    [&[4, 4, 4], &[4, 4, 5], &[4, 5, 5], &[5, 5, 5], &[5, 5, 6], &[5, 6, 6], &[6, 7]];
/// A day's one try should be lost to a slow mind, and not to one slip.
const DAILY_SPARE_POURS: u32 = 12;
const TIGHT_SPARE_POURS: u32 = 40;
/// What a coin puts in an empty purse, beyond the puzzle's par.
const CONTINUE_SPARE_POURS: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    /// A typed puzzle has no par if it cannot be solved, or the search gave up.
    Deal(Puzzle, Option<u32>),
    /// The level that is being copied, after an edit.
    Copy(Draft),
    Pour(Pour),
    Hint(Pour),
    Undo,
    Redo,
    Reset,
    Continue,
    /// The game is this level alone, as its best run is.
    Only(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(puzzle, par) => write!(f, "deal {puzzle} {}", par.unwrap_or(0)),
            Self::Copy(draft) => write!(f, "copy {draft}"),
            Self::Pour(pour) => pour.fmt(f),
            Self::Hint(pour) => write!(f, "hint {pour}"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Reset => f.write_str("reset"),
            Self::Continue => f.write_str("continue"),
            Self::Only(level) => write!(f, "only {level}"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(
                words.word()?.parse()?,
                Some(words.parse::<u8>()?.into()).filter(|&par| par > 0),
            ),
            "copy" => Self::Copy(words.word()?.parse()?),
            "hint" => Self::Hint(words.parse()?),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "reset" => Self::Reset,
            "continue" => Self::Continue,
            "only" => Self::Only(words.parse()?),
            pour => Self::Pour(pour.parse()?),
        };
        words.end(step)
    }
}

pub(super) fn pour_rule(options: &Options) -> PourRule {
    match options.variant::<Variant>() {
        Variant::Levels => PourRule::Whole,
        Variant::Copy => PourRule::Partial,
        Variant::Single | Variant::Journey => {
            options.pick("pour", [PourRule::Whole, PourRule::Partial])
        }
    }
}

/// One puzzle being played.
pub(super) struct Attempt {
    pub(super) puzzle: Puzzle,
    /// With its deal.
    logged: usize,
    pub(super) history: History<Shelf>,
    pub(super) par: Option<u32>,
    pub(super) hints: u32,
    undos: u32,
}

impl Attempt {
    pub(super) fn shelf(&self) -> &Shelf {
        self.history.present()
    }

    pub(super) fn moves(&self) -> u32 {
        self.history.depth() as u32
    }

    pub(super) fn over_par(&self) -> u32 {
        self.par.map_or(0, |par| self.moves().saturating_sub(par))
    }

    /// 100 a colour, and as much again at par; each hint takes a fifth of what is left.
    pub(super) fn points(&self) -> u64 {
        let each = 100 + 100_u32.saturating_sub(self.over_par().saturating_mul(20));
        let full = u64::from(self.shelf().color_count() * each);
        (0..self.hints.min(50)).fold(full, |points, _| points * 4 / 5).max(10) / 10 * 10
    }
}

#[derive(Default)]
pub(super) struct Totals {
    pub(super) dealt: u32,
    pub(super) solved: u32,
    pub(super) at_par: u32,
    pub(super) pours: u32,
    pub(super) hints: u32,
    score: u64,
}

pub(crate) struct Sorting {
    pub(super) mode: Variant,
    /// The first and the last of the hundred that are to be played, in that mode.
    levels: Option<(u32, u32)>,
    pub(super) rule: PourRule,
    undo_limit: Option<u32>,
    pub(super) course: Option<Course>,
    continued: bool,
    /// The pours left, on a course.
    pub(super) purse: Option<u32>,
    pub(super) attempt: Option<Attempt>,
    /// Version 1 has no move for the edits of a copy.
    keeps_drafts: bool,
    /// The level that is being copied, until it is dealt.
    pub(super) draft: Option<Draft>,
    pub(super) totals: Totals,
}

impl Sorting {
    pub(super) fn solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.shelf().is_solved())
    }

    /// Of the hundred: the one being played, or else the next.
    pub(super) fn next_level(&self) -> Option<u32> {
        self.levels.map(|(first, _)| first + self.totals.solved)
    }

    pub(super) fn undos_left(&self) -> Option<u32> {
        Some(self.undo_limit? - self.attempt.as_ref().map_or(0, |attempt| attempt.undos))
    }

    pub(super) fn allows(&self, step: &Move) -> bool {
        let Some(attempt) = self.attempt.as_ref().filter(|_| !self.solved()) else {
            return match *step {
                Move::Deal(puzzle, _) => !puzzle.shelf.is_solved(),
                Move::Copy(_) => self.keeps_drafts,
                Move::Only(level) => {
                    self.attempt.is_none()
                        && self.levels.is_some()
                        && (1..=levels::COUNT).contains(&level)
                }
                _ => false,
            };
        };
        match *step {
            Move::Deal(puzzle, _) => {
                self.purse.is_none() && self.levels.is_none() && !puzzle.shelf.is_solved()
            }
            Move::Copy(_) => self.keeps_drafts && self.purse.is_none(),
            _ if self.draft.is_some() => false,
            Move::Only(_) => false,
            Move::Pour(pour) | Move::Hint(pour) => attempt.shelf().after(pour, self.rule).is_ok(),
            Move::Undo => attempt.moves() > 0 && self.undos_left() != Some(0),
            Move::Redo => attempt.history.undone().is_some(),
            Move::Reset => attempt.moves() > 0,
            Move::Continue => self.purse == Some(0),
        }
    }
}

impl Rules for Sorting {
    const VERSION: u32 = 2;
    type Move = Move;
    type Events = ();

    fn new(version: u32, options: &Options) -> Self {
        let mode = options.variant::<Variant>();
        let daily = options.weekday().map(|day| match mode {
            Variant::Levels => {
                Course { colors: TIGHT_DAILY_COLORS[day], spare_pours: TIGHT_SPARE_POURS }
            }
            _ => Course { colors: DAILY_COLORS[day], spare_pours: DAILY_SPARE_POURS },
        });
        let course = daily.or((mode == Variant::Journey).then_some(JOURNEY));
        Self {
            mode,
            levels: (mode == Variant::Levels && daily.is_none())
                .then(|| (options.number("level"), levels::COUNT)),
            rule: pour_rule(options),
            undo_limit: options.number_if_any("undos"),
            course,
            continued: false,
            purse: course.map(|_| 0),
            attempt: None,
            keeps_drafts: mode == Variant::Copy && version >= 2,
            draft: None,
            totals: Totals::default(),
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        require(self.allows(step), "that move is not possible here")?;
        if let Move::Copy(draft) = *step {
            self.draft = Some(draft);
            return Ok(());
        }
        if let Move::Deal(puzzle, par) = *step {
            self.draft = None;
            self.attempt = Some(Attempt {
                logged: 0,
                puzzle,
                history: History::new(puzzle.shelf),
                par,
                hints: 0,
                undos: 0,
            });
            self.purse = self
                .purse
                .zip(self.course)
                .map(|(purse, course)| purse + par.unwrap_or(0) + course.spare_pours);
            self.totals.dealt += 1;
        }
        if let Move::Only(level) = *step {
            self.levels = Some((level, level));
        }
        let Some(attempt) = &mut self.attempt else { return Ok(()) };
        attempt.logged += 1;
        match *step {
            Move::Deal(..) | Move::Copy(_) | Move::Only(_) => {}
            Move::Pour(pour) => {
                if let Ok(next) = attempt.shelf().after(pour, self.rule) {
                    attempt.history.push(next);
                }
            }
            Move::Hint(_) => attempt.hints += 1,
            Move::Continue => {
                self.purse = Some(attempt.par.unwrap_or(0) + CONTINUE_SPARE_POURS);
                self.continued = true;
            }
            Move::Undo => {
                attempt.history.undo();
                attempt.undos += 1;
            }
            Move::Redo => {
                attempt.history.redo();
            }
            Move::Reset => {
                (attempt.history, attempt.undos) = (History::new(attempt.puzzle.shelf), 0)
            }
        }
        let (poured, hinted) =
            (matches!(step, Move::Pour(_) | Move::Redo), matches!(step, Move::Hint(_)));
        self.purse = self.purse.map(|purse| purse.saturating_sub((poured || hinted).into()));
        self.totals.pours += u32::from(poured);
        self.totals.hints += u32::from(hinted);
        if attempt.shelf().is_solved() {
            self.totals.score += attempt.points();
            self.totals.solved += 1;
            self.totals.at_par += u32::from(attempt.over_par() == 0);
        }
        Ok(())
    }

    fn is_choice(&self, step: &Move) -> bool {
        !matches!(step, Move::Deal(..) | Move::Only(_))
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        let ending = match self.course.zip(self.purse) {
            Some((course, _)) if self.totals.solved as usize == course.colors.len() => {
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
            opening: Move::Only(level).to_string(),
            moves: attempt.logged,
        })
    }

    fn turns(&self) -> u32 {
        self.totals.solved
    }

    fn state(&self) -> Value {
        let attempt = self.attempt.as_ref();
        json!({
            "puzzle": attempt.map(|attempt| Puzzle { shelf: *attempt.shelf(), ..attempt.puzzle }.to_string()),
            "moves": attempt.map_or(0, Attempt::moves),
            "par": attempt.and_then(|attempt| attempt.par),
            "solved": self.solved(),
            "purse": self.purse,
            "undos": self.undos_left(),
        })
    }
}
