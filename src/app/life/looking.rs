//! The commands that change what is in view, and leave the board alone.

use super::{Explainer, ViewCommand, Workspace};
use crate::life::FarRect;

impl Workspace {
    pub(super) fn look(&mut self, command: ViewCommand) {
        let (viewer, topology) = (&mut self.viewer, self.history.topology());
        let (size, scale) = (viewer.camera.size(), viewer.camera.pixels_per_cell());
        if matches!(command, ViewCommand::Pan(_) | ViewCommand::Nudge(_) | ViewCommand::LookAt(_)) {
            viewer.let_go();
        }
        match command {
            ViewCommand::Resize { size, pixels_per_point } => viewer.resize(size, pixels_per_point),
            ViewCommand::Pan(pixels) => viewer.camera.pan(pixels),
            ViewCommand::Nudge(direction) => viewer.camera.glide_by(direction * size.min_element() / 6.0),
            ViewCommand::Pinch { factor, pivot } => viewer.camera.zoom(factor, pivot),
            ViewCommand::Zoom { factor, pivot } => viewer.camera.glide_zoom(factor, pivot.unwrap_or(size / 2.0)),
            ViewCommand::LookAt(cell) => viewer.camera.jump_to(FarRect::spanning(cell, cell), scale),
            ViewCommand::Fit => viewer.fit(topology, self.observer.statistics.extent()),
            ViewCommand::ToggleFollow => viewer.follows ^= true,
            ViewCommand::ToggleExplain => {
                self.explainer.is_on ^= true;
                if self.explainer.is_on && viewer.points_per_cell() < Explainer::SMALLEST_CELL {
                    viewer.camera.glide_zoom(1.7 * Explainer::SMALLEST_CELL / viewer.points_per_cell(), size / 2.0);
                }
            }
            ViewCommand::ToggleGuide => self.shows_guide ^= true,
            ViewCommand::ShowTab(tab) => self.tab = tab,
        }
    }
}
