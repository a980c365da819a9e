//! A game's illustrated help.

use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::{self, HELP_PANEL};
use crate::console::{
    Action, Color, Frame, GameInfo, Input, Pen, Prompts, View, confirms, cursor, goes_back, sounds,
};

struct Help {
    info: &'static GameInfo,
    page: usize,
    /// Each page's films start from their beginning.
    ticks: u32,
}

pub(crate) fn open(info: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(Help { info, page: 0, ticks: 0 })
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
        let by = if confirms(input) { 1 } else { cursor::page_turn(input) };
        let page = self.page.saturating_add_signed(by as isize).min(last);
        self.ticks = self.ticks.wrapping_add(1);
        if page != self.page {
            (self.page, self.ticks) = (page, 0);
            machine.cues.play(&sounds::MOVE);
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        pages::help(
            frame,
            machine,
            &View { tick: self.ticks, ..view.clone() },
            self.info,
            self.page,
        );
        let count = format!("{}/{}", self.page + 1, self.info.help.len());
        Pen::small(Color::White).right().outlined().write(
            frame,
            HELP_PANEL.right() - 10,
            HELP_PANEL.y + 6,
            &count,
        );
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        let next = if self.page + 1 < self.info.help.len() { "NEXT" } else { "DONE" };
        Prompts::new([(Action::A, next), (Action::B, "BACK")])
    }
}
