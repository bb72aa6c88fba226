//! The large numbers in the top bar.

use egui::Ui;

use crate::app::Text;
use crate::ui::View;

/// Three significant figures.
fn rounded(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 2.0) as usize;
    format!("{number:.decimals$}")
}

pub fn figures(ui: &mut Ui, view: &View<'_>) {
    let life = &view.app.life;
    let generation =
        life.history.player().generation().filter(|_| life.is_held_up()).unwrap_or(life.history.generation());
    let rate = life.runner.rate();
    let mut figures = vec![
        ("life-generation", view.number(life.number(generation))),
        ("life-population", view.number(&life.observer.summary.population)),
        ("life-rate", rate.map_or("–".into(), |rate| view.number(rounded(rate)))),
    ];
    let cells = life.history.topology().size().map_or(0.0, |size| size.area() as f64) * rate.unwrap_or_default();
    if let Some((unit, id)) = [(1e12, "life-trillion"), (1e9, "life-billion"), (1e6, "life-million")]
        .into_iter()
        .find(|(unit, _)| cells >= *unit)
    {
        figures.push(("life-cell-rate", view.text(Text::new(id).with_number("number", rounded(cells / unit)))));
    }

    // Places widen in steps of four characters, so the numbers seldom push each other about.
    let per_character = if view.is_narrow { 11.5 } else { 16.0 };
    for (caption, value) in figures {
        let width = per_character * (value.chars().count() + 1).next_multiple_of(4).max(8) as f32;
        if ui.available_width() >= width {
            view.figure(ui, caption, &value, width);
        }
    }
}
