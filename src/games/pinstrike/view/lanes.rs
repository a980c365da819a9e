//! Lays out the lanes, and draws them with the pins and the ball in their places.

use super::pieces::{self, BallFace, BallStyle, Size};
use crate::console::{Color, Frame, Pen, Point, Rect, Sheet, hud, sheet};
use crate::games::pinstrike::rules::{Ball, Board, Difficulty, Puzzle, Spot};

static BOARDS: Sheet = sheet!("pinstrike/boards.png", 128, 208);
static AWNING: Sheet = sheet!("pinstrike/awning.png");

/// The lanes and their tees must fit in this area.
const ROOM: Rect = Rect::new(27, 18, 252, 206);
/// From this pitch up, the larger balls are used.
const ROOMY: i32 = 54;
/// No cell is wider than this, which leaves room beside a child's board for the large mascot.
pub(crate) const WIDEST: i32 = 76;

/// Returns the length of a lane before its first cell.
pub(crate) fn approach(pitch: i32) -> i32 {
    if pitch >= ROOMY { 28 } else { 16 }
}

/// Where a board's lanes lie on the screen. The methods draw things in their places on those lanes.
#[derive(Clone, Copy)]
pub(crate) struct LaneLayout {
    pub(crate) area: Rect,
    pitch: i32,
    difficulty: Difficulty,
}

impl LaneLayout {
    /// Lays out the lanes so that they and their approach have this centre.
    pub(crate) fn new(puzzle: &Puzzle, center: Point, pitch: i32) -> Self {
        let (size, center) =
            (puzzle.board.size * pitch, center - Point::new(0, approach(pitch) / 2));
        Self { area: Rect::around(center, size.x, size.y), pitch, difficulty: puzzle.difficulty }
    }

    pub(crate) fn filling_screen(puzzle: &Puzzle) -> Self {
        let size = puzzle.board.size;
        let fitting =
            |pitch| (ROOM.w / size.x).min((ROOM.h - approach(pitch)) / size.y).min(WIDEST);
        let pitch = fitting(fitting(0));
        let room = if pitch == WIDEST { Rect { w: 3 * WIDEST, ..ROOM } } else { ROOM };
        Self::new(puzzle, room.center(), pitch)
    }

    /// Returns the size of the mascot and the waiting balls that fit beside the lanes.
    pub(crate) fn side_size(self) -> Size {
        if self.pitch == WIDEST { Size::Large } else { Size::Small }
    }

    fn size(self) -> Size {
        if self.pitch >= ROOMY { Size::Large } else { Size::Small }
    }

    fn is_counting(self) -> bool {
        self.difficulty == Difficulty::Counting
    }

    pub(crate) fn center(self, cell: Point) -> Point {
        self.area.corner() + cell * self.pitch + Point::new(self.pitch / 2, self.pitch / 2)
    }

