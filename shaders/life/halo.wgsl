// Completes `step.wgsl` with the usual way to see a texel's neighbours: each invocation takes one tile, and carries a
// fifth word of halo through all stages. It needs nothing that WebGPU lacks. `lanes.wgsl` is the other way.

const WORDS = 5u;

fn has_work(id: u32) -> bool {
    return id < slice.tiles;
}

fn column_of(id: u32) -> Column {
    let tile = tile_at(worklist[id]);
    let room = i32(board.size.x - 128u * tile.x);
    let texel_on_board = bits_before(room);
    let halo_on_board = select(0xffff0000u, 0u, tile.x == 0u) | (bits_before(room - 128).x & 0xffffu);
    let left = (tile.x + board.tiles.x - 1u) % board.tiles.x;
    let right = (tile.x + 1u) % board.tiles.x;
    let on_board = woven(ring_of(texel_on_board, halo_on_board));
    return Column(tile.x, left, right, rows_of(tile), room, texel_on_board, halo_on_board, on_board, true);
}

fn ring_of(texel: vec4u, halo: u32) -> Ring {
    return Ring(texel.x, texel.y, texel.z, texel.w, halo);
}

// The words before the ring's first and after its last.
fn beyond_ends(ring: Ring) -> vec2u {
    return vec2(ring[WORDS - 1u], ring[0]);
}

// `bits` moved up by `by` places, or down if that is negative. Either may take them out of the word.
fn shifted(bits: vec4u, by: vec4i) -> vec4u {
    let distance = vec4u(abs(by) & vec4(31));
    return select(select(bits << distance, bits >> distance, by < vec4(0)), vec4(0u), abs(by) > vec4(31));
}

// Loads a ring where a torus's seam is inside a texel: the row's first 16 cells are appended after its last cell, and
// its last 16 are put before its first.
fn stitched(left: vec4u, cells: vec4u, right: vec4u, plane: u32, y: u32) -> Ring {
    // The last texel may hold fewer than 16 cells. Then the tiles on both sides of it need one texel more.
    let is_first = column.x == 0u;
    let beyond = load(plane, vec2(select(0u, max(board.tiles.x, 2u) - 2u, is_first), y));

    let head = vec4(select(beyond.x, right.x, column.right == 0u) & 0xffffu);
    let after = (right.x & column.halo_on_board) | shifted(head, vec4(column.room - 128)).x;

    let last_cells = i32(board.size.x % 128u);
    let tail = sum(shifted(left, vec4(32, 64, 96, 128) - last_cells)) | shifted(beyond, vec4(-last_cells)).w;
    let before = select(left.w, tail, is_first && last_cells != 0);

    let texel = cells | shifted(head, column.room - vec4(0, 32, 64, 96));
    return ring_of(texel, (before & 0xffff0000u) | (after & 0xffffu));
}

fn load_ring(plane: u32, y: u32) -> Ring {
    let left = load(plane, vec2(column.left, y));
    let cells = load(plane, vec2(column.x, y));
    let right = load(plane, vec2(column.right, y));
    if has_seam() {
        return stitched(left, cells, right, plane, y);
    }
    return ring_of(cells, (left.w & 0xffff0000u) | (right.x & 0xffffu));
}
