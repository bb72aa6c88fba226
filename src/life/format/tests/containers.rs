//! Pictures and archives.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use super::*;
use crate::life::{Rect, Size, Soup};

fn png(alive: [u8; 4], dead: [u8; 4]) -> Vec<u8> {
    let pixel = |x: u32, y: u32| Rgba(if R_PENTOMINO.contains(&(x.into(), y.into())) { alive } else { dead });
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_fn(9, 9, pixel).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn cause(file: &[u8]) -> Cause {
    read(file, "test").unwrap_err().cause
}

#[test]
fn dark_pixels_are_alive_and_a_mostly_dark_picture_is_remarked() {
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    for file in [png(black, white), png([0, 0, 160, 255], [255, 255, 200, 255]), png(black, [0; 4])] {
        assert_eq!((shape(&file), findings(&file)), (cells(&R_PENTOMINO), Vec::new()));
    }
    assert_eq!((shape(png(white, black)).population(), findings(png(white, black))), (76, vec![Finding::MostlyDark]));
}

#[test]
fn a_picture_is_refused_by_its_header() {
    let mut file = Vec::new();
    png::Encoder::new(&mut file, 20_000, 20_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 8])
        .unwrap();
    assert_eq!(cause(&file), Cause::PictureTooLarge(Size::square(20_000)));
}

#[test]
fn written_pictures_and_tables_come_back() {
    for size in [(1, 1), (2, 2), (2, 7), (1, 5), (5, 1), (131, 70)] {
        let area = Rect::centred(Size::new(size.0, size.1));
        let soup = Soup::new(0.6, 1).cells(area).points().chain([area.min, area.max - 1]).collect::<Cells>();
        for format in [Format::Csv, Format::Png] {
            let mut file = Vec::new();
            write(&Pattern { cells: soup.clone().into(), ..Pattern::default() }, format, &mut file).unwrap();
            assert_eq!(shape(&file), soup.translated(-area.min), "{format} of {size:?}");
        }
    }
}

#[test]
fn an_archive_gives_its_one_pattern_or_names_the_several() {
    let rle = SAMPLES[0].as_bytes();
    let one = zipped(&[("readme.txt", b"Have fun"), ("../../r.rle", rle), ("__MACOSX/._r.rle", b"\0\x05")]);
    assert_eq!((shape(&one), findings(&one)), (cells(&R_PENTOMINO), vec![Finding::OneEntry("../../r.rle".into())]));

    let names = "a.rle, b.rle".to_owned();
    assert_eq!(cause(&zipped(&[("a.rle", rle), ("b.rle", rle)])), Cause::SeveralPatterns { count: 2, names });
    assert_eq!(cause(&zipped(&[("inner.zip", &one)])), Cause::NestedArchive);
    assert_eq!(cause(&zipped(&[("[Content_Types].xml", b"<a/>")])), Cause::OfficeDocument);
    assert_eq!(cause(&one[..one.len() / 2]), Cause::Damaged("ZIP"));
}

#[test]
fn an_archive_is_refused_by_the_size_that_it_states() {
    const SIZE_IN_DIRECTORY: usize = 24;

    let mut file = zipped(&[("a.rle", b"o!")]);
    let at = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + SIZE_IN_DIRECTORY;
    file[at..at + 4].copy_from_slice(&(1u32 << 31).to_le_bytes());
    assert_eq!(cause(&file), Cause::UnpacksTooLarge);
}
