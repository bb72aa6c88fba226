//! A second board beside the first: the same drawing and the same generation, under another rule or with other edges.

use std::time::Duration;

use glam::UVec2;

use super::Workspace;
use crate::app::Notice;
use crate::life::history::{Change, Moment, Script};
use crate::life::{Edges, Rule, Size, Start, Topology};
use crate::render::board::BoardScene;
use crate::render::theme::Palette;

/// What the second board has of its own. Whatever is `None` follows the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub rule: Option<Rule>,
    /// The inner `None` is infinite.
    pub edges: Option<Option<Edges>>,
}

impl Difference {
    /// `size` serves where the first board has none.
    fn applied(self, (topology, rule): (Topology, Rule), size: Size) -> (Topology, Rule) {
        let with_edges = |edges| Topology::Finite(topology.size().unwrap_or(size), edges);
        (self.edges.map_or(topology, |edges| edges.map_or(Topology::Infinite, with_edges)), self.rule.unwrap_or(rule))
    }
}

/// It takes no commands. Its script is a copy of the first board's, so drawing, undo and rewinding all reach it.
pub struct Twin {
    pub difference: Difference,
    pub bench: Workspace,
    /// The last of the first board's script that has been copied, and the size that it was copied for.
    copied: Option<(Moment, Size)>,
}

impl Twin {
    fn copy(&mut self, script: &Script, size: Size) {
        let (history, last) = (&mut self.bench.history, script.moment_after(script.events().len()));
        let known = self.copied.replace((last, size)).filter(|(_, then)| *then == size);
        let copied = known.and_then(|(moment, _)| script.locate(moment)).unwrap_or_else(|| {
            let (topology, rule) = self.difference.applied(script.setting_after(0), size);
            history.begin_anew(Start { topology, rule, ..script.start().clone() });
            0
        });
        for (index, event) in script.events().iter().enumerate().skip(copied) {
            history.seek(event.generation);
            let setting = self.difference.applied(script.setting_after(index + 1), size);
            match &event.change {
                Change::Edit(_) => history.act([event.change.clone()]),
                _ => history.act(Change::to_setting(history.setting(), setting)),
            }
            history.forget_undo();
        }
    }

    /// Of a board that is drawn to the right of the first.
    pub(super) fn scene(&self, palette: &'static Palette) -> Option<BoardScene> {
        let scene = self.bench.scenes(palette).into_iter().next()?;
        Some(BoardScene { corner: UVec2::new(scene.camera.size().x as u32, 0), ..scene })
    }
}

impl Workspace {
    pub fn twin(&self) -> Option<&Twin> {
        self.twin.as_deref()
    }

    pub(super) fn compare(&mut self, difference: Option<Difference>) {
        match (difference, &mut self.twin) {
            (None, twin) => *twin = None,
            (Some(difference), Some(twin)) if twin.difference == difference => {}
            (Some(difference), Some(twin)) => (twin.difference, twin.copied) = (difference, None),
            (Some(difference), None) => match self.understudy() {
                Ok(bench) => self.twin = Some(Box::new(Twin { difference, bench, copied: None })),
                Err(error) => self.tell(Notice::problem(&error)),
            },
        }
        self.lead_twin(Duration::ZERO);
    }

    /// Brings the second board to where the first is, and holds the first back until it is there.
    pub(super) fn lead_twin(&mut self, elapsed: Duration) {
        self.runner.is_held = false;
        let Some(twin) = &mut self.twin else { return };
        twin.copy(self.history.script(), self.settings.size);
        let bench = &mut twin.bench;
        if bench.history.generation() != self.history.generation() {
            bench.history.seek(self.history.generation());
        }
        if std::mem::replace(&mut bench.settings.colours_by_age, self.settings.colours_by_age)
            != self.settings.colours_by_age
        {
            bench.history.keep_ages(self.settings.colours_by_age);
        }
        bench.viewer.let_go();
        (bench.viewer.camera, bench.viewer.pixels_per_point) = (self.viewer.camera, self.viewer.pixels_per_point);
        // This ends the copy's glide, which is the first camera's business.
        bench.viewer.camera.zoom(1.0, self.viewer.camera.size() / 2.0);
        bench.viewer.hides_minimap = true;

        let mut notice = None;
        bench.update(elapsed, &mut notice);
        self.runner.is_held = bench.history.is_catching_up() || bench.observer.is_counting();
        if let Some(notice) = notice.filter(|notice| notice.is_problem) {
            (self.twin, self.runner.is_held) = (None, false);
            self.tell(notice);
        }
    }
}
