//! Deals the pieces, and does the thinking of the bots.

mod dealer;
mod greedy;
mod humanlike;

pub(super) use self::{dealer::*, greedy::*, humanlike::*};
