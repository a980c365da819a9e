//! These helpers know nothing of pictures, sound or games.

mod encoding;
mod error;
mod history;
mod rng;
pub(crate) mod slices;
mod task;
mod words;

pub(crate) use self::{encoding::*, error::*, history::*, rng::*, task::*, words::*};
