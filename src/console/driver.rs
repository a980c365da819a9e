//! Runs a [`Game`], and writes down its moves.

use std::ops::Range;

use serde_json::Value;

use super::info::Painter;
use super::table::Table;
use super::{
    BySeat, Contest, Cues, Frame, Game, Hand, InputError, Inputs, Legend, Log, MAX_LOG_BYTES,
    MenuItem, Milestone, MoveOf, Music, Player, Prompts, Reckoning, Rect, Rules, Seat,
    SecondChance, Setup, Standing, Start, TimedMove, View,
};

/// A game under way. Most of this is [`Game`]'s, where it is described.
pub(crate) trait Running {
    fn tick(&mut self, inputs: &Inputs, cues: &mut Cues);
    fn command(&mut self, index: usize, cues: &mut Cues);
    fn commands(&self) -> Vec<MenuItem<usize>>;
    fn draw(&self, frame: &mut Frame, view: &View);
    fn prompts(&self) -> Prompts;
    /// Where in the bottom bar the game leaves room for prompts or a label.
    fn bar_center(&self) -> i32;
    fn busy(&self) -> bool;
    fn final_scene(&self) -> Rect;
    fn reckoning(&self) -> Reckoning;
    fn state_of(&self, seat: Seat) -> Value;
    fn results(&self, seat: Seat) -> Vec<(&'static str, String)>;
    fn legend(&self) -> Legend;
    fn music(&self) -> Music;
    /// The scene that follows its end, if one does.
    fn finale(&self) -> Option<Painter>;
    fn get_ready(&mut self);
    fn habit(&self, seat: Seat) -> Option<&'static str>;
    fn has_second_chance(&self, kind: SecondChance) -> bool;
    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues);
    /// The levels cleared since this was last asked, each with the number of moves that it took to there.
    fn take_milestones(&mut self) -> Vec<(Milestone, usize)>;
    fn ticks(&self) -> u32;
    fn move_count(&self) -> usize;
    /// Whether any move was a [choice](Rules::is_choice), before a resume or since.
    fn has_been_played(&self) -> bool;
    /// So many moves, from the first, should be stored without delay.
    fn urgent_moves(&self) -> usize;
    /// The log can take no more, so the game cannot go on.
    fn is_full(&self) -> bool;
    /// The log with only these of its moves.
    fn excerpt(&self, moves: Range<usize>) -> Log;

    fn standing(&self) -> Standing {
        self.reckoning().standing
    }

    fn contest(&self) -> Option<Contest> {
        self.reckoning().contest
    }

    fn state(&self) -> Value {
        self.state_of(Seat::One)
    }

    #[cfg(test)]
    fn log(&self) -> Log {
        self.excerpt(0..self.move_count())
    }
}

enum Controls<M> {
    Person,
    Demo,
    /// The moves still to come, last first.
    Record(Vec<(u32, M)>),
}

/// Runs the loop that [`Game`] describes, and keeps the log.
pub(crate) struct Driver<G: Game> {
    pub(super) table: Table<G>,
    controls: Controls<MoveOf<G>>,
    /// Of the demo players, or of the computer as a rival.
    hands: BySeat<Hand>,
    log: Log,
    /// The bytes that the log may still grow by; `None` once a move has not fitted.
    pub(super) room: Option<usize>,
    urgent_moves: usize,
    has_choices: bool,
    milestones: Vec<(Milestone, usize)>,
}

impl<G: Game> Driver<G> {
    pub(super) fn start(setup: &Setup, start: Start) -> Result<Self, InputError> {
        let fresh = |rules_version| Log { rules_version, ..Log::default() };
        let Start::Replay(log) = start else {
            let log = fresh(G::Rules::VERSION);
            return Self::go_on(setup, log.fresh_rules(&setup.options), log, false);
        };
        log.judge::<G::Rules>(&setup.options)?;
        let moves = log.moves.iter().rev().map(|step| Ok((step.tick, step.text.parse()?)));
        let controls = Controls::Record(moves.collect::<Result<_, InputError>>()?);
        let rules = log.fresh_rules(&setup.options);
        let setup = Setup { player: Player::Record, ..setup.clone() };
        Self::new(&setup, rules, fresh(log.rules_version), controls)
    }

