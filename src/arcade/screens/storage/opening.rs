//! Waits while a large file is read, and then goes where that leads.

use crate::arcade::machine::{FileOpening, Go, IdleClass, Machine, Screen};
use crate::console::{Action, Color, Frame, Input, Prompts, View, goes_back, sounds, ui};

struct Opening(FileOpening);

pub(crate) fn open(opening: FileOpening) -> Box<dyn Screen> {
    Box::new(Opening(opening))
}

impl Screen for Opening {
    fn name(&self, _: &Machine) -> &'static str {
        "loading"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        Go::Stay
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        Some(self.0.work().map_or(Go::Stay, |then| then(machine).map_or(Go::Back, Go::Instead)))
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, view: &View) {
        ui::please_wait(frame, view.tick, Color::Clay, "OPENING");
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "CANCEL")])
    }

    fn busy(&self, _: &Machine) -> bool {
        true
    }

    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        None
    }
}
