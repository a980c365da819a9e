//! Runs dealers and solvers, which work a slice at a time so that the picture never stalls.

/// The first deal may take this many slices at once, while the screen is still changing.
const OPENING_SLICES: u32 = 12;

/// Runs a tick's share of `work`. `is_opening` is true in the first tick of a game's first deal.
pub(crate) fn for_a_tick<T>(is_opening: bool, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let slices = if is_opening { OPENING_SLICES } else { 1 };
    (0..slices).find_map(|_| work())
}

/// Runs `work` to its end, for callers with no picture to keep moving.
pub(crate) fn finish<T>(mut work: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = work() {
            return result;
        }
    }
}
