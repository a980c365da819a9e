//! An operator's event, from its planning to its podium, and erasing scores.

use super::*;
use crate::arcade::formats::{Event, EventId, EventPhase, ScoreChange, ScoreTable};
use crate::arcade::storage::stick::StickReport;

const ONE_GAME: &str = "[games]
    rockfall = 'off'\nbananas = 'off'\ncolorsort = 'off'\npinstrike = 'off'\nhexaflare = ['arcade', 'giant']";
const TO_THE_EVENT: &str = "service down*5 a";
const MINUTE: u32 = 60 * TICKS_PER_SECOND;

/// `choices` begins on the page's first row. The event lasts for a quarter of an hour.
fn event_with(choices: &str) -> Bench {
    let mut bench = Bench::new(true, ONE_GAME, Opening::Launcher);
    bench.script(TO_THE_EVENT).script("a type:Cup enter down*2 left*6").script(choices);
    bench.script("down*2 a b wait:300");
    bench
}

impl Bench {
    fn event(&self) -> Event {
        self.after_power_cut().arcade.machine.data.scores().events().last().unwrap().clone()
    }

    /// Plays from the launcher and back. `moves` makes one game differ from another.
    fn compete(&mut self, mode: &str, moves: &str, initials: &str) -> u64 {
        let score = self.script(&format!("a settle {mode} a settle {moves}")).lose().score();
        self.script(&format!("a settle type:{initials} enter settle b b settle"));
        score
    }

    fn standing(&self) -> Vec<(usize, String, u32)> {
        self.event().standing().into_iter().map(|it| (it.rank, it.initials, it.points)).collect()
    }
}

#[test]
fn an_event_has_its_own_tables_and_standing_survives_a_power_cut_and_ends_on_a_podium() {
    let mut bench = Bench::new(true, ONE_GAME, Opening::Launcher);
    let all_time = bench.compete("", "", "OLD");
    bench
        .script(TO_THE_EVENT)
        .script("a type:Cup enter down*2 left*6")
        .shows("event", "event-plan");
    bench.script("up a").shows("event-games", "event-games").script("b down*3 a b wait:300");
    bench.shows("launcher", "event-launcher");
    let scores = [("", "ANN"), ("right*3", "BOB"), ("left*5", "CAT"), ("left*2", "DAN")]
        .map(|(moves, initials)| (bench.compete("", moves, initials), initials));
    let mut bench = bench.after_power_cut();
    bench.compete("right", "", "ANN");
    let event = bench.event();
    let entries: Vec<_> = event.entries().map(|it| (it.table.key().to_owned(), it.entry)).collect();
    let mut arcade = scores.to_vec();
    arcade.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    assert_eq!(
        Vec::from_iter(entries[..4].iter().map(|(_, it)| (it.score, &*it.initials))),
        arcade
    );
    assert_eq!((&*event.name, &*entries[4].0, bench.points()), ("Cup", "giant", vec![all_time]));
    for (_, entry) in entries {
        let record = bench.record_of(entry);
        assert_eq!(record.audit(record.judge().unwrap()), Ok(()));
    }
    assert_eq!((&*bench.standing()[0].1, bench.standing().len()), ("ANN", 4));
    bench.script("wait:1230").shows("attract", "event-attract");

    let ended = (0..15 * MINUTE).find(|_| bench.script("wait:1").screen() == "podium");
    assert!(ended.is_some_and(|ticks| ticks > 10 * MINUTE), "{ended:?}");
    bench.script("wait:150").shows("podium", "podium").script("a").shows("standing", "standing");
    assert_eq!(bench.event().phase, EventPhase::Over);
    bench.script("b settle").compete("", "left", "NEW");
    assert_eq!((bench.entries().len(), bench.standing().len()), (2, 4));
    bench.script(TO_THE_EVENT).script("a");
    assert!(bench.arcade.machine.event().is_none() && bench.standing().len() == 4);
}

#[test]
fn with_the_same_deal_everyone_gets_one_seed_and_replays_wait() {
    let seeds = |choices| {
        let mut bench = event_with(choices);
        bench.compete("", "", "ANN");
        bench.compete("", "wait:9", "BOB");
        let seeds =
            Vec::from_iter(bench.event().entries().map(|it| bench.record_of(it.entry).seed));
        (seeds[0] == seeds[1], bench.script("down a a").screen())
    };
    assert_eq!([seeds("down a up"), seeds("")], [(true, "scores"), (false, "replay")]);
}

#[test]
fn a_game_under_way_at_the_end_counts_and_the_podium_waits_for_its_initials() {
    let mut bench = event_with("");
    bench.script("a a settle down settle").script(TO_THE_EVENT).script("a down a b b a settle");
    assert_eq!((bench.screen(), bench.event().phase), ("play", EventPhase::Over));
    assert_eq!(bench.lose().script("a settle type:EVE enter settle b settle").screen(), "podium");
    assert_eq!(bench.standing(), [(1, "EVE".to_owned(), 15)]);
}

#[test]
fn the_clock_ends_an_event_while_the_cabinet_is_off_and_a_clock_set_back_does_not_prolong_it() {
    let mut bench = event_with("");
    let config = Config { kiosk: true, ..Config::default() };
    let mut next_day = Bench::on(&bench.disk.image(), config, Date(TODAY.0 + 1), Opening::Launcher);
    assert_eq!(next_day.script("wait:70").screen(), "podium");
    bench.script(&format!("wait:{}", 2 * MINUTE));
    let in_1970 = Bench::on(&bench.disk.image(), config, Date(0), Opening::Launcher).arcade.machine;
    assert_eq!(in_1970.event().unwrap().seconds_left(in_1970.data.now()), 13 * 60);
}

