//! Aiming against the fuel, and the demo player's hands.

use super::bot::{self, Plan};
use super::cells::Lens;
use super::pieces::Piece;
use super::rules::{FULL_TANK, Furnace, Move};
use super::show::Show;
use super::star::{Aim, CORONA_RINGS};
use super::{INFO, screen};
use crate::console::cursor::way_round;
use crate::console::{
    Action, Cues, Frame, Game, GameInfo, Hand, Input, InputError, MenuItem, Music, Prompts, Rules,
    SecondChance, Setup, Sound, Timer, View, Words, sound,
};

static STEP: Sound = sound!("hexaflare/step");
static TURN: Sound = sound!("hexaflare/turn");
static DROP: Sound = sound!("hexaflare/drop");
static PULSE: Sound = sound!("hexaflare/pulse");
static HOLD: Sound = sound!("hexaflare/hold");
pub(super) static LEVEL: Sound = sound!("hexaflare/level");
pub(super) static COLLAPSE: Sound = sound!("hexaflare/collapse");
pub(super) static DANGER: Sound = sound!("hexaflare/danger");

const READY_TICKS: u32 = 60;
const REPEAT_DELAY: u32 = 10;
const REPEAT_INTERVAL: u32 = 3;
/// The demo player's ticks from one tap to the next, and those it needs to think and turn.
const DEMO_PACE: u32 = 4;
const DEMO_OVERHEAD: u32 = 32;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Hold,
    Pulse,
}

pub(crate) struct Hexaflare {
    pub(super) rules: Furnace,
    pub(super) lens: Lens,
    /// All of the picture that never changes.
    pub(super) sky: Frame,
    pub(super) aim: Aim,
    pub(super) fuel: u32,
    pub(super) show: Show,
    pub(super) ready: Timer,
    pub(super) refusal: Timer,
    /// The level and the pile's height that the player has been shown.
    shown: (u32, i32),
    plan: Plan,
    seed: u64,
}

impl Hexaflare {
    pub(super) fn in_danger(&self) -> bool {
        let margin = i32::from(self.rules.star.field > 4);
        !self.rules.over && self.shown.1 >= self.rules.star.field - margin
    }

    fn circle(&mut self, by: i32, cues: &mut Cues) {
        if by != 0 {
            self.aim.cursor = (self.aim.cursor + by).rem_euclid(self.rules.star.circuit());
            cues.play(&STEP);
        }
    }

    fn turn(&mut self, by: i32, cues: &mut Cues) {
        if by != 0 {
            self.aim.turns = (self.aim.turns + by).rem_euclid(6);
            cues.play_shifted(&TURN, by);
        }
    }

    fn attempt(&mut self, allowed: bool, step: Move, cues: &mut Cues) -> Option<Move> {
        if !allowed {
            self.refusal = cues.refuse();
        }
        allowed.then_some(step)
    }

    fn burn(&mut self) {
        self.fuel = self.fuel.saturating_sub(self.rules.burn_rate());
    }

    /// Tells what is new, now that the star has come to rest on the screen too.
    fn conclude(&mut self, cues: &mut Cues) {
        let (level_before, _) = self.shown;
        self.shown = (self.rules.level(), self.rules.star.height());
        if self.rules.over {
            self.show.blow_up(&self.rules.star, self.lens);
            cues.play(&COLLAPSE);
        } else if self.rules.level() > level_before {
            self.show.announce(format!("STAGE {}", self.rules.level()));
            cues.play(&LEVEL);
        } else if self.rules.star.is_bare() {
            self.show.announce(format!("ALL CLEAR +{}", 1000 * level_before));
            cues.play_shifted(&LEVEL, 5);
        } else if self.in_danger() {
            cues.play(&DANGER);
        }
    }
}

fn read_bookmark(bookmark: &str, circuit: i32) -> Option<(Aim, u32)> {
    let mut words = Words::new(bookmark);
    let aim = Aim {
        cursor: words.parse::<i32>().ok()?.rem_euclid(circuit),
        turns: words.parse::<i32>().ok()?.rem_euclid(6),
    };
    Some((aim, words.parse::<u32>().ok()?.min(FULL_TANK)))
}

impl Game for Hexaflare {
    type Rules = Furnace;
    type Command = Command;
    const INFO: &'static GameInfo = &INFO;

