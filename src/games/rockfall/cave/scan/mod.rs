//! One pass over the cave in reading order, in which each thing acts in place.

mod blasts;
mod creatures;
mod falling;
mod player;

use super::Element::{self, *};
use super::{Cave, Happening, Output, Stick};
use crate::console::Point;

/// What a pass found, for the timers that follow it.
#[derive(Default)]
pub(super) struct Tally {
    /// Microseconds that an original machine would have spent.
    pub(super) cost: u32,
    pub(super) amoeba_cells: u32,
    pub(super) amoeba_has_room: bool,
    pub(super) player_seen: bool,
    pub(super) doll_touched: bool,
}

struct Scan<'a> {
    cave: &'a mut Cave,
    stick: Stick,
    tally: Tally,
    /// Entrances open only on every other visit.
    entrance_waits: bool,
    /// The first game's bug, by which a working magic wall makes the amoeba look enclosed.
    amoeba_fooled: bool,
}

pub(super) fn run(cave: &mut Cave, mut stick: Stick) -> Tally {
    if !cave.physics.diagonal && stick.toward.x != 0 {
        stick.toward.y = 0;
    }
    stick.grab &= !cave.physics.basic;
    let (width, height) = (cave.grid.width, cave.grid.height);
    let margin = i32::from(!cave.physics.scan_border);
    let entrance_waits = cave.steps % 2 == 1;
    let mut scan =
        Scan { cave, stick, tally: Tally::default(), entrance_waits, amoeba_fooled: false };
    if stick.self_destruct && scan.seen(scan.cave.player) == Some(Player) {
        scan.self_destruct();
    }
    for y in margin..height - margin {
        let (start, end) = ((y * width) as usize, ((y + 1) * width) as usize);
        let mut next = start;
        while let Some(skipped) =
            scan.cave.grid.cells[next..end].iter().position(|cell| cell.acts())
        {
            next += skipped + 1;
            scan.visit(next - 1, Point::new((next - 1 - start) as i32, y));
        }
    }
    scan.tally
}

impl Scan<'_> {
    fn visit(&mut self, index: usize, at: Point) {
        if !self.cave.fresh[index] {
            let element = self.cave.grid.cells[index];
            self.tally.cost += element.cost();
            // Most of what could act is a rock that lies on dirt, and this is the quick way past it.
            let below = self.cave.grid.cells.get(index + self.cave.grid.width as usize);
            if !(matches!(element, Rock | Diamond) && matches!(below, Some(Dirt | Steel))) {
                self.act(element, at);
            }
        }
        if !self.cave.physics.basic {
            self.cave.fresh[index] = false;
        }
    }

    #[inline(never)]
    fn act(&mut self, element: Element, at: Point) {
        let physics = &self.cave.physics;
        match element {
            Rock => drop(self.tumble(at, physics.rock.starting)),
            Diamond => drop(self.tumble(at, physics.diamond.starting)),
            FallingRock => self.fall(at, element, physics.rock),
            FallingDiamond => self.fall(at, element, physics.diamond),
            Player => self.player(at),
            Entrance => self.entrance(at),
            Exit if self.cave.exit_open => self.write(at, Some(OpenExit)),
            HiddenExit if self.cave.exit_open => self.write(at, Some(OpenHiddenExit)),
            Exit | HiddenExit => {}
            Amoeba => self.amoeba(at),
            Slime => self.slime(at),
            WideningWall | RisingWall | SpreadingWall => self.expand(at, element),
            Hatching1 | Hatching2 | Hatching3 => {
                self.note_player(at);
                self.write(at, Some(if element == Hatching3 { Player } else { element.plus(1) }));
            }
            Explosion5 => self.write(at, physics.after_explosion),
            DiamondBirth5 => self.write(at, physics.after_diamond_birth),
            RockBirth4 => self.write(at, Some(Rock)),
            SteelBirth4 => self.write(at, Some(Steel)),
            // Its favourite turn: a firefly's is to its left, a butterfly's to its right.
            fly if fly.is_firefly() => self.fly(at, fly, FireflyLeft, 3),
            fly if fly.is_butterfly() => self.fly(at, fly, ButterflyLeft, 1),
            stage => self.write(at, Some(stage.plus(1))),
        }
    }

    /// What is at `at`, unless it is fresh.
    fn seen(&self, at: Point) -> Option<Element> {
        let index = self.cave.grid.index(at);
        (!self.cave.fresh[index]).then(|| self.cave.grid.cells[index])
    }

    fn empty(&self, at: Point) -> bool {
        self.cave.grid.get(at) == Space
    }

    fn write(&mut self, at: Point, output: Output) {
        if let Some(element) = output {
            let index = self.cave.grid.index(at);
            self.cave.grid.cells[index] = element;
            self.cave.fresh[index] = element.starts_fresh();
        }
    }

    fn slide(&mut self, from: Point, by: Point, output: Output) {
        self.write(from + by, output);
        self.write(from, Some(Space));
        self.tell(Happening::Slid(by), from + by);
    }

    fn tell(&mut self, happening: Happening, at: Point) {
        self.cave.happenings.push((happening, at));
    }
}
