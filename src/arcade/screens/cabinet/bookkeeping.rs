//! The operator's meters: one for the machine's life, and one for a period.

use crate::arcade::formats::Meter;
use crate::arcade::machine::{Go, Machine, Reset, Route, Screen, ServicePage};
use crate::arcade::pages::chrome;
use crate::console::{
    Action, Color, Font, Frame, Input, MID_X, Pen, Prompts, Rect, View, confirms, cursor,
    goes_back, sounds, ui,
};
use crate::games::GAMES;

const PANEL: Rect = Rect::new(12, 10, 296, 206);
const LEFT: i32 = PANEL.x + 10;
const TAB: Rect = Rect::new(PANEL.x, PANEL.y + 68, PANEL.w, 14);
const GAME_ROWS: Rect = Rect::new(PANEL.x + 6, TAB.bottom() + 13, PANEL.w - 12, 105);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Span {
    Period,
    Lifetime,
}

struct Bookkeeping(Span);

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(Bookkeeping(Span::Period))
}

/// The figures end at the same columns in both tables.
fn columns(frame: &mut Frame, y: i32, color: Color, figures: &[&str]) {
    for (x, figure) in [298, 246, 194, 142].into_iter().zip(figures.iter().rev()) {
        Pen::small(color).right().write(frame, x, y, &Font::Small.fit(figure, 48));
    }
}

fn draw_totals(frame: &mut Frame, meters: [(&str, &Meter); 2]) {
    columns(frame, PANEL.y + 24, Color::Coral, &["SLOT 1", "SLOT 2", "COINS", "SERVICE"]);
    for (row, (label, meter)) in meters.into_iter().enumerate() {
        let y = PANEL.y + 35 + 13 * row as i32;
        let first_slot = meter.coins.saturating_sub(meter.second_slot);
        let figures = [first_slot, meter.second_slot, meter.coins, meter.service_credits];
        chrome::stripe(frame, row, Rect { y, h: 13, ..GAME_ROWS });
        Pen::small(Color::Yellow).write(frame, LEFT, y + 3, label);
        let figures = figures.map(|figure| figure.to_string());
        columns(frame, y + 3, Color::Yellow, &figures.each_ref().map(String::as_str));
    }
}

fn draw_games(frame: &mut Frame, meter: &Meter) {
    columns(frame, GAME_ROWS.y - 11, Color::Coral, &["COINS", "PLAYS", "H:MM"]);
    let most_plays = meter.games.values().map(|takings| takings.plays).max().unwrap_or(0).max(1);
    let height = GAME_ROWS.h / GAMES.len() as i32;
    for (row, info) in GAMES.iter().copied().enumerate() {
        let y = GAME_ROWS.y + height * row as i32;
        let takings = meter.games.get(info.id).copied().unwrap_or_default();
        let time = format!("{}:{:02}", takings.seconds / 3600, takings.seconds / 60 % 60);
        chrome::stripe(frame, row, Rect { y, h: height, ..GAME_ROWS });
        Pen::small(Color::White).write(frame, LEFT, y + 3, info.title);
        let (coins, plays) = (takings.coins.to_string(), takings.plays.to_string());
        columns(frame, y + 3, Color::White, &[&coins, &plays, &time]);
        let share = takings.plays as f32 / most_plays as f32;
        frame.fill(Rect::new(LEFT, y + 13, 2 + (274.0 * share) as i32, 3), info.accent);
    }
}

impl Screen for Bookkeeping {
    fn name(&self, _: &Machine) -> &'static str {
        "bookkeeping"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        if cursor::turn(input, TAB) != 0 {
            let other = if self.0 == Span::Period { Span::Lifetime } else { Span::Period };
            machine.cues.move_cursor(&mut self.0, other);
        } else if confirms(input) && input.click().is_none() {
            machine.cues.play(&sounds::CONFIRM);
            return Go::To(Route::Service(ServicePage::Confirm(Reset::Period)));
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let books = machine.data.books();
        let (period, since) = books.period();
        chrome::backdrop(frame, machine, view, None);
        ui::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, "BOOKKEEPING");
        draw_totals(frame, [("PERIOD", period), ("LIFETIME", &books.lifetime)]);
        let (heading, meter) = match (self.0, since) {
            (Span::Period, Some(day)) => (format!("PERIOD SINCE {day}"), period),
            (Span::Period, None) => ("FIRST PERIOD".to_owned(), period),
            (Span::Lifetime, _) => ("LIFETIME".to_owned(), &books.lifetime),
        };
        Pen::arcade(Color::White).centered().write(frame, MID_X, TAB.y + 3, &heading);
        Pen::arcade(Color::Yellow).write(frame, TAB.x + 30, TAB.y + 3, "◀");
        Pen::arcade(Color::Yellow).right().write(frame, TAB.right() - 30, TAB.y + 3, "▶");
        draw_games(frame, meter);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "NEW PERIOD"), (Action::B, "BACK")])
    }
}
