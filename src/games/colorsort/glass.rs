//! Draws bottles: standing, tilted and pouring.

use super::shelf::{Bottle, MAX_COLORS, QUARTERS};
use crate::console::{Color, Frame, Point, Rect, Sheet, Sprite, ease_in_out, sheet};

static LARGE_SHEET: Sheet = sheet!("colorsort/bottle-large.png", 30, 96);
static SMALL_SHEET: Sheet = sheet!("colorsort/bottle-small.png", 24, 72);
/// The cells of both.
const GLASS: usize = 0;
const INSIDE: usize = 1;
const CORK: usize = 2;
static GLYPHS: Sheet = sheet!("colorsort/glyphs.png", 7, 7);

/// The liquids, each with the ink of its glyph.
pub(super) type Palette = [(Color, Color); MAX_COLORS];

/// They stay apart under the three common kinds of colour blindness, and the first few, which small
/// puzzles use, differ most.
pub(super) static DISTINCT: Palette = {
    use Color::*;
    [
        (Rust, White),
        (Mint, Black),
        (Indigo, White),
        (Lime, Black),
        (Orchid, Black),
        (Jade, White),
        (Blush, Black),
        (Russet, White),
        (Violet, Black),
        (Leaf, Black),
        (Teal, White),
        (Grey, Black),
        (Plum, White),
        (Mauve, White),
    ]
};
/// Colours with everyday names.
pub(super) static VIVID: Palette = {
    use Color::*;
    [
        (Red, White),
        (Blue, White),
        (Yellow, Black),
        (Green, Black),
        (Orange, Black),
        (Purple, White),
        (Cyan, Black),
        (Pink, Black),
        (White, Black),
        (Brown, White),
        (Lime, Black),
        (Navy, White),
        (Stone, White),
        (Maroon, White),
    ]
};

const EMPTY_GLASS: Color = Color::Ink;

/// The share of a pour's time spent travelling, there and again back.
const TRAVEL: f32 = 0.27;

/// A size of bottle. Its sheet holds the glass, the shading of the inside, and the cork.
#[derive(Clone, Copy)]
pub(super) struct Glass {
    sheet: &'static Sheet,
    pub(super) size: Point,
    quarter: i32,
    pub(super) palette: &'static Palette,
}

pub(super) const LARGE: Glass =
    Glass { sheet: &LARGE_SHEET, size: Point::new(30, 96), quarter: 20, palette: &DISTINCT };
pub(super) const SMALL: Glass =
    Glass { sheet: &SMALL_SHEET, size: Point::new(24, 72), quarter: 14, palette: &DISTINCT };

/// A pour as it is shown. The bottles are as they were before it.
#[derive(Clone, Copy)]
pub(super) struct Pouring {
    pub(super) source: (Bottle, Point),
    pub(super) receiver: (Bottle, Point),
    pub(super) quarters: u32,
}

impl Pouring {
    /// How many quarters have flowed at this point of the whole, from 0 to 1.
    pub(super) fn flowed(&self, progress: f32) -> f32 {
        ((progress - TRAVEL) / (1.0 - 2.0 * TRAVEL)).clamp(0.0, 1.0) * self.quarters as f32
    }
}

fn shaded(shade: Color, color: Color) -> Color {
    if shade == Color::Slate { color.darker() } else { color }
}

impl Glass {
    pub(super) fn holding(self, palette: &'static Palette) -> Self {
        Self { palette, ..self }
    }

    pub(super) fn liquid(self, color: u8) -> Color {
        self.palette[usize::from(color) - 1].0
    }

    /// It is seven pixels square.
    pub(super) fn glyph(self, frame: &mut Frame, color: u8, at: Point) {
        let place = usize::from(color) - 1;
        frame.blit_with(GLYPHS.cell(place), at.x, at.y, |_| self.palette[place].1);
    }

