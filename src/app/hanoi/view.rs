//! How the user looks at the towers: the camera's direction, and focus mode.

use glam::Vec2;

use crate::render::tower::Orbit;

#[derive(Default)]
pub struct TowerView {
    orbit: Orbit,
    is_focused: bool,
}

impl TowerView {
    /// Whether the camera has left the default view.
    pub fn is_turned(&self) -> bool {
        self.orbit != Orbit::default()
    }

    /// Whether focus mode is on, which hides everything but the towers.
    pub fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub(super) fn orbit(&self) -> Orbit {
        self.orbit
    }

    pub(super) fn look_from(&mut self, orbit: Orbit) {
        self.orbit = orbit;
    }

    /// `angles` are in radians: to the right, and up.
    pub(super) fn turn_by(&mut self, angles: Vec2) {
        self.orbit = self.orbit.turned(angles);
    }

    pub(super) fn set_focused(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
    }
}
