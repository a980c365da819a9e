//! Passes the keys on to the arcade, and brings up a phone's keyboard for a text field.

use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlButtonElement, HtmlInputElement, KeyboardEvent};

use super::dom::{JsResult, element, window};
use super::{WebApp, files, with_app};
use crate::arcade::{KeyDown, KeyLayout};
use crate::console::{InputEvent, Keystroke, Seat};

/// These keys are left to the browser, which moves the focus, reloads and so on with them.
const BROWSER_KEYS: [&str; 7] = ["Tab", "F1", "F3", "F5", "F6", "F11", "F12"];
/// The hidden field begins with so many spaces, because a phone tells of no Backspace in an empty one.
const PADDING: usize = 100;

#[wasm_bindgen]
extern "C" {
    type Keyboard;

    #[wasm_bindgen(method, catch, js_name = getLayoutMap)]
    fn layout_map(this: &Keyboard) -> JsResult<Promise>;
}

/// Only Chromium tells the layout. Elsewhere the arcade learns it from the keys as they are pressed.
pub(super) fn ask_for_layout() {
    let ask = async {
        let keyboard: Keyboard = Reflect::get(&window().navigator(), &"keyboard".into())?.into();
        JsFuture::from(keyboard.layout_map()?).await
    };
    spawn_local(async {
        let entries = ask.await.map(|map| Array::from(&map)).unwrap_or_default();
        let key = |entry| {
            let entry = Array::from(&entry);
            Some((entry.get(0).as_string()?, entry.get(1).as_string()?.parse().ok()?))
        };
        with_app(|app| {
            app.arcade.set_layout(KeyLayout::new(entries.iter().filter_map(key)));
            Ok(())
        });
    });
}

fn field() -> HtmlInputElement {
    element("typing")
}

/// A phone's keyboard sends no keys, but edits a hidden field.
#[derive(Default)]
pub(super) struct PhoneKeyboard {
    /// The field held this when it was last read, or nothing while no text is wanted.
    text: Option<String>,
}

impl PhoneKeyboard {
    pub(super) fn refresh(&mut self, is_wanted: bool) -> JsResult {
        match (is_wanted, self.text.is_some()) {
            (true, false) => {
                field().set_value(self.text.insert(" ".repeat(PADDING)));
                self.bring_up()
            }
            (false, true) => {
                self.text = None;
                field().blur()
            }
            _ => Ok(()),
        }
    }

    /// An iPhone shows its keyboard only in answer to a tap, and a player may have put it away.
    pub(super) fn bring_up(&self) -> JsResult {
        if self.text.is_none() {
            return Ok(());
        }
        field().blur()?;
        field().focus()?;
        field().set_selection_range(u32::MAX, u32::MAX)
    }

    /// Returns the keystrokes that turn the old text into the new, whatever corrected it.
    fn read(&mut self) -> Vec<Keystroke> {
        let Some(text) = &mut self.text else { return Vec::new() };
        let old = std::mem::replace(text, field().value());
        let same = old.chars().zip(text.chars()).take_while(|(old, new)| old == new).count();
        let erased = old.chars().skip(same).map(|_| Keystroke::Backspace);
        let letters = text.chars().skip(same).filter(|it| !it.is_control());
        erased.chain(letters.map(Keystroke::Letter)).collect()
    }
}

impl WebApp {
    pub(super) fn key_down(&mut self, event: &KeyboardEvent) -> JsResult {
        let (mut code, name) = (event.code(), event.key());
        // A phone's keys have no positions.
        if code.is_empty() {
            code.clone_from(&name);
        }
        let character: Option<char> = name.parse().ok();
        let target = event.target().map(JsValue::from).unwrap_or_default();
        let presses_a_button =
            ["Enter", "Space"].contains(&code.as_str()) && target.has_type::<HtmlButtonElement>();
        let edits_the_field =
            target.has_type::<HtmlInputElement>() && !["Enter", "Escape"].contains(&name.as_str());
        let is_the_browsers = BROWSER_KEYS.contains(&code.as_str()) || files::is_shown();
        if is_the_browsers || presses_a_button || edits_the_field {
            return Ok(());
        }
        let is_altered = event.alt_key() || event.get_modifier_state("AltGraph");
        let is_plain = |it: &char| !is_altered && (it.is_alphabetic() || !event.shift_key());
        let key = KeyDown {
            code: &code,
            letter: character.filter(is_plain),
            text: character.map_or("", |_| &name),
            control: event.ctrl_key(),
            alt: event.alt_key(),
            shift: event.shift_key(),
            meta: event.meta_key(),
            is_repeat: event.repeat(),
        };
        let is_ours = self.arcade.key_down(key);
        if is_ours {
            event.prevent_default();
        }
        Ok(())
    }

    pub(super) fn key_up(&mut self, event: &KeyboardEvent) -> JsResult {
        let code = event.code();
        self.arcade.key_up(&if code.is_empty() { event.key() } else { code });
        Ok(())
    }

    pub(super) fn field_edited(&mut self, _: &Event) -> JsResult {
        for keystroke in self.phone_keyboard.read() {
            self.arcade.send(Seat::One, InputEvent::Type(keystroke));
        }
        Ok(())
    }
}
