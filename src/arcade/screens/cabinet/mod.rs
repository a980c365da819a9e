//! Attract mode and the operator's pages.

pub(crate) mod attract;
pub(crate) mod bookkeeping;
pub(crate) mod input_test;
pub(crate) mod operator;
pub(crate) mod prices;
pub(crate) mod sound;
pub(crate) mod test_pattern;
