// Ages, as a saturating counter in bit planes. An invocation takes one texel.

fn update_ages(id: vec3u, elapsed: u32) {
    let index = id.x + 64u * 1024u * id.y;
    if index >= board.tiles.x * board.size.y {
        return;
    }
    let texel = vec2(index % board.tiles.x, index / board.tiles.x);
    let planes = first_age_plane(texel);
    let now = load(0u, texel);
    let before = ages[planes + AGE_BITS];
    if all((now | before) == vec4(0u)) {
        return;
    }

    var at_cap = vec4(ALL);
    for (var bit = 0u; bit < AGE_BITS; bit++) {
        at_cap &= ages[planes + bit];
    }
    var carry = ~at_cap * elapsed;
    for (var bit = 0u; bit < AGE_BITS; bit++) {
        let digit = ages[planes + bit];
        ages[planes + bit] = (digit ^ carry) & now & before;
        carry &= digit;
    }
    ages[planes + AGE_BITS] = now;
}

@compute @workgroup_size(64)
fn after_step(@builtin(global_invocation_id) id: vec3u) {
    update_ages(id, 1u);
}

@compute @workgroup_size(64)
fn after_edit(@builtin(global_invocation_id) id: vec3u) {
    update_ages(id, 0u);
}
