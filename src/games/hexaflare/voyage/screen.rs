//! The play screen of a voyage.

use super::play::{Scene, Voyage};
use super::rules::Visit;
use super::{chart, lessons};
use crate::console::{Frame, Rules, Staging, View, hud};
use crate::games::hexaflare::hex::Hex;
use crate::games::hexaflare::instruments;

pub(super) fn draw(game: &Voyage, frame: &mut Frame, view: &View) {
    let rules = &game.rules;
    match game.scene {
        Scene::Chart(from, timer) => {
            chart::draw_arrival(frame, view, from, rules.number, timer.elapsed());
            draw_ships(frame, rules.lives);
        }
        Scene::Finale(ticks) => chart::draw_finale(frame, view, ticks),
        Scene::Star | Scene::Aftermath(_) => draw_star(game, frame, view),
    }
    hud::scores(frame, view, shown_score(game));
    let (label, done, all) = rules.port().progress(&rules.furnace);
    hud::corner(frame, view, label, &format!("{done}/{all}"));
    if !matches!(game.scene, Scene::Finale(_)) {
        hud::badges(frame, rules.number);
    }
}

fn draw_ships(frame: &mut Frame, lives: u32) {
    for (_, y) in (0..lives).zip((94..).step_by(14)) {
        frame.blit(chart::ship(), 302, y);
    }
}

/// Without the flares and the bonus that the rules have counted and the screen has yet to show.
fn shown_score(game: &Voyage) -> u64 {
    let bonus = match (&game.scene, game.rules.visit) {
        (Scene::Star, Visit::Cleared { bonus }) => bonus,
        _ => 0,
    };
    game.rules.standing().score.saturating_sub(game.orbit.show.points_to_come() + bonus)
}

fn draw_star(game: &Voyage, frame: &mut Frame, view: &View) {
    let (rules, orbit) = (&game.rules, &game.orbit);
    let has_clock = rules.port().has_clock();
    instruments::draw(frame, view, orbit, &rules.furnace, game.is_aiming());
    if has_clock {
        instruments::fuel_gauge(frame, orbit.tank.fuel);
    }
    if rules.number == 1 && !orbit.helm.has_pointer {
        lessons::draw_offer(frame, view, orbit.helm.steering);
    }
    draw_ships(frame, rules.lives);
    if game.is_aiming() {
        orbit.draw_piece(frame, view, &rules.furnace);
    }
    if matches!(game.scene, Scene::Aftermath(_)) {
        draw_verdict(game, frame);
    } else if orbit.tank.is_looking() && has_clock {
        instruments::ready(frame);
    } else if !orbit.show.running() {
        draw_advice(game, frame, view);
    }
}

fn draw_verdict(game: &Voyage, frame: &mut Frame) {
    let rules = &game.rules;
    let (title, detail) = match rules.visit {
        Visit::Cleared { bonus } => ("STAR CLEAR", format!("BONUS {bonus}")),
        _ if rules.lives == 0 => return,
        _ if rules.port().has_clock() => {
            ("THE STAR IS FULL", format!("SHIPS LEFT: {}", rules.lives))
        }
        _ => ("NOT QUITE", "ANOTHER TRY IS FREE".to_owned()),
    };
    hud::banner_clear_of(frame, game.final_scene(), title, &[&detail]);
}

fn draw_advice(game: &Voyage, frame: &mut Frame, view: &View) {
    let (furnace, helm, lens) = (&game.rules.furnace, &game.orbit.helm, game.orbit.camera.lens());
    let Some(text) = game.lessons.advice(game.rules.number, furnace, helm) else { return };
    let piece = lens.at(Hex::on_ring(furnace.star.field + 1, helm.aim.cursor));
    lessons::draw_advice(frame, view, text, piece.y > lens.center.y);
}
