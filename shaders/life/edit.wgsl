// Edits. Storage textures are write-only, so an edit goes from the source to the destination and is then copied back.

// `EditUniform` in edit.rs.
struct Edit {
    soup: Soup,
    // The cells that are edited, and where the soup's own top-left cell lies.
    first: vec2u,
    end: vec2u,
    soup_corner: vec2u,
    operation: u32,
    awake_set: u32,
}

// `Strip` in edit.rs: cells to draw or erase, in 16 rows of one texel of one plane.
struct Strip {
    texel: vec2u,
    plane: u32,
    rows: array<vec4u, STRIP_ROWS>,
}

@group(1) @binding(0) var<uniform> edit: Edit;
@group(1) @binding(1) var<storage, read> strips: array<Strip>;

const STRIP_ROWS = 16u;
const DRAW = 1u;
const ERASE = 2u;
const FILL = 3u;
const KILL_BEYOND_STATES = 4u;

@compute @workgroup_size(64)
fn stamp(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&strips) {
        return;
    }
    let start = strips[id.x].texel;
    let plane = strips[id.x].plane;
    var changed = false;
    for (var y = start.y; y < min(start.y + STRIP_ROWS, board.size.y); y++) {
        let old = load(plane, vec2(start.x, y));
        let bits = strips[id.x].rows[y - start.y];
        let cells = select(select(old, old & ~bits, edit.operation == ERASE), old | bits, edit.operation == DRAW);
        store(plane, vec2(start.x, y), cells);
        changed = changed || any(cells != old);
    }
    if changed {
        note_change(edit.awake_set, vec2(start.x, start.y / board.tile_rows));
    }
}

// The cells whose state the rule lacks: a bit-sliced comparison with its last state, from the lowest digit up.
fn beyond_states(texel: vec2u) -> vec4u {
    let oldest = board.states - 2u;
    var older = vec4(0u);
    for (var plane = 1u; plane < board.planes; plane++) {
        let digits = load(plane, texel);
        older = select(older | digits, older & digits, ((oldest >> (plane - 1u)) & 1u) != 0u);
    }
    return older;
}

@compute @workgroup_size(32)
fn fill(@builtin(global_invocation_id) id: vec3u) {
    let start = vec2(edit.first.x / 128u + id.x, (edit.first.y / STRIP_ROWS + id.y) * STRIP_ROWS);
    let left = i32(128u * start.x);
    if left >= i32(edit.end.x) {
        return;
    }
    let inside = bits_before(i32(edit.end.x) - left) & ~bits_before(i32(edit.first.x) - left);
    var changed = false;
    for (var y = max(start.y, edit.first.y); y < min(start.y + STRIP_ROWS, edit.end.y); y++) {
        let texel = vec2(start.x, y);
        var cleared = vec4(0u);
        var born = vec4(0u);
        if edit.operation == FILL {
            cleared = inside;
            born = inside & soup_texel(edit.soup, left - i32(edit.soup_corner.x), y - edit.soup_corner.y);
        } else if edit.operation == KILL_BEYOND_STATES {
            cleared = beyond_states(texel);
        }
        for (var plane = 0u; plane < board.planes; plane++) {
            let old = load(plane, texel);
            let cells = (old & ~cleared) | select(vec4(0u), born, plane == 0u);
            store(plane, texel, cells);
            changed = changed || any(cells != old);
        }
    }
    if changed {
        note_change(edit.awake_set, vec2(start.x, start.y / board.tile_rows));
    }
}
