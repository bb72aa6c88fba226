//! Watching a running board for the moment when it dies out, stands still or repeats.

use crate::job::Job;
use crate::life::engine::{Answer, Backend, Statistics, drive};
use crate::life::history::{Checkpoints, History, Moment, Replayer};
use crate::life::settle::{Investigation, Settled, Suspicion, Watch};

#[derive(Default)]
pub(super) struct SettleWatch {
    hashes: Watch,
    /// The id of the script's last event. What is found holds only until there is another.
    last_event: u64,
    search: Search,
}

#[derive(Default)]
enum Search {
    #[default]
    Watching,
    Confirming(Answer<Option<Settled>>),
    Found(Settled),
    /// A second engine could not replay the script. The board itself is not affected.
    Impossible,
}

impl SettleWatch {
    pub fn is_busy(&self) -> bool {
        matches!(self.search, Search::Confirming(_))
    }

    /// How the board ends, once that is known and `history` has come so far.
    pub fn settled(&self, history: &History) -> Option<Settled> {
        let Search::Found(settled) = self.search else { return None };
        (self.last_event == history.moment().after && settled.since <= history.generation()).then_some(settled)
    }

    /// Drops what belongs to an engine that is gone.
    pub fn forget_engine(&mut self) {
        self.hashes = Watch::default();
        if !matches!(self.search, Search::Found(_)) {
            self.search = Search::Watching;
        }
    }

    /// Does a slice of confirming a suspicion.
    pub fn update(&mut self, history: &History) {
        let last_event = history.script().last_moment().after;
        if std::mem::replace(&mut self.last_event, last_event) != last_event {
            self.search = Search::Watching;
        }
        if let Search::Confirming(answer) = &mut self.search
            && let Some(found) = answer.try_take()
        {
            self.search = found.map_or(Search::Impossible, |found| found.map_or(Search::Watching, Search::Found));
        }
    }

    /// Takes the `statistics` of a `moment` of `history`. If they suggest a repeat, `backend` replays to confirm it.
    pub fn observe(
        &mut self,
        (moment, statistics): (Moment, &Statistics),
        history: &History,
        checkpoints: &Checkpoints,
        backend: &Backend,
    ) {
        let last_event = history.script().last_moment();
        if !matches!(self.search, Search::Watching) || moment.after != last_event.after {
            return;
        }
        // An empty board needs no second look.
        let has_died = statistics.bounds.is_none() && moment != last_event && !history.rule().fills_the_void();
        let extinction = has_died.then_some(Suspicion { earlier: moment.generation, later: moment.generation + 1 });
        let Some(suspicion) = extinction.or(self.hashes.observe(moment, statistics)) else { return };
        let (backend, script, checkpoints) = (backend.clone(), history.script().clone(), checkpoints.clone());
        self.search = Search::Confirming(Job::new(async move {
            let replayer = Replayer::idle(&backend)?;
            Investigation { replayer, script, checkpoints, slice: drive::SHORT_SLICE }.confirm(suspicion).await
        }));
    }
}
