//! The page of today's challenges, and the streak that they share.

use super::household::home_of;
use super::*;
use crate::arcade::formats::{DailyTry, Profile, ProfileChange, ProgressChange};

fn finish(profile: &mut Profile, game: usize, day: Date, score: u64) {
    let result = DailyTry::finished(score, 60 * (100 + game as u32 * 17), noon(day));
    profile.apply(&ProfileChange::Game(
        GAMES[game].id,
        ProgressChange::Daily { day, result, today: day },
    ));
}

/// Returns eight profiles, most of which have played some of today's challenges.
pub(super) fn busy_day() -> Disk {
    let mut disk = home_of(&["Ann", "Ben", "Cleo", "Grandmother Rosa", "Eli", "Fay", "Gus", "Hal"]);
    for (place, member) in super::household::household_on(&disk).all().iter().enumerate() {
        let mut profile = Profile::default();
        (1..12).rev().for_each(|ago| finish(&mut profile, ago % 5, Date(TODAY.0 - ago as u16), 1));
        for game in (0..GAMES.len()).filter(|game| (place + game) % 3 != 1 && place != 6) {
            let score =
                [410, 2350, 1200, 104_200, 760][game] + 90 * ((place * 5 + game) % 7) as u64;
            finish(&mut profile, game, TODAY, score);
        }
        disk.write(&member.id.path(Profile::FILE), profile.write().as_bytes()).unwrap();
    }
    disk
}

#[test]
fn one_press_opens_it_and_a_finished_challenge_leads_back_to_it() {
    let mut bench = Bench::home();
    bench.script("x").shows("today", "today-new");
    assert!(bench.arcade.result_to_share().is_none());
    bench
        .script("right*3 a settle down settle start up*2 a x right*3")
        .shows("today", "today-begun");
    bench.script("a settle a").lose().script("a type:KIM enter b b").shows("today", "today-alone");
    let (score, (link, text)) = (bench.score(), bench.arcade.result_to_share().unwrap());
    let start = format!("Quarterbox 2026-12-25: 1 of 5, streak 1\nHexaflare: {score} in 0:");
    assert!(link == "today" && text.starts_with(&start), "{text}");
}

#[test]
fn it_shows_the_whole_household_and_the_launcher_what_is_open() {
    let mut bench = Bench::of(&busy_day(), "Ann", Opening::Launcher);
    bench.script("up").shows("launcher", "launcher-today").script("a").shows("today", "today");
    bench.script("y").shows("today", "today-share");
    assert_eq!(bench.arcade.result_to_share().unwrap().1.lines().count(), 4);
}

#[test]
fn any_game_keeps_the_streak_also_across_a_day_with_a_wrong_clock() {
    let day = |ago: u16| Date(TODAY.0 - ago);
    let streak_after = |tries: &[(usize, Date)]| {
        let mut profile = Profile::default();
        tries.iter().for_each(|&(game, day)| finish(&mut profile, game, day, 1));
        profile.streak(TODAY)
    };
    assert_eq!(streak_after(&[(0, day(2)), (1, day(1)), (2, day(1)), (3, day(0))]), 3);
    assert_eq!(streak_after(&[(0, day(2)), (1, day(1))]), 2);
    assert_eq!(streak_after(&[(0, day(3)), (1, day(2))]), 0);
    assert_eq!(streak_after(&[(0, day(2)), (1, day(0))]), 1);
    assert_eq!(streak_after(&[(0, day(2)), (1, Date(3)), (2, day(0))]), 3);
}
