//! The button that asks what a pattern is, and the card with the answer.

use egui::{Label, RichText, Ui};

use crate::app::Text;
use crate::app::life::{Verdict, action};
use crate::job::Progress;
use crate::life::identify::GENERATIONS;
use crate::render::theme::size;
use crate::ui::style::bold;
use crate::ui::{View, icon};

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let life = &view.app.life;
    let (icon, label) = match life.editor().selection {
        _ if life.identifying().is_some() => (icon::X, "identify-stop"),
        Some(_) => (icon::FINGERPRINT, "identify-selection"),
        None => (icon::FINGERPRINT, "identify-board"),
    };
    view.perform(ui.button((icon, view.text(label))), &action::IDENTIFY);
    let Some(inquiry) = life.inquiry() else { return };

    let card = egui::Frame::new().fill(view.palette.sunken).corner_radius(size::RADIUS).inner_margin(10);
    card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 0.0;
        match &inquiry.identity {
            None => {
                let reached = life.identifying().map_or(0, Progress::done);
                let text = Text::new("identify-searching").with_number("count", reached);
                ui.label(view.text(text.with_number("limit", GENERATIONS)));
            }
            Some(identity) => {
                let Verdict { headline, facts } = Verdict::on(identity, &inquiry.generation);
                let headline = RichText::new(view.text(headline)).font(bold(size::TEXT + 1.0));
                ui.add(Label::new(headline.color(view.palette.accent)).wrap());
                for (caption, fact) in facts {
                    ui.horizontal_top(|ui| {
                        let room = egui::vec2(96.0, 0.0);
                        ui.allocate_ui(room, |ui| {
                            ui.set_min_size(room);
                            ui.weak(view.text(caption));
                        });
                        if caption == "identify-apgcode" {
                            copyable(ui, view, view.text(fact));
                        } else {
                            ui.add(Label::new(view.text(fact)).wrap());
                        }
                    });
                }
            }
        }
        let subject = if inquiry.is_selection { "identify-about-selection" } else { "identify-about-board" };
        view.note(ui, Text::new(subject).with_number("generation", &inquiry.generation));
    });
}

fn copyable(ui: &mut Ui, view: &View<'_>, code: String) {
    /// A longer code would fill the panel. A click copies all of it.
    const MOST_CHARACTERS: usize = 60;

    let shown = if code.len() > MOST_CHARACTERS { format!("{}…", &code[..MOST_CHARACTERS]) } else { code.clone() };
    let label = ui.add(Label::new(format!("{shown} {}", icon::COPY)).wrap().sense(egui::Sense::click()));
    if label.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(view.text("identify-copy")).clicked() {
        ui.copy_text(code);
    }
}
