//! What pressing, moving and releasing a mouse button or a finger on the picture means.

use glam::{Vec2, vec2};

use super::Hanoi;
use crate::hanoi::{Disc, Peg};
use crate::render::tower::TowerCamera;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub event: PointerEvent,
    /// In points, from the picture's top left corner.
    pub at: Vec2,
    pub picture: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerEvent {
    Press,
    /// With a button that only ever turns the camera.
    PressToOrbit,
    Move,
    Release,
}

/// What is going on between a press and its release.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    subject: Subject,
    /// Where the pointer was last acted on.
    anchor: Vec2,
    is_drag: bool,
}

#[derive(Clone, Copy, Debug)]
enum Subject {
    Camera,
    /// The top disc of a peg. A click lifts it, or puts it back if it was up already.
    HeldDisc {
        was_up: bool,
    },
    /// Any disc, while a position is being set up.
    LooseDisc(Disc, Peg),
}

/// A press that wanders fewer points than this is still a click.
const CLICK_SLOP: f32 = 8.0;
const RADIANS_PER_POINT: Vec2 = vec2(-0.004, 0.004);

impl Hanoi {
    pub(super) fn point(&mut self, Pointer { event, at, picture }: Pointer) {
        if picture.min_element() <= 0.0 {
            return;
        }
        let (camera, point) = (self.camera(picture), at / picture);
        let begin = |subject| Gesture { subject, anchor: at, is_drag: false };
        match (event, self.gesture.take()) {
            (PointerEvent::Press, _) => self.gesture = self.press(&camera, point).map(begin),
            (PointerEvent::PressToOrbit, _) => self.gesture = Some(begin(Subject::Camera)),
            (PointerEvent::Move, None) => {
                let pointed_at = camera.peg_at(self.game.timeline.position(), point);
                if !self.is_playing() {
                    self.hand.over = pointed_at.or(self.hand.holding.and(self.hand.over));
                }
            }
            (PointerEvent::Move, Some(gesture)) => self.gesture = Some(self.drag(gesture, &camera, at, point)),
            (PointerEvent::Release, Some(gesture)) => {
                let gesture = self.drag(gesture, &camera, at, point);
                self.release(gesture);
            }
            (PointerEvent::Release, None) => {}
        }
    }

    /// Whether a press on the picture still waits for its release.
    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether a drag is turning the camera.
    pub fn is_orbiting(&self) -> bool {
        matches!(self.gesture, Some(Gesture { subject: Subject::Camera, is_drag: true, .. }))
    }

    fn press(&mut self, camera: &TowerCamera, point: Vec2) -> Option<Subject> {
        let position = self.game.timeline.position();
        if self.arranging {
            let disc = camera.disc_at(position, point);
            return Some(disc.map_or(Subject::Camera, |(disc, peg)| Subject::LooseDisc(disc, peg)));
        }
        let Some(peg) = camera.peg_at(position, point) else { return Some(Subject::Camera) };
        if self.hand.holding == Some(peg) {
            return Some(Subject::HeldDisc { was_up: true });
        }
        self.tap(peg);
        self.hand.holding.map(|_| Subject::HeldDisc { was_up: false })
    }

    fn drag(&mut self, gesture: Gesture, camera: &TowerCamera, at: Vec2, point: Vec2) -> Gesture {
        if !gesture.is_drag && at.distance(gesture.anchor) < CLICK_SLOP {
            return gesture;
        }
        let (nearest, _) = camera.nearest_peg(point);
        match gesture.subject {
            Subject::Camera => self.orbit = self.orbit.turned((at - gesture.anchor) * RADIANS_PER_POINT),
            Subject::HeldDisc { .. } => {
                self.hand.over = Some(nearest);
                self.hand.carried_to = self.hand.holding.map(|_| camera.point_among_pegs(point));
            }
            Subject::LooseDisc(disc, _) => self.relocate(disc, nearest),
        }
        Gesture { anchor: at, is_drag: true, ..gesture }
    }

    fn release(&mut self, Gesture { subject, is_drag, .. }: Gesture) {
        match (subject, is_drag) {
            (Subject::HeldDisc { .. }, true) => self.drop_disc(),
            (Subject::HeldDisc { was_up: true } | Subject::Camera, false) => self.hand.let_go(),
            (Subject::LooseDisc(disc, peg), false) => {
                self.relocate(disc, Peg((peg.0 + 1) % self.game.timeline.position().peg_count()));
            }
            _ => {}
        }
    }
}
