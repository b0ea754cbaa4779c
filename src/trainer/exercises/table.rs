//! Han and fu in, the declaration out. A real hand stands behind each prompt, so no blank cell is asked.

use enumset::EnumSet;

use super::grade::table_topics;
use super::payment::grade_payment;
use super::{BadPrompt, Deal, Entry, Exercise, Grade, Input, Profile, Referee, Scope, Step, ruled_out};
use crate::hands::dealing::{Question, QuestionSpec, Tag, Unmet};
use crate::mahjong::{Players, Win};
use crate::scoring::{Cell, Payment};
use crate::trainer::facts::{Fact, Idea, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableLookup {
    pub question: Question,
}

impl TableLookup {
    fn needs_of(question: &Question) -> Vec<Need<'_>> {
        let hand = question.hand();
        let ideas = [(Idea::Honba, true), (Idea::ThreePlayerPayments, hand.players() == Players::Three)];
        let for_honba = ideas.into_iter().filter(|&(_, applies)| applies && hand.honba() > 0);
        for_honba.map(|(idea, _)| Need::Fact(Fact::Idea(idea))).chain([Need::Price(question)]).collect()
    }
}

impl Exercise for TableLookup {
    type Prompt = Packed;
    type Draft = Entry;
    type Answer = Payment;

    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: false, stages: 1, seconds: 5 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let spec = unasked_cell(deal);
        let with_honba = deal.hands.next_spec().is_some_and(|spec| spec.tag == Some(Tag::Honba));
        let suits =
            |it: &Question| (with_honba || it.hand().honba() == 0) && deal.taught.meets(&Self::needs_of(it));
        Ok(Self { question: deal.hands.unseen_hand_preferring(spec, &suits)? })
    }

    fn needs(&self) -> Vec<Need<'_>> {
        Self::needs_of(&self.question)
    }

    fn tests(&self) -> Vec<Fact> {
        vec![Fact::price_of(&self.question)]
    }

    fn input(&self, _: usize, entry: &mut Entry, input: Input) -> Option<Payment> {
        entry.input(self.question.scored().winner(), input)
    }

    fn grade(&self, _: usize, &said: &Payment, _: EnumSet<Hint>) -> Grade {
        // The prompt has done all the counting.
        grade_payment(&self.question, said, ruled_out(EnumSet::all()))
    }

    fn right_answer(&self) -> Option<Payment> {
        Some(self.question.scored().payment())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Row]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        table_topics(&self.question)
    }

    fn prompt(&self) -> Packed {
        Packed::from(&self.question)
    }

    fn from_prompt(hand: Packed, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self { question: referee.accept(hand)? })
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
