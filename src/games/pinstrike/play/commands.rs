//! The commands that a player can give besides a throw, from a menu or by a shortcut.

use crate::console::{Action, Icon, Input, MenuItem, Shortcut};
use crate::games::pinstrike::rules::{Move, PinstrikeRules};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    Hint,
    Undo,
    Redo,
    Restart,
    GiveUp,
}

impl Command {
    /// Returns the command's move. A hint has none until it has been worked out.
    pub(super) fn step(self) -> Option<Move> {
        match self {
            Self::Hint => None,
            Self::Undo => Some(Move::Undo),
            Self::Redo => Some(Move::Redo),
            Self::Restart => Some(Move::Restart),
            Self::GiveUp => Some(Move::GiveUp),
        }
    }
}

pub(super) fn shortcut(input: &Input) -> Option<Command> {
    let all = [(Action::B, Command::Undo), (Action::X, Command::Redo), (Action::Y, Command::Hint)];
    all.into_iter().find(|&(action, _)| input.pressed(action)).map(|(_, command)| command)
}

pub(super) fn menu(rules: &PinstrikeRules) -> Vec<MenuItem<Command>> {
    let all = [
        (Icon::Bulb, "HINT", Command::Hint),
        (Icon::Undo, "UNDO", Command::Undo),
        (Icon::Right, "REDO", Command::Redo),
        (Icon::Turn, "RESTART", Command::Restart),
        (Icon::Eye, "GIVE UP", Command::GiveUp),
    ];
    let enabled = |command: Command| {
        command.step().map_or(rules.open_rack().is_some(), |step| rules.allows(&step))
    };
    let item = |(icon, label, command)| {
        let item = MenuItem::new(icon, label, enabled(command), command);
        match command {
            Command::Undo => item.on(Shortcut::Undo),
            Command::Redo => item.on(Shortcut::Redo),
            _ => item,
        }
    };
    all.map(item).into()
}
