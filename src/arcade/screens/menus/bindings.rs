//! Press-to-bind, for the keyboard and for each pad.

use crate::arcade::devices::KeyLayout;
use crate::arcade::devices::bindings::{Bindings, Rebinding, SeatDevice, Source, bind};
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::pages::{chrome, deck};
use crate::console::{
    Action, Color, Frame, Icon, Input, MID_X, Pen, Point, Prompts, Rect, Row, Seat,
    TICKS_PER_SECOND, View, cursor, goes_back, sounds, ui,
};

const PANEL: Rect = Rect::new(12, 25, 296, 174);
const WAIT_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Item {
    Device,
    Seat,
    Bind(Action),
    Defaults,
    How,
}

struct ControlsMenu {
    station: SeatDevice,
    how: Rebinding,
}

/// Opens the screen on the device in use.
pub(crate) fn open(machine: &Machine) -> Box<dyn Screen> {
    let last = machine.devices.last_control.clone().map(|(source, _)| source);
    let source = last.filter(|source| *source != Source::touch_pad()).unwrap_or_default();
    form::screen(
        "controls",
        "CONTROLS",
        ControlsMenu { station: SeatDevice { source, seat: Seat::One }, how: Rebinding::Replace },
    )
}

/// Names as many controls as fit, and how many more there are.
fn legends(bindings: &Bindings, layout: &KeyLayout, action: Action) -> String {
    const ROOM: usize = 11;
    let controls = bindings.controls(action).into_iter();
    let mut legends: Vec<_> = controls.map(|control| layout.legend(control)).collect();
    legends.dedup();
    let text = |shown: usize| match legends.len() - shown {
        0 => legends.join(", "),
        more => format!("{} +{more}", legends[..shown].join(", ")),
    };
    let fitting = (1..=legends.len()).rev().map(text).find(|text| text.chars().count() <= ROOM);
    fitting.unwrap_or_else(|| legends.join(", "))
}

fn purpose(action: Action) -> &'static str {
    match action {
        Action::A => "A: ACT",
        Action::B => "B: BACK",
        Action::X => "X: TOOL",
        Action::Y => "Y: HINT",
        Action::Start => "START: PAUSE",
        Action::Coin2 => "COIN 2",
        Action::Credit => "SERVICE CREDIT",
        other => other.name(),
    }
}

impl Form for ControlsMenu {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let bindings = Bindings::of(&self.station, machine.data.settings(), machine.venue.controls);
        let device = match &self.station.source {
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
        let (how, about) = match self.how {
            Rebinding::Replace => (
                "REPLACES",
                "Choose it, then press the new key or button. One that is in use is traded.",
            ),
            Rebinding::Add => ("ADDS", "Choose it, then press one more key or button for it."),
        };
        let how = Row::new(Item::How, "A NEW SWITCH")
            .icon(Icon::Turn)
            .turning(how)
            .about("Whether an action keeps the switches that it has.");
        let seat = Row::new(Item::Seat, "AS USED BY")
            .icon(Icon::Stick)
            .turning(self.station.seat.title())
            .about("Each player has bindings. Alone, you can use either's.");
        let is_its_own = |&action: &Action| {
            machine.devices.has(action) && (action.is_per_seat() || self.station.seat == Seat::One)
        };
        let actions = Action::BUTTONS.into_iter().map(|(action, _)| action).filter(is_its_own).map(
            |action| {
                let row =
                    Row::new(Item::Bind(action), purpose(action)).icon(Icon::of_action(action));
                row.showing(legends(&bindings, &machine.devices.layout, action)).about(about)
            },
        );
        let device = device.about("The keyboard and each kind of pad have their own.");
        [device, seat, defaults, how].into_iter().chain(actions).collect()
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Device
                if self.station.source == Source::Keyboard
                    && machine.devices.pads().next().is_none() =>
            {
                machine.notices.post("No pad is plugged in.".to_owned());
            }
            Item::Device => {
                let devices: Vec<_> =
                    [&Source::Keyboard].into_iter().chain(machine.devices.pads()).collect();
                let place = devices.iter().position(|&it| *it == self.station.source).unwrap_or(0);
                self.station.source = devices[cursor::wrap(place, by, devices.len())].clone();
            }
            Item::Seat => self.station = self.station.of_other_seat(),
            Item::Defaults => machine.data.change_settings(|settings| self.station.reset(settings)),
            Item::How if self.how == Rebinding::Add => self.how = Rebinding::Replace,
            Item::How => self.how = Rebinding::Add,
            Item::Bind(action) => {
                return Go::To(Route::Bind(self.station.clone(), action, self.how));
            }
        }
        Go::Stay
    }
}

