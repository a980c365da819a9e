//! One pass over the cave in reading order, in which each thing acts in place.

use super::Element::{self, *};
use super::physics::Fall;
use super::{
    AROUND, AmoebaState, Cave, DOWN, Happening, LEFT, MagicState, Outcome, Output, RIGHT, Stick, UP,
};
use crate::console::{Point, Rect};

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

    /// Moves a rock or diamond down, or off something round. False if it cannot move.
    fn tumble(&mut self, at: Point, moving: Output) -> bool {
        let free = |side: &Point| self.empty(at + *side) && self.empty(at + *side + DOWN);
        let way = match self.seen(at + DOWN) {
            Some(Space) => Some(DOWN),
            Some(below) if below.is_round() && !self.cave.physics.basic => {
                [LEFT, RIGHT].into_iter().find(free)
            }
            _ => None,
        };
        way.inspect(|&by| self.slide(at, by, moving)).is_some()
    }

    fn fall(&mut self, at: Point, element: Element, fall: Fall) {
        let (below, is_rock) = (at + DOWN, element == FallingRock);
        let physics = &self.cave.physics;
        match self.seen(below) {
            Some(Player) if physics.basic => {
                self.kill(below);
                self.slide(at, DOWN, Some(element));
            }
            Some(Diamond) if physics.basic && is_rock => self.burst(below),
            Some(Doll) if is_rock && physics.doll.crushable => self.crush_doll(below),
            Some(Doll) if !is_rock && physics.doll.collects_diamonds => {
                self.write(at, Some(Space));
                self.collect(at);
            }
            Some(MagicWall) => self.mill(at, fall.through_magic_wall),
            Some(victim) if victim == Player || victim.is_firefly() || victim.is_butterfly() => {
                self.blast(below);
            }
            _ => {
                if !self.tumble(at, Some(element)) {
                    self.land(at, is_rock, fall.landing);
                }
            }
        }
    }

    fn land(&mut self, at: Point, is_rock: bool, landed: Output) {
        self.write(at, landed);
        // It has not moved, so the player may still push or take it in this step.
        self.cave.fresh[self.cave.grid.index(at)] = false;
        self.tell(if is_rock { Happening::RockLanded } else { Happening::DiamondLanded }, at);
    }

    fn mill(&mut self, at: Point, product: Output) {
        if self.cave.magic == MagicState::Dormant {
            self.cave.magic = MagicState::Active;
        }
        let outlet = at + DOWN + DOWN;
        if self.cave.magic == MagicState::Active && self.empty(outlet) {
            self.write(outlet, product);
            self.tell(Happening::Slid(DOWN), outlet);
        }
        self.write(at, Some(Space));
        self.tell(Happening::Milled, at + DOWN);
        self.amoeba_fooled |=
            self.cave.physics.magic_wall.breaks_scan && self.cave.amoeba == AmoebaState::Awake;
    }

    fn burst(&mut self, center: Point) {
        for at in Rect::around(center, 3, 3).points() {
            match self.cave.grid.get(at) {
                Steel | Exit | OpenExit => continue,
                Player => self.kill(at),
                _ => {}
            }
            self.write(at, Some(Diamond));
        }
        self.tell(Happening::Burst, center);
    }

    /// Death under the basic rules, which is at once. A player who has left is out of reach.
    fn kill(&mut self, at: Point) {
        if self.cave.outcome.is_none() {
            self.cave.outcome = Some(Outcome::Dead);
            self.tell(Happening::Killed, at);
        }
    }

    fn self_destruct(&mut self) {
        let at = self.cave.player;
        if self.cave.physics.basic {
            self.write(at, Some(Space));
            self.kill(at);
        } else {
            self.write(at, Some(Explosion1));
            self.tell(Happening::Killed, at);
        }
    }

    fn blast(&mut self, center: Point) {
        let physics = &self.cave.physics;
        let debris = match self.cave.grid.get(center) {
            fly if fly.is_firefly() => physics.firefly_blast,
            fly if fly.is_butterfly() => physics.butterfly_blast,
            _ => Some(Explosion1),
        };
        self.tally.cost += 1200;
        for at in Rect::around(center, 3, 3).points() {
            let victim = self.cave.grid.get(at);
            self.harm(victim, at);
            match victim {
                Steel | Gravestone | TimePenalty => {}
                Doll if !self.cave.physics.doll.destructible => self.write(at, Some(TimePenalty)),
                _ => self.write(at, debris),
            }
        }
        self.tell(Happening::Blast, center);
    }

    fn crush_doll(&mut self, center: Point) {
        self.tally.cost += 1000;
        for at in Rect::around(center, 3, 3).points() {
            self.harm(self.cave.grid.get(at), at);
            self.write(at, Some(SteelBirth1));
        }
        self.write(center, Some(TimePenalty));
        self.tell(Happening::Blast, center);
    }

    fn harm(&mut self, victim: Element, at: Point) {
        self.tally.doll_touched |= victim == Doll && self.cave.physics.doll.any_harm_kills;
        if victim == Player {
            self.tell(Happening::Killed, at);
        }
    }

    /// `leftward` is this kind of fly heading left; `turn` counts quarters clockwise.
    fn fly(&mut self, at: Point, fly: Element, leftward: Element, turn: usize) {
        let mut provoked = false;
        for neighbour in AROUND.map(|side| at + side) {
            let element = self.cave.grid.get(neighbour);
            self.tally.doll_touched |= element == Doll;
            provoked |= matches!(element, Player | Doll) || self.seen(neighbour) == Some(Amoeba);
        }
        if provoked {
            return self.blast(at);
        }
        let ahead = fly.since(leftward);
        let mut ways = [(ahead + turn) % 4, ahead].into_iter();
        match ways.find(|&heading| self.empty(at + AROUND[heading])) {
            Some(heading) => self.slide(at, AROUND[heading], Some(leftward.plus(heading))),
            None => {
                self.write(at, Some(leftward.plus((ahead + 4 - turn) % 4)));
                self.tell(Happening::FlyTurned, at);
            }
        }
    }

    fn note_player(&mut self, at: Point) {
        if !(self.tally.player_seen && self.cave.physics.first_player_leads) {
            self.cave.player = self.cave.grid.place(self.cave.grid.index(at));
        }
        self.tally.player_seen = true;
    }

    fn entrance(&mut self, at: Point) {
        self.note_player(at);
        if self.cave.hatched && !self.entrance_waits {
            self.write(at, Some(Hatching1));
            self.tell(Happening::Hatched, at);
        }
        self.entrance_waits = !self.entrance_waits;
    }

    fn player(&mut self, at: Point) {
        if self.cave.doomed {
            return self.blast(at);
        }
        let Stick { toward, grab, .. } = self.stick;
        let target = at + toward;
        let entered = if toward == Point::default() { None } else { self.enter(target, toward) };
        match entered {
            Some(Rock) if grab => self.write(target, Some(Space)),
            Some(_) if grab => self.write(target, self.cave.physics.grabbed),
            Some(_) => self.slide(at, toward, Some(Player)),
            None => {}
        }
        self.note_player(if entered.is_some() && !grab { target } else { at });
    }

    /// Deals with what is in the player's way, and says what it was if it gave way.
    fn enter(&mut self, target: Point, toward: Point) -> Option<Element> {
        let element = self.seen(target);
        match element {
            Some(Space) => self.tell(Happening::Walked, target),
            Some(Dirt) => self.tell(Happening::Dug, target),
            Some(Diamond) => self.collect(target),
            Some(OpenExit | OpenHiddenExit) => self.cave.outcome = Some(Outcome::Won),
            Some(Rock)
                if toward.y == 0
                    && self.empty(target + toward)
                    && self.cave.twister.chance(self.cave.physics.push_chance) =>
            {
                self.write(target + toward, self.cave.physics.rock.landing);
                self.tell(Happening::Slid(toward), target + toward);
                self.tell(Happening::Pushed, target);
            }
            _ => {
                self.tell(Happening::Blocked, target);
                return None;
            }
        }
        element
    }

    fn collect(&mut self, at: Point) {
        let cave = &mut *self.cave;
        cave.score += i64::from(cave.physics.diamond_value[usize::from(cave.exit_open)]);
        cave.diamonds += 1;
        if cave.diamonds == cave.quota {
            cave.exit_open = true;
            self.tell(Happening::ExitOpened, at);
        }
        self.tell(Happening::Collected, at);
    }

    fn amoeba(&mut self, at: Point) {
        let rules = &self.cave.physics.amoeba;
        if self.amoeba_fooled && !self.tally.amoeba_has_room {
            return self.write(at, rules.enclosed);
        }
        self.tally.amoeba_cells += 1;
        match self.cave.amoeba {
            AmoebaState::TooBig => return self.write(at, rules.too_big),
            AmoebaState::Enclosed => return self.write(at, rules.enclosed),
            AmoebaState::Asleep | AmoebaState::Awake => {}
        }
        let growth = rules.growth[usize::from(self.cave.timers.amoeba_is_fast)];
        let edible = |cave: &Cave, at| matches!(cave.grid.get(at), Space | Dirt);
        if AROUND.iter().any(|&side| edible(self.cave, at + side)) {
            self.tally.amoeba_has_room = true;
            self.cave.amoeba = AmoebaState::Awake;
        }
        if self.cave.amoeba == AmoebaState::Awake && self.cave.twister.chance(growth) {
            let target = at + [UP, DOWN, LEFT, RIGHT][self.cave.twister.below(4) as usize];
            if edible(self.cave, target) {
                self.write(target, Some(Amoeba));
                self.tell(Happening::AmoebaGrew, target);
            }
        }
    }

    fn slime(&mut self, at: Point) {
        let (rules, level) = (&self.cave.physics.slime, self.cave.level);
        let gives = match rules.predictable {
            true => self.cave.c64.next() & rules.mask[level] as u32 == 0,
            false => self.cave.twister.chance(rules.permeability[level]),
        };
        let above = self.seen(at + UP);
        let pass = rules.passes.into_iter().find(|&(input, _)| above.is_some() && input == above);
        if let Some((_, output)) = pass.filter(|_| gives && self.empty(at + DOWN)) {
            self.write(at + DOWN, output);
            self.write(at + UP, Some(Space));
            self.tell(Happening::Slid(DOWN), at + DOWN);
            self.tell(Happening::Seeped, at);
        }
    }

    fn expand(&mut self, at: Point, wall: Element) {
        let (sides, most): (&[Point], _) = match wall {
            SpreadingWall => (&AROUND, 4),
            _ if (wall == WideningWall) != self.cave.physics.walls_swapped => (&[LEFT, RIGHT], 1),
            _ => (&[UP, DOWN], 1),
        };
        let mut grown = 0;
        for &side in sides {
            if grown < most && self.empty(at + side) {
                grown += 1;
                self.write(at + side, Some(wall));
                self.tell(Happening::Slid(side), at + side);
                self.tell(Happening::WallGrew, at + side);
            }
        }
    }
}
