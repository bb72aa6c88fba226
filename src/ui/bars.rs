//! The bar at the top, and the line at the bottom where messages appear.

use egui::{Align, Layout, RichText, Ui};

use super::style::bold;
use super::widgets::centred;
use super::{View, hanoi, icon, life, scrolling};
use crate::app::action::Action;
use crate::app::{Command, Game, Language, Notice, Share, Text, action, talk};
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
    if !(view.is_crowded() && view.app.game == Game::Life) || view.app.notice.is_some() || view.app.life.can_cancel() {
        message(ui, view, Some(hint));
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
    if view.is_narrow || view.is_low {
        menu(ui, view, icon::DOTS_THREE_VERTICAL, "menu", |ui| {
            sharing(ui, view);
            preferences(ui, view, true);
        });
        return;
    }
    preferences(ui, view, false);
    if view.app.page.is_some() {
        menu(ui, view, icon::SHARE_NETWORK, "share", |ui| sharing(ui, view));
    }
}

fn menu(ui: &mut Ui, view: &View<'_>, icon: &str, name: &'static str, entries: impl FnOnce(&mut Ui)) {
    let button = view.icon_button(ui, icon, &view.text(name), false);
    egui::Popup::menu(&button).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = size::GAP;
        scrolling::controls(ui, egui::ScrollArea::vertical(), entries);
    });
}

fn menu_entry(ui: &mut Ui, icon: &str, name: &str) -> egui::Response {
    ui.add(egui::Button::new((RichText::new(icon).size(size::ICON), name)).gap(10.0)).accessible_name(name)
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

/// Life's slow work, or else the current notice, or else `hint`.
/// The line is always there, so a message never moves or covers the game.
pub fn message(ui: &mut Ui, view: &View<'_>, hint: Option<Text>) {
    let height = if view.app.has_touch_screen && !view.is_low { size::FINGER } else { 26.0 };
    ui.spacing_mut().interact_size.y = height;
    ui.spacing_mut().button_padding.y = 0.0;
    if view.is_narrow {
        // Room for three lines, so that the picture stays put when a message wraps.
        ui.set_min_height(4.0 * size::SMALL_TEXT);
        ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    }
    let is_working = view.app.game == Game::Life && view.app.life.can_cancel();
    let words = |ui: &mut Ui| {
        let (icon, colour, text) = match &view.app.notice {
            _ if is_working => (icon::INFO, view.palette.accent, life::hint(view)),
            Some(Notice { text, is_problem: true, .. }) => (icon::WARNING, view.palette.warning, text.clone()),
            Some(Notice { text, .. }) => (icon::INFO, view.palette.accent, text.clone()),
            None if let Some(hint) = hint => (icon::LIGHTBULB, view.palette.muted_text, hint),
            None => return,
        };
        ui.colored_label(colour, icon);
        ui.colored_label(colour, view.text(text));
    };
    let buttons = |ui: &mut Ui| {
        if is_working {
            return life::work_controls(ui, view);
        }
        let Some(notice) = &view.app.notice else { return };
        let name = view.text("dismiss");
        let dismiss =
            egui::Button::selectable(false, centred(icon::X.into())).min_size(egui::vec2(view.control, height));
        if ui.add(dismiss.gap(0.0)).accessible_name(&name).on_hover_text(name).clicked() {
            view.send(Command::DismissNotice);
        }
        if let Some((label, command)) = &notice.offer
            && ui.add(egui::Button::selectable(true, view.text(label.clone()))).clicked()
        {
            view.send(Command::DismissNotice);
            view.send(command.clone());
        }
    };
    egui::Sides::new().height(height).shrink_left().wrap().show(ui, words, buttons);
}
