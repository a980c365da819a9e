//! Where caves come from: the built-in files, the maker and its solver, and the dealer that
//! picks the next one.

pub(super) mod climb;
mod dealer;
mod maker;
mod solver;
pub(super) mod source;

pub(crate) use dealer::Dealer;
pub(crate) use maker::CaveMaker;
pub(crate) use solver::{Solver, plain_step};
pub(crate) use source::{BASIC, CLASSIC, CaveSource, DEEP, DUO, UserCaves};
