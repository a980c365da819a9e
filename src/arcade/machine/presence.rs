//! Who is at the machine, and how profiles are entered, left and made.

use super::{Machine, Route};
use crate::arcade::formats::{HouseholdChange, ProfileId};
use crate::console::fingerprint;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Presence {
    /// A face has to be picked first.
    Nobody,
    Adult,
    /// A child can change nothing but their own games.
    Child,
}

impl Machine {
    pub(crate) fn presence(&self) -> Presence {
        self.presence
    }

    pub(crate) fn has_a_child(&self) -> bool {
        self.presence == Presence::Child
    }

    pub(crate) fn offers_settings(&self) -> bool {
        !self.venue.has_operator && !self.has_a_child()
    }

    fn due_presence(&self) -> Presence {
        match self.data.member(self.data.player()) {
            _ if self.presence == Presence::Nobody => Presence::Nobody,
            Some(member) if member.is_deleted => Presence::Nobody,
            Some(member) if member.is_child => Presence::Child,
            _ => Presence::Adult,
        }
    }

    /// Follows what has been done to the player's profile, here or in another window.
    pub(crate) fn review_presence(&mut self) {
        self.presence = self.due_presence();
    }

    /// True if a launcher is no longer the right one for the player's profile.
    pub(crate) fn is_presence_outdated(&self) -> bool {
        self.presence != self.due_presence()
    }

    /// Enters a profile that the store has sent.
    pub(crate) fn sign_in(&mut self, id: ProfileId) {
        self.sign_out();
        self.data.switch_to(id);
        self.remember_the_player();
        self.presence = Presence::Adult;
        self.review_presence();
    }

    /// The faces open on this player next time, and a child's profile opens by itself.
    pub(crate) fn remember_the_player(&mut self) {
        let id = self.data.player();
        if self.data.household().last != id {
            self.data.change_household(HouseholdChange::Pick(id));
        }
    }

    pub(crate) fn sign_out(&mut self) {
        self.leave_game();
        (self.session, self.presence) = (None, Presence::Nobody);
    }

    pub(crate) fn add_profile(&mut self, name: String) -> ProfileId {
        // Two runs may have been given the same seed.
        let salt = self.data.now().timestamp.cast_unsigned() ^ fingerprint(name.bytes());
        let id = ProfileId((self.next_seed() ^ salt).max(1));
        self.data.change_household(HouseholdChange::Add(id, name));
        id
    }
}

impl Route {
    /// Returns where this route leads a child, if anywhere. Every way to a screen passes here.
    pub(crate) fn for_a_child(self) -> Option<Self> {
        use Route::*;
        match self {
            Title(game) | Daily(game) | Lobby(game, _) => Some(Launcher(Some(game))),
            Today => Some(Launcher(None)),
            Launcher(_) | Gate | Help(_) | Legend(..) | Prizes(..) | Medals(_) | Picker(..)
            | OnlyPicker(..) | Ask(_) | Replay(_) | OnlyReplay(_) | Continue(..) | Play
            | PlayPaused | Seats | Pause | Unpause | Countdown(_) | Results | Initials(..)
            | NewEntry(..) => Some(self),
            Attract | Standing | More(_) | Options(_) | Files(..) | Opening(_) | FindFile
            | Share(..) | Editor(..) | BackToEditor | Scores(_) | Saves(_) | LateInitials(..)
            | Settings | Controls | Bind(..) | Operator | Service(_) | Faces | Profiles(_) => None,
        }
    }
}
