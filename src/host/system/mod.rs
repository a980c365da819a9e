//! The services of the operating system that the rest of the host is built on.

pub(super) mod awake;
mod clock;
mod error;
pub(crate) mod files;
pub(super) mod power;
pub(super) mod process;
mod shared;
mod threads;
mod window_system;

pub(crate) use clock::{entropy, now};
pub(crate) use error::HostError;
pub(crate) use process::{skip_compose_tables, warn};
pub(super) use shared::Shared;
pub(crate) use threads::{keep_heap_locks_short, lend_threads};
pub(super) use window_system::WindowSystem;
