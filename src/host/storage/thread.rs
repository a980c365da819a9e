//! Runs the store on a thread of its own, so that a slow disk never holds up a frame.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::DiskStore;
use crate::arcade::storage::{Request, StoreEvent};
use crate::host::system::HostError;

pub(crate) struct StoreThread {
    /// This is `None` once the store has finished.
    worker: Option<Worker>,
    events: Receiver<StoreEvent>,
}

struct Worker {
    requests: Sender<Vec<Request>>,
    thread: JoinHandle<Result<(), HostError>>,
}

impl StoreThread {
    pub(crate) fn start(mut store: DiskStore) -> Self {
        let ((requests, inbox), (outbox, events)) = (channel::<Vec<Request>>(), channel());
        let thread = std::thread::spawn(move || {
            while let Ok(mut requests) = inbox.recv() {
                requests.extend(inbox.try_iter().flatten());
                store.serve(requests).into_iter().for_each(|event| drop(outbox.send(event)));
            }
            store.flush_record().and(store.check_saved())
        });
        Self { worker: Some(Worker { requests, thread }), events }
    }

    pub(crate) fn send(&self, requests: Vec<Request>) {
        if let Some(worker) = self.worker.as_ref().filter(|_| !requests.is_empty()) {
            // If the thread is gone, `finish` says so.
            let _ = worker.requests.send(requests);
        }
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = StoreEvent> {
        self.events.try_iter()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.worker.is_none()
    }

    /// Waits until everything is on the disk.
    pub(crate) fn finish(&mut self) -> Result<(), HostError> {
        let Some(Worker { requests, thread }) = self.worker.take() else { return Ok(()) };
        drop(requests);
        thread.join().unwrap_or_else(|_| Err(HostError("saving stopped unexpectedly".to_owned())))
    }
}
