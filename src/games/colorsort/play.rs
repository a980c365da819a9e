//! The cursor, picking and pouring, and the work that goes on between moves.

use super::adviser::{Advice, Adviser};
use super::copier::{Copier, EditorRequest};
use super::layout::Layout;
use super::puzzle::Puzzle;
use super::rules::{Move, Sorting};
use super::shelf::{Pour, Refusal, Shelf};
use super::solver::{MAX_STATES, SLICE, Search};
use super::stage::{self, Stage};
use super::supply::Supply;
use super::{Variant, palette, screen};
use crate::console::{
    Action, BotInput, Cues, Frame, Game, Icon, Input, InputError, MenuItem, Music, Player, Prompts,
    Rules, SecondChance, Setup, Timer, View, count_down, cursor, sounds,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};

/// A second `B` this soon after putting a bottle down is a slip of the thumb.
const DOUBLE_TAP_TICKS: u32 = 20;
/// How long a solved puzzle stays unless `A` moves on.
const ADMIRING_TICKS: u32 = 300;
const COMPLAINT_TICKS: u32 = 80;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Play(Move),
    Hint,
    NewPuzzle,
}

pub(crate) struct ColorSorting {
    pub(super) rules: Sorting,
    pub(super) stage: Stage,
    pub(super) cursor: usize,
    pub(super) picked: Option<usize>,
    pub(super) hint: Option<Pour>,
    pub(super) hint_wanted: bool,
    pub(super) complaint: Option<(&'static str, Timer)>,
    adviser: Adviser,
    /// The last position that was announced as a dead end.
    announced: Option<Shelf>,
    supply: Supply,
    admiring: Timer,
    just_put_down: Timer,
    player: Player,
    guard: Timer,
    pub(super) copier: Option<Copier>,
    /// What has been copied, and the search for its par.
    pub(super) check: Option<(Puzzle, Search)>,
    /// Each `A` makes the next pour of a shortest solution.
    pub(super) is_showing: bool,
}

impl ColorSorting {
    fn shelf(&self) -> Option<&Shelf> {
        self.rules.attempt.as_ref().map(|attempt| attempt.shelf())
    }

    fn layout(&self) -> Layout {
        Layout::of(self.shelf().map_or(1, |shelf| shelf.bottles().len()))
    }

    pub(super) fn advice(&self) -> Option<Advice> {
        self.adviser.advice(self.rules.attempt.as_ref()?.history.path())
    }

    fn in_play(&self) -> bool {
        self.shelf().is_some_and(|shelf| !shelf.is_solved())
            && !self.supply.is_dealing()
            && self.copier.is_none()
            && self.rules.standing().ending.is_none()
    }

    /// The pour that arrows point out: a hint's, or the best while the player is being led.
    pub(super) fn shown_pour(&self) -> Option<Pour> {
        match self.advice() {
            Some(Advice::Best(pour)) if self.is_showing || self.rules.next_level() == Some(1) => {
                Some(pour)
            }
            _ => self.hint,
        }
    }

    fn order_deal(&mut self) {
        if self.rules.mode == Variant::Copy && self.player == Player::Person {
            self.copier = Some(Copier::new(self.rules.attempt.as_ref().map(|it| it.puzzle.shelf)));
        } else {
            self.supply.order(&self.rules);
        }
    }

    /// The move that keeps the copy as it stands, under rules that have one.
    fn keep_copy(&self) -> Option<Move> {
        let step = Move::Copy(self.copier.as_ref()?.draft());
        self.rules.allows(&step).then_some(step)
    }

    fn control_copier(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let copier = self.copier.as_mut()?;
        let before = copier.draft();
        if input.any_pressed() {
            self.check = None;
        }
        if let Some((puzzle, wish)) = copier.control(input, cues) {
            self.check = Some((puzzle, Search::new(puzzle.shelf, self.rules.rule, MAX_STATES)));
            self.is_showing = wish == EditorRequest::BeShown;
        }
        if copier.draft() == before { None } else { self.keep_copy() }
    }

    /// One that has no solution is dealt all the same, and the game then says so.
    fn check_copy(&mut self) -> Option<Move> {
        let (puzzle, search) = self.check.as_mut()?;
        let verdict = search.run(SLICE)?;
        Some(Move::Deal(*puzzle, verdict.par()))
    }

    fn refuse(&mut self, reason: &'static str, cues: &mut Cues) -> Option<Move> {
        self.complaint = Some((reason, Timer::new(COMPLAINT_TICKS)));
        cues.play(&sounds::REFUSE);
        None
    }

    fn pick_or_pour(&mut self, cues: &mut Cues) -> Option<Move> {
        let (shelf, to) = (*self.shelf()?, self.cursor);
        let reason = match self.picked {
            Some(from) if from == to => return self.put_down(cues),
            Some(from) => match shelf.after(Pour { from, to }, self.rules.rule) {
                Ok(_) => return Some(Move::Pour(Pour { from, to })),
                Err(refusal) => refusal.reason(),
            },
            None if shelf.bottles()[to].is_empty() => Refusal::Empty.reason(),
            None if shelf.bottles()[to].is_finished() => "that bottle is finished",
            None => {
                self.picked = Some(to);
                cues.play(&stage::LIFT_SOUND);
                return None;
            }
        };
        self.stage.refuse(to);
        self.refuse(reason, cues)
    }

