//! Deals a batch of questions of one kind. Every question that is dealt passes the filter on what was taught here.

use enumset::{EnumSet, enum_set};

use super::{Exercise, ExerciseKind, QuestionSpec, Task};
use crate::hands::dealing::{BATCH, Dealer, Dice, Plan, Question, Services, Unmet};
use crate::hands::slips::Slip;
use crate::hands::sticks::StickSet;
use crate::mahjong::{Switch, TableRules};
use crate::scoring::MahjongEngine;
use crate::trainer::facts::{Taught, Topic};

/// With these a big hand is soon found, for a question that never shows its tiles.
const MORE_DORA: EnumSet<Switch> = enum_set!(Switch::Ura | Switch::KanDora | Switch::KanUra);

/// What a batch must be like.
#[derive(Clone, Copy)]
pub(crate) struct Order<'a> {
    pub services: &'a Services,
    pub rules: TableRules,
    pub sticks: StickSet,
    pub plan: &'a Plan,
    pub taught: &'a Taught,
    pub seed: u64,
    /// At most [`BATCH`] are dealt.
    pub count: usize,
}

/// All that an exercise has to deal one question with.
pub(crate) struct Deal<'a, 'b> {
    pub hands: &'a mut Dealer<'b>,
    pub engine: &'a dyn MahjongEngine,
    pub rules: TableRules,
    pub sticks: StickSet,
    pub taught: &'a Taught,
    /// For the exercise's own choices. The hands have other dice, so a seed names them whatever is asked.
    pub dice: &'a mut Dice,
    /// From 0 to 9, and different for each question of a batch. An exercise gives each slot a sort of question,
    /// so that every run has the same mix.
    pub slot: usize,
}

impl Deal<'_, '_> {
    /// The next hand. Of every ten, one invites each of these slips, as far as the rules and the plan allow.
    pub(super) fn hand_inviting(
        &mut self,
        slips: &[Slip],
        suits: &dyn Fn(&Question) -> bool,
    ) -> Result<Question, Unmet> {
        let spec = slips.get(self.slot).map(|&slip| Topic::Slip(slip).spec());
        match spec.filter(|spec| spec.is_switched_on(self.rules)) {
            Some(spec) => self.hands.hand_preferring(spec, suits),
            None => self.hands.hand(suits),
        }
    }
}

pub(super) fn tasks<E: Exercise + Into<Task>>(order: Order<'_>) -> Result<Vec<Task>, Unmet> {
    Ok(batch::<E>(order)?.into_iter().map(E::into).collect())
}

pub(super) fn batch<E: Exercise>(order: Order<'_>) -> Result<Vec<E>, Unmet> {
    let Order { services, rules, sticks, plan, taught, seed, count } = order;
    let mut dice = Dice::new(!seed);
    let mut slots: Vec<usize> = (0..BATCH).collect();
    dice.shuffle(&mut slots);
    let of_hands = if E::PROFILE.tiles { rules } else { TableRules((rules.0 | MORE_DORA) - Switch::Honba) };
    Dealer::new(services, of_hands, seed, plan).varying(E::answers_alike).batch(count.min(BATCH), |hands| {
        let (engine, slot) = (&*services.engine, slots.pop().unwrap_or(0));
        let dealt = E::deal(&mut Deal { hands, engine, rules, sticks, taught, dice: &mut dice, slot })?;
        if taught.meets(&dealt.needs()) { Ok(dealt) } else { Err(Unmet) }
    })
}

impl ExerciseKind {
    /// One question that meets the spec, if any that has been taught does.
    pub fn deal_one(
        self,
        services: &Services,
        rules: TableRules,
        spec: QuestionSpec,
        taught: &Taught,
        seed: u64,
    ) -> Option<Task> {
        let (sticks, plan) = (StickSet::default(), &Plan::Each(vec![spec]));
        self.deal(Order { services, rules: self.seated(rules), sticks, plan, taught, seed, count: 1 })
            .ok()?
            .pop()
    }
}
