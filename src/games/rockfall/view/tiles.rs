//! The picture of each element, in a cave's own colours.

use std::array::from_fn;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::digger::Pose;
use crate::console::{Color, Frame, Point, Rect, Sheet, Sprite, View, sheet, split_mix};
use crate::games::rockfall::rules::{
    Appearance, Behavior, Cave, CaveDef, Element, Grid, Looks, MagicState, Switches, Traits,
};

pub(crate) const TILE: i32 = 16;
pub(crate) static TILES: Sheet = sheet!("rockfall/tiles.png", 16, 16);
/// The same tiles in the same order, drawn anew for cells of these sizes. Only a texture reaches
/// into the last row and column, which the smaller size leaves out.
static SMALL: Sheet = sheet!("rockfall/small-tiles.png", 8, 8);
pub(crate) const SMALL_TILES: RangeInclusive<i32> = 7..=8;

/// Dirt that leans into an open cell. A cell's number has a bit for each of [`SIDES`].
static EDGES: Sheet = sheet!("rockfall/edges.png", 16, 16);
const SIDES: [Point; 4] =
    [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];

/// The shades that dirt and bricks are drawn in on the sheet.
const DIRT: [Color; 4] = [Color::Bark, Color::Brown, Color::Clay, Color::Tan];
const BRICK: [Color; 4] = [Color::Charcoal, Color::Slate, Color::Stone, Color::Grey];

/// A hue that a file may ask for, with its shades for dirt and for bricks. Dirt stays dark, so
/// that whatever the file says, everything else stands out from it.
pub(crate) const HUES: [([u8; 3], [Color; 4], [Color; 4]); 8] = {
    use Color::*;
    [
        ([150, 100, 45], DIRT, [Bark, Clay, Tan, Sand]),
        ([135, 135, 135], [Ink, Charcoal, Slate, Stone], BRICK),
        ([175, 80, 80], [Peat, Wine, Maroon, Rust], [Peat, Russet, Rust, Apricot]),
        ([200, 205, 110], [Peat, Bark, Olive, Brass], [Bark, Brass, Tan, Sand]),
        ([100, 185, 100], [Thicket, Forest, Fern, Green], [Pine, Teal, Jade, Mint]),
        ([100, 190, 200], [Midnight, Abyss, Ocean, Aqua], [Midnight, Abyss, Ocean, Aqua]),
        ([95, 85, 190], [Midnight, Navy, Cobalt, Blue], [Midnight, Navy, Cobalt, Blue]),
        ([165, 85, 170], [Dusk, Grape, Plum, Mauve], [Dusk, Plum, Mauve, Lilac]),
    ]
};

/// Two colour tables, for dirt and for bricks. One that would change nothing is `None`.
#[derive(Clone, Default)]
pub(crate) struct Tint([Option<[Color; 64]>; 2]);

impl Tint {
    pub(crate) fn new(colors: Option<[[u8; 3]; 2]>) -> Self {
        let nearest = |rgb: [u8; 3]| {
            let distance = |hue: [u8; 3]| {
                (0..3).map(|i| u32::from(hue[i].abs_diff(rgb[i])).pow(2)).sum::<u32>()
            };
            HUES.into_iter().min_by_key(|hue| distance(hue.0)).unwrap_or(HUES[0])
        };
        let (dirt, brick) =
            colors.map_or((DIRT, BRICK), |[dirt, brick]| (nearest(dirt).1, nearest(brick).2));
        Self([(DIRT, dirt), (BRICK, brick)].map(|(from, to)| {
            let change = |color| from.iter().position(|&own| own == color).map_or(color, |i| to[i]);
            (from != to).then(|| Color::ALL.map(change))
        }))
    }

    fn table(&self, element: Element) -> Option<&[Color; 64]> {
        let is_brick =
            element == Element::Wall || (element.is(Traits::BRITTLE) && element.is_slope());
        self.0[usize::from(is_brick)].as_ref().filter(|_| is_brick || element.is(Traits::SOIL))
    }
}

type Square = [[Color; TILE as usize]; TILE as usize];

/// What a small map and the scene need to know of a tile.
struct TileSummary {
    /// The tile's commonest colour.
    color: Color,
    /// Only a tile that nothing shows through has these.
    pixels: Option<Box<Square>>,
}

static SUMMARIES: LazyLock<Vec<TileSummary>> = LazyLock::new(|| {
    let summary = |tile| {
        let pixels = Rect::new(0, 0, TILE, TILE)
            .points()
            .filter_map(|at| TILES.cell(tile).pixel(at.x, at.y));
        let mut counts = [0; Color::ALL.len()];
        pixels.for_each(|color| counts[color as usize] += 1);
        let is_opaque = counts.iter().sum::<i32>() == TILE * TILE;
        // An outline is not the thing's colour.
        let weight = |&color: &Color| {
            if is_opaque || color != Color::Black { counts[color as usize] } else { 0 }
        };
        let pixel = |x, y| TILES.cell(tile).pixel(x as i32, y as i32).unwrap_or(Color::Black);
        TileSummary {
            color: Color::ALL.into_iter().max_by_key(weight).unwrap_or(Color::Black),
            pixels: is_opaque.then(|| Box::new(from_fn(|y| from_fn(|x| pixel(x, y))))),
        }
    };
    (0..(TILES.whole().height() * TILES.whole().width() / (TILE * TILE)) as usize)
        .map(summary)
        .collect()
});

