//! Defines the difficulties, and a puzzle's text form: `easiest:4,-,-/-,68,-:o,o,o,o`.

use std::fmt;
use std::str::FromStr;

use super::board::{Ball, Board, Hit, HitKind, MAX_DEPTH, MAX_LANES, Mismatch, Spot};
use crate::console::{InputError, Point, quoted, require};

const MAX_BALLS: usize = 10;

/// The rules that a puzzle is played by, which are also the variant of each mode. Up to the
/// hardest, each difficulty keeps the rules of the one before and adds one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difficulty {
    Easiest,
    /// Two pins on one spot cancel each other.
    Easy,
    /// Pins also fly diagonally.
    Medium,
    /// A ball whose number equals the cell's pins removes them all.
    Hard,
    /// A ball with a lower number moves nothing.
    Hardest,
    /// Only exact hits do anything, and any other ball comes back.
    Counting,
}

impl Difficulty {
    pub(crate) const NAMES: &[&str] = &["easiest", "easy", "medium", "hard", "hardest", "counting"];
    pub(crate) const ALL: [Self; 6] =
        [Self::Easiest, Self::Easy, Self::Medium, Self::Hard, Self::Hardest, Self::Counting];

    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn is_numbered(self) -> bool {
        self >= Self::Hard
    }

    pub(crate) fn is_for_small_children(self) -> bool {
        matches!(self, Self::Easiest | Self::Counting)
    }

    fn mismatch(self) -> Mismatch {
        match self {
            Self::Easiest | Self::Easy | Self::Medium | Self::Hard => Mismatch::Scatters,
            Self::Hardest => Mismatch::FailsIfLower,
            Self::Counting => Mismatch::ComesBack,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) difficulty: Difficulty,
    pub(crate) board: Board,
    pub(crate) balls: Vec<Ball>,
}

impl Puzzle {
    /// Returns the ball that follows `thrown` others, without a number that would not count.
    pub(crate) fn ball(&self, thrown: usize) -> Ball {
        self.balls[thrown].filter(|_| self.difficulty.is_numbered())
    }

    /// Returns the board after the ball that follows `thrown` others has gone down `lane`.
    pub(crate) fn after(&self, mut board: Board, thrown: usize, lane: i32) -> Board {
        self.throw(&mut board, thrown, lane);
        board
    }

    pub(crate) fn throw(&self, board: &mut Board, thrown: usize, lane: i32) -> Option<Hit> {
        board.throw(lane, self.ball(thrown), self.difficulty.mismatch())
    }

    /// Returns true if the ball comes back from this lane, to be thrown again.
    pub(crate) fn returns(&self, mut board: Board, thrown: usize, lane: i32) -> bool {
        self.difficulty == Difficulty::Counting
            && !matches!(self.throw(&mut board, thrown, lane), Some((_, HitKind::Exact)))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |at: Point| {
            let mut digits: Vec<_> = self.board.spots(at).map(Spot::digit).collect();
            digits.sort_unstable();
            if digits.is_empty() { "-".to_owned() } else { String::from_iter(digits) }
        };
        let row = |y| {
            (0..self.board.size.x).map(|x| cell(Point::new(x, y))).collect::<Vec<_>>().join(",")
        };
        let rows: Vec<_> = (0..self.board.size.y).map(row).collect();
        let ball = |ball: &Ball| ball.map_or("o".to_owned(), |number| number.to_string());
        let balls: Vec<_> = self.balls.iter().map(ball).collect();
        write!(f, "{}:{}:{}", self.difficulty.name(), rows.join("/"), balls.join(","))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let [name, rows, balls] = text.split(':').collect::<Vec<_>>()[..] else {
            let form = "DIFFICULTY:ROWS:BALLS, as in easiest:4,-,-/-,68,-:o,o,o,o";
            return Err(InputError::new(format!("a puzzle is {form}")));
        };
        let Some(difficulty) = Difficulty::ALL.into_iter().find(|it| it.name() == name) else {
            let (name, names) = (quoted(name), Difficulty::NAMES.join(", "));
            return Err(InputError::new(format!("no difficulty {name}; there are {names}")));
        };
        let board = read_board(rows)?;
        let count = if balls.is_empty() { 0 } else { balls.split(',').count() };
        let fault = format!("there are {count} balls; it takes 1 to {MAX_BALLS}");
        require((1..=MAX_BALLS).contains(&count), &fault)?;
        let balls = (1..).zip(balls.split(',')).map(|(place, ball)| match ball.as_bytes() {
            b"o" if difficulty == Difficulty::Counting => {
                Err(format!("ball {place} is o; in counting a ball is 1 to 9"))
            }
            b"o" => Ok(None),
            [digit @ b'1'..=b'9'] => Ok(Some(digit - b'0')),
            _ => Err(format!("ball {place} is {}; a ball is o or 1 to 9", quoted(ball))),
        });
        let balls = balls.collect::<Result<_, _>>().map_err(InputError::new)?;
        Ok(Self { difficulty, board, balls })
    }
}

fn read_board(text: &str) -> Result<Board, InputError> {
    let rows: Vec<Vec<_>> = text.split('/').map(|row| row.split(',').collect()).collect();
    let (lanes, depth) = (rows[0].len(), rows.len());
    let fits = lanes <= MAX_LANES as usize && depth <= MAX_DEPTH as usize;
    require(fits, &format!("the board is {lanes}x{depth}; the most is {MAX_LANES}x{MAX_DEPTH}"))?;
    let mut board = Board::empty(Point::new(lanes as i32, depth as i32));
    for (y, row) in (0..).zip(&rows) {
        let fault = format!("row {} has {} cells, but row 1 has {lanes}", y + 1, row.len());
        require(row.len() == lanes, &fault)?;
        for (x, digits) in (0..).zip(row).filter(|(_, digits)| **digits != "-") {
            let fault = |cause| InputError::new(format!("row {}, cell {} {cause}", y + 1, x + 1));
            read_cell(digits, Point::new(x, y), &mut board).map_err(fault)?;
        }
    }
    Ok(board)
}

fn read_cell(digits: &str, cell: Point, board: &mut Board) -> Result<(), String> {
    if digits.is_empty() {
        return Err("is missing; write - for an empty one".to_owned());
    }
    for digit in digits.chars() {
        let Some(spot) = Spot::ALL.into_iter().find(|spot| spot.digit() == digit) else {
            return Err(format!("has {}; a pin is 1 to 9, but not 5", quoted(&digit.to_string())));
        };
        if board.has(cell, spot) {
            return Err(format!("has pin {digit} twice"));
        }
        board.toggle(cell, spot);
    }
    Ok(())
}
