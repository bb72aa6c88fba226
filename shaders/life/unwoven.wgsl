// Completes `ring.wgsl` for a kernel that leaves the cells in their order. `woven.wgsl` is the other way.

fn woven(ring: Ring) -> Ring {
    return ring;
}

fn texel_of(ring: Ring) -> vec4u {
    return vec4(ring[0], ring[1], ring[2], ring[3]);
}

// `centre` is the ring's word number `word`, and the other two adjoin it.
fn line_of(before: u32, centre: u32, after: u32, word: u32) -> Line {
    let west = (centre << 1u) | (before >> 31u);
    let east = (centre >> 1u) | (after << 31u);
    return Line(west, centre, east, west ^ east ^ centre, majority(west, east, centre));
}
