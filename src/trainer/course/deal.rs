//! Deals a lesson's questions, and only such as have been taught.

use std::rc::Rc;

use enumset::{EnumSet, enum_set};

use super::script::{Part, Wanted};
use super::{Fact, Idea, Knowledge, Lesson};
use crate::hands::dealing::{
    Dice, Plan, Question, QuestionGenerator, QuestionSpec, Rejections, Request, Services, Unmet, batch_seed,
};
use crate::hands::explain::Term;
use crate::mahjong::{Switch, TableRules, Wind};
use crate::scoring::{FuReason, Yaku};
use crate::trainer::exercises::{ExerciseKind, FuPart, Overtake, PartFu, PickYaku, Step, StepByStep, Task};
use crate::trainer::run::{Format, Millis, Run, RunConfig, Teaching, Turn};
use crate::trainer::settings::{Hint, Level};

/// With these a big hand is soon found, for a question that never shows its tiles.
const MORE_DORA: EnumSet<Switch> = enum_set!(Switch::Ura | Switch::KanDora | Switch::KanUra);
const ALL_OF_GAPS: [Idea; 6] =
    [Idea::Gap, Idea::DirectHit, Idea::TsumoSwing, Idea::DealerSwing, Idea::Sticks, Idea::GapHonba];

impl Lesson {
    /// One run, with each card before the question that it leads to.
    pub fn deal(self, services: &Services, players_rules: TableRules, seed: u64) -> Option<Run> {
        let (script, mut dice) = (self.script(), Dice::new(seed));
        let mut known = Knowledge::after(self.earlier());
        let (mut turns, mut cards_shown) = (Vec::new(), 0);
        for part in &script.parts {
            known.extend(part.cards.iter().flat_map(|card| card.facts()));
            let mut questions: Vec<Wanted> = part.questions().collect();
            // Those with help are in the order in which they teach best.
            dice.shuffle(questions.get_mut(part.helped()..)?);
            for (place, wanted) in questions.into_iter().enumerate() {
                let seed = batch_seed(seed, turns.len() as u64);
                let rules = self.dealing_rules(players_rules);
                let task =
                    known.deal_wanted(services, rules, seed, part.exercise, wanted.spec(), wanted).ok()?;
                let mut turn = helped_turn(task, part, place);
                let cards = cards_shown..cards_shown + if place == 0 { part.cards.len() } else { 0 };
                cards_shown = cards.end;
                turn.teaching = Some(Teaching { cards, paced: script.paced, ..known.teaching() });
                turns.push(turn);
            }
        }
        let count = turns.len().try_into().ok()?;
        let helps = turns.iter().any(|turn| !turn.hints.is_empty());
        let config = RunConfig {
            rules: self.rules(players_rules),
            exercise: script.parts.last()?.exercise,
            format: script.seconds.map_or(Format::Fixed(count), |seconds| Format::Test {
                count,
                each: 1000 * Millis::from(seconds),
            }),
            difficulty: if helps { Level::Intro } else { Level::Standard }.difficulty(),
            plan: Plan::default(),
            seed,
            repeat: false,
        };
        Run::of_turns(config, turns)
    }

    /// Up to `count` of its questions, without cards or help, for a review or a placement.
    pub fn sample(
        self,
        services: &Services,
        players_rules: TableRules,
        seed: u64,
        count: usize,
    ) -> Vec<Task> {
        let (known, rules) =
            (Knowledge::after(self.earlier().chain([self])), self.dealing_rules(players_rules));
        let parts = self.script().parts.iter();
        let mut questions: Vec<_> =
            parts.flat_map(|part| part.questions().map(|wanted| (part.exercise, wanted))).collect();
        Dice::new(seed).shuffle(&mut questions);
        let tasks = (0..).zip(questions).filter_map(|(place, (exercise, wanted))| {
            known.deal_wanted(services, rules, batch_seed(seed, place), exercise, wanted.spec(), wanted).ok()
        });
        tasks.take(count).collect()
    }

    /// The rules that its cards state and its questions are scored under.
    pub fn rules(self, players_rules: TableRules) -> TableRules {
        let script = self.script();
        script
            .rules
            .map_or(players_rules, |preset| preset.rules())
            .with(Switch::ThreePlayers, script.three_players)
    }

    fn dealing_rules(self, players_rules: TableRules) -> TableRules {
        TableRules(self.rules(players_rules).0 | self.script().deals)
    }
}

fn helped_turn(task: Task, part: &Part, place: usize) -> Turn {
    let hints = part.hints.get(place).copied().unwrap_or_default();
    let mut turn = Turn::new(task, hints);
    // A count of han takes no hints, but its first step names the yaku.
    if part.exercise == ExerciseKind::Han && hints.contains(Hint::Yaku) {
        turn.revealed |= Step::Yaku;
    }
    if place < part.with_row {
        turn.revealed |= Step::Row;
    }
    turn
}

