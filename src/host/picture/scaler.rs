//! Enlarges the frame into a window's buffer on the CPU, touching only what has changed.

use std::ops::Range;

use super::PictureStyle;
use crate::console::{Color, Frame, Point, Rect};

/// A scanline keeps this many 256ths of its light.
const SCANLINE_LIGHT: u32 = 150;
/// Rows are compared and painted in blocks of this many pixels.
const BLOCK: usize = 16;
/// A window system keeps so many buffers at most, or else we paint each of them whole.
const MOST_BUFFERS: usize = 2;
/// A SIMD vector holds this many pixels.
const LANES: usize = 4;

/// Holds a vector of each colour. An index of a whole byte needs no bounds check.
type ColorVectors = [[u32; LANES]; 256];

/// A span holds the columns of a row from its first changed block to its last.
/// Painting over a gap costs less than beginning again after it.
type Span = Range<usize>;

pub(crate) struct Scaler {
    style: PictureStyle,
    window: Point,
    place: Rect,
    /// The first palette is for lit rows, and the second for scanlines.
    palettes: [ColorVectors; 2],
    /// Maps each column of the picture in the window to a column of the frame.
    columns: Vec<u16>,
    /// This is the last frame that was taken, turned as the style says.
    picture: Vec<Color>,
    turned: Vec<Color>,
    /// These spans of each row have changed since the last painting, and in the interval before that.
    changes: [Vec<Span>; MOST_BUFFERS],
    /// A row is stretched in here, where it stays in the cache while it is copied to its lines.
    line: Vec<u32>,
    paintings: usize,
}

impl Scaler {
    /// `pack` makes a pixel of the buffer from red, green and blue.
    pub(crate) fn new(style: PictureStyle, window: Point, pack: fn([u8; 3]) -> u32) -> Self {
        let place = style.place(window);
        let palette = |light: u32| {
            let dimmed =
                |color: &Color| pack(color.rgb().map(|part| (u32::from(part) * light / 256) as u8));
            std::array::from_fn(|index| [Color::ALL.get(index).map_or(0, dimmed); LANES])
        };
        let columns = (0..place.w).map(|x| (x * style.size().x / place.w) as u16).collect();
        Self {
            style,
            window,
            place,
            palettes: [256, SCANLINE_LIGHT].map(palette),
            columns,
            picture: Frame::default().pixels().to_vec(),
            turned: Vec::new(),
            changes: std::array::from_fn(|_| vec![0..0; style.size().y as usize]),
            line: vec![0; place.w as usize],
            paintings: 0,
        }
    }

    pub(super) fn suits(&self, style: PictureStyle, window: Point) -> bool {
        (self.style, self.window) == (style, window)
    }

    /// Takes the next frame, and returns false if the last painting shows it already.
    pub(crate) fn take(&mut self, frame: &Frame) -> bool {
        let width = self.style.size().x as usize;
        let new = self.style.turn(frame.pixels(), &mut self.turned).chunks(width);
        let rows = self.picture.chunks_mut(width).zip(new);
        for (changes, (own, new)) in self.changes[0].iter_mut().zip(rows) {
            *changes = joined(update(own, new), changes);
        }
        self.paintings == 0 || self.changes[0].iter().any(|span| !span.is_empty())
    }

    /// Paints into a buffer that holds the picture of `age` paintings ago, or anything if `age` is 0.
    /// Returns the parts that were painted.
    pub(crate) fn paint(&mut self, buffer: &mut [u32], age: usize) -> Vec<Rect> {
        let is_known = (1..=MOST_BUFFERS.min(self.paintings)).contains(&age);
        if !is_known {
            buffer.fill(self.palettes[0][Color::Black as usize][0]);
        }
        let size = self.style.size();
        let mut damage: Vec<Rect> = Vec::new();
        for y in 0..size.y as usize {
            let stale = match is_known {
                true => self.changes[..age].iter().fold(0..0, |span, rows| joined(span, &rows[y])),
                false => 0..size.x as usize,
            };
            if stale.is_empty() {
                continue;
            }
            let area = self.paint_row(buffer, y as i32, stale);
            match damage.last_mut() {
                _ if area.is_empty() => {}
                Some(last) if last.bottom() >= area.y => {
                    let (left, right) = (last.x.min(area.x), last.right().max(area.right()));
                    *last = Rect::new(left, last.y, right - left, area.bottom() - last.y);
                }
                _ => damage.push(area),
            }
        }
        self.paintings += 1;
        self.changes.rotate_right(1);
        self.changes[0].fill(0..0);
        if is_known { damage } else { vec![Rect::new(0, 0, self.window.x, self.window.y)] }
    }

