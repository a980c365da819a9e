//! The colours of the sky and of the empty board, for each mode and stage.

use crate::console::Color::*;
use crate::console::{Color, Point};
use crate::games::hexaflare::rules::{STAGE_COUNT, stage_index};

#[derive(Clone, Copy)]
pub(crate) struct Theme {
    /// The nebula has a dim colour and a bright one.
    pub(crate) nebula: [Color; 2],
    /// The corona has these colours from the outside in. Any piece must stand out from them.
    pub(crate) embers: [Color; 4],
    /// Empty cells have one colour in even rings, and one in odd rings.
    pub(crate) grid: [Color; 2],
    /// A planet is a cell of the planets' sheet, and the point where it hangs.
    pub(crate) planet: Option<(usize, Point)>,
}

pub(crate) static HOME: Theme = Theme {
    nebula: [Midnight, Navy],
    embers: [Dusk, Wine, Berry, Maroon],
    grid: [Midnight, Grape],
    planet: None,
};

pub(crate) static VERSUS_THEMES: [Theme; 2] = [
    Theme { embers: [Midnight, Navy, Abyss, Ocean], grid: [Midnight, Abyss], ..HOME },
    Theme { embers: [Wine, Maroon, Russet, Rust], grid: [Peat, Wine], ..HOME },
];

/// Each stage has a row with its nebula, its embers, its grid, and the place of its planet.
type ThemeRow = ([Color; 2], [Color; 4], [Color; 2], (i32, i32));

const STAGE_THEMES: [ThemeRow; STAGE_COUNT] = [
    ([Midnight, Navy], [Wine, Maroon, Russet, Rust], [Ink, Wine], (268, 196)),
    ([Peat, Bark], [Peat, Bark, Olive, Brass], [Midnight, Charcoal], (34, 50)),
    ([Dusk, Grape], [Dusk, Grape, Plum, Indigo], [Dusk, Plum], (250, 212)),
    ([Thicket, Pine], [Thicket, Pine, Teal, Jade], [Thicket, Pine], (40, 62)),
    ([Thicket, Forest], [Thicket, Forest, Olive, Fern], [Peat, Bark], (248, 212)),
    ([Midnight, Abyss], [Midnight, Navy, Steel, Ocean], [Midnight, Navy], (76, 34)),
    ([Wine, Berry], [Wine, Berry, Plum, Magenta], [Dusk, Berry], (40, 58)),
    ([Ink, Charcoal], [Peat, Bark, Brown, Clay], [Ink, Charcoal], (250, 212)),
    ([Ink, Steel], [Ink, Charcoal, Slate, Steel], [Ink, Slate], (78, 34)),
    ([Midnight, Cobalt], [Midnight, Abyss, Ocean, Cobalt], [Midnight, Abyss], (36, 54)),
    ([Peat, Russet], [Wine, Russet, Maroon, Crimson], [Peat, Russet], (250, 214)),
    ([Dusk, Plum], [Grape, Berry, Olive, Brass], [Midnight, Grape], (76, 32)),
];

/// Returns the theme of a voyage's stage, counted from 1.
pub(crate) fn stage_theme(number: u32) -> Theme {
    let index = stage_index(number);
    let (nebula, embers, grid, (x, y)) = STAGE_THEMES[index];
    Theme { nebula, embers, grid, planet: Some((index, Point::new(x, y))) }
}
