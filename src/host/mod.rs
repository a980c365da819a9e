//! The real machine: window, pads, sound device, files and clock. Only this layer names the
//! crates that reach them.

mod audio;
mod awake;
mod clock;
pub(crate) mod doctor;
pub(crate) mod files;
pub(crate) mod gif;
pub(crate) mod headless;
mod pads;
mod picture;
mod power;
mod process;
pub(crate) mod store;
pub(crate) mod window;
mod window_system;

pub(crate) use clock::{entropy, now};
pub(crate) use picture::Renderer;
pub(crate) use picture::{Look, Scaler};
pub(crate) use process::{skip_compose_tables, warn};

/// Something wrong with the machine, and not with what it was given.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Fault(pub(crate) String);

impl Fault {
    pub(crate) fn writing(path: &std::path::Path, error: impl std::fmt::Display) -> Self {
        Self(format!("cannot write {}: {error}", files::shown(path)))
    }
}
