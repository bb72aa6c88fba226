//! What a view shows when it does not apply to the game: why, and a button that gets to where it does.

use egui::{Button, RichText, Ui};

use super::LessonView;
use crate::app::classroom::Obstacle;
use crate::app::hanoi::HanoiCommand;
use crate::app::{Command, Text};
use crate::hanoi::Peg;
use crate::hanoi::lesson::Call;

pub fn show(ui: &mut Ui, view: &LessonView<'_>, obstacle: Obstacle) {
    let discs = view.timeline().puzzle().discs();
    let tower = || {
        let puzzle = Call::new(discs as u8, Peg::A, Peg::C).puzzle();
        (Text::new("obstacle-begin").with_number("count", discs), HanoiCommand::Begin(puzzle))
    };
    let (title, reason, (label, command)) = match obstacle {
        Obstacle::OtherRules => ("obstacle-rules-title", "obstacle-rules".into(), tower()),
        Obstacle::NoTower => ("obstacle-tower-title", "obstacle-tower".into(), tower()),
        Obstacle::Detour(number) => {
            let text = |id| Text::new(id).with_number("number", number);
            ("obstacle-detour-title", text("obstacle-detour"), (text("obstacle-back"), HanoiCommand::Seek(number - 1)))
        }
    };
    ui.add_space(0.15 * ui.available_height());
    view.title(ui, title);
    view.paragraph(ui, reason);
    let label = RichText::new(view.text(label)).color(view.palette.on_accent);
    if ui.add(Button::new(label).fill(view.palette.accent).wrap()).clicked() {
        view.send(Command::Hanoi(command));
    }
}
