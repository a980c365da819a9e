//! Where a screen can lead. Only the [router](super::router) knows what lies there.

use super::Playback;
use super::devices::Source;
use super::devices::bindings::Rebinding;
use crate::console::{Action, Cartridge, LevelFiles};

type Game = &'static Cartridge;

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
    Options(Game),
    Help(Game),
    Files(Game, &'static LevelFiles),
    Scores(Game),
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
    TimeUp,
    Results,
    /// With the id of an entry in the scores.
    Initials(Game, String),
    NewEntry(Game, String),

    Settings,
    Controls,
    Bind(Source, Action, Rebinding),
    Operator,
    Service(ServicePage),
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
