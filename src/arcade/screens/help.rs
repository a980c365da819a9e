//! A game's illustrated help.

use super::{Go, Screen, chrome};
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::console::{
    Action, Color, Device, Frame, GameInfo, HELP_AREA, Input, Pen, Prompts, Rect, View, sounds,
};

const PANEL: Rect = Rect::new(HELP_AREA.x - 4, HELP_AREA.y - 22, HELP_AREA.w + 8, HELP_AREA.h + 26);

struct Help {
    info: &'static GameInfo,
    page: usize,
    /// Each page's films start from their beginning.
    ticks: u32,
}

pub(super) fn help(info: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(Help { info, page: 0, ticks: 0 })
}

pub(super) fn draw_page(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    info: &GameInfo,
    page: usize,
) {
    chrome::backdrop(frame, machine, view, Some(info));
    chrome::titled_panel(frame, PANEL, info.accent, info.help[page].title);
    let mut view = view.clone();
    if info.timed && view.labels.device == Device::Pointer {
        view.labels.device = Device::Keyboard;
    }
    frame.clipped(HELP_AREA, |frame| (info.help[page].draw)(frame, &view));
}

impl Screen for Help {
    fn name(&self, _: &Machine) -> &'static str {
        "help"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let last = self.info.help.len() - 1;
        if goes_back(input) || (confirms(input) && self.page == last) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        let by = if confirms(input) { 1 } else { input.step().x };
        let page = self.page.saturating_add_signed(by as isize).min(last);
        self.ticks = self.ticks.wrapping_add(1);
        if page != self.page {
            (self.page, self.ticks) = (page, 0);
            machine.cues.play(&sounds::MOVE);
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        draw_page(frame, machine, &View { tick: self.ticks, ..view.clone() }, self.info, self.page);
        let count = format!("{}/{}", self.page + 1, self.info.help.len());
        Pen::small(Color::Silver).right().write(frame, PANEL.right() - 7, PANEL.y + 6, &count);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        let next = if self.page + 1 < self.info.help.len() { "NEXT" } else { "DONE" };
        Prompts::new([(Action::A, next), (Action::B, "BACK")])
    }
}
