//! Answers `solve` for a whole board, or for its clues alone.

use serde_json::{Map, json};

use super::deal::{Odds, OddsSolver, faults, logic};
use super::rules::{Board, Clues, Tile, is_board};
use crate::console::{InputError, Options, Solution, require};

pub(super) fn is_whole(line: &str) -> bool {
    is_board(line) || Clues::is_whole(line)
}

pub(super) fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    if is_board(text) { Ok(solve_board(&text.parse()?)) } else { solve_clues(&text.parse()?) }
}

/// Lists the flips that win, or else the safe flips that lead up to a guess.
fn solve_board(board: &Board) -> Solution {
    let (flips, won) = logic::play_out(board, |visible| {
        let safe = logic::safe_by_lines(visible);
        if safe.is_empty() { OddsSolver::new(visible).finish().safe() } else { safe }
    });
    let moves = flips.iter().map(|tile| tile.to_string().into()).collect();
    Solution::new(board.to_string(), Some(won), moves, "needs a guess")
}

fn solve_clues(clues: &Clues) -> Result<Solution, InputError> {
    faults::find(clues).map_or(Ok(()), |fault| Err(InputError::new(fault)))?;
    let visible =
        clues.visible().ok_or(InputError::new("a number is missing, where there is a ?"))?;
    let odds = OddsSolver::new(&visible).finish();
    require(odds.boards > 0, faults::NO_BOARD)?;

    let safe = names(odds.safe());
    let worthless = names(odds.covered().filter(|&tile| !odds.may_be_a_bunch(tile)));
    let shares = |tile: Tile| odds.values[tile.0].map(|count| count as f64 / odds.boards as f64);
    let chances: Map<_, _> = odds.covered().map(|it| (it.to_string(), json!(shares(it)))).collect();
    let list =
        |names: &[String]| if names.is_empty() { "none".to_owned() } else { names.join(" ") };
    let mut lines = vec![
        if odds.boards == 1 {
            "1 board fits".to_owned()
        } else {
            format!("{} boards fit", odds.boards)
        },
        format!("safe: {}", list(&safe)),
        format!("not worth flipping: {}", list(&worthless)),
    ];
    lines.extend(risks(&odds));
    Ok(Solution {
        puzzle: clues.to_string(),
        solvable: None,
        gave_up: false,
        moves: safe.iter().map(|name| json!(name)).collect(),
        text: lines.join("\n"),
        details: json!({ "boards": odds.boards, "safe": safe, "not_worth_flipping": worthless, "odds": chances }),
    })
}

fn names(tiles: impl IntoIterator<Item = Tile>) -> Vec<String> {
    tiles.into_iter().map(|tile| tile.to_string()).collect()
}

/// Returns a table of the tiles that are worth a risk, the least risky first.
fn risks(odds: &Odds) -> Vec<String> {
    let mut tiles: Vec<_> =
        odds.covered().filter(|&it| odds.may_be_a_bunch(it) && odds.spikes(it) > 0).collect();
    tiles.sort_by_key(|&tile| odds.spikes(tile));
    let heading = match odds.best() {
        None => Some("every bunch is found"),
        Some(_) => tiles.first().map(|_| "tile Spike   one   two three"),
    };
    let row = |&tile: &Tile| {
        let cells = [0, 1, 2, 3].map(|value| format!("{:>5}%", odds.percent(tile, value)));
        format!("{tile}  {}", cells.concat())
    };
    heading.map(str::to_owned).into_iter().chain(tiles.iter().map(row)).collect()
}
