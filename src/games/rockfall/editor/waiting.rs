//! Lets the editor wait for work that takes more than a frame, as a large cave or set can need.

use super::{Editor, Page};
use crate::console::{EditorRequest, Job};

/// The editor takes no input meanwhile, so the work's result meets the document as it was left.
pub(super) struct Waiting {
    pub(super) title: &'static str,
    pub(super) ticks: u32,
    job: Job<Editor, Option<Page>>,
}

impl Editor {
    /// Calls `then` with the result of `work`. If that is there at once, this returns the page that
    /// `then` leads to; otherwise the editor goes there later.
    pub(super) fn after<T: 'static>(
        &mut self,
        title: &'static str,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T) -> Option<Page> + 'static,
    ) -> Option<Page> {
        self.waiting.push_back(Waiting { title, ticks: 0, job: Job::of(work, then) });
        if self.waiting.len() == 1 { self.work_on_waiting() } else { None }
    }

    pub(super) fn go_on_waiting(&mut self) {
        if let Some(page) = self.work_on_waiting() {
            self.go(page);
            self.requests.push(EditorRequest::Guard);
        }
        self.refresh();
    }

    pub(super) fn finish_waiting(&mut self) {
        while !self.waiting.is_empty() {
            self.go_on_waiting();
        }
    }

    /// Does a slice of the oldest work, and returns the page that its end leads to.
    fn work_on_waiting(&mut self) -> Option<Page> {
        let then = self.waiting.front_mut()?.job.work()?;
        self.waiting.pop_front();
        then(self)
    }
}
