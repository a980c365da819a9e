//! Test play: the game itself, on the cave at hand, with the player's steps written down.

use crate::console::{
    Action, Commands, Cues, Deals, Game, GameInfo, Input, InputError, Options, Prompts, Rules,
    Setup, SharedValue, Shortcut, SlowMove, UserFile,
};
use crate::games::rockfall::deal::UserCaves;
use crate::games::rockfall::play::RockFall;
use crate::games::rockfall::rules::{
    CaveDef, CaveReplay, CurrentCave, Event, Move, Reader, RockFallRules, StepInput,
};

pub(super) struct Playtest {
    pub(super) game: RockFall,
    /// The game stands still until this move is made.
    under_way: Option<SlowMove<RockFallRules>>,
    /// The present attempt began with a cave of this checksum.
    checksum: u32,
    sticks: Vec<StepInput>,
}

impl Playtest {
    pub(super) async fn start(
        info: &'static GameInfo,
        def: SharedValue<CaveDef>,
        level: u32,
        seed: u64,
    ) -> Result<Self, InputError> {
        let mut options = Options::for_file(info);
        options.set("level", &level.to_string())?;
        options.set("lives", "1")?;
        let writing = def.in_background(async |def| {
            UserFile::new(def.in_a_set_named("", Reader::Quarterbox).await.into_bytes())
        });
        let file = writing.await;
        // The game would read the file at once.
        UserCaves::of(&file).await?;
        let setup = Setup { file: Some(file), ..Setup::new(options, seed) };
        let rules = RockFallRules::new(RockFallRules::VERSION, &setup.options);
        let game = RockFall::start(&setup, rules, "")?;
        Ok(Self { game, under_way: None, checksum: 0, sticks: Vec::new() })
    }

    pub(super) fn tick(&mut self, input: &Input, cues: &mut Cues) {
        if let Some(work) = self.under_way.take() {
            return self.work_on(work, cues);
        }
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
        if let Some(work) = self.game.rules.slow_move(step) {
            return self.work_on(work, cues);
        }
        let Ok(events) = self.game.rules.apply(step) else { return };
        if let Move::Step(stick) = *step {
            self.sticks.push(stick);
        }
        self.show(events, cues);
    }

    fn work_on(&mut self, mut work: SlowMove<RockFallRules>, cues: &mut Cues) {
        match work.work().map(|apply| apply(&mut self.game.rules)) {
            None => self.under_way = Some(work),
            Some(Ok(events)) => self.show(events, cues),
            Some(Err(_)) => {}
        }
    }

    fn show(&mut self, events: Vec<Event>, cues: &mut Cues) {
        self.game.show(events, cues);
        let Some(CurrentCave { cave, .. }) = &self.game.rules.current else { return };
        // A rewind or a new life takes steps back.
        self.sticks.truncate(cave.steps as usize);
        if cave.steps == 0 {
            self.checksum = cave.checksum();
        }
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
        let CurrentCave { cave, start, .. } = self.game.rules.current.as_ref()?;
        let route = || self.sticks.iter().copied().collect();
        cave.won()
            .then(|| CaveReplay::of_win(start.level, start.seed, self.checksum, route(), cave))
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
