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
    run: u32,
    listed_set: u32,
    cleared_set: u32,
}

@group(1) @binding(0) var<storage, read_write> pending_slice: PendingSlice;

// Whether no tile before this one in its run is marked. A run is listed once, by its first marked tile.
fn is_first_of_run(index: u32) -> bool {
    for (var other = index - index % board.tiles.x % pending_slice.run; other < index; other++) {
        if (atomicLoad(&marks[pending_slice.listed_set * board.mark_words + other / 32u]) & (1u << (other % 32u))) != 0u {
            return false;
        }
    }
    return true;
}

@compute @workgroup_size(64)
fn schedule(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= pending_slice.words {
        return;
    }
    // In bit-reversed order every slice samples the whole board, so equal slices take about equally long.
    let word = reverseBits(pending_slice.first_word + id.x) >> (32u - firstTrailingBit(board.mark_words));
    var marked = atomicLoad(&marks[pending_slice.listed_set * board.mark_words + word]);
    atomicStore(&marks[pending_slice.cleared_set * board.mark_words + word], 0u);
    if pending_slice.run > 1u {
        for (var rest = marked; rest != 0u; rest &= rest - 1u) {
            let bit = firstTrailingBit(rest);
            marked &= select(~(1u << bit), ALL, is_first_of_run(32u * word + bit));
        }
    }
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
