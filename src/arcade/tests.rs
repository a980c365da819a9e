//! The arcade through actions, with a stand-in for the store that keeps everything in memory.

use serde_json::json;

use super::stored::{Books, Ranking, Record, Scores};
use super::*;
use crate::console::testing::{FlashMeter, assert_snapshot, mash};
use crate::console::{Script, Scripted, Setup, random};
use crate::games::{self, GAMES};

const TODAY: Date = Date(20_812);

struct Cabinet {
    arcade: Arcade,
    scores: Scores,
    books: Books,
    records: Vec<Record>,
    /// The store is slow, and answers nothing.
    stalled: bool,
    quit: bool,
}

impl Cabinet {
    fn new(kiosk: bool, settings: &str, opening: Opening) -> Self {
        let (settings, faults) = Settings::read(settings).unwrap();
        assert_eq!(faults, []);
        let arcade = Arcade::new(
            Config { kiosk, ..Config::default() },
            TODAY,
            vec![News::Settings(settings)],
            opening,
        );
        Self {
            arcade,
            scores: Scores::default(),
            books: Books::default(),
            records: Vec::new(),
            stalled: false,
            quit: false,
        }
    }

    fn home() -> Self {
        Self::new(false, "", Opening::Launcher)
    }

    fn playing(kiosk: bool, settings: &str, id: &str, option: &str) -> Self {
        let game = games::find(id).unwrap();
        let mut options = game.info.options_for(None);
        option.split_whitespace().for_each(|pair| options.assign(pair).unwrap());
        let session = Session::new(game, Setup::new(options, 5), Ranking::Ranked).unwrap();
        Self::new(kiosk, settings, Opening::Game(Box::new(session)))
    }

    fn script(&mut self, script: &str) -> &mut Self {
        Script::parse(script).unwrap().play(self);
        self
    }

    fn screen(&self) -> &'static str {
        self.arcade.top().name(&self.arcade.machine)
    }

    fn frame(&self) -> Frame {
        let mut frame = Frame::default();
        self.arcade.draw(&mut frame);
        frame
    }

    #[track_caller]
    fn shows(&mut self, screen: &str, snapshot: &str) -> &mut Self {
        assert_eq!(self.script("settle").screen(), screen);
        assert_snapshot(&self.frame(), &format!("arcade/{snapshot}"));
        self
    }

    /// Piles Hexaflare's pieces in one place, up to the results.
    fn lose(&mut self) -> &mut Self {
        while self.screen() == "play" {
            self.script("settle down settle");
        }
        self
    }

    fn tap(&mut self, source: &Source, control: &str) -> &mut Self {
        self.arcade.press(source.clone(), control);
        self.step();
        self.arcade.release(source, control);
        self.script("wait:1")
    }
}

impl Scripted for Cabinet {
    fn send(&mut self, event: Event) {
        self.arcade.send(event);
    }

    fn step(&mut self) {
        self.arcade.tick();
        self.arcade.cues().count();
        for request in if self.stalled { Vec::new() } else { self.arcade.requests() } {
            match request {
                Request::AddScore(record, today) => {
                    self.scores.add(&record.table().unwrap(), record.entry(today));
                    self.records.push(record);
                }
                Request::Sign { id, initials } => self.scores.sign(&id, &initials),
                Request::ResetScores => self.scores = Scores::default(),
                Request::Book(booking) => self.books.enter(booking),
                Request::LoadRecord(id) => {
                    self.arcade.receive(News::Record(
                        self.records.iter().find(|record| record.id() == id).unwrap().clone(),
                    ));
                }
                Request::Quit => self.quit = true,
                _ => {}
            }
            self.arcade.receive(News::Scores(self.scores.clone()));
            self.arcade.receive(News::Books(self.books.clone()));
        }
    }

    fn settled(&self) -> bool {
        self.arcade.settled()
    }
}

fn pad() -> Source {
    Source::Pad { slot: 0, name: "Pad".to_owned() }
}

