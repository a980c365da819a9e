//! One table of high scores.

use super::chrome;
use crate::arcade::formats::{Entry, ScoreTable, TABLE_LENGTH, TableKind, clock};
use crate::arcade::machine::Machine;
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
    format!("{place}{}", ["ST", "ND", "RD"].get(place.wrapping_sub(1)).unwrap_or(&"TH"))
}

pub(crate) fn row_area(place: usize) -> Rect {
    Rect { y: LIST.y + ROW_HEIGHT * place as i32, h: ROW_HEIGHT, ..LIST }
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
    let heading = match &table.variant {
        TableKind::Mode(mode) => mode.clone(),
        TableKind::Daily(day) => format!("DAILY {day}"),
    };
    Pen::arcade(Color::White).centered().write(frame, MID_X, HEADING.y + 3, &heading);
    let columns = |frame: &mut Frame, pen: Pen, y: i32, cells: [&str; 4]| {
        for ((right, room), cell) in COLUMNS.into_iter().zip(cells) {
            pen.right().write(frame, right, y, &Font::Arcade.fit(cell, room));
        }
    };
    let third = if matches!(table.variant, TableKind::Daily(_)) { "TIME" } else { "STAGE" };
    columns(frame, Pen::small(Color::Coral), LIST.y - 11, ["", "SCORE", third, "NAME"]);
    let entries = machine.data.scores().table(table);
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
            Some(Entry { score, level, ticks, initials, .. }) => {
                let third = ticks.map_or(level.to_string(), clock);
                let cells = [&*rank, &score.to_string(), &third, initials];
                columns(frame, Pen::arcade(color), row.y + 4, cells);
            }
            None => {
                columns(frame, Pen::arcade(color), row.y + 4, [&rank, "", "", ""]);
                columns(frame, Pen::arcade(Color::Grey), row.y + 4, ["", "·····", "·", "···"]);
            }
        }
    }
}
