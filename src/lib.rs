//! Quarterbox, a retro fantasy console with five games. The program is the product, and the
//! library offers only its [`main`].
//!
//! Imports run one way, skipping layers at will: `cli -> host -> arcade -> games -> console`.

mod arcade;
mod cli;
mod console;
mod games;
mod host;
#[doc(hidden)]
pub mod workbench;

pub use cli::main;
