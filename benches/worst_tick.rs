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
    ("playing", "wait:200 right:100 down:100", "play"),
];
const EDITING: Steps = &[
    ("opening in the editor", "wait:1 settle a settle", "editor"),
    ("testing", "start settle wait:100 start settle", "editor"),
    ("drawing", "a settle down a settle right a settle x settle", "editor"),
    ("saving", "escape settle down*11 a settle", "editor"),
    ("opening the draft", "down*4 a settle a settle", "editor"),
];

const WATCHING: Steps =
    &[("opening", "wait:1 settle", "replay"), ("watching", "right wait:200", "replay")];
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

/// Returns the record of so many idle steps.
fn record(size: &str, steps: usize) -> String {
    let cave = format!(
        "[cave]\nSize={size}\nCaveTime=999999\n[objects]\nPoint=2 2 INBOX\n[/objects]\n[/cave]\n"
    );
    let moves: String = (1..=steps).map(|step| format!("{} .\n", 8 * step)).collect();
    format!(
        "quarterbox record 3\ngame rockfall\nrules 2\nseed 1\nset rules=classic\nticks {}\nmoves\n\
         0 cave 1 1 0 3 9 500 true {cave:?}\n{moves}end\n",
        8 * steps
    )
}

fn cave(objects: &str, replay: &str) -> String {
    format!(
        "[cave]\nSize=256 256\nCaveTime=999\nDiamondsRequired=1\n[objects]\n{objects}Point=2 2 INBOX\n\
         Point=3 2 DIAMOND\nPoint=9 2 OUTBOX\n[/objects]\n{replay}[/cave]\n"
    )
}

fn report(name: &str, file: &[u8], way_there: &str, screen: &str, steps: Steps) {
    // A word on the command line picks the rows, as it does in the other benchmarks.
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !name.contains(&word)) {
        return;
    }
    let run = |_| {
        let mut arcade = TimedArcade::default();
        // A player who has stars has them looked up for each cave of a file.
        arcade.drop_file(SMALLEST);
        arcade.slowest_frame(
            "wait:1 settle a settle wait:80 right:60 wait:900 settle escape settle escape settle escape settle",
            "launcher",
        );
        arcade.slowest_frame(way_there, screen);
        arcade.drop_file(file);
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
    let (point, zigzag) = ("Point=7 7 BOULDER\n", "r l ".repeat(50_000));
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
        ("a cave of 50,000 commands", cave(&point.repeat(50_000), "")),
        ("a cave of 50,000 properties", cave("", &"Unknown=5 5\n".repeat(50_000))),
        ("a description of 1 MB", cave("", &format!("Description={}\n", "word ".repeat(200_000)))),
        (
            "a replay of 100,000 steps",
            cave("", &format!("[replay]\nMovements={zigzag}\n[/replay]\n")),
        ),
        ("one cave of 16 MB", cave(&point.repeat(900_000), "")),
        ("15 MB in 1,000 caves", mapped.repeat(1000)),
        (
            "the same from Windows",
            format!("; Höhle\n{}", mapped.repeat(1000)).replace('\n', "\r\n"),
        ),
    ] {
        report(name, file.as_bytes(), "settle", "launcher", PLAYING);
        report(name, file.as_bytes(), "a settle up a settle up a settle", "editor", EDITING);
    }
    for (name, record) in [
        ("a record of ten hours", record("40 22", 270_000)),
        ("a record of an hour in a cave of 256x256", record("256 256", 27_000)),
    ] {
        report(name, record.as_bytes(), "settle", "launcher", WATCHING);
    }
    report("a zip of 50,000 sets", &zip_of(50_000), "settle", "launcher", LISTING);
}
