//! Polls the gamepads. Their controls have the same names as in the native program.

use std::collections::{BTreeMap, BTreeSet};

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::dom::{document, window};
use crate::arcade::{Arcade, PadInfo, Source, analogue};
use crate::console::printable;

/// The buttons are in the order of the W3C's standard layout.
#[rustfmt::skip]
const STANDARD: [&str; 17] = [
    "South", "East", "West", "North", "LeftTrigger", "RightTrigger", "LeftTrigger2", "RightTrigger2",
    "Select", "Start", "LeftThumb", "RightThumb", "DPadUp", "DPadDown", "DPadLeft", "DPadRight", "Mode",
];
const STICK: [[&str; 2]; 2] = [["StickLeft", "StickRight"], ["StickUp", "StickDown"]];

#[derive(Default)]
struct WebPad {
    source: Source,
    pushed: BTreeSet<String>,
    /// The axes that have been seen in the middle. A pedal, or a lamp that poses as a pad, never is.
    centred: BTreeSet<usize>,
    /// The axes that have been seen past an end, which is where a hat rests on Windows and macOS.
    hats: BTreeSet<usize>,
    is_analogue: bool,
    tilt: (i32, i32),
}

/// Each pad is kept under the browser's index for it.
#[derive(Default)]
pub(super) struct WebPads(BTreeMap<u32, WebPad>);

fn source_of(gamepad: &Gamepad) -> Source {
    Source::Pad { slot: gamepad.index() as usize, name: printable(gamepad.id().trim()) }
}

fn is_standard(gamepad: &Gamepad) -> bool {
    gamepad.mapping() == GamepadMappingType::Standard
}

impl WebPads {
    /// Sends each change to the arcade, and returns true if anything went down.
    pub(super) fn poll(&mut self, arcade: &mut Arcade) -> bool {
        let navigator = window().navigator();
        // A page inside another may be denied them.
        let all = navigator.get_gamepads().unwrap_or_default();
        let present: Vec<Gamepad> =
            all.iter().filter(|it| it.is_object()).map(JsCast::unchecked_into).collect();
        let is_gone =
            |_: &u32, pad: &mut WebPad| present.iter().all(|it| source_of(it) != pad.source);
        self.0.extract_if(.., is_gone).for_each(|(_, pad)| arcade.unplug(&pad.source));

        let mut any = false;
        for gamepad in &present {
            let pad =
                self.0.entry(gamepad.index()).or_insert_with(|| WebPad::plug(gamepad, arcade));
            any |= pad.follow(gamepad, arcade);
        }
        any
    }
}

impl WebPad {
    fn plug(gamepad: &Gamepad, arcade: &mut Arcade) -> Self {
        let info = PadInfo {
            port: gamepad.index().to_string(),
            is_encoder: !is_standard(gamepad),
            ..PadInfo::default()
        };
        arcade.plug(source_of(gamepad), info);
        Self { source: source_of(gamepad), ..Self::default() }
    }

    fn follow(&mut self, gamepad: &Gamepad, arcade: &mut Arcade) -> bool {
        let axes: Vec<_> =
            gamepad.axes().iter().map(|it| it.as_f64().unwrap_or(0.0) as f32).collect();
        let pushed: BTreeSet<_> =
            self.axis_controls(&axes).into_iter().chain(buttons(gamepad)).collect();
        self.pushed.difference(&pushed).for_each(|control| arcade.release(&self.source, control));
        // Two windows side by side would both hear it.
        let has_focus = document().has_focus().unwrap_or(true);
        let pressed: Vec<_> =
            pushed.difference(&self.pushed).filter(|_| has_focus).cloned().collect();
        pressed.iter().for_each(|control| arcade.press(self.source.clone(), control));
        self.pushed = pushed;

        if let [x, y, ..] = axes[..] {
            self.is_analogue |= analogue::is_part_way(x.abs()) || analogue::is_part_way(y.abs());
            let tilt = if self.is_analogue && has_focus { analogue::tilt(x, y) } else { (0, 0) };
            if tilt != self.tilt {
                self.tilt = tilt;
                arcade.tilt(&self.source, tilt.0, tilt.1);
            }
        }
        !pressed.is_empty()
    }

    fn axis_controls(&mut self, axes: &[f32]) -> Vec<String> {
        let mut controls = Vec::new();
        for (number, &value) in axes.iter().enumerate() {
            self.centred.extend((value.abs() < analogue::OFF).then_some(number));
            self.hats.extend((value > 1.1).then_some(number));
            let end = usize::from(value > 0.0);
            let name = match STICK.get(number) {
                Some(directions) => directions[end].to_owned(),
                None => format!("Axis{number}{}", ['-', '+'][end]),
            };
            if self.hats.contains(&number) {
                controls
                    .extend(hat_directions(value).iter().map(|&direction| direction.to_owned()));
            } else if self.centred.contains(&number)
                && analogue::is_pushed(value.abs(), self.pushed.contains(&name))
            {
                controls.push(name);
            }
        }
        controls
    }
}

/// From -1, which is up, a hat goes clockwise to 1 in seven steps.
fn hat_directions(value: f32) -> &'static [&'static str] {
    const RING: [&str; 5] = ["DPadUp", "DPadRight", "DPadDown", "DPadLeft", "DPadUp"];
    match ((value + 1.0) * 3.5).round() as usize {
        eighth @ 0..8 => &RING[eighth / 2..=eighth.div_ceil(2)],
        _ => &[],
    }
}

fn buttons(gamepad: &Gamepad) -> Vec<String> {
    let names = if is_standard(gamepad) { &STANDARD[..] } else { &[] };
    let all = gamepad.buttons().to_vec().into_iter().enumerate();
    let down = all.filter(|(_, button)| button.unchecked_ref::<GamepadButton>().pressed());
    let name =
        |place: usize| names.get(place).map_or(format!("Button{}", place + 1), |&it| it.to_owned());
    down.map(|(place, _)| name(place)).collect()
}
