//! Ages, as a saturating counter in bit planes.

use fearless_simd::prelude::*;

use super::logic::{self, Bits};
use super::weave::unwoven;
use crate::life::engine::AGE_CAP;

const AGE_BITS: usize = AGE_CAP.count_ones() as usize;

/// The ages of a tile's row, least significant bit first, each plane padded to a vector. Dead cells have age zero.
pub type AgeRow = [[u64; 8]; AGE_BITS];

/// Ages the `columns` of a tile by a whole pass, and says whether that made a difference.
/// `past` holds the tile's rows before each generation of the pass, the oldest first. Only `now` is woven.
#[inline(always)]
pub fn advance_ages<S: Simd>(
    past: &[Bits<S>],
    now: &[Bits<S>],
    columns: Bits<S>,
    old: &[AgeRow],
    target: &mut [AgeRow],
) -> bool {
    let (simd, generations) = (columns.simd, past.len() / now.len());
    let zero = Bits::splat(simd, 0);
    let mut difference = zero;
    for (y, ((&row, old), target)) in now.iter().zip(old).zip(target).enumerate() {
        // Going back through the generations, each cell counts for as long as it was alive. All cells that are still
        // counting have reached `steps`, so the same bits flip for each, and no carry is needed.
        let (mut unbroken, mut ages) = (unwoven(row) & columns, [zero; AGE_BITS]);
        for steps in 1..=generations {
            unbroken &= past[(generations - steps) * now.len() + y];
            for (bit, plane) in ages.iter_mut().enumerate() {
                if steps % (1 << bit) != 0 {
                    break;
                }
                *plane ^= unbroken;
            }
        }
        // Cells that were alive for the whole pass add their old age.
        let mut carry = zero;
        for bit in 0..AGE_BITS {
            (ages[bit], carry) = logic::add(ages[bit], Bits::load_array_ref(simd, &old[bit]) & unbroken, carry);
        }
        for bit in 0..AGE_BITS {
            let saturated = ages[bit] | carry;
            difference |= saturated ^ Bits::load_array_ref(simd, &old[bit]);
            saturated.store_array(&mut target[bit]);
        }
    }
    logic::any(difference)
}
