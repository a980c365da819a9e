//! The medals of Flipping Bananas, and the wins that earn them. A known seed gives a board away, so
//! practice earns none.

use super::play::Bananas;
use super::rules::{
    BananasRules, Event, GameLength, RoundOutcome, SPIKE, TILES, Tile, Variant, expedition,
};
use crate::console::{Awards, Conditions, Medal, Medals, Seat, Sheet, earned, sheet};

static MOUNT: Sheet = sheet!("bananas/medal-mount.png");
static EMBLEMS: Sheet = sheet!("bananas/medals.png", 16, 16);

pub(super) const MEDALS: Medals = Medals {
    mount: &MOUNT,
    emblems: &EMBLEMS,
    all: &[&DOG_TAGS, &GLUTTON, &PICKY, &QUICK_PAW, &JACKPOT, &DAREDEVIL, &GOLD_BUNCH, &PATHFINDER],
};

static DOG_TAGS: Medal = Medal {
    id: "dog-tags",
    title: "DOG TAGS",
    how: "Win with every Spike marked, and nothing else.",
    emblem: 0,
    needs: Conditions::Standard,
};

static GLUTTON: Medal = Medal {
    id: "glutton",
    title: "GLUTTON",
    how: "Win a round with every last banana flipped.",
    emblem: 1,
    needs: Conditions::Standard,
};

static PICKY: Medal = Medal {
    id: "picky",
    title: "PICKY",
    how: "Win a round by flipping only bunches.",
    emblem: 2,
    needs: Conditions::Standard,
};

static QUICK_PAW: Medal = Medal {
    id: "quick-paw",
    title: "QUICK PAW",
    how: "Win a round in 20 seconds, with no hint.",
    emblem: 3,
    needs: Conditions::Standard,
};

static JACKPOT: Medal = Medal {
    id: "jackpot",
    title: "JACKPOT",
    how: "Win a pot of 1000 or more, in fair or shuffle.",
    emblem: 4,
    needs: Conditions::Standard,
};

static DAREDEVIL: Medal = Medal {
    id: "daredevil",
    title: "DAREDEVIL",
    how: "Win three rounds in one game of shuffle.",
    emblem: 5,
    needs: Conditions::Standard,
};

static GOLD_BUNCH: Medal = Medal {
    id: "gold-bunch",
    title: "GOLD BUNCH",
    how: "Go through all fifteen rounds of the expedition.",
    emblem: 6,
    needs: Conditions::Standard,
};

static PATHFINDER: Medal = Medal {
    id: "pathfinder",
    title: "PATHFINDER",
    how: "Finish the whole expedition with no hint.",
    emblem: 7,
    needs: Conditions::Standard,
};

impl Awards for Bananas {
    fn medals(rules: &BananasRules, event: &Event, _: Seat) -> Vec<&'static Medal> {
        let (Some(round), &Event::Flipped { outcome: Some(RoundOutcome::Won { seconds, .. }), .. }) =
            (&rules.round, event)
        else {
            return Vec::new();
        };
        let tiles = || (0..TILES).map(|place| (Tile(place), round.board.0[place]));
        let is_flipped = |tile| !round.visible.is_covered(tile);
        let is_expedition_done =
            matches!(rules.length, GameLength::UpTo(_)) && rules.wins == expedition::ROUNDS;
        earned([
            (&DOG_TAGS, tiles().all(|(tile, value)| round.is_marked(tile) == (value == SPIKE))),
            (&GLUTTON, tiles().all(|(tile, value)| is_flipped(tile) || value == SPIKE)),
            (&PICKY, tiles().all(|(tile, value)| !is_flipped(tile) || value > 1)),
            (&QUICK_PAW, seconds <= 20 && round.hints == 0),
            (&JACKPOT, !rules.is_expedition() && round.pot() >= 1000),
            (&DAREDEVIL, rules.variant == Variant::Shuffle && rules.wins == 3),
            (&GOLD_BUNCH, is_expedition_done),
            (&PATHFINDER, is_expedition_done && rules.hints == 0),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::super::INFO;
    use super::super::rules::{MARKED, Move};
    use super::*;
    use crate::console::testing::{self, check_medals};
    use crate::console::{Game, RunningGame};

    type Rig = testing::Rig<Bananas>;

    /// Wins a first round slowly, with every Spike marked and the bunches flipped last.
    fn thorough_round() -> Rig {
        let mut rig = Rig::new("deal=fair", 1);
        let board = rig.script("settle").game().rules().round.as_ref().unwrap().board;
        let mut tiles: Vec<_> = (0..TILES).map(Tile).collect();
        tiles.sort_by_key(|tile| board.0[tile.0]);
        rig.play(tiles.into_iter().map(|tile| match board.0[tile.0] {
            SPIKE => Move::Memo(tile, MARKED),
            _ => Move::Flip(tile, 21),
        }));
        rig
    }

    #[test]
    fn every_medal_is_earned() {
        let games = [("deal=expedition", 1), ("deal=fair", 1), ("deal=shuffle", 2)];
        let by_bot = games.map(|(it, seed)| Rig::demo(it, seed).script("wait:9000").medals());
        check_medals(&INFO, [by_bot.concat(), thorough_round().medals()].concat());
    }

    #[test]
    fn a_round_earns_only_the_medals_for_how_it_was_won() {
        assert_eq!(thorough_round().medal_ids(), ["dog-tags", "glutton"]);
    }

    #[test]
    fn one_hint_costs_the_medal_for_an_expedition_without() {
        let mut first = Rig::new("deal=expedition", 1);
        let log = first.script("settle y settle wait:60").run.log();
        let mut rig = Rig::resume(Rig::demo("deal=expedition", 1).setup, &log).unwrap();
        let medals = rig.script("wait:9000").medal_ids();
        assert!(medals.contains(&"gold-bunch") && !medals.contains(&"pathfinder"), "{medals:?}");
    }
}
