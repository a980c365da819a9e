//! The pace of a voyage: the chart, a star, its aftermath, and the next.

use super::lessons::Lessons;
use super::rules::{Course, Move, Visit};
use super::stars::{Limit, PORTS};
use super::{chart, screen};
use crate::console::{
    Action, BotInput, Cues, Ending, Frame, Game, Input, InputError, MenuItem, Music, Prompts, Rect,
    Rules, Seat, SecondChance, Setup, Sound, Timer, View, require, sound, sounds,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};
use crate::games::hexaflare::camera::Camera;
use crate::games::hexaflare::helm::{LONG_PRESS_TICKS, Order, Steering};
use crate::games::hexaflare::orbit::{Command, Orbit};
use crate::games::hexaflare::pieces::{Piece, require_due};
use crate::games::hexaflare::pilot::{Pilot, Skill};
use crate::games::hexaflare::play::LEVEL;
use crate::games::hexaflare::{instruments, moves};

pub(super) static CLEAR: Sound = sound!("hexaflare/clear");

const CHART_TICKS: u32 = 220;
/// Presses that were meant for the last star must not skip the chart.
const CHART_DEAF_TICKS: u32 = 30;
/// In a replay, the chart makes way this long before a drop.
const CHART_LEAD_TICKS: u32 = 60;
const AFTERMATH_TICKS: u32 = 130;
const FINALE_TICKS: u32 = 420;
/// No two visits are dealt the same pieces.
const PIECES_A_VISIT: u64 = 10_000;

pub(super) enum Scene {
    /// With the star that the ship comes from.
    Chart(u32, Timer),
    Star,
    Aftermath(Timer),
    Finale(u32),
}

pub(crate) struct Voyage {
    pub(super) rules: Course,
    pub(super) orbit: Orbit,
    pub(super) scene: Scene,
    pub(super) lessons: Lessons,
    pub(super) pilot: Pilot,
    seat: Seat,
    seed: u64,
}

fn orbit_of(rules: &Course, steering: Steering, bookmark: &str) -> Orbit {
    let camera = Camera::on(&rules.furnace.star, &rules.port().theme);
    Orbit::new(camera, &rules.furnace, steering, bookmark)
}

/// The way to the next star, unless one is being played.
fn next_arrival(rules: &Course) -> Option<Move> {
    let number = rules.destination()?;
    Some(Move::Arrive { number, is_last: number as usize == PORTS.len() })
}

fn next_pieces(rules: &Course, seed: u64) -> Vec<Piece> {
    let piece = |number: u64| match rules.port().limit {
        Limit::Pieces(names) => names[number as usize].parse().ok(),
        _ => Some(Piece::dealt(seed, u64::from(rules.visits) * PIECES_A_VISIT + number, true)),
    };
    (rules.furnace.dealt..).take(rules.furnace.pieces_wanted()).filter_map(piece).collect()
}

impl Voyage {
    pub(super) fn is_aiming(&self) -> bool {
        matches!(self.scene, Scene::Star) && self.rules.visit == Visit::UnderWay
    }

    fn burn_rate(&self) -> u32 {
        if self.rules.port().has_clock() { self.rules.furnace.burn_rate() } else { 0 }
    }

    /// Where there is no clock, there is no fuel to score.
    fn as_move(&self, step: moves::Move) -> Move {
        Move::Play(match step {
            moves::Move::Drop(aim, _) if !self.rules.port().has_clock() => {
                moves::Move::Drop(aim, 0)
            }
            other => other,
        })
    }
}

impl Game for Voyage {
    type Rules = Course;

