//! The bar below the board: running, stepping, the timeline and the speed.

use egui::{Align, Layout, Ui, vec2};
use num_bigint::BigUint;

use super::fields;
use crate::app::life::{RunCommand, Speed, action};
use crate::app::{Text, typed_number};
use crate::life::parse_generations;
use crate::render::theme::size;
use crate::ui::{View, icon};

/// Narrow enough for a phone.
const JUMP_WIDTH: f32 = 260.0;

pub fn transport(ui: &mut Ui, view: &View<'_>) {
    let row = |ui: &mut Ui, contents: &dyn Fn(&mut Ui)| {
        let room = vec2(ui.available_width(), view.control + size::GAP);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), contents);
    };
    if view.is_narrow && !view.is_crowded() {
        timeline(ui, view);
    }
    row(ui, &|ui| {
        ui.scope(|ui| buttons(ui, view));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if view.is_tight() {
                speed_menu(ui, view)
            } else {
                speed(ui, view)
            }
            if !view.is_narrow {
                ui.add_space(size::MARGIN);
                timeline(ui, view);
            }
        });
    });
}

fn buttons(ui: &mut Ui, view: &View<'_>) {
    let life = &view.app.life;
    let is_moving = life.pacing().is_running() || life.simulation().is_held_up();
    view.main_button(ui, if is_moving { icon::PAUSE } else { icon::PLAY }, &action::RUN);
    ui.spacing_mut().item_spacing.x = if view.is_narrow { 0.0 } else { 2.0 };
    view.button_if(ui, life.is_past_the_start(), icon::REWIND, &action::BACK_TO_START);
    view.button_if(ui, life.history().generation() > 0, icon::SKIP_BACK, &action::STEP_BACK);
    view.button(ui, icon::SKIP_FORWARD, &action::STEP);

    let jump = view.icon_button(ui, icon::FAST_FORWARD, &view.text("life-jump"), false);
    egui::Popup::from_toggle_button_response(&jump).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(
        |ui| {
            ui.spacing_mut().item_spacing = vec2(size::GAP, size::GAP);
            ui.set_width(JUMP_WIDTH);
            if let Some(count) = number_and_button(ui, view, "life-advance-by", "life-advance", "100") {
                view.send(RunCommand::Step(count.try_into().unwrap_or(u128::MAX)));
            }
            if let Some(generation) = number_and_button(ui, view, "life-go-to", "life-go", "1000") {
                view.send(RunCommand::GoTo(generation));
                ui.close();
            }
        },
    );
}

/// A field under its label. Gives the number when the button or Enter is pressed.
fn number_and_button(
    ui: &mut Ui,
    view: &View<'_>,
    label: &'static str,
    button: &'static str,
    first: &str,
) -> Option<BigUint> {
    ui.label(view.text(label));
    let row = ui.horizontal(|ui| {
        let (text, field) = fields::free(ui, view, label, first, JUMP_WIDTH / 2.0);
        let number = typed_number(&text).or_else(|| parse_generations(&text).ok());
        let button = egui::Button::new(view.text(button)).min_size(vec2(ui.available_width(), 0.0));
        let button = ui.add_enabled(number.is_some(), button).on_disabled_hover_text(view.text("life-not-generations"));
        (text, number, button.clicked() || fields::is_entered(&field))
    });
    let (text, number, is_pressed) = row.inner;
    if number.is_none() && !text.is_empty() {
        ui.colored_label(view.palette.warning, view.text("life-not-generations"));
    }
    number.filter(|_| is_pressed)
}

/// From right to left.
fn speed(ui: &mut Ui, view: &View<'_>) {
    const LABEL: f32 = 76.0;

    let speed = view.app.life.pacing().speed;
    ui.allocate_ui_with_layout(vec2(LABEL, view.control), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(LABEL);
        ui.add(egui::Label::new(speed_name(view, speed)).extend());
    });
    let width = ui.available_width().min(150.0);
    let rail = view.rail(ui, width, speed.step() as u128, Speed::TOP.step() as u128, &view.text("life-speed"));
    rail.moved_to.inspect(|&step| view.send(RunCommand::SetSpeed(Speed::at(step as usize))));
    let lines = [view.text("life-speed"), view.tooltip(&action::FASTER), view.tooltip(&action::SLOWER)];
    rail.response.on_hover_text(lines.join("\n"));
    if !view.is_narrow {
        ui.label(egui::RichText::new(icon::GAUGE).size(size::ICON).weak());
    }
}

/// For where the slider has no room.
fn speed_menu(ui: &mut Ui, view: &View<'_>) {
    let current = view.app.life.pacing().speed;
    let menu = egui::ComboBox::from_id_salt("speed").width(72.0).selected_text(speed_name(view, current));
    let menu = menu.truncate().show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for speed in (0..=Speed::TOP.step()).map(Speed::at) {
            if ui.selectable_label(speed == current, speed_name(view, speed)).clicked() {
                view.send(RunCommand::SetSpeed(speed));
            }
        }
    });
    menu.response.accessible_name(view.text("life-speed"));
}

fn speed_name(view: &View<'_>, speed: Speed) -> String {
    let top = if view.app.life.is_doubling() { "life-doubling" } else { "life-top-speed" };
    view.text(speed.rate().map_or(top.into(), |rate| Text::new("life-per-second").with_number("rate", rate)))
}

fn timeline(ui: &mut Ui, view: &View<'_>) {
    let (life, history) = (&view.app.life, view.app.life.history());
    let rail =
        view.rail(ui, ui.available_width(), history.generation(), history.furthest(), &view.text("life-timeline"));
    rail.moved_to.inspect(|&generation| view.send(RunCommand::Seek(generation)));

    // A stroke leaves an event in every generation, so marks keep their distance.
    let (events, spacing) = (history.script().events(), history.furthest() / 60);
    let mut marked = 0;
    while let Some(event) = events.get(history.script().events_until(marked)) {
        rail.mark(ui, event.generation, view.palette.muted_text);
        marked = event.generation + spacing;
    }
    if let Some(pointer) = rail.response.hover_pos() {
        let generation = life.history().number(rail.step_at(pointer.x));
        let id = if life.simulation().has_room_for_copies() { "life-timeline-tip" } else { "life-timeline-tip-slow" };
        rail.response.on_hover_text_at_pointer(view.text(Text::new(id).with_number("generation", generation)));
    }
}
