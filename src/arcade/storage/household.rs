//! What the store settles about the list of profiles, because only it sees the whole folder.

use super::profile_store::ProfileStore;
use super::slots::Slots;
use super::{Contents, Store};
use crate::arcade::formats::{
    Household, HouseholdChange, MOST_PROFILES, MemberChange, Profile, ProfileId, SharedFile,
};
use crate::console::{InputError, require, split_mix};

impl Store {
    /// Returns a profile's part of the store, which is kept up to date from now on.
    pub(super) fn of(&mut self, id: ProfileId) -> (&mut ProfileStore, &mut super::Files) {
        let fresh = || ProfileStore::new(id, self.entropy ^ id.0);
        (self.profiles.entry(id).or_insert_with(fresh), &mut self.files)
    }

    /// Adds a profile's files to `contents`, so that the arcade opens in that profile.
    pub(crate) fn admit(&mut self, contents: &mut Contents, id: ProfileId) {
        let (own, files) = self.of(id);
        contents.player = Some(own.open(files));
        contents.household = self.household.current();
        contents.notices.extend(self.files.take_notices());
    }

    /// Returns the profile with this name, and makes it if there is none.
    pub(crate) fn find_or_add(&mut self, name: &str) -> Result<ProfileId, InputError> {
        if let Some(member) = self.household.current().named(name) {
            return Ok(member.id);
        }
        let id = self.fresh_id();
        self.household.current().check_not_deleted(name)?;
        self.household.current().check_name(None, name)?;
        let _lock = self.files.lock();
        self.household.refresh(&mut self.files).map_err(|cause| InputError::new(cause.0))?;
        let household = self.household.current();
        if let Some(member) = household.named(name) {
            return Ok(member.id);
        }
        let names = household.names();
        require(household.has_room(), &format!("there are {MOST_PROFILES} already: {names}"))?;
        let (id, change) = match self.is_first_unused() {
            true => {
                let naming = MemberChange::Name(name.to_owned());
                (ProfileId::FIRST, HouseholdChange::Edit(ProfileId::FIRST, naming))
            }
            false => (id, HouseholdChange::Add(id, name.to_owned())),
        };
        self.change_household(change);
        // If this fails, the change waits like any other.
        let _ = self.household.sync(&mut self.files);
        Ok(id)
    }

    pub(super) fn fresh_id(&mut self) -> ProfileId {
        self.entropy = split_mix(self.entropy);
        ProfileId(self.entropy.max(1))
    }

    /// Gives the first profile an identity, so that a backup of it is never taken for somebody else's.
    pub(super) fn identify_first(&mut self) {
        let is_in_the_way = self.files.obstacles().contains_key(Household::FILE);
        if self.household.current().identity_of(ProfileId::FIRST).is_none() && !is_in_the_way {
            let identity = self.fresh_id();
            self.household.change(HouseholdChange::Identify(identity));
        }
    }

    pub(super) fn change_household(&mut self, change: HouseholdChange) {
        self.identify_first();
        self.household.change(change);
    }

    /// True if nobody has played as the first profile, or named it.
    pub(super) fn is_first_unused(&self) -> bool {
        let has_saves = !Slots(ProfileId::FIRST).list(&self.files).is_ok_and(|it| it.is_empty());
        self.household.current() == Household::default()
            && !self.files.exists(Profile::FILE)
            && !has_saves
    }

    /// Puts back into the list the profiles that only their folders know of, as after damage to it.
    pub(super) fn recover_profiles(&mut self) {
        let folders = self.files.entries(ProfileId::FOLDER).unwrap_or_default().folders;
        for id in folders.into_iter().filter_map(|name| ProfileId::try_from(name).ok()) {
            let is_lost = self.household.stored().member(id).is_none();
            if is_lost && self.files.exists(&id.path(Profile::FILE)) {
                self.change_household(HouseholdChange::Recover(id));
            }
        }
    }
}
