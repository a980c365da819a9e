//! The difficulties, and the text form of a puzzle: `easiest:4,-,-/-,68,-:o,o,o,o`.

use std::fmt;
use std::str::FromStr;

use super::board::{Ball, Board, Impact, MAX_DEPTH, MAX_LANES, Mismatch, Spot};
use crate::console::{InputError, Point, quoted, require};

const MAX_BALLS: usize = 10;

/// Up to the hardest, each keeps the rules of the one before, and adds one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Difficulty {
    Easiest,
    /// Pairs.
    Easy,
    /// Diagonals.
    Medium,
    /// Numbers and exact hits.
    Hard,
    /// Weak balls fail.
    Hardest,
    /// Only exact hits do anything, and any other ball comes back.
    Counting,
}

impl Difficulty {
    pub(super) const NAMES: &[&str] = &["easiest", "easy", "medium", "hard", "hardest", "counting"];
    pub(super) const ALL: [Self; 6] =
        [Self::Easiest, Self::Easy, Self::Medium, Self::Hard, Self::Hardest, Self::Counting];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(super) fn is_numbered(self) -> bool {
        self >= Self::Hard
    }

    pub(super) fn is_for_small_children(self) -> bool {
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
    pub(super) difficulty: Difficulty,
    pub(super) board: Board,
    pub(super) balls: Vec<Ball>,
}

impl Puzzle {
    /// Ball number `thrown`, from 0. Its number counts only where the difficulty has numbers.
    pub(super) fn ball(&self, thrown: usize) -> Ball {
        self.balls[thrown].filter(|_| self.difficulty.is_numbered())
    }

    /// The board after ball number `thrown`, from 0, has gone down `lane`.
    pub(super) fn after(&self, mut board: Board, thrown: usize, lane: i32) -> Board {
        self.throw(&mut board, thrown, lane);
        board
    }

    pub(super) fn throw(
        &self,
        board: &mut Board,
        thrown: usize,
        lane: i32,
    ) -> Option<(Point, Impact)> {
        board.throw(lane, self.ball(thrown), self.difficulty.mismatch())
    }

    /// Whether the ball comes back from this lane, to be thrown again.
    pub(super) fn returns(&self, mut board: Board, thrown: usize, lane: i32) -> bool {
        self.difficulty == Difficulty::Counting
            && !matches!(self.throw(&mut board, thrown, lane), Some((_, Impact::Exact)))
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
        let balls: Vec<_> = self
            .balls
            .iter()
            .map(|ball| ball.map_or("o".to_owned(), |number| number.to_string()))
            .collect();
        write!(f, "{}:{}:{}", self.difficulty.name(), rows.join("/"), balls.join(","))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let [name, rows, balls] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(InputError::new(
                "a puzzle is DIFFICULTY:ROWS:BALLS, as in easiest:4,-,-/-,68,-:o,o,o,o",
            ));
        };
        let difficulty = Difficulty::named(name).ok_or_else(|| {
            InputError::new(format!(
                "no difficulty {}; there are {}",
                quoted(name),
                Difficulty::NAMES.join(", ")
            ))
        })?;
        let board = read_board(rows)?;
        let count = if balls.is_empty() { 0 } else { balls.split(',').count() };
        require(
            (1..=MAX_BALLS).contains(&count),
            &format!("there are {count} balls; it takes 1 to {MAX_BALLS}"),
        )?;
        let balls = (1..).zip(balls.split(',')).map(|(place, ball)| match ball.as_bytes() {
            b"o" if difficulty == Difficulty::Counting => {
                Err(InputError::new(format!("ball {place} is o; in counting a ball is 1 to 9")))
            }
            b"o" => Ok(None),
            [digit @ b'1'..=b'9'] => Ok(Some(digit - b'0')),
            _ => Err(InputError::new(format!(
                "ball {place} is {}; a ball is o or 1 to 9",
                quoted(ball)
            ))),
        });
        Ok(Self { difficulty, board, balls: balls.collect::<Result<_, _>>()? })
    }
}

fn read_board(text: &str) -> Result<Board, InputError> {
    let rows: Vec<Vec<_>> = text.split('/').map(|row| row.split(',').collect()).collect();
    let (lanes, depth) = (rows[0].len(), rows.len());
    let fits = lanes <= MAX_LANES as usize && depth <= MAX_DEPTH as usize;
    require(fits, &format!("the board is {lanes}x{depth}; the most is {MAX_LANES}x{MAX_DEPTH}"))?;
    let mut board = Board::empty(Point::new(lanes as i32, depth as i32));
    for (y, row) in (0..).zip(&rows) {
        require(
            row.len() == lanes,
            &format!("row {} has {} cells, but row 1 has {lanes}", y + 1, row.len()),
        )?;
        for (x, cell) in (0..).zip(row).filter(|(_, cell)| **cell != "-") {
            let fault =
                |cause: String| InputError::new(format!("row {}, cell {} {cause}", y + 1, x + 1));
            if cell.is_empty() {
                return Err(fault("is missing; write - for an empty one".to_owned()));
            }
            for digit in cell.chars() {
                match Spot::ALL.into_iter().find(|spot| spot.digit() == digit) {
                    Some(spot) if board.has(Point::new(x, y), spot) => {
                        return Err(fault(format!("has pin {digit} twice")));
                    }
                    Some(spot) => board.toggle(Point::new(x, y), spot),
                    None => {
                        return Err(fault(format!(
                            "has {}; a pin is 1 to 9, but not 5",
                            quoted(&digit.to_string())
                        )));
                    }
                }
            }
        }
    }
    Ok(board)
}
