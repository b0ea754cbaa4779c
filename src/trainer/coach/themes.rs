//! Which themes go with which exercise, and the hands that they ask for.

use std::collections::BTreeSet;

use crate::hands::dealing::{BATCH, Plan, QuestionSpec, Tag};
use crate::mahjong::{Ruleset, TableRules, Win};
use crate::scoring::{Cell, Winner};
use crate::trainer::exercises::{ExerciseKind, Scope};
use crate::trainer::facts::Topic;
use crate::trainer::settings::{Subject, Themes};

/// With fewer answers than this to be had, a run is learnt by heart in its first questions.
const FEWEST_ANSWERS: usize = 3;

impl Themes {
    /// Whether this subject leaves something to play, beside the other themes and under these rules.
    pub fn go_with(self, subject: Subject, rules: TableRules) -> bool {
        Self { subject: Some(subject), ..self }.suit(ExerciseKind::Payment, rules)
    }

    /// These themes, without a subject that no longer goes with the rest.
    pub fn under(self, rules: TableRules) -> Self {
        Self { subject: self.subject.filter(|&subject| self.go_with(subject, rules)), ..self }
    }

    /// Whether the exercise can be dealt with these themes, they would show in it, and its answers would vary.
    pub fn suit(self, exercise: ExerciseKind, rules: TableRules) -> bool {
        let profile = exercise.profile();
        let shows = match self.subject {
            Some(Subject::Kans | Subject::Yaku(_)) => profile.tiles,
            // Honba come in at the very end of scoring a hand, and in all that follows it.
            Some(Subject::Honba) => profile.scope != Scope::OneStep || !exercise.is_about_a_hand(),
            Some(Subject::HighFu | Subject::Row(_)) | None => true,
        };
        let varies = match self.subject {
            Some(Subject::Row(fu)) => self.answers_in_row(fu, exercise, rules.scoring()) >= FEWEST_ANSWERS,
            _ => true,
        };
        let is_dealt = |spec: &QuestionSpec| spec.occurs_with(rules.players()) && exercise.admits(spec);
        shows && varies && self.specs().iter().all(is_dealt)
    }

    /// How many answers the exercise has among the hands of one row. The higher the row, the fewer han it has.
    fn answers_in_row(self, fu: u8, exercise: ExerciseKind, rules: Ruleset) -> usize {
        let (mut counts, mut payments) = (BTreeSet::new(), BTreeSet::new());
        for han in Cell::HAN {
            let cell = Cell::Counted { han, fu };
            for (dealer, win) in
                [true, false].into_iter().flat_map(|dealer| [(dealer, Win::Ron), (dealer, Win::Tsumo)])
            {
                let on_theme = (dealer || !self.dealer) && (win == Win::Tsumo || !self.tsumo);
                if on_theme && cell.occurs(win, rules) && cell.value().limit(rules).is_none() {
                    counts.insert(han);
                    payments.insert(Winner { dealer, win }.is_paid(cell.value().base_points(rules)));
                }
            }
        }
        if matches!(exercise, ExerciseKind::Han | ExerciseKind::Dora) { counts.len() } else { payments.len() }
    }

    pub(super) fn plan(self) -> Plan {
        Plan::Each(self.specs().into_iter().cycle().take(BATCH).collect())
    }

    /// Every hand meets one of these.
    pub(super) fn specs(self) -> Vec<QuestionSpec> {
        let any = QuestionSpec::default();
        let specs = match self.subject {
            None => vec![any],
            Some(Subject::Kans) => [Tag::ClosedKan, Tag::OpenKan, Tag::ClosedKan, Tag::AddedKan]
                .map(|tag| Topic::Tag(tag).spec())
                .into(),
            Some(Subject::Honba) => vec![Topic::Tag(Tag::Honba).spec()],
            Some(Subject::HighFu) => vec![Topic::Tag(Tag::HighFu).spec()],
            Some(Subject::Row(fu)) => vec![Topic::Fu(fu).spec()],
            Some(Subject::Yaku(yaku)) => vec![QuestionSpec { yaku: Some(yaku), ..any }],
        };
        let (dealer, win) = (self.dealer.then_some(true), self.tsumo.then_some(Win::Tsumo));
        specs.into_iter().map(|spec| QuestionSpec { dealer, win, ..spec }).collect()
    }
}