    fn paint_row(&mut self, buffer: &mut [u32], y: i32, span: Span) -> Rect {
        let (size, place) = (self.style.size(), self.place);
        let edge = |at: i32, length: i32, over: i32| (at * length + over - 1) / over;
        let (left, right) =
            (edge(span.start as i32, place.w, size.x), edge(span.end as i32, place.w, size.x));
        let (top, bottom) = (edge(y, place.h, size.y), edge(y + 1, place.h, size.y));
        let area = Rect::new(place.x + left, place.y + top, right - left, bottom - top);

        let scale = place.h / size.y;
        let lit = area.h - if self.style.scanlines && scale >= 2 { (scale / 3).max(1) } else { 0 };
        let row = &self.picture[(y * size.x) as usize..][..size.x as usize];
        let (out, columns) = (&mut self.line[..area.w as usize], &self.columns[left as usize..]);
        for line in 0..area.h {
            if line == 0 || line == lit {
                let palette = &self.palettes[usize::from(line == lit)];
                match whole_stretch(place.w, size.x) {
                    Some(stretch) => stretch(out, &row[span.clone()], palette),
                    None => out.iter_mut().zip(columns).for_each(|(out, &x)| {
                        *out = palette[row[usize::from(x)] as usize][0];
                    }),
                }
            }
            let start = ((area.y + line) * self.window.x + area.x) as usize;
            buffer[start..start + out.len()].copy_from_slice(out);
        }
        area
    }
}

type Stretch = fn(&mut [u32], &[Color], &ColorVectors);

/// Returns the quick way to stretch a row to `width`, if the scale is a whole and usual one.
fn whole_stretch(width: i32, own_width: i32) -> Option<Stretch> {
    Some(match (width % own_width, width / own_width) {
        (0, 1) => stretch_narrow::<1>,
        (0, 2) => stretch_narrow::<2>,
        (0, 3) => stretch_narrow::<3>,
        (0, 4) => stretch::<4>,
        (0, 5) => stretch::<5>,
        (0, 6) => stretch::<6>,
        (0, 9) => stretch::<9>,
        _ => return None,
    })
}

/// With the factor a constant, each pixel becomes vector stores.
/// A span is a whole number of blocks, so none is left over.
#[inline(never)]
fn stretch<const TIMES: usize>(out: &mut [u32], row: &[Color], palette: &ColorVectors) {
    let runs = out.as_chunks_mut::<TIMES>().0.as_chunks_mut::<4>().0;
    for (runs, colors) in runs.iter_mut().zip(row.as_chunks::<4>().0) {
        *runs = colors.map(|color| [palette[color as usize][0]; TIMES]);
    }
}

/// Stretches by less than a vector. Each run is stored as a whole vector, and the next covers the
/// surplus.
#[inline(never)]
fn stretch_narrow<const TIMES: usize>(out: &mut [u32], row: &[Color], palette: &ColorVectors) {
    for (out, colors) in out.chunks_exact_mut(BLOCK * TIMES).zip(row.as_chunks::<BLOCK>().0) {
        for (place, &color) in colors.iter().enumerate() {
            // This runs once. Without the loop, the compiler trims the stores back to scalars.
            for at in (place * TIMES..(place + 1) * TIMES).step_by(LANES) {
                let lanes = LANES.min(BLOCK * TIMES - at);
                out[at..at + lanes].copy_from_slice(&palette[color as usize][..lanes]);
            }
        }
    }
}

/// Makes `own` like `new`, and returns where they differed.
fn update(own: &mut [Color], new: &[Color]) -> Span {
    if Color::all_equal(own, new) {
        return 0..0;
    }
    let blocks = own.as_chunks::<BLOCK>().0.iter().zip(new.as_chunks::<BLOCK>().0);
    let differ = |(own, new): (&[Color; BLOCK], &[Color; BLOCK])| !Color::all_equal(own, new);
    let first = blocks.clone().position(differ).unwrap_or(0);
    let last = blocks.clone().rposition(differ).unwrap_or(first);
    let span = first * BLOCK..(last + 1) * BLOCK;
    own[span.clone()].copy_from_slice(&new[span.clone()]);
    span
}

