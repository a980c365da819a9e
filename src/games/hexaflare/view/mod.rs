//! Draws, animates and sounds what the rules report.

mod animation;
mod blast;
mod camera;
mod chart;
mod finale;
mod instruments;
mod layout;
mod level_set;
mod marathon;
mod pictures;
mod player;
mod sky;
mod sounds;
mod steering;
mod themes;
mod tutorial;
mod versus;
mod voyage;

pub(super) use camera::Camera;
pub(super) use chart::FINALE_AREA;
pub(super) use finale::draw_finale;
pub(super) use layout::HexLayout;
pub(super) use level_set::LEVELS;
pub(super) use marathon::draw_marathon;
pub(super) use pictures::{HELP, draw_backdrop, draw_card};
pub(super) use player::{PlayerScene, PlayerView};
pub(super) use sounds::{CLEAR, DANGER, LEVEL_UP, STEP, TURN, VERSUS_TUNE};
pub(super) use steering::SteeringStyle;
pub(super) use themes::{HOME, stage_theme};
pub(super) use tutorial::Tutorial;
pub(super) use versus::{VERSUS_BOARDS, VersusPhase, VersusView, draw_versus_clock, versus_camera};
pub(super) use voyage::{VoyagePhase, VoyageScreen};

#[cfg(test)]
pub(super) use sounds::{COLLAPSE, FLARE, NOVA, SEND};
