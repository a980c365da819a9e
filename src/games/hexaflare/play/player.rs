//! One player at one playfield: the aim, the fuel and the picture. Every mode is played through it.

use super::{AimControl, FuelTimer, Intent};
use crate::console::{Cues, Icon, Input, MenuItem, Words};
use crate::games::hexaflare::rules::{Aim, Board, Event, Features, Move, Playfield};
use crate::games::hexaflare::view::{AimStyle, Camera, PlayerScene, PlayerView, Steering};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Act(Intent),
    SwitchStyle,
    SwitchSpeed,
}

pub(crate) struct PlayerState {
    pub(crate) control: AimControl,
    pub(crate) fuel: FuelTimer,
    pub(crate) view: PlayerView,
}

impl PlayerState {
    pub(crate) fn new(camera: Camera, board: &Board, steering: Steering, bookmark: &str) -> Self {
        let mut words = Words::new(bookmark);
        let mut place = |count| words.parse::<i32>().unwrap_or(0).rem_euclid(count);
        let aim = Aim { cursor: place(board.circuit()), turns: place(Aim::TURNS) };
        let control = AimControl::new(aim, board.circuit(), steering);
        Self { control, fuel: FuelTimer::read(&mut words), view: PlayerView::new(camera, board) }
    }

    pub(crate) fn bookmark(&self) -> String {
        format!("{} {} {}", self.control.aim.cursor, self.control.aim.turns, self.fuel.bookmark())
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.view.animation.running()
    }

    /// Moves the aim. It runs in every tick, since a piece can be aimed while the last one falls.
    pub(crate) fn steer(&mut self, input: &Input, cues: &mut Cues) -> Option<Intent> {
        self.control.steer(input, self.view.camera.layout(), cues)
    }

    /// Burns a tick's fuel, and returns the move that results from `action` or from running out.
    pub(crate) fn act(
        &mut self,
        action: Option<Intent>,
        playfield: &Playfield,
        rate: u32,
        cues: &mut Cues,
    ) -> Option<Move> {
        self.fuel.burn(rate);
        let action = if self.fuel.is_spent() { Intent::Drop } else { action? };
        let step = self.move_for(action, playfield);
        if step.is_none() {
            self.view.refusal = cues.refuse();
        }
        step
    }

    fn move_for(&self, action: Intent, playfield: &Playfield) -> Option<Move> {
        match action {
            Intent::Drop => {
                playfield.queue.front().map(|_| Move::Drop(self.control.aim, self.fuel.left))
            }
            Intent::Hold => playfield.can_hold().then_some(Move::Hold),
            Intent::Pulse => playfield.can_pulse().then_some(Move::Pulse),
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
        let hold = has_hold.then(|| item(Icon::Hourglass, "HOLD", Intent::Hold));
        let pulse = has_pulses.then(|| item(Icon::BlueButton, "PULSE", Intent::Pulse));
        let label = match self.control.steering.style {
            AimStyle::Circle => "AIM BY POINTING",
            AimStyle::Point => "AIM BY CIRCLING",
        };
        let style = MenuItem::new(Icon::Stick, label, true, Command::SwitchStyle);
        let labels = ["AIM SPEED SLOW", "AIM SPEED MEDIUM", "AIM SPEED FAST"];
        let label = labels[self.control.steering.speed as usize];
        let speed = MenuItem::new(Icon::Snail, label, true, Command::SwitchSpeed);
        [hold, pulse, Some(style), Some(speed)].into_iter().flatten().collect()
    }

    pub(crate) fn command(&mut self, command: Command, playfield: &Playfield) -> Option<Move> {
        match command {
            Command::Act(action) => return self.move_for(action, playfield),
            Command::SwitchStyle => self.control.switch_style(),
            Command::SwitchSpeed => {
                let speed = &mut self.control.steering.speed;
                *speed = speed.next();
                self.view.animation.announce(format!("AIM SPEED {}", speed.word()));
            }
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

    pub(crate) fn scene<'a>(&'a self, playfield: &'a Playfield) -> PlayerScene<'a> {
        let AimControl { aim, steering, has_pointer, .. } = self.control;
        let (fuel, shows_ready) = (self.fuel.left, self.fuel.shows_ready());
        PlayerScene {
            playfield,
            view: &self.view,
            aim,
            steering: steering.style,
            has_pointer,
            fuel,
            shows_ready,
        }
    }
}
