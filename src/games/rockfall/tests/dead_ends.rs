use super::*;

/// The third push leaves the rock in front of the exit for good.
const PLUGGED: &str = "########\n#Po   X#\n#@***###\n########";

#[test]
fn a_dead_end_is_told_and_a_tap_tries_again() {
    for (options, lives) in [("rules=campaign", json!(null)), ("lives=2", json!(1))] {
        let mut rig = with_file(options, PLUGGED);
        assert!(!rig.script("settle right:16 wait:200 a wait:60").heard(&sounds::STUCK));
        assert!(rig.script("right wait:120").heard(&sounds::STUCK));
        assert_eq!(rig.run.state()["dead_end"], "walled-in");
        let state = rig.script("a wait:40").run.state();
        let found = json!([state["column"], state["failures"], state["lives"], state["dead_end"]]);
        assert_eq!(found, json!([2, 1, lives, null]));
        rig.assert_log_agrees();
    }
}

#[test]
fn a_grab_does_not_take_the_offer_and_a_rewind_withdraws_it() {
    let mut rig = with_file("", PLUGGED);
    rig.script("settle right:24 wait:120").send(InputEvent::Press(Action::A));
    rig.script("wait:9 up").send(InputEvent::Release(Action::A));
    assert_eq!(rig.script("wait:60").run.standing().ending, None);
    assert_eq!(rig.script("y y wait:40 a wait:60").run.standing().ending, None);
    assert_eq!(rig.script("right:24 wait:120 a wait:9").run.standing().ending, LOST);
}

#[test]
fn taking_the_diamonds_that_had_to_be_burst_leaves_too_few() {
    let mut rig = Rig::new("rules=campaign cave=3", 1);
    rig.script("settle down:32 right:32 down:8 right:40 down:8 right:40 wait:120");
    assert_eq!(rig.run.state()["dead_end"], "too-few-diamonds");
    rig.snapshot("rockfall/too-few");
}

#[test]
fn no_stored_game_gets_a_verdict_in_an_attempt_that_it_wins() {
    use crate::console::Rules;
    use crate::games::rockfall::rules::RockFallRules;
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let inside = |folder: std::path::PathBuf| {
        folder.read_dir().into_iter().flatten().map(|it| it.unwrap().path())
    };
    let files = inside(fixtures).flat_map(inside).flat_map(inside);
    let mut wins = 0;
    for text in files.filter_map(|path| std::fs::read_to_string(path).ok()) {
        let Some((header, moves)) = text.split_once("\nmoves\n") else { continue };
        let Some((_, version)) = header.split_once("game rockfall\nrules ") else { continue };
        if header.contains("\nbeside ") && !moves.starts_with("0 cave") {
            continue;
        }
        let without_lives = ["rules=campaign", "rules=duo"];
        let mode = without_lives.into_iter().find(|mode| header.contains(mode)).unwrap_or("");
        let mut rules =
            RockFallRules::new(version[..1].parse().unwrap(), &Rig::setup(mode, 1).options);
        let mut verdict = None;
        for (_, step) in moves.lines().filter_map(|line| line.split_once(' ')) {
            let step = step.parse().unwrap();
            rules.apply(&step).unwrap();
            let cave = &rules.current.as_ref().unwrap().cave;
            verdict =
                verdict.filter(|_| matches!(step, super::rules::Move::Step(_))).or(cave.dead_end());
            assert!(!cave.won() || verdict.is_none(), "{header}");
            wins += u32::from(cave.won());
        }
    }
    assert!(wins >= 3, "{wins}");
}
