//! Opens the arcade on what the command line has asked for.

use super::{Go, Machine, Route};
use crate::arcade::playing::{Launch, Playback, Session};
use crate::arcade::storage::library::SetSource;
use crate::console::{GameInfo, LevelFiles, Player};

/// What is on the screen first.
pub(crate) enum Opening {
    Launcher,
    Game(Box<Session>, IfSaved),
    /// The game's level has come as a code.
    Received(Box<Session>, IfSaved),
    Picker(Box<Launch>),
    Files(&'static GameInfo, &'static LevelFiles, SetSource),
    /// Today's challenge: the try that is waiting, or else a new one.
    Daily(&'static GameInfo, Player, IfSaved),
    /// The program ends with this replay.
    Replay(Playback),
}

/// What a new game does about a saved one of its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfSaved {
    Ask,
    /// The saved game stays, and the new game is not saved.
    Keep,
    Replace,
}

impl Opening {
    /// Returns the first screens, each of which opens over the one before.
    pub(crate) fn routes(self, machine: &mut Machine) -> Vec<Route> {
        match self {
            Self::Launcher => vec![Route::Launcher(machine.data.last_played())],
            Self::Replay(playback) => vec![Route::OnlyReplay(playback)],
            Self::Picker(launch) => vec![Route::OnlyPicker(*launch, None)],
            Self::Game(session, if_saved) => start(machine, *session, if_saved),
            Self::Received(session, if_saved) => {
                machine.keep_received(&session.launch);
                start(machine, *session, if_saved)
            }
            Self::Files(game, levels, source) => {
                vec![Route::Title(game), Route::Files(game, levels, source)]
            }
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
    let title = Route::Title(session.launch.game);
    if session.is_demo() {
        machine.begin(session);
        return vec![Route::Play];
    } else if !machine.can_pay_for(&session.launch) {
        return vec![title];
    }
    if let Some(Ok(own)) = machine.adapted(&session.launch).map(Session::new) {
        session = own;
    }
    let saved = machine.data.saved_like(&session.launch.save_kind()).map(|saved| saved.id.clone());
    if machine.is_slowed_try(&session.launch) || (saved.is_some() && if_saved == IfSaved::Ask) {
        return match machine.propose(session.launch, Vec::new()) {
            Go::To(question) | Go::Instead(question) => vec![title, question],
            Go::Stay | Go::NewPage | Go::Back => vec![title],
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
