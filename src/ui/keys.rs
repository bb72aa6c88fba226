//! The keyboard: turning key presses into commands, the ring around the focus, and the list that `?` shows.

use egui::{Event, Key, RichText, Stroke, StrokeKind, Ui};

use super::style::bold;
use super::widgets::exchange;
use super::{View, scrolling};
use crate::app::life::EditCommand;
use crate::app::{Command, Game, action};
use crate::render::theme::size;

const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// Sends the commands for this frame's keys, unless they are meant for a field, a dialog or the focused control.
pub fn dispatch(ui: &Ui, view: &View<'_>) {
    // egui knows of a dialog for a frame longer than it is there, and a quick key would be lost.
    let (app, life) = (view.app, &view.app.life);
    let in_lifes_dialog = app.game == Game::Life && (life.files().browser.is_some() || life.shows_guide());
    if ui.text_edit_focused()
        || egui::Popup::is_any_open(ui.ctx())
        || in_lifes_dialog
        || app.presentation.dialog.is_shown()
    {
        return;
    }
    if app.game == Game::Life && !app.shows_key_list && board_wants_the_keys(ui, view) {
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    }
    let focused = ui.memory(|memory| memory.focused());
    let is_on_slider = focused.and_then(|id| ui.read_response(id)).is_some_and(|control| control.sense.senses_drag());
    let operates_controls = |key| key == Key::Space && !is_on_slider || key == Key::Enter || ARROWS.contains(&key);
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return true };
            let action = action::for_key(&view.app.actions(), key, modifiers).filter(|action| {
                !(focused.is_some() && operates_controls(key))
                    && (!app.shows_key_list || action.name == action::KEY_LIST.name)
            });
            // A button that is held a little too long must not skip scenes, make the screen flash or flip a cell.
            let command = action.map(|action| (action.command)());
            command
                .filter(|command| {
                    !(repeat && (matches!(command, Command::Talk(_)) || *command == EditCommand::PressCursor.into()))
                })
                .into_iter()
                .for_each(|command| view.send(command));
            action.is_none()
        });
    });
}

/// Whether Life's board should take the keyboard's focus: when a paste begins, or when its cursor is moved.
fn board_wants_the_keys(ui: &Ui, view: &View<'_>) -> bool {
    let (id, is_pasting) = (egui::Id::unique("is pasting"), view.app.life.editor().is_pasting());
    let was_pasting = exchange(ui, id, is_pasting);
    let steps_cursor = |event: &Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } => modifiers.shift && ARROWS.contains(key),
        _ => false,
    };
    is_pasting && !was_pasting || ui.input(|input| input.events.iter().any(steps_cursor))
}

/// Draws a ring round the focused control, because not all of them show the focus. A text field has its caret.
pub fn draw_focus_ring(ui: &Ui, view: &View<'_>) {
    let focused = ui.memory(|memory| memory.focused()).filter(|_| !ui.text_edit_focused());
    if let Some(control) = focused.and_then(|id| ui.read_response(id)).filter(|it| it.interact_rect.is_positive()) {
        let (painter, ring) = (ui.layer_painter(control.layer_id), Stroke::new(1.5, view.palette.accent));
        painter.rect_stroke(control.interact_rect, size::RADIUS, ring, StrokeKind::Middle);
    }
}

pub fn list(ui: &Ui, view: &View<'_>) {
    const COLUMN: f32 = 400.0;

    let actions = view.app.actions();
    let has_its_key = |action: &&action::Action| {
        let owners = action.keys.iter().filter_map(|key| action::for_key(&actions, key.logical_key, key.modifiers));
        owners.map(|owner| owner.name).any(|name| name == action.name)
    };
    let with_keys = actions.iter().copied().flatten().filter(has_its_key);
    let scale = [Key::Plus, Key::Minus].map(action::ctrl);
    let rows: Vec<_> =
        with_keys.map(|action| (action.name, action.keys)).chain([("key-list-scale", &scale[..])]).collect();

    let room = ui.content_rect().size() - egui::vec2(64.0, 160.0);
    let columns = if room.x >= 2.0 * COLUMN && rows.len() > 12 { 2 } else { 1 };
    let closed = view.dialog(ui, "key-list", columns as f32 * COLUMN, |ui| {
        scrolling::text(ui, room.y, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(2.0 * size::MARGIN, 2.0);
            ui.spacing_mut().interact_size.y = 24.0;
            ui.columns(columns, |columns| {
                let per_column = rows.len().div_ceil(columns.len());
                for (ui, rows) in columns.iter_mut().zip(rows.chunks(per_column)) {
                    for (name, keys) in rows {
                        let keys: Vec<_> = keys.iter().map(|key| view.key_name(key)).collect();
                        let keys =
                            RichText::new(keys.join("  ·  ")).font(bold(size::TEXT - 1.0)).color(view.palette.accent);
                        egui::Sides::new().shrink_left().truncate().show(
                            ui,
                            |ui| ui.label(view.text(*name)),
                            |ui| ui.label(keys),
                        );
                    }
                }
            });
        });
    });
    if closed {
        view.send(Command::ToggleKeyList);
    }
}
