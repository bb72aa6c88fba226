// Numbers and letters, from the distance field that lettering.rs bakes.

@group(0) @binding(1) var glyphs: texture_2d<f32>;
@group(0) @binding(2) var glyph_sampler: sampler;

const GLYPH_COUNT = 15.0;
const GLYPH_A = 10u;
// These are in glyph heights, as are the points and pixels below.
const CELL_SPAN = 1.5;
const HALF_STROKE = 0.095;
const DIGIT_ADVANCE = 0.88;

// How much of the pixel at `point`, taken from the glyph's centre, is ink.
fn glyph_ink(glyph: u32, point: vec2f, pixel: f32) -> f32 {
    let in_cell = clamp(point / vec2f(CELL_SPAN, -CELL_SPAN) + 0.5, vec2f(0.02), vec2f(0.98));
    let uv = vec2f(in_cell.x, (in_cell.y + f32(glyph)) / GLYPH_COUNT);
    return saturate(0.5 + (HALF_STROKE - textureSampleLevel(glyphs, glyph_sampler, uv, 0.0).r) / pixel);
}

// One or two digits, or nothing where they would be under about six pixels high.
fn number_ink(number: u32, point: vec2f, pixel: f32) -> f32 {
    let legible = 1.0 - smoothstep(0.17, 0.2, pixel);
    if legible == 0.0 || abs(point.x) > 1.2 {
        return 0.0;
    }
    let is_tens = number >= 10u && point.x < 0.0;
    let shift = select(0.0, select(-0.5, 0.5, is_tens) * DIGIT_ADVANCE, number >= 10u);
    return legible * glyph_ink(select(number % 10u, number / 10u, is_tens), point + vec2f(shift, 0.0), pixel);
}
