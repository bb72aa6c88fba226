//! What the board's colours mean: a ramp between the names of its ends.

use egui::{Align2, FontId, Painter, Rect, pos2, vec2};

use super::overlay::{CHIP_PADDING, chip_ground, strip};
use crate::app::Text;
use crate::app::life::Legend;
use crate::life::colour::AGE_CAP;
use crate::render::theme::size;
use crate::ui::View;

/// In the bottom-left corner of `room`, at `scale` times its usual size. Gives the place that it takes, if it is needed.
pub fn paint(painter: &Painter, view: &View<'_>, room: Rect, scale: f32) -> Option<Rect> {
    let (life, palette) = (&view.app.life, view.palette);
    let (ends, colours) = match life.viewer().legend().filter(|_| life.explainer().explanation.is_none())? {
        Legend::Ages => {
            ([Text::new("life-newborn"), Text::new("life-old").with_number("cap", AGE_CAP)], palette.ages.into())
        }
        Legend::Heat => (["legend-active", "legend-settled"].map(Text::new), palette.heat.into_iter().rev().collect()),
        Legend::States(states) => {
            // Each colour is given several times over, so that the states show as steps if they are few.
            let stops = (0..96).map(|stop| palette.colour_of_decay((stop * (states - 1) / 96).into(), states));
            (["legend-alive", "legend-almost-dead"].map(Text::new), Vec::from_iter(stops))
        }
    };

    let (font, padding, gap) =
        (FontId::proportional((scale * size::SMALL_TEXT * 2.0).round() / 2.0), scale * CHIP_PADDING, scale * size::GAP);
    let [first, last] = ends.map(|text| painter.layout_no_wrap(view.text(text), font.clone(), palette.muted_text));
    let ramp = scale * vec2(72.0, 8.0);
    let contents = vec2(first.size().x + ramp.x + last.size().x + 2.0 * gap, first.size().y);
    let rect = Align2::LEFT_BOTTOM.align_size_within_rect(contents + 2.0 * padding, room);
    let ramp =
        Align2::LEFT_CENTER.anchor_size(pos2(rect.left() + padding.x + first.size().x + gap, rect.center().y), ramp);

    chip_ground(painter, view, rect);
    painter.galley(rect.min + padding, first, palette.muted_text);
    painter.galley(pos2(ramp.right() + gap, rect.top() + padding.y), last, palette.muted_text);
    let place = |stop: u8| ramp.left() + ramp.width() * f32::from(stop) / (colours.len() - 1) as f32;
    let rungs =
        (0..).zip(&colours).map(|(stop, &colour)| [ramp.top(), ramp.bottom()].map(|y| (pos2(place(stop), y), colour)));
    painter.add(strip(rungs));
    Some(rect)
}
