//! From a file's bytes to what they hold: gzip, UTF-16, the kinds that are no text, and the limits on size.

use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::{Cause, limits};

type Bytes<'a> = Box<dyn Read + 'a>;

/// A web server may pack a file that was packed already.
const GZIP_LAYERS: usize = 2;

const GZIP_MARK: &[u8] = b"\x1f\x8b";

/// Gzip data up to this size is held in memory and measured, even where it can be read only once.
const HELD_BYTES: u64 = 16 << 20;

/// Refuses gzip data that is too large or damaged. Finding that out by parsing could take a hundred times as long.
fn measure(packed: impl Read) -> io::Result<()> {
    io::copy(&mut unpack(packed)?, &mut io::sink()).map(drop)
}

/// Opens a file unless it is too large or damaged.
#[cfg(not(target_family = "wasm"))]
pub fn open(path: &Path) -> Result<impl Read, Cause> {
    use std::io::Seek;

    let file = std::fs::File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.len() > limits::FILE_BYTES {
        return Err(Cause::FileTooLarge);
    }
    // A pipe can be read only once.
    if metadata.is_file() && metadata.len() >= HELD_BYTES {
        let (start, bytes) = peek(&file)?;
        if start.starts_with(GZIP_MARK) {
            measure(bytes)?;
        }
        (&file).rewind()?;
    }
    Ok(file)
}

#[cfg(target_family = "wasm")]
pub fn open(path: &Path) -> Result<impl Read, Cause> {
    Ok(Cursor::new(crate::storage::read_file(path)?))
}

pub enum Source<'a> {
    Text(Bytes<'a>),
    Png(Vec<u8>),
    Zip(Vec<u8>),
}

impl<'a> Source<'a> {
    pub fn of(source: impl Read + 'a) -> io::Result<Self> {
        let (start, bytes) = peek(decode(source)?)?;
        let whole = |source| {
            let mut file = Vec::new();
            Limited { source, left: limits::held_bytes(), excess: Cause::TooLargeToHold }.read_to_end(&mut file)?;
            Ok(file)
        };
        match &start[..] {
            b"\x89PNG" => whole(bytes).map(Self::Png),
            b"PK\x03\x04" | b"PK\x05\x06" => whole(bytes).map(Self::Zip),
            [0xff, 0xd8, 0xff, _] => Err(io::Error::other(Cause::OtherFormat("JPEG"))),
            b"GIF8" => Err(io::Error::other(Cause::OtherFormat("GIF"))),
            b"\xd0\xcf\x11\xe0" => Err(io::Error::other(Cause::OfficeDocument)),
            _ => Ok(Self::Text(bytes)),
        }
    }
}

/// The text of `source` in an encoding that extends ASCII: UTF-8 or, unchanged, whatever 8-bit one it had.
fn decode<'a>(source: impl Read + 'a) -> io::Result<Bytes<'a>> {
    let (start, mut bytes) = peek(source)?;
    let mut held = Vec::new();
    if start.starts_with(GZIP_MARK) && (bytes.by_ref().take(HELD_BYTES).read_to_end(&mut held)? as u64) < HELD_BYTES {
        measure(&held[..])?;
    }
    unpack(Cursor::new(held).chain(bytes))
}

fn unpack<'a>(source: impl Read + 'a) -> io::Result<Bytes<'a>> {
    let (mut start, mut bytes) = peek(Limited { source, left: limits::FILE_BYTES, excess: Cause::FileTooLarge })?;
    for _ in 0..GZIP_LAYERS {
        if start.starts_with(GZIP_MARK) {
            let source = Unpacking(MultiGzDecoder::new(bytes), "gzip");
            (start, bytes) = peek(Limited { source, left: limits::UNPACKED_BYTES, excess: Cause::UnpacksTooLarge })?;
        }
    }
    Ok(match start[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0] => to_utf8(bytes, UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, _] => to_utf8(bytes, UTF_16BE),
        _ => bytes,
    })
}

/// Drops the byte-order mark, if there is one. An invalid or incomplete character becomes U+FFFD.
fn to_utf8<'a>(bytes: Bytes<'a>, encoding: &'static Encoding) -> Bytes<'a> {
    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes))
}

/// The first four bytes, and a reader that still has them.
fn peek<'a>(mut source: impl Read + 'a) -> io::Result<(Vec<u8>, Bytes<'a>)> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

/// Fails where [`Read::take`] would pretend that the input had ended.
pub struct Limited<R> {
    pub source: R,
    pub left: u64,
    pub excess: Cause,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.left = self.left.checked_sub(count as u64).ok_or_else(|| io::Error::other(self.excess.clone()))?;
        Ok(count)
    }
}

/// Turns the errors of the named format's decoder into [`Cause::Damaged`], and passes those of the source on.
pub struct Unpacking<R>(pub R, pub &'static str);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};

        self.0.read(buffer).map_err(|error| match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => io::Error::other(Cause::Damaged(self.1)),
            _ => error,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_that_unpacks_too_far_is_refused_before_any_of_it_is_parsed() {
        let mut mebibyte = Vec::new();
        flate2::read::GzEncoder::new(io::repeat(b'b').take(1 << 20), Default::default())
            .read_to_end(&mut mebibyte)
            .unwrap();
        let opens = |mebibytes| decode(&mebibyte.repeat(mebibytes as usize)[..]).map(drop).map_err(Cause::from);
        assert_eq!(opens(limits::UNPACKED_BYTES >> 20), Ok(()));
        assert_eq!(opens((limits::UNPACKED_BYTES >> 20) + 1), Err(Cause::UnpacksTooLarge));
    }

    fn decoded(file: &[u8]) -> Vec<u8> {
        let mut text = Vec::new();
        decode(file).unwrap().read_to_end(&mut text).unwrap();
        text
    }

    #[test]
    fn utf16_becomes_utf8_in_either_byte_order_with_or_without_a_mark() {
        // A line has an odd number of code units, so some surrogate pair straddles the end of a buffer.
        let text = "#C ü日本🚀\n".repeat(20_000);
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            for mark in ["", "\u{feff}"] {
                let file: Vec<_> = format!("{mark}{text}").encode_utf16().flat_map(bytes).collect();
                assert!(decoded(&file) == text.as_bytes(), "{:?}", &file[..4]);
            }
        }
    }

    #[test]
    fn utf8_and_8_bit_text_pass_unchanged() {
        for file in [&b""[..], b"o", b"#C Gr\xfc\xdfe\no!", b"\xef\xbb\xbf#C Gr\xfc\xdfe\no!", "#C 日本".as_bytes()] {
            assert_eq!(decoded(file), file);
        }
    }

    #[test]
    fn a_limit_admits_its_own_size_and_not_a_byte_more() {
        let read = |size| {
            let mut limited = Limited { source: io::repeat(b'o').take(size), left: 100, excess: Cause::FileTooLarge };
            io::copy(&mut limited, &mut io::sink()).map_err(Cause::from)
        };
        assert_eq!(read(100), Ok(100));
        assert_eq!(read(101), Err(Cause::FileTooLarge));
    }
}
