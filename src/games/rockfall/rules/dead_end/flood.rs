//! Marks each cell with all that could ever be in it, until no mark can be added.
//!
//! The marks know no order of events, so they allow more than can really happen. A cell that gets
//! none stays as it is for good.

use std::task::Poll;

use super::{DeadEnd, supply};
use crate::console::{Point, Rect};
use crate::games::rockfall::rules::cave::{
    Behavior, Cave, Element, Faller, Heading, Pickup, Switch, Touch, Traits,
};

const CELLS_IN_A_SLICE: usize = 2000;

/// The cell may be empty.
const OPEN: u8 = 1;
const PLAYER: u8 = 1 << 1;
/// A rock stands for all that falls and is no diamond.
const ROCK: u8 = 1 << 2;
const DIAMOND: u8 = 1 << 3;
const FALLING: u8 = 1 << 4;
const FLY: u8 = 1 << 5;
const AMOEBA: u8 = 1 << 6;
const QUEUED: u8 = 1 << 7;
const LOAD: u8 = ROCK | DIAMOND;
/// A blast may leave any of these.
const DEBRIS: u8 = OPEN | LOAD;

pub(super) struct Flood {
    marks: Vec<u8>,
    /// These cells, or their neighbours, have gained a mark since they were last visited.
    queue: Vec<usize>,
    reaches_exit: bool,
    can_burst: bool,
    /// The marks cannot follow something in this cave, such as a bomb, so they prove nothing.
    has_given_up: bool,
}

/// Returns the marks that an element starts with, or `None` if they cannot follow it.
fn first_marks(element: Element) -> Option<u8> {
    use Behavior::*;
    let load = |faller| match faller {
        Faller::Diamond => Some(DIAMOND),
        Faller::Nitro | Faller::FlyingRock | Faller::FlyingDiamond => None,
        _ => Some(ROCK),
    };
    match element.behavior() {
        _ if element == Element::Player => Some(PLAYER),
        _ if element.is(Traits::EMPTY) => Some(OPEN),
        _ if matches!(element, Element::GluedPlayer | Element::Mould) => None,
        _ if (Element::LitBomb1..=Element::LitBomb7).contains(&element) => None,
        Rests(faller) => load(faller),
        Falls(faller) => Some(load(faller)? | OPEN | FALLING),
        Fly(..) => Some(OPEN | FLY),
        Grows(_) => Some(DEBRIS | AMOEBA),
        Becomes(_) | Leaves(_) | AwaitsRelease => Some(DEBRIS),
        // These move only through cells that are empty.
        Lurks | Plunges | Waits | Chases | Grazes(_) | Starves(_) | Floats(_) => Some(OPEN),
        Inert | Opens(_) | Expands(_) | Floods | Seeps | Blows | Conveys(_) => Some(0),
        Hatches | IsBorn(_) | Digs(_) | Stirs | Hammers | Pounds | Bites(_) | Haunts | Corrodes
        | Replicates | GoesOff | Explodes | Streaks(_) | Surprises => None,
    }
}

impl Flood {
    pub(super) fn new(cave: &Cave) -> Self {
        let marks: Option<Vec<_>> =
            cave.grid.cells.iter().map(|&it| Some(first_marks(it)? | QUEUED)).collect();
        Self {
            has_given_up: marks.is_none()
                || cave.inventory.hammer
                || cave.coming_gravity().is_some(),
            marks: marks.unwrap_or_default(),
            queue: (0..cave.grid.cells.len()).collect(),
            reaches_exit: false,
            can_burst: false,
        }
    }

    pub(super) fn work(&mut self, cave: &Cave) -> Poll<Option<DeadEnd>> {
        for _ in 0..CELLS_IN_A_SLICE {
            if self.has_given_up {
                return Poll::Ready(None);
            }
            let Some(index) = self.queue.pop() else { return Poll::Ready(self.verdict(cave)) };
            self.marks[index] &= !QUEUED;
            Visit { flood: self, cave, at: cave.grid.place(index) }.run();
        }
        Poll::Pending
    }

    fn verdict(&self, cave: &Cave) -> Option<DeadEnd> {
        // A thing can be taken, or become something else, only if its cell can open.
        let in_play = |index: usize| self.marks[index] & OPEN != 0;
        if !self.reaches_exit {
            return Some(DeadEnd::WalledIn);
        }
        let most = supply::most_diamonds(cave, self.can_burst, in_play);
        (most < cave.diamonds_needed()).then_some(DeadEnd::TooFewDiamonds)
    }
}

/// Spreads the marks of one cell. No rule reads further than the eight cells around it.
struct Visit<'a> {
    flood: &'a mut Flood,
    cave: &'a Cave,
    at: Point,
}

fn square(center: Point) -> impl Iterator<Item = Point> {
    Rect::around(center, 3, 3).points()
}

