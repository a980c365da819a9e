//! Draws the lanes, the pins and the balls.

use crate::console::{Color, Font, Frame, Pen, Point, Rect, Sheet, Sprite, sheet};
use crate::games::pinstrike::rules::{Ball, Board, Difficulty, Puzzle, Spot};

static PIECES: Sheet = sheet!("pinstrike/pieces.png", 25, 25);
static BOARDS: Sheet = sheet!("pinstrike/boards.png", 128, 208);
static HOOD: Sheet = sheet!("pinstrike/hood.png");

const SMALL_PIN_ROW: i32 = 0;
const LARGE_PIN_ROW: i32 = 1;
const SMALL_BALL_ROW: i32 = 2;
const LARGE_BALL_ROW: i32 = 3;
/// A numbered ball is in this column, after the turns of a plain ball.
const NUMBERED_BALL: i32 = 4;
const ARROW_ROW: i32 = 4;
const SIGN_ROW: i32 = 5;
const MIDDLING_PIN_ROW: i32 = 6;
/// The arrowhead and the hint's arrow follow the three signs in their row.
const ARROWHEAD: i32 = 3;
const HINT_ARROW: i32 = 4;

/// The lanes and their tees must fit in this area.
const ROOM: Rect = Rect::new(27, 18, 266, 206);
/// From this pitch up, the larger pins and balls are used.
const ROOMY: i32 = 54;
pub(crate) const COUNTED: Color = Color::Cyan;

pub(crate) fn arrow(spot: Spot) -> Sprite<'static> {
    PIECES.at(spot.0 as i32, ARROW_ROW)
}

pub(crate) fn large_pin() -> Sprite<'static> {
    PIECES.at(0, LARGE_PIN_ROW)
}

/// Returns the sign of a choice in the menu after a loss.
pub(crate) fn sign(place: usize) -> Sprite<'static> {
    PIECES.at(place as i32, SIGN_ROW)
}

/// How a ball is turned, and how many of its dots have been counted.
#[derive(Clone, Copy, Default)]
pub(crate) struct BallFace {
    pub(crate) spin: u32,
    pub(crate) counted: usize,
}

/// Yields the places of a number's dots as on a die, from their keys on a numeric keypad.
fn dots(number: u8) -> impl Iterator<Item = Point> {
    const FACES: [&str; 9] =
        ["5", "73", "753", "7913", "79513", "794613", "7945613", "78946123", "789456123"];
    let keys = FACES[usize::from(number.clamp(1, 9)) - 1].bytes().map(|key| i32::from(key - b'1'));
    keys.map(|key| Point::new(key % 3 - 1, 1 - key / 3))
}

/// Returns the length of a lane before its first cell.
fn approach(pitch: i32) -> i32 {
    if pitch >= ROOMY { 26 } else { 16 }
}

/// Where a board's lanes lie on the screen. The methods draw things in their places on those lanes.
#[derive(Clone, Copy)]
pub(crate) struct LaneLayout {
    pub(crate) area: Rect,
    pitch: i32,
    difficulty: Difficulty,
}

impl LaneLayout {
    pub(crate) fn new(puzzle: &Puzzle, center: Point, pitch: i32) -> Self {
        let size = puzzle.board.size * pitch;
        Self { area: Rect::around(center, size.x, size.y), pitch, difficulty: puzzle.difficulty }
    }

    pub(crate) fn filling_screen(puzzle: &Puzzle) -> Self {
        let size = puzzle.board.size;
        let widest = if puzzle.difficulty == Difficulty::Counting { 84 } else { 66 };
        let fitting =
            |pitch| (ROOM.w / size.x).min((ROOM.h - approach(pitch)) / size.y).min(widest);
        let pitch = fitting(fitting(0));
        Self::new(puzzle, ROOM.center() - Point::new(0, approach(pitch) / 2), pitch)
    }

    fn is_roomy(self) -> bool {
        self.pitch >= ROOMY
    }

    fn is_counting(self) -> bool {
        self.difficulty == Difficulty::Counting
    }

    /// Returns the sheet's row of the largest pins that fit, and half their length.
    fn pin_size(self) -> (i32, i32) {
        match self.pitch {
            ROOMY.. => (LARGE_PIN_ROW, 12),
            46.. => (MIDDLING_PIN_ROW, 10),
            _ => (SMALL_PIN_ROW, 7),
        }
    }

