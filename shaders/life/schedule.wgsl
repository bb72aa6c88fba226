// Lists the marked tiles of a slice, so that the dispatch after it has no idle invocations.

// The same bytes as `Slice` in slice.wgsl, with atomic counters so that this kernel can fill them in.
struct PendingSlice {
    groups: atomic<u32>,
    groups_y: u32,
    groups_z: u32,
    tiles: atomic<u32>,
    first_word: u32,
    words: u32,
    group_size: u32,
    listed_set: u32,
    cleared_set: u32,
}

@group(1) @binding(0) var<storage, read_write> pending_slice: PendingSlice;

@compute @workgroup_size(64)
fn schedule(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= pending_slice.words {
        return;
    }
    // In bit-reversed order every slice samples the whole board, so equal slices take about equally long.
    let word = reverseBits(pending_slice.first_word + id.x) >> (32u - firstTrailingBit(board.mark_words));
    var marked = atomicLoad(&marks[pending_slice.listed_set * board.mark_words + word]);
    atomicStore(&marks[pending_slice.cleared_set * board.mark_words + word], 0u);
    if marked == 0u {
        return;
    }

    var end = atomicAdd(&pending_slice.tiles, countOneBits(marked));
    for (; marked != 0u; marked &= marked - 1u) {
        worklist[end] = 32u * word + firstTrailingBit(marked);
        end++;
    }
    atomicMax(&pending_slice.groups, (end + pending_slice.group_size - 1u) / pending_slice.group_size);
}
