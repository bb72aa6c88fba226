// What is burnt into the base: the pegs' letters, and arrows where a disc may not go everywhere.

// `Routes` in variant.rs.
const ROUTES_RING = 1u;
const ROUTES_NEIGHBOURS = 2u;

fn distance_to_segment(point: vec2f, end: vec2f) -> f32 {
    return distance(point, end * saturate(dot(point, end) / dot(end, end)));
}

// An open arrowhead with its tip at the origin, pointing along x.
fn distance_to_arrowhead(point: vec2f, size: f32) -> f32 {
    return distance_to_segment(vec2f(point.x, abs(point.y)), size * vec2f(-1.0, 0.8));
}

// On the front of a row's base. `point` is taken from halfway up, below the nearest peg.
fn marks_on_front(point: vec2f, peg: u32, pixel: f32) -> f32 {
    const LETTER_HEIGHT = 0.23;
    const HALF_ARROW = 0.42;

    var ink = glyph_ink(GLYPH_A + peg, point / LETTER_HEIGHT, pixel / LETTER_HEIGHT);
    if scene.routes == ROUTES_NEIGHBOURS {
        // Folded about the middle peg and then about the middle of the gap, so that one head makes all four.
        let across = abs(abs(point.x + scene.piles[peg].foot.x) - 0.5 * scene.piles[2].foot.x);
        let from_tip = vec2f(across - HALF_ARROW, point.y);
        let miss = min(distance_to_segment(from_tip, vec2f(-HALF_ARROW, 0.0)), distance_to_arrowhead(from_tip, 0.1));
        ink = max(ink, saturate(0.5 + (HALF_STROKE * LETTER_HEIGHT - miss) / pixel));
    }
    return ink;
}

// On the top of a round base, where they are seen at a slant and so are drawn larger.
fn marks_on_top(point: vec2f, pixel: f32) -> f32 {
    const LETTER = vec2f(0.3, -0.42);
    const LETTER_AHEAD = vec2f(0.0, 1.42);
    const TRACK_RADIUS = 2.62;
    const THIRD = 2.0943951;

    var ink = 0.0;
    for (var peg = 0u; peg < 3u; peg++) {
        let in_letter = (point - scene.piles[peg].foot.xz - LETTER_AHEAD) / LETTER;
        ink = max(ink, glyph_ink(GLYPH_A + peg, in_letter, pixel / LETTER.x));
    }

    // Peg B stands at angle 0, and an arrow lies halfway between each peg and the next.
    let angle = (fract(atan2(point.x, point.y) / THIRD) - 0.5) * THIRD;
    // The one at the back is shorter, so that its head shows between the towers.
    let half_sweep = select(0.5, 0.25, point.y < -0.5 * TRACK_RADIUS);
    let from_tip = vec2f((angle - half_sweep) * TRACK_RADIUS, length(point) - TRACK_RADIUS);
    let shaft = distance_to_segment(from_tip, vec2f(-2.0 * half_sweep * TRACK_RADIUS, 0.0));
    return max(ink, saturate(0.5 + (0.036 - min(shaft, distance_to_arrowhead(from_tip, 0.27))) / pixel));
}
