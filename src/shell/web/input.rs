//! From the page's events to egui's.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, TouchPhase, accesskit, pos2, vec2};
use serde::Deserialize;
use web_time::Instant;

use crate::app::{App, action};
use crate::storage;

/// As `web/page/input.js` sends them. Places are in CSS pixels.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum PageEvent {
    Modifiers {
        alt: bool,
        ctrl: bool,
        shift: bool,
        meta: bool,
    },
    Key {
        key: String,
        code: String,
        pressed: bool,
    },
    Text {
        text: String,
    },
    Paste {
        text: String,
    },
    /// `buttons` has a bit for each one that is held.
    Mouse {
        x: f32,
        y: f32,
        buttons: u8,
    },
    Leave,
    Finger {
        id: u32,
        phase: FingerPhase,
        x: f32,
        y: f32,
    },
    Wheel {
        x: f32,
        y: f32,
        lines: bool,
    },
    Focus {
        focused: bool,
    },
    /// A screen reader's click on an item of the outline.
    Activate {
        id: String,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FingerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

pub struct PageInput {
    next: RawInput,
    began: Instant,
    modifiers: Modifiers,
    buttons: u8,
    /// The first finger down, which also acts as the mouse.
    leading_finger: Option<u32>,
}

impl PageInput {
    pub fn new() -> Self {
        let next = RawInput::default();
        Self { next, began: Instant::now(), modifiers: Modifiers::NONE, buttons: 0, leading_finger: None }
    }

    /// The events since the last frame. The size is in points.
    pub fn for_frame(&mut self, size: egui::Vec2, scale: f32) -> RawInput {
        let mut input = self.next.take();
        input.screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, size));
        input.time = Some(self.began.elapsed().as_secs_f64());
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        input
    }

    /// Queues `event` for the next frame. Says whether it was consumed, so that the browser should not act on it.
    pub fn take(&mut self, event: PageEvent, app: &App, context: &egui::Context) -> bool {
        let (place, modifiers) = (|x, y| pos2(x, y) / context.zoom_factor(), self.modifiers);
        match event {
            PageEvent::Modifiers { alt, ctrl, shift, meta } => {
                let mac_cmd = meta && context.os().is_mac();
                self.modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command: ctrl || meta };
                if self.modifiers != modifiers {
                    self.push(Event::ModifiersChanged(self.modifiers));
                }
            }
            // In an embedded talk, Escape returns the keyboard to the surrounding page.
            PageEvent::Key { key, .. } if key == "Escape" && app.is_embedded() && app.presentation.is_presenting() => {}
            PageEvent::Key { key, code, pressed } => return self.key(&key, &code, pressed, app, context),
            PageEvent::Text { text } => self.push(Event::Text(text)),
            PageEvent::Paste { text } => self.push(Event::Paste(text.replace("\r\n", "\n"))),
            PageEvent::Mouse { x, y, buttons } => self.mouse(place(x, y), buttons),
            PageEvent::Leave => self.push(Event::PointerGone),
            PageEvent::Finger { id, phase, x, y } => self.finger(id, phase, place(x, y)),
            // Browsers report a pinch on a touchpad as the wheel with Ctrl, in small steps.
            PageEvent::Wheel { y, .. } if modifiers.ctrl => {
                self.push(Event::Zoom((-y.clamp(-25.0, 25.0) / 100.0).exp()))
            }
            PageEvent::Wheel { x, y, lines } => self.push(Event::MouseWheel {
                unit: if lines { MouseWheelUnit::Line } else { MouseWheelUnit::Point },
                delta: -vec2(x, y),
                phase: TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers,
            }),
            PageEvent::Focus { focused } => {
                self.next.focused = focused;
                self.push(Event::WindowFocused(focused));
            }
            PageEvent::Activate { id } => self.push(Event::AccessKitActionRequest(accesskit::ActionRequest {
                action: accesskit::Action::Click,
                target_tree: accesskit::TreeId::ROOT,
                target_node: accesskit::NodeId(id.parse().unwrap_or_default()),
                data: None,
            })),
        }
        true
    }

    pub fn drop_file(&mut self, name: PathBuf) {
        self.next.dropped_files = vec![Arc::new(ReceivedFile(name))];
    }

    fn push(&mut self, event: Event) {
        self.next.events.push(event);
    }

    fn key(&mut self, name: &str, code: &str, pressed: bool, app: &App, context: &egui::Context) -> bool {
        let Some(key) = action::key_of(name, code) else { return false };
        let modifiers = self.modifiers;
        match key {
            Key::C if modifiers.command && pressed => self.push(Event::Copy),
            Key::X if modifiers.command && pressed => self.push(Event::Cut),
            // The browser answers with the clipboard's text.
            Key::V if modifiers.command => return false,
            _ => self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }),
        }
        let is_for_browser = modifiers.command || modifiers.alt || name.len() > 1 && name.starts_with('F');
        let is_character = name.chars().count() == 1 && !modifiers.command;
        match context.text_edit_focused() {
            // The character arrives later, as a `Text` event.
            true if is_character => false,
            _ => !is_for_browser || action::for_key(&app.actions(), key, modifiers).is_some(),
        }
    }

    fn mouse(&mut self, pos: Pos2, buttons: u8) {
        self.push(Event::PointerMoved(pos));
        let (changed, modifiers) = (std::mem::replace(&mut self.buttons, buttons) ^ buttons, self.modifiers);
        for (bit, button) in [(1, PointerButton::Primary), (2, PointerButton::Secondary), (4, PointerButton::Middle)] {
            if changed & bit != 0 {
                self.push(Event::PointerButton { pos, button, pressed: buttons & bit != 0, modifiers });
            }
        }
    }

    fn finger(&mut self, id: u32, phase: FingerPhase, pos: Pos2) {
        let (phase, is_down) = match phase {
            FingerPhase::Down => (TouchPhase::Start, true),
            FingerPhase::Move => (TouchPhase::Move, true),
            FingerPhase::Up => (TouchPhase::End, false),
            FingerPhase::Cancel => (TouchPhase::Cancel, false),
        };
        self.push(Event::Touch { device_id: egui::TouchDeviceId(0), id: id.into(), phase, pos, force: None });
        if phase == TouchPhase::Start {
            self.leading_finger.get_or_insert(id);
        }
        if self.leading_finger == Some(id) {
            self.mouse(pos, is_down.into());
            if !is_down {
                self.leading_finger = None;
                self.push(Event::PointerGone);
            }
        }
    }
}

#[derive(Debug)]
struct ReceivedFile(PathBuf);

impl egui::DroppedFile for ReceivedFile {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes_async(&self) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, String>> + '_>> {
        Box::pin(async { storage::read_file(&self.0).map_err(|error| error.to_string()) })
    }
}
