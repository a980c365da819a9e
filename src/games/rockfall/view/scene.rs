//! The cave on the screen: camera, sliding between steps, the digger's poses, dust and sparks.

use super::bearing::Bearing;
use super::tiles::{TILE, TILES, TileRenderer, Tint, draw_open_gate, draw_small_open_gate};
use crate::console::{
    Burst, BySeat, Color, Frame, Particles, Point, Rect, Seat, Sprite, Timer, View, hud, lerp,
};
use crate::games::rockfall::rules::{
    Behavior, Cave, CaveEvent, CaveEvents, CurrentCave, Element, Faller, StepInput,
};

const CRUMBS: Burst = Burst { count: 4, speed: 0.9, lift: 0.5, gravity: 0.1, life: 16 };
const SHARDS: Burst = Burst { count: 36, speed: 3.2, lift: 0.8, gravity: 0.08, life: 44 };
const ICY: [Color; 3] = [Color::White, Color::Cyan, Color::Ice];
const FIERY: [Color; 3] = [Color::Yellow, Color::Orange, Color::Red];
/// How far from the middle the digger may stray before the view goes with him.
const LEEWAY: Point = Point::new(24, 16);

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) tint: Tint,
    /// The top left of the view, in pixels of the cave.
    pub(crate) camera: Point,
    /// The camera belongs here. It glides here after a teleport, and is here at all other times.
    anchor: Point,
    /// The slide from the last step's places to this one's.
    slide: Timer,
    /// Each cell's element came by this step.
    arrivals: Vec<(i8, i8)>,
    /// The soil that the last step has dug, with its cells.
    dug: Vec<(Element, Point)>,
    pub(super) bearings: BySeat<Bearing>,
    /// The view follows this seat's digger.
    pub(super) followed: Seat,
    quake: Timer,
    /// A puff of smoke where the digger died or a diamond burst, with its row on the sheet.
    puffs: Vec<(Point, i32, Timer)>,
    particles: Particles,
}

impl Scene {
    pub(crate) fn new(current: &CurrentCave) -> Self {
        let arrivals = vec![(0, 0); current.cave.grid.cells().len()];
        let mut scene = Self { tint: Tint::new(current.def.colors()), arrivals, ..Self::default() };
        for seat in Seat::BOTH {
            scene.bearings[seat].in_exit = current.cave.is_in_exit(seat).then(Point::default);
        }
        scene.anchor = scene.aim(current, Point::default());
        scene.camera = scene.anchor;
        scene
    }

    /// Turns the digger at once, though the step may be some ticks away.
    pub(crate) fn face(&mut self, seat: Seat, toward: Point) {
        self.bearings[seat].face(toward);
    }

    /// True once a digger has taken a step in this cave.
    pub(crate) fn has_set_off(&self) -> bool {
        self.bearings.0.iter().any(|it| it.has_set_off)
    }

    /// Starts showing the step that the cave has just taken, over `ticks`.
    pub(crate) fn show_step(
        &mut self,
        cave: &Cave,
        events: &CaveEvents,
        input: StepInput,
        ticks: u32,
    ) {
        self.slide = Timer::new(ticks);
        for seat in Seat::BOTH {
            let (bearing, toward) = (&mut self.bearings[seat], input.of(seat).toward);
            (bearing.facing, bearing.is_pushing) = (toward, false);
            bearing.has_set_off |= cave.hatched && toward != Point::default();
            let came_by = if bearing.in_exit.is_some() { Point::default() } else { toward };
            bearing.in_exit = cave.is_in_exit(seat).then_some(came_by);
        }
        self.arrivals.fill((0, 0));
        self.dug.clear();
        for &(event, cell) in events {
            let at = cell * TILE + Point::new(TILE / 2, TILE / 2);
            let near = (at - self.camera).x.abs() < 480 && (at - self.camera).y.abs() < 360;
            if let CaveEvent::Dug(soil) = event {
                self.dug.push((soil, cell));
            }
            match event {
                CaveEvent::Slid(by) => {
                    self.arrivals[cave.grid.index(cell)] = (by.x as i8, by.y as i8)
                }
                CaveEvent::Pushed | CaveEvent::Blocked => {
                    for &seat in cave.seats() {
                        let (bearing, at) = (&mut self.bearings[seat], cave.digger(seat));
                        bearing.is_pushing |=
                            cave.pair.is_none() || [at, at + bearing.facing].contains(&cell);
                    }
                }
                _ if !near => {}
                CaveEvent::Dug(_) | CaveEvent::Cracked | CaveEvent::Pounded => {
                    self.particles.burst(at, CRUMBS, &[Color::Clay, Color::Tan])
                }
                CaveEvent::Landed(Faller::Rock | Faller::MegaRock) => {
                    self.particles.burst(at + Point::new(0, 7), CRUMBS, &[Color::Grey]);
                }
                CaveEvent::Sank => self.particles.burst(at, CRUMBS, &FIERY),
                CaveEvent::Collected
                | CaveEvent::Milled
                | CaveEvent::Pocketed
                | CaveEvent::Wound
                | CaveEvent::Unlocked
                | CaveEvent::Teleported
                | CaveEvent::Sheltered
                | CaveEvent::Popped => self.particles.burst(at, Burst::SPARKS, &ICY),
                CaveEvent::Burst => self.explode(cell, 8, &ICY),
                CaveEvent::GravityChanged => self.quake = Timer::new(24),
                CaveEvent::Blast | CaveEvent::SmallBlast | CaveEvent::Killed => {
                    self.explode(cell, 7, &FIERY)
                }
                _ => {}
            }
        }
    }

