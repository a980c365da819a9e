//! The lands of the expedition, the walk from round to round, and its end.

use super::expedition::{self, ROUNDS};
use super::tiles::{self, JUNGLE, Mood};
use crate::console::{
    Color, Frame, MID_X, Pen, Point, Rect, Sheet, Sprite, View, ease_out, finale, hop, lerp, sheet,
    ui,
};

pub(super) static RIVER: Sheet = sheet!("bananas/river.png");
static DESERT: Sheet = sheet!("bananas/desert.png");
static MOUNTAINS: Sheet = sheet!("bananas/mountains.png");
static TEMPLE: Sheet = sheet!("bananas/temple.png");
pub(super) static BANANA: Sheet = sheet!("bananas/banana.png");
static IDOL: Sheet = sheet!("bananas/idol.png");

const LANDS: [(&Sheet, Color); 5] = [
    (&JUNGLE, Color::Green),
    (&RIVER, Color::Blue),
    (&DESERT, Color::Orange),
    (&MOUNTAINS, Color::Ice),
    (&TEMPLE, Color::Violet),
];

fn land(round: u32) -> (&'static Sheet, Color) {
    LANDS[((round.clamp(1, ROUNDS) - 1) * LANDS.len() as u32 / ROUNDS) as usize]
}

pub(super) fn of_round(round: u32) -> Sprite<'static> {
    land(round).0.whole()
}

/// Geoffrey hops in, under the trail so far. `progress` runs from 0 to 1.
pub(super) fn draw_walk(frame: &mut Frame, view: &View, round: u32, progress: f32) {
    let panel = Rect::new(34, 24, 252, 56);
    let place = |number: u32| {
        Point::new(panel.x - 2 + 16 * number as i32, panel.y + 42 - 4 * (number as i32 % 2))
    };
    ui::panel(frame, panel, Color::Clay);
    Pen::arcade(Color::Yellow).write_headline(frame, MID_X, panel.y + 8, expedition::name(round));
    for number in 2..=ROUNDS {
        frame.line(
            place(number - 1),
            place(number),
            if number <= round { Color::Tan } else { Color::Slate },
        );
    }
    for number in 1..=ROUNDS {
        frame.disc(place(number), 3, land(number).1);
        frame.disc(place(number), 2, if number < round { land(number).1 } else { Color::Ink });
    }
    frame.blit_centered(tiles::life_icon(), place(round));
    let progress = if view.reduced_motion { 1.0 } else { progress };
    let at = Point::new(
        lerp(-64, 96, ease_out(progress)),
        128 - lerp(0, 8, hop((progress * 5.0).fract())),
    );
    tiles::cast(frame, view, Mood::Calm, at, Point::new(254, 128));
}

pub(super) fn rain_bananas(frame: &mut Frame, view: &View) {
    finale::shower(view, 14).for_each(|(_, at)| frame.blit_centered(BANANA.whole(), at));
}

/// The golden bunch rises out of the shrine, and it rains bananas.
pub(super) fn draw_finale(frame: &mut Frame, view: &View, ticks: u32) {
    const RISING_TICKS: f32 = 120.0;
    let risen = if view.reduced_motion { 1.0 } else { (ticks as f32 / RISING_TICKS).min(1.0) };
    let center = Point::new(MID_X, lerp(170, 104, ease_out(risen)));
    for ray in 0..16 {
        let angle = (ray as f32 + (view.cycle(8, 12) as f32 / 8.0)) * std::f32::consts::TAU / 16.0;
        let at = |reach: f32| {
            center + Point::new((reach * angle.cos()) as i32, (reach * angle.sin()) as i32)
        };
        frame.line(
            at(34.0),
            at(34.0 + risen * if ray % 2 == 0 { 34.0 } else { 20.0 }),
            Color::Yellow,
        );
    }
    frame.blit_centered(IDOL.whole(), center);
    if risen == 1.0 {
        rain_bananas(frame, view);
    }
    tiles::cast(frame, view, Mood::Feasting, Point::new(52, 128), Point::new(204, 128));
    if risen == 1.0 {
        Pen::arcade(Color::Yellow).outlined().write_headline(frame, MID_X, 46, "THE GOLDEN BUNCH");
        ui::message(
            frame,
            view,
            Point::new(MID_X, 211),
            Color::Gold,
            "There is enough for Spike, too.",
        );
    }
}
