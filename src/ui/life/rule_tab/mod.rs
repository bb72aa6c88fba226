//! The rule: typed, toggled count by count, or picked by name.

mod arrangements;
mod states;

use egui::{Button, Id, RichText, Stroke, Ui, vec2};

use super::fields;
use crate::app::Text;
use crate::app::life::BoardCommand;
use crate::life::{NAMED_RULES, NamedRule, Rule, Shapes};
use crate::render::theme::size;
use crate::ui::View;
use crate::ui::style::bold;
use crate::ui::widgets::centred;

/// Each has its own controls and named rules. A rule may belong to both of the last two.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    LifeLike,
    Generations,
    Isotropic,
}

impl Family {
    const ALL: [Self; 3] = [Self::LifeLike, Self::Generations, Self::Isotropic];

    fn id(self) -> &'static str {
        match self {
            Self::LifeLike => "family-life-like",
            Self::Generations => "family-generations",
            Self::Isotropic => "family-isotropic",
        }
    }

    fn includes(self, rule: Rule) -> bool {
        match self {
            Self::LifeLike => rule.states() == 2 && rule.totalistic().is_some(),
            Self::Generations => rule.states() > 2,
            Self::Isotropic => rule.totalistic().is_none(),
        }
    }
}

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let rule = view.app.life.history().rule();
    let set = |rule| view.send(BoardCommand::SetRule(rule));
    match fields::bound(ui, view, "life-rule-field", &rule.to_string(), ui.available_width(), str::parse::<Rule>) {
        Ok(typed) => _ = typed.map(set),
        Err(error) => {
            _ = ui.colored_label(view.palette.warning, view.text(Text::new("life-bad-rule").with_text("cause", &error)))
        }
    }
    let mut toggled = rule;
    counts(ui, view, "life-birth", &mut toggled.birth);
    counts(ui, view, "life-survival", &mut toggled.survival);
    if toggled != rule {
        set(toggled);
    }

    ui.add_space(size::GAP);
    let family = choose_family(ui, view, rule);
    view.note(ui, Text::new(format!("{}-about", family.id())));
    match family {
        Family::LifeLike => {}
        Family::Generations => states::show(ui, view, rule),
        Family::Isotropic => arrangements::show(ui, view, rule),
    }
    view.heading(ui, "life-named-rules");
    ui.spacing_mut().item_spacing.y = 2.0;
    for named in NAMED_RULES.iter().filter(|named| family.includes(named.rule)) {
        if preset(ui, view, named, named.rule == rule) {
            set(named.rule);
        }
    }
}

/// A new rule brings its family into view, unless every family has the controls for it.
fn choose_family(ui: &mut Ui, view: &View<'_>, rule: Rule) -> Family {
    let id = Id::unique("rule family");
    let (mut family, last_rule) = ui.data(|data| data.get_temp(id)).unwrap_or((Family::LifeLike, Rule::LIFE));
    if rule != last_rule && !family.includes(rule) {
        family =
            [Family::Generations, Family::Isotropic].into_iter().find(|other| other.includes(rule)).unwrap_or(family);
    }
    family = view.segments(ui, family, &Family::ALL.map(|family| (family, view.text(family.id())))).unwrap_or(family);
    ui.data_mut(|data| _ = data.insert_temp(id, (family, rule)));
    family
}

/// A toggle for each number of neighbours. One that holds for only some arrangements is outlined.
fn counts(ui: &mut Ui, view: &View<'_>, title: &'static str, shapes: &mut Shapes) {
    const GAP: f32 = 3.0;

    view.note(ui, title);
    let width = ((ui.available_width() - 8.0 * GAP) / 9.0).floor().max(0.0);
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 0.0);
        for count in 0..=8 {
            let (palette, is_on) = (view.palette, shapes.counts() >> count & 1 == 1);
            let (fill, ink, outline) = match is_on {
                true if shapes.splits(count) => (palette.selected, palette.accent, Stroke::new(1.5, palette.accent)),
                true => (palette.accent, palette.on_accent, Stroke::NONE),
                false => (palette.raised, palette.muted_text, Stroke::NONE),
            };
            let digit = RichText::new(count.to_string()).font(bold(size::TEXT)).color(ink);
            let button = Button::new(centred(digit)).gap(0.0).selected(is_on).fill(fill);
            let spelling = shapes.spelling(count).unwrap_or_else(|| count.to_string());
            let name = view.text(Text::new(format!("{title}-count")).with("count", spelling));
            let response = ui.add_sized(vec2(width, view.control), button);
            ui.painter().rect_stroke(response.rect, size::RADIUS, outline, egui::StrokeKind::Inside);
            if response.accessible_name(&name).on_hover_text(name).clicked() {
                *shapes = shapes.toggled_count(count);
            }
        }
    });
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
