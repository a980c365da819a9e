//! The chart of the voyage, shown before each stage and at the end.

use super::{HexLayout, PLANETS, Theme, hexagon, sky, stage_theme};
use crate::console::{
    Color, Frame, MID_X, Pen, Point, Rect, Sprite, View, ease_in_out, hud, split_mix, ui,
};
use crate::games::hexaflare::rules::{STAGES, stage, stage_index};

/// The ship is in this cell of [`PLANETS`], after the planets.
const SHIP: usize = STAGES.len();
const FLIGHT_TICKS: u32 = 50;

const COLUMNS: [i32; STAGES.len()] = [24, 44, 78, 98, 118, 150, 160, 196, 212, 240, 272, 292];
const ROWS: [i32; STAGES.len()] = [104, 66, 44, 82, 116, 94, 50, 38, 78, 112, 88, 44];
/// Each stage is drawn on the chart as a cell with this fill.
const HUES: [u8; STAGES.len()] = [0, 2, 6, 7, 3, 4, 9, 5, 8, 1, 0, 10];

fn place(number: u32) -> Point {
    let index = stage_index(number);
    Point::new(COLUMNS[index], ROWS[index])
}

pub(crate) fn ship() -> Sprite<'static> {
    PLANETS.cell(SHIP).part(Rect::new(0, 0, 15, 13))
}

fn draw_halo(frame: &mut Frame, number: u32, rings: f32, color: Color) {
    hexagon(frame, HexLayout::new(place(number), 0), rings, color);
}

/// Draws the route, with the stages up to `reached` lit.
fn draw_route(frame: &mut Frame, theme: &Theme, reached: u32) {
    frame.clear(Color::Black);
    sky::space(frame, &Theme { planet: None, ..*theme });
    for number in 2..=STAGES.len() as u32 {
        let (from, to) = (place(number - 1), place(number));
        if number <= reached {
            frame.line(from, to, Color::Gold);
        } else {
            (1..8).for_each(|dot| {
                frame.fill(Rect::around(from.lerp(to, dot as f32 / 8.0), 1, 1), Color::Grey)
            });
        }
    }
    for (number, hue) in (1..).zip(HUES) {
        let layout = HexLayout::new(place(number), if number <= reached { 2 } else { 0 });
        let tint = |it: Color| if number <= reached { it } else { it.dimmed().dimmed() };
        layout.tinted(frame, layout.center, hue, tint);
    }
}

/// Draws the ship `ticks` into its flight from stage `from` to stage `number`, and that stage's
/// task.
pub(crate) fn draw_arrival(frame: &mut Frame, view: &View, from: u32, number: u32, ticks: u32) {
    let stage = stage(number);
    draw_route(frame, &stage_theme(number), number);
    let progress =
        if view.reduced_motion { 1.0 } else { (ticks as f32 / FLIGHT_TICKS as f32).min(1.0) };
    draw_halo(frame, number, 1.2 + 0.2 * view.cycle(2, 20) as f32, Color::White);
    let at = place(from).lerp(place(number), ease_in_out(progress));
    frame.blit_centered(ship(), at - Point::new(0, 17));

    let panel = Rect::new(18, 138, 284, 82);
    ui::panel(frame, panel, Color::Magenta);
    let (left, middle) = (panel.x + 36, panel.x + 174);
    frame.blit_centered(PLANETS.cell(number as usize - 1), Point::new(left, panel.center().y + 6));
    Pen::small(Color::Coral).centered().write(frame, left, panel.y + 10, &format!("STAR {number}"));
    Pen::arcade(Color::Cyan).write_headline(frame, middle, panel.y + 9, stage.name);
    Pen::small(Color::Yellow).centered().write(frame, middle, panel.y + 34, &stage.task());
    ui::caption(frame, view, Point::new(middle, panel.y + 52), stage.advice);
}

/// Draws the ending: the stars flare one after another, and keep burning while the ship flies home.
pub(crate) fn draw_completed(frame: &mut Frame, view: &View, ticks: u32) {
    const TICKS_A_STAR: u32 = 18;
    let all = STAGES.len() as u32;
    draw_route(frame, &stage_theme(all), 1 + ticks / TICKS_A_STAR);
    for number in (1..=all).filter(|_| !view.reduced_motion) {
        let Some(age) = ticks.checked_sub((number - 1) * TICKS_A_STAR) else { continue };
        let age = age % (90 + (split_mix(number.into()) % 60) as u32);
        let fire = [Color::White, Color::Yellow, Color::Orange, Color::Magenta, Color::Berry];
        if let Some(&color) = fire.get(age as usize / 9) {
            for lag in [0.0, 0.3] {
                draw_halo(frame, number, 1.0 + age as f32 / 16.0 - lag, color);
            }
        }
    }
    let leg = (ticks / TICKS_A_STAR).min(all);
    let progress = (ticks % TICKS_A_STAR) as f32 / TICKS_A_STAR as f32;
    frame.blit_centered(ship(), place(leg + 1).lerp(place(leg + 2), progress) - Point::new(0, 17));
    for (number, x) in (0..leg as usize).zip((12..).step_by(27)) {
        frame.blit_centered(PLANETS.cell(number), Point::new(x, 206 + 8 * (number as i32 % 2)));
    }
    if leg == all {
        Pen::arcade(Color::Yellow).outlined().write_headline(frame, MID_X, 140, "VOYAGE COMPLETE");
        let text = "Twelve stars burn again, and their worlds wake up.";
        Pen::small(Color::White).centered().outlined().write(frame, MID_X, 164, text);
    }
}

/// A banner must leave this area in sight at the end of a voyage.
pub(crate) const FINALE_AREA: Rect = Rect::new(0, 100, hud::FIELD.w, 140);