    fn start(setup: &Setup, rules: Course, bookmark: &str) -> Result<Self, InputError> {
        Ok(Self {
            orbit: orbit_of(&rules, Steering::for_player(setup, setup.seat()), bookmark),
            scene: if rules.visit == Visit::UnderWay {
                Scene::Star
            } else {
                Scene::Aftermath(Timer::default())
            },
            rules,
            lessons: Lessons::default(),
            pilot: Pilot::new(Skill::STRONG, setup.seed),
            seat: setup.seat(),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &Course {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Course {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if let Scene::Chart(_, timer) = self.scene
            && timer.elapsed() > CHART_DEAF_TICKS
            && input.any_pressed()
        {
            self.scene = Scene::Star;
            cues.play(&sounds::CONFIRM);
            return None;
        }
        if !self.is_aiming() {
            return None;
        }
        let (furnace, before) = (&self.rules.furnace, self.orbit.helm.aim);
        let mut order = self.orbit.steer(furnace, input, cues);
        self.lessons.watch(before, self.orbit.helm.aim);
        if self.rules.number == 1 {
            order = order.filter(|&order| order == Order::Drop);
            if input.pressed(Action::X) || input.held_for(Action::B) == Some(LONG_PRESS_TICKS) {
                self.orbit.helm.switch_steering();
                cues.play(&sounds::CONFIRM);
            }
        }
        if self.busy() {
            return None;
        }
        self.orbit.obey(order, furnace, self.burn_rate(), cues).map(|step| self.as_move(step))
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        let from = self.rules.number;
        self.rules.apply(step)?;
        match step {
            Move::Arrive { .. } => {
                let has_pointer = self.orbit.helm.has_pointer;
                self.orbit = orbit_of(&self.rules, self.orbit.helm.steering, "");
                self.orbit.helm.has_pointer = has_pointer;
                self.scene = Scene::Chart(from, Timer::new(CHART_TICKS));
                cues.play(&LEVEL);
            }
            Move::Play(moves::Move::Deal(_)) => return Ok(()),
            Move::Play(moves::Move::Continue) => self.scene = Scene::Aftermath(Timer::default()),
            Move::Play(step) => {
                self.scene = Scene::Star;
                self.lessons.has_pulsed |= *step == moves::Move::Pulse;
                self.orbit.follow(step, &mut self.rules.furnace, cues);
            }
        }
        self.pilot.look_again();
        Ok(())
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.orbit.animate(&self.rules.furnace, cues);
        let is_over = self.rules.visit != Visit::UnderWay && !self.orbit.show.running();
        let has_won = self.rules.standing().ending == Some(Ending::Won);
        match &mut self.scene {
            Scene::Chart(_, timer) => {
                let has_ended = timer.tick();
                if has_ended {
                    self.scene = Scene::Star;
                }
            }
            Scene::Star if is_over => {
                self.scene = Scene::Aftermath(Timer::new(AFTERMATH_TICKS));
                if self.rules.visit != Visit::Failed {
                    self.orbit.show.celebrate(self.orbit.camera.lens());
                    cues.play(&CLEAR);
                } else if !self.rules.furnace.over {
                    cues.play(&sounds::REFUSE);
                }
            }
            Scene::Star => {}
            Scene::Aftermath(timer) => {
                let has_ended = timer.tick();
                if has_ended && has_won && self.rules.number as usize == PORTS.len() {
                    self.scene = Scene::Finale(0);
                    cues.play_shifted(&CLEAR, 5);
                }
            }
            Scene::Finale(ticks) => *ticks = ticks.saturating_add(1),
        }
    }

    fn busy(&self) -> bool {
        match self.scene {
            Scene::Chart(..) => true,
            Scene::Star => self.orbit.show.running() || self.rules.visit != Visit::UnderWay,
            Scene::Aftermath(timer) => timer.running() || self.rules.standing().ending.is_none(),
            Scene::Finale(ticks) => ticks < FINALE_TICKS,
        }
    }

    fn demo(&mut self, hand: &mut BotInput) {
        if !self.busy() {
            self.pilot.play(&self.rules.furnace, self.orbit.helm.aim, hand);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.scene {
            Scene::Chart(..) => Prompts::new([(Action::A, "GO")]),
            Scene::Star => instruments::prompts(self.orbit.prompts(&self.rules.furnace)),
            Scene::Aftermath(_) | Scene::Finale(_) => Prompts::default(),
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let mut figures = self.rules.totals().figures();
        figures.insert(0, ("STARS CLEARED", self.rules.cleared.to_string()));
        figures
    }

    fn bookmark(&self) -> String {
        self.orbit.bookmark()
    }
}

impl Deals for Voyage {
    fn poll_deal(&mut self) -> Option<Move> {
        match next_arrival(&self.rules) {
            Some(arrival) => self.has_shown_turn().then_some(arrival),
            None => {
                let pieces = next_pieces(&self.rules, self.seed);
                (!pieces.is_empty()).then_some(Move::Play(moves::Move::Deal(pieces)))
            }
        }
    }

    fn check_deal(setup: &Setup, rules: &Course, step: &Move) -> Result<(), InputError> {
        match step {
            Move::Arrive { .. } => require(
                next_arrival(rules).as_ref() == Some(step),
                "a voyage takes the stars in order, and ends with the twelfth",
            ),
            Move::Play(moves::Move::Deal(pieces)) => {
                require_due(pieces, &next_pieces(rules, setup.seed))
            }
            Move::Play(_) => Ok(()),
        }
    }
}

impl Commands for Voyage {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        self.orbit.commands(&self.rules.furnace, !self.busy())
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<Move> {
        self.orbit.command(command, &self.rules.furnace).map(Move::Play)
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Play(moves::Move::Continue))
    }
}

impl TwoPlayers for Voyage {
    fn has_shown_turn(&self) -> bool {
        matches!(self.scene, Scene::Aftermath(timer) if !timer.running())
    }

    fn habit(&self, seat: Seat) -> Option<&'static str> {
        (seat == self.seat).then(|| self.orbit.helm.steering.word())
    }
}

impl Staging for Voyage {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let Move::Play(moves::Move::Drop(goal, _)) = *next else { return };
        // The player may have skipped the chart.
        if matches!(self.scene, Scene::Chart(..)) && ticks < CHART_LEAD_TICKS {
            self.scene = Scene::Star;
        }
        if !self.busy() {
            self.orbit.tank.burn(self.burn_rate());
        }
        self.orbit.approach(goal, ticks, &self.rules.furnace, cues);
    }

    fn get_ready(&mut self) {
        if self.is_aiming() {
            self.orbit.tank.give_a_look();
        }
    }

    fn shows_finale(&self) -> bool {
        matches!(self.scene, Scene::Finale(_))
    }

    fn final_scene(&self) -> Rect {
        match self.scene {
            Scene::Finale(_) => chart::FINALE_AREA,
            _ => self.orbit.pile_area(&self.rules.furnace),
        }
    }

    fn music(&self, usual: Music) -> Music {
        let furnace = &self.rules.furnace;
        let pace = if self.rules.port().has_clock() { 96 + 2 * furnace.level() } else { 84 };
        let danger = matches!(self.scene, Scene::Star) && self.orbit.in_danger(furnace);
        Music { pace, danger, ..usual }
    }
}
