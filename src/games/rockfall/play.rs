//! Paces the cave in real time, and leads from cave to cave.

use super::cave::{Element, Outcome, Traits};
use super::dealer::Dealer;
use super::moves::Move;
use super::rules::{Expedition, Visit};
use super::scene::Scene;
use super::steering::Steering;
use super::{demo, legend, screen, sounds};
use crate::console::{
    Action, BotInput, Cues, Frame, Game, Icon, Input, InputError, Legend, MenuItem, Music, Player,
    Prompts, Rules, SecondChance, Setup, Timer, View, sounds as common,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};

const READY_TICKS: u32 = 70;
const AFTERMATH_TICKS: u32 = 80;
/// A tick in the units of [`Cave::step_length`](super::cave::Cave::step_length), times the
/// default of the `speed` option.
const TICK: u32 = 50 * 8;
const HURRY_SECONDS: i64 = 10;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Overview,
    Rewind,
    GiveUp,
}

pub(crate) struct RockFall {
    pub(super) rules: Expedition,
    pub(super) scene: Option<Scene>,
    /// `READY` before a cave, or the aftermath of one.
    pub(super) wait: Timer,
    pub(super) overview: bool,
    dealer: Dealer,
    speed: u32,
    /// Time since the last step, counted as [`TICK`] is.
    clock: u32,
    steering: Steering,
}

impl RockFall {
    fn step_length(&self, visit: &Visit) -> u32 {
        (visit.cave.step_length() * self.speed).max(TICK)
    }

    fn show_afresh(&mut self) {
        self.scene = self.rules.visit.as_ref().map(Scene::new);
        (self.wait, self.clock) = (Timer::new(READY_TICKS), 0);
        self.steering = Steering::default();
    }

    fn show_step(&mut self, step: &Move, seconds_before: Option<i64>, cues: &mut Cues) {
        let Some(visit) = &self.rules.visit else { return };
        // The slide ends just as the next step comes, which may be a tick sooner or later.
        let (cave, ticks) =
            (&visit.cave, self.step_length(visit).saturating_sub(self.clock).div_ceil(TICK));
        let toward = if let Move::Step(stick) = step { stick.toward } else { Default::default() };
        if let Some(scene) = &mut self.scene {
            scene.show_step(cave, toward, ticks);
        }
        sounds::play_step(cave, cues);
        let hurry = cave.seconds_left().filter(|&left| left <= HURRY_SECONDS);
        match (cave.outcome, hurry) {
            (Some(Outcome::Won), _) => cues.play(&sounds::CLEAR),
            (Some(Outcome::OutOfTime), _) => cues.play(&sounds::DIE),
            (None, Some(left)) if hurry != seconds_before => {
                cues.play_shifted(&sounds::CLOCK, (HURRY_SECONDS - left) as i32);
            }
            _ => {}
        }
        self.wait = Timer::new(if cave.outcome.is_some() { AFTERMATH_TICKS } else { 0 });
    }
}

impl Game for RockFall {
    type Rules = Expedition;

    fn start(setup: &Setup, rules: Expedition, bookmark: &str) -> Result<Self, InputError> {
        let dealer = Dealer::new(setup, rules.edition)?;
        if setup.player != Player::Record && rules.visit.is_none() {
            dealer.check_start(&setup.options)?;
        }
        let mut game = Self {
            rules,
            scene: None,
            wait: Timer::default(),
            overview: false,
            dealer,
            speed: setup.options.number("speed"),
            clock: 0,
            steering: Steering::default(),
        };
        game.show_afresh();
        game.clock = bookmark.parse::<u16>().map_or(0, u32::from);
        Ok(game)
    }

