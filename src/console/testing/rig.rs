//! Plays one game through actions, with no menus around it.
//!
//! ```text
//! let mut rig = Rig::<RockFall>::new("lives=3", 1);
//! rig.script("settle right:40").snapshot("rockfall/digging");
//! ```

use super::{FlashMeter, Tested, assert_snapshot};
use crate::console::at_once;
use crate::console::audio::{Cue, Cues, Sound};
use crate::console::base::InputError;
use crate::console::game::{
    Driver, Log, Medal, MoveOf, Options, Player, RunningGame, Setup, Start,
};
use crate::console::gfx::{Frame, TICKS_PER_SECOND};
use crate::console::players::{InputEvent, Script, Scripted, Seat, SeatInputs};
use crate::console::ui::View;

pub(crate) struct Rig<G: Tested> {
    pub(crate) run: Driver<G>,
    pub(crate) setup: Setup,
    pub(crate) view: View,
    input: SeatInputs,
    heard: Vec<Cue>,
    meter: Option<FlashMeter>,
}

impl<G: Tested> Rig<G> {
    /// Returns a setup with `options` written as for [`choose`](super::choose).
    pub(crate) fn setup(options: &str, seed: u64) -> Setup {
        let mut chosen = Options::new(G::INFO, &G::INFO.modes[0]);
        super::choose(&mut chosen, options);
        Setup::new(chosen, seed)
    }

    pub(crate) fn new(options: &str, seed: u64) -> Self {
        Self::start(Self::setup(options, seed), Start::New).unwrap()
    }

    pub(crate) fn demo(options: &str, seed: u64) -> Self {
        Self::start(Setup { player: Player::Demo, ..Self::setup(options, seed) }, Start::New)
            .unwrap()
    }

    pub(crate) fn typed(options: &str, puzzle: &str) -> Self {
        let setup = Setup { puzzle: Some(puzzle.to_owned()), ..Self::setup(options, 1) };
        Self::start(setup, Start::New).unwrap()
    }

    pub(crate) fn start(setup: Setup, start: Start) -> Result<Self, InputError> {
        Ok(Self::around(Driver::start(&setup, start)?, setup))
    }

    pub(crate) fn resume(setup: Setup, log: &Log) -> Result<Self, InputError> {
        Ok(Self::around(at_once(Driver::resume(&setup, log.clone(), &Default::default()))?, setup))
    }

    fn around(run: Driver<G>, setup: Setup) -> Self {
        Self {
            view: View { is_daily: setup.options.weekday().is_some(), ..View::default() },
            run,
            setup,
            input: SeatInputs::default(),
            heard: Vec::new(),
            meter: None,
        }
    }

    pub(crate) fn game(&self) -> &G {
        self.run.turns.game()
    }

    pub(crate) fn game_mut(&mut self) -> &mut G {
        self.run.turns.game_mut()
    }

    pub(crate) fn script(&mut self, script: &str) -> &mut Self {
        Script::parse(script).unwrap().play(self);
        self
    }

    /// Requires every later frame to have legible text, and not to strobe.
    pub(crate) fn watched(&mut self) -> &mut Self {
        self.meter.get_or_insert_default();
        self
    }

    /// Watches until `effect` has played, and for three seconds more.
    #[track_caller]
    pub(crate) fn watch_through(&mut self, effect: &'static Sound) -> &mut Self {
        let second = format!("wait:{TICKS_PER_SECOND}");
        self.watched().cues();
        assert!((0..120).any(|_| self.script(&second).heard(effect)), "that moment never came");
        self.script(&second).script(&second).script(&second)
    }

    /// Picks an entry of the pause menu.
    pub(crate) fn command(&mut self, label: &str) -> &mut Self {
        let item = self.run.commands().into_iter().find(|item| item.label == label && item.enabled);
        self.run.command(item.expect("no such entry is enabled").command, &mut Cues::default());
        self
    }

