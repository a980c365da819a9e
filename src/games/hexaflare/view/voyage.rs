//! The play screen of a voyage.

use super::{PlayerScene, Tutorial, chart, instruments, tutorial};
use crate::console::{Frame, Rules, Timer, View, hud};
use crate::games::hexaflare::rules::{Hex, Pace, StageStatus, VoyageRules};

pub(crate) enum VoyagePhase {
    /// The chart shows the ship coming from the stage with this number.
    Chart(u32, Timer),
    /// The chart offers a slower try, after a lost life.
    Offer(Timer),
    Playing,
    Aftermath(Timer),
    Finale(u32),
}

pub(crate) struct VoyageScreen<'a> {
    pub(crate) rules: &'a VoyageRules,
    pub(crate) phase: &'a VoyagePhase,
    pub(crate) tutorial: &'a Tutorial,
    pub(crate) scene: PlayerScene<'a>,
    pub(crate) is_aiming: bool,
}

impl VoyageScreen<'_> {
    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        let rules = self.rules;
        match *self.phase {
            VoyagePhase::Chart(from, timer) => {
                chart::draw_arrival(frame, view, rules, from, timer.elapsed());
                draw_ships(frame, rules.lives);
            }
            VoyagePhase::Offer(timer) => {
                chart::draw_slower_offer(frame, view, rules, timer);
                draw_ships(frame, rules.lives);
            }
            VoyagePhase::Finale(ticks) => chart::draw_completed(frame, view, ticks),
            VoyagePhase::Playing | VoyagePhase::Aftermath(_) => self.draw_stage(frame, view),
        }
        hud::scores(frame, view, self.shown_score());
        let (label, done, all) = rules.stage().progress(&rules.playfield);
        hud::corner(frame, view, label, &format!("{done}/{all}"));
        if !matches!(self.phase, VoyagePhase::Finale(_)) {
            hud::badges(frame, rules.number);
        }
    }

    /// Returns the score without the flares and the bonus that the screen has yet to show.
    fn shown_score(&self) -> u64 {
        let bonus = match (self.phase, self.rules.status) {
            (VoyagePhase::Playing, StageStatus::Cleared { bonus }) => bonus,
            _ => 0,
        };
        let unshown = self.scene.view.animation.points_to_come() + bonus;
        self.rules.standing().score.saturating_sub(unshown)
    }

    fn draw_stage(&self, frame: &mut Frame, view: &View) {
        let (rules, scene) = (self.rules, &self.scene);
        let has_clock = rules.stage().has_clock();
        instruments::draw(frame, view, scene, self.is_aiming);
        let is_at_rest = !scene.view.animation.running();
        if let Some(place) = rules.stage().next_garbage(&rules.playfield)
            && self.is_aiming
            && is_at_rest
            && !scene.view.camera.is_zooming()
        {
            scene.draw_due_garbage(frame, view, place);
        }
        if has_clock {
            let label = if rules.pace == Pace::Slower { "SLOW" } else { "FUEL" };
            instruments::fuel_gauge(frame, label, scene.fuel);
        }
        if rules.number == 1 && !scene.has_pointer {
            tutorial::draw_styles(frame, view, scene.steering);
        }
        draw_ships(frame, rules.lives);
        instruments::draw_foreground(frame, view, scene, self.is_aiming);
        if matches!(self.phase, VoyagePhase::Aftermath(_)) {
            self.draw_verdict(frame);
        } else if scene.shows_ready && has_clock {
            instruments::ready(frame, scene.piece_area());
        } else if is_at_rest && !scene.view.animation.has_caption() {
            self.draw_advice(frame, view);
        }
    }

    fn draw_verdict(&self, frame: &mut Frame) {
        let rules = self.rules;
        let (title, detail) = match rules.status {
            StageStatus::Cleared { bonus } => ("STAR CLEAR", format!("BONUS {bonus}")),
            _ if rules.lives == 0 => return,
            _ if rules.stage().has_clock() => {
                let cause =
                    if rules.playfield.is_lost { "THE STAR IS FULL" } else { "OUT OF PIECES" };
                (cause, format!("SHIPS LEFT: {}", rules.lives))
            }
            _ => ("NOT QUITE", "ANOTHER TRY IS FREE".to_owned()),
        };
        hud::banner_clear_of(frame, self.scene.view.pile_area(&rules.playfield), title, &[&detail]);
    }

    fn draw_advice(&self, frame: &mut Frame, view: &View) {
        let (scene, layout) = (&self.scene, self.scene.view.camera.layout());
        let Some(text) = self.tutorial.advice(self.rules.stage().idea, scene) else { return };
        let piece = layout.at(Hex::on_ring(scene.playfield.board.radius + 1, scene.aim.cursor));
        tutorial::draw_advice(frame, view, text, piece.y > layout.center.y);
    }
}

fn draw_ships(frame: &mut Frame, lives: u32) {
    for (_, y) in (0..lives).zip((94..).step_by(14)) {
        frame.blit(chart::ship(), 302, y);
    }
}
