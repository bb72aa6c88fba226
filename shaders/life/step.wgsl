// The row pipeline: advances a tile by STAGES generations in one walk down its rows.
//
// Each generation is a stage. It takes a row, keeps what it needs of the last two, and hands the next generation of
// the middle one to the next stage. Only the last stage's output is stored, and nothing is shared between invocations.
//
// `plain.wgsl`, or the text that tuned.rs generates, supplies the rest:
//   GROUP_SIZE, STAGES, ROWS_PER_TURN
//   SKIPS                      whether a tile that has not changed may sleep
//   wraps(), has_seam()        the kind of edge; a seam is where a torus closes inside a texel
//   rule(count, alive)         the next state of 128 cells
//   through_all_stages(row, y) `through` for each stage, unrolled so that the stages stay in registers
//   take_turn(y)               `take_row` for ROWS_PER_TURN rows, unrolled

// A texel and 16 cells on each side of it, as a ring of five words: the low half of `halo` follows `cells.w`, and the
// high half leads into `cells.x`. Where the halves meet the cells are wrong, and the damage spreads by a cell each
// generation. So after 16 stages it has eaten the halo, and no more.
struct Row {
    cells: vec4u,
    halo: u32,
}

// For each cell, how many live among itself and its left and right neighbours.
struct Triple {
    ones: Row,
    twos: Row,
}

// For each cell, how many live in its 3×3 block: ones + 2 · (carry + twos) + 4 · fours.
struct Count {
    ones: vec4u,
    carry: vec4u,
    twos: vec4u,
    fours: vec4u,
}

struct Stage {
    above: Triple,
    middle: Triple,
    alive: Row,
}

// What stays the same all the way down a tile.
struct Column {
    x: u32,
    left: u32,
    right: u32,
    top: i32,
    bottom: i32,
    // How many cells there are from the texel's first to the board's right edge.
    room: i32,
    on_board: Row,
}

var<private> column: Column;
var<private> changed: bool;

fn majority(a: vec4u, b: vec4u, c: vec4u) -> vec4u {
    return (a & b) | ((a ^ b) & c);
}

// WGSL has no generics, so a halo goes through the functions for texels in all four lanes. Compilers drop three.
fn halo(row: Row) -> vec4u {
    return vec4(row.halo);
}

fn triple(row: Row) -> Triple {
    let west = (row.cells << vec4(1u)) | (vec4(row.halo, row.cells.xyz) >> vec4(31u));
    let east = (row.cells >> vec4(1u)) | (vec4(row.cells.yzw, row.halo) << vec4(31u));
    let halo_west = (row.halo << 1u) | (row.cells.w >> 31u);
    let halo_east = (row.halo >> 1u) | (row.cells.x << 31u);
    return Triple(
        Row(west ^ east ^ row.cells, halo_west ^ halo_east ^ row.halo),
        Row(majority(west, east, row.cells), majority(vec4(halo_west), vec4(halo_east), halo(row)).x),
    );
}

fn add(a1: vec4u, b1: vec4u, c1: vec4u, a2: vec4u, b2: vec4u, c2: vec4u) -> Count {
    return Count(a1 ^ b1 ^ c1, majority(a1, b1, c1), a2 ^ b2 ^ c2, majority(a2, b2, c2));
}

// Beyond a dead edge nothing lives, in any generation.
fn confined(row: Row, y: i32) -> Row {
    if wraps() {
        return row;
    }
    let inside = select(0u, ALL, u32(y) < board.size.y);
    return Row(row.cells & column.on_board.cells & vec4(inside), row.halo & column.on_board.halo & inside);
}

// Feeds row y + 1 to a stage, and gives row y one generation later.
fn through(stage: ptr<private, Stage>, row: Row, y: i32) -> Row {
    let a = (*stage).above;
    let b = (*stage).middle;
    let c = triple(row);
    let alive = (*stage).alive;
    *stage = Stage(b, c, row);

    let count = add(a.ones.cells, b.ones.cells, c.ones.cells, a.twos.cells, b.twos.cells, c.twos.cells);
    let halo_count = add(halo(a.ones), halo(b.ones), halo(c.ones), halo(a.twos), halo(b.twos), halo(c.twos));
    return confined(Row(rule(count, alive.cells), rule(halo_count, halo(alive)).x), y);
}

// `bits` moved up by `by` places, or down if that is negative. Either may take them out of the word.
fn shifted(bits: vec4u, by: vec4i) -> vec4u {
    let distance = vec4u(abs(by) & vec4(31));
    return select(select(bits << distance, bits >> distance, by < vec4(0)), vec4(0u), abs(by) > vec4(31));
}

// Closes a torus inside a texel: the row's first 16 cells go on after its last, and its last 16 before its first.
fn stitched(left: vec4u, cells: vec4u, right: vec4u, y: u32) -> Row {
    // The last texel may hold fewer than 16 cells. Then the tiles on both sides of it need one texel more.
    let is_first = column.x == 0u;
    let beyond = load(vec2(select(0u, max(board.tiles.x, 2u) - 2u, is_first), y));

    let head = vec4(select(beyond.x, right.x, column.right == 0u) & 0xffffu);
    let after = (right.x & column.on_board.halo) | shifted(head, vec4(column.room - 128)).x;

    let last_cells = i32(board.size.x % 128u);
    let tail = sum(shifted(left, vec4(32, 64, 96, 128) - last_cells)) | shifted(beyond, vec4(-last_cells)).w;
    let before = select(left.w, tail, is_first && last_cells != 0);

    return Row(cells | shifted(head, column.room - vec4(0, 32, 64, 96)), (before & 0xffff0000u) | (after & 0xffffu));
}

fn load_row(y: i32) -> Row {
    let height = i32(board.size.y);
    let wrapped = u32(y + select(0, height, y < 0) - select(0, height, y >= height));
    let left = load(vec2(column.left, wrapped));
    let cells = load(vec2(column.x, wrapped));
    let right = load(vec2(column.right, wrapped));
    if has_seam() {
        return stitched(left, cells, right, wrapped);
    }
    return confined(Row(cells, (left.w & 0xffff0000u) | (right.x & 0xffffu)), y);
}

// Feeds row y to the pipeline, and stores the row that comes out if it belongs to the tile.
fn take_row(y: i32) {
    let cells = through_all_stages(load_row(y), y).cells & column.on_board.cells;
    let finished = y - STAGES;
    if finished >= column.top && finished < column.bottom {
        let texel = vec2(column.x, u32(finished));
        store(texel, cells);
        if SKIPS && !changed {
            changed = any(cells != load(texel));
        }
    }
}

@compute @workgroup_size(GROUP_SIZE)
fn step_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= slice.tiles {
        return;
    }
    let tile = tile_at(worklist[id.x]);
    let top = tile.y * board.tile_rows;
    let room = i32(board.size.x - 128u * tile.x);
    column = Column(
        tile.x,
        (tile.x + board.tiles.x - 1u) % board.tiles.x,
        (tile.x + 1u) % board.tiles.x,
        i32(top),
        i32(min(top + board.tile_rows, board.size.y)),
        room,
        Row(bits_before(room), select(0xffff0000u, 0u, tile.x == 0u) | (bits_before(room - 128).x & 0xffffu)),
    );

    for (var y = column.top - STAGES; y < column.bottom + STAGES; y += ROWS_PER_TURN) {
        take_turn(y);
    }
    if changed || !SKIPS {
        note_change(slice.woken_plane, tile);
    }
}
