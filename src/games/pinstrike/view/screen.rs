//! Draws the play screen of Pinstrike.

use super::lanes::LaneLayout;
use super::mascot::Mood;
use super::pieces::BallFace;
use super::throw::{ThrowAnimation, ThrowStep};
use super::walkthrough::{Walkthrough, WalkthroughPhase};
use super::{
    HintState, Phase, PinstrikeScreen, banners, help, loss_menu, prizes, score_sheet, side,
};
use crate::console::{
    BySeat, Color, Frame, MID_X, Point, Rect, Rules, Sheet, View, hop, hud, lerp, sheet, ui,
};
use crate::games::pinstrike::rules::{
    Difficulty, Mark, PinstrikeRules, Puzzle, Rack, Spot, score_of,
};

pub(super) static FLOOR: Sheet = sheet!("pinstrike/floor.png");

impl PinstrikeScreen {
    /// Draws the whole screen. When two take turns, `rivals` are the other player's marks.
    pub(crate) fn draw(
        &self,
        rules: &PinstrikeRules,
        rivals: Option<&[Mark]>,
        frame: &mut Frame,
        view: &View,
    ) {
        // A puzzle's mark is written once its last pin has fallen.
        let pending = self.is_throwing() && rules.open_rack().is_none();
        let marks = &rules.marks[..rules.marks.len() - usize::from(pending)];
        frame.blit(FLOOR.whole(), 0, 0);
        if let (Some(rack), Phase::Lesson(timer)) = (&rules.rack, &self.phase) {
            help::backdrop(frame, view);
            ui::panel(frame, Rect::new(74, 42, 172, 152), Color::Crimson);
            let view = View { tick: timer.elapsed(), ..view.clone() };
            help::lesson(frame, &view, rack.puzzle.difficulty, Point::new(MID_X, 52));
        } else if let Some(rack) = &rules.rack {
            match view.contest.and_then(|contest| contest.turn).zip(rivals) {
                None => score_sheet::draw(frame, &prizes::of_match(rules, marks), marks.len()),
                Some((turn, rivals)) => {
                    let lines = BySeat::new(|seat| if seat == turn { marks } else { rivals });
                    score_sheet::draw_both(frame, lines, turn, rules.schedule.len());
                }
            }
            let layout = LaneLayout::filling_screen(&rack.puzzle);
            frame.mark_target(layout.boards());
            match &self.phase {
                Phase::Walkthrough(walkthrough) => draw_solution(walkthrough, &rack.puzzle, frame),
                Phase::Throwing(animation) => {
                    let next = rack.thrown() + usize::from(animation.comes_back);
                    draw_throw(animation, &rack.puzzle, next, frame);
                }
                _ => self.draw_at_rest(rack, self.good_lane(rules), frame, view),
            }
            let mood = self.mood(rules);
            // The menu after a loss lies where the mascot stands.
            let has_menu = mood == Mood::Sad && !rack.puzzle.difficulty.is_for_small_children();
            let floor = if has_menu { loss_menu::bar(layout).y } else { hud::BOTTOM.y };
            side::mascot(frame, view, layout, mood, floor);
            self.particles.draw(frame, view);
            if let Phase::Cleared(timer) = self.phase {
                let prize = prizes::of_match(rules, marks)[marks.len() - 1];
                let view = View { tick: timer.elapsed(), ..view.clone() };
                banners::cheer(frame, &view, layout.area.center().x, rack.mark, prize);
            }
        }
        frame.fill(hud::BOTTOM, Color::Black);
        hud::scores(frame, view, score_of(marks));
        hud::badges(frame, rules.standing().level);
        match (&self.phase, &rules.rack) {
            (Phase::Walkthrough(_), _) => hud::corner(frame, view, "MATCH", "SOLUTION"),
            (_, Some(rack)) => hud::corner(frame, view, "MATCH", rack.puzzle.difficulty.name()),
            (_, None) => {}
        }
    }

    pub(crate) fn mood(&self, rules: &PinstrikeRules) -> Mood {
        match &self.phase {
            Phase::Throwing(animation) => animation.mood(),
            Phase::Cleared(_) => Mood::Cheering,
            Phase::Walkthrough(_) | Phase::Lesson(_) => Mood::Pointing,
            Phase::Waiting if self.refusal.running() => Mood::Refusing,
            Phase::Waiting if rules.open_rack().is_some_and(Rack::is_lost) => Mood::Sad,
            Phase::Waiting if self.good_lane(rules).is_some() => Mood::Pointing,
            Phase::Waiting => Mood::Idle,
        }
    }

