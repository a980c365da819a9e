//! Sprite sheets are PNG files that are built into the program, and decoded on first use.
//!
//! ```text
//! static TILES: Sheet = sheet!("rockfall/tiles.png", 16, 16);
//! frame.blit(TILES.at(2, 0).flip_x(), x, y);
//! ```

use std::hint::select_unpredictable;
use std::io::Cursor;
use std::sync::OnceLock;

use super::{Color, Frame, Point, Rect};

/// Embeds a file of `sprites/`, with the size of its cells if it is a grid.
macro_rules! sheet {
    ($path:literal) => {
        $crate::console::sheet!($path, 0, 0)
    };
    ($path:literal, $width:expr, $height:expr) => {
        $crate::console::Sheet::new(
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/", $path)),
            $width,
            $height,
        )
    };
}
pub(crate) use sheet;

pub(crate) struct Sheet {
    png: &'static [u8],
    cell: Point,
    image: OnceLock<Image>,
}

struct Image {
    width: i32,
    height: i32,
    pixels: Vec<Option<Color>>,
    /// The cells of a grid lie here, in reading order.
    cells: Vec<Rect>,
}

impl Sheet {
    pub(crate) const fn new(png: &'static [u8], cell_width: i32, cell_height: i32) -> Self {
        Self { png, cell: Point::new(cell_width, cell_height), image: OnceLock::new() }
    }

    fn image(&self) -> &Image {
        self.image.get_or_init(|| Image::decode(self.png, self.cell))
    }

    pub(crate) fn whole(&self) -> Sprite<'_> {
        let image = self.image();
        let area = Rect::new(0, 0, image.width, image.height);
        Sprite { image, area, flip_x: false }
    }

    pub(crate) fn at(&self, column: i32, row: i32) -> Sprite<'_> {
        let Point { x: w, y: h } = self.cell;
        self.whole().part(Rect::new(column * w, row * h, w, h))
    }

    /// Returns a cell of the grid. Cells count from 0 in reading order.
    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Sprite<'_> {
        let image = self.image();
        Sprite { image, area: image.cells.get(index).copied().unwrap_or_default(), flip_x: false }
    }
}

impl Image {
    fn decode(png: &[u8], cell: Point) -> Self {
        // Searching the palette for every pixel of a backdrop would cost a frame.
        let mut seen: Vec<([u8; 4], Color)> = Vec::new();
        let mut color_of = |pixel: [u8; 4]| match seen.iter().find(|(known, _)| *known == pixel) {
            Some(&(_, color)) => color,
            None => {
                let color = Color::nearest([pixel[0], pixel[1], pixel[2]]);
                seen.push((pixel, color));
                color
            }
        };
        let (width, pixels) = decode(png, |pixel| (pixel[3] >= 128).then(|| color_of(pixel)));
        let height = pixels.len() as i32 / width;
        let fit = |length: i32, side: i32| length.checked_div(side).unwrap_or(0);
        let places = Rect::new(0, 0, fit(width, cell.x), fit(height, cell.y)).points();
        let cells = places.map(|at| Rect::new(at.x * cell.x, at.y * cell.y, cell.x, cell.y));
        Self { width, height, pixels, cells: cells.collect() }
    }
}

/// Returns the width and the pixels of a built-in PNG, in any colour format that an editor may choose.
/// `convert` is given red, green, blue and alpha.
pub(super) fn decode<T>(png: &[u8], mut convert: impl FnMut([u8; 4]) -> T) -> (i32, Vec<T>) {
    const TESTED: &str = "a test decodes every file of sprites/";
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().expect(TESTED);
    let ((width, height), samples) = (reader.info().size(), reader.output_color_type().0.samples());
    let mut pixels = Vec::with_capacity((width * height) as usize);
    while let Some(row) = reader.next_row().expect(TESTED) {
        pixels.extend(row.data().chunks(samples).map(|samples| {
            convert(match *samples {
                [grey] => [grey, grey, grey, 255],
                [grey, alpha] => [grey, grey, grey, alpha],
                [r, g, b] => [r, g, b, 255],
                _ => [samples[0], samples[1], samples[2], samples[3]],
            })
        }));
    }
    (width as i32, pixels)
}

/// A sprite is a part of a sheet, ready to draw.
#[derive(Clone, Copy)]
pub(crate) struct Sprite<'a> {
    image: &'a Image,
    area: Rect,
    flip_x: bool,
}

