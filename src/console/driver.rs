//! Runs a [`Game`], and writes down its moves.

use std::ops::Range;

use serde_json::Value;

use super::{
    Cues, Ending, Frame, Game, Hand, Input, InputError, Log, MAX_LOG_BYTES, MenuItem, Milestone,
    MoveOf, Music, Player, Prompts, Rules, SecondChance, Setup, Standing, Start, TimedMove, View,
};

/// A game under way. Most of this is [`Game`]'s, where it is described.
pub(crate) trait Running {
    fn tick(&mut self, input: &Input, cues: &mut Cues);
    fn command(&mut self, index: usize, cues: &mut Cues);
    fn commands(&self) -> Vec<MenuItem<usize>>;
    fn draw(&self, frame: &mut Frame, view: &View);
    fn prompts(&self) -> Prompts;
    /// Where in the bottom bar the game leaves room for prompts or a label.
    fn bar_center(&self) -> i32;
    fn busy(&self) -> bool;
    fn standing(&self) -> Standing;
    fn state(&self) -> Value;
    fn results(&self) -> Vec<(&'static str, String)>;
    fn music(&self) -> Option<Music>;
    fn has_second_chance(&self, kind: SecondChance) -> bool;
    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues);
    /// The levels cleared since this was last asked, each with the number of moves that it took to there.
    fn take_milestones(&mut self) -> Vec<(Milestone, usize)>;
    fn ticks(&self) -> u32;
    fn move_count(&self) -> usize;
    /// So many moves, from the first, should be stored without delay.
    fn urgent_moves(&self) -> usize;
    /// The log can take no more, so the game cannot go on.
    fn is_full(&self) -> bool;
    /// The log with only these of its moves.
    fn excerpt(&self, moves: Range<usize>) -> Log;

    #[cfg(test)]
    fn log(&self) -> Log {
        self.excerpt(0..self.move_count())
    }
}

enum Controls<M> {
    Person,
    Demo(Hand, Input),
    /// The moves still to come, last first.
    Record(Vec<(u32, M)>),
}

/// Runs the loop that [`Game`] describes, and keeps the log.
pub(crate) struct Driver<G: Game> {
    pub(super) game: G,
    controls: Controls<MoveOf<G>>,
    log: Log,
    /// The bytes that the log may still grow by; `None` once a move has not fitted.
    pub(super) room: Option<usize>,
    urgent_moves: usize,
    milestones: Vec<(Milestone, usize)>,
}

impl<G: Game> Driver<G> {
    pub(super) fn start(setup: &Setup, start: Start) -> Result<Self, InputError> {
        let fresh = |rules_version| Log { rules_version, ..Log::default() };
        let Start::Replay(log) = start else {
            let rules = G::Rules::new(G::Rules::VERSION, &setup.options);
            return Self::go_on(setup, rules, fresh(G::Rules::VERSION));
        };
        log.judge::<G::Rules>(&setup.options)?;
        let moves = log.moves.iter().rev().map(|step| Ok((step.tick, step.text.parse()?)));
        let controls = Controls::Record(moves.collect::<Result<_, InputError>>()?);
        let rules = G::Rules::new(log.rules_version, &setup.options);
        let setup = Setup { player: Player::Record, ..setup.clone() };
        Self::new(&setup, rules, fresh(log.rules_version), controls)
    }

    /// `rules` have seen every move of `log`.
    pub(super) fn go_on(setup: &Setup, rules: G::Rules, log: Log) -> Result<Self, InputError> {
        let controls = match setup.player {
            Player::Demo => Controls::Demo(Hand::default(), Input::default()),
            Player::Person | Player::Record => Controls::Person,
        };
        Self::new(setup, rules, log, controls)
    }

    fn new(
        setup: &Setup,
        rules: G::Rules,
        log: Log,
        controls: Controls<MoveOf<G>>,
    ) -> Result<Self, InputError> {
        let puzzle = setup.puzzle.clone().filter(|_| log.moves.is_empty());
        let game = G::start(&Setup { puzzle, ..setup.clone() }, rules, &log.bookmark)?;
        let room = match controls {
            Controls::Record(_) => Some(usize::MAX),
            _ => Some(MAX_LOG_BYTES.saturating_sub(log.moves.iter().map(TimedMove::bytes).sum())),
        };
        let mut driver =
            Self { game, controls, log, room, urgent_moves: 0, milestones: Vec::new() };
        if driver.log.moves.is_empty() {
            // So that there is something to see and to report before the first tick.
            driver.deal(&mut Cues::default());
        }
        Ok(driver)
    }