/// Most of a cave is made of these, and they are copied whole.
pub(crate) struct OpaqueTile<'a> {
    pixels: &'static Square,
    tint: Option<&'a [Color; 64]>,
}

impl OpaqueTile<'_> {
    pub(crate) fn draw(&self, frame: &mut Frame, at: Point) {
        match self.tint {
            None => frame.stamp(self.pixels, at),
            Some(table) => {
                frame.stamp(&self.pixels.map(|row| row.map(|color| table[color as usize])), at)
            }
        }
    }
}

/// Draws elements as they look at one moment.
pub(crate) struct TileRenderer<'a> {
    tint: &'a Tint,
    view: &'a View,
    looks: Looks,
    pub(crate) milling: bool,
    pub(crate) switches: Switches,
}

/// Returns the element that this one passes for.
pub(crate) fn guise(element: Element, looks: Looks) -> Element {
    let grows = |it: Element| matches!(it.behavior(), Behavior::Expands(_)) && it.is_classic();
    let shown = match element {
        Element::Dirt => looks.dirt,
        Element::Mould => looks.mould,
        wall if grows(wall) && !grows(looks.expanding_wall) => looks.expanding_wall,
        _ => element,
    };
    if let Appearance::As(other) = shown.appearance() { other } else { shown }
}

/// An open gate is air, and shows only the tile that follows the shut gate's on the sheet.
fn open_gate_tile(gate: Element) -> usize {
    if let Appearance::Still(tile) = gate.appearance() { usize::from(tile) + 1 } else { 0 }
}

pub(super) fn draw_open_gate(frame: &mut Frame, gate: Element, at: Point) {
    frame.blit(TILES.cell(open_gate_tile(gate)), at.x, at.y);
}

pub(super) fn draw_small_open_gate(frame: &mut Frame, gate: Element, at: Point) {
    frame.blit(SMALL.cell(open_gate_tile(gate)), at.x, at.y);
}

impl<'a> TileRenderer<'a> {
    /// Returns a renderer for pictures outside any cave.
    pub(crate) fn plain(tint: &'a Tint, view: &'a View) -> Self {
        Self { tint, view, looks: Looks::HONEST, milling: true, switches: Switches::default() }
    }

    pub(crate) fn of(def: &CaveDef, cave: &Cave, tint: &'a Tint, view: &'a View) -> Self {
        let mut switches = cave.switches;
        switches.belts_on &= !cave.gravity.is_suspended;
        switches.replicators_on &= !cave.gravity.is_suspended;
        Self { tint, view, looks: def.looks, milling: cave.magic == MagicState::Active, switches }
    }

    pub(crate) fn guise(&self, element: Element) -> Element {
        guise(element, self.looks)
    }

    /// `cell` varies the texture and the moment of a glint from place to place. The digger has no tile.
    fn tile(&self, guise: Element, cell: Point) -> Option<usize> {
        let variety = || (split_mix((cell.y * 256 + cell.x) as u64) >> 40) as u32;
        let running = |is_on: bool| if is_on { self.view.cycle(4, 4) } else { 0 };
        let (first, frame) = match guise.appearance() {
            Appearance::Still(tile) | Appearance::Passing(tile) => (tile, 0),
            // A rock turns as it rolls along.
            Appearance::Varied(first) if guise.is(Traits::ROUND) => (first, cell.x as u32 & 3),
            Appearance::Varied(first) => (first, variety() % 4),
            Appearance::Film(first, frames, ticks) => {
                (first, self.view.cycle(frames.into(), ticks.into()))
            }
            Appearance::Teeming(first) => (first, (self.view.cycle(4, 10) + variety()) % 4),
            Appearance::Glinting(first) => {
                let glint = (self.view.cycle(24, 4) + variety()) % 24;
                (first, if glint < 7 { glint } else { 0 })
            }
            Appearance::Mill(first) => {
                (first, if self.milling { 1 + self.view.cycle(4, 6) } else { 0 })
            }
            Appearance::Machine(first) => (first, running(self.switches.replicators_on)),
            Appearance::Belt(own, other) => (
                if self.switches.belts_reversed { other } else { own },
                running(self.switches.belts_on),
            ),
            Appearance::Lever(first, switch) => (first, self.switches.setting(switch).into()),
            Appearance::Digger(_) => return None,
            Appearance::As(other) => return self.tile(other, cell),
        };
        Some(usize::from(first) + frame as usize)
    }

