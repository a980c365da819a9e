//! What the machine does with files of levels, and with the codes and links in which a level travels.

use std::sync::Arc;

use super::{Machine, Route};
use crate::arcade::formats::Ranking;
use crate::arcade::playing::Launch;
use crate::arcade::storage::Request;
use crate::console::{GameInfo, InputError, Options, Setup, UserFile};

impl Machine {
    pub(crate) fn launch_file(
        &mut self,
        game: &'static GameInfo,
        file: UserFile,
    ) -> Result<Launch, InputError> {
        let chosen = Some(self.options(game)).filter(|options| options.mode().takes_file);
        let mut options = chosen.unwrap_or_else(|| Options::for_file(game));
        options.on_credit = self.venue.takes_coins;
        let (setup, _) = self.setup(options);
        Launch::new(game, Setup { file: Some(file), ..setup }, Ranking::Unranked)
    }

    /// Puts the level of a game that was started from a code among the player's files.
    pub(crate) fn keep_received(&mut self, launch: &Launch) {
        if let (Some(levels), Some(file), Some(set)) =
            (&launch.game.level_files, &launch.setup.file, &launch.levels)
        {
            self.data.request(Request::KeepReceived(
                levels,
                set.level_name(1).to_owned(),
                Arc::clone(&file.bytes),
            ));
        }
    }

    /// Returns the list that a game's set was picked from, if it was.
    pub(crate) fn list_behind(&self, launch: &Launch) -> Option<Route> {
        let (levels, library) = (launch.game.level_files.as_ref()?, &self.data.library);
        let own = library.chosen()?.facts()?;
        let source = library.source.clone();
        launch.levels.as_ref()?.id().starts_with(&own.id).then_some(Route::Files(
            launch.game,
            levels,
            source,
        ))
    }

    /// Returns a link with these words after its `#`, if the address of a page is known.
    pub(crate) fn link_to(&self, words: &str) -> Option<String> {
        let address = self.own_address.as_ref().or(self.data.settings().page_address.as_ref());
        address.map(|address| format!("{address}#{words}"))
    }
}
