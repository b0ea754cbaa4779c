//! Han and fu in, the declaration out. A real hand stands behind each prompt, so no blank cell is asked.

use enumset::EnumSet;

use super::grade::table_topics;
use super::payment::grade_payment;
use super::{Deal, Entry, Exercise, Grade, Input, Learner, Outline, Profile, Restoring, Scope, Step};
use crate::hands::dealing::{Question, QuestionSpec, Topic, Unmet};
use crate::mahjong::Win;
use crate::scoring::Cell;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableLookup {
    pub question: Question,
}

impl Exercise for TableLookup {
    type Draft = Entry;
    type Answer = [u32; 2];

    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: false, seconds: 5 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let spec = unasked_cell(deal);
        Ok(Self {
            question: deal.hands.unseen_hand_preferring(spec, &|question| question.hand().honba() == 0)?,
        })
    }

    fn input(&self, entry: &mut Entry, input: Input) -> Option<[u32; 2]> {
        entry.input(self.question.scored().winner(), input)
    }

    fn grade(&self, &amounts: &[u32; 2], learner: Learner<'_>) -> Grade {
        let said = self.question.scored().winner().says(amounts);
        // The prompt has done all the counting.
        grade_payment(self, &self.question, said, Learner { hints: EnumSet::all(), ..learner })
    }

    fn working(&self, _: &Entry) -> Vec<Step> {
        vec![Step::Row]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        table_topics(&self.question)
    }

    fn outline(&self) -> Outline {
        Outline::of(&self.question, [])
    }

    fn restore(from: Restoring<'_>) -> Option<Self> {
        Some(Self { question: from.lone_question()? })
    }
}

/// A cell and a winner that the batch has not had, from the common rows most often.
fn unasked_cell(deal: &mut Deal<'_, '_>) -> QuestionSpec {
    let rules = deal.rules.scoring();
    let weight = |cell| match cell {
        Cell::Counted { fu: 30 | 40, .. } => 8,
        Cell::Counted { fu: ..=50, .. } => 4,
        Cell::Limit(_) => 3,
        Cell::Counted { .. } => 1,
    };
    let cells: Vec<Cell> =
        Cell::all(rules).into_iter().flat_map(|cell| std::iter::repeat_n(cell, weight(cell))).collect();
    loop {
        let (cell, win) = (deal.dice.pick(&cells), deal.dice.pick(Win::ALL));
        // The highest rows need a double wind, which only some seats have.
        let any_seat = matches!(cell, Cell::Counted { fu: 100.., .. });
        let dealer = (!any_seat).then(|| deal.dice.one_in(3));
        let spec = QuestionSpec { win: Some(win), dealer, ..Topic::Cell(cell).spec() };
        if cell.occurs(win, rules) && !deal.hands.dealt().iter().any(|asked| spec.is_met_by(asked)) {
            return spec;
        }
    }
}
