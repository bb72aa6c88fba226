//! Ages, as a saturating counter in bit planes.

use fearless_simd::prelude::*;

use super::logic::{self, Bits};
use crate::life::engine::AGE_CAP;

pub const AGE_BITS: usize = AGE_CAP.count_ones() as usize;

/// The ages of a tile's row, least significant bit first, each plane padded to a vector. Dead cells have age zero.
pub type AgeRow = [[u64; 8]; AGE_BITS];

/// Follows the cells of a tile through the generations of a pass.
#[inline(always)]
pub fn grow_older<S: Simd>(ages: &mut [AgeRow], before: &mut [Bits<S>], now: &[Bits<S>], columns: Bits<S>) {
    let simd = columns.simd;
    for ((planes, before), &now) in ages.iter_mut().zip(before).zip(now) {
        let (was_alive, survives) = (*before & columns, *before & columns & now);
        *before = now;
        if !logic::any(was_alive) {
            continue;
        }
        let mut at_cap = survives;
        for plane in &*planes {
            at_cap &= Bits::load_array_ref(simd, plane);
        }
        let mut carry = !at_cap;
        for plane in planes {
            let digit = Bits::load_array_ref(simd, plane);
            ((digit ^ carry) & survives).store_array(plane);
            carry &= digit;
        }
    }
}