impl Visit<'_> {
    fn run(&mut self) {
        self.pass_through();
        if self.has(self.at, PLAYER) {
            self.walk();
        }
        if self.has(self.at, ROCK) {
            self.push();
        }
        if self.has(self.at, LOAD) {
            self.fall();
        }
        if self.has(self.at, FLY) {
            self.fly();
        }
        if self.has(self.at, AMOEBA) {
            self.grow();
        }
    }

    fn marks(&self, at: Point) -> u8 {
        self.flood.marks[self.cave.grid.index(at)]
    }

    /// True if the cell has any of these marks.
    fn has(&self, at: Point, marks: u8) -> bool {
        self.marks(at) & marks != 0
    }

    fn mark(&mut self, at: Point, marks: u8) {
        if self.marks(at) & marks == marks {
            return;
        }
        self.flood.marks[self.cave.grid.index(at)] |= marks;
        for index in square(at).map(|near| self.cave.grid.index(near)) {
            if self.flood.marks[index] & QUEUED == 0 {
                self.flood.marks[index] |= QUEUED;
                self.flood.queue.push(index);
            }
        }
    }

    fn element(&self, at: Point) -> Element {
        self.cave.grid.get(at)
    }

    fn walk(&mut self) {
        let (at, diagonal) = (self.at, self.cave.physics.diagonal);
        for to in square(at).filter(|&to| to != at && (diagonal || to.x == at.x || to.y == at.y)) {
            let element = self.element(to);
            self.flood.reaches_exit |= element.is_exit();
            let can_enter = match element.touch() {
                Touch::Pocketed(Pickup::Hammer)
                | Touch::Throws(Switch::Gravity)
                | Touch::Arms(_)
                | Touch::Beckons
                | Touch::Teleports
                | Touch::Shoves => {
                    self.flood.has_given_up = true;
                    return;
                }
                Touch::Yields => element != Element::Lava,
                Touch::Crumbles
                | Touch::Gem
                | Touch::Pocketed(_)
                | Touch::AddsTime
                | Touch::Unlocks(_) => true,
                Touch::Blocks | Touch::Wins | Touch::Throws(_) | Touch::Stone(_) | Touch::Bobs => {
                    self.has(to, OPEN)
                }
            };
            if can_enter {
                self.mark(to, OPEN | PLAYER);
                self.mark(at, OPEN);
            }
        }
    }

    fn push(&mut self) {
        for side in self.cave.gravity.way.sides() {
            if self.has(self.at + side.opposite(), PLAYER) {
                self.shift(side, ROCK);
            }
        }
    }

    /// Lets a thing move from this cell to the next, if that may be empty.
    fn shift(&mut self, way: Heading, marks: u8) {
        if self.has(self.at + way, OPEN) {
            self.mark(self.at, OPEN);
            self.mark(self.at + way, marks);
        }
    }

    fn fall(&mut self) {
        let (at, down) = (self.at, self.cave.gravity.way);
        let (load, below) = (self.marks(at) & LOAD, at + down);
        self.shift(down, load | FALLING);
        let ground = self.element(below);
        let may_slope = self.has(below, OPEN) || ground.is(Traits::sloping(down.opposite()));
        for side in down.sides() {
            if self.cave.physics.laws.things_roll && may_slope && self.has(below + side, OPEN) {
                self.shift(side, load | FALLING);
            }
            if matches!(ground.behavior(), Behavior::Conveys(_)) {
                self.shift(side, load);
            }
        }
        if !self.has(at, FALLING) || !self.has(at, ROCK) {
            return;
        }
        if self.cave.physics.laws.rocks_burst_diamonds && self.has(below, DIAMOND) {
            self.flood.can_burst = true;
            self.blast(below, OPEN | DIAMOND);
        } else if ground == Element::Nut {
            self.mark(below, DEBRIS);
        }
    }

    /// Slime and magic walls hand a load on to the cell beyond.
    fn pass_through(&mut self) {
        let taken = match self.element(self.at) {
            Element::Slime => LOAD,
            Element::MagicWall => FALLING,
            _ => return,
        };
        let down = self.cave.gravity.way;
        let (inlet, outlet) = (self.at + down.opposite(), self.at + down);
        if self.has(inlet, taken) && self.has(outlet, OPEN) {
            self.mark(inlet, OPEN);
            self.mark(outlet, LOAD | FALLING);
        }
    }

    /// A fly that the player sets off kills him, so that blast opens nothing.
    fn fly(&mut self) {
        let at = self.at;
        Heading::ALL.into_iter().for_each(|way| self.shift(way, FLY));
        let irritates = |way| self.has(at + way, AMOEBA) || self.element(at + way) == Element::Doll;
        let is_struck = self.has(at + self.cave.gravity.way.opposite(), FALLING);
        if is_struck || Heading::ALL.into_iter().any(irritates) {
            self.blast(at, DEBRIS);
        }
    }

    fn grow(&mut self) {
        for to in Heading::ALL.map(|way| self.at + way) {
            if self.has(to, OPEN) || self.element(to).is(Traits::SOIL) {
                self.mark(to, DEBRIS | AMOEBA);
            }
        }
    }

    fn blast(&mut self, center: Point, debris: u8) {
        for at in square(center) {
            if !self.element(at).is(Traits::PROOF) {
                self.mark(at, debris);
            }
        }
    }
}
