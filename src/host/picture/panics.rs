//! wgpu and winit report some faults by panicking: a lost device, a destroyed window, or a
//! `WGPU_ADAPTER_NAME` that matches nothing. They become errors here, so that the CPU can take over.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// A panic on this thread will be caught, and need not be printed.
    static EXPECTED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn without_panic<T>(
    work: impl FnOnce() -> Result<T, Box<dyn Error>>,
) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !EXPECTED.get() {
                print(panic);
            }
        }));
    });
    EXPECTED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    EXPECTED.set(false);
    match outcome {
        Ok(result) => result.map_err(|error| error.to_string()),
        Err(panic) => Err(panic
            .downcast::<String>()
            .map_or_else(|_| "the driver gave up".to_owned(), |message| *message)),
    }
}
