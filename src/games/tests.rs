//! What all the games have to agree on.

use super::bananas::Bananas;
use super::colorsort::ColorSorting;
use super::hexaflare::Marathon;
use super::pinstrike::Pinstrike;
use super::rockfall::RockFall;
use crate::console::testing::{Tested, check_played_by};
use crate::console::{DAYS_A_WEEK, Options, Setup};

#[track_caller]
fn assert_dailies_played_by<G: Tested>(script: &str) {
    for weekday in 0..DAYS_A_WEEK {
        check_played_by::<G>(Setup::new(Options::daily(G::INFO, weekday), 1), script);
    }
}

#[test]
fn a_daily_challenge_has_been_played_only_after_a_move_of_the_players_own() {
    assert_dailies_played_by::<RockFall>("settle right:20");
    assert_dailies_played_by::<Bananas>("a");
    assert_dailies_played_by::<ColorSorting>("a left a");
    assert_dailies_played_by::<Marathon>("settle down");
    assert_dailies_played_by::<Pinstrike>("settle a settle a");
}
