//! The slowest frame on the largest input that is within the limits, as a median of five runs.

use std::io::{Cursor, Write};
use std::time::Duration;

use quarterbox::workbench::TimedArcade;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const CLASSIC: &str = include_str!("../src/games/rockfall/deal/caves/classic.bd");
const SMALLEST: &[u8] = b"#####\n#P@X#\n#####";
const RUNS: usize = 5;

/// Each step has its name, its script, and the screen that it ends on.
type Steps<'a> = &'a [(&'a str, &'a str, &'a str)];

const PLAYING: Steps = &[
    ("opening", "wait:1 settle", "browser"),
    ("starting", "a settle", "play"),
    ("playing", "wait:300 down:100 right:100", "play"),
    ("leaving", "escape settle up*2 a settle wait:5", "launcher"),
];
const WINNING: Steps =
    &[("winning", "wait:1 settle a settle wait:300 right:200 wait:900 settle", "results")];
const EDITING: Steps = &[
    ("opening in the editor", "wait:1 settle a settle", "editor"),
    ("testing", "start settle wait:100 start settle", "editor"),
    ("drawing", "a settle down a settle right a settle x settle", "editor"),
    ("naming the author", "escape settle down*10 a settle type:Me enter settle", "editor"),
    ("saving", "down a settle", "editor"),
    ("leaving the editor", "down*4 a settle", "more"),
    ("opening the draft", "a settle", "editor"),
    ("solving", "escape settle down*2 a wait:300 b settle", "editor"),
];

const WATCHING: Steps = &[
    ("opening", "wait:1 settle settle", "replay"),
    ("watching", "right wait:200", "replay"),
    ("leaving", "b settle", "launcher"),
];
const CONTINUING: Steps =
    &[("continuing", "a settle settle", "pause"), ("ending", "up a settle a settle", "results")];
const LISTING: Steps = &[
    ("opening", "wait:1 settle wait:5", "files"),
    ("jumping and sorting", "right wait:5 x wait:5 right wait:5 x wait:5 x wait:5", "files"),
];

fn zip_of(files: usize) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..files {
        let name = format!("author {}/set {number}.txt", number * 7 % 1000);
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(SMALLEST).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Returns the ranked record of so many steps, with this many ticks between them. The first win a diamond.
fn record(size: &str, steps: usize, pace: usize, comments: &str) -> String {
    let cave = format!(
        "[cave]\nSize={size}\nNoTimeLimit=true\nDiamondValue=10 10\n{comments}[objects]\n\
         Point=2 2 GUY\nPoint=3 2 DIAMOND\n[/objects]\n[/cave]\n"
    );
    let letter = |step| if step == 1 { 'r' } else { '.' };
    let moves: String = (1..=steps).map(|it| format!("{} {}\n", pace * it, letter(it))).collect();
    format!(
        "quarterbox record 3\ngame rockfall\nrules 4\nseed 1\nset rules=classic\nranked\nscore 10\n\
         ticks {}\nmoves\n0 cave 1 1 0 3 9 500 true {cave:?}\n{moves}end\n",
        pace * steps
    )
}

fn cave(objects: &str, replay: &str) -> String {
    format!(
        "[cave]\nSize=256 256\nCaveTime=999\nDiamondsRequired=1\n[objects]\n{objects}Point=2 2 INBOX\n\
         Point=3 2 DIAMOND\nPoint=9 2 OUTBOX\n[/objects]\n{replay}[/cave]\n"
    )
}

/// Returns an arcade that has gone by `way_there` to `screen`, and on which a file has been dropped.
fn with_dropped(file: &[u8], way_there: &str, screen: &str) -> TimedArcade {
    let mut arcade = TimedArcade::with_files(&[]);
    // A player who has stars has them looked up for each cave of a file.
    arcade.drop_file(SMALLEST);
    arcade.slowest_frame(
        "wait:1 settle a settle wait:80 right:60 wait:900 settle escape settle escape settle escape settle",
        "launcher",
    );
    arcade.slowest_frame(way_there, screen);
    arcade.drop_file(file);
    arcade
}

fn report(name: &str, start: impl Fn() -> TimedArcade, steps: Steps) {
    // A word on the command line picks the rows, as it does in the other benchmarks.
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !name.contains(&word)) {
        return;
    }
    let run = |_| {
        let mut arcade = start();
        steps.iter().map(|(_, script, screen)| arcade.slowest_frame(script, screen)).collect()
    };
    let runs: [Vec<Duration>; RUNS] = std::array::from_fn(run);
    for (place, (step, ..)) in steps.iter().enumerate() {
        let mut times = runs.each_ref().map(|run| run[place]);
        times.sort_unstable();
        println!("{name}, {step}: {:.1} ms", times[RUNS / 2].as_secs_f64() * 1000.0);
    }
}

fn main() {
    let rocks = "RandomFill=1 5 254 254 1 1 1 1 1 DIRT BOULDER 40 DIAMOND 10\n";
    let maze = "Maze=1 5 254 254 1 1 50 1 1 1 1 1 WALL DIRT braid\n";
    let point = "Point=7 7 BOULDER\n";
    let replay = format!("[replay]\nMovements={}\n[/replay]\n", "r l ".repeat(50_000));
    let row = format!("W{}W\n", ".r.d".repeat(30));
    let mapped = format!(
        "[cave]\nSize=122 122\n[map]\n{}[/map]\n[/cave]\n",
        row.replacen('.', "P", 1).repeat(122)
    );
    for (name, file) in [
        ("20 caves of 40x22", CLASSIC.to_owned()),
        ("a cave of 256x256", cave(rocks, "")),
        ("the same with a replay of 1,000 steps", cave(rocks, "[demo]\n.993 r7\n[/demo]\n")),
        ("a cave that draws 4 million cells", cave(&rocks.repeat(61), "")),
        ("a cave of seven mazes", cave(&maze.repeat(7), "")),
        ("a maze of 700x700", cave(&maze.replace("254 254", "700 700"), "")),
        ("16 MB of commands in one cave", cave(&point.repeat(900_000), "")),
        ("16 MB of commands in 1,000 caves", cave(&point.repeat(900), "").repeat(1000)),
        ("16 MB of properties", cave("", &"Unknown=500 5000\n".repeat(950_000))),
        ("16 MB of comments on the set", "; a comment line\n".repeat(950_000) + &cave("", "")),
        ("16 MB of name", cave("", &format!("Name={}\n", "word ".repeat(3_200_000)))),
        ("16 MB of replays", cave("", &replay.repeat(80))),
        ("15 MB in 1,000 caves", mapped.repeat(1000)),
        (
            "the same from Windows",
            format!("; Höhle\n{}", mapped.repeat(1000)).replace('\n', "\r\n"),
        ),
    ] {
        let file = file.as_bytes();
        report(name, || with_dropped(file, "settle", "launcher"), PLAYING);
        report(name, || with_dropped(file, "a settle up a settle up a settle", "editor"), EDITING);
    }
    let file = cave(&point.repeat(900_000), "");
    let start = || with_dropped(file.as_bytes(), "settle", "launcher");
    report("16 MB of commands in one cave", start, WINNING);
    for (name, record) in [
        ("a record of 32 MB, which is 100 hours", record("10 10", 2_900_000, 8, "")),
        ("a record of an hour in a cave of 256x256", record("256 256", 27_000, 8, "")),
        ("a record of that hour in one tick", record("256 256", 27_000, 0, "")),
        (
            "a record of a 16 MB cave",
            record("40 22", 900, 8, &"; a comment line\n".repeat(950_000)),
        ),
    ] {
        report(name, || with_dropped(record.as_bytes(), "settle", "launcher"), WATCHING);
        let saved = [("unfinished/rockfall.txt", record.as_str())];
        report(name, || TimedArcade::with_files(&saved), CONTINUING);
    }
    let zip = zip_of(50_000);
    report("a zip of 50,000 sets", || with_dropped(&zip, "settle", "launcher"), LISTING);
}
