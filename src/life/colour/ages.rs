//! The ages of the cells in one area, counted in bit planes from the generations that are observed.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::life::engine::{Picture, Pixels, Shade};
use crate::life::{FarPoint, Plane, Point, Rect, TILE, Tile, bit_range};

/// Ages count the generations that a cell has survived, and stop here.
pub const AGE_CAP: u8 = 63;
const AGE_BITS: usize = AGE_CAP.count_ones() as usize;

#[derive(Clone)]
struct AgeTile {
    alive: Tile,
    /// The binary digits of each cell's age, lowest first. Those of dead cells are zero.
    digits: [Tile; AGE_BITS],
}

impl AgeTile {
    const EMPTY: Self = Self { alive: [0; TILE as usize], digits: [[0; TILE as usize]; AGE_BITS] };

    /// Cells that stay alive get older if `time_passes`, and all others are newborn or dead.
    fn observe(&mut self, alive: &Tile, time_passes: bool) {
        for (y, &now) in alive.iter().enumerate() {
            let survivors = now & std::mem::replace(&mut self.alive[y], now);
            let at_cap = self.digits.iter().fold(u64::MAX, |all, digit| all & digit[y]);
            let mut carry = if time_passes { !at_cap } else { 0 };
            for digit in &mut self.digits {
                (digit[y], carry) = ((digit[y] ^ carry) & survivors, carry & digit[y]);
            }
        }
    }

    /// Gives the live cells in `part` of the tile this `age`, where they had none.
    fn assume(&mut self, part: Rect, age: u8) {
        let columns = bit_range(part.min.x, part.max.x);
        for (_, digit) in self.digits.iter_mut().enumerate().filter(|(bit, _)| age >> bit & 1 == 1) {
            (part.min.y as usize..part.max.y as usize).for_each(|y| digit[y] |= self.alive[y] & columns);
        }
    }

    /// Shades the cells of row `y` from column `left` on.
    fn paint(&self, y: usize, left: i64, shades: &mut [Shade]) {
        let mut alive = self.alive[y] & bit_range(left, left + shades.len() as i64);
        while alive != 0 {
            let x = alive.trailing_zeros();
            alive &= alive - 1;
            let age = self.digits.iter().rev().fold(0, |age, digit| 2 * age + (digit[y] >> x & 1) as u8);
            shades[(i64::from(x) - left) as usize] = Shade { density: 255, occupied: 255, tally: 4 * age, decay: 0 };
        }
    }
}

#[derive(Clone, Default)]
pub struct Ages {
    /// The cells that were last observed. Its sides are multiples of [`TILE`].
    area: Option<Rect>,
    /// Keyed by the row and column of their top-left cell. Tiles without live cells are left out.
    tiles: BTreeMap<(i64, i64), Box<AgeTile>>,
}

impl Ages {
    /// The side of the squares in which ages are guessed.
    const GUESS_SIDE: i64 = 16;

    /// Takes in the live `cells` of `area`, whose sides are multiples of [`TILE`].
    /// Cells outside the last area get the age that `guess` gives for their place.
    pub fn observe(&mut self, area: Rect, cells: &Plane, time_passes: bool, guess: impl Fn(Point) -> u8) {
        let (mut earlier, earlier_area) = (std::mem::take(&mut self.tiles), self.area.replace(area));
        let observe = |(corner, alive): (Point, &Tile)| {
            let mut tile = earlier.remove(&(corner.y, corner.x)).unwrap_or_else(|| Box::new(AgeTile::EMPTY));
            tile.observe(alive, time_passes);
            if !earlier_area.is_some_and(|earlier| earlier.contains(corner)) {
                for part in (Rect { min: Point::ZERO, max: Point::splat(TILE / Self::GUESS_SIDE) }).points() {
                    let part = Rect { min: part * Self::GUESS_SIDE, max: (part + 1) * Self::GUESS_SIDE };
                    tile.assume(part, guess(corner + part.centre()));
                }
            }
            ((corner.y, corner.x), tile)
        };
        self.tiles = cells.tiles().map(observe).collect();
    }

    /// A picture of `area` with a block for each cell. Places count from `origin`.
    pub fn paint(&self, origin: FarPoint, area: Rect) -> Picture {
        let size = area.max - area.min;
        let mut shades: Rc<[Shade]> = std::iter::repeat_n(Shade::default(), size.element_product() as usize).collect();
        let lines = Rc::get_mut(&mut shades).expect("no one else has it yet");
        for (&(top, left), tile) in self.tiles.range((area.min.y & -TILE, i64::MIN)..(area.max.y, i64::MIN)) {
            let corner = Point::new(left, top);
            let Some(Rect { min, max }) = area.intersection(Rect { min: corner, max: corner + TILE }) else { continue };
            for y in min.y..max.y {
                let start = ((y - area.min.y) * size.x + min.x - area.min.x) as usize;
                tile.paint((y - top) as usize, min.x - left, &mut lines[start..][..(max.x - min.x) as usize]);
            }
        }
        Picture { corner: origin + area.min.into(), level: 0, size: size.as_uvec2(), pixels: Pixels::Host(shades) }
    }
}
