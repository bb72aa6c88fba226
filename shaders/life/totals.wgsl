// Reduces the statistics of all tiles to those of the board.

// `Totals` in statistics.rs. It starts as zeros, so the minima are kept as maxima of their complements.
struct Totals {
    population_low: atomic<u32>,
    population_high: atomic<u32>,
    hash: array<atomic<u32>, 2>,
    not_first: array<atomic<u32>, 2>,
    last: array<atomic<u32>, 2>,
}

@group(1) @binding(0) var<storage, read_write> totals: Totals;

// An invocation takes the 32 tiles of one word of marks.
@compute @workgroup_size(64)
fn add_up(@builtin(global_invocation_id) id: vec3u) {
    var found = TileStatistics(vec2(ALL), vec2(0u), vec2(0u), 0u);
    for (var index = 32u * id.x; index < min(32u * id.x + 32u, board.tiles.x * board.tiles.y); index++) {
        let tile = statistics[index];
        if tile.population != 0u {
            found = TileStatistics(
                min(found.first, tile.first),
                max(found.last, tile.last),
                found.hash + tile.hash,
                found.population + tile.population,
            );
        }
    }
    if found.population == 0u {
        return;
    }

    if atomicAdd(&totals.population_low, found.population) > ~found.population {
        atomicAdd(&totals.population_high, 1u);
    }
    for (var axis = 0; axis < 2; axis++) {
        atomicAdd(&totals.hash[axis], found.hash[axis]);
        atomicMax(&totals.not_first[axis], ~found.first[axis]);
        atomicMax(&totals.last[axis], found.last[axis]);
    }
}
