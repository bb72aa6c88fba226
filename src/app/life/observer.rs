//! Keeping track of the board as it changes: its statistics, its graph, checkpoints, and whether it has settled.

use std::collections::VecDeque;
use std::mem::replace;
use std::time::Duration;

use super::Graph;
use crate::job::Job;
use crate::life::engine::{Answer, EngineError, Statistics, drive};
use crate::life::history::{Checkpoints, History, Moment, Replayer};
use crate::life::settle::{Investigation, Settled, Suspicion, Watch};
use crate::life::{Cells, Point, Rect, Tree};

#[derive(Default)]
pub struct Observer {
    /// The latest to have arrived.
    pub statistics: Statistics,
    pub graph: Graph,
    /// The start and the events of the script that the graph belongs to.
    graphed: Vec<Moment>,
    /// Both of those for the last few starts, to which Undo and Redo lead back.
    former: VecDeque<(Graph, Vec<Moment>)>,
    summarised: Option<Moment>,
    counted: Option<Moment>,
    is_counting: bool,
    counts: VecDeque<(Moment, Answer<Statistics>)>,
    watch: Watch,
    /// Both with the id of the last event, which they are about.
    search: Option<(u64, Answer<Option<Settled>>)>,
    settled: Option<(u64, Settled)>,
    copy: Option<(Moment, Answer<Cells>)>,
    copied: Option<Moment>,
    since_copy: Duration,
    /// Of the last copy of HashLife's tree.
    tree_bytes: u64,
}

impl Observer {
    /// More would only be stale when they arrive.
    const COUNTS_IN_FLIGHT: usize = 3;
    const FORMER_GRAPHS: usize = 8;

    /// The moment that far views are up to date for.
    pub fn counted(&self) -> Option<Moment> {
        self.counted
    }

    pub fn is_up_to_date(&self, history: &History) -> bool {
        self.summarised == Some(history.moment())
    }

    /// A rectangle that holds all live cells, judging by the last statistics. `None` while there is none to judge by.
    pub fn reach(&self, history: &History) -> Option<Rect> {
        let (now, board) = (history.replayer().moment()?, history.topology().area());
        let then = self.summarised.filter(|then| then.after == now.after && then.generation <= now.generation)?;
        let passed = i64::from(u32::try_from(now.generation - then.generation).ok()?);
        let reach = self.statistics.bounds.unwrap_or(Rect::spanning(Point::ZERO, Point::ZERO)).grown(passed);
        // Cells can come from across an edge, or from nowhere.
        Some(if passed > 0 && (!board.encloses(reach) || history.rule().fills_the_void()) { board } else { reach })
    }

    pub fn is_busy(&self, history: &History) -> bool {
        history.is_in_place() && !self.is_up_to_date(history) || self.search.is_some() || self.copy.is_some()
    }

    /// How the board ends, once it has been seen to and the history is past that point.
    pub fn settled(&self, history: &History) -> Option<Settled> {
        let is_current = |(after, settled): &(u64, Settled)| {
            *after == history.moment().after && settled.since <= history.generation()
        };
        self.settled.filter(is_current).map(|(_, settled)| settled)
    }

    /// Whether there is room for copies of the board, which rewinding and the search for cycles need.
    pub fn has_room_for_copies(&self, history: &History) -> bool {
        let size = history.topology().size().or(self.statistics.bounds.map(Rect::size));
        history.replayer().hashlife().is_some() || size.is_none_or(|size| size.area() <= Checkpoints::LARGEST_BOARD)
    }

    /// The engine has been replaced: its answers will not come, and its hashes mean nothing to the new one.
    pub fn forget_engine(&mut self) {
        let (statistics, graph, graphed) =
            (self.statistics.clone(), std::mem::take(&mut self.graph), self.graphed.clone());
        *self = Self { statistics, graph, graphed, settled: self.settled, ..Self::default() };
    }

    /// Whether a count is taking several frames. Advancing would only make it start again.
    pub fn is_counting(&self) -> bool {
        self.is_counting
    }

    /// Works for about `budget` on the count of the board as it is.
    pub fn count(&mut self, history: &mut History, budget: Duration) {
        if history.take_rebuilt() {
            (self.counted, self.summarised) = (None, None);
        }
        let now = history.replayer().moment().filter(|&now| self.counted != Some(now));
        let now = now.filter(|_| self.counts.len() < Self::COUNTS_IN_FLIGHT);
        let taken = now.and_then(|now| Some((now, history.engine().count(budget)?)));
        self.is_counting = now.is_some() && taken.is_none();
        self.counted = taken.as_ref().map(|(now, _)| *now).or(self.counted);
        self.counts.extend(taken);
    }

