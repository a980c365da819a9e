//! `mode=voyage`: twelve stars, each with a goal of its own.

mod chart;
mod lessons;
mod play;
mod rules;
mod screen;
mod set;
mod stars;

pub(super) use play::Voyage;
pub(super) use set::LEVELS;

#[cfg(test)]
mod tests;
