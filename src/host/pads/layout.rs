//! Which travel of which button or axis makes which control. Bindings are stored under the
//! controls' names, so those never change.

use std::fmt;

use gilrs::Button;
use gilrs_core::native_ev_codes as native;

use super::hardware::{Code, Hardware, NINTENDO, SONY};
use super::sdl;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Control {
    Named(Button),
    DPad(Way),
    Stick(Way),
    Numbered(u32),
    /// One end of an axis that has no use until it is bound.
    Spare(u32, char),
}

impl Control {
    pub(super) fn steers(self) -> bool {
        matches!(self, Self::DPad(_) | Self::Stick(_))
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(button) => write!(f, "{button:?}"),
            Self::DPad(way) => write!(f, "DPad{way:?}"),
            Self::Stick(way) => write!(f, "Stick{way:?}"),
            Self::Numbered(number) => write!(f, "Button{number}"),
            Self::Spare(number, sign) => write!(f, "Axis{number}{sign}"),
        }
    }
}

/// The way of a button or an axis from let go to pushed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Travel {
    pub(super) code: Code,
    pub(super) from: f32,
    pub(super) to: f32,
}

impl Travel {
    /// From the middle of an axis, or from a button that is up.
    pub(super) fn toward(code: impl Into<Code>, to: f32) -> Self {
        Self { code: code.into(), from: 0.0, to }
    }

    /// From 0 to 1 along it, and 0 anywhere else.
    pub(super) fn reach(self, value: f32) -> f32 {
        let reach = (value - self.from) / (self.to - self.from);
        if (0.0..=1.0).contains(&reach) { reach } else { 0.0 }
    }
}

/// A hat is two axes under most drivers, and four buttons under some.
pub(super) fn hat(way: Way) -> [Travel; 2] {
    let (axis, end, button) = match way {
        Way::Up => (native::AXIS_DPADY, -1.0, native::BTN_DPAD_UP),
        Way::Down => (native::AXIS_DPADY, 1.0, native::BTN_DPAD_DOWN),
        Way::Left => (native::AXIS_DPADX, -1.0, native::BTN_DPAD_LEFT),
        Way::Right => (native::AXIS_DPADX, 1.0, native::BTN_DPAD_RIGHT),
    };
    [Travel::toward(axis, end), Travel::toward(button, 1.0)]
}

pub(super) type Link = (Travel, Control);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Environment,
    Database,
    Driver,
    Numbers,
}

impl Origin {
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Environment => "mapped by SDL_GAMECONTROLLERCONFIG",
            Self::Database => "mapped by the SDL database",
            Self::Driver => "mapped by its driver",
            Self::Numbers => "unmapped, so buttons go by number",
        }
    }
}

pub(super) struct Layout {
    pub(super) links: Vec<Link>,
    pub(super) origin: Origin,
}

impl Layout {
    pub(super) fn of(hardware: &Hardware) -> Self {
        Self::with_overrides(hardware, &std::env::var(sdl::OVERRIDES).unwrap_or_default())
    }

    /// `overrides` are lines of SDL mappings that go before the database's.
    pub(super) fn with_overrides(hardware: &Hardware, overrides: &str) -> Self {
        let mapped = [(overrides, Origin::Environment), (sdl::database(), Origin::Database)]
            .into_iter()
            .find_map(|(lines, origin)| Some((sdl::links(lines, hardware)?, origin)));
        let (links, origin) = mapped.unwrap_or_else(|| match hardware.numbers_its_buttons() {
            // There a code is only a place in a list, and says nothing of what lies at it.
            true if cfg!(windows) => (Vec::new(), Origin::Numbers),
            true => (drivers_links(hardware), Origin::Numbers),
            false => (drivers_links(hardware), Origin::Driver),
        });
        let mut layout = Self { links, origin };
        layout.link_the_rest(hardware);
        layout
    }

    /// A stick or a hat that a mapping leaves out still steers, and all else goes by its number.
    fn link_the_rest(&mut self, hardware: &Hardware) {
        let has_stick = self.links.iter().any(|(_, control)| matches!(control, Control::Stick(_)));
        let stick = [
            (native::AXIS_LSTICKY, -1.0, Way::Up),
            (native::AXIS_LSTICKY, 1.0, Way::Down),
            (native::AXIS_LSTICKX, -1.0, Way::Left),
            (native::AXIS_LSTICKX, 1.0, Way::Right),
        ];
        if !has_stick {
            self.offer(
                stick.map(|(axis, end, way)| (Travel::toward(axis, end), Control::Stick(way))),
            );
        }
        let ways = [Way::Up, Way::Down, Way::Left, Way::Right].into_iter();
        self.offer(ways.flat_map(|way| hat(way).map(|travel| (travel, Control::DPad(way)))));
        self.offer(hardware.axes.iter().flat_map(|&axis| spare_ends(axis, 1.0)));
        self.offer(hardware.buttons.iter().map(|&button| {
            (Travel::toward(button, 1.0), Control::Numbered(button.button_number()))
        }));
    }

    /// Takes the links whose button or axis has no use yet.
    fn offer(&mut self, links: impl IntoIterator<Item = Link>) {
        let is_free = |link: &Link| self.links.iter().all(|(used, _)| used.code != link.0.code);
        let free: Vec<_> = links.into_iter().filter(is_free).collect();
        self.links.extend(free);
    }
}

/// `plus` is the end that is called `+`: upward on a right stick, and else the driver's.
pub(super) fn spare_ends(axis: Code, plus: f32) -> [Link; 2] {
    [(plus, '+'), (-plus, '-')]
        .map(|(end, sign)| (Travel::toward(axis, end), Control::Spare(axis.number(), sign)))
}

fn drivers_links(hardware: &Hardware) -> Vec<Link> {
    // Linux's north and west are also its X and Y, which on an Xbox pad lie the other way round.
    // Only Sony's and Nintendo's drivers go by the compass.
    let (north, west) = match hardware.vendor {
        _ if !cfg!(target_os = "linux") => (native::BTN_NORTH, native::BTN_WEST),
        SONY | NINTENDO => (native::BTN_NORTH, native::BTN_WEST),
        _ => (native::BTN_WEST, native::BTN_NORTH),
    };
    let named = [
        (native::BTN_SOUTH, Button::South),
        (native::BTN_EAST, Button::East),
        (north, Button::North),
        (west, Button::West),
        (native::BTN_C, Button::C),
        (native::BTN_Z, Button::Z),
        (native::BTN_LT, Button::LeftTrigger),
        (native::BTN_RT, Button::RightTrigger),
        (native::BTN_LT2, Button::LeftTrigger2),
        (native::BTN_RT2, Button::RightTrigger2),
        (native::BTN_SELECT, Button::Select),
        (native::BTN_START, Button::Start),
        (native::BTN_MODE, Button::Mode),
        (native::BTN_LTHUMB, Button::LeftThumb),
        (native::BTN_RTHUMB, Button::RightThumb),
        (native::AXIS_LT, Button::LeftTrigger),
        (native::AXIS_RT, Button::RightTrigger),
        (native::AXIS_LT2, Button::LeftTrigger2),
        (native::AXIS_RT2, Button::RightTrigger2),
    ];
    let named = named.map(|(code, button)| (Travel::toward(code, 1.0), Control::Named(button)));
    [&named[..], &spare_ends(native::AXIS_RSTICKY.into(), -1.0)].concat()
}
