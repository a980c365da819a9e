use super::*;

type VersusRig = Rig<Versus>;

fn duel() -> VersusRules {
    let mut rules = VersusRules::new(1, &VersusRig::setup("mode=versus 2up", 0).options);
    rules.apply(&VersusMove::Deal(vec![Piece(1); 10])).unwrap();
    rules
}

/// Flares ring 1 once for each wave.
fn flare(rules: &mut VersusRules, seat: Seat, waves: u32) {
    let second = ring(2).step_by(2).chain([hex(-3, 0)]).filter(|_| waves > 1);
    let cells = ring(1).chain([CORE]).chain(second);
    cells.for_each(|cell| rules.sides[seat].playfield.board.set(cell, Some(0)));
    rules.apply(&VersusMove::By(seat, Move::Pulse)).unwrap();
}

fn waiting(rules: &VersusRules) -> [u32; 2] {
    Seat::BOTH.map(|seat| rules.sides[seat].garbage.waiting())
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Versus>("mode=versus");
}

#[test]
fn the_simplest_flare_sends_nothing_a_chain_sends_and_any_flare_puts_out() {
    let mut rules = duel();
    flare(&mut rules, Seat::One, 1);
    assert_eq!(waiting(&rules), [0, 0]);
    flare(&mut rules, Seat::One, 2);
    assert_eq!(waiting(&rules), [0, 3]);
    flare(&mut rules, Seat::Two, 1);
    assert_eq!(waiting(&rules), [0, 2]);
    flare(&mut rules, Seat::Two, 2);
    assert_eq!(waiting(&rules), [1, 0]);
}

#[test]
fn cinders_wait_for_one_whole_piece_and_land_where_they_were_shown() {
    let mut rules = duel();
    for _ in 0..COOLING {
        rules.apply(&VersusMove::Heat).unwrap();
    }
    flare(&mut rules, Seat::One, 2);
    let mut drop = |cursor| {
        let side = &rules.sides[Seat::Two];
        let shown = side.garbage.places(30).next().unwrap();
        rules.apply(&VersusMove::By(Seat::Two, Move::Drop(Aim { cursor, turns: 0 }, 0))).unwrap();
        let board = &rules.sides[Seat::Two].playfield.board;
        let path = Board::new(4, 0).fall_alone(shown);
        let is_on_its_path = path.iter().any(|&cell| board.get(cell) == Some(GARBAGE));
        (board.filled().filter(|&(_, fill)| fill == GARBAGE).count(), is_on_its_path)
    };
    assert_eq!([drop(0), drop(0)], [(0, false), (3, true)]);
}

#[test]
fn both_get_the_same_pieces_at_their_own_pace_and_each_seat_plays_its_own_star() {
    let mut rig = VersusRig::new("mode=versus 2up", 3);
    let pieces = [(Seat::One, "down"), (Seat::Two, "p2.down")].map(|(seat, drop)| {
        [(); 3].map(|()| {
            rig.script(&format!("settle {drop} settle")).run.state_of(seat)["piece"].clone()
        })
    });
    assert_eq!(pieces[0], pieces[1]);
    assert_eq!(Seat::BOTH.map(|seat| rig.run.state_of(seat)["drops"].as_u64()), [Some(3); 2]);
}

/// Returns the percent of matches that player 1 wins, and the seconds of all their rounds, in
/// order.
fn tournament(options: &str, skills: [Skill; 2], matches: u64) -> (u64, Vec<u32>) {
    let (mut wins, mut rounds) = (0, Vec::new());
    for seed in 0..matches {
        let mut rig = VersusRig::demo(&format!("mode=versus 2up {options}"), seed);
        rig.game_mut().bots.0.iter_mut().zip(skills).for_each(|(bot, skill)| bot.skill = skill);
        for _ in 0..20 * 60 * TICKS_PER_SECOND {
            let was_on = rig.game().rules.loser().is_none();
            rig.step();
            rounds
                .extend(rig.game().rules.loser().filter(|_| was_on).map(|_| rig.game().seconds()));
            if rig.game().rules.winner().is_some() {
                break;
            }
        }
        wins += u64::from(rig.game().rules.winner().unwrap() == Seat::One);
    }
    rounds.sort_unstable();
    let seconds = [5, 50, 95].map(|percent| rounds[rounds.len() * percent / 100]);
    let longest = rounds.last();
    println!("{options} {skills:?}: {wins} of {matches}, rounds {seconds:?} to {longest:?}");
    (100 * wins / matches, rounds)
}

