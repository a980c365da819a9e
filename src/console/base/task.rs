//! Spreads long work, such as reading a large file, over several frames.
//!
//! The work is an `async fn` that awaits [`spend`] in its loops. Nothing is waited for: the
//! compiler only keeps its place. Effort is counted and not timed, so every run goes the same way.

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A unit of effort is about that of hashing a byte, so a slice takes about 2 ms.
const SLICE: usize = 500_000;

thread_local!(static SPENT: Cell<usize> = const { Cell::new(0) });

/// Counts effort, in code that cannot stop.
pub(crate) fn count_effort(effort: usize) {
    SPENT.set(SPENT.get().saturating_add(effort));
}

/// Counts effort, and ends the slice if that has had its share.
pub(crate) async fn spend(effort: usize) {
    count_effort(effort);
    if SPENT.get() >= SLICE {
        end_slice().await;
    }
}

pub(super) async fn end_slice() {
    let mut has_ended = false;
    std::future::poll_fn(|_| match std::mem::replace(&mut has_ended, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await
}

/// Does all of the work now, for a caller whose input is small or who has no picture to keep moving.
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    super::slices::finish(|| resume(work.as_mut()))
}

/// Does slice after slice, and gives up as soon as the work is no longer wanted.
pub(super) fn run_while<T>(
    is_wanted: impl Fn() -> bool,
    work: impl Future<Output = T>,
) -> Option<T> {
    let mut work = pin!(work);
    loop {
        SPENT.set(0);
        match resume(work.as_mut()) {
            None if is_wanted() => {}
            result => return result,
        }
    }
}

fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// A task is work that is under way. Another task may await it.
pub(crate) struct Task<T>(Work<'static, T>);

impl<T: 'static> Task<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does a slice. Once it has returned the result, it must not be called again.
    pub(crate) fn work(&mut self) -> Option<T> {
        SPENT.set(0);
        resume(self.0.as_mut())
    }
}

/// A job is a task whose result is to be handed to an `Owner`, which the task cannot borrow meanwhile.
pub(crate) type Job<Owner, Outcome = ()> = Task<JobEnd<Owner, Outcome>>;
pub(crate) type JobEnd<Owner, Outcome> = Box<dyn FnOnce(&mut Owner) -> Outcome>;

impl<Owner: 'static, Outcome: 'static> Job<Owner, Outcome> {
    pub(crate) fn of<T: 'static>(
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Owner, T) -> Outcome + 'static,
    ) -> Self {
        Self::new(async {
            let result = work.await;
            Box::new(|owner: &mut Owner| then(owner, result)) as _
        })
    }
}

/// A trait's method returns work in this form.
pub(crate) type Work<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A deferred value is there once its task has ended.
pub(crate) enum Deferred<T> {
    Working(Task<T>),
    Ready(T),
}

impl<T: 'static> Deferred<T> {
    /// Does the first slice, which is all that small work needs.
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        let mut value = Self::Working(Task::new(work));
        value.work();
        value
    }

    /// Does a slice, unless the value is ready.
    pub(crate) fn work(&mut self) {
        if let Self::Working(task) = self
            && let Some(value) = task.work()
        {
            *self = Self::Ready(value);
        }
    }

    pub(crate) fn get(&self) -> Option<&T> {
        match self {
            Self::Working(_) => None,
            Self::Ready(value) => Some(value),
        }
    }

    /// Gives up the work if it has not ended.
    pub(crate) fn into_ready(self) -> Option<T> {
        match self {
            Self::Working(_) => None,
            Self::Ready(value) => Some(value),
        }
    }
}

impl<T> Future for Task<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<T> {
        self.0.as_mut().poll(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn sum(terms: usize) -> usize {
        let mut sum = 0;
        for term in 1..=terms {
            sum += term;
            spend(SLICE / 4).await;
        }
        sum
    }

    fn slices_of(mut task: Task<usize>) -> (usize, usize) {
        (1..).find_map(|slices| Some((slices, task.work()?))).unwrap()
    }

    #[test]
    fn short_work_takes_one_slice_and_long_work_several_with_the_same_result() {
        assert_eq!(slices_of(Task::new(sum(3))), (1, 6));
        assert_eq!(slices_of(Task::new(sum(10))), (3, 55));
        assert_eq!(at_once(sum(10)), 55);
    }

    #[test]
    fn what_is_done_at_once_inside_a_task_counts_against_its_slice() {
        let work = async { at_once(sum(10)) + sum(1).await };
        assert_eq!(slices_of(Task::new(work)), (2, 56));
    }
}
