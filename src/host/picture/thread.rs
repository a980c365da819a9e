//! Runs a presenter on a thread of its own, because a driver or a compositor may keep it waiting
//! and the game's loop must not wait.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use super::{Need, PictureStyle};
use crate::console::{Frame, Point, SCREEN};
use crate::host::system::Shared;

/// At exit, a driver that has not answered by then is left behind.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct QueuedFrame {
    pub(super) frame: Frame,
    pub(super) style: PictureStyle,
    pub(super) size: Point,
    pub(super) need: Need,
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
    /// The thread is not woken for this picture again.
    sent: (Frame, PictureStyle),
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
        Self { mailbox, sent: Default::default(), waker: Some(waker), ended }
    }

    /// Returns at once. It fails if an earlier picture could not be shown.
    pub(super) fn present(
        &mut self,
        frame: &Frame,
        style: PictureStyle,
        size: Point,
        need: Need,
    ) -> Result<(), String> {
        if need == Need::Changes && style == self.sent.1 && frame.same_picture(&self.sent.0) {
            return Ok(());
        }
        self.sent.0.copy(frame, SCREEN);
        self.sent.1 = style;
        let mut mailbox = self.mailbox.lock();
        mailbox.picture.frame.copy(frame, SCREEN);
        (mailbox.picture.style, mailbox.picture.size) = (style, size);
        let unmet = mailbox.waiting_since.map(|_| mailbox.picture.need);
        mailbox.picture.need = need.max(unmet.unwrap_or_default());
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
    use crate::console::Color;

    #[test]
    fn a_driver_that_waits_holds_nobody_up_and_then_gets_the_newest_picture() {
        let ((report, seen), (release, held)) = (channel(), channel());
        let mut presenter = PresenterThread::start(move |picture| {
            report.send((picture.size.x, picture.need == Need::Whole)).unwrap();
            held.recv().unwrap_or(Ok(()))
        });
        let mut present = |width| {
            presenter.present(
                &Frame::default(),
                PictureStyle::default(),
                Point::new(width, 1),
                if width == 2 { Need::Whole } else { Need::Picture },
            )
        };
        assert_eq!((present(1), seen.recv()), (Ok(()), Ok((1, false))));
        assert_eq!([2, 3, 4].map(&mut present), [Ok(()), Ok(()), Ok(())]);
        release.send(Err("lost".to_owned())).unwrap();
        assert_eq!((seen.recv(), present(5)), (Ok((4, true)), Err("lost".to_owned())));
    }

    #[test]
    fn a_picture_that_has_not_changed_does_not_reach_the_driver() {
        let (report, seen) = channel();
        let mut presenter = PresenterThread::start(move |picture| {
            report.send(picture.frame.get(0, 0)).map_err(|error| error.to_string())
        });
        let (mut frame, style) = (Frame::default(), PictureStyle::default());
        frame.clear(Color::Red);
        presenter.present(&frame, style, Point::new(1, 1), Need::Changes).unwrap();
        assert_eq!(seen.recv(), Ok(Some(Color::Red)));
        presenter.present(&frame, style, Point::new(1, 1), Need::Changes).unwrap();
        drop(presenter);
        assert!(seen.recv().is_err());
    }
}
