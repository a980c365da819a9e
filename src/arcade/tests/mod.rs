//! The arcade through actions, with the real store on a disk in memory.

mod access;
mod backups;
mod browser;
mod campaign;
mod child;
mod coins;
mod copies;
mod daily;
mod devices;
mod disks;
mod editing;
mod events;
mod fingers;
mod household;
mod initials;
mod keyboards;
mod kiosk;
mod large_files;
mod library;
mod medals;
mod menus;
mod passers_by;
mod pictures;
mod playing;
mod progress;
mod saves;
mod seats;
mod sharing;
mod slips;
mod stars;
mod teams;
mod today;
mod two_players;
mod workshop;

use serde_json::{Value, json};

use super::playing::Launch;
use crate::arcade::formats::{Booking, Books, Date, Entry, Ranking, Record, Scores, SharedFile};
use crate::arcade::storage::testing::Disk;
use crate::arcade::storage::{Storage, Store};
use crate::arcade::*;
use crate::console::testing::{FlashMeter, assert_snapshot, mash};
use crate::console::{
    InputEvent, Keystroke, Player, Script, Scripted, Seat, Setup, TICKS_PER_SECOND, UserFile,
    random,
};
use crate::games::{self, GAMES};

const TODAY: Date = Date(20_812);

/// This script collects a diamond in Rock Fall's first cave.
const A_DIAMOND: &str = "settle right:104 up:32";

struct Bench {
    arcade: Arcade,
    store: Store,
    disk: Disk,
    today: Date,
    /// The store is slow, and answers nothing.
    stalled: bool,
    /// Presses do not wait until a new screen takes them.
    is_hasty: bool,
    host_commands: Vec<HostCommand>,
    notices: Vec<String>,
}

/// `options` is `KEY=VALUE` pairs with spaces between.
fn game(id: &str, options: &str, seed: u64, file: Option<&str>) -> Opening {
    let game = games::find(id).unwrap();
    let mut chosen = crate::console::Options::new(game, game.ranked_modes().next().unwrap());
    crate::console::testing::choose(&mut chosen, options);
    let setup =
        Setup { file: file.map(|text| UserFile::new(text.as_bytes())), ..Setup::new(chosen, seed) };
    let session = Session::new(Launch::new(game, setup, Ranking::Ranked).unwrap()).unwrap();
    Opening::Game(Box::new(session), IfSaved::Replace)
}

fn noon(date: Date) -> LocalTime {
    const DAY: u32 = 86_400;
    let timestamp = i64::from(date.0) * i64::from(DAY) + i64::from(DAY / 2);
    LocalTime { date, timestamp, seconds_left: DAY / 2 }
}

