//! Attract mode, an event's standing and the operator's pages.

pub(crate) mod attract;
pub(crate) mod bookkeeping;
pub(crate) mod erasing;
pub(crate) mod event_setup;
pub(crate) mod games_on_offer;
pub(crate) mod input_test;
pub(crate) mod operator;
pub(crate) mod prices;
pub(crate) mod sound;
pub(crate) mod standing;
pub(crate) mod stick;
pub(crate) mod test_pattern;
