//! Decides how the main loop waits between two turns.

use std::time::Instant;

use winit::event_loop::{ControlFlow, EventLoop};

#[derive(Clone, Copy)]
pub(super) enum Wait {
    /// The loop waits until this time, or until any event.
    Listen(Instant),
    /// The loop sleeps until the next tick, while events queue up. An X server answers the
    /// pictures of a GPU or of softbuffer, which would wake a listening loop twice a frame.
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

/// Tells whether winit has been sent anything. A round of its loop makes nine system calls to find that out.
#[cfg(target_os = "linux")]
pub(super) struct EventProbe(Option<std::os::fd::OwnedFd>);

#[cfg(target_os = "linux")]
impl EventProbe {
    pub(super) fn of<T>(event_loop: &EventLoop<T>) -> Self {
        Self(std::os::fd::AsFd::as_fd(event_loop).try_clone_to_owned().ok())
    }

    /// Waits until then, or returns false as soon as winit has something.
    pub(super) fn stays_quiet(&self, until: Instant) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let time = until.saturating_duration_since(Instant::now()).try_into();
        let (Some(queue), Ok(time)) = (&self.0, time) else { return false };
        poll(&mut [PollFd::new(queue, PollFlags::IN)], Some(&time)) == Ok(0)
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) struct EventProbe;

#[cfg(not(target_os = "linux"))]
impl EventProbe {
    pub(super) fn of<T>(_: &EventLoop<T>) -> Self {
        Self
    }

    pub(super) fn stays_quiet(&self, _: Instant) -> bool {
        false
    }
}
