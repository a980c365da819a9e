//! The moves of a game as lines of text, in a list that is quick to copy however long the game.

use std::ops::{Index, Range};
use std::str::FromStr;
use std::sync::Arc;

use crate::console::base::{ByteSize, InputError, free_in_background, in_background};

const MOVES_A_PAGE: usize = 1024;

/// A record keeps each move as text. The tick only paces playback.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TimedMove {
    pub(crate) tick: u32,
    pub(crate) text: Arc<str>,
}

impl TimedMove {
    /// Returns the length of the move's line in a record.
    pub(crate) fn bytes(&self) -> usize {
        let digits = self.tick.checked_ilog10().unwrap_or(0) as usize + 1;
        digits + " ".len() + self.text.len() + "\n".len()
    }

    pub(crate) async fn read<M: FromStr<Err = InputError> + Send + 'static>(
        self,
    ) -> Result<M, InputError> {
        in_background(self.text.len(), async move || self.text.parse()).await
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Moves {
    /// Every page is full but the last, and none is empty.
    pages: Vec<MovePage>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct MovePage {
    moves: Arc<Vec<TimedMove>>,
    bytes: usize,
}

impl Moves {
    pub(crate) fn len(&self) -> usize {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * MOVES_A_PAGE + last.moves.len())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub(crate) fn get(&self, index: usize) -> Option<&TimedMove> {
        self.pages.get(index / MOVES_A_PAGE)?.moves.get(index % MOVES_A_PAGE)
    }

    pub(crate) fn last(&self) -> Option<&TimedMove> {
        self.pages.last()?.moves.last()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &TimedMove> {
        self.pages.iter().flat_map(|page| page.moves.iter())
    }

    pub(crate) fn push(&mut self, timed: TimedMove) {
        let page = match self.pages.last_mut() {
            Some(page) if page.moves.len() < MOVES_A_PAGE => page,
            _ => self.pages.push_mut(MovePage::default()),
        };
        page.bytes += timed.bytes();
        Arc::make_mut(&mut page.moves).push(timed);
    }

    /// Returns these moves alone. If they begin with the first, they share its full pages.
    pub(crate) fn excerpt(&self, range: Range<usize>) -> Self {
        let shared = if range.start == 0 { range.end / MOVES_A_PAGE } else { 0 };
        let mut excerpt = Self { pages: self.pages[..shared].to_vec() };
        excerpt.extend((range.start + excerpt.len()..range.end).map(|index| self[index].clone()));
        excerpt
    }
}

/// The size is that of the moves' lines in a record.
impl ByteSize for Moves {
    fn byte_size(&self) -> usize {
        self.pages.iter().map(|page| page.bytes).sum()
    }
}

impl Index<usize> for Moves {
    type Output = TimedMove;

    fn index(&self, index: usize) -> &TimedMove {
        &self.pages[index / MOVES_A_PAGE].moves[index % MOVES_A_PAGE]
    }
}

impl Extend<TimedMove> for Moves {
    fn extend<I: IntoIterator<Item = TimedMove>>(&mut self, moves: I) {
        moves.into_iter().for_each(|timed| self.push(timed));
    }
}

impl Drop for Moves {
    fn drop(&mut self) {
        free_in_background(self.byte_size(), std::mem::take(&mut self.pages));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(range: Range<usize>) -> Moves {
        let mut moves = Moves::default();
        moves.extend(range.map(|it| TimedMove { tick: it as u32, text: it.to_string().into() }));
        moves
    }

    #[test]
    fn an_excerpt_has_its_own_moves_and_size_wherever_the_pages_end() {
        let ends = [0, 1, MOVES_A_PAGE - 1, MOVES_A_PAGE, MOVES_A_PAGE + 1, 2 * MOVES_A_PAGE];
        let all = numbered(0..2 * MOVES_A_PAGE);
        for range in ends.into_iter().flat_map(|start| ends.map(|end| start..end.max(start))) {
            let excerpt = all.excerpt(range.clone());
            assert!(excerpt.iter().map(|it| it.tick as usize).eq(range.clone()), "{range:?}");
            assert_eq!(excerpt.byte_size(), range.clone().map(|it| all[it].bytes()).sum::<usize>());
            assert!(excerpt.len() == range.len() && excerpt.get(range.len()).is_none());
            assert!(excerpt == numbered(range));
        }
    }

    #[test]
    fn a_copy_stays_as_it_was_while_the_game_goes_on() {
        let mut moves = numbered(0..5);
        let copy = moves.clone();
        moves.push(copy[0].clone());
        assert_eq!((copy, moves.len()), (numbered(0..5), 6));
    }
}
