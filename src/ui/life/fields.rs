//! Text fields. What is being typed belongs to the field, and becomes a command only when it is finished.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, Response, TextEdit, Ui};

use crate::ui::View;

fn field(ui: &mut Ui, view: &View<'_>, name: &'static str, text: &mut String, width: f32, hint: String) -> Response {
    let edit = TextEdit::singleline(text).id(Id::unique(name)).hint_text(hint).margin(egui::Margin::symmetric(10, 4));
    ui.add_sized([width, view.control], edit.align(egui::Align2::LEFT_CENTER)).accessible_name(view.text(name))
}

fn draft_id(name: &'static str) -> Id {
    Id::unique(name).with("draft")
}

/// A field that keeps whatever is typed. It starts with `first`, and shows its name while it is empty.
pub fn free(ui: &mut Ui, view: &View<'_>, name: &'static str, first: &str, width: f32) -> (String, Response) {
    let mut text = ui.data(|data| data.get_temp(draft_id(name))).unwrap_or_else(|| first.to_owned());
    let response = field(ui, view, name, &mut text, width, view.text(name));
    set(ui, name, text.clone());
    (text, response)
}

pub fn set(ui: &Ui, name: &'static str, text: String) {
    ui.data_mut(|data| _ = data.insert_temp(draft_id(name), text));
}

/// Puts the caret into a field, with its text selected.
pub fn focus(ui: &Ui, name: &'static str) {
    ui.memory_mut(|memory| memory.request_focus(Id::unique(name)));
    select_all(ui, name);
}

fn select_all(ui: &Ui, name: &'static str) {
    let mut state = TextEdit::load_state(ui.ctx(), Id::unique(name)).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX))));
    state.store(ui.ctx(), Id::unique(name));
}

/// A field that shows `current`. Gives what was typed over it when the field is left, if `parse` takes it.
/// Until then a refused text stays, so that it can be mended, and its error is given.
pub fn bound<T, E>(
    ui: &mut Ui,
    view: &View<'_>,
    name: &'static str,
    current: &str,
    width: f32,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, E> {
    let draft = ui.data(|data| data.get_temp::<(String, String)>(draft_id(name)));
    let mut text = draft.filter(|(base, _)| base == current).map_or_else(|| current.to_owned(), |(_, text)| text);
    let response = field(ui, view, name, &mut text, width, String::new());
    if response.gained_focus() {
        select_all(ui, name);
    }
    let is_finished = !response.has_focus() && text != current;
    let is_cancelled = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
    let result = (is_finished && !is_cancelled).then(|| parse(&text)).transpose();
    let kept = if response.has_focus() || result.is_err() { text } else { current.to_owned() };
    ui.data_mut(|data| _ = data.insert_temp(draft_id(name), (current.to_owned(), kept)));
    result
}

pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
