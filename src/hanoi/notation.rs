//! Positions as text: `ABB` with one disc of each size, and `2d,1l/2l,1d/` with two.

use super::position::check_count;
use super::{Disc, DiscShade, Peg, Position, SetupError};

impl Position {
    /// Reads one peg letter per disc, largest disc first, in either case.
    pub fn from_letters(pegs: u8, letters: &str) -> Result<Self, SetupError> {
        let peg_named = |(letter, place): (char, usize)| {
            let peg = (0..pegs).map(Peg).find(|peg| peg.letter() == letter.to_ascii_uppercase());
            peg.ok_or(SetupError::NoSuchPeg { letter, place, last: Peg(pegs - 1) })
        };
        let places: Vec<_> = letters.trim().chars().zip(1..).map(peg_named).collect::<Result<_, _>>()?;
        check_count(places.len())?;
        Ok(Self::from_pegs(pegs, places.into_iter()))
    }

    /// Reads three pegs of dark and light discs, each from the bottom up.
    pub(super) fn from_stacks(text: &str) -> Result<Self, SetupError> {
        let lists: Vec<_> = text.split('/').map(str::trim).collect();
        if lists.len() != 3 {
            return Err(SetupError::StackCount(lists.len()));
        }
        let stacks = (0..).zip(lists).map(|(peg, list)| read_stack(Peg(peg), list)).collect::<Result<_, _>>()?;
        let position = Self { stacks };
        let count = |size, shade| position.discs().filter(|&(disc, _)| disc == Disc::shaded(size, shade)).count();
        match (1..=position.largest())
            .find(|&size| count(size, DiscShade::Dark) != 1 || count(size, DiscShade::Light) != 1)
        {
            Some(size) => Err(SetupError::Unpaired(size)),
            None => Ok(position),
        }
    }

    pub fn letters(&self) -> String {
        if self.discs().all(|(disc, _)| disc.shade.is_none()) {
            return self.largest_first().into_iter().map(|(_, peg)| peg.letter()).collect();
        }
        let list = |stack: &Vec<Disc>| stack.iter().map(Disc::to_string).collect::<Vec<_>>().join(",");
        self.stacks.iter().map(list).collect::<Vec<_>>().join("/")
    }
}

fn read_stack(peg: Peg, list: &str) -> Result<Vec<Disc>, SetupError> {
    let mut stack: Vec<Disc> = Vec::new();
    for (word, place) in list.split_terminator(',').zip(1..) {
        let disc = read_disc(word.trim()).ok_or(SetupError::NoSuchDisc { peg, place })?;
        if let Some(onto) = stack.last().filter(|onto| onto.size < disc.size) {
            return Err(SetupError::UpsideDown { peg, disc: disc.size, onto: onto.size });
        }
        stack.push(disc);
    }
    Ok(stack)
}

fn read_disc(word: &str) -> Option<Disc> {
    [DiscShade::Dark, DiscShade::Light].into_iter().find_map(|shade| {
        let digits = word.strip_suffix([shade.letter(), shade.letter().to_ascii_uppercase()])?;
        digits.parse().ok().filter(|&size| size > 0).map(|size| Disc::shaded(size, shade))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Variant;

    #[test]
    fn letters_name_the_largest_disc_first() {
        let read = Position::from_letters(3, " abB ").unwrap();
        assert_eq!(read.stack(Peg::A), [Disc::sized(3)]);
        assert_eq!(read.stack(Peg::B), [Disc::sized(2), Disc::sized(1)]);
        assert_eq!(read.letters(), "ABB");
    }

    #[test]
    fn impossible_letters_are_refused_with_their_cause() {
        let error = |letters: &str| Position::from_letters(3, letters).unwrap_err();
        assert_eq!(error(""), SetupError::DiscCount(0));
        assert_eq!(error(&"A".repeat(300)), SetupError::DiscCount(300));
        assert_eq!(error("AÄD"), SetupError::NoSuchPeg { letter: 'Ä', place: 2, last: Peg::C });
        assert_eq!(error("ABD"), SetupError::NoSuchPeg { letter: 'D', place: 3, last: Peg::C });
    }

    #[test]
    fn stacks_keep_the_order_of_equal_discs() {
        assert_eq!(Position::from_stacks(" / 2L, 2d,1d /1l").unwrap().letters(), "/2l,2d,1d/1l");
    }

    #[test]
    fn impossible_stacks_are_refused_with_their_cause() {
        for (text, error) in [
            ("AAB", SetupError::StackCount(1)),
            ("1d/1l//", SetupError::StackCount(4)),
            ("//", SetupError::PairCount { count: 0, most: 6 }),
            ("1d/1ä/", SetupError::NoSuchDisc { peg: Peg::B, place: 1 }),
            ("1d,0l//", SetupError::NoSuchDisc { peg: Peg::A, place: 2 }),
            ("2l/1l/1d,2d", SetupError::UpsideDown { peg: Peg::C, disc: 2, onto: 1 }),
            ("2d,1l/2d,1d/", SetupError::Unpaired(2)),
            ("255d/255l/", SetupError::Unpaired(1)),
        ] {
            assert_eq!(Variant::Bicolor.position(text), Err(error), "{text}");
        }
    }
}
