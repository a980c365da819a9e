//! How the list of a player's sets is laid out and drawn.

use super::chrome;
use crate::arcade::data::library::{Library, SetOrder};
use crate::arcade::machine::Machine;
use crate::arcade::storage::library::SetSource;
use crate::arcade::storage::listed_set::ListedSet;
use crate::console::ui::{self, List, ListLayout};
use crate::console::{
    Color, Font, Frame, GameInfo, LevelFiles, MID_X, Pen, Point, PointerKind, ROW_HEIGHT, Rect,
    View,
};

const PANEL: Rect = Rect::new(4, 4, 312, 216);
/// The footer tells of the chosen set, and a click on either side of it jumps through the list.
pub(crate) const FOOT: Rect = Rect::new(PANEL.x + 6, PANEL.bottom() - 25, PANEL.w - 12, 22);

/// A tab with no order opens the search.
pub(crate) const TABS: [(&str, Option<SetOrder>); 5] = [
    ("FIND", None),
    ("NAME", Some(SetOrder::Name)),
    ("AUTHOR", Some(SetOrder::Author)),
    ("RECENT", Some(SetOrder::Recent)),
    ("PROGRESS", Some(SetOrder::Progress)),
];

pub(crate) fn tab_area(tab: usize, pointing: PointerKind) -> Rect {
    Rect::new(PANEL.x + 6 + 60 * tab as i32, PANEL.y + 19, 59, ui::row_height(pointing))
}

pub(crate) fn rows(library: &Library, pointing: PointerKind) -> ListLayout {
    let (top, height) = (tab_area(0, pointing).bottom() + 3, ui::row_height(pointing));
    let area = Rect::new(PANEL.x + 6, top, PANEL.w - 15, (FOOT.y - top) / ROW_HEIGHT * ROW_HEIGHT);
    ListLayout { area, height, count: library.len(), columns: 1 }
}

pub(crate) struct FilePage<'a> {
    pub(crate) info: &'static GameInfo,
    pub(crate) levels: &'static LevelFiles,
    pub(crate) list: &'a List,
    /// The stick is on this tab, and not in the list.
    pub(crate) tab: Option<usize>,
}

