//! Moves cursors in the same way in all menus and games.

use crate::console::audio::Cues;
use crate::console::gfx::{HEIGHT, Point, Rect};
use crate::console::players::Input;

/// Returns the place that is `by` on from `place`, on a ring of `count`.
pub(crate) fn wrap(place: usize, by: i32, count: usize) -> usize {
    (place as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

/// Returns how far `to` is from `from` on a ring of `length` places, the shorter way round.
pub(crate) fn ring_distance(from: i32, to: i32, length: i32) -> i32 {
    (to - from + length / 2).rem_euclid(length) - length / 2
}

/// Moves a cursor to what is `under` the pointer, or else to where the stick has `stepped` it.
/// False while the pointer is in use but on nothing, when a click should not act on the cursor.
pub(crate) fn steer<T: PartialEq>(
    cursor: &mut T,
    stepped: T,
    under: impl FnOnce(Point) -> Option<T>,
    input: &Input,
    cues: &mut Cues,
) -> bool {
    let pointed = input.pointer().map(under);
    let on_target = !matches!(pointed, Some(None));
    cues.move_cursor(cursor, pointed.flatten().unwrap_or(stepped));
    on_target
}

/// Moves a cursor among areas that stand in rows. Returns what [`steer`] does.
pub(crate) fn steer_among(
    cursor: &mut usize,
    areas: &[Rect],
    input: &Input,
    cues: &mut Cues,
) -> bool {
    let stepped = neighbour(areas, (*cursor).min(areas.len() - 1), input.step());
    steer(cursor, stepped, |at| areas.iter().position(|area| area.contains(at)), input, cues)
}

/// Returns where a step leads: along the list to either side, or to the nearest area of the next row.
fn neighbour(areas: &[Rect], from: usize, step: Point) -> usize {
    if step.y == 0 {
        return wrap(from, step.x, areas.len());
    }
    let own = areas[from];
    let distance = |&place: &usize| {
        let down = ((areas[place].y - own.y) * step.y).rem_euclid(HEIGHT);
        (down, areas[place].center().x.abs_diff(own.center().x))
    };
    (0..areas.len()).filter(|&place| areas[place].y != own.y).min_by_key(distance).unwrap_or(from)
}

/// Returns which way the stick, a swipe, or a click on either half of `area` turns a value.
pub(crate) fn turn(input: &Input, area: Rect) -> i32 {
    match input.click().filter(|&at| area.contains(at)) {
        Some(at) if at.x < area.center().x => -1,
        Some(_) => 1,
        None => page_turn(input),
    }
}

/// Returns which way the stick or a swipe turns a page.
pub(crate) fn page_turn(input: &Input) -> i32 {
    input.step().x + input.swipe()
}

/// True if a cursor that is `steps` from a replayed move, due in `ticks`, should take a step now.
pub(crate) fn time_to_step(steps: i32, ticks: u32) -> bool {
    const PACE: u32 = 5;
    steps != 0 && ticks.is_multiple_of(PACE) && ticks <= (steps.unsigned_abs() + 1) * PACE
}

impl Point {
    /// Returns how many steps a cursor needs to go this far.
    pub(crate) fn steps(self) -> i32 {
        self.x.abs() + self.y.abs()
    }

    /// Returns the first step of a cursor that goes this far.
    pub(crate) fn first_step(self) -> Self {
        if self.x != 0 { Self::new(self.x.signum(), 0) } else { Self::new(0, self.y.signum()) }
    }

    /// Returns the dot product, which is greatest for the `way` that points most nearly as this does.
    pub(crate) fn dot(self, way: Self) -> i32 {
        self.x * way.x + self.y * way.y
    }
}
