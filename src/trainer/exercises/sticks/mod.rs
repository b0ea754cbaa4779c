//! Settling a hand from a tray of sticks: paying a win or a draw, or giving change.

mod game;
#[cfg(test)]
mod tests;

use enumset::{EnumSet, enum_set};

use super::{BadPrompt, Deal, Exercise, Grade, Input, Key, Profile, Referee, Scope, Step, ruled_out};
use crate::hands::dealing::{Question, QuestionSpec, Tag, Unmet};
use crate::hands::slips::{Slip, Stage};
use crate::hands::sticks::{Bundle, Errand, Settlement, Stick};
use crate::mahjong::{Players, Switch, TableRules, Win};
use crate::trainer::facts::{Fact, Idea, Need, Topic};
use crate::trainer::settings::Hint;

/// The rarest question that is asked for turns up within a hundred tries.
const MOST_TRIES: usize = 3000;
/// What each question of a batch is about, where the plan asks for nothing.
const SLOTS: [(Errand, Option<Win>); 10] = [
    (Errand::Pay, Some(Win::Ron)),
    (Errand::Pay, Some(Win::Ron)),
    (Errand::Pay, Some(Win::Ron)),
    (Errand::Pay, Some(Win::Tsumo)),
    (Errand::Pay, Some(Win::Tsumo)),
    (Errand::Pay, Some(Win::Tsumo)),
    (Errand::PayAtDraw, None),
    (Errand::GiveChange, Some(Win::Ron)),
    (Errand::GiveChange, Some(Win::Tsumo)),
    (Errand::GiveChange, None),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PayWithSticks {
    pub settlement: Settlement,
    pub neatest: Bundle,
}

impl PayWithSticks {
    /// The hint under which the amount is given.
    pub const AMOUNT: Hint = Hint::Han;

    pub fn new(settlement: Settlement) -> Option<Self> {
        Some(Self { settlement, neatest: settlement.neatest()? })
    }

    /// Honba are dealt where the spec needs them, whatever the rules.
    fn deal_meeting(deal: &mut Deal<'_, '_>, spec: QuestionSpec) -> Result<Self, Unmet> {
        let needs_honba =
            spec.tag == Some(Tag::Honba) || matches!(spec.slip, Some(Slip::HonbaUnpaid | Slip::HonbaMispaid));
        let (rules, with_honba) = (deal.rules.scoring(), deal.rules.has(Switch::Honba) || needs_honba);
        let tries = if Self::admits(&spec) { MOST_TRIES } else { 0 };
        let candidate = |_| {
            let errand = spec.errand.unwrap_or_else(|| deal.dice.pick(&SLOTS).0);
            let table = game::hands_end(deal.dice, deal.sticks, rules, errand, with_honba)?;
            if !meets(&table, spec) || !deal.taught.meets(&needs_of(&table)) {
                return None;
            }
            Self::new(game::with_tray(deal.dice, table, rules)?)
        };
        (0..tries).find_map(candidate).ok_or(Unmet)
    }
}

fn meets(settlement: &Settlement, spec: QuestionSpec) -> bool {
    let winner = settlement.debt.winner();
    spec.dealer.is_none_or(|dealer| winner.is_some_and(|it| it.dealer == dealer))
        && spec.win.is_none_or(|win| winner.is_some_and(|it| it.win == win))
        && (spec.tag != Some(Tag::Honba) || (settlement.honba > 0 && winner.is_some()))
        && spec.riichi_sticks.is_none_or(|some| some == (settlement.riichi_sticks > 0))
        && spec.slip.is_none_or(|slip| Slip::possible_in(settlement).contains(slip))
}

fn needs_of(settlement: &Settlement) -> Vec<Need<'static>> {
    let by_tsumo = settlement.debt.winner().is_some_and(|winner| winner.win == Win::Tsumo);
    let ideas = [
        (Idea::Paying, true),
        (Idea::Change, settlement.errand() == Errand::GiveChange),
        (Idea::OwnShare, by_tsumo || settlement.honba > 0),
        (Idea::RiichiSticks, settlement.riichi_sticks > 0),
        (Idea::DrawPayments, settlement.errand() == Errand::PayAtDraw),
    ];
    ideas.into_iter().filter_map(|(idea, used)| used.then_some(Need::Fact(Fact::Idea(idea)))).collect()
}

