use super::*;

fn rules_at(version: u32, number: u32) -> VoyageRules {
    let options = VoyageRig::setup(&format!("mode=voyage level={number}"), 0).options;
    let mut rules = VoyageRules::new(version, &options);
    rules.apply(&next_arrival(&rules).unwrap()).unwrap();
    rules
}

/// Deals what the seed makes due, and drops a piece from where the aim starts.
fn drop_carelessly(rules: &mut VoyageRules) {
    rules.apply(&VoyageMove::Play(Move::Deal(voyage_pieces(rules, 1)))).unwrap();
    rules.apply(&VoyageMove::Play(Move::Drop(Aim::default(), 0))).unwrap();
}

/// Piles up in one place until the try is over.
fn fail(rig: &mut VoyageRig) -> &mut VoyageRig {
    let attempts = rig.game().rules.attempts;
    for _ in 0..60 {
        if rig.game().rules.attempts == attempts {
            rig.script("settle down wait:1");
        }
    }
    assert_eq!(rig.game().rules.status, StageStatus::Failed);
    rig
}

fn uses(stage: &VoyageStage, idea: Idea) -> bool {
    match idea {
        Idea::Flares => true,
        Idea::Fuel => stage.has_clock(),
        Idea::Gems => stage.goal == StageGoal::Gems,
        Idea::Chain => matches!(stage.goal, StageGoal::Chain(_)),
        Idea::SolidRings => stage.solid_rings > 0,
        Idea::NoSettling => !stage.always_settles,
        Idea::FewPieces => stage.supply != Supply::Endless,
        Idea::Pulse => stage.has_pulses,
        Idea::Hold => stage.has_hold,
        Idea::Garbage => stage.has_garbage,
        Idea::Growth => matches!(stage.goal, StageGoal::Growth { .. }),
        Idea::SpeedUp => stage.levels_a_flare > 0,
    }
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Voyage>("mode=voyage");
    check_game::<Voyage>("mode=voyage level=8 steering=point");
    check_turns::<Voyage>("mode=voyage", 200);
}

#[test]
fn every_star_is_the_first_to_use_its_idea() {
    for (index, stage) in STAGES.iter().enumerate() {
        let first = STAGES.iter().position(|other| uses(other, stage.idea.unwrap()));
        assert_eq!(first, Some(index), "{}", stage.name);
    }
}

#[test]
fn the_first_star_has_no_clock_and_teaches_one_step_after_another() {
    let mut rig = VoyageRig::new("mode=voyage", 1);
    rig.script("wait:100").snapshot("hexaflare/chart").script("wait:2000");
    assert_eq!(rig.run.state()["drops"], 0);
    rig.snapshot("hexaflare/lesson-circle").script("right*20").snapshot("hexaflare/lesson-turn");
    rig.script("a down settle b:30").snapshot("hexaflare/lesson-fill");
    assert_eq!(rig.run.habits(Seat::One)[0], ("steering", "point"));
    assert_eq!(rig.script("a settle").run.state()["drops"], 2);
}

#[test]
fn piling_up_in_one_place_is_free_without_a_clock_and_else_costs_a_ship() {
    for (number, lives) in [(1, 3), (6, 2), (7, 3)] {
        let mut rig = VoyageRig::new(&format!("mode=voyage level={number}"), 1);
        assert_eq!(fail(&mut rig).game().rules.lives, lives);
        assert_eq!(rig.run.standing().score > 0, lives < 3);
        assert_eq!(rig.script("settle").run.standing().level, number);
        assert_eq!(rig.game().rules.pace == Pace::SlowerOnOffer, lives < 3);
    }
}

/// A seed decides only the pieces, so this covers every seed.
#[test]
fn no_three_pieces_dropped_carelessly_end_a_try_or_spend_a_pulse() {
    let kinds = u32::from(Piece::KINDS);
    for (number, stage) in (1..).zip(&STAGES).filter(|(_, stage)| stage.has_clock()) {
        for digits in 0..kinds.pow(3) {
            let mut rules = rules_at(VoyageRules::VERSION, number);
            let pieces = (0..3).map(|place| Piece((digits / kinds.pow(place) % kinds) as u8));
            rules.apply(&VoyageMove::Play(Move::Deal(pieces.collect()))).unwrap();
            for _ in 0..3 {
                if rules.status == StageStatus::UnderWay {
                    rules.apply(&VoyageMove::Play(Move::Drop(Aim::default(), 0))).unwrap();
                }
            }
            let left = (rules.lives, rules.playfield.pulses);
            assert_eq!(left, (3, stage.has_pulses.into()), "{} {digits}", stage.name);
        }
    }
}

