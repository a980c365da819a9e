//! The questions that only a web page asks of the arcade.

use std::sync::Arc;

use super::Arcade;
use super::formats::{Ranking, Record};
use super::machine::Shared;
use super::playing::Launch;
use crate::console::{GameInfo, LevelFiles, Options, Setup, ui};
use crate::games::GAMES;

impl Arcade {
    /// True if the screen cannot be played by touching it.
    pub(crate) fn needs_a_stick(&self) -> bool {
        let played = self.machine.session.as_ref().filter(|it| !it.is_demo());
        let is_steered = played.is_some_and(|it| !it.launch.game.flags.takes_pointer);
        (is_steered && self.router.has_a_game()) || self.router.is_in_editor()
    }

    pub(crate) fn wants_phone_keyboard(&self) -> bool {
        self.has_text_field() && ui::has_large_rows(self.machine.devices.pointing)
    }

    /// True if the browser's Back button must not leave the page.
    pub(crate) fn can_go_back(&self) -> bool {
        !self.router.is_at_the_bottom() || self.has_a_child()
    }

    /// Returns the daily results on the screen as a text to pass on, and the link to their challenge.
    pub(crate) fn result_to_share(&self) -> Option<(String, String)> {
        let data = &self.machine.data;
        Some(match self.router.top().shared(&self.machine)? {
            Shared::Game(game, day) => {
                (format!("game={}&daily", game.id), data.share_line(game, day)?)
            }
            Shared::Today => ("today".to_owned(), data.share_today()?),
        })
    }

    /// Returns the last game's record, even if the game is unranked or not over.
    pub(crate) fn last_game(&self) -> Option<Record> {
        self.machine.session.as_ref().map(|session| session.whole_record())
    }

    /// Returns `None` if no game can play this file.
    pub(crate) fn kind_of_levels(&self, file: &Arc<[u8]>) -> Option<&'static LevelFiles> {
        let plays = |game: &'static GameInfo| {
            let setup =
                Setup { file: Some(Arc::clone(file)), ..Setup::new(Options::for_file(game), 0) };
            Launch::new(game, setup, Ranking::Unranked).is_ok()
        };
        GAMES.iter().find_map(|game| game.level_files.as_ref().filter(|_| plays(game)))
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.machine.data.is_unsaved
    }
}
