//! Shortest solutions on three pegs between any two positions, as O(n) transfers of whole towers in closed form.

use crate::hanoi::{Disc, Move, Peg, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Classic {
    start: PegMasks,
    /// Each transfer with the number of moves that come before it.
    transfers: Vec<(u128, ClassicTransfer)>,
    length: u128,
}

impl Classic {
    pub fn between(start: &Position, goal: &Position) -> Self {
        let (start, goal) = (PegMasks::of(start), PegMasks::of(goal));
        let Some(disc) = (1..=start.discs()).rev().find(|&disc| start.peg_of(disc) != goal.peg_of(disc)) else {
            return Self::new(start, []);
        };
        let (from, to) = (start.peg_of(disc), goal.peg_of(disc));
        let (spare, smaller) = (Peg::third(from, to), disc - 1);

        // The largest misplaced disc goes straight to its peg, or by way of the spare one. It never pays to move it
        // three times, but twice can be shorter: ABB to BAA takes 5 moves that way, and 7 the other.
        let straight =
            [start.gather(smaller, spare), vec![ClassicTransfer::single(disc, from, to)], goal.scatter(smaller, spare)];
        let roundabout = [
            start.gather(smaller, to),
            vec![
                ClassicTransfer::single(disc, from, spare),
                ClassicTransfer::tower(smaller, to, from),
                ClassicTransfer::single(disc, spare, to),
            ],
            goal.scatter(smaller, from),
        ];
        let [straight, roundabout] = [straight, roundabout].map(|parts| Self::new(start, parts.concat()));
        if roundabout.length < straight.length { roundabout } else { straight }
    }

    fn new(start: PegMasks, transfers: impl IntoIterator<Item = ClassicTransfer>) -> Self {
        let mut solution = Self { start, transfers: Vec::new(), length: 0 };
        for transfer in transfers.into_iter().filter(|transfer| transfer.height > 0) {
            solution.transfers.push((solution.length, transfer));
            solution.length += u128::from(transfer.length());
        }
        solution
    }

    pub fn length(&self) -> u128 {
        self.length
    }

    pub fn move_after(&self, made: u128) -> Option<Move> {
        (made < self.length).then(|| {
            let (before, transfer) = self.transfers[self.transfers.partition_point(|&(before, _)| before <= made) - 1];
            transfer.move_after((made - before) as u64)
        })
    }

    pub fn position_after(&self, made: u128) -> Position {
        let mut masks = self.start;
        for &(before, transfer) in self.transfers.iter().take_while(|&&(before, _)| before < made) {
            match u64::try_from(made - before) {
                Ok(made) if made < transfer.length() => {
                    for rank in 1..=transfer.height {
                        masks.put(1 << (transfer.smaller + rank - 1), transfer.peg_after(made, rank));
                    }
                }
                _ => masks.put(transfer.length() << transfer.smaller, transfer.to),
            }
        }
        Position::from_pegs(3, (1..=masks.discs()).rev().map(|disc| masks.peg_of(disc)))
    }
}

/// A bit mask of discs for each peg. Disc 1 is bit 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PegMasks([u64; 3]);

impl PegMasks {
    fn of(position: &Position) -> Self {
        Self([Peg::A, Peg::B, Peg::C].map(|peg| position.stack(peg).iter().map(|disc| 1 << (disc.size - 1)).sum()))
    }

    fn discs(self) -> u8 {
        self.0.iter().sum::<u64>().count_ones() as u8
    }

    fn peg_of(self, disc: u8) -> Peg {
        let [_, on_b, on_c] = self.0.map(|discs| (discs >> (disc - 1)) as u8 & 1);
        Peg(on_b + 2 * on_c)
    }

    fn put(&mut self, discs: u64, on: Peg) {
        self.0 = self.0.map(|others| others & !discs);
        self.0[on.index()] |= discs;
    }

    /// The one shortest way to pile the `height` smallest discs on `target`.
    fn gather(self, height: u8, mut target: Peg) -> Vec<ClassicTransfer> {
        // Planned backwards: before a disc can move, all smaller ones must wait on the third peg.
        let mut plan = Vec::new();
        for disc in (1..=height).rev() {
            let peg = self.peg_of(disc);
            if peg != target {
                let spare = Peg::third(peg, target);
                plan.extend([
                    ClassicTransfer::tower(disc - 1, spare, target),
                    ClassicTransfer::single(disc, peg, target),
                ]);
                target = spare;
            }
        }
        plan.reverse();
        plan
    }

    /// The one shortest way to deal a pile of the `height` smallest discs from `source` to their places here.
    fn scatter(self, height: u8, source: Peg) -> Vec<ClassicTransfer> {
        let undo = |transfer: ClassicTransfer| ClassicTransfer { from: transfer.to, to: transfer.from, ..transfer };
        self.gather(height, source).into_iter().rev().map(undo).collect()
    }
}

/// The textbook solution for a tower of `height` consecutive discs, while the `smaller` ones stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ClassicTransfer {
    smaller: u8,
    height: u8,
    from: Peg,
    to: Peg,
}

impl ClassicTransfer {
    fn single(disc: u8, from: Peg, to: Peg) -> Self {
        Self { smaller: disc - 1, height: 1, from, to }
    }

    fn tower(height: u8, from: Peg, to: Peg) -> Self {
        Self { smaller: 0, height, from, to }
    }

    /// 2ⁿ − 1, which is also the bit mask of the n smallest discs.
    fn length(self) -> u64 {
        u64::MAX >> (64 - self.height)
    }

    /// Where the tower's `rank`th disc from the top is. Each disc goes round the pegs in one direction,
    /// opposite to its neighbours', and first moves halfway through its period of 2^rank moves.
    fn peg_after(self, made: u64, rank: u8) -> Peg {
        let half_periods = made >> (rank - 1);
        let steps = half_periods.div_ceil(2) % 3;
        let spare = Peg::third(self.from, self.to);
        let like_the_largest = (self.height - rank).is_multiple_of(2);
        let round = if like_the_largest { [self.from, self.to, spare] } else { [self.from, spare, self.to] };
        round[steps as usize]
    }

    fn move_after(self, made: u64) -> Move {
        let rank = made.trailing_ones() as u8 + 1;
        let disc = Disc::sized(self.smaller + rank);
        Move { disc, from: self.peg_after(made, rank), to: self.peg_after(made + 1, rank) }
    }
}
