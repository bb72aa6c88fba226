//! Life's part of each panel.

use egui::{Sense, Ui};
use glam::Vec2;

use super::{View, icon};
use crate::app::Text;
use crate::app::life::{LifeCommand, action};

pub fn figures(ui: &mut Ui, view: &View<'_>) {
    view.figure(ui, "life-generation", &view.number(view.app.life.generation), 140.0);
    view.figure(ui, "life-population", &view.number(&view.app.life.summary.population), 140.0);
}

pub fn transport(ui: &mut Ui, view: &View<'_>) {
    ui.horizontal(|ui| {
        view.main_button(ui, if view.app.life.is_running { icon::PAUSE } else { icon::PLAY }, &action::RUN);
        view.button(ui, icon::SKIP_FORWARD, &action::STEP);
    });
}

pub fn hint(_: &View<'_>) -> Text {
    "life-hint".into()
}

pub fn side_panel(ui: &mut Ui, view: &View<'_>) {
    view.heading(ui, "game-life");
    view.labelled_button(ui, icon::CORNERS_OUT, &action::FIT);
}

pub fn stage(ui: &mut Ui, view: &View<'_>) {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let pixels = |points: egui::Vec2| Vec2::new(points.x, points.y) * ui.pixels_per_point();
    if pixels(rect.size()).max(Vec2::ONE) != view.app.life.camera.size() {
        view.send(LifeCommand::Resize(pixels(rect.size())));
    }
    if response.dragged() {
        view.send(LifeCommand::Pan(pixels(response.drag_delta())));
    }
    let scroll = ui.input(|input| input.smooth_scroll_delta().y);
    if let Some(pointer) = response.hover_pos().filter(|_| scroll != 0.0) {
        view.send(LifeCommand::Zoom((f64::from(scroll) / 200.0).exp(), pixels(pointer - rect.min)));
    }
}
