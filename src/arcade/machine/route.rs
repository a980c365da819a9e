//! The places that a screen can lead to. Only the router knows which screen lies at each.

use super::Machine;
use crate::arcade::devices::bindings::{Rebinding, SeatDevice};
use crate::arcade::formats::{ProfileId, ScoreChange, ScoreTable};
use crate::arcade::playing::{Launch, Playback};
use crate::arcade::storage::library::SetSource;
use crate::console::{
    Action, Color, GameInfo, Icon, Job, Legend, LevelFiles, Options, PictureMenus, Players, Seat,
    SharedLevel,
};

/// Where a tick leads.
pub(crate) enum Go {
    Stay,
    /// The screen stays, but a press now means something else on it, as if it had just appeared.
    NewPage,
    Back,
    To(Route),
    /// The screen goes, so that the way back from the route skips it.
    Instead(Route),
}

/// Reads a file or a record. It ends with the way to the content, or else tells the player why there is none.
pub(crate) type FileOpening = Job<Machine, Option<Route>>;

pub(crate) enum Route {
    /// The launcher, with the cursor on this game.
    Launcher(Option<&'static GameInfo>),
    Attract,
    /// An event's standing, or its podium once it is over.
    Standing,
    Today,
    /// The faces, of which a press picks one.
    Faces,
    Profiles(ProfilePage),
    /// The way out of a child's profile.
    Gate,
    Title(&'static GameInfo),
    /// The seats, for two players or for one and the computer.
    Lobby(&'static GameInfo, Players),
    /// The rows that have no room on the title.
    More(&'static GameInfo),
    Options(&'static GameInfo),
    Help(&'static GameInfo),
    Legend(&'static GameInfo, Legend),
    Files(&'static GameInfo, &'static LevelFiles, SetSource),
    Opening(FileOpening),
    /// The keys on which a search of the files is typed.
    FindFile,
    Share(&'static GameInfo, SharedLevel),
    Editor(&'static GameInfo, &'static LevelFiles),
    BackToEditor,
    Scores(&'static GameInfo),
    /// The medals of all games, open on this one's.
    Medals(&'static GameInfo),
    /// The page of prizes, open on the mode of these options.
    Prizes(&'static PictureMenus, Options),
    Saves(&'static GameInfo),
    Daily(&'static GameInfo),
    /// The picker, with the cursor on this level. Back from it is the screen that opened it.
    Picker(Launch, Option<u32>),
    /// The picker, from which the way back is the game's title.
    OnlyPicker(Launch, Option<u32>),
    Ask(Question),
    Replay(Playback),
    /// The program ends with this replay.
    OnlyReplay(Playback),

    /// Continues the unfinished game in this slot.
    Continue(&'static GameInfo, String),
    /// The routes from here to `Results` show the machine's session.
    Play,
    PlayPaused,
    /// Two players take their seats again in a game that is continued.
    Seats,
    Pause,
    Unpause,
    Countdown(ContinueReason),
    Results,
    /// The initials of the entry with this id.
    Initials(&'static GameInfo, Seat, String),
    /// The table in which the entry with this id has just been signed.
    NewEntry(&'static GameInfo, Option<ScoreTable>, String),
    /// The initials of an entry that was left without them. Back from it is the screen that opened it.
    LateInitials(&'static GameInfo, String),

    Settings,
    Controls,
    Bind(SeatDevice, Action, Rebinding),
    Operator,
    Service(ServicePage),
}

#[derive(Clone, Copy)]
pub(crate) enum ProfilePage {
    List,
    /// The name of a new profile.
    Add,
    Edit(ProfileId),
    /// The page of a profile that has just been named, in place of the keys that named it.
    Added(ProfileId),
    Name(ProfileId),
    Initials(ProfileId),
    /// The modes in a child's launcher.
    Games(ProfileId),
}

pub(crate) struct Question {
    pub(crate) accent: Color,
    pub(crate) title: &'static str,
    pub(crate) text: &'static str,
    /// Each answer has its label.
    pub(crate) answers: Vec<(String, Answer)>,
}

#[derive(Clone)]
pub(crate) enum Answer {
    Nothing,
    Start(Launch),
    /// Starts the game, unless there is a further question.
    Propose(Launch),
    /// Starts the game in place of the one in this slot.
    StartOver(Launch, String),
    Continue(&'static GameInfo, String),
    /// Watches the best run with this id.
    Watch(String),
    /// Carries out this entry of the game's pause menu.
    Command(usize),
    /// Goes on with the game under way.
    Resume,
    /// Goes on with the game under way as practice.
    Unrank,
    DeleteProfile(ProfileId),
    Erase(ScoreChange),
    Backup,
    Quit,
}

impl Answer {
    pub(crate) fn icon(&self) -> Icon {
        match self {
            Self::Nothing | Self::Resume | Self::Continue(..) => Icon::Play,
            Self::Start(_) | Self::Propose(_) | Self::StartOver(..) => Icon::Turn,
            Self::DeleteProfile(_) | Self::Erase(_) => Icon::Bin,
            Self::Backup => Icon::Disk,
            Self::Quit => Icon::Door,
            Self::Watch(_) => Icon::Eye,
            Self::Command(_) => Icon::Undo,
            Self::Unrank => Icon::Snail,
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
    PriceText,
    Sound,
    Screen,
    Event,
    EventName,
    EventModes,
    Stick,
    Backups,
    Erase,
    EraseIn(&'static GameInfo),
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
    Event,
}
