//! Life a cell at a time. Slow, plainly right, and the judge of the other engines, with which it shares no stepping.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use web_time::Instant;

use super::{
    AGE_CAP, Answer, Board, Edit, Engine, EngineError, LARGEST_BOARD_WITH_AGES, Picture, Pixels, Shade, Summary,
    Viewport, capacity,
};
use crate::job::Job;
use crate::life::{Cells, Edges, Point, Rect, Rule, Size};

/// A bit for each cell of a rectangle, in rows of whole words.
struct Grid {
    area: Rect,
    stride: usize,
    words: Vec<u64>,
}

impl Grid {
    fn bytes(size: Size) -> u64 {
        size.width.div_ceil(64).saturating_mul(size.height).saturating_mul(8)
    }

    fn new(area: Rect) -> Option<Self> {
        let words = bytemuck::allocation::try_zeroed_vec(usize::try_from(Self::bytes(area.size()) / 8).ok()?).ok()?;
        Some(Self { area, stride: area.size().width.div_ceil(64) as usize, words })
    }

    fn place(&self, cell: Point) -> (usize, usize) {
        let (x, y) = ((cell.x - self.area.min.x) as usize, (cell.y - self.area.min.y) as usize);
        (y * self.stride + x / 64, x % 64)
    }

    fn get(&self, cell: Point) -> bool {
        let (word, bit) = self.place(cell);
        self.words[word] >> bit & 1 == 1
    }

    fn set(&mut self, cell: Point, alive: bool) {
        let (word, bit) = self.place(cell);
        self.words[word] = self.words[word] & !(1 << bit) | u64::from(alive) << bit;
    }

    /// The live cells in `area`.
    fn cells(&self, area: Rect) -> Cells {
        let mut cells = Cells::default();
        let rows = area.intersection(self.area).map_or(0..0, |area| area.min.y..area.max.y);
        for start in rows.map(|y| self.area.min.with_y(y)) {
            let row = &self.words[self.place(start).0..][..self.stride];
            (0..).step_by(64).zip(row).for_each(|(x, &word)| cells.insert_word(start + Point::X * x, word));
        }
        cells.cropped(area)
    }
}

pub struct Reference {
    now: Grid,
    next: Grid,
    /// The rows of `next` that have been computed.
    rows_done: i64,
    edges: Edges,
    rule: Rule,
    /// Indexed like the bits of `now`.
    ages: Option<Vec<u8>>,
}

impl Reference {
    pub fn new(area: Rect, edges: Edges, rule: Rule) -> Result<Self, EngineError> {
        let size = area.size();
        let grid = || (Grid::bytes(size) <= capacity::host_bytes() / 2).then(|| Grid::new(area)).flatten();
        match (grid(), grid()) {
            (Some(now), Some(next)) => Ok(Self { now, next, rows_done: 0, edges, rule, ages: None }),
            _ => Err(EngineError::TooLarge { size, largest: Self::largest_like(size) }),
        }
    }

    pub fn largest_like(size: Size) -> Size {
        let room = capacity::host_bytes() / 2;
        capacity::largest_like(size, |size| Grid::bytes(size) <= room)
    }

    /// The state of a cell on the board or next to it.
    fn is_alive(&self, cell: Point) -> bool {
        let area = self.now.area;
        if area.contains(cell) {
            self.now.get(cell)
        } else {
            self.edges == Edges::Torus && self.now.get(area.min + (cell - area.min).rem_euclid(area.max - area.min))
        }
    }

