//! The operator's pages that only show something: input test, test pattern and bookkeeping.

use super::{Go, Screen, chrome};
use crate::arcade::controls::Source;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::console::{
    Action, Color, Font, Frame, Input, Pen, Point, Prompts, Rect, SCREEN, TICKS_PER_SECOND, View,
    sounds,
};
use crate::games::GAMES;

const PANEL: Rect = Rect::new(12, 28, 296, 170);
/// The input test needs every button, so it is left by a long press, or by none.
const HOLD_TICKS: u32 = TICKS_PER_SECOND;
const IDLE_TICKS: u32 = 15 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    InputTest,
    TestPattern,
    Bookkeeping,
}

struct Service {
    page: Page,
    /// For each action, the ticks for which its lamp stays lit.
    lamps: [u32; Action::BUTTONS.len()],
    b_held: u32,
    idle: u32,
}

pub(super) fn screen(page: Page) -> Box<dyn Screen> {
    Box::new(Service { page, lamps: Default::default(), b_held: 0, idle: 0 })
}

impl Screen for Service {
    fn name(&self, _: &Machine) -> &'static str {
        match self.page {
            Page::InputTest => "input-test",
            Page::TestPattern => "test-pattern",
            Page::Bookkeeping => "bookkeeping",
        }
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        for (lamp, (action, _)) in self.lamps.iter_mut().zip(Action::BUTTONS) {
            *lamp = if input.held(action) || input.pressed(action) {
                6
            } else {
                lamp.saturating_sub(1)
            };
        }
        self.b_held = if input.held(Action::B) { self.b_held + 1 } else { 0 };
        self.idle = if input.any_pressed() { 0 } else { self.idle + 1 };
        let leaving = match self.page {
            Page::InputTest => self.b_held >= HOLD_TICKS || self.idle >= IDLE_TICKS,
            _ => confirms(input) || goes_back(input),
        };
        if leaving || input.any_pressed() {
            machine.cues.play(if leaving { &sounds::BACK } else { &sounds::MOVE });
        }
        if leaving { Go::Back } else { Go::Stay }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
        match self.page {
            Page::InputTest => self.draw_lamps(frame, machine),
            Page::TestPattern => draw_pattern(frame),
            Page::Bookkeeping => draw_books(frame, machine),
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(
            Action::B,
            if self.page == Page::InputTest { "HOLD TO LEAVE" } else { "BACK" },
        )])
    }
}

impl Service {
    fn draw_lamps(&self, frame: &mut Frame, machine: &Machine) {
        chrome::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, "INPUT TEST");
        for (place, (&lamp, (_, name))) in (0..).zip(self.lamps.iter().zip(Action::BUTTONS)) {
            let at = Point::new(PANEL.x + 24 + place / 4 * 92, PANEL.y + 36 + place % 4 * 24);
            frame.disc(at, 8, Color::Silver);
            frame.disc(at, 7, if lamp > 0 { Color::Lime } else { Color::Charcoal });
            if lamp > 0 {
                Pen::arcade(Color::Black).write(frame, at.x - 3, at.y - 3, "✓");
            }
            Pen::arcade(Color::White).write(frame, at.x + 14, at.y - 3, name);
        }
        let last = match &machine.last_control {
            Some((Source::Keyboard, key)) => format!("LAST: {key} ON THE KEYBOARD"),
            Some((Source::Pad { name, .. }, button)) => format!("LAST: {button} ON {name}"),
            None => "PRESS EACH SWITCH".to_owned(),
        };
        let pen = Pen::small(Color::Silver).centered();
        pen.write(frame, 160, PANEL.bottom() - 32, &Font::Small.fit(&last, PANEL.w - 12));
        pen.write(
            frame,
            160,
            PANEL.bottom() - 20,
            &format!("PADS PLUGGED IN: {}", machine.pads.len()),
        );
    }
}

fn draw_pattern(frame: &mut Frame) {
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
    chrome::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, "BOOKKEEPING");
    let mut line = |row: i32, color, name: &str, figures: [String; 3]| {
        let y = PANEL.y + 26 + row * 15;
        Pen::small(color).write(frame, PANEL.x + 10, y, name);
        for (x, figure) in [166, 224, 298].into_iter().zip(figures) {
            Pen::small(color).right().write(frame, x, y, &Font::Small.fit(&figure, 54));
        }
    };
    line(0, Color::Coral, "GAME", ["COINS", "PLAYS", "H:MM"].map(str::to_owned));
    for (row, game) in (1..).zip(GAMES) {
        let takings = machine.books.games.get(game.info.id).copied().unwrap_or_default();
        let time = format!("{}:{:02}", takings.seconds / 3600, takings.seconds / 60 % 60);
        line(
            row,
            Color::White,
            game.info.title,
            [takings.coins.to_string(), takings.plays.to_string(), time],
        );
    }
    let alone = |figure: u64| [figure.to_string(), String::new(), String::new()];
    line(7, Color::Yellow, "ALL COINS IN", alone(machine.books.coins));
    line(8, Color::Yellow, "CREDITS LEFT", alone(machine.books.credits));
}
