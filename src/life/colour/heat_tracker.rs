//! Keeping [`HeatMap`]s for the view and for its surroundings, from an engine's far pictures.

use std::rc::Rc;

use super::heat::{BlockGrid, HeatMap, HeatPicture};
use crate::job::Deadline;
use crate::life::engine::{Answer, Engine, EngineError, FarViewport, Shade, Viewport};
use crate::life::history::{Moment, Script};
use crate::life::{FarPoint, FarRect, Topology};

/// The most generations by which one sample cools a map. So at speed, trails last for some dozens of frames.
pub const SAMPLE_DISTANCE: u128 = 32;
/// A trail is as good as gone after so many generations.
pub const TRAIL_GENERATIONS: u128 = 24 * SAMPLE_DISTANCE;

const FINEST_LEVEL: u32 = Viewport::FIRST_OVERVIEW_LEVEL;

/// A map, and the last sample that it has asked for.
struct Layer {
    map: HeatMap,
    sampled: Option<Moment>,
    in_flight: Option<Sample>,
}

struct Sample {
    generations: f32,
    /// `None` where the engine has no cells.
    picture: Option<(BlockGrid, Answer<Rc<[Shade]>>)>,
}

impl Layer {
    fn sample(&mut self, engine: &mut dyn Engine, moment: Moment) {
        if self.sampled == Some(moment) || self.in_flight.is_some() {
            return;
        }
        let passed = self.sampled.replace(moment).map_or(0, |then| moment.generation.abs_diff(then.generation));
        let picture = engine.paint_far(FarViewport { area: self.map.grid().area(), level: self.map.grid().level });
        let picture = picture.map(|it| (BlockGrid { corner: it.corner, level: it.level, size: it.size }, it.shades()));
        self.in_flight = Some(Sample { generations: passed.min(SAMPLE_DISTANCE) as f32, picture });
    }

    /// Says whether a sample has arrived by the deadline.
    fn receive(&mut self, deadline: Deadline) -> Result<bool, EngineError> {
        let Some(Sample { generations, picture }) = &mut self.in_flight else { return Ok(false) };
        match picture.as_mut().map(|(grid, shades)| (*grid, shades.take_by(deadline))) {
            Some((_, None)) => return Ok(false),
            Some((grid, Some(shades))) => self.map.sample(*generations, Some((grid, &shades?))),
            None => self.map.sample(*generations, None),
        }
        self.in_flight = None;
        Ok(true)
    }
}

#[derive(Default)]
pub(super) struct HeatTracker {
    /// The whole board, or the wide surroundings of the view. What comes into view gets its past from here.
    wide: Option<Layer>,
    /// The view, where that needs smaller blocks than `wide` has.
    near: Option<Layer>,
    /// The first generation that was sampled, and the start that it belongs to.
    began: Option<(u128, u64)>,
}