    fn explode(&mut self, cell: Point, row: i32, colors: &[Color]) {
        self.particles.burst(cell * TILE + Point::new(TILE / 2, TILE / 2), SHARDS, colors);
        self.quake = Timer::new(12);
        if self.puffs.len() < 16 {
            self.puffs.push((cell, row, Timer::new(20)));
        }
    }

    pub(crate) fn animate(&mut self, current: &CurrentCave, followed: Seat) {
        self.followed = followed;
        self.slide.tick();
        self.quake.tick();
        self.particles.tick();
        for (.., timer) in &mut self.puffs {
            timer.tick();
        }
        self.puffs.retain(|(.., timer)| timer.running());
        self.bearings.0.iter_mut().for_each(Bearing::tick);
        let (before, anchor) = (self.anchor, self.aim(current, LEEWAY));
        // Easing a walk as well would round it twice, and make the digger tremble.
        let follow = |camera: i32, from: i32, to: i32| {
            let lag = camera - if (to - from).abs() > TILE { to } else { from };
            to + lag * 7 / 8
        };
        self.camera = Point::new(
            follow(self.camera.x, before.x, anchor.x),
            follow(self.camera.y, before.y, anchor.y),
        );
        self.anchor = anchor;
    }

    /// Returns the camera's nearest place inside the cave with the digger within `leeway` of the middle.
    fn aim(&self, current: &CurrentCave, leeway: Point) -> Point {
        let (shown, field) = (current.def.blueprint.shown(), hud::FIELD);
        let digger = self.digger_position(&current.cave, self.followed);
        let centred = digger + Point::new((TILE - field.w) / 2, (TILE - field.h) / 2);
        let (low, high) = (centred - leeway, centred + leeway);
        let inside = |wanted: i32, start: i32, length: i32, view: i32| match length * TILE - view {
            slack @ ..=0 => start * TILE + slack / 2,
            slack => wanted.clamp(start * TILE, start * TILE + slack),
        };
        Point::new(
            inside(self.anchor.x.clamp(low.x, high.x), shown.x, shown.w, field.w),
            inside(self.anchor.y.clamp(low.y, high.y), shown.y, shown.h, field.h),
        )
    }

    fn position(&self, cave: &Cave, cell: Point) -> Point {
        match self.arrivals[cave.grid.index(cell)] {
            (0, 0) => cell * TILE,
            (x, y) => {
                cell * TILE - Point::new(x.into(), y.into()) * lerp(TILE, 0, self.slide.progress())
            }
        }
    }

    /// Returns [`Scene::position`] in a cave with cells of `size`.
    pub(crate) fn small_position(&self, cave: &Cave, cell: Point, size: i32) -> Point {
        let Point { x, y } = self.position(cave, cell) * size;
        Point::new(x / TILE, y / TILE)
    }

    /// Returns the place on the screen of the digger whom the view follows.
    pub(crate) fn digger(&self, cave: &Cave) -> Point {
        self.digger_of(cave, self.followed)
    }

    pub(crate) fn digger_of(&self, cave: &Cave, seat: Seat) -> Point {
        self.digger_position(cave, seat) - self.camera + hud::FIELD.corner()
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View, current: &CurrentCave) {
        let quake = Point::new(0, self.quake.shake(view));
        let shown = current.def.blueprint.shown();
        let in_pixels = Rect::new(shown.x * TILE, shown.y * TILE, shown.w * TILE, shown.h * TILE);
        frame.shifted(hud::FIELD.corner() - self.camera + quake, |frame| {
            frame.clipped(in_pixels, |frame| self.draw_cells(frame, view, current));
            for &(cell, row, timer) in &self.puffs {
                let sprite = TILES.at(timer.elapsed() as i32 / 4, row);
                let area = Rect::new(cell.x * TILE, cell.y * TILE, TILE, TILE);
                frame.blit_scaled(sprite, area.inset(-8));
            }
            self.particles.draw(frame, view);
        });
    }

