//! Decides what a key is: a button, a typed letter, a shortcut, or none of our business.

use super::Arcade;
use super::devices::modifiers::is_modifier;
use super::devices::{KeyLayout, Source};
use crate::console::{InputEvent, Keystroke, Presentation, Seat, Shortcut};

/// A host describes a key that has gone down with this.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct KeyDown<'a> {
    /// The W3C code names the key's position.
    pub(crate) code: &'a str,
    /// The key writes this by itself, in the player's layout.
    pub(crate) letter: Option<char>,
    /// This press writes this text.
    pub(crate) text: &'a str,
    pub(crate) control: bool,
    pub(crate) alt: bool,
    pub(crate) shift: bool,
    /// The Cmd or Windows key is down.
    pub(crate) meta: bool,
    pub(crate) is_repeat: bool,
}

impl Arcade {
    pub(crate) fn set_layout(&mut self, layout: KeyLayout) {
        self.machine.devices.layout.update(layout);
        self.refresh_labels();
    }

    /// True while letters are text, and not buttons.
    pub(crate) fn has_text_field(&self) -> bool {
        self.router.top().has_text_field()
    }

    /// Returns what the game takes besides buttons, while it is on the screen.
    pub(super) fn game_input(&self) -> Option<Presentation> {
        let session = self.machine.live_session().filter(|_| self.router.is_in_play())?;
        Some(session.run.presentation())
    }

    /// True while a game takes the digits as text. An encoder's digits stay its switches.
    pub(super) fn takes_digits(&self) -> bool {
        self.game_input().is_some_and(|it| it.takes_digits)
            && !self.machine.devices.has_key_encoder()
    }

    /// Returns false for a combination that is left to the system, such as Alt+Enter or Ctrl+R.
    pub(crate) fn key_down(&mut self, key: KeyDown) -> bool {
        if let Some(letter) = key.letter {
            self.machine.devices.layout.learn(key.code, letter);
        }
        if is_modifier(key.code) {
            self.modifier_down(key);
            return true;
        }
        for modifier in self.machine.devices.modifiers.meet(key.code) {
            self.press(Source::Keyboard, &modifier);
        }
        if let Some(shortcut) = self.shortcut_of(key) {
            self.send(Seat::One, InputEvent::Shortcut(shortcut));
        } else if let Some(keystrokes) = self.keystrokes_of(key) {
            self.type_key(key, keystrokes);
        } else if self.is_combination(key) {
            return false;
        } else if !key.is_repeat {
            self.press(Source::Keyboard, key.code);
        }
        true
    }

    pub(crate) fn key_up(&mut self, code: &str) {
        let was_tapped = self.machine.devices.modifiers.release(code);
        if was_tapped {
            self.press(Source::Keyboard, code);
        }
        self.release(&Source::Keyboard, code);
    }

    /// The modifiers that are down were meant for the system, and must not act as buttons.
    pub(crate) fn forget_modifiers(&mut self) {
        self.machine.devices.modifiers.forget();
    }

    /// Presses an encoder's keys that have now been held for long enough.
    pub(super) fn tick_keys(&mut self) {
        for modifier in self.machine.devices.modifiers.tick() {
            self.press(Source::Keyboard, &modifier);
        }
    }

    fn is_bound(&self, code: &str) -> bool {
        self.machine.devices.bound(&Source::Keyboard, code, self.settings()).is_some()
    }

    fn modifier_down(&mut self, key: KeyDown) {
        let meaning = self.machine.devices.look_up(&Source::Keyboard, key.code, self.settings());
        match meaning {
            _ if key.is_repeat => {}
            _ if self.is_bound(key.code) || self.router.top().wants_control() => {
                self.press(Source::Keyboard, key.code);
            }
            Some(_) if !key.meta => self.machine.devices.modifiers.wait_with(key.code),
            _ => self.machine.devices.modifiers.forget(),
        }
    }

    /// A modifier that is down as a button modifies nothing.
    fn is_combination(&self, key: KeyDown) -> bool {
        let holds = |name| self.machine.devices.holds_key(name);
        (key.control && !holds("Control"))
            || (key.alt && !holds("Alt"))
            || (key.meta && !holds("Meta") && !holds("Super"))
    }

    fn shortcut_of(&self, key: KeyDown) -> Option<Shortcut> {
        let devices = &self.machine.devices;
        if !(key.control || key.meta) || key.alt || devices.has_key_encoder() {
            return None;
        }
        let is_for_the_editor = self.router.is_in_editor() && self.is_combination(key);
        match devices.layout.legend(key.code).as_str() {
            "Z" if key.shift => Some(Shortcut::Redo),
            "Z" => Some(Shortcut::Undo),
            "Y" => Some(Shortcut::Redo),
            // With Ctrl bound to a button, S may be a direction.
            "S" if self.is_combination(key) => Some(Shortcut::Save),
            "C" if is_for_the_editor => Some(Shortcut::Copy),
            "X" if is_for_the_editor => Some(Shortcut::Cut),
            "V" if is_for_the_editor && !self.takes_paste() => Some(Shortcut::Paste),
            _ => None,
        }
    }

    /// Returns `None` unless the key belongs to an open text field.
    fn keystrokes_of(&self, key: KeyDown) -> Option<Vec<Keystroke>> {
        // A digit goes by its key's position, since on some layouts it needs Shift.
        let digit =
            ["Digit", "Numpad"].iter().find_map(|it| key.code.strip_prefix(it)?.parse().ok());
        let typed = digit
            .map(Keystroke::Letter)
            .or((key.code == "Backspace").then_some(Keystroke::Backspace));
        if let Some(typed) = typed.filter(|_| self.takes_digits() && !self.is_combination(key)) {
            return Some(vec![typed]);
        }
        let devices = &self.machine.devices;
        let meaning = devices.look_up(&Source::Keyboard, key.code, self.settings());
        let is_a_switch = devices.has_key_encoder() && meaning.is_some();
        // Alt writes such characters as @ and ł on some systems.
        let is_composed = key.alt && !key.text.chars().all(|it| it.is_ascii_alphanumeric());
        if !self.has_text_field() || is_a_switch || (self.is_combination(key) && !is_composed) {
            return None;
        }
        let letters = key.text.chars().filter(|it| !it.is_control()).map(Keystroke::Letter);
        let keystrokes = match key.code {
            "Backspace" => vec![Keystroke::Backspace],
            "Enter" | "NumpadEnter" if !key.alt => vec![Keystroke::Enter],
            _ => letters.collect(),
        };
        (!keystrokes.is_empty()).then_some(keystrokes)
    }

    fn type_key(&mut self, key: KeyDown, keystrokes: Vec<Keystroke>) {
        // The key that has opened the field may still be down, or be tapped twice.
        let last = &self.machine.devices.last_control;
        let is_an_echo =
            self.router.is_guarded() && last.as_ref().is_some_and(|(_, code)| code == key.code);
        if is_an_echo || (key.is_repeat && keystrokes != [Keystroke::Backspace]) {
            return;
        }
        self.relabel_for_keyboard();
        keystrokes.into_iter().for_each(|it| self.send(Seat::One, InputEvent::Type(it)));
    }
}
