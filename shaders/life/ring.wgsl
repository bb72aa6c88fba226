// The cells that an invocation holds of one row, and the bit-sliced adders that count their neighbours.
//
// In halo.wgsl a ring is a texel and a halo of 16 cells on each side, in five words: the low half of the last word is the right
// halo, and the high half is the left one. Where the halves meet the neighbours are wrong, and the error spreads by one
// cell a generation. After 16 stages it has crossed the halo, but has not reached the texel.
//
// With WEAVES the cells are interleaved: cell x moves to word x % 5, called a strand, and its neighbours lie at the
// same bit of the words before and after. Only the last word and the first are five bits apart. A stage then needs just
// two shifts, which pays for the interleaving where there are many stages.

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

fn rotated(bits: u32, by: u32) -> u32 {
    return (bits << (by % 32u)) | (bits >> ((32u - by) % 32u));
}

// The mask of the bits of `word` that belong to `strand`. As 5 and 32 are coprime, a strand's masks do not overlap.
fn share_of(word: u32, strand: u32) -> u32 {
    const EVERY_FIFTH = 0x42108421u;
    return EVERY_FIFTH << ((strand + 3u * word) % WORDS);
}

fn woven(ring: Ring) -> Ring {
    if !WEAVES {
        return ring;
    }
    var strands: Ring;
    @unroll for (var strand = 0u; strand < WORDS; strand++) {
        @unroll for (var word = 0u; word < WORDS; word++) {
            strands[strand] |= ring[word] & share_of(word, strand);
        }
        strands[strand] = rotated(strands[strand], 32u - strand);
    }
    return strands;
}

fn texel_of(strands: Ring) -> vec4u {
    if !WEAVES {
        return vec4(strands[0], strands[1], strands[2], strands[3]);
    }
    var texel: vec4u;
    @unroll for (var strand = 0u; strand < WORDS; strand++) {
        let shares = vec4(share_of(0u, strand), share_of(1u, strand), share_of(2u, strand), share_of(3u, strand));
        texel |= vec4(rotated(strands[strand], strand)) & shares;
    }
    return texel;
}

fn majority(a: u32, b: u32, c: u32) -> u32 {
    if NARROW_GATES {
        return (a & b) | (c & (a ^ b));
    }
    // NVIDIA's compiler turns this form into one three-input instruction. Most equivalent forms take more.
    return (a & (b | c)) | (b & c);
}

fn choose(condition: u32, if_set: u32, if_clear: u32) -> u32 {
    return if_clear ^ (condition & (if_set ^ if_clear));
}

// `centre` is the ring's word number `word`, and the other two adjoin it.
fn line_of(before: u32, centre: u32, after: u32, word: u32) -> Line {
    if !WEAVES {
        let west = (centre << 1u) | (before >> 31u);
        let east = (centre >> 1u) | (after << 31u);
        return Line(west, centre, east, west ^ east ^ centre, majority(west, east, centre));
    }
    let west = rotated(before, select(0u, WORDS, word == 0u));
    let east = rotated(after, select(0u, 32u - WORDS, word == WORDS - 1u));
    // An even word and the next one have two addends in common. Adding those first lets them share the gates.
    let first = select(west, east, word % 2u == 0u);
    let last = select(east, west, word % 2u == 0u);
    return Line(west, centre, east, first ^ centre ^ last, majority(first, centre, last));
}

fn count_of(a: Line, b: Line, c: Line) -> Count {
    let carry = majority(a.ones, b.ones, c.ones);
    return Count(a.ones ^ b.ones ^ c.ones, carry, a.twos ^ b.twos ^ c.twos, majority(a.twos, b.twos, c.twos));
}
