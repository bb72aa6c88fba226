//! Scroll areas that the keyboard can get through.

use egui::{Key, Margin, ScrollArea, Ui, Vec2};

use super::widgets::exchange;

/// Shows `contents` in `area`, which follows the focus.
pub fn controls(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| following_focus(ui, contents));
}

/// Shows `contents` within a scroll area, and scrolls to the one of them that has just got the focus.
pub fn following_focus(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let layer = ui.layer_id();
    let earlier = ui.viewport(|viewport| viewport.this_pass.widgets.get_layer(layer).count());
    contents(ui);
    let (focused, seen) = (ui.memory(|memory| memory.focused()), ui.scope_id().with("followed focus"));
    if exchange(ui, seen, focused) == focused {
        return;
    }
    let place = ui.viewport(|viewport| {
        let mut own = viewport.this_pass.widgets.get_layer(layer).skip(earlier);
        own.find(|control| Some(control.id) == focused).map(|control| control.rect)
    });
    place.inspect(|place| ui.scroll_to_rect(place.expand(8.0), None));
}

/// Keeps a scroll area's contents from lying under its bar.
pub fn beside_the_bar(ui: &Ui) -> Margin {
    Margin { right: ui.spacing().scroll.bar_width as i8 + 4, ..Margin::ZERO }
}

/// For a dialog that is only read. It has nothing to focus, so the keys scroll it.
pub fn text(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    const LINE: f32 = 48.0;
    const ALL: f32 = 1e5;

    let page = 0.85 * height;
    let ways = [(Key::ArrowUp, Key::ArrowDown, LINE), (Key::PageUp, Key::PageDown, page), (Key::Home, Key::End, ALL)];
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let up: f32 = ways.into_iter().map(|(up, down, way)| way * (presses(up) - presses(down))).sum();
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).content_margin(beside_the_bar(ui)).show(
        ui,
        |ui| {
            contents(ui);
            if up != 0.0 {
                ui.scroll_with_delta_animation(up * Vec2::Y, egui::style::ScrollAnimation::none());
            }
        },
    );
}
