//! Makes the browser's Back button go back one screen, and leave the page only from the launcher.
//!
//! Away from the launcher the page stands on a second entry of the history, which is marked.

use wasm_bindgen::JsValue;

use super::dom::{JsResult, window};
use super::{WebApp, files};
use crate::console::{InputEvent, Seat, Shortcut};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Travel {
    #[default]
    None,
    /// The player has just gone back from the marked entry.
    WentBack,
    /// The page has asked to move, and the browser has not done it yet.
    Requested,
}

fn is_on_the_mark() -> JsResult<bool> {
    Ok(window().history()?.state()?.is_truthy())
}

impl WebApp {
    pub(super) fn history_moved(&mut self) -> JsResult {
        let was_ours = std::mem::take(&mut self.travel) == Travel::Requested;
        let is_a_link = !window().location().hash()?.is_empty();
        if was_ours || is_a_link || is_on_the_mark()? {
            return Ok(());
        }
        self.travel = Travel::WentBack;
        match files::is_shown() {
            true => files::close(),
            false => self.arcade.send(Seat::One, InputEvent::Shortcut(Shortcut::Back)),
        }
        Ok(())
    }

    /// Moves to the entry that suits the screen. Call it once the arcade has had its tick.
    pub(super) fn refresh_history(&mut self) -> JsResult {
        let history = window().history()?;
        let needs_the_mark = self.arcade.can_go_back() || files::is_shown();
        match (self.travel, needs_the_mark, is_on_the_mark()?) {
            (Travel::Requested, ..) => return Ok(()),
            // Chromium's Back button would skip an entry that is added with no tap or press before it.
            (Travel::WentBack, true, false) => history.forward()?,
            (_, false, true) => history.back()?,
            (_, true, false) => return history.push_state(&JsValue::TRUE, ""),
            _ => {
                self.travel = Travel::None;
                return Ok(());
            }
        }
        self.travel = Travel::Requested;
        Ok(())
    }
}
