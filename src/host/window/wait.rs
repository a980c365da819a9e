//! Decides how the main loop waits between two turns.

use std::time::Instant;

use winit::event_loop::ControlFlow;

#[derive(Clone, Copy)]
pub(super) enum Wait {
    /// The loop waits until this time, or until any event.
    Listen(Instant),
    /// The loop sleeps until the next tick, while events queue up. An X server answers every
    /// picture, which would wake a listening loop twice a frame.
    Sleep(Instant),
}

impl Wait {
    pub(super) fn control_flow(self) -> ControlFlow {
        match self {
            Self::Listen(until) => ControlFlow::WaitUntil(until),
            Self::Sleep(_) => ControlFlow::Poll,
        }
    }

    /// Sleeps, if that is the way to wait. `new_events` calls it, when winit has sent the picture
    /// and has yet to read X's events. On other systems it may have read them already, so that a
    /// sleep would hold up a press.
    pub(super) fn finish(self) {
        if let Self::Sleep(until) = self {
            std::thread::sleep(until.saturating_duration_since(Instant::now()));
        }
    }
}