    /// Takes in the answers that have arrived, and works on what follows from them.
    pub fn update(&mut self, history: &mut History, elapsed: Duration) -> Result<(), EngineError> {
        self.prune_graph(history);
        while let Some((moment, statistics)) =
            self.counts.front_mut().and_then(|(at, answer)| Some((*at, answer.try_take()?)))
        {
            self.counts.pop_front();
            (self.statistics, self.summarised) = (statistics?, Some(moment));
            if history.script().moment_at(moment.generation) == moment {
                self.graph.add(moment.generation, self.statistics.population.clone());
                self.look_for_rest(history, moment)?;
            }
        }

        let last_event = history.script().moment_after(history.script().events().len()).after;
        self.search.take_if(|(after, _)| *after != last_event);
        if let Some(found) = self.search.as_mut().and_then(|(_, search)| search.try_take()) {
            self.search = None;
            self.settled = found?.map(|settled| (last_event, settled));
        }
        self.keep_copies(history, elapsed)
    }

    /// Drops the samples from where the script has changed.
    fn prune_graph(&mut self, history: &History) {
        let script = history.script();
        let moments = (0..script.events().len() + 1).map(|events| script.moment_after(events));
        if self.graphed.last().copied() == moments.clone().next_back() {
            return;
        }
        let start = Some(&script.moment_after(0));
        if self.graphed.first() != start {
            let known = self.former.iter().position(|(_, graphed)| graphed.first() == start);
            let (graph, graphed) = known.and_then(|index| self.former.remove(index)).unwrap_or_default();
            self.former.truncate(Self::FORMER_GRAPHS - 1);
            self.former.push_front((replace(&mut self.graph, graph), replace(&mut self.graphed, graphed)));
        }
        let shared = self.graphed.iter().zip(moments.clone()).take_while(|(old, new)| *old == new).count();
        let first_changes = [self.graphed.get(shared).copied(), moments.clone().nth(shared)];
        if let Some(generation) = first_changes.into_iter().flatten().map(|moment| moment.generation).min() {
            self.graph.forget_from(generation);
        }
        self.graphed.truncate(shared);
        self.graphed.extend(moments.skip(shared));
    }

    fn look_for_rest(&mut self, history: &History, moment: Moment) -> Result<(), EngineError> {
        let script = history.script();
        let last_event = script.moment_after(script.events().len());
        let is_known = self.search.is_some() || self.settled.is_some_and(|(after, _)| after == last_event.after);
        if is_known || moment.after != last_event.after || !self.has_room_for_copies(history) {
            return Ok(());
        }
        // An empty board needs no second look.
        let has_died = self.statistics.bounds.is_none() && moment != last_event && !history.rule().fills_the_void();
        let extinction = has_died.then_some(Suspicion { earlier: moment.generation, later: moment.generation + 1 });
        if let Some(suspicion) = extinction.or(self.watch.observe(moment, &self.statistics)) {
            let mut investigation = Investigation {
                replayer: Replayer::idle(history.replayer().backend())?,
                script: script.clone(),
                checkpoints: history.checkpoints().clone(),
                slice: drive::SHORT_SLICE,
            };
            self.search = Some((last_event.after, Job::new(async move { investigation.confirm(suspicion).await })));
        }
        Ok(())
    }

    fn copy_tree(&mut self, history: &mut History, now: Moment) {
        /// A larger tree would take more than a frame or two to copy.
        const LARGEST: u64 = 8 << 20;

        if self.since_copy.as_secs_f64() > 0.4 + self.tree_bytes as f64 / 4e6 {
            let tree = history.replayer().hashlife().and_then(|hashlife| hashlife.small_tree(LARGEST));
            self.tree_bytes = tree.as_ref().map_or(8 * LARGEST, Tree::bytes);
            tree.into_iter().for_each(|tree| history.add_checkpoint(now, tree.into()));
            (self.copied, self.since_copy) = (Some(now), Duration::ZERO);
        }
    }

    fn keep_copies(&mut self, history: &mut History, elapsed: Duration) -> Result<(), EngineError> {
        if let Some((moment, cells)) = self.copy.as_mut().and_then(|(at, answer)| Some((*at, answer.try_take()?))) {
            self.copy = None;
            history.add_checkpoint(moment, cells?.into());
        }
        let Some(now) = history.replayer().moment().filter(|&now| self.copied != Some(now)) else { return Ok(()) };
        // Going back costs the work since the last copy, and a copy costs in proportion to its size.
        let area = self.statistics.bounds.map_or(0, |bounds| bounds.size().area());
        self.since_copy += elapsed;
        if history.replayer().hashlife().is_some() {
            self.copy_tree(history, now);
            return Ok(());
        }
        if self.since_copy.as_secs_f64() > 0.4 + area as f64 / 5e7
            && self.copy.is_none()
            && self.has_room_for_copies(history)
        {
            let reach = self.reach(history).unwrap_or(Rect::PLANE);
            self.copy = Some((now, history.engine().read(reach)));
            (self.copied, self.since_copy) = (Some(now), Duration::ZERO);
        }
        Ok(())
    }
}
