//! Plays the mixer's samples through Web Audio, queued a little ahead.

use js_sys::Reflect;
use web_sys::{AudioContext, AudioContextOptions, AudioContextState};

use super::dom::{JsResult, window};
use crate::console::{Cue, Mixer, Part, SAMPLE_RATE, SAMPLES_PER_TICK};

/// This many seconds of sound are queued, which outlasts three missed frames.
const AHEAD: f64 = 0.06;
/// A device with a long buffer, as on Android, needs that much queued, and these seconds more.
const BEYOND_THE_BUFFER: f64 = 0.05;
/// The device needs this many seconds to start a buffer on time.
const LEAD: f64 = 0.015;

#[derive(Default)]
pub(super) struct WebAudio {
    mixer: Mixer,
    /// A browser allows no audio context before the first press.
    context: Option<AudioContext>,
    /// The sample at which the queue ends, on the context's clock.
    queued_until: f64,
    ignores_silent_switch: bool,
}

impl WebAudio {
    /// Starts or resumes the sound, which a browser allows only during a press.
    pub(super) fn wake(&mut self) {
        let context = self.context.take().or_else(|| {
            self.mixer.drop_effects();
            self.queued_until = 0.0;
            let options = AudioContextOptions::new();
            options.set_sample_rate(SAMPLE_RATE as f32);
            AudioContext::new_with_context_options(&options).ok()
        });
        if let Some(asleep) = context.as_ref().filter(|it| it.state() != AudioContextState::Running)
        {
            // If this press was no gesture, the next one tries again.
            let _ = asleep.resume();
        }
        self.context = context;
    }

    /// An iPhone's context may never run again after a screen lock, so the next press makes a new one.
    pub(super) fn close(&mut self) {
        drop(self.context.take().map(|context| context.close()));
    }

    /// An iPhone's silent switch mutes a page, unless the page says that it plays media.
    pub(super) fn ignore_silent_switch(&mut self, is_ignored: bool) -> JsResult {
        if is_ignored != self.ignores_silent_switch {
            self.ignores_silent_switch = is_ignored;
            let session = Reflect::get(&window().navigator(), &"audioSession".into())?;
            let kind = if is_ignored { "playback" } else { "auto" };
            if session.is_object() {
                Reflect::set(&session, &"type".into(), &kind.into())?;
            }
        }
        Ok(())
    }

    pub(super) fn play(&mut self, cues: impl Iterator<Item = Cue>) -> JsResult {
        cues.for_each(|cue| self.mixer.cue(cue));
        let Some(context) = &self.context else { return Ok(()) };
        let sample_at =
            |seconds: f64| ((context.current_time() + seconds) * f64::from(SAMPLE_RATE)).ceil();
        if self.queued_until < sample_at(0.0) {
            self.queued_until = sample_at(LEAD);
        }
        let buffer = Reflect::get(context, &"baseLatency".into())?.as_f64().unwrap_or(0.0);
        let ahead = AHEAD.max(buffer + BEYOND_THE_BUFFER);
        while self.queued_until < sample_at(ahead) && !self.mixer.is_silent(Part::All) {
            let samples: Vec<_> = self.mixer.samples().take(SAMPLES_PER_TICK).collect();
            let buffer = context.create_buffer(1, SAMPLES_PER_TICK as u32, SAMPLE_RATE as f32)?;
            buffer.copy_to_channel(&samples, 0)?;
            let source = context.create_buffer_source()?;
            source.set_buffer(Some(&buffer));
            source.connect_with_audio_node(&context.destination())?;
            source.start_with_when(self.queued_until / f64::from(SAMPLE_RATE))?;
            self.queued_until += SAMPLES_PER_TICK as f64;
        }
        Ok(())
    }
}
