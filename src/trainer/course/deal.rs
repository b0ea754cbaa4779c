//! Deals a lesson's questions, each from what the cards before it have taught.

use super::Lesson;
use super::script::Part;
use crate::hands::dealing::{Dice, Mix, Services, batch_seed};
use crate::mahjong::{Switch, TableRules};
use crate::trainer::exercises::{ExerciseKind, Step, Task};
use crate::trainer::facts::Fact;
use crate::trainer::run::{Format, Millis, Run, RunConfig, Teaching, Turn};
use crate::trainer::settings::{Answering, Hint, Level};

impl Lesson {
    /// One run, with each card before the question that it leads to.
    pub fn deal(self, services: &Services, players_rules: TableRules, seed: u64) -> Option<Run> {
        let (script, mut dice, rules) = (self.script(), Dice::new(seed), self.dealing_rules(players_rules));
        let mut facts: Vec<Fact> = self.earlier().flat_map(Self::teaches).collect();
        let (mut turns, mut cards_shown) = (Vec::new(), 0);
        for part in &script.parts {
            facts.extend(part.cards.iter().flat_map(|card| card.facts()));
            let (taught, mut specs) = (facts.iter().copied().collect(), part.questions.clone());
            // Those with help are in the order in which they teach best.
            dice.shuffle(specs.get_mut(part.helped()..)?);
            for (place, spec) in specs.into_iter().enumerate() {
                let task = part.exercise.deal_one(
                    services,
                    rules,
                    spec,
                    &taught,
                    batch_seed(seed, turns.len() as u64),
                )?;
                let mut turn = helped_turn(task, part, place);
                let cards = cards_shown..cards_shown + if place == 0 { part.cards.len() } else { 0 };
                cards_shown = cards.end;
                turn.teaching = Some(Teaching { cards, opened: turn.revealed, ..Teaching::after(&taught) });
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
            answering: Answering::Typed,
            mix: Mix::Composed,
            seed,
            repeat: false,
        };
        Run::of_turns(config, turns)
    }

    /// Its questions in any order, without cards or help. Each is dealt when it is reached.
    pub fn sample(
        self,
        services: &Services,
        players_rules: TableRules,
        seed: u64,
    ) -> impl Iterator<Item = Task> {
        let (taught, rules) = (self.taught_by_its_end(), self.dealing_rules(players_rules));
        let parts = self.script().parts.iter();
        let mut questions =
            Vec::from_iter(parts.flat_map(|part| part.questions.iter().map(|&spec| (part.exercise, spec))));
        Dice::new(seed).shuffle(&mut questions);
        (0..).zip(questions).filter_map(move |(place, (exercise, spec))| {
            exercise.deal_one(services, rules, spec, &taught, batch_seed(seed, place))
        })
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
