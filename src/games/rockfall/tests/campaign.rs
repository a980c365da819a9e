use std::collections::BTreeSet;

use super::*;
use crate::console::{Log, Options, Rules, TICKS_PER_SECOND};
use crate::games::rockfall::rules::Move;
use crate::games::rockfall::view::lesson;

/// This script pulls a rock onto the digger's head in the first cave.
const CRUSHED: &str = "settle right:24 up:24 down:8 wait:40";

fn campaign(cave: u32) -> Rig {
    Rig::new(&format!("rules=campaign cave={cave}"), 1)
}

impl Rig {
    fn fail(&mut self, times: u32) -> &mut Self {
        for _ in 0..times {
            self.script("settle a settle wait:30").command("RESTART CAVE").script("wait:60");
        }
        self
    }

    fn offers(&self, label: &str) -> bool {
        self.run.commands().iter().any(|item| item.label == label && item.enabled)
    }
}

#[test]
fn the_climb_is_the_three_sets_in_order_and_the_demo_player_wins_it() {
    let mut rig = Rig::demo("rules=campaign speed=1", 1);
    let set = (levels::PICKER.open)(&rig.setup).unwrap();
    let cleared = rig.script("wait:40000").run.take_cleared_levels();
    assert_eq!(rig.run.standing().ending, Some(Ending::Won));
    let earned = cleared.iter().map(|(it, _)| {
        let owner = set.owner(it.level);
        (owner.id, owner.number, set.stars(it))
    });
    let own = |&(id, count): &(&'static str, u32)| (1..=count).map(move |number| (id, number, 3));
    assert!(earned.eq(climb::PARTS.iter().flat_map(own)));
    rig.assert_log_agrees();
}

#[test]
fn a_death_costs_that_attempts_points_and_waits_for_a_press() {
    let mut rig = with_file("rules=campaign", "####\n#*o#\n#P@#\n#X*#\n#**#\n#@*#\n####");
    for failures in 1..=12 {
        rig.script("settle right:8 down:8 wait:600");
        let (state, standing) = (rig.run.state(), rig.run.standing());
        assert_eq!(json!([state["failures"], state["lives"]]), json!([failures, null]));
        assert_eq!((standing.score, standing.ending), (10, None));
        assert_eq!(rig.script("a settle").run.standing().score, 0);
    }
    rig.assert_log_agrees();
}

#[test]
fn one_press_at_a_death_gives_the_digger_back_within_a_second() {
    // In the classic cave he runs into a firefly, which leaves the cave running for a while.
    let fly = "[cave]\nSize=5 1\nHatchingDelay=8\n[map]\nP.QdX\n[/map]\n[/cave]";
    for options in ["rules=campaign", "lives=3"] {
        for file in [TRAP, fly] {
            let mut rig = with_file(&format!("{options} cave=1"), file);
            let cave = |rig: &Rig| rig.game().rules.current.as_ref().unwrap().cave.clone();
            rig.send(InputEvent::Press(Action::Right));
            assert!((0..600).any(|_| cave(rig.script("wait:1")).player_gone()));
            rig.script("a");
            let is_back = |_: &u32| {
                let cave = cave(rig.script("wait:1"));
                cave.player_is_born() && cave.outcome.is_none() && !rig.run.busy()
            };
            let ticks = (2..600).find(is_back).unwrap();
            assert!(ticks <= TICKS_PER_SECOND, "{options}: {ticks} ticks in {file}");
            assert_eq!(rig.game().rules.attempts, 2);
            rig.assert_log_agrees();
        }
    }
}

#[test]
fn a_cave_can_be_skipped_after_three_failures_but_not_the_last_and_not_with_lives() {
    let mut rig = campaign(1);
    assert!(!rig.fail(2).offers("SKIP CAVE"));
    assert!(rig.game_mut().rules.apply(&Move::Skip).is_err());
    rig.script(CRUSHED).snapshot("rockfall/ouch");
    assert_eq!(rig.script("b b settle").run.standing().level, 2);
    assert!(!rig.offers("SKIP CAVE") && rig.run.take_cleared_levels().is_empty());
    assert_eq!(rig.fail(3).command("SKIP CAVE").script("settle").run.standing().level, 3);
    rig.assert_log_agrees();

    assert!(!campaign(50).fail(4).offers("SKIP CAVE"));
    let log: Log = campaign(1).fail(3).command("SKIP CAVE").run.log();
    assert_eq!(*log.moves.last().unwrap().text, Move::Skip.to_string());
    assert!(at_once(Rig::setup("rules=arcade", 1).judge(&log)).is_err());
}

#[test]
fn an_intermission_is_tried_again_like_any_other_cave() {
    let mut rig = campaign(16);
    assert!(rig.game().rules.current.as_ref().unwrap().cave.physics.intermission);
    assert_eq!(rig.fail(2).script("wait:200").run.standing().level, 16);
}

#[test]
fn each_thing_is_taught_once_in_the_cave_that_first_has_it() {
    let mut taught = BTreeSet::new();
    for number in 1..=climb::LENGTH {
        let lines = lesson::of(number);
        assert!(lines.len() <= 6, "cave {number} has {} new things", lines.len());
        assert!(lines.iter().all(|line| taught.insert(line.text)));
        let mut rig = campaign(number);
        assert!(rig.run.legend().iter().all(|line| taught.contains(line.text)), "cave {number}");
        assert!(rig.script("wait:5").frame().illegible.is_empty());
    }
    let is_fly = |number| lesson::of(number).iter().any(|line| line.text.starts_with("Firefly"));
    assert_eq!((1..=climb::LENGTH).find(|&number| is_fly(number)), Some(14));
}

#[test]
fn a_lesson_holds_the_cave_until_a_press_and_a_retry_has_none() {
    campaign(1).script("wait:9").snapshot("rockfall/lesson");
    let mut rig = campaign(14);
    assert_eq!(rig.script("wait:600 x y b").run.state()["steps"], 0);
    rig.snapshot("rockfall/lesson-firefly");
    assert_ne!(rig.script("right wait:30").run.state()["steps"], 0);
    assert!(rig.command("RESTART CAVE").script("wait:60").game().screen.lesson.is_empty());
    assert_eq!(rig.game().rules.attempts, 2);
}

#[test]
fn a_credit_buys_three_lives_in_every_mode_and_no_rewind() {
    for mode in INFO.ranked_modes() {
        let setup = Setup::new(Options::for_cabinet(&INFO, &[mode], None), 1);
        let mut rig = Rig::start(setup, Start::New).unwrap();
        for lives in [3, 2, 1] {
            assert_eq!(rig.script("settle wait:99 y").run.state()["lives"], lives, "{mode:?}");
            rig.command("GIVE UP A LIFE").script("y");
        }
        assert_eq!((rig.run.standing().ending, rig.game().rules.rewinds), (LOST, 0));
        // A record does not say that it is from a cabinet.
        let at_home = Rig::setup(&format!("rules={}", mode.id), 1);
        assert_eq!(at_home.check_deals(&rig.run.log()), Ok(()));
        let released = at_home.check_deals(&Log { rules_version: 2, ..rig.run.log() });
        assert_eq!(released.is_err(), ["basic", "duo"].contains(&mode.id));
    }
}
