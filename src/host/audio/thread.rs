//! Chooses a sound device, and keeps the streams on it going.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::device::{self, OutputDevice};
use super::stream::{CHECK_INTERVAL, Stream, StreamError};
use super::{AudioOutput, PARTS, SharedMix};
use crate::arcade::Speakers;
use crate::console::{Part, Volumes};
use crate::host::system::warn;

/// On macOS a buffer's size belongs to the device, so the music's long one would delay the effects.
const STREAMS: &[Part] = if cfg!(target_os = "linux") { &PARTS } else { &[Part::All] };
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// A device that has never worked is asked less often, because asking is not free.
const RECHECK_INTERVAL: Duration = Duration::from_secs(6);

pub(super) enum AudioCommand {
    /// Something has begun or ceased to sound.
    Wake,
    SetOutput(AudioOutput),
    Survey,
}

/// A device that works, and the streams on it.
struct Connection {
    device: OutputDevice,
    streams: Vec<Stream>,
    /// If this device is a stand-in, the first choice is tried again at this time.
    next_recheck: Option<Instant>,
}

impl Connection {
    fn is_open(&self) -> bool {
        self.streams.iter().any(Stream::is_open)
    }

    fn update(&mut self, mix: &SharedMix, held_open: bool) -> Result<(), StreamError> {
        let mut streams = self.streams.iter_mut();
        match streams.try_for_each(|stream| stream.update(&self.device, mix, held_open)) {
            // A sound card with no server before it may take only one stream.
            Err(StreamError::Refused(_)) if self.is_open() => {
                self.streams = vec![Stream::new(Part::All)];
                self.update(mix, held_open)
            }
            updated => updated,
        }
    }
}

pub(super) struct AudioThread {
    mix: SharedMix,
    surveys: Sender<Speakers>,
    output: AudioOutput,
    connection: Option<Connection>,
    /// While no device works, the next try is at this time.
    retry_at: Option<Instant>,
    retry_interval: Duration,
    has_complained: bool,
}

impl AudioThread {
    pub(super) fn new(mix: SharedMix, surveys: Sender<Speakers>) -> Self {
        Self {
            mix,
            surveys,
            output: AudioOutput::default(),
            connection: None,
            retry_at: None,
            retry_interval: RECHECK_INTERVAL,
            has_complained: false,
        }
    }

    pub(super) fn run(mut self, commands: &Receiver<AudioCommand>) {
        let mut timeout = Duration::MAX;
        loop {
            let command = commands.recv_timeout(timeout);
            let _silence = device::silence_alsa();
            match command {
                Ok(AudioCommand::Wake) | Err(RecvTimeoutError::Timeout) => {}
                Ok(AudioCommand::SetOutput(output)) => self.set_output(output),
                Ok(AudioCommand::Survey) => self.survey(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            timeout = self.update(Instant::now());
        }
    }

    fn set_output(&mut self, output: AudioOutput) {
        if output.device != self.output.device {
            (self.connection, self.retry_at) = (None, None);
        }
        self.output = output;
        self.apply_volume();
    }

    fn survey(&self) {
        let volume = self.card().and_then(OutputDevice::card_volume);
        let _ = self.surveys.send(Speakers { devices: device::list(), card_volume: volume });
    }

    /// Returns the device in use, if its card's volume is ours to set.
    fn card(&self) -> Option<&OutputDevice> {
        self.connection
            .as_ref()
            .map(|connection| &connection.device)
            .filter(|_| self.output.owns_card)
    }

    fn apply_volume(&self) {
        let volume = self.output.master_volume;
        let set_on_card = match self.card().zip(volume) {
            Some((device, volume)) => device.set_card_volume(volume),
            None => false,
        };
        self.mix.lock().gain = volume.filter(|_| !set_on_card).map_or(1.0, Volumes::gain);
    }

    /// Keeps the streams going, and returns how long the thread may sleep.
    fn update(&mut self, now: Instant) -> Duration {
        if let Some(retry_at) = self.retry_at {
            if now < retry_at {
                return retry_at - now;
            }
            self.retry_at = None;
            self.mix.lock().mixer.drop_effects();
        }
        self.recheck_first_choice(now);
        let updated = self
            .connection
            .as_mut()
            .map(|connection| connection.update(&self.mix, self.output.held_open));
        if !matches!(updated, Some(Ok(()))) {
            self.connection = None;
            let is_wanted = self.output.held_open || !self.mix.lock().mixer.is_silent(Part::All);
            if is_wanted {
                self.connect();
            }
        }
        match &self.connection {
            _ if self.retry_at.is_some() => self.retry_interval,
            Some(connection) if connection.is_open() => CHECK_INTERVAL,
            _ => Duration::MAX,
        }
    }

    /// Lets a stand-in go once the first choice is back.
    fn recheck_first_choice(&mut self, now: Instant) {
        let Some(connection) = &mut self.connection else { return };
        if connection.next_recheck.is_some_and(|at| at <= now) {
            connection.next_recheck = Some(now + RECHECK_INTERVAL);
            let first_choice = device::candidates(self.output.device.as_deref()).next();
            if first_choice.is_some_and(|device| device.is_ok()) {
                self.connection = None;
            }
        }
    }

    fn connect(&mut self) {
        match self.first_that_works() {
            Ok(connection) => {
                (self.connection, self.retry_interval) = (Some(connection), RETRY_INTERVAL);
                self.apply_volume();
            }
            Err(error) => {
                if !self.has_complained {
                    warn(&format!("{error}; playing on, and trying again from time to time"));
                }
                self.has_complained = true;
                self.retry_at = Some(Instant::now() + self.retry_interval);
            }
        }
    }

    /// Connects to the first device that works, or fails with the error of the first choice.
    fn first_that_works(&self) -> Result<Connection, StreamError> {
        let mut first_error = None;
        for device in device::candidates(self.output.device.as_deref()) {
            let connection = device.map_err(StreamError::Refused).and_then(|device| {
                let next_recheck = first_error.as_ref().map(|_| Instant::now() + RECHECK_INTERVAL);
                let streams = STREAMS.iter().copied().map(Stream::new).collect();
                let mut connection = Connection { device, streams, next_recheck };
                connection.update(&self.mix, self.output.held_open).map(|()| connection)
            });
            match connection {
                Ok(connection) => return Ok(connection),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(StreamError::Stalled))
    }
}
