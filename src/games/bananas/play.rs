//! The cursor, the memo pad, and the pace of a round.

use super::INFO;
use super::board::{Board, SPIKE, TILES, Tile};
use super::hint::{Hint, Pondering};
use super::logic::{self, Deductions, Possible};
use super::rules::{BONUS_SECONDS, Harvest, MARKED, Move, Outcome};
use super::screen::{self, FLIP_TICKS, REVEAL_START};
use super::tiles::{Mood, NOTE_KEYS};
use crate::console::{
    Action, Burst, Color, Cues, Frame, Game, GameInfo, Hand, Input, InputError, MID_X, MenuItem,
    Music, Particles, Point, Prompts, Rules, SecondChance, Setup, Sound, TICKS_PER_SECOND, Timer,
    View, cursor, require, sound, sounds,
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

/// `B` is down.
#[derive(Clone, Copy)]
struct Chord {
    /// Its press changed the mark, which a direction takes back.
    toggled_mark: bool,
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
    /// The round's ticks, for as long as they matter to the bonus.
    clock: u32,
    typed: Option<Board>,
    fair: bool,
    seed: u64,
    rivals_seed: Option<u64>,
}

impl Bananas {
    pub(super) fn noting(&self) -> bool {
        self.pad_open || self.chord.is_some()
    }

    pub(super) fn mood(&self) -> Mood {
        match self.rules.round.as_ref().and_then(|round| round.outcome) {
            Some(Outcome::Won { .. }) => Mood::Triumphant,
            Some(Outcome::Bitten) => Mood::Bitten,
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
            let undo_mark = self.chord.as_ref().is_some_and(|chord| chord.toggled_mark);
            if let Some(chord) = &mut self.chord {
                chord.toggled_mark = false;
            }
            return self.toggle(1 << value | if undo_mark { MARKED } else { 0 }, cues);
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
            self.aftermath = Timer::new(if self.rules.ending().is_none() {
                AFTERMATH_TICKS
            } else {
                AFTERMATH_TICKS / 2
            });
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
        let (cursor, seconds) = bookmark.split_once(' ').unwrap_or_default();
        Ok(Self {
            cursor: cursor.parse().unwrap_or_default(),
            clock: seconds.parse().unwrap_or(0).min(BONUS_SECONDS) * TICKS_PER_SECOND,
            aftermath: Timer::new(if rules.round.is_some() && rules.open_round().is_none() {
                AFTERMATH_TICKS
            } else {
                0
            }),
            rules,
            typed,
            fair: super::is_fair(&setup.options),
            seed: setup.seed,
            rivals_seed: setup.rivals_seed,
            ..Self::default()
        })
    }

    fn rules(&self) -> &Harvest {
        &self.rules
    }

    fn deal(&mut self) -> Option<Move> {
        if self.rules.open_round().is_some() {
            return self.hint_wanted.then(|| self.ponder()).flatten().map(Move::Hint);
        }
        let shuffled = || {
            let (level, index) = (self.rules.level, self.rules.dealt.into());
            Move::Deal(match self.rivals_seed {
                None => logic::deal(level, self.fair, self.seed, index),
                Some(seed) => {
                    logic::twin_of(logic::deal(level, self.fair, seed, index), self.seed, index)
                }
            })
        };
        (!self.aftermath.running()).then(|| self.typed.map_or_else(shuffled, Move::Typed))
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.rules.open_round().is_none() {
            if input.pressed(Action::A) && self.aftermath.elapsed() > REVEAL_START {
                self.aftermath = Timer::default();
            }
            return None;
        }
        self.clock = (self.clock + 1).min(BONUS_SECONDS * TICKS_PER_SECOND);
        if !input.held(Action::B) {
            self.chord = None;
        }
        let stepped = Tile::at(
            self.cursor.cell() + if self.noting() { Point::default() } else { input.step() },
        );
        let on_tile = cursor::steer(&mut self.cursor, stepped, screen::tile_at, input, cues);
        if self.noting() {
            return self.control_notes(input, cues);
        }
        match input.first_pressed([Action::X, Action::Y, Action::B, Action::A])? {
            Action::X => self.command(Command::MemoPad, cues),
            Action::Y => self.command(Command::Hint, cues),
            _ if !on_tile => None,
            Action::B => {
                self.chord = Some(Chord { toggled_mark: true });
                self.toggle(MARKED, cues)
            }
            _ if self.memo().is_none_or(|memo| memo & MARKED != 0) => self.refuse(cues),
            _ => Some(Move::Flip(self.cursor, self.clock / TICKS_PER_SECOND)),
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
                let (reason, possible) =
                    (hint.reason(&round.sight), Deductions::from(&round.sight).possible);
                (self.shown_hint, self.hint_wanted) =
                    (Some(ShownHint { hint, reason, possible }), false);
                cues.play(&sounds::HINT);
            }
            (Move::Continue, _) => self.aftermath = Timer::default(),
            _ => {
                (self.typed, self.clock, self.pad_open, self.chord) = (None, 0, false, None);
                (self.arrival, self.aftermath, self.cheer) =
                    (Timer::new(90), Timer::default(), Timer::default());
                cues.play(&DEAL);
            }
        }
        Ok(())
    }

    fn animate(&mut self, _: &mut Cues) {
        let timers = [&mut self.refusal, &mut self.arrival, &mut self.aftermath, &mut self.cheer];
        for timer in self.flips.iter_mut().chain(timers) {
            timer.tick();
        }
        self.particles.tick();
    }

    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let (Move::Flip(tile, _) | Move::Memo(tile, _)) = *next else { return };
        let way = tile.cell() - self.cursor.cell();
        if cursor::time_to_step(way.steps(), ticks) {
            let to = Tile::at(self.cursor.cell() + way.first_step());
            cues.move_cursor(&mut self.cursor, to);
        }
    }

    fn busy(&self) -> bool {
        let between_rounds = self.rules.open_round().is_none()
            && (self.aftermath.running() || self.rules.ending().is_none());
        between_rounds || self.hint_wanted || self.flips.iter().any(|flip| flip.running())
    }

    fn has_shown_turn(&self) -> bool {
        !self.aftermath.running()
    }

    fn demo(&mut self, hand: &mut Hand) {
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

    fn prompts(&self) -> Prompts {
        match self.rules.open_round() {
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
            MenuItem::new("HINT", open, Command::Hint),
            MenuItem::new("MEMO PAD", open, Command::MemoPad),
        ]
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match command {
            // One that is still showing is not paid for again.
            Command::Hint if self.shown_hint.is_some() => return self.refuse(cues),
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
        format!("{} {}", self.cursor, self.clock / TICKS_PER_SECOND)
    }

    fn music(&self) -> Option<Music> {
        Some(Music { tune: INFO.tune, pace: if self.mood() == Mood::Bitten { 0 } else { 100 } })
    }
}