    fn rules(&self) -> &Expedition {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Expedition {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if input.pressed(Action::X) || (self.overview && input.pressed(Action::B)) {
            self.command(Command::Overview, cues);
        }
        let visit = self.rules.visit.as_ref()?;
        if input.pressed(Action::Y) && visit.can_rewind() {
            return Some(Move::Rewind);
        }
        if visit.cave.outcome.is_some() {
            return None;
        }
        let pressed = self.steering.watch(input);
        if let Some((direction, scene)) = pressed.zip(self.scene.as_mut()) {
            scene.face(direction.step());
            if visit.cave.grid.get(visit.cave.player).is(Traits::PLAYER) {
                cues.play(&sounds::WALK);
            }
            self.wait = Timer::default();
        }
        if !self.wait.running() {
            self.clock += TICK;
        }
        // Until a whole step's time has passed, this leaves the clock as it is.
        self.clock = self.clock.checked_sub(self.step_length(visit))?;
        Some(Move::Step(self.steering.take(input, &visit.cave)))
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        let seconds = self.rules.visit.as_ref().and_then(|visit| visit.cave.seconds_left());
        let lives = self.rules.lives;
        self.rules.apply(step)?;
        match step {
            Move::Step(_) | Move::GiveUp => self.show_step(step, seconds, cues),
            Move::Enter(_) | Move::Retry(_) | Move::Rewind => self.show_afresh(),
            Move::Continue => self.wait = Timer::default(),
        }
        if *step == Move::Rewind {
            cues.play(&sounds::REWIND);
        } else if self.rules.lives > lives && lives > 0 {
            cues.play(&sounds::LIFE);
        }
        Ok(())
    }

    fn animate(&mut self, _: &mut Cues) {
        self.wait.tick();
        if let Some((scene, visit)) = self.scene.as_mut().zip(self.rules.visit.as_ref()) {
            scene.animate(visit);
        }
    }

    fn busy(&self) -> bool {
        let between_caves =
            |visit: &Visit| visit.cave.outcome.is_some() && self.rules.standing().ending.is_none();
        self.rules.visit.as_ref().is_none_or(|visit| self.wait.running() || between_caves(visit))
    }

    fn demo(&mut self, hand: &mut BotInput) {
        let Some(visit) = self.rules.visit.as_ref().filter(|_| !self.wait.running()) else {
            return;
        };
        let entry = self.dealer.supply.entry(visit.entrance.number);
        let route = entry.and_then(|entry| entry.win_on(visit.entrance.level));
        demo::play(&visit.cave, route, hand);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match &self.rules.visit {
            None => Prompts::default(),
            Some(_) if self.overview => Prompts::new([(Action::B, "CLOSE MAP")]),
            Some(visit) if visit.cave.pull.is_suspended => {
                Prompts::new([(Action::A, "STOP STIRRING"), (Action::X, "MAP")])
            }
            Some(visit) if !visit.cave.physics.laws.player_can_grab => {
                Prompts::new([(Action::X, "MAP"), (Action::Y, "REWIND")])
            }
            Some(Visit { cave, .. }) => {
                let deed = match cave.grid.get(cave.player) {
                    Element::PlayerWithBomb => "BOMB",
                    Element::PlayerWithLauncher => "FIRE",
                    _ => "GRAB",
                };
                Prompts::new([(Action::A, deed), (Action::X, "MAP"), (Action::Y, "REWIND")])
            }
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let totals = self.rules.totals();
        let mut figures = vec![
            ("CAVES CLEARED", totals.caves_won.to_string()),
            ("DIAMONDS", totals.diamonds.to_string()),
            ("STEPS", totals.steps.to_string()),
        ];
        if self.rules.rewinds > 0 {
            figures.push(("REWINDS", self.rules.rewinds.to_string()));
        }
        figures
    }

    fn bookmark(&self) -> String {
        self.clock.to_string()
    }
}

impl Deals for RockFall {
    fn poll_deal(&mut self) -> Option<Move> {
        match &self.rules.visit {
            Some(visit) if visit.cave.outcome.is_none() || self.wait.running() => None,
            Some(visit) if !visit.finished() => {
                Some(Move::Retry(self.dealer.retry_seed(&self.rules, visit)))
            }
            _ => self.dealer.next_entrance(&self.rules).map(Move::Enter),
        }
    }

    fn check_deal(setup: &Setup, rules: &Expedition, step: &Move) -> Result<(), InputError> {
        let dealer = || Dealer::new(setup, rules.edition);
        match (step, &rules.visit) {
            (Move::Enter(entrance), _) => dealer()?.check_entrance(rules, entrance),
            (&Move::Retry(seed), Some(visit)) => dealer()?.check_retry(rules, visit, seed),
            _ => Ok(()),
        }
    }
}

impl Commands for RockFall {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let visit = self.rules.visit.as_ref();
        let running = visit.is_some_and(|visit| visit.cave.outcome.is_none());
        vec![
            MenuItem::new(
                Icon::Lens,
                if self.overview { "CLOSE MAP" } else { "MAP" },
                true,
                Command::Overview,
            ),
            MenuItem {
                unranking_shortcut: Some(Action::Y),
                ..MenuItem::new(
                    Icon::Undo,
                    "PRACTICE REWIND",
                    visit.is_some_and(Visit::can_rewind),
                    Command::Rewind,
                )
            },
            MenuItem::new(Icon::Turn, "GIVE UP A LIFE", running, Command::GiveUp),
        ]
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match command {
            Command::Rewind => Some(Move::Rewind),
            Command::GiveUp => Some(Move::GiveUp),
            Command::Overview => {
                self.overview = !self.overview;
                cues.play(&common::MOVE);
                None
            }
        }
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        match kind {
            SecondChance::Rewind => self.rules.visit.as_ref()?.can_rewind().then_some(Move::Rewind),
            SecondChance::Continue => Some(Move::Continue),
        }
    }

    fn legend(&self) -> Legend {
        self.rules
            .visit
            .as_ref()
            .map_or_else(Vec::new, |visit| legend::of(&visit.entry, &visit.cave))
    }
}

impl TwoPlayers for RockFall {
    fn has_shown_turn(&self) -> bool {
        !self.wait.running()
    }
}

impl Staging for RockFall {
    fn music(&self, usual: Music) -> Music {
        let music = usual;
        let cave = self.rules.visit.as_ref().map(|visit| &visit.cave);
        match cave.map(|cave| (cave.outcome, cave.seconds_left())) {
            Some((Some(_), _)) => music.waiting(),
            Some((None, Some(..=HURRY_SECONDS))) => Music { pace: 115, danger: true, ..music },
            _ => music,
        }
    }
}