    fn put_down(&mut self, cues: &mut Cues) -> Option<Move> {
        self.picked = None;
        cues.play(&stage::PLACE);
        None
    }

    fn go_back(&mut self, cues: &mut Cues) -> Option<Move> {
        if self.picked.is_some() {
            self.just_put_down = Timer::new(DOUBLE_TAP_TICKS);
            return self.put_down(cues);
        }
        if self.just_put_down.running() {
            self.just_put_down = Timer::default();
            return self.put_down(cues);
        }
        match self.rules.undos_left() {
            _ if self.rules.allows(&Move::Undo) => Some(Move::Undo),
            Some(0) => self.refuse("no undos are left", cues),
            _ => self.refuse("nothing to undo", cues),
        }
    }

    fn give_hint(&mut self, cues: &mut Cues) -> Option<Move> {
        let advice = self.advice().filter(|_| self.hint_wanted)?;
        self.hint_wanted = false;
        match advice {
            Advice::Best(_) if self.shown_pour().is_some() => {
                self.refuse("the hint is already showing", cues)
            }
            Advice::Best(pour) => Some(Move::Hint(pour)),
            Advice::GaveUp => self.refuse("too deep to search from here", cues),
            Advice::DeadEnd(_) => {
                cues.play(&stage::STUCK);
                None
            }
        }
    }
}

impl Game for ColorSorting {
    type Rules = Sorting;

    fn start(setup: &Setup, rules: Sorting, bookmark: &str) -> Result<Self, InputError> {
        let supply = Supply::new(setup, rules.rule)?;
        let bottles = rules.attempt.as_ref().map_or(0, |attempt| attempt.shelf().bottles().len());
        Ok(Self {
            copier: rules.draft.map(|draft| Copier::resume(draft, bookmark)),
            rules,
            stage: Stage::new(palette(&setup.options)),
            cursor: bookmark.parse().ok().filter(|&cursor| cursor < bottles).unwrap_or(0),
            picked: None,
            hint: None,
            hint_wanted: false,
            complaint: None,
            adviser: Adviser::default(),
            announced: None,
            supply,
            admiring: Timer::new(ADMIRING_TICKS),
            just_put_down: Timer::default(),
            player: setup.player,
            guard: Timer::default(),
            check: None,
            is_showing: false,
        })
    }

