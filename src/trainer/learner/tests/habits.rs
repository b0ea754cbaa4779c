//! Whether the coach names a habit, and no other, within ten questions that could show it.

use std::cell::OnceCell;

use super::players::{Habit, Player};
use crate::hands::dealing::{Dice, Question};
use crate::hands::slips::Slip;
use crate::hands::testing::{hands, question};
use crate::mahjong::{Players, Preset};
use crate::scoring::{Payment, Yaku};
use crate::trainer::coach::{Drill, Onward, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::learner::{Fact, Learner, Taught, Topic, TopicGroup};
use crate::trainer::run::testing::*;
use crate::trainer::run::testing::{TODAY, settings};
use crate::trainer::run::{Action, Count, Counted, Observation, Run};
use crate::trainer::settings::Level;

/// The questions that could show a habit, within which it must be named.
const CHANCES: usize = 10;

/// The hands of ordinary runs. A right answer is the same from every player, so each is graded once.
struct Pool(Vec<(Question, OnceCell<Observation>)>);

#[derive(Clone, Copy, Default)]
struct Outcome {
    players: usize,
    /// After the last chance, the habit was the only weakness.
    named: usize,
    /// Of those, the players who had been told of no other on the way.
    never_misled: usize,
    /// The chances that those who were named had needed, in all.
    chances: usize,
}

fn answered(question: &Question, said: Payment) -> Run {
    let mut run = run_of(Level::Standard, std::slice::from_ref(question));
    declare(&mut run, said, 5000);
    run
}

fn observed(run: &Run) -> Observation {
    run.observations().next().unwrap()
}

fn take_in(learner: &mut Learner, mut answer: Observation) {
    answer.marking.order = learner.next_order(TODAY);
    learner.add(&answer);
}

impl Pool {
    fn of_runs(first_seed: u64, runs: u64) -> Self {
        let hands = (first_seed..first_seed + runs).flat_map(|seed| hands(Preset::Tenhou, seed));
        Self(hands.map(|question| (question, OnceCell::new())).collect())
    }

    /// The weaknesses that the coach names after each question that could show the habit.
    fn play(&self, habit: Habit, start: usize, follows_up: bool) -> Vec<Vec<Fact>> {
        let (mut learner, mut named) = (Learner::default(), Vec::new());
        for (question, right) in self.0.iter().cycle().skip(start).take(CHANCES * self.0.len()) {
            let mind = Player { habit: Some(habit), question }.reckon();
            if mind.payment == rightly(question) {
                take_in(
                    &mut learner,
                    right.get_or_init(|| observed(&answered(question, mind.payment))).clone(),
                );
                continue;
            }
            let mut run = answered(question, mind.payment);
            if let Some(&Counted { count, .. }) =
                run.current().guess().filter(|_| follows_up).as_ref().and_then(|it| it.options.first())
            {
                let said = match count {
                    Count::Dora => mind.dora,
                    Count::Han => mind.han,
                    Count::Fu => mind.fu,
                };
                send(&mut run, Action::Count(Counted { count, said }), 6000);
            }
            take_in(&mut learner, observed(&run));
            named.push(learner.weaknesses());
            if named.len() == CHANCES {
                break;
            }
        }
        named
    }

    fn measure(&self, players: usize, follows_up: bool) -> Outcome {
        let (mut dice, mut total) = (Dice::new(13), Outcome::default());
        for habit in Habit::all() {
            let mut others = Vec::new();
            for _ in 0..players {
                let named = self.play(habit, dice.below(self.0.len() as u32) as usize, follows_up);
                let is_named = named.last().is_some_and(|last| *last == [habit.name()]);
                let misled = named.iter().flatten().any(|&topic| topic != habit.name());
                total.players += 1;
                total.named += usize::from(is_named);
                total.never_misled += usize::from(is_named && !misled);
                let first = named.iter().position(|named| *named == [habit.name()]);
                total.chances += first.filter(|_| is_named).map_or(0, |first| first + 1);
                if !is_named {
                    others.push(
                        named.last().into_iter().flatten().map(|fact| fact.to_string()).collect::<Vec<_>>(),
                    );
                }
            }
            if !others.is_empty() {
                println!("{habit:?}: {} of {players} were told instead of {others:?}", others.len());
            }
        }
        let Outcome { players, named, never_misled, chances } = total;
        println!("Follow-ups {follows_up}: of {players} players, {named} named, {never_misled} never misled");
        println!("It took {:.2} chances on average", chances as f64 / named as f64);
        total
    }
}

#[test]
fn a_player_with_no_habit_agrees_with_the_engine_and_is_told_of_no_weakness() {
    let mut learner = Learner::default();
    for (question, _) in Pool::of_runs(0, 20).0 {
        let said = Player { habit: None, question: &question }.reckon().payment;
        assert_eq!(said, rightly(&question), "{question:?}");
        take_in(&mut learner, observed(&answered(&question, said)));
        assert_eq!(learner.weaknesses(), []);
    }
    assert_eq!((learner.totals.unaided.total().count, learner.totals.commonest_confusions()), (200, vec![]));
}

#[test]
fn nearly_every_habit_is_named_alone() {
    let Outcome { players, named, .. } = Pool::of_runs(0, 80).measure(2, true);
    assert!(100 * named >= 92 * players, "{named} of {players}");
}

/// The figures in docs/FIGURES.md.
#[test]
#[ignore = "plays 3,000 players"]
fn nineteen_in_twenty_habits_are_named_alone() {
    let pool = Pool::of_runs(30_000, 1000);
    for Outcome { players, named, .. } in [false, true].map(|follows_up| pool.measure(40, follows_up)) {
        assert!(100 * named >= 95 * players, "{named} of {players}");
    }
}

/// Riichi and a dora at 40 fu, 2600. Missing either gives 1300.
fn riichi_and_dora() -> Question {
    question("123m567p24678s55s+3s", "riichi 9m")
}

#[test]
fn a_guess_asks_for_the_count_that_parts_its_suspects_and_the_answer_clears_the_others() {
    for (said, cause) in [(0, Slip::DoraMissed), (1, Slip::YakuMissed)] {
        let (mut learner, mut run) = (Learner::default(), answered(&riichi_and_dora(), Payment::Ron(1300)));
        let counted = Counted { count: Count::Dora, said };
        assert!(run.current().guess().unwrap().options.contains(&counted));
        assert!(
            !send(&mut run, Action::Count(Counted { said: 7, ..counted }), 6000),
            "only an option is taken"
        );
        assert!(send(&mut run, Action::Count(counted), 6000));
        assert!(
            !send(&mut run, Action::Count(Counted { said: 1 - said, ..counted }), 7000),
            "it is asked once"
        );
        (0..4).for_each(|_| take_in(&mut learner, observed(&run)));
        assert_eq!((learner.answers(), learner.blame(run.current()).slips[0]), (4, cause));
        let blamed = [Slip::DoraMissed, Slip::YakuMissed].map(|slip| learner.on(Topic::Slip(slip)).wrong);
        assert_eq!(blamed, if said == 0 { [4, 0] } else { [0, 4] });
    }
}

#[test]
fn two_habits_are_both_named() {
    let mut learner = Learner::default();
    let slips = [Slip::DoraMissed, Slip::ClosedRonFuMissed];
    for (question, _) in Pool::of_runs(0, 10).0 {
        let mut said = slips
            .iter()
            .map(|&slip| Player { habit: Some(Habit::Always(slip)), question: &question }.reckon().payment);
        let said = said.find(|&said| said != rightly(&question)).unwrap_or(rightly(&question));
        take_in(&mut learner, observed(&answered(&question, said)));
    }
    let mut named = learner.weaknesses();
    named.sort();
    assert_eq!(named, slips.map(Fact::Slip));
}

#[test]
fn a_miss_with_one_cause_is_no_guess() {
    let run = answered(&riichi_and_dora(), Payment::Ron(26_000));
    assert_eq!(run.current().guess(), None);
}

#[test]
fn a_weakness_is_mended_in_one_step_then_in_whole_hands_and_is_gone_once_it_stops() {
    let (settings, topic) = (settings(Preset::Tenhou, Level::Standard), Topic::Slip(Slip::Kiriage));
    let habit = Some(Habit::Always(Slip::Kiriage));
    let mut learner = Learner::default();
    let habitually = |question: &Question| Player { habit, question }.reckon().payment;
    play(dealt(&RunSource::Drill(Drill::Hands(topic)), settings, 1), &mut learner, TODAY, habitually);
    assert_eq!(learner.weaknesses(), [Fact::Slip(Slip::Kiriage)]);

    let mend = RunSource::Drill(Drill::Step(topic));
    let step = play(dealt(&mend, settings, 2), &mut learner, TODAY, rightly);
    assert_eq!(step.config().exercise, ExerciseKind::Table);
    let Onward::WholeHands(back) =
        Onward::of(&mend, &step, &Default::default(), &Taught::Everything, Players::Four)
    else {
        panic!("no way back")
    };
    let whole = play(dealt(&back, settings, 3), &mut learner, TODAY, rightly);
    assert_eq!(whole.config().exercise, ExerciseKind::Payment);
    assert!(count(&whole, |question| habitually(question) != rightly(question)) >= 7);
    assert_eq!(learner.weaknesses(), []);
}

/// Plays ordinary runs under `tenhou` with one habit, and returns them with the number of misses.
fn habitual(habit: Habit, runs: u64, learner: &mut Learner) -> (Vec<Run>, u64) {
    let one_run = |seed| {
        let run = dealt(&RunSource::TEN_HANDS, settings(Preset::Tenhou, Level::Standard), seed);
        play(run, learner, TODAY, |question| Player { habit: Some(habit), question }.reckon().payment)
    };
    let runs = Vec::from_iter((0..runs).map(one_run));
    let misses = runs.iter().map(|run| run.misses().len() as u64).sum();
    (runs, misses)
}

#[test]
fn every_miss_of_a_habit_is_blamed_on_it_once_it_is_found_and_still_after_it_is_mended() {
    let (mut learner, ura) = (Learner::default(), Topic::Slip(Slip::UraMissed));
    let (runs, misses) = habitual(Habit::Always(Slip::UraMissed), 8, &mut learner);
    let missed = || runs.iter().flat_map(|run| run.misses().into_iter().map(|place| &run.turns()[place]));
    assert!(
        missed().any(|turn| Learner::default().blame(turn).slips[0] != Slip::UraMissed),
        "a first guess differs"
    );
    assert!(missed().all(|turn| learner.blame(turn).slips[0] == Slip::UraMissed));
    assert_eq!(learner.breakdown(TopicGroup::Slips), [(ura, learner.on(ura))]);
    assert_eq!((learner.on(ura).wrong, learner.on(ura).count), (misses, misses));

    play(
        dealt(&RunSource::Drill(Drill::Hands(ura)), settings(Preset::Tenhou, Level::Standard), 1),
        &mut learner,
        TODAY,
        rightly,
    );
    assert_eq!((learner.weaknesses(), learner.on(ura).wrong), (vec![], misses));
}

#[test]
fn a_yaku_that_is_named_as_a_weakness_has_its_figures() {
    let (mut learner, tanyao) = (Learner::default(), Topic::Yaku(Yaku::Tanyao));
    let habit = Habit::all().into_iter().find(|habit| habit.name() == Fact::Yaku(Yaku::Tanyao)).unwrap();
    let (runs, misses) = habitual(habit, 8, &mut learner);
    assert_eq!(learner.weaknesses(), [habit.name()]);
    // It was also tested where it is the hand's only yaku, which even this player sees.
    let with_it: usize = runs.iter().map(|run| count(run, |it| it.scored().has(Yaku::Tanyao))).sum();
    assert_eq!(learner.on(tanyao).wrong, misses);
    assert!((misses..=with_it as u64).contains(&learner.on(tanyao).count));
    let turns = runs.iter().flat_map(|run| run.misses().into_iter().map(|place| &run.turns()[place]));
    assert!(turns.map(|turn| learner.blame(turn)).all(|blame| blame.yaku == Some(Yaku::Tanyao)));
}
