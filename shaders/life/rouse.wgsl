// Wakes the tiles that need not stay as they are under another rule or another number of stages.

// An invocation takes the 32 tiles of one word of marks.
@compute @workgroup_size(64)
fn rouse(@builtin(global_invocation_id) id: vec3u) {
    for (var index = 32u * id.x; index < min(32u * id.x + 32u, board.tiles.x * board.tiles.y); index++) {
        let stale = (atomicLoad(&marks[STALE * board.mark_words + id.x]) & (1u << (index % 32u))) != 0u;
        let void_gives_birth = (board.birth & 1u) != 0u;
        if stale || census[index].population != 0u || void_gives_birth {
            wake_around(slice.listed_set, tile_at(index));
        }
    }
}
