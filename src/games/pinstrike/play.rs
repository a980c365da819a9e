//! Choosing a lane, the pace of a throw, and the way from puzzle to puzzle.

use super::adviser::Adviser;
use super::alley::Alley;
use super::board::Board;
use super::commands::{self, Command};
use super::pictures::LESSON_TICKS;
use super::puzzle::Difficulty;
use super::rules::{Mark, Match, Move, Rack};
use super::shot::{CHIPS, QUICK_FLIGHT_TICKS, Shot};
use super::supply::Supply;
use super::walkthrough::Walkthrough;
use super::{loss, screen};
use crate::console::{
    Action, BotInput, Burst, Cues, Frame, Game, Input, InputError, MenuItem, Particles, Point,
    Prompts, Rules, Setup, Sound, Timer, View, cursor, sound, sounds,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};

static POP: Sound = sound!("pinstrike/pop");
pub(super) static CLEAR: Sound = sound!("pinstrike/clear");
static MISS: Sound = sound!("pinstrike/miss");

/// A finished puzzle is cheered for the first of these, and stays for the second unless `A` moves on.
const CHEER_TICKS: u32 = 40;
const AFTERMATH_TICKS: u32 = 200;
const POP_TICKS: u32 = 12;
const MISSES_UNGUIDED: u32 = 2;

pub(crate) struct Pinstrike {
    pub(super) rules: Match,
    pub(super) lane: i32,
    pub(super) shot: Option<Shot>,
    /// The pins that this board lacks are popping in.
    pub(super) popping: (Option<Board>, Timer),
    pub(super) walkthrough: Option<Walkthrough>,
    hint: Option<i32>,
    /// After a loss.
    pub(super) choice: usize,
    pub(super) lesson: Timer,
    pub(super) aftermath: Timer,
    pub(super) refusal: Timer,
    /// Since the last move.
    throws_at_nothing: u32,
    pub(super) particles: Particles,
    guard: Timer,
    adviser: Option<Adviser>,
    hint_wanted: bool,
    hurrying: bool,
    voice: bool,
    supply: Supply,
}

impl Pinstrike {
    pub(super) fn alley(&self) -> Option<Alley> {
        Some(Alley::filling_screen(&self.rules.rack.as_ref()?.puzzle))
    }

    /// Counting shows it unasked for the very first ball, and to a child who keeps missing.
    pub(super) fn good_lane(&self) -> Option<i32> {
        let rack = self.rules.open_rack()?;
        let is_first = self.rules.rack_number() == 1 && rack.thrown() == 0;
        let is_guided = rack.puzzle.difficulty == Difficulty::Counting
            && (is_first || rack.misses > MISSES_UNGUIDED);
        self.hint.or(rack.lane_that_takes_ball().filter(|_| is_guided))
    }

    pub(super) fn remark(&self) -> Option<&'static str> {
        match self.adviser {
            Some(Adviser::Unsolvable) => Some("This puzzle has no solution"),
            _ => self.hint_wanted.then_some("Thinking..."),
        }
    }

    fn think(&mut self) -> Option<&Adviser> {
        let rack = self.rules.open_rack()?;
        let adviser = self.adviser.get_or_insert_with(|| Adviser::new(rack));
        adviser.think(rack);
        Some(adviser)
    }

    fn refuse(&mut self, cues: &mut Cues) -> Option<Move> {
        self.refusal = cues.refuse();
        None
    }

    fn control_loss(&mut self, alley: Alley, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.shot.is_some() {
            return None;
        }
        let chosen = loss::control(&mut self.choice, alley, input, cues);
        if self.guard.running() {
            return None;
        }
        self.command(chosen?, cues)
    }

    fn begin_rack(&mut self, cues: &mut Cues) {
        if let Some(last) = self.rules.marks.len().checked_sub(1) {
            self.guard = Timer::guard();
            // A daily challenge brings in new rules as it goes.
            if self.rules.card[last] < self.rules.difficulty() {
                self.lesson = Timer::new(LESSON_TICKS);
            }
        }
        (self.lane, self.aftermath, self.walkthrough) = (0, Timer::default(), None);
        self.popping = (None, Timer::new(POP_TICKS));
        self.supply.move_on();
        cues.play(&POP);
    }

    /// The shot has been shown to its end.
    fn conclude(&mut self, alley: Alley, cues: &mut Cues) {
        self.shot = None;
        match self.rules.open_rack() {
            Some(rack) if rack.is_lost() => {
                self.guard = Timer::guard();
                cues.play(&MISS);
            }
            Some(_) => {}
            None => {
                let is_last = self.rules.standing().ending.is_some();
                self.aftermath =
                    Timer::new(if is_last { 2 * CHEER_TICKS } else { AFTERMATH_TICKS });
                for x in [-70, 0, 70] {
                    let at = alley.area.center() + Point::new(x, 0);
                    self.particles.burst(at, Burst::CONFETTI, &CHIPS);
                }
                cues.play(&CLEAR);
            }
        }
    }
}