#[test]
fn every_game_has_a_card_a_title_and_help_and_starts_in_two_presses() {
    for (place, info) in GAMES.iter().map(|game| game.info).enumerate() {
        let (mut cabinet, id) = (Cabinet::home(), info.id);
        cabinet
            .script(&format!("right*{place} wait:30"))
            .shows("launcher", &format!("launcher-{id}"));
        cabinet.script("a").shows("title", &format!("title-{id}")).script("up*2 a");
        for page in 1..=info.help.len() {
            cabinet.script("wait:75").shows("help", &format!("help-{id}-{page}")).script("a");
        }
        cabinet.script("down*2 start");
        assert_eq!((cabinet.screen(), &cabinet.arcade.report()["game"]), ("play", &json!(id)));
    }
}

#[test]
fn a_press_is_seen_and_heard_in_the_very_next_frame() {
    for game in GAMES.iter().map(|game| game.info.id) {
        let [untouched, pressed] = [false, true].map(|press| {
            let mut cabinet = Cabinet::playing(false, "", game, "");
            cabinet.script("settle wait:7");
            press.then(|| cabinet.send(Event::Press(Action::Right)));
            cabinet.arcade.tick();
            (cabinet.frame(), cabinet.arcade.cues().count())
        });
        assert!(!pressed.0.same_picture(&untouched.0) && pressed.1 > untouched.1, "{game}");
    }
}

#[test]
fn the_menus() {
    Cabinet::home()
        .script("a down*2 a right")
        .shows("options", "options")
        .script("b up a")
        .shows("files", "files");
    Cabinet::home()
        .script("down right a")
        .shows("settings", "settings")
        .script("up a")
        .shows("controls", "controls");
    Cabinet::playing(false, "", "colorsort", "").script("settle start").shows("pause", "pause");
    let mut cabinet = Cabinet::new(true, "coins_per_credit = 2", Opening::Launcher);
    cabinet
        .script("coin*3 service")
        .shows("operator", "operator")
        .script("down a")
        .shows("offers", "offers");
    cabinet
        .script("b down*6 a x")
        .shows("input-test", "input-test")
        .script("b:61 down a")
        .shows("test-pattern", "test-pattern");
    cabinet.script("b down a").shows("bookkeeping", "bookkeeping");
}

#[test]
fn a_score_is_stored_as_the_game_ends_and_initials_amend_it() {
    let mut cabinet = Cabinet::playing(false, "", "hexaflare", "");
    while cabinet.arcade.report()["over"] == false {
        cabinet.script("settle down");
    }
    let initials = |cabinet: &Cabinet| {
        cabinet.scores.entries().map(|(.., entry)| entry.initials.clone()).collect::<Vec<_>>()
    };
    assert_eq!((cabinet.screen(), initials(&cabinet)), ("play", vec!["---".to_owned()]));
    cabinet
        .shows("results", "results")
        .script("a up a down")
        .shows("initials", "initials")
        .script("a right*2 a");
    assert_eq!(initials(cabinet.shows("scores", "scores")), ["B C"]);
    cabinet.script("down a wait:60").shows("replay", "replay").script("a wait:900");
    assert_eq!(cabinet.screen(), "replay");
    assert_eq!(cabinet.script("a right wait:100").screen(), "scores");
}

#[test]
fn house_rules_and_a_slowed_game_are_not_ranked() {
    let ranked = |settings, option| {
        Cabinet::playing(false, settings, "hexaflare", option).lose().scores.entries().count()
    };
    assert_eq!(
        [ranked("", "mode=giant"), ranked("", "level=2"), ranked("game_speed = 50", "")],
        [1, 0, 0]
    );
}

#[test]
fn half_speed_halves_the_ticks_and_loses_no_tap() {
    let mut cabinet = Cabinet::playing(false, "game_speed = 50", "rockfall", "");
    let state = cabinet.script("right wait:1 right wait:155").arcade.report()["state"].clone();
    assert_eq!((&state["steps"], &state["column"]), (&json!(10), &json!(5)));
}

#[test]
fn the_daily_challenge_is_the_same_everywhere_and_kept_apart() {
    let play = |entropy| {
        let mut cabinet = Cabinet::home();
        cabinet.arcade.machine.entropy = entropy;
        cabinet.script("right*3 a down a").lose();
        (
            cabinet.records[0].to_string(),
            cabinet.scores.entries().map(|entry| entry.1.to_owned()).collect::<Vec<_>>(),
        )
    };
    assert_eq!(play(1), play(2));
    assert_eq!(play(1).1, ["daily"]);
}

