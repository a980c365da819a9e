//! Paces the cave in real time, and leads from cave to cave.

mod demo;
mod steering;

use super::deal::Dealer;
use super::rules::{CurrentCave, Element, Event, Move, RockFallRules, Traits};
use super::view::screen::{HURRY_SECONDS, PlayScreen};
use super::view::{legend, sounds};
use crate::console::Shortcut;
use crate::console::{
    Action, BotInput, Commands, Cues, Deals, Frame, Game, Icon, Input, InputError, Legend,
    MenuItem, Music, Player, Prompts, Rules, SecondChance, Setup, Staging, Timer, TwoPlayers, View,
    sounds as common,
};
use steering::Steering;

/// A tick in the units of [`Cave::step_length`](super::rules::Cave::step_length), times the
/// default of the `speed` option.
const TICK: u32 = 50 * 8;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    ToggleMap,
    Rewind,
    GiveUp,
}

pub(crate) struct RockFall {
    pub(super) rules: RockFallRules,
    pub(super) screen: PlayScreen,
    dealer: Dealer,
    speed: u32,
    /// The time since the last step, in the units of [`TICK`].
    clock: u32,
    steering: Steering,
}

impl RockFall {
    fn current(&self) -> Option<&CurrentCave> {
        self.rules.current.as_ref()
    }

    fn step_length(&self) -> u32 {
        self.current().map_or(0, |it| it.cave.step_length() * self.speed).max(TICK)
    }

    fn can_rewind(&self) -> bool {
        self.current().is_some_and(CurrentCave::can_rewind)
    }

    fn is_waiting(&self) -> bool {
        self.screen.banner.running()
    }
}

impl Game for RockFall {
    type Rules = RockFallRules;

    fn start(setup: &Setup, rules: RockFallRules, bookmark: &str) -> Result<Self, InputError> {
        let dealer = Dealer::new(setup, rules.compat)?;
        if setup.player != Player::Record && rules.current.is_none() {
            dealer.check_first_cave(&setup.options)?;
        }
        let mut screen = PlayScreen::default();
        screen.restart(&rules);
        let speed = setup.options.number("speed");
        let clock = bookmark.parse::<u16>().map_or(0, u32::from);
        Ok(Self { rules, screen, dealer, speed, clock, steering: Steering::default() })
    }

