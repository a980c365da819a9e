//! One player at one star: aiming against the fuel, and showing what comes of it.

use super::camera::Camera;
use super::furnace::{FULL_TANK, Furnace, LOW_FUEL};
use super::helm::{Helm, Order, Steering};
use super::hex::{Hex, ring};
use super::moves::Move;
use super::show::Show;
use super::star::Aim;
use super::tank::Tank;
use crate::console::cursor::way_round;
use crate::console::{
    Action, Color, Cues, Frame, Icon, Input, MenuItem, Point, Rect, Sound, Timer, View, Words,
    sound, ui,
};

static DROP: Sound = sound!("hexaflare/drop");
pub(super) static PULSE: Sound = sound!("hexaflare/pulse");
static HOLD: Sound = sound!("hexaflare/hold");
pub(super) static COLLAPSE: Sound = sound!("hexaflare/collapse");
pub(super) static DANGER: Sound = sound!("hexaflare/danger");

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Give(Order),
    SwitchSteering,
}

pub(super) struct Orbit {
    pub(super) helm: Helm,
    pub(super) tank: Tank,
    pub(super) show: Show,
    pub(super) camera: Camera,
    refusal: Timer,
    /// The pile's, as far as the player has been shown.
    height: i32,
}

impl Orbit {
    pub(super) fn new(
        camera: Camera,
        furnace: &Furnace,
        steering: Steering,
        bookmark: &str,
    ) -> Self {
        let (mut helm, mut words) = (Helm::new(steering), Words::new(bookmark));
        let mut place = |count| words.parse::<i32>().unwrap_or(0).rem_euclid(count);
        helm.aim = Aim { cursor: place(furnace.star.circuit()), turns: place(Aim::TURNS) };
        let (tank, height) = (Tank::read(&mut words), furnace.star.height());
        Self { helm, tank, show: Show::default(), camera, refusal: Timer::default(), height }
    }

    pub(super) fn bookmark(&self) -> String {
        format!("{} {} {}", self.helm.aim.cursor, self.helm.aim.turns, self.tank.bookmark())
    }

    pub(super) fn in_danger(&self, furnace: &Furnace) -> bool {
        let margin = i32::from(furnace.star.field - furnace.star.heart > 4);
        !furnace.over && self.height >= furnace.star.field - margin
    }