/// Returns the least span that covers both.
fn joined(one: Span, other: &Span) -> Span {
    match (one.is_empty(), other.is_empty()) {
        (_, true) => one,
        (true, false) => other.clone(),
        (false, false) => one.start.min(other.start)..one.end.max(other.end),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::SCREEN;
    use crate::console::testing::seeded;

    fn pack([r, g, b]: [u8; 3]) -> u32 {
        u32::from_be_bytes([0, r, g, b])
    }

    fn painted(style: PictureStyle, window: Point, frame: &Frame) -> Vec<u32> {
        let mut buffer = vec![7; (window.x * window.y) as usize];
        let mut scaler = Scaler::new(style, window, pack);
        assert!(scaler.take(frame));
        scaler.paint(&mut buffer, 0);
        buffer
    }

    #[test]
    fn whole_scaling_letterboxes_and_scanlines_dim_one_row_in_three() {
        assert_eq!(
            PictureStyle::default().place(Point::new(1920, 1080)),
            Rect::new(320, 60, 1280, 960)
        );
        let mut frame = Frame::default();
        frame.clear(Color::White);
        let buffer = painted(
            PictureStyle { scanlines: true, ..PictureStyle::default() },
            Point::new(960, 722),
            &frame,
        );
        assert_eq!([0, 1, 2, 3, 4].map(|y| buffer[y * 960] & 255), [0, 255, 255, 149, 255]);
    }

    #[test]
    fn every_whole_scale_repeats_each_pixel() {
        let color = |x: i32, y: i32| Color::ALL[(x + 7 * y) as usize % Color::ALL.len()];
        let mut frame = Frame::default();
        SCREEN.points().for_each(|Point { x, y }| frame.set(x, y, color(x, y)));
        for scale in 1..=9 {
            let window = Point::new(SCREEN.w * scale, SCREEN.h * scale);
            let wanted = (0..window.x * window.y)
                .map(|at| pack(color(at % window.x / scale, at / window.x / scale).rgb()));
            assert!(
                painted(PictureStyle::default(), window, &frame).into_iter().eq(wanted),
                "{scale}"
            );
        }
    }

    #[test]
    fn a_quarter_turn_takes_the_top_left_to_the_top_right() {
        let style = PictureStyle { quarter_turns: 1, ..PictureStyle::default() };
        assert_eq!(style.frame_point(Point::new(240, 320), Point::new(239, 0)), Point::new(0, 0));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn painting_changes_gives_the_whole_picture_and_the_pointer_agrees(
            (w, h) in (1..1000, 1..760), (fill, scanlines) in any::<(bool, bool)>(),
            quarter_turns in 0..4_u32, overscan in 0..9, age in 1..3_usize, (x, y) in (0..320, 0..240),
        ) {
            let (style, window) = (PictureStyle { fill, scanlines, quarter_turns, overscan }, Point::new(w, h));
            let (mut scaler, mut frame) = (Scaler::new(style, window, pack), Frame::default());
            let mut buffers = vec![vec![7; (w * h) as usize]; age];
            for (turn, color) in [Color::Red, Color::Blue, Color::Lime, Color::Gold].into_iter().enumerate() {
                frame.disc(Point::new(x + 9 * turn as i32, y), 30, color);
                frame.set(319 - x, y, color);
                prop_assert!(scaler.take(&frame));
                scaler.paint(&mut buffers[turn % age], if turn < age { 0 } else { age });
                prop_assert!(!scaler.take(&frame));
            }
            prop_assert!(buffers[3 % age] == painted(style, window, &frame));

            let plain = painted(PictureStyle { scanlines: false, ..style }, window, &frame);
            for at in (0..w).step_by(7).map(|column| Point::new(column, h * y / 240)) {
                let under = style.frame_point(window, at);
                let color = frame.get(under.x, under.y).filter(|_| SCREEN.contains(under));
                prop_assert_eq!(plain[(at.y * w + at.x) as usize], color.map_or(0, |color| pack(color.rgb())));
            }
        }
    }
}
