//! Draws the lands of the expedition, the walk from round to round, and the two endings.

use super::tiles::{self, JUNGLE, Mood};
use crate::console::{
    Color, Frame, MID_X, Pen, Point, Rect, Sheet, Sprite, View, ease_out, finale, hop, lerp, sheet,
    ui,
};
use crate::games::bananas::rules::expedition::{self, ROUNDS};

static RIVER: Sheet = sheet!("bananas/river.png");
static DESERT: Sheet = sheet!("bananas/desert.png");
static MOUNTAINS: Sheet = sheet!("bananas/mountains.png");
static TEMPLE: Sheet = sheet!("bananas/temple.png");
static BANANA: Sheet = sheet!("bananas/banana.png");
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

pub(crate) fn of_round(round: u32) -> Sprite<'static> {
    land(round).0.whole()
}

/// Draws Geoffrey hopping in under a map of the trail. `progress` runs from 0 to 1.
pub(crate) fn draw_walk(frame: &mut Frame, view: &View, round: u32, progress: f32) {
    let panel = Rect::new(34, 24, 252, 56);
    let place = |number: u32| {
        Point::new(panel.x - 2 + 16 * number as i32, panel.y + 42 - 4 * (number as i32 % 2))
    };
    ui::panel(frame, panel, Color::Clay);
    Pen::arcade(Color::Yellow).write_headline(frame, MID_X, panel.y + 8, expedition::name(round));
    for number in 2..=ROUNDS {
        let color = if number <= round { Color::Tan } else { Color::Slate };
        frame.line(place(number - 1), place(number), color);
    }
    for number in 1..=ROUNDS {
        frame.disc(place(number), 3, land(number).1);
        frame.disc(place(number), 2, if number < round { land(number).1 } else { Color::Ink });
    }
    frame.blit_centered(tiles::life_icon(), place(round));
    let progress = if view.reduced_motion { 1.0 } else { progress };
    let lift = lerp(0, 8, hop((progress * 5.0).fract()));
    let at = Point::new(lerp(-64, 96, ease_out(progress)), 128 - lift);
    tiles::cast(frame, view, Mood::Calm, at, Point::new(254, 128));
}

fn rain_bananas(frame: &mut Frame, view: &View) {
    finale::shower(view, 14).for_each(|(_, at)| frame.blit_centered(BANANA.whole(), at));
}

/// Draws the golden bunch rising out of the shrine, in a rain of bananas.
pub(crate) fn draw_finale(frame: &mut Frame, view: &View, ticks: u32) {
    const RISING_TICKS: f32 = 120.0;
    let risen = if view.reduced_motion { 1.0 } else { (ticks as f32 / RISING_TICKS).min(1.0) };
    let center = Point::new(MID_X, lerp(170, 104, ease_out(risen)));
    for ray in 0..16 {
        let angle = (ray as f32 + (view.cycle(8, 12) as f32 / 8.0)) * std::f32::consts::TAU / 16.0;
        let at = |reach: f32| {
            center + Point::new((reach * angle.cos()) as i32, (reach * angle.sin()) as i32)
        };
        let length = if ray % 2 == 0 { 34.0 } else { 20.0 };
        frame.line(at(34.0), at(34.0 + risen * length), Color::Yellow);
    }
    frame.blit_centered(IDOL.whole(), center);
    if risen == 1.0 {
        rain_bananas(frame, view);
    }
    tiles::cast(frame, view, Mood::Feasting, Point::new(52, 128), Point::new(204, 128));
    if risen == 1.0 {
        Pen::arcade(Color::Yellow).outlined().write_headline(frame, MID_X, 46, "THE GOLDEN BUNCH");
        let words = "There is enough for Spike, too.";
        ui::message(frame, view, Point::new(MID_X, 211), Color::Gold, words);
    }
}

/// Draws a feast by the river, for a game that is won short of the temple.
pub(crate) fn draw_feast(frame: &mut Frame, view: &View) {
    const ROWS: i32 = 7;
    frame.blit(RIVER.whole(), 0, 0);
    rain_bananas(frame, view);
    tiles::cast(frame, view, Mood::Feasting, Point::new(66, 128), Point::new(196, 128));
    let heap = (0..ROWS).flat_map(|row| (0..ROWS - row).map(move |place| (row, place)));
    let grown = finale::progress(view, 0, 150) * (ROWS * (ROWS + 1) / 2) as f32;
    for (row, place) in heap.take(grown as usize) {
        frame.blit(BANANA.whole(), 124 + 5 * row + 10 * place, 184 - 8 * row);
    }
    finale::words(frame, view, "A FINE HARVEST", "Geoffrey will never eat it all. He will try.");
}
