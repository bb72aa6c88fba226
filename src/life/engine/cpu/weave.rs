//! The order of the cells in a patch's row, which is chosen to make their neighbours cheap to find.
//!
//! With AVX-512 a row is one register, and stays the ring that it was gathered as. Elsewhere the ring is cut into two
//! lines, each of half a tile and a halo on both sides. One half of the row then holds the even cells of both lines,
//! alternately, and the other half the odd ones. So one neighbour of each cell is at hand without any shift.

use fearless_simd::{prelude::*, u16x32, u64x4};

use super::layout::{HALO, TILE_WIDTH};
use super::logic::Bits;

const _: () = assert!(HALO == 16 && TILE_WIDTH / 2 + 2 * HALO == 256, "the lines are cut in lanes of 16 bits");

#[inline(always)]
fn stays_a_ring<S: Simd>(_simd: S) -> bool {
    cfg_select! {
        target_arch = "x86_64" => _simd.level().as_avx512().is_some(),
        _ => false,
    }
}

/// Trades the odd bits of `a` for the even bits of `b`. Doing it twice changes nothing.
#[inline(always)]
fn traded<S: Simd>(a: u64x4<S>, b: u64x4<S>) -> (u64x4<S>, u64x4<S>) {
    let difference = (a >> 1 ^ b) & 0x5555_5555_5555_5555;
    (a ^ difference << 1, b ^ difference)
}

#[inline(always)]
pub fn woven<S: Simd>(ring: Bits<S>) -> Bits<S> {
    if stays_a_ring(ring.simd) {
        return ring;
    }
    let lanes: u16x32<S> = ring.bitcast();
    let (left, _) = lanes.rotate_elements_right::<1>().split();
    let (_, right) = lanes.rotate_elements_right::<3>().split();
    let (even, odd) = traded(left.bitcast(), right.bitcast());
    even.combine(odd)
}

/// The tile's cells in their order. What follows them is of no use.
#[inline(always)]
pub fn unwoven<S: Simd>(row: Bits<S>) -> Bits<S> {
    if stays_a_ring(row.simd) {
        return row;
    }
    let (even, odd) = row.split();
    let (left, right) = traded(even, odd);
    let lanes: u16x32<S> = left.combine(right).bitcast();
    let from_left: Bits<S> = lanes.rotate_elements_left::<1>().bitcast();
    let from_right: Bits<S> = lanes.rotate_elements_left::<3>().bitcast();
    let is_left = Bits::load_array(row.simd, [!0, !0, !0, 0xffff_ffff, 0, 0, 0, 0]);
    from_left & is_left | from_right & !is_left
}

/// Each cell's left and right neighbour.
#[inline(always)]
pub fn west_and_east<S: Simd>(row: Bits<S>) -> [Bits<S>; 2] {
    if stays_a_ring(row.simd) {
        return [row << 1 | row.rotate_elements_right::<1>() >> 63, row >> 1 | row.rotate_elements_left::<1>() << 63];
    }
    let (even, odd) = row.split();
    let before_even = odd << 2 | odd.rotate_elements_right::<1>() >> 62;
    let after_odd = even >> 2 | even.rotate_elements_left::<1>() << 62;
    [before_even.combine(even), odd.combine(after_odd)]
}

/// The same in no order, but so that both halves of the row begin their sums with the same two registers.
#[inline(always)]
pub fn beside<S: Simd>(row: Bits<S>) -> [Bits<S>; 2] {
    let [west, east] = west_and_east(row);
    if stays_a_ring(row.simd) {
        return [west, east];
    }
    let ((before_even, even), (odd, after_odd)) = (west.split(), east.split());
    [odd.combine(even), before_even.combine(after_odd)]
}
