//! Plays Color Sorting: the cursor, picking and pouring, and the work that goes on between moves.

mod controls;
mod copy_editor;

use super::deal::{Advice, Dealer, HintSolver};
use super::rules::{
    Board, ColorSortingRules, Event, Level, Move, Pour, PuzzleDraft, Spot, Variant,
};
use super::view::keypad::{self, Keypad};
use super::view::{self, BoardAnimation, BoardLayout, PuzzleScreen, Selection, palette};
use crate::console::{
    Action, BotInput, Color, Commands, Cues, Deals, Frame, Game, Icon, Input, InputError, MenuItem,
    Music, Player, Prompts, Rules, SecondChance, Setup, Shortcut, Staging, Timer, TwoPlayers, View,
    count_down, cursor, slices, sounds,
};
use copy_editor::CopyEditor;

/// A solved puzzle stays this long, unless `A` moves on.
const SOLVED_TICKS: u32 = 300;
/// A bookmark ends with this during a walkthrough.
const WALKTHROUGH: &str = " shown";

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Play(Move),
    Hint,
    NewPuzzle,
}

enum Phase {
    /// A new puzzle ignores buttons for a moment, since a press may be meant for the last one.
    Guarded(Timer),
    Pouring,
    /// The solved puzzle stays until the timer runs out.
    Solved(Timer),
    Copying(Box<CopyEditor>),
}

pub(crate) struct ColorSorting {
    rules: ColorSortingRules,
    phase: Phase,
    animation: BoardAnimation,
    pub(crate) selection: Selection,
    hint_solver: HintSolver,
    /// The sound of a dead end was last played for this position.
    announced: Option<Board>,
    dealer: Dealer,
    /// The opening slices have been spent on the typed puzzle.
    has_begun_typed: bool,
    just_put_down: Timer,
    keypad: Keypad,
    /// This runs as the keypad for a hidden layer appears, since a press may be meant for the next pour.
    reveal_guard: Timer,
    player: Player,
}

impl ColorSorting {
    pub(crate) fn editor(&self) -> Option<&CopyEditor> {
        if let Phase::Copying(editor) = &self.phase { Some(editor) } else { None }
    }

    fn layout(&self) -> Option<BoardLayout> {
        self.rules.board().map(BoardLayout::of)
    }

    pub(crate) fn advice(&self) -> Option<Advice> {
        self.hint_solver.advice(self.rules.attempt.as_ref()?.history.path(), self.rules.rule())
    }

    /// Returns the hidden layer that the player is being asked about.
    fn asked_spot(&self) -> Option<Spot> {
        self.rules.board()?.uncovered().filter(|_| self.in_play() && !self.animation.is_pouring())
    }

    fn in_play(&self) -> bool {
        matches!(self.phase, Phase::Guarded(_) | Phase::Pouring)
            && self.rules.attempt.is_some()
            && !self.dealer.is_generating()
            && self.rules.standing().ending.is_none()
    }

    /// Returns the pour that arrows point out: a hint's, or the best in a walkthrough and in level 1.
    fn shown_pour(&self) -> Option<Pour> {
        let is_guided = self.selection.is_walkthrough || self.rules.next_level() == Some(1);
        self.advice().and_then(Advice::pour).filter(|_| is_guided).or(self.selection.hint)
    }

    fn start_puzzle(&mut self) {
        let is_walkthrough = self.editor().is_some_and(|editor| editor.wants_walkthrough);
        self.selection = Selection { is_walkthrough, ..Selection::default() };
        if let Some(&start) = self.rules.board() {
            self.hint_solver.begin(start, self.rules.rule());
        }
        self.dealer.typed = None;
        self.dealer.stop_generating();
        let is_first = self.rules.totals.dealt == 1;
        self.phase = if is_first { Phase::Pouring } else { Phase::Guarded(Timer::guard()) };
    }

    fn request_puzzle(&mut self) {
        if self.rules.variant == Variant::Copy && self.player == Player::Person {
            let last = self.rules.attempt.as_ref().map(|it| PuzzleDraft(it.puzzle.board));
            self.phase = Phase::Copying(Box::new(CopyEditor::new(last.unwrap_or_default())));
        } else {
            self.dealer.start_generating(&self.rules);
        }
    }

