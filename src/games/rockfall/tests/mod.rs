mod campaign;
mod clumsy;
mod clumsy_pair;
mod dead_ends;
mod duo;
mod medals;
mod overview;
mod pair_rules;

use serde_json::json;

use super::rules::{Appearance, Element, Looks, Switch};
use super::view::tiles::{self, TileRenderer, Tint};
use super::view::{legend, sounds};
use super::*;
use crate::console::testing::{self, Tested, assert_distinct_in_grey, check_daily, check_game};
use crate::console::{
    Action, Ending, InputEvent, Point, RunningGame, Scripted, SecondChance, Setup, Start, UserFile,
    View, at_once,
};

type Rig = testing::Rig<RockFall>;

fn with_file(options: &str, text: &str) -> Rig {
    let setup = Setup { file: Some(UserFile::new(text.as_bytes())), ..Rig::setup(options, 1) };
    Rig::start(setup, Start::New).unwrap()
}

fn place(rig: &Rig) -> serde_json::Value {
    json!([rig.run.state()["column"], rig.run.state()["row"]])
}

const LOST: Option<Ending> = Some(Ending::Lost);
const TRAP: &str = "###\n#o#\n# #\n#P#\n###";
const ROOM: &str = "#######\n#*****#\n#P***@#\n#*****#\n#######";

fn classic(game: &str, caves: &[&str]) -> String {
    let cave = |keys: &&str| {
        let map = "Size=6 3\n[map]\nWWWWWW\nWPddXW\nWWWWWW\n[/map]";
        format!(
            "[cave]\nDiamondsRequired=2\nHatchingDelay=1\nTimeValue=0\n{keys}\n{map}\n[/cave]\n"
        )
    };
    format!("[BDCFF]\n[game]\n{game}\n{}[/game]", caves.iter().map(cave).collect::<String>())
}

impl Tested for RockFall {
    const INFO: &'static GameInfo = &INFO;
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<RockFall>("lives=9");
    check_game::<RockFall>("rules=classic cave=4");
    check_game::<RockFall>("rules=endless");
    check_game::<RockFall>("rules=campaign cave=14");
}

#[test]
fn the_demo_player_wins_every_cave_through_actions() {
    for (rules, caves) in [("basic", 10), ("classic", 20), ("deep", 20)] {
        let mut rig = Rig::demo(&format!("rules={rules} speed=2"), 1);
        rig.script("wait:30000");
        assert_eq!(rig.run.standing().ending, Some(Ending::Won), "{}", rig.run.state());
        assert_eq!(rig.game().rules.attempts, caves);
        rig.assert_log_agrees();
    }
}

#[test]
fn a_tap_moves_once_and_a_hold_once_in_eight_ticks() {
    let mut rig = with_file("", ROOM);
    assert_eq!(place(rig.script("right wait:30")), json!([3, 3]));
    assert_eq!(place(rig.script("right:16 wait:30")), json!([5, 3]));
    assert!(rig.heard(&sounds::DIG));
}

#[test]
fn of_two_held_directions_the_newer_wins() {
    let mut rig = with_file("", ROOM);
    rig.send(InputEvent::Press(Action::Up));
    assert_eq!(place(rig.script("wait:2 right:14")), json!([4, 3]));
}

#[test]
fn death_ends_the_game_unless_a_life_is_left() {
    assert_eq!(with_file("", TRAP).script("settle wait:20").run.standing().ending, LOST);
    let mut rig = with_file("lives=2", TRAP);
    rig.script("settle wait:20 settle");
    assert_eq!((rig.run.standing().ending, rig.run.state()["lives"].clone()), (None, json!(1)));
    assert_eq!(rig.command("GIVE UP A LIFE").run.standing().ending, Some(Ending::Lost));
}

#[test]
fn points_and_intermissions_earn_lives_and_a_lost_intermission_costs_none() {
    let caves = ["DiamondValue=60", "Intermission=true", "Intermission=true", ""];
    let mut rig = with_file("cave=1", &classic("Lives=2 9\nBonusLife=100", &caves));
    let lives = |rig: &mut Rig| (rig.run.standing().level, rig.game().rules.lives);
    assert_eq!(lives(rig.script("right:130 settle")), (2, 3));
    assert!(rig.heard(&sounds::LIFE));
    assert_eq!(lives(rig.script("right:130 settle")), (3, 4));
    assert!(rig.heard(&sounds::CLEAR));
    assert_eq!(lives(rig.command("GIVE UP A LIFE").script("settle")), (4, 4));
}

