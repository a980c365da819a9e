//! Play in the modes that go on until the star is full.

use super::bot::Greedy;
use super::camera::Camera;
use super::furnace::{ALL_CLEAR_POINTS, FLARES_A_LEVEL};
use super::helm::Steering;
use super::moves::Move;
use super::orbit::{Command, Orbit};
use super::pieces::{Piece, require_due};
use super::rules::Marathon;
use super::{instruments, sky};
use crate::console::{
    BotInput, Cues, Frame, Game, Input, InputError, MenuItem, Music, Prompts, Rect, Rules, Seat,
    SecondChance, Setup, Sound, Timer, View, hud, sound,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};

pub(super) static LEVEL: Sound = sound!("hexaflare/level");
const READY_TICKS: u32 = 60;

pub(crate) struct Hexaflare {
    pub(super) rules: Marathon,
    pub(super) orbit: Orbit,
    ready: Timer,
    /// The one that the player has been shown.
    level: u32,
    demo: Greedy,
    seat: Seat,
    seed: u64,
}

fn next_pieces(Marathon { furnace, .. }: &Marathon, seed: u64) -> Vec<Piece> {
    let numbers = (furnace.dealt..).take(furnace.pieces_wanted());
    numbers.map(|number| Piece::dealt(seed, number, furnace.nature.has_previews)).collect()
}

impl Hexaflare {
    /// Tells what is new, now that the star has come to rest on the screen too.
    fn conclude(&mut self, cues: &mut Cues) {
        let (furnace, show) = (&self.rules.furnace, &mut self.orbit.show);
        let before = std::mem::replace(&mut self.level, furnace.level());
        if self.level > before && !furnace.over {
            show.announce(format!("STAGE {}", self.level));
            cues.play(&LEVEL);
        } else if furnace.star.is_bare() {
            show.announce(format!("ALL CLEAR +{}", ALL_CLEAR_POINTS * u64::from(before)));
            cues.play_shifted(&LEVEL, 5);
        }
    }
}

impl Game for Hexaflare {
    type Rules = Marathon;

    fn start(setup: &Setup, rules: Marathon, bookmark: &str) -> Result<Self, InputError> {
        let furnace = &rules.furnace;
        let steering = Steering::for_player(setup, setup.seat());
        Ok(Self {
            orbit: Orbit::new(Camera::on(&furnace.star, &sky::HOME), furnace, steering, bookmark),
            level: furnace.level(),
            ready: Timer::new(if furnace.dealt == 0 { READY_TICKS } else { 0 }),
            rules,
            demo: Greedy::default(),
            seat: setup.seat(),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &Marathon {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Marathon {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let furnace = &self.rules.furnace;
        let order = self.orbit.steer(furnace, input, cues);
        if input.any_pressed() {
            self.ready = Timer::default();
        }
        if self.busy() {
            return None;
        }
        self.orbit.obey(order, furnace, furnace.burn_rate(), cues)
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        self.rules.apply(step)?;
        self.orbit.follow(step, &mut self.rules.furnace, cues);
        match step {
            Move::Deal(_) => {}
            Move::Continue => {
                (self.ready, self.level) = (Timer::new(READY_TICKS), self.rules.furnace.level())
            }
            Move::Drop(..) | Move::Hold | Move::Pulse => {
                (self.demo, self.ready) = Default::default()
            }
        }
        Ok(())
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.ready.tick();
        let has_come_to_rest = self.orbit.animate(&self.rules.furnace, cues);
        if has_come_to_rest {
            self.conclude(cues);
        }
    }

    fn busy(&self) -> bool {
        self.ready.running() || self.orbit.busy(&self.rules.furnace)
    }

    fn demo(&mut self, hand: &mut BotInput) {
        if !self.busy() {
            self.demo.play(&self.rules.furnace, self.orbit.helm.aim, hand);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (furnace, standing) = (&self.rules.furnace, self.rules.standing());
        let is_aiming = standing.ending.is_none();
        instruments::draw(frame, view, &self.orbit, furnace, is_aiming);
        instruments::fuel_gauge(frame, self.orbit.tank.fuel);
        if is_aiming {
            self.orbit.draw_piece(frame, view, furnace);
        }
        hud::scores(frame, view, standing.score - self.orbit.show.points_to_come());
        let (label, figure) = match self.rules.goal {
            Some(goal) => ("PIECES LEFT", (goal - furnace.totals.drops).to_string()),
            None => {
                ("FLARES", format!("{}/{FLARES_A_LEVEL}", furnace.totals.flares() % FLARES_A_LEVEL))
            }
        };
        hud::corner(frame, view, label, &figure);
        hud::badges(frame, standing.level);
        if self.ready.running() {
            hud::banner(frame, "READY", &["FILL A RING TO FLARE IT"]);
        } else if self.orbit.tank.is_looking() && is_aiming {
            instruments::ready(frame);
        }
    }

    fn prompts(&self) -> Prompts {
        instruments::prompts(self.orbit.prompts(&self.rules.furnace))
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let mut figures = self.rules.furnace.totals.figures();
        figures.push(("STAGE", self.rules.furnace.level().to_string()));
        figures
    }

    fn bookmark(&self) -> String {
        self.orbit.bookmark()
    }
}

impl Deals for Hexaflare {
    fn poll_deal(&mut self) -> Option<Move> {
        let pieces = next_pieces(&self.rules, self.seed);
        (!pieces.is_empty()).then_some(Move::Deal(pieces))
    }

    fn check_deal(setup: &Setup, rules: &Marathon, step: &Move) -> Result<(), InputError> {
        let Move::Deal(pieces) = step else { return Ok(()) };
        require_due(pieces, &next_pieces(rules, setup.seed))
    }
}

impl Commands for Hexaflare {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        self.orbit.commands(&self.rules.furnace, !self.orbit.show.running())
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<Move> {
        self.orbit.command(command, &self.rules.furnace)
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Continue)
    }
}

impl TwoPlayers for Hexaflare {
    fn habit(&self, seat: Seat) -> Option<&'static str> {
        (seat == self.seat).then(|| self.orbit.helm.steering.word())
    }
}

impl Staging for Hexaflare {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        if !self.busy() {
            self.orbit.tank.burn(self.rules.furnace.burn_rate());
        }
        if let Move::Drop(goal, _) = *next {
            self.orbit.approach(goal, ticks, &self.rules.furnace, cues);
        }
    }

    fn get_ready(&mut self) {
        if !self.ready.running() {
            self.orbit.tank.give_a_look();
        }
    }

    fn final_scene(&self) -> Rect {
        self.orbit.pile_area(&self.rules.furnace)
    }

    fn music(&self, usual: Music) -> Music {
        let danger = self.orbit.in_danger(&self.rules.furnace);
        Music { pace: 98 + 2 * self.level, danger, ..usual }
    }
}