#[test]
fn nothing_moves_in_a_pause_and_a_new_game_has_no_leftovers() {
    let mut cabinet = Cabinet::playing(false, "", "hexaflare", "");
    let at_pause = cabinet
        .script("settle up down start")
        .arcade
        .machine
        .session
        .as_ref()
        .unwrap()
        .record()
        .to_string();
    cabinet.script("left:40 x y wait:900");
    assert_eq!(cabinet.arcade.machine.session.as_ref().unwrap().record().to_string(), at_pause);
    let state = cabinet.script("up a a a").arcade.report()["state"].clone();
    assert_eq!(
        json!([state["cells"], state["drops"], state["held"], state["pulses"]]),
        json!([0, 0, null, 1])
    );
}

#[test]
fn a_game_that_was_left_is_offered_with_its_undo_history() {
    let mut cabinet = Cabinet::playing(false, "", "colorsort", "");
    let dealt = cabinet.script("settle").arcade.report()["state"]["puzzle"].clone();
    cabinet.script("a left a start up*2 a").shows("launcher", "continue").script("a");
    assert_eq!(
        (cabinet.screen(), &cabinet.arcade.report()["state"]["moves"]),
        ("pause", &json!(1))
    );
    assert_eq!(cabinet.script("a b").arcade.report()["state"]["puzzle"], dealt);
}

#[test]
fn a_game_costs_a_credit_and_a_credit_shows_only_once_it_is_stored() {
    let mut cabinet = Cabinet::new(true, "coins_per_credit = 2", Opening::Launcher);
    cabinet.script("coin a a wait:20").shows("title", "insert-coin").stalled = true;
    assert_eq!(cabinet.script("coin a").arcade.report()["credits"], 0);
    cabinet.stalled = false;
    assert_eq!(cabinet.script("wait:1").arcade.report()["credits"], 1);
    assert_eq!(
        (
            cabinet.script("a").screen(),
            cabinet.books.credits,
            cabinet.books.games["rockfall"].coins
        ),
        ("play", 0, 2)
    );
}

#[test]
fn attract_mode_starts_after_twenty_seconds_and_leaves_nothing_standing() {
    let mut cabinet = Cabinet::new(true, "[games]\nbananas = \"off\"", Opening::Launcher);
    assert_eq!(
        (cabinet.script("wait:1199").screen(), cabinet.script("wait:1").screen()),
        ("launcher", "attract")
    );
    let first = cabinet.script("wait:20").shows("attract", "attract").frame();
    let mut standing: Vec<_> =
        first.pixels().iter().map(|&color| color != crate::console::Color::Black).collect();
    for _ in 0..60 {
        let frame = cabinet.script("wait:200").frame();
        assert_eq!(frame.illegible, [""; 0]);
        (0..standing.len()).for_each(|i| standing[i] &= frame.pixels()[i] == first.pixels()[i]);
    }
    assert!(!standing.contains(&true));
    assert_eq!(cabinet.script("start").screen(), "launcher");
}

#[test]
fn an_abandoned_game_pause_or_initials_screen_warns_and_returns_to_attract_mode() {
    Cabinet::playing(true, "", "bananas", "").script("wait:3300").shows("play", "still-there");
    let ways: [fn(&mut Cabinet) -> &mut Cabinet; 2] =
        [|cabinet| cabinet.script("start"), |cabinet| cabinet.lose().script("a")];
    for way in ways {
        let mut cabinet = Cabinet::playing(true, "", "hexaflare", "");
        assert_ne!(way(&mut cabinet).script("wait:3500").screen(), "attract");
        assert_eq!(cabinet.script("wait:100").screen(), "attract");
        assert!(cabinet.arcade.machine.unfinished.is_empty());
    }
}

#[test]
fn the_operator_resets_scores_only_when_sure_and_can_quit() {
    let mut cabinet = Cabinet::playing(true, "", "hexaflare", "");
    assert_eq!(cabinet.lose().script("service up*2 a a").scores.entries().count(), 1);
    assert_eq!(cabinet.script("a down a").scores.entries().count(), 0);
    assert!(cabinet.script("down a").quit);
}

