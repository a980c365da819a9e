//! Works out where the picture goes in the window, and which way up.

use crate::arcade::formats::{Setting, Settings};
use crate::console::{Color, HEIGHT, Point, Rect, WIDTH};

/// The settings that shape the picture.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PictureStyle {
    pub(crate) fill: bool,
    pub(crate) scanlines: bool,
    /// The picture is turned clockwise.
    pub(crate) quarter_turns: u32,
    /// The margin on each side is this percentage of the picture.
    pub(crate) overscan: i32,
}

impl PictureStyle {
    pub(crate) fn of(settings: &Settings) -> Self {
        let overscan = settings.get(Setting::Overscan) as i32;
        Self {
            // Whole steps would turn a thin margin into half the screen.
            fill: settings.is_on(Setting::FilledScaling) || overscan > 0,
            scanlines: settings.is_on(Setting::Scanlines),
            quarter_turns: settings.get(Setting::Rotation) / 90,
            overscan,
        }
    }

    /// Returns the size of the picture once it is turned.
    pub(crate) fn size(self) -> Point {
        if self.quarter_turns % 2 == 1 {
            Point::new(HEIGHT, WIDTH)
        } else {
            Point::new(WIDTH, HEIGHT)
        }
    }

    /// Returns the size of the turned picture with its margin.
    pub(super) fn canvas(self) -> Point {
        let Point { x, y } = self.size();
        Point::new(x + x * self.overscan / 100 * 2, y + y * self.overscan / 100 * 2)
    }

    /// Returns the picture's place in the window. A window that is too small gets it shrunk, never
    /// cropped.
    pub(super) fn place(self, window: Point) -> Rect {
        let (canvas, size) = (self.canvas(), self.size());
        let whole = (window.x / canvas.x).min(window.y / canvas.y);
        let (times, over) = match window.x * canvas.y < window.y * canvas.x {
            _ if !self.fill && whole > 0 => (whole, 1),
            true => (window.x, canvas.x),
            false => (window.y, canvas.y),
        };
        let (w, h) = ((size.x * times / over).max(1), (size.y * times / over).max(1));
        Rect::new((window.x - w) / 2, (window.y - h) / 2, w, h)
    }

    /// Returns the pixel of the frame that is at `at` in the turned picture.
    fn unturn(self, Point { x, y }: Point) -> Point {
        match self.quarter_turns {
            0 => Point::new(x, y),
            1 => Point::new(y, HEIGHT - 1 - x),
            2 => Point::new(WIDTH - 1 - x, HEIGHT - 1 - y),
            _ => Point::new(WIDTH - 1 - y, x),
        }
    }

    /// Returns the turned picture, which is kept in `turned` unless it is the frame itself.
    pub(super) fn turn<'a>(self, frame: &'a [Color], turned: &'a mut Vec<Color>) -> &'a [Color] {
        if self.quarter_turns == 0 {
            return frame;
        }
        turned.clear();
        let index = |x, y| Some(self.unturn(Point::new(x, y))).map_or(0, |at| at.y * WIDTH + at.x);
        let stride = index(1, 0) - index(0, 0);
        for first in (0..self.size().y).map(|y| index(0, y)) {
            turned.extend((0..self.size().x).map(|x| frame[(first + x * stride) as usize]));
        }
        turned
    }

    /// Returns the pixel under a point of the window. It may lie outside the frame.
    pub(crate) fn frame_point(self, window: Point, at: Point) -> Point {
        let (place, size) = (self.place(window), self.size());
        let x = ((at.x - place.x) * size.x).div_euclid(place.w);
        self.unturn(Point::new(x, ((at.y - place.y) * size.y).div_euclid(place.h)))
    }
}
