//! Opens the part of a link after its `#`, such as `game=colorsort&puzzle=AABB/BBAA/----`.

use super::Arcade;
use super::imports::game_of_code;
use super::machine::{Go, Route};
use super::playing::GameRequest;
use super::storage::StoreEvent;
use crate::console::{GameInfo, InputError, Options, quoted, require};
use crate::games;

const MAX_BYTES: usize = 10_000;

fn at(word: &str, error: impl std::fmt::Display) -> InputError {
    InputError::new(format!("{word}: {error}"))
}

/// A link's words are the flags of `quarterbox play`.
fn read(pairs: &[(String, String)]) -> Result<(&'static GameInfo, GameRequest), InputError> {
    let length: usize = pairs.iter().map(|(word, value)| word.len() + value.len()).sum();
    require(length <= MAX_BYTES, &format!("it is over the limit of {MAX_BYTES} letters"))?;
    let (mut game, mut request) = (None, GameRequest::default());
    for (word, value) in pairs {
        match word.as_str() {
            "game" => game = Some(games::find(value)?),
            "daily" => request.daily = true,
            "demo" => request.demo = true,
            "seed" => {
                let wrong = |_| at(word, format!("{} is no whole number", quoted(value)));
                request.seed = Some(value.parse().map_err(wrong)?);
            }
            "players" => request.players = value.parse().map_err(|error| at(word, error))?,
            "puzzle" => request.puzzle = Some(value.clone()),
            "code" => request.code = Some(value.clone()),
            "set" => request.options.push(value.clone()),
            _ => {
                let known = "game, code, daily, puzzle, seed, set, players or demo";
                return Err(InputError::new(format!("{} is none of {known}", quoted(word))));
            }
        }
    }
    let game = game.or_else(|| Some(game_of_code(request.code.as_ref()?)?.0));
    Ok((game.ok_or(InputError::new("it names no game"))?, request))
}

impl Arcade {
    /// A link never costs anything unasked: not the day's one try, and not a saved game.
    pub(crate) fn follow_link(&mut self, pairs: &[(String, String)]) {
        let pairs = pairs.to_vec();
        self.for_an_adult(move |arcade| {
            if let Err(error) = arcade.open_link(&pairs) {
                arcade.receive(StoreEvent::Notice(format!("This link is wrong: {error}")));
            }
        });
    }

    fn open_link(&mut self, pairs: &[(String, String)]) -> Result<(), InputError> {
        if matches!(pairs, [(word, _)] if word == "today") {
            self.machine.leave_game();
            self.go(Go::To(Route::Today));
            return Ok(());
        }
        let (game, request) = read(pairs)?;
        let (usual, _) = self.machine.setup(Options::defaults(game));
        // The game is started here only to find a fault while the player is still where they were.
        let started = request.start(usual.options, usual.seed);
        let launch = started.map_err(|(part, error)| at(part.word(), error))?.launch;

        self.machine.leave_game();
        self.go(Go::To(Route::Title(game)));
        if request.code.is_some() {
            self.machine.keep_received(&launch);
        }
        let is_bare = matches!(pairs, [(word, _)] if word == "game");
        let onward = match request {
            GameRequest { daily: true, .. } => Go::To(Route::Daily(game)),
            _ if is_bare => Go::Stay,
            GameRequest { demo: true, .. } => self.machine.start(launch),
            _ => self.machine.propose(launch, Vec::new()),
        };
        self.go(onward);
        // Nobody has seen what it would wipe away.
        self.wipe = None;
        Ok(())
    }
}
