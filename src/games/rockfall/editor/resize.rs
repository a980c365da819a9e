//! Gives a cave a new size.

use crate::console::Point;
use crate::games::rockfall::rules::{Blueprint, Element, Grid};

/// The right and the bottom edge move with all that is in them, and what comes free is dirt.
pub(super) async fn resize(blueprint: &mut Blueprint, level: u32, size: Point) {
    let (old, mut new) = (
        blueprint.build_in_slices(level, 0).await.grid,
        Grid::filled(size.x, size.y, Element::Steel),
    );
    let inside = new.area().inset(1);
    for at in new.area().points() {
        match (source(at.x, size.x, old.width), source(at.y, size.y, old.height)) {
            (Some(x), Some(y)) => new.set(at, old.get(Point::new(x, y))),
            _ if inside.contains(at) => new.set(at, Element::Dirt),
            _ => {}
        }
    }
    blueprint.set_map(&new);
}

/// Returns the old row or column that a new one is copied from, if any.
fn source(at: i32, new_length: i32, old_length: i32) -> Option<i32> {
    let old_edge = old_length - 1;
    if at == new_length - 1 { Some(old_edge) } else { (at < old_edge).then_some(at) }
}
