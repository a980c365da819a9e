//! Decides whose turn it is. Each player has a whole game, and a list of moves is the whole match:
//! whose move comes next follows from how the two games stand.

use super::Rules;
use crate::console::players::{BySeat, Contest, Ending, Seat, Standing};

/// A match result says how a game stands after its moves, for one player or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MatchResult {
    /// The standing has player 1's score and level, and the whole match's ending.
    pub(crate) standing: Standing,
    pub(crate) contest: Option<Contest>,
}

/// Borrows the rules of one game, or of two that take turns.
pub(crate) struct TurnOrder<'a, R> {
    first: &'a R,
    second: Option<&'a R>,
}

impl<'a, R: Rules> TurnOrder<'a, R> {
    /// Takes the rules out of `holders`, of which there are one or two.
    pub(crate) fn of<T>(holders: &'a [T], rules: impl Fn(&'a T) -> &'a R) -> Self {
        Self { first: rules(&holders[0]), second: holders.get(1).map(rules) }
    }

    /// Returns the seat that has had fewer turns, unless that player is out.
    pub(crate) fn turn(&self) -> Seat {
        let Some(second) = self.second else { return Seat::One };
        let wait = |rules: &R| (rules.standing().ending.is_some(), rules.turns());
        if wait(second) < wait(self.first) { Seat::Two } else { Seat::One }
    }

    pub(crate) fn first_loser(&self) -> Option<Seat> {
        let sides = Seat::BOTH.into_iter().zip([Some(self.first), self.second]);
        let has_lost = |rules: &R| rules.standing().ending == Some(Ending::Lost);
        sides.filter_map(|(seat, rules)| rules.is_some_and(has_lost).then_some(seat)).next()
    }

    /// Returns the seat whose game takes this move, or `None` if the match is over for good.
    pub(crate) fn mover(&self, step: &R::Move) -> Option<Seat> {
        let revived = R::reopens(step).then(|| self.first_loser()).flatten();
        revived.or_else(|| self.standing().ending.is_none().then(|| self.turn()))
    }

    pub(crate) fn standing(&self) -> Standing {
        let first = self.first.standing();
        let Some(second) = self.second.map(R::standing) else { return first };
        let ending = first.ending.zip(second.ending).map(|endings| match endings {
            (Ending::Won, Ending::Won) => Ending::Won,
            _ => Ending::Lost,
        });
        Standing { ending, practice: first.practice || second.practice, ..first }
    }

    pub(crate) fn match_result(&self) -> MatchResult {
        let in_turns = self.second.map(|second| {
            let sides = BySeat([self.first.standing(), second.standing()]);
            let leader = BySeat::new(|seat| sides[seat].score).leader();
            Contest { sides, turn: Some(self.turn()), leader, has_computer: false }
        });
        MatchResult {
            standing: self.standing(),
            contest: in_turns.or_else(|| self.first.contest()),
        }
    }
}
