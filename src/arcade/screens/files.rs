//! A game's files of levels in the data folder.

use super::{Go, Screen};
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::menu::form::{self, Form};
use crate::arcade::store::Query;
use crate::console::{GameInfo, LevelFiles};

struct Files {
    info: &'static GameInfo,
    levels: &'static LevelFiles,
}

pub(in crate::arcade) fn open(
    machine: &mut Machine,
    info: &'static GameInfo,
    levels: &'static LevelFiles,
) -> Box<dyn Screen> {
    machine.data.ask(Query::LevelNames(levels));
    form::screen("files", levels.title, Files { info, levels })
}

impl Form for Files {
    type Id = usize;

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.info)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<usize>> {
        let names = &machine.data.level_names;
        let files = names.iter().enumerate().map(|(place, name)| Row::new(place, name));
        let none = names.is_empty().then(|| Row::new(0, "NO FILES YET"));
        files.chain(none).map(|row| row.icon(Icon::File).about(self.levels.about)).collect()
    }

    fn choose(&mut self, place: usize, _: i32, machine: &mut Machine) -> Go {
        machine.data.ask(match machine.data.level_names.get(place) {
            Some(name) => Query::Levels(self.levels, name.clone()),
            None => Query::LevelNames(self.levels),
        });
        Go::Stay
    }
}