/// Returns a corridor with two diamonds, above mazes that take several slices to draw.
pub(crate) fn slow_cave() -> String {
    let mazes = "Maze=1 5 200 200 1 1 50 -1 -1 -1 -1 -1 WALL DIRT braid\n".repeat(10);
    format!(
        "[cave]\nSize=40 22\nDiamondsRequired=2\nHatchingDelay=1\nCaveTime=99\n[objects]\n{mazes}\
         Point=1 1 INBOX\nLine=2 1 3 1 DIAMOND\nPoint=4 1 OUTBOX\n[/objects]\n[/cave]\n"
    )
}

#[test]
fn a_game_stands_still_while_a_slow_cave_is_built_and_its_record_agrees() {
    let mut rig = with_file("lives=2", &slow_cave().repeat(2));
    rig.script("wait:2");
    assert!(rig.run.busy() && rig.run.log().moves.is_empty() && rig.run.log().ticks == 0);
    rig.script("settle wait:60").command("GIVE UP A LIFE").script("settle right:130 settle");
    assert_eq!((rig.run.standing().level, rig.game().rules.lives), (2, 1));
    rig.assert_log_agrees();
}

#[test]
fn a_rewind_takes_the_place_of_a_retry_that_is_still_being_built() {
    let mut rig = with_file("lives=2", &slow_cave());
    rig.script("settle wait:200").command("GIVE UP A LIFE");
    // The clock stands once the retry is under way.
    let ticks_after_a_tick = |rig: &mut Rig| rig.script("wait:1").run.recording.ticks();
    assert!((0..600).any(|_| rig.run.recording.ticks() == ticks_after_a_tick(&mut rig)));
    rig.command("PRACTICE REWIND").script("wait:100");
    assert_eq!((rig.game().rules.attempts, rig.game().rules.lives), (1, 2));
    rig.assert_log_agrees();
}

#[test]
fn a_rewind_goes_back_a_few_seconds_and_makes_the_game_practice() {
    let mut rig = Rig::new("rules=classic", 1);
    rig.script("settle wait:400 right:27");
    let steps = rig.run.state()["steps"].as_u64().unwrap();
    rig.script("y");
    assert!((16..=24).contains(&(steps - rig.run.state()["steps"].as_u64().unwrap())));
    assert!(rig.run.standing().practice && place(&rig) == json!([2, 2]));
    rig.assert_log_agrees();
}

#[test]
fn play_skips_a_cave_that_needs_more() {
    let mut rig = with_file("", &classic("Name=Three", &["", "Name=Odd\nInitialBorder=YETI", ""]));
    assert_eq!(rig.script("right:130 settle").run.standing().level, 3);
}

#[test]
fn a_rewinds_banner_leaves_the_digger_in_sight() {
    let mut rig = Rig::new("cave=10 lives=3", 1);
    rig.script("wait:75 down:64 right:100 wait:300 y wait:10").snapshot("rockfall/rewound");
}

#[test]
fn a_lost_game_goes_on_as_practice_by_a_rewind_or_with_fresh_lives() {
    for chance in [SecondChance::Rewind, SecondChance::Continue] {
        let mut rig = with_file("", TRAP);
        rig.script("settle wait:99").run.take_second_chance(chance, &mut Default::default());
        let standing = rig.script("wait:2").run.standing();
        assert_eq!((standing.ending, standing.practice, rig.game().rules.lives), (None, true, 1));
        rig.script("wait:200").assert_log_agrees();
    }
}

#[test]
fn the_demo_player_earns_three_stars_in_every_cave() {
    for (rules, count) in climb::PARTS {
        let mut rig = Rig::demo(&format!("rules={rules} speed=2"), 1);
        let set = (levels::PICKER.open)(&rig.setup).unwrap();
        let cleared = rig.script("wait:30000").run.take_cleared_levels();
        let stars: Vec<_> = cleared.iter().map(|(it, _)| (it.level, set.stars(it))).collect();
        assert_eq!((set.id(), set.count()), (rules, count));
        assert_eq!(stars, Vec::from_iter((1..=count).map(|level| (level, 3))));
    }
}

#[test]
fn screens() {
    let mut rig = Rig::demo("", 1);
    rig.script("wait:5").snapshot("rockfall/ready");
    rig.script("wait:575").snapshot("rockfall/digging");
    Rig::demo("rules=classic cave=20", 1).script("wait:500").snapshot("rockfall/classic");
}

#[test]
fn a_burst_and_the_last_seconds_are_heard() {
    assert!(
        with_file("", &format!("time: 5\n{ROOM}")).script("settle wait:90").heard(&sounds::CLOCK)
    );
    assert!(Rig::new("", 1).script("settle wait:80").heard(&sounds::BURST));
}

