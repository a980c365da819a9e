//! Plays Flipping Bananas: the controls, the pace of a round, and the demo player.

mod memo;

use super::deal::{Dealer, HintSearch};
use super::rules::{
    BananasRules, Event, GameLength, Hint, MARKED, Move, RoundOutcome, Tile, VisibleBoard,
    expedition,
};
use super::view::coach::{self, ExplainedHint};
use super::view::finger::{self, TapMode};
use super::view::tiles::NOTE_KEYS;
use super::view::{BananasScreen, HintState, MemoPad, Phase, REVEAL_START, REVEAL_TICKS, screen};
use crate::console::{
    Action, BotInput, Commands, Cues, Deals, Ending, Frame, Game, Icon, Input, InputError,
    MenuItem, Music, Point, Prompts, Rect, SecondChance, Setup, Staging, TICKS_PER_SECOND, Timer,
    TwoPlayers, View, cursor, require, sounds,
};
use memo::MemoChord;

const WALK_TICKS: u32 = 80;
const FINALE_TICKS: u32 = 400;
/// A round's clock stops here.
const LONGEST_SECONDS: u32 = 999;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Hint,
    MemoPad,
}

#[derive(Default)]
pub(crate) struct Bananas {
    pub(super) rules: BananasRules,
    pub(super) screen: BananasScreen,
    dealer: Dealer,
    /// The search is about the board as it has been since the last flip or deal.
    hint_search: Option<HintSearch>,
    chord: Option<MemoChord>,
    guard: Timer,
}

impl Bananas {
    fn has_won_expedition(&self) -> bool {
        self.rules.length == GameLength::UpTo(expedition::ROUNDS)
            && self.rules.ending() == Some(Ending::Won)
    }

    /// Nobody should lose points by reading, so the clock stands while a lesson shows.
    fn run_clock(&mut self) {
        if coach::lesson(&self.rules, self.screen.finger.is_some()).is_some() {
            return;
        }
        let ticks = &mut self.screen.round_ticks;
        *ticks = (*ticks + 1).min(LONGEST_SECONDS * TICKS_PER_SECOND);
    }

    /// Does a slice of the work on a hint, and returns the hint once it is known.
    fn search_hint(&mut self, visible: &VisibleBoard) -> Option<Hint> {
        self.hint_search.get_or_insert_with(|| HintSearch::new(visible)).work()
    }

    /// Returns the memo of the tile under the cursor, if that tile is covered.
    fn memo(&self) -> Option<u8> {
        let (round, tile) = (self.rules.open_round()?, self.screen.cursor);
        round.visible.is_covered(tile).then_some(round.memos[tile.0])
    }

    fn refuse(&mut self, cues: &mut Cues) -> Option<Move> {
        self.screen.refusal = cues.refuse();
        None
    }

    fn toggle(&mut self, bits: u8, cues: &mut Cues) -> Option<Move> {
        let Some(memo) = self.memo() else { return self.refuse(cues) };
        Some(Move::Memo(self.screen.cursor, memo ^ bits))
    }

    /// Turns the switch, and forgets a chosen tile once the cursor has left it.
    fn follow_finger(&mut self, input: &Input, cues: &mut Cues) {
        let (screen, is_finger) =
            (&mut self.screen, input.pointing().is_finger() && input.is_pointing());
        screen.finger = is_finger.then(|| screen.finger.unwrap_or_default());
        let Some(controls) = &mut screen.finger else { return };
        let mode =
            input.click().and_then(finger::mode_at).filter(|_| screen.pad == MemoPad::Closed);
        let to = mode.unwrap_or(controls.mode);
        cues.move_cursor(&mut controls.mode, to);
        let keeps_it = mode.is_none() && input.first_pressed([Action::B, Action::X]).is_none();
        controls.chosen = controls.chosen.filter(|&tile| tile == screen.cursor && keeps_it);
    }

    /// A pad must move to a tile before it can flip it, and so must a finger.
    fn tap(&mut self, cues: &mut Cues) -> Option<Move> {
        let (tile, can_flip) = (self.screen.cursor, self.can_flip());
        let controls = self.screen.finger.as_mut()?;
        if controls.mode == TapMode::Mark {
            return self.toggle(MARKED, cues);
        } else if can_flip && controls.chosen != Some(tile) {
            controls.chosen = Some(tile);
            return None;
        }
        self.flip(cues)
    }

    fn can_flip(&self) -> bool {
        self.memo().is_some_and(|memo| memo & MARKED == 0)
    }

    fn flip(&mut self, cues: &mut Cues) -> Option<Move> {
        match self.can_flip() {
            true => Some(Move::Flip(self.screen.cursor, self.screen.seconds())),
            false => self.refuse(cues),
        }
    }

