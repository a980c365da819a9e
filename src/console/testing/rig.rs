//! Plays one game through actions, with no menus around it.
//!
//! ```text
//! let mut rig = Rig::<RockFall>::new("lives=3", 1);
//! rig.script("settle right:40").snapshot("rockfall/digging");
//! ```

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{FlashMeter, assert_snapshot};
use crate::console::cartridge::Driver;
use crate::console::{
    Action, CARD, Cartridge, Color, Cue, Cues, Event, Frame, Game, HEIGHT, HELP_AREA, Input,
    InputError, Options, Point, Random, Running, SCREEN, Score, Script, Scripted, Setup, Start,
    TICKS_PER_SECOND, View, WIDTH, random,
};

pub(crate) struct Rig<G: Game> {
    pub(crate) run: Driver<G>,
    pub(crate) setup: Setup,
    pub(crate) view: View,
    input: Input,
    heard: Vec<Cue>,
}

impl<G: Game> Rig<G> {
    /// `options` is `KEY=VALUE` pairs with spaces between.
    pub(crate) fn setup(options: &str, seed: u64) -> Setup {
        let mut chosen = Options::defaults(G::INFO.options);
        options.split_whitespace().for_each(|pair| chosen.assign(pair).unwrap());
        Setup::new(chosen, seed)
    }

    pub(crate) fn new(options: &str, seed: u64) -> Self {
        Self::start(Self::setup(options, seed), Start::New).unwrap()
    }

    pub(crate) fn demo(options: &str, seed: u64) -> Self {
        Self::start(Setup { demo: true, ..Self::setup(options, seed) }, Start::New).unwrap()
    }

    pub(crate) fn typed(options: &str, puzzle: &str) -> Self {
        Self::start(
            Setup { puzzle: Some(puzzle.to_owned()), ..Self::setup(options, 1) },
            Start::New,
        )
        .unwrap()
    }

    pub(crate) fn start(setup: Setup, start: Start) -> Result<Self, InputError> {
        let run = Driver::start(&setup, start)?;
        Ok(Self { run, setup, view: View::default(), input: Input::default(), heard: Vec::new() })
    }

    pub(crate) fn game(&self) -> &G {
        &self.run.game
    }

    pub(crate) fn script(&mut self, script: &str) -> &mut Self {
        Script::parse(script).unwrap().play(self);
        self
    }

    /// Picks an entry of the pause menu.
    pub(crate) fn command(&mut self, label: &str) -> &mut Self {
        let item = self.run.commands().into_iter().find(|item| item.label == label && item.enabled);
        self.run.command(item.expect("no such entry is enabled").command, &mut Cues::default());
        self
    }

    /// Whether `effect` has played since this was last asked.
    pub(crate) fn heard(&mut self, effect: &'static Score) -> bool {
        self.cues().iter().any(|cue| matches!(cue, Cue::Effect(own, _) if *own == effect))
    }

    /// The cues since they were last asked for.
    pub(crate) fn cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.heard)
    }

    pub(crate) fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.run.draw(&mut frame, &self.view);
        self.run.prompts().draw(&mut frame, &self.view);
        frame
    }

    #[track_caller]
    pub(crate) fn snapshot(&mut self, name: &str) -> &mut Self {
        assert_snapshot(&self.frame(), name);
        self
    }

    /// Asserts that the log so far checks, resumes and replays to the state that the game is in.
    #[track_caller]
    pub(crate) fn assert_log_agrees(&self) {
        let log = self.run.log();
        let expected = (self.run.standing(), self.run.state());
        assert!(log.moves.iter().all(|step| !step.text.contains(char::is_control)));
        assert_eq!((Cartridge::of::<G>().judge)(&self.setup.options, &log), Ok(expected.0));

        let resumed = Self::start(self.setup.clone(), Start::Resume(&log)).unwrap();
        resumed.frame();
        assert_eq!((resumed.run.standing(), resumed.run.state()), expected, "resumed");

        let bare = Setup::new(self.setup.options.clone(), self.setup.seed);
        let mut replayed = Self::start(bare, Start::Replay(&log)).unwrap();
        for tick in 0..=log.ticks {
            replayed.step();
            if tick % 97 == 0 {
                replayed.frame();
            }
        }
        assert_eq!((replayed.run.standing(), replayed.run.state()), expected, "replayed");
    }
}

