//! Reads a PNG: a pixel is a cell, and a dark one is alive.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, Limits, LumaA, Pixel};

use super::builder::RowBuilder;
use super::draft::Draft;
use super::{Cause, Finding, limits};
use crate::life::{Cells, Rect, Size};

pub fn read(file: &[u8], draft: &mut Draft) -> Result<Cells, Cause> {
    let picture = decode(file)?;
    let size = Size::new(picture.width().into(), picture.height().into());
    let mut row_builder = RowBuilder::default();
    row_builder.move_to(Rect::centred(size).min)?;
    for y in 0..picture.height() {
        (0..picture.width()).try_for_each(|x| row_builder.draw(is_dark(picture.get_pixel(x, y).to_luma_alpha()), 1))?;
        row_builder.down(1)?;
    }
    let cells = row_builder.finish()?;
    // A small pattern may well fill more than half of its bounding box.
    let most = if size.area() > 64 { size.area() / 3 * 2 } else { size.area() / 4 * 3 };
    match cells.population() {
        0 => draft.remarks.add(None, Finding::NoLiveCells),
        population if population > most => draft.remarks.add(None, Finding::MostlyDark),
        _ => {}
    }
    Ok(cells)
}

/// The size is checked from the header, before any pixel is unpacked.
fn decode(file: &[u8]) -> Result<DynamicImage, Cause> {
    let cause = |error| if let ImageError::Limits(_) = error { Cause::TooMuchMemory } else { Cause::Damaged("PNG") };
    let mut allowed = Limits::no_limits();
    allowed.max_alloc = Some(limits::held_bytes());
    let decoder = PngDecoder::with_limits(Cursor::new(file), allowed).map_err(cause)?;
    let (width, height) = decoder.dimensions();
    match Size::new(width.into(), height.into()) {
        size if !limits::PICTURE.holds(size) => Err(Cause::PictureTooLarge(size)),
        _ if decoder.total_bytes() > limits::memory_bytes() => Err(Cause::TooMuchMemory),
        _ => DynamicImage::from_decoder(decoder).map_err(cause),
    }
}

/// As the pixel would look on white paper.
fn is_dark(LumaA([brightness, opacity]): LumaA<u8>) -> bool {
    2 * u32::from(!brightness) * u32::from(opacity) > 255 * 255
}
