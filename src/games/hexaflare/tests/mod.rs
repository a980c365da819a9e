mod marathon;
mod versus;
mod voyage;

use super::{INFO, deal::*, play::*, rules::*, view::*};
use crate::console::testing::{Rig, Tested, check_daily, check_game, check_played_by, check_turns};
use crate::console::{
    Action, Ending, Frame, Game, GameInfo, InputEvent, Options, Random, Rules, RunningGame,
    Scripted, Seat, TICKS_PER_SECOND, View, random,
};

impl Tested for Marathon {
    const INFO: &'static GameInfo = &INFO;
}

impl Tested for Voyage {
    const INFO: &'static GameInfo = &INFO;
}

impl Tested for Versus {
    const INFO: &'static GameInfo = &INFO;
}

/// Returns how many seeded games a measurement plays: few, unless `QUARTERBOX_GAMES` asks for more.
fn sample_size(usual: u64) -> u64 {
    std::env::var("QUARTERBOX_GAMES").map_or(usual, |games| games.parse().unwrap())
}