impl Game for Pinstrike {
    type Rules = Match;

    fn start(setup: &Setup, rules: Match, bookmark: &str) -> Result<Self, InputError> {
        let supply = Supply::new(setup)?;
        let has_lesson =
            rules.rack.is_none() && setup.puzzle.is_none() && setup.rivals_seed.is_none();
        let lanes = rules.rack.as_ref().map_or(0, |rack| rack.board().size.x);
        Ok(Self {
            lane: bookmark.parse().ok().filter(|lane| (0..lanes).contains(lane)).unwrap_or(0),
            lesson: Timer::new(if has_lesson { LESSON_TICKS } else { 0 }),
            rules,
            shot: None,
            popping: (None, Timer::default()),
            walkthrough: None,
            guard: Timer::default(),
            hint: None,
            choice: 0,
            aftermath: Timer::default(),
            refusal: Timer::default(),
            throws_at_nothing: 0,
            particles: Particles::default(),
            adviser: None,
            hint_wanted: false,
            hurrying: false,
            voice: setup.options.pick("voice", [true, false]),
            supply,
        })
    }

    fn rules(&self) -> &Match {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Match {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        self.hurrying = input.held(Action::A);
        if self.lesson.running() {
            if input.any_pressed() {
                (self.lesson, self.guard) = (Timer::default(), Timer::guard());
                cues.play(&POP);
            }
            return None;
        }
        let Some((rack, alley)) = self.rules.open_rack().zip(self.alley()) else {
            if input.pressed(Action::A) && self.shot.is_none() && !self.guard.running() {
                (self.aftermath, self.walkthrough) = (Timer::default(), None);
            }
            return None;
        };
        let (board, lost) = (rack.board(), rack.is_lost());
        // A small child should not lose a ball to nothing.
        let needs_pins = rack.puzzle.difficulty.is_for_small_children();
        if let Some(command) = commands::shortcut(input) {
            return self.command(command, cues);
        }
        if lost {
            return self.control_loss(alley, input, cues);
        }
        let stepped = (self.lane + input.step().x).clamp(0, board.size.x - 1);
        let on_lane = cursor::steer(&mut self.lane, stepped, |at| alley.lane_at(at), input, cues);
        if !on_lane || !input.pressed(Action::A) || self.shot.is_some() || self.guard.running() {
            return None;
        }
        if needs_pins && board.target(self.lane).is_none() {
            self.throws_at_nothing += 1;
            if self.throws_at_nothing > MISSES_UNGUIDED {
                let with_pins = (0..board.size.x).filter(|&lane| board.target(lane).is_some());
                self.lane =
                    with_pins.min_by_key(|lane| lane.abs_diff(self.lane)).unwrap_or(self.lane);
            }
            return self.refuse(cues);
        }
        Some(Move::Throw(self.lane))
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        let before = self.rules.rack.as_ref().map(|rack| (rack.board(), rack.thrown()));
        let was_lost = self.rules.open_rack().is_some_and(Rack::is_lost);
        self.rules.apply(step)?;
        let Some(rack) = &self.rules.rack else { return Ok(()) };
        (self.shot, self.hint, self.adviser, self.hint_wanted, self.choice) =
            (None, None, None, false, 0);
        self.throws_at_nothing = 0;
        if let Move::Deal(_) = step {
            self.begin_rack(cues);
            return Ok(());
        }
        self.lesson = Timer::default();
        match (step, before) {
            (Move::Throw(_) | Move::Redo, Some((board, thrown))) => {
                self.lane =
                    if let Move::Throw(lane) = *step { lane } else { rack.history.present().lane };
                self.shot = Some(Shot::thrown(&rack.puzzle, board, thrown, self.lane, cues));
            }
            (Move::GiveUp, _) => {
                (self.walkthrough, self.guard) =
                    (Some(Walkthrough::new(&rack.puzzle)), Timer::guard());
                cues.play(&MISS);
            }
            _ => {
                self.popping = (before.map(|(board, _)| board), Timer::new(POP_TICKS));
                self.hint = if let Move::Hint(hint) = step { Some(hint.lane) } else { None };
                if was_lost {
                    self.lane = self.hint.unwrap_or(self.lane);
                    self.guard = Timer::guard();
                }
                cues.play(if self.hint.is_some() { &sounds::HINT } else { &POP });
            }
        }
        Ok(())
    }

    fn animate(&mut self, cues: &mut Cues) {
        let lesson_ended = self.lesson.tick();
        if lesson_ended {
            self.guard = Timer::guard();
        }
        for timer in [&mut self.guard, &mut self.aftermath, &mut self.refusal, &mut self.popping.1]
        {
            timer.tick();
        }
        self.particles.tick();
        let spoken = self.voice && !self.hurrying;
        if let Some((alley, shot)) = self.alley().zip(self.shot.as_mut()) {
            shot.tick(alley, spoken, &mut self.particles, cues);
            if shot.beat().is_none() {
                self.conclude(alley, cues);
            }
        }
        if let Some((alley, walkthrough)) = self.alley().zip(self.walkthrough.as_mut()) {
            walkthrough.tick(alley, self.voice, &mut self.particles, cues);
        }
        self.walkthrough.take_if(|walkthrough| walkthrough.is_over());
    }

    fn busy(&self) -> bool {
        let solved = self.rules.rack.as_ref().is_some_and(|rack| rack.board().is_clear());
        let can_move_on = solved
            && self.rules.standing().ending.is_none()
            && self.aftermath.elapsed() >= CHEER_TICKS;
        self.lesson.running()
            || self.shot.is_some()
            || self.walkthrough.is_some()
            || self.guard.running()
            || self.hint_wanted
            || (self.aftermath.running() && !can_move_on)
    }

    fn demo(&mut self, hand: &mut BotInput) {
        if self.shot.is_some() && !self.rules.difficulty().is_for_small_children() {
            return hand.hold(Action::A);
        }
        let (lane, waiting, holding) = (self.lane, self.busy(), self.hurrying);
        match self.think() {
            _ if waiting => {}
            _ if holding => hand.rest(4),
            Some(&Adviser::Found(hint)) => hand.press_at(Point::new(hint.lane - lane, 0), 6),
            None => hand.tap(Action::A, 20),
            Some(_) => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, None, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.rules.open_rack() {
            _ if self.lesson.running() => Prompts::new([(Action::A, "PLAY")]),
            _ if self.shot.is_some() => Prompts::new([(Action::A, "HOLD TO HURRY")]).aimed(1),
            _ if self.walkthrough.is_some() => Prompts::new([(Action::A, "SKIP THE SOLUTION")]),
            None => Prompts::new([(Action::A, "NEXT")]),
            Some(rack) if rack.is_lost() => {
                Prompts::new([(Action::A, "CHOOSE"), (Action::B, "UNDO")]).aimed(1)
            }
            Some(_) => {
                Prompts::new([(Action::A, "THROW"), (Action::B, "UNDO"), (Action::Y, "HINT")])
                    .aimed(1)
            }
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let count = |mark| self.rules.marks.iter().filter(|&&own| own == mark).count().to_string();
        let marks = [
            ("STRIKES", Mark::Strike),
            ("SPARES", Mark::Spare),
            ("WITH HINTS", Mark::Hinted),
            ("GIVEN UP", Mark::GaveUp),
        ];
        marks
            .map(|(label, mark)| (label, count(mark)))
            .into_iter()
            .chain([("THROWS", self.rules.throws.to_string())])
            .collect()
    }

    fn bookmark(&self) -> String {
        self.lane.to_string()
    }
}

impl Deals for Pinstrike {
    fn poll_deal(&mut self) -> Option<Move> {
        if self.rules.open_rack().is_none() {
            return self.has_shown_turn().then(|| Move::Deal(self.supply.fetch(&self.rules)));
        }
        if !self.hint_wanted {
            return None;
        }
        match self.think()? {
            Adviser::Searching(_) => None,
            &Adviser::Found(hint) => Some(Move::Hint(hint)),
            Adviser::Unsolvable => {
                self.hint_wanted = false;
                None
            }
        }
    }

    fn check_deal(setup: &Setup, rules: &Match, step: &Move) -> Result<(), InputError> {
        Supply::new(setup)?.check(rules, step)
    }
}

impl Commands for Pinstrike {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        commands::menu(&self.rules)
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        let is_hint = matches!(command, Command::Hint);
        if is_hint && self.good_lane().is_some() {
            return self.refuse(cues);
        }
        self.hint_wanted = is_hint;
        let step = command.step()?;
        if self.rules.allows(&step) { Some(step) } else { self.refuse(cues) }
    }
}

impl TwoPlayers for Pinstrike {
    fn has_shown_turn(&self) -> bool {
        self.shot.is_none() && self.walkthrough.is_none() && !self.aftermath.running()
    }

    fn draw_beside(&self, other: &Self, frame: &mut Frame, view: &View) {
        screen::draw(self, Some(&other.rules.marks), frame, view);
    }
}

impl Staging for Pinstrike {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        // A player who held `A` was quicker than the words.
        self.hurrying = self.shot.is_some() && ticks < 3 * QUICK_FLIGHT_TICKS;
        if let Move::Throw(lane) = *next
            && self.rules.allows(next)
            && cursor::time_to_step(lane - self.lane, ticks)
        {
            self.lane += (lane - self.lane).signum();
            self.lesson = Timer::default();
            cues.play(&sounds::MOVE);
        }
    }
}
