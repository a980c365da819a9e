//! The questions that only a web page asks of the arcade.

use super::Arcade;
use super::formats::Record;
use super::machine::Shared;
use crate::console::{Options, ui};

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

    /// Says at which address others can open this page.
    pub(crate) fn set_address(&mut self, address: String) {
        self.machine.own_address = Some(address);
    }

    pub(crate) fn link_to(&self, words: &str) -> Option<String> {
        self.machine.link_to(words)
    }

    /// Returns the last game's record, even if the game is unranked or not over.
    pub(crate) fn last_game(&self) -> Option<Record> {
        self.machine.session.as_ref().map(|session| session.whole_record())
    }

    /// True while a game talks to a player who may not read. It should be heard even on a silenced phone.
    pub(crate) fn needs_a_voice(&self) -> bool {
        let options = self.machine.live_session().map(|session| &session.launch.setup.options);
        let talks = |options: &Options| {
            options.game.picture_menus.is_some_and(|it| (it.has_voice)(options))
        };
        options.is_some_and(talks) && self.settings().volumes().voice > 0
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.machine.data.is_unsaved
    }
}
