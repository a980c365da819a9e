//! Checks on real frames that a game can be played without colour, sound or motion.

use rand::seq::IndexedRandom;

use super::{Rig, Tested};
use crate::console::audio::Cue;
use crate::console::base::random;
use crate::console::gfx::Frame;
use crate::console::players::Action;

/// True if two pictures could be told apart on a black-and-white screen.
pub(crate) fn differ_in_grey(a: &Frame, b: &Frame) -> bool {
    const CONTRAST: f32 = 1.5;
    const PIXELS: usize = 6;
    let pairs = a.pixels().iter().zip(b.pixels());
    pairs.filter(|(a, b)| a != b && a.contrast(**b) >= CONTRAST).count() >= PIXELS
}

/// Asserts that `draw` makes a different picture of each of `things`, even in grey.
#[track_caller]
pub(crate) fn assert_distinct_in_grey<T: std::fmt::Debug>(
    things: &[T],
    draw: impl Fn(&mut Frame, &T),
) {
    let picture = |thing| {
        let mut frame = Frame::default();
        draw(&mut frame, thing);
        frame
    };
    let pictures: Vec<_> = things.iter().map(picture).collect();
    for (a, b) in (0..things.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert!(differ_in_grey(&pictures[a], &pictures[b]), "{:?} and {:?}", things[a], things[b]);
    }
}

/// Checks that every press that is heard is also seen, in grey and with reduced motion.
pub(super) fn check_presses_are_seen<G: Tested>(options: &str) {
    const BUTTONS: [&str; 8] = ["up", "down", "left", "right", "a", "b", "x", "y"];
    const TICKS: usize = 8;
    let mut lead_in = "settle".to_owned();
    let mut rng = random(1, 0);
    for _ in 0..10 {
        lead_in += &format!(" {} settle wait:90 settle", BUTTONS.choose(&mut rng).unwrap());
        let film = |press: Option<Action>| {
            let mut rig = Rig::<G>::new(options, 1);
            rig.view.reduced_motion = true;
            rig.script(&lead_in).cues();
            rig.script(&press.map_or("wait:2".to_owned(), |action| action.name().to_owned()));
            let heard: Vec<Cue> = rig.cues();
            (heard, [(); TICKS].map(|()| rig.script("wait:1").frame()))
        };
        let (heard_anyway, untouched) = film(None);
        for button in BUTTONS {
            let (heard, frames) = film(Action::named(button));
            let seen = frames.iter().zip(&untouched).any(|(a, b)| differ_in_grey(a, b));
            assert!(seen || heard == heard_anyway, "{button} is only heard after: {lead_in}");
        }
    }
}