    /// `rules` have seen every move of `log`, and `has_choices` if a player chose one of them.
    pub(super) fn go_on(
        setup: &Setup,
        rules: Vec<G::Rules>,
        log: Log,
        has_choices: bool,
    ) -> Result<Self, InputError> {
        let controls = match setup.player {
            Player::Demo => Controls::Demo,
            Player::Person | Player::Record => Controls::Person,
        };
        Ok(Self { has_choices, ..Self::new(setup, rules, log, controls)? })
    }

    fn new(
        setup: &Setup,
        rules: Vec<G::Rules>,
        log: Log,
        controls: Controls<MoveOf<G>>,
    ) -> Result<Self, InputError> {
        let puzzle = setup.puzzle.clone().filter(|_| log.moves.is_empty());
        let table = Table::start(&Setup { puzzle, ..setup.clone() }, rules, &log.bookmark)?;
        let room = match controls {
            Controls::Record(_) => Some(usize::MAX),
            _ => Some(MAX_LOG_BYTES.saturating_sub(log.moves.iter().map(TimedMove::bytes).sum())),
        };
        let mut driver = Self {
            table,
            hands: BySeat::new(Hand::at),
            controls,
            log,
            room,
            urgent_moves: 0,
            has_choices: false,
            milestones: Vec::new(),
        };
        if driver.log.moves.is_empty() {
            // So that there is something to see and to report before the first tick.
            driver.deal(&mut Cues::default());
        }
        Ok(driver)
    }

    fn over(&self) -> bool {
        self.table.sides().standing().ending.is_some() || self.is_full()
    }

    fn deal(&mut self, cues: &mut Cues) {
        if !matches!(self.controls, Controls::Record(_)) {
            let dealt = if self.table.is_up() { self.table.game_mut().deal() } else { None };
            return self.perform(dealt, cues);
        }
        while let Controls::Record(moves) = &mut self.controls
            && let Some((_, due)) = moves.pop_if(|(tick, _)| *tick <= self.log.ticks)
        {
            self.perform(Some(due), cues);
        }
    }

    fn control(&mut self, inputs: &Inputs, cues: &mut Cues) {
        if let Controls::Record(moves) = &self.controls {
            if let Some((tick, next)) = moves.last().filter(|_| self.table.is_up()) {
                self.table.game_mut().approach(next, tick - self.log.ticks, cues);
            }
            return;
        }
        let contest = self.contest();
        for seat in Seat::BOTH {
            let pressed = match contest {
                None if seat == Seat::One => inputs.either(),
                Some(Contest { turn: Some(turn), .. }) if turn == seat => inputs.for_turn(seat),
                Some(Contest { turn: None, has_computer: true, .. }) => inputs.either(),
                Some(Contest { turn: None, .. }) => inputs.of(seat),
                _ => continue,
            };
            let is_bot = matches!(self.controls, Controls::Demo)
                || contest.is_some_and(|contest| contest.is_computer(seat));
            let game = self.table.game_mut();
            let input =
                if is_bot { self.hands[seat].play(|hand| game.demo(hand)) } else { pressed };
            let chosen = game.control(input, cues);
            self.perform(chosen.filter(|step| self.table.admits(step)), cues);
            if self.over() {
                return;
            }
        }
    }

    /// Those of the game's entries that two players can use are enabled only in their own turn.
    fn menu(&self) -> Vec<MenuItem<G::Command>> {
        let mut items = self.table.game().commands();
        if self.table.turn_shown().is_some() {
            items.retain(|item| item.unranking_shortcut.is_none());
            let is_playing = self.table.is_up() && self.table.takes_input();
            items.iter_mut().for_each(|item| item.enabled &= is_playing);
        }
        items
    }

    /// The move that gives this chance to the first player who has lost.
    fn revival(&self, kind: SecondChance) -> Option<MoveOf<G>> {
        self.table.game_of(self.table.sides().first_loser()?).second_chance(kind)
    }

    fn perform(&mut self, step: Option<MoveOf<G>>, cues: &mut Cues) {
        let Some(step) = step else { return };
        let timed = TimedMove { tick: self.log.ticks, text: step.to_string() };
        self.room = self.room.and_then(|room| room.checked_sub(timed.bytes()));
        if self.is_full() {
            return;
        }
        let is_choice = self.table.is_choice(&step);
        let performed = self.table.perform(&step, cues);
        debug_assert_eq!(performed, Ok(()), "the game refused its own move, {step}");
        if performed.is_ok() {
            self.log.moves.push(timed);
            self.has_choices |= is_choice;
            // A level's run is cut out of the log, which needs a log of one player's moves.
            let is_alone = self.table.turn_shown().is_none();
            let cleared = self.table.game().rules().milestone().filter(|_| is_alone);
            self.milestones.extend(cleared.map(|it| (it, self.log.moves.len())));
            if !self.table.game().is_routine(&step) {
                self.urgent_moves = self.log.moves.len();
            }
        }
    }
}

