//! What a game offers besides play, and has no room for on its title.

use crate::arcade::formats::Entry;
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::storage::library::SetSource;
use crate::console::{GameInfo, Icon, LevelFiles, Row};

#[derive(Clone, Copy)]
enum Item {
    Options,
    Scores,
    Medals,
    Choose,
    Initials,
    Files(&'static LevelFiles),
    Editor(&'static LevelFiles),
}

struct More(&'static GameInfo);

pub(crate) fn open(game: &'static GameInfo) -> Box<dyn Screen> {
    form::screen("more", game.title, More(game))
}

impl More {
    /// Returns the newest entry that has no initials.
    fn unnamed_score<'a>(&self, machine: &'a Machine) -> Option<&'a Entry> {
        let own = machine.data.scores().entries().filter(|it| it.table.game == self.0.id);
        own.map(|it| it.entry).filter(|it| it.needs_initials()).max_by_key(|it| it.day)
    }
}

impl Form for More {
    type Id = Item;

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let mut rows = vec![
            Row::new(Item::Options, "OPTIONS")
                .icon(Icon::Gear)
                .about("Make it easier, harder or more to your taste."),
            Row::new(Item::Scores, "HIGH SCORES")
                .icon(Icon::GoldMedal)
                .about("The ten best of each mode. Any can be watched."),
        ];
        if machine.venue.keeps_profile {
            let medals = Row::new(Item::Medals, "MEDALS").icon(Icon::Rosette);
            rows.push(medals.about("Things worth trying, in every game."));
        }
        if let Some(levels) = &self.0.level_files {
            let files = Row::new(Item::Files(levels), levels.title).icon(Icon::Folder);
            rows.push(files.about("Play what you or other people have made."));
            rows.extend(levels.editor.as_ref().map(|editor| {
                Row::new(Item::Editor(levels), editor.title)
                    .icon(Icon::Pencil)
                    .about("Make your own.")
            }));
        }
        if let Some(levels) = self.0.levels.as_ref().filter(|_| self.0.picture_menus.is_some()) {
            let choose = Row::new(Item::Choose, levels.choose).icon(Icon::Star);
            rows.push(choose.about("Start where you like, or watch your best run."));
        }
        let initials = Row::new(Item::Initials, "NAME A SCORE").icon(Icon::Pencil);
        let initials = initials.about("A high score has no initials yet.");
        rows.extend(self.unnamed_score(machine).map(|_| initials));
        rows
    }

    fn choose(&mut self, item: Item, _: i32, machine: &mut Machine) -> Go {
        Go::To(match item {
            Item::Options => Route::Options(self.0),
            Item::Scores => Route::Scores(self.0),
            Item::Medals => Route::Medals(self.0),
            Item::Choose => match machine.launch(self.0) {
                Some(launch) => Route::Picker(launch, None),
                None => return Go::Stay,
            },
            Item::Initials => match self.unnamed_score(machine) {
                Some(entry) => Route::LateInitials(self.0, entry.id.clone()),
                None => return Go::Stay,
            },
            Item::Files(levels) => Route::Files(self.0, levels, SetSource::Folder),
            Item::Editor(levels) => Route::Editor(self.0, levels),
        })
    }
}
