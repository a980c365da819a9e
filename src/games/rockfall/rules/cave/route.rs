//! The player's input for one step, and runs of it in BDCFF's notation: `.10 r13 ul2 D`.
//! In a cave for two, the second digger's letters follow a slash: `r/l3 ./U`.

use std::fmt;
use std::str::FromStr;

use crate::console::{BySeat, InputError, Point, Seat, quoted};

/// This many steps are over three hours of play.
pub(crate) const MAX_ROUTE_STEPS: u32 = 100_000;

const DIRECTIONS: [(&str, i32, i32); 8] = [
    ("u", 0, -1),
    ("d", 0, 1),
    ("l", -1, 0),
    ("r", 1, 0),
    ("ul", -1, -1),
    ("ur", 1, -1),
    ("dl", -1, 1),
    ("dr", 1, 1),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct StepInput {
    pub(crate) toward: Point,
    /// The player reaches into the cell without moving there.
    pub(crate) grab: bool,
    pub(crate) self_destruct: bool,
    /// These are `toward` and `grab` for the second digger. A cave for one ignores them.
    pub(crate) partner: (Point, bool),
}

impl StepInput {
    /// Joins the sticks of two diggers into the input of one step.
    pub(crate) fn of_both(BySeat([first, second]): BySeat<Self>) -> Self {
        Self { partner: (second.toward, second.grab), ..first }
    }

    /// Returns the input in which only this seat's digger does what this stick says.
    pub(crate) fn given_to(self, seat: Seat) -> Self {
        Self::of_both(BySeat::new(|own| if own == seat { self } else { Self::default() }))
    }

    /// Returns one seat's stick alone.
    pub(crate) fn of(self, seat: Seat) -> Self {
        match seat {
            Seat::One => Self { partner: Default::default(), ..self },
            Seat::Two => Self { toward: self.partner.0, grab: self.partner.1, ..Self::default() },
        }
    }

    pub(crate) fn moves(self, seat: Seat) -> bool {
        self.of(seat) != Self::default()
    }

    fn read_stick(letters: &str) -> Result<Self, InputError> {
        let mut stick = Self::default();
        for letter in letters.chars() {
            stick.grab |= letter.is_ascii_uppercase();
            match letter {
                'u' | 'U' => stick.toward.y = -1,
                'd' | 'D' => stick.toward.y = 1,
                'l' | 'L' => stick.toward.x = -1,
                'r' | 'R' => stick.toward.x = 1,
                'k' => stick.self_destruct = true,
                '.' | 'F' | 'c' => {}
                _ => {
                    let cause = "is not a move; use u, d, l, r or . with a count, as in r13";
                    return Err(InputError::new(format!("{} {cause}", quoted(letters))));
                }
            }
        }
        Ok(stick)
    }
}

impl FromStr for StepInput {
    type Err = InputError;

    fn from_str(letters: &str) -> Result<Self, InputError> {
        let (first, second) = letters.split_once('/').unwrap_or((letters, ""));
        Ok(Self::of_both(BySeat([Self::read_stick(first)?, Self::read_stick(second)?])))
    }
}

impl fmt::Display for StepInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = DIRECTIONS.iter().find(|&&(_, x, y)| Point::new(x, y) == self.toward);
        match direction {
            Some((letters, ..)) if self.grab => f.write_str(&letters.to_uppercase())?,
            Some((letters, ..)) => f.write_str(letters)?,
            None => f.write_str(if self.grab { "F" } else { "." })?,
        }
        f.write_str(if self.self_destruct { "k" } else { "" })?;
        if self.moves(Seat::Two) { write!(f, "/{}", self.of(Seat::Two)) } else { Ok(()) }
    }
}

/// A series of inputs, kept as runs with their repeat counts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct CaveRoute {
    runs: Vec<(StepInput, u32)>,
    length: u32,
    takes_two: bool,
}

impl CaveRoute {
    pub(crate) fn append(&mut self, text: &str) -> Result<(), InputError> {
        let too_long = || InputError::new(format!("a route has at most {MAX_ROUTE_STEPS} steps"));
        // Counts end a token too, so that `r3u2` reads as `r3 u2`.
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let letters = rest.find(|c: char| c.is_ascii_digit() || c.is_whitespace());
            let (letters, tail) = rest.split_at(letters.unwrap_or(rest.len()));
            let digits = tail.find(|c: char| !c.is_ascii_digit());
            let (digits, tail) = tail.split_at(digits.unwrap_or(tail.len()));
            if letters.is_empty() {
                return Err(InputError::new(format!("the count {} has no move", quoted(digits))));
            }
            let count =
                if digits.is_empty() { 1 } else { digits.parse().map_err(|_| too_long())? };
            if self.length.saturating_add(count) > MAX_ROUTE_STEPS {
                return Err(too_long());
            }
            self.push(letters.parse()?, count);
            rest = tail.trim_start();
        }
        Ok(())
    }

    fn push(&mut self, stick: StepInput, count: u32) {
        self.runs.push((stick, count));
        self.length += count;
        self.takes_two |= count > 0 && Seat::BOTH.into_iter().all(|seat| stick.moves(seat));
    }

    /// True if two diggers move in one step, which one person cannot play.
    pub(crate) fn takes_two(&self) -> bool {
        self.takes_two
    }

    pub(crate) fn length(&self) -> u32 {
        self.length
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = StepInput> {
        self.runs.iter().flat_map(|&(stick, count)| std::iter::repeat_n(stick, count as usize))
    }
}

impl FromIterator<StepInput> for CaveRoute {
    fn from_iter<I: IntoIterator<Item = StepInput>>(sticks: I) -> Self {
        let sticks: Vec<_> = sticks.into_iter().collect();
        let mut route = Self::default();
        sticks.chunk_by(StepInput::eq).for_each(|run| route.push(run[0], run.len() as u32));
        route
    }
}

impl fmt::Display for CaveRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let token = |&(stick, count): &(StepInput, u32)| {
            if count == 1 { stick.to_string() } else { format!("{stick}{count}") }
        };
        f.write_str(&self.runs.iter().map(token).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for CaveRoute {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut route = Self::default();
        route.append(text).map(|()| route)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_unrolls_and_prints_as_it_was_read() {
        let route: CaveRoute = " .2 UL r0 d2F .k r/L2 /u d/.".parse().unwrap();
        let steps: Vec<_> = route.steps().map(|stick| stick.to_string()).collect();
        assert_eq!(steps, [".", ".", "UL", "d", "d", "F", ".k", "r/L", "r/L", "./u", "d"]);
    }

    #[test]
    fn nonsense_and_endless_routes_are_refused() {
        for bad in ["x3", "r/l/u", "5", "r100001", "r99999999999999"] {
            assert!(bad.parse::<CaveRoute>().is_err(), "{bad}");
        }
    }
}
