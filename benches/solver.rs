//! The share of other people's caves that the solver wins, of those that somebody has won.
//! `QUARTERBOX_CASES` names their folder. It takes a quarter of an hour, so it runs only by name.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use quarterbox::workbench::Caves;

const LIMIT: Duration = Duration::from_secs(20);

fn main() -> Result<(), Box<dyn Error>> {
    let cases =
        PathBuf::from(std::env::var_os("QUARTERBOX_CASES").ok_or("QUARTERBOX_CASES is not set")?);
    let mut caves = BTreeMap::new();
    for folder in ["bdcff", "bdcff-more"].map(|name| cases.join(name)) {
        for row in std::fs::read_to_string(folder.join("replays.tsv"))?.lines() {
            if let [file, cave, replay, "true", ..] = row.split('\t').collect::<Vec<_>>()[..] {
                caves
                    .entry((file.to_owned(), cave.parse::<u32>()?))
                    .or_insert((folder.join(file), replay.parse()?));
            }
        }
    }
    let mut wins = 0;
    for ((name, number), (path, replay)) in &caves {
        let (file, start) = (Caves::read(&std::fs::read(path)?), Instant::now());
        let is_won =
            file.solve(*number, file.level_of(*number, *replay), || start.elapsed() < LIMIT);
        println!(
            "{name}, cave {number}: {} after {:.1?}",
            if is_won { "won" } else { "gave up" },
            start.elapsed()
        );
        wins += u32::from(is_won);
    }
    println!("won {wins} of {}", caves.len());
    Ok(())
}