/// The game's page has the figures of these tests with `QUARTERBOX_GAMES=400`.
#[test]
fn each_strength_beats_the_one_below_three_times_in_four_from_either_side() {
    for pair in Skill::ALL.windows(2) {
        assert!(tournament("", [pair[1], pair[0]], sample_size(20)).0 >= 75);
        assert!(tournament("", [pair[0], pair[1]], sample_size(20)).0 <= 25);
    }
}

#[test]
fn equals_are_even_and_a_round_lasts_one_to_three_minutes() {
    for skill in Skill::ALL {
        let matches = sample_size(40);
        let (share, rounds) = tournament("", [skill; 2], matches);
        let even = if matches >= 300 { 45..=55 } else { 30..=70 };
        assert!(even.contains(&share), "{share}");
        assert!(rounds[rounds.len() / 10] >= 60 && rounds[rounds.len() - 1] <= 180, "{rounds:?}");
    }
}

#[test]
fn each_step_of_the_handicap_helps_until_the_weakest_can_beat_the_strongest() {
    let shares = [0, 1, 2, 3].map(|help| {
        tournament(&format!("handicap={help}"), [Skill::WEAK, Skill::STRONG], sample_size(16)).0
    });
    assert!(shares.is_sorted() && shares[0] < 10 && shares[3] >= 40, "{shares:?}");
}

#[test]
fn somebody_who_walks_away_loses_to_the_computer() {
    let mut rig = VersusRig::new("mode=versus rival=easy", 1);
    let contest = rig.script("wait:21600").run.contest().unwrap();
    assert_eq!(rig.view.verdict(&contest), "COMPUTER WINS");
    assert!(contest.sides.0.iter().all(|side| side.ending.is_some()));
    rig.assert_log_agrees();
}

#[test]
fn screens() {
    VersusRig::new("mode=versus 2up steering2=point", 1)
        .script("settle down p2.a settle right*7 a p2.left:30 x")
        .snapshot("hexaflare/versus");
    let mut rig = VersusRig::demo("mode=versus 2up", 2);
    let mut run_until = |name, holds: fn(&Versus) -> bool| {
        assert!((0..20_000).any(|_| holds(rig.script("wait:1").game())));
        rig.snapshot(&format!("hexaflare/versus-{name}"));
    };
    run_until("attack", |game| game.view.flights.iter().any(|it| it.timer.elapsed() == 30));
    run_until("cinders", |game| game.rules.sides.0.iter().any(|side| side.garbage.due > 2));
    run_until(
        "round",
        |game| matches!(game.view.phase, VersusPhase::Aftermath(it) if it.elapsed() == 20),
    );
    VersusRig::demo("mode=versus 2up rival=hard", 1).watch_through(&SEND);
}

#[test]
fn the_same_piece_and_its_cursor_differ_in_shape_for_each_seat() {
    use crate::console::testing::assert_distinct_in_grey;
    use crate::console::{Color, Point, SCREEN};
    let mut rig = VersusRig::new("mode=versus 2up steering=point steering2=point", 1);
    rig.script("settle right:30 p2.left:30").snapshot("hexaflare/versus-meeting");
    let game = rig.game();
    let scene = game.players[Seat::One].scene(&game.rules.sides[Seat::One].playfield);
    let area = scene.piece_area();
    assert_distinct_in_grey(&Seat::BOTH, |frame, &seat| {
        frame.shifted(Point::default() - area.corner(), |frame| {
            scene.draw_piece_of(Some(seat), frame, &rig.view)
        });
        // Only the shape is left: what is black, and what is not.
        frame.recolor(SCREEN, |it| if it == Color::Black { it } else { Color::White });
    });
}

#[test]
fn either_persons_drop_is_play_and_the_computers_is_not() {
    check_played_by::<Versus>(VersusRig::setup("mode=versus", 1), "settle down");
    check_played_by::<Versus>(VersusRig::setup("mode=versus 2up", 1), "settle p2.down");
}

#[test]
fn each_seat_has_its_own_aim_speed_and_the_computer_keeps_the_fastest() {
    let speeds =
        |rig: &Rig<Versus>| rig.game().players.0.each_ref().map(|it| it.control.steering.speed);
    let alone = Rig::<Versus>::new("mode=versus speed=slow speed2=slow", 1);
    assert_eq!(speeds(&alone), [AimSpeed::Slow, AimSpeed::Fast]);
    let mut both = Rig::<Versus>::new("mode=versus 2up", 1);
    assert_eq!(speeds(both.command("2UP AIM: FAST")), [AimSpeed::Fast, AimSpeed::Medium]);
}
