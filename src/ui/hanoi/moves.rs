//! The written list of moves. It may have 2⁶⁴ rows, which no scroll area can measure, so it scrolls by row numbers.

use egui::accesskit::Role;
use egui::{Align, Align2, Color32, FontId, Key, Layout, Rect, Rgba, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2};

use super::figures::within;
use crate::app::Text;
use crate::app::hanoi::{HanoiCommand, action, words};
use crate::hanoi::{DiscShade, MoveEntry};
use crate::render::theme::size;
use crate::render::tower::disc_colour;
use crate::ui::style::bold;
use crate::ui::{View, icon};

const ROW: f32 = 30.0;

#[derive(Clone, Copy, Default)]
struct Scroll {
    /// Row 0 is the start, and row n is move n.
    first: u128,
    /// How much of that row is above the list.
    hidden: f32,
    /// The cursor, and the rows that had room, when the list last brought it into view.
    followed: (u128, u128),
}

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let timeline = &view.app.hanoi.game().timeline;
    ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        controls(ui, view);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            if let Some(number) = timeline.detours().next() {
                let id = if timeline.puzzle().is_exact() { "hanoi-first-detour" } else { "hanoi-first-solver-detour" };
                let text = view.text(Text::new(id).with_number("number", number));
                let text = egui::RichText::new(format!("{} {text}", icon::WARNING)).color(view.palette.warning);
                if ui
                    .add(egui::Button::selectable(false, text).wrap())
                    .on_hover_text(view.text("hanoi-before-detour"))
                    .clicked()
                {
                    view.send(HanoiCommand::Seek(number - 1));
                }
            }
            list(ui, view);
        });
    });
}

/// For listing the solution, and going to a move by its number.
pub fn controls(ui: &mut Ui, view: &View<'_>) {
    ui.horizontal(|ui| {
        let is_listed = view.app.hanoi.game().timeline.is_planned();
        ui.add_enabled_ui(!is_listed, |ui| view.labelled_button(ui, icon::LIST_NUMBERS, &action::LIST));
        go_to(ui, view);
    });
}

fn go_to(ui: &mut Ui, view: &View<'_>) {
    let (id, length) = (ui.scope_id().with("go to"), view.app.hanoi.game().timeline.length());
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let name = view.text("hanoi-go-to");
    let field = TextEdit::singleline(&mut typed).hint_text(&name).margin(vec2(8.0, 7.0)).desired_width(f32::INFINITY);
    let field = ui.add_enabled(length > 0, field).accessible_name(name);
    if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        view.send(HanoiCommand::GoTo(typed.clone()));
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}

pub fn list(ui: &mut Ui, view: &View<'_>) {
    let timeline = &view.app.hanoi.game().timeline;
    let (rect, response) = ui.allocate_exact_size(ui.available_size().max(egui::Vec2::ZERO), Sense::DRAG);
    let whole_rows = ((rect.height() / ROW) as u128).max(1);
    let last_first = (timeline.length() + 1).saturating_sub(whole_rows);

    let id = ui.scope_id().with("scroll");
    let mut scroll: Scroll = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if scroll.followed != (timeline.cursor(), whole_rows) {
        // The list keeps a few of the coming moves in view, but does not scroll when a visible row is clicked.
        let (cursor, ahead) = (timeline.cursor(), whole_rows / 3);
        let first = scroll.first.clamp((cursor + ahead + 1).saturating_sub(whole_rows), cursor);
        scroll = Scroll { first, hidden: 0.0, followed: (cursor, whole_rows) };
    }
    let wheel = if response.contains_pointer() { ui.input(|input| input.smooth_scroll_delta().y) } else { 0.0 };
    let rows = scroll.hidden - (wheel + response.drag_delta().y) / ROW;
    (scroll.first, scroll.hidden) = match scroll.first.checked_add_signed(rows.floor() as i128) {
        None => (0, 0.0),
        Some(first) if first >= last_first => (last_first, 0.0),
        Some(first) => (first, rows - rows.floor()),
    };
    ui.data_mut(|data| data.insert_temp(id, scroll));

    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    ui.shrink_clip_rect(rect);
    let numbers = scroll.first..=timeline.length().min(scroll.first + whole_rows + 1);
    let digits = row_number(view, *numbers.end()).chars().count();
    for (slot, number) in (0_u16..).zip(numbers) {
        let top = rect.top() + ROW * (f32::from(slot) - scroll.hidden);
        row(&ui, view, Rect::from_min_size(pos2(rect.left(), top), vec2(rect.width(), ROW)), slot, number, digits);
    }
    if timeline.length() == 0 {
        ui.add_space(ROW + size::GAP);
        view.note(&mut ui, "hanoi-no-moves");
    }
}

