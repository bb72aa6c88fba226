//! The bars at the top and at the bottom.

use egui::{Align, Layout, RichText, Ui};

use super::style::bold;
use super::widgets::menu_entry;
use super::{View, hanoi, icon, life, message};
use crate::app::action::Action;
use crate::app::{Command, Game, Language, Share, action, talk};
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
    if view.is_narrow && !(view.is_crowded() && view.app.game == Game::Hanoi) {
        row(ui, &figures);
    }
}

pub fn bottom(ui: &mut Ui, view: &View<'_>) {
    ui.spacing_mut().item_spacing.y = if view.app.has_touch_screen { 0.0 } else { 4.0 };
    match view.app.game {
        Game::Life => life::transport(ui, view),
        Game::Hanoi => hanoi::transport(ui, view),
    }
    let hint = match view.app.game {
        Game::Life => life::hint(view),
        Game::Hanoi => view.app.hanoi_advice(),
    };
    if view.is_crowded() && view.app.game == Game::Life {
        message::card(ui, view, message::above_bar(ui), None);
    } else {
        message::line(ui, view, hint);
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

/// The buttons that both games have, from right to left.
fn general_buttons(ui: &mut Ui, view: &View<'_>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    view.toggle(ui, icon::SIDEBAR_SIMPLE, &action::SIDE_PANEL, view.app.shows_side_panel);
    if view.is_small() {
        view.menu(ui, icon::DOTS_THREE_VERTICAL, "menu", |ui| {
            sharing(ui, view);
            preferences(ui, view, true);
        });
        return;
    }
    preferences(ui, view, false);
    if view.app.page.is_some() {
        view.menu(ui, icon::SHARE_NETWORK, "share", |ui| sharing(ui, view));
    }
}

fn sharing(ui: &mut Ui, view: &View<'_>) {
    let entries = [(icon::LINK, "copy-link", Share::Link), (icon::CODE, "copy-embed-code", Share::EmbedCode)];
    for (icon, name, share) in entries.into_iter().filter(|_| view.app.page.is_some()) {
        if menu_entry(ui, icon, &view.text(name)).clicked() {
            view.send(Command::Share(share));
        }
    }
}

/// The preferences, as icons in the bar or as entries of a menu.
fn preferences(ui: &mut Ui, view: &View<'_>, in_menu: bool) {
    let control = |ui: &mut Ui, icon, name| match in_menu {
        true => menu_entry(ui, icon, &view.text(name)),
        false => view.icon_button(ui, icon, &view.text(name), false),
    };
    let perform = |ui: &mut Ui, icon, action: &Action| match in_menu {
        true => view.perform(control(ui, icon, action.name), action),
        false => view.button(ui, icon, action),
    };
    perform(ui, icon::PRESENTATION, &talk::action::DIALOG);
    if !view.app.has_touch_screen {
        perform(ui, icon::KEYBOARD, &action::KEY_LIST);
        perform(ui, icon::CAMERA, &action::SCREENSHOT);
    }

    let (icon, name, theme) = match view.app.theme {
        Theme::Dark => (icon::SUN, "theme-light", Theme::Light),
        Theme::Light => (icon::MOON, "theme-dark", Theme::Dark),
    };
    if control(ui, icon, name).clicked() {
        view.send(Command::SetTheme(theme));
    }

    let language = match view.app.texts.language() {
        Language::English => Language::German,
        Language::German => Language::English,
    };
    let switch = if in_menu {
        control(ui, icon::TRANSLATE, "other-language")
    } else {
        let code = RichText::new(language.code().to_uppercase()).font(bold(size::SMALL_TEXT + 1.0));
        let name = view.text("other-language");
        ui.add(egui::Button::selectable(false, code).min_size(egui::Vec2::splat(view.control)))
            .accessible_name(&name)
            .on_hover_text(name)
    };
    if switch.clicked() {
        view.send(Command::SetLanguage(language));
    }
}
