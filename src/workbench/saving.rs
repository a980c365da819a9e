//! The arcade on a real data folder, with the store's work apart from the frame's.

use std::path::Path;

use crate::arcade::formats::{Lifetime, ProfileChange, ProfileId, ProgressChange};
use crate::arcade::storage::{Request, Store, StoreEvent};
use crate::arcade::{Arcade, Config, Opening};
use crate::console::{Action, Frame, InputEvent, Seat};
use crate::games::GAMES;
use crate::host::{now, storage};

/// The first profile, on the page of today's challenges, which reads the most.
pub struct Saving {
    arcade: Arcade,
    store: Store,
    answers: Vec<StoreEvent>,
    frame: Frame,
}

impl Saving {
    /// Opens the folder, and every profile in it.
    pub fn new(folder: &Path) -> Self {
        let mut store = storage::for_writing(Some(folder.to_owned()));
        let mut contents = store.open_shared();
        store.admit(&mut contents, ProfileId::FIRST);
        let mut arcade = Arcade::new(Config::default(), now(), contents, Opening::Launcher);
        arcade.send(Seat::One, InputEvent::Press(Action::X));
        arcade.tick();
        let answers = store.serve(arcade.requests(), now().date);
        Self { arcade, store, answers, frame: Frame::default() }
    }

    /// Stores one change to the profile, as the store's thread would.
    pub fn save(&mut self) {
        let change = ProgressChange::Lifetime(Lifetime { seconds: 1, ..Lifetime::default() });
        let request =
            Request::ChangeProfile(ProfileId::FIRST, ProfileChange::Game(GAMES[0].id, change));
        self.answers.extend(self.store.serve(vec![request], now().date));
    }

    /// Takes the store's answers, ticks and draws.
    pub fn frame(&mut self) {
        self.answers.drain(..).for_each(|event| self.arcade.receive(event));
        self.arcade.tick();
        self.arcade.draw(&mut self.frame);
    }
}
