//! Matches: the lobby, turns, results, rematches, credits and records.

use super::*;

const PAID: &str = "coins_per_credit = 1\n[games]\nhexaflare = 'arcade'";

impl Bench {
    fn side(&self, seat: usize, field: &str) -> Value {
        self.report("players")[seat][field].clone()
    }

    /// Both pile Hexaflare's pieces in one place. Player 1 is slow about it, and scores less.
    fn lose_both(&mut self) -> &mut Self {
        for _ in 0..100 {
            if self.screen() == "play" {
                self.script(if self.report("turn") == 1 {
                    "settle wait:100 down settle"
                } else {
                    "settle p2.down settle"
                });
            }
        }
        self
    }
}

#[test]
fn the_lobby_seats_a_friend_whose_press_does_nothing_else() {
    let mut bench = Bench::home();
    bench
        .script("a down a")
        .shows("lobby", "lobby-alone")
        .tap(&pad(), "South")
        .shows("lobby", "lobby");
    bench.script("down right up").tap(&pad(), "South").script("wait:30");
    assert_snapshot(&bench.frame(), "arcade/player-1");
    assert_eq!(bench.shows("play", "turns-rockfall").side(1, "over"), false);
}

#[test]
fn versus_offers_the_computer_until_a_friend_joins() {
    let mut bench = Bench::home();
    bench.script("right*3 a right a down*2 right").shows("lobby", "lobby-computer");
    assert_eq!(bench.script("up*2 a settle").side(1, "computer"), true);
    assert_eq!(
        bench.arcade.machine.session.as_ref().unwrap().launch.setup.options.word("rival"),
        "hard"
    );

    let mut bench = Bench::home();
    bench.script("right*3 a right a p2.a down*3 right*2").shows("lobby", "lobby-versus");
    assert_eq!(bench.script("up*3 a").shows("play", "versus-keys").side(1, "computer"), false);
}

#[test]
fn one_pad_can_be_passed_until_a_second_joins_and_then_each_has_only_its_turn() {
    let drops =
        |bench: &Bench| [0, 1].map(|seat| bench.side(seat, "state")["drops"].as_u64().unwrap());
    let mut bench = Bench::playing(false, "", "hexaflare", "2up");
    let first = (1..20).find(|_| bench.script("settle down settle").report("turn") == 2).unwrap();
    assert_eq!((bench.side(0, "over"), bench.report("over")), (json!(true), json!(false)));
    assert_eq!(drops(bench.script("down settle")), [first, 1]);
    assert_eq!(drops(bench.script("p2.down settle down settle")), [first, 2]);

    let mut bench = Bench::playing(false, "", "hexaflare", "2up");
    assert_eq!(drops(bench.script("settle p2.down settle")), [0, 0]);
}

#[test]
fn a_match_names_its_winner_enters_both_and_keeps_a_tally_through_a_power_cut() {
    let mut bench = Bench::playing(false, "", "hexaflare", "2up");
    bench.lose_both().shows("results", "results-match");
    assert_eq!((bench.report("leader"), bench.report("tally")), (json!(2), json!([0, 1])));
    bench
        .script("a settle a a a settle a settle a")
        .shows("initials", "initials-second")
        .script("up a a a settle a");
    let entries = bench.entries();
    let found: Vec<_> = entries.iter().map(|it| (json!(it.score), &*it.initials)).collect();
    assert_eq!(found, [(bench.side(1, "score"), "BAA"), (bench.side(0, "score"), "AAA")]);
    for entry in &entries {
        let record =
            Record::read(&bench.disk.text(&storage::record_name::<Scores>(&entry.id))).unwrap();
        assert_eq!(record.verify(record.judge().unwrap()), Ok(()));
        let forged = Record::read(&record.to_string().replace("second ", "second 9")).unwrap();
        assert!(forged.verify(forged.judge().unwrap()).is_err());
    }

    let players = bench.script("settle a settle down settle").report("players");
    let mut next = bench.after_power_cut();
    assert_eq!(next.script("a settle").report("players"), players);
    assert_eq!(next.script("a settle a").lose_both().report("tally"), json!([0, 2]));
}

#[test]
fn two_players_cost_two_credits_to_start_and_to_continue() {
    let mut bench = Bench::new(true, PAID, Opening::Launcher);
    assert_eq!(
        bench.script("coin a p2.start").shows("lobby", "lobby-kiosk").script("a").screen(),
        "lobby"
    );
    assert_eq!(bench.script("b coin p2.start").screen(), "lobby");
    bench.script("p2.start");
    assert_eq!((bench.screen(), bench.report("credits")), ("play", json!(0)));
    assert_eq!(bench.books().lifetime.games["rockfall"].coins, 2);

    // A game in which two only take turns has nothing to ask.
    let mut bench = Bench::new(true, PAID, Opening::Launcher);
    bench.script("coin*2 right a p2.start");
    assert_eq!((bench.screen(), bench.report("credits")), ("play", json!(0)));

    let mut bench = Bench::new(true, PAID, Opening::Launcher);
    bench
        .script("coin*2 right*3 a down a a")
        .lose_both()
        .script("coin start")
        .shows("continue", "continue-two");
    assert_eq!(bench.script("coin wait:1").report("credits"), 0);
    assert_eq!([0, 1].map(|seat| bench.side(seat, "over")), [false; 2]);
    assert_eq!(bench.script("b").lose_both().script("b settle a").screen(), "initials");
    assert_eq!(bench.entries().len(), 2);
}

