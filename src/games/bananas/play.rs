//! The cursor, the memo pad, and the pace of a round.

use super::board::{Board, SPIKE, Sight, TILES, Tile};
use super::chord::Chord;
use super::expedition::{self, Dealer};
use super::hint::{Hint, Pondering};
use super::logic::{self, Deductions, Possible};
use super::rules::{Harvest, MARKED, Move, Outcome};
use super::screen::{self, FLIP_TICKS, REVEAL_START};
use super::tiles::{Mood, NOTE_KEYS};
use super::{Deal, INFO};
use crate::console::{
    Action, Burst, Color, Cues, Ending, Frame, Game, GameInfo, Hand, Icon, Input, InputError,
    MID_X, MenuItem, Music, Particles, Point, Prompts, Rect, Rules, SecondChance, Setup, Sound,
    TICKS_PER_SECOND, Timer, View, cursor, require, sound, sounds,
};

static ONE: Sound = sound!("bananas/one");
static BUNCH: Sound = sound!("bananas/bunch");
pub(super) static BARK: Sound = sound!("bananas/bark");
pub(super) static WIN: Sound = sound!("bananas/win");
static NOTE: Sound = sound!("bananas/note");
static MARK: Sound = sound!("bananas/mark");
static DEAL: Sound = sound!("bananas/deal");
static LIFE: Sound = sound!("bananas/life");

/// How long the whole board is shown unless `A` moves on.
const AFTERMATH_TICKS: u32 = 270;
/// After Spike there is something to read. The released modes move on in the end, as scripts expect.
const LESSON_TICKS: u32 = 120 * TICKS_PER_SECOND;
const WALK_TICKS: u32 = 80;
const FINALE_TICKS: u32 = 400;
/// A round's clock stops here.
const LONGEST_SECONDS: u32 = 999;
/// The first deal may take this many slices at once, while the screen is still changing.
const OPENING_SLICES: u32 = 12;
/// The first round of an expedition shows a safe tile for nothing, until so many are flipped.
const COACHED_FLIPS: usize = 4;
const FRUITY: [Color; 3] = [Color::Yellow, Color::Cream, Color::Lime];

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Hint,
    MemoPad,
}

pub(super) struct ShownHint {
    pub(super) hint: Hint,
    pub(super) reason: String,
    pub(super) possible: [Possible; TILES],
}

impl ShownHint {
    fn of(hint: Hint, sight: &Sight) -> Self {
        Self { hint, reason: hint.reason(sight), possible: Deductions::from(sight).possible }
    }
}

#[derive(Default)]
pub(crate) struct Bananas {
    pub(super) rules: Harvest,
    pub(super) cursor: Tile,
    pub(super) flips: [Timer; TILES],
    pub(super) refusal: Timer,
    pub(super) arrival: Timer,
    pub(super) aftermath: Timer,
    pub(super) shown_hint: Option<ShownHint>,
    pub(super) hint_wanted: bool,
    pub(super) particles: Particles,
    pondering: Option<Pondering>,
    pub(super) pad_open: bool,
    chord: Option<Chord>,
    cheer: Timer,
    /// The round's ticks.
    clock: u32,
    guard: Timer,
    /// An expedition's next board is on its way, and so is Geoffrey.
    pub(super) walk: Option<(Dealer, Timer)>,
    /// Ticks since the expedition's last board was put away.
    pub(super) finale: Option<u32>,
    typed: Option<Board>,
    seed: u64,
    rivals_seed: Option<u64>,
}

impl Bananas {
    pub(super) fn noting(&self) -> bool {
        self.pad_open || self.chord.as_ref().is_some_and(Chord::is_deliberate)
    }

    pub(super) fn seconds(&self) -> u32 {
        self.clock / TICKS_PER_SECOND
    }

    /// At the end of the whole expedition.
    fn has_arrived(&self) -> bool {
        let is_last = self.rules.is_expedition() && self.rules.level == expedition::ROUNDS;
        is_last && self.rules.daily_levels.is_none() && self.rules.ending() == Some(Ending::Won)
    }

    fn run_clock(&mut self) {
        self.clock = (self.clock + 1).min(LONGEST_SECONDS * TICKS_PER_SECOND);
    }

    fn aftermath_ticks(&self) -> u32 {
        match (self.mood(), self.rules.ending()) {
            (Mood::Bitten, None) if self.rules.is_expedition() => u32::MAX,
            (Mood::Bitten, None) => LESSON_TICKS,
            (Mood::Bitten, Some(_)) | (_, None) => AFTERMATH_TICKS,
            (_, Some(_)) => AFTERMATH_TICKS / 2,
        }
    }