    /// Makes moves as if the player had.
    #[track_caller]
    pub(crate) fn play(&mut self, moves: impl IntoIterator<Item = MoveOf<G>>) -> &mut Self {
        for step in moves {
            self.run.perform(Some(step), &mut Cues::default());
        }
        self
    }

    /// Takes the medals that a person in seat 1 would have got since the last call, with a fresh seed.
    pub(crate) fn medals(&mut self) -> Vec<&'static Medal> {
        let options = &self.setup.options;
        let is_ranked = !options.has_house_rules() && !self.run.standing().practice;
        let conditions = self.setup.conditions(is_ranked && options.weekday().is_none());
        let own = self.run.take_medals().into_iter().filter(|&(seat, _)| seat == Seat::One);
        own.map(|(_, medal)| medal).filter(|medal| medal.is_open_to(conditions)).collect()
    }

    /// Returns the ids of [`Rig::medals`].
    pub(crate) fn medal_ids(&mut self) -> Vec<&'static str> {
        self.medals().iter().map(|medal| medal.id).collect()
    }

    /// True if `effect` has played since the cues were last taken.
    pub(crate) fn heard(&mut self, effect: &'static Sound) -> bool {
        self.cues().iter().any(|cue| matches!(cue, Cue::Effect(own, _) if *own == effect))
    }

    /// Takes the cues that have gathered since the last call.
    pub(crate) fn cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.heard)
    }

    pub(crate) fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.run.draw(&mut frame, &self.view);
        self.run.presentation().prompts.draw(&mut frame, &self.view);
        frame
    }

    #[track_caller]
    pub(crate) fn snapshot(&mut self, name: &str) -> &mut Self {
        assert_snapshot(&self.frame(), name);
        self
    }

    /// Asserts that the log so far has the seed's deals, and checks, resumes and replays to the
    /// state that the game is in.
    #[track_caller]
    pub(crate) fn assert_log_agrees(&self) {
        let log = self.run.log();
        let summary = |run: &Driver<G>| {
            (run.turns.order().match_result(), Seat::BOTH.map(|seat| run.state_of(seat)))
        };
        let expected = summary(&self.run);
        assert!(log.moves.iter().all(|step| !step.text.contains(char::is_control)));
        assert_eq!(at_once(log.judge::<G::Rules>(&self.setup.options)), Ok(expected.0));
        if self.setup.puzzle.is_none() {
            assert_eq!(log.check_deals::<G>(&self.setup), Ok(()));
        }

        let resumed = Self::resume(self.setup.clone(), &log).unwrap();
        resumed.frame();
        assert_eq!(summary(&resumed.run), expected, "resumed");

        let bare = Setup::new(self.setup.options.clone(), self.setup.seed);
        let mut replayed = Self::start(bare, Start::Replay(log.clone())).unwrap();
        while replayed.run.recording.ticks() <= log.ticks {
            replayed.step();
            if replayed.run.recording.ticks() % 97 == 1 {
                replayed.frame();
            }
        }
        assert_eq!(summary(&replayed.run), expected, "replayed");
    }
}

impl<G: Tested> Scripted for Rig<G> {
    fn send_from(&mut self, seat: Seat, event: InputEvent) {
        self.input.are_shared &= seat == Seat::One;
        self.input.push(seat, event);
    }

    fn step(&mut self) {
        let mut cues = Cues::default();
        self.input.advance();
        self.input.point_with(self.view.pointing);
        let prompt_at = |point| self.run.presentation().prompts.hit(point, self.view.pointing);
        if let Some(action) = self.input.either().click().and_then(prompt_at) {
            self.input.replace_click(action);
        }
        self.run.tick(&self.input, &mut cues);
        self.view.tick += 1;
        self.heard.extend(cues.drain());
        if let Some(mut meter) = self.meter.take() {
            let (frame, tick) = (self.frame(), self.view.tick);
            assert!(frame.illegible.is_empty(), "tick {tick}: {:?}", frame.illegible);
            assert!(meter.accepts(&frame), "tick {tick}: too many large flashes");
            self.meter = Some(meter);
        }
    }

    fn settled(&self) -> bool {
        !self.run.busy()
    }
}
