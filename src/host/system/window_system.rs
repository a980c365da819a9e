//! Tells which kind of display the program is on.

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WindowSystem {
    Wayland,
    X11,
    Other,
}

impl WindowSystem {
    /// `source` is a window or the event loop.
    pub(crate) fn of(source: &impl HasDisplayHandle) -> Self {
        match source.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(_)) => Self::Wayland,
            Ok(RawDisplayHandle::Xlib(_) | RawDisplayHandle::Xcb(_)) => Self::X11,
            _ => Self::Other,
        }
    }
}