/// The wait for a control also gives up by itself, because every button of a pad is a possible answer.
struct Listening {
    station: SeatDevice,
    action: Action,
    how: Rebinding,
    ticks_left: u32,
}

pub(crate) fn listen(
    machine: &mut Machine,
    station: SeatDevice,
    action: Action,
    how: Rebinding,
) -> Box<dyn Screen> {
    machine.devices.last_control = None;
    Box::new(Listening { station, action, how, ticks_left: WAIT_TICKS })
}

impl Listening {
    fn take(&self, machine: &mut Machine, control: &str) {
        let (controls, station) = (machine.venue.controls, &self.station);
        let neighbour = station.of_other_seat();
        let bindings = |device| Bindings::of(device, machine.data.settings(), controls);
        let is_a_key = station.source == Source::Keyboard;
        let theirs = bindings(&neighbour).action(control).filter(|_| is_a_key);
        let has_a_trade =
            self.how == Rebinding::Replace && !bindings(station).controls(self.action).is_empty();
        let left_without = match theirs {
            _ if has_a_trade => None,
            Some(_) => bindings(&neighbour).needs(control).map(|it| owned(neighbour.seat, it)),
            None => bindings(station)
                .needs(control)
                .filter(|&it| it != self.action)
                .map(|it| it.name().to_owned()),
        };
        if let Some(action) = left_without {
            machine.notices.post(format!("That is the only switch for {action}."));
            return machine.cues.play(&sounds::REFUSE);
        }
        machine
            .data
            .change_settings(|all| bind(all, controls, station, self.action, control, self.how));
        machine.cues.play(&sounds::CONFIRM);
        if let Some(action) = theirs {
            let layout = &machine.devices.layout;
            let now = Bindings::of(&neighbour, machine.data.settings(), controls);
            let (key, owner) = (layout.legend(control), owned(neighbour.seat, action));
            let keys = legends(&now, layout, action);
            machine.notices.post(format!("{key} was {owner}, which now has {keys}."));
        }
    }
}

fn owned(seat: Seat, action: Action) -> String {
    format!("player {}'s {}", seat.number(), action.name())
}

impl Screen for Listening {
    fn name(&self, _: &Machine) -> &'static str {
        "bind"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.ticks_left -= 1;
        let pressed = machine.devices.last_control.clone();
        let is_escape = pressed == Some((Source::Keyboard, "Escape".to_owned()));
        let answer = pressed.filter(|(source, _)| source.is_like(&self.station.source));
        if let Some((_, control)) = answer.filter(|_| !is_escape) {
            self.take(machine, &control);
        } else if self.ticks_left == 0 || is_escape || goes_back(input) {
            machine.cues.play(&sounds::BACK);
        } else {
            return Go::Stay;
        }
        Go::Back
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let thing = if self.station.source == Source::Keyboard { "KEY" } else { "BUTTON" };
        let wait =
            format!("OR WAIT {} TO KEEP THE OLD ONE", self.ticks_left.div_ceil(TICKS_PER_SECOND));
        let title = format!("PRESS THE {thing} FOR {}", self.action.name());
        chrome::backdrop(frame, machine, view, None);
        ui::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, &title);
        deck::draw(frame, Point::new(MID_X, PANEL.y + 26), machine, |it| it == self.action);
        Pen::small(Color::Silver).centered().write(frame, MID_X, PANEL.bottom() - 18, &wait);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::Escape, "CANCEL")])
    }

    fn wants_control(&self) -> bool {
        true
    }
}
