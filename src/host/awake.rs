//! Keeps the screen on during gamepad play, which no desktop counts as activity.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

const REMINDER_INTERVAL: Duration = Duration::from_secs(20);
/// The screen may sleep again once no pad has been touched for this long.
const RELEASE_AFTER: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(super) struct Awake {
    /// The thread, which starts at the first touch, and when it was last reminded.
    store: Option<(Sender<()>, Instant)>,
}

impl Awake {
    pub(super) fn touch(&mut self) {
        let store = match self.store.take() {
            Some(recent) if recent.1.elapsed() < REMINDER_INTERVAL => {
                return self.store = Some(recent);
            }
            Some((store, _)) => store,
            None => {
                let (store, touches) = channel();
                std::thread::spawn(move || keep_awake(&touches));
                store
            }
        };
        let _ = store.send(());
        self.store = Some((store, Instant::now()));
    }
}

/// Where the system allows neither way, the screen simply sleeps as it would have.
fn keep_awake(touches: &Receiver<()>) {
    let mut inhibitor = None;
    loop {
        match touches.recv_timeout(RELEASE_AFTER) {
            Ok(()) => {
                #[cfg(target_os = "linux")]
                reset_x11_screensaver();
                let mut request = keepawake::Builder::default();
                request.display(true).reason("Playing with a gamepad").app_name("Quarterbox");
                inhibitor = inhibitor.or_else(|| request.create().ok());
            }
            Err(RecvTimeoutError::Timeout) => inhibitor = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// A bare X server blanks the screen by itself, and has no desktop to ask.
#[cfg(target_os = "linux")]
fn reset_x11_screensaver() -> Option<()> {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    let (connection, _) = x11rb::connect(None).ok()?;
    connection.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
}
