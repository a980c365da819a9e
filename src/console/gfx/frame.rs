//! A frame is the indexed framebuffer. It clips all drawing, so no coordinate can be wrong.

use std::hint::select_unpredictable;

use super::{Color, Point, Rect};

pub(crate) const WIDTH: i32 = 320;
pub(crate) const HEIGHT: i32 = 240;
pub(crate) const MID_X: i32 = WIDTH / 2;
pub(crate) const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

#[derive(Clone)]
pub(crate) struct Frame {
    pixels: Vec<Color>,
    /// Drawing lands only inside this area, which is in screen coordinates.
    clip: Rect,
    /// Drawing at (0, 0) lands at this position on the screen.
    origin: Point,
    /// Lists what can be tapped, if [`Frame::targets_of`] is asking.
    targets: Option<Vec<Rect>>,
    /// Lists the text that was hard to read when it was drawn.
    #[cfg(test)]
    pub(crate) illegible: Vec<String>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            pixels: vec![Color::Black; (WIDTH * HEIGHT) as usize],
            clip: SCREEN,
            origin: Point::default(),
            targets: None,
            #[cfg(test)]
            illegible: Vec::new(),
        }
    }
}

impl Frame {
    /// Returns the whole picture, row after row.
    pub(crate) fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub(crate) fn same_picture(&self, other: &Self) -> bool {
        let mut rows = self.pixels.chunks(WIDTH as usize).zip(other.pixels.chunks(WIDTH as usize));
        rows.all(|(own, other)| Color::all_equal(own, other))
    }

    /// Returns the areas that `draw` marks as things to tap.
    pub(crate) fn targets_of(draw: impl FnOnce(&mut Self)) -> Vec<Rect> {
        let mut frame = Self { targets: Some(Vec::new()), ..Self::default() };
        draw(&mut frame);
        frame.targets.unwrap_or_default()
    }

    /// Marks `area` as something to tap, so that a finger that just misses it still counts.
    pub(crate) fn mark_target(&mut self, area: Rect) {
        let area = self.on_screen(area);
        if let Some(targets) = self.targets.as_mut().filter(|_| !area.is_empty()) {
            targets.push(area);
        }
    }

    /// Takes back the marks so far, as a menu comes to lie over them.
    pub(crate) fn forget_targets(&mut self) {
        self.targets.iter_mut().for_each(Vec::clear);
    }

    /// Returns the part of the drawing coordinates that can be seen.
    pub(crate) fn visible(&self) -> Rect {
        self.clip.moved(-self.origin.x, -self.origin.y)
    }

