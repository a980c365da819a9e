//! The few steps that the solver tries next: mostly sensible, and sometimes not.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::reach::ReachMap;
use crate::console::{Point, Random};
use crate::games::rockfall::rules::{Behavior, Cave, Element, Heading, StepInput, Touch, Traits};

/// A longer walk would go stale, since things move.
const LONGEST_WALK: usize = 14;
/// A maneuver waits so many steps for a fly or a rock to pass, or for a stone to give.
const MOST_WAITS: u32 = 10;

fn walk(way: Heading) -> StepInput {
    StepInput { toward: way.step(), ..StepInput::default() }
}

fn grab(way: Heading) -> StepInput {
    StepInput { grab: true, ..walk(way) }
}

/// Picks one of the cells, most often the first.
fn near(cells: &[u32], rng: &mut Random) -> Option<u32> {
    let among =
        (1_usize << rng.random_range(0..=cells.len().checked_ilog2()? + 1)).min(cells.len());
    cells[..among].choose(rng).copied()
}

pub(super) fn any_way(rng: &mut Random) -> Heading {
    Heading::ALL[rng.random_range(0..4_u32) as usize]
}

pub(super) struct Maneuver {
    /// The steps are in reverse order.
    sticks: Vec<StepInput>,
    /// The maneuver may still spend so many steps on waiting.
    waits_left: u32,
}

impl Maneuver {
    /// `exploration` is the percentage of maneuvers that do not head for what is wanted.
    pub(super) fn choose(
        cave: &Cave,
        reach: &ReachMap,
        exploration: u32,
        rng: &mut Random,
    ) -> Self {
        let ReachMap { exits, prizes, diamonds, .. } = reach;
        let wanted = match cave.exit_open {
            true if !exits.is_empty() => exits,
            _ if !prizes.is_empty() && (diamonds.is_empty() || rng.random_ratio(1, 4)) => prizes,
            _ => diamonds,
        };
        let target =
            if rng.random_ratio(1, 2) { wanted.first().copied() } else { near(wanted, rng) };
        let explores = target.is_none() || rng.random_ratio(exploration, 100);
        let mut sticks = match target {
            _ if !cave.grid.get(cave.player).is(Traits::VICTIM) => vec![StepInput::default()],
            Some(target) if !explores => {
                let end = |last| {
                    if rng.random_ratio(1, 5) { vec![grab(last)] } else { vec![walk(last)] }
                };
                Self::visit(reach, target, end)
            }
            _ => Self::explore(cave, reach, rng),
        };
        sticks.reverse();
        Self { sticks, waits_left: MOST_WAITS }
    }

    /// `end` makes the last step of the way into something else.
    fn visit(
        reach: &ReachMap,
        target: u32,
        end: impl FnOnce(Heading) -> Vec<StepInput>,
    ) -> Vec<StepInput> {
        let mut path = reach.path(target);
        let last = path.pop();
        let end = last.filter(|_| path.len() < 3 * LONGEST_WALK).map(end);
        path.truncate(if end.is_some() { path.len() } else { LONGEST_WALK });
        path.into_iter().map(walk).chain(end.into_iter().flatten()).collect()
    }

    fn explore(cave: &Cave, reach: &ReachMap, rng: &mut Random) -> Vec<StepInput> {
        let (down, aside) =
            (cave.gravity.way, cave.gravity.way.turned(if rng.random() { 1 } else { -1 }));
        let mut rest = |most: u32| vec![StepInput::default(); rng.random_range(0..=most) as usize];
        let (pause, delay, wait) = (rest(8), rest(20), rest(60));
        let stretch = |way, count: u32| vec![walk(way); count as usize];
        let length = rng.random_range(1..=6);
        match (rng.random_range(0..12), near(&reach.props, rng), near(&reach.levers, rng)) {
            // Lets something fall, at once or when its moment comes.
            (0, Some(prop), _) => Self::visit(reach, prop, |last| {
                [vec![walk(last)], delay, vec![walk(aside)], pause].concat()
            }),
            (1, Some(prop), _) => {
                Self::visit(reach, prop, |last| [vec![grab(last)], pause].concat())
            }
            // Digs a shaft under it.
            (2, Some(prop), _) => Self::visit(reach, prop, |last| {
                [vec![walk(last)], stretch(down, length), stretch(aside, 2), pause].concat()
            }),
            (3, Some(prop), _) => {
                Self::visit(reach, prop, |last| [vec![walk(last)], stretch(aside, length)].concat())
            }
            (4 | 5, _, Some(lever)) => {
                Self::visit(reach, lever, |last| match cave.grid.cells()[lever as usize].touch() {
                    Touch::Shoves => [grab(last), walk(last)].repeat(length as usize / 2 + 1),
                    Touch::Throws(_) => vec![grab(last)],
                    _ => stretch(last, length / 2 + 1),
                })
            }
            (6, ..) => {
                let stop_stirring = StepInput { grab: true, ..StepInput::default() };
                [vec![stop_stirring; cave.gravity.is_suspended.into()], wait].concat()
            }
            // With a bomb, a rocket or the hammer, this is a use of it.
            (7, ..) => {
                let way = any_way(rng);
                [vec![grab(way)], stretch(way.opposite(), 2), pause].concat()
            }
            (8, ..) => [stretch(any_way(rng), length), pause].concat(),
            (9, ..) => (0..length).map(|_| walk(any_way(rng))).collect(),
            _ => near(&reach.reached, rng)
                .map_or(pause, |cell| Self::visit(reach, cell, |last| vec![walk(last)])),
        }
    }

    /// Returns the next step, or `None` once the maneuver is done or cannot go on.
    pub(super) fn next(&mut self, cave: &Cave) -> Option<StepInput> {
        let stick = *self.sticks.last()?;
        let target = cave.player + stick.toward;
        let stays = stick.grab || stick.toward == Point::default();
        if !stays && self.waits_left > 0 && is_dangerous(cave, target) {
            self.waits_left -= 1;
            let can_wait = !is_dangerous(cave, cave.player);
            return if can_wait { Some(StepInput::default()) } else { self.sticks.pop() };
        }
        match cave.grid.get(target).touch() {
            _ if stays => self.sticks.pop(),
            Touch::Stone(_) if !cave.grid.get(target + stick.toward).is(Traits::EMPTY) => None,
            Touch::Blocks => None,
            _ => self.sticks.pop(),
        }
    }

    /// A stone gives only by chance, so a push that failed is made again.
    pub(super) fn note_blocked(&mut self, stick: StepInput) {
        if self.waits_left > 0 && !stick.grab {
            self.waits_left -= 1;
            self.sticks.push(stick);
        }
    }
}

/// Returns true if something is about to fall on that cell, or a fly to come beside it.
pub(super) fn is_dangerous(cave: &Cave, at: Point) -> bool {
    let up = cave.gravity.way.opposite();
    let (above, higher) = (cave.grid.get(at + up), cave.grid.get(at + up + up));
    let is_falling = |it: Element| matches!(it.behavior(), Behavior::Falls(_));
    let is_fly = |cell: Point| cave.grid.get(cell).species().is_some();
    let is_near_fly = |side: &Heading| {
        is_fly(at + *side)
            || (cave.grid.get(at + *side) == Element::Space
                && [-1, 0, 1].iter().any(|&turn| is_fly(at + *side + side.turned(turn))))
    };
    is_falling(above)
        || (above == Element::Space && higher.faller().is_some())
        || is_fly(at)
        || Heading::ALL.iter().any(is_near_fly)
}
