//! A record being played.

use crate::arcade::formats::Record;
use crate::console::{Cues, Ending, Frame, InputError, RunningGame, SeatInputs, View, hud};

/// The last picture stays for this long.
const LINGER_TICKS: u32 = 150;

pub(crate) struct Playback {
    pub(crate) run: Box<dyn RunningGame>,
    length: u32,
    score: u64,
    is_daily: bool,
}

impl Playback {
    pub(crate) async fn of(record: Record) -> Result<Self, InputError> {
        Ok(Self {
            length: record.log.ticks.saturating_add(LINGER_TICKS),
            score: record.score,
            is_daily: record.options.weekday().is_some(),
            run: record.replay().await?,
        })
    }

    pub(crate) fn tick(&mut self, cues: &mut Cues) {
        self.run.tick(&SeatInputs::default(), cues);
    }

    /// Returns the ticks played, and the ticks in all.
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
            draw_ending(frame, view, self.run.as_ref());
        }
    }
}

pub(crate) fn draw_ending(frame: &mut Frame, view: &View, run: &dyn RunningGame) {
    let title =
        if run.standing().ending == Some(Ending::Won) { "CONGRATULATIONS" } else { "GAME OVER" };
    match run.contest() {
        None => hud::banner_clear_of(frame, run.presentation().final_scene, title, &[]),
        Some(contest) => hud::banner_clear_of(
            frame,
            run.presentation().final_scene,
            &view.verdict(&contest),
            &[],
        ),
    }
}
