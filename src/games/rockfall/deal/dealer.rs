//! Decides from a game's seed which cave comes next, and the cave's seed in each attempt at it.

use rand::RngExt;

use super::climb;
use super::source::{CaveSource, NextCave};
use crate::console::{InputError, Options, Player, Setup, random, require, slices};
use crate::games::rockfall::rules::{CaveReplay, CaveStart, Compat, Lives, RockFallRules, Variant};

pub(crate) struct Dealer {
    caves: CaveSource,
    first_cave: u32,
    level: u32,
    lives: Lives,
    seed: u64,
    is_demo: bool,
}

impl Dealer {
    pub(crate) fn new(setup: &Setup, compat: Compat) -> Result<Self, InputError> {
        let (options, caves) = (&setup.options, CaveSource::new(setup, compat)?);
        let mut lives =
            if Variant::of(options) == Variant::Duo { Lives::NONE } else { caves.lives() };
        if let Some(start) = options.number_if_any("lives") {
            lives = lives.starting_with(start);
        } else if options.on_credit && !compat.credit_adds_no_lives {
            lives = lives.for_a_credit();
        }
        Ok(Self {
            first_cave: options.number("cave"),
            level: if let CaveSource::File(_) = caves { options.number("level") } else { 1 },
            lives,
            seed: setup.seed,
            is_demo: setup.player == Player::Demo,
            caves,
        })
    }

    /// Fails if the first cave cannot be played. Unless the player chose it, any later one will do.
    pub(crate) fn check_first_cave(&self, options: &Options) -> Result<(), InputError> {
        let file = match &self.caves {
            CaveSource::File(file) => file,
            CaveSource::Climb => {
                let (first, last) = (self.first_cave, climb::LENGTH);
                return require(
                    first <= last,
                    &format!("there is no cave {first}; the last is {last}"),
                );
            }
            CaveSource::Made(_) => return Ok(()),
        };
        let can_skip =
            !options.was_set("cave") && file.caves.iter().any(|it| it.missing.is_empty());
        if can_skip { Ok(()) } else { file.playable(self.first_cave).map(drop) }
    }

    /// Returns the replay that is known to win a cave on a level.
    pub(crate) fn known_win(&self, number: u32, level: u32) -> Option<&CaveReplay> {
        self.caves.def(number)?.win_on(level)
    }

    /// Returns the replay that is known to win a cave with one digger moving at a time.
    pub(crate) fn known_solo_win(&self, number: u32, level: u32) -> Option<&CaveReplay> {
        self.caves.def(number)?.solo_win_on(level)
    }

    /// Returns `None` if there is no further cave, or while it is being made, a slice in each call.
    pub(crate) fn next_start(&mut self, rules: &RockFallRules) -> Option<CaveStart> {
        let (first, level) = match &rules.current {
            None => (self.first_cave, self.level),
            Some(current) => (current.start.number.saturating_add(1), current.start.level),
        };
        let NextCave { number, source, is_last } = self.caves.fetch(first)?;
        // A made cave is known to be won with the seed of its replay, and the demo player needs that.
        let seed = match self.known_win(number, level) {
            Some(win) if self.is_demo || self.caves.is_made() => win.seed,
            _ => self.fresh_seed(rules),
        };
        Some(CaveStart { number, level, seed, lives: self.lives, last: is_last, source })
    }

    /// A cave that was entered with the seed of its replay keeps that seed.
    pub(crate) fn retry_seed(&self, rules: &RockFallRules, start: &CaveStart) -> u32 {
        let has_win = self.known_win(start.number, start.level).is_some();
        let keeps_seed = self.caves.is_made() || (self.is_demo && has_win);
        if keeps_seed { start.seed } else { self.fresh_seed(rules) }
    }

    fn fresh_seed(&self, rules: &RockFallRules) -> u32 {
        random(self.seed, rules.attempts.into()).random()
    }

    /// Refuses a cave that is not the one to come next.
    pub(crate) fn check_start(
        &mut self,
        rules: &RockFallRules,
        found: &CaveStart,
    ) -> Result<(), InputError> {
        let due = match self.caves.is_made() {
            true => Some(slices::finish(|| self.next_start(rules))),
            false => self.next_start(rules),
        };
        let due = due.ok_or_else(|| InputError::new("there is no further cave"))?;
        let CaveStart { number, level, last, .. } = due;
        let not = if last { "" } else { "not " };
        require(
            (found.number, found.level, found.last) == (number, level, last),
            &format!("cave {number} comes next, on level {level}, and is {not}the last"),
        )?;
        let is_same_text = rules.compat.is_same_text(&found.source.joined(), &due.source.joined());
        require(is_same_text, &format!("this is not the text of cave {number}"))?;
        let has_due_lives = found.lives == due.lives
            || (!rules.compat.credit_adds_no_lives && found.lives == due.lives.for_a_credit())
            || (rules.compat.one_life_may_be_auto
                && found.lives == Lives { start: 1, ..due.lives });
        require(has_due_lives, "these caves are played with other lives")?;
        require_seed(found.seed, due.seed)
    }

    /// Refuses a retry with a seed other than the one to come next.
    pub(crate) fn check_retry(&self, rules: &RockFallRules, seed: u32) -> Result<(), InputError> {
        match &rules.current {
            // Released records have a fresh seed in a made cave too, where the game had been resumed.
            Some(current) if seed != self.fresh_seed(rules) => {
                require_seed(seed, self.retry_seed(rules, &current.start))
            }
            _ => Ok(()),
        }
    }
}

fn require_seed(found: u32, due: u32) -> Result<(), InputError> {
    require(found == due, &format!("the seed deals this cave other chances, {due}"))
}
