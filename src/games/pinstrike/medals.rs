//! Pinstrike's medals, and the throws that earn them. `solve` gives a known rack away, so practice
//! earns none.

use super::play::Pinstrike;
use super::rules::{Board, Difficulty, Event, HitKind, MATCH_LENGTH, Mark, PinstrikeRules};
use crate::console::{Awards, Conditions, Medal, Medals, Point, Seat, Sheet, earned, sheet};

static MOUNT: Sheet = sheet!("pinstrike/medal-mount.png");
static EMBLEMS: Sheet = sheet!("pinstrike/medals.png", 16, 16);

pub(super) const MEDALS: Medals = Medals {
    mount: &MOUNT,
    emblems: &EMBLEMS,
    all: &[&COUNTER, &TURKEY, &COMEBACK, &TWO_BIRDS, &THRIFTY, &EXACTLY, &KINGPIN, &PERFECT],
};

static COUNTER: Medal = Medal {
    id: "counter",
    title: "COUNTER",
    how: "Clear all ten racks of counting.",
    emblem: 0,
    needs: Conditions::Standard,
};

static TURKEY: Medal = Medal {
    id: "turkey",
    title: "TURKEY",
    how: "Clear three racks in a row with no undo or hint.",
    emblem: 1,
    needs: Conditions::Standard,
};

static COMEBACK: Medal = Medal {
    id: "comeback",
    title: "COMEBACK",
    how: "Undo a throw, then clear the rack with no hint.",
    emblem: 2,
    needs: Conditions::Standard,
};

static TWO_BIRDS: Medal = Medal {
    id: "two-birds",
    title: "TWO BIRDS",
    how: "Knock out two pairs of pins with one ball.",
    emblem: 3,
    needs: Conditions::Standard,
};

static THRIFTY: Medal = Medal {
    id: "thrifty",
    title: "THRIFTY",
    how: "Clear a rack with a ball left over, and no hint.",
    emblem: 4,
    needs: Conditions::Standard,
};

static EXACTLY: Medal = Medal {
    id: "exactly",
    title: "EXACTLY",
    how: "On Hard or Hardest, match a ball of 3 or more.",
    emblem: 5,
    needs: Conditions::Standard,
};

static KINGPIN: Medal = Medal {
    id: "kingpin",
    title: "KINGPIN",
    how: "Clear a rack of Hardest with no undo or hint.",
    emblem: 6,
    needs: Conditions::Standard,
};

static PERFECT: Medal = Medal {
    id: "perfect",
    title: "PERFECT",
    how: "Score 300 in a match, from Easy to Hardest.",
    emblem: 7,
    needs: Conditions::Standard,
};

/// Counts the pins of a cell that would land on another pin.
fn pairs_from(board: Board, cell: Point) -> usize {
    board.spots(cell).filter(|&spot| board.has(cell + spot.step(), spot)).count()
}

impl Awards for Pinstrike {
    fn medals(rules: &PinstrikeRules, event: &Event, _: Seat) -> Vec<&'static Medal> {
        let (Some(rack), &Event::Thrown { before, thrown, lane }) = (&rules.rack, event) else {
            return Vec::new();
        };
        let (puzzle, marks) = (&rack.puzzle, &rules.marks);
        let (difficulty, is_unaided) = (puzzle.difficulty, rack.mark > Mark::Hinted);
        let is_counting = difficulty == Difficulty::Counting;
        let (pairs, matched) = match puzzle.throw(&mut { before }, thrown, lane) {
            Some((cell, HitKind::Scatter)) => (pairs_from(before, cell), 0),
            Some((cell, HitKind::Exact)) => (0, before.spots(cell).count()),
            _ => (0, 0),
        };
        let is_cleared = rack.board().is_clear();
        let is_match_done = is_cleared && marks.len() == MATCH_LENGTH as usize;
        let strikes = marks.iter().rev().take_while(|&&mark| mark == Mark::Strike).count();
        let has_ball_left = rack.thrown() < puzzle.balls.len();
        earned([
            (&COUNTER, is_match_done && is_counting && !marks.contains(&Mark::GaveUp)),
            (&TURKEY, is_cleared && strikes >= 3),
            (&COMEBACK, is_cleared && !is_counting && rack.mark == Mark::Spare),
            (&TWO_BIRDS, is_unaided && pairs >= 2),
            (&THRIFTY, is_cleared && is_unaided && has_ball_left),
            (&EXACTLY, is_unaided && !is_counting && matched >= 3),
            (&KINGPIN, is_cleared && difficulty == Difficulty::Hardest && strikes >= 1),
            (
                &PERFECT,
                is_match_done && strikes == marks.len() && !difficulty.is_for_small_children(),
            ),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::super::INFO;
    use super::super::deal::Solver;
    use super::super::rules::{Hint, Move, Puzzle};
    use crate::console::Game;
    use crate::console::testing::{self, check_medals};

    type Rig = testing::Rig<super::Pinstrike>;

    /// Returns the throws that clear the first rack, if it can be done without its last ball.
    fn throws(rig: &Rig) -> Option<Vec<Move>> {
        let mut puzzle: Puzzle = rig.game().rules().rack.as_ref()?.puzzle.clone();
        puzzle.balls.pop();
        let lanes = Solver::new(&puzzle, puzzle.board, 0).finish()?;
        Some(lanes.into_iter().map(Move::Throw).collect())
    }

    /// Starts a match whose first rack needs one ball less than it has.
    fn with_a_ball_to_spare() -> (Rig, Vec<Move>) {
        let mut rigs = (0..50).map(|seed| Rig::new("difficulty=easiest", seed));
        rigs.find_map(|rig| throws(&rig).map(|throws| (rig, throws))).unwrap()
    }

    #[test]
    fn every_medal_is_earned() {
        let by_bot = |options| Rig::demo(options, 1).script("wait:9000").medals();
        let (mut rig, throws) = with_a_ball_to_spare();
        let scripted = rig.play([Move::Throw(0), Move::Undo]).play(throws).medals();
        let all = [by_bot("difficulty=hardest"), by_bot("difficulty=counting"), scripted];
        check_medals(&INFO, all.concat());
    }

    #[test]
    fn a_rack_earns_no_medal_after_a_hint() {
        let (mut rig, throws) = with_a_ball_to_spare();
        let hint = Move::Hint(Hint { thrown: 0, lane: 0 });
        assert_eq!(rig.play([hint]).play(throws).medal_ids(), [""; 0]);
    }
}
