//! What a step of a cave reports, to be shown and sounded.

use super::{Element, Faller, Species};
use crate::console::Point;

/// The events of one step, each with the cell in which it happened.
pub(crate) type CaveEvents = Vec<(CaveEvent, Point)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CaveEvent {
    /// What is in the cell came by this step.
    Slid(Point),
    Walked,
    Dug(Element),
    Pushed,
    /// The player leant on something that did not give.
    Blocked,
    Collected,
    Pocketed,
    Unlocked,
    Switched,
    /// A clock was taken.
    Wound,
    Teleported,
    Lit,
    Fired,
    Pounded,
    Stirred,
    Landed(Faller),
    Cracked,
    Burst,
    /// Something fell on a fly, whose blast follows.
    Crushed(Species),
    Blast,
    SmallBlast,
    Killed,
    Hatched,
    ExitOpened,
    /// One of two diggers has gone into the exit.
    Sheltered,
    Penalty,
    GravityChanged,
    Milled,
    Seeped,
    AmoebaGrew,
    /// A cell of an amoeba that has no room left has changed.
    AmoebaEnclosed,
    WallGrew,
    Corroded,
    Flooded,
    /// Something sank into lava.
    Sank,
    Bubbled,
    Popped,
    Replicated,
    Conveyed,
    /// A creature turned on the spot.
    Turned,
    Bit,
    Lowed,
}
