//! The four ways across a cave.

use crate::console::Point;

/// The headings are listed clockwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    Left,
    Up,
    Right,
    Down,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// Returns `None` for a diagonal, or for no step at all.
    pub(crate) fn of(step: Point) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.step() == step)
    }

    pub(crate) fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    pub(crate) fn arrow(self) -> &'static str {
        ["←", "↑", "→", "↓"][self as usize]
    }

    pub(crate) const fn step(self) -> Point {
        [Point::new(-1, 0), Point::new(0, -1), Point::new(1, 0), Point::new(0, 1)][self as usize]
    }

    /// Turns clockwise by so many quarters.
    pub(crate) fn turned(self, quarters: i32) -> Self {
        Self::ALL[(self as i32 + quarters) as usize & 3]
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    /// Returns both sides, in the order in which a thing that is falling this way tries them.
    pub(crate) fn sides(self) -> [Self; 2] {
        [self.turned(1), self.turned(-1)]
    }
}

impl std::ops::Add<Heading> for Point {
    type Output = Self;

    fn add(self, heading: Heading) -> Self {
        self + heading.step()
    }
}
