//! Deals a lesson's questions, each from what the cards before it have taught.

use super::script::Part;
use super::{Lesson, Passed};
use crate::hands::dealing::{Dice, Mix, Services, batch_seed};
use crate::hands::sticks::StickSet;
use crate::mahjong::{Switch, TableRules};
use crate::trainer::exercises::{ExerciseKind, Step, Task};
use crate::trainer::run::{Format, Millis, Run, RunConfig, Teaching, Turn};
use crate::trainer::settings::{Answering, Hint, Level};

impl Lesson {
    /// One run, with each card before the question that it leads to. Until the lesson is passed, the cards whose facts
    /// the player is credited with are left out, and so are the drills on them.
    pub fn deal(
        self,
        services: &Services,
        players_rules: TableRules,
        passed: &Passed,
        seed: u64,
    ) -> Option<Run> {
        let (script, mut dice) = (self.script(), Dice::new(seed));
        let rules = TableRules(self.rules(players_rules).0 | self.deals());
        let mut taught = Passed::from_iter(self.earlier()).facts().with(passed.credited());
        let (mut turns, mut cards) = (Vec::new(), 0..0);
        for part in &script.parts {
            taught = taught.with(part.cards.iter().flat_map(|card| card.facts()));
            let known = if passed.contains(self) { 0 } else { part.cards_known(passed) };
            cards = cards.end + known..cards.end + part.cards.len();
            if known > 0 && cards.is_empty() && part.exercise != ExerciseKind::Payment {
                continue;
            }
            let mut specs = part.questions.clone();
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
                let cards = if place == 0 { cards.clone() } else { cards.end..cards.end };
                turn.teaching = Some(Teaching { cards, opened: turn.revealed, ..Teaching::after(&taught) });
                turns.push(turn);
            }
        }
        let count = turns.len().try_into().ok()?;
        let helps = turns.iter().any(|turn| !turn.hints.is_empty());
        let config = RunConfig {
            sticks: StickSet::default(),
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

    /// The rules that its cards state and its questions are scored under.
    pub fn rules(self, players_rules: TableRules) -> TableRules {
        players_rules.with(Switch::ThreePlayers, self.script().three_players)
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
