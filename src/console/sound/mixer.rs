//! Turns cues into mono samples at [`SAMPLE_RATE`](super::SAMPLE_RATE).

use super::voice::{BLOCK, Voice};
use super::{Cue, Music, Score, Volumes};

const MAX_EFFECTS: usize = 8;
/// Full volume in a score is this share of full scale, which leaves room for many voices.
const EFFECT_GAIN: f32 = 0.36;
const MUSIC_GAIN: f32 = 0.2;
/// Music steps back this far for a spoken word.
const DUCKING: f32 = 0.5;
/// Below this the mix is untouched; above, it is bent so that it never clips.
const KNEE: f32 = 0.7;
const CEILING: f32 = 0.98;

struct Playing {
    score: &'static Score,
    voices: Vec<Voice>,
    shift: f32,
    pace: f32,
}

impl Playing {
    fn new(score: &'static Score, shift: i32) -> Self {
        let voices = score.song().tracks.iter().map(Voice::new).collect();
        Self { score, voices, shift: shift as f32, pace: 1.0 }
    }

    fn render(&mut self, out: &mut [f32; BLOCK], gain: f32) {
        let song = self.score.song();
        let waiting = self.pace == 0.0;
        let speed = song.steps_per_second * if waiting { 1.0 } else { self.pace };
        for voice in &mut self.voices {
            voice.render(out, speed, self.shift, if waiting { 0.0 } else { gain });
            if !waiting {
                voice.advance(speed, song.looped);
            }
        }
    }
}

/// An endless iterator of samples.
pub(crate) struct Mixer {
    volumes: Volumes,
    music: Option<Playing>,
    effects: Vec<Playing>,
    /// Cut short, and given one more block to fade.
    stopped: Vec<Playing>,
    speech: &'static [f32],
    /// The rest of a word that another has cut short.
    interrupted: &'static [f32],
    block: std::array::IntoIter<f32, BLOCK>,
}

impl Default for Mixer {
    fn default() -> Self {
        let mut block = [0.0; BLOCK].into_iter();
        block.nth(BLOCK);
        let (effects, stopped) = (Vec::new(), Vec::new());
        Self {
            volumes: Volumes::FULL,
            music: None,
            effects,
            stopped,
            speech: &[],
            interrupted: &[],
            block,
        }
    }
}

impl Mixer {
    pub(crate) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(..) | Cue::Speech(_) if self.volumes == Volumes::SILENT => {}
            Cue::Effect(score, shift) => {
                let same = self.effects.iter().position(|effect| effect.score == score);
                if let Some(place) = same.or((self.effects.len() == MAX_EFFECTS).then_some(0)) {
                    let effect = self.effects.remove(place);
                    self.stop(effect);
                }
                self.effects.push(Playing::new(score, shift));
            }
            Cue::Speech(words) => {
                self.interrupted = std::mem::replace(&mut self.speech, words.samples())
            }
            Cue::Music(music) => self.change_music(music),
            Cue::Volumes(volumes) => self.volumes = volumes,
        }
    }

    /// Whether nothing would be heard until the next cue.
    pub(crate) fn is_silent(&self) -> bool {
        let no_music = self.music.as_ref().is_none_or(|music| music.pace == 0.0);
        self.volumes == Volumes::SILENT
            || (no_music && self.effects.is_empty() && self.speech.is_empty())
    }

    /// Forgets the effects and words that nobody was there to hear.
    pub(crate) fn drop_effects(&mut self) {
        self.effects.clear();
        self.speech = &[];
    }

    fn change_music(&mut self, music: Option<Music>) {
        if let Some(old) = self.music.take_if(|old| music.is_none_or(|new| new.tune != old.score)) {
            self.stop(old);
        }
        if let Some(Music { tune, pace }) = music {
            self.music.get_or_insert_with(|| Playing::new(tune, 0)).pace = pace as f32 / 100.0;
        }
    }

    fn stop(&mut self, playing: Playing) {
        // Cues may keep coming while nobody takes samples.
        if self.stopped.len() <= MAX_EFFECTS {
            self.stopped.push(playing);
        }
    }

    fn render(&mut self) -> [f32; BLOCK] {
        // Squared, because the ear hears even steps that way.
        let gain = |volume: u32| (volume as f32 / Volumes::MAX as f32).powi(2);
        let mut out = [0.0; BLOCK];
        if let Some(music) = &mut self.music {
            let ducking = if self.speech.is_empty() { 1.0 } else { DUCKING };
            music.render(&mut out, MUSIC_GAIN * gain(self.volumes.music) * ducking);
        }
        self.effects.retain_mut(|effect| {
            effect.render(&mut out, EFFECT_GAIN * gain(self.volumes.effects));
            !effect.voices.iter().all(Voice::finished)
        });
        self.stopped.drain(..).for_each(|mut playing| playing.render(&mut out, 0.0));

        let voice = gain(self.volumes.voice);
        out.iter_mut().zip(self.speech).for_each(|(out, sample)| *out += sample * voice);
        self.speech = self.speech.get(BLOCK..).unwrap_or_default();
        for (i, (out, sample)) in
            out.iter_mut().zip(std::mem::take(&mut self.interrupted)).enumerate()
        {
            *out += sample * voice * (1.0 - i as f32 / BLOCK as f32);
        }
        out.map(limit)
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.block.next().or_else(|| {
            self.block = self.render().into_iter();
            self.block.next()
        })
    }
}

fn limit(sample: f32) -> f32 {
    let (over, room) = ((sample.abs() - KNEE).max(0.0), CEILING - KNEE);
    (sample.abs().min(KNEE) + room * over / (over + room)).copysign(sample)
}
