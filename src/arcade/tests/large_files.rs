//! A file that takes many frames to read or to write.

use super::*;
use crate::arcade::formats::Profile;
use crate::console::{Cues, SeatInputs, Shortcut, at_once};
use crate::games::rockfall::{CaveFile, slow_cave};
use crate::host::lend_threads;

const TO_THE_EDITOR: &str = "a settle up a settle up a settle";

fn large_set() -> String {
    let row = format!("W{}W\n", ".r.d".repeat(15));
    let map = row.replacen(".r", "PX", 1) + &row.repeat(61);
    format!("[cave]\nSize=62 62\n[map]\n{map}[/map]\n[/cave]\n").repeat(100)
}

impl Bench {
    fn receive_file(&mut self, text: &str) -> &mut Self {
        let bytes = text.as_bytes().into();
        self.arcade.receive(StoreEvent::Levels { name: "set.bd".to_owned(), bytes });
        self
    }

    /// Plays a script in which no long work is done, and the store answers nothing.
    fn stalling(&mut self, script: &str) -> &mut Self {
        (self.stalled, self.is_hasty) = (true, true);
        self.script(script);
        (self.stalled, self.is_hasty) = (false, false);
        self
    }
}

fn editing_a_large_set() -> Bench {
    let mut bench = Bench::home();
    bench.script(TO_THE_EDITOR).receive_file(&large_set()).script("settle a settle");
    bench
}

pub(super) fn opening_a_large_file() -> Bench {
    let mut bench = Bench::home();
    bench.receive_file(&large_set()).stalling("wait:30");
    bench
}

/// A stroke has been made in a cave whose replay takes many slices to check.
pub(super) fn editor_waiting_for_a_replay() -> Bench {
    let draft = "; quarterbox draft 1 0\n[cave]\nSize=100 100\nCaveTime=999\nDiamondsRequired=1\n\
        [objects]\nPoint=1 1 INBOX\nPoint=2 1 DIAMOND\nPoint=3 1 OUTBOX\n[/objects]\n\
        [demo]\n.400 r2\n[/demo]\n[/cave]";
    let mut bench = Bench::at_home(&Disk::with("drafts/caves.txt", draft), Opening::Launcher);
    bench.script(TO_THE_EDITOR).stalling("down*4 a wait:30");
    bench
}

/// Returns the record of a game of several hundred moves.
fn long_record() -> String {
    let mut bench = Bench::playing(false, "", "rockfall", "rules=basic");
    bench.script("settle wait:3000");
    let log = bench.arcade.machine.session.as_ref().unwrap().run.log();
    assert!(log.moves.len() > 300);
    let moves: String = log.moves.iter().map(|it| format!("{} {}\n", it.tick, it.text)).collect();
    let header = format!("game rockfall\nrules {}\nseed 5\nset rules=basic", log.rules_version);
    format!("quarterbox record 3\n{header}\nticks {}\nmoves\n{moves}end\n", log.ticks)
}

#[test]
fn a_long_record_is_checked_behind_the_sign_and_a_bad_last_move_is_named() {
    let (record, mut bench) = (long_record(), Bench::home());
    assert_eq!(bench.receive_file(&record).stalling("wait:30").screen(), "loading");
    assert_eq!(bench.script("wait:30").screen(), "replay");
    assert_eq!(bench.script("b").screen(), "launcher");

    let (moves, last) = record.trim_end_matches("\nend\n").rsplit_once('\n').unwrap();
    let tick = last.split(' ').next().unwrap();
    bench.receive_file(&format!("{moves}\n{tick} skip\nend\n")).script("settle");
    let (notice, line) =
        (bench.arcade.machine.notices.current().unwrap(), moves.lines().count() + 1);
    assert!(bench.screen() == "launcher" && notice.contains(&format!("line {line}")), "{notice}");
}

