//! One part of the mix on its way to the device, through rodio.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::console::{Mixer, Part, SAMPLE_RATE};

const MONO: NonZero<u16> = NonZero::new(1).unwrap();
const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
/// A device holds two buffers, so these are 20 ms and 170 ms from the speaker.
const PROMPT_FRAMES: u32 = 512;
const MUSIC_FRAMES: u32 = 4096;
/// Opening again takes about 5 ms; feeding silence costs more than all the rest of a puzzle.
const CLOSE_AFTER: Duration = Duration::from_millis(1500);
/// Some servers take this long to ask for their first samples.
const OPENING_GRACE: Duration = Duration::from_secs(3);
const STALL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct SharedMixer(Mutex<Mixer>);

impl SharedMixer {
    pub(super) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("no sound ({0})")]
    Refused(String),
    #[error("the sound device stopped")]
    Stalled,
}

pub(super) struct Stream {
    part: Part,
    open: Option<Open>,
}

struct Open {
    _sink: MixerDeviceSink,
    /// Healthy streams report errors too, so a loss shows only in this staying at zero.
    blocks_pulled: Arc<AtomicU32>,
    /// By then it must have pulled more.
    deadline: Instant,
    last_sound: Instant,
}

impl Stream {
    pub(super) fn new(part: Part) -> Self {
        Self { part, open: None }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens it if there is something to play, and closes it once there has long been nothing.
    pub(super) fn tend(&mut self, mixer: &Arc<SharedMixer>) -> Result<(), Trouble> {
        let (silent, now) = (mixer.lock().is_silent(self.part), Instant::now());
        let Some(open) = &mut self.open else {
            self.open = (!silent).then(|| Open::new(self.part, mixer)).transpose()?;
            return Ok(());
        };
        if open.blocks_pulled.swap(0, Ordering::Relaxed) > 0 {
            open.deadline = open.deadline.max(now + STALL);
        } else if now > open.deadline {
            return Err(Trouble::Stalled);
        }
        if !silent {
            open.last_sound = now;
        } else if now > open.last_sound + CLOSE_AFTER {
            self.open = None;
        }
        Ok(())
    }
}

impl Open {
    fn new(part: Part, mixer: &Arc<SharedMixer>) -> Result<Self, Trouble> {
        let frames = if part == Part::Music { MUSIC_FRAMES } else { PROMPT_FRAMES };
        let sink = open_sink(frames).map_err(Trouble::Refused)?;
        let (mixer, blocks_pulled) = (Arc::clone(mixer), Arc::<AtomicU32>::default());
        let counter = Arc::clone(&blocks_pulled);
        let blocks = std::iter::repeat_with(move || {
            counter.fetch_add(1, Ordering::Relaxed);
            mixer.lock().render(part)
        });
        sink.mixer().add(Endless(blocks.flatten()));
        let now = Instant::now();
        Ok(Self { _sink: sink, blocks_pulled, deadline: now + OPENING_GRACE, last_sound: now })
    }
}

fn open_sink(frames: u32) -> Result<MixerDeviceSink, String> {
    // ALSA writes several lines to standard error at every failed try, unless they go here.
    #[cfg(target_os = "linux")]
    let _chatter = alsa::Output::local_error_handler();
    let builder = DeviceSinkBuilder::from_default_device()
        .map_err(|error| error.to_string())?
        // A dead server reports errors without end; the pause keeps that from taking a core.
        .with_error_callback(|_| std::thread::sleep(Duration::from_millis(2)))
        .with_channels(MONO)
        .with_sample_rate(RATE)
        .with_buffer_size(BufferSize::Fixed(frames));
    let mut sink = builder.open_sink_or_fallback().map_err(|error| error.to_string())?;
    sink.log_on_drop(false);
    Ok(sink)
}

/// The name of the device that would play.
pub(in crate::host) fn probe() -> Result<String, String> {
    let sink = open_sink(PROMPT_FRAMES)?;
    let device = rodio::cpal::default_host().default_output_device();
    let description = device.and_then(|device| device.description().ok());
    let name = description.as_ref().map_or("the default device", |device| device.name());
    Ok(format!("{name}, {} Hz", sink.config().sample_rate()))
}

/// The mixer's samples as rodio takes them.
struct Endless<Samples>(Samples);

impl<Samples: Iterator<Item = f32>> Iterator for Endless<Samples> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<Samples: Iterator<Item = f32>> rodio::Source for Endless<Samples> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        MONO
    }

    fn sample_rate(&self) -> NonZero<u32> {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
