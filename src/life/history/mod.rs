//! A board with a past. Its state is a function of a script and a generation, so undoing, rewinding and recovering
//! from a lost device are all the same: change the script or the goal, and let the replayer catch up.

mod checkpoints;
mod replayer;
mod script;

use std::collections::VecDeque;
use std::time::Duration;

pub use self::checkpoints::Checkpoints;
pub use self::replayer::Replayer;
use self::script::Revision;
pub use self::script::{Change, Moment, Script};
use super::engine::{Answer, Backend, EngineError};
use super::{Cells, Content, FarPoint, Rect, Rule, Start, Topology};
use crate::job::Job;

/// The furthest that a history goes from its start. Light stays within the camera's reach for so long.
pub const LAST_GENERATION: u128 = 1 << 120;

/// Actions that can be undone, and the memory that their patterns may hold. The last one is always kept.
pub const UNDO_STEPS: usize = 1000;
const UNDO_BYTES: u64 = 1 << 30;
/// The memory for the edits that lead to the present. None of those can be forgotten.
pub const EDIT_BYTES: u64 = 1 << 30;

/// The way back from an action, to where the user was when they took it.
struct Step {
    revision: Revision,
    generation: u128,
    furthest: u128,
}

pub struct History {
    script: Script,
    checkpoints: Checkpoints,
    replayer: Replayer,
    /// The generation that the board shows, or is on its way to.
    generation: u128,
    furthest: u128,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    /// What could be redone before the last action, in case that is withdrawn.
    displaced_redo: Vec<Step>,
    /// Whether the last step is still open to [`extend`](Self::extend).
    is_open: bool,
    /// What takes back the last request if the engine cannot follow it.
    retreat: Option<fn(&mut Self) -> bool>,
    /// The engine could follow neither a request nor the retreat from it, and waits for the next.
    is_stuck: bool,
}

