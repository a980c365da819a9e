//! Runs a [`Game`], and writes down its moves.

use std::ops::Range;

use serde_json::Value;

use super::table::Table;
use super::{
    BySeat, Contest, Cues, Ending, Frame, Hand, InputError, Inputs, Legend, Log, MenuItem, Milestone,
    MoveOf, Music, Painter, Playable, Player, Prompts, Reckoning, Recording, Rect, Rules, Seat,
    SecondChance, Setup, Standing, Start, View,
};

/// Any game under way, as the arcade sees it.
pub(crate) trait Running {
    fn tick(&mut self, inputs: &Inputs, cues: &mut Cues);
    fn draw(&self, frame: &mut Frame, view: &View);
    fn busy(&self) -> bool;
    fn surroundings(&self) -> Surroundings;
    fn get_ready(&mut self);

    fn commands(&self) -> Vec<MenuItem<usize>>;
    fn command(&mut self, index: usize, cues: &mut Cues);
    fn legend(&self) -> Legend;
    fn has_second_chance(&self, kind: SecondChance) -> bool;
    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues);

    fn reckoning(&self) -> Reckoning;
    fn state_of(&self, seat: Seat) -> Value;
    fn results(&self, seat: Seat) -> Vec<(&'static str, String)>;
    fn habit(&self, seat: Seat) -> Option<&'static str>;

    fn recording(&self) -> &Recording;
    /// Returns the log with only these of its moves.
    fn excerpt(&self, moves: Range<usize>) -> Log;
    /// Returns the levels cleared since the last call, each with the length of the log at that moment.
    fn take_milestones(&mut self) -> Vec<(Milestone, usize)>;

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
        self.excerpt(0..self.recording().move_count())
    }
}

/// What the arcade draws and plays around a game's own picture.
pub(crate) struct Surroundings {
    pub(crate) prompts: Prompts,
    /// The game leaves room here in the bottom bar, for prompts or a label.
    pub(crate) bar_center: i32,
    pub(crate) music: Music,
    /// The banner at the game's end must not cover this area.
    pub(crate) final_scene: Rect,
    /// This scene follows a win.
    pub(crate) finale: Option<Painter>,
}

enum Controls<M> {
    Person,
    Demo,
    /// The moves still to come, last first.
    Record(Vec<(u32, M)>),
}

/// Runs the loop that [`Game`] describes, and keeps the log.
pub(crate) struct Driver<G: Playable> {
    pub(super) table: Table<G>,
    controls: Controls<MoveOf<G>>,
    /// Of the demo players, or of the computer as a rival.
    hands: BySeat<Hand>,
    pub(super) recording: Recording,
    milestones: Vec<(Milestone, usize)>,
}

impl<G: Playable> Driver<G> {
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
        Self::new(&setup, rules, fresh(log.rules_version), controls, false)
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
        Self::new(setup, rules, log, controls, has_choices)
    }

    fn new(
        setup: &Setup,
        rules: Vec<G::Rules>,
        log: Log,
        controls: Controls<MoveOf<G>>,
        has_been_played: bool,
    ) -> Result<Self, InputError> {
        let puzzle = setup.puzzle.clone().filter(|_| log.moves.is_empty());
        let table = Table::start(&Setup { puzzle, ..setup.clone() }, rules, &log.bookmark)?;
        let mut recording = Recording::new(log, has_been_played);
        if let Controls::Record(_) = controls {
            recording.room = Some(usize::MAX);
        }
        let hands = BySeat::new(Hand::at);
        let mut driver = Self { table, hands, controls, recording, milestones: Vec::new() };
        if driver.recording.move_count() == 0 {
            // So that there is something to see and to report before the first tick.
            driver.deal(&mut Cues::default());
        }
        Ok(driver)
    }

    fn over(&self) -> bool {
        self.table.sides().standing().ending.is_some() || self.recording.is_full()
    }

    fn deal(&mut self, cues: &mut Cues) {
        if !matches!(self.controls, Controls::Record(_)) {
            let dealt = if self.table.is_up() { self.table.game_mut().poll_deal() } else { None };
            return self.perform(dealt, cues);
        }
        while let Controls::Record(moves) = &mut self.controls
            && let Some((_, due)) = moves.pop_if(|(tick, _)| *tick <= self.recording.ticks())
        {
            self.perform(Some(due), cues);
        }
    }

    fn control(&mut self, inputs: &Inputs, cues: &mut Cues) {
        if let Controls::Record(moves) = &self.controls {
            if let Some((tick, next)) = moves.last().filter(|_| self.table.is_up()) {
                self.table.game_mut().approach(next, tick - self.recording.ticks(), cues);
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
        let Some(timed) = self.recording.reserve(step.to_string()) else { return };
        let is_choice = self.table.is_choice(&step);
        let performed = self.table.perform(&step, cues);
        debug_assert_eq!(performed, Ok(()), "the game refused its own move, {step}");
        if performed.is_ok() {
            self.recording.push(timed);
            self.recording.has_been_played |= is_choice;
            // A level's run is cut out of the log, which needs a log of one player's moves.
            let is_alone = self.table.turn_shown().is_none();
            let cleared = self.table.game().rules().milestone().filter(|_| is_alone);
            self.milestones.extend(cleared.map(|it| (it, self.recording.move_count())));
            if !self.table.game().rules().is_routine(&step) {
                self.recording.urgent_moves = self.recording.move_count();
            }
        }
    }
}

impl<G: Playable> Running for Driver<G> {
    fn tick(&mut self, inputs: &Inputs, cues: &mut Cues) {
        self.recording.tick();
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

    fn surroundings(&self) -> Surroundings {
        let (game, info) = (self.table.game(), self.table.info);
        let (own_prompts, usual_music) = (game.prompts(), Music::of(&info.music.play));
        let is_in_control =
            matches!(self.controls, Controls::Person) && !self.over() && self.table.takes_input();
        let barred = self.table.turn_shown().map_or_else(Vec::new, |_| game.commands());
        let barred = barred.iter().filter_map(|item| item.unranking_shortcut);
        let has_won = self.standing().ending == Some(Ending::Won);
        Surroundings {
            bar_center: own_prompts.bar_center(),
            prompts: match is_in_control {
                true => barred.fold(own_prompts, Prompts::without),
                false => Prompts::default(),
            },
            music: Music { stage: game.rules().standing().level, ..game.music(usual_music) },
            final_scene: game.final_scene(),
            finale: (has_won && !game.shows_finale()).then_some(info.finale),
        }
    }

    fn busy(&self) -> bool {
        self.table.busy()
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

    fn recording(&self) -> &Recording {
        &self.recording
    }

    fn excerpt(&self, moves: Range<usize>) -> Log {
        self.recording.excerpt(moves, self.table.bookmark())
    }
}
