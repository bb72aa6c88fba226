//! Setting up a position: by hand, at random or from its letters.

use egui::{Key, TextEdit, Ui};

use crate::app::Text;
use crate::app::hanoi::{HanoiCommand, action, words};
use crate::hanoi::{Puzzle, SetupError, Variant};
use crate::ui::{View, icon};

/// What has been typed. It starts afresh whenever the puzzle changes.
#[derive(Clone)]
struct Letters {
    of: Puzzle,
    start: String,
    goal: String,
}

impl Letters {
    fn new(puzzle: &Puzzle) -> Self {
        let goal = if puzzle.has_usual_goal() { String::new() } else { puzzle.goal().letters() };
        Self { of: puzzle.clone(), start: puzzle.start().letters(), goal }
    }

    fn puzzle(&self, variant: Variant) -> Result<Puzzle, SetupError> {
        let start = variant.position(&self.start)?;
        let goal = (!self.goal.trim().is_empty()).then(|| variant.position(&self.goal)).transpose()?;
        Puzzle::new(variant, start, goal)
    }
}

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let hanoi = &view.app.hanoi;
    let puzzle = hanoi.game().timeline.puzzle();
    ui.horizontal_wrapped(|ui| {
        let by_hand =
            egui::Button::new((icon::HAND, view.text(action::ARRANGE.name))).selected(hanoi.setup().is_arranging());
        view.perform(ui.add(by_hand), &action::ARRANGE);
        view.labelled_button(ui, icon::DICE_FIVE, &action::SCRAMBLE);
        if ui.add_enabled(!puzzle.is_standard(), egui::Button::new(view.text("hanoi-tower"))).clicked() {
            view.send(HanoiCommand::SetDiscs(puzzle.discs()));
        }
    });

    view.heading(ui, "hanoi-letters");
    letters(ui, view, puzzle);

    ui.separator();
    ui.add_enabled_ui(hanoi.setup().can_restore(), |ui| view.labelled_button(ui, icon::REWIND, &action::RESTORE));
    if !hanoi.other_games().is_empty() {
        view.heading(ui, "hanoi-other-games");
    }
    for (index, game) in hanoi.other_games().iter().enumerate().rev() {
        let (puzzle, made) = (game.timeline.puzzle(), game.timeline.cursor());
        let name = Text::new("hanoi-other-game").with_text("variant", words::variant(puzzle.variant()));
        if ui.button(view.text(name.with_text("size", words::size(puzzle)).with_number("made", made))).clicked() {
            view.send(HanoiCommand::TakeOther(index));
        }
    }
}

fn letters(ui: &mut Ui, view: &View<'_>, puzzle: &Puzzle) {
    let id = ui.scope_id().with("letters");
    let typed = ui.data(|data| data.get_temp::<Letters>(id)).filter(|typed| typed.of == *puzzle);
    let mut typed = typed.unwrap_or_else(|| Letters::new(puzzle));

    let (example, usual_goal, note) = match puzzle.variant() {
        Variant::Bicolor => ("2d,1l/2l,1d/", "hanoi-usual-colours", "hanoi-stacks-note"),
        _ => ("ABB", "hanoi-usual-goal", "hanoi-letters-note"),
    };
    let mut entered = false;
    let fields =
        [("hanoi-start", example.to_owned(), &mut typed.start), ("hanoi-goal", view.text(usual_goal), &mut typed.goal)];
    for (name, hint, text) in fields {
        ui.horizontal(|ui| {
            let name = ui.label(view.text(name));
            ui.add_space((44.0 - name.rect.width()).max(0.0));
            let field =
                TextEdit::singleline(text).hint_text(hint).margin(egui::vec2(8.0, 7.0)).desired_width(f32::INFINITY);
            entered |=
                ui.add(field).labelled_by(name.id).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        });
    }

    let wanted = typed.puzzle(puzzle.variant());
    match wanted {
        Ok(_) => view.note(ui, note),
        Err(error) => ui
            .colored_label(view.palette.warning, format!("{} {}", icon::WARNING, view.text(words::setup_error(error)))),
    };
    let wanted = wanted.ok().filter(|wanted| wanted != puzzle);
    entered |=
        ui.add_enabled(wanted.is_some(), egui::Button::new((icon::CHECK, view.text("hanoi-use-letters")))).clicked();
    if let Some(wanted) = wanted.filter(|_| entered) {
        view.send(HanoiCommand::Begin(wanted));
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}
