//! What is painted over the board: the selection, previews, explanations and captions.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::game_area::Lens;
use super::{legend, thumbnail};
use crate::app::Text;
use crate::app::life::{Explanation, Fate, Tool};
use crate::life::{COORDINATE_LIMIT, FarPoint, Point};
use crate::render::theme::{Palette, size};
use crate::ui::View;
use crate::ui::style::bold;

pub fn paint(ui: &Ui, view: &View<'_>, lens: Lens, minimap: Option<Lens>, pointed: Option<Point>) {
    let (life, palette, painter) = (&view.app.life, view.palette, &ui.painter_at(lens.rect));
    let (board, side) = (life.history().topology().area(), life.viewer().points_per_cell() as f32);
    let outline = |cells, colour| {
        painter.rect_stroke(lens.rect_from_cells(cells), 1.0, Stroke::new(1.5, colour), StrokeKind::Outside);
    };

    let explanation = life.explainer().explanation.as_ref();
    explanation.inspect(|explanation| explain(painter, view, lens, explanation));
    if let Some(selection) = life.editor().selection {
        painter.rect_filled(lens.rect_from_cells(selection), 0.0, palette.accent.gamma_multiply(0.14));
        outline(selection, palette.accent);
    }
    if let Some(floating) = &life.editor().floating {
        let offset = floating.offset(pointed.unwrap_or_else(|| lens.cell_from_point(lens.rect.center())), board);
        let frame = floating.frame.translated(offset);
        painter.rect_filled(lens.rect_from_cells(frame), 0.0, palette.board.gamma_multiply(0.5));
        thumbnail::paint(
            painter,
            &floating.sketch,
            floating.frame.min,
            lens.point_from_cell(frame.min),
            side,
            palette.warning,
        );
        outline(frame, palette.warning);
    } else if let Some(cell) =
        pointed.filter(|&cell| board.contains(cell) && side >= 5.0 && life.editor().tool == Tool::Draw)
    {
        outline(crate::life::Rect::spanning(cell, cell), palette.text.gamma_multiply(0.7));
    }
    if let Some(cell) = life.cursor() {
        let cell = lens.rect_from_cells(crate::life::Rect::spanning(cell, cell));
        let mark = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(9.0)));
        painter.rect_stroke(mark, 2.0, Stroke::new(2.5, palette.text), StrokeKind::Outside);
    }
    if let Some(minimap) = minimap {
        painter.rect_stroke(minimap.rect, 2.0, Stroke::new(2.0, palette.muted_text), StrokeKind::Outside);
        let seen = minimap.rect_from_far_cells(life.viewer().camera.viewport().area);
        let seen = Rect::from_center_size(minimap.rect.clamp(seen.center()), seen.size().max(Vec2::splat(5.0)));
        ui.painter_at(minimap.rect).rect_stroke(seen, 0.0, Stroke::new(2.0, palette.warning), StrokeKind::Middle);
    }

    let room = lens.rect.shrink(size::GAP);
    let sentence = explanation.zip(pointed).filter(|(explanation, cell)| explanation.area.contains(*cell));
    if let Some((explanation, cell)) = sentence {
        // It keeps away from the cell that it is about.
        let corner = if lens.point_from_cell(cell).y < room.top() + 0.25 * room.height() {
            Align2::CENTER_BOTTOM
        } else {
            Align2::CENTER_TOP
        };
        // And from the buttons, which are at the sides, or at the top in a presentation.
        let buttons = match view.app.presentation.is_presenting() {
            true => vec2(0.0, 48.0),
            false => vec2(if view.is_small() { 0.0 } else { 56.0 }, 0.0),
        };
        let (room, sentence) = (room.shrink2(buttons), view.text(explanation.sentence(cell)));
        chip(painter, view, corner, room, sentence, bold(size::TEXT + 1.0), palette.text);
    }
    if view.app.presentation.is_presenting() {
        return;
    }
    let mut corner = room;
    let legend = (!view.is_crowded()).then(|| legend::paint(painter, view, room, 1.0)).flatten();
    corner.min.x = legend.map_or(room.left(), |legend| legend.right() + size::GAP);
    let place = match (life.editor().selection, pointed.filter(|&cell| board.contains(cell))) {
        (Some(selection), _) => Some(Text::from(selection.size())),
        // Far out, a place has so many digits that it would cover the sentence.
        (None, _) if sentence.is_some() && life.viewer().camera.origin() != FarPoint::ZERO => None,
        // At the edge of the plane, a place stands for all that lie beyond.
        (None, cell) => cell
            .filter(|cell| cell.abs().max_element() < COORDINATE_LIMIT)
            .map(|cell| life.viewer().camera.origin() + cell.into())
            .map(|cell| Text::new("life-place").with_number("x", cell.x).with_number("y", cell.y)),
    };
    if let Some(place) = place {
        chip(
            painter,
            view,
            Align2::LEFT_BOTTOM,
            corner,
            view.text(place),
            FontId::proportional(size::SMALL_TEXT),
            palette.muted_text,
        );
    }
}

