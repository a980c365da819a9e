//! The store on a thread of its own, so that a slow disk never holds up a frame.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::Store;
use crate::arcade::stored::{News, Request};
use crate::host::Fault;

pub(crate) struct Background {
    requests: Sender<Request>,
    news: Receiver<News>,
    thread: JoinHandle<Result<(), Fault>>,
}

impl Background {
    pub(crate) fn start(mut store: Store) -> Self {
        let ((requests, inbox), (outbox, news)) = (channel(), channel());
        let thread = std::thread::spawn(move || {
            let mut queue = VecDeque::new();
            while let Some(request) = queue.pop_front().or_else(|| inbox.recv().ok()) {
                queue.extend(inbox.try_iter());
                if !queue.iter().any(|later| supersedes(later, &request)) {
                    store.serve(request).into_iter().for_each(|news| drop(outbox.send(news)));
                }
            }
            store.check_record()
        });
        Self { requests, news, thread }
    }

    pub(crate) fn send(&self, request: Request) {
        // If the thread is gone, `finish` says so.
        let _ = self.requests.send(request);
    }

    pub(crate) fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }

    /// Waits until everything is on the disk.
    pub(crate) fn finish(self) -> Result<(), Fault> {
        drop(self.requests);
        self.thread.join().unwrap_or_else(|_| Err(Fault("saving stopped unexpectedly".to_owned())))
    }
}

/// A disk that falls behind need not write what is already out of date.
fn supersedes(later: &Request, earlier: &Request) -> bool {
    match (later, earlier) {
        (Request::SaveUnfinished(a), Request::SaveUnfinished(b)) => {
            a.record.game.info.id == b.record.game.info.id
        }
        (Request::SaveRecord(_), Request::SaveRecord(_))
        | (Request::SaveSettings(_), Request::SaveSettings(_)) => true,
        _ => false,
    }
}
