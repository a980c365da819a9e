//! `mode=versus`: two stars side by side, whose flares send cinders at each other.

mod cinders;
mod play;
mod rules;
mod screen;

pub(super) use play::Versus;

#[cfg(test)]
mod tests;
