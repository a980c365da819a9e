//! Taps, swipes and long presses on a phone, and the browser's Back button.

use super::*;
use crate::arcade::devices::touch::snap;
use crate::console::{Point, Rect, Shortcut};

/// On a phone that is 390 CSS pixels wide, 44 of them are so many pixels of the frame.
const FINGER: i32 = 37;
const BANANAS: &str = "game=bananas&puzzle=32102/11110/10012/11111/01011";

/// Each screen is reached from a link, by a script. The third word names its snapshot.
const WAYS: [(&str, &str, &str); 32] = [
    ("today", "", "today"),
    ("", "y", "faces"),
    ("", "y right a", "name"),
    ("", "y right a type:Kim enter", "profile"),
    ("", "down right a", "settings"),
    ("", "down right a up a", "controls"),
    ("", "down right a up a down*8 a", "bind"),
    ("game=rockfall", "", "title"),
    ("game=hexaflare", "down a settle p2.a", "lobby"),
    ("game=bananas&daily", "", "calendar"),
    ("game=colorsort", "down*3 a", "picker"),
    ("game=bananas", "up*2 a", "help"),
    ("game=rockfall", "up a", "more"),
    ("game=hexaflare", "up a a", "options"),
    ("game=hexaflare", "up a down*2 a", "medals"),
    ("game=rockfall", "up a up*2 a", "files"),
    ("game=rockfall", "up a up a", "editor"),
    ("game=rockfall", "up a up a settle escape", "editor-menu"),
    ("game=rockfall", "up a up a settle escape down*9 a", "editor-name"),
    ("game=rockfall", "up a up a settle escape up*3 a", "share"),
    (
        "game=rockfall",
        "up a up a settle b right a b right a b right a b right a b right a b right a a right*3 down*2 a",
        "editor-selection",
    ),
    (BANANAS, "", "bananas"),
    ("game=colorsort&seed=1", "settle start", "pause"),
    ("game=hexaflare&set=mode=arcade", "settle", "hexaflare"),
    ("game=hexaflare&set=mode=arcade", "settle down settle start up a a", "results"),
    ("game=hexaflare&set=mode=arcade", "settle down settle start up a a a", "initials"),
    ("game=hexaflare&set=mode=arcade", "settle down settle start up a a a a down", "scores"),
    ("game=rockfall&set=rules=basic", "settle right:50 y", "ask"),
    ("game=pinstrike", "", "title-pinstrike"),
    ("game=pinstrike", "up*3 a", "prizes"),
    ("game=pinstrike&seed=1", "settle start left a:130", "picture-results"),
    ("game=pinstrike", "up a", "more-pinstrike"),
];

fn phone(link: &str, script: &str) -> Bench {
    let config = Config { in_browser: true, ..Config::default() };
    let mut bench = Bench::on(&super::library::folder_of(30), config, TODAY, Opening::Launcher);
    bench.arcade.set_finger_size(FINGER);
    bench.arcade.point_with_finger();
    if !link.is_empty() {
        bench.follow(link);
    }
    bench.script(script);
    bench.arcade.point_with_finger();
    bench.arcade.set_layout(KeyLayout::new([]));
    bench.script("wait:30");
    bench
}

impl Bench {
    fn finger(&mut self, id: u64, phase: TouchPhase, x: i32, y: i32) -> &mut Self {
        self.arcade.touch(id, phase, Point::new(x, y));
        self.script("wait:2")
    }

    fn touch(&mut self, x: i32, y: i32) -> &mut Self {
        self.finger(1, TouchPhase::Down, x, y).finger(1, TouchPhase::Up, x, y).script("wait:30")
    }

    /// Drags a finger, and lets it rest before it lifts.
    fn drag(&mut self, (x, y): (i32, i32), (right, down): (i32, i32)) -> &mut Self {
        self.finger(1, TouchPhase::Down, x, y);
        for step in 1..=8 {
            self.finger(1, TouchPhase::Move, x + right * step / 8, y + down * step / 8);
        }
        self.script("wait:8").finger(1, TouchPhase::Up, x + right, y + down).script("wait:30")
    }

    fn flipped(&self) -> Value {
        self.report("state")["flipped"].clone()
    }
}

#[test]
fn a_phone_gets_large_rows_and_tiles_and_its_keyboard_for_a_name() {
    for (link, script, name) in WAYS {
        let bench = phone(link, script);
        assert_snapshot(&bench.frame(), &format!("arcade/phone-{name}"));
        assert_eq!(
            bench.arcade.wants_phone_keyboard(),
            ["initials", "editor-name", "name"].contains(&name)
        );
    }
}

