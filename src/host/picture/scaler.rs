//! Enlarges the frame into a window's buffer on the CPU, touching only what has changed.

use std::ops::Range;

use super::PictureStyle;
use crate::console::{Color, Frame, Point, Rect};

/// A scanline keeps this many 256ths of its light.
const SCANLINE_LIGHT: u32 = 150;
/// Rows are compared and painted in blocks of this many pixels.
const BLOCK: usize = 16;
/// A SIMD vector holds this many pixels.
const LANES: usize = 4;

/// Holds a vector of each colour. An index of a whole byte needs no bounds check.
type ColorVectors = [[u32; LANES]; 256];

pub(crate) struct Scaler {
    style: PictureStyle,
    window: Point,
    place: Rect,
    /// The first palette is for lit rows, and the second for scanlines.
    palettes: [ColorVectors; 2],
    /// Maps each column of the picture in the window to a column of the frame.
    columns: Vec<u16>,
    /// The turned frames that were last painted, newest first.
    painted: [Vec<Color>; 3],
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
            painted: Default::default(),
        }
    }

    pub(super) fn suits(&self, style: PictureStyle, window: Point) -> bool {
        (self.style, self.window) == (style, window)
    }

    /// Paints into a buffer that holds the frame of `age` calls ago, or anything if `age` is 0.
    /// Returns the parts that were painted.
    pub(crate) fn paint(&mut self, frame: &Frame, buffer: &mut [u32], age: usize) -> Vec<Rect> {
        self.painted.rotate_right(1);
        self.style.turn(frame.pixels(), &mut self.painted[0]);
        let earlier = self
            .painted
            .get(1..=age)
            .filter(|old| age > 0 && old.iter().all(|old| !old.is_empty()));
        if earlier.is_none() {
            buffer.fill(self.palettes[0][Color::Black as usize][0]);
        }
        let width = self.style.size().x as usize;
        let mut damage: Vec<Rect> = Vec::new();
        for (y, row) in self.painted[0].chunks(width).enumerate() {
            // The screen shows the last frame, whichever the buffer holds, so all of them count.
            let changes = |old: &[Vec<Color>]| {
                let spans =
                    old.iter().filter_map(|old| difference(row, &old[y * width..][..width]));
                spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
            };
            let Some(span) = earlier.map_or(Some(0..width), changes) else { continue };
            let area = self.paint_row(buffer, y as i32, row, span);
            match damage.last_mut() {
                _ if area.is_empty() => {}
                Some(above) if above.bottom() == area.y => {
                    let (left, right) = (above.x.min(area.x), above.right().max(area.right()));
                    *above = Rect::new(left, above.y, right - left, above.h + area.h);
                }
                _ => damage.push(area),
            }
        }
        if earlier.is_none() { vec![Rect::new(0, 0, self.window.x, self.window.y)] } else { damage }
    }

    fn paint_row(&self, buffer: &mut [u32], y: i32, row: &[Color], span: Range<usize>) -> Rect {
        let (size, place) = (self.style.size(), self.place);
        let edge = |at: i32, length: i32, over: i32| (at * length + over - 1) / over;
        let (left, right) =
            (edge(span.start as i32, place.w, size.x), edge(span.end as i32, place.w, size.x));
        let (top, bottom) = (edge(y, place.h, size.y), edge(y + 1, place.h, size.y));
        let area = Rect::new(place.x + left, place.y + top, right - left, bottom - top);

        let scale = place.h / size.y;
        let lit = area.h - if self.style.scanlines && scale >= 2 { (scale / 3).max(1) } else { 0 };
        for line in 0..area.h {
            let start = ((area.y + line) * self.window.x + area.x) as usize;
            let end = start + area.w as usize;
            if line != 0 && line != lit {
                let above = self.window.x as usize;
                buffer.copy_within(start - above..end - above, start);
                continue;
            }
            let (out, palette) =
                (&mut buffer[start..end], &self.palettes[usize::from(line == lit)]);
            let stretch = match (place.w % size.x, place.w / size.x) {
                (0, 1) => stretch_narrow::<1>,
                (0, 2) => stretch_narrow::<2>,
                (0, 3) => stretch_narrow::<3>,
                (0, 4) => stretch::<4>,
                (0, 5) => stretch::<5>,
                (0, 6) => stretch::<6>,
                (0, 9) => stretch::<9>,
                _ => {
                    let columns = &self.columns[left as usize..right as usize];
                    out.iter_mut()
                        .zip(columns)
                        .for_each(|(out, &x)| *out = palette[row[usize::from(x)] as usize][0]);
                    continue;
                }
            };
            stretch(out, &row[span.clone()], palette);
        }
        area
    }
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

/// Returns the span from the first block of pixels that differs to the last. Blocks compare as
/// vectors.
fn difference(new: &[Color], old: &[Color]) -> Option<Range<usize>> {
    let blocks = || new.as_chunks::<BLOCK>().0.iter().zip(old.as_chunks::<BLOCK>().0);
    let differs = |(new, old): (&[Color; BLOCK], &[Color; BLOCK])| {
        new.map(|c| c as u8) != old.map(|c| c as u8)
    };
    Some(blocks().position(differs)? * BLOCK..(blocks().rposition(differs)? + 1) * BLOCK)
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
        Scaler::new(style, window, pack).paint(frame, &mut buffer, 0);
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
                scaler.paint(&frame, &mut buffers[turn % age], if turn < age { 0 } else { age });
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
