//! Turning the presses, moves and releases of a mouse or a finger on the picture into actions on the game.

use glam::{Vec2, Vec3, vec2};

use crate::hanoi::{Disc, Peg, Position};
use crate::render::tower::TowerCamera;

/// A press that moves fewer points than this is still a click.
const CLICK_SLOP: f32 = 8.0;
const RADIANS_PER_POINT: Vec2 = vec2(-0.004, 0.004);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub event: PointerEvent,
    /// In points, from the picture's top left corner.
    pub at: Vec2,
    /// The picture's size, in points.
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

/// What a pointer event asks for.
#[derive(Clone, Copy, Debug)]
pub(super) enum PointerAction {
    /// No button is down, and the pointer is over this peg, or none.
    Hover(Option<Peg>),
    /// Lifts from this peg, or drops on it if a disc is up.
    Tap(Peg),
    /// Drags the lifted disc to a point in world space, near the peg `over`.
    Drag {
        over: Peg,
        to: Vec3,
    },
    Drop,
    PutBack,
    /// Turns the camera by these angles.
    Turn(Vec2),
    /// Moves any disc to a peg, while a position is being set up.
    Relocate(Disc, Peg),
}

/// The state that decides what a pointer event means.
pub(super) struct PointerContext<'a> {
    pub camera: TowerCamera,
    pub position: &'a Position,
    /// The peg whose top disc is lifted.
    pub holding: Option<Peg>,
    /// The same, unless a hint has lifted it.
    pub holding_by_choice: Option<Peg>,
    pub is_arranging: bool,
}

/// Follows a press until its release, and tells clicks from drags.
#[derive(Default)]
pub struct PointerTracker {
    press: Option<ActivePress>,
}

#[derive(Clone, Copy, Debug)]
struct ActivePress {
    target: PressTarget,
    /// Where the press began, or where its drag was last acted on.
    anchor: Vec2,
    is_drag: bool,
}

#[derive(Clone, Copy, Debug)]
enum PressTarget {
    Camera,
    /// The top disc of a peg. A click lifts it, or puts it back if it was up already.
    TopDisc {
        was_up: bool,
    },
    /// Any disc, while a position is being set up.
    AnyDisc(Disc, Peg),
}

impl PointerTracker {
    /// Whether a press on the picture still waits for its release.
    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Whether a drag is turning the camera.
    pub fn is_orbiting(&self) -> bool {
        matches!(self.press, Some(ActivePress { target: PressTarget::Camera, is_drag: true, .. }))
    }

    /// The actions that `pointer` asks for, in order.
    pub(super) fn interpret(&mut self, pointer: Pointer, context: &PointerContext<'_>) -> Vec<PointerAction> {
        let (at, point) = (pointer.at, pointer.at / pointer.picture);
        let begin = |target| ActivePress { target, anchor: at, is_drag: false };
        let mut actions = Vec::new();
        match (pointer.event, &mut self.press) {
            (PointerEvent::Press, _) => {
                let (target, tapped) = context.press_at(point);
                self.press = target.map(begin);
                actions.extend(tapped.map(PointerAction::Tap));
            }
            (PointerEvent::PressToOrbit, _) => self.press = Some(begin(PressTarget::Camera)),
            (PointerEvent::Move, None) => {
                actions.push(PointerAction::Hover(context.camera.peg_at(context.position, point)));
            }
            (PointerEvent::Move, Some(press)) => actions.extend(press.drag(at, point, &context.camera)),
            (PointerEvent::Release, Some(press)) => {
                actions.extend(press.drag(at, point, &context.camera));
                actions.extend(press.release(context.position));
                self.press = None;
            }
            (PointerEvent::Release, None) => {}
        }
        actions
    }
}

impl PointerContext<'_> {
    /// What a press at `point` can go on to drag, and the peg that it taps.
    fn press_at(&self, point: Vec2) -> (Option<PressTarget>, Option<Peg>) {
        if self.is_arranging {
            let disc = self.camera.disc_at(self.position, point);
            return (Some(disc.map_or(PressTarget::Camera, |(disc, peg)| PressTarget::AnyDisc(disc, peg))), None);
        }
        match self.camera.peg_at(self.position, point) {
            None => (Some(PressTarget::Camera), None),
            Some(peg) if self.holding_by_choice == Some(peg) => (Some(PressTarget::TopDisc { was_up: true }), None),
            Some(peg) => {
                let lifts = self.holding.is_none_or(|held| held == peg) && self.position.top(peg).is_some();
                (lifts.then_some(PressTarget::TopDisc { was_up: false }), Some(peg))
            }
        }
    }
}

impl ActivePress {
    /// `at` is in points, and `point` is the same place as a share of the picture.
    fn drag(&mut self, at: Vec2, point: Vec2, camera: &TowerCamera) -> Option<PointerAction> {
        if !self.is_drag && at.distance(self.anchor) < CLICK_SLOP {
            return None;
        }
        let (moved, (nearest, _)) = (at - self.anchor, camera.nearest_peg(point));
        (self.anchor, self.is_drag) = (at, true);
        Some(match self.target {
            PressTarget::Camera => PointerAction::Turn(moved * RADIANS_PER_POINT),
            PressTarget::TopDisc { .. } => PointerAction::Drag { over: nearest, to: camera.point_among_pegs(point) },
            PressTarget::AnyDisc(disc, _) => PointerAction::Relocate(disc, nearest),
        })
    }

    fn release(self, position: &Position) -> Option<PointerAction> {
        match (self.target, self.is_drag) {
            (PressTarget::TopDisc { .. }, true) => Some(PointerAction::Drop),
            (PressTarget::TopDisc { was_up: true } | PressTarget::Camera, false) => Some(PointerAction::PutBack),
            (PressTarget::AnyDisc(disc, peg), false) => {
                Some(PointerAction::Relocate(disc, Peg((peg.0 + 1) % position.peg_count())))
            }
            _ => None,
        }
    }
}
