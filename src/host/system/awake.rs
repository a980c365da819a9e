//! Keeps the screen on during gamepad play, which no desktop counts as activity.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

const REMINDER_INTERVAL: Duration = Duration::from_secs(20);
/// The screen may sleep again once no pad has been touched for this long.
const RELEASE_AFTER: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(crate) struct ScreenInhibitor {
    /// The thread at the other end starts with the first touch.
    touches: Option<Sender<()>>,
    last_reminder: Option<Instant>,
}

impl ScreenInhibitor {
    pub(crate) fn touch(&mut self) {
        if self.last_reminder.is_none_or(|at| at.elapsed() >= REMINDER_INTERVAL) {
            self.last_reminder = Some(Instant::now());
            let touches = self.touches.get_or_insert_with(|| {
                let (sender, touches) = channel();
                std::thread::spawn(move || keep_awake(&touches));
                sender
            });
            let _ = touches.send(());
        }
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
