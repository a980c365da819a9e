//! Two diggers in one cave. No rule here asks which seat a digger has, so none can favour one.

use super::{
    Behavior, Cave, CaveEvent, CaveOutcome, Element, Grid, Heading, Scan, StepInput, Touch,
};
use crate::console::{BySeat, Point, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Digger {
    /// The digger is in the cell with this index, or was when he died.
    cell: usize,
    /// A digger who waits in the exit is not on the grid, so nothing can harm him.
    shelter: Option<Shelter>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Shelter {
    /// The digger came in from the cell with this index, and can go back to it.
    doorstep: usize,
    form: Element,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pair {
    diggers: [Digger; 2],
    pub(super) has_lost_one: bool,
}

impl Pair {
    /// Returns the pair of a cave that has a start for each seat.
    pub(super) fn find(grid: &Grid) -> Option<Self> {
        let is_seconds = |it: &Element| *it == Element::PartnerEntrance;
        let second = grid.cells.iter().position(is_seconds)?;
        let first = grid.cells.iter().position(|it| it.is_start() && !is_seconds(it))?;
        let diggers = [first, second].map(|cell| Digger { cell, shelter: None });
        Some(Self { diggers, has_lost_one: false })
    }

    fn digger(&self, seat: Seat) -> Digger {
        self.diggers[seat as usize]
    }

    fn seat_in(&self, cell: usize) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.digger(seat) == Digger { cell, shelter: None })
    }

    fn note_move(&mut self, from: usize, to: Digger) {
        if let Some(seat) = self.seat_in(from) {
            self.diggers[seat as usize] = to;
        }
    }
}

impl Cave {
    /// Returns the seats that have a digger of their own.
    pub(crate) fn seats(&self) -> &'static [Seat] {
        if self.pair.is_some() { &Seat::BOTH } else { &[Seat::One] }
    }

    /// Returns where a seat's digger is. In a cave for one, both seats have the same.
    pub(crate) fn digger(&self, seat: Seat) -> Point {
        self.pair.map_or(self.player, |pair| self.grid.place(pair.digger(seat).cell))
    }

    /// True while one of two diggers waits in the exit.
    pub(crate) fn is_in_exit(&self, seat: Seat) -> bool {
        self.pair.is_some_and(|pair| pair.digger(seat).shelter.is_some())
    }

    /// The cave is won once both are in the exit, and lost with the first who dies.
    pub(super) fn judge_pair(&mut self) {
        let Some(pair) = &mut self.pair else { return };
        let is_gone = |it: &Digger| it.shelter.is_none() && !self.grid.cells[it.cell].is_start();
        pair.has_lost_one |= pair.diggers.iter().any(is_gone);
        if pair.diggers.iter().all(|it| it.shelter.is_some()) {
            self.outcome = Some(CaveOutcome::Won);
        }
    }
}

impl Scan<'_> {
    /// Settles what each digger will do in this step, before anything has moved.
    pub(super) fn give_orders(&mut self, sticks: BySeat<StepInput>) {
        let Some(pair) = self.cave.pair else { return };
        let [first, second] = Seat::BOTH.map(|seat| self.claims(pair.digger(seat), sticks[seat]));
        let contested = first.into_iter().flatten().find(|&cell| second.contains(&Some(cell)));
        if let Some(cell) = contested.filter(|_| !pair.has_lost_one) {
            self.emit(CaveEvent::Blocked, self.cave.grid.place(cell));
        }
        let is_halted = contested.is_some() || pair.has_lost_one;
        self.orders =
            BySeat::new(|seat| Some(if is_halted { StepInput::default() } else { sticks[seat] }));
        for seat in Seat::BOTH {
            self.leave_exit(seat, pair.digger(seat));
        }
    }

    /// Returns the cells that a step needs: the one ahead, and the one that a pushed thing goes to.
    fn claims(&self, digger: Digger, stick: StepInput) -> [Option<usize>; 2] {
        let grid = &self.cave.grid;
        let target = grid.place(digger.cell) + stick.toward;
        let [ahead, beyond] = [target, target + stick.toward].map(|at| Some(grid.index(at)));
        let is_sideways = Heading::of(stick.toward)
            .is_some_and(|way| self.cave.gravity.way.sides().contains(&way));
        match (digger.shelter, grid.get(target).touch()) {
            _ if stick.toward == Point::default() => [None; 2],
            (Some(shelter), _) => [ahead.filter(|&cell| cell == shelter.doorstep), None],
            (None, Touch::Stone(_)) if is_sideways => [ahead, beyond],
            (None, Touch::Shoves) if stick.grab => [ahead, beyond],
            (None, Touch::Bobs) => [ahead, beyond],
            // The exit has room for both.
            (None, Touch::Wins | Touch::Stone(_) | Touch::Shoves) => [None; 2],
            (None, _) => [ahead, None],
        }
    }

    /// Lets a player act who is one of a pair. A third, such as a ghost leaves, stands still.
    pub(super) fn act_in_pair(&mut self, pair: Pair, at: Point) {
        let mut stick = StepInput::default();
        if let Some(seat) = pair.seat_in(self.cave.grid.index(at)) {
            let Some(order) = self.orders[seat].take() else { return };
            // The one in front goes first, so that following works in every direction.
            let other = pair.digger(seat.other());
            if other.shelter.is_none()
                && self.claims(pair.digger(seat), order).contains(&Some(other.cell))
            {
                self.act_in_pair(pair, self.cave.grid.place(other.cell));
            }
            stick = order;
        }
        self.stick = stick;
        let element = self.cave.grid.get(at);
        match element.behavior() {
            Behavior::Digs(gear) => self.player(at, element, gear),
            Behavior::Stirs => self.stir(at),
            Behavior::Hammers => self.hammer(at),
            _ => {}
        }
    }

    pub(super) fn note_pair_move(&mut self, from: Point, to: Point) {
        if let Some(pair) = &mut self.cave.pair {
            let grid = &self.cave.grid;
            pair.note_move(grid.index(from), Digger { cell: grid.index(to), shelter: None });
        }
    }

    /// Takes a digger off the grid to wait for the other, and returns the exit's place.
    pub(super) fn enter_exit(&mut self, at: Point, form: Element) -> Point {
        let exit = at + self.stick.toward;
        let [doorstep, cell] = [at, exit].map(|at| self.cave.grid.index(at));
        if let Some(pair) = &mut self.cave.pair {
            pair.note_move(doorstep, Digger { cell, shelter: Some(Shelter { doorstep, form }) });
        }
        self.write(at, Element::Space);
        self.emit(CaveEvent::Sheltered, exit);
        exit
    }

    /// A digger who has gone in too soon can come back and help.
    fn leave_exit(&mut self, seat: Seat, digger: Digger) {
        let Some(Shelter { doorstep, form }) = digger.shelter else { return };
        let toward = self.orders[seat].take().unwrap_or_default().toward;
        let target = self.cave.grid.place(digger.cell) + toward;
        let is_free = self.cave.grid.cells[doorstep] == Element::Space;
        if self.cave.grid.index(target) != doorstep || !is_free {
            return;
        }
        self.arrive(target, toward, form);
        self.emit(CaveEvent::Walked, target);
        if let Some(pair) = &mut self.cave.pair {
            pair.diggers[seat as usize] = Digger { cell: doorstep, shelter: None };
        }
    }
}
