//! Grows a puzzle backwards from the empty board, so that it can be solved.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::counting;
use crate::console::{Point, Random, random, twin};
use crate::games::pinstrike::rules::{Ball, Board, Difficulty, Puzzle, Spot};

const EXACT_SHARE: f64 = 0.35;
const MOST_PINS_A_THROW: usize = 5;
/// A throw is chosen among this many of the best cells, and of each lane's deepest.
const SHORTLIST: usize = 3;

/// Returns the board's size, the number of balls, and the fewest pins that must travel from one
/// cell to another.
fn recipe(difficulty: Difficulty) -> (Point, usize, usize) {
    let (lanes, depth, balls, pulls) =
        [(3, 2, 4, 2), (4, 3, 5, 2), (5, 4, 6, 4), (6, 4, 8, 5), (7, 5, 10, 7)]
            [difficulty as usize];
    (Point::new(lanes, depth), balls, pulls)
}

/// Returns a puzzle whose board is none of the `used` ones, and the lanes that clear it. Only
/// counting gets harder from `rack` to rack.
pub(crate) fn deal(
    difficulty: Difficulty,
    rack: u32,
    seed: u64,
    index: u64,
    used: &[Board],
) -> (Puzzle, Vec<i32>) {
    let mut dice = random(seed, index);
    loop {
        let grown = match difficulty {
            Difficulty::Counting => Some(counting::deal(rack, &mut dice)),
            _ => grow(difficulty, &mut dice),
        };
        let Some((puzzle, lanes)) = grown else { continue };
        let is_hard_enough = difficulty.is_for_small_children() || !greed_wins(&puzzle);
        if is_hard_enough && !used.contains(&puzzle.board) {
            return (puzzle, lanes);
        }
    }
}

/// Returns the puzzles of a match, which all differ. Its deals are numbered from `first_index`.
pub(crate) fn deal_match(
    racks: impl Iterator<Item = (Difficulty, u32)>,
    seed: u64,
    first_index: u64,
) -> Vec<Puzzle> {
    let (mut puzzles, mut used) = (Vec::new(), Vec::new());
    for ((difficulty, rack), index) in racks.zip(first_index..) {
        let (puzzle, _) = deal(difficulty, rack, seed, index, &used);
        used.push(puzzle.board);
        puzzles.push(puzzle);
    }
    puzzles
}

/// Returns another puzzle with as many pins and balls, whose board is none of the `used` ones.
pub(crate) fn twin_of(model: Puzzle, rack: u32, seed: u64, index: u64, used: &[Board]) -> Puzzle {
    const TRIES: u64 = 120;
    let difficulty = model.difficulty;
    let others =
        (0..TRIES).map(|number| deal(difficulty, rack, seed, index * TRIES + number, used).0);
    twin(model, others, |puzzle| puzzle.board.count())
}

fn grow(difficulty: Difficulty, dice: &mut Random) -> Option<(Puzzle, Vec<i32>)> {
    let (size, throws, pulls_needed) = recipe(difficulty);
    let mut puzzle = Puzzle { difficulty, board: Board::empty(size), balls: Vec::new() };
    let (mut lanes, mut pulls, mut has_exact) = (Vec::new(), 0, false);
    for _ in 0..throws {
        let cell = choose_cell(&puzzle.board, dice)?;
        let ball = if difficulty.is_numbered() && dice.random_bool(EXACT_SHARE) {
            let count = dice.random_range(1..=MOST_PINS_A_THROW);
            Spot::ALL.sample(dice, count).for_each(|&spot| puzzle.board.toggle(cell, spot));
            has_exact = true;
            Some(count as u8)
        } else {
            let (count, pulled) = unscatter(&mut puzzle.board, cell, difficulty, dice)?;
            pulls += pulled;
            scattering_ball(difficulty, count as u8, dice)
        };
        puzzle.balls.insert(0, ball);
        lanes.insert(0, cell.x);
    }
    (pulls >= pulls_needed && has_exact == difficulty.is_numbered()).then_some((puzzle, lanes))
}

/// Picks an empty cell that a ball would reach first, at best one that pins could have left.
fn choose_cell(board: &Board, dice: &mut Random) -> Option<Point> {
    let lane = |x| {
        let deepest = board.target(x).map_or(0, |cell| cell.y + 1);
        (deepest..board.size.y).take(SHORTLIST).map(move |y| Point::new(x, y))
    };
    let mut cells: Vec<_> = (0..board.size.x).flat_map(lane).collect();
    cells.shuffle(dice);
    cells.sort_by_cached_key(|&cell| {
        Spot::ALL.iter().filter(|&&spot| !board.has(cell + spot.step(), spot)).count()
    });
    cells.truncate(SHORTLIST);
    cells.choose(dice).copied()
}

/// Undoes a scatter from `cell`. Returns how many pins it now has, and how many were pulled back.
fn unscatter(
    board: &mut Board,
    cell: Point,
    difficulty: Difficulty,
    dice: &mut Random,
) -> Option<(usize, usize)> {
    let pulls = |board: &Board, spot: Spot| board.has(cell + spot.step(), spot);
    // A pair straight down would stand in the ball's way.
    let pairs = |spot: Spot| difficulty >= Difficulty::Easy && spot != Spot::DOWN;
    let mut spots = Spot::ALL.to_vec();
    spots.retain(|spot| difficulty >= Difficulty::Medium || !spot.is_diagonal());
    spots.retain(|&spot| !board.contains(cell + spot.step()) || pulls(board, spot) || pairs(spot));
    spots.shuffle(dice);
    spots.sort_by_key(|&spot| !pulls(board, spot));
    let most = Some(spots.len().min(MOST_PINS_A_THROW)).filter(|&most| most > 0)?;
    spots.truncate(dice.random_range(1..=most));
    let pulled = spots.iter().filter(|&&spot| pulls(board, spot)).count();
    spots.iter().for_each(|&spot| board.fly(cell, spot));
    Some((spots.len(), pulled))
}

fn scattering_ball(difficulty: Difficulty, pins: u8, dice: &mut Random) -> Ball {
    match difficulty {
        Difficulty::Hardest => Some(pins + dice.random_range(1..=3)),
        Difficulty::Hard => {
            Some(dice.random_range(1..=5)).map(|number| number + u8::from(number >= pins))
        }
        _ => None,
    }
}

/// Returns true if the puzzle is cleared by leaving the fewest pins at every throw, leftmost lane
/// first.
fn greed_wins(puzzle: &Puzzle) -> bool {
    let throw = |board: Board, thrown| {
        let results = board.lanes_with_pins().map(|lane| puzzle.after(board, thrown, lane));
        results.min_by_key(Board::count).unwrap_or(board)
    };
    (0..puzzle.balls.len()).fold(puzzle.board, throw).is_clear()
}
