//! The numbers in the top bar.

use std::time::Duration;

use egui::Ui;

use crate::app::Text;
use crate::ui::View;

pub fn figures(ui: &mut Ui, view: &View<'_>) {
    let game = view.app.hanoi.game();
    let score = game.score();
    let path = match score.excess() {
        0 => view.text("hanoi-on-path"),
        excess => view.text(Text::new("hanoi-off-path").with_number("count", excess)),
    };
    // Each with the number of digits that it has room for without pushing its neighbours.
    let figures = if game.timeline.length() == 0 {
        vec![
            ("hanoi-discs", view.number(game.timeline.puzzle().discs()), 5),
            ("hanoi-minimum", view.number(score.minimum), 5),
        ]
    } else {
        vec![
            ("hanoi-moves", view.number(score.made), 5),
            ("hanoi-time", clock(game.time), 5),
            ("hanoi-efficiency", percent(view, score.efficiency()), 6),
            ("hanoi-shortest-path", path, 9),
        ]
    };

    let digit = if view.is_narrow { 11.5 } else { 16.2 };
    for (index, (caption, value, digits)) in figures.into_iter().enumerate() {
        let width = digit * digits as f32;
        // A move number of twenty digits leaves no room for the others on a small screen.
        if index > 0 && width > ui.available_width() {
            break;
        }
        view.figure(ui, caption, &value, width);
        ui.add_space(digit / 2.0);
    }
}

pub fn percent(view: &View<'_>, value: u8) -> String {
    view.text(Text::new("hanoi-percent").with("value", value))
}

pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_shows_hours_only_when_there_are_any() {
        assert_eq!([7, 3599, 3661].map(|seconds| clock(Duration::from_secs(seconds))), ["0:07", "59:59", "1:01:01"]);
    }
}