#[test]
fn neither_of_two_diggers_can_rewind() {
    let mut bench = Bench::playing(false, "", "rockfall", "2up");
    let column = bench.script("settle right:60").report("state")["column"].clone();
    assert_eq!(
        (bench.script("y wait:1").screen(), &bench.report("state")["column"]),
        ("play", &column)
    );
}

#[test]
fn every_game_has_room_for_2up() {
    for (id, options) in [
        ("bananas", ""),
        ("colorsort", "mode=journey"),
        ("hexaflare", ""),
        ("pinstrike", "difficulty=hardest"),
    ] {
        let game = games::find(id).unwrap();
        let mut chosen = crate::console::Options::new(game, &game.modes[0]);
        crate::console::testing::choose(&mut chosen, &format!("{options} 2up"));
        let setup = Setup { player: Player::Demo, ..Setup::new(chosen, 1) };
        let session = Session::new(Launch::new(game, setup, Ranking::Unranked).unwrap()).unwrap();
        let mut bench = Bench::new(false, "", Opening::Game(Box::new(session), IfSaved::Ask));
        assert!((0..200).any(|_| bench.script("wait:60").side(1, "score") != 0));
        assert_snapshot(&bench.script("wait:20").frame(), &format!("arcade/turns-{id}"));
    }
}

#[test]
fn attract_mode_shows_versus_with_its_own_music() {
    let settings =
        "attract_sound = true\n[games]\nrockfall = 'off'\nbananas = 'off'\ncolorsort = 'off'";
    let mut bench = Bench::new(true, settings, Opening::Launcher);
    let tune = |bench: &Bench| bench.arcade.heard.unwrap().0.unwrap().tune;
    let usual = tune(bench.script("wait:1500"));
    assert!(tune(bench.script("wait:3300").shows("attract", "attract-versus")) != usual);
}

#[test]
fn unpausing_gives_a_look_at_the_star_before_the_piece_drops() {
    let mut bench = Bench::playing(false, "", "hexaflare", "level=12");
    assert_eq!(bench.script("wait:140 start wait:30 a wait:12").report("state")["drops"], 0);
    assert_eq!(bench.script("wait:45").report("state")["drops"], 1);
}

#[test]
fn a_newcomer_is_offered_the_voyage_and_a_choice_of_mode_or_steering_is_remembered() {
    let chosen = |bench: &Bench| bench.arcade.machine.options(GAMES[3]);
    assert_eq!(chosen(&Bench::new(true, "", Opening::Launcher)).mode().id, "voyage");
    let next = chosen(&Bench::home().script("right*3 a a settle x").after_power_cut());
    assert_eq!([next.mode().id, next.word("steering")], ["voyage", "point"]);
    let next = chosen(&Bench::home().script("right*3 a right*2").after_power_cut());
    assert_eq!(next.mode().id, "arcade");
}

#[test]
fn an_aim_speed_from_the_pause_menu_is_remembered_for_other_modes_and_the_daily() {
    let mut bench = Bench::home();
    bench
        .script("settle right*3 a settle a settle start settle down*2")
        .shows("pause", "pause-hexaflare");
    let mut next = bench.script("a settle wait:60").after_power_cut();
    assert_eq!(next.arcade.machine.options(GAMES[3]).word("speed"), "medium");
    next.script("settle down a settle down*2 a settle a settle");
    let session = next.arcade.machine.session.as_ref().unwrap();
    assert!(session.is_daily() && session.run.habits(Seat::One).contains(&("speed", "medium")));
}

#[test]
fn a_star_of_the_voyage_earns_stars_and_a_best_run_that_checks() {
    let mut bench = Bench::home();
    bench.script("right*3 a down*3 a down*3").shows("browser", "picker-voyage");
    bench.script("a settle down settle right:34 down settle");
    let progress = bench.arcade.machine.data.progress(games::find("hexaflare").unwrap());
    let bests = progress.bests("voyage", 4).unwrap();
    let name = storage::record_name::<formats::Profile>(bests.run.as_ref().unwrap());
    let run = Record::read(&bench.disk.text(&name)).unwrap();
    assert_eq!((bests.stars, run.verify(run.judge().unwrap())), (3, Ok(())));
}

#[test]
fn a_cabinet_with_one_stick_and_two_start_buttons_takes_turns() {
    let mut bench = Bench::new(true, "games.hexaflare = 'arcade'", Opening::Launcher);
    bench.script("right*3 a").tap(&Source::Keyboard, "Digit2").script("a").lose();
    assert!(bench.side(1, "score").as_u64() > Some(200), "{}", bench.report("players"));
}

#[test]
fn start_in_the_lobby_starts_whatever_row_the_cursor_is_on() {
    let mut bench = Bench::new(true, "", Opening::Launcher);
    bench.script("left*2 a settle p2.start settle down right p2.start settle");
    assert_eq!((bench.screen(), bench.report("turn")), ("play", Value::Null));
}
