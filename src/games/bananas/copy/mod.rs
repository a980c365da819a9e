//! Copy mode: the player enters the clues of a board from another game, and is told what to flip.

mod advice;
mod layout;
mod rules;
mod view;

use std::collections::VecDeque;

use super::deal::Generator;
use super::rules::{Board, Clues, DraftClue, LINES, MOST_BANANAS, SIDE, SPIKE, Variant, is_board};
use crate::console::{
    Action, Awards, BotInput, Commands, Cues, Deals, Frame, Game, Icon, Input, InputError,
    Keystroke, MenuItem, Player, Point, Prompts, Rules, Setup, Shortcut, Staging, Timer,
    TwoPlayers, View, cursor, sounds,
};
use advice::Advice;
use rules::{CopyRules, Field, Move};

/// The two taps of a double tap land within so many pixels.
const DOUBLE_TAP_REACH: i32 = 10;

/// The stick steers on this part of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Board,
    Keypad,
}

pub(crate) struct BananasCopy {
    rules: CopyRules,
    advice: Advice,
    /// The next value goes here.
    field: Field,
    focus: Focus,
    key: usize,
    /// The field moves to the best tile as soon as the odds are known.
    wants_best_tile: bool,
    /// These keys were typed faster than they could be entered.
    typed: VecDeque<Keystroke>,
    /// This 0 or 1 has been typed as the start of a sum.
    first_digit: Option<u8>,
    /// A second press in the same place is ignored while this runs, since it would fill two fields.
    guard: Timer,
    last_click: Point,
    refusal: Timer,
    /// These clues came with the game, and are its first move.
    given: Option<Clues>,
    /// The demo player copies the boards of this seed.
    demo_seed: Option<u64>,
}

/// A whole board gives only its clues.
fn read(text: &str) -> Result<Clues, InputError> {
    if is_board(text) { Ok(text.parse::<Board>()?.covered().into()) } else { text.parse() }
}

impl BananasCopy {
    fn demo_board(&self) -> Option<Board> {
        let index = self.rules.standing().level.into();
        Some(Generator::new(Variant::Fair, 1, self.demo_seed?, index).finish())
    }

    fn choose(&mut self, field: Field, focus: Focus) {
        let usual = match field {
            Field::Bananas(_) => SIDE as u8,
            Field::Spikes(_) | Field::Tile(_) => 1,
        };
        self.key = field.value(self.rules.clues()).unwrap_or(usual).into();
        (self.field, self.focus, self.first_digit, self.wants_best_tile) =
            (field, focus, None, false);
    }

    /// Goes to the first missing number, or else to the best tile.
    fn go_on(&mut self) {
        let clues = self.rules.clues();
        match Field::all().take(2 * LINES).find(|field| field.value(clues).is_none()) {
            Some(field) => self.choose(field, Focus::Keypad),
            None => {
                (self.focus, self.first_digit, self.wants_best_tile) = (Focus::Board, None, true)
            }
        }
        self.follow_advice();
    }

    fn follow_advice(&mut self) {
        if let Some(best) =
            self.advice.odds().and_then(|odds| odds.best()).filter(|_| self.wants_best_tile)
        {
            self.choose(Field::Tile(best), Focus::Board);
        }
    }

    fn refuse(&mut self, cues: &mut Cues) -> Option<Move> {
        self.refusal = cues.refuse();
        None
    }

    fn try_move(&mut self, step: Move, cues: &mut Cues) -> Option<Move> {
        if self.rules.allows(&step) { Some(step) } else { self.refuse(cues) }
    }

    fn undo(&mut self, cues: &mut Cues) -> Option<Move> {
        match self.first_digit.take() {
            Some(_) => None,
            None => self.try_move(Move::Undo, cues),
        }
    }

