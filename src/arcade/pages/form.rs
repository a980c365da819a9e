//! A screen that is one titled menu, with a sentence about the row under the cursor.

use super::chrome;
use crate::arcade::formats::{Setting, Settings};
use crate::arcade::machine::{Go, Machine, Screen};
use crate::console::{
    Action, Choice, Color, Font, Frame, GameInfo, Icon, Input, MID_X, Menu, OptionSpec, Pen, Point,
    PointerKind, Prompts, ROW_HEIGHT, Rect, Row, View, Volumes, ui,
};

const MOST_HEIGHT: i32 = 12 * ROW_HEIGHT;
/// A small panel stays in this area, above the heads of those who stand in a backdrop.
const HEADROOM: Rect = Rect::new(0, 22, 2 * MID_X, 106);

pub(crate) trait Form: 'static {
    type Id: Copy;

    /// Returns the game whose backdrop the form stands on.
    fn game(&self) -> Option<&'static GameInfo> {
        None
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Self::Id>>;
    fn choose(&mut self, id: Self::Id, by: i32, machine: &mut Machine) -> Go;

    /// Draws something of the form's own over its panel.
    fn decorate(&self, _: &mut Frame, _: &Machine, _panel: Rect) {}

    /// True while the form waits for the host, and can be neither used nor left.
    fn is_busy(&self, _: &Machine) -> bool {
        false
    }

    /// True once the form's subject is gone, which closes it.
    fn is_over(&self, _: &Machine) -> bool {
        false
    }
}

struct FormScreen<F> {
    name: &'static str,
    title: &'static str,
    form: F,
    menu: Menu,
}

/// `name` is the `screen` of `run --json`.
pub(crate) fn screen(name: &'static str, title: &'static str, form: impl Form) -> Box<dyn Screen> {
    Box::new(FormScreen { name, title, form, menu: Menu::default() })
}

/// Returns the panel and the list in it.
fn layout(rows: usize, pointing: PointerKind) -> (Rect, Rect) {
    let height = (ui::row_height(pointing) * rows as i32).min(MOST_HEIGHT);
    let mut panel = Rect::around(Point::new(MID_X, 112), 284, height + 52);
    if panel.h <= HEADROOM.h {
        panel.y = HEADROOM.bottom() - panel.h;
    }
    (panel, Rect::new(panel.x + 7, panel.y + 21, panel.w - 14, height))
}

impl<F: Form> Screen for FormScreen<F> {
    fn name(&self, _: &Machine) -> &'static str {
        self.name
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if self.form.is_over(machine) {
            return Go::Back;
        } else if self.form.is_busy(machine) {
            return Go::Stay;
        }
        let rows = self.form.rows(machine);
        let list = layout(rows.len(), input.pointing()).1;
        match self.menu.control(list, &rows, input, &mut machine.cues) {
            None => Go::Stay,
            Some(Choice::Back) => Go::Back,
            Some(Choice::Row(id, by)) => self.form.choose(id, by, machine),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (rows, game) = (self.form.rows(machine), self.form.game());
        let (panel, list) = layout(rows.len(), view.pointing);
        chrome::backdrop(frame, machine, view, game);
        ui::titled_panel(
            frame,
            panel,
            game.map_or(chrome::HOUSE_ACCENT, |info| info.accent),
            self.title,
        );
        self.menu.draw(frame, view, list, &rows);
        self.form.decorate(frame, machine, panel);
        draw_about(frame, list, rows.get(self.menu.cursor()));
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        if self.form.is_busy(machine) {
            return Prompts::default();
        }
        let turns = self.form.rows(machine).get(self.menu.cursor()).is_some_and(|row| row.turns);
        Prompts::new([(Action::A, if turns { "CHANGE" } else { "CHOOSE" }), (Action::B, "BACK")])
            .aimed(1)
    }
}

/// Draws the sentence about the row under the cursor, below its list.
pub(crate) fn draw_about<Id>(frame: &mut Frame, list: Rect, row: Option<&Row<Id>>) {
    let lines =
        row.iter().flat_map(|row| row.about.lines()).flat_map(|it| Font::Small.wrap(it, list.w));
    for (y, line) in (list.bottom() + 6..).step_by(10).zip(lines) {
        Pen::small(Color::Silver).centered().write(frame, MID_X, y, &line);
    }
}

pub(crate) fn option_row<Id>(id: Id, (spec, value): (&OptionSpec, &str)) -> Row<Id> {
    Row::new(id, spec.label).turning(value).about(spec.about)
}

pub(crate) fn setting_row<Id>(id: Id, setting: Setting, settings: &Settings) -> Row<Id> {
    let spec = setting.spec();
    let row = Row::new(id, spec.label).icon(icon_of(setting)).about(spec.about);
    match setting {
        Setting::Effects | Setting::Music | Setting::Voice => {
            row.gauge(settings.get(setting), Volumes::MAX)
        }
        _ => row.turning(settings.word(setting)),
    }
}

fn icon_of(setting: Setting) -> Icon {
    match setting {
        Setting::Effects | Setting::AttractSound => Icon::Speaker,
        Setting::Music => Icon::Note,
        Setting::Voice => Icon::Voice,
        Setting::Fullscreen => Icon::Fullscreen,
        Setting::FilledScaling => Icon::Lens,
        Setting::Scanlines => Icon::Tube,
        Setting::ReducedMotion => Icon::Snail,
        Setting::GameSpeed | Setting::MinutesPerCredit => Icon::Clock,
        Setting::CoinsPerCredit | Setting::CreditsPerCoin => Icon::Coin,
        Setting::PauseSeconds | Setting::IdleSeconds => Icon::Hourglass,
        Setting::SwapSides => Icon::Stick,
        Setting::Rotation => Icon::Turn,
        Setting::Overscan => Icon::Margin,
        Setting::OwnLevels => Icon::Folder,
    }
}
