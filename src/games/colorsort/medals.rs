//! The medals of Color Sorting, and the solved puzzles that earn them.

use super::play::ColorSorting;
use super::rules::{ColorSortingRules, Event, Variant, levels};
use crate::console::{
    Awards, Conditions, Ending, Medal, Medals, Rules, Seat, Sheet, earned, sheet,
};

static MOUNT: Sheet = sheet!("colorsort/medal-mount.png");
static EMBLEMS: Sheet = sheet!("colorsort/medals.png", 16, 16);

pub(super) const MEDALS: Medals = Medals {
    mount: &MOUNT,
    emblems: &EMBLEMS,
    all: &[&ON_PAR, &SQUEEZE, &BONE_DRY, &STEADY, &RAINBOW, &WAYFARER, &CENTURY, &COPYCAT],
};

static ON_PAR: Medal = Medal {
    id: "on-par",
    title: "ON PAR",
    how: "Solve 5 colours or more at par, with no hint.",
    emblem: 0,
    needs: Conditions::Standard,
};

static SQUEEZE: Medal = Medal {
    id: "squeeze",
    title: "SQUEEZE",
    how: "Solve 5 colours in 6 bottles, with no hint.",
    emblem: 1,
    needs: Conditions::Standard,
};

static BONE_DRY: Medal = Medal {
    id: "bone-dry",
    title: "BONE DRY",
    how: "Sort 4 colours or more, and keep one bottle dry.",
    emblem: 2,
    needs: Conditions::Standard,
};

static STEADY: Medal = Medal {
    id: "steady",
    title: "STEADY",
    how: "Solve 8 colours or more with no undo or hint.",
    emblem: 3,
    needs: Conditions::Standard,
};

static RAINBOW: Medal = Medal {
    id: "rainbow",
    title: "RAINBOW",
    how: "Solve 12 colours or more, with no hint.",
    emblem: 4,
    needs: Conditions::Standard,
};

static WAYFARER: Medal = Medal {
    id: "wayfarer",
    title: "WAYFARER",
    how: "Reach the end of a journey.",
    emblem: 5,
    needs: Conditions::Standard,
};

static CENTURY: Medal = Medal {
    id: "century",
    title: "CENTURY",
    how: "Solve level 100, with no hint.",
    emblem: 6,
    needs: Conditions::Standard,
};

static COPYCAT: Medal = Medal {
    id: "copycat",
    title: "COPYCAT",
    how: "Enter a puzzle in copy mode, and pour it out.",
    emblem: 7,
    needs: Conditions::Custom,
};

impl Awards for ColorSorting {
    fn medals(rules: &ColorSortingRules, events: &Vec<Event>, _: Seat) -> Vec<&'static Medal> {
        let (Some(attempt), Some(Event::Solved)) = (&rules.attempt, events.last()) else {
            return Vec::new();
        };
        let level = rules.cleared_level().map(|cleared| cleared.level);
        let is_copy = rules.variant == Variant::Copy;
        // A continued game no longer knows that a typed puzzle stands in a level's place.
        let is_typed = rules.next_level().is_some() && level.is_none();
        let is_unaided = attempt.hints == 0 && !is_copy && !is_typed;
        let (colors, bottles) = (attempt.board().color_count(), attempt.board().bottles().len());
        let is_won = rules.standing().ending == Some(Ending::Won);
        earned([
            (&ON_PAR, is_unaided && colors >= 5 && attempt.par == Some(attempt.moves())),
            (&SQUEEZE, is_unaided && colors == 5 && bottles == 6),
            (&BONE_DRY, is_unaided && colors >= 4 && attempt.has_an_unused_bottle()),
            (&STEADY, is_unaided && colors >= 8 && attempt.has_only_poured()),
            (&RAINBOW, is_unaided && colors >= 12),
            (&WAYFARER, is_won && rules.variant == Variant::Journey),
            (&CENTURY, is_unaided && level == Some(levels::COUNT)),
            (&COPYCAT, is_copy),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::super::INFO;
    use super::super::deal::{MAX_STATES, Solver, Verdict};
    use super::super::rules::{Move, PourRule, Puzzle};
    use super::*;
    use crate::console::testing::{self, check_medals};
    use crate::console::{Game, RunningGame};

    type Rig = testing::Rig<ColorSorting>;

    fn solution(rig: &Rig) -> Vec<Move> {
        let board = *rig.game().rules().board().unwrap();
        let Verdict::Solved(pours) = Solver::new(board, PourRule::Whole, MAX_STATES).finish()
        else {
            panic!("the puzzle was not solved");
        };
        pours.into_iter().map(Move::Pour).collect()
    }

    fn copied(puzzle: &str) -> Rig {
        let (mut rig, puzzle) = (Rig::new("mode=copy", 1), puzzle.parse::<Puzzle>().unwrap());
        let pours = solution(rig.play([Move::Deal(puzzle, Some(3), None)]));
        rig.play(pours);
        rig
    }

    /// Returns the medals for solving level 100 at par, after what `detour` makes of its first pour.
    fn last_level(detour: fn(Move) -> Vec<Move>) -> Vec<&'static str> {
        let mut rig = Rig::new("mode=levels level=100", 1);
        let pours = solution(&rig);
        rig.play(detour(pours[0])).play(pours).medal_ids()
    }

    #[test]
    fn every_medal_is_earned() {
        let games = ["mode=journey", "mode=levels level=20", "mode=levels level=100"];
        let by_bot = games.map(|options| Rig::demo(options, 1).script("wait:27000").medals());
        check_medals(&INFO, [by_bot.concat(), copied("ABAB/BABA/-").medals()].concat());
    }

    #[test]
    fn a_hint_costs_every_medal_and_an_undo_or_a_reset_one() {
        assert_eq!(last_level(|_| Vec::new()), ["on-par", "steady", "rainbow", "century"]);
        assert_eq!(last_level(|pour| vec![pour, Move::Undo]), ["on-par", "rainbow", "century"]);
        assert_eq!(last_level(|pour| vec![pour, Move::Reset]), ["on-par", "rainbow", "century"]);
        let hint = |first| Vec::from_iter(format!("hint {first}").parse());
        assert_eq!(last_level(hint), [""; 0]);
    }

    #[test]
    fn a_puzzle_of_the_players_own_earns_no_medal_for_skill_even_when_continued() {
        const EASY: &str = "AAAB/BBBA/CCCC/DDDD/EEEE/-";
        assert_eq!(copied(EASY).medal_ids(), ["copycat"]);
        let log = Rig::typed("mode=levels", EASY).script("settle").run.log();
        let mut continued = Rig::resume(Rig::setup("mode=levels", 1), &log).unwrap();
        let pours = solution(&continued);
        assert_eq!(continued.play(pours).medal_ids(), [""; 0]);
    }
}