    fn compute_row(&mut self, y: i64) {
        const NEIGHBOURS: [(i64, i64); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

        for x in self.now.area.min.x..self.now.area.max.x {
            let mut neighbours = 0;
            for (dx, dy) in NEIGHBOURS {
                neighbours += u8::from(self.is_alive(Point::new(x + dx, y + dy)));
            }
            let cell = Point::new(x, y);
            self.next.set(cell, self.rule.next(self.now.get(cell), neighbours));
        }
    }

    fn age_index(&self, cell: Point) -> usize {
        let (word, bit) = self.now.place(cell);
        64 * word + bit
    }

    fn age(&self, cell: Point) -> u8 {
        self.ages.as_ref().map_or(0, |ages| ages[self.age_index(cell)])
    }

    fn set_age(&mut self, cell: Point, age: u8) {
        let index = self.age_index(cell);
        if let Some(ages) = &mut self.ages {
            ages[index] = age;
        }
    }

    fn finish_generation(&mut self) {
        if self.has_ages() {
            for cell in self.now.area.points() {
                let survives = self.now.get(cell) && self.next.get(cell);
                self.set_age(cell, if survives { (self.age(cell) + 1).min(AGE_CAP) } else { 0 });
            }
        }
        std::mem::swap(&mut self.now, &mut self.next);
        self.rows_done = 0;
    }

    fn set(&mut self, cell: Point, alive: bool) {
        if self.now.area.contains(cell) && self.now.get(cell) != alive {
            self.now.set(cell, alive);
            self.set_age(cell, 0);
        }
    }
}

impl Engine for Reference {
    fn edit(&mut self, edit: &Edit) -> Result<(), EngineError> {
        match edit {
            Edit::Draw(cells) => cells.points().for_each(|cell| self.set(cell, true)),
            Edit::Erase(cells) => cells.points().for_each(|cell| self.set(cell, false)),
            Edit::Fill(area, soup) => {
                for cell in area.intersection(self.now.area).into_iter().flat_map(Rect::points) {
                    let offset = (cell - area.min).as_uvec2();
                    self.set(cell, soup.word(offset.x / 32, offset.y) >> (offset.x % 32) & 1 == 1);
                }
            }
        }
        self.rows_done = 0;
        Ok(())
    }

    fn set_rule(&mut self, rule: Rule) -> Result<(), EngineError> {
        (self.rule, self.rows_done) = (rule, 0);
        Ok(())
    }

    fn advance(&mut self, generations: u64, budget: Duration) -> Result<u64, EngineError> {
        let (start, area, mut completed) = (Instant::now(), self.now.area, 0);
        while completed < generations {
            self.compute_row(area.min.y + self.rows_done);
            self.rows_done += 1;
            if area.min.y + self.rows_done == area.max.y {
                self.finish_generation();
                completed += 1;
            }
            if start.elapsed() >= budget {
                break;
            }
        }
        Ok(completed)
    }

    fn survey(&mut self, _: Duration) -> Option<Answer<Summary>> {
        let cells = self.now.cells(Rect::PLANE);
        let mut hasher = DefaultHasher::new();
        cells.tiles().for_each(|tile| tile.hash(&mut hasher));
        let summary = Summary { population: cells.population().into(), bounds: cells.bounds(), hash: hasher.finish() };
        Some(Job::ready(Ok(summary)))
    }

    fn read(&mut self, area: Rect) -> Answer<Cells> {
        Job::ready(Ok(self.now.cells(area)))
    }

    fn paint(&mut self, viewport: Viewport) -> Option<Picture> {
        let (board, level) = (self.now.area, viewport.level);
        let blocks = viewport.blocks(board)?;
        let mut totals = vec![(0, 0); blocks.size().area() as usize];
        let covered = Rect { min: blocks.min << level, max: blocks.max << level }.translated(board.min);
        for cell in self.now.cells(covered).points() {
            let block = (cell - covered.min) >> level;
            let (population, age) = &mut totals[(block.y * (blocks.max.x - blocks.min.x) + block.x) as usize];
            *population += 1;
            *age += if level <= Viewport::COARSEST_LEVEL_WITH_AGES { self.age(cell).into() } else { 0 };
        }
        let shades = totals.into_iter().map(|(population, age)| Shade::new(population, age, level)).collect();
        Some(Picture::new(board, blocks, level, Pixels::Host(shades)))
    }

    fn keep_ages(&mut self, keep: bool) -> bool {
        let keep = keep && self.now.area.size().area() <= LARGEST_BOARD_WITH_AGES;
        self.ages = keep.then(|| vec![0; 64 * self.now.words.len()]);
        keep
    }

    fn has_ages(&self) -> bool {
        self.ages.is_some()
    }
}

impl Board for Reference {
    fn reframe(&mut self, area: Rect) -> Result<(), EngineError> {
        let mut moved = Self::new(area, self.edges, self.rule)?;
        moved.keep_ages(self.has_ages());
        for cell in self.now.cells(area).points() {
            moved.set(cell, true);
            moved.set_age(cell, self.age(cell));
        }
        *self = moved;
        Ok(())
    }
}
