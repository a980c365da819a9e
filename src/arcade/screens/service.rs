//! The operator's pages that are only looked at: the test pattern and the bookkeeping.

use super::{Go, Screen, chrome};
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::console::{Action, Color, Font, Frame, Input, Pen, Prompts, Rect, SCREEN, View, sounds};
use crate::games::GAMES;

struct Page {
    name: &'static str,
    draw: fn(&mut Frame, &Machine),
}

pub(super) fn test_pattern() -> Box<dyn Screen> {
    Box::new(Page { name: "test-pattern", draw: draw_pattern })
}

pub(super) fn bookkeeping() -> Box<dyn Screen> {
    Box::new(Page { name: "bookkeeping", draw: draw_books })
}

impl Screen for Page {
    fn name(&self, _: &Machine) -> &'static str {
        self.name
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if confirms(input) || goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
        (self.draw)(frame, machine);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "BACK")])
    }
}

fn draw_pattern(frame: &mut Frame, _: &Machine) {
    frame.clear(Color::Black);
    for cell in Rect::new(0, 0, 16, 12).points() {
        frame.outline(Rect::new(cell.x * 20, cell.y * 20, 21, 21), Color::Stone);
    }
    frame.outline(SCREEN, Color::White);
    frame.circle(SCREEN.center(), 100, Color::White);
    for (place, color) in (0..).zip(Color::ALL) {
        frame.fill(Rect::new(96 + place % 8 * 16, 56 + place / 8 * 16, 16, 16), color);
    }
    Pen::arcade(Color::White).centered().outlined().write(frame, 160, 6, "↑ TOP ↑");
}

fn draw_books(frame: &mut Frame, machine: &Machine) {
    const ROW_HEIGHT: i32 = 19;
    let panel =
        Rect::around(SCREEN.center(), 296, 62 + ROW_HEIGHT * GAMES.len() as i32).moved(0, -8);
    let (left, books) = (panel.x + 10, &machine.books);
    chrome::titled_panel(frame, panel, chrome::HOUSE_ACCENT, "BOOKKEEPING");
    let columns = |frame: &mut Frame, y, color, figures: [&str; 3]| {
        for (x, figure) in [178, 236, 298].into_iter().zip(figures) {
            Pen::small(color).right().write(frame, x, y, &Font::Small.fit(figure, 54));
        }
    };
    columns(frame, panel.y + 24, Color::Coral, ["COINS", "PLAYS", "H:MM"]);

    let most_plays = books.games.values().map(|takings| takings.plays).max().unwrap_or(0).max(1);
    for (row, info) in GAMES.iter().map(|game| game.info).enumerate() {
        let y = panel.y + 35 + ROW_HEIGHT * row as i32;
        let takings = books.games.get(info.id).copied().unwrap_or_default();
        let time = format!("{}:{:02}", takings.seconds / 3600, takings.seconds / 60 % 60);
        chrome::stripe(frame, row, Rect::new(panel.x + 6, y, panel.w - 12, ROW_HEIGHT));
        Pen::small(Color::White).write(frame, left, y + 3, info.title);
        let (coins, plays) = (takings.coins.to_string(), takings.plays.to_string());
        columns(frame, y + 3, Color::White, [&coins, &plays, &time]);
        let share = takings.plays as f32 / most_plays as f32;
        frame.fill(Rect::new(left, y + 13, 2 + (274.0 * share) as i32, 3), info.accent);
    }

    let y = panel.bottom() - 19;
    let totals = [
        (left, Icon::Coin, "ALL COINS", books.coins),
        (168, Icon::Stick, "CREDITS", books.credits),
    ];
    for (x, icon, label, figure) in totals {
        frame.blit(icon.sprite(), x, y);
        let text = Font::Small.fit(&format!("{label} {figure}"), 120);
        Pen::small(Color::Yellow).write(frame, x + 14, y + 2, &text);
    }
}
