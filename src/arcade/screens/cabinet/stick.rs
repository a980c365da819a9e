//! The operator's pages for a USB stick, which say at every moment whether it can be pulled.

use std::path::PathBuf;

use crate::arcade::machine::{Go, Machine, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::storage::stick::{StickReport, StickTask};
use crate::console::{Color, Font, Frame, Icon, MID_X, Pen, Rect, Row, ui};

fn is_working(machine: &Machine) -> bool {
    matches!(machine.data.stick, Some(StickReport::Working))
}

fn draw_report(frame: &mut Frame, report: Option<&StickReport>, panel: Rect) {
    let (color, heading, text) = match report {
        Some(StickReport::Working) => (Color::Yellow, "WORKING. DO NOT PULL THE STICK", ""),
        Some(StickReport::Done(text) | StickReport::Copied(text)) => {
            (Color::Lime, "DONE. YOU CAN PULL THE STICK", &**text)
        }
        Some(StickReport::Failed(text)) => (Color::Coral, "THAT DID NOT WORK", &**text),
        Some(StickReport::Backups(_)) | None => (
            Color::Sky,
            "PUT A STICK IN, THEN CHOOSE",
            "It must be FAT or exFAT, as new sticks are.",
        ),
    };
    let mut lines = Font::Small.wrap(text, panel.w - 14);
    lines.truncate(6);
    let plate = Rect { y: panel.bottom() + 8, h: 22 + 10 * lines.len() as i32, ..panel };
    ui::panel(frame, plate, color.darker());
    Pen::arcade(color).centered().write(frame, MID_X, plate.y + 7, heading);
    for (y, line) in (plate.y + 19..).step_by(10).zip(&lines) {
        Pen::small(Color::White).centered().write(frame, MID_X, y, line);
    }
}

#[derive(Clone, Copy)]
enum Item {
    Write,
    Restore,
    CopyLevels,
}

struct Stick;

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    machine.data.stick.take_if(|report| !matches!(report, StickReport::Working));
    form::screen("stick", "USB STICK", Stick)
}

impl Form for Stick {
    type Id = Item;

    fn rows(&self, _: &Machine) -> Vec<Row<Item>> {
        vec![
            Row::new(Item::Write, "WRITE TO THE STICK")
                .icon(Icon::Disk)
                .about("A backup, and the books and scores for a spreadsheet, in a new folder."),
            Row::new(Item::Restore, "RESTORE A BACKUP")
                .icon(Icon::Undo)
                .about("Lists the backups on the stick, newest first."),
            Row::new(Item::CopyLevels, "COPY CAVE SETS IN")
                .icon(Icon::Folder)
                .about("Copies all that are on the stick, and offers them to players."),
        ]
    }

    fn choose(&mut self, item: Item, _: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Write => machine.data.ask_stick(StickTask::Write),
            Item::Restore => return Go::To(Route::Service(ServicePage::Backups)),
            Item::CopyLevels => machine.data.ask_stick(StickTask::CopyLevels),
        }
        Go::NewPage
    }

    fn is_busy(&self, machine: &Machine) -> bool {
        is_working(machine)
    }

    fn decorate(&self, frame: &mut Frame, machine: &Machine, panel: Rect) {
        draw_report(frame, machine.data.stick.as_ref(), panel);
    }
}

struct Backups;

pub(crate) fn open_backups(machine: &mut Machine) -> Box<dyn Screen> {
    machine.data.ask_stick(StickTask::ListBackups);
    form::screen("backups", "WHICH BACKUP?", Backups)
}

fn backups(machine: &Machine) -> &[(String, PathBuf)] {
    if let Some(StickReport::Backups(backups)) = &machine.data.stick { backups } else { &[] }
}

impl Form for Backups {
    type Id = usize;

    fn rows(&self, machine: &Machine) -> Vec<Row<usize>> {
        let about = "Its scores, books and event are added, and any settings that you have not changed here.";
        let names = backups(machine).iter().map(|(name, _)| name).enumerate();
        names
            .map(|(place, name)| Row::new(place, name).small().icon(Icon::Disk).about(about))
            .collect()
    }

    fn choose(&mut self, place: usize, _: i32, machine: &mut Machine) -> Go {
        let path = backups(machine)[place].1.clone();
        machine.data.ask_stick(StickTask::Restore(path));
        Go::Back
    }

    /// The page before tells why there is no list.
    fn is_over(&self, machine: &Machine) -> bool {
        matches!(machine.data.stick, Some(StickReport::Failed(_)))
    }

    fn is_busy(&self, machine: &Machine) -> bool {
        is_working(machine)
    }

    fn decorate(&self, frame: &mut Frame, machine: &Machine, panel: Rect) {
        if is_working(machine) {
            draw_report(frame, machine.data.stick.as_ref(), panel);
        }
    }
}