    /// What was on the screen before the flip that woke Spike.
    fn sight_before_bite(&self) -> Option<Sight> {
        let round = self.rules.round.as_ref()?;
        let Outcome::Bitten(tile) = round.outcome? else { return None };
        let mut sight = round.sight;
        sight.flipped[tile.0] = None;
        Some(sight)
    }

    /// What the coach or a lesson is about, if either is due.
    fn sight_to_explain(&self) -> Option<Sight> {
        let is_early = |sight: &Sight| sight.flipped.iter().flatten().count() < COACHED_FLIPS;
        let is_coached = self.rules.is_expedition() && self.rules.level == 1;
        let coached = self
            .rules
            .open_round()
            .map(|round| round.sight)
            .filter(|it| is_coached && is_early(it));
        self.sight_before_bite().or(coached)
    }

    fn deal_board(&mut self) -> Option<Board> {
        let (level, index, is_fair) =
            (self.rules.level, self.rules.dealt.into(), self.rules.kind == Deal::Fair);
        if !self.rules.is_expedition() {
            let dealt = logic::deal(level, is_fair, self.rivals_seed.unwrap_or(self.seed), index);
            return Some(
                self.rivals_seed.map_or(dealt, |_| logic::twin_of(dealt, self.seed, index)),
            );
        }
        let has_moved_on = self.rules.round.as_ref().is_some_and(|round| round.level != level);
        let slices =
            if self.rules.round.is_none() && self.walk.is_none() { OPENING_SLICES } else { 1 };
        let ticks = if has_moved_on { WALK_TICKS } else { 0 };
        let (dealer, timer) = self
            .walk
            .get_or_insert_with(|| (Dealer::new(level, self.seed, index), Timer::new(ticks)));
        (0..slices).filter(|_| !timer.running()).find_map(|_| dealer.work())
    }

    pub(super) fn mood(&self) -> Mood {
        match self.rules.round.as_ref().and_then(|round| round.outcome) {
            Some(Outcome::Won { .. }) => Mood::Triumphant,
            Some(Outcome::Bitten(_)) => Mood::Bitten,
            None if self.cheer.running() => Mood::Pleased,
            None if self.noting() || self.shown_hint.is_some() => Mood::Thinking,
            None => Mood::Calm,
        }
    }

    fn ponder(&mut self) -> Option<Hint> {
        let sight = &self.rules.open_round()?.sight;
        self.pondering.get_or_insert_with(|| Pondering::about(sight)).work()
    }

    /// The memo of the tile under the cursor, if that is covered.
    fn memo(&self) -> Option<u8> {
        let round =
            self.rules.open_round().filter(|round| round.sight.flipped[self.cursor.0].is_none())?;
        Some(round.memos[self.cursor.0])
    }

    fn refuse(&mut self, cues: &mut Cues) -> Option<Move> {
        self.refusal = cues.refuse();
        None
    }

    fn toggle(&mut self, bits: u8, cues: &mut Cues) -> Option<Move> {
        self.memo().map(|memo| Move::Memo(self.cursor, memo ^ bits)).or_else(|| self.refuse(cues))
    }

    fn control_notes(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        // On the open pad, a click notes the value that is written on that side of the tile.
        let clicked = input.click().filter(|&at| screen::tile_at(at).is_some()).and_then(|at| {
            let aside = at - screen::area(self.cursor).center();
            (0..4).max_by_key(|&value| {
                NOTE_KEYS[value].step().x * aside.x + NOTE_KEYS[value].step().y * aside.y
            })
        });
        if let Some(value) = clicked.or(NOTE_KEYS.iter().position(|&key| input.pressed(key))) {
            return self.toggle(1 << value, cues);
        }
        // A click beside the board must not close the pad, or the next would flip a tile.
        let closing = input.first_pressed([Action::A, Action::B, Action::X]).is_some();
        if self.pad_open && closing && input.click().is_none() {
            return self.command(Command::MemoPad, cues);
        }
        None
    }

    fn show_flip(&mut self, tile: Tile, cues: &mut Cues) {
        let Some(round) = &self.rules.round else { return };
        let (value, at) = (round.board.0[tile.0], screen::area(tile).center());
        (self.flips[tile.0], self.cursor) = (Timer::new(FLIP_TICKS), tile);
        (self.shown_hint, self.pondering, self.hint_wanted) = (None, None, false);
        let bunches = round.sight.flipped.iter().flatten().filter(|&&value| value >= 2).count();
        match value {
            SPIKE => cues.play(&BARK),
            1 => cues.play(&ONE),
            _ => {
                cues.play_shifted(&BUNCH, bunches.min(12) as i32 - 1);
                self.particles.burst(at, Burst::SPARKS, &FRUITY);
                self.cheer = Timer::new(40);
            }
        }
        if let Some(Outcome::Won { life, .. }) = round.outcome {
            cues.play(&WIN);
            if life {
                cues.play(&LIFE);
            }
            for at in [at, Point::new(36, 140), Point::new(MID_X, 60)] {
                self.particles.burst(at, Burst::CONFETTI, &FRUITY);
            }
        }
        if round.outcome.is_some() {
            self.aftermath = Timer::new(self.aftermath_ticks());
        }
    }
}

