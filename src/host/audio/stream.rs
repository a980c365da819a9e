//! Streams one part of the mix to the device, through rodio.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use rodio::MixerDeviceSink;
use rodio::cpal::ErrorKind;

use super::SharedMix;
use super::device::OutputDevice;
use crate::console::{Part, SAMPLE_RATE};

/// A device holds two buffers, so these are 20 ms and 170 ms from the speaker.
pub(super) const EFFECT_FRAMES: u32 = 512;
const MUSIC_FRAMES: u32 = 4096;
/// Opening again takes about 5 ms; feeding silence costs more than all the rest of a puzzle.
const CLOSE_AFTER: Duration = Duration::from_millis(1500);
pub(super) const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// A sound server can take two seconds to serve a new stream, and ALSA makes a new one after every
/// underrun. Checks are counted, and not time, so a process that was held up blames no device.
const CHECKS_UNTIL_LOST: u32 = 7;
/// After so many underruns the machine is too busy for these buffers, and gets longer ones.
const TOO_MANY_UNDERRUNS: u32 = 2;
/// Longer buffers are kept, and underruns remembered, for this long after the last.
const UNDERRUN_MEMORY: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub(super) enum StreamError {
    #[error("no sound ({0})")]
    Refused(String),
    #[error("the sound device stopped")]
    Stalled,
}

pub(super) struct Stream {
    part: Part,
    buffering: Buffering,
    open: Option<OpenStream>,
}

/// The device's thread adds to these counts, and each check resets them.
#[derive(Default)]
struct Counts {
    blocks: AtomicU32,
    underruns: AtomicU32,
    /// The system has moved on to another device, as Windows does for a headset.
    is_outdated: AtomicBool,
}

struct OpenStream {
    _sink: MixerDeviceSink,
    /// This buffer size was asked for. The device may have given another.
    frames: u32,
    counts: Arc<Counts>,
    stall_detector: StallDetector,
    last_sound: Instant,
}

impl Stream {
    pub(super) fn new(part: Part) -> Self {
        let frames = if part == Part::Music { MUSIC_FRAMES } else { EFFECT_FRAMES };
        Self { part, buffering: Buffering::new(frames), open: None }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens the stream if there is something to play, and closes it after a long silence.
    pub(super) fn update(
        &mut self,
        device: &OutputDevice,
        mix: &SharedMix,
        held_open: bool,
    ) -> Result<(), StreamError> {
        let (silent, now) = (mix.lock().mixer.is_silent(self.part), Instant::now());
        // One stream is enough to keep a television listening.
        let wanted = !silent || (held_open && self.part != Part::Music);
        if let Some(open) = &mut self.open {
            if open.counts.is_outdated.load(Ordering::Relaxed) {
                return Err(StreamError::Stalled);
            }
            open.stall_detector.check(open.counts.blocks.swap(0, Ordering::Relaxed), now)?;
            self.buffering.adapt(open.counts.underruns.swap(0, Ordering::Relaxed), silent, now);
            if wanted {
                open.last_sound = now;
            }
            if now > open.last_sound + CLOSE_AFTER || open.frames != self.buffering.frames {
                self.open = None;
            }
        }
        if wanted && self.open.is_none() {
            self.open = Some(OpenStream::new(device, self.part, self.buffering.frames, mix)?);
        }
        Ok(())
    }
}

impl OpenStream {
    fn new(
        device: &OutputDevice,
        part: Part,
        frames: u32,
        mix: &SharedMix,
    ) -> Result<Self, StreamError> {
        let counts = Arc::<Counts>::default();
        let (errors, pulls, mix) = (Arc::clone(&counts), Arc::clone(&counts), mix.clone());
        let on_error = move |error: rodio::cpal::Error| {
            if error.kind() == ErrorKind::Xrun {
                errors.underruns.fetch_add(1, Ordering::Relaxed);
            } else {
                let is_gone = matches!(
                    error.kind(),
                    ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable
                );
                errors.is_outdated.fetch_or(is_gone, Ordering::Relaxed);
                // A dead server reports errors without end; the pause keeps that from taking a core.
                std::thread::sleep(Duration::from_millis(2));
            }
        };
        let sink = device.open(frames, on_error).map_err(StreamError::Refused)?;
        let blocks = std::iter::repeat_with(move || {
            pulls.blocks.fetch_add(1, Ordering::Relaxed);
            let mut mix = mix.lock();
            mix.mixer.render(part).map(|sample| sample * mix.gain)
        });
        sink.mixer().add(MixSource(blocks.flatten()));
        let now = Instant::now();
        Ok(Self {
            _sink: sink,
            frames,
            counts,
            stall_detector: StallDetector::new(now),
            last_sound: now,
        })
    }
}

/// Healthy streams report errors too, so a loss shows only in samples no longer being pulled.
struct StallDetector {
    empty_checks: u32,
    last_check: Instant,
}

impl StallDetector {
    fn new(now: Instant) -> Self {
        Self { empty_checks: 0, last_check: now }
    }

