//! A child's profile.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::household::{home_of, household_on};
use super::*;
use crate::arcade::formats::{MemberChange, ProfileId};
use crate::console::{HEIGHT, Point, Random, Shortcut, WIDTH};

/// Ann has a score and a saved game. Kim is a child, and was the last to play.
pub(super) fn home_with_a_child(has_every_mode: bool) -> Disk {
    let disk = home_of(&["Ann", "Kim"]);
    Bench::of(&disk, "Ann", game("hexaflare", "", 1, None)).lose().exit();
    Bench::of(&disk, "Ann", game("bananas", "deal=expedition", 1, None)).script("settle a").exit();
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    bench.edit("Kim", MemberChange::Child(true));
    for game in GAMES.iter().filter(|_| has_every_mode) {
        for mode in game.modes {
            bench.edit("Kim", MemberChange::Offer(game, mode, true));
        }
    }
    assert_eq!(bench.script("right a").screen(), "child");
    disk
}

/// Returns the arrows that open the gate, by trying each.
pub(super) fn way_through_the_gate(at_the_gate: impl Fn() -> Bench) -> String {
    let mut way = String::new();
    while at_the_gate().script(&way).screen() == "gate" {
        let longer = ["left", "up", "down", "right"].map(|arrow| format!("{way} {arrow}"));
        way = longer.into_iter().find(|way| at_the_gate().script(way).screen() != "child").unwrap();
    }
    way
}

#[test]
fn a_parent_chooses_the_pictures_and_one_press_plays_or_continues() {
    let disk = home_of(&["Ann", "Kim"]);
    let mut bench = Bench::of(&disk, "Ann", Opening::Launcher);
    bench.script("y down a down a down*3 a").shows("profile", "profile-child");
    bench.script("down a down a").shows("child-games", "child-games");
    bench.script("up*3 a b b b up a");
    bench.shows("child", "child");
    assert_eq!(bench.script("a").report("game"), "rockfall");
    bench.script(A_DIAMOND).script("start").shows("pause", "child-pause").script("up*2 a");
    assert_eq!((bench.script("a settle").screen(), bench.score()), ("pause", 10));
}

#[test]
fn every_mode_can_be_reached_and_played() {
    let disk = home_with_a_child(true);
    for (place, mode) in GAMES.iter().flat_map(|game| game.modes).enumerate() {
        let mut bench = Bench::at_home(&disk.image(), Opening::Launcher);
        if place == 5 {
            bench.script("right*5").shows("child", "child-pages").script("left*5");
        }
        assert_eq!(bench.script(&format!("right*{place} a")).screen(), "play");
        assert_eq!(bench.arcade.machine.live_session().unwrap().launch.setup.options.mode(), mode);
    }
}

#[test]
fn a_hold_and_five_words_lead_out_and_a_restart_does_not() {
    let disk = home_with_a_child(false);
    let at_the_gate = || {
        let mut bench = Bench::at_home(&disk, Opening::Launcher);
        assert_eq!(
            [bench.script("b:170").screen(), bench.script("b:185").screen()],
            ["child", "gate"]
        );
        bench
    };
    assert_eq!(at_the_gate().shows("gate", "gate").script("wait:900").screen(), "child");
    let way = way_through_the_gate(at_the_gate);
    let mut bench = at_the_gate();
    assert_eq!((way.split_whitespace().count(), bench.script(&way).screen()), (5, "faces"));
    assert_eq!(bench.script("a").report("profile"), "Ann");
    assert_eq!(Bench::at_home(&disk, Opening::Launcher).screen(), "faces");
}

#[test]
fn a_child_opens_no_file_or_link_and_cannot_go_back_out_of_the_page() {
    let mut bench = Bench::at_home(&home_with_a_child(false), Opening::Launcher);
    let bytes = b"#####\n#P@X#\n#####"[..].into();
    bench.arcade.receive(StoreEvent::Levels { name: "cave.txt".to_owned(), bytes });
    assert_eq!(bench.follow("game=rockfall&seed=1").screen(), "child");
    assert!(bench.arcade.can_go_back());
}

