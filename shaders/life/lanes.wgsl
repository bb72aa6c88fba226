// Completes `step.wgsl` with a halo that is shared. A workgroup is one subgroup, and its lanes take a run of tiles side
// by side. In each stage they get the words next to their own from each other, so they carry four words and not five.
//
// The last lane stores nothing. It holds the word to the right of the run as its first, and the word to the left of the
// run as its last, which closes the lanes into one long ring.

const WORDS = 4u;
const RUN = u32(GROUP_SIZE) - 1u;

var<private> lane: u32;

// A workgroup takes one entry of the list, so its lanes stay together.
fn has_work(id: u32) -> bool {
    return id / u32(GROUP_SIZE) < slice.tiles;
}

// The cells of texel `x` that exist. Beyond a dead edge there are none.
fn cells_on_board(x: i32) -> vec4u {
    return select(bits_before(i32(board.size.x) - 128 * x), vec4(0u), x < 0);
}

fn column_of(id: u32) -> Column {
    // Nothing promises that invocations are numbered like their lanes, so each finds its place by counting.
    lane = subgroupExclusiveAdd(1u);
    let listed = tile_at(worklist[id / u32(GROUP_SIZE)]);
    let first = listed.x - listed.x % RUN;
    let x = first + lane;
    // A lane loads its first two words from the texel `right`, and its last two from `left`.
    let left = select(i32(x), i32(first) - 1, lane == RUN);
    let on_board = vec4(cells_on_board(i32(x)).xy, cells_on_board(left).zw);
    let ring = Ring(on_board.x, on_board.y, on_board.z, on_board.w);
    let wrapped_left = u32(left + i32(board.tiles.x)) % board.tiles.x;
    let stores = lane < RUN && x < board.tiles.x;
    return Column(x, wrapped_left, x % board.tiles.x, rows_of(listed), 0, on_board, 0u, ring, stores);
}

// The words before the ring's first and after its last.
fn beyond_ends(ring: Ring) -> vec2u {
    let lanes = u32(GROUP_SIZE);
    return vec2(subgroupShuffle(ring[WORDS - 1u], (lane + RUN) % lanes), subgroupShuffle(ring[0], (lane + 1u) % lanes));
}

fn load_ring(plane: u32, y: u32) -> Ring {
    let first = load(plane, vec2(column.right, y));
    let last = load(plane, vec2(column.left, y));
    return Ring(first.x, first.y, last.z, last.w);
}
