//! The operator's page that lights each switch as it is pressed.

use crate::arcade::devices::Source;
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::{chrome, deck};
use crate::console::{
    Action, Color, Font, Frame, Input, MID_X, Pen, Point, Prompts, Rect, Seat, TICKS_PER_SECOND,
    View, sounds, ui,
};

const PANEL: Rect = Rect::new(12, 14, 296, 198);
/// The page needs every button, so it is left by a long press, or by none.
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

pub(crate) fn open() -> Box<dyn Screen> {
    Box::<InputTest>::default()
}

fn side_of_last(machine: &Machine) -> Option<Seat> {
    let ((source, control), settings) =
        (machine.devices.last_control.as_ref()?, machine.data.settings());
    let (controller, action) = machine.devices.look_up(source, control, settings)?;
    machine.devices.side_of(&controller, settings).filter(|_| action.is_per_seat())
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
        ui::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, "INPUT TEST");
        let is_lit = |action| {
            self.lamps
                .iter()
                .zip(Action::BUTTONS)
                .any(|(&lamp, (own, _))| own == action && lamp > 0)
        };
        deck::draw(frame, Point::new(MID_X, PANEL.y + 26), machine, is_lit);
        let (last, device) = match &machine.devices.last_control {
            Some((Source::Keyboard, key)) => (format!("LAST: {key}"), "ON THE KEYBOARD"),
            Some((Source::Pad { slot, name }, button)) => {
                (format!("LAST: {button} ON PAD {}", slot + 1), name.as_str())
            }
            None => ("PRESS EACH SWITCH".to_owned(), "COINS ARE NOT COUNTED HERE"),
        };
        let pads = format!("PADS PLUGGED IN: {}", machine.devices.pads().count());
        let last = match side_of_last(machine) {
            Some(seat) => format!("{last}, {}", seat.title()),
            None => last,
        };
        let lines = [(&*last, Color::White), (device, Color::Silver), (&pads, Color::Silver)];
        for (y, (line, color)) in (PANEL.bottom() - 42..).step_by(12).zip(lines) {
            Pen::small(color).centered().write(
                frame,
                MID_X,
                y,
                &Font::Small.fit(line, PANEL.w - 12),
            );
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "HOLD TO LEAVE")]).aimed(1)
    }

    fn tests_switches(&self) -> bool {
        true
    }
}
