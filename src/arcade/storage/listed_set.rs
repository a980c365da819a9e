//! A set of levels as a list shows it, finds it and sorts it.

use std::cmp::Reverse;

use super::level_files::SetFacts;
use super::library::Place;
use crate::arcade::formats::Progress;
use crate::console::printable;

/// Returns a text without capitals, accents or underscores, as the screen shows none of them.
pub(crate) fn searchable(text: &str) -> String {
    deunicode::deunicode(text).replace('_', " ").to_lowercase()
}

pub(crate) struct ListedSet {
    pub(crate) place: Place,
    /// The file's name, without its extension.
    pub(crate) title: String,
    /// The folder or the zip that the file lies in.
    folder: String,
    /// A search looks through these words, which are [`searchable`].
    pub(crate) words: String,
    /// The author's name is [`searchable`] here, to be sorted by.
    pub(crate) author_words: String,
    /// A set is described only once that is needed.
    pub(crate) description: Option<Result<SetFacts, String>>,
}

/// Returns the sets in the order of their titles, in which a 2 comes before a 10.
pub(super) fn list(places: Vec<Place>) -> Vec<ListedSet> {
    let mut sets: Vec<_> = places.into_iter().map(ListedSet::new).collect();
    sets.sort_by(|a, b| alphanumeric_sort::compare_str(&a.words, &b.words));
    sets
}

impl ListedSet {
    fn new(place: Place) -> Self {
        let path = printable(&place.whole_path()).replace('_', " ");
        let mut parts = path.rsplit('/');
        let (name, folder) =
            (parts.next().unwrap_or_default(), parts.next().unwrap_or_default().to_owned());
        let title = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
        Self {
            words: searchable(&format!("{title}\n{path}")),
            author_words: searchable(&folder),
            place,
            title,
            folder,
            description: None,
        }
    }

    pub(crate) fn describe(&mut self, description: Result<SetFacts, String>) {
        self.description = Some(description);
        self.author_words = searchable(self.author());
        let name = searchable(self.facts().map_or("", |facts| &facts.name));
        self.words += &format!("\n{name}\n{}", self.author_words);
    }

    pub(crate) fn facts(&self) -> Option<&SetFacts> {
        self.description.as_ref()?.as_ref().ok()
    }

    /// Binary sets name no author, but are published in a folder for each.
    pub(crate) fn author(&self) -> &str {
        self.facts().and_then(|facts| facts.author.as_deref()).unwrap_or(&self.folder)
    }

    /// Sets go by their authors' names, and those without come last. A name's first letters are one
    /// number here, since comparing 50,000 texts takes most of a frame.
    pub(crate) fn author_rank(&self) -> (bool, u128, Option<&[u8]>) {
        let name = self.author_words.as_bytes();
        let first = std::array::from_fn(|place| name.get(place).copied().unwrap_or(0));
        (name.is_empty(), u128::from_be_bytes(first), name.get(first.len()..))
    }

    /// Returns the levels that are cleared on the set's best tier, and how many it has.
    pub(crate) fn cleared(&self, progress: &Progress) -> Option<(usize, u32)> {
        let facts = self.facts()?;
        Some((
            progress.tiers_of(&facts.id).map(|set| set.levels.len()).max().unwrap_or(0),
            facts.count,
        ))
    }

    pub(crate) fn played(&self, progress: &Progress) -> Option<i64> {
        progress.tiers_of(&self.facts()?.id).map(|set| set.played.unwrap_or(0)).max()
    }

    /// Sets that are begun come first, the furthest at the top. Then come the finished ones, and then the rest.
    pub(crate) fn progress_rank(&self, progress: &Progress) -> (u8, Reverse<usize>) {
        match self.cleared(progress) {
            None | Some((0, _)) => (2, Reverse(0)),
            Some((done, all)) => {
                (u8::from(done >= all as usize), Reverse(done * 1000 / all as usize))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn authors_go_by_their_whole_names_and_sets_without_one_come_last() {
        let folders = [
            "Ada/",
            "Ada B/",
            "Sixteen letters0/",
            "Sixteen letters0a/",
            "Sixteen letters0b/",
            "Zoe/",
            "",
        ];
        let sets = folders
            .map(|folder| ListedSet::new(Place { path: format!("{folder}set.bd"), member: None }));
        assert!(sets.is_sorted_by(|a, b| a.author_rank() < b.author_rank()));
    }
}
