//! The player's hand: the chosen peg and the lifted disc. Keys and the pointer both move it.

use glam::Vec3;

use crate::hanoi::{Move, Peg, Position, Refusal, Timeline};
use crate::render::tower::Grip;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    over: Option<Peg>,
    holding: Option<Peg>,
    /// Where the pointer drags the lifted disc, in world space.
    dragged_to: Option<Vec3>,
    hint: Option<Move>,
    /// A hint has lifted the disc, and the player has not touched it yet.
    is_offered: bool,
}

impl Hand {
    /// A hand that holds the disc of `step`, and shows where it should go.
    pub(super) fn hinting(step: Move) -> Self {
        Self { over: Some(step.from), holding: Some(step.from), dragged_to: None, hint: Some(step), is_offered: true }
    }

    /// The chosen peg.
    pub fn over(&self) -> Option<Peg> {
        self.over
    }

    /// The peg whose top disc is lifted.
    pub fn holding(&self) -> Option<Peg> {
        self.holding
    }

    /// The move that the lifted disc should make.
    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    /// The peg whose top disc the player has lifted, as opposed to a hint.
    pub(super) fn holding_by_choice(&self) -> Option<Peg> {
        self.holding.filter(|_| !self.is_offered)
    }

    /// Takes the disc that a hint has lifted, if it is from `peg`, and says whether it did.
    pub(super) fn accept(&mut self, peg: Peg) -> bool {
        self.holding == Some(peg) && std::mem::take(&mut self.is_offered)
    }

    pub fn is_dragging(&self) -> bool {
        self.dragged_to.is_some()
    }

    /// What dropping the lifted disc on the chosen peg would do, if that is another peg.
    pub fn pending_move(&self, timeline: &Timeline) -> Option<Result<Move, Refusal>> {
        let (from, to) = (self.holding?, self.over?);
        (from != to).then(|| timeline.puzzle().check(timeline.position(), from, to))
    }

    /// The lifted disc's peg, and where the animation should hold that disc.
    pub(super) fn grip(&self, timeline: &Timeline) -> Option<(Peg, Grip)> {
        let from = self.holding?;
        let over = self.over.unwrap_or(from);
        let onto = self.pending_move(timeline).is_none_or(|step| step.is_ok()).then_some(over);
        Some((from, self.dragged_to.map_or(Grip::Over(over), |to| Grip::Carried { to, onto })))
    }

    pub(super) fn choose(&mut self, peg: Option<Peg>) {
        self.over = peg;
    }

    /// Chooses the peg so many to the right, wrapping round at the ends.
    pub(super) fn shift(&mut self, by: i8, position: &Position) {
        let over = self.over.unwrap_or(Peg::A);
        self.over = Some(Peg((over.0 as i8 + by).rem_euclid(position.peg_count() as i8) as u8));
    }

    /// Chooses the peg under the pointer. Where there is none, a lifted disc stays over its last peg.
    pub(super) fn hover(&mut self, peg: Option<Peg>) {
        self.over = peg.or(self.holding.and(self.over));
    }

    pub(super) fn drag(&mut self, over: Peg, to: Vec3) {
        (self.over, self.dragged_to) = (Some(over), self.holding.map(|_| to));
    }

    /// Lifts the top disc of the chosen peg, or of A if none is chosen.
    pub(super) fn lift(&mut self, position: &Position) -> Result<(), Refusal> {
        let peg = *self.over.get_or_insert(Peg::A);
        position.top(peg).ok_or(Refusal::EmptyPeg(peg))?;
        self.holding = Some(peg);
        Ok(())
    }

    /// Lets go of the lifted disc. The peg stays chosen.
    pub(super) fn let_go(&mut self) {
        *self = Self { over: self.over, ..Self::default() };
    }
}
