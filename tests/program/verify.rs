//! `replay --verify` holds a ranked record against its seed.

use std::path::PathBuf;

use crate::support::{Home, project};

/// Every mode that has a dealer of its own. Rock Fall's demo player is dealt other chances than a
/// person in the caves of a file, so those are not here.
const MODES: [&str; 14] = [
    "rockfall --set rules=endless",
    "bananas --set deal=fair",
    "bananas --set deal=shuffle",
    "bananas --set deal=expedition",
    "colorsort --set mode=single",
    "colorsort --set mode=journey",
    "colorsort --set mode=levels",
    "hexaflare --set mode=arcade",
    "hexaflare --set mode=original",
    "hexaflare --set mode=voyage",
    "hexaflare --set mode=versus",
    "pinstrike",
    "pinstrike --set difficulty=hard",
    "pinstrike --set difficulty=counting",
];

/// The record of a run, which the program itself has marked.
fn record_of(arguments: &str) -> String {
    let home = Home::new();
    home.run(&format!("run {arguments} --record game.txt --json")).json();
    home.read("game.txt")
}

/// A game with a given seed is not ranked, so the mark is added.
fn ranked(arguments: &str) -> String {
    marked(&record_of(&format!("{arguments} --seed 1")), "ranked")
}

fn marked(record: &str, mark: &str) -> String {
    changed(record, "\nscore ", &format!("\n{mark}\nscore "))
}

#[track_caller]
fn changed(record: &str, old: &str, new: &str) -> String {
    assert!(record.contains(old), "no {old:?} in {record}");
    record.replacen(old, new, 1)
}

/// The number of the first line that has `text`.
fn line_of(record: &str, text: &str) -> usize {
    1 + record.lines().position(|line| line.contains(text)).unwrap()
}

#[track_caller]
fn assert_valid(record: &str) {
    let home = Home::new();
    home.write("game.txt", record);
    let answer = home.run("replay game.txt --verify");
    assert_eq!((answer.status, &*answer.err), (0, ""), "{record}");
}

/// It also asserts that nothing but the claim to be ranked is wrong.
#[track_caller]
fn assert_refused(record: &str, why: &str) {
    let home = Home::new();
    home.write("game.txt", record);
    let answer = home.run("replay game.txt --verify --json");
    assert!(answer.status == 1 && answer.err.contains(why), "{why}: {}{record}", answer.err);
    assert_eq!(answer.lines()[0]["valid"], false);
    let is_mark = |line: &&str| *line == "ranked" || line.starts_with("daily ");
    assert_valid(&record.lines().filter(|line| !is_mark(line)).collect::<Vec<_>>().join("\n"));
}

#[track_caller]
fn assert_refused_at(record: &str, text: &str, why: &str) {
    assert_refused(record, &format!("line {}: {why}", line_of(record, text)));
}

#[test]
fn honest_games_of_one_and_two_players_pass_and_fail_under_another_seed() {
    for mode in MODES {
        for players in [1, 2] {
            let record = ranked(&format!("{mode} --players {players} --demo --script wait:3000"));
            assert_valid(&record);
            // The hundred levels are the same for every seed, but player 2's twins are not.
            if !mode.ends_with("levels") || players == 2 {
                assert_refused(&changed(&record, "\nseed 1\n", "\nseed 2\n"), ": line ");
            }
        }
    }
}

#[test]
fn an_invented_puzzle_or_par_is_refused_with_its_line() {
    let journey = ranked("colorsort --set mode=journey --script settle");
    let deal = journey.lines().find(|line| line.contains(" deal ")).unwrap();
    let (dealt, par) = deal.rsplit_once(' ').unwrap();
    let generous = changed(&journey, deal, &format!("{dealt} 40"));
    assert_refused_at(&generous, " deal ", &format!("the par of this puzzle is {par}"));
    let easy = changed(&journey, deal, "0 deal AAAB/BBBA/CCCC/-/- 3");
    assert_refused_at(&easy, " deal ", "the seed deals another puzzle");

    for (game, why) in [
        ("colorsort --set mode=levels --puzzle AAA/A", "the seed deals another puzzle"),
        ("pinstrike --puzzle easiest:4,-,-/-,68,-:o,o,o,o", "the seed deals another puzzle"),
        ("bananas --puzzle 33333/33333/33333/33333/33333", "this board was typed"),
    ] {
        assert_refused_at(&ranked(game), "0 ", why);
    }
}

