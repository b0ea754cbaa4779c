//! Whether the coach names a habit, and no other, within ten questions that could show it.

use std::cell::OnceCell;

use super::count;
use super::players::{Habit, Player};
use crate::hands::dealing::{Dice, Question, Topic};
use crate::hands::slips::Slip;
use crate::hands::testing::{hands, question};
use crate::mahjong::Preset;
use crate::scoring::Payment;
use crate::trainer::coach::{Count, Guess, Onward, Practice, Progress};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::testing::*;
use crate::trainer::run::testing::{TODAY, settings};
use crate::trainer::run::{Event, Record, Run};
use crate::trainer::settings::Level;

/// The questions that could show a habit, within which it must be named.
const CHANCES: usize = 10;

/// The hands of ordinary runs. A right answer is the same from every player, so each is graded once.
struct Pool(Vec<(Question, OnceCell<Record>)>);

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

fn answered(question: &Question, said: Payment, progress: &Progress) -> Run {
    let mut run = run_of(Level::Standard, std::slice::from_ref(question));
    for input in keys_for(said) {
        run.update(Event::Input(input), at(5000), &|slip| progress.skills.habit(slip));
    }
    run
}

impl Pool {
    fn of_runs(first_seed: u64, runs: u64) -> Self {
        let hands = (first_seed..first_seed + runs).flat_map(|seed| hands(Preset::Tenhou, seed));
        Self(hands.map(|question| (question, OnceCell::new())).collect())
    }

    /// The weaknesses that the coach names after each question that could show the habit.
    fn play(&self, habit: Habit, start: usize, follows_up: bool) -> Vec<Vec<Topic>> {
        let (mut progress, mut named) = (Progress::default(), Vec::new());
        for (question, right) in self.0.iter().cycle().skip(start).take(CHANCES * self.0.len()) {
            let mind = Player { habit: Some(habit), question }.reckon();
            let record = |run: &Run| run.records().next().unwrap();
            if mind.payment == rightly(question) {
                let right = right.get_or_init(|| record(&answered(question, mind.payment, &progress)));
                progress.skills.add(right);
                continue;
            }
            let run = answered(question, mind.payment, &progress);
            progress.add(&record(&run));
            if let Some(asked) =
                Guess::about(run.current()).and_then(|it| it.follow_up).filter(|_| follows_up)
            {
                let said = match asked.count {
                    Count::Dora => mind.dora,
                    Count::Han => mind.han,
                    Count::Fu => mind.fu,
                };
                asked.answered(&run, 0, said, TODAY).inspect(|answer| progress.add(&record(answer)));
            }
            named.push(progress.skills.weaknesses());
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
                    others.push(named.last().into_iter().flatten().map(Topic::to_string).collect::<Vec<_>>());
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
    let mut progress = Progress::default();
    for (question, _) in Pool::of_runs(0, 20).0 {
        let said = Player { habit: None, question: &question }.reckon().payment;
        assert_eq!(said, rightly(&question), "{question:?}");
        progress.add(&answered(&question, said, &progress).records().next().unwrap());
        assert_eq!(progress.skills.weaknesses(), []);
    }
    assert_eq!((progress.unaided.total().count, progress.confusions()), (200, vec![]));
}

#[test]
fn nearly_every_habit_is_named_alone() {
    let Outcome { players, named, .. } = Pool::of_runs(0, 80).measure(2, true);
    assert!(100 * named >= 92 * players, "{named} of {players}");
}

/// The figures in docs/COACH.md.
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
    for (counted, cause) in [(0, Slip::DoraMissed), (1, Slip::YakuMissed)] {
        let mut progress = Progress::default();
        let run = answered(&riichi_and_dora(), Payment::Ron(1300), &progress);
        let asked = Guess::about(run.current()).unwrap().follow_up.unwrap();
        assert_eq!(asked.count, Count::Dora);
        let answer = asked.answered(&run, 0, counted, TODAY).unwrap();
        assert!(answer.records().all(|record| record.grade.slips.contains(&cause)));
        for _ in 0..4 {
            run.records().chain(answer.records()).for_each(|record| progress.add(&record));
        }
        assert_eq!(progress.answers(), 4, "a follow-up is no further answer");
        let habits = [Slip::DoraMissed, Slip::YakuMissed].map(|slip| progress.skills.habit(slip) > 0);
        assert_eq!(habits, [counted == 0, counted == 1]);
    }
}

#[test]
fn two_habits_are_both_named() {
    let mut progress = Progress::default();
    let slips = [Slip::DoraMissed, Slip::ClosedRonFuMissed];
    for (question, _) in Pool::of_runs(0, 10).0 {
        let mut said = slips
            .iter()
            .map(|&slip| Player { habit: Some(Habit::Always(slip)), question: &question }.reckon().payment);
        let said = said.find(|&said| said != rightly(&question)).unwrap_or(rightly(&question));
        progress.add(&answered(&question, said, &progress).records().next().unwrap());
    }
    let mut named = progress.skills.weaknesses();
    named.sort();
    assert_eq!(named, slips.map(Topic::Slip));
}

#[test]
fn a_miss_with_one_cause_is_no_guess() {
    let run = answered(&riichi_and_dora(), Payment::Ron(26), &Progress::default());
    assert_eq!(Guess::about(run.current()), None);
}

#[test]
fn a_weakness_is_mended_in_one_step_then_in_whole_hands_and_is_gone_once_it_stops() {
    let (settings, topic) = (settings(Preset::Tenhou, Level::Standard), Topic::Slip(Slip::Kiriage));
    let habit = Some(Habit::Always(Slip::Kiriage));
    let mut progress = Progress::default();
    let habitually = |question: &Question| Player { habit, question }.reckon().payment;
    play(dealt(&Practice::Topic(topic), settings, 1), &mut progress, TODAY, habitually);
    assert_eq!(progress.skills.weaknesses(), [topic]);

    let mend = Practice::mend(topic);
    let step = play(dealt(&mend, settings, 2), &mut progress, TODAY, rightly);
    assert_eq!(step.config().exercise, ExerciseKind::Table);
    let Onward::WholeHands(back) = Onward::of(&mend, &step, &Default::default()) else {
        panic!("no way back")
    };
    let whole = play(dealt(&back, settings, 3), &mut progress, TODAY, rightly);
    assert_eq!(whole.config().exercise, ExerciseKind::Payment);
    assert!(count(&whole, |question| habitually(question) != rightly(question)) >= 7);
    assert_eq!(progress.skills.weaknesses(), []);
}
