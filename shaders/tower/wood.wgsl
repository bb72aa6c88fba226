// Wood as a solid: growth rings around a trunk that runs along x, so that the grain carries on around every edge.

fn lattice(cell: vec2f) -> f32 {
    let bits = bitcast<vec2u>(vec2i(cell)) * vec2u(0x9e3779b1u, 0x85ebca77u);
    let mixed = (bits.x ^ bits.y ^ (bits.y >> 15u)) * 0xc2b2ae3du;
    return f32(mixed >> 16u) / 32767.5 - 1.0;
}

// Smooth, from -1 to 1.
fn noise(point: vec2f) -> f32 {
    let cell = floor(point);
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), point - cell);
    let near = mix(lattice(cell), lattice(cell + vec2f(1.0, 0.0)), blend.x);
    let far = mix(lattice(cell + vec2f(0.0, 1.0)), lattice(cell + 1.0), blend.x);
    return mix(near, far, blend.y);
}

// How much darker than average the wood is at `point`, from about -1 to 1.
fn grain(point: vec3f) -> f32 {
    const RINGS_PER_UNIT = 9.0;
    const FIBRES_PER_UNIT = 60.0;

    // The trunk lies below the plank and not quite parallel to it, which draws the arches of flat-sawn timber.
    let from_trunk = point.yz - vec2f(-1.5 - 0.06 * point.x, 0.25);
    let wander = noise(vec2f(0.45 * point.x, 1.7 * (point.z + point.y)));
    let age = (length(from_trunk) + 0.075 * wander) * RINGS_PER_UNIT;
    let across = (point.z - point.y + 0.02 * wander) * FIBRES_PER_UNIT;

    // Each year darkens slowly and ends abruptly. Detail fades out before it gets finer than the pixels.
    let season = fract(age);
    let ring = smoothstep(0.2, 0.85, season) * (1.0 - smoothstep(0.85, 1.0, season)) - 0.4;
    let fibre = noise(vec2f(2.2 * point.x, across));
    return ring * saturate(1.2 - 2.5 * fwidth(age)) + 0.4 * fibre * saturate(1.5 - fwidth(across)) + 0.3 * wander;
}

// Dark wood is also redder.
fn stained(colour: vec3f, darkness: f32) -> vec3f {
    return colour * (1.0 - darkness * vec3f(0.8, 1.0, 1.2));
}
