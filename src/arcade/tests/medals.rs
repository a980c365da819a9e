//! Medals in the arcade: who earns them, how they are announced and kept, and their page.

use super::*;
use crate::arcade::formats::Profile;
use crate::console::{Medal, Point, Rect, SCREEN, Start, at_once};

const PAGE: &str = "a up a down*2 a";
const SOME_EARNED: &str = include_str!("../../../tests/fixtures/v5/medals/profile.json");

impl Bench {
    /// Lets the demo player take the place of the person in a game that has just begun.
    fn with_a_bot(mut self) -> Self {
        let session = self.arcade.machine.session.as_mut().unwrap();
        let setup = Setup { player: Player::Demo, ..session.launch.setup.clone() };
        session.run = setup.start(Start::New).unwrap();
        self
    }

    /// Returns the ids of the medals on the disk.
    fn medals(&self) -> Vec<&'static str> {
        let profile = Profile::read(&self.disk.text(Profile::FILE)).unwrap_or_default();
        GAMES.iter().flat_map(|it| profile.of(it).medals(it)).map(|(medal, _)| medal.id).collect()
    }

    fn announced(&self) -> Option<&'static str> {
        self.arcade.machine.new_medals.shown().map(|(_, medal)| medal.id)
    }

    /// Returns the medals that are announced in the next seconds, in their order.
    fn announcements(&mut self, seconds: u32) -> Vec<&'static str> {
        let mut seen: Vec<_> =
            (0..seconds * TICKS_PER_SECOND).map(|_| self.script("wait:1").announced()).collect();
        seen.dedup();
        seen.into_iter().flatten().collect()
    }

    #[track_caller]
    fn wait_for_a_medal(&mut self) -> &mut Self {
        self.wait_until(36_000, |bench| bench.announced().is_some())
    }
}

fn bot(id: &str, options: &str) -> Bench {
    Bench::at_home(&Disk::default(), game(id, options, 1, None)).with_a_bot()
}

fn requested(id: &str, request: GameRequest) -> Bench {
    let usual = crate::console::Options::defaults(games::find(id).unwrap());
    let session = Box::new(request.start(usual, 1).unwrap());
    Bench::at_home(&Disk::default(), Opening::Game(session, IfSaved::Replace))
}

#[test]
fn a_medal_is_announced_in_every_game_and_covers_only_the_high_score() {
    let games = [
        ("rockfall", "rules=campaign cave=17", "rockfall"),
        ("bananas", "deal=expedition", "bananas"),
        ("colorsort", "mode=levels level=20", "colorsort"),
        ("hexaflare", "mode=versus", "hexaflare"),
        ("pinstrike", "difficulty=easy", "pinstrike"),
        ("rockfall", "rules=classic cave=7 2up", "turns"),
    ];
    for (id, options, name) in games {
        let mut bench = bot(id, options);
        let with = bench.wait_for_a_medal().script("wait:60").frame();
        assert_snapshot(&with, &format!("arcade/medal-{name}"));
        bench.arcade.machine.new_medals = Default::default();
        let without = bench.frame();
        let is_covered = |at: &Point| with.get(at.x, at.y) != without.get(at.x, at.y);
        let plate = crate::console::hud::high_score_area(options.contains("2up"));
        assert_eq!(SCREEN.points().filter(is_covered).find(|&at| !plate.contains(at)), None);
    }
}

#[test]
fn medals_that_come_at_once_are_announced_in_turn_and_only_the_first_time() {
    let mut bench = bot("colorsort", "mode=levels level=100");
    let all = ["on-par", "steady", "rainbow", "century"];
    assert_eq!(bench.announcements(90), all);
    assert_eq!(bench.medals(), all);

    let opening = game("colorsort", "mode=levels level=100", 1, None);
    let mut again = Bench::at_home(&bench.disk.image(), opening).with_a_bot();
    assert_eq!(again.announcements(90), [""; 0]);
    assert_eq!(again.report("over"), true);
}

#[test]
fn with_reduced_motion_a_medal_stands_still() {
    let pictures = |settings| {
        let mut bench = Bench::new(false, settings, Opening::Launcher);
        let medal: &Medal = GAMES[0].medals.all[0];
        bench.arcade.machine.award(Seat::One, GAMES[0], medal);
        let plate = crate::console::hud::high_score_area(false);
        let pixels = |frame: Frame| Vec::from_iter(plate.points().map(|at| frame.get(at.x, at.y)));
        let mut all: Vec<_> = (0..170).map(|_| pixels(bench.script("wait:1").frame())).collect();
        all.dedup();
        all.len()
    };
    assert!(pictures("") > 20);
    assert_eq!(pictures("reduced_motion = true"), 1);
}

#[test]
fn a_demo_a_kiosk_and_the_computer_earn_no_medal() {
    let medals = |mut bench: Bench| (bench.announcements(30), bench.medals());
    let nothing = (Vec::new(), Vec::new());
    assert_ne!(medals(bot("bananas", "")), nothing);
    assert_eq!(
        medals(requested("bananas", GameRequest { demo: true, ..Default::default() })),
        nothing
    );
    assert_eq!(medals(Bench::playing(true, "", "bananas", "").with_a_bot()), nothing);

    let mut duel = bot("hexaflare", "mode=versus rival=hard");
    let run = &mut duel.arcade.machine.session.as_mut().unwrap().run;
    (0..20_000).for_each(|_| run.tick(&Default::default(), &mut Default::default()));
    let seats: Vec<_> = run.take_medals().into_iter().map(|(seat, _)| seat).collect();
    assert!(seats.contains(&Seat::One) && !seats.contains(&Seat::Two));
}

