//! Tracks whether anybody can see the window, and whether it is the one being played.

use std::time::{Duration, Instant};

use winit::window::Window;

/// A hidden window checks this often whether it is back.
pub(super) const HIDDEN_INTERVAL: Duration = Duration::from_millis(250);
const CALLBACK_INTERVAL: Duration = Duration::from_millis(500);
/// A compositor that shows a window answers within a frame or two.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Focus {
    /// A window never gets the focus if there is no window manager or no keyboard.
    #[default]
    NeverHad,
    Here,
    Elsewhere,
}

#[derive(Default)]
pub(super) struct Visibility {
    pub(super) focus: Focus,
    pub(super) occluded: bool,
    minimised: bool,
    last_asked: Option<Instant>,
}

impl Visibility {
    pub(super) fn set_focus(&mut self, focused: bool) {
        match (focused, self.focus) {
            (true, _) => (self.focus, self.minimised) = (Focus::Here, false),
            (false, Focus::NeverHad) => {}
            (false, _) => self.focus = Focus::Elsewhere,
        }
    }

    /// X11 tells nobody that a window was minimised, so one without focus is asked now and then.
    pub(super) fn refresh(&mut self, window: &Window, now: Instant) {
        if self.focus != Focus::Here && self.last_asked.is_none_or(|at| now >= at + HIDDEN_INTERVAL)
        {
            (self.minimised, self.last_asked) = (window.is_minimized() == Some(true), Some(now));
        }
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.minimised || self.occluded
    }

    /// Pads are heard by every program at once, so each must know whether it is meant.
    pub(super) fn takes_pads(&self, window: &Window) -> bool {
        match self.focus {
            Focus::Here => true,
            Focus::Elsewhere => false,
            Focus::NeverHad => !self.minimised && !another_window_has_the_focus(window),
        }
    }
}

#[cfg(target_os = "linux")]
fn another_window_has_the_focus(window: &Window) -> bool {
    use x11rb::protocol::xproto::{ConnectionExt, InputFocus};
    let ask = || {
        let (server, _) = x11rb::connect(None).ok()?;
        let focus = server.get_input_focus().ok()?.reply().ok()?.focus;
        Some(
            focus > u32::from(InputFocus::POINTER_ROOT)
                && u64::from(focus) != u64::from(window.id()),
        )
    };
    !crate::host::picture::is_on_wayland(window) && ask() == Some(true)
}

#[cfg(not(target_os = "linux"))]
fn another_window_has_the_focus(_: &Window) -> bool {
    true
}

/// Wayland never says that a window is hidden. It only stops answering the question, sent along
/// with a picture, of when to draw the next.
#[derive(Debug, Clone, Copy)]
pub(super) enum FrameCallback {
    Answered(Instant),
    Sent(Instant),
}

impl FrameCallback {
    pub(super) fn is_due(self, now: Instant) -> bool {
        matches!(self, Self::Answered(at) if now >= at + CALLBACK_INTERVAL)
    }

    pub(super) fn is_ignored(self, now: Instant) -> bool {
        matches!(self, Self::Sent(at) if now >= at + CALLBACK_TIMEOUT)
    }
}
