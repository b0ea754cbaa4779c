//! Players who are always right, with one slow fact or none. Their times share no code with the coach's allowances.

use crate::hands::dealing::{Dice, Question, Tag};
use crate::mahjong::{Preset, Win};
use crate::scoring::{Winner, Yaku};
use crate::trainer::coach::{Drill, RunSource};
use crate::trainer::exercises::{ExerciseKind, Input, Task};
use crate::trainer::facts::Topic;
use crate::trainer::learner::Learner;
use crate::trainer::run::testing::{TODAY, dealt, keys_for, play_timed, settings};
use crate::trainer::run::{Millis, Run};
use crate::trainer::settings::Level;

const RUNS: u64 = 10;
/// Of each kind, in the report.
const PLAYERS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Winner,
    WinnersRow,
    Ura,
    HonbaOnTsumo,
    SevenPairs,
    Kan,
}

const KINDS: [Kind; 6] =
    [Kind::Winner, Kind::WinnersRow, Kind::Ura, Kind::HonbaOnTsumo, Kind::SevenPairs, Kind::Kan];

struct Player {
    dice: Dice,
    /// The seconds for a plain ron.
    base: f64,
    /// What a second amount, honba, ura, a kan and rare fu each add for anyone, as shares of `base`.
    extras: [f64; 5],
    /// The standard deviation of the logarithm of a time.
    noise: f64,
    /// Each run is quicker or slower as a whole.
    mood: f64,
    /// With what it adds, as a share of `base`.
    slow: Option<(Topic, f64)>,
    learner: Learner,
    checks: usize,
}

impl Player {
    fn new(seed: u64, slow: Option<(Kind, f64)>) -> Self {
        let mut dice = Dice::new(seed);
        let winner = Winner::ALL[seed as usize % 4];
        let topic = |kind| match kind {
            Kind::Winner => Topic::Winner(winner),
            Kind::WinnersRow => Topic::Row(winner, [30, 40][seed as usize / 4 % 2]),
            Kind::Ura => Topic::Tag(Tag::Ura),
            Kind::HonbaOnTsumo => Topic::Honba(Win::Tsumo),
            Kind::SevenPairs => Topic::Tag(Tag::SevenPairs),
            Kind::Kan => Topic::Kan,
        };
        let extras = [(0.1, 0.35), (0.0, 0.2), (0.0, 0.2), (0.05, 0.3), (0.05, 0.3)];
        Self {
            base: between(&mut dice, 2.5, 7.0),
            extras: extras.map(|(least, most)| between(&mut dice, least, most)),
            noise: between(&mut dice, 0.2, 0.35),
            mood: 1.0,
            slow: slow.map(|(kind, share)| (topic(kind), share)),
            learner: Learner::default(),
            checks: 0,
            dice,
        }
    }

    fn time(&mut self, exercise: ExerciseKind, question: &Question) -> Millis {
        let (hand, scored) = (question.hand(), question.scored());
        let (pays, has_tiles) =
            (matches!(exercise, ExerciseKind::Payment | ExerciseKind::Table), exercise.profile().tiles);
        let has_kan = hand.melds().iter().any(|meld| meld.kind().is_kan());
        let applies = [
            pays && !hand.is_dealer() && hand.win() == Win::Tsumo,
            pays && hand.honba() > 0,
            has_tiles && !hand.ura_indicators().is_empty(),
            has_tiles && has_kan,
            scored.needs_fu() && scored.fu() >= 50,
        ];
        let extras: f64 = applies
            .into_iter()
            .zip(self.extras)
            .filter(|&(applies, _)| applies)
            .map(|(_, extra)| extra)
            .sum();
        let counting = match exercise {
            ExerciseKind::Payment => {
                0.04 * scored.yaku().count() as f64 + if scored.needs_fu() { 0.95 } else { 0.8 }
            }
            _ => 0.5,
        };
        let in_row = |fu| scored.limit().is_none() && scored.fu() == fu;
        let stalls = self.slow.filter(|&(topic, _)| match topic {
            Topic::Winner(winner) => pays && scored.winner() == winner,
            Topic::Row(winner, fu) => pays && scored.winner() == winner && in_row(fu),
            Topic::Tag(Tag::Ura) => applies[2],
            Topic::Honba(win) => applies[1] && hand.win() == win,
            Topic::Kan => applies[3],
            _ => {
                if has_tiles {
                    scored.has(Yaku::Chiitoitsu)
                } else {
                    in_row(25)
                }
            }
        });
        let lapse = if self.dice.one_in(25) { between(&mut self.dice, 2.0, 4.0) } else { 1.0 };
        let chance = lapse * self.mood * (self.noise * normal(&mut self.dice)).exp();
        (1000.0 * self.base * (counting + extras + stalls.map_or(0.0, |(_, share)| share)) * chance) as Millis
    }