impl Exercise for PayWithSticks {
    type Prompt = Settlement;
    /// In the order in which they were laid down.
    type Draft = Vec<Stick>;
    type Answer = Bundle;

    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: enum_set!(Hint::Han), tiles: false, stages: 1, seconds: 10 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        if let Some(spec) = deal.hands.take_spec() {
            return Self::deal_meeting(deal, spec);
        }
        let (errand, win) = SLOTS[deal.slot];
        Self::deal_meeting(deal, QuestionSpec { errand: Some(errand), win, ..QuestionSpec::default() })
    }

    fn seated(rules: TableRules) -> TableRules {
        rules.seating(Players::Four)
    }

    /// There is no hand, so a spec may speak only of the winner, the table and a slip of this exercise.
    fn admits(spec: &QuestionSpec) -> bool {
        let &QuestionSpec { dealer, win, tag, slip, errand, riichi_sticks, .. } = spec;
        let (tag, slip) =
            (tag.filter(|&tag| tag == Tag::Honba), slip.filter(|it| it.stage() == Stage::Sticks));
        *spec == QuestionSpec { dealer, win, tag, slip, errand, riichi_sticks, ..QuestionSpec::default() }
    }

    fn needs(&self) -> Vec<Need<'_>> {
        needs_of(&self.settlement)
    }

    fn tests(&self) -> Vec<Fact> {
        // The slips that can be made in it are all that its answer shows.
        Vec::new()
    }

    fn topics(&self) -> Vec<Topic> {
        Vec::new()
    }

    fn input(&self, _: usize, laid: &mut Vec<Stick>, input: Input) -> Option<Bundle> {
        let so_far = Bundle::from_iter(laid.iter().copied());
        match input {
            Input::Choose(points) => {
                laid.extend(Stick::worth(points).filter(|&stick| (self.settlement.tray - so_far).has(stick)))
            }
            Input::Key(Key::Back) => _ = laid.pop(),
            Input::Confirm if !laid.is_empty() => return Some(so_far),
            _ => {}
        }
        None
    }

    fn grade(&self, _: usize, &laid: &Bundle, told: EnumSet<Hint>) -> Grade {
        let settlement = &self.settlement;
        // Only a link or a damaged save can hold sticks that the tray lacks.
        if !settlement.tray.contains(laid) {
            return Grade::new(false);
        }
        let (possible, excusing) =
            (Slip::possible_in(settlement) - ruled_out(told), Slip::excusing(settlement, laid));
        // One large stick is right for several amounts, and says nothing of which the player had in mind.
        let Some(fault) = settlement.fault(laid) else {
            return Grade::of_slips(true, &[], possible - excusing);
        };
        let mut slips = Slip::likeliest_first(possible & excusing);
        if slips.is_empty() {
            slips.push(Slip::of_fault(settlement, fault));
        }
        Grade::of_slips(false, &slips, EnumSet::empty())
    }

    fn could_be_bettered(&self, &laid: &Bundle) -> bool {
        self.settlement.neater_than(laid).is_some()
    }

    fn right_answer(&self) -> Option<Bundle> {
        Some(self.neatest)
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Debt, Step::Amount]
    }

    fn question(&self) -> Option<&Question> {
        None
    }

    /// How many things there are to work out, and how many kinds of stick to pick.
    fn hardness(&self) -> usize {
        self.needs().len() + usize::from(self.settlement.honba > 0) + self.neatest.kinds().count()
    }

    fn prompt(&self) -> Settlement {
        self.settlement
    }

    fn from_prompt(settlement: Settlement, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Some(settlement)
            .filter(|it| it.is_sound(referee.rules))
            .and_then(Self::new)
            .ok_or(BadPrompt::Malformed)
    }
}
