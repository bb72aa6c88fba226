//! The bar below the picture: the timeline, its speed, and the solver's help.

use egui::{Align, Layout, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::app::Text;
use crate::app::hanoi::{HanoiCommand, Speed, action};
use crate::render::theme::size;
use crate::ui::{View, icon};

pub fn transport(ui: &mut Ui, view: &View<'_>) {
    let row = |ui: &mut Ui, contents: &dyn Fn(&mut Ui)| {
        let room = vec2(ui.available_width(), size::CONTROL + size::GAP);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), contents);
    };
    let from_the_right = |ui: &mut Ui, contents: &dyn Fn(&mut Ui)| {
        ui.with_layout(Layout::right_to_left(Align::Center), contents);
    };
    let pace = |ui: &mut Ui| {
        speed(ui, view);
        timeline(ui, view);
    };
    if view.is_narrow {
        row(ui, &|ui| from_the_right(ui, &pace));
    }
    row(ui, &|ui| {
        cursor_buttons(ui, view);
        from_the_right(ui, &|ui| {
            help_buttons(ui, view);
            if !view.is_narrow {
                ui.add_space(size::GAP);
                pace(ui);
            }
        });
    });
}

fn cursor_buttons(ui: &mut Ui, view: &View<'_>) {
    let hanoi = &view.app.hanoi;
    let timeline = &hanoi.game().timeline;
    let can_undo = timeline.cursor() > 0 || timeline.length() == 0 && hanoi.can_restore();
    view.main_button(ui, if hanoi.is_playing() { icon::PAUSE } else { icon::PLAY }, &action::PLAY);
    ui.spacing_mut().item_spacing.x = 2.0;
    view.button_if(ui, can_undo, icon::ARROW_U_UP_LEFT, &action::UNDO);
    view.button_if(ui, timeline.cursor() < timeline.length(), icon::ARROW_U_UP_RIGHT, &action::REDO);
    view.button_if(ui, timeline.length() > 0, icon::ARROW_COUNTER_CLOCKWISE, &action::RESET);
    ui.spacing_mut().item_spacing.x = size::GAP;
}

/// From right to left.
fn help_buttons(ui: &mut Ui, view: &View<'_>) {
    let hanoi = &view.app.hanoi;
    let solve = if hanoi.is_solving() { icon::PAUSE } else { icon::MAGIC_WAND };
    let has_room = ui.available_width() > 640.0;
    ui.add_enabled_ui(!hanoi.game().timeline.is_solved(), |ui| {
        for (icon, action) in
            [(solve, &action::SOLVE), (icon::ARROW_RIGHT, &action::MOVE), (icon::LIGHTBULB, &action::HINT)]
        {
            if has_room {
                view.labelled_button(ui, icon, action)
            } else {
                view.button(ui, icon, action)
            };
        }
    });
}

fn speed(ui: &mut Ui, view: &View<'_>) {
    let current = view.app.hanoi.speed();
    let name = |speed: Speed| format!("{}×", view.number(speed.moves_per_second()));
    let menu = egui::ComboBox::from_id_salt("speed").width(72.0).selected_text(name(current)).show_ui(ui, |ui| {
        // Low enough for the whole ladder to show without scrolling.
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 30.0);
        for speed in Speed::all() {
            if ui.selectable_label(speed == current, name(speed)).clicked() {
                view.send(HanoiCommand::SetSpeed(speed));
            }
        }
    });
    let keys = [&action::FASTER, &action::SLOWER].map(|action| view.tooltip(action)).join("\n");
    menu.response
        .accessible_name(view.text("hanoi-speed"))
        .on_hover_text(format!("{}\n{keys}", view.text("hanoi-speed-unit")));
}

fn timeline(ui: &mut Ui, view: &View<'_>) {
    const KNOB: f32 = 8.0;
    const LEAST_TICK_SPACING: f32 = 7.0;

    let (timeline, palette) = (&view.app.hanoi.game().timeline, view.palette);
    let (length, cursor) = (timeline.length(), timeline.cursor());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), size::CONTROL), Sense::CLICK | Sense::DRAG);
    let rail = Rect::from_center_size(rect.center(), vec2((rect.width() - 2.0 * KNOB).max(1.0), 6.0));
    let place = |made: u128| rail.left_center() + vec2(rail.width() * (made as f64 / length.max(1) as f64) as f32, 0.0);
    let made_at = |x: f32| share_of(length, (x - rail.left()) / rail.width());

    let painter = ui.painter();
    painter.rect_filled(rail, 3.0, palette.hovered);
    if length > 0 {
        painter.rect_filled(rail.with_max_x(place(cursor).x), 3.0, palette.accent);
        if rail.width() / length as f32 >= LEAST_TICK_SPACING {
            for made in 1..length {
                painter.vline(place(made).x, rail.y_range(), Stroke::new(1.5, palette.surface));
            }
        }
        for tip in timeline.detours().map(|number| place(number) - vec2(0.0, KNOB + 1.0)) {
            let corners = vec![tip, pos2(tip.x - 5.0, tip.y - 8.0), pos2(tip.x + 5.0, tip.y - 8.0)];
            painter.add(Shape::convex_polygon(corners, palette.warning, Stroke::NONE));
        }
        painter.circle(place(cursor), KNOB, palette.accent, Stroke::new(2.0, palette.surface));
    }

    let wanted = response.interact_pointer_pos().map(|pointer| made_at(pointer.x));
    if let Some(made) = wanted.filter(|&made| made != cursor) {
        view.send(HanoiCommand::Seek(made));
    }
    response.widget_info(|| WidgetInfo::slider(length > 0, cursor as f64, view.text("hanoi-timeline")));
    if let Some(pointer) = response.hover_pos().filter(|_| length > 0) {
        let text = Text::new("hanoi-move-of").with_number("made", made_at(pointer.x)).with_number("length", length);
        let keys = [&action::FIRST, &action::LAST].map(|action| view.tooltip(action)).join("\n");
        response.on_hover_text_at_pointer(format!("{}\n{keys}", view.text(text)));
    }
}

/// The nearest whole number to `fraction` of `length`. It is worked out in integers, so that both ends are exact.
fn share_of(length: u128, fraction: f32) -> u128 {
    const STEPS: u128 = 1 << 24;
    (length * (fraction.clamp(0.0, 1.0) * STEPS as f32) as u128 + STEPS / 2) / STEPS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_and_the_middle_of_the_longest_solution_are_exact() {
        let length = u64::MAX.into();
        assert_eq!([-0.5, 0.5, 1.0, 9.0].map(|fraction| share_of(length, fraction)), [0, 1 << 63, length, length]);
    }
}
