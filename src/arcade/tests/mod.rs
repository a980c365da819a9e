//! The arcade through actions, with a stand-in for the store that keeps everything in memory.

mod devices;
mod kiosk;
mod menus;
mod playing;

use serde_json::json;

use super::stored::{Books, Ranking, Record, Scores};
use super::*;
use crate::console::testing::{FlashMeter, assert_snapshot, mash};
use crate::console::{Script, Scripted, Setup, random};
use crate::games::{self, GAMES};

const TODAY: Date = Date(20_812);

struct Cabinet {
    arcade: Arcade,
    scores: Scores,
    books: Books,
    records: Vec<Record>,
    /// The store is slow, and answers nothing.
    stalled: bool,
    quit: bool,
}

impl Cabinet {
    fn new(kiosk: bool, settings: &str, opening: Opening) -> Self {
        let (settings, faults) = Settings::read(settings).unwrap();
        assert_eq!(faults, []);
        let arcade = Arcade::new(
            Config { kiosk, ..Config::default() },
            TODAY,
            vec![News::Settings(settings)],
            opening,
        );
        Self {
            arcade,
            scores: Scores::default(),
            books: Books::default(),
            records: Vec::new(),
            stalled: false,
            quit: false,
        }
    }

    fn home() -> Self {
        Self::new(false, "", Opening::Launcher)
    }

    fn playing(kiosk: bool, settings: &str, id: &str, option: &str) -> Self {
        let game = games::find(id).unwrap();
        let mut options = game.info.options_for(None);
        option.split_whitespace().for_each(|pair| options.assign(pair).unwrap());
        let session = Session::new(game, Setup::new(options, 5), Ranking::Ranked).unwrap();
        Self::new(kiosk, settings, Opening::Game(Box::new(session)))
    }

    fn script(&mut self, script: &str) -> &mut Self {
        Script::parse(script).unwrap().play(self);
        self
    }

    fn screen(&self) -> &'static str {
        self.arcade.top().name(&self.arcade.machine)
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.arcade.draw(&mut frame);
        frame
    }

    #[track_caller]
    fn shows(&mut self, screen: &str, snapshot: &str) -> &mut Self {
        assert_eq!(self.script("settle").screen(), screen);
        assert_snapshot(&self.frame(), &format!("arcade/{snapshot}"));
        self
    }

    /// Piles Hexaflare's pieces in one place, up to the results.
    fn lose(&mut self) -> &mut Self {
        while self.screen() == "play" {
            self.script("settle down settle");
        }
        self
    }

    fn tap(&mut self, source: &Source, control: &str) -> &mut Self {
        self.arcade.press(source.clone(), control);
        self.step();
        self.arcade.release(source, control);
        self.script("wait:1")
    }
}

impl Scripted for Cabinet {
    fn send(&mut self, event: Event) {
        self.arcade.send(event);
    }

    fn step(&mut self) {
        self.arcade.tick();
        self.arcade.cues().count();
        for request in if self.stalled { Vec::new() } else { self.arcade.requests() } {
            match request {
                Request::AddScore(record, today) => {
                    self.scores.add(&record.table().unwrap(), record.entry(today));
                    self.records.push(record);
                }
                Request::Sign { id, initials } => self.scores.sign(&id, &initials),
                Request::ResetScores => self.scores = Scores::default(),
                Request::Book(booking) => self.books.enter(booking),
                Request::LoadRecord(id) => {
                    self.arcade.receive(News::Record(
                        self.records.iter().find(|record| record.id() == id).unwrap().clone(),
                    ));
                }
                Request::Quit => self.quit = true,
                _ => {}
            }
            self.arcade.receive(News::Scores(self.scores.clone()));
            self.arcade.receive(News::Books(self.books.clone()));
        }
    }

    fn settled(&self) -> bool {
        self.arcade.settled()
    }
}

fn pad() -> Source {
    Source::Pad { slot: 0, name: "Pad".to_owned() }
}
