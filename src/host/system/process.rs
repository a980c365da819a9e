//! Deals with signals, the terminal and systemd.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

/// Says something on standard error, which may be closed.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(std::io::stderr(), "quarterbox: {message}");
}

/// Notes a request to end, so that the game can be stored first. A second one ends at once.
pub(crate) struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    pub(crate) fn listen() -> Self {
        let flag = Arc::new(AtomicBool::new(false));
        // If a handler cannot be set, the signal ends the program as it would have anyway.
        let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 130, Arc::clone(&flag));
        #[cfg(unix)]
        let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let signals = [SIGINT, SIGTERM];
        for signal in signals {
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        Self(flag)
    }

    pub(crate) fn raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Tells systemd, if it started us, that the main loop is turning.
pub(crate) fn feed_watchdog() {
    #[cfg(target_os = "linux")]
    let _ = sd_notify::notify(&[sd_notify::NotifyState::Ready, sd_notify::NotifyState::Watchdog]);
}

/// The fonts have no accents, so a dead key may as well write none. Xlib and xkbcommon would each
/// read the table of accents, which is a third of the time to start. Call it before any thread is started.
pub(crate) fn skip_compose_tables() {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "winit offers no other way")]
    // SAFETY: there is no other thread yet that could read the environment.
    unsafe {
        std::env::set_var("XCOMPOSEFILE", "/dev/null");
        // Or it would complain that the table is empty.
        std::env::set_var("XKB_LOG_LEVEL", "critical");
    }
}

/// On Windows this is a console program, so that a shell waits for it. A double click gives it a
/// console of its own, which nobody wants beside the window.
pub(crate) fn close_own_console() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library has no call for this")]
    // SAFETY: the list has the room that the first call is told of, and the second takes no pointer.
    unsafe {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
        let mut sharers = [0; 2];
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
