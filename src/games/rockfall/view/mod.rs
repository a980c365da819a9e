//! Rock Fall's pictures and sounds.

mod bearing;
mod digger;
pub(super) mod finale;
pub(super) mod legend;
pub(super) mod lesson;
pub(super) mod levels;
pub(super) mod notice;
pub(super) mod overview;
pub(super) mod pictures;
mod scene;
pub(super) mod screen;
pub(super) mod sounds;
mod status;
pub(super) mod tags;
pub(super) mod tiles;
