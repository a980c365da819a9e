//! Watching a record, with pause and fast-forward.

use super::{Go, Screen, play};
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::arcade::stored::{Record, Request};
use crate::console::{
    Action, Color, Cues, Frame, Input, InputError, Music, Prompts, Rect, Running, View, WIDTH,
    sounds,
};

/// The last picture stays for this long.
const LINGER_TICKS: u32 = 150;
const FAST_FORWARD: u32 = 6;

/// A record being played.
pub(crate) struct Playback {
    pub(super) run: Box<dyn Running>,
    length: u32,
    score: u64,
}

impl Playback {
    pub(crate) fn new(record: &Record) -> Result<Self, InputError> {
        record.judge()?;
        Ok(Self {
            run: record.replay()?,
            length: record.log.ticks.saturating_add(LINGER_TICKS),
            score: record.score,
        })
    }

    pub(crate) fn tick(&mut self, cues: &mut Cues) {
        self.run.tick(&Input::default(), cues);
    }

    /// Ticks played, and ticks in all.
    pub(crate) fn progress(&self) -> (u32, u32) {
        (self.run.ticks().min(self.length), self.length)
    }

    pub(crate) fn ended(&self) -> bool {
        self.run.ticks() >= self.length
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        self.run
            .draw(frame, &View { tick: self.run.ticks(), high_score: self.score, ..view.clone() });
        if let Some(ending) = self.run.standing().ending.filter(|_| !self.run.busy()) {
            play::draw_ending(frame, ending);
        }
    }
}

pub(super) struct Replay {
    playback: Playback,
    paused: bool,
    fast: bool,
    /// The program was started to show this, and ends with it.
    alone: bool,
}

impl Replay {
    pub(super) fn new(playback: Playback) -> Self {
        Self { playback, paused: false, fast: false, alone: false }
    }

    pub(super) fn alone(playback: Playback) -> Self {
        Self { alone: true, ..Self::new(playback) }
    }
}

impl Screen for Replay {
    fn name(&self, _: &Machine) -> &'static str {
        "replay"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) || self.playback.ended() {
            machine.cues.play(&sounds::BACK);
            machine.requests.extend(self.alone.then_some(Request::Quit));
            return Go::Back;
        }
        if confirms(input) || input.pressed(Action::Right) || input.pressed(Action::Left) {
            machine.cues.play(&sounds::MOVE);
            self.paused ^= confirms(input);
            self.fast = (self.fast ^ input.pressed(Action::Right)) && !input.pressed(Action::Left);
        }
        match (self.paused, self.fast) {
            (true, _) => {}
            (false, true) => {
                (0..FAST_FORWARD).for_each(|_| self.playback.tick(&mut Cues::default()))
            }
            (false, false) => self.playback.tick(&mut machine.cues),
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, view: &View) {
        self.playback.draw(frame, view);
        let (played, length) = self.playback.progress();
        frame.fill(Rect::new(0, 239, WIDTH, 1), Color::Slate);
        frame.fill(
            Rect::new(0, 239, (i64::from(WIDTH) * i64::from(played) / i64::from(length)) as i32, 1),
            Color::Yellow,
        );
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        let (pause, speed) =
            (if self.paused { "PLAY" } else { "PAUSE" }, if self.fast { "SLOW" } else { "FAST" });
        Prompts::new([(Action::A, pause), (Action::Right, speed), (Action::B, "LEAVE")])
            .at(self.playback.run.bar_center(), 227)
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        self.playback
            .run
            .music()
            .map(|music| Music { pace: if self.paused { 0 } else { music.pace }, ..music })
    }

    fn calm(&self, _: &Machine) -> bool {
        self.paused
    }

    fn runs_by_itself(&self, _: &Machine) -> bool {
        !self.paused
    }
}