    fn inside(self) -> Sprite<'static> {
        self.sheet.cell(INSIDE)
    }

    /// The row at which liquid of this many quarters has its surface.
    fn surface(self, quarters: f32) -> i32 {
        self.size.y - 2 - (quarters * self.quarter as f32) as i32
    }

    pub(super) fn stand(self, frame: &mut Frame, bottle: Bottle, at: Point) {
        self.stand_filled(frame, bottle, bottle.level() as f32, at);
    }

    fn stand_filled(self, frame: &mut Frame, bottle: Bottle, level: f32, at: Point) {
        let mut band = |top: i32, bottom: i32, color: Color| {
            let part = self.inside().part(Rect::new(0, top, self.size.x, bottom - top));
            let (plain, dark) =
                (color, if color == EMPTY_GLASS { Color::Midnight } else { color.darker() });
            frame.blit_with(part, at.x, at.y + top, |shade| {
                if shade == Color::Slate { dark } else { plain }
            });
        };
        band(0, self.surface(level), EMPTY_GLASS);
        for (below, color) in
            (0_u8..).zip(bottle.colors()).filter(|&(below, _)| f32::from(below) < level)
        {
            let top = self.surface(level.min(f32::from(below) + 1.0));
            band(top, self.surface(below.into()), self.liquid(color));
            if top == self.surface(level) {
                band(top, top + 1, self.liquid(color).lighter());
            }
        }
        for (below, color) in
            (0_u8..).zip(bottle.colors()).filter(|&(below, _)| f32::from(below) + 0.8 < level)
        {
            let y = self.surface(f32::from(below) + 0.5) - 4;
            self.glyph(frame, color, at + Point::new(self.size.x / 2 - 3, y));
        }
        frame.blit(self.sheet.cell(GLASS), at.x, at.y);
    }

    /// `lift` is how far above its seat the cork still is.
    pub(super) fn cork(self, frame: &mut Frame, at: Point, lift: i32) {
        frame.blit(
            self.sheet.cell(CORK).part(Rect::new(0, 0, self.size.x, 11)),
            at.x,
            at.y - 4 - lift,
        );
    }

    /// A rim of `color`, to be drawn before the bottle.
    pub(super) fn halo(self, frame: &mut Frame, at: Point, color: Color) {
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-2, 0), (2, 0)] {
            frame.blit_with(self.sheet.cell(GLASS), at.x + x, at.y + y, |_| color);
        }
    }

    /// Both bottles and the stream between them.
    pub(super) fn pour(self, frame: &mut Frame, pouring: &Pouring, progress: f32) {
        let Pouring { source: (source, home), receiver: (receiver, target), quarters } = *pouring;
        let (flowed, color) = (pouring.flowed(progress), source.top());
        let level = receiver.level() as f32 + flowed;
        self.stand_filled(frame, receiver.with(color, quarters), level, target);

        // The bottle leans in from where there is room for it.
        let side = if target.x < self.size.y || (home.x > target.x && target.x < 290 - self.size.y)
        {
            -1
        } else {
            1
        };
        let middle = Point::new(self.size.x / 2, 0);
        let away = ease_in_out((progress.min(1.0 - progress) / TRAVEL).min(1.0));
        let mouth = (home + middle).lerp(target + middle + Point::new(-3 * side, -11), away);
        let left = source.level() as f32 - flowed;
        if (0.0..quarters as f32).contains(&(flowed - 0.01)) {
            let stream = Rect::new(
                target.x + middle.x - 1,
                mouth.y + 3,
                3,
                target.y + self.surface(level) - mouth.y - 3,
            );
            frame.fill(stream, self.liquid(color));
            frame.fill(Rect { w: 1, ..stream }, self.liquid(color).lighter());
        }
        self.tilt(frame, source, left, mouth, side as f32 * away * (1.74 - 0.085 * left));
    }

    /// Turned clockwise about its mouth by `angle` radians, with the liquid staying level.
    fn tilt(self, frame: &mut Frame, bottle: Bottle, level: f32, mouth: Point, angle: f32) {
        let (sin, cos) = angle.sin_cos();
        let turned = |x: i32, y: i32| {
            mouth
                + Point::new(
                    (x as f32 * cos - y as f32 * sin) as i32,
                    (x as f32 * sin + y as f32 * cos) as i32,
                )
        };
        let half = self.size.x / 2;
        let corners = [
            turned(-half, 0),
            turned(half, 0),
            turned(-half, self.size.y),
            turned(half, self.size.y),
        ];
        let span = |axis: fn(Point) -> i32| {
            corners
                .map(axis)
                .into_iter()
                .fold((i32::MAX, i32::MIN), |(low, high), at| (low.min(at), high.max(at)))
        };
        let ((left, right), (top, bottom)) = (span(|at| at.x), span(|at| at.y));

        let (glass, inside) = (self.sheet.cell(GLASS), self.inside());
        let colors: Vec<_> = bottle.colors().map(|color| self.liquid(color)).collect();
        // Rows are filled from the lowest up, each with the colour that so much volume has reached.
        let (quarter_area, mut filled) = ((self.quarter * (self.size.x - 6)) as f32, 0.0);
        for y in (top..=bottom).rev() {
            let depth = filled / quarter_area;
            let color = colors.get(depth as usize).filter(|_| depth < level.min(QUARTERS as f32));
            frame.rows(Rect::new(left, y, right - left + 1, 1), |start, row| {
                let (dx, dy) = ((start.x - mouth.x) as f32 + 0.5, (y - mouth.y) as f32 + 0.5);
                let (mut u, mut v) = (dx * cos + dy * sin + half as f32, dy * cos - dx * sin);
                for pixel in row {
                    let (x, y) = ((u + 1.0) as i32 - 1, (v + 1.0) as i32 - 1);
                    let shade = inside.pixel(x, y);
                    filled += f32::from(shade.is_some());
                    let content =
                        shade.map(|shade| color.map_or(EMPTY_GLASS, |&color| shaded(shade, color)));
                    *pixel = glass.pixel(x, y).or(content).unwrap_or(*pixel);
                    (u, v) = (u + cos, v - sin);
                }
            });
        }
    }
}
