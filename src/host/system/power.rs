//! Reboots the machine or shuts it down, for a cabinet's operator.

use std::process::Command;
use std::sync::mpsc::{Receiver, channel};

use crate::arcade::Power;
use crate::console::printable;

/// Asks the system to reboot or shut down. If it refuses, the cause arrives on the channel.
pub(crate) fn switch(power: Power) -> Receiver<String> {
    let (program, arguments): (_, &[_]) = match power {
        Power::Reboot if cfg!(windows) => ("shutdown", &["/r", "/t", "0"]),
        Power::ShutDown if cfg!(windows) => ("shutdown", &["/s", "/t", "0"]),
        Power::Reboot => ("systemctl", &["--no-ask-password", "reboot"]),
        Power::ShutDown => ("systemctl", &["--no-ask-password", "poweroff"]),
    };
    let (refuse, refusals) = channel();
    std::thread::spawn(move || {
        let cause = match Command::new(program).args(arguments).output() {
            Ok(output) if output.status.success() => return,
            Ok(output) => printable(String::from_utf8_lossy(&output.stderr).trim()),
            Err(error) => format!("{program}: {error}"),
        };
        let _ = refuse.send(format!("The machine will not switch off: {cause}"));
    });
    refusals
}
