//! Small numbers packed into URL-safe text, six bits a character, highest bit first.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = 6;

#[derive(Default)]
pub(crate) struct Packer {
    text: String,
    pending: u64,
    pending_bits: u32,
}

impl Packer {
    /// Appends the lowest `width` bits of `value`.
    pub fn put(&mut self, width: u32, value: u32) {
        self.pending = self.pending << width | u64::from(value) & ((1 << width) - 1);
        self.pending_bits += width;
        while self.pending_bits >= DIGIT_BITS {
            self.pending_bits -= DIGIT_BITS;
            self.text.push(DIGITS[(self.pending >> self.pending_bits) as usize % DIGITS.len()].into());
        }
    }

    /// Fills the last character with zeros.
    pub fn finish(mut self) -> String {
        self.put((DIGIT_BITS - self.pending_bits) % DIGIT_BITS, 0);
        self.text
    }
}

pub(crate) struct Unpacker<'a> {
    rest: &'a [u8],
    pending: u64,
    pending_bits: u32,
}

impl<'a> Unpacker<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.as_bytes(), pending: 0, pending_bits: 0 }
    }

    /// The next `width` bits, unless the text ends or holds a stray character.
    pub fn take(&mut self, width: u32) -> Option<u32> {
        while self.pending_bits < width {
            let letter = self.rest.split_off_first()?;
            self.pending =
                self.pending << DIGIT_BITS | DIGITS.iter().position(|digit| digit == letter)? as u64;
            self.pending_bits += DIGIT_BITS;
        }
        self.pending_bits -= width;
        Some((self.pending >> self.pending_bits & ((1 << width) - 1)) as u32)
    }

    /// The choice whose index the next `width` bits give.
    pub fn pick<T: Copy>(&mut self, width: u32, choices: &[T]) -> Option<T> {
        choices.get(self.take(width)? as usize).copied()
    }

    pub fn is_spent(&self) -> bool {
        self.rest.is_empty()
    }
}

/// The CRC-24 of RFC 4880. It notices any change within three neighbouring characters.
pub(crate) fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x00b7_04ce, |crc, byte| {
        (0..8).fold(crc ^ u32::from(byte) << 16, |crc, _| {
            crc << 1 ^ if crc >> 23 == 1 { 0x0186_4cfb } else { 0 }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_pack_as_in_base64() {
        let mut packer = Packer::default();
        b"foob".iter().for_each(|&byte| packer.put(8, byte.into()));
        assert_eq!(packer.finish(), "Zm9vYg");
        let mut unpacker = Unpacker::new("Zm9vYg");
        assert_eq!(unpacker.take(32), Some(u32::from_be_bytes(*b"foob")));
        assert_eq!(unpacker.take(8), None);
    }

    #[test]
    fn the_checksum_has_the_published_check_value() {
        assert_eq!(checksum("123456789"), 0x0021_cf02);
    }
}
