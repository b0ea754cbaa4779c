//! The saved forms of values. They go through one small tree, because serde's derived code for them would
//! add a tenth to the download.

mod json;
#[cfg(test)]
mod tests;

use enumset::{EnumSet, EnumSetType};

pub(crate) use json::{Json, Malformed};

/// A JSON form that every later release can read.
pub(crate) trait Saved: Sized {
    fn save(&self) -> Json;
    /// `None` unless all of it is sound.
    fn load(json: &Json) -> Option<Self>;
}

/// A form that is one short string, and so also fits in a link.
pub(crate) trait Code: Sized {
    fn encode(&self) -> String;
    fn decode(text: &str) -> Option<Self>;
}

/// Saves a struct as an object with exactly these members, which must be all of its fields.
macro_rules! saved_fields {
    ($struct:ident { $($field:ident),+ $(,)? }) => {
        impl $crate::saved::Saved for $struct {
            fn save(&self) -> $crate::saved::Json {
                $crate::saved::Json::object(&mut [$((stringify!($field), $crate::saved::Saved::save(&self.$field))),+])
            }

            fn load(json: &$crate::saved::Json) -> Option<Self> {
                if json.members().len() != [$(stringify!($field)),+].len() {
                    return None;
                }
                Some(Self { $($field: $crate::saved::Saved::load(json.get(stringify!($field))?)?),+ })
            }
        }
    };
}
pub(crate) use saved_fields;

impl<T: Code> Saved for T {
    fn save(&self) -> Json {
        Json::Text(self.encode())
    }

    fn load(json: &Json) -> Option<Self> {
        Self::decode(json.as_str()?)
    }
}

impl Code for String {
    fn encode(&self) -> String {
        self.clone()
    }

    fn decode(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl Saved for bool {
    fn save(&self) -> Json {
        Json::Bool(*self)
    }

    fn load(json: &Json) -> Option<Self> {
        if let Json::Bool(value) = json { Some(*value) } else { None }
    }
}

macro_rules! saved_numbers {
    ($($number:ty),+) => {$(
        impl Saved for $number {
            fn save(&self) -> Json {
                Json::Number((*self).into())
            }

            fn load(json: &Json) -> Option<Self> {
                if let Json::Number(number) = json { Self::try_from(*number).ok() } else { None }
            }
        }
    )+};
}
saved_numbers!(u8, u32, u64);

impl<T: Saved> Saved for Option<T> {
    fn save(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::save)
    }

    fn load(json: &Json) -> Option<Self> {
        if let Json::Null = json { Some(None) } else { T::load(json).map(Some) }
    }
}

/// Shared by every kind of list, so that the wasm holds one copy.
#[inline(never)]
fn list(items: &mut dyn Iterator<Item = Json>) -> Json {
    Json::List(items.collect())
}

impl<T: Saved> Saved for Vec<T> {
    fn save(&self) -> Json {
        list(&mut self.iter().map(T::save))
    }

    fn load(json: &Json) -> Option<Self> {
        let mut items = Self::new();
        for item in json.as_list()? {
            items.push(T::load(item)?);
        }
        Some(items)
    }
}

impl<T: Saved + Copy + Default, const N: usize> Saved for [T; N] {
    fn save(&self) -> Json {
        list(&mut self.iter().map(T::save))
    }

    fn load(json: &Json) -> Option<Self> {
        let mut items = [T::default(); N];
        for (item, json) in items.iter_mut().zip(json.as_list().filter(|list| list.len() == N)?) {
            *item = T::load(json)?;
        }
        Some(items)
    }
}

impl<T: Saved + EnumSetType> Saved for EnumSet<T> {
    fn save(&self) -> Json {
        list(&mut self.iter().map(|member| member.save()))
    }

    fn load(json: &Json) -> Option<Self> {
        json.as_list()?.iter().try_fold(Self::empty(), |set, member| Some(set | T::load(member)?))
    }
}

impl<A: Saved, B: Saved> Saved for (A, B) {
    fn save(&self) -> Json {
        Json::List(vec![self.0.save(), self.1.save()])
    }

    fn load(json: &Json) -> Option<Self> {
        let [first, second] = json.as_list()? else { return None };
        Some((A::load(first)?, B::load(second)?))
    }
}
