//! Small numbers packed into bytes, highest bit first. A value that does not fit is an error.

use std::io::{self, Cursor};

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use enumset::{EnumSet, EnumSetType};

/// A value has no place in the format, or some bits stand for no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unfit;

impl From<io::Error> for Unfit {
    fn from(_: io::Error) -> Self {
        Self
    }
}

pub(super) struct Packer(BitWriter<Vec<u8>, BigEndian>);

impl Packer {
    pub fn new() -> Self {
        Self(BitWriter::new(Vec::new()))
    }

    pub fn put(&mut self, width: u32, value: impl TryInto<u32>) -> Result<(), Unfit> {
        Ok(self.0.write_var(width, value.try_into().map_err(|_| Unfit)?)?)
    }

    /// Packs the index of `value` among `choices`.
    pub fn choice<T: PartialEq>(&mut self, width: u32, choices: &[T], value: T) -> Result<(), Unfit> {
        self.put(width, choices.iter().position(|choice| *choice == value).ok_or(Unfit)?)
    }

    /// Fills the last byte with zeros.
    pub fn finish(mut self) -> Result<Vec<u8>, Unfit> {
        self.0.byte_align()?;
        Ok(self.0.into_writer())
    }
}

pub(crate) struct Unpacker {
    reader: BitReader<Cursor<Vec<u8>>, BigEndian>,
    bits_left: usize,
}

impl Unpacker {
    /// Reads the first `bits` of these bytes.
    pub fn new(bytes: Vec<u8>, bits: usize) -> Self {
        Self { reader: BitReader::new(Cursor::new(bytes)), bits_left: bits }
    }

    pub fn take(&mut self, width: u32) -> Result<u32, Unfit> {
        self.bits_left = self.bits_left.checked_sub(width as usize).ok_or(Unfit)?;
        Ok(self.reader.read_var(width)?)
    }

    pub fn flag(&mut self) -> Result<bool, Unfit> {
        Ok(self.take(1)? == 1)
    }

    pub fn choice<T: Copy>(&mut self, width: u32, choices: &[T]) -> Result<T, Unfit> {
        choices.get(self.take(width)? as usize).copied().ok_or(Unfit)
    }

    /// Fails if a whole byte is left over.
    pub fn finish(self) -> Result<(), Unfit> {
        if self.bits_left < u8::BITS as usize { Ok(()) } else { Err(Unfit) }
    }
}

/// One bit for each member, the lowest for the first of `order`.
pub(crate) fn bits_of<T: EnumSetType>(set: EnumSet<T>, order: &[T]) -> Result<u32, Unfit> {
    set.iter().try_fold(0, |bits, member| {
        let place = order.iter().position(|&listed| listed == member).ok_or(Unfit)?;
        Ok(bits | 1_u32.checked_shl(place as u32).ok_or(Unfit)?)
    })
}

/// The reverse of [`bits_of`]; `None` if a bit stands for nothing in `order`.
pub(crate) fn set_of<T: EnumSetType>(bits: u32, order: &[T]) -> Option<EnumSet<T>> {
    (0..u32::BITS)
        .filter(|place| bits >> place & 1 == 1)
        .map(|place| order.get(place as usize).copied())
        .collect()
}
