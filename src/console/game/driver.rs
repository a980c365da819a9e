//! Runs a [`Game`], and writes down its moves.

use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use super::replay::ReplayMoves;
use super::{
    ClearedLevel, EventsOf, Habits, Legend, Log, MatchResult, Medal, MenuItem, MoveOf, Painter,
    Playable, Player, Prize, Recording, Rules, SecondChance, Setup, Start, TurnManager,
};
use crate::console::audio::{Cues, Music};
use crate::console::base::{InputError, JobEnd, Task, in_background};
use crate::console::gfx::{Frame, Rect};
use crate::console::players::{BotInput, BySeat, Contest, Ending, Seat, SeatInputs, Standing};
use crate::console::ui::{Prompts, View};

/// A replay makes at most so many moves in a frame, since a record may give one tick any number.
const MOST_MOVES_A_FRAME: usize = 16;

/// The arcade runs a game of any type through this trait.
pub(crate) trait RunningGame {
    fn tick(&mut self, inputs: &SeatInputs, cues: &mut Cues);
    fn draw(&self, frame: &mut Frame, view: &View);
    fn busy(&self) -> bool;
    fn presentation(&self) -> Presentation;
    fn music(&self) -> Music;
    fn get_ready(&mut self);

    fn commands(&self) -> Vec<MenuItem<usize>>;
    fn command(&mut self, index: usize, cues: &mut Cues);
    fn paste(&mut self, text: &str, cues: &mut Cues) -> Result<(), InputError>;
    fn legend(&self) -> Legend;
    fn has_second_chance(&self, kind: SecondChance) -> bool;
    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues);

    fn match_result(&self) -> MatchResult;
    fn state_of(&self, seat: Seat) -> Value;
    fn results(&self, seat: Seat) -> Vec<(&'static str, String)>;
    fn prizes(&self, seat: Seat) -> Vec<Prize>;
    fn habits(&self, seat: Seat) -> Habits;

    fn recording(&self) -> &Recording;
    /// Returns the log with only these of its moves.
    fn excerpt(&self, moves: Range<usize>) -> Log;
    /// Returns the levels cleared since the last call, each with the length of the log at that moment.
    fn take_cleared_levels(&mut self) -> Vec<(ClearedLevel, usize)>;
    /// Returns the medals whose feats were done since the last call, whatever the game's conditions.
    fn take_medals(&mut self) -> Vec<(Seat, &'static Medal)>;

    fn standing(&self) -> Standing {
        self.match_result().standing
    }

    fn contest(&self) -> Option<Contest> {
        self.match_result().contest
    }

    fn state(&self) -> Value {
        self.state_of(Seat::One)
    }

    #[cfg(test)]
    fn log(&self) -> Log {
        self.excerpt(0..self.recording().move_count())
    }
}

/// The arcade draws and plays these things around a game's own picture.
pub(crate) struct Presentation {
    pub(crate) prompts: Prompts,
    /// The game leaves room here in the bottom bar, for prompts or a label.
    pub(crate) bar_center: i32,
    /// The banner at the game's end must not cover this area.
    pub(crate) final_scene: Rect,
    /// This scene follows a win.
    pub(crate) finale: Option<Painter>,
    pub(crate) takes_paste: bool,
    pub(crate) takes_digits: bool,
}

enum MoveSource<M> {
    Person,
    Demo,
    Record(ReplayMoves<M>),
}

impl<M> MoveSource<M> {
    fn live(setup: &Setup) -> Self {
        match setup.player {
            Player::Demo => Self::Demo,
            Player::Person | Player::Record => Self::Person,
        }
    }
}

/// The long work of a slow move ends in this.
struct ReadyMove<R: Rules> {
    step: R::Move,
    line: Arc<str>,
    apply: JobEnd<R, Result<R::Events, InputError>>,
}

/// Runs the loop that [`Game`] describes, and keeps the log.
pub(crate) struct Driver<G: Playable> {
    pub(crate) turns: TurnManager<G>,
    source: MoveSource<MoveOf<G>>,
    /// The game and its clock stand still until this move is made.
    under_way: Option<Task<ReadyMove<G::Rules>>>,
    /// The demo players press these buttons, and so does the computer in a duel.
    bots: BySeat<BotInput>,
    /// Both seats steer the one game, each with its own controls.
    is_team: bool,
    pub(crate) recording: Recording,
    cleared_levels: Vec<(ClearedLevel, usize)>,
    /// Each pair is here once, because nobody takes those of a replay.
    medals: Vec<(Seat, &'static Medal)>,
}

impl<G: Playable> Driver<G> {
    pub(crate) fn start(setup: &Setup, start: Start) -> Result<Self, InputError> {
        let fresh = |rules_version| Log { rules_version, ..Log::default() };
        let Start::Replay(log) = start else {
            let log = fresh(G::Rules::VERSION);
            let rules = log.fresh_rules(&setup.options);
            return Self::new(setup, rules, log, MoveSource::live(setup), false);
        };
        let rules = log.fresh_rules(&setup.options);
        let source = MoveSource::Record(ReplayMoves::new(log.moves));
        let setup = Setup { player: Player::Record, ..setup.clone() };
        Self::new(&setup, rules, fresh(log.rules_version), source, false)
    }

    pub(crate) async fn resume(
        setup: &Setup,
        log: Log,
        played: &Cell<usize>,
    ) -> Result<Self, InputError> {
        let (mut rules, mut has_choices) = (log.fresh_rules::<G::Rules>(&setup.options), false);
        for index in 0..log.moves.len() {
            let applying = log.apply(index, &mut rules, |_, rules, step| {
                has_choices |= rules.is_choice(step);
                Ok(())
            });
            applying.await?;
            played.set(index + 1);
        }
        Self::new(setup, rules, log, MoveSource::live(setup), has_choices)
    }

    fn new(
        setup: &Setup,
        rules: Vec<G::Rules>,
        log: Log,
        source: MoveSource<MoveOf<G>>,
        has_been_played: bool,
    ) -> Result<Self, InputError> {
        let puzzle = setup.puzzle.clone().filter(|_| log.moves.is_empty());
        let turns = TurnManager::start(&Setup { puzzle, ..setup.clone() }, rules, &log.bookmark)?;
        let mut recording = Recording::new(log, has_been_played);
        if let MoveSource::Record(_) = source {
            recording.room = Some(usize::MAX);
        }
        let bots = BySeat::new(BotInput::at);
        let is_team = setup.options.is_team();
        let mut driver = Self {
            turns,
            bots,
            is_team,
            source,
            under_way: None,
            recording,
            cleared_levels: Vec::new(),
            medals: Vec::new(),
        };
        if driver.recording.move_count() == 0 {
            // So that there is something to see and to report before the first tick.
            driver.deal(&mut Cues::default());
        }
        Ok(driver)
    }

    fn is_over(&self) -> bool {
        self.turns.order().standing().ending.is_some() || self.recording.is_full()
    }

    fn deal(&mut self, cues: &mut Cues) {
        if !matches!(self.source, MoveSource::Record(_)) {
            let dealt = if self.turns.is_up() { self.turns.game_mut().poll_deal() } else { None };
            return self.perform(dealt, cues);
        }
        for _ in 0..MOST_MOVES_A_FRAME {
            let (MoveSource::Record(moves), None) = (&mut self.source, &self.under_way) else {
                return;
            };
            let Some(due) = moves.take_if_due(self.recording.ticks()) else { return };
            self.perform(Some(due), cues);
        }
    }

    /// True if a replay has yet to make a move of the present tick.
    fn is_behind(&self) -> bool {
        matches!(&self.source, MoveSource::Record(moves) if moves.is_due(self.recording.ticks()))
    }

    fn control(&mut self, inputs: &SeatInputs, cues: &mut Cues) {
        if let MoveSource::Record(moves) = &mut self.source {
            if let Some((tick, next)) = moves.peek().filter(|_| self.turns.is_up()) {
                self.turns.game_mut().approach(next, tick - self.recording.ticks(), cues);
            }
            return;
        }
        let contest = self.contest();
        for seat in Seat::BOTH {
            let pressed = match contest {
                None if self.is_team => inputs.of(seat),
                None if seat == Seat::One => inputs.either(),
                Some(Contest { turn: Some(turn), .. }) if turn == seat => inputs.for_turn(seat),
                Some(Contest { turn: None, has_computer: true, .. }) => inputs.either(),
                Some(Contest { turn: None, .. }) => inputs.of(seat),
                _ => continue,
            };
            let is_bot = matches!(self.source, MoveSource::Demo)
                || contest.is_some_and(|contest| contest.is_computer(seat));
            let game = self.turns.game_mut();
            let input = if is_bot { self.bots[seat].play(|bot| game.demo(bot)) } else { pressed };
            let chosen = game.control(input, cues);
            self.perform(chosen.filter(|step| self.turns.admits(step)), cues);
            if self.is_over() {
                return;
            }
        }
    }

    /// Returns the game's menu entries. When two take turns, those that end ranking are left out, and
    /// the rest are enabled only during a turn.
    fn menu(&self) -> Vec<MenuItem<G::Command>> {
        let mut items = self.turns.game().commands();
        if self.turns.turn_shown().is_some() {
            items.retain(|item| item.unranking_shortcut.is_none());
            let is_playing = self.turns.is_up() && self.turns.takes_input();
            items.iter_mut().for_each(|item| item.enabled &= is_playing);
        }
        items
    }

    /// Returns the move that gives this chance to the first player who has lost.
    fn second_chance_move(&self, kind: SecondChance) -> Option<MoveOf<G>> {
        self.turns.game_of(self.turns.order().first_loser()?).second_chance(kind)
    }

    /// A move that is under way is given up, since this one may rule it out. Its dealer is asked again.
    pub(crate) fn perform(&mut self, step: Option<MoveOf<G>>, cues: &mut Cues) {
        let Some(step) = step else { return };
        self.under_way = None;
        let Some(applying) = self.turns.slow_move(&step) else {
            return self.make(&step, step.to_string().into(), |rules| rules.apply(&step), cues);
        };
        let work = Task::new(async {
            let writing = in_background(G::Rules::line_bytes(&step), async move || {
                (step.to_string().into(), step)
            });
            let (line, step) = writing.await;
            ReadyMove { step, line, apply: applying.await }
        });
        self.work_on(work, cues);
    }

    fn work_on(&mut self, mut work: Task<ReadyMove<G::Rules>>, cues: &mut Cues) {
        match work.work() {
            Some(ReadyMove { step, line, apply }) => self.make(&step, line, apply, cues),
            None => self.under_way = Some(work),
        }
    }

    fn make(
        &mut self,
        step: &MoveOf<G>,
        line: Arc<str>,
        apply: impl FnOnce(&mut G::Rules) -> Result<EventsOf<G>, InputError>,
        cues: &mut Cues,
    ) {
        let Some(timed) = self.recording.reserve(line) else { return };
        let is_choice = self.turns.is_choice(step);
        let performed = self.turns.perform(step, apply, cues);
        debug_assert_eq!(performed.as_ref().err(), None, "the game refused its own move, {step}");
        if let Ok(mut medals) = performed {
            if self.is_team {
                let for_both = |(_, medal)| Seat::BOTH.map(|seat| (seat, medal));
                medals = medals.into_iter().flat_map(for_both).collect();
            }
            medals.retain(|earned| !self.medals.contains(earned));
            self.medals.append(&mut medals);
            self.recording.push(timed);
            self.recording.has_been_played |= is_choice;
            // A level's run is cut out of the log, which needs a log of one player's moves.
            let is_alone = self.turns.turn_shown().is_none();
            let cleared = self.turns.game().rules().cleared_level().filter(|_| is_alone);
            self.cleared_levels.extend(cleared.map(|it| (it, self.recording.move_count())));
            if !self.turns.game().rules().is_routine(step) {
                self.recording.urgent_moves = self.recording.move_count();
            }
        }
    }
}

impl<G: Playable> RunningGame for Driver<G> {
    fn tick(&mut self, inputs: &SeatInputs, cues: &mut Cues) {
        if let Some(work) = self.under_way.take() {
            return self.work_on(work, cues);
        }
        if self.is_behind() {
            return self.deal(cues);
        }
        self.recording.tick();
        // A record may go on after a loss.
        if !self.is_over() || matches!(self.source, MoveSource::Record(_)) {
            self.deal(cues);
        }
        if !self.is_over() && self.turns.takes_input() && self.under_way.is_none() {
            self.control(inputs, cues);
        }
        self.turns.animate(cues);
    }

    fn command(&mut self, index: usize, cues: &mut Cues) {
        let item = self.menu().into_iter().nth(index);
        if let Some(item) = item.filter(|item| item.enabled && !self.is_over()) {
            let step = self.turns.game_mut().command(item.command, cues);
            self.perform(step, cues);
        }
    }

    fn paste(&mut self, text: &str, cues: &mut Cues) -> Result<(), InputError> {
        if self.presentation().takes_paste {
            let step = self.turns.game_mut().paste(text, cues)?;
            self.perform(step, cues);
        }
        Ok(())
    }

    fn commands(&self) -> Vec<MenuItem<usize>> {
        let numbered = |(index, item): (usize, MenuItem<G::Command>)| MenuItem {
            unranking_shortcut: item.unranking_shortcut,
            shortcut: item.shortcut,
            ..MenuItem::new(item.icon, item.label, item.enabled, index)
        };
        self.menu().into_iter().enumerate().map(numbered).collect()
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.turns.draw(frame, &View { is_team: self.is_team, ..view.clone() });
    }

    fn music(&self) -> Music {
        let (game, usual) = (self.turns.game(), Music::of(&self.turns.info.music.play));
        Music { stage: game.rules().standing().level, ..game.music(usual) }
    }

    fn presentation(&self) -> Presentation {
        let (game, info) = (self.turns.game(), self.turns.info);
        let own_prompts = game.prompts();
        let is_in_control = matches!(self.source, MoveSource::Person)
            && !self.is_over()
            && self.turns.takes_input();
        let barred = self.turns.turn_shown().map_or_else(Vec::new, |_| game.commands());
        let barred = barred.iter().filter_map(|item| item.unranking_shortcut);
        let has_won = self.standing().ending == Some(Ending::Won);
        Presentation {
            bar_center: own_prompts.bar_center(),
            prompts: match is_in_control {
                true => barred.fold(own_prompts, Prompts::without),
                false => Prompts::default(),
            },
            takes_paste: is_in_control && game.takes_paste(),
            takes_digits: is_in_control && game.takes_digits(),
            final_scene: game.final_scene(),
            finale: (has_won && !game.shows_finale()).then_some(info.finale),
        }
    }

    fn busy(&self) -> bool {
        self.under_way.is_some() || self.turns.busy()
    }

    fn match_result(&self) -> MatchResult {
        self.turns.match_result()
    }

    fn state_of(&self, seat: Seat) -> Value {
        self.turns.game_of(seat).rules().state_of(seat)
    }

    fn results(&self, seat: Seat) -> Vec<(&'static str, String)> {
        self.turns.game_of(seat).results_of(seat)
    }

    fn prizes(&self, seat: Seat) -> Vec<Prize> {
        self.turns.game_of(seat).prizes()
    }

    fn legend(&self) -> Legend {
        self.turns.game().legend()
    }

    fn get_ready(&mut self) {
        if self.turns.takes_input() {
            self.turns.game_mut().get_ready();
        }
    }

    fn habits(&self, seat: Seat) -> Habits {
        self.turns.game_of(seat).habits(seat)
    }

    fn has_second_chance(&self, kind: SecondChance) -> bool {
        let is_allowed = kind == SecondChance::Continue || self.turns.turn_shown().is_none();
        is_allowed && self.standing().ending.is_some() && self.second_chance_move(kind).is_some()
    }

    fn take_second_chance(&mut self, kind: SecondChance, cues: &mut Cues) {
        if self.has_second_chance(kind) {
            for _ in 0..self.turns.games.len() {
                self.perform(self.second_chance_move(kind), cues);
            }
        }
    }

    fn take_cleared_levels(&mut self) -> Vec<(ClearedLevel, usize)> {
        std::mem::take(&mut self.cleared_levels)
    }

    fn take_medals(&mut self) -> Vec<(Seat, &'static Medal)> {
        std::mem::take(&mut self.medals)
    }

    fn recording(&self) -> &Recording {
        &self.recording
    }

    fn excerpt(&self, moves: Range<usize>) -> Log {
        self.recording.excerpt(moves, self.turns.bookmark())
    }
}
