//! Plays one score: it runs the voices, and chooses the next section.

use super::sound::SongSection;
use super::voice::{BLOCK, BLOCK_SECONDS, Voice};
use super::{Music, Sound};

/// Danger breaks in at the next bar line. Any other change waits for the end of so many bars.
const PHRASE_BARS: u32 = 4;

pub(super) struct Sequencer {
    pub(super) music: Music,
    voices: Vec<Voice>,
    shift: f32,
    section: &'static SongSection,
    /// Playback is this many steps into the section.
    position: f64,
    /// The section with this index plays next.
    upcoming: usize,
    /// True if the section should end early, because the level has changed or the danger has passed.
    is_outdated: bool,
}

/// Returns the index of the section that a level opens with.
fn opening(music: Music) -> usize {
    music.stage.saturating_sub(1) as usize % music.tune.song().sections.len()
}

impl Sequencer {
    pub(super) fn effect(sound: &'static Sound, shift: i32) -> Self {
        Self { shift: shift as f32, ..Self::new(Music::of(sound)) }
    }

    pub(super) fn new(music: Music) -> Self {
        let section = &music.tune.song().sections[opening(music)];
        let voices = section.tracks.iter().map(Voice::new).collect();
        let upcoming = opening(music) + 1;
        Self { music, voices, shift: 0.0, section, position: 0.0, upcoming, is_outdated: false }
    }

    /// Takes new settings for the tune that is playing.
    pub(super) fn follow(&mut self, music: Music) {
        let is_there = std::ptr::eq(self.section, &music.tune.song().sections[opening(music)]);
        if music.stage != self.music.stage && !is_there {
            (self.upcoming, self.is_outdated) = (opening(music), true);
        }
        self.music = music;
    }

    pub(super) fn finished(&self) -> bool {
        self.voices.iter().all(Voice::finished)
    }

    pub(super) fn render(&mut self, out: &mut [f32; BLOCK], gain: f32) {
        let song = self.music.tune.song();
        if self.music.pace == 0 {
            let fade =
                |voice: &mut Voice| voice.render(out, song.steps_per_second, self.shift, 0.0);
            return self.voices.iter_mut().for_each(fade);
        }
        let speed = song.steps_per_second * self.music.pace as f32 / 100.0;
        for voice in &mut self.voices {
            voice.render(out, speed, self.shift, gain);
            voice.advance(speed, song.looped);
        }
        let bars = |position: f64| position as u32 / song.steps_per_bar;
        let before = bars(self.position);
        self.position += f64::from(speed * BLOCK_SECONDS);
        if song.looped && bars(self.position) > before {
            self.cross_bar_line(before + 1);
        }
    }

    fn cross_bar_line(&mut self, bars: u32) {
        let song = self.music.tune.song();
        let is_over = bars * song.steps_per_bar >= self.section.steps;
        self.section = match song.danger.as_ref().filter(|_| self.music.danger) {
            Some(danger) if is_over || !std::ptr::eq(danger, self.section) => {
                self.is_outdated = true;
                danger
            }
            None if is_over || (self.is_outdated && bars.is_multiple_of(PHRASE_BARS)) => {
                let place = self.upcoming % song.sections.len();
                (self.upcoming, self.is_outdated) = (place + 1, false);
                &song.sections[place]
            }
            _ => return,
        };
        self.position -= f64::from(bars * song.steps_per_bar);
        for (voice, track) in self.voices.iter_mut().zip(&self.section.tracks) {
            voice.switch_track(track, self.position);
        }
    }
}
