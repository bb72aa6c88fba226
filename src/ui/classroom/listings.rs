//! The listings: a complete program in each language, with a note on every line.

use egui::{Label, RichText, Sense, Ui};

use super::slate::{remembered, scrolling};
use super::{Slate, code};
use crate::app::classroom::words;
use crate::hanoi::lesson::listing::{Listing, Program, Purpose};
use crate::render::theme::size;
use crate::ui::icon;

pub fn show(ui: &mut Ui, slate: &Slate<'_>) {
    let listing = slate.app.classroom.listing();
    code::language_choice(ui, slate);
    header(ui, slate, listing);
    scrolling(ui, |ui| {
        // A purpose is chosen, not a line, so that the choice carries over to another language.
        remembered(ui, "listing line", Purpose::Signature, |ui, chosen| source(ui, slate, listing, chosen));
        let Program { build, run, .. } = listing.program();
        slate.title(ui, "listing-run");
        slate.boxed(ui, false, |ui| {
            let commands = build.into_iter().chain([&*format!("{run} 5")]).collect::<Vec<_>>().join("\n");
            ui.add(Label::new(RichText::new(commands).monospace()).selectable(true));
        });
        slate.title(ui, "listing-overflow-title");
        slate.paragraph(ui, "listing-overflow");
    });
}

fn header(ui: &mut Ui, slate: &Slate<'_>, listing: Listing) {
    let Program { file, source, .. } = listing.program();
    let copy = |ui: &mut Ui| {
        remembered(ui, "listing copied", None, |ui, copied| {
            let is_copied = copied == Some(listing);
            let (icon, label) = if is_copied { (icon::CHECK, "listing-copied") } else { (icon::COPY, "listing-copy") };
            let button = ui.button((icon, slate.text(label))).accessible_name(slate.text(label));
            if button.clicked() {
                ui.copy_text(source.into());
            }
            (button.clicked() || is_copied && button.hovered()).then_some(listing)
        })
    };
    let name = |ui: &mut Ui| {
        ui.label(RichText::new(file).font(slate.bold(size::TEXT + 1.0)));
        ui.label(RichText::new(slate.text("listing-hint")).small().weak());
    };
    egui::Sides::new().height(ui.spacing().interact_size.y).shrink_left().truncate().show(ui, name, copy);
}

/// The program, with the note on the `chosen` lines right below them. Gives what is chosen now.
fn source(ui: &mut Ui, slate: &Slate<'_>, listing: Listing, chosen: Purpose) -> Purpose {
    let lines = listing.lines();
    let last_chosen = lines.iter().rposition(|line| line.1 == Some(chosen));
    slate.boxed(ui, false, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (font, mut clicked) = (code::font_for(ui, slate, &lines), None);
        for (index, &(text, purpose)) in lines.iter().enumerate() {
            let mark = (purpose == Some(chosen)).then_some(icon::CARET_RIGHT);
            let sense = if purpose.is_some() { Sense::click() } else { Sense::hover() };
            if code::line(ui, slate, text, &font, mark, sense).clicked() {
                clicked = purpose;
            }
            if Some(index) == last_chosen {
                ui.add_space(4.0);
                slate.boxed(ui, true, |ui| slate.paragraph(ui, words::note(listing, chosen)));
                ui.add_space(4.0);
            }
        }
        clicked.unwrap_or(chosen)
    })
}