    fn control_pad(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let center = screen::area(self.screen.cursor).center();
        // A finger is too broad for the digits on a tile, and has them as prompts.
        let is_on_a_tile = |&at: &Point| screen::tile_at(at).is_some();
        let click = input.click().filter(is_on_a_tile).filter(|_| self.screen.finger.is_none());
        let clicked = click.and_then(|at| memo::value_toward(at - center));
        if let Some(value) = clicked.or(memo::pressed_value(input)) {
            return self.toggle(1 << value, cues);
        }
        // A click beside the board must not close the pad, or the next would flip a tile.
        let closing = input.first_pressed([Action::A, Action::B, Action::X]).is_some();
        if closing && input.click().is_none() { self.command(Command::MemoPad, cues) } else { None }
    }
}

impl Game for Bananas {
    type Rules = BananasRules;

    fn start(setup: &Setup, rules: BananasRules, bookmark: &str) -> Result<Self, InputError> {
        let dealer = Dealer::new(setup)?;
        let is_round = !rules.is_expedition() || rules.level <= expedition::ROUNDS;
        require(is_round, &format!("an expedition has {} rounds", expedition::ROUNDS))?;
        let (cursor, seconds) = bookmark.split_once(' ').unwrap_or_default();
        let mut screen = BananasScreen::default();
        screen.cursor = cursor.parse().unwrap_or_default();
        screen.round_ticks = seconds.parse().unwrap_or(0).min(LONGEST_SECONDS) * TICKS_PER_SECOND;
        screen.phase = rules.outcome().map_or(Phase::Playing, |it| Phase::after(it, &rules));
        Ok(Self { rules, screen, dealer, ..Self::default() })
    }