    /// A sum may have a leading 0. A 1 and a 4 are one banana and four Spikes, which is far commoner than 14.
    fn type_digit(&mut self, digit: u8, cues: &mut Cues) -> Option<Move> {
        let (value, most) = match (self.field, self.first_digit.take()) {
            (Field::Bananas(_), None) if digit < 2 => {
                self.first_digit = Some(digit);
                return None;
            }
            (Field::Bananas(line), Some(1)) if digit == 4 => {
                self.field = Field::Spikes(line);
                return Some(Move::Clue(line, DraftClue { bananas: Some(1), spikes: Some(4) }));
            }
            (Field::Bananas(_), tens) => (10 * tens.unwrap_or(0) + digit, MOST_BANANAS),
            (Field::Spikes(_), _) => (digit, SIDE as u8),
            (Field::Tile(_), _) => (digit, 3),
        };
        if value > most {
            self.refuse(cues)
        } else {
            Some(self.field.entry(self.rules.clues(), Some(value)))
        }
    }

    fn press_key(&mut self, key: usize) -> Option<Move> {
        if self.guard.running() || self.advice.is_counting() {
            return None;
        }
        self.guard = Timer::guard();
        Some(self.field.entry(self.rules.clues(), layout::keys(self.field)[key].0))
    }

    fn control_pointer(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let at = input.pointer()?;
        if let Some(key) = layout::keys(self.field).iter().position(|(_, area)| area.contains(at)) {
            (self.focus, self.key) = (Focus::Keypad, key);
            let at = input.click()?;
            if (at - self.last_click).steps() > DOUBLE_TAP_REACH {
                self.guard = Timer::default();
            }
            self.last_click = at;
            return self.press_key(key);
        }
        // Hovering chooses nothing, because the way to the keypad leads over other tiles.
        let field = input.click().and_then(layout::field_at)?;
        self.choose(field, Focus::Keypad);
        cues.play(&sounds::MOVE);
        None
    }

    fn control_stick(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let areas: Vec<_> = layout::keys(self.field).into_iter().map(|(_, area)| area).collect();
        let leaves_keypad = input.step().x < 0 && areas[self.key].x == layout::KEYPAD.x;
        if input.step() != Point::default() {
            self.guard = Timer::default();
        }
        match self.focus {
            Focus::Keypad if leaves_keypad => {
                self.focus = Focus::Board;
                cues.play(&sounds::MOVE);
            }
            Focus::Keypad if input.pressed(Action::A) => return self.press_key(self.key),
            Focus::Keypad => _ = cursor::steer_among(&mut self.key, &areas, input, cues),
            Focus::Board if input.pressed(Action::A) => {
                self.choose(self.field, Focus::Keypad);
                self.guard = Timer::guard();
                cues.play(&sounds::CONFIRM);
            }
            Focus::Board => {
                let field = layout::stepped(self.field, input.step());
                if field != self.field {
                    self.choose(field, Focus::Board);
                    cues.play(&sounds::MOVE);
                }
            }
        }
        None
    }
}

impl Game for BananasCopy {
    type Rules = CopyRules;

    fn start(setup: &Setup, rules: CopyRules, _: &str) -> Result<Self, InputError> {
        let mut copy = Self {
            advice: Advice::on(rules.clues()),
            rules,
            field: Field::Bananas(0),
            focus: Focus::Keypad,
            key: 0,
            wants_best_tile: false,
            typed: VecDeque::new(),
            first_digit: None,
            guard: Timer::default(),
            last_click: Point::default(),
            refusal: Timer::default(),
            given: setup.puzzle.as_deref().map(read).transpose()?,
            demo_seed: (setup.player == Player::Demo).then_some(setup.seed),
        };
        copy.go_on();
        Ok(copy)
    }