#[test]
fn the_big_moments_do_not_strobe() {
    Rig::new("", 1).watch_through(&sounds::BURST);
    for cave in [5, 7] {
        let mut rig = Rig::demo(&format!("rules=classic cave={cave}"), 1);
        rig.watch_through(&sounds::BLAST).watch_through(&sounds::CLEAR);
    }
}

/// Returns one element of each appearance that lasts.
fn distinct_things() -> Vec<Element> {
    let mut things: Vec<Element> = Vec::new();
    for element in Element::all()
        .filter(|it| !matches!(it.appearance(), Appearance::As(_) | Appearance::Passing(_)))
    {
        things.extend(
            things.iter().all(|it| it.appearance() != element.appearance()).then_some(element),
        );
    }
    things
}

#[test]
fn no_two_things_in_a_cave_differ_by_colour_alone() {
    let things = distinct_things();
    assert!(things.len() > 100);
    for colors in tiles::HUES.map(|(hue, ..)| Some([hue; 2])).into_iter().chain([None]) {
        let (tint, view) = (Tint::new(colors), View::default());
        assert_distinct_in_grey(&things, |frame, &element| {
            let tiles = TileRenderer::plain(&tint, &view);
            tiles.draw(frame, element, Point::default(), Point::default());
        });
    }
}

#[test]
fn every_switch_shows_its_setting() {
    let (tint, view) = (Tint::new(None), View::default());
    for element in Element::all() {
        let Appearance::Lever(_, switch) = element.appearance() else { continue };
        let throws = Vec::from_iter(0..if switch == Switch::Biters { 4 } else { 2 });
        assert_distinct_in_grey(&throws, |frame, &count| {
            let mut tiles = TileRenderer::plain(&tint, &view);
            (0..count).for_each(|_| tiles.switches.throw(switch));
            tiles.draw(frame, element, Point::default(), Point::default());
        });
    }
}

#[test]
fn every_thing_that_stays_has_a_line_that_fits_and_no_line_gives_away_a_disguise() {
    for element in Element::all().map(|it| tiles::guise(it, Looks::HONEST)) {
        let needs_none = matches!(element, Element::Space | Element::Player)
            || matches!(element.appearance(), Appearance::Passing(_));
        let fits = legend::line(element).is_some_and(|line| line.len() <= 47);
        assert!(needs_none || fits, "{element:?}");
    }
    let lines = |cave: &str| {
        let text = format!(
            "[BDCFF]\n[mapcodes]\n1=GLUEDBOULDER\n2=WALLED_KEY1\n[/mapcodes]\n[cave]\nSize=4 1\n{cave}\n[/map]\n[/cave]"
        );
        with_file("cave=1", &text).run.legend().iter().map(|line| line.text).collect::<Vec<_>>()
    };
    assert_eq!(lines("Effect=DIRTLOOKSLIKEeffect DIAMOND\n[map]\n12.x"), lines("[map]\nrwdw"));
}

/// A cave of 20x13 with these elements in rows, a cell apart, and the player at the top left.
fn museum(keys: &str, elements: impl Iterator<Item = Element>) -> Rig {
    let point = |(n, it): (i32, Element)| {
        format!("Point={} {} {}\n", 2 + n % 17, 1 + n / 17 * 2, it.name())
    };
    let points: String = (0..).zip(elements).map(point).collect();
    let objects = format!("[objects]\nPoint=1 1 GUY\nPoint=18 11 OUTBOX\n{points}[/objects]");
    with_file("cave=1", &format!("[cave]\nSize=20 13\nHatchingDelay=1\n{keys}\n{objects}\n[/cave]"))
}

#[test]
fn what_is_carried_is_shown_and_the_button_alone_stops_the_stirring() {
    use Element::*;
    let way =
        [RoundKey, SquareKey, SquareKey, Sweet, Hammer, Skeleton, Skeleton, Pot, GravitySwitch]
            .into_iter();
    let rest = Element::all().filter(|it| {
        !it.is_classic()
            && !it.is_start()
            && legend::line(*it).is_some()
            && !matches!(it.appearance(), Appearance::As(_))
    });
    let calm = rest.filter(|it| {
        it.species().is_none()
            && it.faller().is_none()
            && !it.name().starts_with(['I', 'N', 'R', 'G'])
    });
    let mut rig = museum("SkeletonsForPot=1", way.chain(calm));
    rig.script("settle right:110").snapshot("rockfall/stirring");
    let state = rig.run.state();
    assert_eq!(json!([state["keys"], state["skeletons"]]), json!([[1, 0, 2], 1]));
    rig.script("wait:30 a wait:30 right wait:30").snapshot("rockfall/gravity");
    assert_eq!(rig.script("wait:600").run.state()["gravity"], "right");
    rig.assert_log_agrees();
}

