//! Playing by hand: choosing a peg, lifting a disc and dropping it. Keys and the pointer both end up here.

use glam::Vec3;

use super::{Hanoi, words};
use crate::hanoi::{Move, Peg, Refusal};
use crate::render::tower::{Grip, DiscAnimation};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    /// The chosen peg.
    pub over: Option<Peg>,
    /// The peg whose top disc is lifted.
    pub holding: Option<Peg>,
    /// Where the pointer drags that disc.
    pub carried_to: Option<Vec3>,
    /// The move that the lifted disc should make.
    pub hint: Option<Move>,
}

impl Hand {
    pub(super) fn let_go(&mut self) {
        *self = Self { over: self.over, ..Self::default() };
    }
}

impl Hanoi {
    /// What dropping the lifted disc on the chosen peg would do, if that is another peg.
    pub fn prospect(&self) -> Option<Result<Move, Refusal>> {
        let (from, to, timeline) = (self.hand.holding?, self.hand.over?, &self.game.timeline);
        (from != to).then(|| timeline.puzzle().check(timeline.position(), from, to))
    }

    pub(super) fn grip(&self) -> Option<(Peg, Grip)> {
        let from = self.hand.holding?;
        let over = self.hand.over.unwrap_or(from);
        let onto = self.prospect().is_none_or(|prospect| prospect.is_ok()).then_some(over);
        Some((from, self.hand.carried_to.map_or(Grip::Over(over), |to| Grip::Carried { to, onto })))
    }

    /// Chooses the peg so many to the right, going round at the ends.
    pub(super) fn choose(&mut self, by: i8) {
        let pegs = self.game.timeline.position().peg_count() as i8;
        let over = self.hand.over.unwrap_or(Peg::A);
        self.hand.over = Some(Peg((over.0 as i8 + by).rem_euclid(pegs) as u8));
    }

    pub(super) fn tap(&mut self, peg: Peg) {
        if peg.0 < self.game.timeline.position().peg_count() {
            self.hand.over = Some(peg);
            if self.hand.holding.is_some() { self.drop_disc() } else { self.lift() }
        }
    }

    pub(super) fn lift(&mut self) {
        if self.hand.holding.is_none() {
            self.take_over();
            let peg = *self.hand.over.get_or_insert(Peg::A);
            match self.game.timeline.position().top(peg) {
                Some(_) => self.hand.holding = Some(peg),
                None => self.notice = Some(words::refusal(Refusal::EmptyPeg(peg))),
            }
        }
    }

    pub(super) fn drop_disc(&mut self) {
        let prospect = self.prospect();
        self.hand.let_go();
        match prospect {
            Some(Ok(step)) => self.play(step),
            Some(Err(refusal)) => self.notice = Some(words::refusal(refusal)),
            None => {}
        }
    }

    pub(super) fn hint(&mut self) {
        if let Some(step) = self.ask_solver() {
            self.hand = Hand { over: Some(step.from), holding: Some(step.from), hint: Some(step), ..Hand::default() };
        }
    }

    /// The next move of a shortest solution, which makes this a game with help.
    pub(super) fn ask_solver(&mut self) -> Option<Move> {
        self.take_over();
        let step = self.game.timeline.hint()?;
        self.count_as_helped();
        Some(step)
    }

    /// From now on this game sets no record and keeps no streak.
    pub fn count_as_helped(&mut self) {
        (self.game.helped, self.has_changed) = (true, true);
    }

    pub(super) fn play(&mut self, step: Move) {
        let timeline = &self.game.timeline;
        if timeline.entry_after(timeline.cursor()).is_some_and(|next| next.step != step) {
            // One move that was undone is no loss worth a message.
            let dropped = timeline.length() - timeline.cursor();
            self.notice = (dropped > 1 && !timeline.is_planned()).then(|| words::moves_dropped(dropped));
            self.keep_for_restoring();
        }
        if self.game.timeline.play(step.from, step.to).is_ok() {
            self.animation.enqueue(step, DiscAnimation::MOVE_SECONDS);
            self.clock_runs = true;
            self.cursor_moved();
        }
    }
}
