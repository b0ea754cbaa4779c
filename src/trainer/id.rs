//! Random identities. None depends on a clock or a counter, so tabs and copied profiles never share one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const DIGITS: usize = 12;

/// The text is not twelve hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadId;

impl fmt::Display for BadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an id is {DIGITS} hexadecimal digits")
    }
}

macro_rules! ids {
    ($($(#[$meta:meta])* $id:ident,)+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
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
            type Err = BadId;

            fn from_str(text: &str) -> Result<Self, BadId> {
                let id = u64::from_str_radix(text, 16).map(Self::from_bits).map_err(|_| BadId)?;
                if id.to_string() == text { Ok(id) } else { Err(BadId) }
            }
        }

        impl From<$id> for String {
            fn from(id: $id) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $id {
            type Error = BadId;

            fn try_from(text: String) -> Result<Self, BadId> {
                text.parse()
            }
        }
    )+};
}

ids! {
    /// Names a saved run, in storage and in its address.
    RunId,
    /// Names the answers that one tab gave to one run in a row.
    SegmentId,
    /// Names a player's data on one device, from the first save until it is erased.
    ProfileId,
}

/// A fingerprint of a text: to notice a change, or to give the same data the same name on every device.
pub(crate) fn fingerprint(text: &str) -> u64 {
    static CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    // JavaScript, which the crash screen's export goes through, rounds a number of more than 53 bits.
    CRC.checksum(text.as_bytes()) >> 16
}
