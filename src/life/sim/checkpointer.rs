//! Copying the board now and then, so that going back has less to replay.
//!
//! Going back costs the work since the last copy, and a copy costs in proportion to its size. So the larger the board,
//! the rarer its copies.

use std::time::Duration;

use super::statistics::StatisticsTracker;
use crate::job::Job;
use crate::life::engine::Answer;
use crate::life::history::{Checkpoints, Moment, Replayer, Script};
use crate::life::{Content, Rect, Size, Tree};

/// The seconds between two copies: at least so many, and more for the cells or the tree bytes of a copy.
const LEAST_INTERVAL: f64 = 0.4;
const CELLS_A_SECOND: f64 = 5e7;
const TREE_BYTES_A_SECOND: f64 = 4e6;

#[derive(Default)]
pub(super) struct Checkpointer {
    pub checkpoints: Checkpoints,
    copying: Option<Answer<(Moment, Content)>>,
    last_copied: Option<Moment>,
    since_copy: Duration,
    last_tree_bytes: u64,
}

impl Checkpointer {
    pub fn is_busy(&self) -> bool {
        self.copying.is_some()
    }

    /// Drops the copy that an engine owes which is gone.
    pub fn forget_engine(&mut self) {
        self.copying = None;
    }

    /// Whether copies of the board fit into memory. Quick rewinding and the search for cycles need them.
    pub fn has_room(replayer: &Replayer, statistics: &StatisticsTracker) -> bool {
        let size = replayer.topology().size().or(statistics.latest().bounds.map(Rect::size));
        replayer.engine().capabilities().holds_tree || size.map_or(0, Size::area) <= Checkpoints::LARGEST_BOARD
    }

    pub fn update(
        &mut self,
        elapsed: Duration,
        script: &Script,
        replayer: &mut Replayer,
        statistics: &StatisticsTracker,
    ) {
        // A copy that fails is merely missing.
        if let Some(Ok((moment, cells))) = Job::finish(&mut self.copying) {
            self.checkpoints.insert(script, moment, cells);
        }
        let Some(now) = replayer.moment().filter(|&now| self.last_copied != Some(now)) else { return };
        self.since_copy += elapsed;
        let holds_tree = replayer.engine().capabilities().holds_tree;
        let cost = if holds_tree {
            self.last_tree_bytes as f64 / TREE_BYTES_A_SECOND
        } else {
            statistics.latest().bounds.map_or(0, |bounds| bounds.size().area()) as f64 / CELLS_A_SECOND
        };
        let is_due = self.since_copy.as_secs_f64() > LEAST_INTERVAL + cost;
        if !is_due || self.is_busy() || !Self::has_room(replayer, statistics) {
            return;
        }
        (self.last_copied, self.since_copy) = (Some(now), Duration::ZERO);
        if holds_tree {
            let tree = replayer.engine().tree(Tree::QUICKLY_COPIED_BYTES);
            self.last_tree_bytes = tree.as_ref().map_or(8 * Tree::QUICKLY_COPIED_BYTES, Tree::bytes);
            tree.into_iter().for_each(|tree| self.checkpoints.insert(script, now, tree.into()));
        } else {
            let reach = statistics.reach(replayer).unwrap_or(Rect::PLANE);
            let cells = replayer.engine_mut().read(reach);
            self.copying = Some(Job::new(async move { Ok((now, cells.await?.into())) }));
        }
    }
}
