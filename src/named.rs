//! Plain enums whose variants have fixed names in JSON, links and saved data.

/// Declares an enum with `ALL`, `name` and `from_name`, usable in an `EnumSet` and serialized by name.
///
/// Names and positions reach links and saved data: add variants at the end, and rename none.
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $enum:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Debug, Hash, PartialOrd, Ord, enumset::EnumSetType)]
        #[enumset(no_ops)]
        $vis enum $enum {
            $($(#[$variant_meta])* #[doc = concat!("\n\nNamed `", $name, "`.")] $variant,)+
        }

        #[allow(dead_code, reason = "not every enum needs all three")]
        impl $enum {
            /// Every variant, in the order declared.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            /// The name used in JSON, links and saved data.
            $vis fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The variant with this [`name`](Self::name).
            $vis fn from_name(name: &str) -> Option<Self> {
                $crate::named::position(Self::NAMES, name).map(|index| Self::ALL[index])
            }
        }

        impl $crate::saved::Saved for $enum {
            fn save(&self) -> $crate::saved::Json {
                $crate::saved::Json::Text(self.name().to_owned())
            }

            fn load(json: &$crate::saved::Json) -> Option<Self> {
                Self::from_name(json.as_str()?)
            }
        }

        impl serde::Serialize for $enum {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::named::deserialize(Self::NAMES, deserializer).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use named;

pub(crate) fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| *known == name)
}

pub(crate) fn deserialize<'de, D: serde::Deserializer<'de>>(
    names: &'static [&'static str],
    deserializer: D,
) -> Result<usize, D::Error> {
    let name: String = serde::Deserialize::deserialize(deserializer)?;
    position(names, &name).ok_or_else(|| serde::de::Error::unknown_variant(&name, names))
}
