//! A winning hand in, its fu out, in one tap.

use enumset::EnumSet;

use super::grade::tile_topics;
use super::{BadPrompt, Deal, Exercise, Grade, Input, Profile, Referee, Scope, Step};
use crate::hands::dealing::{Question, QuestionSpec, Unmet};
use crate::hands::explain::equal_readings;
use crate::hands::slips::{Miscounts, Slip, Stage};
use crate::named::Named;
use crate::scoring::{Cell, Yaku};
use crate::trainer::facts::{Fact, Need, Topic};
use crate::trainer::packing::Packed;
use crate::trainer::settings::Hint;

/// Most hands in play have 30 or 40 fu. So that guessing does not pay, these get a hand each in every ten.
const FAVOURED: [Slip; 3] = [Slip::TripletFu, Slip::TripletFu, Slip::WaitFuMissed];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CountFu {
    pub question: Question,
}

impl CountFu {
    pub const OPTIONS: [u8; 11] = Cell::FU;

    /// The yaku decide the pattern.
    fn needs_of(question: &Question) -> [Need<'_>; 3] {
        [Need::Table(question), Need::Fu(question), Need::Yaku(question)]
    }

    /// Whether the fu matter, and every reading that pays most has the same.
    pub(super) fn can_ask(question: &Question) -> bool {
        let best = question.scored();
        let agreed = equal_readings(question).iter().all(|other| other.fu() == best.fu());
        best.needs_fu() && Self::OPTIONS.contains(&best.fu()) && agreed
    }

    pub fn miscounts(&self) -> Miscounts {
        // Pinfu is a yaku, but whoever misjudges it gets the fu wrong too.
        let about_fu =
            |slip: &Slip| slip.stage() == Stage::Fu || matches!(slip, Slip::PinfuGranted | Slip::PinfuDenied);
        let slips = Slip::ALL.iter().copied().filter(about_fu);
        Miscounts::new(self.question.hand(), self.question.scored(), |value| value.fu, slips)
    }
}

impl Exercise for CountFu {
    type Prompt = Packed;
    type Draft = ();
    type Answer = u8;

    /// Even the yaku would give away pinfu's fu, and those of seven pairs.
    const PROFILE: Profile =
        Profile { scope: Scope::OneStep, hints: EnumSet::empty(), tiles: true, stages: 1, seconds: 6 };

    fn deal(deal: &mut Deal<'_, '_>) -> Result<Self, Unmet> {
        let suits = |it: &Question| deal.taught.meets(&Self::needs_of(it)) && Self::can_ask(it);
        Ok(Self { question: deal.hand_inviting(&FAVOURED, &suits)? })
    }

    fn admits(spec: &QuestionSpec) -> bool {
        use Yaku::*;
        // These yaku fix the fu, or leave so few hands below five han that nearly all have the same.
        let gives_it_away =
            matches!(spec.yaku, Some(Pinfu | Chiitoitsu | Chinitsu | Honroutou | Shousangen | Ryanpeikou));
        spec.fu.is_none() && !gives_it_away
    }

    fn answers_alike(one: &Question, other: &Question) -> bool {
        one.scored().fu() == other.scored().fu()
    }

    fn needs(&self) -> Vec<Need<'_>> {
        Self::needs_of(&self.question).into()
    }

    fn tests(&self) -> Vec<Fact> {
        Vec::from_iter(Fact::pattern_of(&self.question))
    }

    fn input(&self, _: usize, (): &mut (), input: Input) -> Option<u8> {
        Self::OPTIONS.into_iter().find(|&fu| input == Input::Choose(fu.into()))
    }

    fn grade(&self, _: usize, &said: &u8, _: EnumSet<Hint>) -> Grade {
        Grade::of_count(&self.miscounts(), said)
    }

    fn right_answer(&self) -> Option<u8> {
        Some(self.question.scored().fu())
    }

    fn working(&self, _: usize) -> Vec<Step> {
        vec![Step::Han]
    }

    fn question(&self) -> Option<&Question> {
        Some(&self.question)
    }

    fn topics(&self) -> Vec<Topic> {
        let (hand, scored) = (self.question.hand(), self.question.scored());
        let mut topics = tile_topics(&self.question);
        topics.push(Topic::Win(hand.win()));
        topics.extend(scored.limit().is_none().then(|| Topic::Fu(scored.fu())));
        topics
    }

    fn prompt(&self) -> Packed {
        Packed::from(&self.question)
    }

    fn from_prompt(hand: Packed, referee: Referee<'_>) -> Result<Self, BadPrompt> {
        Ok(Self { question: referee.accept(hand)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hands::dealing::Plan;
    use crate::hands::testing::question;
    use crate::mahjong::Preset;
    use crate::trainer::exercises::ExerciseKind;
    use crate::trainer::exercises::testing::batch_of;

    fn graded(notation: &str, table: &str, said: u8) -> Grade {
        CountFu { question: question(notation, table) }.grade(0, &said, EnumSet::empty())
    }

    #[test]
    fn the_fu_are_graded_and_a_miss_names_its_slip() {
        // 20, 10 for the closed ron and 2 for the closed wait.
        let closed_wait = |said| graded("234m567p24678s55s+3s", "riichi", said);
        assert!(closed_wait(40).right);
        assert_eq!(closed_wait(30).slips()[..2], [Slip::ClosedRonFuMissed, Slip::WaitFuMissed]);
        assert_eq!(graded("234m567p34678s55s+2s", "tsumo", 30).slips()[0], Slip::PinfuTsumoFu);
    }

    #[test]
    fn only_skills_of_fu_are_tested_even_where_the_payment_would_hide_them() {
        // 42 fu with riichi and three dora. With the triplet at 4 fu it would be a mangan too.
        let grade = graded("111m567p24678s55z+3s", "riichi 9m", 40);
        assert!(grade.slips().contains(&Slip::TripletFu));
        for fact in [grade.suspects, grade.held].concat() {
            assert!(matches!(fact, Fact::Slip(slip) if slip.stage() == Stage::Fu), "{fact:?}");
        }
    }

    #[test]
    fn a_hand_is_not_asked_from_five_han_or_where_equal_readings_differ() {
        assert!(!CountFu::can_ask(&question("234m567p34678s55s+2s", "riichi 4s")));
        // The 3 sou ends 12 or 45: 42 fu or 40. With four han both are mangan, and with one only the first counts.
        let can_ask = |table| CountFu::can_ask(&question("333m777p12345s55z+3s", table));
        assert_eq!([can_ask("riichi 2m"), can_ask("riichi")], [false, true]);
    }

    #[test]
    fn no_one_answer_is_right_half_the_time() {
        let deal = |seed| batch_of(ExerciseKind::Fu, Preset::Basic.rules(), seed, &Plan::default());
        let tasks: Vec<_> = (0..30).flat_map(deal).collect();
        let scored = || tasks.iter().map(|task| task.question().unwrap().scored());
        assert!(scored().all(|scored| scored.han() <= 4));
        for fu in CountFu::OPTIONS {
            assert!(2 * scored().filter(|scored| scored.fu() == fu).count() < tasks.len(), "{fu} fu");
        }
    }
}