    /// The next piece can be aimed while the last is still falling, so this runs in every tick.
    pub(super) fn steer(
        &mut self,
        furnace: &Furnace,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<Order> {
        self.helm.steer(input, &furnace.star, self.camera.lens(), cues)
    }

    /// Burns a tick's fuel, and gives the move that an order or an empty tank comes to.
    pub(super) fn obey(
        &mut self,
        order: Option<Order>,
        furnace: &Furnace,
        rate: u32,
        cues: &mut Cues,
    ) -> Option<Move> {
        self.tank.burn(rate);
        let order = if self.tank.is_spent() { Order::Drop } else { order? };
        let step = self.move_for(order, furnace);
        if step.is_none() {
            self.refusal = cues.refuse();
        }
        step
    }

    fn move_for(&self, order: Order, furnace: &Furnace) -> Option<Move> {
        match order {
            Order::Drop => furnace.queue.front().map(|_| Move::Drop(self.helm.aim, self.tank.fuel)),
            Order::Hold => furnace.can_hold().then_some(Move::Hold),
            Order::Pulse => furnace.can_pulse().then_some(Move::Pulse),
        }
    }

    /// `is_aiming` unless the game is busy.
    pub(super) fn commands(&self, furnace: &Furnace, is_aiming: bool) -> Vec<MenuItem<Command>> {
        let tools = [
            (furnace.nature.has_hold, Icon::Hourglass, "HOLD", Order::Hold),
            (furnace.nature.has_pulses, Icon::BlueButton, "PULSE", Order::Pulse),
        ];
        let tools =
            tools.into_iter().filter(|&(is_there, ..)| is_there).map(|(_, icon, label, order)| {
                MenuItem::new(
                    icon,
                    label,
                    is_aiming && self.move_for(order, furnace).is_some(),
                    Command::Give(order),
                )
            });
        let label = match self.helm.steering {
            Steering::Circle => "AIM BY POINTING",
            Steering::Point => "AIM BY CIRCLING",
        };
        tools.chain([MenuItem::new(Icon::Stick, label, true, Command::SwitchSteering)]).collect()
    }

    pub(super) fn command(&mut self, command: Command, furnace: &Furnace) -> Option<Move> {
        match command {
            Command::Give(order) => return self.move_for(order, furnace),
            Command::SwitchSteering => self.helm.switch_steering(),
        }
        None
    }

    /// What the buttons do, from the rarest to the most needed.
    pub(super) fn prompts(&self, furnace: &Furnace) -> Vec<(Action, &'static str)> {
        let (hold, rest): (_, &[_]) = match (self.helm.has_pointer, self.helm.steering) {
            (true, _) => (Action::X, &[(Action::B, "TURN")]),
            (_, Steering::Circle) => (
                Action::Up,
                &[(Action::Right, "CIRCLE"), (Action::A, "TURN"), (Action::Down, "DROP")],
            ),
            (_, Steering::Point) => (Action::X, &[(Action::B, "TURN"), (Action::A, "DROP")]),
        };
        let tools = [
            furnace.nature.has_pulses.then_some((Action::Y, "PULSE")),
            furnace.nature.has_hold.then_some((hold, "HOLD")),
        ];
        tools.into_iter().flatten().chain(rest.iter().copied()).collect()
    }

    /// Starts showing a move that the furnace has just taken.
    pub(super) fn follow(&mut self, step: &Move, furnace: &mut Furnace, cues: &mut Cues) {
        match *step {
            Move::Deal(_) => return,
            Move::Continue => {
                (self.show, self.height) = (Show::default(), furnace.star.height());
                return;
            }
            Move::Hold => {
                self.helm.aim.turns = 0;
                return cues.play(&HOLD);
            }
            Move::Drop(Aim { cursor, .. }, _) => {
                self.helm.aim = Aim { cursor, turns: 0 };
                self.tank.refill();
                cues.play(&DROP);
            }
            Move::Pulse => {
                self.show.pulse();
                cues.play(&PULSE);
            }
        }
        self.show.start(std::mem::take(&mut furnace.happenings));
    }

    /// True in the tick in which the star has come to rest on the screen too.
    pub(super) fn animate(&mut self, furnace: &Furnace, cues: &mut Cues) -> bool {
        self.refusal.tick();
        self.tank.tick();
        self.camera.tick();
        let is_at_rest = self.show.tick(self.camera.lens(), cues);
        if is_at_rest {
            self.height = furnace.star.height();
            self.camera.follow(&furnace.star);
            if furnace.over {
                self.show.blow_up(&furnace.star, self.camera.lens());
                cues.play(&COLLAPSE);
            } else if self.in_danger(furnace) {
                cues.play(&DANGER);
            }
        }
        is_at_rest
    }

    /// Whether a fall, a flare or the star's end is still being shown.
    pub(super) fn busy(&self, furnace: &Furnace) -> bool {
        self.show.running() || (furnace.over && self.show.jolt.running())
    }

    /// In a replay, travels to the drop that is due in so many ticks.
    pub(super) fn approach(&mut self, goal: Aim, ticks: u32, furnace: &Furnace, cues: &mut Cues) {
        const PACE: u32 = 3;
        let circuit = furnace.star.circuit();
        let way = way_round(self.helm.aim.cursor, goal.cursor.rem_euclid(circuit), circuit);
        let steps = way.unsigned_abs();
        if ticks <= steps + PACE || (ticks.is_multiple_of(PACE) && ticks <= (steps + 4) * PACE) {
            self.helm.circle(way.signum(), &furnace.star, cues);
        }
        if ticks.is_multiple_of(6) && ticks <= 24 {
            let turns =
                way_round(self.helm.aim.turns, goal.turns.rem_euclid(Aim::TURNS), Aim::TURNS);
            self.helm.turn(turns.signum(), cues);
        }
    }

    /// All that the pile covers.
    pub(super) fn pile_area(&self, furnace: &Furnace) -> Rect {
        let lens = self.camera.lens();
        lens.area_of(furnace.star.filled().map(|(cell, _)| cell))
    }

    /// The star over its sky. `is_aiming` shows where the next piece would land.
    pub(super) fn draw(&self, frame: &mut Frame, view: &View, furnace: &Furnace, is_aiming: bool) {
        let (star, lens) = (&furnace.star, self.camera.lens());
        let (dot, color) = match self.in_danger(furnace) {
            true => (3 + view.cycle(2, 20) as i32, Color::Yellow),
            false => (2, Color::Apricot),
        };
        self.show.draw_glow(frame, view, lens);
        ring(star.field + 1)
            .for_each(|cell| frame.fill(Rect::around(lens.at(cell), dot, dot), color));
        self.show.draw_pile(frame, &self.camera, star);
        let Some(&piece) = furnace.queue.front().filter(|_| is_aiming) else { return };
        if !self.show.running() {
            let path: Vec<_> = star.fall(star.aimed(piece, self.helm.aim)).collect();
            lens.ghost(frame, &path[self.camera.hidden_rings(star).min(path.len() - 1)..], piece);
        }
    }

    /// The one that is being aimed. It reaches into the corners, so it goes over the instruments.
    pub(super) fn draw_piece(&self, frame: &mut Frame, view: &View, furnace: &Furnace) {
        let Some(&piece) = furnace.queue.front() else { return };
        let (star, lens) = (&furnace.star, self.camera.lens());
        let cells = star.aimed(piece, self.helm.aim);
        let rim = Hex::on_ring(star.field + 1, self.helm.aim.cursor);
        frame.circle(self.camera.drawn_in(lens.at(rim), star), 2, Color::White);
        frame.shifted(self.camera.hover(cells, rim, star), |frame| {
            frame.shifted(Point::new(self.refusal.shake(view), 0), |frame| {
                lens.shadow(frame, cells);
                lens.piece(frame, cells, piece);
            });
            ui::refusal(frame, lens.at(cells[0]), self.refusal);
            // The fuel again, where the eye is.
            if self.tank.fuel < LOW_FUEL {
                let radius = 6 + lens.size + (self.tank.fuel * 60 / FULL_TANK) as i32;
                frame.circle(lens.at(cells[0]), radius, Color::Coral);
            }
        });
    }
}
