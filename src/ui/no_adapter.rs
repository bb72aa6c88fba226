//! What the window says when there is nothing to draw the games with.

use egui::Ui;

use crate::app::Translator;
use crate::render::theme::{Theme, size};

pub fn show(ui: &mut Ui, texts: &Translator, theme: Theme, cause: &str) {
    let palette = theme.palette();
    egui::Frame::new().inner_margin(3.0 * size::MARGIN).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = size::MARGIN;
        ui.label(egui::RichText::new(texts.get("no-adapter-title")).heading().color(palette.accent));
        ui.colored_label(palette.text, texts.get("no-adapter"));
        ui.label(egui::RichText::new(cause).small().color(palette.muted_text));
    });
}
