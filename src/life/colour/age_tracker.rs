//! Keeping [`Ages`] for what is in view: reading the cells of each generation that is shown, and knowing where the
//! ages are exact.

use std::collections::VecDeque;

use super::heat_tracker::HeatTracker;
use super::{AGE_CAP, Ages};
use crate::job::{Deadline, Job};
use crate::life::engine::{Answer, Engine, EngineError, Picture};
use crate::life::history::{Moment, Script};
use crate::life::{COORDINATE_LIMIT, Cells, FarPoint, FarRect, Rect, Size, TILE};

/// An area of the plane, however far out.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Frame {
    origin: FarPoint,
    area: Rect,
}

impl Frame {
    /// The frame for `view`: with room to pan, and so large that it holds a small board whole.
    fn around(view: FarRect) -> Self {
        const LEAST: Size = Size::square(1024);

        let centre = view.centre();
        let origin = if centre.within((COORDINATE_LIMIT / 2).into()) == centre { FarPoint::ZERO } else { centre };
        let view = view.seen_from(origin);
        let area = view.grown(2 * TILE).union(Rect::centred(LEAST).translated(view.centre()));
        Self { origin, area: Rect { min: area.min & -TILE, max: (area.max + TILE - 1) & -TILE } }
    }

    fn far(self) -> FarRect {
        FarRect::from(self.area).translated(self.origin)
    }
}

/// The cells of a frame at a moment, and how they follow from the ones before.
struct Observation {
    moment: Moment,
    frame: Frame,
    /// `None` if the board did not come from the one before by running and editing.
    passed: Option<u128>,
    cells: Answer<Cells>,
}

#[derive(Default)]
pub(super) struct AgeTracker {
    ages: Ages,
    /// What `ages` holds.
    shown: Option<(Moment, Frame)>,
    /// The last observation that was asked for.
    asked: Option<(Moment, Frame)>,
    in_flight: VecDeque<Observation>,
    /// Every generation from this one on has been observed in the whole frame.
    unbroken_since: u128,
    /// The part of an earlier frame in which the ages are exact already.
    inherited: Option<FarRect>,
    /// Whether the last advance left generations out.
    has_skipped: bool,
}

impl AgeTracker {
    /// The last moment that was observed.
    pub fn moment(&self) -> Option<Moment> {
        self.asked.map(|(moment, _)| moment)
    }

    /// The moment that [`Self::paint`] shows, if it has all of `view`.
    pub fn shown(&self, view: FarRect) -> Option<Moment> {
        self.shown.filter(|(_, frame)| frame.far().encloses(view)).map(|(moment, _)| moment)
    }

    pub fn is_busy(&self) -> bool {
        !self.in_flight.is_empty()
    }

    pub fn has_skipped(&self) -> bool {
        self.has_skipped
    }

    /// Whether the ages in `view` are exact, once all observations have arrived.
    pub fn is_exact(&self, view: FarRect) -> bool {
        self.exact_area().is_some_and(|area| area.encloses(view))
    }

    fn exact_area(&self) -> Option<FarRect> {
        let (moment, frame) = self.asked?;
        let is_mature = self.unbroken_since == 0 || moment.generation - self.unbroken_since >= AGE_CAP.into();
        if is_mature { Some(frame.far()) } else { self.inherited }
    }

    /// Whether `view` has been observed at this moment.
    pub fn has_observed(&self, moment: Moment, view: FarRect) -> bool {
        // Cells are taken in well before they come into view, so that following a ship keeps its ages exact.
        self.asked.is_some_and(|(at, frame)| at == moment && frame.far().encloses(view.grown(TILE.into())))
    }

    /// Reads the cells around `view` from an `engine` that is at this `moment` of `script`.
    pub fn observe(&mut self, engine: &mut dyn Engine, script: &Script, moment: Moment, view: FarRect) {
        if self.has_observed(moment, view) {
            return;
        }
        let kept = self.asked.map(|(_, frame)| frame).filter(|frame| frame.far().encloses(view.grown(TILE.into())));
        let frame = kept.unwrap_or_else(|| Frame::around(view));
        let leads_here = |&(then, old): &(Moment, Frame)| {
            old.origin == frame.origin && script.locate(then).is_some() && then.after <= moment.after
        };
        let passed = self.asked.filter(leads_here).and_then(|(then, _)| moment.generation.checked_sub(then.generation));

        let is_unbroken = passed.is_some_and(|passed| passed <= 1);
        if !is_unbroken || kept.is_none() {
            self.inherited = self.exact_area().filter(|_| is_unbroken).and_then(|area| area.intersection(frame.far()));
            self.unbroken_since = moment.generation;
        }
        if passed != Some(0) {
            self.has_skipped = passed > Some(1);
        }
        self.asked = Some((moment, frame));
        // The camera may still be out where only the last engine had cells.
        let is_in_reach = frame.origin == FarPoint::ZERO || engine.capabilities().reaches_far;
        let cells =
            if is_in_reach { engine.read_far(frame.origin, frame.area) } else { Job::ready(Ok(Cells::default())) };
        self.in_flight.push_back(Observation { moment, frame, passed, cells });
    }

    /// Takes in the observations that arrive by the deadline, and says whether there were any.
    /// Where nothing is known of a cell's past, `heat` suggests its age.
    pub fn receive(&mut self, heat: &HeatTracker, deadline: Deadline) -> Result<bool, EngineError> {
        let before = self.in_flight.len();
        while let Some(cells) = self.in_flight.front_mut().and_then(|next| next.cells.take_by(deadline)) {
            let Observation { moment, frame, passed, .. } = self.in_flight.pop_front().expect("just seen");
            if passed.is_none() {
                self.ages = Ages::default();
            }
            let guess = |cell| match moment.generation {
                0 => 0,
                _ => ((f32::from(AGE_CAP) + 1.0).powf(1.0 - heat.at(frame.origin + FarPoint::from(cell))) - 1.0) as u8,
            };
            self.ages.observe(frame.area, cells?.live(), passed > Some(0), guess);
            self.shown = Some((moment, frame));
        }
        Ok(self.in_flight.len() < before)
    }

    /// As much of `area` as is known.
    pub fn paint(&self, area: FarRect) -> Option<Picture> {
        let (_, frame) = self.shown?;
        Some(self.ages.paint(frame.origin, area.intersection(frame.far())?.seen_from(frame.origin)))
    }
}
