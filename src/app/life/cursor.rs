//! The keyboard's stand-in for the pointer: the cell in the middle of the view.

use super::EditCommand::{DragTo, Press, Release};
use super::{Tool, ViewCommand, Workspace};
use crate::life::Point;

impl Workspace {
    /// `None` until a key asks for it, and again once the pointer moves.
    pub fn cursor(&self) -> Option<Point> {
        let camera = &self.viewer.camera;
        self.editor.has_cursor.then(|| camera.cell_from_pixel(camera.size() / 2.0))
    }

    pub(super) fn step_cursor(&mut self, by: Point) {
        let camera = &self.viewer.camera;
        self.look(ViewCommand::LookAt(camera.far_cell_from_pixel(camera.size() / 2.0) + by.into()));
        self.editor.has_cursor = true;
    }

    /// However the view has moved, a selection goes with the cursor.
    pub(super) fn drag_with_cursor(&mut self) {
        if let Some(cell) = self.cursor().filter(|_| self.editor.tool == Tool::Select) {
            self.edit(DragTo(cell));
        }
    }

    /// A click, or with the selection tool either end of a drag. A cursor that was hidden only appears.
    pub(super) fn press_cursor(&mut self) {
        let Some(cell) = self.cursor() else { return self.step_cursor(Point::ZERO) };
        let commands = match self.editor.tool {
            _ if self.editor.is_dragging() => vec![DragTo(cell), Release],
            Tool::Select => vec![Press(cell)],
            Tool::Draw | Tool::Pan => vec![Press(cell), Release],
        };
        commands.into_iter().rev().for_each(|command| self.queue.push_front(super::LifeCommand::Edit(command)));
    }
}
