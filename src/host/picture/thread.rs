//! Runs a presenter on a thread of its own, because a driver or a compositor may keep it waiting
//! and the game's loop must not wait.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::PictureStyle;
use crate::console::{Frame, Point, SCREEN};
use crate::host::system::Shared;

/// At exit, a driver that has not answered by then is left behind.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct QueuedFrame {
    pub(super) frame: Frame,
    pub(super) style: PictureStyle,
    pub(super) size: Point,
    /// The window has lost what it showed.
    pub(super) is_exposed: bool,
}

#[derive(Default)]
struct Mailbox {
    /// A newer picture takes the place of one that is still waiting.
    picture: QueuedFrame,
    waiting_since: Option<Instant>,
    fault: Option<String>,
}

pub(crate) struct PresenterThread {
    mailbox: Arc<Shared<Mailbox>>,
    waker: Option<Sender<()>>,
    /// This channel carries nothing, and closes once the thread has dropped its presenter.
    ended: Receiver<()>,
}

impl PresenterThread {
    pub(super) fn start(
        mut present: impl FnMut(&QueuedFrame) -> Result<(), String> + Send + 'static,
    ) -> Self {
        let (mailbox, (waker, wakes), (alive, ended)) =
            (Shared::new(Mailbox::default()), channel(), channel());
        let own = mailbox.clone();
        std::thread::spawn(move || {
            let mut picture = QueuedFrame::default();
            for () in wakes {
                let mut mailbox = own.lock();
                std::mem::swap(&mut mailbox.picture, &mut picture);
                mailbox.waiting_since = None;
                drop(mailbox);
                if let Err(fault) = present(&picture) {
                    own.lock().fault = Some(fault);
                }
            }
            drop((present, alive));
        });
        Self { mailbox, waker: Some(waker), ended }
    }

    /// Returns at once. It fails if an earlier picture could not be shown.
    pub(super) fn present(
        &self,
        frame: &Frame,
        style: PictureStyle,
        size: Point,
        is_exposed: bool,
    ) -> Result<(), String> {
        let mut mailbox = self.mailbox.lock();
        mailbox.picture.frame.copy(frame, SCREEN);
        (mailbox.picture.style, mailbox.picture.size) = (style, size);
        mailbox.picture.is_exposed =
            is_exposed || (mailbox.picture.is_exposed && mailbox.waiting_since.is_some());
        if let (None, Some(waker)) = (mailbox.waiting_since, &self.waker) {
            mailbox.waiting_since = Some(Instant::now());
            let _ = waker.send(());
        }
        mailbox.fault.take().map_or(Ok(()), Err)
    }

    /// Returns how long a picture has been waiting for the driver.
    pub(super) fn backlog(&self) -> Duration {
        self.mailbox.lock().waiting_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Drop for PresenterThread {
    fn drop(&mut self) {
        self.waker = None;
        let _ = self.ended.recv_timeout(EXIT_TIMEOUT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_that_waits_holds_nobody_up_and_then_gets_the_newest_picture() {
        let ((report, seen), (release, held)) = (channel(), channel());
        let presenter = PresenterThread::start(move |picture| {
            report.send((picture.size.x, picture.is_exposed)).unwrap();
            held.recv().unwrap_or(Ok(()))
        });
        let present = |width| {
            presenter.present(
                &Frame::default(),
                PictureStyle::default(),
                Point::new(width, 1),
                width == 2,
            )
        };
        assert_eq!((present(1), seen.recv()), (Ok(()), Ok((1, false))));
        assert_eq!([2, 3, 4].map(present), [Ok(()), Ok(()), Ok(())]);
        release.send(Err("lost".to_owned())).unwrap();
        assert_eq!((seen.recv(), present(5)), (Ok((4, true)), Err("lost".to_owned())));
    }
}
