//! A flat drawing of a position, in the colours of the wooden discs.

use egui::{Align2, Color32, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::LessonView;
use crate::hanoi::{Disc, Peg, Position};
use crate::render::tower::disc_colour;
use crate::ui::style::bold;

/// Lettering on a disc's colour, which is the same in both themes.
pub const INK: Color32 = Color32::from_gray(12);

pub fn colour_of(size: u8, largest: u8) -> Color32 {
    let colour = disc_colour(Disc::sized(size), largest);
    egui::Rgba::from_rgb(colour.x, colour.y, colour.z).into()
}

/// Room for a board of a few discs, with space above the pegs for one that is lifted.
pub struct Diagram<'a> {
    ui: &'a Ui,
    view: &'a LessonView<'a>,
    rect: Rect,
    discs: u8,
}

impl<'a> Diagram<'a> {
    /// Draws the empty board across the available width.
    pub fn empty(ui: &'a mut Ui, view: &'a LessonView<'a>, discs: u8, height: f32) -> Self {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height * view.scale), Sense::hover());
        let diagram = Self { ui, view, rect, discs };
        let (painter, unit, colour) = (diagram.ui.painter(), diagram.unit(), view.palette.muted_text);
        let floor = diagram.slot(Peg::A, -0.5).y;
        painter.hline(rect.x_range(), floor + 1.0, Stroke::new(2.0, colour));
        for peg in [Peg::A, Peg::B, Peg::C] {
            let tip = diagram.slot(peg, f32::from(discs) - 0.1);
            painter.vline(tip.x, tip.y..=floor, Stroke::new(0.18 * unit, colour));
            let font = bold((0.9 * unit).min(15.0 * view.scale));
            painter.text(diagram.slot(peg, -1.3), Align2::CENTER_CENTER, peg, font, colour);
        }
        diagram
    }

    /// The height of a disc.
    fn unit(&self) -> f32 {
        self.rect.height() / (f32::from(self.discs) + 3.0)
    }

    /// The middle of the disc that lies on `level` others.
    fn slot(&self, peg: Peg, level: f32) -> Pos2 {
        pos2(self.column(peg).center().x, self.rect.bottom() - (level + 1.9) * self.unit())
    }

    pub fn column(&self, peg: Peg) -> Rect {
        let size = vec2(self.rect.width() / 3.0, self.rect.height());
        Rect::from_min_size(self.rect.min + vec2(f32::from(peg.0) * size.x, 0.0), size)
    }

    pub fn disc(&self, size: u8, peg: Peg, level: f32) {
        let width = self.rect.width() / 3.0 * (0.18 + 0.76 * f32::from(size) / f32::from(self.discs));
        let (painter, centre, unit) = (self.ui.painter(), self.slot(peg, level), self.unit());
        let rect = Rect::from_center_size(centre, vec2(width, unit - 1.0));
        painter.rect_filled(rect, 0.4 * unit, colour_of(size, self.discs));
        if unit >= 13.0 * self.view.scale {
            painter.text(centre, Align2::CENTER_CENTER, size, bold(0.72 * unit), INK);
        }
    }

    /// Draws the discs, with the top one of `lifted` above its peg.
    pub fn fill(&self, position: &Position, lifted: Option<Peg>) {
        for peg in position.pegs() {
            for (level, &disc) in position.stack(peg).iter().enumerate() {
                let is_lifted = lifted == Some(peg) && position.top(peg) == Some(disc);
                self.disc(disc.size, peg, if is_lifted { f32::from(self.discs) + 0.55 } else { level as f32 });
            }
        }
    }

    /// An icon above a peg.
    pub fn sign(&self, peg: Peg, icon: &str, colour: Color32) {
        let place = self.slot(peg, f32::from(self.discs) + 0.6);
        self.ui.painter().text(place, Align2::CENTER_CENTER, icon, bold(1.3 * self.unit()), colour);
    }
}
