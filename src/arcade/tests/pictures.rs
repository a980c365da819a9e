//! The menus that work by pictures and voice, the prizes, and children who mash the buttons.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::console::{PictureMenus, Point, Random, Speech};

const HOLD: &str = "a:130 settle";
/// This script asks for a hint, and throws the ball where that puts it.
const A_THROW: &str = "settle y settle a settle";

fn menus() -> &'static PictureMenus {
    games::find("pinstrike").unwrap().picture_menus.unwrap()
}

fn pinstrike(kiosk: bool, settings: &str, options: &str) -> Bench {
    let mut bench = Bench::playing(kiosk, settings, "pinstrike", options);
    bench.script("settle");
    bench
}

impl Bench {
    /// Returns what is said as a button is tapped.
    fn said_at(&mut self, action: Action) -> Vec<&'static Speech> {
        self.send(InputEvent::Press(action));
        self.send(InputEvent::Release(action));
        let mut said = Vec::new();
        for _ in 0..40 {
            self.arcade.tick();
            said.extend(self.arcade.cues().filter_map(|cue| match cue {
                Cue::Speech(words) => Some(words),
                _ => None,
            }));
        }
        said
    }

    /// Clears racks with hints until the first player has this score, and ends the game.
    fn end_at(&mut self, score: u64) -> &mut Self {
        while self.score() < score {
            self.script(A_THROW);
        }
        self.script("start settle left").script(HOLD)
    }

    fn prize_count(&self) -> usize {
        self.arcade.machine.data.progress(games::find("pinstrike").unwrap()).all_bests().count()
    }
}

#[test]
fn each_picture_of_the_pause_menu_is_spoken_unless_the_voice_is_off() {
    let menus = menus();
    let rest = [menus.help, menus.settings, menus.leave, menus.end];
    let mut bench = pinstrike(false, "", "");
    assert!(bench.said_at(Action::Start) == [menus.resume.words]);
    bench.shows("pause", "picture-pause");
    for button in menus.commands.iter().chain(&rest) {
        assert!(bench.said_at(Action::Right) == [button.words], "{}", button.caption);
    }
    assert!(bench.said_at(Action::A) == [menus.hold]);
    let mut silent = pinstrike(false, "", "voice=off");
    assert!(silent.said_at(Action::Start).is_empty() && silent.said_at(Action::Right).is_empty());
}

#[test]
fn leaving_takes_a_hold_of_a_alone_by_stick_or_pointer() {
    let paused = || {
        let mut bench = pinstrike(false, "", "");
        bench.script("start settle");
        bench
    };
    for (script, screen) in [
        ("left a a a:100 a:100", "pause"),
        ("left start", "play"),
        ("left a:130", "results"),
        ("down right*3 a:130", "launcher"),
        ("point:218,170 a", "pause"),
        ("point:218,170 a:130", "launcher"),
        ("point:160,170 a:130", "settings"),
        ("point:160,40 a:130", "pause"),
        ("point:44,110 a", "play"),
    ] {
        assert_eq!(paused().script(script).screen(), screen, "{script}");
    }
    let mut bench = paused();
    bench.script("left").send(InputEvent::Press(Action::A));
    assert_snapshot(&bench.script("wait:60").frame(), "arcade/picture-pause-held");
    assert_eq!(bench.script("x wait:200").screen(), "pause");
}

#[test]
fn a_finger_holds_a_picture_down_by_resting_on_it() {
    for (at, ticks, screen) in [
        (Point::new(44, 110), 2, "play"),
        (Point::new(44, 110), 30, "play"),
        (Point::new(218, 170), 2, "pause"),
        (Point::new(218, 170), 100, "pause"),
        (Point::new(218, 170), 140, "launcher"),
    ] {
        let mut bench = pinstrike(false, "", "");
        bench.script("start settle").arcade.touch(1, TouchPhase::Down, at);
        bench.script(&format!("wait:{ticks}")).arcade.touch(1, TouchPhase::Up, at);
        assert_eq!(bench.script("wait:200").screen(), screen, "{at:?} for {ticks}");
    }
}

#[test]
fn the_pause_menu_gives_the_games_commands() {
    let mut bench = pinstrike(false, "", "");
    let dealt = bench.report("state");
    assert_ne!(bench.script(A_THROW).report("state"), dealt);
    assert_eq!(bench.script("start settle right*2 a").report("state"), dealt);
}

#[test]
fn prizes_are_kept_and_shown_from_the_results_and_the_title() {
    let mut bench = pinstrike(false, "", "");
    bench.end_at(70).shows("results", "picture-results");
    assert!(bench.said_at(Action::Right) == [menus().prizes.words]);
    bench.script("a").shows("prizes", "prizes");
    assert_eq!(bench.script("b settle").screen(), "results");

    let mut next = bench.after_power_cut();
    assert_eq!(next.prize_count(), 7);
    next.script("left a settle up*3 a").shows("prizes", "prizes");
    next.script("right*3").shows("prizes", "prizes-none");
    assert_eq!(next.script("point:295,197 a settle").screen(), "title");
    next.script("point:160,195 a settle down*3 a").shows("browser", "picker-pinstrike");
    next.script("b settle b settle left a settle down*3 a settle up")
        .shows("browser", "picker-counting");
}

