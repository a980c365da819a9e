//! The cursor, notes and hints, and the pace of a round.

use super::board::{Sight, TILES, Tile};
use super::chord::Chord;
use super::hint::{Hint, Pondering};
use super::logic::{Deductions, Possible};
use super::rules::{Harvest, MARKED, Move, Outcome, Round};
use super::screen::{self, REVEAL_START};
use super::stage::{self, Stage};
use super::supply::Supply;
use super::tiles::Mood;
use super::{coach, expedition, pad};
use crate::console::{
    Action, BotInput, Cues, Ending, Frame, Game, Icon, Input, InputError, MenuItem, Music, Point,
    Prompts, Rect, Rules, SecondChance, Setup, TICKS_PER_SECOND, Timer, View, cursor, require,
    sounds,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};

/// How long the whole board is shown unless `A` moves on.
const AFTERMATH_TICKS: u32 = 270;
/// After Spike there is something to read. The released modes move on in the end, as scripts expect.
const LESSON_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// An expedition's lesson stays until `A` moves on.
const UNTIL_PRESSED: u32 = u32::MAX;
const FINALE_TICKS: u32 = 400;
/// A round's clock stops here.
const LONGEST_SECONDS: u32 = 999;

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
    pub(super) stage: Stage,
    pub(super) supply: Supply,
    pub(super) aftermath: Timer,
    pub(super) shown_hint: Option<ShownHint>,
    pub(super) hint_wanted: bool,
    pondering: Option<Pondering>,
    pub(super) pad_open: bool,
    chord: Option<Chord>,
    /// The round's ticks.
    clock: u32,
    guard: Timer,
    /// Ticks since the expedition's last board was put away.
    pub(super) finale: Option<u32>,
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
            (Mood::Bitten, None) if self.rules.is_expedition() => UNTIL_PRESSED,
            (Mood::Bitten, None) => LESSON_TICKS,
            (Mood::Bitten, Some(_)) | (_, None) => AFTERMATH_TICKS,
            (_, Some(_)) => AFTERMATH_TICKS / 2,
        }
    }

    pub(super) fn mood(&self) -> Mood {
        match self.rules.round.as_ref().and_then(|round| round.outcome) {
            Some(Outcome::Won { .. }) => Mood::Triumphant,
            Some(Outcome::Bitten(_)) => Mood::Bitten,
            None if self.stage.cheer.running() => Mood::Pleased,
            None if self.noting() || self.shown_hint.is_some() => Mood::Thinking,
            None => Mood::Calm,
        }
    }

    /// Does a slice of the work on a hint. `sight` must be the same until the next flip or deal.
    fn ponder(&mut self, sight: &Sight) -> Option<Hint> {
        self.pondering.get_or_insert_with(|| Pondering::about(sight)).work()
    }

    /// The memo of the tile under the cursor, if that is covered.
    fn memo(&self) -> Option<u8> {
        let round =
            self.rules.open_round().filter(|round| round.sight.flipped[self.cursor.0].is_none())?;
        Some(round.memos[self.cursor.0])
    }

    fn refuse(&mut self, cues: &mut Cues) -> Option<Move> {
        self.stage.refusal = cues.refuse();
        None
    }

    fn toggle(&mut self, bits: u8, cues: &mut Cues) -> Option<Move> {
        match self.memo() {
            Some(memo) => Some(Move::Memo(self.cursor, memo ^ bits)),
            None => self.refuse(cues),
        }
    }

    fn control_pad(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let click = input.click().filter(|&at| screen::tile_at(at).is_some());
        let clicked =
            click.and_then(|at| pad::value_toward(at - screen::area(self.cursor).center()));
        if let Some(value) = clicked.or(pad::pressed_value(input)) {
            return self.toggle(1 << value, cues);
        }
        // A click beside the board must not close the pad, or the next would flip a tile.
        let closing = input.first_pressed([Action::A, Action::B, Action::X]).is_some();
        if closing && input.click().is_none() {
            return self.command(Command::MemoPad, cues);
        }
        None
    }

    fn follow_flip(&mut self, tile: Tile, cues: &mut Cues) {
        let Some(round) = &self.rules.round else { return };
        self.cursor = tile;
        (self.shown_hint, self.pondering, self.hint_wanted) = (None, None, false);
        self.stage.show_flip(round, tile, cues);
        if round.outcome.is_some() {
            self.aftermath = Timer::new(self.aftermath_ticks());
        }
    }

    fn begin_round(&mut self, cues: &mut Cues) {
        (self.clock, self.aftermath) = (0, Timer::default());
        (self.pad_open, self.chord) = (false, None);
        (self.shown_hint, self.pondering) = (None, None);
        self.guard = if self.rules.dealt > 1 { Timer::guard() } else { Timer::default() };
        self.supply.move_on();
        self.stage.show_deal(cues);
    }
}

impl Game for Bananas {
    type Rules = Harvest;

