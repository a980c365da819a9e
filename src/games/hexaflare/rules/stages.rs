//! The twelve stages of a voyage, which the screen calls stars.

use super::{Board, Features, GEM, Piece, Playfield, ring};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StageGoal {
    Flares(u32),
    /// Every gem must be flared away.
    Gems,
    Chain(u32),
    /// A ring turns solid after `every` so many flares, until ring `to` is solid.
    Growth {
        every: u32,
        to: i32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StageLimit {
    None,
    /// Fuel burns as on this level of the arcade.
    Clock(u32),
    Pieces(&'static [&'static str]),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StageTools {
    None,
    Hold,
    HoldAndPulse,
}

pub(crate) struct VoyageStage {
    pub(crate) name: &'static str,
    /// The advice has up to two lines of 33 characters.
    pub(crate) advice: &'static str,
    radius: i32,
    pub(crate) solid_rings: i32,
    /// Each string fills one ring outside the solid ones, clockwise from its left corner: `#` is a
    /// cell, and `*` a gem.
    pub(crate) pile: &'static [&'static str],
    pub(crate) goal: StageGoal,
    pub(crate) limit: StageLimit,
    always_settles: bool,
    pub(crate) tools: StageTools,
    /// The picker awards two stars, and three, for using at most this many pieces.
    pub(crate) par: [u32; 2],
}

/// Returns the index in [`STAGES`] of the stage nearest to `number`, which counts from 1.
pub(crate) fn stage_index(number: u32) -> usize {
    (number as usize).clamp(1, STAGES.len()) - 1
}

pub(crate) fn stage(number: u32) -> &'static VoyageStage {
    &STAGES[stage_index(number)]
}

impl VoyageStage {
    pub(crate) fn playfield(&self) -> Playfield {
        let mut board = Board::new(self.radius, self.solid_rings);
        for (number, marks) in (self.solid_rings + 1..).zip(self.pile) {
            for (cell, mark) in ring(number).zip(marks.chars()).filter(|&(_, mark)| mark != '.') {
                let fill = if mark == '*' { GEM } else { (3 * number) as u8 % Piece::KINDS };
                board.set(cell, Some(fill));
            }
        }
        let features = Features {
            has_hold: self.tools >= StageTools::Hold,
            has_pulses: self.tools == StageTools::HoldAndPulse,
            always_settles: self.always_settles,
            ..Features::with_tools(true)
        };
        let (level, supply) = match self.limit {
            StageLimit::None => (1, None),
            StageLimit::Clock(level) => (level, None),
            StageLimit::Pieces(pieces) => (1, Some(pieces.len() as u64)),
        };
        let mut playfield = Playfield::new(board, features, level);
        (playfield.rescues, playfield.supply) = (1, supply);
        playfield
    }

    /// Returns true if fuel burns. Only then does failing cost a life.
    pub(crate) fn has_clock(&self) -> bool {
        matches!(self.limit, StageLimit::Clock(_))
    }

    fn gems(&self) -> u32 {
        self.pile.iter().map(|marks| marks.matches('*').count() as u32).sum()
    }

    pub(crate) fn task(&self) -> String {
        let task = match self.goal {
            StageGoal::Flares(1) => format!("Flare ring {}", self.solid_rings + 1),
            StageGoal::Flares(count) => format!("Flare {count} rings"),
            StageGoal::Gems => format!("Dig out {} gems", self.gems()),
            StageGoal::Chain(length) => format!("A chain of {length}"),
            StageGoal::Growth { to, .. } => format!("Grow the heart to ring {to}"),
        };
        if let StageLimit::Pieces(all) = self.limit {
            format!("{task} with {} pieces", all.len())
        } else {
            task
        }
    }

    /// Returns the goal's label, the amount done, and the amount needed.
    pub(crate) fn progress(&self, playfield: &Playfield) -> (&'static str, u32, u32) {
        let stats = playfield.stats;
        let (label, done, all) = match self.goal {
            StageGoal::Flares(count) => ("FLARES", stats.flares(), count),
            StageGoal::Gems => {
                let left = playfield.board.filled().filter(|&(_, fill)| fill == GEM).count() as u32;
                ("GEMS", self.gems() - left, self.gems())
            }
            StageGoal::Chain(length) => ("CHAIN", stats.longest_chain, length),
            StageGoal::Growth { every, to } => {
                ("FLARES", stats.flares(), every * (to - self.solid_rings) as u32)
            }
        };
        (label, done.min(all), all)
    }
}

