//! Holds tunes and effects in the form that the synth plays.

use std::sync::OnceLock;

use super::notation;
use crate::console::players::Ending;

/// Embeds a `.score` file of `sounds/`.
macro_rules! sound {
    ($($name:literal),+) => {
        $crate::console::Sound::new(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/sounds/",
            $($name,)+
            ".score"
        )))
    };
}
pub(crate) use sound;

/// Embeds the four scores of a game's folder in `sounds/`.
macro_rules! soundtrack {
    ($game:literal) => {
        $crate::console::Soundtrack {
            title: $crate::console::sound!($game, "/title"),
            play: $crate::console::sound!($game, "/play"),
            victory: $crate::console::sound!($game, "/victory"),
            defeat: $crate::console::sound!($game, "/defeat"),
        }
    };
}
pub(crate) use soundtrack;

pub(crate) struct Soundtrack {
    pub(crate) title: Sound,
    pub(crate) play: Sound,
    pub(crate) victory: Sound,
    pub(crate) defeat: Sound,
}

impl Soundtrack {
    pub(crate) fn jingle(&self, ending: Ending) -> &Sound {
        match ending {
            Ending::Won => &self.victory,
            Ending::Lost => &self.defeat,
        }
    }
}

/// A sound is a score that is built into the program as text, and parsed on first use.
#[derive(Debug)]
pub(crate) struct Sound {
    text: &'static str,
    song: OnceLock<Song>,
}

impl Sound {
    pub(crate) const fn new(text: &'static str) -> Self {
        Self { text, song: OnceLock::new() }
    }

    pub(super) fn song(&self) -> &Song {
        self.song.get_or_init(|| notation::parse(self.text).expect("a test reads every score"))
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Debug, Default)]
pub(super) struct Song {
    pub(super) steps_per_second: f32,
    pub(super) steps_per_bar: u32,
    pub(super) looped: bool,
    /// The sections play in order. An effect has only one.
    pub(super) sections: Vec<SongSection>,
    /// This section replaces the others for as long as the player is in danger.
    pub(super) danger: Option<SongSection>,
}

#[derive(Debug)]
pub(super) struct SongSection {
    pub(super) steps: u32,
    /// Each voice of the song has one track.
    pub(super) tracks: Vec<Track>,
}

#[derive(Debug, Clone)]
pub(super) struct Track {
    pub(super) name: String,
    pub(super) instrument: Instrument,
    pub(super) notes: Vec<Note>,
}

impl Track {
    pub(super) fn steps(&self) -> u32 {
        self.notes.iter().map(|note| note.steps).sum()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Wave {
    /// A pulse is high for this share of a period.
    Pulse(f32),
    Triangle,
    Noise,
}

/// An instrument's times are in seconds, and its levels run from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Instrument {
    pub(super) wave: Wave,
    pub(super) volume: f32,
    pub(super) attack: f32,
    pub(super) decay: f32,
    pub(super) sustain: f32,
    /// A note fades out over this time, which ends with the note.
    pub(super) release: f32,
    /// The vibrato's depth is in semitones.
    pub(super) vibrato: f32,
    /// The roots of chords lie in the octave from this MIDI number up.
    pub(super) lowest_root: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Note {
    pub(super) steps: u32,
    /// Several pitches, as MIDI numbers, play as an arpeggio. A rest has none.
    pub(super) pitches: Vec<f32>,
    /// The pitch slides this many semitones by the end of the note.
    pub(super) slide: f32,
}