    fn over(&self) -> bool {
        self.standing().ending.is_some() || self.is_full()
    }

    fn deal(&mut self, cues: &mut Cues) {
        if !matches!(self.controls, Controls::Record(_)) {
            let dealt = self.game.deal();
            return self.perform(dealt, cues);
        }
        while let Controls::Record(moves) = &mut self.controls
            && let Some((_, due)) = moves.pop_if(|(tick, _)| *tick <= self.log.ticks)
        {
            self.perform(Some(due), cues);
        }
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) {
        let chosen = match &mut self.controls {
            Controls::Person => self.game.control(input, cues),
            Controls::Demo(hand, input) => {
                hand.play(input, |hand| self.game.demo(hand));
                input.advance();
                self.game.control(input, cues)
            }
            Controls::Record(moves) => {
                if let Some((tick, next)) = moves.last() {
                    self.game.approach(next, tick - self.log.ticks, cues);
                }
                None
            }
        };
        self.perform(chosen, cues);
    }

    fn perform(&mut self, step: Option<MoveOf<G>>, cues: &mut Cues) {
        let Some(step) = step else { return };
        let timed = TimedMove { tick: self.log.ticks, text: step.to_string() };
        self.room = self.room.and_then(|room| room.checked_sub(timed.bytes()));
        if self.is_full() {
            return;
        }
        let performed = self.game.perform(&step, cues);
        debug_assert_eq!(performed, Ok(()), "the game refused its own move, {step}");
        if performed.is_ok() {
            self.log.moves.push(timed);
            self.milestones
                .extend(self.game.rules().milestone().map(|it| (it, self.log.moves.len())));
            if !self.game.is_routine(&step) {
                self.urgent_moves = self.log.moves.len();
            }
        }
    }
}

impl<G: Game> Running for Driver<G> {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.log.ticks = self.log.ticks.saturating_add(1);
        // A record may go on after a loss.
        if !self.over() || matches!(self.controls, Controls::Record(_)) {
            self.deal(cues);
        }
        if !self.over() {
            self.control(input, cues);
        }
        self.game.animate(cues);
    }

    fn command(&mut self, index: usize, cues: &mut Cues) {
        let item = self.game.commands().into_iter().nth(index);
        if let Some(item) = item.filter(|item| item.enabled && !self.over()) {
            let step = self.game.command(item.command, cues);
            self.perform(step, cues);
        }
    }

    fn commands(&self) -> Vec<MenuItem<usize>> {
        let items = self.game.commands().into_iter().enumerate();
        items
            .map(|(command, MenuItem { label, enabled, unranking_shortcut, .. })| MenuItem {
                label,
                enabled,
                command,
                unranking_shortcut,
            })
            .collect()
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.game.draw(frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.controls {
            Controls::Person if !self.over() => self.game.prompts(),
            _ => Prompts::default(),
        }
    }

    fn bar_center(&self) -> i32 {
        self.game.prompts().bar_center()
    }

    fn busy(&self) -> bool {
        self.game.busy()
    }

    fn standing(&self) -> Standing {
        self.game.rules().standing()
    }

    fn state(&self) -> Value {
        self.game.rules().state()
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        self.game.results()
    }

    fn music(&self) -> Option<Music> {
        self.game.music()
    }

    fn has_second_chance(&self, kind: SecondChance) -> bool {
        self.standing().ending == Some(Ending::Lost) && self.game.second_chance(kind).is_some()
    }

    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues) {
        if self.has_second_chance(kind) {
            self.perform(self.game.second_chance(kind), cues);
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

    fn urgent_moves(&self) -> usize {
        self.urgent_moves
    }

    fn is_full(&self) -> bool {
        self.room.is_none()
    }

    fn excerpt(&self, moves: Range<usize>) -> Log {
        let Log { rules_version, ticks, .. } = self.log;
        let (moves, bookmark) = (self.log.moves[moves].to_vec(), self.game.bookmark());
        Log { rules_version, ticks, moves, bookmark }
    }
}
