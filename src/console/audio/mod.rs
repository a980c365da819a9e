//! Plays sound: it reads text scores, runs the chip synth, and takes the cues that games send.
//!
//! ```text
//! static DIG: Sound = sound!("rockfall/dig");
//! cues.play(&DIG);
//! ```

mod cues;
mod mixer;
mod notation;
mod pitch;
mod sequencer;
mod sound;
mod speech;
mod voice;

pub(crate) use common as sounds;
pub(crate) use cues::{Cue, Cues, Music, Volumes};
pub(crate) use mixer::{Mixer, Part};
pub(crate) use sound::{Sound, Soundtrack, sound, soundtrack};
pub(crate) use speech::{Speech, speech};

pub(crate) const SAMPLE_RATE: u32 = 48_000;
pub(crate) const SAMPLES_PER_TICK: usize =
    (SAMPLE_RATE / crate::console::gfx::TICKS_PER_SECOND) as usize;

/// These effects mean the same in every menu and game.
pub(crate) mod common {
    use super::{Sound, sound};

    pub(crate) static MOVE: Sound = sound!("console/move");
    pub(crate) static CONFIRM: Sound = sound!("console/confirm");
    pub(crate) static BACK: Sound = sound!("console/back");
    pub(crate) static REFUSE: Sound = sound!("console/refuse");
    pub(crate) static UNDO: Sound = sound!("console/undo");
    pub(crate) static HINT: Sound = sound!("console/hint");
}

#[cfg(test)]
mod tests;
