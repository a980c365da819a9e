//! What the things in a level are, a page at a time.

use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::chrome;
use crate::console::{
    Action, Color, Frame, GameInfo, Input, Legend, Pen, Point, Prompts, Rect, View, confirms,
    cursor, goes_back, sounds, ui,
};

const PANEL: Rect = Rect::new(2, 8, 316, 212);
const LINES_A_PAGE: usize = 10;

struct Pages {
    info: &'static GameInfo,
    lines: Legend,
    page: usize,
}

pub(crate) fn open(info: &'static GameInfo, lines: Legend) -> Box<dyn Screen> {
    Box::new(Pages { info, lines, page: 0 })
}

impl Pages {
    fn last(&self) -> usize {
        self.lines.len().saturating_sub(1) / LINES_A_PAGE
    }
}

impl Screen for Pages {
    fn name(&self, _: &Machine) -> &'static str {
        "legend"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) || (confirms(input) && self.page == self.last()) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        let by = if confirms(input) { 1 } else { cursor::page_turn(input) };
        let page = self.page.saturating_add_signed(by as isize).min(self.last());
        machine.cues.move_cursor(&mut self.page, page);
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.info));
        ui::titled_panel(frame, PANEL, self.info.accent, self.info.legend().unwrap_or_default());
        let count = format!("{}/{}", self.page + 1, self.last() + 1);
        Pen::small(Color::White).right().outlined().write(
            frame,
            PANEL.right() - 10,
            PANEL.y + 6,
            &count,
        );
        let lines = self.lines.iter().skip(self.page * LINES_A_PAGE).take(LINES_A_PAGE);
        for (row, (y, line)) in (PANEL.y + 21..).step_by(19).zip(lines).enumerate() {
            chrome::stripe(frame, row, Rect::new(PANEL.x + 4, y - 1, PANEL.w - 8, 18));
            (line.picture)(frame, view, Rect::new(PANEL.x + 7, y, 16, 16));
            ui::paragraph(frame, view, Point::new(PANEL.x + 28, y + 4), line.text);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([
            (Action::A, if self.page < self.last() { "NEXT" } else { "DONE" }),
            (Action::B, "BACK"),
        ])
    }
}
