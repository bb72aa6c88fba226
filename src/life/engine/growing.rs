//! The unbounded plane, on a finite board that is moved and enlarged before anything can reach its edge.

use std::time::Duration;

use super::{Answer, Capabilities, Edit, Engine, EngineError, MovableBoard, Picture, Statistics, Viewport};
use crate::job::{Deadline, Job};
use crate::life::tree::MIDDLE;
use crate::life::{Cells, Point, Rect, Rule};

pub struct Growing {
    board: Box<dyn MovableBoard>,
    area: Rect,
    /// A bound on the live cells. It spreads at the speed of light until a count shrinks it again.
    reach: Option<Rect>,
    /// The room that is restored around the pattern whenever it is measured.
    margin: i64,
    /// A count that is on its way, and the generations that have passed since it was taken.
    measuring: Option<(Answer<Statistics>, u64)>,
    is_prepared: bool,
}

impl Growing {
    /// Where the board has to start.
    pub const FIRST_AREA: Rect = Rect { min: Self::GRID, max: Point::new(Self::GRID.x + 128, Self::GRID.y + 128) };
    /// Where HashLife's squares meet. Far views count their blocks from there, however the board moves.
    const GRID: Point = Point::new(MIDDLE.x as i64, MIDDLE.y as i64);

    pub fn new(board: Box<dyn MovableBoard>, margin: i64) -> Self {
        Self { board, area: Self::FIRST_AREA, reach: None, margin, measuring: None, is_prepared: false }
    }

    /// The generations for which nothing can reach the edge.
    fn room(&self) -> u64 {
        self.reach
            .map_or(u64::MAX, |reach| (reach.min - self.area.min).min(self.area.max - reach.max).min_element() as u64)
    }

    /// Moves or enlarges the board until it holds `reach` and the margin around it.
    fn cover(&mut self, reach: Option<Rect>) -> Result<(), EngineError> {
        if let Some(reach) = reach.filter(|reach| !self.area.encloses(reach.grown(self.margin))) {
            let framed = |room: Point| {
                let (min, max) = (reach.min - room, reach.max + room);
                Rect { min: Self::GRID + ((min - Self::GRID) & !127), max: max.with_x((max.x + 127) & !127) }
            };
            // Growing in proportion makes moves rare. If memory is short, the tight size is used.
            let (roomy, tight) =
                (framed((reach.max - reach.min) / 8 + 2 * self.margin), framed(Point::splat(self.margin)));
            let moved =
                self.board.reframe(roomy).map(|()| roomy).or_else(|_| self.board.reframe(tight).map(|()| tight));
            self.area = moved.map_err(|error| match error {
                EngineError::TooLarge { size, largest } => EngineError::Outgrown { size, largest },
                error => error,
            })?;
        }
        self.reach = reach;
        Ok(())
    }

    /// Takes `added` into the reach.
    fn cover_also(&mut self, added: Option<Rect>) -> Result<(), EngineError> {
        if let Some(added) = added {
            self.cover(Some(self.reach.map_or(added, |reach| reach.union(added))))?;
            self.measuring = None;
        }
        Ok(())
    }

    /// How many of these `generations` the board may run now. Works for about `budget` on making room for more.
    fn allowed(&mut self, generations: u64, budget: Duration) -> Result<u64, EngineError> {
        self.take_measurement()?;
        // Measuring starts while there is room left, so that stepping can go on until the answer arrives.
        if self.measuring.is_none() && self.room() < generations.min(self.margin as u64 / 2) {
            let Some(count) = self.board.count(budget) else { return Ok(0) };
            self.measuring = Some((count, 0));
            self.take_measurement()?;
        }
        let mut allowed = generations.min(self.room());
        if allowed < generations {
            // The board is never told how far the run goes, so it cannot know what is worth preparing.
            self.is_prepared = self.is_prepared || generations > 16 * self.margin as u64 && self.prepare(generations);
            allowed -= allowed % self.stride();
        }
        Ok(allowed)
    }

