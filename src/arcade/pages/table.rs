//! One table of high scores.

use super::chrome;
use crate::arcade::formats::{Entry, ScoreTable, TABLE_LENGTH, TableKind, clock};
use crate::arcade::machine::{Machine, Rank};
use crate::console::{Color, Font, Frame, GameInfo, Icon, MID_X, Pen, Rect, View, ui};

pub(crate) const PANEL: Rect = Rect::new(40, 14, 240, 198);
pub(crate) const ROW_HEIGHT: i32 = 14;
pub(crate) const LIST: Rect =
    Rect::new(PANEL.x + 6, PANEL.y + 51, PANEL.w - 12, ROW_HEIGHT * TABLE_LENGTH as i32);
pub(crate) const HEADING: Rect = Rect::new(PANEL.x, PANEL.y + 20, PANEL.w, 14);

/// Where each column ends, and how wide it may be.
const COLUMNS: [(i32, i32); 4] = [(94, 32), (182, 80), (226, 40), (268, 40)];
const RANK_COLORS: [Color; TABLE_LENGTH] = {
    use Color::*;
    [Yellow, White, Apricot, Coral, Pink, Orchid, Sky, Cyan, Mint, Leaf]
};

pub(crate) fn ordinal(place: usize) -> String {
    let last = if place / 10 == 1 { 0 } else { place % 10 };
    format!("{place}{}", ["TH", "ST", "ND", "RD"].get(last).unwrap_or(&"TH"))
}

pub(crate) fn row_area(place: usize) -> Rect {
    Rect { y: LIST.y + ROW_HEIGHT * place as i32, h: ROW_HEIGHT, ..LIST }
}

pub(crate) fn title_of(table: &ScoreTable) -> String {
    match &table.variant {
        TableKind::Mode(mode) => mode.clone(),
        TableKind::Daily(day) => format!("DAILY {day}"),
        TableKind::Event(_, mode) => format!("EVENT: {mode}"),
    }
}

fn columns(frame: &mut Frame, pen: Pen, y: i32, cells: [&str; 4]) {
    for ((right, room), cell) in COLUMNS.into_iter().zip(cells) {
        pen.right().write(frame, right, y, &Font::Arcade.fit(cell, room));
    }
}

/// Draws the heading, and the names of the three columns that follow the rank.
pub(crate) fn draw_head(frame: &mut Frame, heading: &str, [first, second, third]: [&str; 3]) {
    Pen::arcade(Color::White).centered().write(frame, MID_X, HEADING.y + 3, heading);
    columns(frame, Pen::small(Color::Coral), LIST.y - 11, ["", first, second, third]);
}

/// Draws a row with its rank, which counts from 1, and with dots if it has no cells.
pub(crate) fn draw_row(frame: &mut Frame, row: usize, rank: usize, cells: Option<[&str; 3]>) {
    let area = row_area(row);
    if let Some(medal) = Icon::MEDALS.get(rank - 1) {
        frame.blit(medal.sprite(), area.x + 3, area.y + 1);
    }
    columns(frame, Pen::arcade(RANK_COLORS[row]), area.y + 4, [&ordinal(rank), "", "", ""]);
    let color = if cells.is_some() { RANK_COLORS[row] } else { Color::Grey };
    let [first, second, third] = cells.unwrap_or(["·····", "·", "···"]);
    columns(frame, Pen::arcade(color), area.y + 4, ["", first, second, third]);
}

pub(crate) fn draw(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    info: &GameInfo,
    table: &ScoreTable,
    lit: Option<usize>,
) {
    chrome::backdrop(frame, machine, view, Some(info));
    ui::titled_panel(frame, PANEL, info.accent, info.title);
    let second = if matches!(table.variant, TableKind::Daily(_)) { "TIME" } else { "STAGE" };
    draw_head(frame, &title_of(table), ["SCORE", second, "NAME"]);
    let ranks = machine.ranks(table);
    for row in 0..TABLE_LENGTH {
        let area = row_area(row);
        chrome::stripe(frame, row, area);
        if lit == Some(row) {
            ui::highlight(frame, area);
        }
        match ranks.get(row) {
            Some(Rank::Played(Entry { score, level, ticks, initials, .. })) => {
                let second = ticks.map_or(level.to_string(), clock);
                draw_row(frame, row, row + 1, Some([&score.to_string(), &second, initials]));
            }
            Some(Rank::Factory(score)) => {
                draw_row(frame, row, row + 1, Some([&score.to_string(), "", ""]));
                Pen::small(Color::Silver).right().write(frame, COLUMNS[3].0, area.y + 4, "FACTORY");
            }
            None => draw_row(frame, row, row + 1, None),
        }
    }
}
