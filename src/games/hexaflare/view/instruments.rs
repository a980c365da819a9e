//! The parts of a one-player screen: the board in the middle, and instruments in the corners.

use super::{HexLayout, PlayerScene};
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, SCREEN, Sheet, View, sheet, ui};
use crate::games::hexaflare::rules::{FULL_FUEL, LOW_FUEL, MOST_PULSES, Piece, Playfield};

/// The sheet has a spent pulse, and then a charged one.
pub(crate) static PULSE_ICONS: Sheet = sheet!("hexaflare/pulses.png", 13, 13);
const LABEL: Pen = Pen::small(Color::Silver).centered();

/// Draws the board and the panels, but for the fuel.
pub(crate) fn draw(frame: &mut Frame, view: &View, scene: &PlayerScene, is_aiming: bool) {
    let (player, playfield) = (scene.view, scene.playfield);
    let jolt = player.animation.shake(view);
    let bared = Rect { w: jolt.abs(), x: if jolt < 0 { SCREEN.w + jolt } else { 0 }, ..SCREEN };
    frame.fill(bared, Color::Black);
    frame.shifted(Point::new(jolt, 0), |frame| {
        player.camera.draw(frame, view, |frame| scene.draw(frame, view, is_aiming));
    });
    player.animation.draw_effects(frame, view, player.camera.layout());
    if playfield.features.has_previews {
        previews(frame, playfield);
    }
    if playfield.features.has_hold {
        hold(frame, playfield);
    }
    if playfield.features.has_pulses {
        pulses(frame, if playfield.features.has_hold { 67 } else { 20 }, playfield.pulses);
    }
}

/// Draws the piece over the instruments, and then the words that it must not hide.
pub(crate) fn draw_foreground(
    frame: &mut Frame,
    view: &View,
    scene: &PlayerScene,
    is_aiming: bool,
) {
    if is_aiming {
        scene.draw_piece(frame, view);
    }
    scene.draw_caption(frame, is_aiming);
    if scene.view.in_danger(scene.playfield) && (view.blink() || view.reduced_motion) {
        Pen::arcade(Color::Coral).outlined().write(frame, 4, 90, "DANGER");
    }
}

/// Draws the READY sign where it hides none of the pile: at the top, unless `piece` is there.
pub(crate) fn ready(frame: &mut Frame, piece: Rect) {
    let top = Rect::around(Point::new(MID_X, 27), Font::Arcade.width("READY") + 20, 19);
    let is_free = top.inset(-1).intersection(piece).is_empty();
    let plate = if is_free { top } else { Rect { y: SCREEN.h - top.h - 2, ..top } };
    ui::panel(frame, plate, Color::Ocean);
    Pen::arcade(Color::Cyan).centered().write(frame, MID_X, plate.y + 6, "READY");
}

pub(crate) fn miniature(frame: &mut Frame, center: Point, piece: Piece, dim: bool) {
    let layout = HexLayout::new(center, 0);
    let places = piece.cells(0).map(|cell| layout.at(cell));
    let middle =
        |axis: [i32; 4]| (axis.iter().min().unwrap_or(&0) + axis.iter().max().unwrap_or(&0)) / 2;
    let middle = Point::new(middle(places.map(|at| at.x)), middle(places.map(|at| at.y)));
    for at in places.map(|at| at + center - middle) {
        layout.tinted(frame, at, piece.0, |color| if dim { color.dimmed() } else { color });
    }
}

fn hold(frame: &mut Frame, playfield: &Playfield) {
    ui::panel(frame, Rect::new(3, 20, 48, 44), Color::Purple);
    LABEL.write(frame, 28, 24, "HOLD");
    if let Some(piece) = playfield.held {
        miniature(frame, Point::new(27, 47), piece, !playfield.can_hold());
    }
}

fn previews(frame: &mut Frame, playfield: &Playfield) {
    ui::panel(frame, Rect::new(269, 20, 48, 70), Color::Purple);
    match playfield.drops_left() {
        Some(left) => {
            Pen::small(Color::Yellow).centered().write(frame, 294, 24, &format!("{left} LEFT"))
        }
        None => LABEL.write(frame, 294, 24, "NEXT"),
    }
    for (y, &piece) in [46, 73].into_iter().zip(playfield.queue.iter().skip(1)) {
        miniature(frame, Point::new(293, y), piece, false);
    }
}

fn pulses(frame: &mut Frame, top: i32, charged: u32) {
    let panel = Rect::new(3, top, 48, 19);
    ui::panel(frame, panel, Color::Purple);
    for place in 0..MOST_PULSES {
        let at = panel.center() + Point::new(14 * (place as i32 - 1), 0);
        frame.blit_centered(PULSE_ICONS.cell(usize::from(place < charged)), at);
    }
}

/// Draws the fuel where there is no room for the gauge.
pub(crate) fn fuel_bar(frame: &mut Frame, area: Rect, fuel: u32) {
    let color = if fuel < LOW_FUEL { Color::Red } else { Color::Gold };
    frame.rounded(area, Color::Slate);
    frame.fill(area.inset(1), Color::Ink);
    let width = (fuel * (area.w - 2) as u32).div_ceil(FULL_FUEL) as i32;
    frame.fill(Rect { w: width, ..area.inset(1) }, color);
}

pub(crate) fn fuel_gauge(frame: &mut Frame, label: &str, fuel: u32) {
    const SEGMENTS: u32 = 16;
    let panel = Rect::new(285, 139, 32, 81);
    ui::panel(frame, panel, Color::Purple);
    LABEL.write(frame, panel.center().x + 1, panel.y + 5, label);
    for segment in 0..SEGMENTS {
        let area = Rect::new(panel.x + 5, panel.bottom() - 7 - 4 * segment as i32, 22, 3);
        let color = [Color::Red, Color::Orange, Color::Gold, Color::Yellow][segment as usize / 4];
        if fuel * SEGMENTS > segment * FULL_FUEL {
            frame.fill(area, color.darker());
            frame.fill(Rect { h: 2, w: area.w - 2, ..area }, color);
        } else {
            frame.fill(area, Color::Charcoal);
        }
    }
}
