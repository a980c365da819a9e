//! The part of a link after its `#`, such as `game=colorsort&puzzle=AABB/BBAA/----`.

use super::Arcade;
use super::plan::Plan;
use super::route::{Go, Route};
use super::session::Session;
use super::store::News;
use super::stored::Ranking;
use crate::console::{InputError, Options, Player, Setup, quoted, require};
use crate::games;

const MAX_BYTES: usize = 2000;

/// Its words are the flags of `quarterbox play`.
#[derive(Default, PartialEq)]
struct Link<'a> {
    game: Option<&'a str>,
    daily: bool,
    demo: bool,
    seed: Option<&'a str>,
    players: Option<&'a str>,
    puzzle: Option<&'a str>,
    options: Vec<&'a str>,
}

fn at(word: &str) -> impl Fn(InputError) -> InputError {
    move |error| InputError::new(format!("{word}: {error}"))
}

impl<'a> Link<'a> {
    fn read(pairs: &'a [(String, String)]) -> Result<Self, InputError> {
        let length: usize = pairs.iter().map(|(word, value)| word.len() + value.len()).sum();
        require(length <= MAX_BYTES, &format!("it is over the limit of {MAX_BYTES} letters"))?;
        let mut link = Self::default();
        for (word, value) in pairs {
            match word.as_str() {
                "game" => link.game = Some(value),
                "daily" => link.daily = true,
                "demo" => link.demo = true,
                "seed" => link.seed = Some(value),
                "players" => link.players = Some(value),
                "puzzle" => link.puzzle = Some(value),
                "set" => link.options.push(value),
                _ => {
                    let known = "game, daily, puzzle, seed, set, players or demo";
                    return Err(InputError::new(format!("{} is none of {known}", quoted(word))));
                }
            }
        }
        Ok(link)
    }

    fn apply_to(&self, setup: &mut Setup) -> Result<(), InputError> {
        self.options.iter().try_for_each(|pair| setup.options.assign(pair)).map_err(at("set"))?;
        if let Some(players) = self.players {
            setup.options.players = players.parse().map_err(at("players"))?;
        }
        if let Some(seed) = self.seed {
            let wrong = |_| InputError::new(format!("seed: {} is no whole number", quoted(seed)));
            setup.seed = seed.parse().map_err(wrong)?;
        }
        setup.puzzle = self.puzzle.map(str::to_owned);
        setup.player = if self.demo { Player::Demo } else { Player::Person };
        Ok(())
    }
}

impl Arcade {
    /// A link never costs anything unasked: not the day's one try, and not a saved game.
    pub(crate) fn follow_link(&mut self, pairs: &[(String, String)]) {
        if let Err(error) = Link::read(pairs).and_then(|link| self.open_link(&link)) {
            self.receive(News::Notice(format!("This link is wrong: {error}")));
        }
    }

    fn open_link(&mut self, link: &Link<'_>) -> Result<(), InputError> {
        let game = games::find(link.game.ok_or(InputError::new("it names no game"))?)?;
        let is_bare = *link == Link { game: link.game, daily: link.daily, ..Link::default() };
        require(is_bare || !link.daily, "the daily challenge is the same for everyone")?;
        require(game.info.has_daily() || !link.daily, "that game has no daily challenge")?;
        require(game.info.puzzles.is_some() || link.puzzle.is_none(), "that game has no puzzles")?;

        let (mut setup, ranking) = self.machine.setup(Options::defaults(game.info.options));
        link.apply_to(&mut setup)?;
        let ranking = if link.seed.is_some() { Ranking::Unranked } else { ranking };
        let plan = Plan::new(game, setup, ranking)?;
        // Only to find a fault while the player is still where they were.
        Session::new(plan.clone()).map_err(at("puzzle"))?;

        self.machine.leave_game();
        self.go(Go::To(Route::Title(game)));
        let onward = match link {
            Link { daily: true, .. } => Go::To(Route::Daily(game)),
            _ if is_bare => Go::Stay,
            Link { demo: true, .. } => self.machine.start(plan),
            _ => self.machine.propose(plan, Vec::new()),
        };
        self.go(onward);
        // Nobody has seen what it would wipe away.
        self.wipe = None;
        Ok(())
    }
}
