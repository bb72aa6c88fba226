//! How many moves a tower takes, and how long that is.

use egui::{Align2, Rect, RichText, Sense, Slider, Ui, vec2};

use super::LessonView;
use super::lesson_view::remembered;
use crate::app::Text;
use crate::app::classroom::{ClassroomCommand, words};
use crate::hanoi::lesson::Call;
use crate::hanoi::{MAX_DISCS, Peg};
use crate::render::theme::size;

fn moves(discs: u8) -> u128 {
    Call::new(discs, Peg::A, Peg::C).moves()
}

pub fn show(ui: &mut Ui, view: &LessonView<'_>) {
    let discs = remembered(ui, "calculator discs", MAX_DISCS, |ui, discs| {
        slider(ui, view, Text::new("hanoi-disc-count").with_number("count", discs), discs, 1..=MAX_DISCS)
    });
    let pace = |power: u8| 10_u32.pow(power.into());
    let pace = pace(remembered(ui, "calculator pace", 0, |ui, power| {
        slider(ui, view, Text::new("calculator-pace").with_number("count", pace(power)), power, 0..=9)
    }));
    view.boxed(ui, true, |ui| {
        ui.vertical_centered(|ui| {
            let count = view.text(Text::new("calculator-moves").with_number("count", moves(discs)));
            ui.label(RichText::new(count).font(view.bold(size::HEADING - 1.0)));
            let span = RichText::new(view.text(words::duration(moves(discs), pace)));
            ui.label(span.font(view.bold(size::FIGURE)).color(view.palette.accent));
        });
    });
    view.aside(ui, "calculator-hint");
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = ["hanoi-discs", "hanoi-moves", "hanoi-time"].map(|title| view.text(title));
    let heading = allocate_row(ui, view);
    cells(ui, view, heading, &titles, view.palette.muted_text);
    (1..=MAX_DISCS).for_each(|discs| row(ui, view, discs, pace));
}

fn slider(ui: &mut Ui, view: &LessonView<'_>, name: Text, mut value: u8, range: std::ops::RangeInclusive<u8>) -> u8 {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 20.0 * view.scale;
        ui.spacing_mut().slider_width = ui.available_width();
        ui.visuals_mut().selection.bg_fill = view.palette.accent;
        let name = ui.label(RichText::new(view.text(name)).font(view.bold(size::TEXT)));
        ui.add(Slider::new(&mut value, range).smart_aim(false).show_value(false)).labelled_by(name.id);
    });
    value
}

fn row(ui: &mut Ui, view: &LessonView<'_>, discs: u8, pace: u32) {
    let rect = allocate_row(ui, view);
    let response = view.hotspot(ui, rect, discs, &view.text(Text::new("calculator-open").with_number("count", discs)));
    if response.clicked() {
        view.send(ClassroomCommand::OpenSolution(discs.into()));
    }
    if response.hovered() || discs % 2 == 1 {
        ui.painter().rect_filled(
            rect,
            4.0,
            if response.hovered() { view.palette.hovered } else { view.palette.sunken },
        );
    }
    let texts = [view.number(discs), view.number(moves(discs)), view.text(words::duration(moves(discs), pace))];
    cells(ui, view, rect, &texts, view.palette.text);
}

fn allocate_row(ui: &mut Ui, view: &LessonView<'_>) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), 26.0 * view.scale), Sense::hover()).0
}

fn cells(ui: &Ui, view: &LessonView<'_>, row: Rect, [discs, moves, span]: &[String; 3], colour: egui::Color32) {
    // The longest count and the longest duration together are about 33 em wide.
    let font = egui::FontId::proportional((row.width() / 33.0).min(size::TEXT * view.scale));
    for (text, x, anchor) in
        [(discs, 0.02, Align2::LEFT_CENTER), (moves, 0.59, Align2::RIGHT_CENTER), (span, 0.98, Align2::RIGHT_CENTER)]
    {
        ui.painter().text(row.lerp_inside([x, 0.5]), anchor, text, font.clone(), colour);
    }
}
