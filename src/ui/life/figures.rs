//! The large numbers in the top bar.

use egui::Ui;

use crate::app::Text;
use crate::app::life::Mode;
use crate::life::sim::State;
use crate::ui::View;
use crate::ui::magnitude::{brief, power};

/// Three significant figures.
fn rounded(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 2.0) as usize;
    format!("{number:.decimals$}")
}

/// Generations a second, while the board runs.
pub fn generation_rate(view: &View<'_>) -> Option<String> {
    let rate = view.app.life.pacing().rate()?;
    Some(if rate < 1e3 { view.number(rounded(rate)) } else { brief(view, rounded(rate)) })
}

/// Cells a second, on a board with edges, if they are a million or more.
pub fn cell_rate(view: &View<'_>) -> Option<String> {
    let cells = view.app.life.history().topology().size()?.area() as f64 * view.app.life.pacing().rate()?;
    let units = [(1e12, "life-trillion"), (1e9, "life-billion"), (1e6, "life-million")];
    let (unit, id) = units.into_iter().find(|(unit, _)| cells >= *unit)?;
    Some(view.text(Text::new(id).with_number("number", rounded(cells / unit))))
}

pub fn figures(ui: &mut Ui, view: &View<'_>) {
    let life = &view.app.life;
    let generation = match *life.simulation().state() {
        State::Replaying { reached } if life.simulation().is_held_up() => reached,
        _ => life.history().generation(),
    };
    let (generation, population) = (life.history().number(generation), &life.statistics().population);
    let mut figures = vec![
        ("life-generation", brief(view, &generation)),
        ("life-population", brief(view, population)),
        match life.is_doubling() && life.pacing().mode() == Mode::Running {
            true => ("life-leap", power(2, life.pacing().leap_exponent() as usize)),
            false => ("life-rate", generation_rate(view).unwrap_or("–".into())),
        },
    ];
    let mut exact = [&generation, population].into_iter().map(|number| view.number(number));
    figures.extend(cell_rate(view).map(|rate| ("life-cell-rate", rate)));

    // Places widen in steps of four characters, so the numbers seldom push each other about.
    let per_character = if view.is_narrow { 11.5 } else { 16.0 };
    for (caption, value) in figures {
        let width = per_character * (value.chars().count() + 1).next_multiple_of(4).max(8) as f32;
        let exact = exact.next().filter(|exact| *exact != value);
        if ui.available_width() >= width {
            let figure = view.figure(ui, caption, &value, width);
            exact.map(|exact| figure.on_hover_text(exact));
        }
    }
}
