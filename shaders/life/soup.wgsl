// Random fills. They must give the same cells as `Soup::word` in soup.rs, here four words at a time.

struct Soup {
    key: vec2u,
    chance: u32,
}

fn soup_words(soup: Soup, words: vec4u, row: u32) -> vec4u {
    if soup.chance >= 0x10000u {
        return vec4(ALL);
    }
    let of_row = scramble(vec4(row ^ soup.key.x)).x;
    let of_word = scramble(of_row + words) ^ vec4(soup.key.y);
    var cells = vec4(0u);
    for (var digit = countTrailingZeros(soup.chance); digit < 16u; digit++) {
        let fair = scramble(of_word + (of_row | 1u) * digit);
        cells = select(cells & fair, cells | fair, (soup.chance & (1u << digit)) != 0u);
    }
    return cells;
}

// The 128 cells from column `x` of the soup, which may be negative and need not start a word.
fn soup_texel(soup: Soup, x: i32, row: u32) -> vec4u {
    let words = u32(x >> 5u) + vec4(0u, 1u, 2u, 3u);
    let offset = vec4(u32(x & 31));
    let cells = soup_words(soup, words, row);
    if offset.x == 0u {
        return cells;
    }
    return (cells >> offset) | (vec4(cells.yzw, soup_words(soup, words + 1u, row).w) << (32u - offset));
}