/// Returns how wide and how high the area is in which a tap counts for `target`.
fn reach(target: Rect, targets: &[Rect]) -> Point {
    let counts = |at: Point| target.contains(snap(at, targets, FINGER));
    let run =
        |way: Point| (1..FINGER * 2).take_while(|&it| counts(target.center() + way * it)).count();
    let across = |way: Point| (1 + run(way) + run(way * -1)) as i32;
    Point::new(across(Point::new(1, 0)), across(Point::new(0, 1)))
}

#[test]
fn every_button_and_row_is_as_large_as_a_finger() {
    let mut too_small = Vec::new();
    for (link, script, name) in WAYS.into_iter().chain([("", "", "launcher")]) {
        let targets = phone(link, script).arcade.targets();
        let alike = |it: &Rect| targets.iter().filter(|own| (own.w, own.h) == (it.w, it.h)).count();
        // A board's cells cannot grow. One tap on a cell only chooses it, or can be undone.
        let is_a_cell = |it: &Rect| it.w < FINGER && alike(it) > 10;
        let is_cut_off =
            |it: &Rect| targets.iter().any(|own| (own.x, own.w) == (it.x, it.w) && own.h > it.h);
        let is_inside_another =
            |it: &Rect| targets.iter().any(|own| own != it && own.union(*it) == *own);
        for target in
            targets.iter().filter(|it| !is_a_cell(it) && !is_cut_off(it) && !is_inside_another(it))
        {
            let size = reach(*target, &targets);
            too_small.extend((size.x.min(size.y) < FINGER).then_some((name, *target, size)));
        }
    }
    assert!(too_small.is_empty(), "{too_small:?}");
}

#[test]
fn taps_alone_lead_from_every_screen_to_the_launcher() {
    for (link, script, name) in WAYS {
        let mut bench = phone(link, script);
        if name == "editor-selection" {
            bench.touch(200, 150);
        }
        for _ in 0..8 {
            let targets = bench.arcade.targets();
            let from_the_end = |places: usize| targets[targets.len() - 1 - places].center();
            let at = match bench.screen() {
                "launcher" => break,
                "play" => Point::new(90, 8),
                "pause" => from_the_end(2),
                "initials" => from_the_end(1),
                "results" if targets.len() == 2 && bench.entries()[0].needs_initials() => {
                    from_the_end(1)
                }
                "editor" if !bench.arcade.has_text_field() && from_the_end(0).y > 224 => {
                    bench.drag((160, 200), (0, -600));
                    Point::new(160, 190)
                }
                _ => from_the_end(0),
            };
            bench.touch(at.x, at.y);
        }
        assert_eq!(bench.screen(), "launcher", "{name}");
    }
}

#[test]
fn a_tap_acts_as_the_finger_lifts_and_not_if_it_has_moved_or_was_taken_away() {
    let mut bench = phone("", "");
    assert_eq!(bench.drag((160, 110), (0, 20)).screen(), "launcher");
    bench.finger(1, TouchPhase::Down, 160, 110).finger(1, TouchPhase::Cancel, 160, 110);
    assert_eq!(bench.finger(1, TouchPhase::Down, 160, 110).script("wait:40").screen(), "launcher");
    assert_eq!(bench.finger(1, TouchPhase::Up, 163, 112).screen(), "title");
}

#[test]
fn a_resting_thumb_blocks_nothing_and_taps_nothing() {
    let mut bench = phone("", "");
    bench.finger(9, TouchPhase::Down, 160, 211).script("wait:30");
    assert_eq!(bench.touch(160, 110).screen(), "title");
    assert_eq!(bench.finger(9, TouchPhase::Up, 160, 211).script("wait:9").screen(), "title");
}

#[test]
fn the_launcher_help_and_lists_follow_a_swipe() {
    let mut bench = phone("", "");
    bench.drag((200, 110), (-80, 5)).drag((200, 110), (-80, 0)).drag((100, 110), (80, 0));
    assert_eq!(bench.touch(160, 110).touch(60, 140).report("game"), "bananas");

    let mut help = phone("game=bananas", "up*2 a");
    help.drag((200, 110), (-80, 0)).drag((200, 110), (-80, 0));
    assert_eq!(help.script("a").screen(), "title", "that was the last page");

    let mut picker = phone("game=colorsort", "down*3 a");
    picker.drag((70, 200), (0, -4 * FINGER)).touch(70, 40);
    assert_eq!(picker.screen(), "browser", "the first tap only shows the level");
    assert_eq!(picker.touch(70, 40).report("level"), 5);
}