#[test]
fn the_offer_of_a_slower_try_ignores_drops_and_lapses_into_full_speed() {
    let mut rig = VoyageRig::new("mode=voyage level=6", 1);
    fail(&mut rig).script("settle down down wait:20").snapshot("hexaflare/offer");
    let resumed = VoyageRig::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    for mut rig in [resumed, rig] {
        assert!(matches!(rig.game().phase, VoyagePhase::Offer(_)));
        let rules = &rig.script("wait:600 down").game().rules;
        assert_eq!((rules.pace, rules.playfield.stats.drops), (Pace::Full, 1));
    }
}

#[test]
fn a_slower_try_has_twice_the_time_and_scores_no_fuel() {
    let ticks_of_first_piece = |answer| {
        let mut rig = VoyageRig::new("mode=voyage level=6", 1);
        fail(&mut rig).script("settle").script(answer);
        rig.script("settle");
        let ticks =
            (1..1000).find(|_| rig.script("wait:1").game().rules.playfield.stats.drops == 1);
        let score = rig.script("settle right:30 down").game().rules.playfield.stats.score;
        rig.assert_log_agrees();
        (ticks.unwrap() as u32, score)
    };
    let (full, slower) = (ticks_of_first_piece("a"), ticks_of_first_piece("b"));
    assert!(slower.0.abs_diff(2 * full.0) < 10 && slower.1 < full.1, "{full:?} {slower:?}");
}

#[test]
fn a_slower_try_earns_one_star_and_ends_with_its_stage() {
    let mut rig = bot_at("level=2", 1, Skill::STRONG);
    rig.game_mut().rules.pace = Pace::Slower;
    let mut rig = run_until(rig, |game| game.rules.cleared == 1);
    assert_eq!(rig.game().rules.cleared_level().unwrap().stars([99, 99]), 1);
    let rules = &rig.script("wait:400").game().rules;
    assert_eq!((rules.number, rules.pace), (3, Pace::Full));
}

#[test]
fn a_slower_try_needs_a_lost_ship_an_unplayed_stage_and_rules_2() {
    for (version, drops, is_granted) in [(2, 0, true), (2, 1, false), (1, 0, false)] {
        let mut rules = rules_at(version, 6);
        assert!(rules.apply(&VoyageMove::SlowDown).is_err());
        while rules.status == StageStatus::UnderWay {
            drop_carelessly(&mut rules);
        }
        rules.apply(&next_arrival(&rules).unwrap()).unwrap();
        (0..drops).for_each(|_| drop_carelessly(&mut rules));
        assert_eq!(rules.apply(&VoyageMove::SlowDown).is_ok(), is_granted);
    }
}

#[test]
fn a_held_piece_costs_no_drop_and_the_last_drop_costs_a_ship() {
    let mut rules = rules_at(VoyageRules::VERSION, 9);
    rules.apply(&VoyageMove::Play(Move::Deal(voyage_pieces(&rules, 1)))).unwrap();
    rules.apply(&VoyageMove::Play(Move::Hold)).unwrap();
    for _ in 0..rules.stage().supply.count().unwrap() {
        rules.playfield.board = rules.stage().playfield().board;
        drop_carelessly(&mut rules);
    }
    assert_eq!((rules.status, rules.lives), (StageStatus::Failed, 2));
}

#[test]
fn each_flare_of_the_last_star_burns_the_fuel_faster() {
    let has_flared = |game: &Voyage| game.rules.playfield.stats.flares() == 2;
    let rig = run_until(bot_at("level=12", 1, Skill::STRONG), has_flared);
    assert_eq!(rig.game().rules.playfield.level(), STAGES[11].clock.unwrap() + 2);
}

#[test]
fn an_unspent_pulse_saves_a_full_star_once() {
    let mut rig = VoyageRig::new("mode=voyage level=8", 1);
    let mut seen = vec![(1, 3)];
    for _ in 0..12 {
        let rules = &rig.script("settle down wait:1").game().rules;
        seen.push((rules.playfield.pulses, rules.lives));
    }
    seen.dedup();
    assert_eq!(seen[..3], [(1, 3), (0, 3), (0, 2)]);
}

#[test]
fn the_greatest_chains_do_not_strobe() {
    for number in [4, 11] {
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
fn every_pile_fills_its_rings_in_part_and_no_rescue_burns_a_gem() {
    for stage in &STAGES {
        for (number, marks) in (stage.solid_rings + 1..).zip(stage.pile) {
            let fits = marks.len() == 6 * number as usize && marks.contains('.');
            let is_safe = number <= stage.radius - 2 || !marks.contains('*');
            assert!(fits && is_safe, "{} {number}", stage.name);
        }
    }
}

#[test]
fn a_double_tap_on_the_chart_drops_no_piece() {
    for button in ["a", "down"] {
        let mut rig = VoyageRig::new("mode=voyage level=7 steering=point", 1);
        rig.script(&format!("wait:100 {button} wait:20 {button} settle"));
        assert_eq!(rig.run.state()["drops"], 0);
        assert_eq!(rig.script("a settle").run.state()["drops"], 1);
    }
}