#[test]
fn leaving_the_editor_waits_for_the_answer_to_a_save_so_the_next_one_replaces_its_file() {
    let mut bench = Bench::home();
    bench.script(TO_THE_EDITOR).script("down a");
    for shortcut in [Shortcut::Save, Shortcut::Back] {
        bench.arcade.send(Seat::One, InputEvent::Shortcut(shortcut));
        assert_eq!(bench.stalling("wait:30").screen(), "editor");
    }
    assert_eq!(bench.script("wait:1 settle").screen(), "more");
    bench.script("a settle down*2 a").arcade.send(Seat::One, InputEvent::Shortcut(Shortcut::Save));
    assert_eq!(bench.script("wait:1 settle").disk.names("caves"), ["my-caves.bd"]);
}

#[test]
fn closing_during_a_save_makes_one_file_that_the_next_save_replaces() {
    let mut bench = editing_a_large_set();
    for stroke in ["down a", "down a"] {
        bench.stalling(stroke).arcade.send(Seat::One, InputEvent::Shortcut(Shortcut::Save));
        bench.stalling("wait:1");
    }
    bench.arcade.close();
    bench.arcade.store_the_rest(|requests| bench.store.serve(requests, TODAY));
    let before = bench.disk.text("caves/my-caves.bd");
    let mut bench = bench.after_power_cut();
    bench.script(TO_THE_EDITOR).script("right*3 a");
    bench.arcade.send(Seat::One, InputEvent::Shortcut(Shortcut::Save));
    assert_eq!(bench.script("wait:1 settle").disk.names("caves"), ["my-caves.bd"]);
    assert_ne!(bench.disk.text("caves/my-caves.bd"), before);
}

#[test]
fn a_large_file_opens_behind_a_sign_that_the_way_back_skips() {
    let mut bench = opening_a_large_file();
    assert_snapshot(&bench.frame(), "arcade/opening");
    assert_eq!(bench.script("settle").screen(), "browser");
    assert_eq!(bench.script("b").screen(), "launcher");
}

#[test]
fn cancelling_or_a_fault_in_the_last_line_leaves_a_game_paused() {
    let mut bench = Bench::playing(false, "", "rockfall", "");
    bench.script("settle").receive_file(&large_set()).stalling("wait:30 b");
    assert_eq!(bench.script("settle").screen(), "pause");
    bench.receive_file(&(large_set() + "[cave]")).script("settle");
    assert_eq!(bench.screen(), "pause");
    assert!(bench.arcade.machine.notices.current().unwrap().contains("no [/cave]"));
}

#[test]
fn a_draft_that_is_still_being_written_is_there_after_closing_hiding_or_coming_back() {
    let draft_after = |ending: fn(&mut Bench)| {
        let mut bench = editing_a_large_set();
        let before = bench.disk.text("drafts/caves.txt");
        bench.stalling("down a down a down a");
        ending(&mut bench);
        let after = bench.disk.text("drafts/caves.txt");
        assert!(after != before && after.matches("[cave]").count() == 100);
        after
    };
    let in_peace = draft_after(Bench::exchange);
    assert!(
        in_peace
            == draft_after(|bench| {
                bench.arcade.close();
                bench.store.serve(bench.arcade.requests(), TODAY);
            })
    );
    assert!(
        in_peace
            == draft_after(|bench| {
                bench.arcade.set_hidden(true);
                bench.store.serve(bench.arcade.requests(), TODAY);
            })
    );

    let mut bench = editing_a_large_set();
    bench.stalling("down a down a down a escape wait:30 up a wait:40 a");
    bench.script("settle escape down*4 right left b");
    assert!(bench.screen() == "editor" && in_peace == bench.disk.text("drafts/caves.txt"));
}

#[test]
fn a_large_set_is_saved_whole_and_then_counts_as_saved() {
    let mut bench = editing_a_large_set();
    bench.script("escape down*11 a settle");
    let saved = bench.disk.text("caves/my-caves.bd");
    assert_eq!(saved.matches("[cave]").count(), 100);
    // After a restart, a new set takes its place with no question.
    let mut bench = bench.after_power_cut();
    bench.script(TO_THE_EDITOR).script("escape up*2 a settle");
    assert_eq!(bench.disk.text("drafts/caves.txt").matches("[cave]").count(), 1);
}

