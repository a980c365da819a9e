//! Handles the buttons beside the picture.

use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::dom::{JsResult, document, show, window};
use super::{WebApp, with_app};
use crate::arcade::formats::Setting;
use crate::arcade::storage::StoreEvent;

fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}

impl WebApp {
    pub(super) fn refresh_toolbar(&mut self) {
        let is_for_adults = !self.arcade.has_a_child();
        show("paste", self.arcade.offers_paste());
        show("files", is_for_adults);
        show("copy", is_for_adults && self.arcade.result_to_share().is_some());
        show("rescue", is_for_adults && self.arcade.is_unsaved());
        // An iPhone has none.
        show("fullscreen", document().fullscreen_enabled() && (is_for_adults || !is_fullscreen()));
        let wanted = self.arcade.settings().is_on(Setting::Fullscreen);
        let was_wanted = std::mem::replace(&mut self.fullscreen_setting, wanted);
        if wanted != was_wanted && wanted != is_fullscreen() && document().has_focus() == Ok(true) {
            // A browser may refuse it to a pad. The button is still there.
            let _ = self.switch_fullscreen();
        }
    }

    pub(super) fn note_fullscreen(&mut self) {
        self.arcade.set_fullscreen(is_fullscreen());
        self.fullscreen_setting = self.arcade.settings().is_on(Setting::Fullscreen);
    }

    pub(super) fn switch_fullscreen(&mut self) -> JsResult {
        if is_fullscreen() {
            document().exit_fullscreen();
            return Ok(());
        }
        document().document_element().map_or(Ok(()), |page| page.request_fullscreen())
    }

    /// A phone has no Ctrl+V. Where the page may not read the clipboard, it asks for the text.
    pub(super) fn paste_level(&mut self) -> JsResult {
        let clipboard = window().is_secure_context().then(|| window().navigator().clipboard());
        let reading = clipboard.map(|clipboard| JsFuture::from(clipboard.read_text()));
        spawn_local(async move {
            let read = match reading {
                Some(reading) => reading.await.ok().and_then(|text| text.as_string()),
                None => None,
            };
            let text = read.or_else(|| window().prompt_with_message("Paste it here:").ok()?);
            with_app(|app| {
                text.iter().for_each(|text| app.arcade.paste(text));
                Ok(())
            });
        });
        Ok(())
    }

    pub(super) fn copy_result(&mut self) -> JsResult {
        let Some((link, mut text)) = self.arcade.result_to_share() else { return Ok(()) };
        text.extend(self.arcade.link_to(&link).map(|link| format!(" {link}")));
        copy(text);
        Ok(())
    }
}

/// Where the page may not write to the clipboard, it shows the text to be copied by hand.
pub(super) fn copy(text: String) {
    let clipboard = window().is_secure_context().then(|| window().navigator().clipboard());
    let copying = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        let is_copied = if let Some(copying) = copying { copying.await.is_ok() } else { false };
        with_app(|app| {
            if !is_copied {
                return window().prompt_with_message_and_default("Copy this:", &text).map(drop);
            }
            app.arcade.receive(StoreEvent::Done("Copied.".to_owned()));
            Ok(())
        });
    });
}
