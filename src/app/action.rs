//! Commands that have a name and keys. One definition feeds the button, its tooltip, the shortcut and the key list.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::{Command, Game};

pub struct Action {
    /// The id of the message with the action's name.
    pub name: &'static str,
    pub keys: &'static [KeyboardShortcut],
    pub command: fn() -> Command,
}

/// Defines each action as a constant, and each `[HEADING]` as the list of those under it.
macro_rules! actions {
    ($([$list:ident] $($constant:ident: $name:literal, $keys:expr => $command:expr;)+)+) => {$(
        $(pub const $constant: Action = Action { name: $name, keys: &$keys, command: || $command.into() };)+
        pub const $list: &[Action] = &[$($constant),+];
    )+};
}
pub(super) use actions;

pub const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// With Ctrl, or with ⌘ on a Mac.
pub const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

pub const LIFE: Action = Action { name: "game-life", keys: &[key(Key::F2)], command: || Command::Switch(Game::Life) };
pub const HANOI: Action =
    Action { name: "game-hanoi", keys: &[key(Key::F3)], command: || Command::Switch(Game::Hanoi) };
pub const SIDE_PANEL: Action =
    Action { name: "side-panel", keys: &[key(Key::F9)], command: || Command::ToggleSidePanel };
pub const KEY_LIST: Action =
    Action { name: "key-list", keys: &[key(Key::Questionmark)], command: || Command::ToggleKeyList };
pub const SCREENSHOT: Action =
    Action { name: "screenshot", keys: &[key(Key::F12)], command: || Command::TakeScreenshot };

/// The actions that work in both games.
pub const GENERAL: &[Action] = &[LIFE, HANOI, SIDE_PANEL, SCREENSHOT, KEY_LIST];

/// The key that a press counts as, given what it `typed` and its `place` on the keyboard, both as browsers name them.
pub fn key_of(typed: &str, place: &str) -> Option<Key> {
    let on_a_us_keyboard = Key::from_name(place.trim_start_matches("Key"));
    let is_of_another_alphabet = typed.chars().all(|c| c.is_alphabetic() && c > '\u{24f}');
    match Key::from_name(typed) {
        Some(symbol @ (Key::Plus | Key::Minus | Key::Equals | Key::Questionmark)) => Some(symbol),
        // A French keyboard needs Shift for the digits.
        _ if place.starts_with("Digit") => on_a_us_keyboard,
        // A remote is a US keyboard, and under a French layout its button for a blank screen types this.
        Some(Key::Colon) if place == "Period" => Some(Key::Period),
        None if is_of_another_alphabet => on_a_us_keyboard,
        by_name => by_name,
    }
}

/// The action for a key press. Some layouts need Shift, AltGr or Option to type a symbol, so Shift counts only where it
/// tells two actions apart. Alt with any other key is left to the desktop or the browser.
pub fn for_key(actions: &[&'static [Action]], pressed: Key, modifiers: Modifiers) -> Option<&'static Action> {
    if modifiers.alt && !pressed.symbol_or_name().starts_with(|c: char| c.is_ascii_punctuation() || c == '−') {
        return None;
    }
    let bindings =
        actions.iter().copied().flatten().flat_map(|action| action.keys.iter().map(move |key| (key, action)));
    bindings
        .filter(|(key, _)| key.logical_key == pressed && modifiers.matches_logically(key.modifiers))
        .max_by_key(|(key, _)| key.modifiers.shift)
        .map(|(_, action)| action)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Language, Translator, classroom, hanoi, life};

    #[test]
    fn every_key_leads_to_its_own_action_and_every_action_has_a_name() {
        let texts = Translator::new(Language::German);
        for game in [&[GENERAL, life::action::ALL][..], &[GENERAL, hanoi::action::ALL, classroom::action::ALL]] {
            for action in game.iter().copied().flatten() {
                assert_ne!(texts.get(action.name), action.name);
                for key in action.keys {
                    assert_eq!(for_key(game, key.logical_key, key.modifiers).unwrap().name, action.name);
                }
            }
        }
    }

    #[test]
    fn keys_count_as_what_their_layout_prints_on_them() {
        let french = [("&", "Digit1"), ("é", "Digit2"), ("\"", "Digit3"), ("'", "Digit4"), ("(", "Digit5")];
        let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
        assert_eq!(french.map(|(typed, place)| key_of(typed, place)), digits.map(Some));
        let presses = [
            ("French", "-", "Digit6", Some(Key::Minus)),
            ("French", ")", "Minus", None),
            ("French", "a", "KeyQ", Some(Key::A)),
            ("French", ":", "Period", Some(Key::Period)),
            ("German", "ß", "Minus", None),
            ("German", "?", "Minus", Some(Key::Questionmark)),
            ("German", "Dead", "Equal", None),
            ("German", "=", "Digit0", Some(Key::Equals)),
            ("German", "-", "Slash", Some(Key::Minus)),
            ("German", "z", "KeyY", Some(Key::Z)),
            ("Russian", "т", "KeyN", Some(Key::N)),
            ("Russian", "ю", "Period", Some(Key::Period)),
            ("any", "3", "Numpad3", Some(Key::Num3)),
            ("any", "PageDown", "Numpad3", Some(Key::PageDown)),
        ];
        for (layout, typed, place, key) in presses {
            assert_eq!(key_of(typed, place), key, "{typed} on a {layout} keyboard");
        }
    }

    #[test]
    fn alt_may_only_help_to_type_a_symbol() {
        let works = |key| for_key(&[GENERAL, life::action::ALL], key, Modifiers::ALT).is_some();
        assert_eq!([Key::ArrowLeft, Key::Home, Key::D, Key::F2].map(works), [false; 4]);
        assert_eq!([Key::Questionmark, Key::Plus, Key::Equals, Key::Minus].map(works), [true; 4]);
    }
}
