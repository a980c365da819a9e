//! Provides the helpers that the tests of every layer share.

mod access;
mod checks;
mod flashes;
mod rig;
mod snapshot;

use std::path::{Path, PathBuf};

use crate::console::base::{decode_text, random};
use crate::console::game::{GameInfo, Options, Playable};
use crate::console::players::Players;
pub(crate) use access::{assert_distinct_in_grey, differ_in_grey};
pub(crate) use checks::{
    check_daily, check_game, check_medals, check_played_by, check_turns, mash,
};
pub(crate) use flashes::FlashMeter;
pub(crate) use rig::Rig;
pub(crate) use snapshot::assert_snapshot;

/// Names the game that a type plays, so that a test can start it.
pub(crate) trait Tested: Playable {
    const INFO: &'static GameInfo;
}

/// Sets options from `KEY=VALUE` pairs with spaces between, and `2up` for two players.
pub(crate) fn choose(options: &mut Options, words: &str) {
    for word in words.split_whitespace() {
        match word {
            "2up" => options.players = Players::Two,
            pair => options.assign(pair).unwrap(),
        }
    }
}

/// Returns the files with this extension in a folder of the project and its subfolders.
pub(crate) fn project_files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|own| own == extension) {
                found.push(path);
            }
        }
    }
    found.sort();
    found
}

/// Makes property tests run the same quick cases every time.
pub(crate) fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        cases: 128,
        ..Config::default()
    }
}

/// Returns how many damaged inputs a reader is given: few, unless `QUARTERBOX_FUZZ` asks for more.
pub(crate) fn fuzz_rounds() -> u64 {
    std::env::var("QUARTERBOX_FUZZ").map_or(2000, |rounds| rounds.parse().unwrap())
}

/// Returns `text` with a few random splices: extreme numbers, separators, or bits of itself.
pub(crate) fn damaged(text: &str, seed: u64) -> Vec<u8> {
    use rand::RngExt;
    use rand::seq::IndexedRandom;
    const SPLICES: &str = "|-1|0|1|9|256|-2000|999999|4294967295|2147483647|\n| |#|é|=|[|/|,|\"|-";
    let (splices, mut rng): (Vec<_>, _) = (SPLICES.split('|').collect(), random(seed, 0));
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let mut stretch = |bytes: &[u8], longest: usize| {
            let start = rng.random_range(0..=bytes.len());
            start..bytes.len().min(start + rng.random_range(0..longest))
        };
        let (gone, own) = (stretch(&bytes, 3), bytes[stretch(&bytes, 20)].to_vec());
        let is_own = rng.random_bool(0.2);
        let splice = if is_own { own } else { splices.choose(&mut rng).unwrap().bytes().collect() };
        bytes.splice(gone, splice);
    }
    bytes
}

/// Reads a file of other people's test data, which stays outside the project.
pub(crate) fn outside_case(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("QUARTERBOX_CASES").expect("QUARTERBOX_CASES is not set");
    std::fs::read(Path::new(&folder).join(name)).unwrap()
}

/// Returns the rows of a table that [`outside_case`] reads, without its heading.
pub(crate) fn outside_rows(name: &str) -> Vec<Vec<String>> {
    let text = decode_text(&outside_case(name));
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}