    fn check(&mut self, blocks_pulled: u32, now: Instant) -> Result<(), StreamError> {
        if blocks_pulled > 0 {
            *self = Self::new(now);
        } else if now >= self.last_check + CHECK_INTERVAL {
            *self = Self { empty_checks: self.empty_checks + 1, last_check: now };
        }
        if self.empty_checks < CHECKS_UNTIL_LOST { Ok(()) } else { Err(StreamError::Stalled) }
    }
}

/// Trades promptness for unbroken sound while the machine is busy.
struct Buffering {
    shortest: u32,
    frames: u32,
    underruns: u32,
    last_underrun: Option<Instant>,
}

impl Buffering {
    fn new(frames: u32) -> Self {
        Self { shortest: frames, frames, underruns: 0, last_underrun: None }
    }

    /// Adjusts the buffer size. It shrinks only in `silence`, because a change of size leaves a
    /// gap.
    fn adapt(&mut self, new_underruns: u32, silence: bool, now: Instant) {
        if self.last_underrun.is_some_and(|at| now > at + UNDERRUN_MEMORY) {
            self.underruns = 0;
            if silence {
                self.frames = self.shortest;
            }
        }
        if new_underruns > 0 {
            (self.underruns, self.last_underrun) = (self.underruns + new_underruns, Some(now));
        }
        if self.underruns >= TOO_MANY_UNDERRUNS {
            (self.frames, self.underruns) = ((2 * self.frames).min(MUSIC_FRAMES), 0);
        }
    }
}

/// Hands the mixer's samples to rodio.
struct MixSource<Samples>(Samples);

impl<Samples: Iterator<Item = f32>> Iterator for MixSource<Samples> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<Samples: Iterator<Item = f32>> rodio::Source for MixSource<Samples> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> NonZero<u32> {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_lost_after_seconds_of_nothing_but_not_after_a_gap_or_a_frozen_process() {
        let start = Instant::now();
        let at = |tenths: u32| start + Duration::from_millis(100) * tenths;
        let mut stall_detector = StallDetector::new(start);
        assert!((0..25).all(|tenths| stall_detector.check(0, at(tenths)).is_ok()));
        assert!(
            stall_detector.check(9, at(25)).is_ok() && stall_detector.check(0, at(600)).is_ok()
        );
        assert_eq!((601..).find(|&tenths| stall_detector.check(0, at(tenths)).is_err()), Some(630));
    }

    #[test]
    fn underruns_lengthen_the_buffers_until_a_quiet_minute_has_passed() {
        let (start, mut buffering) = (Instant::now(), Buffering::new(512));
        let steps = [(0, 1, false), (70, 1, false), (71, 1, false), (72, 5, false)];
        let calm = [(100, 0, true), (140, 0, false), (141, 0, true)];
        let frames =
            [&steps[..], &calm].concat().into_iter().map(|(second, underruns, silence)| {
                buffering.adapt(underruns, silence, start + Duration::from_secs(second));
                buffering.frames
            });
        assert_eq!(frames.collect::<Vec<_>>(), [512, 512, 1024, 2048, 2048, 2048, 512]);
    }
}
