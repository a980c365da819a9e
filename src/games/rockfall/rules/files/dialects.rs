//! Older spellings of BDCFF, and what Boulder Caves+ adds to it.

use crate::games::rockfall::rules::cave::Element;

const OLD_EFFECTS: [(&str, &str); 3] = [
    ("bouncing_boulder", "boulderbouncingeffect"),
    ("starting_faling_diamond", "diamondfallingeffect"),
    ("dirt", "dirtlookslikeeffect"),
];

/// Returns today's name of an effect. Both are in lower case.
pub(super) fn effect(name: &str) -> &str {
    OLD_EFFECTS.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new)
}

/// Returns the element that an older name stands for. `name` is in upper case.
pub(super) fn element(name: &str) -> Option<Element> {
    use Element::*;
    Some(match name {
        "HEXPANDING_WALL" => WideningWall,
        "FALLING_DIAMOND" => FallingDiamond,
        "FALLING_BOULDER" => FallingRock,
        "WALL2" => WeakSteel,
        "BLADDERD9" => Bubble8,
        _ => match name.strip_prefix("EXPLOSION")?.split_at_checked(1)? {
            (stage, "S") => Element::named(&format!("EXPLOSION{stage}"))?,
            (stage, "D") => Element::named(&format!("DIAMONDBIRTH{stage}"))?,
            _ => return None,
        },
    })
}

/// Returns what a map code of Boulder Caves+ plays as, with a warning if that is not what it means.
pub(super) fn map_code(code: char) -> Option<(Element, Option<&'static str>)> {
    const LIGHT: &str = "its map code \"*\" is a light boulder, which plays as an ordinary one";
    match code {
        '%' => Some((Element::MegaRock, None)),
        '*' => Some((Element::Rock, Some(LIGHT))),
        _ => None,
    }
}