#[test]
fn one_press_plays_again_and_the_initials_can_wait() {
    for press in ["a", "start", "x", "point:64,193 a"] {
        let mut bench = pinstrike(false, "", "");
        assert_eq!(bench.end_at(10).script(press).screen(), "play");
        assert_eq!((bench.score(), bench.points()), (0, vec![10]));
    }
    let mut bench = pinstrike(false, "", "");
    assert_eq!(bench.end_at(10).script("left a settle").screen(), "initials");
    assert_eq!(bench.script("a a a settle b settle").screen(), "results");
    assert_eq!(bench.entries()[0].initials, "AAA");
}

#[test]
fn a_kiosk_asks_for_a_coin_and_keeps_no_prizes() {
    let mut bench = Bench::new(true, "coins_per_credit = 1", Opening::Launcher);
    bench.script("coin settle left a settle a settle start").shows("pause", "picture-pause-kiosk");
    bench.script("b").end_at(20).shows("results", "picture-results-kiosk");
    assert_eq!((bench.script("a settle").screen(), bench.prize_count()), ("results", 0));
    assert_eq!(bench.script("coin wait:9 a").screen(), "play");
    assert_eq!(bench.arcade.machine.credits(), 0);
}

#[test]
fn two_players_see_both_shelves_and_either_asks_for_the_rematch() {
    let mut bench = pinstrike(false, "", "2up");
    bench.end_at(30).shows("results", "picture-results-two");
    assert_eq!(bench.script("p2.a").screen(), "play");
    assert_eq!(bench.arcade.machine.session.as_ref().unwrap().launch.tally.0, [1, 0]);
}

#[test]
fn the_days_try_ends_with_its_line_to_share() {
    let mut bench = Bench::home();
    bench.script("left a settle down*2 a settle a settle");
    bench.script(A_THROW).script("start settle left").script(HOLD);
    assert!(bench.shows("results", "picture-results-daily").arcade.result_to_share().is_some());
}

/// Makes a press or a few, as a child might.
type Child = fn(&mut Bench, &mut Random);

const PAD: [Action; 9] = {
    use Action::*;
    [Up, Down, Left, Right, A, B, X, Y, Start]
};

fn tap_one_of(buttons: &[Action], bench: &mut Bench, dice: &mut Random) {
    bench.script(buttons.choose(dice).unwrap().name()).script("wait:18");
}

/// Presses overlap, come from both seats and stay down, while the pointer waves about.
fn use_both_hands(bench: &mut Bench, dice: &mut Random) {
    (0..20).for_each(|_| mash(bench, &PAD, dice));
}

/// Each press is held for anything up to a second and a half.
fn lean(bench: &mut Bench, dice: &mut Random) {
    bench.script(&format!("{}:{}", PAD.choose(dice).unwrap().name(), dice.random_range(1..=90)));
}

/// Returns the seconds that a child takes over a match, in which it must clear every rack.
fn seconds_to_finish(mode: &str, child: Child, seed: u64) -> u64 {
    let opening = game("pinstrike", &format!("difficulty={mode}"), seed, None);
    let (mut bench, mut dice) = (Bench::new(false, "", opening), random(seed, 1));
    bench.is_hasty = true;
    let seconds = |bench: &Bench| bench.arcade.ticks / u64::from(TICKS_PER_SECOND);
    while bench.arcade.machine.live_session().is_some() {
        let screen = bench.screen();
        assert!(["play", "pause", "help"].contains(&screen), "{mode}, seed {seed}: {screen}");
        assert!(seconds(&bench) < 45 * 60, "{mode}, seed {seed} gets nowhere");
        child(&mut bench, &mut dice);
    }
    assert_eq!(bench.prize_count(), 10, "{mode}, seed {seed}");
    seconds(&bench)
}

#[test]
fn a_child_who_mashes_finishes_a_match() {
    let children: [(&str, Child); 7] = [
        ("only A", |bench, dice| tap_one_of(&[Action::A], bench, dice)),
        ("only B", |bench, dice| tap_one_of(&[Action::B], bench, dice)),
        ("Left, Right and A", |bench, dice| tap_one_of(&PAD[2..5], bench, dice)),
        ("all but Start", |bench, dice| tap_one_of(&PAD[..8], bench, dice)),
        ("all", |bench, dice| tap_one_of(&PAD, bench, dice)),
        ("both hands", use_both_hands),
        ("leaning", lean),
    ];
    for (name, child) in children {
        for (mode, seeds) in [("easiest", 20), ("counting", 5)] {
            let mut times: Vec<_> =
                (0..seeds).map(|it| seconds_to_finish(mode, child, it)).collect();
            times.sort_unstable();
            println!("{name}, {mode}: {} to {} seconds", times[0], times[times.len() - 1]);
        }
    }
}
