//! The cave on the screen: camera, sliding between steps, the digger's poses, dust and sparks.

use super::digger::Pose;
use super::tiles::{TILE, TILES, TileRenderer, Tint};
use crate::console::{Burst, Color, Frame, Particles, Point, Rect, Sprite, Timer, View, hud, lerp};
use crate::games::rockfall::rules::{
    Cave, CaveEvent, CaveEvents, CaveOutcome, CurrentCave, Element, Faller,
};

const CRUMBS: Burst = Burst { count: 4, speed: 0.9, lift: 0.5, gravity: 0.1, life: 16 };
const SHARDS: Burst = Burst { count: 36, speed: 3.2, lift: 0.8, gravity: 0.08, life: 44 };
const ICY: [Color; 3] = [Color::White, Color::Cyan, Color::Ice];
const FIERY: [Color; 3] = [Color::Yellow, Color::Orange, Color::Red];
/// After this long with nothing to do, the digger taps a foot.
const TICKS_TO_TAPPING: u32 = 120;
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
    pub(crate) facing: Point,
    pushing: bool,
    /// The digger has taken a step in this cave.
    pub(crate) set_off: bool,
    idle_ticks: u32,
    quake: Timer,
    /// A puff of smoke where the digger died or a diamond burst, with its row on the sheet.
    puffs: Vec<(Point, i32, Timer)>,
    particles: Particles,
}

impl Scene {
    pub(crate) fn new(current: &CurrentCave) -> Self {
        let arrivals = vec![(0, 0); current.cave.grid.cells().len()];
        let mut scene = Self { tint: Tint::new(current.def.colors()), arrivals, ..Self::default() };
        scene.anchor = scene.aim(current, Point::default());
        scene.camera = scene.anchor;
        scene
    }

    /// Turns the digger at once, though the step may be some ticks away.
    pub(crate) fn face(&mut self, toward: Point) {
        (self.facing, self.idle_ticks) = (toward, 0);
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.idle_ticks > TICKS_TO_TAPPING
    }

    /// Starts showing the step that the cave has just taken, over `ticks`.
    pub(crate) fn show_step(
        &mut self,
        cave: &Cave,
        events: &CaveEvents,
        toward: Point,
        ticks: u32,
    ) {
        (self.slide, self.pushing) = (Timer::new(ticks), false);
        self.facing = toward;
        self.set_off |= cave.hatched && toward != Point::default();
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
                CaveEvent::Pushed | CaveEvent::Blocked => self.pushing = true,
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

    pub(crate) fn animate(&mut self, current: &CurrentCave) {
        self.slide.tick();
        self.quake.tick();
        self.particles.tick();
        for (.., timer) in &mut self.puffs {
            timer.tick();
        }
        self.puffs.retain(|(.., timer)| timer.running());
        self.idle_ticks = if self.facing == Point::default() { self.idle_ticks + 1 } else { 0 };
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
        let digger = self.position(&current.cave, current.cave.player);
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
        let (x, y) = self.arrivals[cave.grid.index(cell)];
        cell * TILE - Point::new(x.into(), y.into()) * lerp(TILE, 0, self.slide.progress())
    }

    /// Returns [`Scene::position`] in a cave with cells of `size`.
    pub(crate) fn small_position(&self, cave: &Cave, cell: Point, size: i32) -> Point {
        let Point { x, y } = self.position(cave, cell) * size;
        Point::new(x / TILE, y / TILE)
    }

    /// Returns the digger's place on the screen.
    pub(crate) fn digger(&self, cave: &Cave) -> Point {
        self.position(cave, cave.player) - self.camera + hud::FIELD.corner()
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
            if tiles.is_solid(element) && self.position(cave, cell) == cell * TILE {
                tiles.draw(frame, element, cell, cell * TILE);
            } else {
                tiles.hollow(frame, cell, cell * TILE, is_dirt);
                standing_out.extend((tiles.guise(element) != Element::Space).then_some(cell));
            }
        }
        // What the digger is moving into stays until he has covered it.
        for &(soil, cell) in self.dug.iter().filter(|_| self.slide.running()) {
            let ahead = self.position(cave, cell) + self.facing * (TILE - 3);
            frame.clipped(Rect::new(ahead.x, ahead.y, TILE, TILE), |frame| {
                tiles.draw(frame, soil, cell, cell * TILE);
            });
        }
        if cave.won() {
            tiles.draw(frame, Element::OpenExit, cave.player, cave.player * TILE);
        }
        let pose = self.turned(self.pose(cave, view).sprite());
        for cell in standing_out {
            tiles.draw_posed(frame, cave.grid.get(cell), cell, self.position(cave, cell), pose);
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
        if cave.won() {
            tiles.draw_small(frame, Element::OpenExit, cave.player, square(cave.player * size));
        }
        let pose = self.turned(self.pose(cave, view).small_sprite());
        for cell in
            shown.points().filter(|&cell| tiles.guise(cave.grid.get(cell)) != Element::Space)
        {
            let area = square(self.small_position(cave, cell, size));
            tiles.draw_small_posed(frame, cave.grid.get(cell), cell, area, pose);
        }
        for &(cell, row, timer) in &self.puffs {
            frame.blit_centered(
                TILES.at(timer.elapsed() as i32 / 4, row),
                square(cell * size).center(),
            );
        }
    }

    /// Turns a picture of the digger the way that he faces.
    fn turned(&self, sprite: Sprite<'static>) -> Sprite<'static> {
        if self.facing.x < 0 { sprite.flip_x() } else { sprite }
    }

    fn pose(&self, cave: &Cave, view: &View) -> Pose {
        let stride = view.cycle(4, 4);
        let now_and_then = |pose| if view.cycle(2, 12) == 1 { pose } else { Pose::Standing };
        match self.facing {
            _ if cave.outcome == Some(CaveOutcome::Won) => now_and_then(Pose::Cheering),
            Point { x: 0, y: 0 } if view.tick % 150 < 8 => Pose::Blinking,
            Point { x: 0, y: 0 } if self.is_idle() => now_and_then(Pose::Tapping),
            Point { x: 0, y: 0 } => Pose::Standing,
            Point { x: 0, y: -1 } => Pose::Climbing(stride),
            Point { x: 0, .. } => Pose::Descending(stride),
            _ if self.pushing => Pose::Pushing(stride),
            _ => Pose::Walking(stride),
        }
    }
}
