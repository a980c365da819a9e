//! Keeps the pours, undos and hints of one puzzle, and scores them.

use super::{Board, Event, HIDDEN, Pour, PourRule, Puzzle};
use crate::console::History;

/// An attempt is the player's progress on one puzzle.
#[derive(Clone)]
pub(crate) struct Attempt {
    /// The puzzle has the colours that have been revealed so far.
    pub(crate) puzzle: Puzzle,
    pub(crate) rule: PourRule,
    /// The record holds this many moves of the attempt, counting its deal.
    pub(crate) logged: usize,
    pub(crate) history: History<Board>,
    pub(crate) par: Option<u32>,
    pub(crate) hints: u32,
    pub(crate) undos: u32,
    /// These pours lead from each board of the history to the next.
    pours: Vec<Pour>,
    /// The attempt stood so before its last reveal.
    before_reveal: Option<Box<Self>>,
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle, par: Option<u32>, rule: PourRule) -> Self {
        let history = History::new(puzzle.board);
        Self {
            puzzle,
            rule,
            logged: 0,
            history,
            par,
            hints: 0,
            undos: 0,
            pours: Vec::new(),
            before_reveal: None,
        }
    }

    pub(crate) fn pour(&mut self, pour: Pour) -> Option<Event> {
        let (event, next) = (self.poured(pour)?, self.board().after(pour, self.rule).ok()?);
        self.pours.truncate(self.history.depth());
        self.pours.push(pour);
        self.history.push(next);
        Some(event)
    }

    pub(crate) fn redo(&mut self) -> Option<Event> {
        let event = self.poured(*self.pours.get(self.history.depth())?);
        self.history.redo();
        event
    }

    fn poured(&self, pour: Pour) -> Option<Event> {
        let [source, receiver] = [pour.from, pour.to].map(|place| self.board().bottles()[place]);
        let layers = self.board().flow(source, receiver, self.rule).ok()?;
        Some(Event::Poured { pour, source, receiver, layers })
    }

    pub(crate) fn undo(&mut self) -> Option<Event> {
        self.history.undo();
        self.undos += 1;
        let Pour { from, to } = *self.pours.get(self.history.depth())?;
        Some(Event::Rewound(vec![from.min(to), from.max(to)]))
    }

    pub(crate) fn reset(&mut self) -> Event {
        let changed = self.bottles_unlike(&self.puzzle.board);
        (self.history, self.undos) = (History::new(self.puzzle.board), 0);
        self.pours.clear();
        Event::Rewound(changed)
    }

    fn bottles_unlike(&self, other: &Board) -> Vec<usize> {
        let (own, other) = (self.board().bottles(), other.bottles());
        (0..own.len()).filter(|&place| own[place] != other[place]).collect()
    }

    pub(crate) fn can_reveal(&self, color: u8) -> bool {
        let adds_up = |spot| self.board().recolored(spot, color).adds_up();
        (1..HIDDEN).contains(&color) && self.board().uncovered().is_some_and(adds_up)
    }

    /// A hidden layer never moves, so its colour holds for every board of the history.
    pub(crate) fn reveal(&mut self, color: u8) -> Option<Event> {
        let spot = self.board().uncovered()?;
        let earlier = self.before_reveal.take();
        self.before_reveal = Some(Box::new(Self { before_reveal: earlier, ..self.clone() }));
        let boards = self.history.states_mut().chain([&mut self.puzzle.board]);
        boards.for_each(|board| *board = board.recolored(spot, color).decided());
        Some(Event::Revealed(spot.0))
    }

    pub(crate) fn has_revealed(&self) -> bool {
        self.before_reveal.is_some()
    }

    pub(crate) fn forget(&mut self) -> Option<Event> {
        let earlier = *self.before_reveal.take()?;
        let changed = self.bottles_unlike(earlier.board());
        *self = Self { logged: self.logged, hints: self.hints, undos: self.undos, ..earlier };
        Some(Event::Rewound(changed))
    }

    pub(crate) fn board(&self) -> &Board {
        self.history.present()
    }

    pub(crate) fn moves(&self) -> u32 {
        self.history.depth() as u32
    }

    /// True if every move since the deal was a pour.
    pub(crate) fn has_only_poured(&self) -> bool {
        self.logged == 1 + self.history.depth()
    }

    /// True if a bottle was dealt empty, and none of the pours that stand went into it.
    pub(crate) fn has_an_unused_bottle(&self) -> bool {
        let pours = &self.pours[..self.history.depth()];
        let mut bottles = self.puzzle.board.bottles().iter().enumerate();
        bottles.any(|(place, bottle)| bottle.is_empty() && pours.iter().all(|it| it.to != place))
    }

    pub(crate) fn over_par(&self) -> u32 {
        self.par.map_or(0, |par| self.moves().saturating_sub(par))
    }

    /// Returns 100 a colour, and as much again at par. Each hint takes a fifth of what is left.
    pub(crate) fn points(&self) -> u64 {
        let each = 100 + 100_u32.saturating_sub(self.over_par().saturating_mul(20));
        let full = u64::from(self.board().color_count() * each);
        (0..self.hints.min(50)).fold(full, |points, _| points * 4 / 5).max(10) / 10 * 10
    }
}
