//! Quarterbox, a retro fantasy console with five games. The program is the product, and the
//! library offers only its [`main`].
//!
//! Imports run one way, skipping layers at will: `cli -> host -> arcade -> games -> console`. In a
//! browser, `web` takes the place of the first two.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "the page has no command line and is no cabinet")
)]

mod arcade;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod console;
mod games;
#[cfg(not(target_family = "wasm"))]
mod host;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod workbench;

#[cfg(not(target_family = "wasm"))]
pub use cli::main;
#[cfg(target_family = "wasm")]
pub use web::main;
