//! `deal=expedition`: fifteen rounds, each with boards of a measured difficulty.

use std::rc::Rc;

use super::board::{Board, Mix, SPIKE, Tile, mix_of};
use super::logic::{crossings, play_out, safe_by_lines};
use super::{scenery, tiles};
use crate::console::{LevelSet, Levels, Point, Preview, Random, random, slices};

pub(super) const ROUNDS: u32 = 15;
pub(super) const HINTS: u32 = 5;
/// From this round on, every line has a Spike.
const FIRST_WITHOUT_FREE_LINE: u32 = 8;
/// About 2 ms of work.
const SHUFFLES_IN_A_SLICE: usize = 120;

/// Each round's name, the level whose tiles it has, and its crossings.
const STAGES: [(&str, u32, u32); ROUNDS as usize] = [
    ("Home Tree", 1, 0),
    ("Vine Walk", 2, 0),
    ("Fern Gully", 2, 1),
    ("Lazy Bend", 3, 1),
    ("Heron Pool", 4, 1),
    ("The Falls", 4, 2),
    ("First Dune", 6, 2),
    ("Dry Well", 7, 2),
    ("Red Mesa", 8, 2),
    ("Pine Line", 9, 2),
    ("Ice Bridge", 10, 2),
    ("High Pass", 8, 3),
    ("Outer Gate", 9, 3),
    ("Moon Stair", 10, 3),
    ("Gold Shrine", 10, 4),
];

fn stage(round: u32) -> (&'static str, u32, u32) {
    STAGES[round.clamp(1, ROUNDS) as usize - 1]
}

pub(super) fn name(round: u32) -> &'static str {
    stage(round).0
}

pub(super) fn mix(round: u32) -> Mix {
    mix_of(stage(round).1)
}

/// What a win pays, before the bonus for speed.
pub(super) fn pay(round: u32) -> u64 {
    500 + 50 * u64::from(round)
}

/// The seconds in which that bonus runs out.
pub(super) fn bonus_seconds(round: u32) -> u32 {
    90 + 60 * stage(round).2
}

/// Shuffles, a slice at a time, until a board is as hard as its round.
pub(super) struct Dealer {
    round: u32,
    dice: Random,
}

impl Dealer {
    pub(super) fn new(round: u32, seed: u64, index: u64) -> Self {
        Self { round, dice: random(seed, index) }
    }

    fn fits(round: u32, board: &Board) -> bool {
        let has_free_line = board.covered().clues.iter().any(|clue| clue.spikes == 0);
        // A newcomer presses A where the cursor starts, before reading anything.
        let bites_at_once = round == 1 && board.0[Tile::default().0] == SPIKE;
        // The cheap tests first.
        !bites_at_once
            && (round < FIRST_WITHOUT_FREE_LINE || !has_free_line)
            && play_out(board, safe_by_lines).1
            && crossings(board) == Some(stage(round).2)
    }

    pub(super) fn work(&mut self) -> Option<Board> {
        let round = self.round;
        let shuffles = std::iter::repeat_with(|| Board::shuffled(mix(round), &mut self.dice));
        shuffles.take(SHUFFLES_IN_A_SLICE).find(|board| Self::fits(round, board))
    }

    pub(super) fn finish(mut self) -> Board {
        slices::finish(|| self.work())
    }
}

const ID: &str = "expedition";

pub(super) const LEVELS: Levels = Levels {
    choose: "CHOOSE A ROUND",
    option: "level",
    effort_unit: "SECONDS",
    legend: None,
    built_in: &[(ID, ROUNDS)],
    open: |_| Ok(Rc::new(Trail)),
};

struct Trail;

impl LevelSet for Trail {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "The expedition"
    }

    fn count(&self) -> u32 {
        ROUNDS
    }

    fn level_name(&self, number: u32) -> &str {
        name(number)
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, round: u32) -> Preview {
        let [spikes, _, twos, threes] = mix(round);
        let remark = match stage(round).2 {
            0 => "One line at a time will do.".to_owned(),
            1 => "Once, you must cross a row with a column.".to_owned(),
            count => format!("{count} times, you must cross rows with columns."),
        };
        Preview {
            picture: Box::new(move |frame, view, area| {
                frame.shifted(area.corner(), |frame| {
                    frame.blit(scenery::of_round(round), -80, -118);
                    tiles::cast(
                        frame,
                        view,
                        tiles::Mood::Calm,
                        Point::new(6, 10),
                        Point::new(92, 10),
                    );
                });
            }),
            goal: format!("{} BUNCHES, {spikes} SPIKES", twos + threes),
            remark,
        }
    }

    fn targets(&self, round: u32) -> [u32; 2] {
        [bonus_seconds(round), bonus_seconds(round) / 2]
    }
}
