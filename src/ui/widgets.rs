//! The controls that both games are built from.

use egui::{Align, Atom, Button, IntoAtoms, Layout, Response, RichText, Ui, Vec2, vec2};

use super::style::bold;
use super::{View, icon, scrolling};
use crate::app::Text;
use crate::app::action::Action;
use crate::render::theme::size;

impl View<'_> {
    /// A square button with an icon. `name` is for the tooltip and for screen readers.
    pub fn icon_button(&self, ui: &mut Ui, icon: &str, name: &str, is_on: bool) -> Response {
        self.flat_square(ui, icon, is_on).accessible_name(name).on_hover_text(name)
    }

    /// A square button for an action, which shows as pressed while `is_on`.
    pub fn toggle(&self, ui: &mut Ui, icon: &str, action: &Action, is_on: bool) -> Response {
        self.perform(self.flat_square(ui, icon, is_on), action)
    }

    fn flat_square(&self, ui: &mut Ui, icon: &str, is_on: bool) -> Response {
        let colour = if is_on { self.palette.accent } else { self.palette.text };
        square(
            ui,
            Button::selectable(is_on, ()),
            self.control,
            size::ICON * (self.control / size::CONTROL).sqrt(),
            icon,
            colour,
        )
    }

    pub fn button(&self, ui: &mut Ui, icon: &str, action: &Action) -> Response {
        self.toggle(ui, icon, action, false)
    }

    pub fn button_if(&self, ui: &mut Ui, is_enabled: bool, icon: &str, action: &Action) -> Response {
        ui.add_enabled_ui(is_enabled, |ui| self.button(ui, icon, action)).inner
    }

    /// A button that spells out its action's name.
    pub fn labelled_button(&self, ui: &mut Ui, icon: &str, action: &Action) -> Response {
        self.perform(ui.button((icon, self.text(action.name))), action)
    }

    /// The one round button in the accent colour.
    pub fn main_button(&self, ui: &mut Ui, icon: &str, action: &Action) -> Response {
        let side = self.control + size::GAP;
        let button = Button::new(()).fill(self.palette.accent).corner_radius(side / 2.0);
        self.perform(square(ui, button, side, size::ICON * side / size::CONTROL, icon, self.palette.on_accent), action)
    }

    /// Makes any widget the control of an action.
    pub fn perform(&self, response: Response, action: &Action) -> Response {
        if response.clicked() {
            self.send((action.command)());
        }
        let tooltip = |ui: &mut Ui| _ = ui.label(self.tooltip(action));
        response.accessible_name(self.text(action.name)).on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
    }

    /// A square button that opens a menu of [entries](menu_entry).
    pub fn menu(&self, ui: &mut Ui, icon: &str, name: &'static str, entries: impl FnOnce(&mut Ui)) {
        let button = self.icon_button(ui, icon, &self.text(name), false);
        egui::Popup::menu(&button).show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.x = size::GAP;
            scrolling::controls(ui, egui::ScrollArea::vertical(), entries);
        });
    }

    /// A row of choices that fills the width. Gives the one that was clicked.
    pub fn segments<T: Copy + PartialEq>(&self, ui: &mut Ui, current: T, choices: &[(T, String)]) -> Option<T> {
        const INSET: f32 = 3.0;

        let height = if self.app.has_touch_screen { self.control } else { self.control - INSET };
        let track = egui::Frame::new().fill(self.palette.sunken).corner_radius(size::RADIUS + 2).inner_margin(INSET);
        let row = track.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 0.0;
            ui.spacing_mut().interact_size.y = height;
            ui.columns(choices.len(), |columns| {
                let mut clicked = None;
                for (ui, (choice, label)) in columns.iter_mut().zip(choices) {
                    let button = Button::selectable(*choice == current, centred(label.into())).gap(0.0);
                    if ui.add_sized(vec2(ui.available_width(), height), button).clicked() {
                        clicked = Some(*choice);
                    }
                }
                clicked
            })
        });
        row.inner
    }

    /// An entry of a list that can be clicked as a whole. `name` is for screen readers.
    pub fn card(
        &self,
        ui: &mut Ui,
        id: &str,
        name: &str,
        is_current: bool,
        contents: impl FnOnce(&mut Ui),
    ) -> Response {
        let card = ui.scope_builder(egui::UiBuilder::new().id_salt(id).sense(egui::Sense::click()), |ui| {
            let fill = match ui.response() {
                _ if is_current => self.palette.selected,
                card if card.contains_pointer() || card.has_focus() => self.palette.raised,
                _ => self.palette.surface,
            };
            egui::Frame::new().fill(fill).corner_radius(size::RADIUS + 2).inner_margin(6).show(ui, |ui| {
                ui.set_width(ui.available_width());
                contents(ui);
            });
        });
        card.response.widget_info(|| egui::WidgetInfo::selected(egui::accesskit::Role::Button, true, is_current, name));
        card.response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    /// A large number under its caption, in a box of `width` that grows only if the number does not fit.
    pub fn figure(&self, ui: &mut Ui, caption: impl Into<Text>, value: &str, width: f32) -> Response {
        let height = size::SMALL_TEXT + size::FIGURE + size::GAP;
        let font = bold(if self.is_narrow { size::HEADING - 2.0 } else { size::FIGURE });
        let figure = ui.allocate_ui_with_layout(vec2(width, height), Layout::top_down(Align::Min), |ui| {
            ui.set_min_size(vec2(width, height));
            ui.spacing_mut().item_spacing.y = -2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let caption = ui.label(RichText::new(self.text(caption)).small().weak());
            ui.label(RichText::new(value).font(font)).labelled_by(caption.id)
        });
        figure.inner
    }

    /// The title of a group in the side panel.
    pub fn heading(&self, ui: &mut Ui, title: impl Into<Text>) -> Response {
        ui.add_space(size::GAP);
        let title = RichText::new(self.text(title).to_uppercase()).font(bold(size::SMALL_TEXT));
        ui.label(title.color(self.palette.muted_text).extra_letter_spacing(0.8))
    }

    /// A dialog over the whole window, with a title and a close button. Says whether the user has closed it.
    pub fn dialog(&self, ui: &Ui, title: &'static str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
        let frame = egui::Frame::window(ui.style());
        let modal = egui::Modal::new(egui::Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(width.min(ui.content_rect().width() - 64.0).max(0.0));
            let (_, closed) = egui::Sides::new().show(
                ui,
                |ui| ui.heading(self.text(title)),
                |ui| self.icon_button(ui, icon::X, &self.text("close"), false).clicked(),
            );
            contents(ui);
            closed
        });
        modal.inner || modal.should_close()
    }

    /// A line or two of explanation.
    pub fn note(&self, ui: &mut Ui, text: impl Into<Text>) -> Response {
        ui.add(egui::Label::new(RichText::new(self.text(text)).size(size::SMALL_TEXT + 1.0).weak()).wrap())
    }
}

/// Stores `now` in egui's memory under `id`, and returns the value that was there.
pub fn exchange<T: Clone + Default + Send + Sync + 'static>(ui: &Ui, id: egui::Id, now: T) -> T {
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), now))
}

pub fn menu_entry(ui: &mut Ui, icon: &str, name: &str) -> Response {
    ui.add(Button::new((RichText::new(icon).size(size::ICON), name)).gap(10.0)).accessible_name(name)
}

pub fn centred(text: RichText) -> impl IntoAtoms<'static> {
    (Atom::grow(), text, Atom::grow())
}

/// The icon is painted on afterwards, so that its ink is in the middle and not its line of text.
fn square(ui: &mut Ui, button: Button<'_>, side: f32, icon_size: f32, icon: &str, colour: egui::Color32) -> Response {
    let response = ui.add_sized(Vec2::splat(side), button);
    let icon = ui.painter().layout_no_wrap(icon.into(), egui::FontId::proportional(icon_size), colour);
    ui.painter().galley(response.rect.center() - icon.mesh_bounds.center().to_vec2(), icon, colour);
    response
}
