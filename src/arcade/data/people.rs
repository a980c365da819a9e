//! Who lives here and who is playing, with each one's initials and settings for access.

use super::Data;
use crate::arcade::formats::{
    Household, HouseholdChange, Member, MemberChange, ProfileChange, ProfileId, Setting, Settings,
    SharedFile,
};
use crate::arcade::storage::Request;
use crate::console::Seat;

impl Data {
    pub(crate) fn household(&self) -> &Household {
        &self.household
    }

    pub(crate) fn take_household(&mut self, household: Household) {
        self.household = household;
        self.refresh_settings();
    }

    pub(crate) fn change_household(&mut self, change: HouseholdChange) {
        self.household.apply(&change);
        self.request(Request::ChangeHousehold(change));
        self.refresh_settings();
    }

    pub(crate) fn edit_member(&mut self, id: ProfileId, change: MemberChange) {
        self.change_household(HouseholdChange::Edit(id, change));
    }

    pub(crate) fn player(&self) -> ProfileId {
        self.player
    }

    /// Returns `None` in a cabinet, whose players are strangers.
    pub(crate) fn member(&self, id: ProfileId) -> Option<&Member> {
        self.household.member(id).filter(|_| self.keeps_profiles)
    }

    /// Returns who sits in a seat of a game in which player 2 has the identity `partner`.
    pub(crate) fn member_at(&self, seat: Seat, partner: Option<ProfileId>) -> Option<&Member> {
        match seat {
            Seat::One => self.member(self.player),
            Seat::Two => self.member(self.household.known_as(partner?)?.id),
        }
    }

    /// The profile must be [open](Data::is_open).
    pub(crate) fn switch_to(&mut self, id: ProfileId) {
        self.player = id;
        self.options.clear();
        self.refresh_settings();
        self.reopen_days_ahead();
    }

    pub(crate) fn settings_of(&self, id: ProfileId) -> Settings {
        let machine = &self.machine_settings;
        self.member(id).map_or_else(|| machine.clone(), |member| machine.for_member(member))
    }

    /// Turns one of [`Setting::ACCESS`] for one profile.
    pub(crate) fn turn_access(&mut self, id: ProfileId, setting: Setting, by: i32) {
        if id == ProfileId::FIRST {
            return self.change_settings(|settings| settings.turn(setting, by));
        }
        let word = setting.spec().turn(self.settings_of(id).word(setting), by);
        self.edit_member(id, MemberChange::Access(setting, word));
    }

    /// Returns what was last entered for a seat whose player is asked for initials.
    pub(crate) fn last_initials(&self, seat: Seat) -> Option<&str> {
        let own = &self.profile_of(self.player).initials;
        [own, &self.guests_initials][seat as usize].as_deref().filter(|_| self.keeps_profiles)
    }

    pub(crate) fn keep_initials(&mut self, seat: Seat, initials: String) {
        match seat {
            Seat::One => self.change_profile(self.player, ProfileChange::Initials(initials)),
            Seat::Two => self.guests_initials = Some(initials),
        }
    }
}
