//! An animated GIF that stores only what changes from frame to frame.

use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use glam::UVec2;
use image::RgbImage;

use super::palette::{Colour, GifPalette};

/// Delays count in hundredths of a second, and browsers slow down any that is shorter than two.
pub const MOST_FPS: u32 = 50;

pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    fps: u32,
    frames: u64,
    palette: GifPalette,
    /// The last picture as it was given, and as a viewer shows it.
    given: RgbImage,
    shown: Vec<Colour>,
    /// A frame is written when the next one differs, because only then is its delay known.
    pending: Option<Frame<'static>>,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, size: UVec2, fps: u32) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(out, size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let (palette, given) = (GifPalette::default(), RgbImage::default());
        Ok(Self { encoder, fps, frames: 0, palette, given, shown: Vec::new(), pending: None })
    }

    pub fn add(&mut self, picture: RgbImage) -> Result<(), EncodingError> {
        let hundredths = |frames: u64| frames * 100 / u64::from(self.fps);
        let delay = (hundredths(self.frames + 1) - hundredths(self.frames)) as u16;
        self.frames += 1;
        let changes = self.changes(&picture);
        self.given = picture;
        match (&mut self.pending, changes) {
            (Some(pending), None) if pending.delay <= u16::MAX - delay => pending.delay += delay,
            (_, changes) => {
                let next = changes.unwrap_or_else(|| self.frame(UVec2::ZERO, UVec2::ONE, vec![self.palette.clear()]));
                if let Some(pending) = self.pending.replace(Frame { delay, ..next }) {
                    self.encoder.write_frame(&pending)?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<W, EncodingError> {
        self.pending.take().map(|pending| self.encoder.write_frame(&pending)).transpose()?;
        self.encoder.into_inner()
    }

    /// The rectangle around the pixels that a viewer has to repaint, with all others transparent.
    fn changes(&mut self, picture: &RgbImage) -> Option<Frame<'static>> {
        let (pixels, before): (&[Colour], &[Colour]) = (picture.as_chunks().0, self.given.as_chunks().0);
        let changed: Vec<_> = (0..pixels.len()).filter(|&at| before.get(at) != Some(&pixels[at])).collect();
        if !self.palette.suits(changed.iter().map(|&at| pixels[at])) {
            self.palette = GifPalette::of(pixels);
        }

        let (width, is_first) = (picture.width() as usize, self.shown.is_empty());
        let (mut min, mut max, mut indices) = (UVec2::MAX, UVec2::ZERO, vec![self.palette.clear(); pixels.len()]);
        self.shown.resize(pixels.len(), Colour::default());
        for at in changed {
            let place = UVec2::new((at % width) as u32, (at / width) as u32);
            let (index, colour) = self.palette.dither(pixels[at], place);
            if is_first || colour != self.shown[at] && !self.palette.passes_for(self.shown[at], pixels[at]) {
                self.shown[at] = colour;
                (indices[at], min, max) = (index, min.min(place), max.max(place + 1));
            }
        }
        min.cmplt(max).all().then(|| {
            let rows = indices.chunks(width).take(max.y as usize).skip(min.y as usize);
            self.frame(min, max - min, rows.flat_map(|row| &row[min.x as usize..max.x as usize]).copied().collect())
        })
    }

    fn frame(&self, corner: UVec2, size: UVec2, indices: Vec<u8>) -> Frame<'static> {
        let [left, top, width, height] = [corner.x, corner.y, size.x, size.y].map(|pixels| pixels as u16);
        let (palette, transparent) = (Some(self.palette.table()), Some(self.palette.clear()));
        let (dispose, buffer) = (DisposalMethod::Keep, indices.into());
        Frame { left, top, width, height, palette, transparent, dispose, buffer, ..Frame::default() }
    }
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    /// Each picture that a viewer shows, with its delay.
    fn played(pictures: &[RgbImage], fps: u32) -> Vec<(RgbImage, u16)> {
        let mut gif = Gif::new(Vec::new(), pictures[0].dimensions().into(), fps).unwrap();
        pictures.iter().for_each(|picture| gif.add(picture.clone()).unwrap());
        let (bytes, mut options) = (gif.finish().unwrap(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen = RgbImage::from_pixel(pictures[0].width(), pictures[0].height(), Rgb([1, 2, 3]));
        let show = |frame: Result<Frame<'_>, _>| {
            let Frame { left, top, width, buffer, delay, .. } = frame.unwrap();
            for (at, &[r, g, b, _]) in (0..).zip(buffer.as_chunks().0).filter(|(_, pixel)| pixel[3] > 0) {
                let place = UVec2::new(at % u32::from(width) + u32::from(left), at / u32::from(width) + u32::from(top));
                screen.put_pixel(place.x, place.y, Rgb([r, g, b]));
            }
            (screen.clone(), delay)
        };
        options.read_info(&bytes[..]).unwrap().into_iter().map(show).collect()
    }

    #[test]
    fn few_colours_come_back_exactly_and_repeats_only_add_time() {
        let dot =
            |at: u32, colour| RgbImage::from_fn(20, 10, |x, y| Rgb(if x == at && y > 3 { colour } else { [0; 3] }));
        let [a, b, c] = [dot(2, [255, 0, 0]), dot(9, [255, 0, 0]), dot(19, [0, 90, 200])];
        let pictures = [a.clone(), b.clone(), b.clone(), c.clone()];
        assert_eq!(played(&pictures, 30), [(a, 3), (b, 7), (c, 3)]);
    }

    #[test]
    fn a_pause_too_long_for_one_delay_is_split() {
        let delays: Vec<_> = played(&vec![RgbImage::new(2, 2); 700], 1).into_iter().map(|(_, delay)| delay).collect();
        assert_eq!(delays, [65_500, 4500]);
    }

    #[test]
    fn a_gradient_of_too_many_colours_stays_close() {
        let gradient = RgbImage::from_fn(128, 128, |x, y| Rgb([x as u8, y as u8, (x + y) as u8]));
        let (shown, _) = &played(std::slice::from_ref(&gradient), 25)[0];
        let error: u32 = shown.iter().zip(gradient.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        assert!(error < 3 * gradient.len() as u32, "{error}");
    }
}