#[test]
fn an_invented_board_or_piece_is_refused_with_its_line() {
    for (game, why) in [
        ("bananas", "the seed deals another board"),
        ("bananas --set deal=expedition", "the seed deals another board"),
        ("hexaflare", "the seed deals other pieces"),
        ("hexaflare --set mode=versus", "the seed deals other pieces"),
    ] {
        let own = ranked(&format!("{game} --script settle"));
        let other = record_of(&format!("{game} --script settle --seed 2"));
        let [deal, other_deal] =
            [&own, &other].map(|it| it.lines().find(|line| line.contains(" deal ")).unwrap());
        assert_refused_at(&changed(&own, deal, other_deal), " deal ", why);
    }
}

#[test]
fn a_ranked_game_cannot_skip_to_a_level() {
    for (game, why) in [
        ("bananas --set deal=expedition", "only a round's own run"),
        ("colorsort --set mode=levels", "only a level's own run"),
        ("pinstrike --set difficulty=counting", "only a rack's own run"),
    ] {
        let record = changed(&ranked(game), "\nmoves\n", "\nmoves\n0 only 1\n");
        assert_refused_at(&record, " only ", why);
    }
    for (game, option, text, why) in [
        ("hexaflare --set mode=voyage", "level=9", " star ", "a voyage takes the stars in order"),
        ("rockfall --set rules=basic", "cave=9", "0 cave ", "cave 1 comes next"),
    ] {
        let record = ranked(&format!("{game} --set {option}"));
        assert_refused(&record, "house rules");
        assert_refused_at(&changed(&record, &format!("set {option}\n"), ""), text, why);
    }
}

/// From play, the pause menu's `GIVE UP A LIFE`, and the wait for the next attempt.
const GIVE_UP: &str = "start settle down*3 a wait:200";

#[test]
fn a_cave_has_its_own_text_lives_and_chances() {
    let record = ranked(&format!("rockfall --set rules=classic --script 'settle {GIVE_UP}'"));
    assert_valid(&record);
    let word_after = |text: &str| record.split(text).nth(1).unwrap().split_whitespace().next();
    let (first, retry) = (word_after(" cave 1 1 ").unwrap(), word_after(" retry ").unwrap());
    for (old, new, why) in [
        ("DiamondValue=10 20", "DiamondValue=99 99", "this is not the text of cave 1"),
        (" 3 9 1000 ", " 9 9 1000 ", "these caves are played with other lives"),
        (" 1000 false ", " 1000 true ", "cave 1 comes next, on level 1, and is not the last"),
        (" cave 1 1 ", " cave 1 2 ", "cave 1 comes next, on level 1"),
        (first, "777777", "the seed deals this cave other chances"),
        (retry, "777777", "the seed deals this cave other chances"),
    ] {
        assert_refused_at(&changed(&record, old, new), new, why);
    }
}

#[test]
fn earlier_releases_classic_caves_pass_under_their_rules_alone() {
    let record = ranked("rockfall --set rules=classic");
    let earlier_line = "\\nEffect=EXPANDINGWALLLOOKSLIKEeffect EXPANDINGWALL\\n[cave]";
    for (old, new, version) in [("\\n[cave]", earlier_line, 3), (" 3 9 1000 ", " 1 9 1000 ", 1)] {
        let early = changed(&record, old, new);
        assert_refused(&early, ": line ");
        assert_valid(&changed(&early, "\nrules 4\n", &format!("\nrules {version}\n")));
    }
}