    /// Returns the move that stores the copy as it stands.
    fn keep_copy(&self) -> Option<Move> {
        let step = Move::Copy(self.editor()?.draft());
        self.rules.allows(&step).then_some(step)
    }
}

impl Game for ColorSorting {
    type Rules = ColorSortingRules;

    fn start(setup: &Setup, rules: ColorSortingRules, bookmark: &str) -> Result<Self, InputError> {
        let dealer = Dealer::new(setup, &rules)?;
        let bottles = rules.board().map_or(0, |board| board.bottles().len());
        let (place, is_walkthrough) =
            bookmark.strip_suffix(WALKTHROUGH).map_or((bookmark, false), |it| (it, true));
        let cursor = place.parse().ok().filter(|&cursor| cursor < bottles).unwrap_or(0);
        let phase = match rules.draft {
            Some(draft) => Phase::Copying(Box::new(CopyEditor::resume(draft, bookmark))),
            None if rules.solved() => Phase::Solved(Timer::new(SOLVED_TICKS)),
            None => Phase::Pouring,
        };
        Ok(Self {
            rules,
            phase,
            animation: BoardAnimation::new(palette(&setup.options)),
            selection: Selection { cursor, is_walkthrough, ..Selection::default() },
            hint_solver: HintSolver::default(),
            announced: None,
            dealer,
            has_begun_typed: false,
            just_put_down: Timer::default(),
            keypad: Keypad::for_revealing(),
            reveal_guard: Timer::guard(),
            player: setup.player,
        })
    }

