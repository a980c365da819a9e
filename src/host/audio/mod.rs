//! Plays sound. A thread opens a device, lets it go in silence, and finds one again if it is lost.
//!
//! Nearly all the cost of sound is in waking up for each buffer. So effects, which must be prompt,
//! have a stream of short buffers that is closed between them, and music has one of long buffers.

#[cfg(target_os = "linux")]
mod card;
mod device;
mod stream;
mod thread;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::system::Shared;
use crate::arcade::Speakers;
use crate::console::{Cue, Mixer, Part};
use thread::{AudioCommand, AudioThread};

pub(super) use device::probe;

const PARTS: [Part; 2] = [Part::Effects, Part::Music];

/// Says where the sound goes, and how loud.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct AudioOutput {
    /// The id of the device to try first.
    pub(super) device: Option<String>,
    /// `None` leaves the volume as it is.
    pub(super) master_volume: Option<u32>,
    /// Nobody else uses the card, so its own volume may be set.
    pub(super) owns_card: bool,
    /// A stream stays open in silence: a television swallows the start of a new one.
    pub(super) held_open: bool,
}

struct MasterMix {
    mixer: Mixer,
    /// The gain applies the master volume if no card does.
    gain: f32,
}

type SharedMix = Arc<Shared<MasterMix>>;

pub(super) struct Audio {
    mix: SharedMix,
    output: AudioOutput,
    /// The thread ends when this sender is dropped.
    commands: Sender<AudioCommand>,
    surveys: Receiver<Speakers>,
}

impl Audio {
    pub(super) fn start() -> Self {
        let mix = Shared::new(MasterMix { mixer: Mixer::default(), gain: 1.0 });
        let ((commands, inbox), (outbox, surveys)) = (channel(), channel());
        let own = mix.clone();
        std::thread::spawn(move || AudioThread::new(own, outbox).run(&inbox));
        Self { mix, output: AudioOutput::default(), commands, surveys }
    }

    pub(super) fn set_output(&mut self, output: AudioOutput) {
        if output != self.output {
            self.output = output.clone();
            let _ = self.commands.send(AudioCommand::SetOutput(output));
        }
    }

    pub(super) fn play(&self, cues: impl Iterator<Item = Cue>) {
        for cue in cues {
            let mixer = &mut self.mix.lock().mixer;
            let before = PARTS.map(|part| mixer.is_silent(part));
            mixer.cue(cue);
            if before != PARTS.map(|part| mixer.is_silent(part)) {
                let _ = self.commands.send(AudioCommand::Wake);
            }
        }
    }

    /// Asks for the list of sound devices, which arrives through [`Audio::survey`].
    pub(super) fn ask_for_survey(&self) {
        let _ = self.commands.send(AudioCommand::Survey);
    }

    pub(super) fn survey(&self) -> Option<Speakers> {
        self.surveys.try_recv().ok()
    }
}
