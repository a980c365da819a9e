//! The daily challenge under real time zones and a real clock that is set to other times.

use serde_json::{Value, json};

use crate::support::{Answer, Home, PROGRAM};

const PLAY: &str = "run hexaflare --daily --script 'settle down wait:12000'";

/// `time` is on the zone's own clock.
fn at(home: &Home, zone: &str, time: &str, command: &str) -> Vec<Value> {
    let line = format!("'{time}' {PROGRAM} {command} --data-dir data --json");
    let answer = Answer::of(home.tool("faketime", &line).env("TZ", zone));
    assert_eq!(answer.status, 0, "{}", answer.err);
    answer.lines()
}

#[test]
#[ignore = "needs faketime"]
fn an_evening_in_los_angeles_belongs_to_its_own_day() {
    let home = Home::new();
    let week = ["2027-01-04 09:00", "2027-01-05 19:00", "2027-01-06 09:00", "2027-01-07 09:00"];
    for (streak, time) in (1..).zip(week) {
        assert_eq!(at(&home, "America/Los_Angeles", time, "daily"), [Value::Null; 0]);
        let played = at(&home, "America/Los_Angeles", time, PLAY).remove(0);
        let told = at(&home, "America/Los_Angeles", time, "daily").remove(0);
        assert_eq!(json!([told["date"], told["streak"]]), json!([time[..10], streak]));
        assert_eq!(told["share"], played["share"]);
    }
}

#[test]
#[ignore = "needs faketime"]
fn a_date_deals_one_game_everywhere_and_ends_at_each_zones_own_midnight() {
    let days = [
        ("Pacific/Kiritimati", "2027-03-14 00:30", 23.5),
        ("America/Los_Angeles", "2027-03-14 00:30", 22.5),
        ("Asia/Kathmandu", "2027-03-14 23:00", 1.0),
    ];
    let states = days.map(|(zone, time, hours_left)| {
        let home = Home::new();
        let state = at(&home, zone, time, PLAY)[0]["state"].clone();
        let seconds = at(&home, zone, time, "daily")[0]["next_in"].as_f64().unwrap();
        assert_eq!((seconds / 1800.0).round() / 2.0, hours_left, "{zone}");
        state
    });
    assert!(states.iter().all(|state| *state == states[0]));
}
