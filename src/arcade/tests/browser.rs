//! What the web page asks of the arcade and of the store.

use super::*;

impl Bench {
    pub(super) fn follow(&mut self, link: &str) -> &mut Self {
        let pairs = link.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        self.arcade.follow_link(&Vec::from_iter(pairs.map(|(a, b)| (a.to_owned(), b.to_owned()))));
        self.script("wait:1")
    }
}

#[test]
fn a_link_opens_a_title_the_daily_a_puzzle_or_a_demo() {
    for (link, screen, needs_a_stick) in [
        ("game=rockfall", "title", false),
        ("game=bananas&daily", "daily", false),
        ("game=colorsort&puzzle=AABB/BBAA/----", "play", false),
        ("game=rockfall&set=rules=classic&players=2&seed=3", "play", true),
        ("game=rockfall&demo", "play", false),
    ] {
        let mut bench = Bench::home();
        assert_eq!(bench.follow(link).screen(), screen, "{link}");
        assert_eq!(bench.arcade.needs_a_stick(), needs_a_stick, "{link}");
    }
}

#[test]
fn a_bad_link_names_its_fault_and_disturbs_nothing() {
    for (link, fault) in [
        ("daily", "it names no game"),
        ("game=pong", "no game"),
        ("game=bananas&cheat", "cheat"),
        ("game=bananas&daily&seed=1", "the same for everyone"),
        ("game=bananas&seed=-1", "seed: "),
        ("game=bananas&players=3", "players: "),
        ("game=bananas&set=deal=rigged", "set: "),
        ("game=colorsort&puzzle=AAB", "puzzle: "),
        ("game=hexaflare&puzzle=A", "has no puzzles"),
        (&"game=bananas&".repeat(999), "limit of 10000"),
    ] {
        let mut bench = Bench::playing(false, "", "pinstrike", "");
        assert_eq!(bench.follow(link).screen(), "play");
        let notice = bench.report("notice").to_string();
        assert!(notice.contains(fault), "{notice}");
    }
}

#[test]
fn a_link_asks_before_it_ends_a_saved_game() {
    let mut bench = Bench::playing(false, "", "rockfall", "rules=campaign");
    bench.script(A_DIAMOND).follow("game=rockfall&seed=1").script("settle a settle");
    assert_eq!((bench.screen(), bench.score()), ("pause", 10));
    assert_eq!(bench.arcade.last_game().unwrap().score, 10);
}

#[test]
fn a_daily_can_be_shared_only_once_it_is_over() {
    let mut bench = Bench::home();
    assert!(bench.follow("game=hexaflare&daily").arcade.result_to_share().is_none());
    let (_, line) = bench.script("a").lose().arcade.result_to_share().unwrap();
    assert!(line.contains("streak 1"), "{line}");
}

#[test]
fn a_dropped_record_is_watched_and_the_game_waits() {
    let mut bench = Bench::playing(false, "", "rockfall", "");
    let text = bench.script(A_DIAMOND).arcade.last_game().unwrap().to_string();
    let levels = GAMES[0].level_files.as_ref().unwrap();
    let is_kept =
        |text: &str| storage::level_files::holds_sets(levels, "a.txt", &text.as_bytes().into());
    assert_eq!([&text, "#####\n#P@X#\n#####"].map(is_kept), [false, true]);
    bench
        .arcade
        .receive(StoreEvent::Levels { name: "game.txt".to_owned(), bytes: text.as_bytes().into() });
    assert_eq!([bench.screen(), bench.script("b settle").screen()], ["replay", "pause"]);
}

#[test]
fn only_a_game_that_talks_is_heard_on_a_silenced_phone() {
    let cases = [("pinstrike", ""), ("pinstrike", "voice=off"), ("hexaflare", "")];
    let talks =
        cases.map(|(id, options)| Bench::playing(false, "", id, options).arcade.needs_a_voice());
    assert_eq!((talks, Bench::home().arcade.needs_a_voice()), ([true, false, false], false));
}