#[test]
fn the_operator_lets_an_event_go_on_that_a_wrong_clock_has_ended() {
    let config = Config { kiosk: true, ..Config::default() };
    let mut bench = Bench::on(&event_with("").disk, config, Date(TODAY.0 + 9), Opening::Launcher);
    bench.script("wait:70").script(TO_THE_EVENT).script("down a");
    assert_eq!(bench.event().seconds_left(noon(bench.today)), 15 * 60);
}

#[test]
fn two_players_with_the_very_same_game_both_count_and_so_does_one_who_walks_away() {
    let mut bench = event_with("down a up");
    assert_eq!(bench.compete("", "", "ANN"), bench.compete("", "", "BOB"));
    bench.script("a settle a settle").lose().script("a settle a a up wait:4000");
    assert_eq!(Vec::from_iter(bench.standing().into_iter().map(|it| it.1)), ["ANN", "BOB", "AAB"]);
}

#[test]
fn a_game_that_is_continued_after_its_event_enters_the_all_time_table() {
    let mut bench = event_with("");
    bench.script("a a settle down settle");
    let config = Config { kiosk: true, ..Config::default() };
    let mut later = Bench::on(&bench.disk.image(), config, Date(TODAY.0 + 9), Opening::Launcher);
    let score = later.script("wait:70 b settle a settle a settle").lose().score();
    assert_eq!((later.points(), later.event().entries().count()), (vec![score], 0));
}

fn scores_of(tables: &[&[(&str, u64)]]) -> Scores {
    let mut event = Event::new(EventId(1), "Cup".to_owned(), noon(TODAY), 60);
    let mut text = json!({});
    for (number, (mode, entries)) in GAMES[4].modes.iter().zip(tables).enumerate() {
        event.add_mode(GAMES[4], mode);
        let entry = |&(initials, score): &(&str, u64)| {
            let id = format!("{number:08x}{score:08x}");
            json!({ "initials": initials, "score": score, "level": 1, "day": 0, "id": id })
        };
        text[mode.id] = entries.iter().map(entry).collect();
    }
    let mut event = json!(event);
    event["tables"] = json!({ "pinstrike": text });
    Scores::read(&json!({ "version": 3, "tables": {}, "events": [event] }).to_string()).unwrap()
}

#[test]
fn each_player_keeps_one_entry_a_table_and_level_players_share_a_rank() {
    let mut scores = scores_of(&[
        &[("ANN", 9), ("---", 8), ("BOB", 7), ("---", 6), ("CAT", 5)],
        &[("BOB", 9), ("ANN", 8)],
    ]);
    let sign =
        ScoreChange::Sign { id: format!("{:016x}", 8), initials: "BOB".into(), is_partial: false };
    scores.apply(&sign);
    let standing = scores.events()[0].standing();
    let standing = Vec::from_iter(standing.iter().map(|it| (it.rank, &*it.initials, it.points)));
    assert_eq!(standing, [(1, "ANN", 27), (1, "BOB", 27), (3, "CAT", 8)]);
}

#[test]
fn a_restore_brings_an_event_along_once_and_ends_none_that_is_running() {
    let (theirs, mut own) = (scores_of(&[&[("ANN", 9)]]), Scores::default());
    let running = Event::new(EventId(2), "Now".to_owned(), noon(Date(0)), 60);
    own.apply(&ScoreChange::BeginEvent(Box::new(running)));
    own.merge(&theirs);
    let once = own.clone();
    own.merge(&theirs);
    let events = Vec::from_iter(own.events().iter().map(|it| (it.phase, it.entries().count())));
    assert_eq!((events, &own), (vec![(EventPhase::Closed, 1), (EventPhase::Running, 0)], &once));
}

#[test]
fn the_operator_erases_one_entry_or_one_table_with_its_replays_and_only_when_sure() {
    let mut bench = Bench::new(true, ONE_GAME, Opening::Launcher);
    for (mode, moves) in [("", ""), ("", "left*5"), ("right", "")] {
        bench.compete(mode, moves, "RUD");
    }
    let first = bench.entries()[0].clone();
    let table =
        ScoreTable::of(&crate::console::Options::new(GAMES[3], &GAMES[3].modes[0])).unwrap();
    bench.script("service up*3 a").shows("erase", "erase").script("down*3 a left*2");
    bench.script("a").shows("ask", "erase-entry");
    assert_eq!(bench.script("a").entries().len(), 3);
    assert!(!bench.script("a down a").entries().contains(&first) && bench.entries().len() == 2);
    bench.arcade.machine.data.change_scores(ScoreChange::EraseTable(table));
    assert_eq!((bench.script("wait:1").entries().len(), bench.disk.names("records").len()), (1, 1));
}

#[test]
fn the_stick_page_cannot_be_left_until_the_host_has_finished() {
    let mut bench = Bench::new(true, "", Opening::Launcher);
    bench
        .script("service down*7 a")
        .shows("stick", "stick")
        .script("a b")
        .shows("stick", "stick-working");
    let done = "quarterbox-2026-12-25 has the backup, the books and the scores.";
    bench.arcade.receive(StoreEvent::Stick(StickReport::Done(done.to_owned())));
    bench.shows("stick", "stick-done").script("down a");
    let names = ["quarterbox-2026-12-25/backup.zip", "old/everything.zip"];
    let backups = names.map(|name| (name.to_owned(), name.into())).into();
    bench.arcade.receive(StoreEvent::Stick(StickReport::Backups(backups)));
    assert_eq!(bench.shows("backups", "stick-backups").script("b b").screen(), "operator");
}
