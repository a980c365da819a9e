//! The operator's page that lights each switch as it is pressed.

use super::{Go, Screen, chrome, deck};
use crate::arcade::Source;
use crate::arcade::machine::Machine;
use crate::console::{
    Action, Color, Font, Frame, Input, Pen, Point, Prompts, Rect, TICKS_PER_SECOND, View, sounds,
};

const PANEL: Rect = Rect::new(12, 28, 296, 170);
/// It needs every button, so it is left by a long press, or by none.
const HOLD_TICKS: u32 = TICKS_PER_SECOND;
const IDLE_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// Even the shortest tap is seen for this long.
const GLOW_TICKS: u32 = 6;

#[derive(Default)]
struct InputTest {
    /// For each action, the ticks for which its lamp stays lit.
    lamps: [u32; Action::BUTTONS.len()],
    b_held: u32,
    idle: u32,
}

pub(super) fn input_test() -> Box<dyn Screen> {
    Box::<InputTest>::default()
}

impl Screen for InputTest {
    fn name(&self, _: &Machine) -> &'static str {
        "input-test"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        for (lamp, (action, _)) in self.lamps.iter_mut().zip(Action::BUTTONS) {
            let down = input.held(action) || input.pressed(action);
            *lamp = if down { GLOW_TICKS } else { lamp.saturating_sub(1) };
        }
        self.b_held = if input.held(Action::B) { self.b_held + 1 } else { 0 };
        self.idle = if input.any_pressed() { 0 } else { self.idle + 1 };
        if self.b_held >= HOLD_TICKS || self.idle >= IDLE_TICKS {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        if input.any_pressed() {
            machine.cues.play(&sounds::MOVE);
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
        chrome::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, "INPUT TEST");
        let is_lit = |action| {
            self.lamps
                .iter()
                .zip(Action::BUTTONS)
                .any(|(&lamp, (own, _))| own == action && lamp > 0)
        };
        deck::draw(frame, Point::new(160, PANEL.y + 26), is_lit);
        let last = match &machine.last_control {
            Some((Source::Keyboard, key)) => format!("LAST: {key} ON THE KEYBOARD"),
            Some((Source::Pad { name, .. }, button)) => format!("LAST: {button} ON {name}"),
            None => "PRESS EACH SWITCH".to_owned(),
        };
        let pads = format!("PADS PLUGGED IN: {}", machine.pads.len());
        let pen = Pen::small(Color::Silver).centered();
        pen.write(frame, 160, PANEL.bottom() - 32, &Font::Small.fit(&last, PANEL.w - 12));
        pen.write(frame, 160, PANEL.bottom() - 20, &pads);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "HOLD TO LEAVE")]).aimed(1)
    }
}
