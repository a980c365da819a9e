//! The sound device. A thread opens it, lets it go in silence, and opens it again if it is lost.
//!
//! Nearly all the cost of sound is in waking up for each buffer. So effects, which must be prompt,
//! have a stream of short buffers that is closed between them, and music has one of long buffers.

mod stream;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::warn;
use crate::console::{Cue, Part};
use stream::{SharedMixer, Stream, Trouble};

pub(super) use stream::probe;

const PARTS: [Part; 2] = [Part::Effects, Part::Music];
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// A machine that has never had sound is asked less often, because asking is not free.
const FIRST_DEVICE_INTERVAL: Duration = Duration::from_secs(6);

pub(super) struct Audio {
    mixer: Arc<SharedMixer>,
    /// Wakes the thread; dropping it ends the thread.
    nudge: Sender<()>,
}

impl Audio {
    pub(super) fn start() -> Self {
        let (mixer, (nudge, nudges)) = (Arc::<SharedMixer>::default(), channel());
        let own = Arc::clone(&mixer);
        std::thread::spawn(move || keep_playing(&own, &nudges));
        Self { mixer, nudge }
    }

    pub(super) fn play(&self, cues: impl Iterator<Item = Cue>) {
        for cue in cues {
            let mut mixer = self.mixer.lock();
            let before = PARTS.map(|part| mixer.is_silent(part));
            mixer.cue(cue);
            if before != PARTS.map(|part| mixer.is_silent(part)) {
                let _ = self.nudge.send(());
            }
        }
    }
}

fn keep_playing(mixer: &Arc<SharedMixer>, nudges: &Receiver<()>) {
    let (mut told, mut ever_opened) = (false, false);
    while let Err(trouble) = play_until_trouble(mixer, nudges, &mut ever_opened) {
        if !std::mem::replace(&mut told, true) {
            warn(&format!("{trouble}; playing on, and trying again from time to time"));
        }
        std::thread::sleep(if ever_opened { RETRY_INTERVAL } else { FIRST_DEVICE_INTERVAL });
        mixer.lock().drop_effects();
        nudges.try_iter().for_each(drop);
    }
}

/// Succeeds when the program ends.
fn play_until_trouble(
    mixer: &Arc<SharedMixer>,
    nudges: &Receiver<()>,
    ever_opened: &mut bool,
) -> Result<(), Trouble> {
    let mut streams = Vec::from(PARTS.map(Stream::new));
    loop {
        let tended = streams.iter_mut().try_for_each(|stream| stream.tend(mixer));
        let any_open = streams.iter().any(Stream::is_open);
        *ever_opened |= any_open;
        match tended {
            // A sound card with no server before it may take only one stream.
            Err(Trouble::Refused(_)) if any_open => {
                streams = vec![Stream::new(Part::All)];
                continue;
            }
            other => other?,
        }
        let patience = if any_open { CHECK_INTERVAL } else { Duration::MAX };
        if nudges.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected) {
            return Ok(());
        }
    }
}
