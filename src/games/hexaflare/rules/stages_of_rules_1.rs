//! The stages as they were under rules 1. Records and saves of that version are played on them, so
//! nothing here may change.

use super::{Idea, STAGE_COUNT, StageGoal, Supply, VoyageStage};

const PLAIN: VoyageStage = VoyageStage { safe_drops: 0, ..VoyageStage::PLAIN };

pub(crate) static STAGES_OF_RULES_1: [VoyageStage; STAGE_COUNT] = [
    VoyageStage {
        name: "Ember",
        idea: Some(Idea::Flares),
        advice: "No hurry: this star has no clock.",
        radius: 4,
        goal: StageGoal::Flares(8),
        always_settles: true,
        par: [20, 16],
        ..PLAIN
    },
    VoyageStage {
        name: "Candle",
        advice: "Fuel burns now. Fill the ring\naround the solid heart.",
        radius: 5,
        solid_rings: 1,
        goal: StageGoal::Flares(6),
        clock: Some(1),
        always_settles: true,
        par: [26, 20],
        ..PLAIN
    },
    VoyageStage {
        name: "Geode",
        idea: Some(Idea::Hold),
        advice: "A gem goes when its ring flares.",
        radius: 6,
        solid_rings: 1,
        pile: &[
            "#...#...#...",
            "#.....#.....#.....",
            "*.......*.......*.......",
            "..*.........*.........*.......",
        ],
        goal: StageGoal::Gems,
        clock: Some(1),
        always_settles: true,
        has_hold: true,
        par: [16, 10],
        ..PLAIN
    },
    VoyageStage {
        name: "Domino",
        advice: "Close the core, and the rest\nfalls in after it.",
        radius: 5,
        pile: &["..#...", "...#########", "#...###.###...####"],
        goal: StageGoal::Chain(3),
        supply: Supply::Fixed(&["pi", "alpha", "jewel", "omicron"]),
        par: [3, 2],
        ..PLAIN
    },
    VoyageStage {
        name: "Acorn",
        advice: "After every third flare\nthe heart takes a ring.",
        radius: 6,
        solid_rings: 1,
        goal: StageGoal::Growth { every: 3, to: 3 },
        clock: Some(2),
        always_settles: true,
        has_hold: true,
        par: [32, 26],
        ..PLAIN
    },
    VoyageStage {
        name: "Frost",
        idea: Some(Idea::Pulse),
        advice: "This star is cold: a piece\nstays where it lands.",
        radius: 6,
        solid_rings: 1,
        goal: StageGoal::Flares(9),
        clock: Some(4),
        has_hold: true,
        has_pulses: true,
        par: [44, 33],
        ..PLAIN
    },
    VoyageStage {
        name: "Locket",
        advice: "Four pieces, two gaps.\nThere is no clock.",
        radius: 5,
        solid_rings: 2,
        pile: &["....##....########"],
        goal: StageGoal::Flares(1),
        supply: Supply::Fixed(&["omicron", "pleiades", "alpha", "lambda"]),
        par: [4, 3],
        ..PLAIN
    },
    VoyageStage {
        name: "Quarry",
        advice: "Mind the holes: only a flare\nor a pulse can fill them.",
        radius: 6,
        solid_rings: 1,
        pile: &[
            "#..##..##..#",
            "#....#*....##....*",
            "*......#*.......#......*",
            "*.........*.........*.........",
        ],
        goal: StageGoal::Gems,
        clock: Some(7),
        has_hold: true,
        has_pulses: true,
        par: [24, 13],
        ..PLAIN
    },
    VoyageStage {
        name: "Anvil",
        advice: "A great heart makes a long ring.",
        radius: 6,
        solid_rings: 2,
        goal: StageGoal::Flares(6),
        clock: Some(6),
        has_hold: true,
        has_pulses: true,
        par: [46, 33],
        ..PLAIN
    },
    VoyageStage {
        name: "Cascade",
        advice: "Two pieces close the ring.\nThen stand back.",
        radius: 6,
        pile: &[".....#", "####.....###", "....##############", ".....#################.."],
        goal: StageGoal::Chain(4),
        supply: Supply::Fixed(&["jewel", "blanco", "alpha"]),
        par: [3, 2],
        ..PLAIN
    },
    VoyageStage {
        name: "Titan",
        advice: "Molten again, but huge and quick.",
        radius: 7,
        solid_rings: 2,
        goal: StageGoal::Growth { every: 3, to: 4 },
        clock: Some(8),
        always_settles: true,
        has_hold: true,
        has_pulses: true,
        par: [48, 39],
        ..PLAIN
    },
    VoyageStage {
        name: "Zenith",
        advice: "The last star: cold, quick\nand growing.",
        radius: 7,
        solid_rings: 1,
        goal: StageGoal::Growth { every: 3, to: 4 },
        clock: Some(7),
        has_hold: true,
        has_pulses: true,
        par: [80, 58],
        ..PLAIN
    },
];
