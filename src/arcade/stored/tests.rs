use super::*;
use crate::console::testing::{damaged, fuzz_rounds, project_files};
use crate::console::{Script, decode_text};
use crate::games::GAMES;

fn fixture(name: &str) -> String {
    decode_text(
        &std::fs::read(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    )
}

fn entry(score: u64, day: u16) -> Entry {
    Entry {
        initials: "---".to_owned(),
        score,
        level: 1,
        day: Date(day),
        id: format!("{score:08x}{day:08x}"),
    }
}

#[test]
fn days_are_named_across_leap_years() {
    assert_eq!(
        [0, 11_016, 20_812].map(|day| Date(day).to_string()),
        ["1970-01-01", "2000-02-29", "2026-12-25"]
    );
}

#[test]
fn a_table_keeps_its_best_ten_and_a_daily_one_only_its_day() {
    let (mut scores, table) =
        (Scores::default(), Table { game: "bananas", variant: "fair".to_owned() });
    (1..=12).chain([12]).for_each(|score| scores.add(&table, entry(score, 1)));
    scores.add(&table, entry(3, 2));
    assert_eq!(
        scores.table(&table, Date(2)),
        (3..=12).rev().map(|score| entry(score, 1)).collect::<Vec<_>>()
    );

    let daily = Table::daily(GAMES[1].info);
    [entry(50, 1), entry(20, 2)].into_iter().for_each(|entry| scores.add(&daily, entry));
    assert_eq!(
        [scores.table(&daily, Date(2)), scores.table(&daily, Date(3))],
        [&[entry(20, 2)][..], &[]]
    );
}

#[test]
fn a_typo_in_the_settings_costs_that_line_only() {
    let text = "music = 3\neffects = lots\nscanlines = true\nrotation = 45\n[keys]\na = [\n \"KeyQ\",\n]\njump = [\"KeyJ\"]\nb = \"Q\"";
    let (settings, faults) = Settings::read(text).unwrap();
    assert_eq!(faults.iter().map(|fault| fault.line.unwrap()).collect::<Vec<_>>(), [2, 4, 9, 10]);
    assert_eq!(
        (settings.volumes().music, settings.volumes().effects, settings.is_on("scanlines")),
        (3, 10, true)
    );
    assert_eq!(settings.keys["a"], ["KeyQ"]);
}

#[test]
fn a_pads_name_stays_text_in_the_settings() {
    let mut settings = Settings::default();
    let name = "Odd \"pad\" = [1]\n[keys]\\";
    settings.pads.entry(name.to_owned()).or_default().insert("a", vec!["Button7".to_owned()]);
    let (read, faults) = Settings::read(&settings.write()).unwrap();
    assert_eq!((read.pads, read.keys.len(), faults), (settings.pads, 0, vec![]));
}

#[test]
fn the_files_of_version_1_open_whole() {
    let (settings, faults) = Settings::read(&fixture("settings.toml")).unwrap();
    assert_eq!(
        (faults, settings.values.number("rotation"), settings.pads.len(), settings.offers.len()),
        (vec![], 90, 1, 2)
    );
    let as_json = |text: String| serde_json::from_str::<serde_json::Value>(&text).unwrap();
    assert_eq!(
        as_json(Scores::read(&fixture("scores.json")).unwrap().write()),
        as_json(fixture("scores.json"))
    );
    assert_eq!(
        as_json(Books::read(&fixture("books.json")).unwrap().write()),
        as_json(fixture("books.json"))
    );
    let records = project_files("tests/fixtures/v1", "txt");
    assert!(records.len() > GAMES.len());
    for path in records {
        let record = Record::read(&decode_text(&std::fs::read(&path).unwrap())).unwrap();
        assert_eq!(
            record.judge().and_then(|standing| record.verify(standing)),
            Ok(()),
            "{}",
            path.display()
        );
    }
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let newer = |error: Option<InputError>| error.unwrap().cause.contains("newer Quarterbox");
    assert!(
        newer(Settings::read("version = 2").err())
            && newer(Scores::read("{\"version\": 2, \"tables\": 0}").err())
    );
    assert!(newer(Record::read("quarterbox record 2").err()));
    assert!(newer(
        Record::read(&fixture("unfinished/bananas.txt").replace("rules 1", "rules 99")).err()
    ));
}

/// `QUARTERBOX_FUZZ` sets the number of rounds.
#[test]
fn damaged_files_scripts_and_puzzles_never_panic() {
    let [settings, scores, books] = ["settings.toml", "scores.json", "books.json"].map(fixture);
    let records: Vec<_> =
        GAMES.iter().map(|game| fixture(&format!("unfinished/{}.txt", game.info.id))).collect();
    let mut survivors = 0;
    for round in 0..fuzz_rounds() {
        let harm = |text: &str| decode_text(&damaged(text, round));
        survivors += u32::from(
            Settings::read(&harm(&settings))
                .is_ok_and(|(settings, _)| !settings.write().is_empty()),
        );
        survivors += u32::from(Scores::read(&harm(&scores)).is_ok())
            + u32::from(Books::read(&harm(&books)).is_ok());
        survivors +=
            u32::from(Script::parse(&harm("a left*3 up:30 point:160,120 wait:60 settle")).is_ok());

        let place = round as usize % GAMES.len();
        if let Some(puzzles) = GAMES[place].info.puzzles {
            let options = GAMES[place].info.options_for(None);
            survivors += u32::from(
                (puzzles.solve)(&options, &harm(&(puzzles.deal)(&options, round, 0))).is_ok(),
            );
        }
        let Ok(record) = Record::read(&harm(&records[place])) else { continue };
        let resumed =
            crate::arcade::Session::resume(&Unfinished { record: record.clone(), file: None })
                .map(|session| session.run);
        for mut run in [resumed, record.replay()].into_iter().flatten() {
            (0..200).for_each(|_| run.tick(&Default::default(), &mut Default::default()));
            run.draw(&mut Default::default(), &Default::default());
        }
    }
    assert!(survivors > 0, "nothing got past the first check, so nothing deeper was tried");
}
