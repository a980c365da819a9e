//! The screen of one player at one star: the star in the middle, and instruments in the corners.

use super::cells::Lens;
use super::furnace::{FULL_TANK, Furnace, MOST_PULSES};
use super::orbit::Orbit;
use super::pieces::Piece;
use crate::console::{
    Action, Color, Font, Frame, MID_X, Pen, Point, Prompts, Rect, SCREEN, Sheet, View, sheet, ui,
};

/// A pulse that is spent, and one that is charged.
pub(super) static DIALS: Sheet = sheet!("hexaflare/pulses.png", 13, 13);
const LABEL: Pen = Pen::small(Color::Silver).centered();

/// All but the HUD, the fuel and the piece.
pub(super) fn draw(
    frame: &mut Frame,
    view: &View,
    orbit: &Orbit,
    furnace: &Furnace,
    is_aiming: bool,
) {
    let jolt = orbit.show.shake(view);
    frame.fill(
        Rect { w: jolt.abs(), x: if jolt < 0 { SCREEN.w + jolt } else { 0 }, ..SCREEN },
        Color::Black,
    );
    frame.shifted(Point::new(jolt, 0), |frame| {
        orbit.camera.shoot(frame, view, |frame| orbit.draw(frame, view, furnace, is_aiming));
    });
    orbit.show.draw_effects(frame, view, orbit.camera.lens());
    if furnace.nature.has_previews {
        previews(frame, furnace);
    }
    if furnace.nature.has_hold {
        hold(frame, furnace);
    }
    if furnace.nature.has_pulses {
        pulses(frame, furnace.pulses);
    }
    if orbit.in_danger(furnace) && (view.blink() || view.reduced_motion) {
        Pen::arcade(Color::Coral).outlined().write(frame, 4, 90, "DANGER");
    }
}

/// At the top, where it hides none of the pile.
pub(super) fn ready(frame: &mut Frame) {
    let plate = Rect::around(Point::new(MID_X, 27), Font::Arcade.width("READY") + 20, 19);
    ui::panel(frame, plate, Color::Ocean);
    Pen::arcade(Color::Cyan).centered().write(frame, MID_X, plate.y + 6, "READY");
}

/// In the bottom left corner.
pub(super) fn prompts(items: Vec<(Action, &'static str)>) -> Prompts {
    let top = SCREEN.h + 1 - 15 * items.len() as i32;
    Prompts::new(items).stacked().at(4, top)
}

pub(super) fn miniature(frame: &mut Frame, center: Point, piece: Piece, dim: bool) {
    let lens = Lens::new(center, 0);
    let places = piece.cells(0).map(|cell| lens.at(cell));
    let middle = |axis: fn(&Point) -> i32| {
        (places.iter().map(axis).min().unwrap_or(0) + places.iter().map(axis).max().unwrap_or(0))
            / 2
    };
    for at in places {
        let at = at + center - Point::new(middle(|at| at.x), middle(|at| at.y));
        lens.tinted(frame, at, piece.0, |color| if dim { color.dimmed() } else { color });
    }
}

fn hold(frame: &mut Frame, furnace: &Furnace) {
    ui::panel(frame, Rect::new(3, 20, 48, 44), Color::Purple);
    LABEL.write(frame, 28, 24, "HOLD");
    if let Some(piece) = furnace.held {
        miniature(frame, Point::new(27, 47), piece, !furnace.can_hold());
    }
}

fn previews(frame: &mut Frame, furnace: &Furnace) {
    ui::panel(frame, Rect::new(269, 20, 48, 70), Color::Purple);
    LABEL.write(frame, 294, 24, "NEXT");
    for (y, &piece) in [46, 73].into_iter().zip(furnace.queue.iter().skip(1)) {
        miniature(frame, Point::new(293, y), piece, false);
    }
}

fn pulses(frame: &mut Frame, charged: u32) {
    let panel = Rect::new(3, 67, 48, 19);
    ui::panel(frame, panel, Color::Purple);
    for place in 0..MOST_PULSES {
        let at = panel.center() + Point::new(14 * (place as i32 - 1), 0);
        frame.blit_centered(DIALS.cell(usize::from(place < charged)), at);
    }
}

pub(super) fn fuel_gauge(frame: &mut Frame, fuel: u32) {
    const SEGMENTS: u32 = 16;
    let panel = Rect::new(285, 139, 32, 81);
    ui::panel(frame, panel, Color::Purple);
    LABEL.write(frame, panel.center().x + 1, panel.y + 5, "FUEL");
    for segment in 0..SEGMENTS {
        let area = Rect::new(panel.x + 5, panel.bottom() - 7 - 4 * segment as i32, 22, 3);
        let color = [Color::Red, Color::Orange, Color::Gold, Color::Yellow][segment as usize / 4];
        if fuel * SEGMENTS > segment * FULL_TANK {
            frame.fill(area, color.darker());
            frame.fill(Rect { h: 2, w: area.w - 2, ..area }, color);
        } else {
            frame.fill(area, Color::Charcoal);
        }
    }
}
