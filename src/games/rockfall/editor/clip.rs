//! Rectangles of a cave: copying, clearing, turning over and putting down.

use crate::console::{Point, Rect};
use crate::games::rockfall::rules::{Behavior, Element, Grid, Heading, Traits};

#[derive(Clone, Copy)]
pub(super) enum Reflection {
    LeftToRight,
    TopToBottom,
}

impl Reflection {
    fn of_heading(self, heading: Heading) -> Heading {
        match (self, heading) {
            (Self::LeftToRight, Heading::Left | Heading::Right)
            | (Self::TopToBottom, Heading::Up | Heading::Down) => heading.opposite(),
            _ => heading,
        }
    }

    /// A creature, a belt and a slope turn round with their part of the cave.
    fn of_element(self, element: Element) -> Element {
        let behavior = match element.behavior() {
            Behavior::Fly(species, heading) => Behavior::Fly(species, self.of_heading(heading)),
            Behavior::Bites(heading) => Behavior::Bites(self.of_heading(heading)),
            Behavior::Grazes(heading) => Behavior::Grazes(self.of_heading(heading)),
            Behavior::Streaks(heading) => Behavior::Streaks(self.of_heading(heading)),
            Behavior::Conveys(heading) => Behavior::Conveys(self.of_heading(heading)),
            _ if element.is_slope() => return self.of_slope(element),
            _ => return element,
        };
        Element::all().find(|it| it.behavior() == behavior).unwrap_or(element)
    }

    fn of_slope(self, slope: Element) -> Element {
        let is_its_image = |other: &Element| {
            let faces = |face| {
                slope.is(Traits::sloping(face)) == other.is(Traits::sloping(self.of_heading(face)))
            };
            let is_of_its_stuff =
                [Traits::SOIL, Traits::PROOF].iter().all(|&it| slope.is(it) == other.is(it));
            other.is_slope() && is_of_its_stuff && Heading::ALL.into_iter().all(faces)
        };
        Element::all().find(is_its_image).unwrap_or(slope)
    }
}

pub(super) fn copy(grid: &Grid, area: Rect) -> Grid {
    let mut clip = Grid::filled(area.w, area.h, Element::Space);
    clip.area().points().for_each(|at| clip.set(at, grid.get(at + area.corner())));
    clip
}

/// Puts a clip down with its top left on `corner`. Returns the part of the cave that it covers.
pub(super) fn put(grid: &mut Grid, clip: &Grid, corner: Point) -> Rect {
    let area = Rect::new(corner.x, corner.y, clip.width, clip.height).intersection(grid.area());
    area.points().for_each(|at| grid.set(at, clip.get(at - corner)));
    area
}

/// Leaves dirt behind, but keeps the steel around the cave whole.
pub(super) fn clear(grid: &mut Grid, area: Rect) {
    for at in area.points() {
        if grid.area().inset(1).contains(at) || grid.get(at) != Element::Steel {
            grid.set(at, Element::Dirt);
        }
    }
}

pub(super) fn reflect(grid: &mut Grid, area: Rect, reflection: Reflection) {
    let clip = copy(grid, area);
    for at in clip.area().points() {
        let to = match reflection {
            Reflection::LeftToRight => Point::new(area.w - 1 - at.x, at.y),
            Reflection::TopToBottom => Point::new(at.x, area.h - 1 - at.y),
        };
        grid.set(to + area.corner(), reflection.of_element(clip.get(at)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rockfall::rules::Element::*;

    #[test]
    fn a_reflection_turns_what_has_a_direction_and_a_second_one_turns_it_back() {
        let things = [MothLeft, BiterUp, BeltRight, SteelSlopeUpLeft, Rock];
        let images = |reflection: Reflection| things.map(|it| reflection.of_element(it));
        assert_eq!(
            images(Reflection::LeftToRight),
            [MothRight, BiterUp, BeltLeft, SteelSlopeUpRight, Rock]
        );
        assert_eq!(
            images(Reflection::TopToBottom),
            [MothLeft, BiterDown, BeltRight, SteelSlopeDownLeft, Rock]
        );
        for reflection in [Reflection::LeftToRight, Reflection::TopToBottom] {
            assert!(
                Element::all().all(|it| reflection.of_element(reflection.of_element(it)) == it)
            );
        }
    }
}
