//! What the tests of every layer share.

mod flashes;
mod rig;
mod snapshot;

use std::path::{Path, PathBuf};

pub(crate) use flashes::FlashMeter;
pub(crate) use rig::{Rig, check_game, mash};
pub(crate) use snapshot::assert_snapshot;

/// The files with this extension in a folder of the project and its subfolders.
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

/// Property tests that run the same quick cases every time.
pub(crate) fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        cases: 128,
        ..Config::default()
    }
}

/// How many damaged inputs a reader is given: few, unless `QUARTERBOX_FUZZ` asks for more.
pub(crate) fn fuzz_rounds() -> u64 {
    std::env::var("QUARTERBOX_FUZZ").map_or(2000, |rounds| rounds.parse().unwrap())
}

/// A file of other people's test data, which stays outside the project.
pub(crate) fn outside_case(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("QUARTERBOX_CASES").expect("QUARTERBOX_CASES is not set");
    std::fs::read(Path::new(&folder).join(name)).unwrap()
}

/// The rows of such a table, without its heading.
pub(crate) fn outside_rows(name: &str) -> Vec<Vec<String>> {
    let text = super::decode_text(&outside_case(name));
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}
