//! What a game offers besides play, and has no room for on its title.

use super::{Go, Route, Screen};
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::menu::form::{self, Form};
use crate::console::{Cartridge, GameInfo, Icon, LevelFiles};

#[derive(Clone, Copy)]
enum Item {
    Options,
    Scores,
    Files(&'static LevelFiles),
    Workshop(&'static LevelFiles),
}

struct More(&'static Cartridge);

pub(in crate::arcade) fn open(game: &'static Cartridge) -> Box<dyn Screen> {
    form::screen("more", game.info.title, More(game))
}

impl Form for More {
    type Id = Item;

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0.info)
    }

    fn rows(&self, _: &Machine) -> Vec<Row<Item>> {
        let mut rows = vec![
            Row::new(Item::Options, "OPTIONS")
                .icon(Icon::Gear)
                .about("Make it easier, harder or more to your taste."),
            Row::new(Item::Scores, "HIGH SCORES")
                .icon(Icon::GoldMedal)
                .about("The ten best of each mode. Any can be watched."),
        ];
        if let Some(levels) = &self.0.info.level_files {
            let files = Row::new(Item::Files(levels), levels.title).icon(Icon::Folder);
            rows.push(files.about("Play what you or other people have made."));
            rows.extend(levels.workshop.as_ref().map(|workshop| {
                Row::new(Item::Workshop(levels), workshop.title)
                    .icon(Icon::Pencil)
                    .about("Make your own.")
            }));
        }
        rows
    }

    fn choose(&mut self, item: Item, _: i32, _: &mut Machine) -> Go {
        Go::To(match item {
            Item::Options => Route::Options(self.0),
            Item::Scores => Route::Scores(self.0),
            Item::Files(levels) => Route::Files(self.0, levels),
            Item::Workshop(levels) => Route::Workshop(self.0, levels),
        })
    }
}
