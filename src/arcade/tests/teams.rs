//! Two who play one game together: the lobby, the top ten, stars, saving and attract mode.

use super::*;

/// Both win the first cave for two.
const FIRST_CAVE: &str = "settle a settle wait:90 \
    right:45 down:18 left:54 down:36 right:45 down:27 right:27 \
    p2.left:45 p2.down:18 p2.right:54 p2.down:36 p2.left:45 p2.down:27 p2.left:45 right:30";

impl Bench {
    fn mode(&self) -> &'static str {
        self.arcade.machine.session.as_ref().unwrap().launch.setup.options.mode().id
    }
}

#[test]
fn two_who_each_have_controls_are_first_offered_playing_at_once() {
    for (way, at_once) in [("", "duo"), ("right*3", "versus")] {
        let lobby = format!("{way} a settle down a settle");
        let mode = |rest: &str| Bench::home().script(&lobby).script(rest).script("start").mode();
        assert_eq!(mode("p2.a settle"), at_once);
        assert_ne!(mode("wait:1"), at_once);
        assert_ne!(mode("p2.a settle down right"), at_once);
        assert_ne!(mode("down right*2 p2.a settle"), at_once);
    }
}

#[test]
fn a_pair_gets_one_entry_with_a_record_that_checks_and_one_alone_gets_none() {
    let play = |options| {
        let mut bench = Bench::playing(false, "", "rockfall", options);
        bench.script("settle a settle wait:90 right:60 p2.left:60");
        let score = bench.score();
        bench.arcade.machine.session.as_mut().unwrap().end(&mut bench.arcade.machine.data);
        bench.sync();
        (bench, score)
    };
    let (bench, score) = play("rules=duo 2up");
    assert_eq!((bench.points(), score), (vec![20], 20));
    let record = bench.record_of(&bench.entries()[0]);
    assert_eq!((record.options.is_team(), record.audit(record.judge().unwrap())), (true, Ok(())));
    let (bench, score) = play("rules=duo");
    assert!(score > 0 && bench.points().is_empty());
}

#[test]
fn a_team_earns_stars_and_goes_on_after_a_power_cut() {
    let mut bench = Bench::playing(false, "", "rockfall", "rules=duo 2up");
    bench.script(FIRST_CAVE).script("settle a settle wait:90 right p2.right wait:20");
    assert_eq!(bench.report("level"), 2, "{}", bench.report("state"));
    let progress = bench.arcade.machine.data.progress(games::find("rockfall").unwrap());
    let name = storage::record_name::<formats::Profile>(
        progress.bests("duo", 1).unwrap().run.as_ref().unwrap(),
    );
    let run = Record::read(&bench.disk.text(&name)).unwrap();
    assert_eq!(run.verify(run.judge().unwrap()), Ok(()));

    let state = bench.script("start wait:180").report("state");
    assert_eq!(bench.after_power_cut().script("settle a settle").report("state"), state);
}

#[test]
fn a_team_that_has_won_sees_both_in_the_finale() {
    let mut options = crate::console::Options::defaults(GAMES[0]);
    crate::console::testing::choose(&mut options, "rules=duo cave=20 2up");
    let setup = Setup { player: Player::Demo, ..Setup::new(options, 1) };
    let session = Session::new(Launch::new(GAMES[0], setup, Ranking::Unranked).unwrap()).unwrap();
    let mut bench = Bench::new(false, "", Opening::Game(Box::new(session), IfSaved::Ask));
    assert!((0..100).any(|_| bench.script("wait:20").report("over") == true));
    assert_snapshot(&bench.script("wait:260").frame(), "arcade/finale-duo");
}

#[test]
fn a_pair_that_ends_its_game_signs_once_for_both() {
    let mut bench = Bench::playing(false, "", "rockfall", "rules=duo 2up");
    bench.script("settle a settle wait:90 right:60 p2.left:60 start settle up a settle a settle");
    bench.shows("results", "results-team").script("a settle").shows("initials", "initials-team");
    assert_ne!(bench.script("a a settle a settle a settle").screen(), "initials");
    assert_eq!(bench.entries().iter().map(|it| &*it.initials).collect::<Vec<_>>(), ["AAA"]);
}

#[test]
fn attract_mode_shows_two_diggers() {
    Bench::new(true, "", Opening::Launcher).script("wait:4300").shows("attract", "attract-duo");
}

#[test]
fn a_medal_of_a_team_goes_to_both() {
    let mut options = crate::console::Options::defaults(GAMES[0]);
    crate::console::testing::choose(&mut options, "rules=duo 2up");
    let setup = Setup { player: Player::Demo, ..Setup::new(options, 1) };
    let session = Session::new(Launch::new(GAMES[0], setup, Ranking::Unranked).unwrap()).unwrap();
    let mut run = session.run;
    let medals = (0..36_000).find_map(|_| {
        run.tick(&Default::default(), &mut Default::default());
        Some(run.take_medals()).filter(|it| !it.is_empty())
    });
    assert_eq!(Vec::from_iter(medals.unwrap().into_iter().map(|(seat, _)| seat)), Seat::BOTH);
}
