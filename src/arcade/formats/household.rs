//! The list of profiles. What each has earned lies in its own files.

use serde::{Deserialize, Serialize};

use super::member::{UNNAMED, check_name, name_key};
use super::{LONGEST_NAME, Member, MemberChange, ProfileId, SharedFile, from_json, to_json};
use crate::console::{InputError, quoted, require};

const VERSION: u64 = 1;
pub(crate) const MOST_PROFILES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Household {
    /// The first profile comes first, and deleted ones are among them.
    #[serde(rename = "profiles")]
    members: Vec<Member>,
    /// Other machines know the first profile by this. It has none until somebody plays.
    #[serde(default)]
    first_identity: Option<ProfileId>,
    /// This face was picked last.
    #[serde(default)]
    pub(crate) last: ProfileId,
}

#[derive(Clone)]
pub(crate) enum HouseholdChange {
    Add(ProfileId, String),
    /// A profile's folder is there, but the list has lost it.
    Recover(ProfileId),
    Edit(ProfileId, MemberChange),
    Pick(ProfileId),
    /// The first profile gets this identity, unless it has one.
    Identify(ProfileId),
}

impl Default for Household {
    fn default() -> Self {
        Self { members: vec![Member::default()], first_identity: None, last: ProfileId::FIRST }
    }
}

impl Household {
    pub(crate) fn all(&self) -> &[Member] {
        &self.members
    }

    /// Yields the profiles that have not been deleted.
    pub(crate) fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_deleted)
    }

    pub(crate) fn has_several(&self) -> bool {
        self.present().count() > 1
    }

    pub(crate) fn has_room(&self) -> bool {
        self.present().count() < MOST_PROFILES
    }

    pub(crate) fn member(&self, id: ProfileId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Member> {
        self.present().find(|member| name_key(member.name()) == name_key(name))
    }

    /// Fails if the name is only that of a deleted profile, which a new one must not be taken for.
    pub(crate) fn check_not_deleted(&self, name: &str) -> Result<(), InputError> {
        let is_deleted = self.named(name).is_none()
            && self.members.iter().any(|it| name_key(it.name()) == name_key(name));
        require(
            !is_deleted,
            &format!("{} was deleted; CHANGE PROFILES can bring it back", quoted(name)),
        )
    }

    /// True for somebody alone who has never used profiles.
    pub(crate) fn is_anonymous(&self) -> bool {
        matches!(&self.members[..], [only] if !only.has_a_name())
    }

    pub(crate) fn names(&self) -> String {
        self.present().map(|member| quoted(member.name())).collect::<Vec<_>>().join(", ")
    }

    /// Returns the profile of a command that names none, and that has nobody to ask.
    pub(crate) fn usual(&self) -> ProfileId {
        self.present().find(|member| !member.is_child).map_or(ProfileId::FIRST, |member| member.id)
    }

    /// Returns the profile in which the launcher opens unasked. A restart must not let a child out.
    pub(crate) fn opening_player(&self) -> Option<ProfileId> {
        let child = self.present().find(|member| member.id == self.last && member.is_child);
        child.map(|child| child.id).or((!self.has_several()).then(|| self.usual()))
    }

    /// True if another grown-up's profile would remain without this one.
    pub(crate) fn can_spare(&self, id: ProfileId) -> bool {
        self.present().any(|member| member.id != id && !member.is_child)
    }

    /// Fails if the profile with this id, or else a new one, cannot have this name.
    pub(crate) fn check_name(&self, id: Option<ProfileId>, name: &str) -> Result<(), InputError> {
        check_name(name)?;
        let is_free = self.named(name).is_none_or(|member| Some(member.id) == id);
        require(is_free, &format!("somebody is already called {}", quoted(name.trim())))
    }

    /// Returns the id by which every machine knows a profile.
    pub(crate) fn identity_of(&self, id: ProfileId) -> Option<ProfileId> {
        if id == ProfileId::FIRST { self.first_identity } else { Some(id) }
    }

    pub(crate) fn known_as(&self, identity: ProfileId) -> Option<&Member> {
        self.members.iter().find(|member| self.identity_of(member.id) == Some(identity))
    }

    /// Returns who a profile of the `other` household is here. One from before there were
    /// profiles is the first, and so is somebody anonymous to somebody else who is.
    pub(crate) fn counterpart(&self, other: &Self, id: ProfileId) -> Option<ProfileId> {
        match other.identity_of(id).filter(|_| !(self.is_anonymous() && other.is_anonymous())) {
            Some(identity) => self.known_as(identity).map(|member| member.id),
            None => Some(ProfileId::FIRST),
        }
    }

    /// Makes the first profile that of the `other` household. Nobody may have used it.
    pub(crate) fn hand_first_to(&mut self, other: &Self) {
        self.first_identity = other.first_identity;
        self.members[0] = other.members[0].clone();
    }

    fn unused_face(&self) -> usize {
        (0..).find(|&face| self.present().all(|member| member.face != face)).unwrap_or(0)
    }

    /// Puts a profile into the list, whatever another window or machine has done meanwhile: it
    /// gets a number after a name that is taken, and waits as deleted if there is no room.
    fn put(&mut self, mut member: Member) {
        let id = member.id;
        let stem: String = member.name().chars().take(LONGEST_NAME - 2).collect();
        let mut numbered = (2..).map(|number| format!("{stem} {number}"));
        if !member.is_deleted && self.check_name(Some(id), member.name()).is_err() {
            member.name = numbered.find(|name| self.check_name(Some(id), name).is_ok());
        }
        member.is_deleted |= self.present().filter(|other| other.id != id).count() >= MOST_PROFILES;
        match self.members.iter_mut().find(|own| own.id == id) {
            Some(own) => *own = member,
            None => self.members.push(member),
        }
    }

    /// Somebody must stay who can manage the profiles.
    fn edit(&mut self, id: ProfileId, change: &MemberChange) {
        let Some(mut member) = self.member(id).cloned() else { return };
        member.apply(change);
        if self.can_spare(id) || !(member.is_child || member.is_deleted) {
            self.put(member);
        }
    }
}

