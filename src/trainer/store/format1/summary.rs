//! A device's summary in format 1, as today's progress.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::trainer::coach::Progress;

#[derive(Deserialize)]
pub(super) struct OldSummary {
    upto: u32,
    progress: OldProgress,
}

/// Format 1 wrote each map as a list of pairs.
type Pairs = Vec<(String, Value)>;

#[derive(Deserialize)]
struct OldProgress {
    unaided: OldLedger,
    aided: OldLedger,
    skills: OldSkills,
    confusions: Vec<((String, String), Value)>,
    form: Value,
}

#[derive(Deserialize)]
struct OldLedger {
    periods: Value,
    topics: Pairs,
}

#[derive(Deserialize)]
struct OldSkills {
    estimates: Pairs,
    misses: Value,
}

/// The number of the last answer in the summary, and what they all add up to.
pub(super) fn read(OldSummary { upto, progress }: OldSummary) -> Option<(u32, Progress)> {
    let ledger = |old: OldLedger| json!({ "periods": old.periods, "topics": Map::from_iter(old.topics) });
    let confusions =
        progress.confusions.into_iter().map(|((right, said), times)| (format!("{right}>{said}"), times));
    let progress = json!({
        "unaided": ledger(progress.unaided),
        "aided": ledger(progress.aided),
        "skills": { "estimates": Map::from_iter(progress.skills.estimates), "misses": progress.skills.misses },
        "confusions": Map::from_iter(confusions),
        "recent": progress.form,
    });
    Some((upto, serde_json::from_value(progress).ok()?))
}
