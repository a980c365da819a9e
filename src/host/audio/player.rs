//! The sound thread: it chooses a device, and keeps the streams on it going.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::device::{self, Device};
use super::stream::{CHECK_INTERVAL, Stream, Trouble};
use super::{Output, PARTS, SharedMix};
use crate::arcade::Speakers;
use crate::console::{Part, Volumes};
use crate::host::warn;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// A device that has never worked is asked less often, because asking is not free.
const LOOKOUT_INTERVAL: Duration = Duration::from_secs(6);

pub(super) enum Order {
    /// Something has begun or ceased to sound.
    Wake,
    Direct(Output),
    Survey,
}

/// A device that works, and the streams on it.
struct Line {
    device: Device,
    streams: Vec<Stream>,
    /// When to look again for the device that this one stands in for.
    next_lookout: Option<Instant>,
}

impl Line {
    fn is_open(&self) -> bool {
        self.streams.iter().any(Stream::is_open)
    }

    fn tend(&mut self, mix: &SharedMix, held_open: bool) -> Result<(), Trouble> {
        let mut streams = self.streams.iter_mut();
        match streams.try_for_each(|stream| stream.tend(&self.device, mix, held_open)) {
            // A sound card with no server before it may take only one stream.
            Err(Trouble::Refused(_)) if self.is_open() => {
                self.streams = vec![Stream::new(Part::All)];
                self.tend(mix, held_open)
            }
            tended => tended,
        }
    }
}

pub(super) struct Player {
    mix: SharedMix,
    surveys: Sender<Speakers>,
    output: Output,
    line: Option<Line>,
    /// Set while no device works.
    retry_at: Option<Instant>,
    retry_interval: Duration,
    has_complained: bool,
}

impl Player {
    pub(super) fn new(mix: SharedMix, surveys: Sender<Speakers>) -> Self {
        Self {
            mix,
            surveys,
            output: Output::default(),
            line: None,
            retry_at: None,
            retry_interval: LOOKOUT_INTERVAL,
            has_complained: false,
        }
    }

    pub(super) fn run(mut self, orders: &Receiver<Order>) {
        let mut timeout = Duration::MAX;
        loop {
            let order = orders.recv_timeout(timeout);
            let _chatter = device::hush();
            match order {
                Ok(Order::Wake) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Order::Direct(output)) => self.direct(output),
                Ok(Order::Survey) => self.survey(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            timeout = self.tend(Instant::now());
        }
    }

    fn direct(&mut self, output: Output) {
        if output.device != self.output.device {
            (self.line, self.retry_at) = (None, None);
        }
        self.output = output;
        self.apply_volume();
    }

    fn survey(&self) {
        let volume = self.card().and_then(Device::card_volume);
        let _ = self.surveys.send(Speakers { devices: device::list(), card_volume: volume });
    }

    /// The device in use, if its card's volume is ours to set.
    fn card(&self) -> Option<&Device> {
        self.line.as_ref().map(|line| &line.device).filter(|_| self.output.owns_card)
    }

    fn apply_volume(&self) {
        let volume = self.output.master_volume;
        let set_on_card = match self.card().zip(volume) {
            Some((device, volume)) => device.set_card_volume(volume),
            None => false,
        };
        self.mix.lock().gain = volume.filter(|_| !set_on_card).map_or(1.0, Volumes::gain);
    }

    /// Returns how long it can be left alone.
    fn tend(&mut self, now: Instant) -> Duration {
        if let Some(retry_at) = self.retry_at {
            if now < retry_at {
                return retry_at - now;
            }
            self.retry_at = None;
            self.mix.lock().mixer.drop_effects();
        }
        self.look_out(now);
        let tended = self.line.as_mut().map(|line| line.tend(&self.mix, self.output.held_open));
        if !matches!(tended, Some(Ok(()))) {
            self.line = None;
            let is_wanted = self.output.held_open || !self.mix.lock().mixer.is_silent(Part::All);
            if is_wanted {
                self.connect();
            }
        }
        match &self.line {
            _ if self.retry_at.is_some() => self.retry_interval,
            Some(line) if line.is_open() => CHECK_INTERVAL,
            _ => Duration::MAX,
        }
    }

    /// Lets a stand-in go once the first choice is back.
    fn look_out(&mut self, now: Instant) {
        let Some(line) = &mut self.line else { return };
        if line.next_lookout.is_some_and(|at| at <= now) {
            line.next_lookout = Some(now + LOOKOUT_INTERVAL);
            let first_choice = device::candidates(self.output.device.as_deref()).next();
            if first_choice.is_some_and(|device| device.is_ok()) {
                self.line = None;
            }
        }
    }

    fn connect(&mut self) {
        match self.first_line_that_works() {
            Ok(line) => {
                (self.line, self.retry_interval) = (Some(line), RETRY_INTERVAL);
                self.apply_volume();
            }
            Err(trouble) => {
                if !self.has_complained {
                    warn(&format!("{trouble}; playing on, and trying again from time to time"));
                }
                self.has_complained = true;
                self.retry_at = Some(Instant::now() + self.retry_interval);
            }
        }
    }

    /// Fails with the trouble of the first choice.
    fn first_line_that_works(&self) -> Result<Line, Trouble> {
        let mut first_trouble = None;
        for device in device::candidates(self.output.device.as_deref()) {
            let line = device.map_err(Trouble::Refused).and_then(|device| {
                let next_lookout =
                    first_trouble.as_ref().map(|_| Instant::now() + LOOKOUT_INTERVAL);
                let mut line =
                    Line { device, streams: PARTS.map(Stream::new).into(), next_lookout };
                line.tend(&self.mix, self.output.held_open).map(|()| line)
            });
            match line {
                Ok(line) => return Ok(line),
                Err(trouble) => first_trouble = first_trouble.or(Some(trouble)),
            }
        }
        Err(first_trouble.unwrap_or(Trouble::Stalled))
    }
}
