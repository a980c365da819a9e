//! Parses SDL's mappings, such as `GUID,NAME,a:b2,dpup:-a1,lefty:a1~,+leftx:h0.2,`.
//!
//! A field is an element of an Xbox pad, and the button, axis or hat that stands for it. A sign
//! takes one half of an axis, on either side, and `~` turns an axis round.

use gilrs::Button;

use super::mapping::{Control, InputRange, MappedInput, PadDirection, hat, spare_ends};
use super::raw::RawPad;

/// Returns the community's database as gilrs ships it, for this system.
pub(super) fn database() -> &'static str {
    include_str!(concat!(env!("OUT_DIR"), "/pads.txt"))
}

/// Front ends such as Batocera pass their mappings in this variable.
pub(super) const OVERRIDES: &str = "SDL_GAMECONTROLLERCONFIG";

/// Steam lists the pads here that it offers again as virtual ones.
pub(super) const IGNORED: &str = "SDL_GAMECONTROLLER_IGNORE_DEVICES";
const WITH_VERSION: usize = 32;
const WITHOUT_VERSION: usize = 24;

/// True if a list such as `0x045e/0x028e,0x054c/0x09cc` has this vendor and product.
pub(super) fn lists(list: &str, vendor: u16, product: u16) -> bool {
    let number = |text: &str| {
        u16::from_str_radix(text.trim().to_lowercase().trim_start_matches("0x"), 16).ok()
    };
    let mut pairs = list.split(',').filter_map(|pair| pair.split_once('/'));
    pairs.any(|(first, second)| (number(first), number(second)) == (Some(vendor), Some(product)))
}

#[derive(Clone, Copy)]
enum SdlElement {
    Single(Control),
    /// An axis of the left stick has these directions at its negative and its positive end.
    LeftStick(PadDirection, PadDirection),
    /// A spare axis has its `+` at this end.
    Spare(f32),
}

/// Returns the mapping in the last of `lines` that is for this device.
pub(super) fn links(lines: &str, hardware: &RawPad) -> Option<Vec<MappedInput>> {
    let find =
        |digits| lines.lines().map(str::trim).rfind(|line| is_for(line, &hardware.guid, digits));
    // Most entries for macOS name a firmware. On Linux, ignoring it would remap the Zero Delay encoder.
    let line = find(WITH_VERSION)
        .or_else(|| find(WITHOUT_VERSION).filter(|_| cfg!(target_os = "macos")))?;
    let fields = line.split(',').skip(2).filter_map(|field| field.split_once(':'));
    // SDL passes over what it does not know, too.
    Some(fields.filter_map(|(key, value)| field_links(key, value, hardware)).flatten().collect())
}

/// A line is for a device if so many of the first digits of their GUIDs agree.
fn is_for(line: &str, guid: &str, digits: usize) -> bool {
    // Digits 4 to 8 are a checksum of the name, which only newer versions of SDL write.
    let same = |digits: std::ops::Range<usize>| {
        line.get(digits.clone()).is_some_and(|own| own.eq_ignore_ascii_case(&guid[digits]))
    };
    let platform = || line.split(',').find_map(|field| field.strip_prefix("platform:"));
    same(8..digits) && same(0..4) && platform().is_none_or(|name| name == env!("SDL_PLATFORM"))
}

fn field_links(key: &str, value: &str, hardware: &RawPad) -> Option<Vec<MappedInput>> {
    let (half, name) = split_sign(key);
    let element = element(name)?;
    let links = travels(value, hardware)?.into_iter().flat_map(|range| {
        // A whole axis that stands for one control is a trigger, which may rest at its middle.
        let is_whole = range.from == -range.to;
        let pushed = InputRange { from: if is_whole { 0.0 } else { range.from }, ..range };
        let pulled = InputRange { to: range.from, ..pushed };
        match (element, half) {
            (SdlElement::Single(control), _) => vec![(pushed, control)],
            (SdlElement::LeftStick(low, _), Some(Sign::Minus)) => {
                vec![(pushed, Control::Stick(low))]
            }
            (SdlElement::LeftStick(low, high), None) if is_whole => {
                vec![(pulled, Control::Stick(low)), (pushed, Control::Stick(high))]
            }
            (SdlElement::LeftStick(_, high), _) => vec![(pushed, Control::Stick(high))],
            (SdlElement::Spare(plus), _) if is_whole => spare_ends(range.code, plus).into(),
            (SdlElement::Spare(_), _) => spare_ends(range.code, 1.0).into(),
        }
    });
    Some(links.collect())
}

#[derive(Clone, Copy)]
enum Sign {
    Minus,
    Plus,
}

fn split_sign(text: &str) -> (Option<Sign>, &str) {
    match text.split_at_checked(1) {
        Some(("-", rest)) => (Some(Sign::Minus), rest),
        Some(("+", rest)) => (Some(Sign::Plus), rest),
        _ => (None, text),
    }
}

fn travels(value: &str, hardware: &RawPad) -> Option<Vec<InputRange>> {
    let (half, value) = split_sign(value);
    Some(match value.split_at_checked(1)? {
        ("b", index) => {
            vec![InputRange::toward(*hardware.buttons.get(index.parse::<usize>().ok()?)?, 1.0)]
        }
        ("a", index) => {
            let code = *hardware.axes.get(index.trim_end_matches('~').parse::<usize>().ok()?)?;
            let (from, to) = match half {
                None => (-1.0, 1.0),
                Some(Sign::Minus) => (0.0, -1.0),
                Some(Sign::Plus) => (0.0, 1.0),
            };
            let (from, to) = if index.ends_with('~') { (to, from) } else { (from, to) };
            vec![InputRange { code, from, to }]
        }
        ("h", "0.1") => hat(PadDirection::Up).into(),
        ("h", "0.2") => hat(PadDirection::Right).into(),
        ("h", "0.4") => hat(PadDirection::Down).into(),
        ("h", "0.8") => hat(PadDirection::Left).into(),
        _ => return None,
    })
}

fn element(name: &str) -> Option<SdlElement> {
    let named = |button| SdlElement::Single(Control::Named(button));
    Some(match name {
        "dpup" => SdlElement::Single(Control::DPad(PadDirection::Up)),
        "dpdown" => SdlElement::Single(Control::DPad(PadDirection::Down)),
        "dpleft" => SdlElement::Single(Control::DPad(PadDirection::Left)),
        "dpright" => SdlElement::Single(Control::DPad(PadDirection::Right)),
        "leftx" => SdlElement::LeftStick(PadDirection::Left, PadDirection::Right),
        "lefty" => SdlElement::LeftStick(PadDirection::Up, PadDirection::Down),
        "rightx" => SdlElement::Spare(1.0),
        "righty" => SdlElement::Spare(-1.0),
        "a" => named(Button::South),
        "b" => named(Button::East),
        "x" => named(Button::West),
        "y" => named(Button::North),
        "c" => named(Button::C),
        "z" => named(Button::Z),
        "back" => named(Button::Select),
        "start" => named(Button::Start),
        "guide" => named(Button::Mode),
        "leftshoulder" => named(Button::LeftTrigger),
        "rightshoulder" => named(Button::RightTrigger),
        "lefttrigger" => named(Button::LeftTrigger2),
        "righttrigger" => named(Button::RightTrigger2),
        "leftstick" => named(Button::LeftThumb),
        "rightstick" => named(Button::RightThumb),
        _ => return None,
    })
}
