//! Life on the processor: bit-parallel, in SIMD vectors, on all cores, a cache-sized tile at a time.

mod activity;
mod ages;
mod backend;
mod crew;
mod edit;
mod kernel;
mod layout;
mod logic;
mod overview;
mod paint;
mod patch;
mod step;
mod survey;
mod tiles;
mod transfer;

use std::hint::black_box;
use std::time::Duration;

use self::activity::Activity;
use self::ages::AgeRow;
pub use self::backend::CpuBackend;
use self::layout::{HALO, Layout, Row};
use self::step::Pass;
use self::survey::Survey;
use self::tiles::Tiled;
use super::{Answer, Board, Edit, Engine, EngineError, LARGEST_BOARD_WITH_AGES, Picture, Summary, Viewport, capacity};
use crate::job::Job;
use crate::life::{Cells, Edges, Rect, Rule, Size};

/// The board at one moment.
struct Generation {
    cells: Tiled<Row>,
    ages: Option<Tiled<AgeRow>>,
}

/// One tile of a [`Generation`].
struct TileMut<'a> {
    index: usize,
    cells: &'a mut [Row],
    ages: Option<&'a mut [AgeRow]>,
}

impl Generation {
    fn new(layout: &Layout) -> Option<Self> {
        Some(Self { cells: Tiled::new(layout.tiles(), layout.tile_rows())?, ages: None })
    }

    /// The tiles with these indices, which ascend.
    fn tiles_mut<'a>(&'a mut self, indices: &'a [usize]) -> impl ExactSizeIterator<Item = TileMut<'a>> {
        let mut ages = self.ages.as_mut().map(|ages| ages.pick(indices));
        let tile = move |(&index, cells)| TileMut { index, cells, ages: ages.as_mut().and_then(Iterator::next) };
        indices.iter().zip(self.cells.pick(indices)).map(tile)
    }
}

/// A tile that is not awake is the same in `now` and `next`, and that is also what a pass would make of it.
pub struct CpuBoard {
    backend: CpuBackend,
    /// Where the board lies on the plane. Everything inside counts from its top-left cell.
    area: Rect,
    layout: Layout,
    rule: Rule,
    now: Generation,
    next: Generation,
    activity: Activity,
    pass: Pass,
    survey: Survey,
}

impl CpuBoard {
    pub fn new(backend: &CpuBackend, area: Rect, edges: Edges, rule: Rule) -> Result<Self, EngineError> {
        let (size, room) = (area.size(), capacity::host_bytes());
        let allocate = || {
            let layout = Layout::new(size, edges).filter(|layout| Self::bytes(layout) <= room)?;
            let mut board = Self {
                backend: *backend,
                area,
                layout,
                rule,
                now: Generation::new(&layout)?,
                next: Generation::new(&layout)?,
                activity: Activity::new(layout),
                pass: Pass::default(),
                survey: Survey::new(&layout)?,
            };
            board.activity.change_rule(rule);
            Some(board)
        };
        allocate().ok_or_else(|| EngineError::TooLarge { size, largest: Self::largest_like(size) })
    }

    fn bytes(layout: &Layout) -> u64 {
        let per_tile = 2 * layout.tile_rows() * size_of::<Row>() + Survey::bytes_per_tile(layout);
        (per_tile as u64).saturating_mul(layout.tiles() as u64)
    }

    /// The largest board of these proportions that can be had now. A limit on address space does not show as used
    /// memory, so this tries: memory that is never touched is quick to get.
    pub fn largest_like(size: Size) -> Size {
        let room = capacity::host_bytes();
        // The optimiser would take an allocation that is never used for granted.
        let can_be_had =
            |bytes| usize::try_from(bytes).is_ok_and(|bytes| black_box(Tiled::<u8>::new(1, bytes)).is_some());
        capacity::largest_like(size, |size| {
            let bytes = Layout::new(size, Edges::Dead).as_ref().map(Self::bytes);
            bytes.is_some_and(|bytes| bytes <= room && can_be_had(bytes))
        })
    }
}

impl Engine for CpuBoard {
    fn edit(&mut self, edit: &Edit) -> Result<(), EngineError> {
        self.apply(edit);
        Ok(())
    }

    fn set_rule(&mut self, rule: Rule) -> Result<(), EngineError> {
        self.rule = rule;
        self.activity.change_rule(rule);
        self.pass.abandon();
        Ok(())
    }

    fn advance(&mut self, generations: u64, budget: Duration) -> Result<u64, EngineError> {
        Ok(self.step(generations, budget))
    }

    fn stride(&self) -> u64 {
        HALO as u64
    }

    fn survey(&mut self, budget: Duration) -> Option<Answer<Summary>> {
        self.recount(budget).map(|summary| Job::ready(Ok(summary)))
    }

    fn read(&mut self, area: Rect) -> Answer<Cells> {
        Job::ready(Ok(self.cells(area)))
    }

    fn paint(&mut self, viewport: Viewport) -> Option<Picture> {
        self.picture(viewport)
    }

    fn keep_ages(&mut self, keep: bool) -> bool {
        let keep = keep && self.area.size().area() <= LARGEST_BOARD_WITH_AGES;
        let newborn = || Tiled::new(self.layout.tiles(), self.layout.tile_rows());
        (self.now.ages, self.next.ages) = keep.then(|| newborn().zip(newborn())).flatten().unzip();
        if self.has_ages() {
            self.activity.wake_inhabited();
            self.pass.abandon();
        }
        self.has_ages()
    }

    fn has_ages(&self) -> bool {
        self.now.ages.is_some()
    }
}

impl Board for CpuBoard {
    fn reframe(&mut self, area: Rect) -> Result<(), EngineError> {
        let mut moved = Self::new(&self.backend, area, self.layout.edges, self.rule)?;
        moved.keep_ages(self.has_ages());
        moved.adopt(self);
        *self = moved;
        Ok(())
    }
}
