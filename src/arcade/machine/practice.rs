//! Asks before anything makes a ranked game practice.

use super::{Answer, FULL_SPEED, Go, Machine, Question, Route};
use crate::arcade::playing::Session;
use crate::console::MenuItem;

fn question(session: &Session, [keep, give_up]: [&str; 2], answer: Answer) -> Route {
    Route::Ask(Question {
        accent: session.launch.game.accent,
        title: "END THE RANKED RUN?",
        text: "The score so far is ranked. The rest would be practice.",
        answers: vec![(keep.to_owned(), Answer::Resume), (give_up.to_owned(), answer)],
    })
}

impl Machine {
    /// Carries out an entry of the pause menu and goes `onward`, unless there is something to ask.
    pub(crate) fn propose_command(&mut self, item: &MenuItem<usize>, onward: Go) -> Go {
        let ends_ranking = |it: &&Session| it.is_ranked() && item.unranking_shortcut.is_some();
        if let Some(session) = self.live_session().filter(ends_ranking) {
            let answer = Answer::Command(item.command);
            return Go::To(question(session, ["KEEP PLAYING", item.label], answer));
        }
        self.command(item.command);
        onward
    }

    /// Returns the question for a ranked game that the settings would slow, once for each speed.
    pub(crate) fn take_question_of_speed(&mut self) -> Option<Route> {
        let speed = self.game_speed(self.live_session()?.launch.game);
        let session = self.session.as_mut()?;
        let is_news = session.offered_speed.replace(speed) != Some(speed);
        let must_ask =
            is_news && speed < FULL_SPEED && session.is_ranked() && !session.is_days_try();
        must_ask.then(|| question(session, ["KEEP FULL SPEED", "SLOW IT DOWN"], Answer::Unrank))
    }

    /// Returns the speed of the game under way. A ranked one is never slowed.
    pub(crate) fn session_speed(&self) -> u32 {
        let unranked = self.session.as_ref().filter(|session| !session.is_ranked());
        unranked.map_or(FULL_SPEED, |session| self.game_speed(session.launch.game))
    }

    pub(crate) fn unrank_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.unrank(&mut self.data);
        }
    }
}