    fn rules(&self) -> &BananasRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut BananasRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.rules.open_round().is_none() {
            if input.pressed(Action::A) && self.screen.phase.revealed_ticks() > REVEAL_START {
                self.screen.phase = Phase::Reveal(Timer::default());
            }
            return None;
        }
        self.run_clock();
        if let Some(chord) = self.chord.as_mut().filter(|_| input.held(Action::B)) {
            let bits = chord.hold(input);
            self.screen.pad = if chord.is_deliberate() { MemoPad::Held } else { MemoPad::Closed };
            return self.toggle(bits?, cues);
        }
        let early = self.chord.take().map_or(Point::default(), MemoChord::release);
        let is_pad_open = self.screen.pad == MemoPad::Open;
        let step = if is_pad_open { Point::default() } else { early + input.step() };
        let stepped = Tile::at(self.screen.cursor.cell() + step);
        let on_tile = cursor::steer(&mut self.screen.cursor, stepped, screen::tile_at, input, cues);
        self.follow_finger(input, cues);
        if is_pad_open {
            return self.control_pad(input, cues);
        }
        self.screen.pad = MemoPad::Closed;
        match input.first_pressed([Action::X, Action::Y, Action::B, Action::A])? {
            Action::X => self.command(Command::MemoPad, cues),
            Action::Y => self.command(Command::Hint, cues),
            _ if !on_tile => None,
            Action::B => {
                self.chord = Some(MemoChord::default());
                self.toggle(MARKED, cues)
            }
            _ if self.guard.running() => None,
            _ if self.screen.finger.is_some() && input.click().is_some() => self.tap(cues),
            _ => self.flip(cues),
        }
    }

    fn show(&mut self, event: Event, cues: &mut Cues) {
        if let Event::Dealt | Event::Flipped { .. } = event {
            (self.hint_search, self.chord) = (None, None);
            self.screen.finger.iter_mut().for_each(|controls| controls.chosen = None);
        }
        if matches!(event, Event::Dealt) && self.rules.dealt > 1 {
            self.guard = Timer::guard();
        }
        self.screen.show(event, &self.rules, cues);
    }

    fn animate(&mut self, _: &mut Cues) {
        self.guard.tick();
        self.screen.tick();
        if let HintState::Hidden = self.screen.hint
            && let Some(visible) = coach::board_to_explain(&self.rules)
        {
            let found = self.search_hint(&visible).map(|hint| ExplainedHint::new(hint, &visible));
            self.screen.hint = found.map_or(HintState::Hidden, HintState::Shown);
        }
        let is_revealed = matches!(self.screen.phase, Phase::Reveal(timer) if !timer.running());
        if is_revealed && self.has_won_expedition() {
            self.screen.phase = Phase::Finale(0);
        }
    }

    fn busy(&self) -> bool {
        let is_waiting = match self.screen.phase {
            Phase::Playing => self.rules.round.is_none(),
            Phase::Reveal(timer) => timer.running() || self.rules.ending().is_none(),
            Phase::Lesson(ticks) => ticks <= REVEAL_START,
            Phase::Walk(_) => true,
            Phase::Finale(ticks) => ticks < FINALE_TICKS,
        };
        let is_thinking = matches!(self.screen.hint, HintState::Wanted);
        is_waiting || is_thinking || self.screen.is_flipping() || self.guard.running()
    }

    fn demo(&mut self, bot: &mut BotInput) {
        match self.rules.open_round().map(|round| round.visible) {
            _ if self.guard.running() => {}
            Some(visible) => {
                let Some(hint) = self.search_hint(&visible) else { return };
                bot.press_at(hint.safest_tile(&visible).cell() - self.screen.cursor.cell(), 28);
            }
            None if self.screen.phase.revealed_ticks() > REVEAL_TICKS / 2 => bot.tap(Action::A, 40),
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(&self.screen, &self.rules, frame, view);
    }

    fn prompts(&self) -> Prompts {
        use Action::{A, B, X, Y};
        let (is_noting, by_finger) =
            (self.screen.pad == MemoPad::Open, self.screen.finger.is_some());
        match (self.screen.phase, self.rules.open_round()) {
            (Phase::Walk(_), _) => Prompts::default(),
            (_, None) => Prompts::new([(A, "NEXT")]),
            _ if is_noting && by_finger => {
                let digits = NOTE_KEYS.into_iter().zip(["0", "1", "2", "3"]);
                Prompts::new(Vec::from_iter(digits.chain([(X, "DONE")]))).at(170, 227)
            }
            _ if is_noting => Prompts::new([(X, "CLOSE MEMO")]),
            _ if by_finger => Prompts::new([(X, "MEMO"), (Y, "HINT")]).at(finger::PROMPTS_X, 227),
            _ => Prompts::new([(A, "FLIP"), (B, "MARK"), (X, "MEMO"), (Y, "HINT")]).aimed(2),
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        vec![
            ("ROUNDS WON", self.rules.wins.to_string()),
            ("BANANAS", self.rules.bananas.to_string()),
            ("BIGGEST POT", self.rules.best_pot.to_string()),
            ("HINTS", self.rules.hints.to_string()),
        ]
    }

    fn bookmark(&self) -> String {
        format!("{} {}", self.screen.cursor, self.screen.seconds())
    }
}

impl Deals for Bananas {
    fn poll_deal(&mut self) -> Option<Move> {
        if let Some(visible) = self.rules.open_round().map(|round| round.visible) {
            let HintState::Wanted = self.screen.hint else { return None };
            return self.search_hint(&visible).map(Move::Hint);
        }
        if !self.has_shown_turn() {
            return None;
        }
        let Self { rules, screen, .. } = self;
        if rules.is_expedition() && !matches!(screen.phase, Phase::Walk(_)) {
            let has_moved_on = rules.round.as_ref().is_some_and(|round| round.level != rules.level);
            screen.phase = Phase::Walk(Timer::new(if has_moved_on { WALK_TICKS } else { 0 }));
        }
        match self.screen.phase {
            Phase::Walk(timer) if timer.running() => None,
            _ => self.dealer.poll(&self.rules),
        }
    }

    fn check_deal(setup: &Setup, rules: &BananasRules, step: &Move) -> Result<(), InputError> {
        Dealer::new(setup)?.check(rules, step)
    }
}

impl Commands for Bananas {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let open = self.rules.open_round().is_some();
        let has_hint = open && self.rules.hints_left() != Some(0);
        vec![
            MenuItem::new(Icon::Bulb, "HINT", has_hint, Command::Hint),
            MenuItem::new(Icon::Pencil, "MEMO PAD", open, Command::MemoPad),
        ]
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match command {
            // A hint that is still showing is not paid for again.
            Command::Hint if self.screen.shown_hint().is_some() => return self.refuse(cues),
            Command::Hint if self.rules.hints_left() == Some(0) => return self.refuse(cues),
            Command::Hint => self.screen.hint = HintState::Wanted,
            Command::MemoPad if self.screen.pad == MemoPad::Open => {
                self.screen.pad = MemoPad::Closed;
                cues.play(&sounds::BACK);
            }
            Command::MemoPad => {
                (self.screen.pad, self.chord) = (MemoPad::Open, None);
                cues.play(&sounds::CONFIRM);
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
        match self.screen.phase {
            Phase::Reveal(timer) => !timer.running(),
            phase => !matches!(phase, Phase::Lesson(_)),
        }
    }
}

impl Staging for Bananas {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let (Move::Flip(tile, _) | Move::Memo(tile, _)) = *next else { return };
        self.run_clock();
        let way = tile.cell() - self.screen.cursor.cell();
        if cursor::time_to_step(way.steps(), ticks) {
            let to = Tile::at(self.screen.cursor.cell() + way.first_step());
            cues.move_cursor(&mut self.screen.cursor, to);
        }
    }

    fn shows_finale(&self) -> bool {
        self.has_won_expedition()
    }

    fn final_scene(&self) -> Rect {
        screen::final_scene(&self.screen)
    }

    fn music(&self, usual: Music) -> Music {
        let music = Music { danger: self.rules.lives == 1, ..usual };
        if let Some(RoundOutcome::Lost(_)) = self.rules.outcome() { music.waiting() } else { music }
    }
}
