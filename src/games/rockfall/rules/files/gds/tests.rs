use rand::RngExt;

use super::*;
use crate::console::testing::fuzz_rounds;
use crate::console::{Rect, random};
use crate::games::rockfall::rules::{CaveFile, Element, Timing};

const VARIANTS: [&str; 10] = ["PLC", "PCA", "DLB", "BD1", "B1A", "BD2", "B2A", "1ST", "CRL", "CD7"];

fn file(variant: &str, payload: &[u8]) -> Vec<u8> {
    [MAGIC, variant.as_bytes(), &(payload.len() as u32).to_le_bytes(), payload].concat()
}

fn read(variant: &str, payload: &[u8]) -> CaveFile {
    CaveFile::read(import("Set", &file(variant, payload)).unwrap().text.as_bytes()).unwrap()
}

fn names(file: &CaveFile) -> Vec<&str> {
    file.caves.iter().map(|def| def.name.whole()).collect()
}

/// Returns a record of the Kit that is all dirt, with these bytes put in.
fn kit_record(changes: &[(usize, &[u8])]) -> Vec<u8> {
    let mut record = [vec![0x77; 440], vec![0; 72]].concat();
    changes.iter().for_each(|(at, bytes)| record[*at..][..bytes.len()].copy_from_slice(bytes));
    record
}

#[test]
fn a_cave_of_the_kit_has_its_figures_colours_looks_and_name() {
    let named = kit_record(&[
        (20, &[0xe1]),
        (0x1b8, &[8, 0, 90, 0, 12, 0, 5, 0, 7, 0, 3]),
        (0x1db, &[0, 0, 0, 0, 0x18, 0, 11, 0, 9]),
        (0x1e5, &[0x20, 0x90, 0x46, 0, 0, 0x10, 0x16, 0x1e, 0x56, 0x52, 88]),
        (0x1f0, b"\x0e\x0f My\x01 cave"),
    ]);
    let file = read("PLC", &[named, kit_record(&[(0x1da, &[1])]), kit_record(&[])].concat());
    assert_eq!(names(&file), ["My cave", "Intermission 01", "Cave 02"]);
    let [first, small, last] = &file.caves[..] else { panic!() };
    let (physics, cave) = (&first.blueprint.physics, first.blueprint.build(5, 0));
    assert_eq!(
        (cave.quota, cave.seconds_left(), physics.diamond_value, physics.time_value),
        (12, Some(90), [5, 7], [1; 5])
    );
    assert_eq!(
        (physics.slime.mask[0], physics.timing, last.blueprint.physics.quota),
        (56, Timing::Plck, [1000; 5])
    );
    assert_eq!(cave.grid.cells()[..3], [Element::Entrance, Element::Diamond, Element::Dirt]);
    assert_eq!(first.palette.whole(), "Black Black Orange Gray1 White White White");
    assert_eq!((first.looks.dirt, first.looks.expanding_wall), (Element::Wall, Element::Steel));
    assert_eq!(
        [&first.notes, &last.notes].map(|notes| &*notes[0]),
        ["Selectable=false", "Selectable=true"]
    );
    assert_eq!(small.blueprint.shown(), Rect::new(0, 0, 20, 12));
    assert!(small.life_on_entering && !small.life_on_winning && file.lives.start == 3);
}

#[test]
fn the_first_game_plays_an_intermission_after_every_four_caves() {
    let record =
        |place: u8| [&[0, 0, place][..], &[0; 16], &[0x3a; 13], &[0x25, 3, 4, 0xff]].concat();
    let file = read("B1A", &(0..20).flat_map(record).collect::<Vec<_>>());
    assert_eq!(names(&file)[3..6], ["Cave D", "Intermission 1", "Cave E"]);
    let places = file.caves.iter().map(|def| def.blueprint.physics.diamond_value[0]);
    assert_eq!(Vec::from_iter(places.skip(3).take(7)), [3, 16, 4, 5, 6, 7, 17]);
    assert_eq!(file.caves[0].blueprint.build(1, 0).player, crate::console::Point::new(3, 2));
    assert_eq!(file.caves[0].colors(), Some([[218, 134, 140]; 2]));
}

#[test]
fn damage_is_named_by_its_cave_and_its_offset() {
    let two = [kit_record(&[]), kit_record(&[])].concat();
    let whole = file("PLC", &two);
    let endless = file("BD1", &[0; 400]);
    for (bytes, message) in [
        (&whole[..800], "cave 2 is cut short, at offset 800: the file should have 1036 bytes"),
        (&whole[..524], "cave 2 is missing, at offset 524"),
        (&whole[..9], "it is cut short before cave 1, at offset 9"),
        (
            &[&whole[..], b"x"].concat(),
            "cave 3 lies past the end that the header gives, at offset 1036",
        ),
        (&file("XYZ", &two), "\"XYZ\", at offset 5"),
        (&endless, "cave 1 has commands without an end, at offset 269"),
        (
            &file("DLB", &[&[0; 15][..], &[7, 255, 200]].concat()),
            "cave 1 has too long a map, at offset 29",
        ),
    ] {
        let error = import("", bytes).err().unwrap().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let warning = import("", &file("PLC", &two[..700])).unwrap().warning.unwrap();
    assert_eq!(warning, "cave 2 is cut short, at offset 712, so only the 1 before it are read");
}

/// `QUARTERBOX_FUZZ` sets the number of rounds.
#[test]
fn random_records_are_played_or_refused_and_never_panic() {
    let mut played = [0; VARIANTS.len()];
    for round in 0..fuzz_rounds() {
        let (mut dice, place) = (random(round, 0), round as usize % VARIANTS.len());
        // Small bytes are commands, and the highest ends them.
        let highest = [12, 64, 255][dice.random_range(0..3)];
        let length = dice.random_range(0..2200);
        let byte = |_| if dice.random_ratio(1, 60) { 0xff } else { dice.random_range(0..=highest) };
        let payload: Vec<u8> = (0..length).map(byte).collect();
        let Ok(imported) = import("", &file(VARIANTS[place], &payload)) else { continue };
        let file = CaveFile::read(imported.text.as_bytes())
            .unwrap_or_else(|error| panic!("{round}: {error}"));
        file.playable(1).unwrap().blueprint.build(3, 1).run(&"r3 d2".parse().unwrap());
        assert!(file.caves.iter().all(|def| def.missing.is_empty()), "{round}");
        played[place] += 1;
    }
    assert!(played.iter().all(|&count| count > 0), "{played:?}");
}
