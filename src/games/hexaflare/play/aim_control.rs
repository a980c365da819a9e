//! Turns the stick, the buttons and the pointer into an aim and an action on the piece. No slip of
//! the thumb drops, holds or pulses.

use crate::console::cursor::ring_distance;
use crate::console::{Action, Cues, Input, Point};
use crate::games::hexaflare::rules::{Aim, Hex};
use crate::games::hexaflare::view::{AimStyle, HexLayout, STEP, TURN};

/// A held direction steps in these ticks, and in every tick after the last of them.
const RUN_UP: [u32; 5] = [0, 9, 12, 14, 16];
/// `A` and `B` make a pulse once both have been held for this many ticks.
const DELIBERATE_TICKS: u32 = 14;
pub(crate) const LONG_PRESS_TICKS: u32 = 24;
/// The pointer aims from this far off the core, and up to the panels in the corners.
const POINTER_REACH: std::ops::Range<i32> = 8..124;

/// What the player wants done with the piece, whether or not the rules allow it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Drop,
    Hold,
    Pulse,
}

pub(crate) struct AimControl {
    pub(crate) aim: Aim,
    /// The rim has this many places.
    circuit: i32,
    pub(crate) steering: AimStyle,
    /// `B` has been held long, and will hold the piece unless `A` makes a pulse of it.
    is_armed: bool,
    /// The pointer has moved since the stick last did.
    pub(crate) has_pointer: bool,
}

fn steps_now(held_for: Option<u32>) -> bool {
    held_for.is_some_and(|ticks| RUN_UP.contains(&ticks) || ticks > RUN_UP[RUN_UP.len() - 1])
}

impl AimControl {
    pub(crate) fn new(aim: Aim, circuit: i32, steering: AimStyle) -> Self {
        Self { aim, circuit, steering, is_armed: false, has_pointer: false }
    }

    pub(crate) fn switch_steering(&mut self) {
        let is_circling = self.steering == AimStyle::Circle;
        self.steering = if is_circling { AimStyle::Point } else { AimStyle::Circle };
        self.is_armed = false;
    }

    fn circle(&mut self, by: i32, cues: &mut Cues) {
        if by != 0 {
            self.aim = self.aim.circled(by, self.circuit);
            cues.play(&STEP);
        }
    }

    fn turn(&mut self, by: i32, cues: &mut Cues) {
        if by != 0 {
            self.aim = self.aim.turned(by);
            cues.play_shifted(&TURN, by);
        }
    }

    /// Moves the aim toward a replay's next drop, which is due in `ticks`.
    pub(crate) fn approach(&mut self, goal: Aim, ticks: u32, cues: &mut Cues) {
        const PACE: u32 = 3;
        let circuit = self.circuit;
        let way = ring_distance(self.aim.cursor, goal.cursor.rem_euclid(circuit), circuit);
        let steps = way.unsigned_abs();
        if ticks <= steps + PACE || (ticks.is_multiple_of(PACE) && ticks <= (steps + 4) * PACE) {
            self.circle(way.signum(), cues);
        }
        if ticks.is_multiple_of(6) && ticks <= 24 {
            let turns =
                ring_distance(self.aim.turns, goal.turns.rem_euclid(Aim::TURNS), Aim::TURNS);
            self.turn(turns.signum(), cues);
        }
    }

    pub(crate) fn steer(
        &mut self,
        input: &Input,
        layout: HexLayout,
        cues: &mut Cues,
    ) -> Option<Intent> {
        // A click on a prompt comes without the pointer, which is still the thing in use.
        let is_by_stick = input.first_pressed(Action::DIRECTIONS).is_some();
        self.has_pointer = input.is_pointing() || (self.has_pointer && !is_by_stick);
        let action = match (input.pointer(), self.steering) {
            (Some(at), _) => self.follow_pointer(at, input, layout, cues),
            (None, AimStyle::Circle) => self.go_round(input, cues),
            (None, AimStyle::Point) => self.point(input, layout, cues),
        };
        let shortcut = |button, action| input.pressed(button).then_some(action);
        action.or(shortcut(Action::X, Intent::Hold)).or(shortcut(Action::Y, Intent::Pulse))
    }

    /// Returns how many places it is to the one that lies most nearly in the direction `way`.
    fn way_to(&self, way: Point, layout: HexLayout) -> i32 {
        let nearness = |&cursor: &i32| {
            let at = layout.at(Hex::on_ring(self.circuit / 6, cursor)) - layout.center;
            (1000.0 * at.dot(way) as f32 / (at.x as f32).hypot(at.y as f32)) as i32
        };
        let place = (0..self.circuit).max_by_key(nearness).unwrap_or(0);
        ring_distance(self.aim.cursor, place, self.circuit)
    }

    fn go_round(&mut self, input: &Input, cues: &mut Cues) -> Option<Intent> {
        let steps = |action| i32::from(steps_now(input.held_for(action)));
        self.circle(steps(Action::Right) - steps(Action::Left), cues);
        self.turn(i32::from(input.pressed(Action::A)) - i32::from(input.pressed(Action::B)), cues);
        let is_diagonal = [Action::Left, Action::Right].into_iter().any(|it| input.held(it));
        let chord = input.held_for(Action::A).min(input.held_for(Action::B));
        match input.first_pressed([Action::Down, Action::Up]).filter(|_| !is_diagonal) {
            Some(Action::Down) => Some(Intent::Drop),
            Some(_) => Some(Intent::Hold),
            None => (chord == Some(DELIBERATE_TICKS)).then_some(Intent::Pulse),
        }
    }

    fn point(&mut self, input: &Input, layout: HexLayout, cues: &mut Cues) -> Option<Intent> {
        let held = Action::DIRECTIONS.into_iter().filter(|&it| input.held_for(it).is_some());
        let way = held.clone().fold(Point::default(), |sum, action| sum + action.step());
        let by = match input.tilt() {
            Some(tilt) => self.way_to(tilt, layout),
            // The longest held sets the pace, so that rolling the stick round does not slow it.
            None if way != Point::default()
                && steps_now(held.map(|it| input.held_for(it)).max().flatten()) =>
            {
                self.way_to(way, layout).signum()
            }
            None => 0,
        };
        self.circle(by, cues);
        self.turn(input.pressed(Action::B).into(), cues);
        if input.held_for(Action::B) == Some(LONG_PRESS_TICKS) {
            self.is_armed = true;
            self.turn(-1, cues);
        }
        let action = match (self.is_armed, input.pressed(Action::A)) {
            (false, true) => Intent::Drop,
            (true, true) => Intent::Pulse,
            (true, false) if !input.held(Action::B) => Intent::Hold,
            (_, false) => return None,
        };
        self.is_armed = false;
        Some(action)
    }

    fn follow_pointer(
        &mut self,
        at: Point,
        input: &Input,
        layout: HexLayout,
        cues: &mut Cues,
    ) -> Option<Intent> {
        self.turn(input.pressed(Action::B).into(), cues);
        let way = at - layout.center;
        if !POINTER_REACH.contains(&way.dot(way).isqrt()) {
            return None;
        }
        let by = self.way_to(way, layout);
        self.circle(by, cues);
        // A finger cannot hover, so its first touch of a place only aims there.
        (input.pressed(Action::A) && by.abs() <= 1).then_some(Intent::Drop)
    }
}
