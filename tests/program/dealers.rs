//! What each seed deals never changes, since released records are checked against it.

use std::collections::BTreeSet;

use crate::support::{Home, project};

/// The first `count` lines of a run that deal something, without their ticks.
fn deals(arguments: &str, count: usize) -> String {
    let home = Home::new();
    home.run(&format!("run {arguments} --seed 1 --record game.txt --json")).json();
    let record = home.read("game.txt");
    let moves = record.lines().filter_map(|line| Some(line.split_once(' ')?.1));
    let is_deal = |step: &&str| ["deal ", "cave ", "retry "].iter().any(|it| step.starts_with(it));
    let deals: Vec<_> = moves.filter(is_deal).take(count).collect();
    assert_eq!(deals.len(), count, "{arguments}");
    deals.join("\n")
}

/// The first deal under each value of an option.
fn openings(game: &str, key: &str, values: impl IntoIterator<Item = u32>) -> String {
    let opening = |value| deals(&format!("{game} --set {key}={value} --script wait:240"), 1);
    values.into_iter().map(opening).collect()
}

fn week(game: &str) -> String {
    openings(game, "weekday", 1..=7)
}

/// The first deals of two demo players, who get twins of each other's puzzles.
fn turns(game: &str, count: usize) -> String {
    deals(&format!("{game} --players 2 --demo --script wait:12000"), count)
}

/// Compares 32-bit FNV-1a hashes.
#[track_caller]
fn assert_golden<const N: usize>(dealt: [String; N], golden: [u32; N]) {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    assert_eq!(dealt.map(|text| text.bytes().fold(0x811c_9dc5, mix)), golden);
}

/// Rules 4 moved one line of the classic caves, which GDash refuses outside a cave. This moves it back.
fn before_rules_4(dealt: String) -> String {
    const LINE: &str = "Effect=EXPANDINGWALLLOOKSLIKEeffect EXPANDINGWALL\\n";
    const END: &str =
        "PushingBoulderProb=0.5 1\\nMagicWallProperties.convertamoeba=false\\n[/game]";
    let move_back = |deal: &str| match deal.contains(END) {
        true => deal.replace(LINE, "").replacen("[/game]", &format!("{LINE}[/game]"), 1),
        false => deal.to_owned(),
    };
    dealt.split_inclusive("[BDCFF]").map(move_back).collect()
}

#[test]
fn rock_fall_deals_what_it_was_released_with() {
    let dealt = [
        openings("rockfall --set rules=basic", "cave", 1..=10),
        openings("rockfall --set rules=classic", "cave", 1..=20),
        openings("rockfall --set rules=deep", "cave", 1..=20),
        openings("rockfall --set rules=endless", "cave", 1..=10),
        week("rockfall"),
        deals("rockfall --set rules=classic --script 'settle start settle down*3 a wait:200'", 2),
    ];
    assert_golden(
        dealt.map(before_rules_4),
        [0xffbb646f, 0x4f8ed8bc, 0x80695e34, 0x13b9882d, 0x9abfd278, 0x0bba32b2],
    );
}

#[test]
fn rock_falls_climb_deals_what_it_was_released_with() {
    assert_golden(
        [before_rules_4(openings("rockfall --set rules=arcade", "cave", 1..=50))],
        [0xb67700ef],
    );
}

#[test]
fn bananas_deals_what_it_was_released_with() {
    let dealt = [
        openings("bananas --set deal=fair", "level", 1..=11),
        openings("bananas --set deal=expedition", "level", 1..=15),
        week("bananas --set deal=fair") + &week("bananas --set deal=expedition"),
        turns("bananas --set deal=fair", 4),
        turns("bananas --set deal=shuffle", 2),
        turns("bananas --set deal=expedition", 4),
    ];
    assert_golden(dealt, [0xb950cb9a, 0x21d1eeff, 0x3f933ee2, 0xa4f7decd, 0xcaeb4047, 0x3930f8a7]);
}

#[test]
fn color_sorting_deals_what_it_was_released_with() {
    let dealt = [
        openings("colorsort", "colors", 2..=14),
        Home::new().run("deal colorsort --set mode=levels --count 100").out,
        week("colorsort --set mode=journey") + &week("colorsort --set mode=levels"),
        turns("colorsort --set mode=journey", 4),
        turns("colorsort --set mode=levels", 4),
    ];
    assert_golden(dealt, [0xbb958ec2, 0x3bc7936d, 0x7bacbdfe, 0x779d7b33, 0xe90fac9f]);
}

/// The voyage's deals are those of rules 2. A ranked fixture holds those of rules 1.
#[test]
fn hexaflare_deals_what_it_was_released_with() {
    let alone = |mode| deals(&format!("hexaflare --set mode={mode} --demo --script wait:3000"), 20);
    let dealt = [
        alone("arcade"),
        alone("original"),
        openings("hexaflare --set mode=voyage", "level", 1..=12),
        turns("hexaflare --set mode=voyage", 40),
        turns("hexaflare --set mode=versus", 3),
    ];
    assert_golden(dealt, [0x1da3cdcf, 0x4b151dfd, 0xe4034df4, 0x498cf8b2, 0xc6a8fb16]);
}

#[test]
fn pinstrike_deals_what_it_was_released_with() {
    let difficulties = ["easiest", "easy", "medium", "hard", "hardest", "counting"];
    let dealt = [
        difficulties.map(|it| turns(&format!("pinstrike --set difficulty={it}"), 3)).concat(),
        openings("pinstrike --set difficulty=counting", "level", 1..=10),
        week("pinstrike"),
    ];
    assert_golden(dealt, [0xe9b0d850, 0x0b3e2a83, 0x8a48dc1c]);
}

/// Both fixtures are the same seed's match, in which rules 1 dealt a rack twice.
#[test]
fn pinstrike_continues_and_verifies_a_match_under_either_rules() {
    for (rules, different_racks) in [(1, 9), (2, 10)] {
        let home = Home::new();
        let fixture = project(&format!("tests/fixtures/v5/pinstrike/rules-{rules}.txt"));
        home.write("data/unfinished/pinstrike.txt", std::fs::read(fixture).unwrap());
        let script = format!("a settle b {}", "settle y settle a ".repeat(80));
        home.run(&format!("run --data-dir data --script '{script}' --json")).json();
        let mut records = std::fs::read_dir(home.path("data/records")).unwrap();
        let path = records.next().unwrap().unwrap().path();
        let record = std::fs::read_to_string(&path).unwrap();
        let racks = record.lines().filter_map(|line| Some(line.split_once(" deal ")?.1));
        assert_eq!(BTreeSet::from_iter(racks).len(), different_racks, "{record}");
        assert!(record.contains(&format!("\nrules {rules}\n")), "{record}");
        assert_eq!(home.run(&format!("replay {} --verify", path.display())).status, 0);
    }
}
