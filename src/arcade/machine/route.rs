//! Where a screen can lead. Only the [router](super::router) knows what lies there.

use crate::arcade::devices::bindings::{Rebinding, Station};
use crate::arcade::playing::{Launch, Playback};
use crate::console::{Action, Color, GameInfo, Icon, Legend, LevelFiles, Players, Seat};

type Game = &'static GameInfo;

/// Where a tick leads.
pub(crate) enum Go {
    Stay,
    Back,
    To(Route),
}

pub(crate) enum Route {
    /// With the cursor on this game.
    Launcher(Option<Game>),
    Attract,
    Title(Game),
    /// Where two sit down, or one and the computer.
    Lobby(Game, Players),
    /// What has no room on the title.
    More(Game),
    Options(Game),
    Help(Game),
    Legend(Game, Legend),
    Files(Game, &'static LevelFiles),
    Workshop(Game, &'static LevelFiles),
    BackToWorkshop,
    Scores(Game),
    Saves(Game),
    Daily(Game),
    /// The levels of a plan, with the cursor on this one. It goes back to where it came from.
    Picker(Launch, Option<u32>),
    /// The same, but back from it is the game's title.
    OnlyPicker(Launch, Option<u32>),
    Ask(Question),
    Replay(Playback),
    /// The program ends with it.
    OnlyReplay(Playback),

    /// The unfinished game in this slot.
    Continue(Game, String),
    /// Those from here to `Results` show the machine's session.
    Play,
    PlayPaused,
    Pause,
    Unpause,
    Countdown(ContinueReason),
    Results,
    /// With the id of an entry in the scores.
    Initials(Game, Seat, String),
    NewEntry(Game, String),
    /// For an entry that was left without them. It goes back to where it came from.
    LateInitials(Game, String),

    Settings,
    Controls,
    Bind(Station, Action, Rebinding),
    Operator,
    Service(ServicePage),
}

pub(crate) struct Question {
    pub(crate) accent: Color,
    pub(crate) title: &'static str,
    pub(crate) text: &'static str,
    /// Each with its label.
    pub(crate) answers: Vec<(String, Answer)>,
}

#[derive(Clone)]
pub(crate) enum Answer {
    Nothing,
    Start(Launch),
    /// The same, unless there is a further question.
    Propose(Launch),
    /// The same, in place of the game in this slot.
    StartOver(Launch, String),
    Continue(Game, String),
    /// A best run, by its id.
    Watch(String),
    /// An entry of the pause menu of the game under way.
    Command(usize),
    Backup,
    Quit,
}

impl Answer {
    pub(crate) fn icon(&self) -> Icon {
        match self {
            Self::Nothing | Self::Continue(..) => Icon::Play,
            Self::Start(_) | Self::Propose(_) | Self::StartOver(..) => Icon::Turn,
            Self::Backup => Icon::Disk,
            Self::Quit => Icon::Door,
            Self::Watch(_) => Icon::Eye,
            Self::Command(_) => Icon::Undo,
        }
    }
}

/// Why a cabinet's game cannot go on without another credit.
#[derive(Clone, Copy)]
pub(crate) enum ContinueReason {
    TimeUp,
    GameOver,
}

#[derive(Clone, Copy)]
pub(crate) enum ServicePage {
    Offers,
    Prices,
    Sound,
    InputTest,
    TestPattern,
    Bookkeeping,
    Confirm(Reset),
    Power,
}

/// What the operator is asked about first, because it cannot be undone.
#[derive(Clone, Copy)]
pub(crate) enum Reset {
    Scores,
    Credits,
    Period,
}
