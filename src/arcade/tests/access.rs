//! The screens outside play need no colour, sound or motion, and no particular seat.

use super::large_files::{editor_waiting_for_a_replay, opening_a_large_file};
use super::*;
use crate::console::testing::differ_in_grey;

/// Each script leads from the launcher to the screen that it names.
const WAYS: [(&str, &str); 30] = [
    ("launcher", ""),
    ("settings", "down right a"),
    ("controls", "down right a up a"),
    ("title", "a"),
    ("today", "x"),
    ("faces", "y"),
    ("profiles", "y down a"),
    ("profile", "y right a type:Kim enter"),
    ("child-games", "y right a type:Kim enter down*3 a down a"),
    ("child", "y right a type:Kim enter down*3 a down a a b b a"),
    ("gate", "y right a type:Kim enter down*3 a b a settle b:190"),
    ("lobby", "left*2 a down a settle p2.a"),
    ("daily", "a down*2 a"),
    ("browser", "a down*3 a"),
    ("legend", "a right*2 down*3 a settle up*2 y"),
    ("help", "a up*2 a"),
    ("more", "a up a"),
    ("options", "a up a a"),
    ("scores", "a up a down a"),
    ("medals", "a up a down*2 a"),
    ("editor", "a up a up a"),
    ("editor", "a up a up a settle b a"),
    ("editor", "a up a up a settle b left a"),
    ("editor", "a up a up a settle b left*6 a a right*3 down*2 a"),
    ("share", "a up a up a settle escape up*3 a"),
    ("files", "a up a up*2 a"),
    ("results", "a a settle start up a a"),
    ("prizes", "left a settle up*3 a"),
    ("pause", "left a settle a settle start"),
    ("results", "left a settle a settle start settle left a:130"),
];
/// These lead from a cabinet's launcher.
const CABINET_WAYS: [(&str, &str); 9] = [
    ("operator", "service"),
    ("offers", "service down a"),
    ("name", "service down*2 a up*3 a"),
    ("screen", "service down*4 a"),
    ("event", "service down*5 a"),
    ("event-games", "service down*5 a down a"),
    ("standing", "service down*5 a up a b down right a"),
    ("podium", "service down*5 a up a a a down a b b"),
    ("erase", "service up*3 a"),
];
const BUTTONS: [Action; 8] = {
    use Action::*;
    [Up, Down, Left, Right, A, B, X, Y]
};

/// A way has its screen, its script, and whether that is played on a cabinet.
type Way = (&'static str, &'static str, bool);

fn ways() -> impl Iterator<Item = Way> {
    let at_home = WAYS.map(|(screen, script)| (screen, script, false));
    at_home.into_iter().chain(CABINET_WAYS.map(|(screen, script)| (screen, script, true)))
}

fn on_screen((screen, way, is_kiosk): Way) -> Bench {
    let mut bench = Bench::new(is_kiosk, "reduced_motion = true", Opening::Launcher);
    super::library::fill(&bench.disk, 20);
    assert_eq!(bench.script(way).script("settle wait:30").screen(), screen, "{way}");
    bench
}

/// Whether anything was heard, and the picture just after.
fn answer(mut bench: Bench, press: Option<(Seat, Action)>) -> (bool, Frame) {
    press.inspect(|&(seat, action)| bench.send_from(seat, InputEvent::Press(action)));
    bench.arcade.tick();
    let is_heard = bench.arcade.cues().any(|cue| matches!(cue, Cue::Effect(..)));
    (is_heard, bench.script("wait:2").frame())
}

/// Returns the presses from each seat that are heard, each with whether it is also seen in grey.
fn heard_presses(bench: impl Fn() -> Bench) -> [Vec<(Action, bool)>; 2] {
    let (_, untouched) = answer(bench(), None);
    Seat::BOTH.map(|seat| {
        let answers = BUTTONS.map(|action| (action, answer(bench(), Some((seat, action)))));
        let heard = answers.iter().filter(|(_, (is_heard, _))| *is_heard);
        heard.map(|(action, (_, frame))| (*action, differ_in_grey(frame, &untouched))).collect()
    })
}

fn assert_legible_under_mashing(mut bench: Bench, seed: u64, name: &str) {
    let mut dice = random(seed, 1);
    // Else a press of the editor's SOLVE would be waited out.
    bench.stalled = true;
    for _ in 0..60 {
        assert_eq!(bench.frame().illegible, [""; 0], "{name}");
        (0..10).for_each(|_| mash(&mut bench, &BUTTONS, &mut dice));
    }
    assert_eq!(bench.frame().illegible, [""; 0], "{name}");
}

#[test]
fn a_press_from_either_seat_that_is_heard_is_also_seen_in_grey() {
    let mut unseen = Vec::new();
    for way in ways() {
        for (seat, heard) in Seat::BOTH.into_iter().zip(heard_presses(|| on_screen(way))) {
            assert!(!heard.is_empty(), "{way:?} ignores {seat:?}");
            let only_heard = heard.into_iter().filter(|(_, is_seen)| !is_seen);
            unseen.extend(only_heard.map(|(action, _)| (way, seat, action)));
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn two_who_mash_on_any_screen_leave_it_legible() {
    for (seed, way) in (0..).zip(ways()) {
        assert_legible_under_mashing(on_screen(way), seed, &format!("{way:?}"));
    }
}

#[test]
fn a_waiting_sign_is_legible_and_answers_only_a_press_that_cancels_it() {
    type Sign = (fn() -> Bench, &'static [(Action, bool)]);
    let signs: [Sign; 2] =
        [(opening_a_large_file, &[(Action::B, true)]), (editor_waiting_for_a_replay, &[])];
    for (waiting, answered) in signs {
        let stalled = || Bench { stalled: true, ..waiting() };
        assert_eq!(heard_presses(stalled), [answered; 2]);
        assert_legible_under_mashing(stalled(), 0, "a waiting sign");
    }
}
