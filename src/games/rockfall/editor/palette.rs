//! Sorts the elements into groups, and says what each does.

use crate::games::rockfall::rules::Element::{self, *};
use crate::games::rockfall::rules::{Appearance, Behavior, Pickup, Touch, Traits};
use crate::games::rockfall::view::legend;

pub(super) const COLUMNS: usize = 12;

const BASICS: [Element; COLUMNS] = [
    Space,
    Dirt,
    Wall,
    Steel,
    Rock,
    Diamond,
    Entrance,
    Exit,
    FireflyLeft,
    ButterflyLeft,
    Amoeba,
    MagicWall,
];
const FOR_TWO: [Element; 5] = [PartnerEntrance, SunPlate, SunGate, MoonPlate, MoonGate];

/// The palette shows the groups in this order, after the recent elements and the basic ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Ground,
    Falling,
    Creatures,
    Growing,
    Keys,
    Tools,
    Machines,
    ForTwo,
    Disguises,
    /// A cave seldom starts with these.
    Stages,
}

const GROUP_NAMES: [&str; 10] = [
    "GROUND",
    "FALLING",
    "CREATURES",
    "GROWING",
    "KEYS, DOORS",
    "TOOLS",
    "MACHINES",
    "FOR TWO",
    "DISGUISES",
    "IN MOTION",
];

/// A player's legend has no line for these, or must not give them away.
const LINES: &[(Element, &str)] = &[
    (Space, "Empty space: draw with it to erase."),
    (HiddenExit, "An exit that looks like steel, open or shut."),
    (OpenHiddenExit, "An open exit that looks like steel."),
    (TimePenalty, "A dead doll's stone, which costs time."),
    (Unknown, "A stranger from another game. Acts as steel."),
    (SoftWall, "Looks like brick, but can be dug."),
    (SoftSteel, "Looks like steel, but can be dug."),
    (GluedDirt, "Looks like dirt, but cannot be dug."),
    (GluedRock, "A rock that never falls or moves."),
    (GluedDiamond, "A diamond that never falls or is taken."),
    (FlatWall, "A brick that nothing rolls off."),
    (GluedPlayer, "A digger who cannot move. It sets off flies."),
    (LooseWall, "Looks like brick. Drops on a digger below it."),
    (FallingWall, "A loose brick that is already falling."),
    (WaitingRock, "Looks like a rock. After a fall it chases you."),
    (WideningSteel, "Steel that grows left and right."),
    (RisingSteel, "Steel that grows up and down."),
    (SpreadingSteel, "Steel that grows every way."),
    (WalledDiamond, "A brick with a diamond in it, for the hammer."),
    (WalledRoundKey, "A brick with a round key, for the hammer."),
    (WalledPointedKey, "A brick with a pointed key, for the hammer."),
    (WalledSquareKey, "A brick with a square key, for the hammer."),
    (Player, "The digger, already hatched."),
];

fn group(element: Element) -> Group {
    use Behavior::*;
    match (element.behavior(), element.touch(), element.appearance()) {
        _ if FOR_TWO.contains(&element) => Group::ForTwo,
        _ if element == Bubble => Group::Machines,
        _ if element.is(Traits::PLAYER)
            || matches!(element, PressedSunPlate | PressedMoonPlate) =>
        {
            Group::Stages
        }
        (
            Becomes(_) | Floats(_) | Starves(_) | Falls(_) | Streaks(_) | GoesOff | Explodes
            | Plunges | Pounds,
            ..,
        )
        | (.., Appearance::Passing(_)) => Group::Stages,
        (.., Appearance::As(_)) => Group::Disguises,
        (Rests(_), ..) => Group::Falling,
        (Fly(..) | Bites(_) | Grazes(_) | Haunts | Chases, ..) => Group::Creatures,
        (Grows(_) | Expands(_) | Corrodes | Floods | Seeps, ..) => Group::Growing,
        (AwaitsRelease, ..)
        | (
            _,
            Touch::Pocketed(Pickup::Key(_) | Pickup::ReleaseKey) | Touch::Unlocks(_) | Touch::Wins,
            _,
        ) => Group::Keys,
        (
            _,
            Touch::Pocketed(_) | Touch::Arms(_) | Touch::AddsTime | Touch::Beckons | Touch::Shoves,
            _,
        ) => Group::Tools,
        (Conveys(_) | Replicates | Blows, ..) | (_, Touch::Throws(_) | Touch::Teleports, _) => {
            Group::Machines
        }
        _ => Group::Ground,
    }
}

pub(super) struct PaletteRow {
    pub(super) group: &'static str,
    pub(super) elements: Vec<Element>,
}

pub(super) fn rows(recent: &[Element]) -> Vec<PaletteRow> {
    let mut rest: Vec<_> =
        Element::all().filter(|it| !BASICS.contains(it) && *it != Nothing).collect();
    rest.sort_by_key(|&it| group(it));
    let groups = rest
        .chunk_by(|&a, &b| group(a) == group(b))
        .map(|own| (GROUP_NAMES[group(own[0]) as usize], own));
    let all = [("RECENT", recent), ("BASICS", &BASICS)].into_iter().chain(groups);
    all.flat_map(|(group, own)| {
        own.chunks(COLUMNS).map(move |it| PaletteRow { group, elements: it.to_vec() })
    })
    .collect()
}

/// Returns a line on what an element does.
pub(super) fn line(element: Element) -> &'static str {
    let own = LINES.iter().find(|&&(own, _)| own == element).map(|&(_, line)| line);
    own.or(legend::line(element)).unwrap_or(match element.behavior() {
        Behavior::Falls(_) => "It is already falling as the cave starts.",
        Behavior::Floats(_) => "A bubble that is part of the way to its move.",
        Behavior::IsBorn(_) => "The digger, in the middle of hatching.",
        _ => "One step of a change that goes on by itself.",
    })
}

/// Puts an element first among the recent ones.
pub(super) fn remember(recent: &mut Vec<Element>, element: Element) {
    recent.retain(|&own| own != element);
    recent.insert(0, element);
    recent.truncate(COLUMNS);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_element_is_there_once_and_only_passing_stages_share_a_line() {
        let mut shown: Vec<_> = rows(&[]).into_iter().flat_map(|row| row.elements).collect();
        shown.sort();
        assert_eq!(shown, Vec::from_iter(Element::all().filter(|&it| it != Nothing)));
        for element in shown {
            let is_general = line(element) == line(Explosion1);
            assert!(!is_general || group(element) == Group::Stages, "{element:?}");
            assert!(line(element).len() <= 47, "{element:?}");
        }
    }
}
