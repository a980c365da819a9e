//! Draws the finale, in which the sorted bottles pop their corks and a rainbow rises.

use std::f32::consts::PI;

use super::{CAT, SMALL, VIVID, WALL, plank};
use crate::console::finale::{progress, shower, words};
use crate::console::{Color, Frame, MID_X, Point, Rect, View, ease_out, lerp};
use crate::games::colorsort::rules::Bottle;

const SHELF: i32 = 200;
/// The rainbow has these liquids, from the outside in. Each stands in a bottle on either side.
const BANDS: [u8; 4] = [1, 3, 4, 2];

pub(crate) fn draw(frame: &mut Frame, view: &View) {
    let style = SMALL.holding(&VIVID);
    let top = SHELF - style.size.y;
    frame.blit(WALL.whole(), 0, 0);
    plank(frame, 10, SHELF, 300);
    for (band, liquid) in (0..).zip(BANDS) {
        let (reach, start) = (134 - 28 * band, 40 + 25 * band as u32);
        let radii = Point::new(reach, 66 - 13 * band);
        arch(frame, radii, top, style.liquid(liquid), progress(view, start, 70));
        for x in [MID_X - reach, MID_X + reach] {
            let at = Point::new(x - style.size.x / 2, top);
            style.stand(frame, Bottle::of([liquid; 4]), at);
            style.cork(frame, at, lerp(0, 160, ease_out(progress(view, start - 8, 50))));
        }
    }
    frame.blit(CAT.cell(view.cycle(2, 20) as usize), MID_X - 17, SHELF - 34);
    for (number, at) in shower(view, 30) {
        frame.fill(Rect::around(at, 2, 2), style.liquid(BANDS[number % BANDS.len()]));
    }
    words(frame, view, "EVERY DROP IN PLACE", "The cat had its doubts, and takes them back.");
}

/// Draws half an ellipse on the row `foot`, growing from both ends.
fn arch(frame: &mut Frame, radii: Point, foot: i32, color: Color, grown: f32) {
    const STEPS: f32 = 120.0;
    for (lift, thickness, color) in [(0, 5, color.darker()), (1, 4, color), (3, 1, color.lighter())]
    {
        for step in 0..(grown * (STEPS + 1.0)) as i32 {
            let (sin, cos) = (step as f32 / STEPS * PI / 2.0).sin_cos();
            let (x, y) =
                ((radii.x as f32 * cos) as i32, foot - (radii.y as f32 * sin) as i32 - lift);
            frame.disc(Point::new(MID_X - x, y), thickness, color);
            frame.disc(Point::new(MID_X + x, y), thickness, color);
        }
    }
}
