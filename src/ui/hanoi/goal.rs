//! A small drawing of a goal that flags on the pegs cannot show, because it is neither a tower nor sorted colours.

use egui::{Align2, Frame, Panel, Rect, Rgba, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::render::theme::size;
use crate::render::tower::disc_colour;
use crate::ui::style::bold;
use crate::ui::{View, icon};

const LINE: f32 = size::SMALL_TEXT + 6.0;

/// The place for the drawing, if one is needed: the top left corner of what is left of `ui`.
/// Above a phone's side panel it would cover the discs, so there the picture makes room.
pub fn place(ui: &mut Ui, view: &View<'_>) -> Option<Rect> {
    let timeline = &view.app.hanoi.game().timeline;
    let goal = timeline.puzzle().goal();
    if timeline.puzzle().has_usual_goal() || goal.tower_peg().is_some() || timeline.is_solved() {
        return None;
    }
    let column = if view.is_small() { vec2(38.0, 30.0) } else { vec2(64.0, 56.0) };
    let size = vec2(column.x * f32::from(goal.peg_count()) + size::GAP, column.y + 2.0 * LINE + size::GAP);
    let card = Rect::from_min_size(ui.cursor().min + egui::Vec2::splat(size::GAP), size);
    if view.is_crowded() {
        let panel = Panel::left("hanoi goal").exact_size(size.x + 2.0 * size::GAP).resizable(false);
        panel.frame(Frame::new().fill(view.palette.surface)).show(ui, |_| {});
    }
    Some(card)
}

pub fn show(ui: &Ui, view: &View<'_>, card: Rect) {
    let (goal, palette) = (view.app.hanoi.game().timeline.puzzle().goal(), view.palette);
    let name = || {
        WidgetInfo::labeled(
            egui::accesskit::Role::Image,
            true,
            format!("{}: {}", view.text("hanoi-goal"), goal.letters()),
        )
    };
    ui.interact(card, ui.scope_id().with("goal"), Sense::hover()).widget_info(name);

    let (painter, inside) = (ui.layer_painter(ui.layer_id()), card.shrink(size::GAP / 2.0));
    let column = vec2(inside.width() / f32::from(goal.peg_count()), inside.height() - 2.0 * LINE);
    painter.rect(card, size::RADIUS, palette.surface, Stroke::new(1.5, palette.accent), StrokeKind::Inside);
    let title = format!("{} {}", icon::FLAG, view.text("hanoi-goal"));
    painter.text(inside.center_top(), Align2::CENTER_TOP, title, bold(size::SMALL_TEXT), palette.accent);
    let tallest = goal.pegs().map(|peg| goal.stack(peg).len()).max().unwrap_or(1);
    let (floor, thickness) = (inside.bottom() - LINE, (column.y / tallest as f32).min(column.y / 5.0));
    for peg in goal.pegs() {
        let x = inside.left() + column.x * (f32::from(peg.0) + 0.5);
        painter.vline(x, floor - column.y..=floor, Stroke::new(2.0, palette.outline));
        painter.text(pos2(x, inside.bottom()), Align2::CENTER_BOTTOM, peg, bold(size::SMALL_TEXT), palette.muted_text);
        for (level, &disc) in goal.stack(peg).iter().enumerate() {
            let width = 0.92 * column.x * (f32::from(disc.size) + 1.0) / (f32::from(goal.largest()) + 1.0);
            let place =
                Rect::from_center_size(pos2(x, floor - thickness * (level as f32 + 0.5)), vec2(width, 0.9 * thickness));
            let colour = disc_colour(disc, goal.largest());
            // Dark and light discs need an outline, since each is close to one theme's background.
            let outline = disc.shade.map_or(Stroke::NONE, |_| Stroke::new(0.5, palette.muted_text));
            painter.rect(
                place,
                thickness / 2.0,
                Rgba::from_rgb(colour.x, colour.y, colour.z),
                outline,
                StrokeKind::Inside,
            );
        }
    }
}