    pub(crate) fn sprite(&self, element: Element, cell: Point) -> Sprite<'static> {
        self.tile(self.guise(element), cell)
            .map_or(Pose::Standing.sprite(), |tile| TILES.cell(tile))
    }

    fn opaque(&self, guise: Element, cell: Point) -> Option<OpaqueTile<'a>> {
        let pixels = SUMMARIES[self.tile(guise, cell)?].pixels.as_deref()?;
        Some(OpaqueTile { pixels, tint: self.tint.table(guise) })
    }

    /// Returns the element's tile if it fills its cell, as dirt and walls do.
    pub(crate) fn solid(&self, element: Element, cell: Point) -> Option<OpaqueTile<'a>> {
        let guise = self.guise(element);
        self.opaque(guise, cell).filter(|_| guise != Element::Space)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, element: Element, cell: Point, at: Point) {
        match self.opaque(self.guise(element), cell) {
            Some(tile) => tile.draw(frame, at),
            None => self.draw_posed(frame, element, cell, at, Pose::Standing.sprite()),
        }
    }

    /// `pose` is for whatever looks like the digger.
    pub(crate) fn draw_posed(
        &self,
        frame: &mut Frame,
        element: Element,
        cell: Point,
        at: Point,
        pose: Sprite,
    ) {
        let guise = self.guise(element);
        self.blit(frame, self.tile(guise, cell).map_or(pose, |tile| TILES.cell(tile)), guise, at);
        if let Appearance::Digger(Some(gear)) = guise.appearance() {
            frame.blit(TILES.cell(gear.into()), at.x, at.y);
        }
    }

    /// Draws the background of an open cell: air, and the ragged edges of the dirt around.
    pub(crate) fn hollow(
        &self,
        frame: &mut Frame,
        cell: Point,
        at: Point,
        is_dirt: impl Fn(Point) -> bool,
    ) {
        self.draw(frame, Element::Space, cell, at);
        let sides =
            SIDES.iter().rev().fold(0, |bits, &side| bits << 1 | usize::from(is_dirt(cell + side)));
        if sides != 0 {
            self.blit(frame, EDGES.cell(sides), Element::Dirt, at);
        }
    }

    fn blit(&self, frame: &mut Frame, sprite: Sprite, tinted_as: Element, at: Point) {
        match self.tint.table(tinted_as) {
            Some(table) => frame.blit_with(sprite, at.x, at.y, |color| table[color as usize]),
            None => frame.blit(sprite, at.x, at.y),
        }
    }

    /// Draws all of `shown`, as large as fits in the middle of `area`. Returns where a cell lies.
    pub(crate) fn map(
        &self,
        frame: &mut Frame,
        grid: &Grid,
        shown: Rect,
        area: Rect,
    ) -> impl Fn(Point) -> Point + use<> {
        // In 256ths of a pixel, because the largest caves have more cells than there are pixels.
        let fit = (area.w * 256 / shown.w).min(area.h * 256 / shown.h).min(TILE * 256);
        let size = if fit >= 256 { fit & !255 } else { fit };
        let corner =
            Rect::around(area.center(), shown.w * size / 256, shown.h * size / 256).corner();
        let place = move |cell: Point| {
            corner + Point::new((cell.x - shown.x) * size / 256, (cell.y - shown.y) * size / 256)
        };
        for cell in shown.points() {
            let (at, side) = (place(cell), (size / 256).max(1));
            self.draw_small(frame, grid.get(cell), cell, Rect::new(at.x, at.y, side, side));
        }
        place
    }

    pub(crate) fn draw_small(&self, frame: &mut Frame, element: Element, cell: Point, area: Rect) {
        if SMALL_TILES.contains(&area.w) {
            frame.fill(area, Color::Black);
            self.draw_small_posed(frame, element, cell, area, Pose::Standing.small_sprite());
        } else if area.w < 6 || matches!(self.guise(element), Element::Space | Element::Dirt) {
            frame.fill(area, self.flat(element));
        } else {
            frame.blit_scaled(self.sprite(element, cell), area);
        }
    }

    /// Draws in a square of one of the [`SMALL_TILES`] sizes, as [`Self::draw_posed`] does.
    pub(crate) fn draw_small_posed(
        &self,
        frame: &mut Frame,
        element: Element,
        cell: Point,
        area: Rect,
        pose: Sprite,
    ) {
        let (guise, part) = (self.guise(element), Rect::new(0, 0, area.w, area.h));
        let sprite = self.tile(guise, cell).map_or(pose, |tile| SMALL.cell(tile).part(part));
        self.blit(frame, sprite, guise, area.corner());
        if let Appearance::Digger(Some(gear)) = guise.appearance() {
            frame.blit(SMALL.cell(gear.into()).part(part), area.x, area.y);
        }
    }

    fn flat(&self, element: Element) -> Color {
        let guise = self.guise(element);
        let color = match self.tile(guise, Point::default()) {
            _ if guise.is_exit() => Color::White,
            _ if guise == Element::Rock => Color::Silver,
            Some(tile) if !guise.is_start() => SUMMARIES[tile].color,
            _ => Color::Yellow,
        };
        self.tint.table(guise).map_or(color, |table| table[color as usize])
    }
}
