//! A game that the command line or a link asks for. Both use the same words.

use std::sync::Arc;

use super::{Launch, Session};
use crate::arcade::formats::Ranking;
use crate::console::{GameInfo, InputError, Mode, Options, Player, Players, Setup, UserFile};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct GameRequest {
    pub(crate) daily: bool,
    pub(crate) demo: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) players: Players,
    pub(crate) puzzle: Option<String>,
    pub(crate) file: Option<Arc<[u8]>>,
    /// A text with the code of a level, which is played in place of a file.
    pub(crate) code: Option<String>,
    /// Each is a `KEY=VALUE` pair.
    pub(crate) options: Vec<String>,
}

/// The part of a request that is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RequestPart {
    Daily,
    Options,
    Puzzle,
    File,
    Code,
}

impl RequestPart {
    /// Returns its word in a link, which is its flag without the dashes.
    pub(crate) fn word(self) -> &'static str {
        ["daily", "set", "puzzle", "file", "code"][self as usize]
    }
}

pub(crate) type RequestError = (RequestPart, InputError);

impl GameRequest {
    pub(crate) fn player(&self) -> Player {
        if self.demo { Player::Demo } else { Player::Person }
    }

    fn level_of_code(&self, game: &GameInfo) -> Result<Option<Arc<[u8]>>, InputError> {
        let Some(code) = &self.code else { return Ok(None) };
        let codes = game.level_files.as_ref().and_then(|levels| levels.codes);
        let codes = codes.ok_or_else(|| InputError::new(format!("{} has no codes", game.id)))?;
        Ok(Some((codes.read)(code)?.into_bytes().into()))
    }

    /// Starts the game in the mode of `usual`, unless the request belongs to another. `fresh_seed`
    /// is used if the request has none.
    pub(crate) fn start(&self, usual: Options, fresh_seed: u64) -> Result<Session, RequestError> {
        let (game, id) = (usual.game, usual.game.id);
        let refuse = |part, cause| Err((part, InputError::new(cause)));
        let plain = Self { daily: true, demo: self.demo, ..Self::default() };
        if self.daily && game.daily_mode().is_none() {
            return refuse(RequestPart::Daily, format!("{id} has no daily challenge"));
        } else if self.daily && *self != plain {
            let cause = "a daily challenge is for one player, and the same for everyone";
            return refuse(RequestPart::Daily, cause.to_owned());
        } else if self.puzzle.is_some() && game.puzzles.is_none() {
            return refuse(RequestPart::Puzzle, format!("{id} has no puzzles"));
        } else if self.file.is_some() && game.level_files.is_none() {
            return refuse(RequestPart::File, format!("{id} plays no files"));
        }

        let file =
            self.level_of_code(game).map_err(|it| (RequestPart::Code, it))?.or(self.file.clone());
        let can_play = |mode: &Mode| {
            (mode.takes_puzzle || self.puzzle.is_none()) && (mode.takes_file || file.is_none())
        };
        let mut options =
            usual.request(&self.options, can_play).map_err(|it| (RequestPart::Options, it))?;
        options.players = self.players;
        let setup = Setup {
            puzzle: self.puzzle.clone(),
            file: file.map(UserFile::new),
            player: self.player(),
            ..Setup::new(options, self.seed.unwrap_or(fresh_seed))
        };
        let ranking = if self.seed.is_some() { Ranking::Unranked } else { Ranking::Ranked };
        let culprit = match (&self.file, &self.puzzle) {
            (Some(_), _) => RequestPart::File,
            (_, Some(_)) => RequestPart::Puzzle,
            _ => RequestPart::Options,
        };
        Launch::new(game, setup, ranking).and_then(Session::new).map_err(|error| (culprit, error))
    }
}
