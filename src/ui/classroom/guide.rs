//! The guide: the rules, strategies, the proof, what the solution costs, and the puzzle's story.

use egui::{RichText, Ui};

use super::diagram::Diagram;
use super::slate::{remembered, scrolling};
use super::{Slate, calculator};
use crate::app::Text;
use crate::app::action::Action;
use crate::app::classroom::{ClassroomCommand, action, words};
use crate::app::hanoi::words::a_move;
use crate::hanoi::lesson::Call;
use crate::hanoi::lesson::exercises::solve;
use crate::hanoi::{MAX_DISCS, Peg, Position, Variant};
use crate::render::theme::size;
use crate::ui::icon;

type Chapter = fn(&mut Ui, &Slate<'_>);

const CHAPTERS: [(&str, Chapter); 6] = [
    ("tutor-rules", rules),
    ("tutor-strategy", strategy),
    ("tutor-proof", proof),
    ("tutor-cost", cost),
    ("tutor-calculator", calculator::show),
    ("tutor-story", story),
];

pub fn show(ui: &mut Ui, slate: &Slate<'_>) {
    let names: Vec<_> = CHAPTERS.iter().map(|&(name, _)| slate.text(name)).enumerate().collect();
    let chapter = remembered(ui, "guide chapter", 0, |ui, chapter| slate.choice(ui, chapter, &names));
    ui.push_id(chapter, |ui| scrolling(ui, |ui| CHAPTERS[chapter].1(ui, slate)));
}

fn rules(ui: &mut Ui, slate: &Slate<'_>) {
    slate.paragraph(ui, "tutor-aim");
    let (allowed, forbidden) = (slate.palette.accent, slate.palette.warning);
    rule(ui, slate, "tutor-rule-one", |diagram| {
        diagram.fill(&position("AAA"), Some(Peg::A));
        diagram.sign(Peg::B, icon::ARROW_RIGHT, allowed);
    });
    rule(ui, slate, "tutor-rule-top", |diagram| {
        diagram.fill(&position("AAC"), None);
        [Peg::A, Peg::C].into_iter().for_each(|peg| diagram.sign(peg, icon::ARROW_UP, allowed));
    });
    rule(ui, slate, "tutor-rule-smaller", |diagram| {
        for (size, peg, level) in [(2, Peg::A, 0.0), (1, Peg::B, 0.0), (3, Peg::B, 1.0)] {
            diagram.disc(size, peg, level);
        }
        diagram.sign(Peg::B, icon::PROHIBIT, forbidden);
    });
    slate.title(ui, "practice-title");
    practice(ui, slate);
    section(ui, slate, "tutor-example");
    example(ui, slate);
}

fn rule(ui: &mut Ui, slate: &Slate<'_>, words: &'static str, draw: impl FnOnce(&Diagram<'_>)) {
    const HEIGHT: f32 = 80.0;

    ui.horizontal(|ui| {
        let picture = egui::vec2(0.42 * ui.available_width(), HEIGHT * slate.scale);
        ui.allocate_ui(picture, |ui| draw(&Diagram::empty(ui, slate, 3, HEIGHT)));
        ui.add_space(size::GAP * slate.scale);
        ui.add(egui::Label::new(RichText::new(slate.text(words)).font(slate.bold(size::TEXT + 1.0))).wrap());
    });
}

fn practice(ui: &mut Ui, slate: &Slate<'_>) {
    let practice = slate.app.classroom.practice();
    slate.boxed(ui, false, |ui| {
        let diagram = Diagram::empty(ui, slate, 3, 132.0);
        diagram.fill(&practice.position, practice.holding);
        for (peg, column) in [Peg::A, Peg::B, Peg::C].map(|peg| (peg, diagram.column(peg))) {
            if slate.hotspot(ui, column, peg, &slate.text(Text::new("practice-peg").with("peg", peg))).clicked() {
                slate.send(ClassroomCommand::Practise(peg));
            }
        }
        let colour = if practice.was_refused { slate.palette.warning } else { slate.palette.text };
        let reset = |ui: &mut Ui| {
            if slate.icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, &slate.text("practice-reset"), false).clicked() {
                slate.send(ClassroomCommand::ResetPractice);
            }
        };
        let remark = |ui: &mut Ui| ui.colored_label(colour, slate.text(practice.remark.clone()));
        egui::Sides::new().height(42.0 * slate.scale).shrink_left().wrap().show(ui, remark, reset);
    });
}

fn example(ui: &mut Ui, slate: &Slate<'_>) {
    let solution = solve(&Call::new(3, Peg::A, Peg::C).puzzle());
    let picture = |made: u128| {
        let step = made.checked_sub(1).and_then(|before| solution.move_after(before));
        let caption = step.map_or("tutor-start".into(), |step| a_move("tutor-step", step).with("number", made));
        (solution.position_after(made), caption)
    };
    for row in 0..4 {
        pictures(ui, slate, [2 * row, 2 * row + 1].map(picture));
    }
}

fn strategy(ui: &mut Ui, slate: &Slate<'_>) {
    section(ui, slate, "tutor-recursive");
    let stages =
        [("AAAA", "tutor-start"), ("ABBB", "tutor-clear"), ("CBBB", "tutor-largest"), ("CCCC", "tutor-rebuild")];
    for row in stages.as_chunks().0 {
        pictures(ui, slate, row.map(|(letters, caption)| (position(letters), caption.into())));
    }
    link(ui, slate, "tutor-see-recursion", &action::RECURSION);
    section(ui, slate, "tutor-alternate");
    link(ui, slate, "tutor-see-iterative", &action::ITERATIVE);
    section(ui, slate, "tutor-lost");
    link(ui, slate, "tutor-see-graph", &action::GRAPH);
}

fn proof(ui: &mut Ui, slate: &Slate<'_>) {
    section(ui, slate, "tutor-claim");
    formula(ui, slate, "T(0) = 0,   T(n) = 2·T(n − 1) + 1");
    section(ui, slate, "tutor-enough");
    formula(ui, slate, "T(n) ≤ 2·T(n − 1) + 1");
    section(ui, slate, "tutor-needed");
    pictures(
        ui,
        slate,
        [(position("ABBB"), "tutor-before-first".into()), (position("CBBB"), "tutor-after-last".into())],
    );
    formula(ui, slate, "T(n) ≥ 2·T(n − 1) + 1");
    section(ui, slate, "tutor-induction");
    formula(ui, slate, "T(n) = 2·(2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1");
}

fn cost(ui: &mut Ui, slate: &Slate<'_>) {
    section(ui, slate, "tutor-time");
    formula(ui, slate, "1 + 2 + 4 + … + 2ⁿ = 2ⁿ⁺¹ − 1");
    slate.paragraph(ui, "tutor-no-faster");
    section(ui, slate, "tutor-space");
    link(ui, slate, "tutor-see-recursion", &action::RECURSION);
    section(ui, slate, "tutor-shortcut");
}

fn story(ui: &mut Ui, slate: &Slate<'_>) {
    section(ui, slate, "tutor-lucas");
    section(ui, slate, "tutor-legend");
    let moves = Call::new(MAX_DISCS, Peg::A, Peg::C).moves();
    formula(ui, slate, &slate.number(moves));
    slate.paragraph(ui, Text::new("tutor-end").with_text("span", words::duration(moves, 1)));
    if ui.button(slate.text("tutor-open-legend")).clicked() {
        slate.send(ClassroomCommand::OpenSolution(MAX_DISCS.into()));
    }
}

fn position(letters: &str) -> Position {
    Variant::Classic.position(letters).expect("letters of pegs")
}

/// A paragraph under its title.
fn section(ui: &mut Ui, slate: &Slate<'_>, paragraph: &'static str) {
    ui.add_space(4.0 * slate.scale);
    slate.title(ui, Text::new(format!("{paragraph}-title")));
    slate.paragraph(ui, paragraph);
}

fn formula(ui: &mut Ui, slate: &Slate<'_>, formula: &str) {
    let formula = RichText::new(formula).font(slate.bold(size::HEADING)).color(slate.palette.accent);
    slate.boxed(ui, false, |ui| ui.vertical_centered(|ui| ui.label(formula)));
}

fn pictures(ui: &mut Ui, slate: &Slate<'_>, pictures: [(Position, Text); 2]) {
    ui.columns(2, |columns| {
        for (ui, (position, caption)) in columns.iter_mut().zip(pictures) {
            slate.boxed(ui, false, |ui| {
                let discs = position.disc_count() as u8;
                ui.spacing_mut().item_spacing.y = 2.0;
                Diagram::empty(ui, slate, discs, 13.5 * f32::from(discs + 3)).fill(&position, None);
                ui.vertical_centered(|ui| slate.aside(ui, caption));
            });
        }
    });
}

fn link(ui: &mut Ui, slate: &Slate<'_>, label: &'static str, action: &Action) {
    if ui.button(slate.text(label)).on_hover_text(slate.tooltip(action)).clicked() {
        slate.send((action.command)());
    }
}
