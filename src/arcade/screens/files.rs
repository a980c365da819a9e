//! The cave files of the data folder.

use std::sync::Arc;

use super::form::{self, Form};
use super::{Go, Screen, launcher, play};
use crate::arcade::Session;
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::stored::{Ranking, Request};
use crate::console::{GameInfo, Setup, printable};
use crate::games::GAMES;

pub(super) fn files(machine: &mut Machine, info: &'static GameInfo) -> Box<dyn Screen> {
    machine.requests.push(Request::ListLevels);
    form::screen(LevelFiles(info))
}

/// Starts the game that plays files of levels, on one of them.
pub(in crate::arcade) fn open_levels(machine: &mut Machine, name: &str, bytes: Arc<[u8]>) -> Go {
    let Some(game) = GAMES.iter().find(|game| game.info.takes_file && !machine.kiosk) else {
        return Go::Stay;
    };
    let setup = Setup { file: Some(bytes), ..machine.setup(machine.options(game.info)) };
    match Session::new(game, setup, Ranking::Unranked) {
        Ok(session) => Go::Restart(vec![
            launcher::launcher(machine, Some(game)),
            play::begin(machine, session),
        ]),
        Err(error) => {
            machine.notices.post(format!("{}: {error}", printable(name)));
            Go::Stay
        }
    }
}

struct LevelFiles(&'static GameInfo);

impl Form for LevelFiles {
    type Id = usize;
    const NAME: &'static str = "files";
    const TITLE: &'static str = "CAVE FILES";

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<usize>> {
        const ABOUT: &str =
            "Drop a BDCFF or text file on the window, or put it in the data folder's caves/.";
        let files =
            machine.level_files.iter().enumerate().map(|(place, name)| Row::new(place, name));
        let none = machine.level_files.is_empty().then(|| Row::new(0, "NO FILES YET"));
        files.chain(none).map(|row| row.icon(Icon::File).about(ABOUT)).collect()
    }

    fn choose(&mut self, place: usize, _: i32, machine: &mut Machine) -> Go {
        let name = machine.level_files.get(place).cloned();
        machine.requests.push(name.map_or(Request::ListLevels, Request::LoadLevels));
        Go::Stay
    }
}
