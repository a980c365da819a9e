//! Scores that were left without their initials.

use super::*;

fn signatures(bench: &Bench) -> Vec<(String, bool)> {
    bench.entries().iter().map(|it| (it.initials.clone(), it.needs_initials())).collect()
}

/// The next start, after this much of the initials.
fn interrupted(kiosk: bool, script: &str) -> Bench {
    Bench::playing(kiosk, "", "hexaflare", "").lose().script(script).after_power_cut()
}

#[test]
fn a_score_is_named_later_from_the_games_menu() {
    for (before, name) in [("wait:1", "BAA"), ("a up*2 a", "DAA")] {
        let mut bench = interrupted(false, before);
        assert!(signatures(&bench)[0].1);
        bench.script("right*3 a up a up").shows("more", "more-unnamed");
        assert_eq!(bench.script("a settle b settle").screen(), "more");
        assert_eq!(bench.script("a settle up a a a settle").screen(), "more");
        assert_eq!(signatures(&bench), [(name.to_owned(), false)]);
    }
}

#[test]
fn a_kiosk_lets_only_todays_score_be_named_from_its_table() {
    const TABLE: &str = "right*3 down a settle right*2";
    let mut bench = interrupted(true, "wait:1");
    let mut tomorrow = bench.after_power_cut();
    tomorrow.today = Date(TODAY.0 + 1);
    assert_eq!(tomorrow.sync().script(TABLE).script("x settle").screen(), "scores");

    bench.script(TABLE).shows("scores", "scores-unnamed").script("x settle up a a a settle");
    assert_eq!(signatures(&bench), [("BAA".to_owned(), false)]);
    assert_eq!(bench.script("x settle").screen(), "scores");
}
