// An endless matt floor, found by a ray from each pixel that the toy leaves free.

struct ViewRay {
    @builtin(position) pixel: vec4f,
    @location(0) direction: vec3f,
}

// One triangle on the far plane.
@vertex
fn cover_picture(@builtin(vertex_index) index: u32) -> ViewRay {
    let clip = vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0;
    return ViewRay(vec4f(clip, 1.0, 1.0), (scene.ray_from_clip * vec4f(clip, 1.0, 0.0)).xyz);
}

@fragment
fn shade_floor(view: ViewRay) -> @location(0) vec4f {
    // Rays above the horizon are bent down to it, where the floor has long since taken its far colour.
    let point = scene.eye + view.direction * (scene.eye.y + scene.base_extent.y) / max(-view.direction.y, 1e-3);
    let in_pool = (point.xz - vec2f(0.0, -0.8)) / (scene.base_extent.x * vec2f(1.5, 1.7));
    let pool = exp(-dot(in_pool, in_pool));
    var colour = mix(scene.floor_far, scene.floor_near, pool);

    // Shadows fade out with distance, so that most of the floor is spared the search for them.
    let nearness = 1.0 - smoothstep(1.2, 3.2, distance_to_base(point.xz));
    if nearness > 0.0 {
        let piles = exposure_at(point, vec3f(0.0, 1.0, 0.0));
        let base = exposure_past_base(point.xz);
        const KEY_SHARE = vec3f(0.43, 0.42, 0.39);
        let light = mix(vec3f(piles.sky * base.sky), vec3f(piles.key * base.key), KEY_SHARE);
        colour *= mix(vec3f(1.0), light, nearness);
    }
    return encoded(colour, view.pixel.xy);
}
