// The row pipeline: advances a tile by STAGES generations in one walk down its rows.
//
// Each generation is a stage. It takes a row, keeps what it needs of the last two, and hands the next generation of
// the middle one to the next stage. Only the last stage's output is stored, and nothing is shared between invocations.
//
// `plain.wgsl`, or the text that recipe.rs generates, supplies the rest:
//   GROUP_SIZE, STAGES, ROWS_PER_TURN
//   SKIPS                      whether a tile that has not changed may sleep
//   COMPARES_ALL               whether to go on comparing rows after one has changed
//   PLANES, OLDEST             the bit planes of a cell, and what those of the dying hold in the last state
//   wraps(), has_seam()        the kind of edge; a seam is where a torus closes inside a texel
//   lives(above, level, below) which of 128 cells the rule lets live
//   through_all_stages(row, y) `through` for each stage, unrolled so that the stages stay in registers
//   take_turn(y)               `take_row` for ROWS_PER_TURN rows, unrolled
// recipe.rs also writes out each loop over the planes.

// The states of 128 cells.
alias States = array<vec4u, PLANES>;

// A texel and 16 cells on each side of it, as a ring of five words: the low half of the halo follows the texel's `w`,
// and the high half leads into its `x`. Where the halves meet the cells are wrong, and the damage spreads by a cell
// each generation. So after 16 stages it has eaten the halo, and no more.
//
// WGSL has no generics, so the halo goes through the same functions as the texel. Only its `x` is ever used, and
// compilers drop the other three lanes.
struct Row {
    texel: States,
    halo: States,
}

// All that a rule can ask of a row. What it does not ask for takes no register.
struct Line {
    west: vec4u,
    centre: vec4u,
    east: vec4u,
    // The sum of those three.
    ones: vec4u,
    twos: vec4u,
}

// For each cell, how many live in its 3×3 block: ones + 2 · (carry + twos) + 4 · fours.
struct Count {
    ones: vec4u,
    carry: vec4u,
    twos: vec4u,
    fours: vec4u,
}

// The last two rows that went into a stage.
struct Recent {
    above: Line,
    level: Line,
    states: States,
}

struct Stage {
    texel: Recent,
    halo: Recent,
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
    texel_on_board: vec4u,
    halo_on_board: u32,
}

// One plane of a row.
struct Ring {
    texel: vec4u,
    halo: u32,
}

var<private> column: Column;
// The next row is asked for early, so that it arrives while this one goes through the stages.
var<private> upcoming: Row;
var<private> changed: bool;

// Of six spellings tried, NVIDIA's compiler makes one instruction only of this and of the three `&` in a row.
fn majority(a: vec4u, b: vec4u, c: vec4u) -> vec4u {
    return (a & (b | c)) | (b & c);
}

fn choose(condition: vec4u, if_set: vec4u, if_clear: vec4u) -> vec4u {
    return if_clear ^ (condition & (if_set ^ if_clear));
}

// `before` and `after` hold the words that adjoin those of `centre`.
fn line_of(before: vec4u, centre: vec4u, after: vec4u) -> Line {
    let west = (centre << vec4(1u)) | (before >> vec4(31u));
    let east = (centre >> vec4(1u)) | (after << vec4(31u));
    return Line(west, centre, east, west ^ east ^ centre, majority(west, east, centre));
}

fn count_of(a: Line, b: Line, c: Line) -> Count {
    let carry = majority(a.ones, b.ones, c.ones);
    return Count(a.ones ^ b.ones ^ c.ones, carry, a.twos ^ b.twos ^ c.twos, majority(a.twos, b.twos, c.twos));
}

// Under a Generations rule a cell that fails to survive counts up through the dying states, and cannot be born.
fn next_states(recent: Recent, below: Line) -> States {
    var states = recent.states;
    states[0] = lives(recent.above, recent.level, below);
    if PLANES > 1u {
        var dying = vec4(0u);
        var oldest = vec4(ALL);
        for (var plane = 1u; plane < PLANES; plane++) {
            dying |= states[plane];
            oldest &= select(~states[plane], states[plane], ((OLDEST >> (plane - 1u)) & 1u) != 0u);
        }
        var carry = dying | (recent.states[0] & ~states[0]);
        states[0] &= ~dying;
        for (var plane = 1u; plane < PLANES; plane++) {
            let digit = states[plane];
            states[plane] = (digit ^ carry) & ~oldest;
            carry &= digit;
        }
    }
    return states;
}