#[test]
fn mashing_while_large_files_arrive_leaves_a_draft_that_opens() {
    use Action::{A, B, Down, Escape, Left, Right, Up, X, Y};
    let mut bench = editing_a_large_set();
    let (set, mut dice) = (large_set(), random(1, 0));
    bench.is_hasty = true;
    for tick in 0..1500 {
        if tick % 300 == 0 {
            bench.receive_file(&set);
        }
        // One slice for a tick lets the presses fall in the middle of the work.
        bench.stalled = tick % 100 != 99;
        mash(&mut bench, &[A, B, X, Y, Up, Down, Left, Right, Escape], &mut dice);
        bench.arcade.work();
        bench.frame();
    }
    bench.stalled = false;
    let mut bench = bench.exit().after_power_cut();
    bench.script(TO_THE_EDITOR);
    assert_eq!((bench.screen(), &bench.notices), ("editor", &Vec::new()));
    assert!(bench.disk.names("drafts") == ["caves.txt"]);
}

#[test]
fn a_stroke_and_a_save_that_wait_for_a_replay_outlive_closing() {
    let mut bench = editor_waiting_for_a_replay();
    let disk = bench.disk.clone();
    assert_snapshot(&bench.frame(), "arcade/editor-waiting");
    bench.arcade.send(Seat::One, InputEvent::Shortcut(Shortcut::Save));
    bench.stalling("wait:1").arcade.close();
    bench.store.serve(bench.arcade.requests(), TODAY);
    for file in ["drafts/caves.txt", "caves/my-caves.bd"] {
        assert!(disk.text(file).contains("[map]") && disk.text(file).contains("[replay]"));
    }
}

#[test]
fn a_slow_cave_is_listed_before_its_picture_is_there_and_its_stars_outlive_closing() {
    let mut bench = Bench::home();
    bench.receive_file(&slow_cave().repeat(2)).script("settle").stalling("down wait:2");
    assert_snapshot(&bench.frame(), "arcade/picker-waiting");
    assert_eq!(bench.stalling("y wait:30").screen(), "browser");
    assert_eq!(bench.script("settle y").screen(), "legend");

    bench.script("settle b settle a settle").stalling("right:130").exit();
    let sets = bench.profile().of(GAMES[0]).sets.clone();
    let stars = sets.values().flat_map(|set| &set.levels).map(|(&cave, it)| (cave, it.stars));
    assert_eq!(Vec::from_iter(stars), [(2, 3)]);
}

#[test]
fn a_slow_cave_is_won_in_the_editor_and_its_replay_holds() {
    let draft = format!("; quarterbox draft 1 0\n{}", slow_cave());
    let mut bench = Bench::at_home(&Disk::with("drafts/caves.txt", &draft), Opening::Launcher);
    bench.script(TO_THE_EDITOR).script("start settle right:600 settle");
    let kept = CaveFile::read(bench.disk.text("drafts/caves.txt").as_bytes()).unwrap();
    let cave = &kept.caves[0];
    assert!(cave.win_on(1).is_some_and(|win| win.checksum != 0 && win.check(&cave.blueprint).1));
}

