//! What `benches/` needs of the inside. It is no part of the interface, and panics on bad input.

mod saving;
mod ticks;

pub use saving::Saving;
pub use ticks::TimedArcade;

use crate::console::{
    Cues, Frame, Options, Player, Point, Puzzles, RunningGame, SeatInputs, Setup, Start, View,
};
use crate::games;
use crate::games::rockfall::{CaveFile, Solver, StepInput};
use crate::host::{PictureStyle, Scaler};

fn options(game: &str, pair: &str) -> Options {
    let game = games::find(game).unwrap();
    let mut options = Options::new(game, &game.modes[0]);
    options.assign(pair).unwrap();
    options
}

/// A game's dealer and solver.
pub struct Puzzler(Puzzles, Options);

impl Puzzler {
    /// `option` is one `KEY=VALUE`.
    pub fn new(game: &str, option: &str) -> Self {
        Self(games::find(game).unwrap().puzzles.unwrap(), options(game, option))
    }

    /// Puzzle number `index` of one fixed seed.
    pub fn deal(&self, index: u64) -> String {
        (self.0.deal)(&self.1, 1, index)
    }

    /// The length of its solution.
    pub fn solve(&self, puzzle: &str) -> usize {
        (self.0.solve)(&self.1, puzzle).unwrap().moves.len()
    }
}

/// A game played by its demo player, over and over.
pub struct Demo {
    start: Box<dyn Fn() -> Box<dyn RunningGame>>,
    run: Box<dyn RunningGame>,
    view: View,
    frame: Frame,
}

impl Demo {
    /// `option` is one `KEY=VALUE`, and there are 1 or 2 `players`.
    pub fn new(game: &str, option: &str, players: u32) -> Self {
        let mut setup = Setup { player: Player::Demo, ..Setup::new(options(game, option), 1) };
        setup.options.players = players.to_string().parse().unwrap();
        let start = Box::new(move || setup.start(Start::New).unwrap());
        Self { run: start(), start, view: View::default(), frame: Frame::default() }
    }

    /// One tick, and its picture.
    pub fn tick_and_draw(&mut self) {
        if self.run.standing().ending.is_some() {
            self.run = (self.start)();
        }
        self.view.tick += 1;
        self.run.tick(&SeatInputs::default(), &mut Cues::default());
        self.run.draw(&mut self.frame, &self.view);
    }
}

/// The CPU's scaler, with a buffer in place of a window.
pub struct Monitor(Scaler, Vec<u32>);

impl Monitor {
    /// The picture is scaled by a whole number.
    pub fn new(width: i32, height: i32, scanlines: bool, quarter_turns: u32) -> Self {
        let look = PictureStyle { scanlines, quarter_turns, ..PictureStyle::default() };
        let scaler = Scaler::new(look, Point::new(width, height), |[r, g, b]| {
            u32::from_be_bytes([0, r, g, b])
        });
        Self(scaler, vec![0; (width * height) as usize])
    }

    /// Paints what has changed.
    pub fn show(&mut self, demo: &Demo) {
        self.0.take(&demo.frame);
        self.0.paint(&mut self.1, 1);
    }
}

/// A cave file that has been read.
pub struct Caves(CaveFile);

impl Caves {
    /// Reads either format.
    pub fn read(bytes: &[u8]) -> Self {
        Self(CaveFile::read(bytes).unwrap())
    }

    /// The level of a replay, counted from 1 in its cave.
    pub fn level_of(&self, number: u32, replay: usize) -> u32 {
        self.0.playable(number).unwrap().replays[replay - 1].level
    }

    /// Whether the solver wins a cave while there `is_time`.
    pub fn solve(&self, number: u32, level: u32, is_time: impl Fn() -> bool) -> bool {
        let mut solver = Solver::new(&self.0.playable(number).unwrap().blueprint, level);
        std::iter::from_fn(|| is_time().then(|| solver.work(Solver::SLICE)))
            .any(|win| win.is_some())
    }

    /// Builds a cave and runs `steps` of it with nobody at the controls.
    pub fn idle(&self, number: u32, steps: u32) -> u32 {
        let mut cave = self.0.playable(number).unwrap().blueprint.build(1, 0);
        for _ in 0..steps {
            cave.step(StepInput::default());
        }
        cave.steps
    }
}
