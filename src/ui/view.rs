//! What every panel is handed: the state to read, its words and colours, and somewhere to send commands.

use std::cell::RefCell;
use std::fmt::Display;

use egui::{Key, KeyboardShortcut};

use crate::app::action::Action;
use crate::app::{App, Command, Text};
use crate::render::theme::{Palette, size};

pub struct View<'a> {
    pub app: &'a App,
    pub palette: &'static Palette,
    /// Whether the window is laid out for a phone.
    pub is_narrow: bool,
    /// Whether height is so scarce that the bars give up what they can.
    pub is_low: bool,
    /// The height of a button.
    pub control: f32,
    is_on_a_mac: bool,
    commands: RefCell<Vec<Command>>,
}

impl<'a> View<'a> {
    /// For the window that `ui` fills.
    pub fn new(app: &'a App, ui: &egui::Ui) -> Self {
        /// From this width on, the bars fit into one row each.
        const WIDE_ENOUGH: f32 = 640.0;

        let room = ui.available_size();
        let is_low = room.y < size::LOW;
        Self {
            app,
            palette: app.theme.palette(),
            is_narrow: room.x < if is_low { WIDE_ENOUGH } else { size::NARROW },
            is_low,
            control: if app.has_touch_screen { size::FINGER } else { size::CONTROL },
            is_on_a_mac: ui.os().is_mac(),
            commands: RefCell::default(),
        }
    }

    /// Whether the window has a phone's size, either way up.
    pub fn is_small(&self) -> bool {
        self.is_narrow || self.is_low
    }

    /// Whether buttons for fingers have to fit across a phone.
    pub fn is_tight(&self) -> bool {
        self.is_narrow && self.app.has_touch_screen
    }

    /// Whether the side panel has slid in from below on such a phone, and needs all the height that it can get.
    pub fn is_crowded(&self) -> bool {
        self.is_tight() && self.app.shows_side_panel && !self.app.presentation.is_presenting()
    }

    pub fn send(&self, command: impl Into<Command>) {
        self.commands.borrow_mut().push(command.into());
    }

    pub fn take_commands(&self) -> Vec<Command> {
        self.commands.take()
    }

    pub fn text(&self, text: impl Into<Text>) -> String {
        let texts = &self.app.texts;
        texts.get(if self.app.has_touch_screen { texts.for_touch(text.into()) } else { text.into() })
    }

    pub fn number(&self, number: impl Display) -> String {
        self.app.texts.language().number(number)
    }

    /// The action's name, followed by its key.
    pub fn tooltip(&self, action: &Action) -> String {
        match action.keys.first().filter(|_| !self.app.has_touch_screen) {
            Some(key) => {
                self.text(Text::new("action-with-key").with_text("action", action.name).with("key", self.key_name(key)))
            }
            None => self.text(action.name),
        }
    }

    pub fn key_name(&self, shortcut: &KeyboardShortcut) -> String {
        let command = if self.is_on_a_mac { "⌘".to_owned() } else { self.text("key-ctrl") };
        let key = match shortcut.logical_key {
            Key::Space => self.text("key-space"),
            Key::Delete => self.text("key-delete"),
            Key::Backspace => self.text("key-backspace"),
            Key::Home => self.text("key-home"),
            Key::End => self.text("key-end"),
            Key::Enter => self.text("key-enter"),
            Key::PageUp => self.text("key-page-up"),
            Key::PageDown => self.text("key-page-down"),
            Key::Escape => "Esc".to_owned(),
            Key::ArrowLeft => "←".to_owned(),
            Key::ArrowRight => "→".to_owned(),
            Key::ArrowUp => "↑".to_owned(),
            Key::ArrowDown => "↓".to_owned(),
            key => key.symbol_or_name().to_owned(),
        };
        let held =
            [shortcut.modifiers.command.then_some(command), shortcut.modifiers.shift.then(|| self.text("key-shift"))];
        held.into_iter().flatten().chain([key]).collect::<Vec<_>>().join(" + ")
    }
}
