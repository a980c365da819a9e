//! Keeps the work that goes on behind any screen, such as writing out a large draft.

use std::collections::VecDeque;

use super::Data;
use crate::console::{Job, at_once};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum JobKind {
    /// A newer draft takes the place of one that has not been begun.
    Draft,
    Other,
}

/// The jobs end in the order in which they were started.
pub(super) type Jobs = VecDeque<(JobKind, Job<Data>)>;

impl Data {
    /// Calls `then` with the result of `work`: at once if that is short and no other job is ahead.
    pub(crate) fn start_job<T: 'static>(
        &mut self,
        kind: JobKind,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let waits_last = self.jobs.iter().skip(1).next_back().map(|&(kind, _)| kind);
        if (waits_last, kind) == (Some(JobKind::Draft), JobKind::Draft) {
            self.jobs.pop_back();
        }
        self.jobs.push_back((kind, Job::of(work, then)));
        if self.jobs.len() == 1 {
            self.work();
        }
    }

    /// Does a slice of the oldest job, and returns false if there is none.
    pub(crate) fn work(&mut self) -> bool {
        let Some((_, task)) = self.jobs.front_mut() else { return false };
        if let Some(then) = task.work() {
            self.jobs.pop_front();
            then(self);
        }
        true
    }

    pub(crate) fn finish_jobs(&mut self) {
        while let Some((_, task)) = self.jobs.pop_front() {
            at_once(task)(self);
        }
    }
}
