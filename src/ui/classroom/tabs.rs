//! The tabs that choose a view: a rail at the window's edge, or a row on a phone.

use egui::{Align2, FontId, Sense, Ui, WidgetInfo, vec2};

use crate::app::classroom::{Lesson, action};
use crate::render::theme::size;
use crate::ui::{View, icon};

pub const RAIL: f32 = 80.0;

/// The least height of a tab with a label. A lower one has only its icon.
const LABELLED: f32 = 42.0;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let tabs = [
        (None, icon::PUZZLE_PIECE, &action::GAME),
        (Some(Lesson::Recursion), icon::TREE_STRUCTURE, &action::RECURSION),
        (Some(Lesson::Iterative), icon::ARROWS_CLOCKWISE, &action::ITERATIVE),
        (Some(Lesson::Graph), icon::TRIANGLE, &action::GRAPH),
        (Some(Lesson::Listings), icon::CODE, &action::LISTINGS),
        (Some(Lesson::Guide), icon::BOOK_OPEN, &action::GUIDE),
    ];
    let (room, count, palette) = (ui.available_size(), tabs.len() as f32, view.palette);
    let tab = if view.is_narrow {
        vec2(room.x / count, view.control.max(LABELLED))
    } else {
        vec2(room.x, (room.y / count).min(64.0))
    };
    let font = FontId::proportional(if view.is_narrow { 11.0 } else { size::SMALL_TEXT });
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        for (lesson, icon, action) in tabs {
            let (rect, response) = ui.allocate_exact_size(tab.max(egui::Vec2::ZERO), Sense::click());
            let (is_open, name) = (view.app.classroom.lesson() == lesson, view.text(action.name));
            if is_open || response.hovered() || response.has_focus() {
                ui.painter().rect_filled(rect, size::RADIUS, if is_open { palette.selected } else { palette.hovered });
            }
            let (colour, middle) = (if is_open { palette.accent } else { palette.muted_text }, rect.center());
            let icon_font = FontId::proportional(size::ICON + 2.0);
            let lift = if tab.y >= LABELLED { 9.0 } else { 0.0 };
            ui.painter().text(middle - vec2(0.0, lift), Align2::CENTER_CENTER, icon, icon_font, colour);
            if tab.y >= LABELLED {
                ui.painter().text(middle + vec2(0.0, 12.0), Align2::CENTER_CENTER, &name, font.clone(), colour);
            }
            response.widget_info(|| WidgetInfo::selected(egui::accesskit::Role::Button, true, is_open, &name));
            view.perform(response, action);
        }
    };
    if view.is_narrow {
        ui.horizontal(contents)
    } else {
        ui.vertical(contents)
    };
}
