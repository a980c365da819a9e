//! A presenter on a thread of its own. A driver or a compositor may keep it waiting for as long as
//! it likes, and the game's loop must not wait.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Look;
use crate::console::{Frame, Point, SCREEN};

/// At exit, a driver that has not answered by then is left behind.
const FAREWELL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Picture {
    pub(super) frame: Frame,
    pub(super) look: Look,
    pub(super) size: Point,
    /// The window has lost what it showed.
    pub(super) whole: bool,
}

#[derive(Default)]
struct Tray {
    /// A newer picture takes the place of one that is still waiting.
    picture: Picture,
    waiting_since: Option<Instant>,
    fault: Option<String>,
}

#[derive(Clone, Default)]
struct SharedTray(Arc<Mutex<Tray>>);

impl SharedTray {
    fn lock(&self) -> MutexGuard<'_, Tray> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(in crate::host) struct Background {
    tray: SharedTray,
    bell: Option<Sender<()>>,
    /// Nothing is sent: it is cut off once the thread has dropped its presenter.
    ended: Receiver<()>,
}

impl Background {
    pub(super) fn start(
        mut present: impl FnMut(&Picture) -> Result<(), String> + Send + 'static,
    ) -> Self {
        let (tray, (bell, rings), (alive, ended)) = (SharedTray::default(), channel(), channel());
        let own = tray.clone();
        std::thread::spawn(move || {
            let mut picture = Picture::default();
            for () in rings {
                let mut tray = own.lock();
                std::mem::swap(&mut tray.picture, &mut picture);
                tray.waiting_since = None;
                drop(tray);
                if let Err(fault) = present(&picture) {
                    own.lock().fault = Some(fault);
                }
            }
            drop((present, alive));
        });
        Self { tray, bell: Some(bell), ended }
    }

    /// Returns at once. It fails if an earlier picture could not be shown.
    pub(super) fn present(
        &self,
        frame: &Frame,
        look: Look,
        size: Point,
        whole: bool,
    ) -> Result<(), String> {
        let mut tray = self.tray.lock();
        tray.picture.frame.copy(frame, SCREEN);
        (tray.picture.look, tray.picture.size) = (look, size);
        tray.picture.whole = whole || (tray.picture.whole && tray.waiting_since.is_some());
        if let (None, Some(bell)) = (tray.waiting_since, &self.bell) {
            tray.waiting_since = Some(Instant::now());
            let _ = bell.send(());
        }
        tray.fault.take().map_or(Ok(()), Err)
    }

    /// For how long the driver has taken no picture, though there was one.
    pub(super) fn backlog(&self) -> Duration {
        self.tray.lock().waiting_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.bell = None;
        let _ = self.ended.recv_timeout(FAREWELL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_that_waits_holds_nobody_up_and_then_gets_the_newest_picture() {
        let ((report, seen), (release, held)) = (channel(), channel());
        let presenter = Background::start(move |picture| {
            report.send((picture.size.x, picture.whole)).unwrap();
            held.recv().unwrap_or(Ok(()))
        });
        let present = |width| {
            presenter.present(&Frame::default(), Look::default(), Point::new(width, 1), width == 2)
        };
        assert_eq!((present(1), seen.recv()), (Ok(()), Ok((1, false))));
        assert_eq!([2, 3, 4].map(present), [Ok(()), Ok(()), Ok(())]);
        release.send(Err("lost".to_owned())).unwrap();
        assert_eq!((seen.recv(), present(5)), (Ok((4, true)), Err("lost".to_owned())));
    }
}
