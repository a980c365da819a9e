//! Adds a backup to what is here. It replaces nothing, so a second restore changes nothing.

use std::fmt;

use serde::Serialize;

use super::archive::Archive;
use super::backup;
use super::backup_reader::OpenedBackup;
use super::files::{Files, Postponed};
use super::{Memory, ProfileContents, SCREENSHOTS, Store, drafts, level_files, record_name};
use crate::arcade::formats::{
    Access, Household, HouseholdChange, Indexed, MAX_RECORD_BYTES, MOST_PROFILES, Member,
    MemberChange, ProfileId, Setting, Settings, SharedFile,
};
use crate::console::printable;

#[derive(Debug)]
pub(crate) enum RestoreError {
    /// Nothing has been changed.
    Refused(String),
    /// The storage failed. What was added stays, and the same restore adds the rest.
    Failed(String),
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Refused(cause) | Self::Failed(cause)) = self;
        f.write_str(&printable(cause))
    }
}

/// What a restore has brought in.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Added {
    /// The profiles that are new here, or that had been deleted.
    profiles: usize,
    scores: usize,
    /// The levels that were cleared for the first time, or better than before.
    levels: usize,
    dailies: usize,
    saves: usize,
    drafts: usize,
    files: usize,
    initials: bool,
    profile: bool,
    settings: bool,
    books: bool,
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.profiles, "profile"),
            (self.scores, "high score"),
            (self.levels, "cleared level"),
            (self.dailies, "daily result"),
            (self.saves, "saved game"),
            (self.drafts, "draft"),
            (self.files, "file"),
        ];
        let counted = counts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
        let wholes = [
            (self.initials, "initials"),
            (self.profile, "progress"),
            (self.settings, "settings"),
            (self.books, "books"),
        ];
        let named = wholes.into_iter().filter(|&(is_added, _)| is_added).map(|(_, it)| it.into());
        match counted.chain(named).collect::<Vec<_>>().join(", ") {
            nothing if nothing.is_empty() => f.write_str("Nothing was added: all of it was here."),
            list => write!(f, "Added: {list}."),
        }
    }
}

/// Returns the file as it was and as it is. In the backup, `theirs` lies in the folder of `owner`.
fn merge<T: Indexed>(
    archive: &mut Archive<T>,
    files: &mut Files,
    source: &Files,
    (owner, theirs): (ProfileId, &T),
) -> Result<(T, T), Postponed> {
    archive.file.refresh(files)?;
    let before = archive.file.current();
    let mut after = before.clone();
    after.merge(theirs);
    for id in after.ids() {
        if let Ok(record) = source.bytes(&owner.path(&record_name::<T>(&id)), MAX_RECORD_BYTES)
            && !files.exists(&archive.path_of(&id))
        {
            files.write(&archive.path_of(&id), &record)?;
        }
    }
    archive.commit(files, after.clone())?;
    Ok((before, after))
}

/// True if the `earlier` backup has profiles, scores or daily results that the `later` one lacks.
pub(crate) fn has_other_results(earlier: &[u8], later: &[u8]) -> Result<bool, RestoreError> {
    let mut store = Store::new(Memory::default(), 0);
    store.restore(later)?;
    let known = store.household.current().all().len();
    let added = store.restore(earlier)?;
    Ok(added.scores + added.dailies > 0 || store.household.current().all().len() > known)
}

impl Store {
    /// Adds a backup. The arcade learns of what was added with the next request.
    pub(crate) fn restore(&mut self, zip: &[u8]) -> Result<Added, RestoreError> {
        let mut source =
            OpenedBackup::open(zip).map_err(|it| RestoreError::Refused(it.to_string()))?;
        let _lock = self.files.lock();
        self.take_in(&mut source).map_err(|Postponed(cause)| {
            // The error says the same, and nothing will try a restore again by itself.
            self.files.take_notices();
            RestoreError::Failed(cause)
        })
    }

