// Paints blocks of cells into a picture: small blocks from the cells, and large ones from the overview.

// `PaintUniform` in paint.rs.
struct Paint {
    first_block: vec2u,
    end_block: vec2u,
    // How many cells before the board's corner block 0 starts. It is zero for all kernels but `from_afar`.
    lead: vec2u,
    level: u32,
}

@group(1) @binding(0) var<uniform> paint: Paint;
@group(1) @binding(1) var picture: texture_storage_2d<rgba8unorm, write>;

// Must compute the same bytes as `Shade::new` and `Shade::decayed` in picture.rs.
fn shade(block: vec2u, population: u32, decay: u32) {
    if block.x >= paint.first_block.x && block.x < paint.end_block.x {
        let live = max(population, 1u);
        let bytes = vec4(((live * 255u - 1u) >> (2u * paint.level)) + 1u, 255u, live & 255u, decay);
        textureStore(picture, block - paint.first_block, vec4f(bytes * min(population, 1u)) / 255.0);
    }
}

// An invocation takes four blocks side by side, which share a word.
fn paint_from_cells(id: vec3u, with_decay: bool) {
    let block = vec2((paint.first_block.x & ~3u) + 4u * id.x, paint.first_block.y + id.y);
    if block.x >= paint.end_block.x {
        return;
    }
    let side = 1u << paint.level;
    let start = block * side;
    let word = start.x / 32u % 4u;
    let masks = vec4((1u << side) - 1u) << (start.x % 32u + side * vec4(0u, 1u, 2u, 3u));

    var populations = vec4(0u);
    var decay = vec4(0u);
    for (var y = start.y; y < min(start.y + side, board.size.y); y++) {
        let texel = vec2(start.x / 128u, y);
        var cells = load(0u, texel)[word];
        if with_decay {
            for (var plane = 1u; plane < board.planes; plane++) {
                let digits = load(plane, texel)[word];
                decay += countOneBits(vec4(digits) & masks) << vec4(plane - 1u);
                cells |= digits;
            }
        }
        populations += countOneBits(vec4(cells) & masks);
    }
    if with_decay {
        decay = 255u * decay / (max(populations, vec4(1u)) * (board.states - 1u));
    }
    shade(block, populations.x, decay.x);
    shade(block + vec2(1u, 0u), populations.y, decay.y);
    shade(block + vec2(2u, 0u), populations.z, decay.z);
    shade(block + vec2(3u, 0u), populations.w, decay.w);
}

@compute @workgroup_size(32)
fn from_cells(@builtin(global_invocation_id) id: vec3u) {
    paint_from_cells(id, false);
}

@compute @workgroup_size(32)
fn from_cells_with_decay(@builtin(global_invocation_id) id: vec3u) {
    paint_from_cells(id, true);
}

// For blocks that are narrower than a texel.
@compute @workgroup_size(32)
fn from_overview(@builtin(global_invocation_id) id: vec3u) {
    let block = paint.first_block + id.xy;
    if block.x >= paint.end_block.x {
        return;
    }
    let side = 1u << (paint.level - 4u);
    let first = block * side;
    let end = min(first + side, (board.size + 15u) / 16u);

    // A word of the overview holds two counts, and the smallest block takes only one of them.
    let ours = select(ALL, 0xffffu << (16u * (first.x % 2u)), side == 1u);
    var population = 0u;
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x; x < end.x; x += 2u) {
            let pair = overview[y * board.tiles.x + x / 8u][x / 2u % 4u] & ours;
            population += (pair & 0xffffu) + (pair >> 16u);
        }
    }
    shade(block, population, 0u);
}

// For blocks of whole texels, which take whole elements of the overview.
@compute @workgroup_size(32)
fn from_afar(@builtin(global_invocation_id) id: vec3u) {
    const ELEMENT = vec2(128u, 16u);
    let block = paint.first_block + id.xy;
    if block.x >= paint.end_block.x {
        return;
    }
    let first = (max(block << vec2(paint.level), paint.lead) - paint.lead) / ELEMENT;
    let end = (min(((block + 1u) << vec2(paint.level)) - paint.lead, board.size) + ELEMENT - 1u) / ELEMENT;

    var populations = vec4(0u);
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x; x < end.x; x++) {
            let pairs = overview[y * board.tiles.x + x];
            populations += (pairs & vec4(0xffffu)) + (pairs >> vec4(16u));
        }
    }
    shade(block, sum(populations), 0u);
}