    fn draw_at_rest(&self, rack: &Rack, good_lane: Option<i32>, frame: &mut Frame, view: &View) {
        let (board, is_aiming) = (rack.board(), rack.is_open() && !rack.is_lost());
        let next = rack.thrown() + usize::from(is_aiming);
        let layout = draw_lanes(&rack.puzzle, is_aiming.then_some(self.lane), next, frame);
        let (before, popping) = self.popping.unwrap_or((board, Default::default()));
        layout.mats(frame, &board);
        if is_aiming {
            layout.aim(frame, &board, self.lane);
        }
        if let Some(lane) = good_lane.filter(|_| is_aiming) {
            layout.hint(frame, lane, view.cycle(2, 20) as i32);
        }
        // The pins that the ball would hit strain the way that they would fly.
        let strains = rack.puzzle.difficulty != Difficulty::Counting && !view.reduced_motion;
        let target = board.target(self.lane).filter(|_| is_aiming && strains);
        layout.pins(frame, &board, |cell, spot: Spot| match before.has(cell, spot) {
            false => Point::new(0, -lerp(0, 7, hop(popping.progress()))),
            true if target == Some(cell) => spot.step() * (2 * view.cycle(2, 20) as i32),
            true => Point::default(),
        });
        layout.counts(frame, &board);
        if is_aiming {
            let tee = layout.tee(self.lane) + Point::new(self.refusal.shake(view), 0);
            layout.ball(frame, tee, rack.puzzle.ball(rack.thrown()), BallFace::default());
            ui::refusal(frame, tee, self.refusal);
        } else if rack.is_lost() && rack.puzzle.difficulty.is_for_small_children() {
            loss_menu::draw_for_child(frame, view, layout);
        } else if rack.is_lost() {
            let title = if rack.is_out_of_balls() { "OUT OF BALLS" } else { "NO LANE FITS" };
            loss_menu::draw(frame, layout, title, self.loss_choice);
        }
        let words = match self.hint {
            HintState::Wanted => "Thinking...",
            HintState::Unsolvable => "This puzzle has no solution",
            HintState::Hidden | HintState::Shown(_) => return,
        };
        ui::message(frame, view, Point::new(MID_X, 28), Color::Crimson, words);
    }
}

/// Draws the empty lanes, and the queue of balls from number `next` on.
fn draw_lanes(puzzle: &Puzzle, lit: Option<i32>, next: usize, frame: &mut Frame) -> LaneLayout {
    let layout = LaneLayout::filling_screen(puzzle);
    layout.floor(frame, lit);
    layout.awning(frame);
    side::queue(frame, layout, puzzle, next);
    layout
}

fn draw_solution(walkthrough: &Walkthrough, puzzle: &Puzzle, frame: &mut Frame) {
    let Walkthrough { board, thrown, phase, .. } = walkthrough;
    if let WalkthroughPhase::Throwing(animation) = phase {
        return draw_throw(animation, puzzle, *thrown, frame);
    }
    let layout = draw_lanes(puzzle, walkthrough.next_lane(), thrown + 1, frame);
    layout.rack(frame, board);
    if let Some(lane) = walkthrough.next_lane() {
        layout.hint(frame, lane, 0);
        layout.ball(frame, layout.tee(lane), puzzle.ball(*thrown), BallFace::default());
    }
}

fn draw_throw(animation: &ThrowAnimation, puzzle: &Puzzle, next: usize, frame: &mut Frame) {
    let layout = draw_lanes(puzzle, Some(animation.lane), next, frame);
    animation.draw(frame);
    let Some((step, cell)) = animation.step().zip(animation.hit) else { return };
    let low = layout.tee(0).y.min(210);
    // The banner goes to the other end, where it hides no pin that moves.
    let y = if layout.center(cell).y > layout.area.center().y { 31 } else { low };
    match step {
        ThrowStep::Fly(spot) => {
            banners::direction(frame, Point::new(layout.area.center().x, y), spot)
        }
        ThrowStep::Count(pin) => {
            banners::count(frame, Point::new(layout.area.center().x, low), pin as i32 + 1)
        }
        ThrowStep::Roll | ThrowStep::Vanish | ThrowStep::Bounce | ThrowStep::Return => {}
    }
}
