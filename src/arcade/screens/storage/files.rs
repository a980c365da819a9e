//! A game's files of levels, in the data folder's subfolders and zips.

use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::chrome;
use crate::arcade::storage::Request;
use crate::arcade::storage::library::{ListedFile, Listing, Place};
use crate::console::ui::{self, List, ListLayout};
use crate::console::{
    Action, Color, Font, Frame, GameInfo, Icon, Input, LevelFiles, MID_X, Pen, Point, PointerKind,
    Prompts, ROW_HEIGHT, Rect, Row, View, confirms, cursor, goes_back, sounds,
};

const PANEL: Rect = Rect::new(18, 10, 284, 206);
const LIST: Rect = Rect::new(PANEL.x + 7, PANEL.y + 21, PANEL.w - 14, 13 * ROW_HEIGHT);
/// The footer names the place in the list, and a click on either side turns the page.
const FOOT: Rect = Rect::new(PANEL.x, LIST.bottom(), PANEL.w, 14);

struct FileBrowser {
    info: &'static GameInfo,
    levels: &'static LevelFiles,
    /// The folders that have been entered, each with its cursor.
    trail: Vec<(Listing, List)>,
}

pub(crate) fn open(
    machine: &mut Machine,
    info: &'static GameInfo,
    levels: &'static LevelFiles,
) -> Box<dyn Screen> {
    machine.data.listing = None;
    machine.data.request(Request::Browse(levels, Place::default()));
    Box::new(FileBrowser { info, levels, trail: Vec::new() })
}

fn rows(listing: &Listing, pointing: PointerKind) -> ListLayout {
    let height = ui::row_height(pointing);
    ListLayout { area: LIST, height, count: listing.items.len(), columns: 1 }
}

impl FileBrowser {
    fn draw_empty(&self, frame: &mut Frame, machine: &Machine, listing: &Listing) {
        let about = Font::Small
            .wrap(if machine.venue.shows_data_folder { self.levels.about } else { "" }, LIST.w)
            .into_iter()
            .map(|line| (line, Color::Silver));
        let letters: Vec<_> = listing.path.chars().collect();
        let per_line = (LIST.w / Font::Small.advance()) as usize;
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

    /// Only the rows that show are looked at, so that a huge folder costs no more than a small one.
    fn draw_list(&self, frame: &mut Frame, view: &View, listing: &Listing, list: &List) {
        let title = if self.trail.len() > 1 { &listing.name } else { self.levels.title };
        ui::titled_panel(frame, PANEL, self.info.accent, &Font::Arcade.fit(title, LIST.w));
        let rows = rows(listing, view.pointing);
        list.draw(frame, rows, |frame, place, area| {
            let (ListedFile { name, is_folder, .. }, chosen) =
                (&listing.items[place], place == list.cursor);
            let line = ui::row_face(frame, area, ROW_HEIGHT, chosen);
            let icon = if *is_folder { Icon::Folder } else { Icon::File };
            Row::new((), name).icon(icon).draw_label(frame, line, chosen);
        });
        let count = format!("{} OF {}", list.cursor + 1, listing.items.len());
        // A finger swipes through the list instead.
        let has_pages =
            listing.items.len() as i32 > LIST.h / rows.height && !ui::has_large_rows(view.pointing);
        let foot = if has_pages { format!("◀ {count} ▶") } else { count };
        Pen::small(Color::Silver).centered().write(frame, MID_X, FOOT.y + 4, &foot);
    }
}

impl Screen for FileBrowser {
    fn name(&self, _: &Machine) -> &'static str {
        "files"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            self.trail.pop();
            return if self.trail.is_empty() { Go::Back } else { Go::NewPage };
        }
        let Some((listing, list)) = self.trail.last_mut() else { return Go::Stay };
        let rows = rows(listing, input.pointing());
        let on_row = list.steer(rows, input, &mut machine.cues);
        list.page(rows, cursor::turn(input, FOOT), &mut machine.cues);
        if confirms(input) && (on_row || listing.items.is_empty()) {
            machine.cues.play(&sounds::CONFIRM);
            let place = listing.items.get(list.cursor).map_or(&listing.place, |item| &item.place);
            machine.data.request(Request::Browse(self.levels, place.clone()));
        }
        Go::Stay
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let listing = machine.data.listing.take()?;
        // A second look, or a double tap, brings the same place again.
        self.trail.retain(|(own, _)| own.place != listing.place);
        self.trail.push((listing, List::default()));
        Some(Go::NewPage)
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.info));
        match self.trail.last() {
            Some((listing, _)) if listing.items.is_empty() => {
                self.draw_empty(frame, machine, listing)
            }
            Some((listing, list)) => self.draw_list(frame, view, listing, list),
            None => {}
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        match self.trail.last() {
            Some((listing, _)) if listing.items.is_empty() => {
                Prompts::new([(Action::A, "LOOK AGAIN"), (Action::B, "BACK")])
            }
            _ => Prompts::new([(Action::A, "OPEN"), (Action::B, "BACK")]).aimed(1),
        }
    }
}