impl Game for Bananas {
    type Rules = Harvest;
    type Command = Command;
    const INFO: &'static GameInfo = &INFO;

    fn start(setup: &Setup, rules: Harvest, bookmark: &str) -> Result<Self, InputError> {
        let typed = setup.typed::<Board>()?;
        require(
            typed.is_none_or(|board| board.has_bunch_left(&board.covered())),
            "this board has no bunch (2 or 3) to find",
        )?;
        let rounds = expedition::ROUNDS;
        require(
            !rules.is_expedition() || rules.level <= rounds,
            &format!("an expedition has {rounds} rounds"),
        )?;
        let (cursor, seconds) = bookmark.split_once(' ').unwrap_or_default();
        let mut game = Self {
            cursor: cursor.parse().unwrap_or_default(),
            clock: seconds.parse().unwrap_or(0).min(LONGEST_SECONDS) * TICKS_PER_SECOND,
            rules,
            typed,
            seed: setup.seed,
            rivals_seed: setup.rivals_seed,
            ..Self::default()
        };
        if game.rules.round.is_some() && game.rules.open_round().is_none() {
            game.aftermath = Timer::new(game.aftermath_ticks());
        }
        Ok(game)
    }

    fn rules(&self) -> &Harvest {
        &self.rules
    }

    fn deal(&mut self) -> Option<Move> {
        if self.rules.open_round().is_some() {
            return self.hint_wanted.then(|| self.ponder()).flatten().map(Move::Hint);
        }
        match self.typed {
            _ if self.aftermath.running() => None,
            Some(board) => Some(Move::Typed(board)),
            None => self.deal_board().map(Move::Deal),
        }
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.rules.open_round().is_none() {
            if input.pressed(Action::A) && self.aftermath.elapsed() > REVEAL_START {
                self.aftermath = Timer::default();
            }
            return None;
        }
        self.run_clock();
        let early =
            self.chord.take_if(|_| !input.held(Action::B)).map_or(Point::default(), Chord::release);
        if let Some(chord) = &mut self.chord {
            return chord.hold(input).and_then(|bits| self.toggle(bits, cues));
        }
        let stepped = Tile::at(
            self.cursor.cell()
                + if self.pad_open { Point::default() } else { early + input.step() },
        );
        let on_tile = cursor::steer(&mut self.cursor, stepped, screen::tile_at, input, cues);
        if self.pad_open {
            return self.control_notes(input, cues);
        }
        match input.first_pressed([Action::X, Action::Y, Action::B, Action::A])? {
            Action::X => self.command(Command::MemoPad, cues),
            Action::Y => self.command(Command::Hint, cues),
            _ if !on_tile => None,
            Action::B => {
                self.chord = Some(Chord::default());
                self.toggle(MARKED, cues)
            }
            _ if self.guard.running() => None,
            _ if self.memo().is_none_or(|memo| memo & MARKED != 0) => self.refuse(cues),
            _ => Some(Move::Flip(self.cursor, self.seconds())),
        }
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        let marks = |rules: &Harvest| {
            rules
                .round
                .iter()
                .flat_map(|round| round.memos)
                .filter(|memo| memo & MARKED != 0)
                .count()
        };
        let marks_before = marks(&self.rules);
        self.rules.apply(step)?;
        self.refusal = Timer::default();
        match (*step, &self.rules.round) {
            (Move::Flip(tile, _), _) => self.show_flip(tile, cues),
            (Move::Memo(tile, _), _) => {
                (self.cursor, self.shown_hint) = (tile, None);
                cues.play(if marks(&self.rules) > marks_before { &MARK } else { &NOTE });
            }
            (Move::Hint(hint), Some(round)) => {
                (self.shown_hint, self.hint_wanted) =
                    (Some(ShownHint::of(hint, &round.sight)), false);
                cues.play(&sounds::HINT);
            }
            (Move::Continue, _) => self.aftermath = Timer::default(),
            (Move::Only(_), _) => {}
            _ => {
                (self.typed, self.clock, self.pad_open, self.chord) = (None, 0, false, None);
                (self.shown_hint, self.pondering, self.walk) = (None, None, None);
                self.guard = if self.rules.dealt > 1 { Timer::guard() } else { Timer::default() };
                (self.arrival, self.aftermath, self.cheer) =
                    (Timer::new(90), Timer::default(), Timer::default());
                cues.play(&DEAL);
            }
        }
        Ok(())
    }

