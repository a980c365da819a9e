//! The picture of each element, in a cave's own colours.

use super::cave::{Cave, Element, MagicState};
use super::digger::Pose;
use crate::console::{Color, Frame, Point, Rect, Sheet, Sprite, View, scatter, sheet};

pub(super) const TILE: i32 = 16;
pub(super) static TILES: Sheet = sheet!("rockfall/tiles.png", 16, 16);
pub(super) const DIAMOND_ROW: i32 = 3;

/// Dirt that leans into an open cell. A cell's number has a bit for each of [`SIDES`].
static EDGES: Sheet = sheet!("rockfall/edges.png", 16, 16);
const SIDES: [Point; 4] =
    [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];

/// The shades that dirt and bricks are drawn in on the sheet.
const DIRT: [Color; 4] = [Color::Bark, Color::Brown, Color::Clay, Color::Tan];
const BRICK: [Color; 4] = [Color::Charcoal, Color::Slate, Color::Stone, Color::Grey];

/// A hue that a file may ask for, with its shades for dirt and for bricks. Dirt stays dark, so
/// that whatever the file says, everything else stands out from it.
pub(super) const HUES: [([u8; 3], [Color; 4], [Color; 4]); 8] = {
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

/// For dirt and for bricks, what each colour of the sheet becomes, unless it stays as it is.
#[derive(Clone)]
pub(super) struct Tint([Option<[Color; 64]>; 2]);

impl Tint {
    pub(super) fn new(colors: Option<[[u8; 3]; 2]>) -> Self {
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
        match element {
            Element::Dirt => self.0[0].as_ref(),
            Element::Wall => self.0[1].as_ref(),
            _ => None,
        }
    }
}

/// Draws elements as they look at one moment.
pub(super) struct Painter<'a> {
    pub(super) tint: &'a Tint,
    pub(super) view: &'a View,
    pub(super) milling: bool,
}

impl<'a> Painter<'a> {
    pub(super) fn of(cave: &Cave, tint: &'a Tint, view: &'a View) -> Self {
        Self { tint, view, milling: cave.magic == MagicState::Active }
    }

    /// `cell` varies the texture and the moment of a glint from place to place.
    pub(super) fn sprite(&self, element: Element, cell: Point) -> Sprite<'static> {
        use Element::*;
        let variety = (scatter((cell.y * 256 + cell.x) as u64) >> 40) as i32;
        let phase = |frames: u32, ticks: u32| self.view.cycle(frames, ticks) as i32;
        let stage = |first: Element| element.since(first) as i32;
        let (column, row) = match element {
            Space => (4 + variety % 4, 0),
            Dirt => (variety % 4, 0),
            Wall => (0, 1),
            Steel | HiddenExit | OpenHiddenExit => (1, 1),
            WeakSteel => (2, 1),
            WideningWall | RisingWall | SpreadingWall => (3 + stage(WideningWall), 1),
            Gravestone | TimePenalty => (6, 1),
            Rock | FallingRock => (cell.x & 3, 2),
            Exit => (4, 2),
            OpenExit => (5 + phase(2, 20), 2),
            Diamond | FallingDiamond => (
                Some((phase(24, 4) + variety) % 24).filter(|&glint| glint < 7).unwrap_or(0),
                DIAMOND_ROW,
            ),
            Amoeba => ((phase(4, 10) + variety) % 4, 5),
            Slime => (4 + phase(4, 10), 5),
            MagicWall if self.milling => (1 + phase(4, 6), 6),
            MagicWall => (0, 6),
            Doll => (5 + phase(2, 30), 6),
            Entrance => (5 + phase(2, 15), 7),
            Hatching1 | Hatching2 | Hatching3 => (2 + stage(Hatching1), 8),
            Player => return Pose::Standing.sprite(),
            fly if fly.is_firefly() => (phase(4, 4), 4),
            fly if fly.is_butterfly() => (4 + phase(4, 5), 4),
            Explosion1 | Explosion2 | Explosion3 | Explosion4 | Explosion5 => {
                (stage(Explosion1), 7)
            }
            DiamondBirth1 | DiamondBirth2 | DiamondBirth3 | DiamondBirth4 | DiamondBirth5 => {
                (stage(DiamondBirth1), 8)
            }
            _ => (stage(RockBirth1) % 4, 7),
        };
        TILES.at(column, row)
    }

    pub(super) fn draw(&self, frame: &mut Frame, element: Element, cell: Point, at: Point) {
        self.blit(frame, self.sprite(element, cell), element, at);
    }

    /// What lies behind whatever is in an open cell: air, and the ragged edges of the dirt around.
    pub(super) fn hollow(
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

    /// The whole of `shown`, as large as fits in the middle of `area`. Returns where a cell lies.
    pub(super) fn map(
        &self,
        frame: &mut Frame,
        cave: &Cave,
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
            let (element, at, side) = (cave.grid.get(cell), place(cell), (size / 256).max(1));
            let square = Rect::new(at.x, at.y, side, side);
            match self.flat(element) {
                color if side < 6 || element <= Element::Dirt => frame.fill(square, color),
                _ => frame.blit_scaled(self.sprite(element, cell), square),
            }
        }
        place
    }

    fn flat(&self, element: Element) -> Color {
        use Element::*;
        let color = match element {
            Space => Color::Black,
            Dirt => Color::Brown,
            Wall => Color::Stone,
            Steel | WeakSteel | HiddenExit | OpenHiddenExit => Color::Steel,
            Rock | FallingRock | Gravestone => Color::Silver,
            Diamond | FallingDiamond => Color::Cyan,
            Player | Entrance => Color::Yellow,
            Exit | OpenExit => Color::White,
            MagicWall => Color::Violet,
            Amoeba => Color::Leaf,
            Slime => Color::Blue,
            Doll => Color::Sand,
            WideningWall | RisingWall | SpreadingWall => Color::Crimson,
            fly if fly.is_butterfly() => Color::Pink,
            _ => Color::Orange,
        };
        self.tint.table(element).map_or(color, |table| table[color as usize])
    }
}
