//! Small numbers packed into base64url, highest bit first. A value that does not fit is an error.

use std::io::{self, Cursor};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use enumset::{EnumSet, EnumSetType};

use super::BadLink;

const BITS_IN_A_CHARACTER: usize = 6;
/// The bits that say how wide a number of no fixed width is.
const WIDTH_BITS: u32 = 6;
/// The letters of a packed name. The next index ends it.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz-_";
const LETTER_BITS: u32 = 5;

/// A value has no place in the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overflow;

impl From<io::Error> for Overflow {
    fn from(_: io::Error) -> Self {
        Self
    }
}

pub(super) struct Packer {
    writer: BitWriter<Vec<u8>, BigEndian>,
    length: usize,
}

impl Packer {
    pub fn new() -> Self {
        Self { writer: BitWriter::new(Vec::new()), length: 0 }
    }

    pub fn put(&mut self, width: u32, value: impl TryInto<u32>) -> Result<(), Overflow> {
        self.writer.write_var(width, value.try_into().map_err(|_| Overflow)?)?;
        self.length += width as usize;
        Ok(())
    }

    /// Packs the index of `value` among `choices`.
    pub fn choice<T: PartialEq>(&mut self, width: u32, choices: &[T], value: T) -> Result<(), Overflow> {
        self.put(width, choices.iter().position(|choice| *choice == value).ok_or(Overflow)?)
    }

    /// Packs a number of any size, after its width.
    pub fn number(&mut self, value: u32) -> Result<(), Overflow> {
        let width = u32::BITS - value.leading_zeros();
        self.put(WIDTH_BITS, width)?;
        self.put(width, value)
    }

    pub fn name(&mut self, name: &str) -> Result<(), Overflow> {
        name.bytes().try_for_each(|letter| self.choice(LETTER_BITS, LETTERS, letter))?;
        self.put(LETTER_BITS, LETTERS.len())
    }

    /// Fills the last character with zeros.
    pub fn finish(mut self) -> Result<String, Overflow> {
        self.writer.byte_align()?;
        let mut text = URL_SAFE_NO_PAD.encode(self.writer.into_writer());
        text.truncate(self.length.div_ceil(BITS_IN_A_CHARACTER));
        Ok(text)
    }
}

pub(super) struct Unpacker {
    reader: BitReader<Cursor<Vec<u8>>, BigEndian>,
    bits_left: usize,
}

impl Unpacker {
    pub fn new(text: &str) -> Result<Self, BadLink> {
        // The text ends on a character, not on a byte. `A` is six zeros.
        let whole_bytes = format!("{text:A<width$}", width = text.len().next_multiple_of(4));
        let bytes = URL_SAFE_NO_PAD.decode(whole_bytes).map_err(|_| BadLink::CutOrAltered)?;
        Ok(Self { reader: BitReader::new(Cursor::new(bytes)), bits_left: text.len() * BITS_IN_A_CHARACTER })
    }

    pub fn take(&mut self, width: u32) -> Result<u32, BadLink> {
        self.bits_left = self.bits_left.checked_sub(width as usize).ok_or(BadLink::CutOrAltered)?;
        self.reader.read_var(width).map_err(|_| BadLink::CutOrAltered)
    }

    pub fn flag(&mut self) -> Result<bool, BadLink> {
        Ok(self.take(1)? == 1)
    }

    pub fn choice<T: Copy>(&mut self, width: u32, choices: &[T]) -> Result<T, BadLink> {
        choices.get(self.take(width)? as usize).copied().ok_or(BadLink::CutOrAltered)
    }

    pub fn number(&mut self) -> Result<u32, BadLink> {
        let width = self.take(WIDTH_BITS)?;
        self.take(width)
    }

    pub fn name(&mut self) -> Result<String, BadLink> {
        let mut name = String::new();
        while let Some(&letter) = LETTERS.get(self.take(LETTER_BITS)? as usize) {
            name.push(letter.into());
        }
        Ok(name)
    }

    /// Fails if a whole character is left over.
    pub fn finish(self) -> Result<(), BadLink> {
        if self.bits_left < BITS_IN_A_CHARACTER { Ok(()) } else { Err(BadLink::CutOrAltered) }
    }
}

/// One bit for each member, the lowest for the first of `order`.
pub(super) fn bits_of<T: EnumSetType>(set: EnumSet<T>, order: &[T]) -> Result<u32, Overflow> {
    set.iter().try_fold(0, |bits, member| {
        let place = order.iter().position(|&listed| listed == member).ok_or(Overflow)?;
        Ok(bits | 1_u32.checked_shl(place as u32).ok_or(Overflow)?)
    })
}

/// The reverse of [`bits_of`]; `None` if a bit stands for nothing in `order`.
pub(super) fn set_of<T: EnumSetType>(bits: u32, order: &[T]) -> Option<EnumSet<T>> {
    (0..u32::BITS)
        .filter(|place| bits >> place & 1 == 1)
        .map(|place| order.get(place as usize).copied())
        .collect()
}