    fn animate(&mut self, _: &mut Cues) {
        let timers = [
            &mut self.refusal,
            &mut self.arrival,
            &mut self.aftermath,
            &mut self.cheer,
            &mut self.guard,
        ];
        for timer in self.flips.iter_mut().chain(timers) {
            timer.tick();
        }
        self.particles.tick();
        if let Some((_, timer)) = &mut self.walk {
            timer.tick();
        }
        if let Some(sight) = self.sight_to_explain().filter(|_| self.shown_hint.is_none()) {
            let hint = self.pondering.get_or_insert_with(|| Pondering::about(&sight)).work();
            self.shown_hint = hint.map(|hint| ShownHint::of(hint, &sight));
        }
        if self.has_arrived() && !self.aftermath.running() {
            self.finale = Some(self.finale.map_or(0, |ticks| ticks.saturating_add(1)));
        }
    }

    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let (Move::Flip(tile, _) | Move::Memo(tile, _)) = *next else { return };
        self.run_clock();
        let way = tile.cell() - self.cursor.cell();
        if cursor::time_to_step(way.steps(), ticks) {
            let to = Tile::at(self.cursor.cell() + way.first_step());
            cues.move_cursor(&mut self.cursor, to);
        }
    }

    fn busy(&self) -> bool {
        let awaits_a_press =
            self.aftermath_ticks() == u32::MAX && self.aftermath.elapsed() > REVEAL_START;
        let between_rounds = self.rules.open_round().is_none()
            && (self.aftermath.running() || self.rules.ending().is_none())
            && !awaits_a_press;
        let is_ending = self.has_arrived() && self.finale.is_none_or(|ticks| ticks < FINALE_TICKS);
        let is_turning = self.flips.iter().any(|flip| flip.running());
        between_rounds || is_ending || is_turning || self.hint_wanted || self.guard.running()
    }

    fn has_shown_turn(&self) -> bool {
        !self.aftermath.running()
    }

    fn demo(&mut self, hand: &mut Hand) {
        if self.guard.running() {
            return;
        }
        let (hint, round) = (self.ponder(), self.rules.open_round());
        match hint.zip(round) {
            Some((hint, round)) => {
                hand.press_at(hint.best_tile(&round.sight).cell() - self.cursor.cell(), 28)
            }
            None if self.aftermath.elapsed() > AFTERMATH_TICKS / 2 && round.is_none() => {
                hand.tap(Action::A, 40)
            }
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn shows_finale(&self) -> bool {
        self.has_arrived()
    }

    fn final_scene(&self) -> Rect {
        screen::final_scene(self)
    }

    fn prompts(&self) -> Prompts {
        match self.rules.open_round() {
            None if self.walk.is_some() => Prompts::default(),
            None => Prompts::new([(Action::A, "NEXT")]),
            Some(_) if self.pad_open => Prompts::new([(Action::X, "CLOSE MEMO")]),
            Some(_) => Prompts::new([
                (Action::A, "FLIP"),
                (Action::B, "MARK"),
                (Action::X, "MEMO"),
                (Action::Y, "HINT"),
            ])
            .aimed(2),
        }
    }

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let open = self.rules.open_round().is_some();
        vec![
            MenuItem::new(
                Icon::Bulb,
                "HINT",
                open && self.rules.hints_left() != Some(0),
                Command::Hint,
            ),
            MenuItem::new(Icon::Pencil, "MEMO PAD", open, Command::MemoPad),
        ]
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match command {
            // One that is still showing is not paid for again.
            Command::Hint if self.shown_hint.is_some() || self.rules.hints_left() == Some(0) => {
                return self.refuse(cues);
            }
            Command::Hint => self.hint_wanted = true,
            Command::MemoPad => {
                self.pad_open = !self.pad_open;
                cues.play(if self.pad_open { &sounds::CONFIRM } else { &sounds::BACK });
            }
        }
        None
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Continue)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let Harvest { wins, bananas, best_pot, hints, .. } = self.rules;
        let figures = [
            ("ROUNDS WON", wins.into()),
            ("BANANAS", bananas.into()),
            ("BIGGEST POT", best_pot),
            ("HINTS", hints.into()),
        ];
        figures.map(|(label, figure): (_, u64)| (label, figure.to_string())).into()
    }

    fn bookmark(&self) -> String {
        format!("{} {}", self.cursor, self.seconds())
    }

    fn music(&self) -> Music {
        let music = Music { danger: self.rules.lives == 1, ..Music::of(&INFO.music.play) };
        if self.mood() == Mood::Bitten { music.waiting() } else { music }
    }
}
