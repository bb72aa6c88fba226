//! The window's [`View`] as the lessons use it: fonts grow with the panel, to be legible on a projector.

use std::hash::Hash;

use egui::{Color32, FontId, Frame, Label, Rect, Response, RichText, Sense, Stroke, Ui, WidgetInfo};

use crate::app::Text;
use crate::app::classroom::Lesson;
use crate::hanoi::Timeline;
use crate::render::theme::size;
use crate::ui::View;
use crate::ui::scrolling::{beside_the_bar, controls};
use crate::ui::style::bold;

pub struct LessonView<'a> {
    view: &'a View<'a>,
    pub scale: f32,
}

impl<'a> std::ops::Deref for LessonView<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &Self::Target {
        self.view
    }
}

impl<'a> LessonView<'a> {
    /// Scales the text and the controls of `ui` to its size.
    pub fn fitted(ui: &mut Ui, view: &'a View<'a>) -> Self {
        /// The size that a lesson needs at the default font size.
        const DESIGNED_FOR: egui::Vec2 = egui::vec2(480.0, 590.0);

        // In full screen the recursion has no buttons, which leaves room for larger code.
        let is_bare = view.app.presentation.is_presenting() && view.app.classroom.lesson() == Some(Lesson::Recursion);
        let enlargement = if is_bare { 1.2 } else { 1.0 };
        let scale = (enlargement * ui.available_size() / DESIGNED_FOR).min_elem().clamp(0.9, 3.0);
        let style = ui.style_mut();
        style.text_styles.values_mut().for_each(|font| font.size *= scale);
        style.spacing.item_spacing *= scale;
        style.spacing.button_padding *= scale;
        style.spacing.interact_size *= scale;
        Self { view, scale }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.app.hanoi.game().timeline
    }

    pub fn font(&self, size: f32) -> FontId {
        FontId::proportional(size * self.scale)
    }

    pub fn bold(&self, size: f32) -> FontId {
        bold(size * self.scale)
    }

    pub fn title(&self, ui: &mut Ui, text: impl Into<Text>) {
        ui.add(Label::new(RichText::new(self.text(text)).font(self.bold(size::HEADING - 1.0))).wrap());
    }

    pub fn paragraph(&self, ui: &mut Ui, text: impl Into<Text>) {
        ui.add(Label::new(self.text(text)).wrap());
    }

    pub fn aside(&self, ui: &mut Ui, text: impl Into<Text>) {
        ui.add(Label::new(RichText::new(self.text(text)).font(self.font(size::SMALL_TEXT + 1.0)).weak()).wrap());
    }

    /// A card across the whole width. One that `stands_out` has a border as well as a colour.
    pub fn boxed<T>(&self, ui: &mut Ui, stands_out: bool, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let palette = self.palette;
        let (fill, border) =
            if stands_out { (palette.selected, palette.accent) } else { (palette.sunken, Color32::TRANSPARENT) };
        let frame = Frame::new().fill(fill).stroke(Stroke::new(1.5, border)).corner_radius(size::RADIUS + 2);
        let filling = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        };
        frame.inner_margin(size::GAP * self.scale).show(ui, filling).inner
    }

    /// A row of choices, each as wide as its name needs. Gives the one that is chosen now.
    pub fn choice<T: Copy + PartialEq>(&self, ui: &mut Ui, mut chosen: T, choices: &[(T, String)]) -> T {
        let width =
            |name: &String| ui.painter().layout_no_wrap(name.clone(), self.font(size::TEXT), Color32::WHITE).size().x;
        let slack = ui.available_width() - choices.iter().map(|(_, name)| width(name) + 4.0).sum::<f32>();
        let padding = (slack / (2 * choices.len()) as f32).floor().clamp(2.0, 10.0 * self.scale);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
            ui.spacing_mut().button_padding.x = padding;
            for (choice, name) in choices {
                ui.selectable_value(&mut chosen, *choice, name);
            }
        });
        chosen
    }

    /// Makes a part of a drawing a button. Tab passes over it, since a drawing has dozens.
    pub fn hotspot(&self, ui: &Ui, rect: Rect, id: impl Hash + std::fmt::Debug, name: &str) -> Response {
        let response = ui.interact(rect, ui.scope_id().with(id), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Button, true, name));
        if self.app.presentation.requests().hides_pointer {
            return response;
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(name)
    }
}

/// Hands `edit` a value that only the panels care about, and keeps it for the next frame.
pub fn remembered<T: Copy + Send + Sync + 'static>(
    ui: &mut Ui,
    name: &'static str,
    first: T,
    edit: impl FnOnce(&mut Ui, T) -> T,
) -> T {
    let id = egui::Id::unique(name);
    let value = ui.data(|data| data.get_temp(id)).unwrap_or(first);
    let value = edit(ui, value);
    ui.data_mut(|data| data.insert_temp(id, value));
    value
}

/// The rest of the panel, with a scroll bar if it needs one.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).content_margin(beside_the_bar(ui));
    controls(ui, area, contents);
}