    fn draw_cells(&self, frame: &mut Frame, view: &View, current: &CurrentCave) {
        let (cave, shown) = (&current.cave, current.def.blueprint.shown());
        let tiles = TileRenderer::of(&current.def, cave, &self.tint, view);
        let seen = frame.visible();
        let cells =
            Rect::new(seen.x / TILE - 1, seen.y / TILE - 1, seen.w / TILE + 3, seen.h / TILE + 3);
        let cells = cells.intersection(shown);
        let is_dirt = |cell| {
            shown.contains(cell)
                && matches!(tiles.guise(cave.grid.get(cell)), Element::Dirt | Element::Gravel)
        };
        let mut standing_out = Vec::new();
        for cell in cells.points() {
            let element = cave.grid.get(cell);
            match tiles.solid(element, cell) {
                Some(solid) if self.position(cave, cell) == cell * TILE => {
                    solid.draw(frame, cell * TILE)
                }
                _ => {
                    tiles.hollow(frame, cell, cell * TILE, is_dirt);
                    standing_out.extend((tiles.guise(element) != Element::Space).then_some(cell));
                }
            }
        }
        // What the digger is moving into stays until he has covered it.
        for &(soil, cell) in self.dug.iter().filter(|_| self.slide.running()) {
            let facing = self.bearings[self.seat_at(cave, cell)].facing;
            let ahead = self.position(cave, cell) + facing * (TILE - 3);
            frame.clipped(Rect::new(ahead.x, ahead.y, TILE, TILE), |frame| {
                tiles.draw(frame, soil, cell, cell * TILE);
            });
        }
        if cave.won() && cave.pair.is_none() {
            tiles.draw(frame, Element::OpenExit, cave.player, cave.player * TILE);
        }
        for (cell, gate) in cave.open_gates() {
            draw_open_gate(frame, gate, cell * TILE);
        }
        let poses = BySeat::new(|seat| self.sprite(cave, view, seat));
        for cell in standing_out {
            let (seat, at) = (self.seat_at(cave, cell), self.position(cave, cell));
            tiles.draw_posed(frame, shown_for(seat, cave.grid.get(cell)), cell, at, poses[seat]);
        }
        for seat in Seat::BOTH.into_iter().filter(|&seat| cave.is_in_exit(seat)) {
            let at = self.digger_position(cave, seat);
            frame.blit(poses[seat], at.x, at.y);
        }
    }

    /// Draws the whole cave in small tiles, with its first cell at the frame's origin.
    pub(crate) fn draw_small(
        &self,
        frame: &mut Frame,
        view: &View,
        current: &CurrentCave,
        size: i32,
    ) {
        let (cave, shown) = (&current.cave, current.def.blueprint.shown());
        let tiles = TileRenderer::of(&current.def, cave, &self.tint, view);
        let square = |at: Point| Rect::new(at.x, at.y, size, size);
        if cave.won() && cave.pair.is_none() {
            tiles.draw_small(frame, Element::OpenExit, cave.player, square(cave.player * size));
        }
        for (cell, gate) in cave.open_gates() {
            draw_small_open_gate(frame, gate, cell * size);
        }
        let poses = BySeat::new(|seat| self.small_sprite(cave, view, seat));
        for cell in
            shown.points().filter(|&cell| tiles.guise(cave.grid.get(cell)) != Element::Space)
        {
            let area = square(self.small_position(cave, cell, size));
            let seat = self.seat_at(cave, cell);
            tiles.draw_small_posed(
                frame,
                shown_for(seat, cave.grid.get(cell)),
                cell,
                area,
                poses[seat],
            );
        }
        for seat in Seat::BOTH.into_iter().filter(|&seat| cave.is_in_exit(seat)) {
            let at = cave.digger(seat) * size;
            frame.blit(poses[seat], at.x, at.y);
        }
        for &(cell, row, timer) in &self.puffs {
            frame.blit_centered(
                TILES.at(timer.elapsed() as i32 / 4, row),
                square(cell * size).center(),
            );
        }
    }

    /// Returns the seat whose digger is in a cell, or has reached into it.
    fn seat_at(&self, cave: &Cave, cell: Point) -> Seat {
        let [first, second] = Seat::BOTH.map(|seat| cave.digger(seat));
        let has_reached = second + self.bearings[Seat::Two].facing == cell && first != cell;
        let is_seconds = cave.pair.is_some() && (second == cell || has_reached);
        if is_seconds { Seat::Two } else { Seat::One }
    }

    fn sprite(&self, cave: &Cave, view: &View, seat: Seat) -> Sprite<'static> {
        let bearing = &self.bearings[seat];
        bearing.turned(bearing.pose(cave.won(), view).sprite_of(seat))
    }

    fn small_sprite(&self, cave: &Cave, view: &View, seat: Seat) -> Sprite<'static> {
        let bearing = &self.bearings[seat];
        bearing.turned(bearing.pose(cave.won(), view).small_sprite_of(seat))
    }

    /// Returns a digger's place in pixels of the cave. Two in one exit stand side by side.
    fn digger_position(&self, cave: &Cave, seat: Seat) -> Point {
        let cell = cave.digger(seat);
        let Some(by) = self.bearings[seat].in_exit else { return self.position(cave, cell) };
        let is_shared = cave.won() && cave.digger(seat.other()) == cell;
        let aside = if is_shared { [-5, 5][seat as usize] } else { 0 };
        cell * TILE - by * lerp(TILE, 0, self.slide.progress()) + Point::new(aside, 0)
    }
}

/// The tiles of stirring and hammering show the first digger, so the second keeps her own picture.
fn shown_for(seat: Seat, element: Element) -> Element {
    let is_at_work = matches!(element.behavior(), Behavior::Stirs | Behavior::Hammers);
    if is_at_work && seat == Seat::Two { Element::Player } else { element }
}
