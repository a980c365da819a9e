//! These helpers know nothing of pictures, sound or games.

mod background;
mod encoding;
mod error;
mod history;
mod rng;
pub(crate) mod slices;
mod task;
mod words;

pub(crate) use self::{
    background::*, encoding::*, error::*, history::*, rng::*, task::*, words::*,
};
