//! A voice of the synth turns one track of a score into samples.

use super::SAMPLE_RATE;
use super::sound::{Instrument, Note, Track, Wave};

/// Pitch and loudness are worked out once for this many samples, and loudness glides between.
pub(super) const BLOCK: usize = 100;
pub(super) const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE as f32;

const ARPEGGIO_HZ: f32 = 40.0;
const VIBRATO_HZ: f32 = 6.0;
/// Vibrato fades in over this many seconds, as a singer's does.
const VIBRATO_ONSET: f32 = 0.25;
/// Noise takes a new value this many times in a period of its note.
const NOISE_RATE: f32 = 8.0;

pub(super) struct Voice {
    track: &'static Track,
    index: usize,
    /// The voice is this many steps into its note. An `f64` keeps a tune's voices together for days.
    position: f64,
    level: f32,
    phase: f32,
    /// This share of a period passes in one sample.
    stride: f32,
    shift_register: u16,
}

impl Voice {
    pub(super) fn new(track: &'static Track) -> Self {
        let (index, position, level, phase, stride) = Default::default();
        Self { track, index, position, level, phase, stride, shift_register: 0x2a5d }
    }

    /// Switches to another track, `position` steps into it, without a click.
    pub(super) fn switch_track(&mut self, track: &'static Track, position: f64) {
        (self.track, self.index, self.position) = (track, 0, position);
    }

    pub(super) fn finished(&self) -> bool {
        self.index == self.track.notes.len() && self.level == 0.0
    }

    /// Adds one block to `out`. A `gain` of 0 fades it out without a click.
    pub(super) fn render(
        &mut self,
        out: &mut [f32; BLOCK],
        steps_per_second: f32,
        shift: f32,
        gain: f32,
    ) {
        let sounding = self.track.notes.get(self.index).filter(|note| !note.pitches.is_empty());
        let mut target = 0.0;
        if let Some(note) = sounding {
            let length = note.steps as f32 / steps_per_second;
            let age = self.position as f32 / steps_per_second;
            let pitch = pitch_at(note, &self.track.instrument, age, length) + shift;
            self.stride = (440.0 * ((pitch - 69.0) / 12.0).exp2() / SAMPLE_RATE as f32).min(0.45);
            target = gain * envelope(&self.track.instrument, age + BLOCK_SECONDS, length);
        }
        if target > 0.0 || self.level > 0.0 {
            self.oscillate(out, target);
        }
    }

    pub(super) fn advance(&mut self, steps_per_second: f32, looped: bool) {
        self.position += f64::from(steps_per_second * BLOCK_SECONDS);
        while let Some(note) = self.track.notes.get(self.index)
            && self.position >= f64::from(note.steps)
        {
            self.position -= f64::from(note.steps);
            self.index += 1;
            if looped {
                self.index %= self.track.notes.len();
            }
        }
    }

    fn oscillate(&mut self, out: &mut [f32; BLOCK], target: f32) {
        let (start, slope) = (self.level, (target - self.level) / BLOCK as f32);
        let (phase, stride) = (self.phase, self.stride);
        let wrap = |phase: f32| phase - (phase as i32) as f32;
        let mut add = |wave: &mut dyn FnMut(&mut [f32; BLOCK])| {
            let mut block = std::array::from_fn(|i| wrap(phase + stride * i as f32));
            wave(&mut block);
            for (i, (out, sample)) in out.iter_mut().zip(block).enumerate() {
                *out += sample * (start + slope * i as f32);
            }
        };
        match self.track.instrument.wave {
            // Two saws a duty apart make a pulse that is centred on zero.
            Wave::Pulse(duty) => add(&mut |block| {
                *block = block.map(|phase| saw(wrap(phase + duty), stride) - saw(phase, stride));
            }),
            // Louder, because it has so few overtones.
            Wave::Triangle => {
                add(&mut |block| *block = block.map(|phase| 6.0 * (phase - 0.5).abs() - 1.5))
            }
            Wave::Noise => add(&mut |block| {
                let mut due = wrap(phase * NOISE_RATE);
                for sample in block {
                    due += stride * NOISE_RATE;
                    if due >= 1.0 {
                        let bits = self.shift_register;
                        self.shift_register = bits >> 1 | ((bits ^ bits >> 1) & 1) << 14;
                        due = wrap(due);
                    }
                    *sample = f32::from(self.shift_register & 1) * 2.0 - 1.0;
                }
            }),
        }
        self.phase = wrap(phase + stride * BLOCK as f32);
        self.level = target;
    }
}

fn pitch_at(note: &Note, instrument: &Instrument, age: f32, length: f32) -> f32 {
    let base = note.pitches[(age * ARPEGGIO_HZ) as usize % note.pitches.len()];
    let wobble = 4.0 * ((age * VIBRATO_HZ).fract() - 0.5).abs() - 1.0;
    base + note.slide * age / length + instrument.vibrato * wobble * (age / VIBRATO_ONSET).min(1.0)
}

fn envelope(instrument: &Instrument, age: f32, length: f32) -> f32 {
    let Instrument { volume, attack, decay, sustain, release, .. } = *instrument;
    let ramp = |time: f32, span: f32| (time / span.max(BLOCK_SECONDS)).clamp(0.0, 1.0);
    let held = sustain + (1.0 - sustain) * (1.0 - ramp(age - attack, decay)).powi(2);
    volume * held * ramp(age, attack) * ramp(length - age, release.min(length / 2.0))
}

/// Returns a saw with its jump rounded off (PolyBLEP), so that high notes do not alias.
fn saw(phase: f32, stride: f32) -> f32 {
    let after = (1.0 - phase / stride).max(0.0);
    let before = (1.0 - (1.0 - phase) / stride).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