/// A number that is too long for a row keeps its last digits, in which neighbouring rows differ.
fn row_number(view: &View<'_>, number: u128) -> String {
    /// The length of 2⁶⁴ with its separators.
    const LONGEST: usize = 26;
    let whole = view.number(number);
    if whole.len() <= LONGEST { whole } else { format!("…{}", &whole[whole.len() - LONGEST + 3..]) }
}

/// `digits` is the length of the longest number in sight.
fn row(ui: &Ui, view: &View<'_>, rect: Rect, slot: u16, number: u128, digits: usize) {
    let (hanoi, palette, painter) = (&view.app.hanoi, view.palette, ui.painter());
    let timeline = &hanoi.game().timeline;
    let entry = number.checked_sub(1).and_then(|made| timeline.entry_after(made));
    let name = entry.map_or("hanoi-start".into(), |entry| {
        words::a_move("hanoi-move-name", entry.step).with_number("number", number)
    });
    let response = ui.interact(rect, ui.scope_id().with(slot), Sense::CLICK);
    let is_current = number == timeline.cursor();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, view.text(name.clone())));
    if response.clicked() {
        view.send(HanoiCommand::Seek(number));
    }

    if is_current || response.hovered() {
        painter.rect_filled(rect, size::RADIUS, if is_current { palette.selected } else { palette.raised });
    }
    let ink = if number <= timeline.cursor() { palette.text } else { palette.muted_text };
    let font = if is_current { bold(size::TEXT) } else { FontId::proportional(size::TEXT) };
    let at = |x: f32| pos2(rect.left() + x, rect.center().y);
    let Some(MoveEntry { step, cost, .. }) = entry else {
        painter.text(at(12.0), Align2::LEFT_CENTER, view.text("hanoi-start"), font, ink);
        return;
    };

    let number_size = if digits > 14 { size::SMALL_TEXT - 1.0 } else { size::TEXT - 1.0 };
    let left = 10.0 + 0.58 * number_size * digits.max(3) as f32;
    painter.text(
        at(left),
        Align2::RIGHT_CENTER,
        row_number(view, number),
        FontId::proportional(number_size),
        palette.muted_text,
    );

    let colour = disc_colour(step.disc, hanoi.animation().layout().largest());
    painter.rect(
        Rect::from_center_size(at(left + 28.0), vec2(34.0, 19.0)),
        7.0,
        Rgba::from_rgb(colour.x, colour.y, colour.z),
        // Dark and light discs need an outline, since each is close to one theme's background.
        step.disc.shade.map_or(egui::Stroke::NONE, |_| egui::Stroke::new(1.0, palette.muted_text)),
        egui::StrokeKind::Inside,
    );
    let paint = if step.disc.shade == Some(DiscShade::Dark) { Color32::WHITE } else { Color32::BLACK };
    painter.text(at(left + 28.0), Align2::CENTER_CENTER, step.disc.size, bold(size::TEXT - 2.0), paint);
    for (x, text) in [(62.0, step.from.letter()), (80.0, '→'), (98.0, step.to.letter())] {
        painter.text(at(left + x), Align2::CENTER_CENTER, text, font.clone(), ink);
    }
    if cost > 0 {
        let amount = if digits > 11 { String::new() } else { format!(" +{}", within(view, cost, 7)) };
        let text = format!("{}{amount}", icon::WARNING);
        painter.text(at(rect.width() - 8.0), Align2::RIGHT_CENTER, text, bold(size::TEXT - 1.0), palette.warning);
    }
}