impl History {
    pub fn new(backend: &Backend, start: Start) -> Result<Self, EngineError> {
        Ok(Self {
            script: Script::new(start),
            checkpoints: Checkpoints::default(),
            replayer: Replayer::idle(backend)?,
            generation: 0,
            furthest: 0,
            undo: VecDeque::new(),
            redo: Vec::new(),
            displaced_redo: Vec::new(),
            is_open: false,
            retreat: None,
            is_stuck: false,
        })
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn checkpoints(&self) -> &Checkpoints {
        &self.checkpoints
    }

    pub fn replayer(&self) -> &Replayer {
        &self.replayer
    }

    pub fn engine(&mut self) -> &mut dyn super::engine::Engine {
        self.replayer.engine()
    }

    /// The cells in `area`, with both counted from `origin`. Only HashLife has another origin than zero.
    pub fn read(&mut self, origin: FarPoint, area: Rect) -> Answer<Cells> {
        match self.replayer.hashlife() {
            Some(hashlife) => Job::ready(hashlife.cells(origin, area)),
            None => self.engine().read(area),
        }
    }

    /// Counted from the start.
    pub fn generation(&self) -> u128 {
        self.generation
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

    /// Whether the engine holds the board of [`moment`](Self::moment).
    pub fn is_in_place(&self) -> bool {
        self.replayer.moment() == Some(self.moment())
    }

    pub fn is_catching_up(&self) -> bool {
        !self.is_in_place() && !self.is_stuck
    }

    /// Whether the engine may yet refuse the last request.
    pub fn is_in_doubt(&self) -> bool {
        self.retreat.is_some()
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
        if self.is_open {
            self.script.push(self.generation, change);
            self.furthest = self.generation;
            self.retreat = Some(Self::undo);
        } else {
            self.act([change]);
        }
    }

    /// The next [`extend`](Self::extend) begins an action of its own.
    pub fn close_action(&mut self) {
        self.is_open = false;
    }

    /// Takes back the action that is open, as if it had never been.
    pub fn retract(&mut self) {
        if self.is_open {
            self.withdraw();
        }
    }

    /// Undoes the last action, right after it was taken, and leaves no trace of it.
    fn withdraw(&mut self) -> bool {
        let was_undone = self.undo();
        (self.redo, self.retreat) = (std::mem::take(&mut self.displaced_redo), None);
        was_undone
    }

    pub fn restart(&mut self, start: Start) {
        let revision = self.script.restart(start);
        self.record(revision, 0);
    }

    /// Restarts without a way back, and lets go of the old script's copies.
    pub fn begin_anew(&mut self, start: Start) {
        self.restart(start);
        self.forget_undo();
        (self.checkpoints, self.displaced_redo) = Default::default();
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
        self.undo.push_back(Step { revision, generation: self.generation, furthest: self.furthest });
        self.displaced_redo = std::mem::take(&mut self.redo);
        let mut bytes: u64 = self.undo.iter().map(|step| step.revision.bytes()).sum();
        while self.undo.len() > UNDO_STEPS || self.undo.len() > 1 && bytes > UNDO_BYTES {
            bytes = bytes.saturating_sub(self.undo.pop_front().map_or(0, |step| step.revision.bytes()));
        }
        self.furthest = generation;
        self.head_for(generation, Some(Self::withdraw));
        self.is_open = true;
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.undo.pop_back() else { return false };
        let back = self.take(step, Self::redo);
        self.redo.push(back);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(step) = self.redo.pop() else { return false };
        let back = self.take(step, Self::undo);
        self.undo.push_back(back);
        true
    }

    fn take(&mut self, step: Step, retreat: fn(&mut Self) -> bool) -> Step {
        let back =
            Step { revision: self.script.revise(step.revision), generation: self.generation, furthest: self.furthest };
        self.furthest = step.furthest;
        self.head_for(step.generation, Some(retreat));
        back
    }

    /// Forgets how the script came about.
    pub fn forget_undo(&mut self) {
        (self.undo, self.redo, self.retreat, self.is_open) = Default::default();
    }

    pub fn seek(&mut self, generation: u128) {
        self.furthest = self.furthest.max(generation);
        self.head_for(generation, None);
    }

    /// Gives up a long replay, and stays at the generation that it has come to.
    pub fn stop_catching_up(&mut self) {
        if let Some(moment) = self.replayer.moment().filter(|&moment| self.script.locate(moment).is_some()) {
            self.head_for(moment.generation.min(self.generation), None);
        }
    }

    fn head_for(&mut self, generation: u128, retreat: Option<fn(&mut Self) -> bool>) {
        (self.generation, self.retreat, self.is_open, self.is_stuck) = (generation, retreat, false, false);
    }

    /// Works for about `budget` on getting the engine in place. If the engine refuses an action, the action is withdrawn.
    pub fn catch_up(&mut self, budget: Duration) -> Result<(), EngineError> {
        if !self.is_catching_up() {
            return Ok(());
        }
        let cued = self.replayer.cue(&self.script, &self.checkpoints, self.generation);
        match cued.and_then(|()| self.replayer.play(&self.script, self.generation, budget)) {
            Ok(arrived) => self.retreat = self.retreat.filter(|_| !arrived),
            Err(error) => {
                let retreat = self.retreat.filter(|_| !error.is_device_loss());
                self.is_stuck = !retreat.is_some_and(|retreat| retreat(self));
                self.retreat = None;
                return Err(error);
            }
        }
        Ok(())
    }

    /// Works for about `budget` on so many more generations, with the events on the way. Says how many it completed.
    pub fn advance(&mut self, generations: u128, budget: Duration) -> Result<u128, EngineError> {
        if !self.is_in_place() || generations == 0 {
            return Ok(0);
        }
        let before = self.generation;
        let result = self.replayer.play(&self.script, before.saturating_add(generations).min(LAST_GENERATION), budget);
        self.generation = self.replayer.generation().unwrap_or(before);
        self.furthest = self.furthest.max(self.generation);
        result.map(|_| self.generation - before)
    }

    pub fn add_checkpoint(&mut self, moment: Moment, cells: Content) {
        self.checkpoints.insert(&self.script, moment, cells);
    }

    /// See [`Replayer::take_rebuilt`].
    pub fn take_rebuilt(&mut self) -> bool {
        self.replayer.take_rebuilt()
    }

    /// See [`Replayer::allow_races`].
    pub fn allow_races(&mut self, allows: bool) {
        self.replayer.allow_races(allows);
    }

    pub fn keep_ages(&mut self, keep: bool) {
        self.replayer.keep_ages(keep);
    }

    pub fn switch_engine(&mut self, backend: &Backend) -> Result<(), EngineError> {
        self.is_stuck = false;
        self.replayer.switch(backend, &self.script)
    }

    /// Carries on without the old engine, from the last checkpoint or the last edit, whichever is later.
    pub fn recover(&mut self, backend: &Backend) -> Result<(), EngineError> {
        self.replayer.abandon(backend)?;
        let copied = self.checkpoints.latest(&self.script, self.generation).map_or(0, |(moment, _)| moment.generation);
        let edited = self.script.moment_after(self.script.events_until(self.generation)).generation;
        self.seek(copied.max(edited));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::life::engine::Edit;
    use crate::life::{Size, Soup};

    #[test]
    fn large_edits_have_room_up_to_the_limit_and_again_after_an_undo() {
        let edit = Edit::Draw(Arc::new(Soup::new(0.5, 0).cells(Rect::centred(Size::square(4096)))));
        let start = Start::new(Topology::Infinite, Rule::LIFE, Edit::Draw(Arc::default()));
        let mut history = History::new(&Backend::Reference, start).unwrap();
        for _ in 0..EDIT_BYTES / edit.bytes() {
            assert!(history.has_room_for(edit.bytes()));
            history.act([Change::Edit(edit.clone())]);
        }
        assert!(!history.has_room_for(edit.bytes()) && history.has_room_for(1000));
        history.undo();
        assert!(history.has_room_for(edit.bytes()));
    }
}
