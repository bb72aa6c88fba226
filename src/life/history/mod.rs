//! A board's past as plain data: a script, a generation in it, and the ways back and forth.
//!
//! Undoing and rewinding only change this data. A [`Replayer`] then brings an engine to the board that it describes.

mod checkpoints;
mod rebuild;
mod replayer;
mod script;

use std::collections::VecDeque;

pub use self::checkpoints::Checkpoints;
pub use self::rebuild::whole_tree;
pub use self::replayer::Replayer;
use self::script::Revision;
pub use self::script::{Change, Moment, Script};
use super::{Rule, Start, Topology};
use num_bigint::BigUint;

/// The furthest that a history goes from its start. Light stays within the camera's reach for so long.
pub const LAST_GENERATION: u128 = 1 << 120;

/// Actions that can be undone, and the memory that their patterns may hold. The last one is always kept.
pub const UNDO_STEPS: usize = 1000;
const UNDO_BYTES: u64 = 1 << 30;
/// The memory for the edits that lead to the present. None of those can be forgotten.
pub const EDIT_BYTES: u64 = 1 << 30;

/// The way back from an action, to where the user was when they took it.
#[derive(Clone)]
struct UndoStep {
    revision: Revision,
    generation: u128,
    furthest: u128,
}

/// Cloning it copies no cells.
#[derive(Clone)]
pub struct History {
    script: Script,
    generation: u128,
    furthest: u128,
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
    /// Set while the last action is open to [`extend`](Self::extend). It holds what could be redone before that action.
    open_action: Option<Vec<UndoStep>>,
}

impl History {
    pub fn new(start: Start) -> Self {
        let script = Script::new(start);
        Self { script, generation: 0, furthest: 0, undo: VecDeque::new(), redo: Vec::new(), open_action: None }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    /// The generation that the board shows or is on its way to, counted from the start.
    pub fn generation(&self) -> u128 {
        self.generation
    }

    /// The number that users see for a `generation` that is counted from the start.
    pub fn number(&self, generation: u128) -> BigUint {
        &self.script.start().generation + generation
    }

    /// The last generation that this script has been played to.
    pub fn furthest(&self) -> u128 {
        self.furthest
    }

    pub fn moment(&self) -> Moment {
        self.script.moment_at(self.generation)
    }

    pub fn setting(&self) -> (Topology, Rule) {
        self.script.setting_after(self.script.events_until(self.generation))
    }

    pub fn topology(&self) -> Topology {
        self.setting().0
    }

    pub fn rule(&self) -> Rule {
        self.setting().1
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Whether edits that take `bytes` may be made now. Small ones always may.
    pub fn has_room_for(&self, bytes: u64) -> bool {
        bytes < EDIT_BYTES >> 10 || self.script.bytes_until(self.generation) + bytes <= EDIT_BYTES
    }

    /// Changes the board now, as one step of undo. What had been recorded for later generations is dropped.
    pub fn act(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.act_at(self.generation, changes);
    }

    fn act_at(&mut self, generation: u128, changes: impl IntoIterator<Item = Change>) {
        let revision = self.script.cut_after(generation);
        changes.into_iter().for_each(|change| self.script.push(generation, change));
        self.record(revision, generation);
    }

    /// Adds to the last action, as a stroke of the pen does while it goes on.
    pub fn extend(&mut self, change: Change) {
        if self.open_action.is_some() {
            self.script.push(self.generation, change);
            self.furthest = self.generation;
        } else {
            self.act([change]);
        }
    }

    /// The next [`extend`](Self::extend) begins an action of its own.
    pub fn close_action(&mut self) {
        self.open_action = None;
    }

    /// Takes back the action that is open, as if it had never been.
    pub fn retract(&mut self) {
        if let Some(redo) = self.open_action.take() {
            self.undo();
            self.redo = redo;
        }
    }

    /// Loads another board, as one step of undo.
    pub fn restart(&mut self, start: Start) {
        let revision = self.script.restart(start);
        self.record(revision, 0);
    }

    /// Goes to the first generation, but keeps the current rule and board: the same drawing can be tried under another.
    /// If those have changed, the later edits go too, and then it says whether there were any.
    pub fn back_to_start(&mut self) -> bool {
        let opening = self.script.events_until(0);
        let changes: Vec<_> = Change::to_setting(self.script.setting_after(opening), self.setting()).collect();
        if changes.is_empty() {
            self.seek(0);
            return false;
        }
        let drops_edits = self.script.events()[opening..].iter().any(|event| matches!(event.change, Change::Edit(_)));
        self.act_at(0, changes);
        drops_edits
    }

    fn record(&mut self, revision: Revision, generation: u128) {
        self.undo.push_back(UndoStep { revision, generation: self.generation, furthest: self.furthest });
        self.open_action = Some(std::mem::take(&mut self.redo));
        (self.generation, self.furthest) = (generation, generation);
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.undo.pop_back() else { return false };
        let back = self.take(step);
        self.redo.push(back);
        true
    }

    /// Says whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.redo.pop() else { return false };
        let back = self.take(step);
        self.undo.push_back(back);
        true
    }

    fn take(&mut self, step: UndoStep) -> UndoStep {
        let revision = self.script.revise(step.revision);
        let back = UndoStep { revision, generation: self.generation, furthest: self.furthest };
        (self.generation, self.furthest, self.open_action) = (step.generation, step.furthest, None);
        back
    }

    /// Forgets how the script came about.
    pub fn forget_undo(&mut self) {
        (self.undo, self.redo, self.open_action) = Default::default();
    }

    /// Drops the oldest steps of undo that are over the limits.
    pub fn trim_undo(&mut self) {
        let mut bytes: u64 = self.undo.iter().map(|step| step.revision.bytes()).sum();
        while self.undo.len() > UNDO_STEPS || self.undo.len() > 1 && bytes > UNDO_BYTES {
            bytes = bytes.saturating_sub(self.undo.pop_front().map_or(0, |step| step.revision.bytes()));
        }
    }

    pub fn seek(&mut self, generation: u128) {
        self.run_to(generation);
        self.close_action();
    }

    /// Like [`seek`](Self::seek), but a stroke goes on while the board runs under it.
    pub fn run_to(&mut self, generation: u128) {
        (self.generation, self.furthest) = (generation, self.furthest.max(generation));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::life::engine::Edit;
    use crate::life::{Rect, Size, Soup};

    #[test]
    fn large_edits_have_room_up_to_the_limit_and_again_after_an_undo() {
        let edit = Edit::Draw(Arc::new(Soup::new(0.5, 0).cells(Rect::centred(Size::square(4096)))));
        let start = Start::new(Topology::Infinite, Rule::LIFE, Edit::Draw(Arc::default()));
        let mut history = History::new(start);
        for _ in 0..EDIT_BYTES / edit.bytes() {
            assert!(history.has_room_for(edit.bytes()));
            history.act([Change::Edit(edit.clone())]);
        }
        assert!(!history.has_room_for(edit.bytes()) && history.has_room_for(1000));
        history.undo();
        assert!(history.has_room_for(edit.bytes()));
    }
}
