//! Tests mappings with Windows's codes, which count buttons and axes from 0.

use super::raw::InputCode;
use super::*;

fn names(guid: &str, buttons: [u32; 4]) -> Vec<String> {
    let (all, axes) =
        ((0..12).map(InputCode).collect(), vec![InputCode(1 << 16), InputCode(1 << 16 | 1)]);
    let hardware = RawPad { guid: guid.to_owned(), vendor: 0xdead, buttons: all, axes };
    let mut pad = PadState::new(PadMapping::with_overrides(&hardware, ""));
    let pushed = buttons.into_iter().flat_map(|it| pad.read(InputCode(it), 1.0, Instant::now()));
    pushed.map(|(control, _)| control).collect()
}

#[test]
fn an_unlisted_encoder_numbers_its_buttons_up_to_service() {
    let found = names("03000000adde0000efbe000000000000", [0, 1, 9, 11]);
    assert_eq!(found, ["Button1", "Button2", "Button10", "Button12"]);
}

#[test]
fn an_xbox_pad_keeps_its_names() {
    assert_eq!(names(&"0".repeat(32), [0, 1, 8, 9]), ["West", "South", "Select", "Start"]);
}