#[test]
fn a_button_is_bound_by_pressing_it_and_the_defaults_come_back() {
    let mut cabinet = Cabinet::home();
    cabinet.arcade.plug(pad());
    cabinet
        .script("down right a up")
        .tap(&pad(), "Button1")
        .script("down*6 a")
        .shows("bind", "bind")
        .tap(&pad(), "Button7");
    assert_eq!((cabinet.screen(), cabinet.arcade.labels.of(Action::A)), ("controls", "7"));
    assert_eq!(cabinet.tap(&pad(), "Button1").screen(), "controls");
    assert!(cabinet.script("up*5").tap(&pad(), "Button7").arcade.settings().pads.is_empty());
}

#[test]
fn losing_the_pad_in_use_or_the_focus_pauses_and_lets_go() {
    let losses: [fn(&mut Arcade); 2] = [|arcade| arcade.unplug(&pad()), Arcade::lose_focus];
    for lose in losses {
        let mut cabinet = Cabinet::playing(false, "", "rockfall", "");
        cabinet.arcade.press(pad(), "DPadRight");
        lose(&mut cabinet.script("wait:8").arcade);
        assert_eq!(cabinet.script("wait:1").screen(), "pause");
        assert_eq!(cabinet.script("a wait:100").arcade.report()["state"]["column"], 4);
    }
}

#[test]
fn select_and_start_quit_but_not_in_a_kiosk() {
    for kiosk in [false, true] {
        let mut cabinet = Cabinet::new(kiosk, "", Opening::Launcher);
        cabinet.arcade.press(pad(), "Select");
        assert_eq!(cabinet.tap(&pad(), "Start").quit, !kiosk);
    }
}

#[test]
fn the_pointer_alone_starts_pauses_and_leaves_a_game() {
    let mut cabinet = Cabinet::home();
    cabinet
        .script("point:290,100 a point:160,100 a point:160,130 a wait:100")
        .shows("play", "pointer");
    assert_eq!(cabinet.script("point:90,8 a").screen(), "pause");
    assert_eq!(cabinet.script("point:160,154 a").screen(), "launcher");
}

#[test]
fn mashing_never_panics_traps_or_gets_a_kiosk_player_out() {
    use Action::*;
    for (seed, game) in (0..).zip(GAMES.iter().cycle().take(20)) {
        let kiosk = seed % 2 == 1;
        let mut cabinet = if seed < 10 {
            Cabinet::playing(kiosk, "", game.info.id, "")
        } else {
            Cabinet::new(kiosk, "", Opening::Launcher)
        };
        let mut dice = random(seed, 0);
        for tick in 0..12_000 {
            mash(
                &mut cabinet,
                &[Up, Down, Left, Right, A, A, B, X, Y, Start, Escape, Coin],
                &mut dice,
            );
            assert!(
                !kiosk
                    || !(cabinet.quit
                        || ["settings", "options", "operator"].contains(&cabinet.screen()))
            );
            if tick % 31 == 0 {
                cabinet.frame();
            }
        }
        for _ in 0..20 {
            let way_out = match cabinet.script("settle").screen() {
                "launcher" => break,
                "play" | "pause" => "b start up a a",
                "initials" => "right a",
                _ => "b",
            };
            cabinet.arcade.lose_focus();
            Action::BUTTONS
                .into_iter()
                .for_each(|(action, _)| cabinet.send(Event::Release(action)));
            cabinet.send(Event::PointerGone);
            cabinet.script("wait:2").script(way_out);
        }
        assert_eq!(cabinet.screen(), "launcher", "seed {seed}");
    }
}

#[test]
fn a_whole_round_of_attract_mode_does_not_strobe() {
    let (mut cabinet, mut meter) =
        (Cabinet::new(true, "idle_seconds = 5", Opening::Launcher), FlashMeter::default());
    for tick in 0..52 * 60 * GAMES.len() {
        cabinet.step();
        assert!(meter.accepts(&cabinet.frame()), "tick {tick}");
    }
}
