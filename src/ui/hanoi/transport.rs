//! The bar below the picture: the timeline, its speed, and the solver's help.

use egui::{Align, Layout, Ui, vec2};

use crate::app::Text;
use crate::app::hanoi::{HanoiCommand, PlaybackSpeed, action};
use crate::render::theme::size;
use crate::ui::{View, icon};

pub fn transport(ui: &mut Ui, view: &View<'_>) {
    let row = |ui: &mut Ui, contents: &dyn Fn(&mut Ui)| {
        let room = vec2(ui.available_width(), view.control + size::GAP);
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
    view.main_button(ui, if hanoi.is_playing() { icon::PAUSE } else { icon::PLAY }, &action::PLAY);
    ui.spacing_mut().item_spacing.x = if view.is_narrow { 0.0 } else { 2.0 };
    view.button_if(ui, hanoi.can_undo(), icon::ARROW_U_UP_LEFT, &action::UNDO);
    view.button_if(ui, timeline.cursor() < timeline.length(), icon::ARROW_U_UP_RIGHT, &action::REDO);
    view.button_if(
        ui,
        hanoi.can_reset() || view.app.classroom.is_stepped(),
        icon::ARROW_COUNTER_CLOCKWISE,
        &action::RESET,
    );
    if !view.is_narrow {
        ui.spacing_mut().item_spacing.x = size::GAP;
    }
}

/// The solver's buttons, laid out from right to left.
fn help_buttons(ui: &mut Ui, view: &View<'_>) {
    let hanoi = &view.app.hanoi;
    let solve = if hanoi.is_solving() { icon::PAUSE } else { icon::MAGIC_WAND };
    let has_room = ui.available_width() > 640.0;
    if view.is_narrow {
        ui.spacing_mut().item_spacing.x = 0.0;
    }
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
    let name = |speed: PlaybackSpeed| format!("{}×", view.number(speed.moves_per_second()));
    let menu = egui::ComboBox::from_id_salt("speed").width(72.0).selected_text(name(current)).show_ui(ui, |ui| {
        // Low enough for all speeds to show without scrolling.
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, view.control - 4.0);
        for speed in PlaybackSpeed::all() {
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
    let timeline = &view.app.hanoi.game().timeline;
    let length = timeline.length();
    let rail = view.rail(ui, ui.available_width(), timeline.cursor(), length, &view.text("hanoi-timeline"));
    timeline.detours().for_each(|number| rail.mark(ui, number, view.palette.warning));
    if let Some(made) = rail.moved_to {
        view.send(HanoiCommand::Seek(made));
    }
    if let Some(pointer) = rail.response.hover_pos().filter(|_| length > 0) {
        let text =
            Text::new("hanoi-move-of").with_number("made", rail.step_at(pointer.x)).with_number("length", length);
        let keys = [&action::FIRST, &action::LAST].map(|action| view.tooltip(action)).join("\n");
        rail.response.on_hover_text_at_pointer(format!("{}\n{keys}", view.text(text)));
    }
}
