use super::super::deal::climb;
use super::super::rules::Move;
use super::*;
use crate::console::testing::check_medals;
use crate::console::{Cues, EditorRequest, Input, LevelEditor, Medal, Script, Seat, at_once};

struct EditorRig(Box<dyn LevelEditor>, Input);

impl Scripted for EditorRig {
    fn send_from(&mut self, _: Seat, event: InputEvent) {
        self.1.push(event);
    }

    fn step(&mut self) {
        self.1.advance();
        self.0.tick(&self.1, &mut Cues::default());
        while self.0.work(&mut Cues::default()) {}
    }

    fn settled(&self) -> bool {
        true
    }
}

fn medal_from_the_editor(draft: Option<&str>, script: &str) -> Option<&'static Medal> {
    let editor = INFO.level_files.as_ref()?.editor.as_ref()?;
    let mut rig = EditorRig(
        at_once((editor.open)(&INFO, draft.map(str::to_owned))).unwrap(),
        Input::default(),
    );
    Script::parse(script).unwrap().play(&mut rig);
    let requests = rig.0.take_requests();
    requests.iter().any(|it| matches!(it, EditorRequest::Award)).then_some(editor.medal)
}

#[test]
fn every_medal_is_earned() {
    let campaign = Rig::demo("rules=campaign", 1).script("wait:20000").medals();
    let hardest = Rig::demo("rules=classic level=5", 1).script("wait:900").medals();
    let drawn_and_won = "a b a right*2 a right a start wait:80 right:200 wait:120";
    let own_cave = medal_from_the_editor(None, drawn_and_won);
    check_medals(&INFO, campaign.into_iter().chain(hardest).chain(own_cave));
}

#[test]
fn the_solver_proves_a_cave_too_but_a_built_in_one_earns_no_medal() {
    const SOLVE: &str = "escape down*2 a wait:1";
    let draft = |file: &CaveFile| format!("; quarterbox draft 1 0\n{}", file.to_bdcff().unwrap());
    let own = CaveFile::parse(&classic("", &[""])).unwrap();
    assert!(medal_from_the_editor(Some(&draft(&own)), SOLVE).is_some());
    assert_eq!(medal_from_the_editor(Some(&draft(&deal::CLASSIC)), SOLVE), None);
}

#[test]
fn no_built_in_cave_earns_a_medal_while_the_digger_stands_still() {
    let earns = |cave: &u32| {
        let mut rig = Rig::new(&format!("rules=arcade cave={cave} speed=1"), 1);
        !rig.script("settle a wait:1500").medals().is_empty()
    };
    assert_eq!(Vec::from_iter((1..=climb::LENGTH).filter(earns)), [0; 0]);
}

#[test]
fn a_rewind_costs_the_medals_for_a_win() {
    let route = &deal::BASIC.caves[0].replays[0].route;
    let medals_after = |first: Vec<Move>| {
        let mut rig = Rig::new("rules=campaign", 1);
        rig.play(first).play(route.steps().map(Move::Step));
        assert!(rig.game().rules.totals().caves_won == 1);
        rig.medal_ids()
    };
    assert_eq!(medals_after(Vec::new()), ["greedy"]);
    assert_eq!(medals_after(vec![Move::Step(StepInput::default()), Move::Rewind]), [""; 0]);
}

#[test]
fn a_failure_costs_the_medal_for_five_caves() {
    let mut rig = Rig::demo("rules=campaign", 1);
    rig.play([Move::GiveUp]).script("wait:6000");
    assert!(rig.game().rules.totals().caves_won > 5);
    assert!(!rig.medal_ids().contains(&"unscathed"));
}
