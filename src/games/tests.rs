//! What all the games have to agree on.

use super::bananas::Bananas;
use super::colorsort::ColorSorting;
use super::hexaflare::Hexaflare;
use super::pinstrike::Pinstrike;
use super::rockfall::RockFall;
use crate::console::testing::check_played_by;
use crate::console::{DAYS_A_WEEK, Game, Setup};

#[track_caller]
fn assert_dailies_played_by<G: Game>(script: &str) {
    for weekday in 0..DAYS_A_WEEK {
        let mut options = G::INFO.daily_options(weekday);
        check_played_by::<G>(Setup::new(options.clone(), 1), script);
        if let Some(((mode, _), spec)) = G::INFO.daily_mode.zip(G::INFO.table_option()) {
            options.set(spec.key, mode).unwrap();
            check_played_by::<G>(Setup::new(options, 1), script);
        }
    }
}

#[test]
fn a_daily_challenge_has_been_played_only_after_a_move_of_the_players_own() {
    assert_dailies_played_by::<RockFall>("settle right:20");
    assert_dailies_played_by::<Bananas>("a");
    assert_dailies_played_by::<ColorSorting>("a left a");
    assert_dailies_played_by::<Hexaflare>("settle down");
    assert_dailies_played_by::<Pinstrike>("settle a settle a");
}