    pub(crate) fn center(self, cell: Point) -> Point {
        self.area.corner() + cell * self.pitch + Point::new(self.pitch / 2, self.pitch / 2)
    }

    pub(crate) fn spot(self, cell: Point, spot: Spot) -> Point {
        let (_, half) = self.pin_size();
        let reach = match self.is_counting() {
            true => self.pitch * 11 / 36,
            false => (self.pitch / 2 - half - i32::from(!spot.is_diagonal())).min(18),
        };
        self.center(cell) + spot.step() * reach
    }

    /// Returns where a ball waits to be thrown.
    pub(crate) fn tee(self, lane: i32) -> Point {
        let y = self.area.bottom() + approach(self.pitch) / 2;
        Point::new(self.center(Point::new(lane, 0)).x, y)
    }

    pub(crate) fn lane_at(self, point: Point) -> Option<i32> {
        self.boards().contains(point).then(|| (point.x - self.area.x) / self.pitch)
    }

    fn cell_area(self, cell: Point) -> Rect {
        Rect::around(self.center(cell), self.pitch, self.pitch)
    }

    /// Returns the area of the lanes with the approach before them.
    fn boards(self) -> Rect {
        Rect { h: self.area.h + approach(self.pitch), ..self.area }
    }

    /// Draws the lanes, with the lights down on all but the `lit` one.
    pub(crate) fn floor(self, frame: &mut Frame, lit: Option<i32>) {
        let (boards, pitch) = (self.boards(), self.pitch);
        frame.rounded(boards.inset(-3), Color::Black);
        frame.rounded(boards.inset(-2), Color::Silver);
        frame.fill(boards.inset(-1), Color::Black);
        for lane in 0..boards.w / pitch {
            let (strip, is_lit) = (self.strip(lane), lit == Some(lane));
            let (rail, inlay) =
                if is_lit { (Color::White, Color::Grey) } else { (Color::Stone, Color::Stone) };
            let wood = BOARDS.at(is_lit.into(), 0);
            let grain = Rect::new(lane * 15 % 45, wood.height() - strip.h, strip.w, strip.h);
            frame.blit(wood.part(grain), strip.x, strip.y);
            frame.fill(Rect { w: 1, ..strip }, rail);
            frame.fill(Rect { x: strip.right() - 1, w: 1, ..strip }, rail);
            // A diamond in each cell shows where a pin would land.
            for center in (0..self.area.h / pitch).map(|row| self.center(Point::new(lane, row))) {
                for down in -3..=3_i32 {
                    let half = (3 - down.abs()) * 2 / 3;
                    frame.fill(Rect::new(center.x - half, center.y + down, 2 * half + 1, 1), inlay);
                }
            }
        }
        // The foul line is chequered.
        for (x, y) in (0..boards.w).step_by(2).flat_map(|x| [(x, 0), (x, 1)]) {
            let color = if (x / 2 + y) % 2 == 0 { Color::White } else { Color::Black };
            frame.fill(Rect::new(boards.x + x, self.area.bottom() - 1 + y, 2, 1), color);
        }
    }

    /// Returns the area of a lane between its gutters.
    fn strip(self, lane: i32) -> Rect {
        Rect { x: self.area.x + lane * self.pitch + 1, w: self.pitch - 2, ..self.boards() }
    }

    /// Edges a lane in yellow, with an arrow on its tee that the ball will cover.
    pub(crate) fn hint(self, frame: &mut Frame, lane: i32, bob: i32) {
        frame.outline(self.strip(lane).inset(-1), Color::Yellow);
        frame.outline(self.strip(lane), Color::Yellow);
        frame.blit_centered(PIECES.at(HINT_ARROW, SIGN_ROW), self.tee(lane) + Point::new(0, bob));
    }

    pub(crate) fn ball(self, frame: &mut Frame, at: Point, ball: Ball, face: BallFace) {
        self.ball_of_size(frame, at, ball, self.is_roomy(), face);
    }

    /// Draws the balls still to come, from the foot of the ball return up.
    pub(crate) fn queue(self, frame: &mut Frame, foot: Point, balls: impl Iterator<Item = Ball>) {
        for (place, ball) in (0..).zip(balls) {
            let at = foot - Point::new(0, 14 * place);
            self.ball_of_size(frame, at, ball, false, BallFace::default());
        }
    }

