// The cells that an invocation holds of one row, and the bit-sliced adders that count their neighbours.
//
// In halo.wgsl a ring is a texel and a halo of 16 cells on each side, in five words: the low half of the last word is the right
// halo, and the high half is the left one. Where the halves meet the neighbours are wrong, and the error spreads by one
// cell a generation. After 16 stages it has crossed the halo, but has not reached the texel.

alias Ring = array<u32, WORDS>;

// 32 cells of one row with their left and right neighbours. The compiler drops the fields that a rule does not use.
struct Line {
    west: u32,
    centre: u32,
    east: u32,
    // west + centre + east, in binary.
    ones: u32,
    twos: u32,
}

// For each cell, how many live in its 3×3 block: ones + 2 · (carry + twos) + 4 · fours.
struct Count {
    ones: u32,
    carry: u32,
    twos: u32,
    fours: u32,
}

fn majority(a: u32, b: u32, c: u32) -> u32 {
    // NVIDIA's compiler turns the first form into one three-input instruction. Most equivalent forms take more.
    return select((a & (b | c)) | (b & c), (a & b) | (c & (a ^ b)), NARROW_GATES);
}

fn choose(condition: u32, if_set: u32, if_clear: u32) -> u32 {
    return if_clear ^ (condition & (if_set ^ if_clear));
}

fn count_of(a: Line, b: Line, c: Line) -> Count {
    let carry = majority(a.ones, b.ones, c.ones);
    return Count(a.ones ^ b.ones ^ c.ones, carry, a.twos ^ b.twos ^ c.twos, majority(a.twos, b.twos, c.twos));
}
