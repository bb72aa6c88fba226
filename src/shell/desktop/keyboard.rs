//! Key presses that egui-winit gets wrong: those of other layouts, and a presenter remote's under Linux.

use egui::{Event, Key};
use winit::event::KeyEvent;
use winit::keyboard::{self, NativeKeyCode, PhysicalKey};

use crate::app::action;

/// Puts right the `events` that egui-winit has made of `press`.
pub fn correct(press: &KeyEvent, events: &mut Vec<Event>) {
    let typed = match &press.logical_key {
        keyboard::Key::Character(text) => Some(text.as_str()),
        keyboard::Key::Dead(_) => Some("Dead"),
        _ => None,
    };
    match (press.physical_key, typed) {
        (PhysicalKey::Unidentified(NativeKeyCode::Xkb(code)), _) if let Some(key) = of_a_remote(code) => {
            let (pressed, modifiers) = (press.state.is_pressed(), egui::Modifiers::NONE);
            *events = vec![Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }];
        }
        // winit's names for the places are those of browsers.
        (PhysicalKey::Code(place), Some(typed)) => events.retain_mut(|event| match event {
            Event::Key { key, .. } => action::key_of(typed, &format!("{place:?}")).map(|meant| *key = meant).is_some(),
            _ => true,
        }),
        _ => {}
    }
}

/// Linux has codes of its own for two buttons of Logitech's remotes, which send F5 and a full stop elsewhere.
/// They arrive only under Wayland, because X11 has no codes above 255.
fn of_a_remote(evdev_code: u32) -> Option<Key> {
    const KEY_PRESENTATION: u32 = 425;
    const KEY_DISPLAYTOGGLE: u32 = 431;

    match evdev_code {
        KEY_PRESENTATION => Some(Key::F5),
        KEY_DISPLAYTOGGLE => Some(Key::Period),
        _ => None,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use winit::platform::scancode::PhysicalKeyExtScancode;

    use super::*;

    #[test]
    fn the_buttons_of_a_remote_that_winit_does_not_name_present_and_blank() {
        let key = |evdev_code| match PhysicalKey::from_scancode(evdev_code) {
            PhysicalKey::Unidentified(NativeKeyCode::Xkb(code)) => of_a_remote(code),
            named => panic!("winit now calls it {named:?}"),
        };
        assert_eq!([425, 431, 430].map(key), [Some(Key::F5), Some(Key::Period), None]);
    }
}
