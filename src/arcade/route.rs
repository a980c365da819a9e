//! Where a screen can lead. Only the [router](super::router) knows what lies there.

use super::devices::bindings::{Rebinding, Station};
use super::{Plan, Playback};
use crate::console::{Action, GameInfo, Color, Icon, Legend, LevelFiles, Players, Seat};

type Game = &'static GameInfo;

/// Where a tick leads.
pub(super) enum Go {
    Stay,
    Back,
    To(Route),
}

pub(super) enum Route {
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
    Picker(Plan, Option<u32>),
    /// The same, but back from it is the game's title.
    OnlyPicker(Plan, Option<u32>),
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
    Countdown(Stoppage),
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

pub(super) struct Question {
    pub(super) accent: Color,
    pub(super) title: &'static str,
    pub(super) text: &'static str,
    /// Each with its label.
    pub(super) answers: Vec<(String, Answer)>,
}

#[derive(Clone)]
pub(super) enum Answer {
    Nothing,
    Start(Plan),
    /// The same, unless there is a further question.
    Propose(Plan),
    /// The same, in place of the game in this slot.
    StartOver(Plan, String),
    Continue(Game, String),
    /// A best run, by its id.
    Watch(String),
    /// An entry of the pause menu of the game under way.
    Command(usize),
    Backup,
    Quit,
}

impl Answer {
    pub(super) fn icon(&self) -> Icon {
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
pub(super) enum Stoppage {
    TimeUp,
    GameOver,
}

#[derive(Clone, Copy)]
pub(super) enum ServicePage {
    Offers,
    Prices,
    Sound,
    InputTest,
    TestPattern,
    Bookkeeping,
    Confirm(Erasure),
    Power,
}

/// What the operator is asked about first, because it cannot be undone.
#[derive(Clone, Copy)]
pub(super) enum Erasure {
    Scores,
    Credits,
    Period,
}
