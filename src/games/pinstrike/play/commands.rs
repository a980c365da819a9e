//! The commands that a player can give besides a throw, from a menu or by a shortcut.

use crate::console::{Action, Icon, Input, MenuItem, Shortcut};
use crate::games::pinstrike::rules::{Difficulty, Move, PinstrikeRules};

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

/// Returns the buttons that throw. For a small child they are all but the hint's, so that mashing
/// takes nothing back.
pub(super) fn throw_buttons(difficulty: Difficulty) -> &'static [Action] {
    if difficulty.is_for_small_children() {
        &[Action::A, Action::B, Action::X]
    } else {
        &[Action::A]
    }
}

pub(super) fn shortcut(input: &Input, difficulty: Difficulty) -> Option<Command> {
    let all = [(Action::B, Command::Undo), (Action::X, Command::Redo), (Action::Y, Command::Hint)];
    let is_given = |action| input.pressed(action) && !throw_buttons(difficulty).contains(&action);
    all.into_iter().find(|&(action, _)| is_given(action)).map(|(_, command)| command)
}

/// Returns the pause menu's commands, in the order of their pictures.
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
