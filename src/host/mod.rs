//! Runs the arcade on a real machine: window, pads, sound device, files and clock. Only this layer
//! names the crates that reach them.

mod audio;
pub(crate) mod doctor;
pub(crate) mod gif;
pub(crate) mod headless;
mod pads;
mod picture;
pub(crate) mod storage;
mod system;
pub(crate) mod window;

pub(crate) use picture::{PictureStyle, Renderer, Scaler};
pub(crate) use system::{
    HostError, entropy, files, keep_heap_locks_short, lend_threads, now, skip_compose_tables, warn,
};
