//! The totals of a device's summary. Format 2 kept them in nearly the same form.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::trainer::exercises::Confusion;
use crate::trainer::facts::Topic;
use crate::trainer::learner::{Tally, Totals};

#[derive(Deserialize)]
pub(super) struct OldSummary {
    upto: u32,
    progress: OldProgress,
}

/// Format 1 wrote each map as a list of pairs.
#[derive(Deserialize)]
struct OldProgress {
    unaided: OldLedger<Vec<(Topic, Tally)>>,
    aided: OldLedger<Vec<(Topic, Tally)>>,
    confusions: Vec<((String, String), u32)>,
}

#[derive(Clone, Default, Deserialize)]
struct OldLedger<Topics> {
    periods: Vec<(u32, Tally)>,
    topics: Topics,
}

/// The members of either format's statistics that are still exact. Their skills took no account of who won, and their
/// counts of slips were guesses that cannot be made again.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(in crate::trainer::store::import) struct OldTotals {
    unaided: OldLedger<BTreeMap<Topic, Tally>>,
    aided: OldLedger<BTreeMap<Topic, Tally>>,
    confusions: BTreeMap<Confusion, u32>,
}

/// The number of the last answer in the summary, and what they all add up to.
pub(super) fn read(OldSummary { upto, progress }: OldSummary) -> Option<(u32, OldTotals)> {
    let ledger = |OldLedger { periods, topics }: OldLedger<Vec<_>>| OldLedger {
        periods,
        topics: topics.into_iter().collect(),
    };
    let confusion = |((right, said), times)| Some((format!("{right}>{said}").parse().ok()?, times));
    let confusions = progress.confusions.into_iter().map(confusion).collect::<Option<_>>()?;
    Some((upto, OldTotals { unaided: ledger(progress.unaided), aided: ledger(progress.aided), confusions }))
}

impl From<OldTotals> for Totals {
    fn from(OldTotals { unaided, aided, confusions }: OldTotals) -> Self {
        let mut totals = Self { confusions, ..Self::default() };
        unaided.periods.into_iter().for_each(|(began, tally)| totals.unaided.add(began, tally));
        aided.periods.into_iter().for_each(|(began, tally)| totals.aided.add(began, tally));
        let topics = unaided.topics.into_iter().chain(aided.topics);
        for (topic, tally) in topics.filter(|(topic, _)| !matches!(topic, Topic::Slip(_) | Topic::Cell(_))) {
            totals.count(topic, tally);
        }
        totals
    }
}
