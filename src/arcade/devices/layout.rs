//! Knows what is printed on the keys, which are bound by their position.

use std::collections::BTreeMap;

/// One key of such a layout gives the others away.
const WELL_KNOWN: [&[(&str, char)]; 2] = [
    &[("KeyQ", 'A'), ("KeyW", 'Z'), ("KeyA", 'Q'), ("KeyZ", 'W'), ("Semicolon", 'M')],
    &[("KeyY", 'Z'), ("KeyZ", 'Y')],
];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct KeyLayout {
    /// A key that is not listed is taken to be as on a US keyboard.
    letters: BTreeMap<String, char>,
    /// The system has not told, so only the keys that have been pressed are certain.
    is_guessed: bool,
}

impl KeyLayout {
    /// Takes what the system says each key writes, by the key's W3C code. That may be nothing.
    pub(crate) fn new(keys: impl IntoIterator<Item = (String, char)>) -> Self {
        let mut layout = Self::default();
        keys.into_iter().for_each(|(code, letter)| layout.note(&code, letter));
        Self { is_guessed: layout.letters.is_empty(), ..layout }
    }

    /// Takes the system's latest answer, unless that would only forget what presses have taught.
    pub(crate) fn update(&mut self, told: Self) {
        if !(told.is_guessed && self.is_guessed) {
            *self = told;
        }
    }

    /// Learns from a press, since few systems tell, and a player may switch layouts.
    pub(crate) fn learn(&mut self, code: &str, letter: char) {
        let key = (code, letter.to_ascii_uppercase());
        let family = WELL_KNOWN.iter().find(|keys| keys.contains(&key));
        for &(code, letter) in family.copied().unwrap_or_default() {
            self.letters.entry(code.to_owned()).or_insert(letter);
        }
        self.note(code, letter);
    }

    fn note(&mut self, code: &str, letter: char) {
        // A digit is printed on its key, whatever that writes. So is a Latin letter, on a keyboard
        // for another script.
        let has_a_name = ["Digit", "Numpad", "Space"].iter().any(|name| code.starts_with(name));
        if !has_a_name && ('!'..='ÿ').contains(&letter) && !letter.is_control() {
            self.letters.insert(code.to_owned(), letter.to_ascii_uppercase());
        }
    }

    /// False for a key that common layouts disagree about, until it is known.
    pub(super) fn is_sure_of(&self, code: &str) -> bool {
        let is_disputed = WELL_KNOWN.iter().copied().flatten().any(|&(own, _)| own == code);
        !(self.is_guessed && is_disputed) || self.letters.contains_key(code)
    }

    /// Returns what is printed on a key or on a pad's button.
    pub(crate) fn legend(&self, control: &str) -> String {
        self.letters.get(control).map_or_else(|| usual_legend(control).to_owned(), char::to_string)
    }
}

fn usual_legend(control: &str) -> &str {
    match control {
        "ArrowUp" | "DPadUp" | "StickUp" => "↑",
        "ArrowDown" | "DPadDown" | "StickDown" => "↓",
        "ArrowLeft" | "DPadLeft" | "StickLeft" => "←",
        "ArrowRight" | "DPadRight" | "StickRight" => "→",
        "South" => "A",
        "East" => "B",
        "West" => "X",
        "North" => "Y",
        "Select" => "SEL",
        "Escape" => "ESC",
        "Backspace" => "BKSP",
        "ControlLeft" | "ControlRight" => "CTRL",
        "ShiftLeft" | "ShiftRight" => "SHIFT",
        "AltLeft" | "AltRight" => "ALT",
        "LeftTrigger" => "L1",
        "LeftTrigger2" => "L2",
        "RightTrigger" => "R1",
        "RightTrigger2" => "R2",
        _ => ["Key", "Digit", "Button", "Numpad"]
            .iter()
            .find_map(|prefix| control.strip_prefix(prefix))
            .unwrap_or(control),
    }
}
