//! Values that are saved as one short string.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A text form that every later release can read.
pub(crate) trait Code: Sized {
    fn encode(&self) -> String;
    fn decode(text: &str) -> Option<Self>;
}

/// Serializes by [`Code`]. A wrapper, so that saved forms stay out of the public types' surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coded<T>(pub T);

impl<T: Code> Serialize for Coded<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.encode())
    }
}

impl<'de, T: Code> Deserialize<'de> for Coded<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        T::decode(&text).map(Self).ok_or_else(|| serde::de::Error::custom("not a valid code"))
    }
}
