//! Where messages appear. Their line has a fixed height, so that the game never moves when one comes or goes.
//! What does not fit there floats above it on a card.

use egui::text::LayoutJob;
use egui::{Align, Align2, Button, Color32, FontId, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::widgets::centred;
use super::{View, icon, life};
use crate::app::{Command, Game, Notice, Text};
use crate::render::theme::size;

/// The width of the icon and the gap after it.
const ICON: f32 = size::TEXT + size::GAP;

struct Message<'a> {
    icon: &'static str,
    colour: Color32,
    words: String,
    controls: Controls<'a>,
}

enum Controls<'a> {
    None,
    OfWork,
    OfNotice(&'a Notice),
}

/// Life's slow work, or else the current notice, or else `hint`.
pub fn line(ui: &mut Ui, view: &View<'_>, hint: Text) {
    /// Two lines of small type.
    const TWO_LINES: f32 = 32.0;

    let height = match (view.is_narrow, view.is_low, view.app.has_touch_screen) {
        (true, ..) => 4.0 * size::SMALL_TEXT,
        (_, true, _) => TWO_LINES,
        (.., true) => size::FINGER,
        // A second line reaches into the bar's margins.
        _ => 26.0,
    };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let Some(message) = Message::current(view, Some(hint)) else { return };
    let room = vec2(rect.width() - ICON - message.controls_width(ui, view), height.max(TWO_LINES));
    let laid_out = |size, max_rows| {
        let mut job = LayoutJob::simple(message.words.clone(), FontId::proportional(size), message.colour, room.x);
        job.wrap.max_rows = max_rows;
        ui.painter().layout_job(job)
    };
    let sizes = [size::TEXT, size::SMALL_TEXT].into_iter().skip(view.is_narrow.into());
    let words = match sizes.map(|size| laid_out(size, usize::MAX)).find(|words| words.size().y <= room.y) {
        Some(words) => words,
        None if matches!(message.controls, Controls::None) => {
            laid_out(size::SMALL_TEXT, 2 + usize::from(view.is_narrow))
        }
        None => return card(ui, view, above_bar(ui), None),
    };

    let controls = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    controls.spacing_mut().interact_size.y = height.min(size::FINGER);
    controls.spacing_mut().button_padding.y = 0.0;
    message.dismiss_button(controls, view);
    message.other_controls(controls, view);
    let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), room.y));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    ui.colored_label(message.colour, message.icon);
    ui.label(words);
}

/// The part of the window above the bar that `ui` fills.
pub fn above_bar(ui: &Ui) -> Rect {
    ui.content_rect().with_max_y(ui.max_rect().top() - size::GAP)
}

/// The same messages as on the [`line`], floating at the bottom of `room`.
pub fn card(ui: &Ui, view: &View<'_>, room: Rect, hint: Option<Text>) {
    const WIDEST: f32 = 560.0;

    let Some(message) = Message::current(view, hint) else { return };
    let room = room.shrink(size::GAP);
    let area =
        egui::Area::new(egui::Id::unique("message")).pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom());
    area.fade_in(false).show(ui.ctx(), |ui| {
        egui::Frame::window(ui.style()).inner_margin(size::GAP).show(ui, |ui| {
            ui.set_width((room.width().min(WIDEST) - 2.0 * size::GAP - 2.0).max(0.0));
            if view.is_small() {
                ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
            }
            let words = |ui: &mut Ui| {
                ui.colored_label(message.colour, message.icon);
                ui.colored_label(message.colour, &message.words);
            };
            egui::Sides::new()
                .height(view.control)
                .shrink_left()
                .wrap()
                .show(ui, words, |ui| message.dismiss_button(ui, view));
            if !matches!(message.controls, Controls::None | Controls::OfNotice(Notice { offer: None, .. })) {
                let row = vec2(ui.available_width(), view.control);
                ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                    message.other_controls(ui, view)
                });
            }
        });
    });
}

impl<'a> Message<'a> {
    fn current(view: &View<'a>, hint: Option<Text>) -> Option<Self> {
        let (app, palette) = (view.app, view.palette);
        let (icon, colour, text, controls) = match &app.notice {
            _ if app.game == Game::Life
                && (app.life.can_cancel() || app.notice.is_none() && app.life.simulation().is_held_up()) =>
            {
                (icon::INFO, palette.accent, life::hint(view), Controls::OfWork)
            }
            Some(notice) if notice.is_problem => {
                (icon::WARNING, palette.warning, notice.text.clone(), Controls::OfNotice(notice))
            }
            Some(notice) => (icon::INFO, palette.accent, notice.text.clone(), Controls::OfNotice(notice)),
            None => (icon::LIGHTBULB, palette.muted_text, hint?, Controls::None),
        };
        Some(Self { icon, colour, words: view.text(text), controls })
    }

    fn controls_width(&self, ui: &Ui, view: &View<'_>) -> f32 {
        let button = |label: Text| {
            let label = ui.painter().layout_no_wrap(view.text(label), FontId::proportional(size::TEXT), self.colour);
            label.size().x + 2.0 * ui.spacing().button_padding.x + size::GAP
        };
        match self.controls {
            Controls::None => 0.0,
            Controls::OfWork => button("life-cancel-work".into()) + progress_width(view) + size::GAP,
            Controls::OfNotice(notice) => {
                view.control + size::GAP + notice.offer.as_ref().map_or(0.0, |(label, _)| button(label.clone()))
            }
        }
    }

    fn dismiss_button(&self, ui: &mut Ui, view: &View<'_>) {
        let Controls::OfNotice(_) = self.controls else { return };
        let (name, size) = (view.text("dismiss"), vec2(view.control, ui.spacing().interact_size.y));
        let button = Button::selectable(false, centred(icon::X.into())).min_size(size).gap(0.0);
        if ui.add(button).accessible_name(&name).on_hover_text(name).clicked() {
            view.send(Command::DismissNotice);
        }
    }

    /// From right to left.
    fn other_controls(&self, ui: &mut Ui, view: &View<'_>) {
        match self.controls {
            Controls::OfWork => life::work_controls(ui, view, progress_width(view)),
            Controls::OfNotice(Notice { offer: Some((label, command)), .. })
                if ui.add(Button::selectable(true, view.text(label.clone()))).clicked() =>
            {
                view.send(Command::DismissNotice);
                view.send(command.clone());
            }
            _ => {}
        }
    }
}

fn progress_width(view: &View<'_>) -> f32 {
    if view.is_narrow { 48.0 } else { 120.0 }
}
