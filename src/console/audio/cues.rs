//! Cues carry a tick's sounds to the mixer, which may run on another thread or not at all.

use super::{Sound, Speech, common};
use crate::console::gfx::Timer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Cue {
    /// Plays an effect, shifted by some semitones. It restarts if it is still playing.
    Effect(&'static Sound, i32),
    Speech(&'static Speech),
    /// Sets the music. The tune that is playing goes on with the new settings; another starts afresh.
    Music(Option<Music>),
    Volumes(Volumes),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Music {
    pub(crate) tune: &'static Sound,
    /// The pace is in percent of the score's tempo. At 0 the tune waits in silence.
    pub(crate) pace: u32,
    /// Levels count from 1, and each opens with the next section of the tune.
    pub(crate) stage: u32,
    pub(crate) danger: bool,
}

impl Music {
    pub(crate) const fn of(tune: &'static Sound) -> Self {
        Self { tune, pace: 100, stage: 1, danger: false }
    }

    pub(crate) const fn waiting(self) -> Self {
        Self { pace: 0, ..self }
    }
}

/// Each volume runs from 0 to [`Volumes::MAX`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Volumes {
    pub(crate) effects: u32,
    pub(crate) music: u32,
    pub(crate) voice: u32,
}

impl Volumes {
    pub(crate) const MAX: u32 = 10;
    pub(crate) const SILENT: Self = Self { effects: 0, music: 0, voice: 0 };

    /// Returns the factor for samples: the volume squared, which the ear hears as even steps.
    pub(crate) fn gain(volume: u32) -> f32 {
        (volume as f32 / Self::MAX as f32).powi(2)
    }
}

impl Default for Volumes {
    fn default() -> Self {
        Self { effects: Self::MAX, music: Self::MAX, voice: Self::MAX }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Cues(Vec<Cue>);

impl Cues {
    pub(crate) fn play(&mut self, effect: &'static Sound) {
        self.play_shifted(effect, 0);
    }

    pub(crate) fn play_shifted(&mut self, effect: &'static Sound, semitones: i32) {
        self.push(Cue::Effect(effect, semitones));
    }

    /// Puts a cursor somewhere, with the usual tick if that is a change.
    pub(crate) fn move_cursor<T: PartialEq>(&mut self, cursor: &mut T, to: T) {
        if *cursor != to {
            *cursor = to;
            self.play(&common::MOVE);
        }
    }

    /// Plays the sound of a refusal, and returns the timer of the shake that goes with it.
    #[must_use]
    pub(crate) fn refuse(&mut self) -> Timer {
        self.play(&common::REFUSE);
        Timer::new(16)
    }

    pub(crate) fn say(&mut self, words: &'static Speech) {
        self.push(Cue::Speech(words));
    }

    pub(crate) fn push(&mut self, cue: Cue) {
        if self.0.last() != Some(&cue) {
            self.0.push(cue);
        }
    }

    /// Puts a cue before the others of this tick, which depend on it.
    pub(crate) fn push_first(&mut self, cue: Cue) {
        self.0.insert(0, cue);
    }

    pub(crate) fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.0.drain(..)
    }
}