    fn play(&mut self, source: &RunSource) {
        let run = dealt(source, settings(Preset::Tenhou, Level::Standard), self.dice.below(u32::MAX).into());
        // Practice tells, by about a seventh over a hundred hands.
        self.base *= 0.985;
        self.mood = (0.1 * normal(&mut self.dice)).exp();
        let mut learner = std::mem::take(&mut self.learner);
        play_timed((run, source.occasion()), &mut learner, TODAY, |run: &Run| {
            let task = &run.current().task;
            let scored = task.question().unwrap().scored();
            let inputs = match task {
                Task::Dora(_) => vec![Input::Choose(scored.dora().total().into())],
                Task::Han(_) => vec![Input::Choose(scored.han().min(13).into())],
                Task::Fu(_) => vec![Input::Choose(scored.fu().into())],
                _ => keys_for(scored.payment()),
            };
            (self.time(task.kind(), task.question().unwrap()), inputs)
        });
        self.learner = learner;
    }

    fn named(&self) -> Vec<Topic> {
        self.learner.slow_facts().into_iter().map(|slow| slow.topic).collect()
    }

    /// Plays a hundred hands, and after each ten the check if one is offered. Returns what was named after each.
    fn play_a_hundred(&mut self, takes_checks: bool) -> Vec<Vec<Topic>> {
        let after_a_run = |_| {
            self.play(&RunSource::TEN_HANDS);
            if let Some(suspect) = self.learner.slow_suspect().filter(|_| takes_checks) {
                self.checks += 1;
                self.play(&RunSource::Drill(Drill::Check(suspect)));
            }
            self.named()
        };
        (0..RUNS).map(after_a_run).collect()
    }
}

fn between(dice: &mut Dice, least: f64, most: f64) -> f64 {
    least + (most - least) * f64::from(dice.below(10_000)) / 10_000.0
}

/// The sum of twelve even draws is close to a normal one.
fn normal(dice: &mut Dice) -> f64 {
    (0..12).map(|_| between(dice, -0.5, 0.5)).sum()
}

/// The percentages of players whose fact was named at some point, for whom it alone stood named at the end, and for
/// whom nothing else was ever named, and their checks in all.
fn outcome(slow: Option<(Kind, f64)>, seeds: std::ops::Range<u64>, takes_checks: bool) -> [usize; 4] {
    let mut totals = [0; 4];
    for seed in seeds.clone() {
        let mut player = Player::new(seed, slow);
        let (named, own) =
            (player.play_a_hundred(takes_checks), Vec::from_iter(player.slow.map(|(topic, _)| topic)));
        let ever = named.concat();
        let counts = [
            ever.iter().any(|topic| own.contains(topic)),
            named.last() == Some(&own),
            ever.iter().all(|topic| own.contains(topic)),
        ];
        totals
            .iter_mut()
            .zip(counts.map(usize::from).into_iter().chain([player.checks]))
            .for_each(|(total, more)| *total += more);
    }
    totals.map(|total| 100 * total / seeds.clone().count())
}

#[test]
fn a_slow_fact_is_named_for_nine_in_ten_and_nothing_for_those_who_have_none() {
    let named = KINDS.map(|kind| outcome(Some((kind, 0.75)), 0..8, true)[0]);
    assert!(named.iter().sum::<usize>() >= 90 * KINDS.len(), "{named:?}");
    assert!(outcome(None, 0..30, true)[2] >= 90);
}

#[test]
fn a_slow_fact_that_is_mended_stops_being_named() {
    for (seed, kind) in (0..).zip(KINDS) {
        let mut player = Player::new(seed, Some((kind, 1.5)));
        player.play_a_hundred(true);
        let (topic, _) = player.slow.take().unwrap();
        assert!(player.named().contains(&topic), "{topic}");
        for _day in 0..3 {
            player.play(&RunSource::Drill(Drill::Step(topic)));
            player.play(&RunSource::Drill(Drill::Hands(topic)));
            player.play(&RunSource::TEN_HANDS);
        }
        assert!(!player.named().contains(&topic), "{topic}");
    }
}

#[test]
#[ignore = "prints the figures of docs/FIGURES.md"]
fn report() {
    println!("percent named, alone at the end, never with another; checks for 100 players");
    for (share, takes_checks) in [(0.75, true), (0.5, true), (0.75, false)] {
        println!("slower by {share} of a plain ron, taking checks: {takes_checks}");
        for kind in KINDS {
            println!("{kind:?}: {:?}", outcome(Some((kind, share)), 9000..9000 + PLAYERS, takes_checks));
        }
        println!("none: {:?}", outcome(None, 9000..9000 + 2 * PLAYERS, takes_checks));
    }
}
