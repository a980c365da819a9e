//! Answers `solve` for a level that somebody has typed.

use serde_json::json;

use super::deal::{Plan, Planner, Uncovering, rules_to_try};
use super::rules::{BOTTLE_BREAKS, Board, Level, PourRule, pour_rule};
use crate::console::{InputError, Options, Solution, slices};

/// A good solution is taken after so many states, which take about a second.
const STATES_FOR_A_COMMAND: usize = 300_000;

/// A line that is less than a level is one of its bottles, or a part of its JSON.
pub(super) fn is_whole(line: &str) -> bool {
    let line = line.trim();
    let is_whole_json = line.starts_with("[[") && line.ends_with("]]");
    line.trim_matches(BOTTLE_BREAKS).contains(BOTTLE_BREAKS) || is_whole_json
}

/// Returns the plan under the first rule that has one, or else under the last.
fn plan(board: Board, rules: &[PourRule]) -> (PourRule, Plan) {
    let mut found = (PourRule::Whole, Plan::Unsolvable);
    for &rule in rules {
        let mut planner = Planner::new(board, rule, STATES_FOR_A_COMMAND);
        found = (rule, slices::finish(|| planner.work()));
        if !matches!(found.1, Plan::Unsolvable | Plan::GaveUp) {
            break;
        }
    }
    found
}

pub(super) fn solve(options: &Options, text: &str) -> Result<Solution, InputError> {
    let level = Level::read(text, options.number_if_any("height"))?;
    let (board, chosen) = (level.puzzle.board.decided(), [pour_rule(options)]);
    let has_chosen = options.was_set("pour") || options.mode().has_levels;
    let (rule, plan) = plan(board, if has_chosen { &chosen } else { rules_to_try(&board) });
    let solvable = match plan {
        Plan::Shortest(_) | Plan::Good(_) => Some(true),
        Plan::Unsolvable => Some(false),
        Plan::Uncover(_) | Plan::GaveUp => None,
    };
    let moves = plan.pours().iter().map(|pour| pour.to_string().into()).collect();
    let mut solution =
        Solution::new(level.text(&level.puzzle.board), solvable, moves, "unsolvable");
    let mut remarks = Vec::new();
    if !has_chosen && !plan.pours().is_empty() {
        remarks.push(format!("{} pours", rule.word()));
    }
    solution.details = json!({
        "height": board.height(), "pour": rule.word(), "shortest": matches!(plan, Plan::Shortest(_)),
    });
    match &plan {
        Plan::Good(_) => remarks.push("this may not be the shortest".to_owned()),
        Plan::Unsolvable if !level.has_room() => {
            remarks.push("write - for each empty bottle".to_owned())
        }
        Plan::Uncover(Uncovering { pours, safe, guesses }) => {
            let after =
                pours.iter().fold(board, |board, &pour| board.after(pour, rule).unwrap_or(board));
            let (number, next) =
                (after.uncovered().map_or(1, |(place, _)| place + 1), level.text(&after));
            remarks.push(match guesses {
                0 => "no guess at the hidden layers could be solved, so check the copy".to_owned(),
                _ => format!("safe with {safe} of {guesses} guesses at the hidden layers"),
            });
            remarks.push(format!("then fill in the top of bottle {number}, and solve {next}"));
            (solution.details["uncovers"], solution.details["next"]) = (number.into(), next.into());
            solution.gave_up = false;
            solution.text = solution.list_of_moves();
        }
        Plan::Shortest(_) | Plan::Unsolvable | Plan::GaveUp => {}
    }
    if !remarks.is_empty() {
        solution.text =
            format!("{}  ({})", solution.text, remarks.join("; ")).trim_start().to_owned();
    }
    Ok(solution)
}
