//! Random identities. None depends on a clock or a counter, so tabs and copied profiles never share one.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

const DIGITS: usize = 12;

macro_rules! ids {
    ($($(#[$meta:meta])* $id:ident,)+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
        pub(crate) struct $id(u64);

        impl $id {
            pub fn from_bits(bits: u64) -> Self {
                Self(bits % (1 << (4 * DIGITS)))
            }
        }

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:0DIGITS$x}", self.0)
            }
        }

        impl FromStr for $id {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let id = u64::from_str_radix(text, 16).ok().map(Self::from_bits);
                id.filter(|id| id.to_string() == text).ok_or("an id is twelve hexadecimal digits")
            }
        }

    )+};
}

ids! {
    /// Names a saved run, in storage and in its address.
    RunId,
    /// Names the answers that one tab gave to one run in a row.
    SegmentId,
    /// Names some earlier turns of a long run, after their text.
    PageId,
    /// Names a player's data on one device, from the first save until it is erased.
    ProfileId,
}

/// A fingerprint of a text: to notice a change, or to give the same data the same name on every device.
pub(crate) fn fingerprint(text: &str) -> u64 {
    static CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    // JavaScript, which the crash screen's export goes through, rounds a number of more than 53 bits.
    CRC.checksum(text.as_bytes()) >> 16
}