fn store_on(disk: &Disk) -> Store {
    // Two on one disk must differ in this, as two processes do.
    static COPIES: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(1);
    Store::new(disk.clone(), COPIES.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
}

impl Bench {
    fn on(disk: &Disk, config: Config, today: Date, opening: Opening) -> Self {
        let mut store = store_on(disk);
        let contents = store.open();
        Self::around(store, contents, disk, config, today, opening)
    }

    fn around(
        store: Store,
        contents: Contents,
        disk: &Disk,
        config: Config,
        today: Date,
        opening: Opening,
    ) -> Self {
        let notices = contents.notices.clone();
        let arcade = Arcade::new(config, noon(today), contents, opening);
        Self {
            arcade,
            store,
            disk: disk.clone(),
            today,
            stalled: false,
            is_hasty: false,
            host_commands: Vec::new(),
            notices,
        }
    }

    fn at_home(disk: &Disk, opening: Opening) -> Self {
        Self::on(disk, Config::default(), TODAY, opening)
    }

    fn new(kiosk: bool, settings: &str, opening: Opening) -> Self {
        let config = Config { kiosk, ..Config::default() };
        let disk = Disk::with(Settings::FILE, &format!("{settings}\n"));
        let bench = Self::on(&disk, config, TODAY, opening);
        assert_eq!(bench.notices, [""; 0]);
        bench
    }

    fn home() -> Self {
        Self::new(false, "", Opening::Launcher)
    }

    fn playing(kiosk: bool, settings: &str, id: &str, options: &str) -> Self {
        Self::new(kiosk, settings, game(id, options, 5, None))
    }

    /// The next start after a power cut at this moment.
    fn after_power_cut(&self) -> Self {
        let config = Config { kiosk: self.arcade.cabinet.is_some(), ..Config::default() };
        Self::on(&self.disk.image(), config, self.today, Opening::Launcher)
    }

    fn exit(&mut self) -> &mut Self {
        self.arcade.close();
        self.exchange();
        self
    }

    fn exchange(&mut self) {
        self.host_commands.extend(self.arcade.host_commands());
        while !self.stalled {
            let (worked, requests) = (self.arcade.work(), self.arcade.requests());
            if requests.is_empty() && !worked {
                break;
            }
            for events in self.store.serve(requests, self.today) {
                if let StoreEvent::Notice(text) = &events {
                    self.notices.push(text.clone());
                }
                self.arcade.receive(events);
            }
        }
    }

    /// What a host does every two seconds.
    fn sync(&mut self) -> &mut Self {
        self.arcade.checkpoint(noon(self.today));
        self.exchange();
        self
    }

    fn save_count(&self) -> usize {
        GAMES.iter().flat_map(|game| self.arcade.machine.data.saves(game)).count()
    }

    fn has_quit(&self) -> bool {
        self.host_commands.contains(&HostCommand::Quit)
    }

    /// Returns the entries on the disk.
    fn entries(&self) -> Vec<Entry> {
        let scores = Scores::read(&self.disk.text(Scores::FILE)).unwrap_or_default();
        scores.entries().map(|it| it.entry.clone()).collect()
    }

    fn points(&self) -> Vec<u64> {
        self.entries().iter().map(|entry| entry.score).collect()
    }

    /// Returns an entry's record from the disk, and checks that its moves bear it out.
    #[track_caller]
    fn record_of(&self, entry: &Entry) -> Record {
        let record =
            Record::read(&self.disk.text(&storage::record_name::<Scores>(&entry.id))).unwrap();
        assert_eq!((record.verify(record.judge().unwrap()), record.score), (Ok(()), entry.score));
        record
    }

    fn books(&self) -> Books {
        Books::read(&self.disk.text(Books::FILE)).unwrap_or_default()
    }

    fn report(&self, field: &str) -> Value {
        self.arcade.report()[field].clone()
    }

    fn score(&self) -> u64 {
        self.report("score").as_u64().unwrap()
    }

    fn script(&mut self, script: &str) -> &mut Self {
        Script::parse(script).unwrap().play(self);
        self
    }

    #[track_caller]
    fn wait_until(&mut self, most_ticks: u32, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..most_ticks {
            self.step();
            if is_done(self) {
                return self;
            }
        }
        panic!("still waiting, on the screen {}", self.screen());
    }

    fn screen(&self) -> &'static str {
        self.arcade.router.top().name(&self.arcade.machine)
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

    /// Piles Hexaflare's pieces in one place, up to the results, and does not continue.
    fn lose(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self.screen() == "play" {
                self.script("settle down settle");
            }
        }
        assert_ne!(self.screen(), "play");
        if self.screen() == "continue" {
            self.script("b settle");
        }
        self
    }

    /// Looks at a new screen before pressing on, as a player does who means the next press.
    fn look(&mut self) {
        while !self.is_hasty && self.arcade.router.is_guarded() {
            self.step();
        }
    }

    fn tap(&mut self, source: &Source, control: &str) -> &mut Self {
        self.look();
        self.arcade.press(source.clone(), control);
        self.step();
        self.arcade.release(source, control);
        self.script("wait:1")
    }
}

impl Scripted for Bench {
    fn send_from(&mut self, seat: Seat, event: InputEvent) {
        use Action::{A, B, Escape, Start, X, Y};
        if let InputEvent::Press(A | B | X | Y | Start | Escape)
        | InputEvent::Type(Keystroke::Enter) = event
        {
            self.look();
        }
        self.arcade.send(seat, event);
    }

    fn step(&mut self) {
        self.arcade.tick();
        self.arcade.cues().count();
        if self.arcade.ticks.is_multiple_of(2 * u64::from(TICKS_PER_SECOND)) {
            self.arcade.checkpoint(noon(self.today));
        }
        self.exchange();
    }

    fn settled(&self) -> bool {
        self.arcade.settled()
    }
}

fn pad() -> Source {
    Source::Pad { slot: 0, name: "Pad".to_owned() }
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
