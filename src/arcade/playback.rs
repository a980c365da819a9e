//! A record being played.

use super::machine::Machine;
use super::pages::game;
use super::route::Route;
use super::stored::Record;
use crate::console::{Cues, Frame, InputError, Inputs, Running, View};

/// The last picture stays for this long.
const LINGER_TICKS: u32 = 150;

pub(crate) struct Playback {
    pub(super) run: Box<dyn Running>,
    length: u32,
    score: u64,
    is_daily: bool,
}

impl Playback {
    pub(crate) fn new(record: &Record) -> Result<Self, InputError> {
        Ok(Self {
            run: record.replay()?,
            length: record.log.ticks.saturating_add(LINGER_TICKS),
            score: record.score,
            is_daily: record.options.weekday().is_some(),
        })
    }

    pub(crate) fn tick(&mut self, cues: &mut Cues) {
        self.run.tick(&Inputs::default(), cues);
    }

    /// Ticks played, and ticks in all.
    pub(crate) fn progress(&self) -> (u32, u32) {
        (self.run.recording().ticks().min(self.length), self.length)
    }

    pub(crate) fn ended(&self) -> bool {
        self.run.recording().ticks() >= self.length
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        self.run.draw(
            frame,
            &View {
                tick: self.run.recording().ticks(),
                high_score: self.score,
                is_daily: self.is_daily,
                ..view.clone()
            },
        );
        if self.run.standing().ending.is_some() && !self.run.busy() {
            game::draw_ending(frame, self.run.as_ref());
        }
    }
}

/// The way to watching the record that the store has sent, if it has sent one.
pub(super) fn of_loaded_record(machine: &mut Machine) -> Option<Route> {
    let playback = Playback::new(&machine.data.loaded_record.take()?);
    let tell = |error: &_| machine.notices.post(format!("That record cannot be played: {error}"));
    playback.inspect_err(tell).ok().map(Route::Replay)
}