    fn rules(&self) -> &RockFallRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut RockFallRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if input.pressed(Action::X) || (self.screen.shows_map && input.pressed(Action::B)) {
            self.command(Command::ToggleMap, cues);
        }
        if input.pressed(Action::Y) && self.can_rewind() {
            return Some(Move::Rewind);
        }
        let cave = &self.rules.current.as_ref().filter(|it| it.cave.outcome.is_none())?.cave;
        let pressed = self.steering.watch(input);
        if let Some((direction, scene)) = pressed.zip(self.screen.scene.as_mut()) {
            scene.face(direction.step());
            if cave.grid.get(cave.player).is(Traits::PLAYER) {
                cues.play(&sounds::WALK);
            }
            self.screen.banner = Timer::default();
        }
        if !self.is_waiting() {
            self.clock += TICK;
        }
        // Until a whole step's time has passed, this leaves the clock as it is.
        self.clock = self.clock.checked_sub(self.step_length())?;
        Some(Move::Step(self.steering.take(input, cave)))
    }

    fn show(&mut self, events: Vec<Event>, cues: &mut Cues) {
        // A slide ends just as the next step comes, which may be a tick sooner or later.
        let ticks = self.step_length().saturating_sub(self.clock).div_ceil(TICK);
        for event in &events {
            self.screen.show(event, &self.rules, ticks, cues);
            if matches!(event, Event::Started | Event::Rewound) {
                (self.clock, self.steering) = (0, Steering::default());
            }
        }
    }

    fn animate(&mut self, _: &mut Cues) {
        self.screen.banner.tick();
        if let (Some(scene), Some(current)) = (&mut self.screen.scene, &self.rules.current) {
            scene.animate(current);
        }
    }

    fn busy(&self) -> bool {
        let Some(current) = self.current() else { return true };
        self.is_waiting()
            || (current.cave.outcome.is_some() && self.rules.standing().ending.is_none())
    }

    fn demo(&mut self, bot: &mut BotInput) {
        if let Some(CurrentCave { cave, start, .. }) = self.current().filter(|_| !self.is_waiting())
        {
            demo::play(cave, self.dealer.known_win(start.number, start.level), bot);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.screen.draw(frame, view, &self.rules);
    }

    fn prompts(&self) -> Prompts {
        let Some(CurrentCave { cave, .. }) = self.current() else { return Prompts::default() };
        let (map, rewind) = ((Action::X, "MAP"), (Action::Y, "REWIND"));
        match cave.grid.get(cave.player) {
            _ if self.screen.shows_map => Prompts::new([(Action::B, "CLOSE MAP")]),
            _ if cave.gravity.is_suspended => Prompts::new([(Action::A, "STOP STIRRING"), map]),
            _ if !cave.physics.laws.player_can_grab => Prompts::new([map, rewind]),
            Element::PlayerWithBomb => Prompts::new([(Action::A, "BOMB"), map, rewind]),
            Element::PlayerWithLauncher => Prompts::new([(Action::A, "FIRE"), map, rewind]),
            _ => Prompts::new([(Action::A, "GRAB"), map, rewind]),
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
        match self.current() {
            Some(current) if current.cave.outcome.is_none() || self.is_waiting() => None,
            Some(current) if !current.finished() => {
                Some(Move::Retry(self.dealer.retry_seed(&self.rules, &current.start)))
            }
            _ => self.dealer.next_start(&self.rules).map(Move::Enter),
        }
    }

    fn check_deal(setup: &Setup, rules: &RockFallRules, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Enter(ref start) => Dealer::new(setup, rules.compat)?.check_start(rules, start),
            Move::Retry(seed) => Dealer::new(setup, rules.compat)?.check_retry(rules, seed),
            _ => Ok(()),
        }
    }
}

impl Commands for RockFall {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let is_running = self.current().is_some_and(|it| it.cave.outcome.is_none());
        let map = if self.screen.shows_map { "CLOSE MAP" } else { "MAP" };
        let rewind =
            MenuItem::new(Icon::Undo, "PRACTICE REWIND", self.can_rewind(), Command::Rewind);
        vec![
            MenuItem::new(Icon::Lens, map, true, Command::ToggleMap),
            MenuItem { unranking_shortcut: Some(Action::Y), ..rewind }.on(Shortcut::Undo),
            MenuItem::new(Icon::Turn, "GIVE UP A LIFE", is_running, Command::GiveUp),
        ]
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match command {
            Command::Rewind => Some(Move::Rewind),
            Command::GiveUp => Some(Move::GiveUp),
            Command::ToggleMap => {
                self.screen.shows_map ^= true;
                cues.play(&common::MOVE);
                None
            }
        }
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        match kind {
            SecondChance::Rewind => self.can_rewind().then_some(Move::Rewind),
            SecondChance::Continue => Some(Move::Continue),
        }
    }

    fn legend(&self) -> Legend {
        self.current().map_or_else(Vec::new, |it| legend::of(&it.def, &it.cave))
    }
}

impl TwoPlayers for RockFall {
    fn has_shown_turn(&self) -> bool {
        !self.is_waiting()
    }
}

impl Staging for RockFall {
    fn music(&self, usual: Music) -> Music {
        match self.current().map(|it| (it.cave.outcome, it.cave.seconds_left())) {
            Some((Some(_), _)) => usual.waiting(),
            Some((None, Some(..=HURRY_SECONDS))) => Music { pace: 115, danger: true, ..usual },
            _ => usual,
        }
    }
}
