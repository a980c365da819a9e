use super::*;

type VoyageRig = Rig<Voyage>;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn run_bot(options: &str, seed: u64, skill: Skill, until: impl Fn(&Voyage) -> bool) -> VoyageRig {
    let mut rig = VoyageRig::demo(&format!("mode=voyage {options}"), seed);
    rig.game_mut().bot.skill = skill;
    for _ in 0..40 * MINUTE {
        if until(rig.game()) {
            return rig;
        }
        rig.step();
    }
    panic!("still on star {} after forty minutes", rig.game().rules.number);
}

fn is_over(game: &Voyage) -> bool {
    game.rules.standing().ending.is_some()
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Voyage>("mode=voyage");
    check_game::<Voyage>("mode=voyage level=8 steering=point");
    check_turns::<Voyage>("mode=voyage", 200);
}

/// The table in the game's page is this test's, with `QUARTERBOX_GAMES=200`.
#[test]
fn weak_middling_and_strong_bots_get_as_far_as_they_should() {
    let games = sample_size(10);
    let [weak, middling, strong] = Skill::ALL.map(|skill| {
        let flights = (0..games).map(|seed| run_bot("", seed, skill, is_over));
        let mut ends: Vec<_> =
            flights.map(|rig| (rig.game().rules.cleared, rig.run.recording().ticks())).collect();
        ends.sort_unstable();
        let share = |stars| 100 * ends.iter().filter(|end| end.0 >= stars).count() / ends.len();
        let shares: Vec<_> = (1..=12).map(share).collect();
        println!("{skill:?}: {shares:?}, median {:?}", ends[ends.len() / 2]);
        (share(3), ends[ends.len() / 2].0, share(12))
    });
    assert!(weak.0 >= 90 && weak.1 < 6 && weak.2 == 0, "{weak:?}");
    assert!((5..=8).contains(&middling.1) && middling.2 < 10, "{middling:?}");
    assert!(strong.2 >= 60, "{strong:?}");
}

#[test]
fn the_demo_player_wins_in_ten_to_fifteen_minutes_mostly_by_outer_rings() {
    for seed in 1..=3 {
        let mut rig = run_bot("", seed, Skill::STRONG, is_over);
        let (stats, ticks) = (rig.game().rules.stats(), rig.run.recording().ticks());
        println!("{} s, {stats:?}", ticks / TICKS_PER_SECOND);
        assert_eq!(rig.run.standing().ending, Some(Ending::Won));
        assert!((10 * MINUTE..15 * MINUTE).contains(&ticks), "{ticks}");
        assert!(2 * stats.flares_by_ring[0] < stats.flares(), "{stats:?}");
        assert_eq!(rig.run.state()["flares_by_ring"][1], stats.flares_by_ring[1]);
        if seed == 1 {
            rig.assert_log_agrees();
            rig.watched().script("settle").snapshot("hexaflare/finale");
        }
    }
}

#[test]
fn three_stars_can_be_earned_everywhere() {
    for (number, stage) in (1..).zip(&STAGES) {
        let tries = (0..5).map(|seed| {
            let rig = run_bot(&format!("level={number}"), seed, Skill::STRONG, |it| {
                it.rules.attempts > 0
            });
            rig.game().rules.cleared_level().map(|cleared| cleared.effort)
        });
        let efforts: Vec<_> = tries.collect();
        println!("{} {efforts:?}", stage.name);
        assert!(efforts.iter().flatten().any(|&pieces| pieces <= stage.par[1]), "{}", stage.name);
    }
}

#[test]
fn the_first_star_has_no_clock_and_teaches_one_step_after_another() {
    let mut rig = VoyageRig::new("mode=voyage", 1);
    rig.script("wait:100").snapshot("hexaflare/chart").script("wait:2000");
    assert_eq!(rig.run.state()["drops"], 0);
    rig.snapshot("hexaflare/lesson-circle").script("right*20").snapshot("hexaflare/lesson-turn");
    rig.script("a down settle b:30").snapshot("hexaflare/lesson-fill");
    assert_eq!(rig.run.habit(Seat::One), Some("point"));
    assert_eq!(rig.script("a settle").run.state()["drops"], 2);
}

#[test]
fn piling_up_in_one_place_is_free_without_a_clock_and_else_costs_a_ship() {
    for (number, lives) in [(1, 3), (2, 2), (7, 3)] {
        let mut rig = VoyageRig::new(&format!("mode=voyage level={number}"), 1);
        for _ in 0..60 {
            if rig.game().rules.attempts == 0 {
                rig.script("settle down wait:1");
            }
        }
        assert_eq!((rig.game().rules.status, rig.game().rules.lives), (StageStatus::Failed, lives));
        assert_eq!(rig.run.standing().score > 0, lives < 3);
        assert_eq!(rig.script("settle").run.standing().level, number);
    }
}

#[test]
fn an_unspent_pulse_saves_a_full_star_once() {
    let mut rig = VoyageRig::new("mode=voyage level=6", 1);
    let mut seen = vec![(1, 3)];
    for _ in 0..12 {
        let rules = &rig.script("settle down wait:1").game().rules;
        seen.push((rules.playfield.pulses, rules.lives));
    }
    seen.dedup();
    assert_eq!(seen[..3], [(1, 3), (0, 3), (0, 2)]);
}

#[test]
fn every_star_has_a_look_of_its_own() {
    for number in 1..=STAGES.len() {
        let has_begun = |game: &Voyage| match game.rules.playfield.supply {
            Some(_) => matches!(game.phase, VoyagePhase::Playing),
            None => game.rules.playfield.stats.drops == 7 && !game.player.is_animating(),
        };
        run_bot(&format!("level={number}"), 1, Skill::STRONG, has_begun)
            .snapshot(&format!("hexaflare/star-{number}"));
    }
}

#[test]
fn the_greatest_chains_do_not_strobe() {
    for number in [4, 10, 11] {
        VoyageRig::demo(&format!("mode=voyage level={number}"), 1).watch_through(&CLEAR);
    }
}

#[test]
fn a_drop_is_play_with_or_without_a_clock() {
    for options in ["mode=voyage", "mode=voyage level=12"] {
        check_played_by::<Voyage>(VoyageRig::setup(options, 1), "settle down");
    }
}

#[test]
fn every_pile_fills_its_rings_and_none_is_full_at_the_start() {
    for stage in &STAGES {
        for (number, marks) in (stage.solid_rings + 1..).zip(stage.pile) {
            let fits = marks.len() == 6 * number as usize && marks.contains('.');
            assert!(fits, "{} {number}", stage.name);
        }
    }
}
