//! A game's unfinished games, the latest first.

use crate::arcade::data::Saved;
use crate::arcade::formats::Ranking;
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::pages::seats;
use crate::console::{Font, GameInfo, Icon, Row, Seat};

const TITLE_WIDTH: i32 = 168;

struct SavedGames(&'static GameInfo);

pub(crate) fn open(game: &'static GameInfo) -> Box<dyn Screen> {
    form::screen("saves", "SAVED GAMES", SavedGames(game))
}

/// A user's set goes by its own name.
fn title<'a>(machine: &'a Machine, saved: &'a Saved) -> &'a str {
    let mut sets = machine.data.progress(saved.game).sets.iter();
    let own = sets.find(|(id, _)| saved.has_file && saved.id.slot.contains(id.as_str()));
    own.map_or(&saved.title, |(_, set)| &set.name)
}

/// Says who is in a game, and how far each has got.
fn standing(machine: &Machine, saved: &Saved) -> String {
    if saved.is_team {
        let [first, second] = Seat::BOTH.map(|seat| seats::name(machine, seat, saved.id.partner()));
        return format!("{first} and {second}:\n{} points so far.", saved.score);
    }
    let Some(second) = saved.second else { return format!("{} points so far.", saved.score) };
    let side =
        |seat, level, score| seats::standing(machine, seat, saved.id.partner(), level, score);
    let first = side(Seat::One, saved.level, saved.score);
    format!("{first}\n{}", side(Seat::Two, second.level, second.score))
}

impl Form for SavedGames {
    type Id = usize;

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<usize>> {
        let saves = machine.data.saves(self.0).enumerate();
        let rows = saves.map(|(place, saved)| {
            let whereabouts = saved.whereabouts(machine.data.today());
            let (title, stage) = match saved.ranking {
                Ranking::Daily(_) => (&*whereabouts, ""),
                _ => (title(machine, saved), &*whereabouts),
            };
            Row::new(place, Font::Arcade.fit(title, TITLE_WIDTH))
                .icon(Icon::File)
                .showing(stage)
                .about(standing(machine, saved))
        });
        rows.collect()
    }

    fn choose(&mut self, place: usize, _: i32, machine: &mut Machine) -> Go {
        let saved = machine.data.saves(self.0).nth(place);
        saved.map_or(Go::Stay, |saved| Go::To(Route::Continue(self.0, saved.id.slot.clone())))
    }
}
