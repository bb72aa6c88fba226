//! The side panel: the number of discs, and below it the moves, the setting up or the records.

use egui::{Align, Layout, RichText, Ui};

use super::figures::clock;
use super::{moves, setup};
use crate::app::Text;
use crate::app::hanoi::{HanoiCommand, action};
use crate::hanoi::{MAX_DISCS, Puzzle, Timeline};
use crate::render::theme::size;
use crate::ui::style::bold;
use crate::ui::{View, icon};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Moves,
    Setup,
    Records,
}

pub fn side_panel(ui: &mut Ui, view: &View<'_>) {
    disc_count(ui, view);

    let id = ui.scope_id().with("tab");
    let tabs = [(Tab::Moves, "hanoi-moves"), (Tab::Setup, "hanoi-setup"), (Tab::Records, "hanoi-records")];
    let current = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let tab = view.segments(ui, current, &tabs.map(|(tab, name)| (tab, view.text(name)))).unwrap_or(current);
    ui.data_mut(|data| data.insert_temp(id, tab));

    let scrolling = egui::ScrollArea::vertical().auto_shrink(false);
    match tab {
        Tab::Moves => moves::show(ui, view),
        Tab::Setup => scrolling.show(ui, |ui| setup::show(ui, view)).inner,
        Tab::Records => scrolling.show(ui, |ui| records(ui, view)).inner,
    }
}

fn disc_count(ui: &mut Ui, view: &View<'_>) {
    const NAME_WIDTH: f32 = 116.0;

    let mut discs = view.app.hanoi.game().timeline.puzzle().discs();
    ui.horizontal(|ui| {
        let name = RichText::new(view.text(Text::new("hanoi-disc-count").with_number("count", discs)));
        ui.allocate_ui_with_layout(egui::vec2(NAME_WIDTH, size::CONTROL), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(NAME_WIDTH);
            ui.label(name.font(bold(size::HEADING - 1.0)));
        });
        ui.spacing_mut().item_spacing.x = 2.0;
        view.button_if(ui, discs > 1, icon::MINUS, &action::FEWER);
        let slider = ui.scope(|ui| {
            ui.spacing_mut().slider_width = (ui.available_width() - size::CONTROL - 2.0).max(0.0);
            ui.spacing_mut().interact_size.y = 20.0;
            ui.visuals_mut().selection.bg_fill = view.palette.accent;
            // Logarithmic, because the sizes that people play lie at the low end.
            ui.add(
                egui::Slider::new(&mut discs, 1..=MAX_DISCS.into())
                    .logarithmic(true)
                    .smart_aim(false)
                    .show_value(false),
            )
        });
        if slider.inner.accessible_name(view.text("hanoi-discs")).changed() {
            view.send(HanoiCommand::SetDiscs(discs));
        }
        view.button_if(ui, discs < MAX_DISCS.into(), icon::PLUS, &action::MORE);
    });
}

fn records(ui: &mut Ui, view: &View<'_>) {
    let hanoi = &view.app.hanoi;
    let variant = hanoi.game().timeline.puzzle().variant();
    let row = |ui: &mut Ui, cells: [RichText; 4]| {
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, cell) in columns.iter_mut().zip(cells) {
                ui.with_layout(Layout::top_down(Align::Max), |ui| ui.label(cell));
            }
        });
    };
    if hanoi.records().of(variant).next().is_some() {
        let titles = ["hanoi-discs", "hanoi-moves", "hanoi-minimum", "hanoi-time"];
        row(ui, titles.map(|title| RichText::new(view.text(title)).small().weak()));
    }
    for (discs, record) in hanoi.records().of(variant) {
        let Ok(minimum) = Puzzle::standard(variant, discs).map(|puzzle| Timeline::new(puzzle).minimum()) else {
            continue;
        };
        let trophy = if record.moves == minimum { icon::TROPHY } else { "" };
        let moves = format!("{trophy} {}", view.number(record.moves));
        row(ui, [view.number(discs), moves, view.number(minimum), clock(record.time)].map(RichText::new));
    }
    view.note(ui, "hanoi-records-note");
}
