//! Draws the lanes, the pins and the balls.

use super::board::{Ball, Board, Spot};
use crate::console::{Color, Frame, Pen, Point, Rect, Sheet, Sprite, sheet};

static PIECES: Sheet = sheet!("pinstrike/pieces.png", 21, 21);

const MIDDLE: Point = Point::new(160, 110);
const ROOM: Point = Point::new(252, 180);
/// From this pitch up, the larger pins and balls are used.
const ROOMY: i32 = 54;

pub(super) fn arrow(spot: Spot) -> Sprite<'static> {
    PIECES.at(spot.0 as i32, 4)
}

/// `spin` turns a plain ball's holes as it rolls.
pub(super) fn ball(frame: &mut Frame, at: Point, ball: Ball, large: bool, spin: u32) {
    frame.blit_centered(
        PIECES.at(if ball.is_some() { 4 } else { spin as i32 % 4 }, 2 + i32::from(large)),
        at,
    );
    if let Some(number) = ball {
        Pen::arcade(Color::White).write(frame, at.x - 3, at.y - 3, &number.to_string());
    }
}

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub(super) struct Alley {
    pub(super) area: Rect,
    pitch: i32,
    /// Each cell shows how many pins it has.
    counted: bool,
}

impl Alley {
    pub(super) fn new(size: Point, center: Point, pitch: i32, counted: bool) -> Self {
        Self { area: Rect::around(center, size.x * pitch, size.y * pitch), pitch, counted }
    }

    pub(super) fn filling_screen(size: Point, counted: bool) -> Self {
        Self::new(size, MIDDLE, (ROOM.x / size.x).min(ROOM.y / size.y).min(66), counted)
    }

    pub(super) fn is_roomy(self) -> bool {
        self.pitch >= ROOMY
    }

    pub(super) fn center(self, cell: Point) -> Point {
        self.area.corner() + cell * self.pitch + Point::new(self.pitch / 2, self.pitch / 2)
    }

    pub(super) fn spot(self, cell: Point, spot: Spot) -> Point {
        self.center(cell) + spot.step() * (self.pitch * 11 / 36)
    }

    /// Where the ball waits.
    pub(super) fn tee(self, lane: i32) -> Point {
        Point::new(
            self.center(Point::new(lane, 0)).x,
            self.area.bottom() + if self.is_roomy() { 13 } else { 11 },
        )
    }

    pub(super) fn lane_at(self, point: Point) -> Option<i32> {
        Rect { h: self.area.h + 22, ..self.area }
            .contains(point)
            .then(|| (point.x - self.area.x) / self.pitch)
    }

    pub(super) fn cell_area(self, cell: Point) -> Rect {
        Rect::around(self.center(cell), self.pitch, self.pitch)
    }

    pub(super) fn floor(self, frame: &mut Frame, lit: Option<i32>) {
        let Self { area, pitch, .. } = self;
        frame.rounded(Rect { w: area.w + 1, ..area }.inset(-3), Color::Silver);
        frame.fill(Rect { w: area.w + 1, ..area }.inset(-2), Color::Black);
        frame.fill(area, Color::Ink);
        if let Some(lane) = lit {
            frame.fill(Rect::new(area.x + lane * pitch, area.y, pitch, area.h), Color::Charcoal);
        }
        for y in (area.y + pitch..area.bottom()).step_by(pitch as usize) {
            frame.dither(Rect::new(area.x, y | 1, area.w, 1), Color::Stone, 8);
        }
        for x in (area.x..=area.right()).step_by(pitch as usize) {
            frame.fill(Rect::new(x, area.y, 1, area.h), Color::Stone);
        }
        frame.fill(Rect::new(area.x, area.y - 1, area.w + 1, 1), Color::Stone);
        frame.fill(Rect::new(area.x, area.bottom(), area.w + 1, 1), Color::White);
    }

    /// `tumble` counts eighths of a turn.
    pub(super) fn pin(self, frame: &mut Frame, at: Point, tumble: i32) {
        frame.blit_centered(PIECES.at(tumble.rem_euclid(8), i32::from(self.is_roomy())), at);
    }

    /// `lift` raises a pin that is popping in.
    pub(super) fn pins(self, frame: &mut Frame, board: &Board, lift: impl Fn(Point, Spot) -> i32) {
        for cell in Rect::new(0, 0, board.size.x, board.size.y).points() {
            let (center, count) = (self.center(cell), board.spots(cell).count());
            // A spoke from the middle shows the way that each pin will fly.
            for spot in board.spots(cell) {
                frame.line(
                    center.lerp(self.spot(cell, spot), if self.counted { 0.5 } else { 0.0 }),
                    self.spot(cell, spot),
                    Color::Grey,
                );
            }
            match count {
                0 => frame.set(center.x, center.y, Color::Slate),
                _ if self.counted => Pen::small(Color::Silver).write(
                    frame,
                    center.x - 2,
                    center.y - 3,
                    &count.to_string(),
                ),
                _ => frame.disc(center, 1, Color::Grey),
            }
            for spot in board.spots(cell) {
                self.pin(frame, self.spot(cell, spot) - Point::new(0, lift(cell, spot)), 0);
            }
        }
    }
}
