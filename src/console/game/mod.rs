//! What a game is to the console, and the driver that runs one. Start at [`Game`] and [`Rules`].

mod core;
mod driver;
mod editor;
mod engine;
mod extras;
mod info;
mod levels;
mod log;
mod medals;
mod mode;
mod moves;
mod option_spec;
mod options;
mod pictures;
mod recording;
mod replay;
mod rules;
mod setup;
mod turn_manager;
mod turn_order;
mod user_file;

pub(crate) use self::{
    core::*, driver::*, editor::*, engine::*, extras::*, info::*, levels::*, log::*, medals::*,
    mode::*, moves::*, option_spec::*, options::*, pictures::*, recording::*, rules::*, setup::*,
    turn_manager::*, turn_order::*, user_file::*,
};
