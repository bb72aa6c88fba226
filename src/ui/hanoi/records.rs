//! The best games of the current variant, and the daily streak.

use egui::{Align, Layout, RichText, Ui};

use super::figures::clock;
use crate::app::hanoi::words;
use crate::hanoi::{Record, Variant};
use crate::ui::{View, icon};

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let hanoi = &view.app.hanoi;
    let variant = hanoi.game().timeline.puzzle().variant();
    view.heading(ui, words::variant(variant));
    table(ui, view, variant, hanoi.records().all().of(variant));
    view.note(ui, "hanoi-records-note");

    view.heading(ui, "hanoi-scramble");
    table(ui, view, variant, hanoi.records().all().of_random_starts(variant));
    view.note(ui, "hanoi-random-records-note");

    view.heading(ui, "hanoi-daily");
    ui.label(format!("{} {}", icon::FIRE, view.text(hanoi.records().streak_in_words())));
}

fn table(ui: &mut Ui, view: &View<'_>, variant: Variant, records: impl Iterator<Item = (usize, Record)>) {
    let row = |ui: &mut Ui, cells: [RichText; 4]| {
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, cell) in columns.iter_mut().zip(cells) {
                ui.with_layout(Layout::top_down(Align::Max), |ui| ui.label(cell));
            }
        });
    };
    for (index, (discs, Record { moves, minimum, time })) in records.enumerate() {
        if index == 0 {
            let titles = [words::size_caption(variant), "hanoi-moves", "hanoi-minimum", "hanoi-time"];
            row(ui, titles.map(|title| RichText::new(view.text(title)).small().weak()));
        }
        let trophy = if moves <= minimum { icon::TROPHY } else { "" };
        let moves = format!("{trophy} {}", view.number(moves));
        row(ui, [view.number(discs), moves, view.number(minimum), clock(time)].map(RichText::new));
    }
}
