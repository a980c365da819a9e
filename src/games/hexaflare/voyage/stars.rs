//! The twelve stars.

use crate::console::Point;
use crate::games::hexaflare::furnace::{Furnace, Nature};
use crate::games::hexaflare::hex::ring;
use crate::games::hexaflare::pieces::Piece;
use crate::games::hexaflare::sky::Theme;
use crate::games::hexaflare::star::{GEM, Star};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Flares(u32),
    /// Flare every one of them away.
    Gems,
    Chain(u32),
    /// The heart takes a ring after `every` so many flares, until it has reached ring `to`.
    Growth {
        every: u32,
        to: i32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Limit {
    None,
    /// Fuel burns as on this level of the arcade.
    Clock(u32),
    Pieces(&'static [&'static str]),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tools {
    None,
    Hold,
    HoldAndPulse,
}

pub(super) struct Port {
    pub(super) name: &'static str,
    /// Up to two lines of 33 characters.
    pub(super) advice: &'static str,
    field: i32,
    pub(super) heart: i32,
    /// The rings outside the heart, each clockwise from its left corner: `#` is a cell, `*` a gem.
    pile: &'static [&'static str],
    pub(super) goal: Goal,
    pub(super) limit: Limit,
    is_molten: bool,
    pub(super) tools: Tools,
    /// The most pieces that earn two stars, and three.
    pub(super) par: [u32; 2],
    pub(super) theme: Theme,
}

/// Numbers count from 1.
pub(super) fn port(number: u32) -> &'static Port {
    &PORTS[(number as usize).clamp(1, PORTS.len()) - 1]
}

impl Port {
    pub(super) fn furnace(&self) -> Furnace {
        let mut star = Star::new(self.field, self.heart);
        for (number, marks) in (self.heart + 1..).zip(self.pile) {
            for (cell, mark) in ring(number).zip(marks.chars()).filter(|&(_, mark)| mark != '.') {
                star.set(
                    cell,
                    Some(if mark == '*' { GEM } else { (3 * number) as u8 % Piece::KINDS }),
                );
            }
        }
        let nature = Nature {
            has_hold: self.tools >= Tools::Hold,
            has_pulses: self.tools == Tools::HoldAndPulse,
            is_molten: self.is_molten,
            ..Nature::USUAL
        };
        let mut furnace = Furnace::new(
            star,
            nature,
            if let Limit::Clock(level) = self.limit { level } else { 1 },
        );
        furnace.rescues = 1;
        furnace.supply =
            if let Limit::Pieces(pieces) = self.limit { Some(pieces.len() as u64) } else { None };
        furnace
    }

    /// Where there is no clock, failing costs no life.
    pub(super) fn has_clock(&self) -> bool {
        matches!(self.limit, Limit::Clock(_))
    }

    fn gems(&self) -> u32 {
        self.pile.iter().map(|marks| marks.matches('*').count() as u32).sum()
    }

    pub(super) fn task(&self) -> String {
        let task = match self.goal {
            Goal::Flares(1) => format!("Flare ring {}", self.heart + 1),
            Goal::Flares(count) => format!("Flare {count} rings"),
            Goal::Gems => format!("Dig out {} gems", self.gems()),
            Goal::Chain(length) => format!("A chain of {length}"),
            Goal::Growth { to, .. } => format!("Grow the heart to ring {to}"),
        };
        if let Limit::Pieces(all) = self.limit {
            format!("{task} with {} pieces", all.len())
        } else {
            task
        }
    }

    /// What is counted, how much of it is done, and how much there is.
    pub(super) fn progress(&self, furnace: &Furnace) -> (&'static str, u32, u32) {
        let totals = furnace.totals;
        let (label, done, all) = match self.goal {
            Goal::Flares(count) => ("FLARES", totals.flares(), count),
            Goal::Gems => {
                let left = furnace.star.filled().filter(|&(_, fill)| fill == GEM).count() as u32;
                ("GEMS", self.gems() - left, self.gems())
            }
            Goal::Chain(length) => ("CHAIN", totals.longest_chain, length),
            Goal::Growth { every, to } => {
                ("FLARES", totals.flares(), every * (to - self.heart) as u32)
            }
        };
        (label, done.min(all), all)
    }
}

