//! The list of a player's sets of levels: its order, its search and its cursor. It outlasts its screen,
//! so that a player comes back to the same place.

use std::cmp::Reverse;

use crate::arcade::formats::Progress;
use crate::arcade::storage::library::{LibraryAnswer, Place, SetSource};
use crate::arcade::storage::listed_set::{ListedSet, searchable};

/// One request asks about so many sets.
const BATCH: usize = 64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum SetOrder {
    #[default]
    Name,
    Author,
    Recent,
    Progress,
}

#[derive(Default)]
pub(crate) struct Library {
    pub(crate) source: SetSource,
    /// The folder's path is `None` until the source has been listed.
    pub(crate) whereabouts: Option<String>,
    /// The sets are in the order of their titles.
    sets: Vec<ListedSet>,
    pub(crate) order: SetOrder,
    pub(crate) search: String,
    /// The rows are places in `sets`.
    rows: Vec<usize>,
    /// The cursor stays with this set while the rows change, or else at the top.
    chosen: Option<Place>,
    is_stale: bool,
    awaits_facts: bool,
}

impl Library {
    pub(crate) fn of(source: SetSource) -> Self {
        Self { source, ..Self::default() }
    }

    pub(crate) fn take(&mut self, answer: LibraryAnswer) {
        match answer {
            LibraryAnswer::Listing(sets, whereabouts) => {
                (self.sets, self.whereabouts, self.rows) = (sets, Some(whereabouts), Vec::new());
            }
            LibraryAnswer::Facts(described) => {
                for (number, place, description) in described {
                    // The source may have been listed again since the question.
                    if let Some(set) = self.sets.get_mut(number).filter(|set| set.place == place) {
                        set.describe(description);
                    }
                }
                self.awaits_facts = false;
            }
        }
        self.is_stale |= self.needs_all_facts() || self.rows.is_empty();
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn has_files(&self) -> bool {
        !self.sets.is_empty()
    }

    pub(crate) fn row(&self, row: usize) -> Option<&ListedSet> {
        self.sets.get(*self.rows.get(row)?)
    }

    pub(crate) fn cursor(&self) -> usize {
        self.rows
            .iter()
            .position(|&set| Some(&self.sets[set].place) == self.chosen.as_ref())
            .unwrap_or(0)
    }

    pub(crate) fn chosen(&self) -> Option<&ListedSet> {
        self.row(self.cursor())
    }

    pub(crate) fn choose(&mut self, row: usize) {
        self.chosen = self.row(row).map(|set| set.place.clone());
    }

    /// Another order or search starts at the top.
    pub(crate) fn show(&mut self, order: SetOrder, search: String) {
        // Giving up a search keeps what was found under the cursor.
        let keeps_cursor = order == self.order && search.is_empty();
        self.chosen = self.chosen().filter(|_| keeps_cursor).map(|set| set.place.clone());
        (self.order, self.search, self.is_stale) = (order, search, true);
    }

    /// Brings the rows up to date.
    pub(super) fn arrange(&mut self, progress: &Progress) {
        if !self.is_stale {
            return;
        }
        self.is_stale = false;
        let (sets, search) = (&self.sets, searchable(&self.search));
        let is_found =
            |&set: &usize| search.split_whitespace().all(|word| sets[set].words.contains(word));
        self.rows = (0..sets.len()).filter(is_found).collect();
        match self.order {
            SetOrder::Name => {}
            SetOrder::Author => self.rows.sort_by_cached_key(|&it| sets[it].author_rank()),
            SetOrder::Recent => {
                self.rows.sort_by_cached_key(|&it| Reverse(sets[it].played(progress)))
            }
            SetOrder::Progress => {
                self.rows.sort_by_cached_key(|&it| sets[it].progress_rank(progress))
            }
        }
        // A title that begins with the search is most likely what was meant.
        self.rows.sort_by_cached_key(|&it| !sets[it].words.starts_with(&search));
    }

    /// Returns the first row of the next first letter or author, or of the one before. Other orders have none.
    pub(crate) fn next_group(&self, by: i32) -> Option<usize> {
        let group = |&set: &usize| match (self.order, &self.sets[set]) {
            (SetOrder::Author, set) => &set.author_words,
            (_, set) => {
                set.words.get(..1).filter(|it| it.contains(char::is_alphabetic)).unwrap_or("")
            }
        };
        let groups: Vec<_> = self.rows.iter().map(group).collect();
        let starts: Vec<_> =
            (0..groups.len()).filter(|&row| row == 0 || groups[row] != groups[row - 1]).collect();
        if starts.len() < 2 || !matches!(self.order, SetOrder::Name | SetOrder::Author) {
            return None;
        }
        let cursor = self.cursor();
        match by > 0 {
            true => starts.iter().find(|&&row| row > cursor).or(starts.first()).copied(),
            false => starts.iter().rfind(|&&row| row < cursor).or(starts.last()).copied(),
        }
    }

    fn needs_all_facts(&self) -> bool {
        self.order != SetOrder::Name || !self.search.is_empty()
    }

    /// Returns the percentage of the sets that have been read, while the rows depend on more.
    pub(crate) fn reading(&self) -> Option<usize> {
        let done = self.sets.iter().filter(|set| set.description.is_some()).count();
        (self.needs_all_facts() && done < self.sets.len()).then(|| 100 * done / self.sets.len())
    }

    /// Returns the next sets to describe, with those in the `shown` rows first.
    pub(crate) fn next_to_describe(
        &mut self,
        shown: impl Iterator<Item = usize>,
    ) -> Option<Vec<(usize, Place)>> {
        if self.awaits_facts {
            return None;
        }
        let is_unread = |&set: &usize| self.sets[set].description.is_none();
        let mut batch: Vec<_> =
            shown.filter_map(|row| self.rows.get(row).copied()).filter(is_unread).collect();
        if batch.is_empty() && self.needs_all_facts() {
            batch.extend((0..self.sets.len()).filter(is_unread).take(BATCH));
        }
        let places: Vec<_> =
            batch.into_iter().map(|set| (set, self.sets[set].place.clone())).collect();
        self.awaits_facts = !places.is_empty();
        (!places.is_empty()).then_some(places)
    }
}