impl HeatTracker {
    fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.near.iter().chain(&self.wide)
    }

    /// The last moment that was sampled.
    pub fn moment(&self) -> Option<Moment> {
        self.wide.as_ref()?.sampled
    }

    pub fn is_busy(&self) -> bool {
        self.layers().any(|layer| layer.in_flight.is_some())
    }

    /// Whether the maps are of the board that `script` starts with.
    pub fn belongs_to(&self, script: &Script) -> bool {
        self.began.is_some_and(|(_, start_id)| start_id == script.start_id())
    }

    /// Whether the maps have been kept for long enough to show the trails.
    pub fn is_complete(&self) -> bool {
        let since =
            self.began.zip(self.moment()).map(|((began, _), now)| (began, now.generation.saturating_sub(began)));
        since.is_some_and(|(began, passed)| began == 0 || passed >= TRAIL_GENERATIONS / 2)
    }

    /// Whether there are maps for `view`, and they have been sampled at this moment.
    pub fn has_observed(&self, moment: Moment, view: FarViewport, topology: Topology) -> bool {
        let [wide, near] = wanted(view, topology);
        fits(&self.wide, wide) && fits(&self.near, near) && self.layers().all(|layer| layer.sampled == Some(moment))
    }

    /// Samples an `engine` that has been counted at this `moment` of `script`.
    pub fn observe(&mut self, engine: &mut dyn Engine, script: &Script, moment: Moment, view: FarViewport) {
        let topology = script.setting_after(script.events_until(moment.generation)).0;
        let (anchor, [wide, near]) = (engine.block_grid().into(), wanted(view, topology));
        let is_first = self.began.get_or_insert((moment.generation, script.start_id())).0 == moment.generation;
        let new_layer = |wanted: Option<Wanted>, this: &Self| {
            let grid = BlockGrid::covering(wanted?.roomy, wanted?.level, anchor);
            let mut map =
                if moment.generation == 0 && is_first { HeatMap::of_empty_board(grid) } else { HeatMap::unknown(grid) };
            this.layers().rev().filter(|_| moment.generation > 0).for_each(|layer| map.inherit(&layer.map));
            Some(Layer { map, sampled: this.moment().filter(|&then| then != moment), in_flight: None })
        };
        let is_aligned = |layer: &Layer| {
            let BlockGrid { corner, level, .. } = layer.map.grid();
            (corner - anchor) >> level << level == corner - anchor
        };
        let is_outdated = |layer: &Option<Layer>, wanted| !fits(layer, wanted) || !layer.iter().all(is_aligned);
        let new_near = is_outdated(&self.near, near).then(|| new_layer(near, self));
        if is_outdated(&self.wide, wide) {
            self.wide = new_layer(wide, self);
        }
        if let Some(new_near) = new_near {
            self.near = new_near;
        }
        self.wide.iter_mut().chain(&mut self.near).for_each(|layer| layer.sample(engine, moment));
    }

    /// Takes in the samples that arrive by the deadline, and says whether there were any.
    pub fn receive(&mut self, deadline: Deadline) -> Result<bool, EngineError> {
        self.wide.iter_mut().chain(&mut self.near).try_fold(false, |any, layer| Ok(layer.receive(deadline)? || any))
    }

    /// From 0 to 1.
    pub fn at(&self, cell: FarPoint) -> f32 {
        self.layers().find_map(|layer| layer.map.at(cell)).unwrap_or_default()
    }

    /// From the finest map that has all of `view` on the `board`.
    pub fn paint(&self, view: FarViewport, board: Option<FarRect>) -> Option<HeatPicture> {
        let area = board.map_or(Some(view.area), |board| board.intersection(view.area))?;
        let near = self.near.as_ref().filter(|near| near.map.grid().area().encloses(area));
        Some(near.or(self.wide.as_ref())?.map.picture(view.level))
    }
}

/// What a layer has to cover, and what it covers when it is made, so that it lasts while the camera moves.
#[derive(Clone, Copy)]
struct Wanted {
    least: FarRect,
    roomy: FarRect,
    level: u32,
}

fn fits(layer: &Option<Layer>, wanted: Option<Wanted>) -> bool {
    match (layer.as_ref().map(|layer| layer.map.grid()), wanted) {
        (Some(grid), Some(wanted)) => grid.level == wanted.level && grid.area().encloses(wanted.least),
        (grid, wanted) => grid.is_none() && wanted.is_none(),
    }
}

/// The wide layer and the near one.
fn wanted(view: FarViewport, topology: Topology) -> [Option<Wanted>; 2] {
    /// The wide layer has up to two to this power blocks a side.
    const SIDE_BITS: u32 = 9;

    let level_for = |side: f64| (side.log2().ceil() as u32).saturating_sub(SIDE_BITS).max(FINEST_LEVEL);
    let (side, board) = (view.area.size().max_element(), topology.size().map(|_| FarRect::from(topology.area())));
    let wide = match board {
        Some(board) => Wanted {
            least: board,
            roomy: board,
            level: level_for(board.size().max_element()).min(Viewport::COARSEST_LEVEL),
        },
        None => {
            // All engines paint up to this level, and only one that reaches far has a view beyond it.
            let coarsest = if view.level > Viewport::COARSEST_LEVEL {
                FarViewport::COARSEST_LEVEL
            } else {
                Viewport::COARSEST_LEVEL
            };
            let (level, centre) = (level_for(4.0 * side).min(coarsest), view.area.centre());
            let around = |bits: u32| FarRect::spanning(centre, centre).grown(1 << (level + bits));
            Wanted { least: around(SIDE_BITS - 2), roomy: around(SIDE_BITS - 1), level }
        }
    };
    let on_board = |area: FarRect| board.map_or(Some(area), |board| board.intersection(area));
    let level = view.level.max(FINEST_LEVEL);
    let near = on_board(view.area).zip(on_board(view.area.grown((side as i128 / 8).max(256))));
    let near = near.filter(|&(least, _)| level < wide.level || !wide.least.encloses(least));
    [Some(wide), near.map(|(least, roomy)| Wanted { least, roomy, level })]
}
