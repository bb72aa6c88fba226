//! The 51 ways in which a cell's live neighbours can lie, up to rotation and reflection, and Hensel's letters for them.

use std::fmt;

/// A 3×3 block of cells: bit `3 · row + column` is set for a live one.
pub type Block = u16;

pub const CENTRE: Block = 1 << 4;
const RING: Block = 0x1ff & !CENTRE;

/// For up to four neighbours: each letter, and a block that has its shape, with a row to each octal digit.
/// Beyond four, a letter stands for the shape of the dead neighbours.
const LETTERS: [&[(char, Block)]; 5] = [
    &[(' ', 0)],
    &[('c', 0o001), ('e', 0o002)],
    &[('a', 0o003), ('c', 0o005), ('e', 0o012), ('i', 0o202), ('k', 0o041), ('n', 0o401)],
    &[
        ('a', 0o013),
        ('c', 0o105),
        ('e', 0o052),
        ('i', 0o007),
        ('j', 0o043),
        ('k', 0o241),
        ('n', 0o045),
        ('q', 0o403),
        ('r', 0o203),
        ('y', 0o205),
    ],
    &[
        ('a', 0o047),
        ('c', 0o505),
        ('e', 0o252),
        ('i', 0o055),
        ('j', 0o243),
        ('k', 0o215),
        ('n', 0o107),
        ('q', 0o413),
        ('r', 0o053),
        ('t', 0o207),
        ('w', 0o443),
        ('y', 0o145),
        ('z', 0o603),
    ],
];

/// Shapes are numbered by count, and then by letter. This is the first of each count.
const FIRST: [u8; 10] = [0, 1, 3, 9, 19, 32, 42, 48, 50, 51];

const SHAPE_OF_BLOCK: [Shape; 512] = {
    let (mut shapes, mut number) = ([Shape(0); 512], 0);
    while number < FIRST[9] {
        let (mut block, mut image) = (Shape(number).example(), 0);
        // Two mirrors at 45°, taken in turn, lead through all eight symmetries of the square.
        while image < 8 {
            (shapes[block as usize], shapes[(block | CENTRE) as usize]) = (Shape(number), Shape(number));
            block = if image % 2 == 0 { flipped(block) } else { transposed(block) };
            image += 1;
        }
        number += 1;
    }
    shapes
};

const fn flipped(block: Block) -> Block {
    block >> 6 | block & 0o070 | (block & 0o007) << 6
}

const fn transposed(block: Block) -> Block {
    block & 0o421 | (block & 0o042) << 2 | block >> 2 & 0o042 | (block & 0o004) << 4 | block >> 4 & 0o004
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(u8);

impl Shape {
    /// The shape of the neighbours in `block`. Its centre is ignored.
    pub fn of(block: Block) -> Self {
        SHAPE_OF_BLOCK[usize::from(block) % 512]
    }

    /// All shapes of so many neighbours, in the order of their letters.
    pub fn all_of(count: u8) -> impl ExactSizeIterator<Item = Self> + Clone {
        (FIRST[usize::from(count)]..FIRST[usize::from(count) + 1]).map(Self)
    }

    pub const fn count(self) -> u8 {
        let mut count = 0;
        while FIRST[count + 1] <= self.0 {
            count += 1;
        }
        count as u8
    }

    /// `None` for no neighbours and for eight, which can lie in only one way.
    pub const fn letter(self) -> Option<char> {
        if self.count().is_multiple_of(8) { None } else { Some(self.entry().0) }
    }

    /// A block of this shape, with a dead centre.
    pub const fn example(self) -> Block {
        if self.count() <= 4 { self.entry().1 } else { self.entry().1 ^ RING }
    }

    const fn entry(self) -> (char, Block) {
        let count = self.count() as usize;
        LETTERS[if count <= 4 { count } else { 8 - count }][(self.0 - FIRST[count]) as usize]
    }
}

/// Such as `2a`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count(), String::from_iter(self.letter()))
    }
}

/// A set of shapes: one half of a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shapes(u64);

