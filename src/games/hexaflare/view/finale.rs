//! The picture for a won game: a star fills ring by ring, and its worlds go round it.

use super::{BLAZE, HOME, HexLayout, PLANETS, sky};
use crate::console::finale::{fireworks, progress, words};
use crate::console::{Color, Frame, MID_X, Point, View};
use crate::games::hexaflare::rules::{CORE, ring};

const LAYOUT: HexLayout = HexLayout::new(Point::new(MID_X, 128), 1);
const RINGS: i32 = 3;
const WORLDS: usize = 5;

pub(crate) fn draw_finale(frame: &mut Frame, view: &View) {
    sky::space(frame, &HOME);
    fireworks(frame, view, &[Color::Orange, Color::Pink, Color::Cyan]);
    let turned = if view.reduced_motion { 0.0 } else { view.tick as f32 / 600.0 };
    let worlds = (0..WORLDS).map(|number| {
        let (sin, cos) =
            (std::f32::consts::TAU * (turned + number as f32 / WORLDS as f32)).sin_cos();
        let offset = Point::new((125.0 * cos) as i32, (48.0 * sin - 12.0 * cos) as i32);
        (number, LAYOUT.center + offset, sin)
    });
    let draw_worlds = |frame: &mut Frame, side: f32| {
        let own = worlds.clone().filter(|&(.., depth)| depth.signum() == side);
        own.for_each(|(number, at, _)| frame.blit_centered(PLANETS.cell(2 * number), at));
    };
    draw_worlds(frame, -1.0);
    sky::corona(frame, &HOME, LAYOUT, RINGS);
    LAYOUT.grid(frame, RINGS, HOME.grid);
    let cells: Vec<_> = (1..=RINGS).flat_map(|it| ring(it).map(move |cell| (cell, it))).collect();
    LAYOUT.cell(frame, CORE, BLAZE);
    for &(cell, ring) in &cells[..(progress(view, 0, 110) * cells.len() as f32) as usize] {
        LAYOUT.cell(frame, cell, [2, 5, 0][ring as usize - 1]);
    }
    draw_worlds(frame, 1.0);
    words(frame, view, "A STAR IS LIT", "It will burn for a billion years.");
}
