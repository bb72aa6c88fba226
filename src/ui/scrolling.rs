//! Scroll areas that the keyboard can get through.

use egui::{Key, Margin, ScrollArea, Ui, Vec2};

/// Shows `contents` in `area`, which follows the focus.
pub fn controls(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| {
        contents(ui);
        follow_focus(ui);
    });
}

/// Comes last within a scroll area.
pub fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
    let is_here =
        |control: &egui::Response| control.layer_id == ui.layer_id() && ui.min_rect().intersects(control.rect);
    let seen = ui.scope_id().with("focus that was followed");
    let last =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(seen), focused.as_ref().map(|it| it.id)));
    if let Some(control) = focused.filter(|control| last != Some(control.id) && is_here(control)) {
        ui.scroll_to_rect(control.rect.expand(8.0), None);
    }
}

/// For a dialog that is only read. It has nothing to focus, so the keys scroll it.
pub fn text(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    const LINE: f32 = 48.0;
    const ALL: f32 = 1e5;

    let page = 0.85 * height;
    let ways = [(Key::ArrowUp, Key::ArrowDown, LINE), (Key::PageUp, Key::PageDown, page), (Key::Home, Key::End, ALL)];
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let up: f32 = ways.into_iter().map(|(up, down, way)| way * (presses(up) - presses(down))).sum();
    let beside_the_bar = Margin { right: ui.spacing().scroll.bar_width as i8 + 4, ..Margin::ZERO };
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).content_margin(beside_the_bar).show(
        ui,
        |ui| {
            contents(ui);
            if up != 0.0 {
                ui.scroll_with_delta_animation(up * Vec2::Y, egui::style::ScrollAnimation::none());
            }
        },
    );
}
