//! Says which prize each rack wins.

use crate::console::{Prize, Sheet, sheet};
use crate::games::pinstrike::rules::{Difficulty, Mark, PinstrikeRules};

pub(crate) static LARGE: Sheet = sheet!("pinstrike/prizes.png", 40, 40);
pub(crate) static SMALL: Sheet = sheet!("pinstrike/prizes-small.png", 20, 20);

/// Each difficulty's prizes have these names, in the order of the sheets.
#[rustfmt::skip]
const NAMES: [[&str; 10]; 6] = [
    ["Duck", "Teddy", "Car", "Boat", "Ball", "Drum", "Kite", "Robot", "Train", "Rocket"],
    ["Cat", "Dog", "Pig", "Frog", "Rabbit", "Panda", "Chick", "Fox", "Mouse", "Owl"],
    ["Fish", "Whale", "Crab", "Starfish", "Octopus", "Shell", "Turtle", "Jellyfish", "Anchor", "Lifebuoy"],
    ["Ice Cream", "Cupcake", "Lollipop", "Doughnut", "Sweet", "Biscuit", "Cake", "Ice Lolly", "Pizza", "Burger"],
    ["Sun", "Moon", "Rainbow", "Planet", "Saucer", "Balloon", "Key", "Diamond", "Crown", "Cup"],
    ["Apple", "Cherries", "Banana", "Strawberry", "Pear", "Orange", "Grapes", "Melon", "Carrot", "Pineapple"],
];

pub(crate) fn name(difficulty: Difficulty, rack: u32) -> &'static str {
    NAMES[difficulty as usize][rack as usize - 1]
}

/// Returns a rack's prize as it looks once it is won.
pub(crate) fn of_rack(difficulty: Difficulty, rack: u32) -> Prize {
    Prize { shelf: difficulty as usize, level: rack, is_won: true }
}

/// Returns the prize of each rack of a match in which these marks have been earned.
pub(crate) fn of_match(rules: &PinstrikeRules, marks: &[Mark]) -> Vec<Prize> {
    let prize = |(place, (difficulty, rack))| {
        let mark: Option<&Mark> = marks.get(place);
        Prize { is_won: mark.is_some_and(|&it| it != Mark::GaveUp), ..of_rack(difficulty, rack) }
    };
    rules.racks().enumerate().map(prize).collect()
}
