//! All positions of a variant, numbered without gaps, and the moves between those numbers.
//!
//! A number has a digit for each size of disc, with the smallest size last.

use crate::hanoi::{DiscShade, Peg, Position};

pub(super) trait Space {
    /// The ways in which the discs of one size can lie.
    const RADIX: u32;

    fn digit(position: &Position, size: u8) -> u32;

    /// Calls `visit` with the pegs of each legal move, and the number of the position that it leads to.
    fn moves(number: u32, sizes: u8, visit: impl FnMut(Peg, Peg, u32));

    fn number(position: &Position) -> u32 {
        (1..=position.largest()).rev().fold(0, |number, size| number * Self::RADIX + Self::digit(position, size))
    }
}

/// One disc of each size. Its digit is its peg.
pub(super) struct Singles<const PEGS: u32>;

impl<const PEGS: u32> Space for Singles<PEGS> {
    const RADIX: u32 = PEGS;

    fn digit(position: &Position, size: u8) -> u32 {
        position.smallest_first()[usize::from(size) - 1].0.into()
    }

    fn moves(number: u32, sizes: u8, mut visit: impl FnMut(Peg, Peg, u32)) {
        // The pegs that hold nothing smaller than the current disc.
        let mut open: u32 = (1 << PEGS) - 1;
        let (mut rest, mut weight) = (number, 1);
        for _ in 0..sizes {
            let from = rest % PEGS;
            if open >> from & 1 == 1 {
                open ^= 1 << from;
                let mut targets = open;
                while targets != 0 {
                    let to = targets.trailing_zeros();
                    visit(Peg(from as u8), Peg(to as u8), number - from * weight + to * weight);
                    targets &= targets - 1;
                }
                if open.is_power_of_two() {
                    return;
                }
            }
            (rest, weight) = (rest / PEGS, weight * PEGS);
        }
    }
}

/// A dark and a light disc of each size, on three pegs.
pub(super) struct Pairs;

impl Pairs {
    /// Digits below this one give the pegs of both discs, with the dark one on top if they share a peg.
    const LIGHT_ON_TOP: u32 = 9;

    fn encode(dark: u32, light: u32, upper: DiscShade) -> u32 {
        if dark == light && upper == DiscShade::Light { Self::LIGHT_ON_TOP + dark } else { 3 * dark + light }
    }
}

impl Space for Pairs {
    const RADIX: u32 = 12;

    fn digit(position: &Position, size: u8) -> u32 {
        let (mut pegs, mut upper) = ([0; 2], DiscShade::Dark);
        for (disc, peg) in position.discs().filter(|(disc, _)| disc.size == size) {
            upper = disc.shade.unwrap_or(upper);
            pegs[upper as usize] = peg.0.into();
        }
        Self::encode(pegs[DiscShade::Dark as usize], pegs[DiscShade::Light as usize], upper)
    }

    fn moves(number: u32, sizes: u8, mut visit: impl FnMut(Peg, Peg, u32)) {
        let mut open = [true; 3];
        let (mut rest, mut weight) = (number, 1);
        for _ in 0..sizes {
            let digit = rest % Self::RADIX;
            let (dark, light, upper) = match digit.checked_sub(Self::LIGHT_ON_TOP) {
                Some(peg) => (peg, peg, DiscShade::Light),
                None => (digit / 3, digit % 3, DiscShade::Dark),
            };
            for (shade, from) in [(DiscShade::Dark, dark), (DiscShade::Light, light)] {
                let is_free = open[from as usize] && (dark != light || shade == upper);
                for to in (0..3).filter(|&to| is_free && to != from && open[to as usize]) {
                    let (dark, light) = if shade == DiscShade::Dark { (to, light) } else { (dark, to) };
                    let next = number - digit * weight + Self::encode(dark, light, shade) * weight;
                    visit(Peg(from as u8), Peg(to as u8), next);
                }
            }
            (open[dark as usize], open[light as usize]) = (false, false);
            (rest, weight) = (rest / Self::RADIX, weight * Self::RADIX);
        }
    }
}