impl FilePage<'_> {
    /// Only the rows that show are looked at, so that a huge folder costs no more than a small one.
    pub(crate) fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.info));
        let library = &machine.data.library;
        let Some(whereabouts) = &library.whereabouts else { return };
        let title = match &library.source {
            _ if !library.has_files() => return self.draw_empty(frame, machine, whereabouts),
            _ if !library.search.is_empty() => format!("FIND: {}", library.search),
            SetSource::Folder => self.levels.title.to_owned(),
            SetSource::Zip(name, _) => name.clone(),
        };
        ui::titled_panel(frame, PANEL, self.info.accent, &Font::Arcade.fit(&title, FOOT.w - 16));
        self.draw_tabs(frame, library, view);
        self.list.draw(frame, rows(library, view.pointing), |frame, row, area| {
            if let Some(set) = library.row(row) {
                self.draw_row(
                    frame,
                    machine,
                    set,
                    area,
                    row == self.list.cursor && self.tab.is_none(),
                );
            }
        });
        self.draw_foot(frame, library);
    }

    fn draw_empty(&self, frame: &mut Frame, machine: &Machine, whereabouts: &str) {
        let (about, whereabouts) = match machine.venue.shows_data_folder {
            true => (self.levels.about, whereabouts),
            false => ("Drop a file here, or open one with FILES.", ""),
        };
        let about = Font::Small.wrap(about, FOOT.w).into_iter().map(|line| (line, Color::Silver));
        let letters: Vec<_> = whereabouts.chars().collect();
        let per_line = (FOOT.w / Font::Small.advance()) as usize;
        // Its end says the most.
        let path = letters[letters.len().saturating_sub(4 * per_line)..].chunks(per_line);
        let path = path.map(|line| (String::from_iter(line), Color::Yellow));
        let lines: Vec<_> = about.chain(path).collect();
        let panel = Rect::around(Point::new(MID_X, 104), PANEL.w, 50 + 11 * lines.len() as i32);
        ui::titled_panel(frame, panel, self.info.accent, self.levels.title);
        Pen::arcade(Color::White).centered().write(frame, MID_X, panel.y + 26, "NO FILES YET");
        for (y, (line, color)) in (panel.y + 44..).step_by(11).zip(lines) {
            Pen::small(color).centered().write(frame, MID_X, y, &line);
        }
    }

    fn draw_tabs(&self, frame: &mut Frame, library: &Library, view: &View) {
        for (tab, (label, order)) in TABS.into_iter().enumerate() {
            let area = tab_area(tab, view.pointing);
            let is_on = order.map_or(!library.search.is_empty(), |order| order == library.order);
            ui::labelled_toggle(frame, area, is_on, label);
        }
        if let Some(tab) = self.tab {
            ui::brackets(frame, tab_area(tab, view.pointing).inset(-1), Color::Yellow);
        }
    }

    fn draw_row(
        &self,
        frame: &mut Frame,
        machine: &Machine,
        set: &ListedSet,
        area: Rect,
        is_chosen: bool,
    ) {
        let line = ui::row_face(frame, area, ROW_HEIGHT, is_chosen);
        let (tally, color) = match set.cleared(machine.data.progress(self.info)) {
            Some((0, all)) => (all.to_string(), Color::Silver),
            Some((done, all)) if done >= all as usize => (format!("✓{all}"), Color::Lime),
            Some((done, all)) => (format!("{done}/{all}"), Color::Cyan),
            None if set.description.is_some() => ("×".to_owned(), Color::Coral),
            None => (String::new(), Color::Silver),
        };
        let (y, title_color) = (line.y + 3, if is_chosen { Color::Yellow } else { Color::White });
        Pen::small(title_color).write(frame, line.x + 4, y, &Font::Small.fit(&set.title, 144));
        Pen::small(Color::Silver).write(frame, line.x + 154, y, &Font::Small.fit(set.author(), 96));
        Pen::small(color).right().write(frame, line.right() - 3, y, &tally);
    }

    fn draw_foot(&self, frame: &mut Frame, library: &Library) {
        let line = |frame: &mut Frame, y, color, text: &str| {
            Pen::small(color).centered().write(
                frame,
                MID_X,
                FOOT.y + y,
                &Font::Small.fit(text, FOOT.w),
            );
        };
        match library.chosen().map(|set| (set, &set.description)) {
            Some((_, Some(Err(cause)))) => {
                let lines = Font::Small.wrap(cause, FOOT.w);
                line(frame, 2, Color::Coral, lines.first().map_or("", |it| it));
                return line(
                    frame,
                    12,
                    Color::Coral,
                    &lines.get(1..).unwrap_or_default().join(" "),
                );
            }
            Some((set, Some(Ok(facts)))) if !facts.name.eq_ignore_ascii_case(&set.title) => {
                line(
                    frame,
                    2,
                    Color::Silver,
                    &format!("{}, in {}", facts.name, set.place.whole_path()),
                );
            }
            Some((set, _)) => line(frame, 2, Color::Silver, &set.place.whole_path()),
            None if library.reading().is_some() => {}
            None => Pen::arcade(Color::White).centered().write(
                frame,
                MID_X,
                PANEL.center().y,
                "NOTHING IS FOUND",
            ),
        }
        let jump = match library.order {
            SetOrder::Name => "FIRST LETTER",
            SetOrder::Author => "AUTHOR",
            SetOrder::Recent | SetOrder::Progress => "PAGE",
        };
        match library.reading() {
            Some(percent) => line(frame, 12, Color::Cyan, &format!("READING THE SETS: {percent}%")),
            None if library.len() == 0 => {}
            None => line(
                frame,
                12,
                Color::Silver,
                &format!("◀  {} OF {}; JUMP BY {jump}  ▶", self.list.cursor + 1, library.len()),
            ),
        }
    }
}
