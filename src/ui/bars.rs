//! The bar at the top, and the line at the bottom where messages appear.

use egui::{Align, Layout, RichText, Ui};

use super::style::bold;
use super::{View, hanoi, icon, life};
use crate::app::{Command, Game, Language, Notice, Text, action};
use crate::render::theme::{Theme, size};

pub fn top(ui: &mut Ui, view: &View<'_>) {
    let height = size::SMALL_TEXT + size::FIGURE + size::GAP;
    let row = |ui: &mut Ui, contents: &dyn Fn(&mut Ui)| {
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), height),
            Layout::left_to_right(Align::Center),
            contents,
        );
    };
    let figures = |ui: &mut Ui| match view.app.game {
        Game::Life => life::figures(ui, view),
        Game::Hanoi => hanoi::figures(ui, view),
    };
    row(ui, &|ui| {
        game_switch(ui, view);
        ui.add_space(size::MARGIN);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.scope(|ui| general_buttons(ui, view));
            if !view.is_narrow {
                row(ui, &figures);
            }
        });
    });
    if view.is_narrow {
        row(ui, &figures);
    }
}

fn game_switch(ui: &mut Ui, view: &View<'_>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (game, action) in [(Game::Life, &action::LIFE), (Game::Hanoi, &action::HANOI)] {
            let is_shown = view.app.game == game;
            let colour = if is_shown { view.palette.accent } else { view.palette.muted_text };
            let name = RichText::new(view.text(action.name)).font(bold(size::HEADING - 2.0)).color(colour);
            view.perform(ui.add(egui::Button::selectable(is_shown, name)), action);
        }
    });
}

/// From right to left.
fn general_buttons(ui: &mut Ui, view: &View<'_>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    view.toggle(ui, icon::SIDEBAR_SIMPLE, &action::SIDE_PANEL, view.app.shows_side_panel);
    view.button(ui, icon::KEYBOARD, &action::KEY_LIST);

    let (icon, name, theme) = match view.app.theme {
        Theme::Dark => (icon::SUN, "theme-light", Theme::Light),
        Theme::Light => (icon::MOON, "theme-dark", Theme::Dark),
    };
    if view.icon_button(ui, icon, &view.text(name), false).clicked() {
        view.send(Command::SetTheme(theme));
    }

    let language = match view.app.texts.language() {
        Language::English => Language::German,
        Language::German => Language::English,
    };
    let code = RichText::new(language.code().to_uppercase()).font(bold(size::SMALL_TEXT + 1.0));
    let name = view.text("other-language");
    if ui.add(egui::Button::selectable(false, code)).accessible_name(&name).on_hover_text(name).clicked() {
        view.send(Command::SetLanguage(language));
    }
}

/// The current notice, or else `hint`. The line is always there, so a message never moves or covers the game.
pub fn message(ui: &mut Ui, view: &View<'_>, hint: Text) {
    const HEIGHT: f32 = 26.0;

    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.spacing_mut().button_padding.y = 0.0;
    if view.is_narrow {
        // Room for three lines, so that the picture stays put when a message wraps.
        ui.set_min_height(4.0 * size::SMALL_TEXT);
        ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    }
    let words = |ui: &mut Ui| {
        let (icon, colour, text) = match &view.app.notice {
            Some(Notice { text, is_problem: true, .. }) => (icon::WARNING, view.palette.warning, text.clone()),
            Some(Notice { text, .. }) => (icon::INFO, view.palette.accent, text.clone()),
            None => (icon::LIGHTBULB, view.palette.muted_text, hint),
        };
        ui.colored_label(colour, icon);
        ui.colored_label(colour, view.text(text));
    };
    let buttons = |ui: &mut Ui| {
        let Some(notice) = &view.app.notice else { return };
        let name = view.text("dismiss");
        if ui.add(egui::Button::selectable(false, icon::X)).accessible_name(&name).on_hover_text(name).clicked() {
            view.send(Command::DismissNotice);
        }
        if let Some((label, command)) = &notice.offer
            && ui.add(egui::Button::selectable(true, view.text(label.clone()))).clicked()
        {
            view.send(Command::DismissNotice);
            view.send(command.clone());
        }
    };
    egui::Sides::new().height(HEIGHT).shrink_left().wrap().show(ui, words, buttons);
}
