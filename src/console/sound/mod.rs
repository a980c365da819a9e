//! Sound: text scores, the chip synth that plays them, and the cues that games send it.
//!
//! ```text
//! static DIG: Score = score!("rockfall/dig");
//! cues.play(&DIG);
//! ```

mod cues;
mod mixer;
mod notation;
mod score;
mod speech;
mod voice;

pub(crate) use cues::{Cue, Cues, Music, Volumes};
pub(crate) use mixer::{Mixer, Part};
pub(crate) use score::{Score, score};
pub(crate) use speech::{Speech, speech};

pub(crate) const SAMPLE_RATE: u32 = 48_000;
pub(crate) const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / super::TICKS_PER_SECOND) as usize;

/// The effects that mean the same in every menu and game.
pub(crate) mod common {
    use super::{Score, score};

    pub(crate) static MOVE: Score = score!("console/move");
    pub(crate) static CONFIRM: Score = score!("console/confirm");
    pub(crate) static BACK: Score = score!("console/back");
    pub(crate) static REFUSE: Score = score!("console/refuse");
    pub(crate) static UNDO: Score = score!("console/undo");
    pub(crate) static HINT: Score = score!("console/hint");
}

#[cfg(test)]
mod tests;
