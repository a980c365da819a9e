//! Shows an event's overall standing, and once it is over, its podium first.

use crate::arcade::machine::{Go, IdleClass, Machine, Screen};
use crate::arcade::pages::{chrome, event};
use crate::console::{
    Action, Frame, Input, Music, Prompts, Sound, View, confirms, goes_back, sound, sounds,
};

static FANFARE: Sound = sound!("console/high-score");

struct Standing {
    shows_podium: bool,
}

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    let shows_podium = machine.running_event().is_none();
    if shows_podium {
        machine.cues.play(&FANFARE);
    }
    Box::new(Standing { shows_podium })
}

impl Screen for Standing {
    fn name(&self, _: &Machine) -> &'static str {
        if self.shows_podium { "podium" } else { "standing" }
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if self.shows_podium && confirms(input) {
            machine.cues.play(&sounds::CONFIRM);
            self.shows_podium = false;
            Go::NewPage
        } else if confirms(input) || goes_back(input) || machine.event().is_none() {
            machine.cues.play(&sounds::BACK);
            Go::Back
        } else {
            Go::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        match machine.event() {
            Some(it) if self.shows_podium => event::draw_podium(frame, machine, view, it),
            Some(it) => event::draw_standing(frame, machine, view, it),
            None => chrome::backdrop(frame, machine, view, None),
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        match self.shows_podium {
            true => Prompts::new([(Action::A, "ALL PLACES"), (Action::B, "BACK")]),
            false => Prompts::new([(Action::B, "BACK")]),
        }
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(chrome::LAUNCHER_MUSIC)
    }

    /// The podium stays for long enough to fetch the winners and take a picture.
    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        Some(if self.shows_podium { IdleClass::Ceremony } else { IdleClass::Nothing })
    }

    fn is_between_games(&self) -> bool {
        true
    }
}
