//! Deals the hands of one batch, one at a time, as a plan asks for them.

use std::collections::VecDeque;

use super::candidate::Habits;
use super::coverage::Coverage;
use super::{Dice, Mix, Plan, Question, QuestionSpec, Rejections, Request, Services, Unmet, featured};
use crate::mahjong::{Riichi, Switch, TableRules};
use crate::named::Named;

/// How many hands are composed together. An ordinary run is one batch.
pub(crate) const BATCH: usize = 10;
/// How many unsuitable hands show that a hand which is only wished for does not go with the exercise.
const PATIENCE_FOR_EXTRAS: u32 = 60;
/// The same for a favoured hand or one with another answer, which no spec helps to find.
const PATIENCE_FOR_FAVOURED: u32 = 200;
/// The first row that is rare or out of reach without kans.
const NEEDS_KANS: u8 = 60;
/// How many required hands of a batch may have one answer, while others can be found.
const MOST_ALIKE: usize = 4;

type Suits<'a> = &'a dyn Fn(&Question) -> bool;
/// Says whether two hands have the same answer.
type Alike = fn(&Question, &Question) -> bool;

/// The seed of a run's batch, counted from 0.
pub(crate) fn batch_seed(seed: u64, batch: u64) -> u64 {
    // 2⁶⁴ over the golden ratio, so that nearby seeds share no batch.
    seed.wrapping_add(batch.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

pub(crate) struct Dealer<'a> {
    services: &'a Services,
    rules: TableRules,
    dice: Dice,
    /// The plan's specs that are still to be dealt. Each must be met.
    required: VecDeque<QuestionSpec>,
    /// Rare hands, shown on purpose where the rules and the exercise allow them.
    featured: VecDeque<QuestionSpec>,
    /// Whether the batch is kept varied. At the table it is not.
    composed: bool,
    places_left: usize,
    dealt: Vec<Question>,
    coverage: Coverage,
    /// The required spec that was met last. A drill repeats one, so what that showed is not found out again.
    last_met: Option<Met>,
    alike: Alike,
    /// The specs for which no hand with a further answer has turned up.
    exhausted: Vec<QuestionSpec>,
    rejections: Rejections,
}

#[derive(Clone, Copy)]
struct Met {
    spec: QuestionSpec,
    needs_riichi: bool,
}

impl<'a> Dealer<'a> {
    pub fn new(services: &'a Services, rules: TableRules, seed: u64, plan: &Plan) -> Self {
        let mut dice = Dice::new(seed);
        let (required, featured, composed) = match *plan {
            Plan::Each(ref specs) => (specs.clone(), Vec::new(), true),
            Plan::Mixed { mix, unusual_fu } => {
                (Vec::new(), featured::draw(&mut dice, rules, mix, unusual_fu), mix == Mix::Composed)
            }
        };
        Self {
            services,
            rules,
            dice,
            required: required.into(),
            featured: featured.into(),
            composed,
            places_left: 0,
            dealt: Vec::new(),
            coverage: Coverage::default(),
            last_met: None,
            alike: |_, _| false,
            exhausted: Vec::new(),
            rejections: Rejections::new(),
        }
    }

    /// Keeps the answers to the required hands varied, as far as their specs allow.
    pub fn varying(self, alike: Alike) -> Self {
        Self { alike, ..self }
    }

    /// Deals `count` questions of any kind, and shuffles them so that the planned ones do not come first.
    pub fn batch<T>(
        &mut self,
        count: usize,
        mut deal_one: impl FnMut(&mut Self) -> Result<T, Unmet>,
    ) -> Result<Vec<T>, Unmet> {
        let mut batch = Vec::with_capacity(count);
        for dealt in 0..count {
            self.places_left = count - dealt;
            batch.push(deal_one(self)?);
        }
        self.dice.shuffle(&mut batch);
        Ok(batch)
    }

    /// The plan's next hand, among those that suit the exercise.
    pub fn hand(&mut self, suits: Suits<'_>) -> Result<Question, Unmet> {
        let question = match self.required_hand(suits)?.or_else(|| self.featured_hand(suits)) {
            Some(question) => question,
            None => self.ordinary_hand(suits)?,
        };
        Ok(self.note(question))
    }

    /// The same, for an exercise with a wish of its own. It stands wherever the plan requires nothing.
    pub fn hand_preferring(&mut self, spec: QuestionSpec, suits: Suits<'_>) -> Result<Question, Unmet> {
        self.hand_or_else(suits, |dealer| {
            dealer.generate(dealer.rules, spec, Habits::HUMAN, PATIENCE_FOR_EXTRAS, &|_, question| {
                suits(question)
            })
        })
    }

    /// The same, for a hand whose tiles are never shown. It may have kans that the rules do not deal.
    pub fn unseen_hand_preferring(
        &mut self,
        spec: QuestionSpec,
        suits: Suits<'_>,
    ) -> Result<Question, Unmet> {
        self.hand_or_else(suits, |dealer| {
            dealer.hand_meeting(spec, Habits::HUMAN, PATIENCE_FOR_EXTRAS, suits)
        })
    }

    /// The hand that the plan requires, or else the preferred one, or else the plan's next.
    fn hand_or_else(
        &mut self,
        suits: Suits<'_>,
        preferred: impl FnOnce(&mut Self) -> Result<Question, Unmet>,
    ) -> Result<Question, Unmet> {
        match self.required_hand(suits)?.or_else(|| preferred(self).ok()) {
            Some(question) => Ok(self.note(question)),
            None => self.hand(suits),
        }
    }

    /// What the plan requires of the next hand, if anything.
    pub fn next_spec(&self) -> Option<QuestionSpec> {
        self.required.front().copied()
    }

    /// The same, for a question that has no hand and meets it by itself.
    pub fn take_spec(&mut self) -> Option<QuestionSpec> {
        self.required.pop_front()
    }

    /// The plan's next hand, and one that is `favoured` if such a hand soon turns up.
    pub fn hand_favouring(&mut self, favoured: Suits<'_>, suits: Suits<'_>) -> Result<Question, Unmet> {
        let (required, is_fresh) = (self.next_spec(), self.freshness());
        let fits = |coverage: &Coverage, question: &Question| {
            let varies =
                if required.is_some() { is_fresh(question) } else { coverage.has_room_for(question) };
            varies && favoured(question)
        };
        let spec = required.unwrap_or_default();
        if self.composed
            && let Some(&rules) = self.widths(spec).first()
            && let Ok(question) = self.generate(rules, spec, self.habits(), PATIENCE_FOR_FAVOURED, &fits)
        {
            self.required.pop_front();
            return Ok(self.note(question));
        }
        self.hand(suits)
    }

    /// The hands dealt so far.
    pub fn dealt(&self) -> &[Question] {
        &self.dealt
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn rejections(&self) -> &Rejections {
        &self.rejections
    }

    fn note(&mut self, question: Question) -> Question {
        self.coverage.add(&question);
        self.dealt.push(question.clone());
        question
    }

    fn required_hand(&mut self, suits: Suits<'_>) -> Result<Option<Question>, Unmet> {
        while let Some(spec) = self.required.pop_front() {
            let earlier = self.last_met.filter(|met| met.spec == spec);
            let needed_riichi = earlier.is_some_and(|met| met.needs_riichi);
            let quiet = self.coverage.has_enough_riichi() && !needed_riichi;
            match self.hand_meeting(spec, Habits { quiet, ..Habits::HUMAN }, u32::MAX, suits) {
                Ok(question) => {
                    let question = self.fresher_hand(&question, spec, suits).unwrap_or(question);
                    let needs_riichi = needed_riichi || (quiet && question.hand().riichi() != Riichi::None);
                    self.last_met = Some(Met { spec, needs_riichi });
                    return Ok(Some(question));
                }
                // There are no more hands of its kind.
                Err(Unmet) if self.dealt.iter().any(|dealt| spec.is_met_by(dealt)) => {
                    self.required.retain(|other| *other != spec);
                }
                Err(Unmet) => return Err(Unmet),
            }
        }
        Ok(None)
    }

    /// Says whether the batch has room for a hand's answer.
    fn freshness(&self) -> impl Fn(&Question) -> bool + use<> {
        let (dealt, alike) = (self.dealt.clone(), self.alike);
        move |question| dealt.iter().filter(|dealt| alike(dealt, question)).count() < MOST_ALIKE
    }

    /// A hand to take the place of one whose answer the batch has had often enough.
    fn fresher_hand(&mut self, hand: &Question, spec: QuestionSpec, suits: Suits<'_>) -> Option<Question> {
        let is_fresh = self.freshness();
        // A drill on one cell is meant to repeat its answer.
        if is_fresh(hand) || spec.han.is_some() || spec.limit.is_some() || self.exhausted.contains(&spec) {
            return None;
        }
        let rules = *self.widths(spec).first()?;
        let fits = |_: &Coverage, question: &Question| is_fresh(question) && suits(question);
        let fresher = self.generate(rules, spec, Habits::HUMAN, PATIENCE_FOR_FAVOURED, &fits).ok();
        self.exhausted.extend(fresher.is_none().then_some(spec));
        fresher
    }

    fn featured_hand(&mut self, suits: Suits<'_>) -> Option<Question> {
        while let Some(spec) = self.featured.pop_front() {
            let fits =
                |coverage: &Coverage, question: &Question| coverage.has_room_for(question) && suits(question);
            if let Ok(question) = self.generate(self.rules, spec, self.habits(), PATIENCE_FOR_EXTRAS, &fits) {
                return Some(question);
            }
        }
        None
    }

    fn ordinary_hand(&mut self, suits: Suits<'_>) -> Result<Question, Unmet> {
        let (composed, places_left) = (self.composed, self.places_left);
        // Once there are as many gaps as places left, every hand must close one.
        let varied = |coverage: &Coverage, question: &Question| {
            coverage.has_room_for(question)
                && (coverage.gaps() < places_left || coverage.gains_from(question))
        };
        let fits = |coverage: &Coverage, question: &Question| {
            (!composed || varied(coverage, question)) && suits(question)
        };
        let any = QuestionSpec::default();
        // Some exercises cannot show every side.
        self.generate(self.rules, any, self.habits(), u32::MAX, &fits)
            .or_else(|Unmet| self.hand_meeting(any, Habits::HUMAN, u32::MAX, suits))
    }

    fn hand_meeting(
        &mut self,
        spec: QuestionSpec,
        habits: Habits,
        patience: u32,
        suits: Suits<'_>,
    ) -> Result<Question, Unmet> {
        let suits = |_: &Coverage, question: &Question| suits(question);
        let mut widths = self.widths(spec).into_iter();
        widths.find_map(|rules| self.generate(rules, spec, habits, patience, &suits).ok()).ok_or(Unmet)
    }

    /// The rules to try in turn. Where the player's own deal no such hand, it is dealt with the honba or the kans
    /// that it needs, or with every situation. It scores the same under all of them.
    fn widths(&self, spec: QuestionSpec) -> Vec<TableRules> {
        let with = |more| TableRules(self.rules.0 | more);
        let with_honba = with(Switch::Honba.into());
        let needs_honba = !spec.is_switched_on(self.rules) && spec.is_switched_on(with_honba);
        let situations = Switch::ALL.iter().copied().filter(|switch| !switch.changes_score()).collect();
        let own = if needs_honba { with_honba } else { self.rules };
        let mut widths = vec![own, with(Switch::KANS | Switch::KanDora), with(situations)];
        widths.dedup();
        // Failing takes time, so rules that plainly cannot meet the spec are not tried.
        let reaches_the_fu =
            |rules: &TableRules| spec.fu.is_none_or(|fu| fu < NEEDS_KANS) || rules.has(Switch::ClosedKans);
        widths.retain(|rules| reaches_the_fu(rules) && spec.is_switched_on(*rules));
        widths
    }

    fn generate(
        &mut self,
        rules: TableRules,
        spec: QuestionSpec,
        habits: Habits,
        patience: u32,
        fits: &dyn Fn(&Coverage, &Question) -> bool,
    ) -> Result<Question, Unmet> {
        // The same tiles make the same hand, whatever else differs.
        let tiles = |question: &Question| question.hand().inventory().all;
        let suits = |question: &Question| {
            self.dealt.iter().all(|dealt| tiles(dealt) != tiles(question)) && fits(&self.coverage, question)
        };
        let request =
            Request { engine: &*self.services.engine, rules, spec, habits, suits: &suits, patience };
        self.services.generator.generate(&request, &mut self.dice, &mut self.rejections)
    }

    fn habits(&self) -> Habits {
        if self.composed {
            Habits { quiet: self.coverage.has_enough_riichi(), ..Habits::HUMAN }
        } else {
            Habits::PLAYED
        }
    }
}
