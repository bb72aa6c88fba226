//! The result screen.

use egui::{Align2, Frame, Rect, RichText, Ui};

use super::figures::{clock, percent};
use crate::app::Text;
use crate::app::hanoi::{HanoiCommand, action, words};
use crate::hanoi::{Origin, Peg, Variant};
use crate::render::theme::size;
use crate::ui::style::bold;
use crate::ui::{View, icon};

const WIDTH: f32 = 370.0;

/// A card on the side of the picture that the finished tower leaves empty.
pub fn beside_the_tower(ui: &Ui, view: &View<'_>, picture: Rect) {
    let on_the_left = view.app.hanoi.game().timeline.puzzle().goal().top(Peg::A).is_none();
    let anchor = picture.lerp_inside([if on_the_left { 0.3 } else { 0.8 }, 0.15]);
    egui::Area::new(egui::Id::unique("hanoi result"))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(anchor)
        .constrain_to(picture.shrink(size::MARGIN))
        .show(ui.ctx(), |ui| {
            Frame::window(ui.style()).show(ui, |ui| {
                ui.set_width(WIDTH);
                show(ui, view);
            });
        });
}

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let (hanoi, palette) = (&view.app.hanoi, view.palette);
    let (game, score) = (hanoi.game(), hanoi.game().score());
    let is_perfect = score.excess() == 0 && !game.helped;
    let (icon, title) = if is_perfect { (icon::TROPHY, "hanoi-perfect") } else { (icon::CHECK, "hanoi-solved") };
    egui::Sides::new().show(
        ui,
        |ui| {
            ui.label(RichText::new(icon).size(size::FIGURE + 4.0).color(palette.accent));
            ui.label(RichText::new(view.text(title)).font(bold(size::FIGURE + 4.0)));
        },
        |ui| {
            if view.icon_button(ui, icon::X, &view.text("close"), false).clicked() {
                view.send(HanoiCommand::Cancel);
            }
        },
    );

    let puzzle = game.timeline.puzzle();
    let verdict = match score.excess() {
        _ if !puzzle.has_proved_minimum() => "hanoi-result-unproved",
        0 => "hanoi-result-minimum",
        _ => "hanoi-result-above",
    };
    let verdict = Text::new(verdict).with_number("made", score.made).with_number("excess", score.excess());
    ui.label(view.text(verdict.with_number("minimum", score.minimum)));
    ui.horizontal(|ui| {
        // A longer number is in the sentence above, and would overflow the card.
        if score.made < 1_000_000 {
            view.figure(ui, "hanoi-moves", &view.number(score.made), 104.0);
        }
        view.figure(ui, "hanoi-time", &clock(game.time), 104.0);
        view.figure(ui, "hanoi-efficiency", &percent(view, score.efficiency()), 104.0);
    });

    if hanoi.records().has_new_record() {
        let text = match game.origin {
            Origin::Chosen => Text::new("hanoi-new-record").with_text("size", words::size(puzzle)),
            Origin::Random => Text::new("hanoi-new-random-record").with_text("size", words::size(puzzle)),
            Origin::Daily(_) => Text::new("hanoi-daily-solved").with_text("streak", hanoi.records().streak_in_words()),
        };
        ui.label(RichText::new(view.text(text)).font(bold(size::TEXT)).color(palette.accent));
    } else if game.helped {
        view.note(ui, "hanoi-helped");
    }

    ui.add_space(size::GAP / 2.0);
    ui.horizontal_wrapped(|ui| {
        if puzzle.discs() < puzzle.variant().limit() {
            let name = if puzzle.variant() == Variant::Bicolor { "hanoi-continue-pair" } else { action::CONTINUE.name };
            let text = RichText::new(view.text(name)).font(bold(size::TEXT)).color(palette.on_accent);
            view.perform(ui.add(egui::Button::new(text).fill(palette.accent)), &action::CONTINUE);
        }
        view.labelled_button(ui, icon::ARROW_COUNTER_CLOCKWISE, &action::RESET);
    });
}
