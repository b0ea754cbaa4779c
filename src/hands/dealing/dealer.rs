//! Deals the hands of one batch, one at a time, as a plan asks for them.

use std::collections::VecDeque;

use super::candidate::PlayStyle;
use super::variety::BatchVariety;
use super::{Dice, Mix, Plan, Question, QuestionSpec, Rejections, Request, Services, Unmet, featured};
use crate::mahjong::{Riichi, Switch, TableRules};
use crate::named::Named;

/// How many hands are composed together. An ordinary run is one batch.
pub(crate) const BATCH: usize = 10;
/// How many hands the exercise may reject before a preferred or featured spec is given up.
const MOST_REJECTIONS_OF_OPTIONAL: u32 = 60;
/// The same for a hand that no spec helps to find: a favoured one, or one with a less repeated answer.
const MOST_REJECTIONS_BY_CHANCE: u32 = 200;
/// The first row of the score table that is rare or out of reach without kans.
const FU_NEEDING_KANS: u8 = 60;
/// How many required hands of a batch may have one answer, while others can be found.
const MOST_ALIKE: usize = 4;

/// Says whether a hand will do.
type Filter<'a> = &'a dyn Fn(&Question) -> bool;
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
    variety: BatchVariety,
    /// The required spec that was met last, if it took riichi. A drill repeats it, and need not try without again.
    needs_riichi: Option<QuestionSpec>,
    alike: Alike,
    /// The specs for which no hand with a less repeated answer has turned up.
    exhausted: Vec<QuestionSpec>,
    rejections: Rejections,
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
            variety: BatchVariety::default(),
            needs_riichi: None,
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

    /// The plan's next hand, among those that the exercise accepts.
    pub fn hand(&mut self, accepts: Filter<'_>) -> Result<Question, Unmet> {
        let question = match self.required_hand(accepts)?.or_else(|| self.featured_hand(accepts)) {
            Some(question) => question,
            None => self.ordinary_hand(accepts)?,
        };
        Ok(self.record(question))
    }

    /// Like [`hand`](Self::hand), but tries the exercise's own `spec` wherever the plan requires nothing.
    pub fn hand_preferring(&mut self, spec: QuestionSpec, accepts: Filter<'_>) -> Result<Question, Unmet> {
        self.hand_or_else(accepts, |dealer| {
            dealer.generate(dealer.rules, spec, PlayStyle::HUMAN, MOST_REJECTIONS_OF_OPTIONAL, accepts)
        })
    }

    /// The same, for a hand whose tiles are never shown. It may have kans that the rules do not deal.
    pub fn unseen_hand_preferring(
        &mut self,
        spec: QuestionSpec,
        accepts: Filter<'_>,
    ) -> Result<Question, Unmet> {
        self.hand_or_else(accepts, |dealer| {
            dealer.hand_meeting(spec, PlayStyle::HUMAN, MOST_REJECTIONS_OF_OPTIONAL, accepts)
        })
    }

    /// The hand that the plan requires, or else the preferred one, or else the plan's next.
    fn hand_or_else(
        &mut self,
        accepts: Filter<'_>,
        preferred: impl FnOnce(&mut Self) -> Result<Question, Unmet>,
    ) -> Result<Question, Unmet> {
        match self.required_hand(accepts)?.or_else(|| preferred(self).ok()) {
            Some(question) => Ok(self.record(question)),
            None => self.hand(accepts),
        }
    }

    /// What the plan requires of the next hand, if anything.
    pub fn next_spec(&self) -> Option<QuestionSpec> {
        self.required.front().copied()
    }

    /// Takes that spec off the plan, for a question that meets it without a hand.
    pub fn take_spec(&mut self) -> Option<QuestionSpec> {
        self.required.pop_front()
    }

    /// The plan's next hand, and one that is `favoured` if such a hand soon turns up.
    pub fn hand_favouring(&mut self, favoured: Filter<'_>, accepts: Filter<'_>) -> Result<Question, Unmet> {
        let (required, is_fresh, variety) = (self.next_spec(), self.freshness(), self.variety.clone());
        let fits = |question: &Question| {
            let varies = if required.is_some() { is_fresh(question) } else { variety.has_room_for(question) };
            varies && favoured(question)
        };
        let spec = required.unwrap_or_default();
        if self.composed
            && let Some(&rules) = self.rule_variants(spec).first()
            && let Ok(question) = self.generate(rules, spec, self.style(), MOST_REJECTIONS_BY_CHANCE, &fits)
        {
            self.required.pop_front();
            return Ok(self.record(question));
        }
        self.hand(accepts)
    }

    pub fn dealt(&self) -> &[Question] {
        &self.dealt
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn rejections(&self) -> &Rejections {
        &self.rejections
    }

    fn record(&mut self, question: Question) -> Question {
        self.variety.add(&question);
        self.dealt.push(question.clone());
        question
    }

    fn required_hand(&mut self, accepts: Filter<'_>) -> Result<Option<Question>, Unmet> {
        while let Some(spec) = self.required.pop_front() {
            let needed_riichi = self.needs_riichi == Some(spec);
            let avoids_riichi = self.variety.has_enough_riichi() && !needed_riichi;
            let style = PlayStyle { avoids_riichi, ..PlayStyle::HUMAN };
            match self.hand_meeting(spec, style, u32::MAX, accepts) {
                Ok(question) => {
                    let question = self.fresher_hand(&question, spec, accepts).unwrap_or(question);
                    let needs_riichi =
                        needed_riichi || (avoids_riichi && question.hand().riichi() != Riichi::None);
                    self.needs_riichi = needs_riichi.then_some(spec);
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

    /// A test of whether a hand is fresh: fewer than [`MOST_ALIKE`] of those dealt have its answer.
    fn freshness(&self) -> impl Fn(&Question) -> bool + use<> {
        let (dealt, alike) = (self.dealt.clone(), self.alike);
        move |question| dealt.iter().filter(|dealt| alike(dealt, question)).count() < MOST_ALIKE
    }

    /// A hand to take the place of one whose answer the batch has had often enough.
    fn fresher_hand(&mut self, hand: &Question, spec: QuestionSpec, accepts: Filter<'_>) -> Option<Question> {
        let is_fresh = self.freshness();
        // A drill on one cell is meant to repeat its answer.
        if is_fresh(hand) || spec.han.is_some() || spec.limit.is_some() || self.exhausted.contains(&spec) {
            return None;
        }
        let rules = *self.rule_variants(spec).first()?;
        let fits = |question: &Question| is_fresh(question) && accepts(question);
        let fresher = self.generate(rules, spec, PlayStyle::HUMAN, MOST_REJECTIONS_BY_CHANCE, &fits).ok();
        if fresher.is_none() {
            self.exhausted.push(spec);
        }
        fresher
    }

    fn featured_hand(&mut self, accepts: Filter<'_>) -> Option<Question> {
        let (variety, style) = (self.variety.clone(), self.style());
        let fits = |question: &Question| variety.has_room_for(question) && accepts(question);
        while let Some(spec) = self.featured.pop_front() {
            if let Ok(question) = self.generate(self.rules, spec, style, MOST_REJECTIONS_OF_OPTIONAL, &fits) {
                return Some(question);
            }
        }
        None
    }

    fn ordinary_hand(&mut self, accepts: Filter<'_>) -> Result<Question, Unmet> {
        let (composed, variety) = (self.composed, self.variety.clone());
        // Once as much is missing as there are places left, every hand must add to the variety.
        let must_gain = variety.missing() >= self.places_left;
        let fits = |question: &Question| {
            let varies = variety.has_room_for(question) && (!must_gain || variety.gains_from(question));
            (varies || !composed) && accepts(question)
        };
        let any = QuestionSpec::default();
        // Some exercises cannot show the whole variety.
        self.generate(self.rules, any, self.style(), u32::MAX, &fits)
            .or_else(|Unmet| self.hand_meeting(any, PlayStyle::HUMAN, u32::MAX, accepts))
    }

    /// A hand from the first of the [`rule_variants`](Self::rule_variants) that gives one.
    fn hand_meeting(
        &mut self,
        spec: QuestionSpec,
        style: PlayStyle,
        most_rejections: u32,
        accepts: Filter<'_>,
    ) -> Result<Question, Unmet> {
        self.rule_variants(spec)
            .into_iter()
            .find_map(|rules| self.generate(rules, spec, style, most_rejections, accepts).ok())
            .ok_or(Unmet)
    }

    /// The rules to try in turn. Where the player's own deal no such hand, it is dealt with the honba or the kans
    /// that it needs, or with every situation. It scores the same under all of them.
    fn rule_variants(&self, spec: QuestionSpec) -> Vec<TableRules> {
        let with = |more| TableRules(self.rules.0 | more);
        let with_honba = with(Switch::Honba.into());
        let needs_honba = !spec.is_switched_on(self.rules) && spec.is_switched_on(with_honba);
        let situations = Switch::ALL.iter().copied().filter(|switch| !switch.changes_score()).collect();
        let own = if needs_honba { with_honba } else { self.rules };
        let mut variants = vec![own, with(Switch::KANS | Switch::KanDora), with(situations)];
        variants.dedup();
        // Failing takes time, so rules that plainly cannot meet the spec are not tried.
        let reaches_the_fu = |rules: &TableRules| {
            spec.fu.is_none_or(|fu| fu < FU_NEEDING_KANS) || rules.has(Switch::ClosedKans)
        };
        variants.retain(|rules| reaches_the_fu(rules) && spec.is_switched_on(*rules));
        variants
    }

    fn generate(
        &mut self,
        rules: TableRules,
        spec: QuestionSpec,
        style: PlayStyle,
        most_rejections: u32,
        accepts: Filter<'_>,
    ) -> Result<Question, Unmet> {
        // The same tiles make the same hand, whatever else differs.
        let tiles = |question: &Question| question.hand().inventory().all;
        let is_new = |question: &Question| self.dealt.iter().all(|dealt| tiles(dealt) != tiles(question));
        let accepts = &|question: &Question| is_new(question) && accepts(question);
        let request =
            Request { engine: &*self.services.engine, rules, spec, style, accepts, most_rejections };
        self.services.generator.generate(&request, &mut self.dice, &mut self.rejections)
    }

    fn style(&self) -> PlayStyle {
        if self.composed {
            PlayStyle { avoids_riichi: self.variety.has_enough_riichi(), ..PlayStyle::HUMAN }
        } else {
            PlayStyle::COMPUTER
        }
    }
}
