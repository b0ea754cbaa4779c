//! All that is known of a player: a fold over their answer records.

use enumset::EnumSet;

use super::skills::Skills;
use super::{Ledger, Tally, Topic, highest, slot};
use crate::drill::{Mode, Record};
use crate::questions::Question;
use crate::saved::saved_fields;
use crate::scoring::{Cell, Payment};
use crate::settings::Hint;
use crate::slips::{self, Diagnosis, Slip};

/// How many of the latest answers show whether the hints are still needed.
const FORM_LENGTH: usize = 20;

/// The right payment, and the one said instead.
type Confusion = (Payment, Payment);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub unaided: Ledger,
    /// Answers with hints, to a hand just seen, to the table drill, and to someone else's call.
    pub aided: Ledger,
    pub skills: Skills,
    confusions: Vec<(Confusion, u32)>,
    form: Form,
}
saved_fields!(Progress { unaided, aided, skills, confusions, form });

/// How the latest scored hands went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Form {
    at: u32,
    hints: EnumSet<Hint>,
    /// Which were right, since the hints last changed.
    results: Vec<bool>,
}
saved_fields!(Form { at, hints, results });

impl Progress {
    pub fn add(&mut self, record: &Record) {
        let Some(question) = record.question() else { return };
        let mattering = slips::mattering(question.hand(), question.scored());
        let tested: Vec<Slip> = (mattering - record.mode.rules_out(record.hints)).iter().collect();
        self.count(record, &question, &tested);
        self.skills.add(record, &question, &tested);
        self.note_confusion(record, &question);
        if record.mode == Mode::Score && !record.repeat {
            let Form { at, hints, results } = &mut self.form;
            if *hints != record.hints {
                results.clear();
            }
            results.push(record.right);
            results.drain(..results.len().saturating_sub(FORM_LENGTH));
            (*at, *hints) = (record.at, record.hints);
        }
    }

    fn count(&mut self, record: &Record, question: &Question, tested: &[Slip]) {
        let ledger = if record.is_unaided() { &mut self.unaided } else { &mut self.aided };
        let tally = Tally::one(!record.right, record.ms);
        ledger.extend_timeline(record.at, tally);
        let mut topics = vec![Topic::Win(record.win), Topic::Dealer(record.dealer)];
        topics.push(Topic::Cell(Cell::of(question.scored())));
        if question.scored().limit().is_none() {
            topics.push(Topic::Fu(question.scored().fu()));
        }
        // The table drill shows no tiles.
        if record.mode != Mode::Table {
            topics.extend([Topic::Open(question.hand().is_open()), Topic::Source(record.source)]);
            topics.extend(record.tags.iter().map(Topic::Tag));
        }
        for topic in topics {
            ledger.count(topic, tally);
        }
        for &slip in tested {
            ledger.count(Topic::Slip(slip), Tally::one(record.slips.first() == Some(&slip), record.ms));
        }
    }

    /// Only real payments are counted, without honba, which keeps the list short and the pairs comparable.
    fn note_confusion(&mut self, record: &Record, question: &Question) {
        let (hand, scored) = (question.hand(), question.scored());
        if !record.right
            && let Diagnosis::Pays(cell) = slips::unexplained(record.answer, hand, scored)
        {
            let said = scored.winner().is_paid(cell.value().base_points(scored.rules()));
            let count = slot(&mut self.confusions, (scored.payment_before_honba(), said));
            *count = count.saturating_add(1);
        }
    }

    /// Adds the answers of another device.
    pub fn merge(&mut self, other: &Self) {
        self.unaided.merge(&other.unaided);
        self.aided.merge(&other.aided);
        self.skills.merge(&other.skills);
        for &(confusion, times) in &other.confusions {
            let count = slot(&mut self.confusions, confusion);
            *count = count.saturating_add(times);
        }
        if other.form.at >= self.form.at {
            self.form = other.form.clone();
        }
    }

    pub fn answers(&self) -> u64 {
        self.unaided.total().count + self.aided.total().count
    }

    /// The right payment, the one said instead, and how often: the commonest first.
    pub fn confusions(&self, count: usize) -> Vec<(Payment, Payment, u32)> {
        let commonest = highest(self.confusions.iter(), count, &|(_, times)| (*times).into());
        commonest.iter().map(|((right, said), times)| (*right, *said, *times)).collect()
    }

    /// Whether the player gets nine in ten right with these hints, over enough answers to trust.
    pub(super) fn has_outgrown(&self, hints: EnumSet<Hint>) -> bool {
        let Form { hints: latest_hints, results, .. } = &self.form;
        let right = results.iter().filter(|&&right| right).count();
        !hints.is_empty() && *latest_hints == hints && right * 10 >= FORM_LENGTH * 9
    }
}
