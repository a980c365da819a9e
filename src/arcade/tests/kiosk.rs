//! Coins, attract mode and the operator.

use super::*;

#[test]
fn a_game_costs_a_credit_and_a_credit_shows_only_once_it_is_stored() {
    let mut cabinet = Cabinet::new(true, "coins_per_credit = 2", Opening::Launcher);
    cabinet.script("coin a a wait:20").shows("title", "insert-coin").stalled = true;
    assert_eq!(cabinet.script("coin a").arcade.report()["credits"], 0);
    cabinet.stalled = false;
    assert_eq!(cabinet.script("wait:1").arcade.report()["credits"], 1);
    assert_eq!(
        (
            cabinet.script("a").screen(),
            cabinet.books.credits,
            cabinet.books.games["rockfall"].coins
        ),
        ("play", 0, 2)
    );
}

#[test]
fn attract_mode_starts_after_twenty_seconds_and_leaves_nothing_standing() {
    let mut cabinet = Cabinet::new(true, "[games]\nbananas = \"off\"", Opening::Launcher);
    assert_eq!(
        (cabinet.script("wait:1199").screen(), cabinet.script("wait:1").screen()),
        ("launcher", "attract")
    );
    let first = cabinet.script("wait:20").shows("attract", "attract").frame();
    let mut standing: Vec<_> =
        first.pixels().iter().map(|&color| color != crate::console::Color::Black).collect();
    for _ in 0..60 {
        let frame = cabinet.script("wait:200").frame();
        assert_eq!(frame.illegible, [""; 0]);
        (0..standing.len()).for_each(|i| standing[i] &= frame.pixels()[i] == first.pixels()[i]);
    }
    assert!(!standing.contains(&true));
    assert_eq!(cabinet.script("start").screen(), "launcher");
}

#[test]
fn an_abandoned_game_pause_or_initials_screen_warns_and_returns_to_attract_mode() {
    Cabinet::playing(true, "", "bananas", "").script("wait:3300").shows("play", "still-there");
    let ways: [fn(&mut Cabinet) -> &mut Cabinet; 2] =
        [|cabinet| cabinet.script("start"), |cabinet| cabinet.lose().script("a")];
    for way in ways {
        let mut cabinet = Cabinet::playing(true, "", "hexaflare", "");
        assert_ne!(way(&mut cabinet).script("wait:3500").screen(), "attract");
        assert_eq!(cabinet.script("wait:100").screen(), "attract");
        assert!(cabinet.arcade.machine.unfinished.is_empty());
    }
}

#[test]
fn the_operator_resets_scores_only_when_sure_and_can_quit() {
    let mut cabinet = Cabinet::playing(true, "", "hexaflare", "");
    assert_eq!(cabinet.lose().script("service up*2 a a").scores.entries().count(), 1);
    assert_eq!(cabinet.script("a down a").scores.entries().count(), 0);
    assert!(cabinet.script("down a").quit);
}

#[test]
fn a_whole_round_of_attract_mode_does_not_strobe() {
    let (mut cabinet, mut meter) =
        (Cabinet::new(true, "idle_seconds = 5", Opening::Launcher), FlashMeter::default());
    for tick in 0..52 * 60 * GAMES.len() {
        cabinet.step();
        assert!(meter.accepts(&cabinet.frame()), "tick {tick}");
    }
}