    fn start(setup: &Setup, rules: Furnace, bookmark: &str) -> Result<Self, InputError> {
        let (aim, fuel) =
            read_bookmark(bookmark, rules.star.circuit()).unwrap_or((Aim::default(), FULL_TANK));
        let lens = Lens::fitting(rules.star.field + CORONA_RINGS);
        Ok(Self {
            lens,
            sky: screen::sky(lens, rules.star.field),
            shown: (rules.level(), rules.star.height()),
            rules,
            aim,
            fuel,
            show: Show::default(),
            ready: Timer::new(READY_TICKS),
            refusal: Timer::default(),
            plan: Plan::default(),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &Furnace {
        &self.rules
    }

    fn deal(&mut self) -> Option<Move> {
        let numbers = (self.rules.dealt..).take(self.rules.pieces_wanted());
        let pieces: Vec<_> =
            numbers.map(|number| Piece::dealt(self.seed, number, !self.rules.original)).collect();
        (!pieces.is_empty()).then_some(Move::Deal(pieces))
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let repeats =
            |action| i32::from(input.repeats_every(action, REPEAT_DELAY, REPEAT_INTERVAL));
        let pressed = |action| input.pressed(action);
        // The next piece can be aimed while the last is still falling.
        self.circle(repeats(Action::Right) - repeats(Action::Left), cues);
        self.turn(i32::from(pressed(Action::A)) - i32::from(pressed(Action::B)), cues);
        if input.any_pressed() {
            self.ready = Timer::default();
        }
        if self.busy() {
            return None;
        }
        self.burn();
        let chord = (pressed(Action::A) || pressed(Action::B))
            && input.held(Action::A)
            && input.held(Action::B);
        if pressed(Action::Down) || self.fuel == 0 {
            Some(Move::Drop(self.aim, self.fuel))
        } else if pressed(Action::Up) || pressed(Action::X) {
            self.attempt(self.rules.can_hold(), Move::Hold, cues)
        } else if pressed(Action::Y) || (chord && !self.rules.original) {
            self.attempt(self.rules.pulses > 0, Move::Pulse, cues)
        } else {
            None
        }
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        self.rules.apply(step)?;
        let effect = match *step {
            Move::Deal(_) => return Ok(()),
            Move::Continue => {
                (self.show, self.ready) = (Show::default(), Timer::new(READY_TICKS));
                self.shown = (self.rules.level(), self.rules.star.height());
                return Ok(());
            }
            Move::Drop(Aim { cursor, .. }, _) => {
                (self.aim, self.fuel) = (Aim { cursor, turns: 0 }, FULL_TANK);
                &DROP
            }
            Move::Hold => {
                self.aim.turns = 0;
                &HOLD
            }
            Move::Pulse => &PULSE,
        };
        if *step != Move::Hold {
            self.show.start(std::mem::take(&mut self.rules.happenings), *step == Move::Pulse);
        }
        (self.plan, self.ready) = Default::default();
        cues.play(effect);
        Ok(())
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.ready.tick();
        self.refusal.tick();
        if self.show.tick(self.lens, cues) {
            self.conclude(cues);
        }
    }

    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        if !self.busy() {
            self.burn();
        }
        let Move::Drop(goal, _) = *next else { return };
        let circuit = self.rules.star.circuit();
        let way = way_round(self.aim.cursor, goal.cursor.rem_euclid(circuit), circuit);
        if ticks.is_multiple_of(REPEAT_INTERVAL)
            && ticks <= (way.unsigned_abs() + 4) * REPEAT_INTERVAL
        {
            self.circle(way.signum(), cues);
        }
        if ticks.is_multiple_of(6) && ticks <= 24 {
            self.turn(way_round(self.aim.turns, goal.turns.rem_euclid(6), 6).signum(), cues);
        }
    }

    fn busy(&self) -> bool {
        self.ready.running() || self.show.running() || (self.rules.over && self.show.jolt.running())
    }

    fn demo(&mut self, hand: &mut Hand) {
        let (star, Some(&piece)) =
            (&self.rules.star, self.rules.queue.front().filter(|_| !self.busy()))
        else {
            return;
        };
        if self.rules.pulses > 0 && bot::wants_pulse(star) {
            return hand.tap(Action::Y, DEMO_PACE);
        }
        let reach = (FULL_TANK / self.rules.burn_rate()).saturating_sub(DEMO_OVERHEAD) / DEMO_PACE;
        let Some(goal) = self.plan.work(star, piece, self.aim.cursor, reach as i32) else { return };
        let action = match (
            way_round(self.aim.cursor, goal.cursor, star.circuit()),
            way_round(self.aim.turns, goal.turns, 6),
        ) {
            (_, 1..) => Action::A,
            (_, ..=-1) => Action::B,
            (1.., _) => Action::Right,
            (..=-1, _) => Action::Left,
            (0, 0) => Action::Down,
        };
        hand.tap(action, DEMO_PACE - 1);
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        let all = [
            (Action::Y, "PULSE"),
            (Action::Up, "HOLD"),
            (Action::Right, "CIRCLE"),
            (Action::A, "TURN"),
            (Action::Down, "DROP"),
        ];
        let skipped = if self.rules.original { 2 } else { 0 };
        Prompts::new(&all[skipped..]).stacked().at(4, 166 + 15 * skipped as i32)
    }

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let aiming = !self.show.running();
        let items = [
            MenuItem::new("HOLD", aiming && self.rules.can_hold(), Command::Hold),
            MenuItem::new("PULSE", aiming && self.rules.pulses > 0, Command::Pulse),
        ];
        if self.rules.original { Vec::new() } else { items.into() }
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<Move> {
        Some(match command {
            Command::Hold => Move::Hold,
            Command::Pulse => Move::Pulse,
        })
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Continue)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let rules = &self.rules;
        let figures = [
            ("PIECES", rules.drops),
            ("FLARES", rules.flares),
            ("LONGEST CHAIN", rules.longest_chain),
            ("STAGE", rules.level()),
        ];
        figures.map(|(label, figure)| (label, figure.to_string())).into()
    }

    fn bookmark(&self) -> String {
        format!("{} {} {}", self.aim.cursor, self.aim.turns, self.fuel)
    }

    fn music(&self) -> Option<Music> {
        Some(Music { tune: INFO.tune, pace: 98 + 2 * self.shown.0 })
    }
}
