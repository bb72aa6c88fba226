//! The guide: the rules, strategies, the proof, what the solution costs, and the puzzle's story.

use egui::{RichText, Ui};

use super::diagram::Diagram;
use super::lesson_view::{remembered, scrolling};
use super::{LessonView, calculator};
use crate::app::Text;
use crate::app::action::Action;
use crate::app::classroom::{ClassroomCommand, action, words};
use crate::app::hanoi::words::a_move;
use crate::hanoi::lesson::Call;
use crate::hanoi::lesson::exercises::solve;
use crate::hanoi::{MAX_DISCS, Peg, Position, Variant};
use crate::render::theme::size;
use crate::ui::icon;

type Chapter = fn(&mut Ui, &LessonView<'_>);

const CHAPTERS: [(&str, Chapter); 6] = [
    ("tutor-rules", rules),
    ("tutor-strategy", strategy),
    ("tutor-proof", proof),
    ("tutor-cost", cost),
    ("tutor-calculator", calculator::show),
    ("tutor-story", story),
];

pub fn show(ui: &mut Ui, view: &LessonView<'_>) {
    let names: Vec<_> = CHAPTERS.iter().map(|&(name, _)| view.text(name)).enumerate().collect();
    let chapter = remembered(ui, "guide chapter", 0, |ui, chapter| view.choice(ui, chapter, &names));
    ui.push_id(chapter, |ui| scrolling(ui, |ui| CHAPTERS[chapter].1(ui, view)));
}

fn rules(ui: &mut Ui, view: &LessonView<'_>) {
    view.paragraph(ui, "tutor-aim");
    let (allowed, forbidden) = (view.palette.accent, view.palette.warning);
    rule(ui, view, "tutor-rule-one", |diagram| {
        diagram.fill(&position("AAA"), Some(Peg::A));
        diagram.sign(Peg::B, icon::ARROW_RIGHT, allowed);
    });
    rule(ui, view, "tutor-rule-top", |diagram| {
        diagram.fill(&position("AAC"), None);
        [Peg::A, Peg::C].into_iter().for_each(|peg| diagram.sign(peg, icon::ARROW_UP, allowed));
    });
    rule(ui, view, "tutor-rule-smaller", |diagram| {
        for (size, peg, level) in [(2, Peg::A, 0.0), (1, Peg::B, 0.0), (3, Peg::B, 1.0)] {
            diagram.disc(size, peg, level);
        }
        diagram.sign(Peg::B, icon::PROHIBIT, forbidden);
    });
    view.title(ui, "practice-title");
    practice(ui, view);
    section(ui, view, "tutor-example");
    example(ui, view);
}

fn rule(ui: &mut Ui, view: &LessonView<'_>, words: &'static str, draw: impl FnOnce(&Diagram<'_>)) {
    const HEIGHT: f32 = 80.0;

    ui.horizontal(|ui| {
        let picture = egui::vec2(0.42 * ui.available_width(), HEIGHT * view.scale);
        ui.allocate_ui(picture, |ui| draw(&Diagram::empty(ui, view, 3, HEIGHT)));
        ui.add_space(size::GAP * view.scale);
        ui.add(egui::Label::new(RichText::new(view.text(words)).font(view.bold(size::TEXT + 1.0))).wrap());
    });
}

fn practice(ui: &mut Ui, view: &LessonView<'_>) {
    let practice = view.app.classroom.practice();
    view.boxed(ui, false, |ui| {
        let diagram = Diagram::empty(ui, view, 3, 132.0);
        diagram.fill(&practice.position, practice.holding);
        for (peg, column) in [Peg::A, Peg::B, Peg::C].map(|peg| (peg, diagram.column(peg))) {
            if view.hotspot(ui, column, peg, &view.text(Text::new("practice-peg").with("peg", peg))).clicked() {
                view.send(ClassroomCommand::Practise(peg));
            }
        }
        let colour = if practice.was_refused { view.palette.warning } else { view.palette.text };
        let reset = |ui: &mut Ui| {
            if view.icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, &view.text("practice-reset"), false).clicked() {
                view.send(ClassroomCommand::ResetPractice);
            }
        };
        let remark = |ui: &mut Ui| ui.colored_label(colour, view.text(practice.remark.clone()));
        egui::Sides::new().height(42.0 * view.scale).shrink_left().wrap().show(ui, remark, reset);
    });
}

fn example(ui: &mut Ui, view: &LessonView<'_>) {
    let solution = solve(&Call::new(3, Peg::A, Peg::C).puzzle());
    let picture = |made: u128| {
        let step = made.checked_sub(1).and_then(|before| solution.move_after(before));
        let caption = step.map_or("tutor-start".into(), |step| a_move("tutor-step", step).with("number", made));
        (solution.position_after(made), caption)
    };
    for row in 0..4 {
        pictures(ui, view, [2 * row, 2 * row + 1].map(picture));
    }
}

fn strategy(ui: &mut Ui, view: &LessonView<'_>) {
    section(ui, view, "tutor-recursive");
    let stages =
        [("AAAA", "tutor-start"), ("ABBB", "tutor-clear"), ("CBBB", "tutor-largest"), ("CCCC", "tutor-rebuild")];
    for row in stages.as_chunks().0 {
        pictures(ui, view, row.map(|(letters, caption)| (position(letters), caption.into())));
    }
    link(ui, view, "tutor-see-recursion", &action::RECURSION);
    section(ui, view, "tutor-alternate");
    link(ui, view, "tutor-see-iterative", &action::ITERATIVE);
    section(ui, view, "tutor-lost");
    link(ui, view, "tutor-see-graph", &action::GRAPH);
}

fn proof(ui: &mut Ui, view: &LessonView<'_>) {
    section(ui, view, "tutor-claim");
    formula(ui, view, "T(0) = 0,   T(n) = 2·T(n − 1) + 1");
    section(ui, view, "tutor-enough");
    formula(ui, view, "T(n) ≤ 2·T(n − 1) + 1");
    section(ui, view, "tutor-needed");
    pictures(
        ui,
        view,
        [(position("ABBB"), "tutor-before-first".into()), (position("CBBB"), "tutor-after-last".into())],
    );
    formula(ui, view, "T(n) ≥ 2·T(n − 1) + 1");
    section(ui, view, "tutor-induction");
    formula(ui, view, "T(n) = 2·(2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1");
}

fn cost(ui: &mut Ui, view: &LessonView<'_>) {
    section(ui, view, "tutor-time");
    formula(ui, view, "1 + 2 + 4 + … + 2ⁿ = 2ⁿ⁺¹ − 1");
    view.paragraph(ui, "tutor-no-faster");
    section(ui, view, "tutor-space");
    link(ui, view, "tutor-see-recursion", &action::RECURSION);
    section(ui, view, "tutor-shortcut");
}

fn story(ui: &mut Ui, view: &LessonView<'_>) {
    section(ui, view, "tutor-lucas");
    section(ui, view, "tutor-legend");
    let moves = Call::new(MAX_DISCS, Peg::A, Peg::C).moves();
    formula(ui, view, &view.number(moves));
    view.paragraph(ui, Text::new("tutor-end").with_text("span", words::duration(moves, 1)));
    if ui.button(view.text("tutor-open-legend")).clicked() {
        view.send(ClassroomCommand::OpenSolution(MAX_DISCS.into()));
    }
}

fn position(letters: &str) -> Position {
    Variant::Classic.position(letters).expect("letters of pegs")
}

/// A paragraph under its title.
fn section(ui: &mut Ui, view: &LessonView<'_>, paragraph: &'static str) {
    ui.add_space(4.0 * view.scale);
    view.title(ui, Text::new(format!("{paragraph}-title")));
    view.paragraph(ui, paragraph);
}

fn formula(ui: &mut Ui, view: &LessonView<'_>, formula: &str) {
    let formula = RichText::new(formula).font(view.bold(size::HEADING)).color(view.palette.accent);
    view.boxed(ui, false, |ui| ui.vertical_centered(|ui| ui.label(formula)));
}

fn pictures(ui: &mut Ui, view: &LessonView<'_>, pictures: [(Position, Text); 2]) {
    ui.columns(2, |columns| {
        for (ui, (position, caption)) in columns.iter_mut().zip(pictures) {
            view.boxed(ui, false, |ui| {
                let discs = position.disc_count() as u8;
                ui.spacing_mut().item_spacing.y = 2.0;
                Diagram::empty(ui, view, discs, 13.5 * f32::from(discs + 3)).fill(&position, None);
                ui.vertical_centered(|ui| view.aside(ui, caption));
            });
        }
    });
}

fn link(ui: &mut Ui, view: &LessonView<'_>, label: &'static str, action: &Action) {
    if ui.button(view.text(label)).on_hover_text(view.tooltip(action)).clicked() {
        view.send((action.command)());
    }
}
