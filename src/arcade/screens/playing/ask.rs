//! A question over the screen that raised it. The first answer is the one that loses nothing.

use crate::arcade::formats::MemberChange;
use crate::arcade::machine::{Answer, Go, HostCommand, Machine, Question, Route, Screen};
use crate::arcade::pages::chrome;
use crate::arcade::storage::{Query, Request};
use crate::console::{
    Action, Choice, Color, Font, Frame, Input, MID_X, Menu, Music, Pen, PointerKind, Prompts, Rect,
    Row, SCREEN, View, hud, ui,
};

const TEXT_WIDTH: i32 = 176;

struct Ask {
    question: Question,
    menu: Menu,
    interrupts_play: bool,
}

pub(crate) fn open(question: Question) -> Box<dyn Screen> {
    Box::new(Ask::new(question))
}

pub(crate) fn open_over_game(question: Question) -> Box<dyn Screen> {
    Box::new(Ask { interrupts_play: true, ..Ask::new(question) })
}

impl Ask {
    fn new(question: Question) -> Self {
        Self { question, menu: Menu::default(), interrupts_play: false }
    }

    fn rows(&self) -> Vec<Row<usize>> {
        self.question
            .answers
            .iter()
            .enumerate()
            .map(|(place, (label, answer))| Row::new(place, label).icon(answer.icon()))
            .collect()
    }

    fn lines(&self) -> Vec<String> {
        Font::Small.wrap(self.question.text, TEXT_WIDTH)
    }

    /// Returns the panel and the list in it.
    fn layout(&self, pointing: PointerKind) -> (Rect, Rect) {
        let list = ui::row_height(pointing) * self.question.answers.len() as i32;
        let text =
            if self.question.text.is_empty() { 0 } else { 4 + 10 * self.lines().len() as i32 };
        let panel = Rect::around(SCREEN.center(), TEXT_WIDTH + 16, 27 + list + text);
        (panel, Rect::new(panel.x + 5, panel.y + 21, panel.w - 10, list))
    }
}

impl Screen for Ask {
    fn name(&self, _: &Machine) -> &'static str {
        "ask"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let list = self.layout(input.pointing()).1;
        let answer = match self.menu.control(list, &self.rows(), input, &mut machine.cues) {
            None => return Go::Stay,
            Some(Choice::Back) => Answer::Nothing,
            Some(Choice::Row(place, _)) => self.question.answers[place].1.clone(),
        };
        machine.is_asking_to_quit = false;
        match answer {
            Answer::Nothing => {}
            Answer::Start(launch) => return machine.start(launch),
            Answer::Propose(launch) => return machine.propose(launch, Vec::new()),
            Answer::StartOver(launch, slot) => return machine.start_over(launch, &slot),
            Answer::DeleteProfile(id) => {
                machine.data.edit_member(id, MemberChange::Deleted(true));
            }
            Answer::Erase(change) => machine.data.change_scores(change),
            Answer::Backup => machine.data.request(Request::Backup),
            Answer::Quit => machine.host_commands.push(HostCommand::Quit),
            Answer::Continue(game, slot) => return Go::To(Route::Continue(game, slot)),
            Answer::Watch(run) => machine.data.ask(Query::Run(machine.data.player(), run)),
            Answer::Resume => return Go::To(Route::Unpause),
            Answer::Unrank => machine.unrank_game(),
            Answer::Command(index) => {
                machine.command(index);
                return Go::To(Route::Unpause);
            }
        }
        Go::Back
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (panel, list) = self.layout(view.pointing);
        match machine.session.as_ref().filter(|_| self.interrupts_play) {
            Some(session) => crate::arcade::pages::game::draw_dimmed(frame, machine, view, session),
            None => frame.recolor(Rect { h: hud::BOTTOM.y, ..SCREEN }, Color::dimmed),
        }
        chrome::bottom_bar(frame, machine);
        ui::titled_panel(frame, panel, self.question.accent, self.question.title);
        self.menu.draw(frame, view, list, &self.rows());
        for (y, line) in (list.bottom() + 4..).step_by(10).zip(self.lines()) {
            Pen::small(Color::Silver).centered().write(frame, MID_X, y, &line);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1)
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        let session = machine.live_session().filter(|_| self.interrupts_play)?;
        Some(session.run.music().waiting())
    }
}
