//! A game's high score tables. Any entry can be watched.

use super::replay::{Playback, Replay};
use super::{Go, Screen, chrome};
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::arcade::stored::{Entry, Request, TABLE_LENGTH, Table};
use crate::console::{
    Action, Cartridge, Color, Font, Frame, GameInfo, Input, Pen, Point, Prompts, Rect, View,
    cursor, sounds, ui,
};

const PANEL: Rect = Rect::new(40, 14, 240, 198);
const ROW_HEIGHT: i32 = 14;
const LIST: Rect =
    Rect::new(PANEL.x + 6, PANEL.y + 51, PANEL.w - 12, ROW_HEIGHT * TABLE_LENGTH as i32);
const HEADING: Rect = Rect::new(PANEL.x, PANEL.y + 20, PANEL.w, 14);

/// Where each column ends, and how wide it may be.
const COLUMNS: [(i32, i32); 4] = [(94, 32), (182, 80), (226, 40), (268, 40)];
const RANK_COLORS: [Color; TABLE_LENGTH] = {
    use Color::*;
    [Yellow, White, Apricot, Coral, Pink, Orchid, Sky, Cyan, Mint, Leaf]
};

struct HighScores {
    game: &'static Cartridge,
    tables: Vec<Table>,
    table: usize,
    /// `None` just after initials, so that one more press does not start a replay.
    cursor: Option<usize>,
    newest: Option<usize>,
    loading: bool,
}

pub(super) fn of_game(machine: &Machine, game: &'static Cartridge) -> Box<dyn Screen> {
    let table = Table::of(game.info, &machine.options(game.info));
    Box::new(HighScores { cursor: Some(0), ..HighScores::on(game, table.as_ref()) })
}

pub(super) fn with_entry(
    game: &'static Cartridge,
    table: &Table,
    id: &str,
    machine: &Machine,
) -> Box<dyn Screen> {
    let newest = machine.scores.table(table, machine.today).iter().position(|entry| entry.id == id);
    Box::new(HighScores { newest, ..HighScores::on(game, Some(table)) })
}

pub(super) fn ordinal(place: usize) -> String {
    format!("{place}{}", ["ST", "ND", "RD"].get(place.wrapping_sub(1)).unwrap_or(&"TH"))
}

fn row_area(place: usize) -> Rect {
    Rect { y: LIST.y + ROW_HEIGHT * place as i32, h: ROW_HEIGHT, ..LIST }
}

pub(super) fn draw_table(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    info: &GameInfo,
    table: &Table,
    lit: Option<usize>,
) {
    chrome::backdrop(frame, machine, view, Some(info));
    chrome::titled_panel(frame, PANEL, info.accent, info.title);
    let heading =
        if table.is_daily() { format!("DAILY {}", machine.today) } else { table.variant.clone() };
    Pen::arcade(Color::White).centered().write(frame, 160, HEADING.y + 3, &heading);
    let columns = |frame: &mut Frame, pen: Pen, y: i32, cells: [&str; 4]| {
        for ((right, room), cell) in COLUMNS.into_iter().zip(cells) {
            pen.right().write(frame, right, y, &Font::Arcade.fit(cell, room));
        }
    };
    columns(frame, Pen::small(Color::Coral), LIST.y - 11, ["", "SCORE", "STAGE", "NAME"]);
    let entries = machine.scores.table(table, machine.today);
    for (place, color) in RANK_COLORS.into_iter().enumerate() {
        let row = row_area(place);
        let rank = ordinal(place + 1);
        chrome::stripe(frame, place, row);
        if lit == Some(place) {
            ui::highlight(frame, row);
        }
        if let Some(medal) = Icon::MEDALS.get(place) {
            frame.blit(medal.sprite(), row.x + 3, row.y + 1);
        }
        match entries.get(place) {
            Some(Entry { score, level, initials, .. }) => {
                let cells = [&*rank, &score.to_string(), &level.to_string(), initials];
                columns(frame, Pen::arcade(color), row.y + 4, cells);
            }
            None => {
                columns(frame, Pen::arcade(color), row.y + 4, [&rank, "", "", ""]);
                columns(frame, Pen::arcade(Color::Grey), row.y + 4, ["", "·····", "·", "···"]);
            }
        }
    }
}

