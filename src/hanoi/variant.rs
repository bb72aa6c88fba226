//! The sets of rules, and the sizes that each allows.

use serde::{Deserialize, Serialize};

use super::{MAX_DISCS, Move, Peg, Position, Refusal, SetupError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Three pegs, and a disc may go from any to any other.
    #[default]
    Classic,
    FourPegs,
    FivePegs,
    Cyclic,
    Linear,
    /// A dark and a light disc of each size, to be sorted by colour.
    Bicolor,
}

/// Which pegs a disc can reach in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routes {
    Any,
    /// Only the next peg round a ring.
    Ring,
    /// Only the adjacent pegs in the row.
    Neighbours,
}

impl Variant {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::FourPegs, Self::FivePegs, Self::Cyclic, Self::Linear, Self::Bicolor];

    pub fn pegs(self) -> u8 {
        match self {
            Self::FourPegs => 4,
            Self::FivePegs => 5,
            _ => 3,
        }
    }

    pub fn routes(self) -> Routes {
        match self {
            Self::Cyclic => Routes::Ring,
            Self::Linear => Routes::Neighbours,
            _ => Routes::Any,
        }
    }

    /// The most sizes of disc for which a shortest solution from every position can be found.
    pub fn exact_limit(self) -> usize {
        match self {
            // 4¹², 5¹⁰ and 12⁶ positions, each searched in about a second.
            Self::FourPegs => 12,
            Self::FivePegs => 10,
            Self::Bicolor => 6,
            _ => MAX_DISCS.into(),
        }
    }

    /// The most sizes of disc that can be played.
    pub fn limit(self) -> usize {
        if self == Self::Bicolor { self.exact_limit() } else { MAX_DISCS.into() }
    }

    /// Reads what [`Position::letters`] writes.
    pub fn position(self, letters: &str) -> Result<Position, SetupError> {
        let position = match self {
            Self::Bicolor => Position::from_stacks(letters)?,
            _ => Position::from_letters(self.pegs(), letters)?,
        };
        self.check_size(position.largest().into())?;
        Ok(position)
    }

    /// A tower on the first peg, or two towers of alternating colours on the first two.
    pub fn usual_start(self, discs: usize) -> Result<Position, SetupError> {
        let height = self.check_size(discs)?;
        match self {
            Self::Bicolor => Ok(Position::paired(height, |size| (height - size).is_multiple_of(2))),
            _ => Position::tower(self.pegs(), discs, Peg::A),
        }
    }

    /// A tower on the last peg, or a light tower on A and a dark one on B.
    pub fn usual_goal(self, discs: usize) -> Result<Position, SetupError> {
        let height = self.check_size(discs)?;
        match self {
            Self::Bicolor => Ok(Position::paired(height, |_| false)),
            _ => Position::tower(self.pegs(), discs, Peg(self.pegs() - 1)),
        }
    }

    /// The move from `from` to `to`, if the rules allow it in `position`.
    pub fn check(self, position: &Position, from: Peg, to: Peg) -> Result<Move, Refusal> {
        let by_size = position.check(from, to);
        match (self.routes(), by_size) {
            (_, Err(Refusal::NoRoute | Refusal::EmptyPeg(_))) => by_size,
            (Routes::Ring, _) if to != from.round(1) => Err(Refusal::AgainstTheRing { from, next: from.round(1) }),
            (Routes::Neighbours, _) if from.0.abs_diff(to.0) > 1 => Err(Refusal::NotNeighbours { from, to }),
            _ => by_size,
        }
    }

    fn check_size(self, discs: usize) -> Result<u8, SetupError> {
        match self {
            _ if (1..=self.limit()).contains(&discs) => Ok(discs as u8),
            Self::Bicolor => Err(SetupError::PairCount { count: discs, most: self.limit() }),
            _ => Err(SetupError::DiscCount(discs)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closed_route_is_refused_before_the_sizes_are_compared() {
        let position = Variant::Classic.position("AC").unwrap();
        let (from, to) = (Peg::A, Peg::C);
        assert_eq!(Variant::Cyclic.check(&position, from, to), Err(Refusal::AgainstTheRing { from, next: Peg::B }));
        assert_eq!(Variant::Linear.check(&position, from, to), Err(Refusal::NotNeighbours { from, to }));
        assert!(Variant::Cyclic.check(&position, to, from).is_ok());
        assert_eq!(Variant::Cyclic.check(&position, Peg(255), to), Err(Refusal::NoRoute));
    }

    #[test]
    fn two_colours_start_mixed_and_end_with_the_largest_discs_swapped() {
        assert_eq!(Variant::Bicolor.usual_start(3).unwrap().letters(), "3d,2l,1d/3l,2d,1l/");
        assert_eq!(Variant::Bicolor.usual_goal(3).unwrap().letters(), "3l,2l,1l/3d,2d,1d/");
    }
}