impl Knowledge {
    /// One question that meets the spec, and that this is enough for.
    pub fn deal(
        &self,
        services: &Services,
        rules: TableRules,
        seed: u64,
        exercise: ExerciseKind,
        spec: QuestionSpec,
    ) -> Result<Task, Unmet> {
        // It takes long to find out that no game ends in a question that has been taught.
        if exercise == ExerciseKind::Overtake && !ALL_OF_GAPS.iter().all(|&idea| self.has(idea)) {
            return Err(Unmet);
        }
        self.deal_wanted(services, rules, seed, exercise, spec, Wanted::default())
    }

    /// How a question is asked of someone who knows this: with no cards, and no draining bar.
    pub fn teaching(&self) -> Teaching {
        Teaching { by_pattern: !self.has(Idea::FuSum), ..Teaching::default() }
    }

    pub fn suffices_for(&self, task: &Task) -> bool {
        if let Task::Overtake(attempt) = task {
            return self.closes(&attempt.exercise);
        }
        task.question().is_some_and(|question| {
            let part = if let Task::FuPart(attempt) = task { Some(attempt.exercise.sort()) } else { None };
            self.can_answer(task.kind(), question)
                && part.is_none_or(|part| self.counts(part, question.scored()))
        })
    }

    fn deal_wanted(
        &self,
        services: &Services,
        rules: TableRules,
        seed: u64,
        exercise: ExerciseKind,
        spec: QuestionSpec,
        wanted: Wanted,
    ) -> Result<Task, Unmet> {
        if exercise == ExerciseKind::Overtake {
            let suits = |asked: &Overtake| {
                wanted.way.is_none_or(|way| way == asked.way)
                    && wanted.rival_deals.is_none_or(|deals| deals == (asked.gap.rival() == Wind::East))
                    && self.closes(asked)
            };
            return Overtake::deal_meeting(&mut Dice::new(seed), rules, spec, &suits).map(Task::from);
        }
        let rules =
            if exercise.profile().tiles { rules } else { TableRules((rules.0 | MORE_DORA) - Switch::Honba) };
        let generator = Taught { inner: services.generator.clone(), known: self.clone(), exercise, wanted };
        let services = Services { generator: Rc::new(generator), ..services.clone() };
        // The part to light is chosen below, so any hand will do.
        let dealt_as = if exercise == ExerciseKind::FuPart { ExerciseKind::Payment } else { exercise };
        let task = dealt_as.deal(&services, rules, seed, &Plan::Each(vec![spec]), 1)?.pop().ok_or(Unmet)?;
        // These kinds make choices of their own, which must keep to what has been taught too.
        match (exercise, task.question().cloned()) {
            (ExerciseKind::Yaku, Some(question)) => PickYaku::among(question, self.yaku()).map(Task::from),
            (ExerciseKind::Steps, Some(question)) => StepByStep::among(question, self.yaku()).map(Task::from),
            (ExerciseKind::FuPart, Some(question)) => self.part_to_ask(&question, wanted).map(Task::from),
            _ => Some(task),
        }
        .ok_or(Unmet)
    }

    fn yaku(&self) -> EnumSet<Yaku> {
        self.facts().filter_map(|fact| if let Fact::Yaku(yaku) = fact { Some(yaku) } else { None }).collect()
    }

    /// Where a wait is wanted too, the triplet is the one that the winning tile completes.
    fn part_to_ask(&self, question: &Question, wanted: Wanted) -> Option<PartFu> {
        let winning = FuPart::Set(question.hand().win_tile().kind());
        PartFu::all(question).into_iter().find(|asked| {
            self.counts(asked.sort(), question.scored())
                && wanted.part.is_none_or(|sort| sort == asked.sort())
                && wanted.earns.is_none_or(|fu| fu == asked.key())
                && (wanted.wait.is_none() || asked.sort() != FuReason::Triplet || asked.part == winning)
        })
    }
}

/// A generator that passes over the hands that have not been taught, so that any exercise can deal from it.
struct Taught {
    inner: Rc<dyn QuestionGenerator>,
    known: Knowledge,
    exercise: ExerciseKind,
    wanted: Wanted,
}

impl QuestionGenerator for Taught {
    fn generate(
        &self,
        request: &Request<'_>,
        dice: &mut Dice,
        rejections: &mut Rejections,
    ) -> Result<Question, Unmet> {
        let Self { known, exercise, wanted, .. } = self;
        let suits = |question: &Question| {
            wanted.wait.is_none_or(|wait| wait == Term::Wait(question.scored().reading().wait()))
                && known.can_answer(*exercise, question)
                && (*exercise != ExerciseKind::FuPart || known.part_to_ask(question, *wanted).is_some())
                && (request.suits)(question)
        };
        self.inner.generate(&Request { suits: &suits, ..*request }, dice, rejections)
    }
}
