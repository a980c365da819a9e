//! Test play: the game itself, on the cave at hand, with the player's steps written down.

use crate::console::{
    Action, Commands, Cues, Deals, Game, GameInfo, Input, InputError, Options, Prompts, Rules,
    Setup, Shortcut, UserFile,
};
use crate::games::rockfall::play::RockFall;
use crate::games::rockfall::rules::{
    CaveDef, CaveReplay, CurrentCave, Move, RockFallRules, StepInput,
};

pub(super) struct Playtest {
    pub(super) game: RockFall,
    sticks: Vec<StepInput>,
}

impl Playtest {
    pub(super) fn new(
        info: &'static GameInfo,
        def: &CaveDef,
        level: u32,
        seed: u64,
    ) -> Result<Self, InputError> {
        let mut options = Options::for_file(info);
        options.set("level", &level.to_string())?;
        options.set("lives", "1")?;
        let setup = Setup {
            file: Some(UserFile::new(def.to_bdcff().as_bytes())),
            ..Setup::new(options, seed)
        };
        let rules = RockFallRules::new(RockFallRules::VERSION, &setup.options);
        Ok(Self { game: RockFall::start(&setup, rules, "")?, sticks: Vec::new() })
    }

    pub(super) fn tick(&mut self, input: &Input, cues: &mut Cues) {
        if let Some(step) = input.shortcut().and_then(|it| self.move_for(it, cues)) {
            self.play(&step, cues);
        } else if self.game.rules.standing().ending.is_none() {
            let step = self.game.poll_deal().or_else(|| self.game.control(input, cues));
            if let Some(step) = step {
                self.play(&step, cues);
            }
        }
        self.game.animate(cues);
    }

    fn move_for(&mut self, shortcut: Shortcut, cues: &mut Cues) -> Option<Move> {
        let mut items = self.game.commands().into_iter();
        let item = items.find(|item| item.enabled && item.shortcut == Some(shortcut))?;
        self.game.command(item.command, cues)
    }

    fn play(&mut self, step: &Move, cues: &mut Cues) {
        let Ok(events) = self.game.rules.apply(step) else { return };
        self.game.show(events, cues);
        if let Move::Step(stick) = *step {
            self.sticks.push(stick);
        }
        // A rewind or a new life takes steps back.
        let steps = self.game.rules.current.as_ref().map_or(0, |it| it.cave.steps);
        self.sticks.truncate(steps as usize);
    }

    pub(super) fn is_left(&self, input: &Input) -> bool {
        let is_over = self.game.rules.standing().ending.is_some() && !self.game.busy();
        is_over
            || input.first_pressed([Action::Start, Action::Escape]).is_some()
            || input.shortcut() == Some(Shortcut::Back)
            || (input.pressed(Action::B)
                && !self.game.screen.shows_map
                && !self.game.can_change_digger())
    }

    pub(super) fn win(&self) -> Option<CaveReplay> {
        let CurrentCave { def, cave, start, .. } = self.game.rules.current.as_ref()?;
        let route = || self.sticks.iter().copied().collect();
        cave.won()
            .then(|| CaveReplay::of_won(&def.blueprint, start.level, start.seed, route(), cave))
    }

    pub(super) fn prompts(&self) -> Prompts {
        if self.game.screen.shows_map {
            self.game.prompts()
        } else if self.game.can_change_digger() {
            Prompts::new([(Action::B, "SWAP"), (Action::Y, "REWIND"), (Action::Start, "EDIT")])
        } else {
            Prompts::new([(Action::A, "GRAB"), (Action::Y, "REWIND"), (Action::B, "EDIT")])
        }
    }
}