impl HighScores {
    fn on(game: &'static Cartridge, first: Option<&Table>) -> Self {
        let info = game.info;
        let mut tables: Vec<_> =
            info.variants().into_iter().map(|variant| Table { game: info.id, variant }).collect();
        tables.extend(info.seeded.then(|| Table::daily(info)));
        let table = tables.iter().position(|table| Some(table) == first).unwrap_or(0);
        Self { game, tables, table, cursor: None, newest: None, loading: false }
    }

    fn entries<'a>(&self, machine: &'a Machine) -> &'a [Entry] {
        machine.scores.table(&self.tables[self.table], machine.today)
    }

    fn chosen_id(&self, machine: &Machine) -> Option<String> {
        Some(self.entries(machine).get(self.cursor?)?.id.clone())
    }

    fn steer(&mut self, machine: &mut Machine, input: &Input) {
        let before = (self.table, self.cursor);
        let step = Point::new(cursor::turn(input, HEADING), input.step().y);
        if step.x != 0 {
            self.table = cursor::wrap(self.table, step.x, self.tables.len());
            (self.cursor, self.newest) = (Some(0), None);
        }
        let count = self.entries(machine).len() as i32;
        let row_at = |at: Point| {
            LIST.contains(at).then(|| (at.y - LIST.y) / ROW_HEIGHT).filter(|&row| row < count)
        };
        let from = self.cursor.or(self.newest).unwrap_or(0) as i32;
        let stepped = (from + step.y).checked_rem_euclid(count).filter(|_| step.y != 0);
        self.cursor =
            input.hover().and_then(row_at).or(stepped).map(|row| row as usize).or(self.cursor);
        if before != (self.table, self.cursor) {
            machine.cues.play(&sounds::MOVE);
        }
    }
}

impl Screen for HighScores {
    fn name(&self, _: &Machine) -> &'static str {
        "scores"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if let Some(record) = machine.loaded.take().filter(|_| std::mem::take(&mut self.loading)) {
            match Playback::new(&record) {
                Ok(playback) => return Go::Push(Box::new(Replay::new(playback))),
                Err(error) => {
                    machine.notices.post(format!("That record cannot be played: {error}"))
                }
            }
        }
        self.steer(machine, input);
        let confirmed = confirms(input) && input.click().is_none_or(|at| LIST.contains(at));
        match self.chosen_id(machine) {
            Some(id) if confirmed => {
                machine.cues.play(&sounds::CONFIRM);
                machine.requests.push(Request::LoadRecord(id));
                self.loading = true;
                Go::Stay
            }
            _ if confirmed || goes_back(input) => {
                machine.cues.play(&sounds::BACK);
                Go::Back
            }
            _ => Go::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        draw_table(frame, machine, view, self.game.info, &self.tables[self.table], self.cursor);
        if let Some(place) = self.newest {
            let row = row_area(place);
            frame.outline(row, Color::Gold);
            Pen::small(Color::Gold).write(frame, row.x + 52, row.y + 4, "NEW");
        }
        if self.tables.len() > 1 {
            Pen::arcade(Color::Yellow).write(frame, PANEL.x + 30, HEADING.y + 3, "◀");
            Pen::arcade(Color::Yellow).right().write(frame, PANEL.right() - 30, HEADING.y + 3, "▶");
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        match self.chosen_id(machine) {
            Some(_) => Prompts::new([(Action::A, "WATCH"), (Action::B, "BACK")]).aimed(1),
            None if self.newest.is_some() => {
                Prompts::new([(Action::A, "DONE"), (Action::Down, "PICK A REPLAY")])
            }
            None => Prompts::new([(Action::A, "DONE")]),
        }
    }
}