pub(super) static PORTS: [Port; 12] = {
    use crate::console::Color::*;
    [
        Port {
            name: "Ember",
            advice: "No hurry: this star has no clock.",
            field: 4,
            heart: 0,
            pile: &[],
            goal: Goal::Flares(8),
            limit: Limit::None,
            is_molten: true,
            tools: Tools::None,
            par: [20, 16],
            theme: Theme {
                nebula: [Midnight, Navy],
                embers: [Wine, Maroon, Russet, Rust],
                comb: [Ink, Wine],
                planet: Some((0, Point::new(268, 196))),
            },
        },
        Port {
            name: "Candle",
            advice: "Fuel burns now. Fill the ring\naround the solid heart.",
            field: 5,
            heart: 1,
            pile: &[],
            goal: Goal::Flares(6),
            limit: Limit::Clock(1),
            is_molten: true,
            tools: Tools::None,
            par: [26, 20],
            theme: Theme {
                nebula: [Peat, Bark],
                embers: [Peat, Bark, Olive, Brass],
                comb: [Midnight, Charcoal],
                planet: Some((1, Point::new(34, 50))),
            },
        },
        Port {
            name: "Geode",
            advice: "A gem goes when its ring flares.",
            field: 6,
            heart: 1,
            pile: &[
                "#...#...#...",
                "#.....#.....#.....",
                "*.......*.......*.......",
                "..*.........*.........*.......",
            ],
            goal: Goal::Gems,
            limit: Limit::Clock(1),
            is_molten: true,
            tools: Tools::Hold,
            par: [16, 10],
            theme: Theme {
                nebula: [Dusk, Grape],
                embers: [Dusk, Grape, Plum, Indigo],
                comb: [Dusk, Plum],
                planet: Some((2, Point::new(250, 212))),
            },
        },
        Port {
            name: "Domino",
            advice: "Close the core, and the rest\nfalls in after it.",
            field: 5,
            heart: 0,
            pile: &["..#...", "...#########", "#...###.###...####"],
            goal: Goal::Chain(3),
            limit: Limit::Pieces(&["pi", "alpha", "jewel", "omicron"]),
            is_molten: false,
            tools: Tools::None,
            par: [3, 2],
            theme: Theme {
                nebula: [Thicket, Pine],
                embers: [Thicket, Pine, Teal, Jade],
                comb: [Thicket, Pine],
                planet: Some((3, Point::new(40, 62))),
            },
        },
        Port {
            name: "Acorn",
            advice: "After every third flare\nthe heart takes a ring.",
            field: 6,
            heart: 1,
            pile: &[],
            goal: Goal::Growth { every: 3, to: 3 },
            limit: Limit::Clock(2),
            is_molten: true,
            tools: Tools::Hold,
            par: [32, 26],
            theme: Theme {
                nebula: [Thicket, Forest],
                embers: [Thicket, Forest, Olive, Fern],
                comb: [Peat, Bark],
                planet: Some((4, Point::new(248, 212))),
            },
        },
        Port {
            name: "Frost",
            advice: "This star is cold: a piece\nstays where it lands.",
            field: 6,
            heart: 1,
            pile: &[],
            goal: Goal::Flares(9),
            limit: Limit::Clock(4),
            is_molten: false,
            tools: Tools::HoldAndPulse,
            par: [44, 33],
            theme: Theme {
                nebula: [Midnight, Abyss],
                embers: [Midnight, Navy, Steel, Ocean],
                comb: [Midnight, Navy],
                planet: Some((5, Point::new(76, 34))),
            },
        },
        Port {
            name: "Locket",
            advice: "Four pieces, two gaps.\nThere is no clock.",
            field: 5,
            heart: 2,
            pile: &["....##....########"],
            goal: Goal::Flares(1),
            limit: Limit::Pieces(&["omicron", "pleiades", "alpha", "lambda"]),
            is_molten: false,
            tools: Tools::None,
            par: [4, 3],
            theme: Theme {
                nebula: [Wine, Berry],
                embers: [Wine, Berry, Plum, Magenta],
                comb: [Dusk, Berry],
                planet: Some((6, Point::new(40, 58))),
            },
        },
        Port {
            name: "Quarry",
            advice: "Mind the holes: only a flare\nor a pulse can fill them.",
            field: 6,
            heart: 1,
            pile: &[
                "#..##..##..#",
                "#....#*....##....*",
                "*......#*.......#......*",
                "*.........*.........*.........",
            ],
            goal: Goal::Gems,
            limit: Limit::Clock(7),
            is_molten: false,
            tools: Tools::HoldAndPulse,
            par: [24, 13],
            theme: Theme {
                nebula: [Ink, Charcoal],
                embers: [Peat, Bark, Brown, Clay],
                comb: [Ink, Charcoal],
                planet: Some((7, Point::new(250, 212))),
            },
        },
        Port {
            name: "Anvil",
            advice: "A great heart makes a long ring.",
            field: 6,
            heart: 2,
            pile: &[],
            goal: Goal::Flares(6),
            limit: Limit::Clock(6),
            is_molten: false,
            tools: Tools::HoldAndPulse,
            par: [46, 33],
            theme: Theme {
                nebula: [Ink, Steel],
                embers: [Ink, Charcoal, Slate, Steel],
                comb: [Ink, Slate],
                planet: Some((8, Point::new(78, 34))),
            },
        },
        Port {
            name: "Cascade",
            advice: "Two pieces close the ring.\nThen stand back.",
            field: 6,
            heart: 0,
            pile: &[".....#", "####.....###", "....##############", ".....#################.."],
            goal: Goal::Chain(4),
            limit: Limit::Pieces(&["jewel", "blanco", "alpha"]),
            is_molten: false,
            tools: Tools::None,
            par: [3, 2],
            theme: Theme {
                nebula: [Midnight, Cobalt],
                embers: [Midnight, Abyss, Ocean, Cobalt],
                comb: [Midnight, Abyss],
                planet: Some((9, Point::new(36, 54))),
            },
        },
        Port {
            name: "Titan",
            advice: "Molten again, but huge and quick.",
            field: 7,
            heart: 2,
            pile: &[],
            goal: Goal::Growth { every: 3, to: 4 },
            limit: Limit::Clock(8),
            is_molten: true,
            tools: Tools::HoldAndPulse,
            par: [48, 39],
            theme: Theme {
                nebula: [Peat, Russet],
                embers: [Wine, Russet, Maroon, Crimson],
                comb: [Peat, Russet],
                planet: Some((10, Point::new(250, 214))),
            },
        },
        Port {
            name: "Zenith",
            advice: "The last star: cold, quick\nand growing.",
            field: 7,
            heart: 1,
            pile: &[],
            goal: Goal::Growth { every: 3, to: 4 },
            limit: Limit::Clock(7),
            is_molten: false,
            tools: Tools::HoldAndPulse,
            par: [80, 58],
            theme: Theme {
                nebula: [Dusk, Plum],
                embers: [Grape, Berry, Olive, Brass],
                comb: [Midnight, Grape],
                planet: Some((11, Point::new(76, 32))),
            },
        },
    ]
};

#[test]
fn every_pile_fills_its_rings_and_none_is_full_at_the_start() {
    for port in &PORTS {
        for (number, marks) in (port.heart + 1..).zip(port.pile) {
            assert!(
                marks.len() == 6 * number as usize && marks.contains('.'),
                "{} {number}",
                port.name
            );
        }
    }
}
