//! All that is known of a player: a fold over their answer records.

use enumset::EnumSet;

use super::skill::{Evidence, Skill};
use super::{Ledger, Mastery, Tally, Topic, highest, slot};
use crate::drill::{Mode, Record};
use crate::questions::Question;
use crate::saved::saved_fields;
use crate::scoring::{Cell, Payment, Yaku};
use crate::settings::Hint;
use crate::slips::{self, Culprit, Slip};

/// How many of the latest answers show whether the hints are still needed.
const FORM_LENGTH: usize = 20;
const MOST_WEAKNESSES: usize = 3;

/// The right payment, and the one said instead.
type Confusion = (Payment, Payment);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub unaided: Ledger,
    /// Answers with hints, to the table drill, and to someone else's call.
    pub aided: Ledger,
    skills: Vec<(Topic, Skill)>,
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
        let tested = Tested::new(record, &question);
        self.count(record, &question, &tested);
        self.weigh(record, &question, &tested);
        self.note_confusion(record, &question);
        if record.mode == Mode::Score {
            let Form { at, hints, results } = &mut self.form;
            if *hints != record.hints {
                results.clear();
            }
            results.push(record.right);
            results.drain(..results.len().saturating_sub(FORM_LENGTH));
            (*at, *hints) = (record.at, record.hints);
        }
    }

    fn count(&mut self, record: &Record, question: &Question, tested: &Tested) {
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
        for slip in tested.slips {
            ledger.count(Topic::Slip(slip), Tally::one(record.slips.first() == Some(&slip), record.ms));
        }
    }

    fn weigh(&mut self, record: &Record, question: &Question, tested: &Tested) {
        let mut judge = |topic, unaided: bool, missed: bool, likeliest: bool| {
            let evidence = match missed {
                true => Evidence::Missed { likeliest },
                false if record.right && unaided => Evidence::Earned(record.ms),
                false => Evidence::Passed,
            };
            slot(&mut self.skills, topic).update(evidence, unaided, record.at);
        };
        let (unaided, likeliest) = (record.is_unaided(), record.slips.first().copied());
        // Every slip that fits is blamed. One that fits by chance also passes on other hands; a habit does not.
        for slip in tested.slips {
            judge(Topic::Slip(slip), unaided, record.slips.contains(&slip), likeliest == Some(slip));
        }
        for yaku in tested.yaku {
            let missed = tested.missed_yaku.contains(yaku);
            judge(Topic::Yaku(yaku), unaided, missed, likeliest == Some(Slip::YakuMissed));
        }
        // A player who miscounted never looked at the right cell.
        if record.right || likeliest.is_none_or(Slip::is_vague) {
            let cell = Topic::Cell(Cell::of(question.scored()));
            judge(cell, unaided || record.mode == Mode::Table, !record.right, true);
        }
    }

    /// Only real payments are counted, without honba, which keeps the list short and the pairs comparable.
    fn note_confusion(&mut self, record: &Record, question: &Question) {
        let (hand, scored) = (question.hand(), question.scored());
        let said = (!record.right).then(|| slips::nearest_cell_paying(record.answer, hand, scored)).flatten();
        if let Some(cell) = said {
            let said = scored.winner().is_paid(cell.value().base_points(scored.rules()));
            let count = slot(&mut self.confusions, (scored.payment_before_honba(), said));
            *count = count.saturating_add(1);
        }
    }

    /// Adds the answers of another device.
    pub fn merge(&mut self, other: &Self) {
        self.unaided.merge(&other.unaided);
        self.aided.merge(&other.aided);
        for &(topic, skill) in &other.skills {
            slot(&mut self.skills, topic).merge(skill);
        }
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

    fn skill(&self, topic: Topic) -> Skill {
        self.skills.iter().find(|(known, _)| *known == topic).map(|&(_, skill)| skill).unwrap_or_default()
    }

    /// With the number of unaided answers behind it.
    pub fn mastery(&self, topic: Topic, now: u32) -> (Mastery, u64) {
        let skill = self.skill(topic);
        (skill.mastery(now), skill.unaided_tries)
    }

    /// How much of a habit a slip is, from 0 to 100. One miss is none.
    pub fn habit(&self, slip: Slip) -> u8 {
        let skill = self.skill(Topic::Slip(slip));
        if skill.is_weak() { (skill.failure_rate() / 10) as u8 } else { 0 }
    }

    /// The skills that fail most, worst first. After the worst, only those that it does not account for.
    pub fn weaknesses(&self) -> Vec<Topic> {
        let weak = self.skills.iter().filter(|(_, skill)| skill.is_weak());
        let ranked = highest(weak, usize::MAX, &|(topic, skill)| {
            let specific = matches!(topic, Topic::Slip(slip) if !slip.is_vague());
            skill.failure_rate() << 32 | skill.blamed().min(0xffff) << 1 | u64::from(specific)
        });
        let own_cause =
            ranked.iter().enumerate().filter(|(rank, (_, skill))| *rank == 0 || skill.blamed() >= 1000);
        own_cause.map(|(_, (topic, _))| *topic).take(MOST_WEAKNESSES).collect()
    }

    /// The skills that are slow, shaky or fading, least sure first.
    pub fn due(&self, now: u32) -> Vec<Topic> {
        let due =
            self.skills.iter().filter(|(_, s)| matches!(s.mastery(now), Mastery::Learning | Mastery::Fading));
        let ranked = highest(due, MOST_WEAKNESSES, &|(_, skill)| 100 - skill.strength(now).unwrap_or(0));
        ranked.iter().map(|(topic, _)| *topic).collect()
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

/// The skills that one answer put to the test: they could change it, and no hint did their work.
struct Tested {
    slips: EnumSet<Slip>,
    yaku: EnumSet<Yaku>,
    missed_yaku: EnumSet<Yaku>,
}

impl Tested {
    fn new(record: &Record, question: &Question) -> Self {
        let (hand, scored) = (question.hand(), question.scored());
        let given = record.mode.given(record.hints);
        let slips =
            slips::mattering(hand, scored).iter().filter(|slip| !given.contains(slip.stage())).collect();
        let mut tested = Self { slips, yaku: EnumSet::empty(), missed_yaku: EnumSet::empty() };
        if tested.slips.contains(Slip::YakuMissed) {
            for mistake in Slip::YakuMissed.mistakes(hand, scored) {
                if let Culprit::Yaku(yaku) = mistake.culprit {
                    tested.yaku |= yaku;
                    if mistake.payment == record.answer {
                        tested.missed_yaku |= yaku;
                    }
                }
            }
        }
        tested
    }
}
