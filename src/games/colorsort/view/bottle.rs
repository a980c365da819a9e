//! Draws bottles: standing, tilted and pouring.

use crate::console::{Color, Frame, Options, Point, Rect, Sheet, Sprite, ease_in_out, sheet};
use crate::games::colorsort::rules::{Bottle, HIDDEN, MAX_COLORS, USUAL_HEIGHT};

static LARGE_SHEET: Sheet = sheet!("colorsort/bottle-large.png", 30, 96);
static SMALL_SHEET: Sheet = sheet!("colorsort/bottle-small.png", 24, 72);
static TINY_SHEET: Sheet = sheet!("colorsort/bottle-tiny.png", 24, 64);
/// Each sheet holds the glass, the shading of the inside, and the cork.
const GLASS: usize = 0;
const INSIDE: usize = 1;
const CORK: usize = 2;
static GLYPHS: Sheet = sheet!("colorsort/glyphs.png", 7, 7);

/// Each liquid has a colour, and an ink for its glyph.
pub(crate) type LiquidColors = [(Color, Color); MAX_COLORS];

/// These colours stay apart under the three common kinds of colour blindness, and the first few, which
/// small puzzles use, differ most.
pub(crate) static DISTINCT: LiquidColors = {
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
        (Cobalt, White),
        (Gold, Black),
        (Sky, Black),
        (Crimson, White),
    ]
};
/// These colours have everyday names.
pub(crate) static VIVID: LiquidColors = {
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
        (Teal, White),
        (Brass, Black),
        (Peach, Black),
        (Lilac, Black),
    ]
};

pub(crate) fn palette(options: &Options) -> &'static LiquidColors {
    options.pick("palette", [&DISTINCT, &VIVID])
}

const EMPTY_GLASS: Color = Color::Ink;
const HIDDEN_LIQUID: (Color, Color) = (Color::Slate, Color::White);

/// A bottle travels for this share of a pour's time, and as long again on its way back.
const TRAVEL: f32 = 0.27;

/// A style is a size of bottle with a set of liquids.
#[derive(Clone, Copy)]
pub(crate) struct BottleStyle {
    sheet: &'static Sheet,
    pub(crate) size: Point,
    /// The liquid of a full bottle is so many pixels deep.
    depth: i32,
    /// A full bottle has so many layers.
    height: u32,
    pub(crate) palette: &'static LiquidColors,
}

pub(crate) const LARGE: BottleStyle = BottleStyle::new(&LARGE_SHEET, Point::new(30, 96));
pub(crate) const SMALL: BottleStyle = BottleStyle::new(&SMALL_SHEET, Point::new(24, 72));
/// Two rows of these leave room for the keypad.
pub(crate) const TINY: BottleStyle = BottleStyle::new(&TINY_SHEET, Point::new(24, 64));

/// An animated pour holds both bottles as they were before it, each with its corner.
#[derive(Clone, Copy)]
pub(crate) struct PourAnimation {
    pub(crate) source: (Bottle, Point),
    pub(crate) receiver: (Bottle, Point),
    pub(crate) layers: u32,
}

impl PourAnimation {
    /// Returns how many layers have flowed at `progress`, which runs from 0 to 1.
    pub(crate) fn flowed(&self, progress: f32) -> f32 {
        ((progress - TRAVEL) / (1.0 - 2.0 * TRAVEL)).clamp(0.0, 1.0) * self.layers as f32
    }
}

fn shaded(shade: Color, color: Color) -> Color {
    if shade == Color::Slate { color.darker() } else { color }
}

impl BottleStyle {
    const fn new(sheet: &'static Sheet, size: Point) -> Self {
        const NECK: i32 = 16;
        Self { sheet, size, depth: size.y - NECK, height: USUAL_HEIGHT, palette: &DISTINCT }
    }

    pub(crate) fn holding(self, palette: &'static LiquidColors) -> Self {
        Self { palette, ..self }
    }

    pub(crate) fn of_height(self, height: u32) -> Self {
        Self { height, ..self }
    }

    fn colors(self, color: u8) -> (Color, Color) {
        if color == HIDDEN { HIDDEN_LIQUID } else { self.palette[usize::from(color) - 1] }
    }

    pub(crate) fn liquid(self, color: u8) -> Color {
        self.colors(color).0
    }

    pub(crate) fn ink(self, color: u8) -> Color {
        self.colors(color).1
    }