#[test]
fn a_record_of_the_first_rules_plays_as_it_did() {
    let cave = "[BDCFF]\n[cave]\nSize=6 3\nDiamondValue=5\nHatchingDelay=1\n[objects]\nPoint=1 1 INBOX\nRaster=3 1 0 1 1 1 DIAMOND\n[/objects]\n[/cave]";
    let log = with_file("cave=1", cave).script("settle right:120").run.log();
    let score = |rules_version| {
        let log = crate::console::Log { rules_version, ..log.clone() };
        at_once(Rig::setup("", 1).judge(&log)).unwrap().standing.score
    };
    assert_eq!([score(1), score(2)], [0, 10]);
}

#[test]
fn two_take_turns_by_the_life_and_the_survivor_plays_on() {
    use crate::console::Seat::{One, Two};
    let mut rig = Rig::new("rules=classic lives=2 2up", 1);
    let turns = [(); 4].map(|()| {
        let turn = rig.script("settle").run.contest().unwrap().turn;
        assert_eq!(rig.run.standing().ending, None);
        rig.command("GIVE UP A LIFE");
        turn.unwrap()
    });
    assert_eq!((turns, rig.run.standing().ending), ([One, Two, One, Two], Some(Ending::Lost)));
    rig.assert_log_agrees();
}

#[test]
fn a_cleared_cave_passes_the_turn_but_not_in_a_record_of_earlier_rules() {
    let rig = testing::check_turns::<RockFall>("rules=basic lives=3", 60);
    assert_eq!(rig.game().rules.lives, 3);

    let log = Rig::demo("rules=basic", 1).script("wait:1800").run.log();
    let second_score = |rules_version| {
        let log = crate::console::Log { rules_version, ..log.clone() };
        at_once(Rig::setup("2up", 1).judge(&log)).unwrap().contest.unwrap().sides[Seat::Two].score
    };
    assert_eq!([2, 3].map(|version| second_score(version) > 0), [false, true]);
}

#[test]
fn endless_caves_get_harder_and_a_resumed_game_meets_the_same() {
    let mut rig = Rig::demo("rules=endless speed=1", 5);
    rig.script("wait:9000").assert_log_agrees();
    let current = rig.game().rules.current.as_ref().unwrap();
    assert!(current.start.number > 10 && current.start.number == rig.game().rules.attempts);
    let options = format!("rules=endless cave={}", current.start.number);
    let direct = Rig::new(&options, 5).script("settle").run.state();
    assert_eq!(direct["name"], current.def.name.whole());
    assert_eq!(current.def.blueprint.size.x, 40);
    Rig::demo("rules=endless cave=7", 1).script("wait:400").snapshot("rockfall/endless");
    Rig::demo("rules=deep cave=6", 1).script("wait:900").snapshot("rockfall/deep");
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = deal::source::DAILY.map(|day| day.iter().sum::<u32>() * 100 / day.len() as u32);
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!("the demo player's seconds: {:?}", check_daily::<RockFall>());
}

#[test]
fn each_level_of_a_deep_cave_is_laid_out_anew() {
    assert_eq!(deal::DEEP.caves.iter().filter(|it| it.blueprint.physics.intermission).count(), 4);
    for def in &deal::DEEP.caves {
        let grids = [1, 2, 3, 4, 5].map(|level| def.blueprint.build(level, 0).grid);
        let differ = grids.windows(2).all(|pair| pair[0] != pair[1]);
        assert!(differ && def.replays.len() == 5, "{}", def.name);
    }
}

#[test]
fn a_walk_scrolls_evenly_under_a_digger_who_stands_still_on_the_screen() {
    for milliseconds in [120, 133, 141, 150, 200] {
        let (wall, open) = ("W".repeat(90), ".".repeat(87));
        let file = format!(
            "[BDCFF]\n[game]\n[cave]\nSize=90 3\nFrameTime={milliseconds}\n[map]\n{wall}\nWP{open}W\n{wall}\n[/map]\n[/cave]\n[/game]\n[/BDCFF]"
        );
        let mut rig = with_file("", &file);
        rig.send(InputEvent::Press(Action::Right));
        rig.script("wait:450");
        let seen: Vec<_> = (0..120)
            .map(|_| {
                let game = rig.script("wait:1").game();
                let (scene, current) =
                    game.screen.scene.as_ref().zip(game.rules.current.as_ref()).unwrap();
                (scene.camera.x, scene.digger(&current.cave))
            })
            .collect();
        let mut strides: Vec<_> = seen.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
        strides.sort();
        assert!(strides[0] > 0 && strides[118] <= strides[0] + 1, "{milliseconds}: {strides:?}");
        assert!(seen.iter().all(|&(_, digger)| digger == seen[0].1), "{milliseconds}");
    }
}
