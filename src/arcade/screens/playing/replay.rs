//! Watching a record, with pause and fast-forward.

use crate::arcade::machine::{Go, HostCommand, IdleClass, Machine, Screen};
use crate::arcade::playing::Playback;
use crate::console::{
    Action, Color, Cues, Frame, Input, Music, Prompts, Rect, View, WIDTH, confirms, goes_back,
    sounds,
};

const FAST_FORWARD: u32 = 6;

struct Replay {
    playback: Playback,
    paused: bool,
    fast: bool,
    /// The program was started to show this, and ends with it.
    alone: bool,
}

pub(crate) fn open(playback: Playback) -> Box<dyn Screen> {
    Box::new(Replay { playback, paused: false, fast: false, alone: false })
}

pub(crate) fn open_alone(playback: Playback) -> Box<dyn Screen> {
    Box::new(Replay { playback, paused: false, fast: false, alone: true })
}

impl Screen for Replay {
    fn name(&self, _: &Machine) -> &'static str {
        "replay"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) || self.playback.ended() {
            machine.cues.play(&sounds::BACK);
            machine.host_commands.extend(self.alone.then_some(HostCommand::Quit));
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
            .at(self.playback.run.presentation().bar_center, 227)
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        let music = self.playback.run.music();
        Some(if self.paused { music.waiting() } else { music })
    }

    fn calm(&self, _: &Machine) -> bool {
        self.paused
    }

    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        self.paused.then_some(IdleClass::Nothing)
    }

    fn has_credit_line(&self) -> bool {
        false
    }
}
