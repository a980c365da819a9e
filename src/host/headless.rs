//! Runs the arcade from a script, with no window and as fast as it goes.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::time::{Duration, Instant};

use super::storage::DiskStore;
use super::system::process::StopSignal;
use super::system::{HostError, now};
use crate::arcade::{Arcade, HostCommand};
use crate::console::{
    Frame, InputEvent, Mixer, SAMPLE_RATE, SAMPLES_PER_TICK, Script, Scripted, Seat,
};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(1);

/// Plays the script and saves what it changes. `wav` gets all that would be heard. Returns the last
/// picture from before the game was left.
pub(crate) fn run(
    arcade: &mut Arcade,
    store: &mut DiskStore,
    script: &Script,
    wav: Option<&Path>,
) -> Result<Frame, HostError> {
    let wav_file = wav.map(WavFile::create).transpose()?;
    let stop = StopSignal::listen();
    let mut run =
        Headless { arcade, store, wav_file, stop, quit: false, last_checkpoint: Instant::now() };
    run.exchange();
    run.store.flush_record()?;
    script.play(&mut run);
    let mut frame = Frame::default();
    run.arcade.draw(&mut frame);
    run.arcade.close();
    run.exchange();
    run.wav_file.map_or(Ok(()), WavFile::finish)?;
    run.store.flush_record().map(|()| frame)
}

struct Headless<'a> {
    arcade: &'a mut Arcade,
    store: &'a mut DiskStore,
    wav_file: Option<WavFile<'a>>,
    stop: StopSignal,
    quit: bool,
    last_checkpoint: Instant,
}

impl Headless<'_> {
    fn exchange(&mut self) {
        // A script never waits for a slow task, and never switches a real machine off.
        loop {
            let worked = self.arcade.work();
            let requests = self.arcade.requests();
            if requests.is_empty() && !worked {
                break;
            }
            self.store.serve(requests).into_iter().for_each(|event| self.arcade.receive(event));
        }
        let ends_run =
            |command: &HostCommand| matches!(command, HostCommand::Quit | HostCommand::Power(_));
        self.quit |= self.arcade.host_commands().iter().any(ends_run);
    }

    fn ended(&self) -> bool {
        self.quit || self.stop.raised()
    }
}

impl Scripted for Headless<'_> {
    fn send_from(&mut self, seat: Seat, event: InputEvent) {
        if !self.ended() {
            self.arcade.send(seat, event);
        }
    }

    fn step(&mut self) {
        if self.ended() {
            return;
        }
        self.arcade.tick();
        if self.last_checkpoint.elapsed() >= CHECKPOINT_INTERVAL {
            self.arcade.checkpoint(now());
            self.last_checkpoint = Instant::now();
        }
        self.exchange();
        let cues = self.arcade.cues();
        if let Some(wav_file) = &mut self.wav_file {
            cues.for_each(|cue| wav_file.mixer.cue(cue));
            self.quit |= !wav_file.record_tick();
        }
    }

    fn settled(&self) -> bool {
        self.ended() || self.arcade.settled()
    }
}

struct WavFile<'a> {
    path: &'a Path,
    mixer: Mixer,
    writer: hound::WavWriter<BufWriter<File>>,
    fault: Option<HostError>,
}

impl<'a> WavFile<'a> {
    /// A recording lasts six hours at most, well inside the 4 GB that a WAV file can hold.
    const MAX_SAMPLES: u32 = 6 * 3600 * SAMPLE_RATE;

    fn create(path: &'a Path) -> Result<Self, HostError> {
        let (sample_rate, sample_format) = (SAMPLE_RATE, hound::SampleFormat::Int);
        let spec = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let writer = hound::WavWriter::create(path, spec)
            .map_err(|error| HostError::writing(path, error))?;
        Ok(Self { path, mixer: Mixer::default(), writer, fault: None })
    }

    /// Returns false if the file can take no more.
    fn record_tick(&mut self) -> bool {
        let mut samples = self.mixer.samples().take(SAMPLES_PER_TICK);
        let written =
            samples.try_for_each(|sample| self.writer.write_sample((sample * 32767.0) as i16));
        self.fault = match written {
            Err(error) => Some(HostError::writing(self.path, error)),
            Ok(()) if self.writer.len() > Self::MAX_SAMPLES => {
                Some(HostError::writing(self.path, "it would last over six hours"))
            }
            Ok(()) => None,
        };
        self.fault.is_none()
    }

    fn finish(self) -> Result<(), HostError> {
        let closed = self.writer.finalize().map_err(|error| HostError::writing(self.path, error));
        self.fault.map_or(closed, Err)
    }
}