#[test]
fn a_made_cave_is_retried_with_its_own_chances_after_a_restart() {
    let home = Home::new();
    home.run("run rockfall --set rules=endless --data-dir data --script settle --json").json();
    home.run(&format!("run --data-dir data --script 'a settle a settle {GIVE_UP}' --json")).json();
    let record = home.read("data/unfinished/rockfall-endless.txt");
    assert!(record.contains("\nranked\n"), "{record}");
    let chances = record.split(" cave 1 1 ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(record.contains(&format!(" retry {chances}\n")), "{record}");
    assert_valid(&record);
}

#[test]
fn a_made_cave_may_be_retried_with_fresh_chances_as_released_records_have_it() {
    let [made, classic] = ["endless", "classic"]
        .map(|rules| ranked(&format!("rockfall --set rules={rules} --script 'settle {GIVE_UP}'")));
    let [own, fresh] =
        [&made, &classic].map(|it| it.split(" retry ").nth(1).unwrap().lines().next().unwrap());
    let retried = |seed| changed(&made, &format!(" retry {own}\n"), &format!(" retry {seed}\n"));
    assert_valid(&retried(fresh));
    assert_refused_at(&retried("777777"), " retry ", "the seed deals this cave other chances");
}

#[test]
fn a_ranked_record_has_no_house_rules_file_or_second_chance() {
    assert_refused(&ranked("pinstrike --set level=3"), "house rules");
    assert_refused(&marked(&ranked("rockfall --set rules=basic"), "file"), "a user's file");
    assert_refused(
        &ranked("rockfall --set rules=basic --script 'settle wait:60 y'"),
        "a rewind or a continue",
    );
    assert_refused(&ranked("bananas --set weekday=1"), "practice at a daily challenge");
}

#[test]
fn a_daily_record_has_its_days_seed_and_options() {
    for game in ["rockfall", "bananas", "colorsort", "hexaflare", "pinstrike"] {
        let record = record_of(&format!("{game} --daily --script 'settle a right a settle'"));
        assert_valid(&record);
        let field = |key| record.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        let (day, seed) = (field("daily "), field("seed "));
        let week_later = format!("daily {}", day.parse::<u16>().unwrap() + 7);
        assert_refused(&changed(&record, &format!("daily {day}"), &week_later), "another seed");

        let weekday = field("set weekday=").parse::<u8>().unwrap() % 7 + 1;
        let other = record_of(&format!("{game} --seed {seed} --set weekday={weekday}"));
        assert_refused(&marked(&other, &format!("daily {day}")), "has other options");
    }
}

/// The seed of 25 December 2026, which is day 20812.
const CHRISTMAS: &str = "--seed 16178926970836024243";

#[test]
fn a_daily_record_is_for_one_player_and_lacks_a_weekday_only_if_the_first_release_had_it() {
    let daily = |game| marked(&record_of(&format!("{game} {CHRISTMAS}")), "daily 20812");
    assert_valid(&daily("bananas --set weekday=5"));
    assert_refused(&daily("bananas --set weekday=5 --players 2"), "is for one player");
    assert_valid(&daily("bananas --set deal=fair"));
    assert_valid(&daily("bananas --set deal=fair --set weekday=5"));
    assert_refused(&daily("bananas --set deal=shuffle"), "has other options");
    assert_refused(&changed(&daily("rockfall"), "rules 4", "rules 1"), "has other options");
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn every_ranked_fixture_passes() {
    let is_ranked = |text: &String| text.contains("\nranked\n") || text.contains("\ndaily ");
    let files = files_under(project("tests/fixtures")).into_iter();
    let records: Vec<_> =
        files.filter_map(|path| std::fs::read_to_string(path).ok()).filter(is_ranked).collect();
    assert!(records.len() >= 12);
    records.iter().for_each(|record| assert_valid(record));
}