fn mash_once(bench: &mut Bench, dice: &mut Random) {
    const KEYS: [&str; 20] = [
        "ArrowUp",
        "ArrowDown",
        "ArrowLeft",
        "ArrowRight",
        "KeyZ",
        "KeyX",
        "KeyX",
        "KeyC",
        "KeyV",
        "KeyF",
        "KeyS",
        "Enter",
        "Escape",
        "Space",
        "F2",
        "Digit1",
        "Digit2",
        "Digit5",
        "Digit9",
        "ControlLeft",
    ];
    const BUTTONS: [&str; 10] = [
        "DPadUp",
        "DPadDown",
        "DPadLeft",
        "DPadRight",
        "South",
        "East",
        "West",
        "North",
        "Start",
        "Select",
    ];
    let at = Point::new(dice.random_range(0..WIDTH), dice.random_range(0..HEIGHT));
    let presses = [(Source::Keyboard, KEYS.choose(dice)), (pad(), BUTTONS.choose(dice))];
    let (source, control) =
        presses.choose(dice).map(|(it, control)| (it.clone(), *control.unwrap())).unwrap();
    let ticks = *[1, 1, 1, 2, 2, 4, 4, 8, 30, 30, 30, 200].choose(dice).unwrap();
    match dice.random_range(0..20) {
        0..3 => {
            bench.arcade.touch(1, TouchPhase::Down, at);
            (0..ticks.min(40)).for_each(|_| bench.step());
            bench.arcade.touch(1, TouchPhase::Up, at);
        }
        3 => bench.send(InputEvent::Shortcut(Shortcut::Back)),
        // This one stays down under the next presses.
        4 => bench.arcade.press(source, control),
        _ => {
            bench.arcade.press(source.clone(), control);
            (0..ticks).for_each(|_| bench.step());
            bench.arcade.release(&source, control);
        }
    }
    bench.step();
}

#[test]
fn two_thousand_runs_of_mashing_change_nothing_that_is_not_the_childs() {
    let homes = [home_with_a_child(false), home_with_a_child(true)];
    let mut screens = std::collections::BTreeSet::new();
    for seed in 0..2000 {
        let disk = homes[seed as usize % 2].image();
        let config = Config { entropy: seed, ..Config::default() };
        let (mut bench, mut dice) =
            (Bench::on(&disk, config, TODAY, Opening::Launcher), random(seed, 0));
        let own = household_on(&disk).named("Kim").unwrap().id;
        assert_ne!(own, ProfileId::FIRST);
        // The top tens and the count of plays are everybody's.
        let shared = [&own.path(""), Scores::FILE, "records/", Books::FILE];
        let others = || {
            let mut files = disk.tree("");
            files.retain(|path, _| !shared.iter().any(|it| path.starts_with(it)));
            files
        };
        let (files, entries) = (others(), bench.entries());
        for _ in 0..40 {
            mash_once(&mut bench, &mut dice);
            screens.insert(bench.screen());
        }
        assert!(bench.exit().arcade.has_a_child() && bench.host_commands.is_empty(), "seed {seed}");
        assert_eq!(others(), files, "seed {seed}");
        assert!(entries.iter().all(|entry| bench.entries().contains(entry)), "seed {seed}");
    }
    assert!(
        ["gate", "play", "pause", "results"].iter().all(|it| screens.contains(it)),
        "{screens:?}"
    );
}

#[test]
fn a_child_who_was_let_in_by_the_command_line_is_still_in_after_a_restart() {
    let disk = home_of(&["Ann", "Kim"]);
    let mut bench = Bench::of(&disk, "Ann", Opening::Launcher);
    bench.edit("Kim", MemberChange::Child(true));
    assert_eq!(bench.exit().after_power_cut().screen(), "faces");
    assert_eq!(
        Bench::of(&disk, "Kim", Opening::Launcher).script("wait:1").after_power_cut().screen(),
        "child"
    );
}
