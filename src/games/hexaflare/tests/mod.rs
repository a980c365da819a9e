mod difficulty;
mod marathon;
mod screen;
mod versus;
mod voyage;

use super::{INFO, deal::*, play::*, rules::*, view::*};
use crate::console::testing::{Rig, Tested, check_daily, check_game, check_played_by, check_turns};
use crate::console::{
    Action, Ending, Frame, Game, GameInfo, InputEvent, Options, Random, Rules, RunningGame,
    Scripted, Seat, TICKS_PER_SECOND, View, random,
};

type VoyageRig = Rig<Voyage>;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

impl Tested for Marathon {
    const INFO: &'static GameInfo = &INFO;
}

impl Tested for Voyage {
    const INFO: &'static GameInfo = &INFO;
}

impl Tested for Versus {
    const INFO: &'static GameInfo = &INFO;
}

fn bot_at(options: &str, seed: u64, skill: Skill) -> VoyageRig {
    let mut rig = VoyageRig::demo(&format!("mode=voyage {options}"), seed);
    rig.game_mut().bot.skill = skill;
    rig
}

fn run_until(mut rig: VoyageRig, is_done: impl Fn(&Voyage) -> bool) -> VoyageRig {
    for _ in 0..40 * MINUTE {
        if is_done(rig.game()) {
            return rig;
        }
        rig.step();
    }
    panic!("still on star {} after forty minutes", rig.game().rules.number);
}

/// Returns how many seeded games a measurement plays: few, unless `QUARTERBOX_GAMES` asks for more.
fn sample_size(usual: u64) -> u64 {
    std::env::var("QUARTERBOX_GAMES").map_or(usual, |games| games.parse().unwrap())
}
