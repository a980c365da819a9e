//! Deals the pieces, and does the thinking of the bots.

mod dealer;
mod greedy;
mod humanlike;

pub(super) use dealer::{marathon_pieces, next_arrival, require_due, versus_pieces, voyage_pieces};
pub(super) use greedy::{GreedyBot, wants_pulse};
pub(super) use humanlike::{HumanlikeBot, Skill};

#[cfg(test)]
pub(super) use greedy::cost;
