//! A slider over whole steps, for the pointer, the arrow keys and screen readers.

use egui::{Key, Rect, Response, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::View;

const KNOB: f32 = 8.0;

/// What [`View::rail`] returns: the slider's place, and the user's input.
pub struct Rail {
    pub response: Response,
    /// The step that the user has asked for, if it differs from the current one.
    pub moved_to: Option<u128>,
    track: Rect,
    last: u128,
}

impl Rail {
    pub fn place(&self, step: u128) -> egui::Pos2 {
        self.track.left_center() + vec2(self.track.width() * (step as f64 / self.last.max(1) as f64) as f32, 0.0)
    }

    /// The step nearest to `x`. It is worked out in integers, so that both ends are exact.
    pub fn step_at(&self, x: f32) -> u128 {
        share_of(self.last, (x - self.track.left()) / self.track.width())
    }

    /// Paints a mark above a step, clear of the knob.
    pub fn mark(&self, ui: &Ui, step: u128, colour: egui::Color32) {
        let tip = self.place(step) - vec2(0.0, KNOB + 1.0);
        let corners = vec![tip, tip + vec2(-5.0, -8.0), tip + vec2(5.0, -8.0)];
        ui.painter().add(egui::Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}

fn share_of(last: u128, fraction: f32) -> u128 {
    const STEPS: u128 = 1 << 24;
    let steps = (fraction.clamp(0.0, 1.0) * STEPS as f32) as u128;
    last / STEPS * steps + (last % STEPS * steps + STEPS / 2) / STEPS
}

impl View<'_> {
    /// A slider from 0 to `last` that stands at `step`.
    pub fn rail(&self, ui: &mut Ui, width: f32, step: u128, last: u128, name: &str) -> Rail {
        const LEAST_TICK_SPACING: f32 = 7.0;
        const MOST_TICKS: u128 = 32;

        let (rect, response) = ui.allocate_exact_size(vec2(width.max(0.0), self.control), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), step as f64, name));
        let track = Rect::from_center_size(rect.center(), vec2((rect.width() - 2.0 * KNOB).max(1.0), 6.0));
        let mut rail = Rail { response, moved_to: None, track, last };

        let (painter, palette) = (ui.painter(), self.palette);
        painter.rect_filled(track, 3.0, palette.hovered);
        painter.rect_filled(track.with_max_x(rail.place(step).x), 3.0, palette.accent);
        if last <= MOST_TICKS && track.width() / last as f32 >= LEAST_TICK_SPACING {
            (1..last).for_each(|tick| {
                _ = painter.vline(rail.place(tick).x, track.y_range(), Stroke::new(1.5, palette.surface))
            });
        }
        let ring = if rail.response.has_focus() { palette.text } else { palette.surface };
        painter.circle(
            rail.place(step),
            KNOB,
            if last > 0 { palette.accent } else { palette.hovered },
            Stroke::new(2.0, ring),
        );

        let mut wanted = rail.response.interact_pointer_pos().map_or(step, |pointer| rail.step_at(pointer.x));
        if rail.response.has_focus() {
            let arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(rail.response.id, arrows));
            let [back, on] =
                [Key::ArrowLeft, Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)) as u128);
            wanted = (wanted + on).saturating_sub(back).min(last);
        }
        rail.moved_to = (wanted != step).then_some(wanted);
        rail
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_and_the_middle_of_the_longest_timeline_are_exact() {
        let last = u128::MAX;
        assert_eq!([-0.5, 0.5, 1.0, 9.0].map(|fraction| share_of(last, fraction)), [0, 1 << 127, last, last]);
    }
}
