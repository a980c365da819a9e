//! Any [`Game`] behind one type, with its moves as lines of text.

use serde_json::Value;

use super::{
    Cues, Frame, Game, GameInfo, Hand, Input, InputError, MenuItem, MoveOf, Music, Options,
    Prompts, Rules, Setup, Standing, View,
};

/// A move as a record keeps it. The tick only paces playback.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TimedMove {
    pub(crate) tick: u32,
    pub(crate) text: String,
}

/// A game so far.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Log {
    pub(crate) rules_version: u32,
    pub(crate) ticks: u32,
    pub(crate) moves: Vec<TimedMove>,
    pub(crate) bookmark: String,
}

/// Who decides the moves.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Start<'a> {
    New,
    Resume(&'a Log),
    /// The log is played from its beginning, and input is ignored.
    Replay(&'a Log),
}

/// A move that could not be read or is against the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BadMove {
    /// Its place in the log, from 0.
    pub(crate) index: usize,
    pub(crate) cause: String,
}

impl From<BadMove> for InputError {
    fn from(bad: BadMove) -> Self {
        Self::new(format!("move {}: {}", bad.index + 1, bad.cause))
    }
}

type Started = Result<Box<dyn Running>, InputError>;

/// A game as the list of games holds it.
pub(crate) struct Cartridge {
    pub(crate) info: &'static GameInfo,
    pub(crate) rules_version: u32,
    pub(crate) start: fn(&Setup, Start) -> Started,
    /// Plays a log through the rules alone.
    pub(crate) judge: fn(&Options, &Log) -> Result<Standing, BadMove>,
}

impl Cartridge {
    pub(crate) const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            rules_version: G::Rules::VERSION,
            start: |setup, start| Ok(Box::new(Driver::<G>::start(setup, start)?)),
            judge: |options, log| {
                rules_after::<G::Rules>(options, log).map(|rules| rules.standing())
            },
        }
    }
}

fn rules_after<R: Rules>(options: &Options, log: &Log) -> Result<R, BadMove> {
    let mut rules = R::new(log.rules_version, options);
    for (index, TimedMove { text, .. }) in log.moves.iter().enumerate() {
        let applied = match rules.standing().ending {
            Some(_) => Err(InputError::new("the game is already over")),
            None => text.parse().and_then(|step| rules.apply(&step)),
        };
        applied.map_err(|error| BadMove { index, cause: error.to_string() })?;
    }
    Ok(rules)
}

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
    fn page(&self) -> Option<&'static str>;
    fn ticks(&self) -> u32;
    fn move_count(&self) -> usize;
    fn bookmark(&self) -> String;
    fn log(&self) -> Log;
}

enum Player<M> {
    Person,
    Demo(Hand, Input),
    /// The moves still to come, last first.
    Record(Vec<(u32, M)>),
}

/// Runs the loop that [`Game`] describes, and keeps the log.
pub(crate) struct Driver<G: Game> {
    pub(super) game: G,
    player: Player<MoveOf<G>>,
    log: Log,
}

impl<G: Game> Driver<G> {
    pub(super) fn start(setup: &Setup, start: Start) -> Result<Self, InputError> {
        let fresh = |rules_version| Log { rules_version, ..Log::default() };
        let at_controls = match setup.demo {
            true => Player::Demo(Hand::default(), Input::default()),
            false => Player::Person,
        };
        let (log, player) = match start {
            Start::New => (fresh(G::Rules::VERSION), at_controls),
            Start::Resume(log) => (log.clone(), at_controls),
            Start::Replay(log) => {
                rules_after::<G::Rules>(&setup.options, log)?;
                let moves = log.moves.iter().rev().map(|step| Ok((step.tick, step.text.parse()?)));
                (
                    fresh(log.rules_version),
                    Player::Record(moves.collect::<Result<_, InputError>>()?),
                )
            }
        };
        let puzzle = setup.puzzle.clone().filter(|_| log.moves.is_empty());
        let setup = &Setup { puzzle, replay: matches!(start, Start::Replay(_)), ..setup.clone() };
        let game = G::start(setup, rules_after(&setup.options, &log)?, &log.bookmark)?;
        let mut driver = Self { game, player, log };
        if driver.log.moves.is_empty() {
            // So that there is something to see and to report before the first tick.
            driver.deal(&mut Cues::default());
        }
        Ok(driver)
    }

    fn over(&self) -> bool {
        self.standing().ending.is_some()
    }

    fn deal(&mut self, cues: &mut Cues) {
        if !matches!(self.player, Player::Record(_)) {
            let dealt = self.game.deal();
            return self.perform(dealt, cues);
        }
        while let Player::Record(moves) = &mut self.player
            && let Some((_, due)) = moves.pop_if(|(tick, _)| *tick <= self.log.ticks)
        {
            self.perform(Some(due), cues);
        }
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) {
        let chosen = match &mut self.player {
            Player::Person => self.game.control(input, cues),
            Player::Demo(hand, input) => {
                hand.play(input, |hand| self.game.demo(hand));
                input.advance();
                self.game.control(input, cues)
            }
            Player::Record(moves) => {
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
        let performed = self.game.perform(&step, cues);
        debug_assert_eq!(performed, Ok(()), "the game refused its own move, {step}");
        if performed.is_ok() {
            self.log.moves.push(TimedMove { tick: self.log.ticks, text: step.to_string() });
        }
    }
}

impl<G: Game> Running for Driver<G> {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        self.log.ticks = self.log.ticks.saturating_add(1);
        if !self.over() {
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
            .map(|(command, MenuItem { label, enabled, .. })| MenuItem { label, enabled, command })
            .collect()
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.game.draw(frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.player {
            Player::Person if !self.over() => self.game.prompts(),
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

    fn page(&self) -> Option<&'static str> {
        self.game.page()
    }

    fn ticks(&self) -> u32 {
        self.log.ticks
    }

    fn move_count(&self) -> usize {
        self.log.moves.len()
    }

    fn bookmark(&self) -> String {
        self.game.bookmark()
    }

    fn log(&self) -> Log {
        Log { bookmark: self.game.bookmark(), ..self.log.clone() }
    }
}
