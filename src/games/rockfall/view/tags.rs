//! Says which of two diggers is whose, by a tag over its head.

use super::tiles::TILE;
use crate::console::{Color, Frame, Pen, Point, Rect, Seat, View, hud};

/// Says who steers the diggers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Control {
    /// One person steers this seat's digger, and can change to the other.
    Alone(Seat),
    Team,
}

impl Control {
    /// Returns the digger whom the view follows in a cave that is too large for it.
    pub(crate) fn followed(self) -> Seat {
        if let Self::Alone(seat) = self { seat } else { Seat::One }
    }

    pub(crate) fn steers(self, seat: Seat) -> bool {
        self == Self::Team || self == Self::Alone(seat)
    }
}

/// Frames the digger whom one person steers. The corners hide nothing of the cells around him.
pub(super) fn draw_steered(frame: &mut Frame, digger: Point) {
    let area = Rect::new(digger.x, digger.y, TILE, TILE).inset(-1);
    for (x, way_x) in [(area.x, 1), (area.right() - 1, -1)] {
        for (y, way_y) in [(area.y, 1), (area.bottom() - 1, -1)] {
            for (out, color) in [(1, Color::Black), (0, Color::White)] {
                let corner = Point::new(x - out * way_x, y - out * way_y);
                frame.line(corner, corner + Point::new((3 + out) * way_x, 0), color);
                frame.line(corner, corner + Point::new(0, (3 + out) * way_y), color);
            }
        }
    }
}

/// Draws a seat's number over its digger, until that player has set off.
pub(super) fn draw_number(frame: &mut Frame, view: &View, seat: Seat, digger: Point) {
    let bob = if view.reduced_motion { 0 } else { view.cycle(2, 20) as i32 };
    let plate = Rect::new(digger.x - 1, (digger.y - 14 - bob).max(hud::FIELD.y + 1), TILE + 2, 11);
    frame.rounded(plate.inset(-1), Color::Black);
    frame.rounded(plate, seat.color());
    frame.fill(Rect::new(plate.center().x - 2, plate.bottom(), 4, 1), seat.color());
    frame.fill(Rect::new(plate.center().x - 1, plate.bottom() + 1, 2, 1), seat.color());
    let name = format!("{}P", seat.number());
    Pen::small(Color::Black).centered().write(frame, plate.center().x + 1, plate.y + 2, &name);
}
