//! One player at one playfield: the aim, the fuel and the picture. Every mode is played through it.

use super::aim_control::{AimControl, PieceAction};
use super::fuel::FuelTimer;
use crate::console::cursor::way_round;
use crate::console::{Cues, Icon, Input, MenuItem, Words};
use crate::games::hexaflare::rules::{Aim, Board, Event, Features, Move, Playfield};
use crate::games::hexaflare::view::{Camera, PlayerScene, PlayerView, SteeringStyle};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Act(PieceAction),
    SwitchSteering,
}

pub(crate) struct PlayerState {
    pub(crate) control: AimControl,
    pub(crate) fuel: FuelTimer,
    pub(crate) view: PlayerView,
}

impl PlayerState {
    pub(crate) fn new(
        camera: Camera,
        board: &Board,
        steering: SteeringStyle,
        bookmark: &str,
    ) -> Self {
        let (mut control, mut words) = (AimControl::new(steering), Words::new(bookmark));
        let mut place = |count| words.parse::<i32>().unwrap_or(0).rem_euclid(count);
        control.aim = Aim { cursor: place(board.circuit()), turns: place(Aim::TURNS) };
        Self { control, fuel: FuelTimer::read(&mut words), view: PlayerView::new(camera, board) }
    }

    pub(crate) fn bookmark(&self) -> String {
        format!("{} {} {}", self.control.aim.cursor, self.control.aim.turns, self.fuel.bookmark())
    }

    /// Moves the aim. It runs in every tick, since a piece can be aimed while the last one falls.
    pub(crate) fn steer(
        &mut self,
        playfield: &Playfield,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<PieceAction> {
        self.control.steer(input, &playfield.board, self.view.camera.layout(), cues)
    }

    /// Burns a tick's fuel, and returns the move that results from `action` or from running out.
    pub(crate) fn act(
        &mut self,
        action: Option<PieceAction>,
        playfield: &Playfield,
        rate: u32,
        cues: &mut Cues,
    ) -> Option<Move> {
        self.fuel.burn(rate);
        let action = if self.fuel.is_spent() { PieceAction::Drop } else { action? };
        let step = self.move_for(action, playfield);
        if step.is_none() {
            self.view.refusal = cues.refuse();
        }
        step
    }

    fn move_for(&self, action: PieceAction, playfield: &Playfield) -> Option<Move> {
        match action {
            PieceAction::Drop => {
                playfield.queue.front().map(|_| Move::Drop(self.control.aim, self.fuel.left))
            }
            PieceAction::Hold => playfield.can_hold().then_some(Move::Hold),
            PieceAction::Pulse => playfield.can_pulse().then_some(Move::Pulse),
        }
    }

    /// Returns the pause menu's entries. Hold and pulse are enabled only while `is_aiming`.
    pub(crate) fn commands(
        &self,
        playfield: &Playfield,
        is_aiming: bool,
    ) -> Vec<MenuItem<Command>> {
        let item = |icon, label, action| {
            let is_enabled = is_aiming && self.move_for(action, playfield).is_some();
            MenuItem::new(icon, label, is_enabled, Command::Act(action))
        };
        let Features { has_hold, has_pulses, .. } = playfield.features;
        let hold = has_hold.then(|| item(Icon::Hourglass, "HOLD", PieceAction::Hold));
        let pulse = has_pulses.then(|| item(Icon::BlueButton, "PULSE", PieceAction::Pulse));
        let label = match self.control.steering {
            SteeringStyle::Circle => "AIM BY POINTING",
            SteeringStyle::Point => "AIM BY CIRCLING",
        };
        let switch = MenuItem::new(Icon::Stick, label, true, Command::SwitchSteering);
        [hold, pulse, Some(switch)].into_iter().flatten().collect()
    }

    pub(crate) fn command(&mut self, command: Command, playfield: &Playfield) -> Option<Move> {
        match command {
            Command::Act(action) => return self.move_for(action, playfield),
            Command::SwitchSteering => self.control.switch_steering(),
        }
        None
    }

    /// Resets the aim and the fuel as a move's events require, and starts showing them.
    pub(crate) fn show(&mut self, events: Vec<Event>, playfield: &Playfield, cues: &mut Cues) {
        for event in events {
            match event {
                Event::Held => self.control.aim.turns = 0,
                Event::Dropped(aim) => {
                    self.control.aim = Aim { turns: 0, ..aim };
                    self.fuel.refill();
                }
                _ => {}
            }
            self.view.show(event, &playfield.board, cues);
        }
    }

    /// Returns true in the tick in which the board comes to rest on the screen.
    pub(crate) fn animate(&mut self, playfield: &Playfield, cues: &mut Cues) -> bool {
        self.fuel.tick();
        self.view.animate(playfield, cues)
    }

    /// Moves the aim toward a replay's next drop, which is due in `ticks`.
    pub(crate) fn approach(
        &mut self,
        goal: Aim,
        ticks: u32,
        playfield: &Playfield,
        cues: &mut Cues,
    ) {
        const PACE: u32 = 3;
        let circuit = playfield.board.circuit();
        let way = way_round(self.control.aim.cursor, goal.cursor.rem_euclid(circuit), circuit);
        let steps = way.unsigned_abs();
        if ticks <= steps + PACE || (ticks.is_multiple_of(PACE) && ticks <= (steps + 4) * PACE) {
            self.control.circle(way.signum(), &playfield.board, cues);
        }
        if ticks.is_multiple_of(6) && ticks <= 24 {
            let turns =
                way_round(self.control.aim.turns, goal.turns.rem_euclid(Aim::TURNS), Aim::TURNS);
            self.control.turn(turns.signum(), cues);
        }
    }

    pub(crate) fn scene<'a>(&'a self, playfield: &'a Playfield) -> PlayerScene<'a> {
        let AimControl { aim, steering, has_pointer, .. } = self.control;
        let (fuel, shows_ready) = (self.fuel.left, self.fuel.shows_ready());
        PlayerScene { playfield, view: &self.view, aim, steering, has_pointer, fuel, shows_ready }
    }
}
