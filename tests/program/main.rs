//! Tests through the real binary. Those that need an X server, a sound server or a virtual pad
//! are ignored by a plain `cargo test`; `scripts/check` installs their tools and runs them.

mod backups;
#[cfg(target_os = "linux")]
mod cabinet;
mod caves;
mod commands;
mod days;
mod dealers;
#[cfg(target_os = "linux")]
mod desktop;
mod keyboard;
mod layers;
mod manual;
#[cfg(target_os = "linux")]
mod pads;
mod profiles;
#[cfg(target_os = "linux")]
mod progress;
#[cfg(target_os = "linux")]
mod sound;
mod storage;
mod support;
#[cfg(target_os = "linux")]
mod two_players;
mod verify;
mod window;