pub(crate) static STAGES: [VoyageStage; 12] = [
    VoyageStage {
        name: "Ember",
        advice: "No hurry: this star has no clock.",
        radius: 4,
        solid_rings: 0,
        pile: &[],
        goal: StageGoal::Flares(8),
        limit: StageLimit::None,
        always_settles: true,
        tools: StageTools::None,
        par: [20, 16],
    },
    VoyageStage {
        name: "Candle",
        advice: "Fuel burns now. Fill the ring\naround the solid heart.",
        radius: 5,
        solid_rings: 1,
        pile: &[],
        goal: StageGoal::Flares(6),
        limit: StageLimit::Clock(1),
        always_settles: true,
        tools: StageTools::None,
        par: [26, 20],
    },
    VoyageStage {
        name: "Geode",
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
        limit: StageLimit::Clock(1),
        always_settles: true,
        tools: StageTools::Hold,
        par: [16, 10],
    },
    VoyageStage {
        name: "Domino",
        advice: "Close the core, and the rest\nfalls in after it.",
        radius: 5,
        solid_rings: 0,
        pile: &["..#...", "...#########", "#...###.###...####"],
        goal: StageGoal::Chain(3),
        limit: StageLimit::Pieces(&["pi", "alpha", "jewel", "omicron"]),
        always_settles: false,
        tools: StageTools::None,
        par: [3, 2],
    },
    VoyageStage {
        name: "Acorn",
        advice: "After every third flare\nthe heart takes a ring.",
        radius: 6,
        solid_rings: 1,
        pile: &[],
        goal: StageGoal::Growth { every: 3, to: 3 },
        limit: StageLimit::Clock(2),
        always_settles: true,
        tools: StageTools::Hold,
        par: [32, 26],
    },
    VoyageStage {
        name: "Frost",
        advice: "This star is cold: a piece\nstays where it lands.",
        radius: 6,
        solid_rings: 1,
        pile: &[],
        goal: StageGoal::Flares(9),
        limit: StageLimit::Clock(4),
        always_settles: false,
        tools: StageTools::HoldAndPulse,
        par: [44, 33],
    },
    VoyageStage {
        name: "Locket",
        advice: "Four pieces, two gaps.\nThere is no clock.",
        radius: 5,
        solid_rings: 2,
        pile: &["....##....########"],
        goal: StageGoal::Flares(1),
        limit: StageLimit::Pieces(&["omicron", "pleiades", "alpha", "lambda"]),
        always_settles: false,
        tools: StageTools::None,
        par: [4, 3],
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
        limit: StageLimit::Clock(7),
        always_settles: false,
        tools: StageTools::HoldAndPulse,
        par: [24, 13],
    },
    VoyageStage {
        name: "Anvil",
        advice: "A great heart makes a long ring.",
        radius: 6,
        solid_rings: 2,
        pile: &[],
        goal: StageGoal::Flares(6),
        limit: StageLimit::Clock(6),
        always_settles: false,
        tools: StageTools::HoldAndPulse,
        par: [46, 33],
    },
    VoyageStage {
        name: "Cascade",
        advice: "Two pieces close the ring.\nThen stand back.",
        radius: 6,
        solid_rings: 0,
        pile: &[".....#", "####.....###", "....##############", ".....#################.."],
        goal: StageGoal::Chain(4),
        limit: StageLimit::Pieces(&["jewel", "blanco", "alpha"]),
        always_settles: false,
        tools: StageTools::None,
        par: [3, 2],
    },
    VoyageStage {
        name: "Titan",
        advice: "Molten again, but huge and quick.",
        radius: 7,
        solid_rings: 2,
        pile: &[],
        goal: StageGoal::Growth { every: 3, to: 4 },
        limit: StageLimit::Clock(8),
        always_settles: true,
        tools: StageTools::HoldAndPulse,
        par: [48, 39],
    },
    VoyageStage {
        name: "Zenith",
        advice: "The last star: cold, quick\nand growing.",
        radius: 7,
        solid_rings: 1,
        pile: &[],
        goal: StageGoal::Growth { every: 3, to: 4 },
        limit: StageLimit::Clock(7),
        always_settles: false,
        tools: StageTools::HoldAndPulse,
        par: [80, 58],
    },
];
