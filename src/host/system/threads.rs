//! The threads that read, write and free large files while the frames go on.

use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::console::Threads;

/// Lets the calling thread hand long work to others.
pub(crate) fn lend_threads() {
    let threads = Threads {
        start: |work| drop(thread::spawn(work)),
        wait: || thread::sleep(Duration::from_millis(1)),
        free: |value| drop(TO_FREE.send(value)),
    };
    threads.lend();
}

/// glibc holds its lock on the heap while it moves a large block, or merges a million small ones that
/// were freed. Either would stop the frame for up to 40 ms. Call it before any thread is started.
pub(crate) fn keep_heap_locks_short() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator can be tuned in no other way")]
    // SAFETY: the calls take no pointer, and there is no other thread yet that could allocate.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
        libc::mallopt(libc::M_MXFAST, 0);
    }
}

/// One thread frees everything, since a set of caves may come as a thousand values.
static TO_FREE: LazyLock<Sender<Box<dyn Send>>> = LazyLock::new(|| {
    let (sender, values) = mpsc::channel();
    thread::spawn(move || values.into_iter().for_each(drop));
    sender
});
