//! Implements `scores` and `books`, which may run beside a cabinet at work.

use serde_json::{Value, json};

use super::args::{DataArgs, OutputArgs};
use super::failure::{Failure, Outcome, print};
use super::reports::check;
use crate::arcade::formats::reports::{BooksRow, books_rows};
use crate::arcade::formats::{Books, Contender, Entry, Event, Placed, Scores, SharedFile};
use crate::arcade::storage::{Contents, record_name};
use crate::console::{printable, quoted};
use crate::host::{now, storage};

/// Reads what all players share, of which `file` is needed.
fn read(data: &DataArgs, file: &str) -> Outcome<Contents> {
    let mut store = storage::for_reading(data.folder());
    let contents = store.open_shared();
    check(&store, &contents, file).map(|()| contents)
}

/// Returns an entry as an object, and as a line.
fn describe(Placed { table, place, entry }: Placed) -> (Value, String) {
    let Entry { initials, score, level, day, id, ticks, .. } = entry;
    let (game, table, date, record) =
        (table.game, table.key(), day.to_string(), record_name::<Scores>(id));
    let object = json!({
        "game": game, "table": table, "rank": place, "initials": initials,
        "score": score, "level": level, "date": date, "record": record, "ticks": ticks,
    });
    (
        object,
        format!("{game:<10} {table:<10} {place:>2}  {initials:<3} {score:>9}  {date}  {record}"),
    )
}

pub(super) fn scores(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let scores = read(data, Scores::FILE)?.scores;
    if scores.entries().next().is_none() && !output.json {
        return print("no scores yet");
    }
    scores.entries().map(describe).try_for_each(|(object, line)| output.print(&object, &line))
}

fn event_named<'a>(scores: &'a Scores, name: &str) -> Outcome<&'a Event> {
    let is_meant = |event: &&Event| event.name.to_lowercase() == name.trim().to_lowercase();
    scores.events().iter().rfind(is_meant).ok_or_else(|| {
        let names: Vec<_> = scores.events().iter().map(|event| quoted(&event.name)).collect();
        let known = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
        Failure::at("--event", format!("no event is called {}; there are {known}", quoted(name)))
    })
}

pub(super) fn event(name: Option<&str>, data: &DataArgs, output: &OutputArgs) -> Outcome {
    let scores = read(data, Scores::FILE)?.scores;
    let named = name.map(|name| event_named(&scores, name)).transpose()?;
    let Some(event) = named.or(scores.events().last()) else {
        return if output.json { Ok(()) } else { print("no event yet") };
    };
    let seconds_left = event.seconds_left(now());
    if !output.json {
        let state = match seconds_left {
            0 => "over".to_owned(),
            _ => format!("{} minutes left", seconds_left.div_ceil(60)),
        };
        print(&printable(&format!("{}, {}: {state}", event.name, event.day)))?;
    }
    let overall = event.standing().into_iter().map(|Contender { rank, initials, points, .. }| {
        let object = json!({ "game": null, "table": "overall", "rank": rank, "initials": initials, "points": points });
        (object, format!("{:<21} {rank:>2}  {initials:<3} {points:>9}  points", "overall"))
    });
    for (mut object, line) in overall.chain(event.entries().map(describe)) {
        (object["event"], object["seconds_left"]) = (json!(event.name), json!(seconds_left));
        output.print(&object, &line)?;
    }
    Ok(())
}

fn books_line(row: &BooksRow) -> String {
    let BooksRow { coins, credits, plays, seconds, .. } = row;
    let name = match (row.game, row.mode, &row.date) {
        (_, Some(mode), _) => format!("    {mode}"),
        (Some(game), None, _) => format!("  {game}"),
        (None, None, Some(date)) => format!("{} {date}", row.span),
        (None, None, None) => row.span.to_owned(),
    };
    let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let service = row.service_credits.map_or(String::new(), |count| format!("{count:>9}"));
    format!("{name:<18}{coins:>8}{credits:>9}{plays:>8}{time:>11}{service}")
}

pub(super) fn books(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let Contents { books, settings, .. } = read(data, Books::FILE)?;
    if !output.json {
        print(&format!("credits not yet spent: {}", books.balance(settings.price()).0))?;
        print(&format!(
            "{:>26}{:>9}{:>8}{:>11}{:>9}",
            "coins", "credits", "plays", "time", "service"
        ))?;
    }
    let rows = books_rows(&books, settings.price());
    rows.iter().try_for_each(|row| output.print(&json!(row), &books_line(row)))
}
