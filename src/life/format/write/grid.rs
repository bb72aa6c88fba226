//! Writes a cell for a pixel or a field: PNG and CSV. Neither has a place for the rule or anything else.

use std::io::{self, Write};

use crate::life::{Pattern, Point, Rect, Size};

/// A finite board is written whole if it is within the `limit`. Otherwise it is the live cells' bounding box.
pub fn area(pattern: &Pattern, limit: Size) -> Rect {
    let board = pattern.topology.and_then(|topology| topology.size()).filter(|&size| limit.holds(size));
    let area = board.map(Rect::centred).into_iter().chain(pattern.cells.bounds()).reduce(Rect::union);
    area.unwrap_or(Rect::centred(Size::square(1)))
}

/// The cells of row `y`, 64 at a time, with the leftmost in the lowest bit.
fn words(pattern: &Pattern, area: Rect, y: i64) -> impl Iterator<Item = u64> {
    (area.min.x..area.max.x).step_by(64).map(move |x| pattern.cells.live().word_from(Point::new(x, y)))
}

/// 1 for a live cell and 0 for a dead one. Two columns could be taken for coordinates, so they get a third.
pub fn write_csv(pattern: &Pattern, mut area: Rect, out: &mut dyn Write) -> io::Result<()> {
    area.max.x += i64::from(area.size().width == 2);
    (area.min.y..area.max.y).try_for_each(|y| {
        let digits = words(pattern, area, y).flat_map(|word| (0..64).map(move |bit| b'0' + (word >> bit & 1) as u8));
        let mut row: Vec<_> = digits.take(area.size().width as usize).flat_map(|digit| [digit, b',']).collect();
        *row.last_mut().expect("at least one column") = b'\n';
        out.write_all(&row)
    })
}

/// Black on white, with one bit a pixel.
pub fn write_png(pattern: &Pattern, area: Rect, out: &mut dyn Write) -> io::Result<()> {
    let Size { width, height } = area.size();
    let row = |y| words(pattern, area, y).flat_map(|word| (!word).reverse_bits().to_be_bytes());
    let pixels: Vec<_> = (area.min.y..area.max.y).flat_map(|y| row(y).take(width.div_ceil(8) as usize)).collect();
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_depth(png::BitDepth::One);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