    fn rules(&self) -> &ColorSortingRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut ColorSortingRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        match &mut self.phase {
            Phase::Copying(editor) => {
                let before = editor.draft();
                editor.control(input, cues);
                return if editor.draft() == before { None } else { self.keep_copy() };
            }
            Phase::Solved(timer) if input.pressed(Action::A) && !self.animation.is_pouring() => {
                *timer = Timer::default();
            }
            _ => {}
        }
        match self.asked_spot() {
            Some(_) => self.control_reveal(input, cues),
            None if self.in_play() => self.control_board(input, cues),
            None => None,
        }
    }

    fn show(&mut self, events: Vec<Event>, cues: &mut Cues) {
        let Selection { cursor, is_walkthrough, .. } = self.selection;
        self.selection = Selection { cursor, is_walkthrough, ..Selection::default() };
        for event in events {
            if let Some(board) = self.rules.board() {
                self.animation.show(&event, board, cues);
            }
            match (event, &mut self.phase) {
                (Event::Dealt, _) => self.start_puzzle(),
                (Event::Edited(draft), Phase::Copying(editor)) => editor.follow(draft),
                (Event::Edited(draft), _) => {
                    let mut editor = CopyEditor::new(PuzzleDraft::default());
                    editor.follow(draft);
                    self.phase = Phase::Copying(Box::new(editor));
                }
                (Event::Hinted(pour), _) => self.selection.hint = Some(pour),
                (Event::Solved, _) => self.phase = Phase::Solved(Timer::new(SOLVED_TICKS)),
                // A second tap on the colour must not pour, or name the next layer.
                (Event::Revealed(_), _) => {
                    (self.phase, self.reveal_guard) =
                        (Phase::Guarded(Timer::guard()), Timer::guard());
                }
                (Event::Poured { .. } | Event::Rewound(_), _) => {}
            }
        }
    }

    fn animate(&mut self, cues: &mut Cues) {
        let Some(&board) = self.rules.board() else { return };
        self.animation.animate(&board, cues);
        if let Phase::Guarded(timer) | Phase::Solved(timer) = &mut self.phase {
            timer.tick();
        }
        if matches!(self.phase, Phase::Guarded(timer) if !timer.running()) {
            self.phase = Phase::Pouring;
        }
        self.just_put_down.tick();
        self.reveal_guard.tick();
        if self.asked_spot().is_none() {
            self.reveal_guard = Timer::guard();
        }
        count_down(&mut self.selection.complaint);
        let stuck =
            matches!(self.advice(), Some(Advice::DeadEnd(_))) && !self.animation.is_pouring();
        if stuck && self.announced != Some(board) {
            self.announced = Some(board);
            cues.play(&view::STUCK);
        }
    }

    fn busy(&self) -> bool {
        let thinking = self.in_play()
            && self.player != Player::Record
            && (self.advice().is_none() || self.selection.hint_wanted);
        self.animation.busy()
            || self.dealer.is_generating()
            || self.editor().is_some_and(|editor| editor.submission.is_some())
            || self.dealer.typed.is_some()
            || (self.asked_spot().is_some() && self.reveal_guard.running())
            || matches!(self.phase, Phase::Guarded(_))
            || thinking
    }

    fn demo(&mut self, bot: &mut BotInput) {
        match self.advice() {
            _ if self.animation.busy() || matches!(self.phase, Phase::Guarded(_)) => {}
            _ if self.rules.solved() => bot.tap(Action::A, 30),
            Some(Advice::Pour { pour, .. }) if let Some(layout) = self.layout() => {
                let goal = if self.selection.picked.is_some() { pour.to } else { pour.from };
                bot.press_at(layout.way(self.selection.cursor, goal), 6);
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let Self { rules, animation, selection, .. } = self;
        if let Some(editor) = self.editor() {
            view::draw_wall(frame);
            return editor.draw(frame, view, animation.palette);
        } else if let Some((spot, board)) = self.asked_spot().zip(rules.board()) {
            view::draw_wall(frame);
            self.keypad.draw(frame, view, board, spot, animation.palette);
            return match selection.complaint {
                Some((reason, _)) => {
                    keypad::draw_advice(frame, view, Color::Coral, &format!("× {reason}"))
                }
                None => keypad::draw_advice(
                    frame,
                    view,
                    Color::Yellow,
                    "Which colour has come to light?",
                ),
            };
        }
        view::draw_background(frame, view, rules);
        let (advice, shown_pour) = (self.advice(), self.shown_pour());
        let screen = PuzzleScreen { rules, animation, selection, advice, shown_pour };
        view::draw_puzzle(&screen, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.selection.picked {
            _ if self.editor().is_some() || self.asked_spot().is_some() => Prompts::new([]),
            _ if self.rules.solved() => Prompts::new([(Action::A, "NEXT")]),
            _ if self.selection.is_walkthrough && self.rules.allows(&Move::Forget) => {
                Prompts::new([
                    (Action::A, "NEXT POUR"),
                    (Action::B, "BACK"),
                    (Action::X, "WRONG COLOUR"),
                ])
            }
            _ if self.selection.is_walkthrough => {
                Prompts::new([(Action::A, "NEXT POUR"), (Action::B, "BACK")])
            }
            Some(_) => Prompts::new([(Action::A, "POUR"), (Action::B, "PUT DOWN")]).aimed(1),
            None => Prompts::new([
                (Action::A, "PICK"),
                (Action::B, "UNDO"),
                (Action::X, "REDO"),
                (Action::Y, "HINT"),
            ])
            .aimed(1),
        }
        .at(132, 227)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let totals = &self.rules.totals;
        let figures = [
            ("PUZZLES SOLVED", totals.solved),
            ("SOLVED AT PAR", totals.at_par),
            ("POURS", totals.pours),
            ("HINTS", totals.hints),
        ];
        figures.map(|(label, figure)| (label, figure.to_string())).into()
    }

    fn bookmark(&self) -> String {
        let ending = if self.selection.is_walkthrough { WALKTHROUGH } else { "" };
        self.editor()
            .map_or_else(|| format!("{}{ending}", self.selection.cursor), CopyEditor::bookmark)
    }
}

impl Deals for ColorSorting {
    fn poll_deal(&mut self) -> Option<Move> {
        let usual = self.rules.usual_rule;
        if let Phase::Copying(editor) = &self.phase {
            let submission = editor.submission.as_ref()?;
            let is_unchanged = self
                .rules
                .attempt
                .as_ref()
                .is_some_and(|it| it.puzzle.board == submission.puzzle.board);
            return match is_unchanged && self.rules.allows(&Move::Resume) {
                true => Some(Move::Resume),
                false => self.hint_solver.deal(submission, usual),
            };
        } else if let Some(typed) = &self.dealer.typed {
            let is_opening = !std::mem::replace(&mut self.has_begun_typed, true);
            return slices::for_a_tick(is_opening, || self.hint_solver.deal(typed, usual));
        }
        let is_opening = self.rules.attempt.is_none() && !self.dealer.is_generating();
        let is_due = is_opening || (self.rules.solved() && self.has_shown_turn());
        if is_due {
            if let Some((puzzle, par)) = self.dealer.next_level(&self.rules) {
                return Some(Move::Deal(puzzle, Some(par), None));
            }
            self.request_puzzle();
        }
        if self.dealer.is_generating() {
            return self.dealer.work(is_opening);
        }
        if let Some(attempt) = self.rules.attempt.as_ref().filter(|_| !self.rules.solved()) {
            self.hint_solver.think(attempt.history.path(), attempt.rule);
        }
        None
    }

    fn check_deal(setup: &Setup, rules: &ColorSortingRules, step: &Move) -> Result<(), InputError> {
        Dealer::new(setup, rules)?.check(rules, step)
    }
}

impl Commands for ColorSorting {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        if let Some(editor) = self.editor() {
            let (drafts, now) = (&self.rules.drafts, editor.draft());
            let item = |icon, label, draft: Option<PuzzleDraft>| {
                let draft = draft.unwrap_or(now);
                MenuItem::new(icon, label, draft != now, Command::Play(Move::Copy(draft)))
            };
            return vec![
                item(Icon::Undo, "UNDO", drafts.earlier().copied()).on(Shortcut::Undo),
                item(Icon::Right, "REDO", drafts.undone().copied()).on(Shortcut::Redo),
                item(Icon::Bin, "CLEAR THE COPY", Some(PuzzleDraft::default())),
            ];
        }
        let play = |icon, label, step| {
            MenuItem::new(icon, label, self.rules.allows(&step), Command::Play(step))
        };
        let mut items = vec![
            MenuItem::new(Icon::Bulb, "HINT", self.in_play(), Command::Hint),
            play(Icon::Undo, "UNDO", Move::Undo).on(Shortcut::Undo),
            play(Icon::Right, "REDO", Move::Redo).on(Shortcut::Redo),
            play(Icon::Turn, "RESET", Move::Reset),
        ];
        if self.rules.pours_left.is_none() && self.rules.next_level().is_none() {
            let label =
                if self.rules.variant == Variant::Copy { "CHANGE THE COPY" } else { "NEW GAME" };
            let enabled = self.dealer.typed.is_none();
            items.push(MenuItem::new(Icon::Plus, label, enabled, Command::NewPuzzle));
        }
        if self.rules.allows(&Move::Forget) {
            items.push(play(Icon::Question, "WRONG COLOUR", Move::Forget));
        }
        items
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<Move> {
        match command {
            Command::Play(step) => Some(step),
            Command::Hint => {
                self.selection.hint_wanted = true;
                None
            }
            Command::NewPuzzle => {
                self.request_puzzle();
                self.keep_copy()
            }
        }
    }

    fn takes_paste(&self) -> bool {
        self.editor().is_some()
    }

    fn paste(&mut self, text: &str, cues: &mut Cues) -> Result<Option<Move>, InputError> {
        let draft = PuzzleDraft(Level::read(text, None)?.puzzle.board);
        cues.play(&sounds::CONFIRM);
        Ok(Some(Move::Copy(draft)))
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Continue)
    }
}

impl TwoPlayers for ColorSorting {
    fn has_shown_turn(&self) -> bool {
        !matches!(self.phase, Phase::Solved(timer) if timer.running())
    }
}

impl Staging for ColorSorting {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let Move::Pour(pour) = *next else { return };
        if !self.in_play() || !self.rules.allows(next) {
            return;
        }
        let Some(layout) = self.layout() else { return };
        let (goal, onward) = if self.selection.picked.is_some() {
            (pour.to, 0)
        } else {
            (pour.from, 2 + layout.way(pour.from, pour.to).steps())
        };
        let way = layout.way(self.selection.cursor, goal);
        if cursor::time_to_step(way.steps() + onward, ticks) {
            if way.steps() == 0 {
                // Only the picking is wanted: the pour itself comes from the record.
                self.pick_or_pour(cues);
            } else {
                let to = layout.step(self.selection.cursor, way.first_step());
                cues.move_cursor(&mut self.selection.cursor, to);
            }
        }
    }

    fn music(&self, usual: Music) -> Music {
        const FEW_POURS: u32 = 3;
        let is_short = self.rules.pours_left.is_some_and(|left| left <= FEW_POURS);
        Music { danger: is_short && !self.rules.solved(), ..usual }
    }
}