#[test]
fn a_zip_of_many_files_is_listed_and_one_that_is_a_backup_is_refused_on_the_spot() {
    let names: Vec<_> = (0..2001).map(|number| format!("set {number}.txt")).collect();
    let mut members: Vec<_> = names.iter().map(|name| (&**name, &b"#P@X#"[..])).collect();
    let dropped = |members: &[(&str, &[u8])]| {
        let (mut bench, bytes) = (Bench::home(), zip(members).into());
        bench.arcade.receive(StoreEvent::Levels { name: "many.zip".to_owned(), bytes });
        bench.script("wait:1 settle");
        let notice = bench.arcade.machine.notices.current().unwrap_or_default().to_owned();
        (bench.screen(), bench.arcade.machine.data.library.len(), notice)
    };
    assert_eq!(dropped(&members), ("files", 2001, String::new()));
    members.push(("backup.json", br#"{"version":1}"#));
    let (screen, _, notice) = dropped(&members);
    assert!(screen == "launcher" && notice.starts_with("many.zip: it is a backup"), "{notice}");
}

/// Returns a cave that is won by walking right, and whose name, comments and commands are each large.
fn large_cave() -> String {
    format!(
        "{}[cave]\nName={}\nDiamondsRequired=1\n[objects]\n{}\
         Point=1 1 INBOX\nPoint=2 1 DIAMOND\nPoint=3 1 OUTBOX\n[/objects]\n[/cave]\n",
        "; a comment\n".repeat(6000),
        "long ".repeat(14_000) + "name",
        "Point=7 7 BOULDER\n".repeat(4000)
    )
}

/// Runs the steps without threads and then with them, and returns what both must come to.
/// The steps are told how many extra ticks to allow, since a thread takes more on a slow machine.
fn with_and_without_threads<T: PartialEq>(steps: impl Fn(u32) -> T) -> T {
    let without = steps(0);
    lend_threads();
    assert!(steps(100_000) == without);
    without
}

#[test]
fn a_large_cave_is_continued_won_and_watched_alike_with_and_without_threads() {
    let (bests, name, run) = with_and_without_threads(|extra_ticks| {
        let mut bench = Bench::home();
        bench.receive_file(&large_cave()).script("settle a settle wait:30").exit();
        let mut bench = bench.after_power_cut();
        assert_eq!(bench.script("a settle").screen(), "pause");
        assert_eq!(bench.script("a settle right:600 wait:900 settle").screen(), "results");
        let set = bench.profile().of(GAMES[0]).sets.values().next().unwrap().clone();
        let id = set.levels[&1].run.as_ref().unwrap();
        let run = bench.disk.text(&storage::record_name::<Profile>(id));
        assert_eq!(bench.receive_file(&run).script("settle").screen(), "replay");
        bench.wait_until(3000 + extra_ticks, |bench| bench.screen() != "replay");
        assert_eq!(bench.script("settle").screen(), "results");
        (set.levels[&1].clone(), set.name, run)
    });
    let run = Record::read(&run).unwrap();
    assert_eq!((run.verify(run.judge().unwrap()), run.score), (Ok(()), bests.score));
    assert!(run.log.moves[0].text.contains("long name"));
    assert!(name.starts_with("long long") && name.len() <= 1000, "a profile must stay small");
}

#[test]
fn a_large_cave_is_edited_and_saved_whole_alike_with_and_without_threads() {
    let saved = with_and_without_threads(|extra_ticks| {
        let mut bench = Bench::home();
        bench.script(TO_THE_EDITOR).receive_file(&large_cave()).script("settle a settle");
        bench.script("start settle").send(InputEvent::Press(Action::Right));
        // The editor is calm again once its playtest has ended.
        bench.wait_until(600 + extra_ticks, |it| it.arcade.router.top().calm(&it.arcade.machine));
        bench.send(InputEvent::Release(Action::Right));
        bench.script("settle escape down*10 a type:Me enter settle");
        bench.arcade.send(Seat::One, InputEvent::Shortcut(Shortcut::Save));
        bench.stalling("wait:1").arcade.close();
        bench.arcade.store_the_rest(|requests| bench.store.serve(requests, TODAY));
        bench.disk.text("caves/my-caves.bd")
    });
    let file = CaveFile::read(saved.as_bytes()).unwrap();
    let cave = &file.caves[0];
    assert_eq!((file.author(), file.notes.len()), (Some("Me"), 6001));
    assert_eq!((cave.name.whole().len(), cave.blueprint.objects.len()), (70_004, 4003));
    assert!(cave.win_on(1).is_some_and(|win| win.check(&cave.blueprint).1));
}

#[test]
fn a_replay_spreads_the_moves_of_one_tick_over_frames_and_its_clock_waits() {
    let moves = "0 .\n".repeat(100);
    let record = format!(
        "quarterbox record 3\ngame rockfall\nrules 4\nseed 1\nset rules=basic\nticks 0\nmoves\n\
         0 cave 1 1 0 3 9 500 true \"#####\\n#P@X#\\n#####\"\n{moves}end\n"
    );
    let mut run = at_once(Record::read(&record).unwrap().replay()).unwrap();
    let mut made = vec![run.recording().move_count()];
    while run.recording().ticks() == 0 {
        run.tick(&SeatInputs::default(), &mut Cues::default());
        made.push(run.recording().move_count());
    }
    assert_eq!(made, [16, 32, 48, 64, 80, 96, 101, 101]);
}
