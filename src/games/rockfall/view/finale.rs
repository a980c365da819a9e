//! The digger pushes a full cart out into the morning. After a game for two, the rabbit rides on it.

use super::digger::Pose;
use super::pictures::PORTRAIT;
use crate::console::finale::{fireworks, progress, words};
use crate::console::{Color, Frame, Rect, SCREEN, Seat, Sheet, View, ease_out, hop, lerp, sheet};

static DAYLIGHT: Sheet = sheet!("rockfall/daylight.png");
static CART: Sheet = sheet!("rockfall/cart.png");

/// What lies left of this is inside the mountain.
const MOUTH: i32 = 12;

pub(crate) fn draw(frame: &mut Frame, view: &View) {
    frame.blit(DAYLIGHT.whole(), 0, 0);
    let ridden = progress(view, 0, 150);
    let (x, has_arrived) = (lerp(-60, 160, ease_out(ridden)), ridden == 1.0);
    if has_arrived {
        fireworks(frame, view, &[Color::Cyan, Color::Yellow, Color::Pink]);
    }
    let jump = if has_arrived && !view.reduced_motion {
        hop(view.cycle(30, 1) as f32 / 30.0)
    } else {
        0.0
    };
    let pose = if has_arrived { 2 + view.cycle(2, 15) as usize } else { 0 };
    frame.clipped(Rect { x: MOUTH, ..SCREEN }, |frame| {
        frame.blit(PORTRAIT.cell(pose), x - 42, 137 - lerp(0, 9, jump));
        if view.is_team {
            let pose = if has_arrived { Pose::Cheering } else { Pose::Standing };
            frame.blit(pose.sprite_of(Seat::Two), x + 20, 143 - lerp(0, 6, jump));
        }
        frame.blit(CART.whole(), x, 155 - x / 7 % 2);
    });
    words(frame, view, "DAYLIGHT AT LAST", "Home for breakfast, and rich.");
}
