//! The whole cave at once: in small tiles to play in, or as a map if it is too large for those.

use super::pictures;
use super::scene::Scene;
use super::tags::Control;
use super::tiles::{SMALL_TILES, TILE, TileRenderer};
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, View, hud};
use crate::games::rockfall::rules::{CaveDef, CurrentCave, Element};

/// Advice, and the plate of what is carried, need so many rows below the cave.
const FOOT: i32 = 24;

/// How a cave fits the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    FullSize,
    /// It fits with cells of so many pixels.
    Small(i32),
    TooLarge,
}

impl Fit {
    pub(crate) fn of(def: &CaveDef) -> Self {
        let shown = def.blueprint.shown();
        match (hud::FIELD.w / shown.w).min(hud::FIELD.h / shown.h) {
            TILE.. => Self::FullSize,
            size if size >= *SMALL_TILES.start() => Self::Small(size.min(*SMALL_TILES.end())),
            _ => Self::TooLarge,
        }
    }
}

fn draw_backdrop(frame: &mut Frame) {
    pictures::cavern(frame);
    frame.recolor(hud::FIELD, |color| color.dimmed().dimmed());
}

/// Writes the name above a cave that begins at `top`, if there is room.
fn draw_name(frame: &mut Frame, def: &CaveDef, top: i32) {
    if top >= hud::FIELD.y + 14 {
        let name = Font::Arcade.fit(def.name.shown(), 304);
        Pen::arcade(Color::Gold).centered().outlined().write(frame, MID_X, top - 11, &name);
    }
}

fn ring(frame: &mut Frame, view: &View, center: Point, color: Color) {
    let radius = 9 + view.cycle(2, 20) as i32;
    frame.circle(center, radius + 1, Color::Black);
    frame.circle(center, radius, color);
}

fn find(current: &CurrentCave, wanted: &[Element]) -> Option<Point> {
    current
        .def
        .blueprint
        .shown()
        .points()
        .find(|&cell| wanted.contains(&current.cave.grid.get(cell)))
}

/// Draws the cave in play with cells of `size`, and returns the digger's place on the screen.
pub(super) fn draw(
    frame: &mut Frame,
    view: &View,
    current: &CurrentCave,
    scene: &Scene,
    size: i32,
    control: Control,
) -> Point {
    let (cave, shown) = (&current.cave, current.def.blueprint.shown());
    let mut area = Rect::around(hud::FIELD.center(), shown.w * size, shown.h * size);
    area.y = area.y.min(hud::FIELD.bottom() - FOOT - area.h).max(hud::FIELD.y);
    draw_backdrop(frame);
    draw_name(frame, &current.def, area.y);
    frame.fill(area.inset(-1), Color::Black);
    let origin = area.corner() - shown.corner() * size;
    frame.clipped(area, |frame| {
        frame.shifted(origin, |frame| scene.draw_small(frame, view, current, size));
    });
    let half = Point::new(size / 2, size / 2);
    let digger = origin + scene.small_position(cave, cave.digger(scene.followed), size);
    let bearing = &scene.bearings[scene.followed];
    if let Some(exit) = find(current, &[Element::OpenExit]) {
        ring(frame, view, origin + exit * size + half, Color::Lime);
    }
    // The ring is for a player who may have lost sight of the digger, or who steers one of two.
    let is_one_of_two = cave.pair.is_some() && control != Control::Team;
    if is_one_of_two || !bearing.has_set_off || bearing.is_idle() || cave.player_gone() {
        ring(frame, view, digger + half + bearing.facing * 2, Color::White);
    }
    digger + half - Point::new(TILE / 2, TILE / 2)
}

/// Draws the map, with a ring round the exit, and one round each digger that leans his way.
pub(super) fn draw_map(frame: &mut Frame, view: &View, current: &CurrentCave, scene: &Scene) {
    let (cave, shown) = (&current.cave, current.def.blueprint.shown());
    draw_backdrop(frame);
    let tiles = TileRenderer::of(&current.def, cave, &scene.tint, view);
    let place = tiles.map(frame, &cave.grid, shown, hud::FIELD);
    draw_name(frame, &current.def, place(shown.corner()).y);
    let center = |cell: Point| place(cell).lerp(place(cell + Point::new(1, 1)), 0.5);
    if let Some(exit) = find(current, &[Element::Exit, Element::OpenExit]) {
        ring(frame, view, center(exit), Color::Lime);
    }
    for &seat in cave.seats() {
        ring(
            frame,
            view,
            center(cave.digger(seat)) + scene.bearings[seat].facing * 2,
            Color::White,
        );
    }
}
