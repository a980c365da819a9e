//! The chart of the voyage, shown before each stage and at the end.

use super::{HexLayout, PLANETS, Theme, draw_example, hexagon, idea_title, sky, stage_theme};
use crate::console::{
    Color, Frame, MID_X, Pen, Point, Rect, Sprite, Timer, View, ease_in_out, hud, lerp, split_mix,
    ui,
};
use crate::games::hexaflare::rules::{STAGE_COUNT, VoyageRules, stage_index};

/// The ship is in this cell of [`PLANETS`], after the planets.
const SHIP: usize = STAGE_COUNT;
const FLIGHT_TICKS: u32 = 50;
const PANEL: Rect = Rect::new(5, 138, 310, 82);
const PICTURE: Rect = Rect::new(PANEL.x + 4, PANEL.y + 4, 100, PANEL.h - 8);
/// The panel's words are centred on this column.
const WORDS_X: i32 = (PICTURE.right() + PANEL.right()) / 2;

const COLUMNS: [i32; STAGE_COUNT] = [24, 44, 78, 98, 118, 150, 160, 196, 212, 240, 272, 292];
const ROWS: [i32; STAGE_COUNT] = [104, 66, 44, 82, 116, 94, 50, 38, 78, 112, 88, 44];
/// Each stage is drawn on the chart as a cell with this fill.
const HUES: [u8; STAGE_COUNT] = [0, 2, 6, 7, 3, 4, 9, 5, 8, 1, 0, 10];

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
    for number in 2..=STAGE_COUNT as u32 {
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

/// Draws the ship `ticks` into its flight from stage `from`, and the panel of the stage that it
/// flies to, down to that stage's task.
fn draw_destination(frame: &mut Frame, view: &View, rules: &VoyageRules, from: u32, ticks: u32) {
    let (number, stage) = (rules.number, rules.stage());
    let theme = stage_theme(number);
    draw_route(frame, &theme, number);
    let progress =
        if view.reduced_motion { 1.0 } else { (ticks as f32 / FLIGHT_TICKS as f32).min(1.0) };
    draw_halo(frame, number, 1.2 + 0.2 * view.cycle(2, 20) as f32, Color::White);
    let at = place(from).lerp(place(number), ease_in_out(progress));
    frame.blit_centered(ship(), at - Point::new(0, 17));

    ui::panel(frame, PANEL, Color::Magenta);
    match stage.idea {
        Some(idea) => draw_example(frame, view, PICTURE, &theme, idea, ticks),
        None => frame.blit_centered(PLANETS.cell(stage_index(number)), PICTURE.center()),
    }
    let label = format!("STAR {number}");
    Pen::small(Color::Coral).write(frame, PICTURE.right() + 8, PANEL.y + 11, &label);
    Pen::arcade(Color::Cyan).write_headline(frame, WORDS_X + 20, PANEL.y + 7, stage.name);
    Pen::small(Color::Yellow).centered().write(frame, WORDS_X, PANEL.y + 27, &stage.task());
}

fn draw_heading(frame: &mut Frame, text: &str) {
    Pen::arcade(Color::Mint).centered().write(frame, WORDS_X, PANEL.y + 42, text);
}

pub(crate) fn draw_arrival(
    frame: &mut Frame,
    view: &View,
    rules: &VoyageRules,
    from: u32,
    ticks: u32,
) {
    draw_destination(frame, view, rules, from, ticks);
    if let Some(idea) = rules.stage().idea {
        draw_heading(frame, &format!("NEW: {}", idea_title(idea)));
    }
    ui::caption(frame, view, Point::new(WORDS_X, PANEL.y + 56), rules.stage().advice);
}

pub(crate) fn draw_slower_offer(frame: &mut Frame, view: &View, rules: &VoyageRules, timer: Timer) {
    draw_destination(frame, view, rules, rules.number, timer.elapsed());
    draw_heading(frame, "TRY IT SLOWER?");
    let answers = ["{a} Full speed, up to 3 stars", "{b} Twice the time, for 1 star"];
    for (y, answer) in (PANEL.y + 55..).step_by(12).zip(answers) {
        ui::paragraph(frame, view, Point::new(PICTURE.right() + 16, y), answer);
    }
    let left = lerp(PANEL.w - 8, 0, timer.progress());
    frame.fill(Rect::new(PANEL.x + 4, PANEL.bottom() + 2, left, 1), Color::Gold);
}

/// Draws the ending: the stars flare one after another, and keep burning while the ship flies home.
pub(crate) fn draw_completed(frame: &mut Frame, view: &View, ticks: u32) {
    const TICKS_A_STAR: u32 = 18;
    let all = STAGE_COUNT as u32;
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