#[test]
fn a_given_seed_a_typed_puzzle_or_a_changed_rule_earns_no_medal_that_it_makes_trivial() {
    let medals = |id, request| requested(id, request).with_a_bot().script("wait:3600").medals();
    let set = |pair: &str| GameRequest { options: vec![pair.to_owned()], ..Default::default() };
    for (id, mode) in [("bananas", "deal=fair"), ("pinstrike", "difficulty=easy")] {
        assert_ne!(medals(id, set(mode)), [""; 0]);
        assert_eq!(medals(id, GameRequest { seed: Some(1), ..set(mode) }), [""; 0]);
        assert_eq!(medals(id, set("level=2")), [""; 0]);
    }
    let puzzle = Some("AAAB/BBBA/CCCC/DDDD/EEEE/-".to_owned());
    assert_eq!(medals("colorsort", GameRequest { puzzle, ..Default::default() }), [""; 0]);
}

#[test]
fn a_cave_earns_no_medal_when_it_comes_from_a_file() {
    let medals = |file| {
        let opening = game("rockfall", "rules=classic cave=7", 1, file);
        let mut bench = Bench::at_home(&Disk::default(), opening).with_a_bot();
        assert_ne!(bench.script("wait:2400").report("level"), 7);
        bench.medals()
    };
    assert!(medals(None).contains(&"butterfly"));
    assert_eq!(medals(Some(include_str!("../../games/rockfall/deal/caves/classic.bd"))), [""; 0]);
}

#[test]
fn the_campaign_earns_medals_from_any_cave_and_when_slowed_only_those_for_practice() {
    let medals = |settings, options| {
        let mut bench =
            Bench::new(false, settings, game("rockfall", options, 1, None)).with_a_bot();
        while bench.report("level") != 8 {
            bench.script("wait:60");
        }
        bench.medals()
    };
    let all = medals("", "rules=campaign cave=2");
    assert!(all.contains(&"unscathed") && all.contains(&"gem-burst"), "{all:?}");
    let for_practice: Vec<_> = all.into_iter().filter(|&id| id != "unscathed").collect();
    assert_eq!(medals("game_speed = 50", "rules=campaign cave=2"), for_practice);
    assert_eq!(medals("", "rules=campaign cave=2 speed=9"), for_practice);
}

#[test]
fn a_continued_game_earns_a_medal_that_it_had_begun_on() {
    let mut first = bot("pinstrike", "difficulty=counting");
    while first.report("score") != 60 {
        first.step();
    }
    let mut bench = first.exit().after_power_cut();
    assert_eq!(bench.script("a settle").medals(), [""; 0]);
    let session = bench.arcade.machine.session.as_mut().unwrap();
    let setup = Setup { player: Player::Demo, ..session.launch.setup.clone() };
    session.run = at_once(setup.resume(session.run.log(), &Default::default())).unwrap();
    bench.script("start").wait_for_a_medal();
    assert_eq!((bench.medals(), bench.score()), (vec!["turkey"], 90));
}

#[test]
fn a_cave_that_is_won_in_the_editor_earns_its_medal() {
    let mut bench = Bench::home();
    bench.script("a up a up a settle a b a right*2 a right a start wait:80 right:200 wait:120");
    assert_eq!(bench.medals(), ["architect"]);
}

#[test]
fn a_restore_adds_medals_and_keeps_the_earlier_day_of_each() {
    let there = Bench::at_home(&Disk::with(Profile::FILE, SOME_EARNED), Opening::Launcher);
    let (mut here, rockfall) = (Bench::home(), GAMES[0]);
    let [shared, .., own] = rockfall.medals.all else { panic!("too few medals") };
    for medal in [shared, own] {
        here.arcade.machine.award(Seat::One, rockfall, medal);
    }
    here.sync().store.restore(&there.store.backup().unwrap().zip).unwrap();
    let progress = here.sync().arcade.machine.data.progress(rockfall);
    let days = [shared, own].map(|medal| progress.earned_on(medal));
    assert_eq!(days, [TODAY.moved(-12), Some(TODAY)]);
    assert_eq!(here.medals().len(), there.medals().len() + 1);
}

#[test]
fn the_page_of_medals_is_steered_by_stick_mouse_and_finger() {
    let open = || {
        let mut bench = Bench::at_home(&Disk::with(Profile::FILE, SOME_EARNED), Opening::Launcher);
        bench.script(PAGE).script("settle");
        bench
    };
    let details = |bench: &mut Bench| {
        let frame = bench.frame();
        Vec::from_iter(Rect::new(8, 176, 304, 41).points().map(|at| frame.get(at.x, at.y)))
    };
    let first = details(open().shows("medals", "medals"));
    let by_stick = details(open().script("down left").shows("medals", "medals-to-go"));
    assert_ne!(by_stick, first);
    assert_eq!(details(open().script("point:295,69 wait:1")), by_stick);
    let mut phone = open();
    for phase in [TouchPhase::Down, TouchPhase::Up] {
        phone.arcade.touch(1, phase, Point::new(295, 69));
        phone.script("wait:2");
    }
    assert_eq!(details(&mut phone), by_stick);
    assert_eq!(open().script("b").screen(), "more");
}

#[test]
fn every_medal_has_its_own_emblem_and_legible_words() {
    let mut bench = Bench::home();
    bench.script(PAGE).script("settle");
    let mut emblems = std::collections::HashSet::new();
    for game in GAMES {
        for medal in game.medals.all {
            let emblem = game.medals.emblem_of(medal);
            let pixels = Rect::new(0, 0, 16, 16).points().map(|at| emblem.pixel(at.x, at.y));
            assert!(emblems.insert(Vec::from_iter(pixels)), "{}", medal.id);
            assert_eq!(bench.script("right").frame().illegible, [""; 0], "{}", medal.id);
        }
        bench.script("down");
    }
}
