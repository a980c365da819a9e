//! The stars that a level has earned.

use crate::console::{Frame, MOST_STARS, Point, Sheet, sheet};

/// The sheet has an empty place, and then a star.
static STARS: Sheet = sheet!("console/stars.png", 9, 9);

pub(crate) const PITCH: i32 = 9;
pub(crate) const WIDTH: i32 = PITCH * MOST_STARS as i32;

pub(crate) fn one(frame: &mut Frame, at: Point, is_earned: bool) {
    frame.blit(STARS.cell(is_earned.into()), at.x, at.y);
}

pub(crate) fn row(frame: &mut Frame, at: Point, earned: u8) {
    for place in 0..MOST_STARS {
        one(frame, at + Point::new(PITCH * i32::from(place), 0), place < earned);
    }
}
