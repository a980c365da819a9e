//! Provides the parts of the games' finales, which move by the view's tick alone.

use std::f32::consts::TAU;

use super::{View, hud};
use crate::console::base::split_mix;
use crate::console::gfx::{Color, Frame, MID_X, Pen, Point, Sheet, WIDTH, ease_out, sheet};

/// The cells are gold, silver and bronze.
pub(crate) static TROPHIES: Sheet = sheet!("console/trophies.png", 44, 52);

/// Runs from 0 to 1 over `ticks` from `start`. With reduced motion it is always 1.
pub(crate) fn progress(view: &View, start: u32, ticks: u32) -> f32 {
    let share = view.tick.saturating_sub(start) as f32 / ticks as f32;
    if view.reduced_motion { 1.0 } else { share.min(1.0) }
}

pub(crate) fn words(frame: &mut Frame, view: &View, headline: &str, line: &str) {
    Pen::arcade(Color::Yellow).outlined().write_headline(frame, MID_X, 34, headline);
    super::message(frame, view, Point::new(MID_X, 213), Color::Gold, line);
}

pub(crate) fn fireworks(frame: &mut Frame, view: &View, colors: &[Color]) {
    const LIFE: u32 = 90;
    const SPARKS: u32 = 18;
    for rocket in (0..5).filter(|_| !view.reduced_motion) {
        let time = view.tick + rocket * LIFE / 5;
        let (bits, age) = (split_mix((time / LIFE * 5 + rocket).into()), time % LIFE);
        let center = Point::new(30 + (bits % 260) as i32, 60 + ((bits >> 16) % 60) as i32);
        let color = colors[(bits >> 32) as usize % colors.len()];
        let color = if age > LIFE * 3 / 4 { color.darker() } else { color };
        for spark in 0..SPARKS {
            let (sin, cos) = (TAU * spark as f32 / SPARKS as f32).sin_cos();
            let at = |age: u32| {
                let reach = ease_out(age as f32 / LIFE as f32) * [34.0, 22.0][spark as usize % 2];
                let fall = (age * age / 600) as i32;
                center + Point::new((reach * cos) as i32, (reach * sin) as i32 + fall)
            };
            frame.line(at(age.saturating_sub(9)), at(age), color);
            frame.set(at(age).x, at(age).y, color.lighter());
        }
    }
}

/// Yields the number and position of each of `count` things that flutter down for ever.
pub(crate) fn shower(view: &View, count: usize) -> impl Iterator<Item = (usize, Point)> {
    let tick = u64::from(view.tick);
    (0..if view.reduced_motion { 0 } else { count }).map(move |number| {
        let bits = split_mix(number as u64);
        let fall = (tick * (2 + bits % 2) / 3 + (bits >> 8)) % hud::BOTTOM.y as u64;
        let sway = (fall as i32 % 48 - 24).abs() / 4;
        (number, Point::new(((bits >> 24) % WIDTH as u64) as i32 + sway, fall as i32))
    })
}
