//! Draws lines, boxes, circles and dithered shades.

use super::{Color, Frame, Point, Rect};

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

impl Frame {
    /// Draws a one-pixel border just inside `area`.
    pub(crate) fn outline(&mut self, area: Rect, color: Color) {
        self.fill(Rect { h: 1, ..area }, color);
        self.fill(Rect { w: 1, ..area }, color);
        self.fill(Rect { y: area.bottom() - 1, h: 1, ..area }, color);
        self.fill(Rect { x: area.right() - 1, w: 1, ..area }, color);
    }

    /// Draws a filled box without its four corner pixels.
    pub(crate) fn rounded(&mut self, area: Rect, color: Color) {
        self.fill(Rect { x: area.x + 1, w: area.w - 2, ..area }, color);
        self.fill(Rect { y: area.y + 1, h: area.h - 2, ..area }, color);
    }

    /// Draws a line, including both of its ends.
    pub(crate) fn line(&mut self, from: Point, to: Point, color: Color) {
        let span = to - from;
        let steps = span.x.abs().max(span.y.abs()).max(1);
        for step in 0..=steps {
            let along = |length: i32| (2 * step * length + steps).div_euclid(2 * steps);
            self.set(from.x + along(span.x), from.y + along(span.y), color);
        }
    }

    pub(crate) fn disc(&mut self, center: Point, radius: i32, color: Color) {
        for dy in -radius..=radius {
            let reach = half_width(radius, dy);
            self.fill(Rect::new(center.x - reach, center.y + dy, 2 * reach + 1, 1), color);
        }
    }

    pub(crate) fn circle(&mut self, center: Point, radius: i32, color: Color) {
        for dy in -radius..=radius {
            let reach = half_width(radius, dy);
            let run = (reach - half_width(radius, dy.abs() + 1)).max(1);
            self.fill(Rect::new(center.x - reach, center.y + dy, run, 1), color);
            self.fill(Rect::new(center.x + reach + 1 - run, center.y + dy, run, 1), color);
        }
    }

    /// Sets the pixel if it is one of those that [`Frame::dither`] would cover.
    pub(crate) fn stipple(&mut self, at: Point, color: Color, sixteenths: i32) {
        if is_covered(at.x, at.y, sixteenths) {
            self.set(at.x, at.y, color);
        }
    }

    /// Covers `sixteenths` of every 16 pixels in an even pattern.
    pub(crate) fn dither(&mut self, area: Rect, color: Color, sixteenths: i32) {
        self.rows(area, |start, row| {
            for (offset, x) in (start.x..start.x + 4).enumerate() {
                if is_covered(x, start.y, sixteenths) {
                    row.iter_mut().skip(offset).step_by(4).for_each(|pixel| *pixel = color);
                }
            }
        });
    }

    /// Draws bands of `colors` from top to bottom, dithered into each other.
    pub(crate) fn gradient(&mut self, area: Rect, colors: &[Color]) {
        let Some(last) = colors.len().checked_sub(1) else { return };
        for row in 0..area.h {
            let place = row * last as i32 * 16 / (area.h - 1).max(1);
            let (band, line) = (place as usize / 16, Rect { y: area.y + row, h: 1, ..area });
            self.fill(line, colors[band]);
            self.dither(line, colors[last.min(band + 1)], place % 16);
        }
    }
}

fn is_covered(x: i32, y: i32, sixteenths: i32) -> bool {
    BAYER[(y & 3) as usize][(x & 3) as usize] < sixteenths
}

/// Returns how far a disc reaches sideways in the row `dy` from its centre, or -1 outside it.
fn half_width(radius: i32, dy: i32) -> i32 {
    (radius * radius + radius - dy * dy).checked_isqrt().unwrap_or(-1)
}
