//! Pictures that more than one screen shows.

pub(super) mod chrome;
pub(super) mod contest;
pub(super) mod corners;
pub(super) mod deck;
pub(super) mod event;
pub(super) mod faces;
pub(super) mod file_page;
pub(super) mod form;
pub(super) mod game;
pub(super) mod offers;
pub(super) mod seats;
pub(super) mod shelves;
pub(super) mod stars;
pub(super) mod table;
pub(super) mod text_field;
pub(super) mod tiles;

use crate::arcade::machine::Machine;
use crate::console::{
    Color, Device, Font, Frame, GameInfo, HELP_AREA, MID_X, Pen, Point, Rect, View, hud, ui,
};

pub(super) const HELP_PANEL: Rect =
    Rect::new(HELP_AREA.x - 4, HELP_AREA.y - 22, HELP_AREA.w + 8, HELP_AREA.h + 26);

/// Draws a game's backdrop, its best score, its logo and a line.
pub(super) fn poster(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    info: &'static GameInfo,
    line: &str,
) {
    chrome::backdrop(frame, machine, view, Some(info));
    let high_score = machine.high_score(machine.table(info));
    hud::scores(frame, &View { high_score, ..view.clone() }, 0);
    frame.blit_centered(info.logo.whole(), Point::new(MID_X, 56));
    frame.rounded(
        Rect::around(Point::new(MID_X, 95), Font::Small.width(line) + 9, 13),
        Color::Black,
    );
    Pen::small(Color::White).centered().write(frame, MID_X, 92, line);
}

pub(super) fn help(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    info: &'static GameInfo,
    page: usize,
) {
    chrome::backdrop(frame, machine, view, Some(info));
    ui::titled_panel(frame, HELP_PANEL, info.accent, info.help[page].title);
    let mut view = view.clone();
    if !info.flags.takes_pointer && view.labels.device == Device::Pointer {
        view.labels.device = Device::Keyboard;
    }
    frame.clipped(HELP_AREA, |frame| (info.help[page].draw)(frame, &view));
}
