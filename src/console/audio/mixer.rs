//! Turns cues into mono samples at [`SAMPLE_RATE`](super::SAMPLE_RATE).

use super::sequencer::Sequencer;
use super::voice::BLOCK;
use super::{Cue, Music, Sound, Volumes};

const MAX_EFFECTS: usize = 8;
/// Full volume in a score is this share of full scale, which leaves room for many voices.
const EFFECT_GAIN: f32 = 0.36;
const MUSIC_GAIN: f32 = 0.2;
/// Music steps back this far for a spoken word.
const DUCKING: f32 = 0.5;
/// The two ceilings add up to less than full scale, whoever mixes the parts.
const MUSIC_CEILING: f32 = 0.38;
const EFFECTS_CEILING: f32 = 0.61;
/// The limiter starts to bend at this share of a ceiling.
const KNEE: f32 = 0.8;

/// The music and the effects can be rendered apart, and add up to the whole mix.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Music,
    /// The effects include the spoken words.
    Effects,
    All,
}

#[derive(Default)]
pub(crate) struct Mixer {
    volumes: Volumes,
    music: Option<Sequencer>,
    effects: Vec<Sequencer>,
    /// A sound that was cut short gets one more block to fade.
    stopped_music: Option<Sequencer>,
    stopped_effects: Vec<Sequencer>,
    speech: &'static [f32],
    /// These samples remain of a word that another has cut short.
    interrupted: &'static [f32],
}

impl Mixer {
    pub(crate) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(..) | Cue::Speech(_) if self.volumes == Volumes::SILENT => {}
            Cue::Effect(sound, shift) => self.start_effect(sound, shift),
            Cue::Speech(words) => {
                self.interrupted = std::mem::replace(&mut self.speech, words.samples())
            }
            Cue::Music(music) => self.change_music(music),
            Cue::Volumes(volumes) => self.volumes = volumes,
        }
    }

    /// True if nothing would be heard until the next cue.
    pub(crate) fn is_silent(&self, part: Part) -> bool {
        match part {
            _ if self.volumes == Volumes::SILENT => true,
            Part::Music => self.music.as_ref().is_none_or(|playing| playing.music.pace == 0),
            Part::Effects => self.effects.is_empty() && self.speech.is_empty(),
            Part::All => self.is_silent(Part::Music) && self.is_silent(Part::Effects),
        }
    }

    /// Returns the next few samples of one part.
    pub(crate) fn render(&mut self, part: Part) -> [f32; BLOCK] {
        match part {
            Part::Music => self.render_music(),
            Part::Effects => self.render_effects(),
            Part::All => {
                let (music, effects) = (self.render_music(), self.render_effects());
                std::array::from_fn(|i| music[i] + effects[i])
            }
        }
    }

    /// Yields the whole mix without end. Callers take a whole number of ticks of it.
    pub(crate) fn samples(&mut self) -> impl Iterator<Item = f32> {
        std::iter::repeat_with(|| self.render(Part::All)).flatten()
    }

    /// Forgets the effects and words that nobody was there to hear.
    pub(crate) fn drop_effects(&mut self) {
        self.effects.clear();
        self.speech = &[];
    }

    fn start_effect(&mut self, sound: &'static Sound, shift: i32) {
        let same = self.effects.iter().position(|effect| effect.music.tune == sound);
        if let Some(place) = same.or((self.effects.len() == MAX_EFFECTS).then_some(0)) {
            self.stopped_effects.push(self.effects.remove(place));
            // Cues may keep coming while nobody takes samples.
            self.stopped_effects.truncate(MAX_EFFECTS);
        }
        self.effects.push(Sequencer::effect(sound, shift));
    }

    fn change_music(&mut self, music: Option<Music>) {
        let goes_on =
            self.music.as_ref().zip(music).is_some_and(|(old, new)| new.tune == old.music.tune);
        let old = if goes_on { None } else { self.music.take() };
        // A tune that is replaced before the last one has faded was never heard.
        self.stopped_music = self.stopped_music.take().or(old);
        if let Some(music) = music {
            self.music.get_or_insert_with(|| Sequencer::new(music)).follow(music);
        }
    }

    fn render_music(&mut self) -> [f32; BLOCK] {
        let mut out = [0.0; BLOCK];
        if let Some(music) = &mut self.music {
            let ducking = if self.speech.is_empty() { 1.0 } else { DUCKING };
            music.render(&mut out, MUSIC_GAIN * Volumes::gain(self.volumes.music) * ducking);
        }
        if let Some(mut music) = self.stopped_music.take() {
            music.render(&mut out, 0.0);
        }
        out.map(|sample| limit(sample, MUSIC_CEILING))
    }

    fn render_effects(&mut self) -> [f32; BLOCK] {
        let mut out = [0.0; BLOCK];
        self.effects.retain_mut(|effect| {
            effect.render(&mut out, EFFECT_GAIN * Volumes::gain(self.volumes.effects));
            !effect.finished()
        });
        for mut effect in self.stopped_effects.drain(..) {
            effect.render(&mut out, 0.0);
        }

        let voice = Volumes::gain(self.volumes.voice);
        out.iter_mut().zip(self.speech).for_each(|(out, sample)| *out += sample * voice);
        self.speech = self.speech.get(BLOCK..).unwrap_or_default();
        let interrupted = std::mem::take(&mut self.interrupted);
        for (i, (out, sample)) in out.iter_mut().zip(interrupted).enumerate() {
            *out += sample * voice * (1.0 - i as f32 / BLOCK as f32);
        }
        out.map(|sample| limit(sample, EFFECTS_CEILING))
    }
}

/// Leaves a sample alone up to the knee, and from there bends it to stay under `ceiling`.
fn limit(sample: f32, ceiling: f32) -> f32 {
    let knee = KNEE * ceiling;
    let (over, room) = ((sample.abs() - knee).max(0.0), ceiling - knee);
    (sample.abs().min(knee) + room * over / (over + room)).copysign(sample)
}
