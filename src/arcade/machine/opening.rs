//! Where the arcade starts.

use super::{Go, Machine, Route};
use crate::arcade::playing::{Launch, Playback, Session};
use crate::console::{GameInfo, Player};

/// What is on the screen first.
pub(crate) enum Opening {
    Launcher,
    Game(Box<Session>, IfSaved),
    Picker(Box<Launch>),
    /// Today's: the try that is waiting, or else a new one.
    Daily(&'static GameInfo, Player, IfSaved),
    /// The program ends with it.
    Replay(Playback),
}

/// What a new game does about a saved one of its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfSaved {
    Ask,
    /// The new game is then not saved.
    Keep,
    Replace,
}

impl Opening {
    /// Each opens over the one before.
    pub(crate) fn routes(self, machine: &mut Machine) -> Vec<Route> {
        match self {
            Self::Launcher => vec![Route::Launcher(machine.data.last_played())],
            Self::Replay(playback) => vec![Route::OnlyReplay(playback)],
            Self::Picker(plan) => vec![Route::OnlyPicker(*plan, None)],
            Self::Game(session, if_saved) => start(machine, *session, if_saved),
            Self::Daily(game, player, if_saved) => {
                let today = machine.data.today();
                let saved =
                    machine.data.saved_daily(game, today).filter(|_| player == Player::Person);
                if let Some(saved) = saved {
                    return vec![Route::Continue(game, saved.id.slot.clone())];
                }
                let ranking = machine.daily_ranking(game, today);
                match Session::new(Launch::daily(game, today, ranking, player)) {
                    Ok(session) => start(machine, session, if_saved),
                    Err(_) => vec![Route::Title(game)],
                }
            }
        }
    }
}

fn start(machine: &mut Machine, mut session: Session, if_saved: IfSaved) -> Vec<Route> {
    let title = Route::Title(session.plan.game);
    if session.is_demo() {
        machine.begin(session);
        return vec![Route::Play];
    } else if !machine.can_pay_for(&session.plan) {
        return vec![title];
    }
    let saved = machine.data.saved_like(&session.plan.save_kind()).map(|saved| saved.id.clone());
    if machine.is_slowed_try(&session.plan) || (saved.is_some() && if_saved == IfSaved::Ask) {
        return match machine.propose(session.plan, Vec::new()) {
            Go::To(question) => vec![title, question],
            Go::Stay | Go::Back => vec![title],
        };
    }
    match (saved, if_saved) {
        (Some(id), IfSaved::Replace) => machine.discard_save(id),
        (Some(_), _) => session.spare_the_save(),
        (None, _) => {}
    }
    machine.begin(session);
    vec![Route::Play]
}