pub(super) const CHIP_PADDING: Vec2 = vec2(10.0, 5.0);

pub(super) fn chip_ground(painter: &Painter, view: &View<'_>, rect: Rect) {
    painter.rect(rect, size::RADIUS, view.palette.surface, Stroke::new(1.0, view.palette.outline), StrokeKind::Inside);
}

fn chip(painter: &Painter, view: &View<'_>, corner: Align2, room: Rect, text: String, font: FontId, colour: Color32) {
    let galley = painter.layout(text, font, colour, room.width() - 2.0 * CHIP_PADDING.x);
    let rect = corner.align_size_within_rect(galley.size() + 2.0 * CHIP_PADDING, room);
    chip_ground(painter, view, rect);
    painter.galley(rect.min + CHIP_PADDING, galley, colour);
}

/// A band from one pair of coloured corners to the next.
pub fn strip(rungs: impl Iterator<Item = [(egui::Pos2, Color32); 2]>) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, (corner, colour)) in (0..).zip(rungs.flatten()) {
        mesh.colored_vertex(corner, colour);
        if index >= 2 {
            mesh.add_triangle(index - 2, index - 1, index);
        }
    }
    mesh
}

/// Each cell's count, with its letter where that matters, on what will become of it.
fn explain(painter: &Painter, view: &View<'_>, lens: Lens, explanation: &Explanation) {
    let (palette, side) = (view.palette, view.app.life.viewer().points_per_cell() as f32);
    // Few sizes, so that a zoom does not fill the font atlas.
    let font = bold(2f32.powf((4.0 * (0.5 * side).log2()).round() / 4.0).min(64.0));
    let digits: Vec<_> =
        (0..9).map(|count| painter.layout_no_wrap(count.to_string(), font.clone(), Color32::PLACEHOLDER)).collect();

    for cell in explanation.area.points() {
        let square = Rect::from_min_size(lens.point_from_cell(cell), Vec2::splat(side));

        let Fate { state, neighbours, shape_matters, will_live } = explanation.fate(cell);
        // Its neighbours make no difference to a dying cell.
        if state > 1 {
            let colour = palette.colour_of_decay((state - 1).into(), explanation.rule.states());
            painter.rect_filled(square.shrink(0.03 * side), 0.17 * side, colour);
            continue;
        }
        let ink = fate_of_cell(painter, palette, square, state == 1, will_live);
        let ink = if ink == palette.muted_text && neighbours.count() == 0 { palette.outline } else { ink };
        let label = if shape_matters {
            painter.layout_no_wrap(neighbours.to_string(), bold((0.8 * font.size).round()), ink)
        } else {
            digits[usize::from(neighbours.count())].clone()
        };
        painter.galley(square.center() - label.size() / 2.0, label, ink);
    }
}

/// A ring marks a birth, and a stroke through the cell a death. Gives the colour for writing on it.
pub fn fate_of_cell(painter: &Painter, palette: &Palette, square: Rect, is_alive: bool, will_live: bool) -> Color32 {
    let side = square.width();
    let (tile, radius) = (square.shrink(0.03 * side), 0.17 * side);
    let line = |colour| Stroke::new((0.07 * side).max(1.5), colour);
    match (is_alive, will_live) {
        (true, true) => {
            painter.rect_filled(tile, radius, palette.cell);
            palette.board
        }
        (true, false) => {
            painter.rect_filled(tile, radius, palette.warning);
            let diagonal = |share| tile.left_bottom().lerp(tile.right_top(), share);
            [[0.09, 0.3], [0.7, 0.91]]
                .into_iter()
                .for_each(|ends| _ = painter.line_segment(ends.map(diagonal), line(palette.board)));
            palette.board
        }
        (false, true) => {
            painter.circle_stroke(square.center(), 0.4 * side, line(palette.cell));
            palette.cell
        }
        (false, false) => palette.muted_text,
    }
}
