// A sweep runs a kernel over all marked tiles, and a slice is the part of it that one dispatch does.
// `schedule.wgsl` lists a slice's tiles, and an indirect dispatch works on that list.

// `SliceUniform` in sweep.rs. The first three words are the arguments of that dispatch.
struct Slice {
    groups: vec3u,
    tiles: u32,
    first_word: u32,
    words: u32,
    // The entries of the list that a workgroup takes, and the tiles side by side that an entry stands for.
    group_size: u32,
    run: u32,
    listed_set: u32,
    cleared_set: u32,
    woken_set: u32,
}

@group(1) @binding(0) var<uniform> slice: Slice;
