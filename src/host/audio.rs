//! The sound device. A thread opens it, lets it go in silence, and opens it again if it is lost.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::warn;
use crate::console::{Cue, Mixer, SAMPLE_RATE};

const MONO: NonZero<u16> = NonZero::new(1).unwrap();
const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
/// About 20 ms from a cue to the speaker.
const BUFFER_FRAMES: u32 = 512;
const CHUNK: usize = 128;
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// Some servers take this long to ask for their first samples.
const OPENING_GRACE: Duration = Duration::from_secs(3);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// A machine that has never had sound is asked less often, because asking is not free.
const FIRST_DEVICE_INTERVAL: Duration = Duration::from_secs(6);
/// Feeding a device silence costs more than all the rest of a pause.
const REST_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Shared {
    mixer: Mutex<Mixer>,
    /// Healthy streams report errors too, so a loss shows only in this standing still.
    chunks_pulled: AtomicU32,
}

impl Shared {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Audio {
    shared: Arc<Shared>,
    /// Wakes the thread; dropping it ends the thread.
    nudge: Sender<()>,
}

impl Audio {
    pub(super) fn start() -> Self {
        let (shared, (nudge, nudges)) = (Arc::<Shared>::default(), channel());
        let own = Arc::clone(&shared);
        std::thread::spawn(move || keep_playing(&own, &nudges));
        Self { shared, nudge }
    }

    pub(super) fn play(&self, cues: impl Iterator<Item = Cue>) {
        for cue in cues {
            let mut mixer = self.shared.mixer();
            let was_silent = mixer.is_silent();
            mixer.cue(cue);
            if was_silent {
                let _ = self.nudge.send(());
            }
        }
    }
}

fn keep_playing(shared: &Arc<Shared>, nudges: &Receiver<()>) {
    let (mut told, mut interval) = (false, FIRST_DEVICE_INTERVAL);
    loop {
        while shared.mixer().is_silent() {
            if nudges.recv().is_err() {
                return;
            }
        }
        let trouble = match open(shared) {
            Ok(sink) => {
                interval = RETRY_INTERVAL;
                watch(shared, nudges, sink).err()
            }
            Err(cause) => Some(format!("no sound ({cause})")),
        };
        if let Some(trouble) = trouble {
            if !std::mem::replace(&mut told, true) {
                warn(&format!("{trouble}; playing on, and trying again from time to time"));
            }
            std::thread::sleep(interval);
            shared.mixer().drop_effects();
            nudges.try_iter().for_each(drop);
        }
    }
}

/// Holds the device until there is nothing to play. Fails if it stops taking samples.
fn watch(shared: &Shared, nudges: &Receiver<()>, _sink: MixerDeviceSink) -> Result<(), String> {
    let pulled = || shared.chunks_pulled.load(Ordering::Relaxed);
    let (opened, first) = (Instant::now(), pulled());
    let (mut last_sound, mut seen) = (opened, first);
    while last_sound.elapsed() < REST_AFTER {
        match nudges.recv_timeout(CHECK_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => break,
            Ok(()) => last_sound = Instant::now(),
            Err(RecvTimeoutError::Timeout) => {
                let stalled = std::mem::replace(&mut seen, pulled()) == seen;
                if stalled && opened.elapsed() > OPENING_GRACE {
                    return Err("the sound device stopped".to_owned());
                }
                if !shared.mixer().is_silent() {
                    last_sound = Instant::now();
                }
            }
        }
    }
    Ok(())
}

fn open(shared: &Arc<Shared>) -> Result<MixerDeviceSink, String> {
    // ALSA writes several lines to standard error at every failed try, unless they go here.
    #[cfg(target_os = "linux")]
    let _chatter = alsa::Output::local_error_handler();
    let builder = DeviceSinkBuilder::from_default_device().map_err(|error| error.to_string())?;
    // A dead server reports errors without end; the pause keeps that from taking a core.
    let builder = builder.with_error_callback(|_| std::thread::sleep(Duration::from_millis(2)));
    let builder = builder
        .with_channels(MONO)
        .with_sample_rate(RATE)
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
    let mut sink = builder.open_sink_or_fallback().map_err(|error| error.to_string())?;
    sink.log_on_drop(false);
    sink.mixer().add(Feed { shared: Arc::clone(shared), chunk: [0.0; CHUNK], next: CHUNK });
    Ok(sink)
}

/// The name of the device that would play.
pub(super) fn probe() -> Result<String, String> {
    let sink = open(&Arc::default())?;
    let description = rodio::cpal::default_host()
        .default_output_device()
        .and_then(|device| device.description().ok());
    let name = description
        .map_or_else(|| "the default device".to_owned(), |device| device.name().to_owned());
    Ok(format!("{name}, {} Hz", sink.config().sample_rate()))
}

struct Feed {
    shared: Arc<Shared>,
    chunk: [f32; CHUNK],
    next: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == CHUNK {
            let mut mixer = self.shared.mixer();
            self.chunk.iter_mut().zip(mixer.by_ref()).for_each(|(slot, sample)| *slot = sample);
            self.shared.chunks_pulled.fetch_add(1, Ordering::Relaxed);
            self.next = 0;
        }
        self.next += 1;
        Some(self.chunk[self.next - 1])
    }
}

impl rodio::Source for Feed {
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
