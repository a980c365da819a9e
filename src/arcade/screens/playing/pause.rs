//! The pause menu, with the game's own commands in it.

use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::game;
use crate::arcade::playing::Session;
use crate::console::{
    Action, Choice, Frame, Icon, Input, MID_X, Menu, MenuItem, Music, Point, PointerKind, Prompts,
    Rect, Row, Shortcut, View, ui,
};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Command(MenuItem<usize>),
    Legend,
    Help,
    Settings,
    Leave,
    End,
}

struct Pause {
    menu: Menu,
    /// `END GAME` was chosen once, and asks to be chosen again.
    asking: bool,
}

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(Pause { menu: Menu::tiled(4), asking: false })
}

impl Pause {
    fn rows(&self, session: &Session, machine: &Machine) -> Vec<Row<Item>> {
        let mut rows = vec![Row::new(Item::Resume, "RESUME").icon(Icon::Play)];
        let is_offered = |item: &MenuItem<usize>| {
            !(session.is_demo() || (session.is_days_try() && item.unranking_shortcut.is_some()))
        };
        let commands = session.run.commands().into_iter().filter(is_offered);
        rows.extend(commands.map(|item| {
            Row::new(Item::Command(item), item.label).icon(item.icon).enabled(item.enabled)
        }));
        rows.extend(
            session
                .launch
                .game
                .legend()
                .map(|title| Row::new(Item::Legend, title).icon(Icon::Book)),
        );
        rows.push(Row::new(Item::Help, "HOW TO PLAY").icon(Icon::Question));
        if machine.offers_settings() {
            rows.push(Row::new(Item::Settings, "SETTINGS").icon(Icon::Gear));
        }
        if !machine.venue.has_operator {
            rows.push(Row::new(Item::Leave, "SAVE AND LEAVE").icon(Icon::Door));
        }
        rows.push(
            Row::new(Item::End, if self.asking { "REALLY END IT?" } else { "END GAME" })
                .icon(Icon::Flag),
        );
        rows
    }

    /// Returns the panel and the list in it.
    fn layout(&self, rows: usize, pointing: PointerKind) -> (Rect, Rect) {
        let size = self.menu.size(rows, 156, pointing);
        let panel = Rect::around(Point::new(MID_X, 120), size.x + 10, size.y + 27);
        (panel, Rect::new(panel.x + 5, panel.y + 21, size.x, size.y))
    }
}

impl Screen for Pause {
    fn name(&self, _: &Machine) -> &'static str {
        "pause"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) = &machine.session else { return Go::Back };
        let (rows, game) = (self.rows(session, machine), session.launch.game);
        let list = self.layout(rows.len(), input.pointing()).1;
        let choice = match self.menu.control(list, &rows, input, &mut machine.cues) {
            // If the browser's Back resumed, it could never lead out of a game.
            _ if input.shortcut() == Some(Shortcut::Back) => Some(Choice::Row(Item::Leave, 1)),
            choice => choice,
        };
        self.asking &= self.menu.cursor() == rows.len() - 1;
        match choice {
            None => Go::Stay,
            Some(Choice::Back | Choice::Row(Item::Resume, _)) => Go::Back,
            Some(Choice::Row(Item::Command(item), _)) => machine.propose_command(&item, Go::Back),
            Some(Choice::Row(Item::Legend, _)) => Go::To(Route::Legend(game, session.run.legend())),
            Some(Choice::Row(Item::Help, _)) => Go::To(Route::Help(game)),
            Some(Choice::Row(Item::Settings, _)) => Go::To(Route::Settings),
            Some(Choice::Row(Item::Leave, _)) => {
                machine.leave_game();
                Go::To(Route::Launcher(Some(game)))
            }
            Some(Choice::Row(Item::End, _)) if !self.asking => {
                self.asking = true;
                Go::NewPage
            }
            Some(Choice::Row(Item::End, _)) => {
                machine.end_game();
                Go::To(Route::Results)
            }
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let info = session.launch.game;
        game::draw_dimmed(frame, machine, view, session);
        let rows = self.rows(session, machine);
        let (panel, list) = self.layout(rows.len(), view.pointing);
        ui::titled_panel(frame, panel, info.accent, "PAUSED");
        self.menu.draw(frame, view, list, &rows);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "RESUME")]).aimed(1)
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| session.run.music().waiting())
    }

    fn calm(&self, _: &Machine) -> bool {
        true
    }

    fn has_credit_line(&self) -> bool {
        false
    }
}
