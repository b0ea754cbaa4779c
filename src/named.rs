//! Plain enums whose variants have fixed names in JSON, addresses, messages and saved data.

use strum::VariantArray;

/// An enum that derives strum's `VariantArray` and `IntoStaticStr`. Rename no variant that is stored or linked.
pub(crate) trait Named: VariantArray + Copy + Into<&'static str> {
    /// Every variant, in the order declared.
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name() == name)
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Named for T {}

/// Gives public enums the items of [`Named`] as their own, so that the library's users import no trait.
macro_rules! public_names {
    ($($enum:ty),+) => {$(
        impl $enum {
            /// Every variant, in the order declared.
            pub const ALL: &'static [Self] = <Self as $crate::named::Named>::ALL;

            /// The name used in JSON.
            pub fn name(self) -> &'static str {
                self.into()
            }

            /// The variant with this [`name`](Self::name).
            pub fn from_name(name: &str) -> Option<Self> {
                <Self as $crate::named::Named>::from_name(name)
            }
        }
    )+};
}
pub(crate) use public_names;
