//! The iterative view: the two rules, and the binary number that names the disc.

use egui::{Align2, Label, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use super::LessonView;
use super::diagram::{INK, colour_of};
use super::lesson_view::scrolling;
use crate::app::Text;
use crate::app::classroom::ClassroomCommand;
use crate::app::hanoi::words::a_move;
use crate::hanoi::Move;
use crate::hanoi::lesson::Call;
use crate::hanoi::lesson::iterative::{IterativeRule, disc_of_move, round};
use crate::render::theme::size;
use crate::ui::icon;

pub fn show(ui: &mut Ui, view: &LessonView<'_>, root: Call) {
    let made = view.timeline().cursor();
    let number = (made + 1).min(root.moves());
    let next = IterativeRule::for_move(number).apply(root, view.timeline().position()).filter(|_| made < root.moves());
    ui.horizontal(|ui| {
        for (icon, label, is_enabled, target) in [
            (icon::ARROW_LEFT, "iterative-back", made > 0, made.saturating_sub(1)),
            (icon::ARROW_RIGHT, "iterative-apply", next.is_some(), number),
        ] {
            let label = view.text(label);
            if ui.add_enabled(is_enabled, egui::Button::new((icon, &label))).accessible_name(&label).clicked() {
                view.send(ClassroomCommand::SeekSolution(target));
            }
        }
    });
    scrolling(ui, |ui| {
        view.title(
            ui,
            Text::new(if next.is_some() { "iterative-next" } else { "iterative-done" }).with_number("number", number),
        );
        for rule in [IterativeRule::Smallest, IterativeRule::Other] {
            card(ui, view, root, rule, next.filter(|_| rule == IterativeRule::for_move(number)));
        }
        view.title(ui, Text::new("iterative-binary").with_number("number", number));
        bits(ui, view, root.discs, number);
        view.paragraph(ui, Text::new("iterative-bit").with("disc", disc_of_move(number)));
        ruler(ui, view, root, number);
    });
}

/// A rule, with its move if it is the one that applies.
fn card(ui: &mut Ui, view: &LessonView<'_>, root: Call, rule: IterativeRule, step: Option<Move>) {
    let [first, second, third] = round(root);
    let (name, text) = match rule {
        IterativeRule::Smallest => {
            let text = Text::new("iterative-smallest").with("round", format!("{first} → {second} → {third} → {first}"));
            ("iterative-odd", text.with("parity", if root.discs.is_multiple_of(2) { "even" } else { "odd" }))
        }
        IterativeRule::Other => ("iterative-even", "iterative-other".into()),
    };
    view.boxed(ui, step.is_some(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let font = view.bold(size::TEXT + 1.0);
        egui::Sides::new().height(1.6 * font.size).show(
            ui,
            |ui| ui.label(RichText::new(view.text(name)).font(font.clone())),
            |ui| {
                let now = step.map(|step| view.text(a_move("iterative-now", step))).unwrap_or_default();
                ui.add(Label::new(RichText::new(now).font(font.clone()).color(view.palette.accent)).extend())
            },
        );
        view.paragraph(ui, text);
    });
}

/// One box per disc, with the disc's number under it.
fn bits(ui: &mut Ui, view: &LessonView<'_>, discs: u8, number: u128) {
    const PER_ROW: u8 = 16;

    let (palette, columns) = (view.palette, discs.min(PER_ROW));
    let width = (ui.available_width() / f32::from(columns)).min(54.0 * view.scale);
    let cell = vec2(width, width + 18.0 * view.scale);
    let room = vec2(ui.available_width(), cell.y * f32::from(discs.div_ceil(PER_ROW)));
    let (rect, _) = ui.allocate_exact_size(room, Sense::hover());
    let corner = rect.center_bottom() + vec2(0.5 * width * f32::from(columns), 0.0);
    for disc in 1..=discs {
        let (column, row) = ((disc - 1) % PER_ROW + 1, (disc - 1) / PER_ROW + 1);
        let tile = Rect::from_min_size(corner - cell * vec2(column.into(), row.into()), egui::Vec2::splat(width));
        let (tile, bit) = (tile.shrink(0.05 * width), number >> (disc - 1) & 1);
        let (fill, border, ink, caption) = if disc == disc_of_move(number) {
            (colour_of(disc, discs), Stroke::new(2.0 * view.scale, palette.text), INK, palette.text)
        } else {
            (palette.raised, Stroke::NONE, if bit == 1 { palette.text } else { palette.muted_text }, palette.muted_text)
        };
        let painter = ui.painter();
        painter.rect(tile, 0.16 * width, fill, border, StrokeKind::Inside);
        painter.text(tile.center(), Align2::CENTER_CENTER, bit, crate::ui::style::bold(0.6 * width), ink);
        let below = tile.center_bottom() + vec2(0.0, 2.0);
        painter.text(below, Align2::CENTER_TOP, disc, view.font(size::SMALL_TEXT), caption);
    }
}

/// The moves around this one as bars as tall as their discs, which look like the marks on a ruler.
fn ruler(ui: &mut Ui, view: &LessonView<'_>, root: Call, number: u128) {
    const TALLEST: u8 = 6;
    const SHOWN: u128 = 1 << (TALLEST - 1);

    let first = (number - 1) / SHOWN * SHOWN + 1;
    let shown = first..=(first + SHOWN - 1).min(root.moves());
    view.aside(ui, Text::new("iterative-ruler").with_number("first", first).with_number("last", shown.end()));
    let (label, tallest) = (16.0 * view.scale, root.discs.min(TALLEST));
    let height = ui.available_height().clamp(64.0 * view.scale, 130.0 * view.scale).floor();
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let pitch = rect.width() / shown.clone().count() as f32;
    for (index, other) in shown.enumerate() {
        let disc = disc_of_move(other);
        let column = Rect::from_min_size(rect.min + vec2(index as f32 * pitch, 0.0), vec2(pitch, rect.height()));
        let top = column.bottom() - (height - label) * f32::from(disc.min(tallest)) / f32::from(tallest);
        let bar = column.with_min_y(top).shrink2(vec2(0.16 * pitch, 0.0));
        let colour = colour_of(disc, root.discs).gamma_multiply(if other <= number { 1.0 } else { 0.35 });
        let (border, ink) = match other == number {
            true => (Stroke::new(2.0 * view.scale, view.palette.text), view.palette.text),
            false => (Stroke::NONE, view.palette.muted_text),
        };
        ui.painter().rect(bar, 3.0, colour, border, StrokeKind::Outside);
        ui.painter().text(bar.center_top() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, disc, view.bold(11.5), ink);
        let name = view.text(Text::new("iterative-bar").with_number("number", other).with("disc", disc));
        if view.hotspot(ui, column, index, &name).clicked() {
            view.send(ClassroomCommand::SeekSolution(other - 1));
        }
    }
}
