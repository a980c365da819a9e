//! Quarterbox, a retro fantasy console.

mod console;
mod games;