    fn note_advance(&mut self, completed: u64) -> u64 {
        self.reach = self.reach.map(|reach| reach.grown(completed as i64));
        if let Some((_, since)) = &mut self.measuring {
            *since += completed;
        }
        completed
    }

    fn take_measurement(&mut self) -> Result<(), EngineError> {
        let Some((count, since)) = &mut self.measuring else { return Ok(()) };
        let (since, Some(statistics)) = (*since, count.try_take()) else { return Ok(()) };
        self.measuring = None;
        self.cover(statistics?.bounds.map(|bounds| bounds.grown(since as i64)))
    }
}

impl Engine for Growing {
    fn edit(&mut self, edit: &Edit) -> Result<(), EngineError> {
        let added = match edit {
            Edit::Draw(cells) => cells.bounds(),
            Edit::Plant(_) | Edit::Far(..) => return self.edit(&edit.flattened()?),
            Edit::Fill(area, soup) if !soup.is_empty() => Some(*area),
            Edit::Fill(area, _) if self.reach.is_some_and(|reach| area.encloses(reach)) => {
                (self.reach, self.measuring) = (None, None);
                None
            }
            Edit::Fill(..) | Edit::Erase(_) => None,
        };
        self.cover_also(added)?;
        self.board.edit(edit)
    }

    fn reserve(&mut self, area: Option<Rect>, random_bytes: u64) -> Result<bool, EngineError> {
        self.cover_also(area)?;
        self.board.reserve(area, random_bytes)
    }

    fn is_large(&self) -> bool {
        self.board.is_large()
    }

    fn set_rule(&mut self, rule: Rule) -> Result<(), EngineError> {
        if rule.fills_the_void() {
            return Err(EngineError::EndlessBirth(rule));
        }
        self.is_prepared = false;
        self.board.set_rule(rule)
    }

    fn prepare(&mut self, generations: u64) -> bool {
        self.board.prepare(generations)
    }

    fn advance(&mut self, generations: u64, budget: Duration) -> Result<u64, EngineError> {
        let (deadline, mut total) = (Deadline::after(budget), 0);
        loop {
            let allowed = match self.allowed(generations - total, deadline.left()) {
                // Completed generations have to be told. The next call meets the same obstacle.
                Err(_) if total > 0 => return Ok(total),
                allowed => allowed?,
            };
            let completed = self.board.advance(allowed, deadline.left())?;
            total += self.note_advance(completed);
            if completed < allowed || allowed == 0 || total == generations || deadline.has_passed() {
                return Ok(total);
            }
        }
    }

    fn start_workers(&mut self, generations: u64, budget: Duration) -> Result<(), EngineError> {
        let allowed = self.allowed(generations, budget)?;
        self.board.start_workers(allowed, budget)
    }

    fn join_workers(&mut self) -> u64 {
        let completed = self.board.join_workers();
        self.note_advance(completed)
    }

    fn is_compiling(&self) -> bool {
        self.board.is_compiling()
    }

    fn stride(&self) -> u64 {
        self.board.stride()
    }

    fn finished(&mut self) -> Answer<()> {
        self.board.finished()
    }

    fn count(&mut self, budget: Duration) -> Option<Answer<Statistics>> {
        self.board.count(budget)
    }

    fn read(&mut self, area: Rect) -> Answer<Cells> {
        match self.reach.and_then(|reach| reach.intersection(area)) {
            Some(area) => self.board.read(area),
            None => Job::ready(Ok(Cells::default())),
        }
    }

    fn paint(&mut self, viewport: Viewport) -> Option<Picture> {
        let corner = Self::GRID + ((self.area.min - Self::GRID) >> viewport.level << viewport.level);
        self.board.paint_on_grid(viewport, corner)
    }

    fn block_grid(&self) -> Point {
        Self::GRID
    }

    /// Workers stop where the room ends, which on a small board is long before their budget does.
    fn capabilities(&self) -> Capabilities {
        let capabilities = self.board.capabilities();
        Capabilities { has_workers: capabilities.has_workers && self.is_large(), ..capabilities }
    }
}
