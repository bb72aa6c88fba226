//! The numbers in the top bar.

use std::time::Duration;

use egui::Ui;

use crate::app::Text;
use crate::app::hanoi::words;
use crate::hanoi::Score;
use crate::ui::style::bold;
use crate::ui::{View, magnitude};

pub fn figures(ui: &mut Ui, view: &View<'_>) {
    let (hanoi, game) = (&view.app.hanoi, view.app.hanoi.game());
    let (timeline, puzzle) = (&game.timeline, game.timeline.puzzle());
    let digit = if view.is_narrow { 11.5 } else { 16.2 };
    let room = ((ui.available_width() / digit) as usize).saturating_sub(4);
    let score = (!hanoi.is_searching()).then(|| game.score());
    let scored = |words: &dyn Fn(Score) -> String| score.map_or_else(|| "…".to_owned(), words);
    let path = |score: Score| match score.excess() {
        0 => view.text("hanoi-on-path"),
        1 => view.text(Text::new("hanoi-off-path").with_number("count", 1)),
        excess => view.text(Text::new("hanoi-off-path").with("count", within(view, excess, 9))),
    };
    // Each figure with the number of digits that it has room for without pushing its neighbours.
    let figures = if timeline.length() == 0 {
        vec![
            (words::size_caption(puzzle.variant()), view.number(puzzle.discs()), 5),
            (
                if puzzle.has_proved_minimum() { "hanoi-minimum" } else { "hanoi-solver-needs" },
                scored(&|score| within(view, score.minimum, room)),
                5,
            ),
        ]
    } else {
        vec![
            ("hanoi-moves", within(view, timeline.cursor(), room), 5),
            ("hanoi-time", clock(game.time), 5),
            ("hanoi-efficiency", scored(&|score| percent(view, score.efficiency())), 6),
            (if puzzle.is_exact() { "hanoi-shortest-path" } else { "hanoi-solver-path" }, scored(&path), 9),
        ]
    };

    for (index, (caption, value, digits)) in figures.into_iter().enumerate() {
        let text = ui.painter().layout_no_wrap(value.clone(), bold(digit / 0.65), view.palette.text);
        // A move number of twenty digits leaves no room for the others on a small screen.
        if index > 0 && text.size().x > ui.available_width() {
            break;
        }
        view.figure(ui, caption, &value, (digit * digits as f32).min(ui.available_width()));
        ui.add_space(digit / 2.0);
    }
}

/// All digits if they fit the width of `room` digits, and otherwise like 3.4 × 10³⁰.
pub fn within(view: &View<'_>, number: u128, room: usize) -> String {
    let power = number.max(1).ilog10();
    // A separator is about half as wide as a digit.
    if (power + 1 + power / 6) as usize <= room.max(7) {
        return view.number(number);
    }
    let tenths = number / 10_u128.pow(power - 1);
    format!("{} × {}", view.number(format!("{}.{}", tenths / 10, tenths % 10)), magnitude::power(10, power as usize))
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