impl<G: Game> Scripted for Rig<G> {
    fn send(&mut self, event: Event) {
        self.input.push(event);
    }

    fn step(&mut self) {
        let mut cues = Cues::default();
        self.input.advance();
        if let Some(action) = self.input.click().and_then(|point| self.run.prompts().hit(point)) {
            self.input.replace_click(action);
        }
        self.run.tick(&self.input, &mut cues);
        self.view.tick += 1;
        self.heard.extend(cues.drain());
    }

    fn settled(&self) -> bool {
        !self.run.busy()
    }
}

/// One tick of someone hitting `buttons` and waving the pointer at random.
pub(crate) fn mash(on: &mut impl Scripted, buttons: &[Action], dice: &mut Random) {
    let button = *buttons.choose(dice).unwrap();
    match dice.random_range(0..20) {
        0..3 => on.send(Event::Press(button)),
        3..12 => on.send(Event::Release(button)),
        12 => on.send(Event::Press(Action::Point(
            dice.random_range(0..WIDTH),
            dice.random_range(0..HEIGHT),
        ))),
        _ => {}
    }
    on.step();
}

/// What every game must pass, under these options.
pub(crate) fn check_game<G: Game>(options: &str) {
    check_pictures::<G>();
    check_demo::<G>(options);
    (0..3).for_each(|seed| check_mashing::<G>(options, seed));
}

fn check_pictures<G: Game>() {
    let info = G::INFO;
    let pages = info.help.iter().map(|page| (page.draw, SCREEN));
    for (draw, area) in pages.chain([(info.card, CARD)]) {
        for tick in (0..600).step_by(37) {
            let mut frame = Frame::default();
            frame.clear(Color::Ink);
            frame.clipped(area, |frame| draw(frame, &View { tick, ..View::default() }));
            assert!(frame.illegible.is_empty(), "{:?}", frame.illegible);
            let spills =
                |at: Point| !HELP_AREA.contains(at) && frame.get(at.x, at.y) != Some(Color::Ink);
            assert_eq!(
                SCREEN.points().find(|&at| area == SCREEN && spills(at)),
                None,
                "a help page would be cut"
            );
        }
    }
    assert!(info.options.iter().all(|spec| spec.values.index_of(spec.default).is_some()));
}

/// The demo player scores within 30 seconds, with legible text and no strobing.
fn check_demo<G: Game>(options: &str) {
    let (mut rig, mut meter) = (Rig::<G>::demo(options, 1), FlashMeter::default());
    for tick in 0..30 * TICKS_PER_SECOND {
        rig.step();
        let frame = rig.frame();
        assert!(frame.illegible.is_empty(), "tick {tick}: {:?}", frame.illegible);
        assert!(meter.accepts(&frame), "tick {tick}: too many large flashes");
    }
    assert!(rig.run.standing().score > 0, "the demo player has not scored");
    rig.assert_log_agrees();
}

fn check_mashing<G: Game>(options: &str, seed: u64) {
    use Action::{A, B, Down, Left, Right, Up, X, Y};
    let (mut rig, mut dice) = (Rig::<G>::new(options, seed), random(seed, 0));
    for tick in 1..=3000 {
        mash(&mut rig, &[Up, Down, Left, Right, A, B, X, Y], &mut dice);
        if tick % 173 == 0 {
            rig.run.command(dice.random_range(0..8), &mut Cues::default());
        }
        if tick % 23 == 0 {
            rig.frame();
        }
        if tick % 1000 == 0 {
            rig.assert_log_agrees();
        }
    }
}
