//! The whole arcade under a script, with a stopwatch on each of its frames.

use std::sync::Once;
use std::time::{Duration, Instant};

use crate::arcade::storage::{Memory, Storage, Store, StoreEvent};
use crate::arcade::{Arcade, Config, Opening};
use crate::console::{Frame, InputEvent, Script, Scripted, Seat};
use crate::host::{keep_heap_locks_short, lend_threads, now};

/// The store's work is not timed, since a window does that on another thread.
pub struct TimedArcade {
    arcade: Arcade,
    store: Store,
    answers: Vec<StoreEvent>,
    frame: Frame,
    is_working: bool,
    worst: Duration,
}

impl TimedArcade {
    /// Starts on a data folder that has these files, by their names.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        static FIRST_START: Once = Once::new();
        FIRST_START.call_once(keep_heap_locks_short);
        lend_threads();
        let mut folder = Memory::default();
        files.iter().for_each(|(name, text)| folder.write(name, text.as_bytes()).unwrap());
        let mut store = Store::new(folder, 0);
        let mut contents = store.open_shared();
        let player = contents.household.usual();
        store.admit(&mut contents, player);
        let arcade = Arcade::new(Config::default(), now(), contents, Opening::Launcher);
        let (answers, frame) = Default::default();
        Self { arcade, store, answers, frame, is_working: false, worst: Duration::ZERO }
    }

    /// The file arrives with the next frame, as a dropped one does.
    pub fn drop_file(&mut self, bytes: &[u8]) {
        self.answers.push(StoreEvent::Levels { name: "set.bd".to_owned(), bytes: bytes.into() });
    }

    /// Plays a script that must end on `screen`, and returns its slowest frame.
    pub fn slowest_frame(&mut self, script: &str, screen: &str) -> Duration {
        Script::parse(script).unwrap().play(self);
        assert_eq!(self.arcade.report()["screen"], screen, "{script}");
        std::mem::take(&mut self.worst)
    }
}

impl Scripted for TimedArcade {
    fn send_from(&mut self, seat: Seat, event: InputEvent) {
        self.arcade.send(seat, event);
    }

    fn step(&mut self) {
        let start = Instant::now();
        self.answers.drain(..).for_each(|event| self.arcade.receive(event));
        self.arcade.tick();
        self.is_working = self.arcade.work();
        self.arcade.draw(&mut self.frame);
        self.worst = self.worst.max(start.elapsed());
        self.arcade.cues().count();
        self.answers = self.store.serve(self.arcade.requests(), now().date);
    }

    fn settled(&self) -> bool {
        self.answers.is_empty() && !self.is_working && self.arcade.settled()
    }
}
