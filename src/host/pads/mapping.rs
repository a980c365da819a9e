//! Maps the buttons and axes of a pad to named controls. Bindings are stored under those names, so
//! they never change.

use std::fmt;

use gilrs::Button;
use gilrs_core::native_ev_codes as native;

use super::raw::{InputCode, NINTENDO, RawPad, SONY};
use super::sdl;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PadDirection {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Control {
    Named(Button),
    DPad(PadDirection),
    Stick(PadDirection),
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
            Self::DPad(direction) => write!(f, "DPad{direction:?}"),
            Self::Stick(direction) => write!(f, "Stick{direction:?}"),
            Self::Numbered(number) => write!(f, "Button{number}"),
            Self::Spare(number, sign) => write!(f, "Axis{number}{sign}"),
        }
    }
}

/// The values through which a button or an axis moves from released to pushed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct InputRange {
    pub(super) code: InputCode,
    pub(super) from: f32,
    pub(super) to: f32,
}

impl InputRange {
    /// Returns the range that starts at the middle of an axis, or at a button that is up.
    pub(super) fn toward(code: impl Into<InputCode>, to: f32) -> Self {
        Self { code: code.into(), from: 0.0, to }
    }

    /// Returns how far along the range `value` is, from 0 to 1, or 0 if it lies outside.
    pub(super) fn reach(self, value: f32) -> f32 {
        let reach = (value - self.from) / (self.to - self.from);
        if (0.0..=1.0).contains(&reach) { reach } else { 0.0 }
    }
}

/// A hat is two axes under most drivers, and four buttons under some.
pub(super) fn hat(direction: PadDirection) -> [InputRange; 2] {
    let (axis, end, button) = match direction {
        PadDirection::Up => (native::AXIS_DPADY, -1.0, native::BTN_DPAD_UP),
        PadDirection::Down => (native::AXIS_DPADY, 1.0, native::BTN_DPAD_DOWN),
        PadDirection::Left => (native::AXIS_DPADX, -1.0, native::BTN_DPAD_LEFT),
        PadDirection::Right => (native::AXIS_DPADX, 1.0, native::BTN_DPAD_RIGHT),
    };
    [InputRange::toward(axis, end), InputRange::toward(button, 1.0)]
}

pub(super) type MappedInput = (InputRange, Control);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum MappingOrigin {
    Environment,
    Database,
    Driver,
    Numbers,
}

impl MappingOrigin {
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Environment => "mapped by SDL_GAMECONTROLLERCONFIG",
            Self::Database => "mapped by the SDL database",
            Self::Driver => "mapped by its driver",
            Self::Numbers => "unmapped, so buttons go by number",
        }
    }
}

pub(super) struct PadMapping {
    pub(super) links: Vec<MappedInput>,
    pub(super) origin: MappingOrigin,
}

impl PadMapping {
    pub(super) fn of(hardware: &RawPad) -> Self {
        Self::with_overrides(hardware, &std::env::var(sdl::OVERRIDES).unwrap_or_default())
    }

    /// `overrides` are lines of SDL mappings that go before the database's.
    pub(super) fn with_overrides(hardware: &RawPad, overrides: &str) -> Self {
        let mapped =
            [(overrides, MappingOrigin::Environment), (sdl::database(), MappingOrigin::Database)]
                .into_iter()
                .find_map(|(lines, origin)| Some((sdl::links(lines, hardware)?, origin)));
        let (links, origin) = mapped.unwrap_or_else(|| match hardware.numbers_its_buttons() {
            // There a code is only a place in a list, and says nothing of what lies at it.
            true if !cfg!(target_os = "linux") => (Vec::new(), MappingOrigin::Numbers),
            true => (drivers_links(hardware), MappingOrigin::Numbers),
            false => (drivers_links(hardware), MappingOrigin::Driver),
        });
        let mut mapping = Self { links, origin };
        mapping.link_the_rest(hardware);
        mapping
    }

    /// Pairs the name of each button with the name that its number gives it.
    pub(super) fn numbers(&self, hardware: &RawPad) -> Vec<(String, String)> {
        let is_button = |(range, control): &&MappedInput| {
            !control.steers() && hardware.buttons.contains(&range.code)
        };
        let names = |(range, control): &MappedInput| {
            (control.to_string(), Control::Numbered(range.code.button_number()).to_string())
        };
        self.links.iter().filter(is_button).map(names).collect()
    }

    /// A stick or a hat that a mapping leaves out still steers, and all else goes by its number.
    fn link_the_rest(&mut self, hardware: &RawPad) {
        let has_stick = self.links.iter().any(|(_, control)| matches!(control, Control::Stick(_)));
        let stick = [
            (native::AXIS_LSTICKY, -1.0, PadDirection::Up),
            (native::AXIS_LSTICKY, 1.0, PadDirection::Down),
            (native::AXIS_LSTICKX, -1.0, PadDirection::Left),
            (native::AXIS_LSTICKX, 1.0, PadDirection::Right),
        ];
        if !has_stick {
            self.offer(stick.map(|(axis, end, direction)| {
                (InputRange::toward(axis, end), Control::Stick(direction))
            }));
        }
        let directions =
            [PadDirection::Up, PadDirection::Down, PadDirection::Left, PadDirection::Right]
                .into_iter();
        self.offer(
            directions.flat_map(|direction| {
                hat(direction).map(|range| (range, Control::DPad(direction)))
            }),
        );
        self.offer(hardware.axes.iter().flat_map(|&axis| spare_ends(axis, 1.0)));
        self.offer(hardware.buttons.iter().map(|&button| {
            (InputRange::toward(button, 1.0), Control::Numbered(button.button_number()))
        }));
    }

    /// Takes the links whose button or axis has no use yet.
    fn offer(&mut self, links: impl IntoIterator<Item = MappedInput>) {
        let is_free =
            |link: &MappedInput| self.links.iter().all(|(used, _)| used.code != link.0.code);
        let free: Vec<_> = links.into_iter().filter(is_free).collect();
        self.links.extend(free);
    }
}

/// `plus` is the end that is called `+`: upward on a right stick, and else the driver's.
pub(super) fn spare_ends(axis: InputCode, plus: f32) -> [MappedInput; 2] {
    [(plus, '+'), (-plus, '-')]
        .map(|(end, sign)| (InputRange::toward(axis, end), Control::Spare(axis.number(), sign)))
}

fn drivers_links(hardware: &RawPad) -> Vec<MappedInput> {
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
    let named = named.map(|(code, button)| (InputRange::toward(code, 1.0), Control::Named(button)));
    [&named[..], &spare_ends(native::AXIS_RSTICKY.into(), -1.0)].concat()
}