    fn start(setup: &Setup, rules: Harvest, bookmark: &str) -> Result<Self, InputError> {
        let supply = Supply::new(setup)?;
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
            supply,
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

    fn rules_mut(&mut self) -> &mut Harvest {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.rules.open_round().is_none() {
            if input.pressed(Action::A) && self.aftermath.elapsed() > REVEAL_START {
                self.aftermath = Timer::default();
            }
            return None;
        }
        self.run_clock();
        if input.held(Action::B)
            && let Some(chord) = &mut self.chord
        {
            let bits = chord.hold(input)?;
            return self.toggle(bits, cues);
        }
        let early = self.chord.take().map_or(Point::default(), Chord::release);
        let step = if self.pad_open { Point::default() } else { early + input.step() };
        let stepped = Tile::at(self.cursor.cell() + step);
        let on_tile = cursor::steer(&mut self.cursor, stepped, screen::tile_at, input, cues);
        if self.pad_open {
            return self.control_pad(input, cues);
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
        let marks = |rules: &Harvest| rules.round.as_ref().map_or(0, Round::marks);
        let marks_before = marks(&self.rules);
        self.rules.apply(step)?;
        self.stage.refusal = Timer::default();
        match *step {
            Move::Deal(_) | Move::Typed(_) => self.begin_round(cues),
            Move::Flip(tile, _) => self.follow_flip(tile, cues),
            Move::Memo(tile, _) => {
                (self.cursor, self.shown_hint) = (tile, None);
                let has_marked = marks(&self.rules) > marks_before;
                cues.play(if has_marked { &stage::MARK } else { &stage::NOTE });
            }
            Move::Hint(hint) => {
                let round = self.rules.round.as_ref();
                self.shown_hint = round.map(|round| ShownHint::of(hint, &round.sight));
                self.hint_wanted = false;
                cues.play(&sounds::HINT);
            }
            Move::Continue => self.aftermath = Timer::default(),
            Move::Only(_) => {}
        }
        Ok(())
    }

    fn animate(&mut self, _: &mut Cues) {
        self.aftermath.tick();
        self.guard.tick();
        self.stage.tick();
        self.supply.tick();
        if self.shown_hint.is_none()
            && let Some(sight) = coach::sight_to_explain(&self.rules)
        {
            self.shown_hint = self.ponder(&sight).map(|hint| ShownHint::of(hint, &sight));
        }
        if self.has_arrived() && !self.aftermath.running() {
            self.finale = Some(self.finale.map_or(0, |ticks| ticks.saturating_add(1)));
        }
    }

    fn busy(&self) -> bool {
        let awaits_a_press =
            self.aftermath_ticks() == UNTIL_PRESSED && self.aftermath.elapsed() > REVEAL_START;
        let between_rounds = self.rules.open_round().is_none()
            && (self.aftermath.running() || self.rules.ending().is_none())
            && !awaits_a_press;
        let is_ending = self.has_arrived() && self.finale.is_none_or(|ticks| ticks < FINALE_TICKS);
        let is_turning = self.stage.is_turning();
        between_rounds || is_ending || is_turning || self.hint_wanted || self.guard.running()
    }

    fn demo(&mut self, hand: &mut BotInput) {
        if self.guard.running() {
            return;
        }
        match self.rules.open_round().map(|round| round.sight) {
            Some(sight) => {
                let Some(hint) = self.ponder(&sight) else { return };
                hand.press_at(hint.best_tile(&sight).cell() - self.cursor.cell(), 28);
            }
            None if self.aftermath.elapsed() > AFTERMATH_TICKS / 2 => hand.tap(Action::A, 40),
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.rules.open_round() {
            None if self.supply.walk().is_some() => Prompts::default(),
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
}

impl Deals for Bananas {
    fn poll_deal(&mut self) -> Option<Move> {
        match self.rules.open_round().map(|round| round.sight) {
            Some(sight) if self.hint_wanted => self.ponder(&sight).map(Move::Hint),
            Some(_) => None,
            None if self.aftermath.running() => None,
            None => self.supply.fetch(&self.rules),
        }
    }

    fn check_deal(setup: &Setup, rules: &Harvest, step: &Move) -> Result<(), InputError> {
        Supply::new(setup)?.check(rules, step)
    }
}

impl Commands for Bananas {
    type Command = Command;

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
}

impl TwoPlayers for Bananas {
    fn has_shown_turn(&self) -> bool {
        !self.aftermath.running()
    }
}

impl Staging for Bananas {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let (Move::Flip(tile, _) | Move::Memo(tile, _)) = *next else { return };
        self.run_clock();
        let way = tile.cell() - self.cursor.cell();
        if cursor::time_to_step(way.steps(), ticks) {
            let to = Tile::at(self.cursor.cell() + way.first_step());
            cues.move_cursor(&mut self.cursor, to);
        }
    }

    fn shows_finale(&self) -> bool {
        self.has_arrived()
    }

    fn final_scene(&self) -> Rect {
        screen::final_scene(self)
    }

    fn music(&self, usual: Music) -> Music {
        let music = Music { danger: self.rules.lives == 1, ..usual };
        if self.mood() == Mood::Bitten { music.waiting() } else { music }
    }
}