    fn rules(&self) -> &Sorting {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Sorting {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.copier.is_some() {
            return self.control_copier(input, cues);
        }
        if !self.in_play() {
            if input.pressed(Action::A) && !self.stage.is_pouring() {
                self.admiring = Timer::default();
            }
            return None;
        }
        let layout = self.layout();
        let stepped = layout.step(self.cursor, input.step());
        let on_bottle = cursor::steer(&mut self.cursor, stepped, |at| layout.at(at), input, cues);
        if self.guard.running() {
            return None;
        }
        if self.is_showing
            && input.pressed(Action::A)
            && let Some(pour) = self.shown_pour()
        {
            return Some(Move::Pour(pour));
        }
        self.hint_wanted |= input.pressed(Action::Y);
        match input.first_pressed([Action::A, Action::B, Action::X]) {
            Some(Action::A) if self.is_showing => None,
            Some(Action::A) if on_bottle => self.pick_or_pour(cues),
            Some(Action::A) if self.picked.is_some() => self.put_down(cues),
            Some(Action::B) => self.go_back(cues),
            Some(Action::X) if self.rules.allows(&Move::Redo) => Some(Move::Redo),
            Some(Action::X) => self.refuse("nothing to redo", cues),
            _ => self.give_hint(cues),
        }
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        let before = self.shelf().copied().unwrap_or_default();
        self.rules.apply(step)?;
        let after = self.shelf().copied().unwrap_or_default();
        (self.picked, self.hint, self.hint_wanted, self.complaint) = (None, None, false, None);
        self.admiring = Timer::new(ADMIRING_TICKS);
        match *step {
            Move::Deal(..) => {
                (self.cursor, self.adviser) = (0, Adviser::default());
                (self.copier, self.check) = (None, None);
                self.guard =
                    if self.rules.totals.dealt > 1 { Timer::guard() } else { Timer::default() };
                self.supply.move_on();
                self.stage.deal(cues);
            }
            Move::Copy(draft) => self.copier.get_or_insert_with(|| Copier::new(None)).follow(draft),
            Move::Hint(pour) => {
                self.hint = Some(pour);
                cues.play(&sounds::HINT);
            }
            Move::Pour(_) | Move::Redo => {
                self.stage.pour(&before, &after);
                cues.play_shifted(&stage::LIFT_SOUND, 5);
            }
            Move::Undo | Move::Reset => {
                self.stage.jump(&before, &after);
                cues.play(&sounds::UNDO);
            }
            Move::Continue | Move::Only(_) => {}
        }
        Ok(())
    }

    fn animate(&mut self, cues: &mut Cues) {
        let Some(&shelf) = self.shelf() else { return };
        self.stage.animate(&shelf, cues);
        self.admiring.tick();
        self.guard.tick();
        self.just_put_down.tick();
        count_down(&mut self.complaint);
        let stuck = matches!(self.advice(), Some(Advice::DeadEnd(_))) && !self.stage.is_pouring();
        if stuck && self.announced != Some(shelf) {
            self.announced = Some(shelf);
            cues.play(&stage::STUCK);
        }
    }

    fn busy(&self) -> bool {
        let thinking = self.in_play()
            && self.player != Player::Record
            && (self.advice().is_none() || self.hint_wanted);
        self.stage.busy()
            || self.supply.is_dealing()
            || self.check.is_some()
            || self.guard.running()
            || thinking
    }

    fn demo(&mut self, hand: &mut BotInput) {
        match self.advice() {
            _ if self.stage.busy() || self.guard.running() => {}
            _ if self.rules.solved() => hand.tap(Action::A, 30),
            Some(Advice::Best(pour)) => {
                let goal = if self.picked.is_some() { pour.to } else { pour.from };
                hand.press_at(self.layout().way(self.cursor, goal), 6);
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.picked {
            _ if self.copier.is_some() => Prompts::new([]),
            _ if self.rules.solved() => Prompts::new([(Action::A, "NEXT")]),
            _ if self.is_showing => Prompts::new([(Action::A, "NEXT POUR"), (Action::B, "BACK")]),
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
        self.copier.as_ref().map_or_else(|| self.cursor.to_string(), Copier::bookmark)
    }
}

impl Deals for ColorSorting {
    fn poll_deal(&mut self) -> Option<Move> {
        if self.copier.is_some() {
            return self.check_copy();
        }
        let is_opening = self.rules.attempt.is_none() && !self.supply.is_dealing();
        let is_due = is_opening || (self.rules.solved() && !self.admiring.running());
        if is_due && self.supply.typed.is_none() {
            if let Some((puzzle, par)) = self.supply.next_level(&self.rules) {
                return Some(Move::Deal(puzzle, Some(par)));
            }
            self.order_deal();
        }
        if self.supply.is_dealing() {
            return self.supply.work(is_opening);
        }
        if let Some(attempt) = self.rules.attempt.as_ref().filter(|_| !self.rules.solved()) {
            self.adviser.think(attempt.history.path(), self.rules.rule);
        }
        self.supply.typed.take()
    }

    fn check_deal(setup: &Setup, rules: &Sorting, step: &Move) -> Result<(), InputError> {
        Supply::new(setup, rules.rule)?.check(rules, step)
    }
}

impl Commands for ColorSorting {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let play = |icon, label, step| {
            let enabled = self.copier.is_none() && self.rules.allows(&step);
            MenuItem::new(icon, label, enabled, Command::Play(step))
        };
        let mut items = vec![
            MenuItem::new(Icon::Bulb, "HINT", self.in_play(), Command::Hint),
            play(Icon::Undo, "UNDO", Move::Undo),
            play(Icon::Right, "REDO", Move::Redo),
            play(Icon::Turn, "RESET", Move::Reset),
        ];
        if self.rules.purse.is_none() && self.rules.next_level().is_none() {
            let label =
                if self.rules.mode == Variant::Copy { "CHANGE THE COPY" } else { "NEW GAME" };
            items.push(MenuItem::new(Icon::Plus, label, self.copier.is_none(), Command::NewPuzzle));
        }
        items
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<Move> {
        match command {
            Command::Play(step) => Some(step),
            Command::Hint => {
                self.hint_wanted = true;
                None
            }
            Command::NewPuzzle => {
                self.order_deal();
                self.keep_copy()
            }
        }
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        (kind == SecondChance::Continue).then_some(Move::Continue)
    }
}

impl TwoPlayers for ColorSorting {
    fn has_shown_turn(&self) -> bool {
        !self.admiring.running()
    }
}

impl Staging for ColorSorting {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        let (Move::Pour(pour), Some(shelf)) = (*next, self.shelf().filter(|_| self.in_play()))
        else {
            return;
        };
        if shelf.after(pour, self.rules.rule).is_err() {
            return;
        }
        let layout = self.layout();
        let (goal, onward) = if self.picked.is_some() {
            (pour.to, 0)
        } else {
            (pour.from, 2 + layout.way(pour.from, pour.to).steps())
        };
        let way = layout.way(self.cursor, goal);
        if cursor::time_to_step(way.steps() + onward, ticks) {
            if way.steps() == 0 {
                // Only the picking is wanted: the pour itself comes from the record.
                self.pick_or_pour(cues);
            } else {
                let to = layout.step(self.cursor, way.first_step());
                cues.move_cursor(&mut self.cursor, to);
            }
        }
    }

    fn music(&self, usual: Music) -> Music {
        const FEW_POURS: u32 = 3;
        let is_short = self.rules.purse.is_some_and(|left| left <= FEW_POURS);
        Music { danger: is_short && !self.rules.solved(), ..usual }
    }
}