    fn ball_of_size(self, frame: &mut Frame, at: Point, ball: Ball, large: bool, face: BallFace) {
        let column = if ball.is_some() { NUMBERED_BALL } else { face.spin as i32 % NUMBERED_BALL };
        let row = if large { LARGE_BALL_ROW } else { SMALL_BALL_ROW };
        frame.blit_centered(PIECES.at(column, row), at);
        match ball {
            Some(number) if self.is_counting() => {
                if large {
                    frame.disc(at, 13, Color::Black);
                    frame.disc(at, 12, Color::White);
                    frame.disc(at, 11, Color::Ink);
                }
                for (place, dot) in dots(number).enumerate() {
                    let color = if place < face.counted { COUNTED } else { Color::White };
                    if large {
                        frame.rounded(Rect::around(at + dot * 6, 5, 5), color);
                    } else {
                        frame.fill(Rect::around(at + dot * 3, 2, 2), color);
                    }
                }
            }
            Some(number) => {
                let (font, left) = if large { (Font::Arcade, 3) } else { (Font::Small, 2) };
                let pen = Pen::new(font, Color::White);
                pen.write(frame, at.x - left, at.y - 3, &number.to_string());
            }
            None => {}
        }
    }

    /// Draws the hood over the far end of the lanes.
    pub(crate) fn hood(self, frame: &mut Frame) {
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

    /// Draws arrowheads along the ball's way up to the first pins, and lights their mat.
    pub(crate) fn aim(self, frame: &mut Frame, board: &Board, lane: i32) {
        if let Some(mat) = board.target(lane).map(|cell| self.mat_area(cell)) {
            frame.recolor(mat, |color| match color {
                Color::Black => Color::Slate,
                Color::Stone => Color::White,
                _ => color,
            });
        }
        let end = board.target(lane).map_or(self.area.y, |cell| self.cell_area(cell).bottom());
        for y in (end + 5..self.area.bottom() - 5).rev().step_by(12) {
            frame.blit_centered(PIECES.at(ARROWHEAD, SIGN_ROW), Point::new(self.tee(lane).x, y));
        }
    }

    /// Draws a pin, which points the way that it will fly but stands up to be counted. `tumble` is
    /// in eighths of a turn.
    pub(crate) fn pin(self, frame: &mut Frame, at: Point, spot: Spot, tumble: i32) {
        let rest = if self.is_counting() { 0 } else { spot.0 as i32 - Spot::UP.0 as i32 };
        frame.blit_centered(PIECES.at((rest + tumble).rem_euclid(8), self.pin_size().0), at);
    }

    pub(crate) fn counted_pin(self, frame: &mut Frame, at: Point) {
        let paint = |color| if color == Color::White { COUNTED } else { color };
        frame.blit_with(PIECES.at(0, self.pin_size().0), at.x - 12, at.y - 12, paint);
    }

    pub(crate) fn pins(self, frame: &mut Frame, board: &Board) {
        self.popping_pins(frame, board, board, 0);
    }

    /// Draws the pins of `board`. Those that the board `before` lacks are raised by `lift`.
    pub(crate) fn popping_pins(self, frame: &mut Frame, board: &Board, before: &Board, lift: i32) {
        let cells = Rect::new(0, 0, board.size.x, board.size.y).points();
        for cell in cells.filter(|&cell| board.spots(cell).next().is_some()) {
            self.mat(frame, cell);
            // The far ones first, so that the near ones stand before them.
            let mut spots: Vec<_> = board.spots(cell).collect();
            spots.sort_by_key(|spot| spot.step().y);
            for &spot in &spots {
                let lift = if before.has(cell, spot) { 0 } else { lift };
                self.pin(frame, self.spot(cell, spot) - Point::new(0, lift), spot, 0);
            }
            self.hub(frame, self.center(cell), spots.len());
        }
    }

    /// Draws the mat that a cell's pins lie on.
    pub(crate) fn mat(self, frame: &mut Frame, cell: Point) {
        let mat = self.mat_area(cell);
        frame.rounded(mat, Color::Stone);
        frame.rounded(mat.inset(1), Color::Black);
    }

    fn mat_area(self, cell: Point) -> Rect {
        self.cell_area(cell).inset(if self.is_roomy() { 3 } else { 1 })
    }

    fn hub(self, frame: &mut Frame, center: Point, pins: usize) {
        if !self.difficulty.is_numbered() {
            frame.circle(center, 2, Color::Grey);
        } else if !self.is_counting() {
            frame.rounded(Rect::around(center, 7, 9), Color::Black);
            Pen::small(Color::White).write(frame, center.x - 2, center.y - 3, &pins.to_string());
        }
    }
}
