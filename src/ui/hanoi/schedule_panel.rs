//! The panel under the tower of `hanoi --since`: the moves made and left, and when the last one is due.

use egui::{Align, FontId, Layout, RichText, Ui};

use crate::app::hanoi::words;
use crate::hanoi::RealtimeSchedule;
use crate::ui::View;
use crate::ui::style::bold;

pub fn show(ui: &mut Ui, view: &View<'_>, schedule: RealtimeSchedule) {
    let (timeline, palette) = (&view.app.hanoi.game().timeline, view.palette);
    let (end_caption, end) = words::schedule_end(schedule, timeline);
    let figures = [
        ("schedule-made", view.number(timeline.cursor()), palette.text),
        ("schedule-left", view.number(timeline.length() - timeline.cursor()), palette.text),
        (end_caption, view.text(end), palette.accent),
    ];
    // It is read from across a hallway, so it grows with the screen. A digit is about two thirds of an em wide.
    let (room, is_upright) = (ui.available_size(), ui.available_size().y > ui.available_size().x);
    let lengths = figures.iter().map(|(_, value, _)| value.chars().count().max(12) as f32 + 4.0);
    let characters = if is_upright { lengths.fold(0.0, f32::max) } else { lengths.sum() };
    let em = (room.x / (0.6 * characters)).min(room.y / 24.0).floor().max(4.0);

    let frame = egui::Frame::new().fill(palette.surface).inner_margin(0.7 * em);
    let height = if is_upright { 11.0 * em } else { 5.0 * em };
    egui::Panel::bottom("realtime schedule").resizable(false).exact_size(height).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let figure = |ui: &mut Ui, (caption, value, colour): &(&'static str, String, egui::Color32), align| {
            ui.with_layout(Layout::top_down(align), |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                let caption = RichText::new(view.text(*caption)).font(FontId::proportional(0.55 * em));
                let caption = ui.label(caption.weak());
                ui.label(RichText::new(value).font(bold(em)).color(*colour)).labelled_by(caption.id);
            });
        };
        if is_upright {
            for shown in &figures {
                figure(ui, shown, Align::Center);
                ui.add_space(0.4 * em);
            }
        } else {
            let row = ui.available_rect_before_wrap();
            for (shown, align) in figures.iter().zip([Align::Min, Align::Center, Align::Max]) {
                figure(&mut ui.new_child(egui::UiBuilder::new().max_rect(row)), shown, align);
            }
            ui.add_space(2.5 * em);
        }
        let story: Vec<_> = words::schedule_story(schedule, timeline).into_iter().map(|text| view.text(text)).collect();
        ui.vertical_centered(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.label(RichText::new(story.join(" ")).font(FontId::proportional(0.58 * em)))
        });
    });
}