// Beyond a dead edge nothing lives, in any generation. What dies there is never stored, and affects nothing.
fn confined(row: Row, y: i32) -> Row {
    var confined = row;
    if !wraps() {
        let inside = select(0u, ALL, u32(y) < board.size.y);
        confined.texel[0] &= column.texel_on_board & vec4(inside);
        confined.halo[0] &= vec4(column.halo_on_board & inside);
    }
    return confined;
}

// Feeds row y + 1 to a stage, and gives row y one generation later.
fn through(stage: ptr<private, Stage>, row: Row, y: i32) -> Row {
    let cells = row.texel[0];
    let halo = row.halo[0].x;
    let texel_below = line_of(vec4(halo, cells.xyz), cells, vec4(cells.yzw, halo));
    let halo_below = line_of(cells.wwww, vec4(halo), cells.xxxx);

    let old = *stage;
    *stage = Stage(Recent(old.texel.level, texel_below, row.texel), Recent(old.halo.level, halo_below, row.halo));
    return confined(Row(next_states(old.texel, texel_below), next_states(old.halo, halo_below)), y);
}

// `bits` moved up by `by` places, or down if that is negative. Either may take them out of the word.
fn shifted(bits: vec4u, by: vec4i) -> vec4u {
    let distance = vec4u(abs(by) & vec4(31));
    return select(select(bits << distance, bits >> distance, by < vec4(0)), vec4(0u), abs(by) > vec4(31));
}

// Closes a torus inside a texel: the row's first 16 cells go on after its last, and its last 16 before its first.
fn stitched(left: vec4u, cells: vec4u, right: vec4u, plane: u32, y: u32) -> Ring {
    // The last texel may hold fewer than 16 cells. Then the tiles on both sides of it need one texel more.
    let is_first = column.x == 0u;
    let beyond = load(plane, vec2(select(0u, max(board.tiles.x, 2u) - 2u, is_first), y));

    let head = vec4(select(beyond.x, right.x, column.right == 0u) & 0xffffu);
    let after = (right.x & column.halo_on_board) | shifted(head, vec4(column.room - 128)).x;

    let last_cells = i32(board.size.x % 128u);
    let tail = sum(shifted(left, vec4(32, 64, 96, 128) - last_cells)) | shifted(beyond, vec4(-last_cells)).w;
    let before = select(left.w, tail, is_first && last_cells != 0);

    return Ring(cells | shifted(head, column.room - vec4(0, 32, 64, 96)), (before & 0xffff0000u) | (after & 0xffffu));
}

fn load_ring(plane: u32, y: u32) -> Ring {
    let left = load(plane, vec2(column.left, y));
    let cells = load(plane, vec2(column.x, y));
    let right = load(plane, vec2(column.right, y));
    if has_seam() {
        return stitched(left, cells, right, plane, y);
    }
    return Ring(cells, (left.w & 0xffff0000u) | (right.x & 0xffffu));
}

fn load_row(y: i32) -> Row {
    let height = i32(board.size.y);
    let wrapped = u32(y + select(0, height, y < 0) - select(0, height, y >= height));
    var row: Row;
    for (var plane = 0u; plane < PLANES; plane++) {
        let ring = load_ring(plane, wrapped);
        row.texel[plane] = ring.texel;
        row.halo[plane] = vec4(ring.halo);
    }
    return confined(row, y);
}

// Feeds row y to the pipeline, and stores the row that comes out if it belongs to the tile.
fn take_row(y: i32) {
    let row = upcoming;
    upcoming = load_row(y + 1);
    let states = through_all_stages(row, y).texel;
    let finished = y - STAGES;
    let is_ours = u32(finished - column.top) < u32(column.bottom - column.top);
    let texel = vec2(column.x, u32(finished));
    for (var plane = 0u; plane < PLANES; plane++) {
        let cells = select(states[plane] & column.texel_on_board, states[plane], wraps() && !has_seam());
        if is_ours {
            store(plane, texel, cells);
        }
        if SKIPS && (COMPARES_ALL || (is_ours && !changed)) {
            changed |= is_ours & any(cells != load(plane, texel));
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
        bits_before(room),
        select(0xffff0000u, 0u, tile.x == 0u) | (bits_before(room - 128).x & 0xffffu),
    );

    upcoming = load_row(column.top - STAGES);
    for (var y = column.top - STAGES; y < column.bottom + STAGES; y += ROWS_PER_TURN) {
        take_turn(y);
    }
    if changed || !SKIPS {
        note_change(slice.woken_set, tile);
    }
}
