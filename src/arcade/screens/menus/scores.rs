//! A game's high score tables. Any entry can be watched.

use crate::arcade::formats::{Entry, ScoreTable, TableKind};
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::table::{self, HEADING, LIST, PANEL, ROW_HEIGHT, row_area};
use crate::arcade::storage::Query;
use crate::console::{
    Action, Color, Frame, GameInfo, Input, Pen, Point, Prompts, View, confirms, cursor, goes_back,
    sounds,
};

struct HighScores {
    game: &'static GameInfo,
    tables: Vec<ScoreTable>,
    table: usize,
    /// No row is chosen just after initials, so that one more press does not start a replay.
    cursor: Option<usize>,
    newest: Option<usize>,
}

pub(crate) fn open(machine: &mut Machine, game: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(HighScores { cursor: Some(0), ..HighScores::on(machine, game, machine.table(game)) })
}

pub(crate) fn open_on_entry(
    machine: &mut Machine,
    game: &'static GameInfo,
    id: &str,
) -> Box<dyn Screen> {
    let found = machine.data.scores().find(game, id);
    let (table, newest) = found.map(|(table, place, _)| (table, place - 1)).unzip();
    Box::new(HighScores { newest, ..HighScores::on(machine, game, table) })
}

impl HighScores {
    fn on(machine: &mut Machine, game: &'static GameInfo, first: Option<ScoreTable>) -> Self {
        // Attract mode may have left one, which nobody has asked to watch.
        machine.data.loaded_record = None;
        let info = game;
        let modes = info.table_names().into_iter().map(TableKind::Mode);
        let mut tables: Vec<_> =
            modes.map(|variant| ScoreTable { game: info.id, variant }).collect();
        let today = machine.data.today();
        let other_days = machine.data.scores().days(info).into_iter().filter(|&day| day != today);
        let days = info.daily_mode().map(|_| today).into_iter().chain(other_days);
        tables.extend(days.map(|day| ScoreTable::daily(info, day)));
        let table = tables.iter().position(|table| Some(table) == first.as_ref()).unwrap_or(0);
        Self { game, tables, table, cursor: None, newest: None }
    }

    fn entries<'a>(&self, machine: &'a Machine) -> &'a [Entry] {
        machine.data.scores().table(&self.tables[self.table])
    }

    fn chosen_id(&self, machine: &Machine) -> Option<String> {
        Some(self.entries(machine).get(self.cursor?)?.id.clone())
    }

    /// A cabinet lets only today's entries be named, so that a stranger cannot take last week's.
    fn chosen_to_name(&self, machine: &Machine) -> Option<String> {
        let entry = self.entries(machine).get(self.cursor?)?;
        let is_open = machine.venue.keeps_profile || entry.day == machine.data.today();
        (entry.needs_initials() && is_open).then(|| entry.id.clone())
    }

    fn is_locked(&self, machine: &Machine) -> bool {
        matches!(self.tables[self.table].variant, TableKind::Daily(day) if machine.hides_replays(self.game, day))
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
        if let Some(route) = machine.watch_loaded_record() {
            return Go::To(route);
        }
        self.steer(machine, input);
        if let Some(id) = self.chosen_to_name(machine).filter(|_| input.pressed(Action::X)) {
            machine.cues.play(&sounds::CONFIRM);
            return Go::To(Route::LateInitials(self.game, id));
        }
        // The rows are too close for a finger, which only chooses one, and has a button to watch it.
        let is_on_a_row = |at| LIST.contains(at) && !input.pointing().is_finger();
        let confirmed = confirms(input) && input.click().is_none_or(is_on_a_row);
        match self.chosen_id(machine) {
            Some(_) if confirmed && self.is_locked(machine) => {
                machine.cues.play(&sounds::REFUSE);
                Go::Stay
            }
            Some(id) if confirmed => {
                machine.cues.play(&sounds::CONFIRM);
                machine.data.ask(Query::Record(id));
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
        table::draw(frame, machine, view, self.game, &self.tables[self.table], self.cursor);
        if let Some(place) = self.newest {
            let row = row_area(place);
            frame.outline(row, Color::Gold);
            Pen::small(Color::Gold).write(frame, row.x + 52, row.y + 4, "NEW");
        }
        frame.mark_target(LIST);
        if self.tables.len() > 1 {
            frame.mark_target(HEADING);
            Pen::arcade(Color::Yellow).write(frame, PANEL.x + 30, HEADING.y + 3, "◀");
            Pen::arcade(Color::Yellow).right().write(frame, PANEL.right() - 30, HEADING.y + 3, "▶");
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        use Action::{A, B, Down, X};
        if self.chosen_id(machine).is_none() {
            let pick = self.newest.map(|_| (Down, "PICK A REPLAY"));
            return Prompts::new(Vec::from_iter([(A, "DONE")].into_iter().chain(pick)));
        } else if self.is_locked(machine) {
            return Prompts::new([(A, "WATCH AFTER YOUR OWN TRY"), (B, "BACK")]).aimed(1);
        }
        let pointing = machine.devices.pointing;
        let all = [
            Some((A, "WATCH")),
            pointing.is_finger().then_some((Down, "NEXT ROW")),
            self.chosen_to_name(machine).map(|_| (X, "NAME")),
            Some((B, "BACK")),
        ];
        Prompts::new(Vec::from_iter(all.into_iter().flatten())).aimed_by_mouse(pointing)
    }
}
