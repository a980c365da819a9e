mod marathon;
mod versus;
mod voyage;

use crate::console::GameInfo;
use crate::console::testing::Tested;
use crate::games::hexaflare::play::{Marathon, Versus, Voyage};

impl Tested for Marathon {
    const INFO: &'static GameInfo = &super::INFO;
}

impl Tested for Voyage {
    const INFO: &'static GameInfo = &super::INFO;
}

impl Tested for Versus {
    const INFO: &'static GameInfo = &super::INFO;
}

/// How many seeded games a measurement plays: few, unless `QUARTERBOX_GAMES` asks for more.
fn sample_size(usual: u64) -> u64 {
    std::env::var("QUARTERBOX_GAMES").map_or(usual, |games| games.parse().unwrap())
}