    fn take_in(&mut self, source: &mut OpenedBackup) -> Result<Added, Postponed> {
        self.settings.refresh(&mut self.files)?;
        self.household.refresh(&mut self.files)?;
        self.books.refresh(&mut self.files)?;
        let mut added = Added::default();

        let theirs = (ProfileId::FIRST, &source.contents.scores);
        let (before, after) = merge(&mut self.tables, &mut self.files, &source.files, theirs)?;
        added.scores = after.ids().difference(&before.ids()).count();
        added.initials = added.scores == 0 && after != before;

        let (their_household, their_settings) =
            (&source.contents.household, &source.contents.settings);
        added.profiles = self.take_household(their_household, their_settings)?;
        let (household, mut access) = (self.household.current(), Access::new());
        for (member, theirs) in their_household.all().iter().zip(&source.profiles) {
            let Some(own) = household.counterpart(their_household, member.id) else { continue };
            self.take_profile(own, theirs, &mut source.files, &mut added)?;
            if their_household.identity_of(member.id).is_none() && !household.is_anonymous() {
                let name = household.member(own).map_or("", Member::name);
                self.files
                    .tell(format!("That backup is from before profiles, so it went to {name}."));
            }
            if own == ProfileId::FIRST {
                access = their_settings.for_member(member).access();
            }
        }

        let files = &mut self.files;
        let mut books = self.books.current();
        books.merge(&source.contents.books);
        added.books = books != self.books.current();
        self.books.commit(files, books)?;

        // What has been chosen here stays, and the rest is as in the backup.
        let settings = self.settings.laid_over(their_settings.with_access(&access));
        added.settings = settings != self.settings.current();
        if added.settings {
            self.settings.write(files, settings)?;
        }

        added.drafts = take_drafts(files, source)?;
        added.files = take_files(files, source)?;
        Ok(added)
    }

    /// Returns the number of profiles that have come in. The list is written before their files,
    /// so that a restore that is cut short finds the same profiles again.
    fn take_household(
        &mut self,
        theirs: &Household,
        settings: &Settings,
    ) -> Result<usize, Postponed> {
        let (before, mut theirs) = (self.household.current(), theirs.clone());
        let mut after = before.clone();
        let replaces_first = self.is_first_unused() && theirs != before;
        if replaces_first {
            after.hand_first_to(&theirs);
        }
        // Their first profile may be another one here, and must bring its settings for access.
        for setting in Setting::ACCESS {
            let access = MemberChange::Access(setting, settings.word(setting).to_owned());
            theirs.apply(&HouseholdChange::Edit(ProfileId::FIRST, access));
        }
        after.merge(&theirs);
        if after != before {
            after.apply(&HouseholdChange::Identify(self.fresh_id()));
        }
        let is_waiting = |member: &&Member| {
            let own = after.counterpart(&theirs, member.id).and_then(|id| after.member(id));
            own.is_some_and(|own| own.is_deleted)
        };
        for member in theirs.present().filter(is_waiting) {
            self.files.tell(format!(
                "There are {MOST_PROFILES} profiles already, so {} waits among the deleted ones.",
                member.name()
            ));
        }
        let staying =
            if replaces_first && !theirs.is_anonymous() { 0 } else { before.present().count() };
        let count = after.present().count() - staying;
        self.household.commit(&mut self.files, after).map(|()| count)
    }

    fn take_profile(
        &mut self,
        id: ProfileId,
        theirs: &ProfileContents,
        source: &mut Files,
        added: &mut Added,
    ) -> Result<(), Postponed> {
        let (own, files) = self.of(id);
        let (before, after) = merge(&mut own.profile, files, source, (theirs.id, &theirs.profile))?;
        added.levels += after.levels_better_than(&before);
        added.dailies += after.daily_count() - before.daily_count();
        added.profile |= after != before;
        own.saves.refresh(files);
        for header in &theirs.saves {
            // One that proves damaged is set aside, and comes along as a file.
            if let Ok(Some(game)) = header.id.slots().read(source, &header.id.slot) {
                added.saves += usize::from(own.saves.add(files, &game)?);
            }
        }
        Ok(())
    }
}

fn keep_both(files: &mut Files, path: &str, bytes: &[u8]) -> Result<usize, Postponed> {
    files.keep_both(path, bytes).map(usize::from).map_err(|error| files.postpone(path, &error))
}

fn take_drafts(files: &mut Files, source: &OpenedBackup) -> Result<usize, Postponed> {
    let mut added = 0;
    for levels in level_files::kinds() {
        let name = drafts::name_of(levels);
        let Ok(theirs) = source.files.text(&name, levels.max_bytes) else { continue };
        added += match drafts::read(files, levels, &name)? {
            None => keep_both(files, &name, &source.bytes(&name))?,
            Some(own) if drafts::revision(&own) == drafts::revision(&theirs) => 0,
            Some(_) => keep_both(files, &drafts::spare_name_of(levels), &source.bytes(&name))?,
        };
    }
    Ok(added)
}

/// Adds the user's levels, whatever was set aside, and last the screenshots, which matter least.
fn take_files(files: &mut Files, source: &OpenedBackup) -> Result<usize, Postponed> {
    let lies_in = |path: &str, folder: &str| path.split('/').next() == Some(folder);
    let mut paths = backup::inventory(&source.files).0;
    paths.retain(|path| {
        path.contains(".aside-")
            || lies_in(path, SCREENSHOTS)
            || level_files::kinds().any(|kind| lies_in(path, kind.folder))
    });
    paths.sort_by_key(|path| lies_in(path, SCREENSHOTS));
    paths.iter().map(|path| keep_both(files, path, &source.bytes(path))).sum()
}
