//! Gives a cave a new map, or a new size.

use crate::console::Point;
use crate::games::rockfall::cave::{Element, Grid, Plan};

/// The grid becomes the map of all five levels, in the place of any drawing commands.
pub(super) fn paint(plan: &mut Plan, grid: &Grid) {
    let size = Point::new(grid.width, grid.height);
    plan.visible = plan.visible.filter(|_| size == plan.size);
    (plan.size, plan.map, plan.objects) = (size, Some(grid.rows()), Vec::new());
}

/// The right and the bottom edge move with all that is in them, and what comes free is dirt.
pub(super) fn resize(plan: &mut Plan, level: u32, size: Point) {
    let (old, mut new) = (plan.build(level, 0).grid, Grid::filled(size.x, size.y, Element::Steel));
    let inside = new.area().inset(1);
    for at in new.area().points() {
        match (source(at.x, size.x, old.width), source(at.y, size.y, old.height)) {
            (Some(x), Some(y)) => new.set(at, old.get(Point::new(x, y))),
            _ if inside.contains(at) => new.set(at, Element::Dirt),
            _ => {}
        }
    }
    paint(plan, &new);
}

/// The old row or column that a new one is copied from, if any.
fn source(at: i32, new_length: i32, old_length: i32) -> Option<i32> {
    let old_edge = old_length - 1;
    if at == new_length - 1 { Some(old_edge) } else { (at < old_edge).then_some(at) }
}
