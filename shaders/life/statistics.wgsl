// Computes the statistics of the listed tiles, and refreshes their part of the overview.

// A hash, as two independent sums over the words. Empty words add nothing, so it is the same on boards of any size.
fn hash_of(cells: vec4u, plane: u32, texel: vec2u) -> vec2u {
    let words = board.corner.x + 4u * texel.x + vec4(0u, 1u, 2u, 3u);
    let place = scramble(vec4(board.corner.y + texel.y)) + words * 0x9e3779b9u + plane * 0x632be5abu;
    let first = select(scramble(cells ^ place), vec4(0u), cells == vec4(0u));
    return vec2(sum(first), sum(scramble(first * (place | vec4(1u)))));
}

@compute @workgroup_size(32)
fn count_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= slice.tiles {
        return;
    }
    let index = worklist[id.x];
    let tile = tile_at(index);
    let top = tile.y * board.tile_rows;
    let bottom = min(top + board.tile_rows, board.size.y);

    var found = TileStatistics(vec2(ALL), vec2(0u), vec2(0u), 0u);
    var columns = vec4(0u);
    for (var band = top; band < bottom; band += 16u) {
        var blocks = vec4(0u);
        for (var y = band; y < min(band + 16u, bottom); y++) {
            var cells = vec4(0u);
            for (var plane = 0u; plane < board.planes; plane++) {
                let bits = load(plane, vec2(tile.x, y));
                found.hash += hash_of(bits, plane, vec2(tile.x, y));
                cells |= bits;
            }
            let occupied = any(cells != vec4(0u));
            blocks += countOneBits(cells & vec4(0xffffu)) | (countOneBits(cells >> vec4(16u)) << vec4(16u));
            columns |= cells;
            found.first.y = min(found.first.y, select(ALL, y, occupied));
            found.last.y = select(found.last.y, y, occupied);
        }
        overview[band / 16u * board.tiles.x + tile.x] = blocks;
        found.population += (sum(blocks) & 0xffffu) + (sum(blocks) >> 16u);
    }

    let word_starts = 128u * tile.x + vec4(0u, 32u, 64u, 96u);
    let first = select(word_starts + firstTrailingBit(columns), vec4(ALL), columns == vec4(0u));
    let last = select(word_starts + firstLeadingBit(columns), vec4(0u), columns == vec4(0u));
    found.first.x = min(min(first.x, first.y), min(first.z, first.w));
    found.last.x = max(max(last.x, last.y), max(last.z, last.w));
    statistics[index] = found;
}
