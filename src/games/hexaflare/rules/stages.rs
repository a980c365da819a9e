//! The twelve stages of a voyage. Their sizes, clocks and supplies are tuned against the bots, and a
//! piece more or less can move a bot's share of clears by ten points.

use super::{Idea, StageGoal, Supply, VoyageStage};

pub(crate) const STAGE_COUNT: usize = 12;

/// Returns the index of the stage nearest to `number`, which counts from 1.
pub(crate) fn stage_index(number: u32) -> usize {
    (number as usize).clamp(1, STAGE_COUNT) - 1
}

pub(crate) static STAGES: [VoyageStage; STAGE_COUNT] = [
    VoyageStage {
        name: "Ember",
        idea: Some(Idea::Flares),
        advice: "A full ring flares away.\nNo hurry: there is no clock.",
        radius: 4,
        goal: StageGoal::Flares(8),
        always_settles: true,
        par: [20, 16],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Candle",
        idea: Some(Idea::Fuel),
        advice: "When the fuel is gone,\nthe piece drops by itself.",
        radius: 5,
        goal: StageGoal::Flares(6),
        clock: Some(1),
        always_settles: true,
        par: [14, 11],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Geode",
        idea: Some(Idea::Gems),
        advice: "A gem goes when its ring flares.\nEach flare draws the rest in.",
        radius: 7,
        pile: &["#.#.#.", "*...*...*...", "*.....*.....*.....", "*.......*.......*......."],
        goal: StageGoal::Gems,
        clock: Some(1),
        always_settles: true,
        par: [8, 6],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Domino",
        idea: Some(Idea::Chain),
        advice: "Close the ring, and the pile\nfalls in to flare again.",
        radius: 7,
        pile: &[".##.##", "..###...###.", "...####.....####..", "....#####.......#####..."],
        goal: StageGoal::Chain(2),
        clock: Some(1),
        always_settles: true,
        par: [4, 2],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Acorn",
        idea: Some(Idea::SolidRings),
        advice: "A solid heart never flares.\nFill the wide ring around it.",
        radius: 4,
        solid_rings: 1,
        goal: StageGoal::Flares(7),
        clock: Some(2),
        always_settles: true,
        par: [27, 22],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Frost",
        idea: Some(Idea::NoSettling),
        advice: "A piece stays where it lands.\nOnly a flare fills the holes.",
        radius: 5,
        goal: StageGoal::Flares(9),
        clock: Some(2),
        par: [22, 17],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Locket",
        idea: Some(Idea::FewPieces),
        advice: "Four pieces, two gaps.\nThere is no clock.",
        radius: 5,
        solid_rings: 2,
        pile: &["....##....########"],
        goal: StageGoal::Flares(1),
        supply: Supply::Fixed(&["omicron", "pleiades", "alpha", "lambda"]),
        par: [4, 3],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Quarry",
        idea: Some(Idea::Pulse),
        advice: "A pulse shakes all cells inward.\nSpend it on a buried ring.",
        radius: 6,
        solid_rings: 1,
        pile: &["#..#...#...#", "*.#*..*#..*..#*..."],
        goal: StageGoal::Gems,
        clock: Some(3),
        supply: Supply::Counted(15),
        has_pulses: true,
        par: [12, 9],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Anvil",
        idea: Some(Idea::Hold),
        advice: "A long ring needs the right fit.\nHold a piece until it has one.",
        radius: 7,
        solid_rings: 2,
        goal: StageGoal::Flares(2),
        clock: Some(3),
        supply: Supply::Counted(22),
        has_hold: true,
        has_pulses: true,
        par: [18, 12],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Cascade",
        idea: Some(Idea::Garbage),
        advice: "A cinder follows every piece,\ndown the red dots.",
        radius: 7,
        solid_rings: 1,
        goal: StageGoal::Flares(4),
        clock: Some(3),
        supply: Supply::Counted(19),
        has_hold: true,
        has_pulses: true,
        has_garbage: true,
        par: [16, 12],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Titan",
        idea: Some(Idea::Growth),
        advice: "Molten again. After every third\nflare the heart takes a ring.",
        radius: 5,
        solid_rings: 2,
        goal: StageGoal::Growth { every: 3, to: 4 },
        clock: Some(5),
        always_settles: true,
        has_hold: true,
        has_pulses: true,
        has_garbage: true,
        par: [34, 29],
        ..VoyageStage::PLAIN
    },
    VoyageStage {
        name: "Zenith",
        idea: Some(Idea::SpeedUp),
        advice: "The last star. Each flare makes\nthe fuel burn faster.",
        radius: 5,
        solid_rings: 3,
        goal: StageGoal::Flares(5),
        clock: Some(4),
        always_settles: true,
        has_hold: true,
        has_pulses: true,
        has_garbage: true,
        levels_a_flare: 1,
        par: [36, 31],
        ..VoyageStage::PLAIN
    },
];
