//! Deals the pieces that a seed makes due in each mode.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::console::{InputError, random, require};
use crate::games::hexaflare::rules::{
    Piece, Playfield, STAGE_COUNT, Supply, VersusRules, VoyageMove, VoyageRules, piece_names,
};

/// Each attempt at a stage starts this much further on in the seed's pieces, so no two are alike.
const PIECES_AN_ATTEMPT: u64 = 10_000;
/// Each round of versus starts this much further on in the seed's pieces.
const PIECES_A_ROUND: u64 = 1_000_000;

/// Returns piece `number` of a sequence of shuffled bags, each of which holds all ten kinds.
fn from_bags(seed: u64, number: u64) -> Piece {
    let mut bag: [u8; Piece::KINDS as usize] = std::array::from_fn(|kind| kind as u8);
    bag.shuffle(&mut random(seed, number / u64::from(Piece::KINDS)));
    Piece(bag[(number % u64::from(Piece::KINDS)) as usize])
}

/// Returns the pieces that fill the queue. A mode without previews draws them without a bag.
pub(crate) fn marathon_pieces(playfield: &Playfield, seed: u64) -> Vec<Piece> {
    let piece = |number| match playfield.features.has_previews {
        true => from_bags(seed, number),
        false => Piece(random(seed, number).random_range(0..Piece::KINDS)),
    };
    (playfield.dealt..).take(playfield.pieces_wanted()).map(piece).collect()
}

/// Returns the move to the next stage, unless one is being played.
pub(crate) fn next_arrival(rules: &VoyageRules) -> Option<VoyageMove> {
    let number = rules.destination()?;
    Some(VoyageMove::Arrive { number, is_last: number as usize == STAGE_COUNT })
}

pub(crate) fn voyage_pieces(rules: &VoyageRules, seed: u64) -> Vec<Piece> {
    let piece = |number: u64| match rules.stage().supply {
        Supply::Fixed(names) => names[number as usize].parse().ok(),
        _ => Some(from_bags(seed, u64::from(rules.attempts) * PIECES_AN_ATTEMPT + number)),
    };
    (rules.playfield.dealt..).take(rules.playfield.pieces_wanted()).filter_map(piece).collect()
}

pub(crate) fn versus_pieces(rules: &VersusRules, seed: u64) -> Vec<Piece> {
    let first = u64::from(rules.round - 1) * PIECES_A_ROUND + rules.pieces.len() as u64;
    (first..).take(Piece::KINDS.into()).map(|number| from_bags(seed, number)).collect()
}

/// Refuses pieces other than those that the seed makes `due`.
pub(crate) fn require_due(pieces: &[Piece], due: &[Piece]) -> Result<(), InputError> {
    require(pieces == due, &format!("the seed deals other pieces, {}", piece_names(due)))
}
