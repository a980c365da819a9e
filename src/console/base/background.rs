//! Moves work on large input to another thread, where the host lends threads.
//!
//! Slices cannot cut a line of many megabytes, or the copying and freeing of a million lines. A script and
//! a web page lend no threads, so there the same work is done in slices and goes the same way in every run.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use super::{end_slice, run_while};

/// Work on fewer bytes than this never holds up a frame.
const LARGE: usize = 64 << 10;

/// A host lends its threads through these functions.
#[derive(Clone, Copy)]
pub(crate) struct Threads {
    pub(crate) start: fn(Box<dyn FnOnce() + Send>),
    /// Sleeps for about the time of a slice.
    pub(crate) wait: fn(),
    pub(crate) free: fn(Box<dyn Send>),
}

thread_local!(static THREADS: Cell<Option<Threads>> = const { Cell::new(None) });

#[cfg(not(target_family = "wasm"))]
impl Threads {
    /// Lends them to the calling thread alone, so work that is in the background stays where it is.
    pub(crate) fn lend(self) {
        THREADS.set(Some(self));
    }
}

fn threads_for(bytes: usize) -> Option<Threads> {
    // The test of the target keeps the code for threads out of the page.
    if bytes < LARGE || cfg!(target_family = "wasm") { None } else { THREADS.get() }
}

/// Does work on so many bytes of input. If the caller gives up, the work ends with its slice.
pub(crate) async fn in_background<T: Send + 'static>(
    bytes: usize,
    work: impl AsyncFnOnce() -> T + Send + 'static,
) -> T {
    let Some(threads) = threads_for(bytes) else { return work().await };
    // Each side knows that the other is gone when it is the last to hold the result.
    let result = Arc::new(Mutex::new(None));
    let workers = Arc::clone(&result);
    (threads.start)(Box::new(move || {
        let outcome = run_while(|| Arc::strong_count(&workers) > 1, work());
        *workers.lock().expect("nobody else locks it") = outcome;
    }));
    end_slice().await;
    while Arc::strong_count(&result) > 1 {
        (threads.wait)();
        end_slice().await;
    }
    let outcome = Arc::into_inner(result).and_then(|it| it.into_inner().ok()?);
    outcome.expect("work in the background has failed")
}

pub(crate) fn free_in_background(bytes: usize, value: impl Send + 'static) {
    if let Some(threads) = threads_for(bytes) {
        (threads.free)(Box::new(value));
    }
}

/// This trait is for a value that a user's file can make large.
pub(crate) trait ByteSize: Send + Sync + 'static {
    /// Estimates the size, without going through the content.
    fn byte_size(&self) -> usize;
}

impl<T: Send + Sync + 'static> ByteSize for Vec<T> {
    fn byte_size(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

/// This is an [`Arc`] whose value is worked on and freed in the background, if it is large.
#[derive(Debug)]
pub(crate) struct SharedValue<T: ByteSize>(Option<Arc<T>>);

impl<T: ByteSize> SharedValue<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Some(Arc::new(value)))
    }

    /// True if both share one value.
    pub(crate) fn is(&self, other: &Self) -> bool {
        std::ptr::eq::<T>(&**self, &**other)
    }

    pub(crate) fn in_background<R, F>(&self, work: F) -> impl Future<Output = R> + use<T, R, F>
    where
        R: Send + 'static,
        F: AsyncFnOnce(&T) -> R + Send + 'static,
    {
        let value = self.clone();
        in_background(self.byte_size(), async move || work(&value).await)
    }
}

impl<T: ByteSize> Deref for SharedValue<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only dropping takes the value")
    }
}

impl<T: ByteSize> Clone for SharedValue<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ByteSize + Default> Default for SharedValue<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: ByteSize> Drop for SharedValue<T> {
    fn drop(&mut self) {
        if let Some(last) = self.0.take().and_then(Arc::into_inner) {
            free_in_background(last.byte_size(), last);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};
    use std::thread::{self, ThreadId};

    use super::*;
    use crate::console::{Task, at_once};
    use crate::host::lend_threads;

    /// A value of this size tells on which thread it is freed.
    struct Witness(usize, Sender<ThreadId>);

    impl ByteSize for Witness {
        fn byte_size(&self) -> usize {
            self.0
        }
    }

    impl Drop for Witness {
        fn drop(&mut self) {
            self.1.send(thread::current().id()).unwrap();
        }
    }

    fn leaves_the_thread(bytes: usize) -> [bool; 2] {
        let (sender, freed) = mpsc::channel();
        let value = SharedValue::new(Witness(bytes, sender));
        let worker = at_once(value.in_background(async |_| thread::current().id()));
        drop(value.clone());
        assert!(freed.try_recv().is_err());
        drop(value);
        [worker, freed.recv().unwrap()].map(|it| it != thread::current().id())
    }

    #[test]
    fn only_a_large_value_is_worked_on_and_freed_elsewhere_and_only_with_lent_threads() {
        assert_eq!(leaves_the_thread(LARGE), [false; 2]);
        lend_threads();
        assert_eq!(leaves_the_thread(LARGE - 1), [false; 2]);
        assert_eq!(leaves_the_thread(LARGE), [true; 2]);
    }

    #[test]
    fn endless_work_ends_when_its_caller_gives_up() {
        lend_threads();
        let (sender, freed) = mpsc::channel();
        let mut task = Task::new(in_background(LARGE, async move || {
            let _witness = Witness(0, sender);
            loop {
                end_slice().await;
            }
        }));
        assert_eq!(task.work(), None::<()>);
        drop(task);
        assert!(freed.recv().is_ok_and(|it| it != thread::current().id()));
    }

    #[test]
    #[should_panic(expected = "work in the background has failed")]
    fn a_fault_in_the_background_does_not_leave_the_caller_waiting() {
        lend_threads();
        at_once(in_background(LARGE, async || panic!("a fault")))
    }
}
