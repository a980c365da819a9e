//! What the player can do besides digging, from the pause menu or by a button.

use super::RockFall;
use crate::console::{
    Action, Commands, Cues, Icon, Input, Legend, MenuItem, SecondChance, Shortcut, sounds,
};
use crate::games::rockfall::rules::{Move, Variant};
use crate::games::rockfall::view::legend;
use crate::games::rockfall::view::overview::Fit;
use crate::games::rockfall::view::screen::Zoom;
use crate::games::rockfall::view::tags::Control;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Command {
    ToggleZoom,
    ToggleMap,
    ChangeDigger,
    Rewind,
    GiveUp,
    Restart,
    Skip,
}

impl RockFall {
    /// Returns what `X` does, with its prompt. It does nothing in a cave that fits the screen, and a
    /// team always sees all of one that can.
    pub(super) fn view_command(&self) -> Option<(Command, &'static str)> {
        match (Fit::of(&self.current()?.def), self.screen.zoom) {
            (Fit::FullSize, _) => None,
            (Fit::Small(_), _) if self.crew.control == Control::Team => None,
            (Fit::Small(_), Zoom::Close) => Some((Command::ToggleZoom, "ZOOM OUT")),
            (Fit::Small(_), Zoom::Whole) => Some((Command::ToggleZoom, "ZOOM IN")),
            (Fit::TooLarge, _) => Some((Command::ToggleMap, "MAP")),
        }
    }

    /// Handles the buttons that are no part of a step, and returns the move that comes of them.
    pub(super) fn press_buttons(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if !self.screen.lesson.is_empty() {
            if input.pressed(Action::A) {
                self.screen.restart(&self.rules);
                cues.play(&sounds::CONFIRM);
            }
            return None;
        }
        let (notice, cave) = (self.notice(), &self.rules.current.as_ref()?.cave);
        let is_running = cave.outcome.is_none();
        self.restart.listen(input, is_running && cave.player_is_born());
        let command = match () {
            () if input.pressed(Action::X) => self.view_command().map(|(command, _)| command),
            () if input.pressed(Action::B) && self.screen.shows_map => Some(Command::ToggleMap),
            () if input.pressed(Action::Y) && self.can_rewind() => Some(Command::Rewind),
            () if input.pressed(Action::B) && notice.is_some_and(|it| it.can_skip) => {
                Some(Command::Skip)
            }
            () if input.pressed(Action::B) && self.crew.can_change(cave) => {
                Some(Command::ChangeDigger)
            }
            () if self.restart.is_accepted() && is_running => Some(Command::GiveUp),
            () => None,
        };
        self.command(command?, cues)
    }
}

impl Commands for RockFall {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        let is_running = self.current().is_some_and(|it| it.cave.outcome.is_none());
        let (label, command) = match (self.view_command(), self.screen.zoom) {
            _ if self.screen.shows_map => ("CLOSE MAP", Command::ToggleMap),
            (Some((Command::ToggleMap, _)), _) => ("MAP", Command::ToggleMap),
            (_, Zoom::Close) => ("VIEW: CLOSE UP", Command::ToggleZoom),
            (_, Zoom::Whole) => ("VIEW: WHOLE CAVE", Command::ToggleZoom),
        };
        let has_views = self.rules.variant != Variant::Duo || self.view_command().is_some();
        let mut items =
            Vec::from_iter(has_views.then(|| MenuItem::new(Icon::Lens, label, true, command)));
        if self.offers_rewind {
            let is_ranked = self.rules.variant != Variant::Campaign;
            let label = if is_ranked { "PRACTICE REWIND" } else { "REWIND" };
            let rewind = MenuItem::new(Icon::Undo, label, self.can_rewind(), Command::Rewind)
                .on(Shortcut::Undo);
            // The campaign has no high scores, so a rewind there needs no question.
            let unranking_shortcut = is_ranked.then_some(Action::Y);
            items.push(MenuItem { unranking_shortcut, ..rewind });
        }
        if self.rules.has_lives {
            items.push(MenuItem::new(Icon::Turn, "GIVE UP A LIFE", is_running, Command::GiveUp));
        } else {
            let has_begun = self.current().is_some_and(|it| it.cave.steps > 0 && !it.finished());
            items.push(MenuItem::new(Icon::Turn, "RESTART CAVE", has_begun, Command::Restart));
            items.push(MenuItem::new(
                Icon::Right,
                "SKIP CAVE",
                self.rules.can_skip(),
                Command::Skip,
            ));
        }
        items
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match command {
            Command::Rewind => return Some(Move::Rewind),
            Command::GiveUp => return Some(Move::GiveUp),
            Command::Skip => return Some(Move::Skip),
            Command::Restart => self.restart.accept(),
            Command::ToggleZoom => self.screen.zoom = self.screen.zoom.other(),
            Command::ToggleMap => self.screen.shows_map ^= true,
            Command::ChangeDigger => self.crew.change_digger(),
        }
        cues.play(&sounds::MOVE);
        None
    }

    fn second_chance(&self, kind: SecondChance) -> Option<Move> {
        match kind {
            SecondChance::Rewind => self.can_rewind().then_some(Move::Rewind),
            SecondChance::Continue => Some(Move::Continue),
        }
    }

    fn legend(&self) -> Legend {
        self.current().map_or_else(Vec::new, |it| legend::of(&it.def, &it.cave))
    }
}
