//! Runs the modes that go on until the board is full.

use super::{Command, PlayerState};
use crate::console::{
    BotInput, Commands, Cues, Deals, Frame, Game, Habits, Input, InputError, MenuItem, Music,
    Prompts, Rect, Seat, SecondChance, Setup, Staging, Timer, TwoPlayers, View,
};
use crate::games::hexaflare::deal::{GreedyBot, marathon_pieces, require_due};
use crate::games::hexaflare::rules::{ALL_CLEAR_POINTS, Event, MarathonRules, Move};
use crate::games::hexaflare::view::{Camera, HOME, LEVEL_UP, Steering, draw_marathon};

const READY_TICKS: u32 = 60;

pub(crate) struct Marathon {
    pub(crate) rules: MarathonRules,
    pub(crate) player: PlayerState,
    ready: Timer,
    /// The player has been shown this level, which may lag behind the rules.
    level: u32,
    bot: GreedyBot,
    seat: Seat,
    seed: u64,
}

impl Marathon {
    /// Announces a new level or an all clear, once the board has come to rest on the screen.
    fn announce_progress(&mut self, cues: &mut Cues) {
        let (playfield, animation) = (&self.rules.playfield, &mut self.player.view.animation);
        let before = std::mem::replace(&mut self.level, playfield.level());
        if self.level > before && !playfield.is_lost {
            animation.announce(format!("STAGE {}", self.level));
            cues.play(&LEVEL_UP);
        } else if playfield.board.is_bare() {
            animation.announce(format!("ALL CLEAR +{}", ALL_CLEAR_POINTS * u64::from(before)));
            cues.play_shifted(&LEVEL_UP, 5);
        }
    }
}

impl Game for Marathon {
    type Rules = MarathonRules;

    fn start(setup: &Setup, rules: MarathonRules, bookmark: &str) -> Result<Self, InputError> {
        let playfield = &rules.playfield;
        let camera = Camera::on(&playfield.board, HOME);
        let steering = Steering::for_player(setup, setup.seat());
        Ok(Self {
            player: PlayerState::new(camera, &playfield.board, steering, bookmark),
            level: playfield.level(),
            ready: Timer::new(if playfield.dealt == 0 { READY_TICKS } else { 0 }),
            rules,
            bot: GreedyBot::default(),
            seat: setup.seat(),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &MarathonRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut MarathonRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let playfield = &self.rules.playfield;
        let action = self.player.steer(input, cues);
        if input.any_pressed() {
            self.ready = Timer::default();
        }
        if self.busy() {
            return None;
        }
        self.player.act(action, playfield, playfield.burn_rate(), cues)
    }

    fn show(&mut self, events: Vec<Event>, cues: &mut Cues) {
        match events.first() {
            None => {}
            Some(Event::Continued) => {
                (self.ready, self.level) = (Timer::new(READY_TICKS), self.rules.playfield.level())
            }
            Some(_) => (self.bot, self.ready) = Default::default(),
        }
        self.player.show(events, &self.rules.playfield, cues);
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.ready.tick();
        let has_come_to_rest = self.player.animate(&self.rules.playfield, cues);
        if has_come_to_rest {
            self.announce_progress(cues);
        }
    }

    fn busy(&self) -> bool {
        self.ready.running() || self.player.view.busy(&self.rules.playfield)
    }

    fn demo(&mut self, input: &mut BotInput) {
        if !self.busy() {
            self.bot.play(&self.rules.playfield, self.player.control.aim, input);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let scene = self.player.scene(&self.rules.playfield);
        draw_marathon(frame, view, &self.rules, &scene, self.ready.running());
    }

    fn prompts(&self) -> Prompts {
        self.player.scene(&self.rules.playfield).prompts()
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let mut figures = self.rules.playfield.stats.figures();
        figures.push(("STAGE", self.rules.playfield.level().to_string()));
        figures
    }

    fn bookmark(&self) -> String {
        self.player.bookmark()
    }
}

impl Deals for Marathon {
    fn poll_deal(&mut self) -> Option<Move> {
        let pieces = marathon_pieces(&self.rules.playfield, self.seed);
        (!pieces.is_empty()).then_some(Move::Deal(pieces))
    }

    fn check_deal(setup: &Setup, rules: &MarathonRules, step: &Move) -> Result<(), InputError> {
        let Move::Deal(pieces) = step else { return Ok(()) };
        require_due(pieces, &marathon_pieces(&rules.playfield, setup.seed))
    }
}

impl Commands for Marathon {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        self.player.commands(&self.rules.playfield, !self.player.is_animating())
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<Move> {
        self.player.command(command, &self.rules.playfield)
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Continue)
    }
}

impl TwoPlayers for Marathon {
    fn habits(&self, seat: Seat) -> Habits {
        if seat == self.seat { self.player.control.steering.habits(seat) } else { Habits::new() }
    }
}

impl Staging for Marathon {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        if !self.busy() {
            self.player.fuel.burn(self.rules.playfield.burn_rate());
        }
        if let Move::Drop(goal, _) = *next {
            self.player.control.approach(goal, ticks, cues);
        }
    }

    fn get_ready(&mut self) {
        if !self.ready.running() {
            self.player.fuel.start_ready();
        }
    }

    fn final_scene(&self) -> Rect {
        self.player.view.pile_area(&self.rules.playfield)
    }

    fn music(&self, usual: Music) -> Music {
        let danger = self.player.view.in_danger(&self.rules.playfield);
        Music { pace: 98 + 2 * self.level, danger, ..usual }
    }
}
