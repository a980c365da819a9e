//! SDL's mappings: `GUID,NAME,a:b2,dpup:-a1,lefty:a1~,+leftx:h0.2,`.
//!
//! A field is an element of an Xbox pad, and the button, axis or hat that stands for it. A sign
//! takes one half of an axis, on either side, and `~` turns an axis round.

use gilrs::Button;

use super::hardware::Hardware;
use super::layout::{Control, Link, Travel, Way, hat, spare_ends};

/// The community's database as gilrs ships it, for this system.
pub(super) fn database() -> &'static str {
    include_str!(concat!(env!("OUT_DIR"), "/pads.txt"))
}

/// Front ends such as Batocera pass their mappings in this variable.
pub(super) const OVERRIDES: &str = "SDL_GAMECONTROLLERCONFIG";

#[derive(Clone, Copy)]
enum Element {
    Single(Control),
    /// Its negative and its positive end.
    LeftStick(Way, Way),
    /// With the end that is called `+`.
    Spare(f32),
}

/// The links of the last of `lines` that is for this device.
pub(super) fn links(lines: &str, hardware: &Hardware) -> Option<Vec<Link>> {
    let line = lines.lines().map(str::trim).rfind(|line| is_for(line, &hardware.guid))?;
    let fields = line.split(',').skip(2).filter_map(|field| field.split_once(':'));
    // SDL passes over what it does not know, too.
    Some(fields.filter_map(|(key, value)| field_links(key, value, hardware)).flatten().collect())
}

fn is_for(line: &str, guid: &str) -> bool {
    // Digits 4 to 8 are a checksum of the name, which only newer versions of SDL write.
    let same = |digits: std::ops::Range<usize>| {
        line.get(digits.clone()).is_some_and(|own| own.eq_ignore_ascii_case(&guid[digits]))
    };
    let platform = || line.split(',').find_map(|field| field.strip_prefix("platform:"));
    same(8..32) && same(0..4) && platform().is_none_or(|name| name == env!("SDL_PLATFORM"))
}

fn field_links(key: &str, value: &str, hardware: &Hardware) -> Option<Vec<Link>> {
    let (half, name) = split_sign(key);
    let element = element(name)?;
    let links = travels(value, hardware)?.into_iter().flat_map(|travel| {
        // A whole axis that stands for one control is a trigger, which may rest at its middle.
        let is_whole = travel.from == -travel.to;
        let pushed = Travel { from: if is_whole { 0.0 } else { travel.from }, ..travel };
        let pulled = Travel { to: travel.from, ..pushed };
        match (element, half) {
            (Element::Single(control), _) => vec![(pushed, control)],
            (Element::LeftStick(low, _), Some(Sign::Minus)) => vec![(pushed, Control::Stick(low))],
            (Element::LeftStick(low, high), None) if is_whole => {
                vec![(pulled, Control::Stick(low)), (pushed, Control::Stick(high))]
            }
            (Element::LeftStick(_, high), _) => vec![(pushed, Control::Stick(high))],
            (Element::Spare(plus), _) if is_whole => spare_ends(travel.code, plus).into(),
            (Element::Spare(_), _) => spare_ends(travel.code, 1.0).into(),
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

fn travels(value: &str, hardware: &Hardware) -> Option<Vec<Travel>> {
    let (half, value) = split_sign(value);
    Some(match value.split_at_checked(1)? {
        ("b", index) => {
            vec![Travel::toward(*hardware.buttons.get(index.parse::<usize>().ok()?)?, 1.0)]
        }
        ("a", index) => {
            let code = *hardware.axes.get(index.trim_end_matches('~').parse::<usize>().ok()?)?;
            let (from, to) = match half {
                None => (-1.0, 1.0),
                Some(Sign::Minus) => (0.0, -1.0),
                Some(Sign::Plus) => (0.0, 1.0),
            };
            let (from, to) = if index.ends_with('~') { (to, from) } else { (from, to) };
            vec![Travel { code, from, to }]
        }
        ("h", "0.1") => hat(Way::Up).into(),
        ("h", "0.2") => hat(Way::Right).into(),
        ("h", "0.4") => hat(Way::Down).into(),
        ("h", "0.8") => hat(Way::Left).into(),
        _ => return None,
    })
}

fn element(name: &str) -> Option<Element> {
    let named = |button| Element::Single(Control::Named(button));
    Some(match name {
        "dpup" => Element::Single(Control::DPad(Way::Up)),
        "dpdown" => Element::Single(Control::DPad(Way::Down)),
        "dpleft" => Element::Single(Control::DPad(Way::Left)),
        "dpright" => Element::Single(Control::DPad(Way::Right)),
        "leftx" => Element::LeftStick(Way::Left, Way::Right),
        "lefty" => Element::LeftStick(Way::Up, Way::Down),
        "rightx" => Element::Spare(1.0),
        "righty" => Element::Spare(-1.0),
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
