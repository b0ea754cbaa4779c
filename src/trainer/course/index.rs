//! The units and their lessons, in the order of `lessons/index.toml`.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use enumset::EnumSet;
use include_dir::{Dir, File, include_dir};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::script::Script;
use crate::mahjong::Switch;

/// The files in `lessons`, which `build.rs` has turned into JSON.
pub(super) static FILES: Dir<'_> = include_dir!("$OUT_DIR/lessons");

static INDEX: LazyLock<Index> = LazyLock::new(|| read("index"));
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entries = Unit::all().flat_map(|unit| {
        let UnitFile { lessons, test, .. } = &INDEX.units[unit.0];
        lessons.iter().chain([test]).map(move |id| Entry { id, unit, script: OnceLock::new() })
    });
    entries.collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    #[serde(rename = "unit")]
    units: Vec<UnitFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UnitFile {
    id: String,
    lessons: Vec<String>,
    test: String,
    /// Situations that all of its lessons deal, even where the player's rules do not.
    #[serde(default)]
    deals: EnumSet<Switch>,
    /// The last unit that it builds on, if not the one before it.
    follows: Option<String>,
}

struct Entry {
    id: &'static str,
    unit: Unit,
    /// Read when it is first needed, so that the app starts without parsing the course.
    script: OnceLock<Script>,
}

/// The files are part of the program, and the tests read every one, so none can be bad on a player's phone.
pub(super) fn read<T: DeserializeOwned>(id: &str) -> T {
    let json = FILES.get_file(format!("{id}.json")).and_then(File::contents_utf8);
    let json = json.unwrap_or_else(|| panic!("no lessons/{id}.toml"));
    serde_json::from_str(json).unwrap_or_else(|error| panic!("lessons/{id}.toml: {error} of {json}"))
}

/// A lesson or a test. They compare in the order of the course.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lesson(usize);

/// Some lessons, and the test that ends them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit(usize);

impl Lesson {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..ENTRIES.len()).map(Self)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id() == id)
    }

    /// Among [`all`](Self::all).
    pub(super) fn place(self) -> usize {
        self.0
    }

    pub fn id(self) -> &'static str {
        ENTRIES[self.0].id
    }

    pub fn unit(self) -> Unit {
        ENTRIES[self.0].unit
    }

    pub fn is_test(self) -> bool {
        self.id() == INDEX.units[self.unit().0].test
    }

    /// Counted from 1 through the whole course. A test has none.
    pub fn number(self) -> Option<usize> {
        (!self.is_test()).then(|| Self::all().take(self.0).filter(|lesson| !lesson.is_test()).count() + 1)
    }

    /// The lessons that it may take as read.
    pub(super) fn earlier(self) -> impl Iterator<Item = Self> {
        let (own, follows) = (self.unit(), self.unit().follows());
        let counts = move |unit: Unit| unit == own || follows.is_none_or(|last| unit <= last);
        Self::all().take(self.0).filter(move |lesson| counts(lesson.unit()))
    }

    /// The situations that it deals even where the player's rules do not.
    pub(super) fn deals(self) -> EnumSet<Switch> {
        INDEX.units[self.unit().0].deals | self.script().deals
    }

    pub(super) fn script(self) -> &'static Script {
        ENTRIES[self.0].script.get_or_init(|| read(self.id()))
    }
}

impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lesson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::from_id(&id).ok_or_else(|| de::Error::unknown_variant(&id, &[]))
    }
}

impl fmt::Debug for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Unit {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..INDEX.units.len()).map(Self)
    }

    pub fn id(self) -> &'static str {
        &INDEX.units[self.0].id
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// With the test last.
    pub fn lessons(self) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::all().filter(move |lesson| lesson.unit() == self)
    }

    pub(super) fn follows(self) -> Option<Self> {
        Self::all().find(|unit| INDEX.units[self.0].follows.as_deref() == Some(unit.id()))
    }

    pub fn test(self) -> Lesson {
        Lesson(ENTRIES.partition_point(|entry| entry.unit <= self) - 1)
    }
}
