use super::*;
use crate::console::testing::{damaged, fuzz_rounds, project_files};
use crate::console::{RunningGame, Script, Seat, Setup, at_once, decode_text};
use crate::games::GAMES;

type Fields = serde_json::Map<String, serde_json::Value>;

fn fixture(name: &str) -> String {
    decode_text(
        &std::fs::read(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    )
}

fn read_settings(text: &str) -> (Settings, Vec<InputError>) {
    let ParsedSettings { settings, typos, .. } = Settings::read(text).unwrap();
    (settings, typos)
}

fn entry(score: u64, day: u16) -> Entry {
    Entry {
        initials: "---".to_owned(),
        partly_signed: false,
        score,
        level: 1,
        day: Date(day),
        ticks: None,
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
fn a_table_keeps_its_best_ten() {
    let (mut scores, table) = (
        Scores::default(),
        ScoreTable { game: "bananas", variant: TableKind::Mode("fair".to_owned()) },
    );
    (1..=12).for_each(|score| scores.add(&table, entry(score, 1)));
    scores.add(&table, entry(3, 2));
    assert_eq!(
        scores.table(&table),
        (3..=12).rev().map(|score| entry(score, 1)).collect::<Vec<_>>()
    );
}

#[test]
fn each_day_has_a_table_and_the_oldest_of_a_month_goes_whatever_the_clock_says() {
    let (mut scores, info) = (Scores::default(), GAMES[1]);
    for day in (100..140).chain([0]) {
        (1..=11)
            .for_each(|score| scores.add(&ScoreTable::daily(info, Date(day)), entry(score, day)));
        scores.drop_old_days(info, Date(day));
    }
    let scores = Scores::read(&scores.write()).unwrap();
    let lengths =
        [139, 110, 109, 0].map(|day| scores.table(&ScoreTable::daily(info, Date(day))).len());
    assert_eq!((lengths, scores.entries().count()), ([10, 10, 0, 10], 310));
}

#[test]
fn an_unclosed_bracket_costs_its_line_and_moves_no_binding() {
    let text = include_str!("../../../tests/faults/settings-bracket.toml");
    let (settings, faults) = read_settings(text);
    let whole = read_settings(&text.replace("a = [\"KeyJ\"\n", ""));
    assert_eq!((&settings, faults.len(), faults[0].line), (&whole.0, 1, Some(5)));
    assert_eq!(
        (
            settings.layouts[Seat::One].keys.len(),
            settings.layouts[Seat::One].pads.values().next().unwrap().len()
        ),
        (1, 2)
    );
}

#[test]
fn whatever_breaks_a_line_the_lines_around_it_are_read() {
    let broken = [
        "just words",
        "voice: 3",
        "voice =",
        "voice = 1 2",
        "voice = \"3",
        "voice = \"\"\"3",
        "= 3",
        "voice = [",
        "voice = {",
        "voice = [3,",
        "]",
        "voice = 99999999999999999999999",
        "vöice = 3",
        "# \u{7}",
        "music = 5",
    ];
    for line in broken {
        for ending in ["\n", "\r\n"] {
            let text =
                ["music = 3", line, "effects = 4", "[keys]", "a=[", "'KeyQ',", "]"].join(ending);
            let (settings, faults) = read_settings(&text);
            let lines: Vec<_> = faults.iter().map(|fault| fault.line.unwrap()).collect();
            let mut changed = settings.clone();
            changed.set(Setting::Effects, 7);
            let saved = text.replace("= 4", "= 7").replace('\r', "") + "\n";
            assert_eq!(changed.rewrite(&text, &settings), Ok(saved));
            let volumes = settings.volumes();
            assert_eq!((lines, volumes.music, volumes.effects), (vec![2], 3, 4), "{line}");
            assert_eq!(
                (volumes.voice, &settings.layouts[Seat::One].keys["a"][..]),
                (10, &["KeyQ".to_owned()][..])
            );
        }
    }
}

#[test]
fn the_lines_under_a_broken_or_repeated_heading_go_nowhere() {
    let text = "[keys]\na = 'KeyA'\n[pads.Pad\nb = 'East'\n[games]\n[keys]\nx = 'KeyX'";
    let (settings, faults) = read_settings(text);
    assert_eq!(settings, read_settings("keys = { a = 'KeyA' }").0);
    assert_eq!(faults.iter().map(|fault| fault.line.unwrap()).collect::<Vec<_>>(), [3, 6]);
}

#[test]
fn the_letter_case_of_a_value_does_not_matter() {
    let text = "scanlines = True\nfullscreen = ON # x\nswap_sides = 'TRUE'\nscaling = \"Fill\"
        [games]\npinstrike = Medium\nbananas = 'OFF'";
    assert_eq!(read_settings(text), (read_settings(&text.to_lowercase()).0, vec![]));
    let settings = read_settings(text).0;
    let switches = [Setting::Scanlines, Setting::Fullscreen, Setting::SwapSides];
    assert!(switches.iter().all(|&it| settings.is_on(it)) && settings.offers.len() == 2);
}

#[test]
fn saving_keeps_comments_order_and_unknown_lines() {
    let text = "# Bar\nMusic = 3 # quiet\nlamp = 1\nvoice: 2\nscanlines = ON\n\n[keys]\n# Red\na = 'KeyJ'\n[pads.X\nb = 1\n";
    let old = read_settings(text).0;
    let mut new = old.clone();
    new.set(Setting::Music, 5);
    new.set(Setting::Rotation, 90);
    new.layouts[Seat::One].keys = [("b", vec!["KeyK".to_owned()])].into();
    let saved = "# Bar\nMusic = 5 # quiet\nlamp = 1\nvoice: 2\nscanlines = ON\nrotation = 90\n\n[keys]\n# Red\nb = [\"KeyK\"]\n[pads.X\nb = 1\n";
    assert_eq!(new.rewrite(text, &old).unwrap(), saved);
    for text in ["keys = { a = 'KeyJ' }", "keys.a = 'KeyJ'", "keys = 3", "[music]", "[[keys]]"] {
        let mut new = new.clone();
        new.layouts[Seat::Two].of_pad("Pad").insert("a", vec!["East".to_owned()]);
        let saved = new.rewrite(text, &read_settings(text).0).unwrap();
        assert_eq!(read_settings(&saved), (new, vec![]), "{saved}");
    }
}

#[test]
fn a_long_file_is_read_if_it_is_sound_and_refused_if_it_is_not() {
    let many = "'KeyQ',\n".repeat(80_000);
    assert_eq!(
        read_settings(&format!("[keys]\na = [\n{many}]")).0.layouts[Seat::One].keys["a"].len(),
        80_000
    );
    assert!(Settings::read(&format!("[keys]\na = [\n{many}")).is_err());
}

#[test]
fn every_value_of_every_setting_survives_being_written() {
    let text = include_str!("../../../tests/faults/settings-padname.toml");
    let (mut settings, faults) = read_settings(text);
    assert_eq!((faults, settings.layouts[Seat::One].pads.len()), (vec![], 1));
    (settings.master_volume, settings.sound_device) = (Some(0), Some("hdmi:\"\n".to_owned()));
    for _ in 0..61 {
        Setting::ALL.into_iter().for_each(|setting| settings.turn(setting, 1));
        assert_eq!(read_settings(&settings.write()), (settings.clone(), vec![]));
    }
}

#[test]
fn a_record_of_version_1_means_auto_by_one_life_and_a_new_one_means_one() {
    let mut record = Record::read(&fixture("unfinished/rockfall.txt")).unwrap();
    for lives in ["auto", "1", "2"] {
        assert!(lives != "auto" || record.options.word("lives") == lives);
        record.options.set("lives", lives).unwrap();
        assert_eq!(Record::read(&record.to_string()).unwrap().options.word("lives"), lives);
    }
}

#[test]
fn a_typo_in_the_settings_costs_that_line_only() {
    let text = "music = 3\neffects = lots\nscanlines = true\nrotation = 45\n[keys]\na = [\n \"KeyQ\",\n]\njump = [\"KeyJ\"]\nb = \"Q\"";
    let (settings, faults) = read_settings(text);
    assert_eq!(faults.iter().map(|fault| fault.line.unwrap()).collect::<Vec<_>>(), [2, 4, 9, 10]);
    assert_eq!(
        (settings.volumes().music, settings.volumes().effects, settings.is_on(Setting::Scanlines)),
        (3, 10, true)
    );
    assert_eq!(settings.layouts[Seat::One].keys["a"], ["KeyQ"]);
}

#[test]
fn a_pads_name_stays_text_in_the_settings() {
    let mut settings = Settings::default();
    let name = "Odd \"pad\" = [1]\n[keys]\\";
    for seat in Seat::BOTH {
        settings.layouts[seat].of_pad(name).insert("a", vec![format!("Button{}", seat.number())]);
    }
    let (read, faults) = read_settings(&settings.write());
    assert_eq!((read, faults), (settings, vec![]));
}

#[test]
fn the_files_of_version_1_open_whole() {
    let (settings, faults) = read_settings(&fixture("settings.toml"));
    assert_eq!(
        (
            faults,
            settings.get(Setting::Rotation),
            settings.layouts[Seat::One].pads.len(),
            settings.offers.len()
        ),
        (vec![], 90, 1, 2)
    );
    for (old, rewritten) in [
        (fixture("scores.json"), Scores::read(&fixture("scores.json")).unwrap().write()),
        (fixture("books.json"), Books::read(&fixture("books.json")).unwrap().write()),
    ] {
        let [old, new] =
            [old, rewritten].map(|text| serde_json::from_str::<Fields>(&text).unwrap());
        for (field, value) in old.iter().filter(|(field, _)| *field != "version") {
            assert_eq!(&new[field], value);
        }
    }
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
    let newer = |error: Option<InputError>| error.unwrap().is_newer;
    assert!(
        newer(Settings::read("version = 2").err())
            && newer(Scores::read("{\"version\": 4, \"tables\": 0}").err())
    );
    assert!(newer(Record::read("quarterbox record 5").err()));
    assert!(newer(
        Record::read(&fixture("unfinished/bananas.txt").replace("rules 1", "rules 99")).err()
    ));
}

/// `QUARTERBOX_FUZZ` sets the number of rounds.
#[test]
fn damaged_files_scripts_and_puzzles_never_panic() {
    let [settings, scores, books] = ["settings.toml", "scores.json", "books.json"].map(fixture);
    let records: Vec<_> =
        GAMES.iter().map(|game| fixture(&format!("unfinished/{}.txt", game.id))).collect();
    let mut survivors = std::collections::BTreeMap::new();
    let mut count =
        |reader, survived: bool| *survivors.entry(reader).or_insert(0) += u64::from(survived);
    for round in 0..fuzz_rounds() {
        let harm = |text: &str| decode_text(&damaged(text, round));
        let read = Settings::read(&harm(&settings));
        if let Ok(ParsedSettings { settings: old, .. }) = &read {
            assert_eq!(read_settings(&old.write()).1, []);
            assert!(Settings::default().rewrite(&harm(&settings), old).is_ok());
        }
        count("settings", read.is_ok());
        count("scores", Scores::read(&harm(&scores)).is_ok());
        count("books", Books::read(&harm(&books)).is_ok());
        count(
            "scripts",
            Script::parse(&harm("a left*3 up:30 point:160,120 wait:60 settle")).is_ok(),
        );

        let place = round as usize % GAMES.len();
        let info = GAMES[place];
        if let Some(puzzles) = info.puzzles {
            let options = crate::console::Options::new(info, &info.modes[0]);
            count(
                info.title,
                (puzzles.solve)(&options, &harm(&(puzzles.deal)(&options, round, 0))).is_ok(),
            );
        }
        let runs = Record::read(&harm(&records[place]))
            .map(|record| [resumed(&record), crate::console::at_once(record.replay())]);
        let runs: Vec<_> = runs.into_iter().flatten().flatten().collect();
        count(info.id, !runs.is_empty());
        for mut run in runs {
            (0..200).for_each(|_| run.tick(&Default::default(), &mut Default::default()));
            run.draw(&mut Default::default(), &Default::default());
        }
    }
    // Where nothing gets past a reader's first check, nothing deeper has been tried.
    assert!(survivors.values().all(|&count| count > 0), "{survivors:?}");
}

fn resumed(record: &Record) -> Result<Box<dyn RunningGame>, InputError> {
    let setup = Setup::new(record.options.clone(), record.seed);
    at_once(setup.resume(record.log.clone(), &Default::default()))
}
