//! Unfinished games.

use super::*;
use crate::arcade::formats::MAX_RECORD_BYTES;

/// A step in every tick, and a nudge before it would pause itself.
const FAST: &str = "speed=1";
const TEN_MINUTES: &str = "left wait:35990";

fn room(name: &str) -> String {
    format!("name: {name}\n#####\n#P@X#\n#####\n\nname: {name} again\n#####\n#P@X#\n#####\n")
}

#[test]
fn a_move_that_cannot_be_taken_back_is_stored_at_once() {
    let mut bananas = Bench::playing(false, "", "bananas", "");
    while bananas.report("state")["lives"] == 3 {
        bananas.script("settle right down right a");
    }
    let mut rockfall =
        Bench::at_home(&Disk::default(), game("rockfall", "lives=3", 1, Some(DEADLY)));
    rockfall.script("settle");
    rockfall.send(InputEvent::Press(Action::Down));
    while rockfall.report("state")["lives"] == 3 {
        rockfall.step();
    }
    for bench in [bananas, rockfall] {
        assert_eq!(bench.after_power_cut().script("a").report("state")["lives"], 2);
    }
}

/// Walking down from under the rock lets it fall on the digger.
pub(super) const DEADLY: &str = "#####\n#o@X#\n#P###\n# ###\n# ###\n#####";

#[test]
fn neither_a_checkpoint_nor_a_start_costs_more_as_a_game_grows() {
    let disk = Disk::default();
    let mut bench = Bench::at_home(&disk, game("rockfall", FAST, 1, None));
    let costs = [(); 3].map(|()| {
        disk.platter().bytes_written = 0;
        let next = bench.script(TEN_MINUTES).after_power_cut();
        let read = next.disk.platter().bytes_read;
        (disk.platter().bytes_written, read)
    });
    assert!(costs[2].0 < costs[0].0 * 11 / 10 && costs[2].1 < 5000, "{costs:?}");

    let mut next = bench.exit().after_power_cut();
    assert_eq!(next.script("a").report("state"), bench.report("state"));
    assert_eq!(next.disk.names("unfinished").len(), 2, "the parts become one");
    assert_eq!(next.script("up a a").disk.names("unfinished"), [""; 0]);
}

#[test]
fn a_long_game_comes_back_in_slices_behind_a_bar_and_can_be_left_alone() {
    let mut first = Bench::playing(false, "", "rockfall", FAST);
    let mut bench = first.script("wait:4000").exit().after_power_cut();
    bench.stalled = true;
    bench.script("a wait:30");
    let answer = bench.store.serve(bench.arcade.requests(), TODAY);
    answer.into_iter().for_each(|events| bench.arcade.receive(events));
    assert!((0..48).all(|_| bench.arcade.work()) && bench.screen() == "loading");
    assert_snapshot(&bench.frame(), "arcade/loading");
    bench.stalled = false;
    assert_eq!(bench.script("b").screen(), "launcher");
    assert_eq!(bench.script("a").report("state"), first.report("state"));
}

#[test]
fn a_save_that_proves_damaged_is_set_aside_whole() {
    let mut first = Bench::playing(false, "", "rockfall", FAST);
    let whole = first.script("wait:4000").exit().disk.image();
    let files = whole.names("unfinished");
    for (place, harm) in [(0, " x\n"), (1, " x\n"), (0, "")] {
        let (mut disk, name) = (whole.image(), format!("unfinished/{}", files[place]));
        disk.write(&name, whole.text(&name).replacen(" .\n", harm, 1).as_bytes()).unwrap();
        let mut bench = Bench::at_home(&disk, Opening::Launcher);
        assert_eq!(bench.script("a").screen(), "title");
        assert!(bench.notices[0].starts_with("unfinished/rockfall.txt was set aside"));
        let aside: Vec<_> = files.iter().map(|name| format!("{name}.aside-1")).collect();
        assert_eq!(disk.names("unfinished"), aside);
    }
}

#[test]
fn two_copies_with_different_files_each_leave_their_record_beside_their_own() {
    let disk = Disk::default();
    let mut copies = ["One", "Two"]
        .map(|name| (name, Bench::at_home(&disk, game("rockfall", FAST, 1, Some(&room(name))))));
    for turn in 0..5 {
        let (name, copy) = &mut copies[turn % 2];
        let mut next = copy.script("wait:3000").after_power_cut();
        assert_eq!(
            next.script("a a right:4 wait:100").report("state")["name"],
            format!("{name} again")
        );
    }
}

#[test]
fn a_game_that_two_copies_write_in_turn_gets_one_entry() {
    let disk = Disk::default();
    let mut copies = [1, 2].map(|seed| Bench::at_home(&disk, game("hexaflare", "", seed, None)));
    for turn in 0..4 {
        copies[turn % 2].script("settle down settle");
    }
    let mut scores = copies.each_mut().map(|copy| copy.lose().score());
    scores.sort_by_key(|&score| std::cmp::Reverse(score));
    assert_eq!((copies[0].points(), disk.names("records").len()), (scores.into(), 2));
}

#[test]
fn a_game_ends_before_its_record_outgrows_what_can_be_read() {
    let remark = format!("Remark={}\n", "x".repeat(400)).repeat(15_000);
    let cave = "[cave]\nSize=5 3\nDiamondsRequired=0\nIntermission=true\nCaveTime=1\n[map]\nWWWWW\nWP..W\nWWWWW\n[/map]\n[/cave]\n";
    let file = format!("[BDCFF]\n[game]\n{remark}[/game]\n{}", cave.repeat(9));
    let mut bench = Bench::at_home(&Disk::default(), game("rockfall", "cave=1", 1, Some(&file)));
    assert_eq!(bench.script("wait:5000").screen(), "results");
    let log = bench.arcade.machine.session.as_ref().unwrap().run.log();
    let bytes: usize = log.moves.iter().map(|step| step.text.len() + 6).sum();
    assert!((MAX_RECORD_BYTES * 3 / 4..MAX_RECORD_BYTES).contains(&bytes), "{bytes}");
}

#[test]
fn a_game_from_the_command_line_asks_spares_or_replaces_the_saved_one() {
    let disk = Disk::default();
    let saved =
        Bench::at_home(&disk, game("rockfall", "", 1, None)).script(A_DIAMOND).exit().score();
    let start = |if_saved| {
        let Opening::Game(session, _) = game("rockfall", "", 2, None) else { panic!() };
        Bench::at_home(&disk.image(), Opening::Game(session, if_saved))
    };
    let continued = |bench: &mut Bench| {
        (bench.exit().after_power_cut().script("a").score(), bench.points(), bench.save_count())
    };
    let mut asking = start(IfSaved::Ask);
    assert_eq!((asking.screen(), asking.script("settle a").score()), ("ask", saved));
    assert_eq!(continued(start(IfSaved::Ask).script("settle down a settle")), (0, vec![saved], 1));
    assert_eq!(continued(start(IfSaved::Replace).script("settle")), (0, vec![saved], 1));
    assert_eq!(continued(start(IfSaved::Keep).script("settle right")), (saved, vec![], 1));
}
