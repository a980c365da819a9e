//! The medals of every game, a row each: those earned, those to go, and how to earn the chosen one.

use crate::arcade::formats::Date;
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::chrome;
use crate::console::{
    Action, Color, Conditions, Font, Frame, GameInfo, Input, MOST_MEDALS, Medal, Pen, Point,
    Prompts, Rect, View, cursor, goes_back, sounds, ui,
};
use crate::games::GAMES;

const PANEL: Rect = Rect::new(4, 3, 312, 218);
const CELL: Point = Point::new(30, 30);
const ROWS_SHOWN: usize = 5;
const GRID: Rect =
    Rect::new(70, PANEL.y + 21, CELL.x * MOST_MEDALS as i32, CELL.y * ROWS_SHOWN as i32);
const NAMES: Rect = Rect::new(PANEL.x + 6, GRID.y, 54, GRID.h);
const DETAILS: Rect = Rect::new(PANEL.x + 4, GRID.bottom() + 2, PANEL.w - 8, 41);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    row: usize,
    column: usize,
}

struct MedalsPage {
    /// The page has the backdrop of the game that opened it.
    opener: &'static GameInfo,
    /// Each of these games has at least one medal.
    games: Vec<&'static GameInfo>,
    cursor: Place,
    first_row: usize,
}

pub(crate) fn open(opener: &'static GameInfo) -> Box<dyn Screen> {
    let games: Vec<_> = GAMES.iter().copied().filter(|it| !it.medals.all.is_empty()).collect();
    let row = games.iter().position(|&game| game == opener).unwrap_or(0);
    let first_row = row.saturating_sub(ROWS_SHOWN - 1);
    Box::new(MedalsPage { opener, games, cursor: Place { row, column: 0 }, first_row })
}

/// Draws a medal's emblem on its mount. One that is still to be earned is drawn in dark greys.
fn draw_badge(frame: &mut Frame, game: &GameInfo, medal: &Medal, is_earned: bool, center: Point) {
    let mount = (game.medals.mount.whole(), [Color::Ink, Color::Charcoal, Color::Slate]);
    let emblem = (game.medals.emblem_of(medal), [Color::Charcoal, Color::Slate, Color::Stone]);
    for (sprite, [dark, middle, light]) in [mount, emblem] {
        let grey = |color: Color| match color.rgb().map(u32::from).iter().sum() {
            0 => Color::Black,
            1..220 => dark,
            220..500 => middle,
            _ => light,
        };
        let (x, y) = (center.x - sprite.width() / 2, center.y - sprite.height() / 2);
        frame.blit_with(sprite, x, y, |color| if is_earned { color } else { grey(color) });
    }
}

fn draw_details(frame: &mut Frame, medal: &Medal, earned_on: Option<Date>) {
    frame.rounded(DETAILS, Color::Charcoal);
    let (left, top) = (DETAILS.x + 8, DETAILS.y + 5);
    Pen::arcade(Color::Yellow).write(frame, left, top, medal.title);
    let (color, status) = match earned_on {
        Some(day) => (Color::Mint, format!("EARNED {day}")),
        None => (Color::Silver, "NOT YET EARNED".to_owned()),
    };
    Pen::small(color).right().write(frame, DETAILS.right() - 8, top, &status);
    Pen::small(Color::White).write(frame, left, top + 13, medal.how);
    let small_print = match medal.needs {
        Conditions::Custom => "Any game counts.",
        Conditions::Practice => "Practice counts too.",
        Conditions::Standard => "Practice does not count.",
    };
    Pen::small(Color::Grey).write(frame, left, top + 24, small_print);
}

impl MedalsPage {
    /// Yields the rows on the screen, each with its game and its top edge.
    fn rows(&self) -> impl Iterator<Item = (usize, &'static GameInfo, i32)> {
        let games = self.games.iter().enumerate().skip(self.first_row).take(ROWS_SHOWN);
        games.zip((GRID.y..).step_by(CELL.y as usize)).map(|((row, &game), y)| (row, game, y))
    }

    fn cells(&self) -> impl Iterator<Item = (Place, Rect)> {
        self.rows().flat_map(|(row, game, y)| {
            (0..game.medals.all.len()).map(move |column| {
                let x = GRID.x + column as i32 * CELL.x;
                (Place { row, column }, Rect::new(x, y, CELL.x, CELL.y))
            })
        })
    }

    fn medal_at(&self, Place { row, column }: Place) -> (&'static GameInfo, &'static Medal) {
        (self.games[row], self.games[row].medals.all[column])
    }

    fn stepped(&self, by: Point) -> Place {
        let row = cursor::wrap(self.cursor.row, by.y, self.games.len());
        let count = self.games[row].medals.all.len();
        Place { row, column: cursor::wrap(self.cursor.column.min(count - 1), by.x, count) }
    }

    fn draw_names(&self, frame: &mut Frame, machine: &Machine) {
        for (row, game, y) in self.rows() {
            let color = if row == self.cursor.row { Color::White } else { Color::Grey };
            let lines = Font::Small.wrap(game.title, NAMES.w);
            let top = y + (CELL.y - 8 - 8 * lines.len() as i32) / 2;
            for (line, y) in lines.iter().zip((top..).step_by(8)) {
                Pen::small(color).write(frame, NAMES.x, y, line);
            }
            let (earned, all) =
                (machine.data.progress(game).medals(game).count(), game.medals.all.len());
            let below = top + 8 * lines.len() as i32 + 1;
            Pen::small(Color::Gold).write(frame, NAMES.x, below, &format!("{earned}/{all}"));
        }
    }
}

impl Screen for MedalsPage {
    fn name(&self, _: &Machine) -> &'static str {
        "medals"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        let stepped = self.stepped(input.step() + Point::new(input.swipe(), input.scroll()));
        // A pointer at rest must not hold the cursor against the wheel.
        let pointed = input.click().or(input.hover());
        let under = pointed.and_then(|at| self.cells().find(|(_, area)| area.contains(at)));
        machine.cues.move_cursor(&mut self.cursor, under.map_or(stepped, |(place, _)| place));
        let row = self.cursor.row;
        self.first_row = self.first_row.clamp(row.saturating_sub(ROWS_SHOWN - 1), row);
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let earned_on = |game, medal| machine.data.progress(game).earned_on(medal);
        let earned = self.games.iter().flat_map(|it| machine.data.progress(it).medals(it)).count();
        let all: usize = self.games.iter().map(|game| game.medals.all.len()).sum();
        chrome::backdrop(frame, machine, view, Some(self.opener));
        ui::titled_panel(frame, PANEL, self.opener.accent, &format!("MEDALS {earned}/{all}"));
        self.draw_names(frame, machine);
        for (place, area) in self.cells() {
            let (game, medal) = self.medal_at(place);
            frame.mark_target(area);
            if place == self.cursor {
                ui::highlight(frame, area);
            }
            draw_badge(frame, game, medal, earned_on(game, medal).is_some(), area.center());
        }
        if let Some((_, area)) = self.cells().find(|&(place, _)| place == self.cursor) {
            ui::brackets(frame, area, Color::White);
        }
        let (game, medal) = self.medal_at(self.cursor);
        draw_details(frame, medal, earned_on(game, medal));
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "BACK")])
    }
}