    pub(crate) fn spot(self, cell: Point, spot: Spot) -> Point {
        let reach = match self.is_counting() {
            true => self.pitch / 3,
            false => self.pitch / 2 - pieces::half_pin_length(self.pitch),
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
    pub(super) fn boards(self) -> Rect {
        Rect { h: self.area.h + approach(self.pitch), ..self.area }
    }

    /// Returns the area of a lane between its gutters.
    fn strip(self, lane: i32) -> Rect {
        Rect { x: self.area.x + lane * self.pitch + 1, w: self.pitch - 2, ..self.boards() }
    }

    /// Draws the lanes, with the lights down on all but the `lit` one.
    pub(crate) fn floor(self, frame: &mut Frame, lit: Option<i32>) {
        let (boards, pitch) = (self.boards(), self.pitch);
        frame.rounded(boards.inset(-3), Color::Black);
        frame.rounded(boards.inset(-2), Color::Silver);
        frame.fill(boards.inset(-1), Color::Black);
        for lane in 0..boards.w / pitch {
            let (strip, is_lit) = (self.strip(lane), lit == Some(lane));
            let wood = BOARDS.at(is_lit.into(), 0);
            let grain = Rect::new(lane * 12 % 48, wood.height() - strip.h, strip.w, strip.h);
            frame.blit(wood.part(grain), strip.x, strip.y);
            // A diamond in each cell shows where a pin would land.
            let inlay = if is_lit { Color::Grey } else { Color::Slate };
            for center in (0..self.area.h / pitch).map(|row| self.center(Point::new(lane, row))) {
                for down in -3..=3_i32 {
                    let half = (3 - down.abs()) * 2 / 3;
                    frame.fill(Rect::new(center.x - half, center.y + down, 2 * half + 1, 1), inlay);
                }
            }
            let foul_line = Rect { y: self.area.bottom() - 1, h: 2, ..strip };
            frame.fill(foul_line, if is_lit { Color::Red } else { Color::Slate });
        }
    }

    /// Draws the awning over the far end of the lanes, if there is room for it.
    pub(crate) fn awning(self, frame: &mut Frame) {
        let (stripes, rim) = (AWNING.whole(), self.area.inset(-3));
        let beam = Rect { y: self.area.y - stripes.height(), h: stripes.height(), ..rim };
        if beam.y < hud::FIELD.y {
            return;
        }
        frame.clipped(beam, |frame| {
            for x in (beam.x..beam.right()).step_by(stripes.width() as usize) {
                frame.blit(stripes, x, beam.y);
            }
        });
    }

    /// Edges a lane in yellow, with an arrow on its tee that the ball will cover.
    pub(crate) fn hint(self, frame: &mut Frame, lane: i32, bob: i32) {
        let strip = self.strip(lane);
        for (inset, color) in [(-1, Color::Yellow), (0, Color::Yellow), (1, Color::Black)] {
            frame.outline(strip.inset(inset), color);
        }
        frame.blit_centered(pieces::hint_arrow(), self.tee(lane) + Point::new(0, bob));
    }

    pub(crate) fn ball(self, frame: &mut Frame, at: Point, ball: Ball, face: BallFace) {
        BallStyle { size: self.size(), difficulty: self.difficulty }.draw(frame, at, ball, face);
    }

    /// Draws arrowheads along the ball's way up to the first pins, and lights their mat.
    pub(crate) fn aim(self, frame: &mut Frame, board: &Board, lane: i32) {
        if let Some(cell) = board.target(lane) {
            frame.rounded(self.mat_area(cell), Color::White);
            frame.rounded(self.mat_area(cell).inset(1), Color::Slate);
        }
        let end = board.target(lane).map_or(self.area.y, |cell| self.cell_area(cell).bottom());
        for y in (end + 5..self.area.bottom() - 5).rev().step_by(12) {
            let head = pieces::arrowhead(Spot::UP);
            let at = Rect::around(Point::new(self.tee(lane).x, y), head.width(), head.height());
            frame.blit_with(head, at.x, at.y, |_| Color::Charcoal);
        }
    }

    /// Draws a pin, which points the way that it will fly but stands up to be counted.
    pub(crate) fn pin(self, frame: &mut Frame, at: Point, spot: Spot) {
        let sprite = match self.is_counting() {
            true => pieces::upright_pin(self.size()),
            false => pieces::pointing_pin(self.pitch, spot),
        };
        frame.blit_centered(sprite, at);
    }

    pub(crate) fn counted_pin(self, frame: &mut Frame, at: Point) {
        frame.blit_centered(pieces::counted_pin(self.size()), at);
    }

    /// Draws all that stands on a board at rest.
    pub(crate) fn rack(self, frame: &mut Frame, board: &Board) {
        self.mats(frame, board);
        self.pins(frame, board, |_, _| Point::default());
        self.counts(frame, board);
    }

    /// Draws the mats that the pins lie on.
    pub(crate) fn mats(self, frame: &mut Frame, board: &Board) {
        board.cells_with_pins().for_each(|cell| self.mat(frame, cell));
    }

    pub(crate) fn mat(self, frame: &mut Frame, cell: Point) {
        frame.rounded(self.mat_area(cell), Color::Stone);
        frame.rounded(self.mat_area(cell).inset(1), Color::Ink);
    }

    fn mat_area(self, cell: Point) -> Rect {
        let area = self.cell_area(cell);
        Rect { x: area.x + 1, w: area.w - 2, ..area }
    }

    /// Draws the pins, each moved from its spot by its `offset`.
    pub(crate) fn pins(
        self,
        frame: &mut Frame,
        board: &Board,
        offset: impl Fn(Point, Spot) -> Point,
    ) {
        for cell in board.cells_with_pins() {
            // The far ones first, so that the near ones stand before them.
            let mut spots: Vec<_> = board.spots(cell).collect();
            spots.sort_by_key(|spot| spot.step().y);
            for spot in spots {
                self.pin(frame, self.spot(cell, spot) + offset(cell, spot), spot);
            }
        }
    }

    /// Writes the number of each cell's pins in its middle, where balls have numbers to match.
    pub(crate) fn counts(self, frame: &mut Frame, board: &Board) {
        if !self.difficulty.is_numbered() || self.is_counting() {
            return;
        }
        for cell in board.cells_with_pins() {
            let (center, count) = (self.center(cell), board.spots(cell).count().to_string());
            frame.rounded(Rect::around(center, 7, 9), Color::Black);
            Pen::small(Color::White).write(frame, center.x - 2, center.y - 3, &count);
        }
    }
}