impl SharedFile for Household {
    const FILE: &'static str = "household.json";
    type Change = HouseholdChange;

    fn read(text: &str) -> Result<Self, InputError> {
        let all: Self = from_json(text, VERSION)?;
        let first = all.members.first().map(|member| member.id);
        require(first == Some(ProfileId::FIRST), "the first profile is missing")?;
        let ids: std::collections::BTreeSet<_> = all.members.iter().map(|it| it.id).collect();
        require(ids.len() == all.members.len(), "two profiles have one id")?;
        require(all.present().count() <= MOST_PROFILES, "there are more than eight profiles")?;
        require(all.present().any(|member| !member.is_child), "no profile is a grown-up's")?;
        all.members.iter().try_for_each(|member| check_name(member.name()))?;
        Ok(all)
    }

    fn write(&self) -> String {
        to_json(self, VERSION)
    }

    fn apply(&mut self, change: &HouseholdChange) {
        match *change {
            HouseholdChange::Add(id, ref name) => {
                self.put(Member::new(id, name, self.unused_face()))
            }
            HouseholdChange::Recover(id) if self.member(id).is_some() => {}
            HouseholdChange::Recover(id) => self.put(Member::new(id, UNNAMED, self.unused_face())),
            HouseholdChange::Edit(id, ref change) => self.edit(id, change),
            HouseholdChange::Pick(id) => self.last = id,
            HouseholdChange::Identify(identity) => {
                self.first_identity = self.first_identity.or(Some(identity));
            }
        }
    }

    /// A profile that is here keeps its name, face and rules, and comes back if it was deleted.
    fn merge(&mut self, other: &Self) {
        for theirs in &other.members {
            let own = self.counterpart(other, theirs.id);
            match (own, other.identity_of(theirs.id)) {
                (Some(_), _) if theirs.is_deleted => {}
                (Some(own), _) => self.edit(own, &MemberChange::Deleted(false)),
                (None, Some(identity)) => {
                    let mut newcomer = theirs.clone();
                    newcomer.id = identity;
                    self.put(newcomer);
                }
                (None, None) => {}
            }
        }
    }
}
