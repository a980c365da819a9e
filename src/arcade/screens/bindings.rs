//! Press-to-bind, for the keyboard and for each pad.

use super::form::{self, Form};
use super::{Go, Screen, chrome, deck};
use crate::arcade::bindings::{Bindings, Source, bind, legend};
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{Row, goes_back};
use crate::console::{
    Action, Color, Frame, Input, Pen, Point, Prompts, Rect, TICKS_PER_SECOND, View, cursor, sounds,
};

const PANEL: Rect = Rect::new(12, 34, 296, 156);
const WAIT_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Item {
    Device,
    Bind(Action),
    Defaults,
}

struct Controls(Source);

/// Opens on the device in use.
pub(super) fn bindings(machine: &Machine) -> Box<dyn Screen> {
    form::screen(Controls(
        machine.last_control.clone().map(|(source, _)| source).unwrap_or_default(),
    ))
}

fn purpose(action: Action) -> &'static str {
    match action {
        Action::A => "A: ACT",
        Action::B => "B: BACK",
        Action::X => "X: TOOL",
        Action::Y => "Y: HINT",
        Action::Start => "START: PAUSE",
        other => other.name(),
    }
}

impl Form for Controls {
    type Id = Item;
    const NAME: &'static str = "controls";
    const TITLE: &'static str = "CONTROLS";

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let bindings = Bindings::of(&self.0, &machine.settings, machine.kiosk);
        let device = match &self.0 {
            Source::Keyboard => {
                Row::new(Item::Device, "DEVICE").icon(Icon::Keys).turning("KEYBOARD")
            }
            Source::Pad { slot, name } => {
                Row::new(Item::Device, name).icon(Icon::Stick).turning(format!("PAD {}", slot + 1))
            }
        };
        let defaults = Row::new(Item::Defaults, "DEFAULTS")
            .icon(Icon::Undo)
            .about("Puts this device back as it came.");
        let actions = Action::BUTTONS.into_iter().map(|(action, _)| {
            let mut legends: Vec<_> = bindings.controls(action).into_iter().map(legend).collect();
            legends.dedup();
            legends.truncate(if legends.join(", ").chars().count() > 11 { 1 } else { 2 });
            let row = Row::new(Item::Bind(action), purpose(action)).icon(Icon::of_action(action));
            row.showing(legends.join(", "))
                .about("Choose it, then press the new key or button. One that is in use is traded.")
        });
        [device.about("The keyboard and each pad have their own."), defaults]
            .into_iter()
            .chain(actions)
            .collect()
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Device => {
                let devices = [&[Source::Keyboard], &machine.pads[..]].concat();
                let place = devices.iter().position(|device| *device == self.0).unwrap_or(0);
                self.0 = devices[cursor::wrap(place, by, devices.len())].clone();
            }
            Item::Defaults => {
                match &self.0 {
                    Source::Keyboard => machine.settings.keys.clear(),
                    Source::Pad { name, .. } => drop(machine.settings.pads.remove(name)),
                }
                machine.save_settings();
            }
            Item::Bind(action) => {
                machine.last_control = None;
                return Go::Overlay(Box::new(Listening {
                    source: self.0.clone(),
                    action,
                    ticks_left: WAIT_TICKS,
                }));
            }
        }
        Go::Stay
    }
}

/// Gives up by itself, because every button is a possible answer.
struct Listening {
    source: Source,
    action: Action,
    ticks_left: u32,
}

impl Screen for Listening {
    fn name(&self, _: &Machine) -> &'static str {
        "bind"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.ticks_left -= 1;
        if let Some((source, control)) =
            machine.last_control.clone().filter(|(source, _)| *source == self.source)
        {
            bind(&mut machine.settings, machine.kiosk, &source, self.action, &control);
            machine.save_settings();
            machine.cues.play(&sounds::CONFIRM);
        } else if self.ticks_left == 0 || goes_back(input) {
            machine.cues.play(&sounds::BACK);
        } else {
            return Go::Stay;
        }
        Go::Close
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let thing = if self.source == Source::Keyboard { "KEY" } else { "BUTTON" };
        let wait =
            format!("OR WAIT {} TO KEEP THE OLD ONE", self.ticks_left.div_ceil(TICKS_PER_SECOND));
        let title = format!("PRESS THE {thing} FOR {}", self.action.name());
        chrome::backdrop(frame, machine, view, None);
        chrome::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, &title);
        deck::draw(frame, Point::new(160, PANEL.y + 26), |action| action == self.action);
        Pen::small(Color::Silver).centered().write(frame, 160, PANEL.bottom() - 18, &wait);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::default()
    }

    fn wants_control(&self) -> bool {
        true
    }
}