    /// Draws a liquid's glyph, which is seven pixels square.
    pub(crate) fn glyph(self, frame: &mut Frame, color: u8, at: Point) {
        frame.blit_with(GLYPHS.cell(usize::from(color) - 1), at.x, at.y, |_| self.ink(color));
    }

    /// Returns the area of one layer, counted from 0, in a bottle with its corner `at`.
    pub(crate) fn layer_area(self, layer: u32, at: Point) -> Rect {
        let [bottom, top] = [layer, layer + 1].map(|level| self.surface(level as f32));
        Rect::new(at.x, at.y + top, self.size.x, bottom - top)
    }

    fn inside(self) -> Sprite<'static> {
        self.sheet.cell(INSIDE)
    }

    /// Returns the row at which liquid of this many layers has its surface.
    fn surface(self, layers: f32) -> i32 {
        self.size.y - 2 - (layers * self.depth as f32 / self.height as f32) as i32
    }

    pub(crate) fn stand(self, frame: &mut Frame, bottle: Bottle, at: Point) {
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

    /// Draws a cork `lift` pixels above its seat.
    pub(crate) fn cork(self, frame: &mut Frame, at: Point, lift: i32) {
        let cork = self.sheet.cell(CORK).part(Rect::new(0, 0, self.size.x, 11));
        frame.blit(cork, at.x, at.y - 4 - lift);
    }

    /// Draws a rim of `color`. The bottle is drawn afterwards.
    pub(crate) fn halo(self, frame: &mut Frame, at: Point, color: Color) {
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (-2, 0), (2, 0)] {
            frame.blit_with(self.sheet.cell(GLASS), at.x + x, at.y + y, |_| color);
        }
    }

    /// Draws both bottles and the stream between them.
    pub(crate) fn pour(self, frame: &mut Frame, pouring: &PourAnimation, progress: f32) {
        let PourAnimation { source: (source, home), receiver: (receiver, target), layers } =
            *pouring;
        let (flowed, color) = (pouring.flowed(progress), source.top());
        let level = receiver.level() as f32 + flowed;
        self.stand_filled(frame, receiver.with(color, layers), level, target);

        // The bottle leans in from where there is room for it.
        let has_room_right = home.x > target.x && target.x < 290 - self.size.y;
        let side = if target.x < self.size.y || has_room_right { -1 } else { 1 };
        let middle = Point::new(self.size.x / 2, 0);
        let away = ease_in_out((progress.min(1.0 - progress) / TRAVEL).min(1.0));
        let mouth = (home + middle).lerp(target + middle + Point::new(-3 * side, -11), away);
        let left = source.level() as f32 - flowed;
        if (0.0..layers as f32).contains(&(flowed - 0.01)) {
            let (top, bottom) = (mouth.y + 3, target.y + self.surface(level));
            let stream = Rect::new(target.x + middle.x - 1, top, 3, bottom - top);
            frame.fill(stream, self.liquid(color));
            frame.fill(Rect { w: 1, ..stream }, self.liquid(color).lighter());
        }
        self.tilt(
            frame,
            source,
            left,
            mouth,
            side as f32 * away * (1.74 - 0.34 * left / self.height as f32),
        );
    }

    /// Draws a bottle turned clockwise about its mouth by `angle` radians. The liquid stays level.
    fn tilt(self, frame: &mut Frame, bottle: Bottle, level: f32, mouth: Point, angle: f32) {
        let (sin, cos) = angle.sin_cos();
        let turned = |x: i32, y: i32| {
            let (x, y) = (x as f32, y as f32);
            mouth + Point::new((x * cos - y * sin) as i32, (x * sin + y * cos) as i32)
        };
        let (half, height) = (self.size.x / 2, self.size.y);
        let corners = [(-half, 0), (half, 0), (-half, height), (half, height)];
        let span = |axis: fn(Point) -> i32| {
            let places = corners.map(|(x, y)| axis(turned(x, y))).into_iter();
            places.fold((i32::MAX, i32::MIN), |(low, high), at| (low.min(at), high.max(at)))
        };
        let ((left, right), (top, bottom)) = (span(|at| at.x), span(|at| at.y));

        let (glass, inside) = (self.sheet.cell(GLASS), self.inside());
        let colors: Vec<_> = bottle.colors().map(|color| self.liquid(color)).collect();
        // Rows are filled from the lowest up, each with the colour that so much volume has reached.
        let (layer_area, mut filled) =
            ((self.depth * (self.size.x - 6)) as f32 / self.height as f32, 0.0);
        for y in (top..=bottom).rev() {
            let depth = filled / layer_area;
            let color = colors.get(depth as usize).filter(|_| depth < level);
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
