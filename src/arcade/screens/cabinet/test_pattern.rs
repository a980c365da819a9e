//! The operator's picture for setting up a screen.

use crate::arcade::machine::{Go, Machine, Screen};
use crate::console::{
    Action, Color, Frame, Input, MID_X, Pen, Prompts, Rect, SCREEN, View, confirms, goes_back,
    sounds,
};

struct TestPattern;

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(TestPattern)
}

impl Screen for TestPattern {
    fn name(&self, _: &Machine) -> &'static str {
        "test-pattern"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if confirms(input) || goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, _: &View) {
        frame.clear(Color::Black);
        for cell in Rect::new(0, 0, 16, 12).points() {
            frame.outline(Rect::new(cell.x * 20, cell.y * 20, 21, 21), Color::Stone);
        }
        frame.outline(SCREEN, Color::White);
        frame.circle(SCREEN.center(), 100, Color::White);
        for (place, color) in (0..).zip(Color::ALL) {
            frame.fill(Rect::new(96 + place % 8 * 16, 56 + place / 8 * 16, 16, 16), color);
        }
        Pen::arcade(Color::White).centered().outlined().write(frame, MID_X, 6, "↑ TOP ↑");
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "BACK")])
    }
}
