//! Runs the store on a thread of its own, so that a slow disk never holds up a frame.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use super::DiskStore;
use crate::arcade::Arcade;
use crate::arcade::storage::{Request, StoreEvent};
use crate::host::system::HostError;

pub(crate) struct StoreThread {
    /// This is `None` once the store has finished.
    worker: Option<Worker>,
    events: Receiver<StoreEvent>,
}

struct Worker {
    requests: Sender<Vec<Request>>,
    thread: JoinHandle<DiskStore>,
}

impl StoreThread {
    pub(crate) fn start(mut store: DiskStore) -> Self {
        let ((requests, inbox), (outbox, events)) = (channel::<Vec<Request>>(), channel());
        let thread = std::thread::spawn(move || {
            while let Ok(mut requests) = inbox.recv() {
                requests.extend(inbox.try_iter().flatten());
                store.serve(requests).into_iter().for_each(|event| drop(outbox.send(event)));
            }
            store
        });
        Self { worker: Some(Worker { requests, thread }), events }
    }

    pub(crate) fn send(&self, requests: Vec<Request>) {
        if let Some(worker) = self.worker.as_ref().filter(|_| !requests.is_empty()) {
            // If the thread is gone, `close` says so.
            let _ = worker.requests.send(requests);
        }
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = StoreEvent> {
        self.events.try_iter()
    }

    /// Closes the arcade, and waits until everything is on the disk. A second call does nothing.
    pub(crate) fn close(&mut self, arcade: &mut Arcade) -> Result<(), HostError> {
        let Some(Worker { requests, thread }) = self.worker.take() else { return Ok(()) };
        drop(requests);
        let mut store =
            thread.join().map_err(|_| HostError("saving stopped unexpectedly".to_owned()))?;
        arcade.close();
        arcade.store_the_rest(|requests| self.events().chain(store.serve(requests)).collect());
        store.flush_record().and(store.check_saved())
    }
}
