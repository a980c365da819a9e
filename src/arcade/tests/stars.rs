//! Stars follow a cave's content from set to set.

use super::*;
use crate::arcade::formats::Profile;
use crate::console::{LevelSet, at_once};

const HALL: &str = "#####\n#P@X#\n#####\n";
const PORCH: &str = "#####\n#P@X#\n#***#\n#####\n";
const CELLAR: &str = "#####\n#P@X#\n#*#*#\n#####\n";

fn file(name: &str, caves: &[&str]) -> String {
    format!("name: {name}\n{}", caves.join("\n"))
}

fn set(options: &str, text: &str) -> std::rc::Rc<dyn LevelSet> {
    let Opening::Game(session, _) = game("rockfall", options, 1, Some(text)) else { panic!() };
    session.launch.levels.unwrap()
}

fn open(disk: &Disk, text: &str) -> Bench {
    let mut bench = Bench::at_home(disk, game("rockfall", "", 1, Some(text)));
    bench.exchange();
    bench
}

/// The numbers of the caves that have stars.
fn cleared(bench: &Bench, text: &str) -> Vec<u32> {
    let sets = bench.profile().of(GAMES[0]).sets.clone();
    sets.get(set("", text).id()).map_or(Vec::new(), |set| set.levels.keys().copied().collect())
}

fn with_two_cleared() -> (Disk, String) {
    let (disk, text) = (Disk::default(), file("Mine", &[HALL, PORCH]));
    let mut bench = open(&disk, &text);
    bench.script("settle right:16 settle settle right:16 settle").exit();
    assert_eq!(cleared(&bench, &text), [1, 2]);
    (disk, text)
}

#[test]
fn an_edit_costs_only_the_edited_cave_and_taking_it_back_costs_nothing() {
    let (disk, before) = with_two_cleared();
    let after = file("Mine", &[CELLAR, CELLAR, HALL]);
    let bench = open(&disk, &after);
    assert_eq!([cleared(&bench, &after), cleared(&bench, &before)], [[3], [2]]);
    assert_eq!(cleared(&open(&disk, &before), &before), [1, 2]);
    assert_eq!(disk.names("runs").len(), 2);
}

#[test]
fn a_cave_that_two_sets_share_has_its_stars_in_both() {
    let (disk, mine) = with_two_cleared();
    let other = file("Other", &[PORCH, CELLAR]);
    let bench = open(&disk, &other);
    assert_eq!([cleared(&bench, &other), cleared(&bench, &mine)], [vec![1], vec![1, 2]]);
}

#[test]
fn the_stars_of_version_1_find_their_caves_by_their_runs() {
    let (mut disk, _) = with_two_cleared();
    let mut old: Value = serde_json::from_str(&disk.text(Profile::FILE)).unwrap();
    old["version"] = 1.into();
    let sets = old["games"]["rockfall"]["sets"].as_object_mut().unwrap().values_mut();
    for bests in sets.flat_map(|set| set["levels"].as_object_mut().unwrap().values_mut()) {
        bests.as_object_mut().unwrap().remove("content").unwrap();
    }
    disk.write(Profile::FILE, old.to_string().as_bytes()).unwrap();
    let after = file("Mine", &[CELLAR, PORCH]);
    assert_eq!(cleared(&open(&disk, &after), &after), [2]);
}

#[test]
fn a_caves_key_is_pinned_and_knows_its_rules_and_level_but_not_its_words() {
    let bdcff = |properties: &str| {
        format!(
            "[BDCFF]\n[cave]\n{properties}\nSize=5 3\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n"
        )
    };
    let key = |options, text: &str| at_once(set(options, text).content_key(1)).unwrap();
    let plain = key("", &bdcff(""));
    assert_eq!([plain, key("", HALL)], [392037423105774436, 2789528459887231995]);
    assert_eq!(key("", &bdcff("Name=Hall\nAuthor=Me\nRemark=Hi\nColors=Red Blue White")), plain);
    assert_ne!(key("", &bdcff("CaveTime=5")), plain);
    assert_ne!(key("level=2", &bdcff("")), plain);
}
