//! The rule: typed, toggled count by count, or picked by name.

use egui::{Button, RichText, Ui, vec2};

use super::fields;
use crate::app::Text;
use crate::app::life::BoardCommand;
use crate::life::{NAMED_RULES, NamedRule, Rule};
use crate::render::theme::size;
use crate::ui::View;
use crate::ui::style::bold;
use crate::ui::widgets::centred;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let rule = view.app.life.history.rule();
    let set = |rule| view.send(BoardCommand::SetRule(rule));
    match fields::bound(ui, view, "life-rule-field", &rule.to_string(), ui.available_width(), str::parse::<Rule>) {
        Ok(typed) => _ = typed.map(set),
        Err(error) => {
            _ = ui.colored_label(view.palette.warning, view.text(Text::new("life-bad-rule").with_text("cause", &error)))
        }
    }
    if let Some(birth) = counts(ui, view, "life-birth", rule.birth()) {
        set(Rule::from_masks(birth, rule.survival()));
    }
    if let Some(survival) = counts(ui, view, "life-survival", rule.survival()) {
        set(Rule::from_masks(rule.birth(), survival));
    }
    view.heading(ui, "life-named-rules");
    ui.spacing_mut().item_spacing.y = 2.0;
    for named in &NAMED_RULES {
        if preset(ui, view, named, named.rule == rule) {
            set(named.rule);
        }
    }
}

/// A toggle for each number of neighbours. Gives the new mask after a click.
fn counts(ui: &mut Ui, view: &View<'_>, title: &'static str, mask: u16) -> Option<u16> {
    const GAP: f32 = 3.0;

    view.note(ui, title);
    let width = ((ui.available_width() - 8.0 * GAP) / 9.0).floor().max(0.0);
    let row = ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 0.0);
        let mut toggle = |count: u16| {
            let is_on = mask >> count & 1 == 1;
            let (fill, ink) = if is_on {
                (view.palette.accent, view.palette.on_accent)
            } else {
                (view.palette.raised, view.palette.muted_text)
            };
            let digit = RichText::new(count.to_string()).font(bold(size::TEXT)).color(ink);
            let button = Button::new(centred(digit)).gap(0.0).selected(is_on).fill(fill);
            let name = view.text(Text::new(format!("{title}-count")).with_number("count", count));
            ui.add_sized(vec2(width, view.control), button).accessible_name(&name).on_hover_text(name).clicked()
        };
        (0..9).fold(mask, |mask, count| mask ^ u16::from(toggle(count)) << count)
    });
    (row.inner != mask).then_some(row.inner)
}

/// Says whether it was clicked.
fn preset(ui: &mut Ui, view: &View<'_>, named: &NamedRule, is_current: bool) -> bool {
    view.card(ui, named.id, named.name, is_current, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        egui::Sides::new().show(
            ui,
            |ui| ui.label(RichText::new(named.name).font(bold(size::TEXT))),
            |ui| ui.label(RichText::new(named.rule.to_string()).small().weak()),
        );
        view.note(ui, Text::new(format!("rule-{}", named.id)));
    })
    .clicked()
}
