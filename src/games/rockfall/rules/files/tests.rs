use super::*;
use crate::console::testing::{damaged, fuzz_rounds};
use crate::console::{Point, decode_text};
use crate::games::rockfall::deal::{BASIC, CLASSIC, DEEP, DUO};
use crate::games::rockfall::rules::cave::{Element, Physics, Strain, Timing};

const CLEAN: &str = "name: Höhle\n#####\n#P o#\n#*@X#\n#####\n";

fn refusal(text: &str) -> String {
    CaveFile::parse(text).unwrap_err().to_string()
}

fn bdcff(game: &str, cave: &str) -> String {
    format!("[BDCFF]\nVersion=0.5\n[game]\n{game}\n[cave]\n{cave}\n[/cave]\n[/game]\n[/BDCFF]")
}

fn def(game: &str, cave: &str) -> CaveDef {
    CaveFile::parse(&bdcff(game, cave)).unwrap().caves.remove(0)
}

fn physics(cave: &str) -> Physics {
    def("", cave).blueprint.physics
}

/// Returns the rows of a cave of space, 6x4 unless it says otherwise, after `objects` are drawn.
fn drawn(properties: &str, objects: &str) -> Vec<String> {
    let blank = "Size=6 4\nInitialFill=SPACE\nInitialBorder=SPACE";
    let def = def(blank, &format!("{properties}\n[objects]\n{objects}\n[/objects]"));
    let grid = def.blueprint.build(1, 0).grid;
    grid.rows().iter().map(|row| row.iter().map(|cell| cell.code() as char).collect()).collect()
}

#[test]
fn pasted_maps_read_like_the_clean_one() {
    let source = |bytes: &[u8]| CaveFile::read(bytes).unwrap().caves[0].source.clone();
    let wide: Vec<u8> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = CLEAN.replace("P ", "P\u{a0}").chars().map(|c| c as u8).collect();
    let texts = [
        CLEAN.replace('\n', "  \r\n"),
        CLEAN.replace('\n', "\n\t  "),
        CLEAN.replace("P o", "p O").replace('X', "x"),
        format!("My cave\n#######\n\n#=WALL, o=ROCK\n# = wall\n\n{CLEAN}\nHave fun!"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide, latin]) {
        assert_eq!(source(&bytes), source(CLEAN.as_bytes()));
    }
}

#[test]
fn a_wall_across_a_map_does_not_end_it() {
    let file = CaveFile::parse("###\n#P#\n###\n#X#\n###\ntime: 9\n###\n#P#\n###").unwrap();
    let sizes: Vec<_> = file.caves.iter().map(|def| def.blueprint.size.y).collect();
    assert_eq!((sizes, file.caves[1].blueprint.physics.time), (vec![5, 3], Some([9; 5])));
}