impl<G: Game> Running for Driver<G> {
    fn tick(&mut self, inputs: &Inputs, cues: &mut Cues) {
        self.log.ticks = self.log.ticks.saturating_add(1);
        // A record may go on after a loss.
        if !self.over() || matches!(self.controls, Controls::Record(_)) {
            self.deal(cues);
        }
        if !self.over() && self.table.takes_input() {
            self.control(inputs, cues);
        }
        self.table.animate(cues);
    }

    fn command(&mut self, index: usize, cues: &mut Cues) {
        let item = self.menu().into_iter().nth(index);
        if let Some(item) = item.filter(|item| item.enabled && !self.over()) {
            let step = self.table.game_mut().command(item.command, cues);
            self.perform(step, cues);
        }
    }

    fn commands(&self) -> Vec<MenuItem<usize>> {
        let items = self.menu().into_iter().enumerate();
        items
            .map(|(command, MenuItem { icon, label, enabled, unranking_shortcut, .. })| MenuItem {
                icon,
                label,
                enabled,
                command,
                unranking_shortcut,
            })
            .collect()
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.table.draw(frame, view);
    }

    fn prompts(&self) -> Prompts {
        if !matches!(self.controls, Controls::Person) || self.over() || !self.table.takes_input() {
            return Prompts::default();
        }
        let game = self.table.game();
        let barred = self.table.turn_shown().map_or_else(Vec::new, |_| game.commands());
        barred
            .iter()
            .filter_map(|item| item.unranking_shortcut)
            .fold(game.prompts(), Prompts::without)
    }

    fn bar_center(&self) -> i32 {
        self.table.game().prompts().bar_center()
    }

    fn busy(&self) -> bool {
        self.table.busy()
    }

    fn final_scene(&self) -> Rect {
        self.table.game().final_scene()
    }

    fn reckoning(&self) -> Reckoning {
        self.table.reckoning()
    }

    fn state_of(&self, seat: Seat) -> Value {
        self.table.game_of(seat).rules().state_of(seat)
    }

    fn results(&self, seat: Seat) -> Vec<(&'static str, String)> {
        self.table.game_of(seat).results_of(seat)
    }

    fn legend(&self) -> Legend {
        self.table.game().legend()
    }

    fn music(&self) -> Music {
        let game = self.table.game();
        Music { stage: game.rules().standing().level, ..game.music() }
    }

    fn finale(&self) -> Option<Painter> {
        let has_won = self.standing().ending == Some(super::Ending::Won);
        (has_won && !self.table.game().shows_finale()).then_some(G::INFO.finale)
    }

    fn get_ready(&mut self) {
        if self.table.takes_input() {
            self.table.game_mut().get_ready();
        }
    }

    fn habit(&self, seat: Seat) -> Option<&'static str> {
        self.table.game_of(seat).habit(seat)
    }

    fn has_second_chance(&self, kind: SecondChance) -> bool {
        let is_allowed = kind == SecondChance::Continue || self.table.turn_shown().is_none();
        is_allowed && self.standing().ending.is_some() && self.revival(kind).is_some()
    }

    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues) {
        if self.has_second_chance(kind) {
            for _ in 0..self.table.games.len() {
                self.perform(self.revival(kind), cues);
            }
        }
    }

    fn take_milestones(&mut self) -> Vec<(Milestone, usize)> {
        std::mem::take(&mut self.milestones)
    }

    fn ticks(&self) -> u32 {
        self.log.ticks
    }

    fn move_count(&self) -> usize {
        self.log.moves.len()
    }

    fn has_been_played(&self) -> bool {
        self.has_choices
    }

    fn urgent_moves(&self) -> usize {
        self.urgent_moves
    }

    fn is_full(&self) -> bool {
        self.room.is_none()
    }

    fn excerpt(&self, moves: Range<usize>) -> Log {
        let Log { rules_version, ticks, .. } = self.log;
        let (moves, bookmark) = (self.log.moves[moves].to_vec(), self.table.bookmark());
        Log { rules_version, ticks, moves, bookmark }
    }
}
