//! The machine that a game sees.

mod encoding;
mod error;

pub(crate) use encoding::decode_text;
pub(crate) use error::{InputError, printable, quoted};