#[test]
fn a_broken_map_names_its_line() {
    for (from, to, expected) in [
        ("#P o#", "#P o*#", "line 3: this row is 6 cells wide"),
        ("#P o#", "#P o ", "line 3: there is a gap in the outer wall, at the right"),
        ("#P o#", " P o#", "line 3: there is a gap in the outer wall, at the left"),
        ("le\n#####", "le\n## ##", "line 2: there is a gap in the outer wall, at the top"),
        ("X#\n#####", "X#\n##*##", "line 5: there is a gap in the outer wall, at the bottom"),
        ("*@", "*\u{1b}", "line 4: unknown character \"\\u{1b}\" in column 3"),
        ("*@", "*P", "line 4: a second player (P); the first is on line 3"),
        ("P", " ", "line 2: this map has no player"),
        ("name", "time", "line 1: time is \"Höhle\""),
    ] {
        let message = refusal(&CLEAN.replace(from, to));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn the_limits_are_refused() {
    assert!(refusal(&format!("{0}\n{0}", "#".repeat(257))).contains("at most 256x256"));
    assert!(refusal(&CLEAN.repeat(1001)).contains("at most 1000 caves"));
    assert!(refusal(&bdcff("", "Size=257 5")).contains("outside the limits, 1 to 256"));
    let objects = |lines: &str| refusal(&bdcff("", &format!("[objects]\n{lines}[/objects]")));
    assert!(objects("Line=0 0 2000000000 0 WALL\n").starts_with("line 7: \"Line\": 2000000000"));
    assert!(objects(&"FloodFill=1 1 WALL DIRT\n".repeat(2000)).contains("cover at most"));
    assert!(refusal("[BDCFF]\n[cave]\nName=cut").starts_with("line 2: this [cave] has no"));
}

#[test]
fn a_cave_inherits_from_the_game_and_the_last_value_fills_the_levels() {
    let def = def("Name=Set\nCaveTime=50 40\nDiamondValue=3 7", "diamondvalue=5");
    let physics = &def.blueprint.physics;
    assert_eq!((physics.time, physics.diamond_value), (Some([50, 40, 40, 40, 40]), [5, 7]));
    assert_eq!(def.name.whole(), "Cave 1");
}

#[test]
fn timing_follows_from_the_keys_in_any_order() {
    let timing = |keys| physics(keys).timing;
    assert_eq!(timing("CaveDelay=5"), Timing::Plck);
    assert_eq!(timing("FrameTime=100\nCaveDelay=5"), Timing::Milliseconds);
    assert_eq!(timing("CaveScheduling=crdr7\nFrameTime=100"), Timing::CrazyDream7);
    assert_eq!(timing("CaveDelay=5\nEngine=BD2"), Timing::Bd2);
    assert!(!def("", "PALTiming=false\nEngine=BD1").blueprint.physics.pal);
}

#[test]
fn a_chance_out_of_range_voids_the_rest_of_its_line() {
    let physics = physics("AmoebaGrowthProb=7 0.5");
    assert_eq!(physics[Strain::First].growth, [31_250, 250_000]);
}

#[test]
fn what_is_missing_is_named_only_if_the_cave_would_use_it() {
    let missing = |cave| def("Effect=AMOEBABOULDEReffect YETI", cave).missing;
    assert_eq!(missing("RandomFill=TROLL 0"), [""; 0]);
    assert_eq!(missing("RandomFill=AMOEBA 9\nEngine=Amiga"), ["Engine=Amiga", "YETI"]);
    assert_eq!(missing("[objects]\nSpiral=1\nPoint=1 1 Troll\n[/objects]"), ["Spiral", "TROLL"]);
}

#[test]
fn rules_of_version_1_read_a_cave_as_it_did() {
    let first = |cave: &str| {
        at_once(CaveFile::parse_as(&bdcff("", cave), Compat::of_version(1)))
            .unwrap()
            .caves
            .remove(0)
    };
    let modern = first("Gravitation=up\n[objects]\nMaze=1\nPoint=1 1 Clock\n[/objects]");
    assert_eq!(modern.missing, ["CLOCK", "Gravitation", "Maze"]);
    for (key, idle, asked) in [
        ("Gravitation", "down", "left"),
        ("EnemyDirectionProperties.startbackwards", "false", "true"),
        ("EnemyDirectionProperties.time", "0", "5"),
    ] {
        let fly = "[objects]\nPoint=1 1 FIREFLYl\n[/objects]";
        assert_eq!(first(&format!("{key}={idle}\n{fly}")).missing, [""; 0]);
        assert_eq!(first(&format!("{key}={asked}\n{fly}")).missing, [key]);
    }
    let later = "CaveSize=9 9\nBonusTime=x\nEffect=EXPLOSION3S DIAMOND\nPneumaticHammer.wallsreappear=true\n\
                 SlimeProperties=DIAMOND DIAMONDf BOULDER BOULDERf DIRT DIRT\n[objects]\nRaster=5 5 -2 1 2 2 WALL\n[/objects]";
    let (blueprint, bare) = (first(later).blueprint, first("").blueprint);
    assert_eq!(blueprint.build(1, 0).grid, bare.build(1, 0).grid);
    assert_eq!(blueprint.physics, bare.physics);
}

#[test]
fn a_raster_with_no_count_or_a_negative_one_draws_between_its_ends() {
    let rows = drawn("", "Raster=5 0 -1 1 2 2 WALL\nRaster=3 2 0 1 1 1 DIRT");
    assert_eq!(rows[..3], [" w w w", "      ", "  ..  "]);
}

#[test]
fn mazes_are_carved_as_in_gdash() {
    let mazes = [
        "...w......./ww.w.w.wwww/.w.w.w...../.w.wwwwwww./.w.......w./.wwwwwww.w./...........",
        "...w......./.w.w.w.www./.w.w......./.w.wwwwwww./.w.......w./.wwwwwww.w./...........",
        ".......w.../.wwwww.w.w./.....w.w.w./wwww.w.w.w./.....w...w./.wwwwwwwww./...........",
    ];
    for (kind, rows) in ["perfect", "braid", "unicursal"].into_iter().zip(mazes) {
        let maze = format!("Maze=0 0 10 6 1 1 50 1 1 1 1 1 WALL DIRT {kind}");
        assert_eq!(drawn("Size=11 7", &maze).join("/"), rows);
    }
}

#[test]
fn the_forms_of_version_0_32_are_read() {
    let map =
        "Size=5 3 ; small\nDiamondsRequired=1\n[map] ; here\nWWWWW\nWPdXW\nWWWWW\n[/map] ; done";
    let commented = format!(
        "[BDCFF] ; header\n[mapcodes]\nLength=1 ; one\n#=WALL ; brick\n[/mapcodes]\n[cave]\nName=; a;b\nStory=c;d\n{map}\n\
         [demo]\n.30 ; wait\nr2;go=on\n[/demo]\n[/cave]"
    );
    let cave = CaveFile::parse(&commented).unwrap().caves.remove(0);
    assert!(cave.replays[0].check(&cave.blueprint).0.won());
    assert_eq!(
        (cave.name.whole(), cave.notes),
        ("; a;b", vec!["Story=c;d".to_owned(), "; small".to_owned()])
    );
    let bare = CaveFile::parse(&format!("[cave]\n{map}\n[/cave]")).unwrap();
    assert!(bare.is_bdcff && bare.caves.len() == 1);
    assert_eq!(bare.caves[0].blueprint.size, Point::new(5, 3));
    let size = |cave| def("CaveSize=12 6\nIntermissionSize=8 4", cave).blueprint.size;
    assert_eq!([size(""), size("Intermission=true")], [Point::new(12, 6), Point::new(8, 4)]);
}

#[test]
fn a_cave_that_cannot_be_won_is_warned_of_unless_it_may_yet_make_what_it_lacks() {
    let no_exit = ["it has no exit, so it cannot be won"];
    assert_eq!(CaveFile::parse("####\n#P@#\n####").unwrap().caves[0].warnings, no_exit);
    let warnings = |keys: &str, row: &str| def(keys, &format!("[map]\n{row}\n[/map]")).warnings;
    assert_eq!(warnings("Effect=AMOEBADIAMONDeffect OUTBOX", "Pd"), no_exit);
    assert_eq!(warnings("Effect=AMOEBADIAMONDeffect OUTBOX", "Pa"), [""; 0]);
    assert_eq!([warnings("", "Pg"), warnings("", "PH")].concat(), [""; 0]);
    assert!(warnings("", "X")[0].contains("no player"));
    assert!(warnings("HatchingDelay=0", "PX")[0].contains("never"));
}

#[test]
fn a_stage_of_ten_is_not_a_stage_of_nought_and_a_fresh_input_is_kept() {
    let found = physics("SnapEffect=WATER10\nBiterProperties=0 SCANN_DIAMOND\nEngine=CrDr");
    assert_eq!((found.grabbed, found.timing), (Element::Water10, Timing::CrazyDream7));
    assert!(found.biter_food.is_fresh);
}

#[test]
fn drawing_commands_draw_what_they_say() {
    assert_eq!(drawn("", "Line=5 3 0 0 WALL"), ["w     ", " ww   ", "   ww ", "     w"]);
    let copied = "Point=0 0 BOULDER\nAddBackward=1 0 BOULDER BOULDER\nAdd=1 1 BOULDER DIRT\n\
                  CopyPaste=0 0 2 1 3 2 mirror flip";
    assert_eq!(drawn("", copied), ["rr    ", " ..   ", "   .. ", "    rr"]);
    let filled = "Rectangle=3 3 0 0 WALL\nFloodFill=1 1 DIRT SPACE\nBoundaryFill=5 0 SLIME WALL\n\
                  [Level=2,3]\nPoint=0 0 DIAMOND\n[/Level]\nRaster=4 0 1 2 0 3 DIAMOND";
    assert_eq!(drawn("", filled), ["wwwwds", "w..wss", "w..wss", "wwwwds"]);
}

#[test]
fn objects_wrap_only_when_asked() {
    let points = "Point=7 0 WALL\nPoint=0 4 DIRT";
    let wrap = "BorderProperties.objectwraparound=true";
    assert_eq!(drawn("", points)[..2], ["      ", "      "]);
    assert_eq!(drawn(wrap, points)[..2], [".w    ", "      "]);
    assert_eq!(drawn("Engine=BD1", points)[..2], ["      ", " w    "]);
}

#[test]
fn an_old_intermission_is_cut_from_a_whole_cave() {
    let text = bdcff("", "Intermission=true\nSize=20 12").replace("0.5", "0.32");
    let grid = CaveFile::parse(&text).unwrap().caves[0].blueprint.build(1, 0).grid;
    let cells = [(18, 10), (19, 10), (18, 11)].map(|(x, y)| grid.get(Point::new(x, y)));
    assert_eq!((grid.width, cells), (40, [Element::Dirt, Element::Steel, Element::Steel]));
}

#[test]
fn map_codes_count_wherever_they_stand_and_a_demo_is_a_replay() {
    let cave = "Size=2 1\n[map]\n;#\n[/map]\n[demo]\nr2\nu\n[/demo]";
    let text = bdcff("Lives=5 7\nBonusLife=90", cave) + "\n[mapcodes]\n#=WALL\n[/mapcodes]";
    let file = CaveFile::parse(&text).unwrap();
    assert_eq!(file.lives, Lives { start: 5, most: 7, bonus_every: 90 });
    assert_eq!(file.caves[0].blueprint.map, Some(vec![vec![Element::Unknown, Element::Wall]]));
    assert!(file.caves[0].warnings.concat().contains("map code \";\" is not defined"));
    assert_eq!(file.caves[0].replays[0].route.steps().count(), 3);
}

#[test]
fn every_built_in_cave_is_won_by_its_replay_even_when_taken_out_of_its_file() {
    assert_eq!([&BASIC, &CLASSIC, &DEEP].map(|file| file.caves.len()), [10, 20, 20]);
    for file in [&BASIC, &CLASSIC, &DEEP, &DUO] {
        for def in &file.caves {
            let alone = CaveFile::parse(&file.extract(def).joined()).unwrap();
            assert!(!def.replays.is_empty() && def.warnings.is_empty(), "{}", def.name);
            for replay in &def.replays {
                let (cave, matches) = replay.check(&alone.playable(1).unwrap().blueprint);
                assert!(cave.won() && matches, "{}", def.name);
            }
        }
    }
}

/// Asserts that a file, once written, reads as the same caves and is then written the same.
fn assert_converts(file: &CaveFile) {
    let text = file.to_bdcff().unwrap();
    let copy = CaveFile::parse(&text).unwrap();
    assert_eq!(copy.to_bdcff().unwrap(), text);
    assert_eq!((copy.caves.len(), copy.lives), (file.caves.len(), file.lives));
    for (old, new) in file.caves.iter().zip(&copy.caves) {
        let mut physics = new.blueprint.physics.clone();
        // Only the way in which slime does give is written.
        let (slime, model) = (&mut physics.slime, &old.blueprint.physics.slime);
        if slime.predictable {
            slime.permeability = model.permeability
        } else {
            slime.mask = model.mask
        }
        assert_eq!(
            (&old.name, old.looks, &old.blueprint.physics),
            (&new.name, new.looks, &physics)
        );
        assert_eq!(old.blueprint.shown(), new.blueprint.shown());
        for level in 1..=5 {
            let grid = |def: &CaveDef| def.blueprint.build(level, 3).grid;
            assert_eq!(grid(old), grid(new), "{}", old.name);
        }
        let ends = |def: &CaveDef| {
            let ends = def.replays.iter().map(|replay| replay.check(&def.blueprint));
            Vec::from_iter(ends.map(|(it, matches)| (it.won(), it.score, it.steps, matches)))
        };
        assert_eq!(ends(old), ends(new), "{}", old.name);
    }
}

#[test]
fn what_is_written_reads_the_same_with_any_name_and_every_element() {
    [&CLASSIC, &DEEP, &DUO].into_iter().for_each(|file| assert_converts(file));
    let mut file =
        CaveFile::parse(&bdcff("Author=Us; both", "Size=16 16\nStory=a=b\nSlimePermeability=0.3"))
            .unwrap();
    let elements: Vec<_> = Element::all().collect();
    file.caves[0].blueprint.map = Some(elements.chunks(16).map(<[_]>::to_vec).collect());
    file.caves[0].name = "[map] ; a=b".into();
    assert_converts(&file);
    assert!(
        ["Author=Us; both", "Story=a=b"].iter().all(|line| file.to_bdcff().unwrap().contains(line))
    );
    assert!(BASIC.to_bdcff().unwrap_err().cause.contains("text maps"));
}

#[test]
fn a_copy_keeps_unknown_keys_sections_and_comments_and_says_what_is_visible() {
    let cave = "; about it\nSize=60 30\nWind=3 ; from the west\n[objects]\n; the roof\nLine=1 1 5 1 WALL\n[/objects]\n\
        [highscore]\n900 Kim\n[/highscore]";
    let copy =
        CaveFile::parse(&bdcff("; by hand\nLicence=ours", cave)).unwrap().to_bdcff().unwrap();
    for kept in [
        "; by hand\nLicence=ours\n",
        "; about it\nWind=3 ; from the west\n",
        "; the roof\nLine=",
        "\n900 Kim\n",
        "Size=60 30 0 0 59 29\n",
    ] {
        assert!(copy.contains(kept), "{kept}");
    }
    assert_eq!(CaveFile::parse(&copy).unwrap().to_bdcff().unwrap(), copy);
}

#[test]
fn a_key_or_a_map_code_that_is_not_followed_is_named() {
    let warnings = |cave: &str| def("", &format!("Size=3 1\n{cave}\n[/map]")).warnings.join("; ");
    assert_eq!(warnings("Story=Once\nDiamond.sound=false\n[map]\nP%X"), "");
    assert!(warnings("Wind=3\n[map]\nP.X").contains("does not follow \"Wind\""));
    assert!(warnings("[map]\nP*X").contains("light boulder"));
}

#[test]
fn rules_of_version_3_still_pass_over_another_engines_keys() {
    let has_clock = |version| {
        let file = at_once(CaveFile::parse_as(
            &bdcff("", "CaveTime=5\nReverseTime=true"),
            Compat::of_version(version),
        ));
        file.unwrap().caves[0].blueprint.build(1, 0).seconds_left().is_some()
    };
    assert_eq!([3, 4].map(has_clock), [true, false]);
}

#[test]
fn the_built_in_files_have_no_effect_outside_a_cave_which_gdash_refuses() {
    assert!([&CLASSIC, &DEEP, &DUO].iter().all(|file| !file.preamble.contains("Effect=")));
}

/// `QUARTERBOX_FUZZ` sets the number of rounds.
#[test]
fn damaged_files_are_read_or_refused_and_never_panic() {
    let every_command = "Size=9 7\nRandSeed=-1\nRandomFill=AMOEBA 40 FIREFLYl 20 BOULDER 9\n\
        AmoebaThreshold=0.1\nCaveDelay=3\n[objects]\nLine=1 1 5 3 SLIME\nRaster=1 1 3 2 2 2 GUY\n\
        RandomFillC64=0 0 5 5 -1 1 2 3 4 NONE MAGICWALL 30 DIRT\nFillRect=1 1 3 3 DUMMY INBOX\n\
        Add=1 1 GUY DIAMOND\nFloodFill=4 4 SPACE DIRT\nCopyPaste=1 1 3 3 5 5 mirror flip\n\
        [/objects]\n[replay]\nLevel=2\nMovements=r3 UL2 .k d9\n[/replay]";
    let points: String = (0..)
        .zip(Element::all())
        .map(|(place, it)| format!("Point={} {} {}\n", place % 16, place / 16, it.name()))
        .collect();
    let every_element = format!(
        "Size=16 16\nGravitation=left\nHatchingDelay=1\nGravitationSwitchActive=true\nBiterProperties=1 DIRT\nSkeletonsWorthDiamonds=99\n\
         [objects]\nMaze=0 0 15 15 1 2 50 -1 1 2 3 4 WALL SPACE braid\n{points}[/objects]"
    );
    let samples = [
        format!("time: 5\nroute: r d r\n{CLEAN}\n{CLEAN}"),
        bdcff("Engine=BD1", every_command),
        bdcff("", &every_element),
    ];
    for round in 0..fuzz_rounds() {
        let bytes = damaged(&samples[round as usize % samples.len()], round);
        let Ok(file) = CaveFile::read(&bytes) else { continue };
        for def in file.caves.iter().filter(|def| def.missing.is_empty()) {
            let alone = CaveFile::parse(&file.extract(def).joined()).unwrap();
            assert_eq!(alone.caves[0].blueprint.build(1, 7).grid, def.blueprint.build(1, 7).grid);
            assert!(!file.is_bdcff || CaveFile::parse(&def.to_bdcff()).is_ok());
            def.blueprint.build(5, 1).run(&"r3 d2 L u4".parse().unwrap());
        }
    }
}

mod outside_cases {
    use std::collections::BTreeMap;

    use super::*;
    use crate::console::testing::{outside_case, outside_rows};
    use crate::games::rockfall::rules::assert_no_wrong_verdict;

    fn outside_file(name: &str) -> CaveFile {
        let bytes = outside_case(name);
        let imported = import(name, &bytes).unwrap();
        CaveFile::read(imported.as_ref().map_or(&bytes, |it| it.text.as_bytes())).unwrap()
    }

    /// Each row of a table, with the cave that it names.
    fn rows(folder: &str, table: &str, count: usize) -> Vec<(CaveDef, Vec<String>)> {
        let rows = outside_rows(&format!("{folder}/{table}"));
        assert_eq!(rows.len(), count);
        let mut files = BTreeMap::new();
        let with_cave = |row: Vec<String>| {
            let read = || outside_file(&format!("{folder}/{}", row[0]));
            let file = files.entry(row[0].clone()).or_insert_with(read);
            let def = file.playable(row[1].parse().unwrap());
            (def.unwrap_or_else(|error| panic!("{row:?}: {error}")).clone(), row)
        };
        rows.into_iter().map(with_cave).collect()
    }

    fn built(def: &CaveDef, row: &[String]) -> Cave {
        def.blueprint.build(row[2].parse().unwrap(), row[3].parse().unwrap())
    }

    fn assert_walk(def: &CaveDef, row: &[String], route: &CaveRoute) {
        let mut cave = built(def, row);
        assert_no_wrong_verdict(def.name.whole(), cave.clone(), route.steps());
        let start = cave.checksum();
        cave.run(route);
        let Cave { score, diamonds, steps, .. } = cave;
        let found =
            format!("{start} {} {score} {diamonds} {steps} {}", cave.won(), cave.checksum());
        assert_eq!(found, row[4..10].join(" "), "{row:?}");
    }

    #[test]
    #[ignore = "needs QUARTERBOX_CASES"]
    fn recorded_replays_end_as_they_did() {
        for (def, row) in
            [rows("bdcff", "replays.tsv", 108), rows("bdcff-more", "replays.tsv", 4)].concat()
        {
            let replay = &def.replays[row[2].parse::<usize>().unwrap() - 1];
            let (cave, matches) = replay.check(&def.blueprint);
            let found = format!("{} {} {}", cave.won(), cave.score, cave.steps);
            assert_eq!((found, matches), (row[3..].join(" "), true), "{row:?}");
            assert!(!cave.won() || def.warnings.is_empty(), "{row:?}");
            let start = def.blueprint.build(replay.level, replay.seed);
            assert_no_wrong_verdict(def.name.whole(), start, replay.route.steps());
        }
    }

    #[test]
    #[ignore = "needs QUARTERBOX_CASES"]
    fn a_long_walk_leaves_each_cave_as_in_gdash() {
        for (folder, count) in [("bdcff", 179), ("bdcff-more", 340), ("gds", 532)] {
            let route = decode_text(&outside_case(&format!("{folder}/walk.txt"))).parse().unwrap();
            rows(folder, "walks.tsv", count)
                .iter()
                .for_each(|(def, row)| assert_walk(def, row, &route));
        }
    }

    #[test]
    #[ignore = "needs QUARTERBOX_CASES"]
    fn every_cave_comes_through_the_writer() {
        for folder in ["bdcff", "bdcff-more", "gds"] {
            let names = outside_rows(&format!("{folder}/sources.tsv"))
                .into_iter()
                .map(|row| row[0].clone());
            for name in names.chain((folder == "bdcff-more").then(|| "dense.bd".to_owned())) {
                println!("{name}");
                assert_converts(&outside_file(&format!("{folder}/{name}")));
            }
        }
    }

    #[test]
    #[ignore = "needs QUARTERBOX_CASES"]
    fn an_element_that_is_drawn_fresh_sits_out_the_first_step() {
        let row = "- 1 1 0 2233665845 true 998 1 32 2083981514".split(' ').map(str::to_owned);
        let def = &outside_file("gds/scanned-amoeba.bd").caves[0];
        assert_walk(def, &Vec::from_iter(row), &".30 r2".parse().unwrap());
    }

    #[test]
    #[ignore = "needs QUARTERBOX_CASES"]
    fn nine_in_ten_published_caves_of_the_usual_size_travel_in_under_600_letters() {
        let caves = [
            rows("bdcff", "walks.tsv", 179),
            rows("bdcff-more", "walks.tsv", 340),
            rows("gds", "walks.tsv", 532),
        ];
        let usual =
            caves.iter().flatten().filter(|(def, _)| def.blueprint.size == Point::new(40, 22));
        let mut lengths: Vec<_> = usual
            .map(|(def, _)| crate::console::at_once(code::write(def, &[])).unwrap().0.len())
            .collect();
        lengths.sort_unstable();
        let [median, high, most] =
            [50, 90, 100].map(|percent| lengths[(lengths.len() - 1) * percent / 100]);
        println!("{} caves: median {median}, nine in ten {high}, longest {most}", lengths.len());
        assert!(high < 600);
    }

    /// The upper halves of the checksum and of the Adler-32 of all names, and the step's length.
    fn trace(cave: &Cave) -> [String; 3] {
        let names =
            cave.grid.cells().iter().flat_map(|cell| cell.name().to_ascii_uppercase().into_bytes());
        let (_, high) = names.fold((1, 0), |(low, high), byte| {
            ((low + u32::from(byte)) % 65521, (high + low + u32::from(byte)) % 65521)
        });
        [
            format!("{:04x}", cave.checksum() >> 16),
            format!("{high:04x}"),
            (cave.step_length() / 3).to_string(),
        ]
    }

    #[test]
    #[ignore = "needs QUARTERBOX_CASES"]
    fn crowded_caves_match_gdash_in_every_frame() {
        let (mut wrong, traces) = (Vec::new(), outside_rows("bdcff-more/dense-trace.tsv"));
        let rows = rows("bdcff-more", "dense.tsv", 557);
        for ((def, row), columns) in rows.iter().zip(traces) {
            let (route, mut cave): (CaveRoute, _) = (row[10].parse().unwrap(), built(def, row));
            let columns = [1, 2, 3].map(|place| columns[place].split(' ').collect::<Vec<_>>());
            let sticks = route.steps().chain(std::iter::repeat(Default::default()));
            for (frame, stick) in sticks.take(columns[0].len()).enumerate() {
                cave.step(stick);
                let expected = columns.each_ref().map(|column| column[frame]);
                if trace(&cave) != expected {
                    let (name, frame, found) = (&def.name, frame + 1, trace(&cave));
                    wrong.push(format!("{name}, frame {frame}: {found:?}, not {expected:?}"));
                    break;
                }
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
        rows.iter().for_each(|(def, row)| assert_walk(def, row, &row[10].parse().unwrap()));
    }
}
