//! Marks a piece and its cursor as one seat's. In versus the two pieces can meet between the boards.

use super::{BLAZE, HexLayout};
use crate::console::{Color, Frame, Point, Rect, Seat};
use crate::games::hexaflare::rules::PieceCells;

/// Draws player 1's ring or player 2's cross.
fn sign(frame: &mut Frame, seat: Seat, at: Point, radius: i32, color: Color) {
    match seat {
        Seat::One => frame.circle(at, radius, color),
        Seat::Two => {
            frame.fill(Rect::around(at, 2 * radius + 1, 1), color);
            frame.fill(Rect::around(at, 1, 2 * radius + 1), color);
        }
    }
}

/// Draws a seat's cursor: its sign on a round plate for player 1, and on a square one for player 2.
pub(crate) fn owners_badge(frame: &mut Frame, seat: Seat, at: Point) {
    for (radius, color) in [(5, Color::Black), (4, seat.color())] {
        match seat {
            Seat::One => frame.disc(at, radius, color),
            Seat::Two => frame.fill(Rect::around(at, 2 * radius + 1, 2 * radius + 1), color),
        }
    }
    sign(frame, seat, at, 2 + seat as i32, Color::Black);
}

/// Draws an edge in the seat's colour, to go under a piece.
pub(crate) fn owners_edge(frame: &mut Frame, layout: HexLayout, seat: Seat, cells: PieceCells) {
    for (width, color) in [(2, Color::Black), (1, seat.color())] {
        for by in Rect::around(Point::default(), 3, 3).points() {
            for cell in cells {
                layout.tinted(frame, layout.at(cell) + by * width, BLAZE, |_| color);
            }
        }
    }
}

/// Stamps the seat's sign on each cell of a piece but the pivot, which has its dot.
pub(crate) fn owners_signs(frame: &mut Frame, layout: HexLayout, seat: Seat, cells: PieceCells) {
    for &cell in &cells[1..] {
        sign(frame, seat, layout.at(cell), 3, Color::Black);
    }
}
