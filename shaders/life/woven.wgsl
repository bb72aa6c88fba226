// Completes `ring.wgsl` for a kernel that weaves. `unwoven.wgsl` is the other way.
//
// The cells are interleaved: cell x moves to word x % 5, called a strand, and its neighbours lie at the
// same bit of the words before and after. Only the last word and the first are five bits apart. A stage then needs just
// two shifts, which pays for the interleaving where there are many stages.

fn rotated(bits: u32, by: u32) -> u32 {
    return (bits << (by % 32u)) | (bits >> ((32u - by) % 32u));
}

// The mask of the bits of `word` that belong to `strand`. As 5 and 32 are coprime, a strand's masks do not overlap.
fn share_of(word: u32, strand: u32) -> u32 {
    const EVERY_FIFTH = 0x42108421u;
    return EVERY_FIFTH << ((strand + 3u * word) % WORDS);
}

fn woven(ring: Ring) -> Ring {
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
    var texel: vec4u;
    @unroll for (var strand = 0u; strand < WORDS; strand++) {
        let shares = vec4(share_of(0u, strand), share_of(1u, strand), share_of(2u, strand), share_of(3u, strand));
        texel |= vec4(rotated(strands[strand], strand)) & shares;
    }
    return texel;
}

// `centre` is the ring's word number `word`, and the other two adjoin it.
fn line_of(before: u32, centre: u32, after: u32, word: u32) -> Line {
    let west = rotated(before, select(0u, WORDS, word == 0u));
    let east = rotated(after, select(0u, 32u - WORDS, word == WORDS - 1u));
    // An even word and the next one have two addends in common. Adding those first lets them share the gates.
    let first = select(west, east, word % 2u == 0u);
    let last = select(east, west, word % 2u == 0u);
    return Line(west, centre, east, first ^ centre ^ last, majority(first, centre, last));
}
