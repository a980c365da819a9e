//! What a game's seed deals: which cave comes next, and the chances of each attempt at it.

use rand::RngExt;

use super::cave::Edition;
use super::files::Lives;
use super::moves::Entrance;
use super::rules::{Expedition, Visit};
use super::supply::{Delivery, Supply};
use crate::console::{InputError, Options, Player, Setup, random, require, slices};

/// The classic caves lacked this line when the rules of version 1 were current. It changes only a picture.
const LATER_LINE: &str = "Effect=EXPANDINGWALLLOOKSLIKEeffect EXPANDINGWALL\n";

pub(super) struct Dealer {
    pub(super) supply: Supply,
    first_cave: u32,
    level: u32,
    lives: Lives,
    seed: u64,
    is_demo: bool,
}

impl Dealer {
    pub(super) fn new(setup: &Setup, edition: Edition) -> Result<Self, InputError> {
        let (options, supply) = (&setup.options, Supply::new(setup, edition)?);
        let mut lives = supply.lives();
        if let Some(start) = options.number_if_any("lives") {
            (lives.start, lives.most) = (start, lives.most.max(start));
        }
        Ok(Self {
            first_cave: options.number("cave"),
            level: if supply.is_made() { 1 } else { options.number("level") },
            lives,
            seed: setup.seed,
            is_demo: setup.player == Player::Demo,
            supply,
        })
    }

    /// Fails if a game cannot start in its first cave.
    pub(super) fn check_start(&self, options: &Options) -> Result<(), InputError> {
        self.supply.check_start(self.first_cave, options.was_set("cave"))
    }

    /// `None` if there is no further cave, or not yet: each call does a slice of the making.
    pub(super) fn next_entrance(&mut self, rules: &Expedition) -> Option<Entrance> {
        let (first, level) = match &rules.visit {
            None => (self.first_cave, self.level),
            Some(Visit { entrance, .. }) => (entrance.number.saturating_add(1), entrance.level),
        };
        let Delivery { number, source, is_last } = self.supply.fetch(first)?;
        let route = self.supply.entry(number).and_then(|entry| entry.win_on(level));
        // A made cave is known to be won with the chances of its replay, and the demo player needs them.
        let seed = match route {
            Some(route) if self.is_demo || self.supply.is_made() => route.seed,
            _ => self.fresh_seed(rules),
        };
        Some(Entrance { number, level, seed, lives: self.lives, last: is_last, source })
    }

    /// A cave that was entered with the chances of its replay keeps them.
    pub(super) fn retry_seed(&self, rules: &Expedition, visit: &Visit) -> u32 {
        let Entrance { number, level, seed, .. } = visit.entrance;
        let has_route = self.supply.entry(number).is_some_and(|it| it.win_on(level).is_some());
        let keeps_chances = self.supply.is_made() || (self.is_demo && has_route);
        if keeps_chances { seed } else { self.fresh_seed(rules) }
    }

    fn fresh_seed(&self, rules: &Expedition) -> u32 {
        random(self.seed, rules.attempts.into()).random()
    }

    /// Refuses an entrance that is not the one to come next.
    pub(super) fn check_entrance(
        &mut self,
        rules: &Expedition,
        found: &Entrance,
    ) -> Result<(), InputError> {
        let due = match self.supply.is_made() {
            true => Some(slices::finish(|| self.next_entrance(rules))),
            false => self.next_entrance(rules),
        };
        let due = due.ok_or_else(|| InputError::new("there is no further cave"))?;
        let is_old = rules.edition == Edition::First;
        let Entrance { number, level, .. } = due;
        require(
            (found.number, found.level, found.last) == (number, level, due.last),
            &format!(
                "cave {number} comes next, on level {level}, and is {}the last",
                if due.last { "" } else { "not " }
            ),
        )?;
        require(
            found.source == due.source
                || (is_old && found.source == due.source.replace(LATER_LINE, "")),
            &format!("this is not the text of cave {number}"),
        )?;
        // A record of version 1 cannot tell `lives=1` from auto, and both were ranked.
        require(
            found.lives == due.lives || (is_old && found.lives == Lives { start: 1, ..due.lives }),
            "these caves are played with other lives",
        )?;
        require_seed(found.seed, due.seed)
    }

    /// Refuses a retry with chances other than those to come next.
    pub(super) fn check_retry(
        &self,
        rules: &Expedition,
        visit: &Visit,
        seed: u32,
    ) -> Result<(), InputError> {
        // Released records have a fresh seed in a made cave too, where the game had been resumed.
        if seed == self.fresh_seed(rules) {
            return Ok(());
        }
        require_seed(seed, self.retry_seed(rules, visit))
    }
}

fn require_seed(found: u32, due: u32) -> Result<(), InputError> {
    require(found == due, &format!("the seed deals this cave other chances, {due}"))
}