impl Sprite<'_> {
    pub(crate) fn width(self) -> i32 {
        self.area.w
    }

    pub(crate) fn height(self) -> i32 {
        self.area.h
    }

    /// Returns a part of the sprite. `area` counts from its unflipped top left.
    pub(crate) fn part(self, area: Rect) -> Self {
        Self { area: area.moved(self.area.x, self.area.y).intersection(self.area), ..self }
    }

    pub(crate) fn flip_x(self) -> Self {
        Self { flip_x: !self.flip_x, ..self }
    }

    /// Returns `None` where the sprite is transparent, and outside it.
    pub(crate) fn pixel(self, x: i32, y: i32) -> Option<Color> {
        if !Rect::new(0, 0, self.area.w, self.area.h).contains(Point::new(x, y)) {
            return None;
        }
        let x = if self.flip_x { self.area.w - 1 - x } else { x };
        self.image.pixels[self.index(x, y)]
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((self.area.y + y) * self.image.width + self.area.x + x) as usize
    }

    /// Yields the rows of the sheet from a pixel of the unflipped sprite on.
    fn rows_from(&self, x: i32, y: i32) -> impl Iterator<Item = &[Option<Color>]> {
        self.image.pixels[self.index(x, y)..].chunks(self.image.width as usize)
    }
}

impl Frame {
    pub(crate) fn blit(&mut self, sprite: Sprite, x: i32, y: i32) {
        self.blit_with(sprite, x, y, |color| color);
    }

    pub(crate) fn blit_centered(&mut self, sprite: Sprite, center: Point) {
        self.blit(sprite, center.x - sprite.width() / 2, center.y - sprite.height() / 2);
    }

    /// Draws with each colour changed: a tint, a shadow or a silhouette.
    pub(crate) fn blit_with(
        &mut self,
        sprite: Sprite,
        x: i32,
        y: i32,
        tint: impl Fn(Color) -> Color,
    ) {
        let (seen, rows) = self.rows_from(Rect::new(x, y, sprite.width(), sprite.height()));
        if seen.is_empty() {
            return;
        }
        let cut = if sprite.flip_x { x + sprite.width() - seen.right() } else { seen.x - x };
        let rows = rows.zip(sprite.rows_from(cut, seen.y - y));
        let lay = |(to, from): (&mut Color, &Option<Color>)| {
            *to = select_unpredictable(from.is_some(), tint(from.unwrap_or(*to)), *to);
        };
        match (seen.w as usize, sprite.flip_x) {
            (width, true) => rows
                .for_each(|(to, from)| to.iter_mut().zip(from[..width].iter().rev()).for_each(lay)),
            (width, false) => {
                rows.for_each(|(to, from)| to.iter_mut().zip(&from[..width]).for_each(lay))
            }
        }
    }

    /// Stretches or squashes the sprite to fill `area`.
    pub(crate) fn blit_scaled(&mut self, sprite: Sprite, area: Rect) {
        let middle = |offset: i32, to: i32, from: i32| (2 * offset + 1) * from / (2 * to);
        self.rows(area, |start, row| {
            let y = middle(start.y - area.y, area.h, sprite.height());
            for (offset, pixel) in (start.x - area.x..).zip(row) {
                *pixel = sprite.pixel(middle(offset, area.w, sprite.width()), y).unwrap_or(*pixel);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::project_files;

    static BADGES: Sheet = sheet!("console/badges.png", 13, 13);

    #[test]
    fn every_sprite_keeps_to_the_palette() {
        let palette = Color::ALL.map(Color::rgb);
        for path in project_files("sprites", "png") {
            let file = std::fs::read(&path).unwrap();
            let reader = png::Decoder::new(Cursor::new(&file)).read_info().unwrap();
            assert!(!reader.info().interlaced, "{} is interlaced", path.display());
            let (_, pixels) = decode(&file, |pixel| pixel);
            let fits =
                |&[r, g, b, a]: &[u8; 4]| a == 0 || (a == 255 && palette.contains(&[r, g, b]));
            assert!(pixels.iter().all(fits), "{} has other colours", path.display());
        }
    }

    #[test]
    fn a_flipped_sprite_cut_by_the_edge_shows_the_right_pixels() {
        let sprite = BADGES.cell(4).flip_x();
        let mut frame = Frame::default();
        frame.blit(sprite, -3, -2);
        for (x, y) in (0..10).flat_map(|x| (0..11).map(move |y| (x, y))) {
            let expected = BADGES.cell(4).pixel(12 - (x + 3), y + 2);
            assert_eq!(frame.get(x, y), Some(expected.unwrap_or(Color::Black)));
        }
    }
}