    /// Runs `draw` with nothing landing outside `area`.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = self.on_screen(area);
        draw(self);
        self.clip = outer;
    }

    /// Runs `draw` with everything moved by `by`: a camera, a shake or a picture in a picture.
    pub(crate) fn shifted(&mut self, by: Point, draw: impl FnOnce(&mut Self)) {
        self.origin = self.origin + by;
        draw(self);
        self.origin = self.origin - by;
    }

    pub(crate) fn clear(&mut self, color: Color) {
        self.fill(self.visible(), color);
    }

    pub(crate) fn get(&self, x: i32, y: i32) -> Option<Color> {
        self.index(x, y).map(|index| self.pixels[index])
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = color;
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, color: Color) {
        self.rows(area, |_, row| row.fill(color));
    }

    /// Replaces each colour in `area`; with [`Color::dimmed`] that is a shadow.
    pub(crate) fn recolor(&mut self, area: Rect, change: impl Fn(Color) -> Color) {
        let table = Color::ALL.map(change);
        self.rows(area, |_, row| row.iter_mut().for_each(|pixel| *pixel = table[*pixel as usize]));
    }

    /// Takes `area` from the same place in another frame.
    pub(crate) fn copy(&mut self, from: &Self, area: Rect) {
        self.rows(area, |start, row| {
            if let Some(index) = from.index(start.x, start.y) {
                let length = row.len().min(from.pixels.len() - index);
                row[..length].copy_from_slice(&from.pixels[index..][..length]);
            }
        });
    }

    /// Draws a square that has no transparent pixel, which is much quicker than a sprite.
    pub(crate) fn stamp<const SIDE: usize>(&mut self, square: &[[Color; SIDE]; SIDE], at: Point) {
        self.mix_square(square, at, |_, color| color);
    }

    /// Paints where the square is true.
    pub(super) fn stencil<const SIDE: usize>(
        &mut self,
        square: &[[bool; SIDE]; SIDE],
        at: Point,
        color: Color,
    ) {
        self.mix_square(square, at, |under, is_cut| select_unpredictable(is_cut, color, under));
    }

    /// Tiles and letters make most of a picture. Unless one is cut by an edge, each row is one vector.
    fn mix_square<T: Copy, const SIDE: usize>(
        &mut self,
        square: &[[T; SIDE]; SIDE],
        at: Point,
        mix: impl Fn(Color, T) -> Color,
    ) {
        let area = Rect::new(at.x, at.y, SIDE as i32, SIDE as i32);
        let seen = self.on_screen(area);
        if (seen.w, seen.h) != (area.w, area.h) {
            return self.rows(area, |start, row| {
                let Point { x, y } = start - at;
                let pixels = row.iter_mut().zip(&square[y as usize][x as usize..]);
                pixels.for_each(|(pixel, &own)| *pixel = mix(*pixel, own));
            });
        }
        let length = (SIDE - 1) * WIDTH as usize + SIDE;
        let pixels = &mut self.pixels[(seen.y * WIDTH + seen.x) as usize..][..length];
        for (y, own) in square.iter().enumerate() {
            let row = &mut pixels[y * WIDTH as usize..][..SIDE];
            let mixed: [Color; SIDE] = std::array::from_fn(|x| mix(row[x], own[x]));
            row.copy_from_slice(&mixed);
        }
    }

    /// Hands over each visible row of `area`, with the drawing position of its first pixel.
    pub(crate) fn rows(&mut self, area: Rect, mut paint: impl FnMut(Point, &mut [Color])) {
        let (seen, rows) = self.rows_from(area);
        for (y, row) in (seen.y..).zip(rows) {
            paint(Point::new(seen.x, y), &mut row[..seen.w as usize]);
        }
    }

    /// Returns the visible part of `area`, and its rows. Each goes on past the right edge of that part.
    pub(super) fn rows_from(&mut self, area: Rect) -> (Rect, impl Iterator<Item = &mut [Color]>) {
        let area = Some(self.on_screen(area)).filter(|area| !area.is_empty()).unwrap_or_default();
        let rows = self.pixels[(area.y * WIDTH + area.x) as usize..].chunks_mut(WIDTH as usize);
        (area.moved(-self.origin.x, -self.origin.y), rows.take(area.h as usize))
    }

    /// Returns the picture as a PNG file, each pixel `scale` wide and high.
    pub(crate) fn to_png(&self, scale: usize) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let (width, height) = (WIDTH as usize * scale, HEIGHT as usize * scale);
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Color::ALL.map(Color::rgb).concat());
        encoder.write_header()?.write_image_data(&self.to_indices(scale))?;
        Ok(file)
    }

    /// Returns the picture as palette indices, each pixel `scale` wide and high.
    pub(crate) fn to_indices(&self, scale: usize) -> Vec<u8> {
        let rows = self.pixels.chunks(WIDTH as usize);
        let pixels = rows.flat_map(|row| std::iter::repeat_n(row, scale)).flatten();
        pixels.flat_map(|&color| std::iter::repeat_n(color as u8, scale)).collect()
    }

    fn on_screen(&self, area: Rect) -> Rect {
        area.moved(self.origin.x, self.origin.y).intersection(self.clip)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let at = Point::new(x, y) + self.origin;
        self.clip.contains(at).then(|| (at.y * WIDTH + at.x) as usize)
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    fn count(frame: &Frame, color: Color) -> usize {
        frame.pixels().iter().filter(|&&pixel| pixel == color).count()
    }

    #[test]
    fn drawing_off_the_screen_is_cut_and_does_not_wrap() {
        let mut frame = Frame::default();
        frame.fill(Rect::new(WIDTH - 2, -5, 50, 8), Color::Red);
        frame.fill(Rect::new(9000, 9000, 5, 5), Color::Red);
        frame.set(-1, 1, Color::Red);
        assert_eq!(count(&frame, Color::Red), 2 * 3);
    }

    #[test]
    fn a_square_is_drawn_alike_whole_and_cut_by_any_edge() {
        let square: [[Color; 4]; 4] = from_fn(|y| from_fn(|x| Color::ALL[1 + 4 * y + x]));
        let diagonal: [[bool; 4]; 4] = from_fn(|y| from_fn(|x| x == y));
        for (x, y) in [(9, 9), (-1, -2), (WIDTH - 4, HEIGHT - 4), (WIDTH - 3, HEIGHT - 1), (-4, 0)]
        {
            let (mut drawn, mut wanted) = (Frame::default(), Frame::default());
            drawn.stamp(&square, Point::new(x, y));
            drawn.stencil(&diagonal, Point::new(x, y), Color::Red);
            for at in Rect::new(0, 0, 4, 4).points() {
                let own = square[at.y as usize][at.x as usize];
                wanted.set(x + at.x, y + at.y, if at.x == at.y { Color::Red } else { own });
            }
            assert!(drawn.pixels() == wanted.pixels(), "{x},{y}");
        }
    }

    #[test]
    fn clips_and_shifts_nest_and_are_undone() {
        let mut frame = Frame::default();
        frame.shifted(Point::new(10, 20), |frame| {
            frame.clipped(Rect::new(0, 0, 4, 4), |frame| {
                frame.clipped(Rect::new(2, 2, 9, 9), |frame| frame.clear(Color::Red));
            });
        });
        assert_eq!((count(&frame, Color::Red), frame.get(12, 22)), (4, Some(Color::Red)));
        assert_eq!(frame.visible(), SCREEN);
    }
}