#[test]
fn a_flung_list_glides_on_and_the_tap_that_stops_it_chooses_nothing() {
    let mut bench = phone("game=colorsort", "down*3 a");
    bench.finger(1, TouchPhase::Down, 70, 200);
    (1..=4).for_each(|step| _ = bench.finger(1, TouchPhase::Move, 70, 200 - 40 * step));
    bench.finger(1, TouchPhase::Up, 70, 40).script("wait:10").touch(70, 40).touch(70, 40);
    assert_eq!(bench.screen(), "browser");
    assert!(bench.touch(70, 40).report("level").as_u64().unwrap() > 6);
}

#[test]
fn a_finger_chooses_a_tile_before_it_flips_it() {
    let mut bench = phone(BANANAS, "");
    assert_eq!(bench.touch(85, 30).touch(115, 30).touch(85, 30).flipped(), 0);
    assert_snapshot(&bench.frame(), "arcade/phone-bananas-chosen");
    assert_eq!(bench.touch(85, 30).flipped(), 1);
}

#[test]
fn a_long_press_marks_a_tile_and_so_does_a_tap_with_the_switch_on_mark() {
    let mut bench = phone(BANANAS, "");
    bench.finger(1, TouchPhase::Down, 85, 30).script("wait:30").finger(1, TouchPhase::Up, 85, 30);
    bench.touch(135, 232).touch(115, 30).touch(145, 30).touch(145, 30);
    assert_snapshot(&bench.frame(), "arcade/phone-bananas-marked");
    bench.touch(90, 232).touch(85, 30).touch(85, 30).touch(115, 30).touch(115, 30);
    assert_eq!(bench.flipped(), 0);
    assert_eq!(bench.touch(145, 30).touch(145, 30).flipped(), 1);

    bench.touch(85, 60).touch(180, 232).touch(170, 232);
    assert_snapshot(&bench.frame(), "arcade/phone-bananas-memo");
    assert!(
        bench.arcade.last_game().unwrap().log.moves.last().unwrap().text.starts_with("memo a2")
    );
}

#[test]
fn a_drag_aims_in_hexaflare_and_draws_in_the_editor() {
    let mut bench = phone("game=hexaflare&set=mode=arcade", "settle");
    assert_eq!(bench.drag((160, 30), (90, 90)).report("state")["drops"], 0);
    assert_eq!(bench.touch(250, 120).report("state")["drops"], 1);

    let mut editor = phone("game=rockfall", "up a up a");
    let diamonds = |it: &mut Bench| {
        let text = it.script("save wait:1").disk.text("caves/my-caves.bd");
        text.split("[/map]").next().unwrap().matches('d').count()
    };
    let before = diamonds(&mut editor);
    assert_eq!(diamonds(editor.drag((72, 88), (64, 0))), before + 5);
}

#[test]
fn a_tap_on_a_day_chooses_it_and_the_button_plays_it() {
    let mut bench = phone("game=pinstrike&daily", "");
    assert_eq!(bench.touch(60, 88).touch(60, 88).screen(), "daily");
    assert_eq!(bench.touch(185, 232).screen(), "play");
}

#[test]
fn back_pauses_a_game_and_leads_from_every_screen_to_the_launcher_with_nothing_lost() {
    let back = |bench: &mut Bench| {
        bench.send(InputEvent::Shortcut(Shortcut::Back));
        bench.script("wait:2").screen()
    };
    for (link, script, name) in WAYS {
        let mut bench = phone(link, script);
        let kept = (bench.points(), bench.save_count());
        assert!((0..6).any(|_| back(&mut bench) == "launcher"), "{name}");
        assert_eq!((bench.points(), bench.save_count()), kept, "{name}");
        assert!(!bench.arcade.can_go_back());
    }
    assert_eq!(back(&mut phone(BANANAS, "")), "pause");
}

#[test]
fn a_finger_adds_a_child_and_a_long_press_leads_to_the_gate() {
    let mut bench = phone("", "");
    assert_eq!(bench.touch(20, 20).touch(198, 110).screen(), "name");
    bench.script("type:Kim enter").arcade.point_with_finger();
    assert_eq!(bench.script("wait:30").touch(100, 160).touch(185, 232).screen(), "faces");
    assert_eq!(bench.touch(160, 110).touch(260, 8).screen(), "child");
    assert_snapshot(&bench.frame(), "arcade/phone-child");
    bench.finger(1, TouchPhase::Down, 260, 8).script("wait:40").finger(1, TouchPhase::Up, 260, 8);
    bench.shows("gate", "phone-gate");
    let targets = bench.arcade.targets();
    assert!(
        targets
            .iter()
            .all(|&it| reach(it, &targets).x >= FINGER && reach(it, &targets).y >= FINGER)
    );
}
