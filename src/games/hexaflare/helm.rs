//! The two ways to steer, and the pointer. No slip of the thumb gives an order.

use super::cells::Lens;
use super::hex::Hex;
use super::star::{Aim, Star};
use crate::console::cursor::way_round;
use crate::console::{Action, Cues, Input, Player, Point, Seat, Setup, Sound, sound};

static STEP: Sound = sound!("hexaflare/step");
static TURN: Sound = sound!("hexaflare/turn");

/// The ticks of a held direction in which it steps, until it steps in every one.
const RUN_UP: [u32; 5] = [0, 9, 12, 14, 16];
/// Buttons that are held for this long are meant to be.
const DELIBERATE_TICKS: u32 = 14;
pub(super) const LONG_PRESS_TICKS: u32 = 24;
/// The pointer aims from this far off the core, and up to the panels in the corners.
const POINTER_REACH: std::ops::Range<i32> = 8..124;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Steering {
    /// Left and right go round.
    Circle,
    /// The stick points at the place.
    Point,
}

impl Steering {
    pub(super) const WORDS: &[&str] = &["circle", "point"];
    pub(super) const KEYS: [&str; 2] = ["steering", "steering2"];

    /// Bots know only how to circle.
    pub(super) fn for_player(setup: &Setup, seat: Seat) -> Self {
        let is_a_person =
            setup.player != Player::Demo && setup.options.players.seats().contains(&seat);
        let chosen = setup.options.pick(Self::KEYS[seat as usize], [Self::Circle, Self::Point]);
        if is_a_person { chosen } else { Self::Circle }
    }

    pub(super) fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Drop,
    Hold,
    Pulse,
}

pub(super) struct Helm {
    pub(super) aim: Aim,
    pub(super) steering: Steering,
    /// `B` has been held long, and will hold the piece unless `A` makes a pulse of it.
    is_armed: bool,
    /// The pointer has moved since the stick last did.
    pub(super) has_pointer: bool,
}

fn steps_now(held_for: Option<u32>) -> bool {
    held_for.is_some_and(|ticks| RUN_UP.contains(&ticks) || ticks > RUN_UP[RUN_UP.len() - 1])
}

/// The place on the rim that lies most nearly that way from the core.
fn place_toward(way: Point, star: &Star, lens: Lens) -> i32 {
    let nearness = |&cursor: &i32| {
        let at = lens.at(Hex::on_ring(star.field + 1, cursor)) - lens.center;
        (1000.0 * at.dot(way) as f32 / (at.x as f32).hypot(at.y as f32)) as i32
    };
    (0..star.circuit()).max_by_key(nearness).unwrap_or(0)
}

impl Helm {
    pub(super) fn new(steering: Steering) -> Self {
        Self { aim: Aim::default(), steering, is_armed: false, has_pointer: false }
    }

    pub(super) fn switch_steering(&mut self) {
        let is_circling = self.steering == Steering::Circle;
        self.steering = if is_circling { Steering::Point } else { Steering::Circle };
        self.is_armed = false;
    }

    pub(super) fn circle(&mut self, by: i32, star: &Star, cues: &mut Cues) {
        if by != 0 {
            self.aim = self.aim.circled(by, star);
            cues.play(&STEP);
        }
    }

    pub(super) fn turn(&mut self, by: i32, cues: &mut Cues) {
        if by != 0 {
            self.aim = self.aim.turned(by);
            cues.play_shifted(&TURN, by);
        }
    }

    pub(super) fn steer(
        &mut self,
        input: &Input,
        star: &Star,
        lens: Lens,
        cues: &mut Cues,
    ) -> Option<Order> {
        // A click on a prompt comes without the pointer, which is still the thing in use.
        let is_by_stick = input.first_pressed(Action::DIRECTIONS).is_some();
        self.has_pointer = input.pointer().is_some() || (self.has_pointer && !is_by_stick);
        let order = match (input.pointer(), self.steering) {
            (Some(at), _) => self.follow_pointer(at, input, star, lens, cues),
            (None, Steering::Circle) => self.go_round(input, star, cues),
            (None, Steering::Point) => self.point(input, star, lens, cues),
        };
        let shortcut = |action, order| input.pressed(action).then_some(order);
        order.or(shortcut(Action::X, Order::Hold)).or(shortcut(Action::Y, Order::Pulse))
    }

    fn way_to(&self, way: Point, star: &Star, lens: Lens) -> i32 {
        way_round(self.aim.cursor, place_toward(way, star, lens), star.circuit())
    }

    fn go_round(&mut self, input: &Input, star: &Star, cues: &mut Cues) -> Option<Order> {
        let steps = |action| i32::from(steps_now(input.held_for(action)));
        self.circle(steps(Action::Right) - steps(Action::Left), star, cues);
        self.turn(i32::from(input.pressed(Action::A)) - i32::from(input.pressed(Action::B)), cues);
        let is_diagonal = [Action::Left, Action::Right].into_iter().any(|it| input.held(it));
        let chord = input.held_for(Action::A).min(input.held_for(Action::B));
        match input.first_pressed([Action::Down, Action::Up]).filter(|_| !is_diagonal) {
            Some(Action::Down) => Some(Order::Drop),
            Some(_) => Some(Order::Hold),
            None => (chord == Some(DELIBERATE_TICKS)).then_some(Order::Pulse),
        }
    }

    fn point(&mut self, input: &Input, star: &Star, lens: Lens, cues: &mut Cues) -> Option<Order> {
        let held = Action::DIRECTIONS.into_iter().filter(|&it| input.held_for(it).is_some());
        let way = held.clone().fold(Point::default(), |sum, action| sum + action.step());
        let by = match input.tilt() {
            Some(tilt) => self.way_to(tilt, star, lens),
            // The longest held sets the pace, so that rolling the stick round does not slow it.
            None if way != Point::default()
                && steps_now(held.map(|it| input.held_for(it)).max().flatten()) =>
            {
                self.way_to(way, star, lens).signum()
            }
            None => 0,
        };
        self.circle(by, star, cues);
        self.turn(input.pressed(Action::B).into(), cues);
        if input.held_for(Action::B) == Some(LONG_PRESS_TICKS) {
            self.is_armed = true;
            self.turn(-1, cues);
        }
        match (self.is_armed, input.pressed(Action::A)) {
            (false, true) => Some(Order::Drop),
            (true, true) => self.disarm(Order::Pulse),
            (true, false) if !input.held(Action::B) => self.disarm(Order::Hold),
            (_, false) => None,
        }
    }

    fn disarm(&mut self, order: Order) -> Option<Order> {
        self.is_armed = false;
        Some(order)
    }

    fn follow_pointer(
        &mut self,
        at: Point,
        input: &Input,
        star: &Star,
        lens: Lens,
        cues: &mut Cues,
    ) -> Option<Order> {
        self.turn(input.pressed(Action::B).into(), cues);
        let way = at - lens.center;
        if !POINTER_REACH.contains(&way.dot(way).isqrt()) {
            return None;
        }
        let by = self.way_to(way, star, lens);
        self.circle(by, star, cues);
        // A finger cannot hover, so its first touch of a place only aims there.
        (input.pressed(Action::A) && by.abs() <= 1).then_some(Order::Drop)
    }
}
