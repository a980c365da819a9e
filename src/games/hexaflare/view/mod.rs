//! Draws, animates and sounds what the rules report.

mod animation;
mod blast;
mod camera;
mod chart;
mod examples;
mod finale;
mod instruments;
mod layout;
mod level_set;
mod marathon;
mod owner;
mod pictures;
mod player;
mod sky;
mod sounds;
mod steering;
mod themes;
mod tutorial;
mod versus;
mod voyage;

pub(super) use self::{
    animation::*, blast::*, camera::*, chart::*, examples::*, finale::*, instruments::*, layout::*,
    level_set::*, marathon::*, owner::*, pictures::*, player::*, sky::*, sounds::*, steering::*,
    themes::*, tutorial::*, versus::*, voyage::*,
};