    fn rules(&self) -> &CopyRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut CopyRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        self.typed.extend(input.keystrokes());
        match input.first_pressed([Action::B, Action::X]) {
            Some(Action::B) => self.undo(cues),
            Some(_) => self.try_move(Move::Next, cues),
            None if input.pointer().is_some() => self.control_pointer(input, cues),
            None if self.typed.is_empty() => self.control_stick(input, cues),
            None if self.advice.is_counting() => None,
            None => match self.typed.pop_front()? {
                Keystroke::Letter(letter) => self.type_digit(letter.to_digit(10)? as u8, cues),
                Keystroke::Backspace => self.undo(cues),
                Keystroke::Enter => None,
            },
        }
    }

    fn show(&mut self, (step, before): (Move, Clues), cues: &mut Cues) {
        let clues = *self.rules.clues();
        self.advice = Advice::on(&clues);
        let changed: Vec<_> =
            Field::all().filter(|it| it.value(&before) != it.value(&clues)).collect();
        match (step, self.field, &changed[..]) {
            (Move::Undo, _, &[field @ Field::Tile(_)]) => self.choose(field, Focus::Board),
            (Move::Undo, _, &[field]) => self.choose(field, Focus::Keypad),
            (Move::Clue(..), Field::Bananas(line), _) => {
                self.choose(Field::Spikes(line), Focus::Keypad)
            }
            _ => self.go_on(),
        }
        cues.play(match (step, &self.advice) {
            (Move::Undo, _) => &sounds::BACK,
            (_, Advice::Fault(_)) => &sounds::REFUSE,
            (Move::Tile(_, Some(SPIKE)), _) => &super::view::BARK,
            _ => &sounds::CONFIRM,
        });
    }

    fn animate(&mut self, _: &mut Cues) {
        self.guard.tick();
        self.refusal.tick();
        self.advice.work();
        self.follow_advice();
    }

    fn busy(&self) -> bool {
        self.guard.running() || self.advice.is_counting() || !self.typed.is_empty()
    }

    fn demo(&mut self, bot: &mut BotInput) {
        let (Some(odds), false) = (self.advice.odds(), self.busy()) else { return };
        match (self.field, self.focus, self.demo_board()) {
            _ if odds.best().is_none() => bot.tap(Action::X, 60),
            (Field::Tile(tile), Focus::Keypad, Some(board)) => match usize::from(board.0[tile.0]) {
                wanted if wanted == self.key => bot.tap(Action::A, 30),
                _ => bot.tap(Action::Right, 12),
            },
            _ => bot.tap(Action::A, 20),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        view::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        let chosen = if self.focus == Focus::Board { "CHOOSE" } else { "SET" };
        Prompts::new([(Action::A, chosen), (Action::B, "UNDO"), (Action::X, "NEXT BOARD")]).aimed(1)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        vec![("BOARDS", self.rules.standing().level.to_string())]
    }
}

impl Deals for BananasCopy {
    fn poll_deal(&mut self) -> Option<Move> {
        let is_blank = *self.rules.clues() == Clues::default();
        let for_demo =
            is_blank.then(|| self.demo_board()).flatten().map(|board| board.covered().into());
        self.given.take().or(for_demo).map(Move::Typed)
    }
}

impl Commands for BananasCopy {
    type Command = Move;

    fn commands(&self) -> Vec<MenuItem<Move>> {
        let item = |icon, label, step| MenuItem::new(icon, label, self.rules.allows(&step), step);
        vec![
            item(Icon::Undo, "UNDO", Move::Undo).on(Shortcut::Undo),
            item(Icon::Right, "REDO", Move::Redo).on(Shortcut::Redo),
            item(Icon::Plus, "NEXT BOARD", Move::Next),
        ]
    }

    fn command(&mut self, step: Move, _: &mut Cues) -> Option<Move> {
        Some(step)
    }

    fn takes_paste(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str, _: &mut Cues) -> Result<Option<Move>, InputError> {
        Ok(Some(Move::Typed(read(text)?)))
    }

    fn takes_digits(&self) -> bool {
        true
    }
}

impl TwoPlayers for BananasCopy {}

impl Staging for BananasCopy {}

impl Awards for BananasCopy {}

#[cfg(test)]
mod tests;
