//! Measures the voyage with the three bots. The game's page has these tests' table.

use super::*;

/// A bot's share of clears may fall by at most this many points from one stage to the next.
const STEEPEST_FALL: u64 = 30;

fn is_over(game: &Voyage) -> bool {
    game.rules.standing().ending.is_some()
}

fn has_tried(game: &Voyage) -> bool {
    game.rules.attempts > 0
}

/// Returns the percentage of a bot's voyages that cleared each stage. No bot takes a slower try.
fn shares_of_clears(name: &str, skill: Skill, games: u64) -> [u64; STAGE_COUNT] {
    let voyage = |seed| run_until(bot_at("", seed, skill), is_over).game().rules.cleared as usize;
    let cleared: Vec<_> = (0..games).map(voyage).collect();
    let shares = std::array::from_fn(|index| {
        (100 * cleared.iter().filter(|&&count| count > index).count() as u64 + games / 2) / games
    });
    println!("{name}: {shares:?}");
    shares
}

#[track_caller]
fn assert_no_cliff(shares: [u64; STAGE_COUNT]) {
    assert!(shares[4] >= 95, "the first five stars are for everyone: {shares:?}");
    assert!(shares.windows(2).all(|pair| pair[0] - pair[1] <= STEEPEST_FALL), "{shares:?}");
    assert!(shares[STAGE_COUNT - 1] < 10, "{shares:?}");
}

#[test]
fn the_weak_bots_share_of_clears_falls_gently() {
    assert_no_cliff(shares_of_clears("weak", Skill::WEAK, sample_size(100)));
}

#[test]
fn the_middling_bots_share_of_clears_falls_gently() {
    assert_no_cliff(shares_of_clears("middling", Skill::MIDDLING, sample_size(100)));
}

#[test]
fn the_strong_bots_share_of_clears_falls_only_at_the_last_stars() {
    let shares = shares_of_clears("strong", Skill::STRONG, sample_size(20));
    assert!(shares[8] >= 90 && (40..=80).contains(&shares[STAGE_COUNT - 1]), "{shares:?}");
}

#[test]
fn a_slower_try_brings_the_last_star_within_the_middling_bots_reach() {
    let clears = |pace| {
        let clears_with = |&seed: &u64| {
            let mut rig = bot_at("level=12", seed, Skill::MIDDLING);
            rig.game_mut().rules.pace = pace;
            run_until(rig, has_tried).game().rules.cleared == 1
        };
        (0..30).filter(clears_with).count()
    };
    let (full, slower) = (clears(Pace::Full), clears(Pace::Slower));
    assert!(full <= 1 && slower >= 5, "{full} and {slower}");
}

#[test]
fn the_demo_player_wins_in_eight_to_fifteen_minutes() {
    let voyages = (1..=10).map(|seed| run_until(bot_at("", seed, Skill::STRONG), is_over));
    let has_won = |rig: &VoyageRig| rig.run.standing().ending == Some(Ending::Won);
    let mut rig = voyages.into_iter().find(has_won).unwrap();
    let (stats, ticks) = (rig.game().rules.stats(), rig.run.recording().ticks());
    println!("{} s, {stats:?}", ticks / TICKS_PER_SECOND);
    assert!((8 * MINUTE..15 * MINUTE).contains(&ticks), "{ticks}");
    assert_eq!(rig.run.state()["flares_by_ring"][1], stats.flares_by_ring[1]);
    rig.assert_log_agrees();
    rig.watched().script("settle").snapshot("hexaflare/finale");
}

#[test]
fn three_stars_can_be_earned_everywhere() {
    for (number, stage) in (1..).zip(&STAGES) {
        let earns_three = |seed| {
            let rig = run_until(bot_at(&format!("level={number}"), seed, Skill::STRONG), has_tried);
            rig.game().rules.cleared_level().is_some_and(|cleared| cleared.stars(stage.par) == 3)
        };
        assert!((0..10).any(earns_three), "{}", stage.name);
    }
}
