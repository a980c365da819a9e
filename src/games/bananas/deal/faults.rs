//! Says what disagrees in clues that no board fits.

use super::logic::first_misfit;
use crate::games::bananas::rules::{Clue, Clues, LINES, SIDE, line_name};

/// The count has found no board, though [`find`] saw nothing wrong.
pub(crate) const NO_BOARD: &str =
    "each line can be filled, but not all ten together: check every number and tile";

/// Returns the first fault that shows without counting. Lines that lack a number are passed over.
pub(crate) fn find(clues: &Clues) -> Option<String> {
    let of_line = |line: usize| {
        let (Clue { bananas, spikes }, name) = (clues.lines[line].whole()?, line_name(line));
        let (least, most) = (SIDE as u8 - spikes, 3 * (SIDE as u8 - spikes));
        let room = if most == 0 { "no".to_owned() } else { format!("{least} to {most}") };
        let fault =
            format!("{name} is {bananas},{spikes}, but with so many Spikes it has {room} bananas");
        (!(least..=most).contains(&bananas)).then_some(fault)
    };
    (0..LINES).find_map(of_line).or_else(|| totals(clues)).or_else(|| misfit(clues))
}

fn totals(clues: &Clues) -> Option<String> {
    let lines = clues.visible()?.clues;
    let differ = |what, number: fn(&Clue) -> u8| {
        let [rows, columns] =
            [&lines[..SIDE], &lines[SIDE..]].map(|it| it.iter().map(number).sum::<u8>());
        (rows != columns)
            .then(|| format!("the rows have {rows} {what}, but the columns have {columns}"))
    };
    differ("bananas", |it| it.bananas).or_else(|| differ("Spikes", |it| it.spikes))
}

fn misfit(clues: &Clues) -> Option<String> {
    let (line, is_alone) = first_misfit(&clues.visible()?)?;

    let other = match (is_alone, line < SIDE) {
        (true, _) => "its known tiles",
        (false, true) => "the columns that cross it",
        (false, false) => "the rows that cross it",
    };
    Some(format!("{} is {}, which disagrees with {other}", line_name(line), clues.lines[line]))
}
