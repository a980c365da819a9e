//! Counts large flashes, after WCAG 2.3.1.
//!
//! A flash is a pair of opposite changes of a tenth or more in relative luminance. It is large if
//! it covers a quarter of what the eye takes in sharply, a third of the screen each way.

use std::collections::VecDeque;

use crate::console::gfx::{Frame, HEIGHT, TICKS_PER_SECOND, WIDTH};

/// Luminance is averaged over squares this wide, so that a scrolling texture is no flash.
const PATCH: usize = 16;
const COLUMNS: usize = WIDTH as usize / PATCH;
const PATCHES: usize = COLUMNS * (HEIGHT as usize / PATCH);
const LARGE: usize = PATCHES / 9 / 4;
const NOTICEABLE: f32 = 0.1;

#[derive(Default, Clone)]
struct Patch {
    /// This luminance is the brightest or darkest since the last change.
    extreme: f32,
    rising: bool,
    /// The changes of the last second came in these ticks.
    changes: VecDeque<u32>,
}

pub(crate) struct FlashMeter {
    patches: Vec<Patch>,
    tick: u32,
}

impl Default for FlashMeter {
    fn default() -> Self {
        Self { patches: vec![Patch::default(); PATCHES], tick: 0 }
    }
}

impl FlashMeter {
    /// Takes the frame of the next tick. False if a large area is flashing over three times a second.
    pub(crate) fn accepts(&mut self, frame: &Frame) -> bool {
        self.tick += 1;
        let luminance = crate::console::gfx::Color::ALL.map(|color| color.luminance());
        let mut levels = [0.0; PATCHES];
        for (index, run) in frame.pixels().chunks(PATCH).enumerate() {
            let sum: f32 = run.iter().map(|&color| luminance[color as usize]).sum();
            levels[index / COLUMNS / PATCH * COLUMNS + index % COLUMNS] +=
                sum / (PATCH * PATCH) as f32;
        }
        for (patch, level) in self.patches.iter_mut().zip(levels) {
            if (level > patch.extreme) == patch.rising {
                patch.extreme = level;
            } else if (level - patch.extreme).abs() >= NOTICEABLE {
                (patch.extreme, patch.rising) = (level, !patch.rising);
                patch.changes.push_back(self.tick);
            }
            patch.changes.retain(|tick| tick + TICKS_PER_SECOND > self.tick);
        }
        self.patches.iter().filter(|patch| patch.changes.len() / 2 > 3).count() < LARGE
    }
}

#[test]
fn a_strobe_fails_and_a_slow_blink_passes() {
    use crate::console::{Color, Rect};
    let passes = |period: usize| {
        let (mut meter, mut frame) = (FlashMeter::default(), Frame::default());
        (0..120).all(|tick| {
            let color = if tick % period < period / 2 { Color::Grey } else { Color::Black };
            frame.fill(Rect::new(0, 0, 64, 48), color);
            meter.accepts(&frame)
        })
    };
    assert!(passes(20) && !passes(14));
}
