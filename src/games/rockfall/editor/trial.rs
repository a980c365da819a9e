//! Test play: the game itself, on the cave at hand, with the player's steps written down.

use crate::console::{
    Action, Cues, Deals, Frame, Game, GameInfo, Input, InputError, Options, Prompts, Rules, Setup,
    View,
};
use crate::games::rockfall::RockFall;
use crate::games::rockfall::cave::Stick;
use crate::games::rockfall::files::{Entry, Replay};
use crate::games::rockfall::moves::Move;
use crate::games::rockfall::rules::Expedition;

pub(super) struct Trial {
    game: RockFall,
    sticks: Vec<Stick>,
}

impl Trial {
    pub(super) fn new(
        info: &'static GameInfo,
        entry: &Entry,
        level: u32,
        seed: u64,
    ) -> Result<Self, InputError> {
        let mut options = Options::defaults(info);
        options.set("level", &level.to_string())?;
        options.set("lives", "1")?;
        let setup =
            Setup { file: Some(entry.to_bdcff().as_bytes().into()), ..Setup::new(options, seed) };
        Ok(Self { game: RockFall::start(&setup, Expedition::default(), "")?, sticks: Vec::new() })
    }

    fn next_move(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.game.rules.standing().ending.is_some() {
            return None;
        }
        self.game.poll_deal().or_else(|| self.game.control(input, cues))
    }

    pub(super) fn tick(&mut self, input: &Input, cues: &mut Cues) {
        let step = self.next_move(input, cues);
        if let Some(step) = step {
            // The game makes no move that it would refuse.
            let _ = self.game.perform(&step, cues);
            if let Move::Step(stick) = step {
                self.sticks.push(stick);
            }
            // A rewind or a new life takes steps back.
            self.sticks.truncate(
                self.game.rules.visit.as_ref().map_or(0, |visit| visit.cave.steps as usize),
            );
        }
        self.game.animate(cues);
    }

    pub(super) fn is_left(&self, input: &Input) -> bool {
        let is_over = self.game.rules.standing().ending.is_some() && !self.game.busy();
        is_over
            || input.first_pressed([Action::Start, Action::Escape]).is_some()
            || (input.pressed(Action::B) && !self.game.overview)
    }

    pub(super) fn win(&self) -> Option<Replay> {
        let visit = self.game.rules.visit.as_ref().filter(|visit| visit.cave.won())?;
        Some(Replay::of_win(
            &visit.entry.plan,
            visit.entrance.level,
            visit.entrance.seed,
            self.sticks.iter().copied().collect(),
        ))
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View) {
        self.game.draw(frame, view);
    }

    pub(super) fn prompts(&self) -> Prompts {
        if self.game.overview {
            self.game.prompts()
        } else {
            Prompts::new([(Action::A, "GRAB"), (Action::Y, "REWIND"), (Action::B, "EDIT")])
        }
    }
}
