//! The play screen of the modes that go on until the board is full.

use super::{PlayerScene, instruments};
use crate::console::{Frame, Rules, View, hud};
use crate::games::hexaflare::rules::{FLARES_A_LEVEL, MarathonRules};

pub(crate) fn draw_marathon(
    frame: &mut Frame,
    view: &View,
    rules: &MarathonRules,
    scene: &PlayerScene,
    is_starting: bool,
) {
    let (playfield, standing) = (&rules.playfield, rules.standing());
    let is_aiming = standing.ending.is_none();
    instruments::draw(frame, view, scene, is_aiming);
    instruments::fuel_gauge(frame, "FUEL", scene.fuel);
    instruments::draw_foreground(frame, view, scene, is_aiming);
    hud::scores(frame, view, standing.score - scene.view.animation.points_to_come());
    let (label, figure) = match rules.goal {
        Some(goal) => ("PIECES LEFT", (goal - playfield.stats.drops).to_string()),
        None => {
            ("FLARES", format!("{}/{FLARES_A_LEVEL}", playfield.stats.flares() % FLARES_A_LEVEL))
        }
    };
    hud::corner(frame, view, label, &figure);
    hud::badges(frame, standing.level);
    if is_starting {
        hud::banner(frame, "READY", &["FILL A RING TO FLARE IT"]);
    } else if scene.shows_ready && is_aiming {
        instruments::ready(frame, scene.piece_area());
    }
}
