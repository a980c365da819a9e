//! Lays out the books and the scores as rows, for the command line and for spreadsheets.

use std::io;

use serde::Serialize;

use super::books::Takings;
use super::{Books, Date, Meter, Placed, Price, Scores};

/// A row counts one mode, one game, or the whole machine if it names neither.
#[derive(Serialize)]
pub(crate) struct BooksRow<'a> {
    /// The span is `lifetime`, `period` or `day`.
    pub(crate) span: &'static str,
    /// The day, or the period's first.
    pub(crate) date: Option<String>,
    pub(crate) game: Option<&'a str>,
    pub(crate) mode: Option<&'a str>,
    pub(crate) coins: u64,
    pub(crate) credits: u64,
    pub(crate) plays: u64,
    pub(crate) seconds: u64,
    /// Only the machine's rows have this and the next.
    pub(crate) second_slot: Option<u64>,
    pub(crate) service_credits: Option<u64>,
    /// Only the first row has the credits that have not been spent.
    pub(crate) credits_left: Option<u64>,
}

fn meter_rows<'a>(span: &'static str, date: Option<Date>, meter: &'a Meter) -> Vec<BooksRow<'a>> {
    let row = |game, mode, Takings { coins, credits, plays, seconds }| BooksRow {
        span,
        date: date.map(|date| date.to_string()),
        game,
        mode,
        coins,
        credits,
        plays,
        seconds,
        second_slot: None,
        service_credits: None,
        credits_left: None,
    };
    let (second_slot, service_credits) = (Some(meter.second_slot), Some(meter.service_credits));
    let mut rows =
        vec![BooksRow { second_slot, service_credits, ..row(None, None, meter.total()) }];
    for (game, &takings) in &meter.games {
        rows.push(row(Some(game), None, takings));
        rows.extend(meter.modes_of(game).map(|(mode, &it)| row(Some(game), Some(mode), it)));
    }
    rows
}

pub(crate) fn books_rows(books: &Books, price: Option<Price>) -> Vec<BooksRow<'_>> {
    let mut rows = meter_rows("lifetime", None, &books.lifetime);
    rows[0].credits_left = Some(books.balance(price).0);
    if let (meter, since @ Some(_)) = books.period() {
        rows.extend(meter_rows("period", since, meter));
    }
    rows.extend(books.days().flat_map(|(day, meter)| meter_rows("day", Some(day), meter)));
    rows
}

/// A spreadsheet would take `=A1` for a formula, `007` for a number and `MAY 4` for a date. An
/// apostrophe in front keeps them text.
fn as_text(text: &str) -> String {
    let is_words = text.chars().all(|it| it.is_alphabetic() || it == ' ');
    let is_truth_value = text.trim().to_lowercase().parse::<bool>().is_ok();
    if is_words && !is_truth_value { text.to_owned() } else { format!("'{text}") }
}

/// Without a byte order mark, Excel would not read the file as UTF-8.
fn csv_writer() -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".into())
}

pub(crate) fn books_csv(books: &Books, price: Option<Price>) -> io::Result<Vec<u8>> {
    let mut csv = csv_writer();
    for row in books_rows(books, price) {
        let [game, mode] = [row.game, row.mode].map(|name| name.map(as_text));
        csv.serialize(BooksRow { game: game.as_deref(), mode: mode.as_deref(), ..row })?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// An event's overall standing is the table `overall`, whose scores are points.
pub(crate) fn scores_csv(scores: &Scores) -> io::Result<Vec<u8>> {
    let mut csv = csv_writer();
    csv.write_record(["event", "game", "table", "rank", "initials", "score", "level", "date"])?;
    for Placed { table, place, entry } in scores.all_entries() {
        let event = table.event().and_then(|id| scores.event(id)).map(|it| as_text(&it.name));
        let (key, initials, date) =
            (as_text(table.key()), as_text(&entry.initials), entry.day.to_string());
        csv.serialize((event, table.game, key, place, initials, entry.score, entry.level, date))?;
    }
    for event in scores.events() {
        for it in event.standing() {
            let (name, initials, date) =
                (as_text(&event.name), as_text(&it.initials), event.day.to_string());
            csv.serialize((name, "", "overall", it.rank, initials, it.points, "", date))?;
        }
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}
