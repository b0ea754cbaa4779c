//! The stored form of one question and its answer, in one shape for every kind of exercise.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Open, span};
use crate::hands::dealing::Topic;
use crate::hands::slips::Slip;
use crate::mahjong::TableRules;
use crate::scoring::MahjongEngine;
use crate::trainer::exercises::{Confusion, ExerciseKind, Grade, Mark, Outline, Scope, Step, Task};
use crate::trainer::links::{Overflow, hand_code, open_hand};
use crate::trainer::run::{Ending, Marking, Teaching, Turn};
use crate::trainer::settings::Hint;
use crate::trainer::store::envelope::Unreadable;

#[derive(Serialize, Deserialize)]
pub(super) struct TurnForm {
    kind: Open<ExerciseKind>,
    hands: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    numbers: Vec<u32>,
    /// The draft and the answer, in the kind's own form.
    work: Value,
    hints: Open<EnumSet<Hint>>,
    revealed: Open<EnumSet<Step>>,
    marking: Option<MarkingForm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teaching: Option<Teaching>,
}

/// The grade is kept as it was given, since it depends on the player's habits at the time.
#[derive(Serialize, Deserialize)]
struct MarkingForm {
    ending: Open<Ending>,
    at: u32,
    ms: u32,
    reaction: Option<u32>,
    right: bool,
    scope: Open<Scope>,
    slips: Open<Vec<Slip>>,
    failed: Open<Vec<Topic>>,
    held: Open<Vec<Topic>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cleared: Option<Open<Vec<Topic>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreached: Option<Open<Vec<Topic>>>,
    topics: Open<Vec<Topic>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    confusion: Option<Confusion>,
}

impl TryFrom<Turn> for TurnForm {
    type Error = Overflow;

    fn try_from(Turn { task, hints, revealed, marking, teaching }: Turn) -> Result<Self, Overflow> {
        let Outline { hands, numbers } = task.outline();
        Ok(Self {
            kind: Open::Known(task.kind()),
            hands: hands.iter().map(hand_code).collect::<Result<_, _>>()?,
            numbers,
            work: task.work(),
            hints: Open::Known(hints),
            revealed: Open::Known(revealed),
            marking: marking.map(MarkingForm::from),
            teaching,
        })
    }
}

impl TurnForm {
    pub fn restore(self, engine: &dyn MahjongEngine, rules: TableRules) -> Result<Turn, Unreadable> {
        let kind = self.kind.known()?;
        let hands = self.hands.iter().map(|code| open_hand(code)).collect::<Result<_, _>>()?;
        let task = Task::restore(kind, &Outline { hands, numbers: self.numbers }, engine, rules);
        Ok(Turn {
            task: task.and_then(|task| task.with_work(self.work)).map_err(|_| Unreadable::Damaged)?,
            hints: self.hints.known()?,
            revealed: self.revealed.known()?,
            marking: self.marking.map(Marking::try_from).transpose()?,
            teaching: self.teaching,
        })
    }
}

impl From<Marking> for MarkingForm {
    fn from(Marking { grade, ending, at, time, reaction }: Marking) -> Self {
        let Grade { right, scope, slips, evidence, topics, confusion } = grade;
        let marked = |wanted| -> Vec<Topic> {
            evidence.iter().filter(|&&(_, mark)| mark == wanted).map(|&(skill, _)| skill).collect()
        };
        let if_any = |mark| Some(marked(mark)).filter(|skills| !skills.is_empty()).map(Open::Known);
        Self {
            ending: Open::Known(ending),
            at,
            ms: span(time),
            reaction: reaction.map(span),
            right,
            scope: Open::Known(scope),
            slips: Open::Known(slips),
            failed: Open::Known(marked(Mark::Failed)),
            held: Open::Known(marked(Mark::Held)),
            cleared: if_any(Mark::Cleared),
            unreached: if_any(Mark::Unreached),
            topics: Open::Known(topics),
            confusion,
        }
    }
}

impl TryFrom<MarkingForm> for Marking {
    type Error = Unreadable;

    fn try_from(form: MarkingForm) -> Result<Self, Unreadable> {
        let lists = [
            (Mark::Failed, Some(form.failed)),
            (Mark::Cleared, form.cleared),
            (Mark::Held, Some(form.held)),
            (Mark::Unreached, form.unreached),
        ];
        let mut evidence = Vec::new();
        for (mark, skills) in lists {
            let skills = skills.map_or(Ok(Vec::new()), Open::known)?;
            evidence.extend(skills.into_iter().map(|skill| (skill, mark)));
        }
        let grade = Grade {
            right: form.right,
            scope: form.scope.known()?,
            slips: form.slips.known()?,
            evidence,
            topics: form.topics.known()?,
            confusion: form.confusion,
        };
        let reaction = form.reaction.map(u64::from);
        Ok(Self { grade, ending: form.ending.known()?, at: form.at, time: form.ms.into(), reaction })
    }
}
