//! Sound. A thread opens a device, lets it go in silence, and finds one again if it is lost.
//!
//! Nearly all the cost of sound is in waking up for each buffer. So effects, which must be prompt,
//! have a stream of short buffers that is closed between them, and music has one of long buffers.

#[cfg(target_os = "linux")]
mod card;
mod device;
mod player;
mod stream;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::arcade::Speakers;
use crate::console::{Cue, Mixer, Part};
use player::{Order, Player};

pub(super) use device::probe;

const PARTS: [Part; 2] = [Part::Effects, Part::Music];

/// Where the sound goes, and how.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Output {
    /// The id of the device to try first.
    pub(super) device: Option<String>,
    /// `None` leaves it as it is.
    pub(super) master_volume: Option<u32>,
    /// Nobody else uses the card, so its own volume may be set.
    pub(super) owns_card: bool,
    /// A stream stays open in silence: a television swallows the start of a new one.
    pub(super) held_open: bool,
}

struct Mix {
    mixer: Mixer,
    /// The master volume, where no card applies it.
    gain: f32,
}

#[derive(Clone)]
struct SharedMix(Arc<Mutex<Mix>>);

impl SharedMix {
    fn lock(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Audio {
    mix: SharedMix,
    output: Output,
    /// Dropping it ends the thread, and nothing else does.
    orders: Sender<Order>,
    surveys: Receiver<Speakers>,
}

impl Audio {
    pub(super) fn start() -> Self {
        let mix = SharedMix(Arc::new(Mutex::new(Mix { mixer: Mixer::default(), gain: 1.0 })));
        let ((orders, inbox), (outbox, surveys)) = (channel(), channel());
        let own = mix.clone();
        std::thread::spawn(move || Player::new(own, outbox).run(&inbox));
        Self { mix, output: Output::default(), orders, surveys }
    }

    pub(super) fn direct(&mut self, output: Output) {
        if output != self.output {
            self.output = output.clone();
            let _ = self.orders.send(Order::Direct(output));
        }
    }

    pub(super) fn play(&self, cues: impl Iterator<Item = Cue>) {
        for cue in cues {
            let mixer = &mut self.mix.lock().mixer;
            let before = PARTS.map(|part| mixer.is_silent(part));
            mixer.cue(cue);
            if before != PARTS.map(|part| mixer.is_silent(part)) {
                let _ = self.orders.send(Order::Wake);
            }
        }
    }

    /// The answer comes through [`Audio::survey`].
    pub(super) fn ask_for_survey(&self) {
        let _ = self.orders.send(Order::Survey);
    }

    pub(super) fn survey(&self) -> Option<Speakers> {
        self.surveys.try_recv().ok()
    }
}
