//! Awards the medals that games and editors report.

use super::Machine;
use crate::arcade::formats::{ProfileChange, ProgressChange};
use crate::console::{Conditions, GameInfo, Medal, Seat};

impl Machine {
    /// Awards what the game under way has earned since the last call, as far as its conditions allow.
    pub(crate) fn collect_medals(&mut self) {
        let Some(session) = &mut self.session else { return };
        let earned = session.run.take_medals();
        if earned.is_empty() || session.is_demo() {
            return;
        }
        let (game, mut conditions) =
            (session.launch.game, session.launch.setup.conditions(session.is_ranked()));
        if session.was_slowed {
            conditions = conditions.min(Conditions::Practice);
        }
        for (seat, medal) in earned.into_iter().filter(|(_, it)| it.is_open_to(conditions)) {
            self.award(seat, game, medal);
        }
    }

    /// Stores and announces a medal, unless the player has it or has no profile to keep it in.
    pub(crate) fn award(&mut self, seat: Seat, game: &'static GameInfo, medal: &'static Medal) {
        let partner = self.session.as_ref().and_then(|session| session.launch.partner);
        let Some(id) = self.data.member_at(seat, partner).map(|member| member.id) else { return };
        // A medal that is being announced may not have come back from the store yet.
        let is_new = self.data.profile_of(id).of(game).earned_on(medal).is_none()
            && !self.new_medals.contains(id, medal);
        if is_new {
            let earned = ProgressChange::Medal { id: medal.id, day: self.data.today() };
            self.data.change_profile(id, ProfileChange::Game(game.id, earned));
            self.new_medals.push(id, game, medal);
        }
    }
}
