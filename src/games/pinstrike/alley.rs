//! Draws the lanes, the pins and the balls.

use super::board::{Ball, Board, Spot};
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, Sheet, Sprite, sheet};

static PIECES: Sheet = sheet!("pinstrike/pieces.png", 25, 25);
static BOARDS: Sheet = sheet!("pinstrike/boards.png");
static HOOD: Sheet = sheet!("pinstrike/hood.png");

const SMALL_PIN_ROW: i32 = 0;
const LARGE_PIN_ROW: i32 = 1;
const SMALL_BALL_ROW: i32 = 2;
const LARGE_BALL_ROW: i32 = 3;
/// Its column, after the turns of a plain ball.
const NUMBERED_BALL: i32 = 4;
const ARROW_ROW: i32 = 4;
const SIGN_ROW: i32 = 5;
/// Its column, after the three signs.
const ARROWHEAD: i32 = 3;

const MIDDLE: Point = Point::new(MID_X, 108);
const ROOM: Point = Point::new(252, 180);
/// From this pitch up, the larger pins and balls are used.
const ROOMY: i32 = 54;

pub(super) fn arrow(spot: Spot) -> Sprite<'static> {
    PIECES.at(spot.0 as i32, ARROW_ROW)
}

pub(super) fn large_pin() -> Sprite<'static> {
    PIECES.at(0, LARGE_PIN_ROW)
}

/// The sign of undo, restart or give up.
pub(super) fn sign(place: usize) -> Sprite<'static> {
    PIECES.at(place as i32, SIGN_ROW)
}

/// `spin` turns a plain ball's holes as it rolls.
pub(super) fn ball(frame: &mut Frame, at: Point, ball: Ball, large: bool, spin: u32) {
    let column = if ball.is_some() { NUMBERED_BALL } else { spin as i32 % NUMBERED_BALL };
    frame.blit_centered(PIECES.at(column, if large { LARGE_BALL_ROW } else { SMALL_BALL_ROW }), at);
    if let Some(number) = ball {
        let (font, left) = if large { (Font::Arcade, 3) } else { (Font::Small, 2) };
        Pen::new(font, Color::White).write(frame, at.x - left, at.y - 3, &number.to_string());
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
            self.area.bottom() + if self.is_roomy() { 12 } else { 11 },
        )
    }

    pub(super) fn lane_at(self, point: Point) -> Option<i32> {
        self.boards().contains(point).then(|| (point.x - self.area.x) / self.pitch)
    }

    pub(super) fn cell_area(self, cell: Point) -> Rect {
        Rect::around(self.center(cell), self.pitch, self.pitch)
    }

    /// The lanes with the approach before them.
    fn boards(self) -> Rect {
        Rect { h: self.area.h + if self.is_roomy() { 24 } else { 21 }, ..self.area }
    }

    /// The lights are down on all but the `lit` lane, if there is one.
    pub(super) fn floor(self, frame: &mut Frame, lit: Option<i32>) {
        let (boards, pitch) = (self.boards(), self.pitch);
        frame.rounded(boards.inset(-3), Color::Black);
        frame.rounded(boards.inset(-2), Color::Stone);
        frame.fill(boards.inset(-1), Color::Black);
        for lane in 0..boards.w / pitch {
            let strip = Rect::new(boards.x + lane * pitch + 1, boards.y, pitch - 2, boards.h);
            let wood = BOARDS.whole().part(Rect::new(lane * 25, 0, strip.w, strip.h));
            frame.blit(wood, strip.x, strip.y);
            for y in (strip.y + pitch..self.area.bottom()).step_by(pitch as usize) {
                frame.fill(Rect { y, h: 1, ..strip }, Color::Grey);
            }
            frame.fill(Rect { w: 1, ..strip }, Color::White);
            frame.fill(Rect { x: strip.right() - 1, w: 1, ..strip }, Color::Grey);
            if lit.is_some_and(|lit| lit != lane) {
                frame.recolor(strip, Color::darker);
            }
        }
        frame.fill(Rect { y: self.area.bottom(), h: 1, ..boards }, Color::Black);
    }

    /// The masking over the far end of each lane.
    pub(super) fn hood(self, frame: &mut Frame) {
        let hood = HOOD.whole();
        let part =
            hood.part(Rect::new((hood.width() - self.pitch) / 2, 0, self.pitch, hood.height()));
        let beam = Rect { y: self.area.y - hood.height(), h: hood.height(), ..self.area };
        frame.rounded(Rect::new(beam.x - 3, beam.y - 1, beam.w + 6, beam.h), Color::Black);
        frame.rounded(Rect::new(beam.x - 2, beam.y, beam.w + 4, beam.h), Color::Stone);
        for x in (beam.x..beam.right()).step_by(self.pitch as usize) {
            frame.blit(part, x, beam.y);
        }
    }

    /// Arrowheads along the ball's way, up to the first pins.
    pub(super) fn aim(self, frame: &mut Frame, board: &Board, lane: i32) {
        let end = board.target(lane).map_or(self.area.y, |cell| self.cell_area(cell).bottom());
        for y in (end + 5..self.area.bottom() - 5).rev().step_by(12) {
            frame.blit_centered(PIECES.at(ARROWHEAD, SIGN_ROW), Point::new(self.tee(lane).x, y));
        }
    }

    /// `tumble` counts eighths of a turn.
    pub(super) fn pin(self, frame: &mut Frame, at: Point, tumble: i32) {
        let row = if self.is_roomy() { LARGE_PIN_ROW } else { SMALL_PIN_ROW };
        frame.blit_centered(PIECES.at(tumble.rem_euclid(8), row), at);
    }

    /// `lift` raises a pin that is popping in.
    pub(super) fn pins(self, frame: &mut Frame, board: &Board, lift: impl Fn(Point, Spot) -> i32) {
        let cells = || Rect::new(0, 0, board.size.x, board.size.y).points();
        for cell in cells().filter(|&cell| board.spots(cell).next().is_some()) {
            self.mat(frame, board, cell);
        }
        for cell in cells() {
            // The far ones first, so that the near ones stand before them.
            let mut spots: Vec<_> = board.spots(cell).collect();
            spots.sort_by_key(|spot| spot.step().y);
            for spot in spots {
                self.pin(frame, self.spot(cell, spot) - Point::new(0, lift(cell, spot)), 0);
            }
        }
    }

    /// What a cell's pins stand on. A spoke from its middle shows the way that each will fly.
    fn mat(self, frame: &mut Frame, board: &Board, cell: Point) {
        let (center, mat) = (self.center(cell), self.cell_area(cell).inset(-1 + self.pitch / 12));
        frame.rounded(mat, Color::Black);
        frame.rounded(mat.inset(1), Color::Slate);
        frame.rounded(Rect { h: mat.h - 1, w: mat.w - 1, ..mat }.inset(1), Color::Ink);
        for end in board.spots(cell).map(|spot| self.spot(cell, spot)) {
            frame.line(center.lerp(end, if self.counted { 0.5 } else { 0.0 }), end, Color::Grey);
        }
        if self.counted {
            let count = board.spots(cell).count().to_string();
            Pen::small(Color::White).write(frame, center.x - 2, center.y - 3, &count);
        } else {
            frame.disc(center, 1 + i32::from(self.is_roomy()), Color::Grey);
        }
    }
}