impl Shapes {
    /// A bit for each shape, by count and then by letter. Bits beyond the last are dropped.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << FIRST[9]) - 1))
    }

    const fn of_count(count: usize) -> u64 {
        (1 << FIRST[count + 1]) - (1 << FIRST[count])
    }

    /// All shapes of each count whose bit is set.
    pub const fn of_counts(mask: u16) -> Self {
        let (mut shapes, mut count) = (0, 0);
        while count <= 8 {
            shapes |= Self::of_count(count) * (mask >> count & 1) as u64;
            count += 1;
        }
        Self(shapes)
    }

    /// A bit for each count that has any shape in the set.
    pub fn counts(self) -> u16 {
        (0..=8).map(|count| u16::from(self.0 & Self::of_count(count) != 0) << count).sum()
    }

    /// With all shapes of each count that it has any of.
    pub fn whole_counts(self) -> Self {
        Self::of_counts(self.counts())
    }

    /// Whether the set has some shapes of this count, but not all.
    pub fn splits(self, count: u8) -> bool {
        let all = Self::of_count(count.into());
        self.0 & all != 0 && self.0 & all != all
    }

    pub fn contains(self, shape: Shape) -> bool {
        self.0 >> shape.0 & 1 == 1
    }

    pub fn toggled(self, shape: Shape) -> Self {
        Self(self.0 ^ 1 << shape.0)
    }

    /// With all shapes of this count, or with none if it had them all.
    pub fn toggled_count(self, count: u8) -> Self {
        let all = Self::of_count(count.into());
        Self(if self.0 & all == all { self.0 & !all } else { self.0 | all })
    }

    /// Reads `2-a34q`.
    pub(super) const fn parse(mut text: &[u8]) -> Option<Self> {
        let mut shapes = 0;
        while let [digit @ b'0'..=b'8', rest @ ..] = text {
            let (count, is_negated) = ((*digit - b'0') as usize, matches!(rest, [b'-', ..]));
            text = rest.split_at(is_negated as usize).1;
            let mut listed = 0;
            while let [letter @ b'a'..=b'z', rest @ ..] = text {
                let mut number = FIRST[count];
                while !matches!(Shape(number).letter(), Some(known) if known == *letter as char) {
                    number += 1;
                    if number == FIRST[count + 1] {
                        return None;
                    }
                }
                (listed, text) = (listed | 1 << number, rest);
            }
            shapes |= if is_negated || listed == 0 { Self::of_count(count) & !listed } else { listed };
        }
        if text.is_empty() { Some(Self(shapes)) } else { None }
    }

    /// A count with its letters, as Golly writes them: the shorter of `2a` and `2-ceikn`, and in a tie the first.
    pub fn spelling(self, count: u8) -> Option<String> {
        let letters = |present: bool| -> String {
            Shape::all_of(count).filter(|&shape| self.contains(shape) == present).filter_map(Shape::letter).collect()
        };
        (self.counts() >> count & 1 == 1).then(|| match (letters(true), letters(false)) {
            (_, absent) if absent.is_empty() => count.to_string(),
            (present, absent) if present.len() <= absent.len() + 1 => format!("{count}{present}"),
            (_, absent) => format!("{count}-{absent}"),
        })
    }
}

impl fmt::Display for Shapes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..=8).filter_map(|count| self.spelling(count)).try_for_each(|spelling| f.write_str(&spelling))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shapes_divide_all_blocks_among_them() {
        for block in 0..512 {
            let shape = Shape::of(block);
            assert_eq!(u32::from(shape.count()), (block & RING).count_ones(), "{block:03o}");
            assert_eq!([flipped(block), transposed(block)].map(Shape::of), [shape; 2]);
        }
        assert!((0..=8).flat_map(Shape::all_of).all(|shape| Shape::of(shape.example()) == shape));
    }

    #[test]
    fn four_dead_neighbours_have_the_shape_that_golly_lists() {
        let opposite = |shape: Shape| Shape::of(!shape.example() & RING).letter();
        assert_eq!(Shape::all_of(4).filter_map(opposite).collect::<String>(), "aectykrwniqjz");
    }
}
