//! Counts layers: what a colour still lacks, and what that tells of the layers that are hidden.

use super::{Board, HIDDEN, MAX_COLORS};

/// A spot is a bottle, and a layer in it from 0 at the bottom.
pub(crate) type Spot = (usize, u32);

impl Board {
    /// Returns how many more layers a colour needs to fill whole bottles.
    pub(crate) fn missing_of(&self, color: u8) -> u32 {
        self.layers_of(color).next_multiple_of(self.height()) - self.layers_of(color)
    }

    /// Yields a colour once for each layer that it lacks.
    pub(crate) fn missing(&self) -> impl Iterator<Item = u8> {
        let colors = 1..=MAX_COLORS as u8;
        colors.flat_map(|color| std::iter::repeat_n(color, self.missing_of(color) as usize))
    }

    /// True if the hidden layers can make every colour fill whole bottles.
    pub(crate) fn adds_up(&self) -> bool {
        let spare = self.layers_of(HIDDEN).checked_sub(self.missing().count() as u32);
        spare.is_some_and(|spare| spare.is_multiple_of(self.height()))
    }

    pub(crate) fn hidden_spots(&self) -> Vec<Spot> {
        let bottles = self.bottles().iter().enumerate();
        let spots = bottles.flat_map(|(place, bottle)| {
            let hidden = (0..).zip(bottle.colors()).filter(|&(_, color)| color == HIDDEN);
            hidden.map(move |(layer, _)| (place, layer))
        });
        spots.collect()
    }

    /// Returns the first hidden layer that lies on top, where the player can now see it.
    pub(crate) fn uncovered(&self) -> Option<Spot> {
        let place = self.bottles().iter().position(|bottle| bottle.top() == HIDDEN)?;
        Some((place, self.bottles()[place].level() - 1))
    }

    pub(crate) fn recolored(self, (place, layer): Spot, color: u8) -> Self {
        self.with_bottle(place, self.bottles()[place].recolored(layer, color))
    }

    /// Gives the hidden layers these colours, in the order of [`Board::hidden_spots`].
    pub(crate) fn filled(self, colors: &[u8]) -> Self {
        let spots = self.hidden_spots().into_iter().zip(colors);
        spots.fold(self, |board, (spot, &color)| board.recolored(spot, color))
    }

    /// Fills in the hidden layers if counting leaves only one colour for them.
    pub(crate) fn decided(self) -> Self {
        let missing: Vec<_> = self.missing().collect();
        let is_one_color = missing.first() == missing.last();
        let is_decided = is_one_color && missing.len() as u32 == self.layers_of(HIDDEN);
        if is_decided { self.filled(&missing) } else { self }
    }
}
