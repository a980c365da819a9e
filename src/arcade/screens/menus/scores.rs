//! A game's high score tables. Any entry can be watched, and the operator can erase one.

use crate::arcade::formats::{Entry, ScoreChange, ScoreTable, TABLE_LENGTH, TableKind};
use crate::arcade::machine::{Answer, Go, Machine, Question, Route, Screen};
use crate::arcade::pages::table::{self, HEADING, LIST, PANEL, row_area};
use crate::arcade::storage::Query;
use crate::console::{
    Action, Color, Frame, GameInfo, Input, Pen, Point, Prompts, View, confirms, cursor, goes_back,
    sounds,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Watch,
    /// The operator picks an entry or a table to erase.
    Erase,
}

struct HighScores {
    game: &'static GameInfo,
    purpose: Purpose,
    tables: Vec<ScoreTable>,
    table: usize,
    /// No row is chosen just after initials, so that one more press does not start a replay.
    cursor: Option<usize>,
    /// The entry with this id has just been signed.
    newest: Option<String>,
}

pub(crate) fn open(machine: &mut Machine, game: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(HighScores::on(machine, game, machine.table(game)))
}

pub(crate) fn open_to_erase(machine: &mut Machine, game: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(HighScores {
        purpose: Purpose::Erase,
        ..HighScores::on(machine, game, machine.table(game))
    })
}

pub(crate) fn open_on_entry(
    machine: &mut Machine,
    game: &'static GameInfo,
    table: Option<ScoreTable>,
    id: String,
) -> Box<dyn Screen> {
    Box::new(HighScores { cursor: None, newest: Some(id), ..HighScores::on(machine, game, table) })
}

impl HighScores {
    fn on(machine: &mut Machine, game: &'static GameInfo, first: Option<ScoreTable>) -> Self {
        // Attract mode may have left one, which nobody has asked to watch.
        machine.data.loaded_record = None;
        let of_event = machine.event().into_iter().flat_map(|event| {
            event.modes_of(game).into_iter().map(|mode| TableKind::Event(event.id, mode.id.into()))
        });
        let modes = game.table_names().into_iter().map(TableKind::Mode);
        let today = machine.data.today();
        let other_days = machine.data.scores().days(game).into_iter().filter(|&day| day != today);
        let days = game.daily_mode().map(|_| today).into_iter().chain(other_days);
        let variants = of_event.chain(modes).chain(days.map(TableKind::Daily));
        let tables: Vec<_> =
            variants.map(|variant| ScoreTable { game: game.id, variant }).collect();
        let table = tables.iter().position(|table| Some(table) == first.as_ref()).unwrap_or(0);
        Self { game, purpose: Purpose::Watch, tables, table, cursor: Some(0), newest: None }
    }

    /// Returns the entries that show, each with its row. The cursor passes over factory scores.
    fn entries<'a>(&self, machine: &'a Machine) -> Vec<(usize, &'a Entry)> {
        let ranks = machine.ranks(&self.tables[self.table]).into_iter().take(TABLE_LENGTH);
        ranks.enumerate().filter_map(|(row, rank)| Some((row, rank.entry()?))).collect()
    }

    fn chosen<'a>(&self, machine: &'a Machine) -> Option<(usize, &'a Entry)> {
        let entries = self.entries(machine);
        entries.get(self.cursor?).or(entries.last()).copied()
    }

    /// Returns the newest entry's place among [`Self::entries`].
    fn newest_place(&self, machine: &Machine) -> Option<usize> {
        self.entries(machine).iter().position(|(_, entry)| Some(&entry.id) == self.newest.as_ref())
    }

    fn question_of_erasing(&self, entry: &Entry) -> Question {
        let erase = |label: String, change| (label, Answer::Erase(change));
        let (Entry { initials, score, id, .. }, table) = (entry, self.tables[self.table].clone());
        Question {
            accent: self.game.accent,
            title: "ERASE?",
            text: "An entry goes with its replay, for good.",
            answers: vec![
                ("KEEP IT".to_owned(), Answer::Nothing),
                erase(format!("ERASE {initials} {score}"), ScoreChange::Erase(id.clone())),
                erase("ERASE THIS TABLE".to_owned(), ScoreChange::EraseTable(table)),
            ],
        }
    }

    /// A cabinet lets only today's entries be named, so that a stranger cannot take last week's.
    fn chosen_to_name(&self, machine: &Machine) -> Option<String> {
        let (_, entry) = self.chosen(machine).filter(|_| self.purpose == Purpose::Watch)?;
        let is_open = machine.venue.keeps_profile || entry.day == machine.data.today();
        (entry.needs_initials() && is_open).then(|| entry.id.clone())
    }

    /// Says until when the replays are locked, because they would show everyone's deal.
    fn lock(&self, machine: &Machine) -> Option<&'static str> {
        match self.tables[self.table].variant {
            TableKind::Mode(_) => None,
            TableKind::Daily(day) => {
                machine.hides_replays(self.game, day).then_some("WATCH AFTER YOUR OWN TRY")
            }
            TableKind::Event(..) => {
                machine.running_event()?.seed.map(|_| "NO REPLAYS UNTIL THE END")
            }
        }
    }

    fn steer(&mut self, machine: &mut Machine, input: &Input) {
        let before = (self.table, self.cursor);
        let step = Point::new(cursor::turn(input, HEADING), input.step().y);
        if step.x != 0 {
            self.table = cursor::wrap(self.table, step.x, self.tables.len());
            (self.cursor, self.newest) = (Some(0), None);
        }
        let entries = self.entries(machine);
        let count = entries.len() as i32;
        let row_at = |at| {
            entries.iter().position(|&(row, _)| row_area(row).contains(at)).map(|it| it as i32)
        };
        let from = self.cursor.or(self.newest_place(machine)).unwrap_or(0) as i32;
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
        match self.chosen(machine).map(|(_, entry)| entry.clone()) {
            Some(entry) if confirmed && self.purpose == Purpose::Erase => {
                machine.cues.play(&sounds::CONFIRM);
                Go::To(Route::Ask(self.question_of_erasing(&entry)))
            }
            Some(_) if confirmed && self.lock(machine).is_some() => {
                machine.cues.play(&sounds::REFUSE);
                Go::Stay
            }
            Some(entry) if confirmed => {
                machine.cues.play(&sounds::CONFIRM);
                machine.data.ask(Query::Record(entry.id));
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
        let lit = self.chosen(machine).map(|(row, _)| row);
        table::draw(frame, machine, view, self.game, &self.tables[self.table], lit);
        if let Some(place) = self.newest_place(machine) {
            let row = row_area(self.entries(machine)[place].0);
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
        if self.chosen(machine).is_none() {
            let pick = self.newest.as_ref().map(|_| (Down, "PICK A REPLAY"));
            return Prompts::new(Vec::from_iter([(A, "DONE")].into_iter().chain(pick)));
        } else if self.purpose == Purpose::Erase {
            return Prompts::new([(A, "ERASE"), (B, "BACK")]).aimed(1);
        } else if let Some(lock) = self.lock(machine) {
            return Prompts::new([(A, lock), (B, "BACK")]).aimed(1);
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
