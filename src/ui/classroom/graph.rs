//! The state graph: every position as a point of a Sierpiński triangle, with a shortest path and the player's.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, vec2};

use super::LessonView;
use super::lesson_view::scrolling;
use crate::app::Text;
use crate::app::classroom::ClassroomCommand;
use crate::hanoi::lesson::exercises::solve;
use crate::hanoi::lesson::graph::{Spot, StateGraph};
use crate::render::theme::size;
use crate::ui::icon;

/// The height of an equilateral triangle, as a share of its side.
const HEIGHT: f32 = 0.866;

pub fn show(ui: &mut Ui, view: &LessonView<'_>) {
    let (timeline, palette) = (view.timeline(), view.palette);
    let (graph, discs) = (StateGraph::around(timeline.position()), timeline.puzzle().discs());
    let room = ui.available_height() - if view.is_narrow { 76.0 } else { 150.0 } * view.scale;
    scrolling(ui, |ui| {
        view.title(ui, Text::new("graph-title").with_number("count", 3_u128.pow(discs as u32)));
        triangle(ui, view, &graph, room);
        ui.horizontal_wrapped(|ui| {
            let shortest = if graph.is_whole() { "graph-shortest" } else { "graph-shortest-from-here" };
            ui.spacing_mut().interact_size.y = 20.0 * view.scale;
            for (name, stroke) in
                [(shortest, band(view, 9.0 * view.scale)), ("graph-own", thread(view, 9.0 * view.scale))]
            {
                let (swatch, _) = ui.allocate_exact_size(vec2(26.0, 12.0) * view.scale, Sense::hover());
                ui.painter().hline(swatch.x_range(), swatch.center().y, stroke);
                ui.label(view.text(name));
                ui.add_space(size::GAP);
            }
            let (swatch, _) = ui.allocate_exact_size(vec2(12.0, 12.0) * view.scale, Sense::hover());
            ui.painter().circle_filled(swatch.center(), 6.0 * view.scale, palette.text);
            ui.label(view.text("graph-here"));
            ui.add_space(size::GAP);
            ui.colored_label(palette.accent, icon::FLAG);
            ui.label(view.text("graph-goal"));
        });
        let explanation = if graph.is_whole() { "graph-explanation" } else { "graph-part" };
        view.aside(ui, Text::new(explanation).with("free", StateGraph::MOST_DISCS));
    });
}

/// The shortest path is a broad band, and the player's a thin line that stays visible on top of it.
fn band(view: &LessonView<'_>, width: f32) -> Stroke {
    Stroke::new(width, view.palette.surface.lerp_to_gamma(view.palette.accent, 0.55))
}

fn thread(view: &LessonView<'_>, band_width: f32) -> Stroke {
    Stroke::new((0.4 * band_width).max(2.5), view.palette.warning)
}

fn triangle(ui: &mut Ui, view: &LessonView<'_>, graph: &StateGraph, room: f32) {
    /// Up to three discs, there is room to spell out every position.
    const LONGEST_LABELLED_SIDE: u16 = 7;

    let (timeline, palette, scale) = (view.timeline(), view.palette, view.scale);
    let margin = 26.0 * scale;
    let side = (ui.available_width() - 2.0 * margin).min((room - 2.0 * margin) / HEIGHT).max(100.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT * side + 2.0 * margin), Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Image, true, view.text("graph-name")));
    let (pitch, corner_a) = (side / f32::from(graph.side()), rect.center_bottom() - vec2(side / 2.0, margin));
    let place = |[_, b, c]: Spot| corner_a + pitch * vec2(f32::from(c) + 0.5 * f32::from(b), -HEIGHT * f32::from(b));
    let (painter, width) = (ui.painter(), (0.9 * pitch).clamp(7.0 * scale, 12.0 * scale));

    let shortest = if graph.is_whole() { solve(timeline.puzzle()) } else { timeline.solution() };
    trail(painter, graph.path_of(&shortest).into_iter().map(place), band(view, width));
    let edge = Stroke::new((0.06 * pitch).clamp(0.8, 1.5 * scale), palette.muted_text);
    painter.extend(graph.edges().into_iter().map(|ends| Shape::line_segment(ends.map(place), edge)));
    let nodes: Vec<_> = graph.nodes().map(|(letters, spot)| (letters, place(spot))).collect();
    let dot = (0.16 * pitch).min(4.0 * scale);
    painter.extend(nodes.iter().map(|node| Shape::circle_filled(node.1, dot, palette.muted_text)));
    trail(painter, graph.path_behind(timeline).into_iter().map(place), thread(view, width));

    let (here, is_labelled) = (timeline.position().letters(), graph.side() <= LONGEST_LABELLED_SIDE);
    let font = FontId::monospace((0.27 * pitch).min(20.0 * scale));
    for (letters, at) in &nodes {
        match (is_labelled, *letters == here) {
            (true, true) => tag(painter, *at, letters, &font, palette.text, palette.surface),
            (true, false) => tag(painter, *at, letters, &font, palette.raised, palette.text),
            (false, true) => {
                _ = painter.circle(*at, 7.0 * scale, palette.text, Stroke::new(2.5 * scale, palette.surface))
            }
            (false, false) => {}
        }
    }
    if graph.is_whole() && !is_labelled {
        for (corner, (peg, away)) in
            [("A", vec2(-1.0, 0.6)), ("B", vec2(0.0, -1.1)), ("C", vec2(1.0, 0.6))].into_iter().enumerate()
        {
            let at = place(std::array::from_fn(|other| if other == corner { graph.side() } else { 0 }));
            painter.text(
                at + 15.0 * scale * away,
                Align2::CENTER_CENTER,
                peg,
                view.bold(size::TEXT + 1.0),
                palette.text,
            );
        }
    }
    if let Some(goal) = graph.spot(timeline.puzzle().goal()) {
        let above = place(goal) + if is_labelled { vec2(10.0, -14.0) } else { vec2(8.0, -4.0) } * scale;
        painter.text(above, Align2::CENTER_BOTTOM, icon::FLAG, view.font(size::HEADING), palette.accent);
    }

    let nearest = |pointer: Pos2| {
        let distance = |node: &&(String, Pos2)| node.1.distance(pointer);
        nodes.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|node| distance(node) < margin)
    };
    if let Some((letters, at)) = response.interact_pointer_pos().or(response.hover_pos()).and_then(nearest) {
        if response.clicked() {
            view.send(ClassroomCommand::Visit(letters.clone()));
        }
        painter.circle_stroke(*at, if is_labelled { margin } else { 8.0 * scale }, Stroke::new(2.0, palette.accent));
        if !view.app.presentation.requests().hides_pointer {
            response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text_at_pointer(letters);
        }
    }
}

/// A path with round joints, since a player's path doubles back on itself.
fn trail(painter: &Painter, points: impl Iterator<Item = Pos2>, stroke: Stroke) {
    let points: Vec<_> = points.collect();
    painter.extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    painter.extend(points.iter().map(|&joint| Shape::circle_filled(joint, stroke.width / 2.0, stroke.color)));
}

fn tag(painter: &Painter, centre: Pos2, letters: &str, font: &FontId, fill: Color32, ink: Color32) {
    let galley = painter.layout_no_wrap(letters.into(), font.clone(), ink);
    let rect = Rect::from_center_size(centre, galley.size() + vec2(0.6, 0.2) * font.size);
    painter.rect(rect, 0.4 * font.size, fill, Stroke::NONE, StrokeKind::Inside);
    painter.galley(centre - galley.size() / 2.0, galley, ink);
}
