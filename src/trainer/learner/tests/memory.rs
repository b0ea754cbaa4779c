use crate::hands::dealing::{Dice, Question, Tag, YakuSource};
use crate::hands::slips::Slip;
use crate::hands::testing::question;
use crate::mahjong::{Preset, Win};
use crate::named::Named;
use crate::scoring::{Cell, Payment, Winner};
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::Confusion;
use crate::trainer::facts::{Fact, Topic};
use crate::trainer::learner::{Learner, Manner, Mastery};
use crate::trainer::run::testing::*;
use crate::trainer::run::testing::{TODAY, settings};
use crate::trainer::run::{Marking, Observation, Occasion};
use crate::trainer::settings::{Answering, Level};

const DAY: u32 = 86_400;

/// Riichi, pinfu, tanyao and a dora: 4 han 30 fu, 7700.
fn seventy_seven() -> Question {
    question("234m567p34678s55s+2s", "riichi 1m")
}

const CELL: Cell = Cell::Counted { han: 4, fu: 30 };
const PRICE: Fact = Fact::Price(Winner { dealer: false, win: Win::Ron }, CELL);

fn mastery(learner: &Learner, now: u32) -> Mastery {
    learner.memory(PRICE).mastery(Manner::Hand, now)
}

fn after(level: Level, times: usize, said: u32) -> Learner {
    let mut learner = Learner::default();
    let run = (run_of(level, &vec![seventy_seven(); times]), Occasion::Ordinary);
    play_timed(run, &mut learner, TODAY, |_| (3000, keys_for(Payment::Ron(said))));
    learner
}

#[test]
fn a_handful_of_answers_proves_nothing() {
    assert_eq!(after(Level::Standard, 2, 8000).weaknesses(), []);
    assert_eq!(after(Level::Standard, 3, 8000).weaknesses(), [Fact::Slip(Slip::Kiriage)]);
    assert_eq!(mastery(&after(Level::Standard, 2, 7700), TODAY), Mastery::Unknown);
}

#[test]
fn mastery_needs_unaided_answers_and_fades_with_time() {
    assert_eq!(mastery(&after(Level::Intermediate, 10, 7700), TODAY), Mastery::Unknown);
    assert_eq!(after(Level::Intermediate, 10, 7700).totals.unaided.total().count, 0);
    let learner = after(Level::Standard, 5, 7700);
    assert_eq!(mastery(&learner, TODAY), Mastery::Mastered);
    assert_eq!(mastery(&learner, TODAY + 60 * DAY), Mastery::Fading);
    assert_eq!(learner.shaky(TODAY), []);
    assert!(!learner.shaky(TODAY + 60 * DAY).is_empty());
}

#[test]
fn slow_answers_are_never_mastered_and_spaced_ones_stay_so_longer() {
    let mut run = run_of(Level::Standard, &[seventy_seven()]);
    declare(&mut run, Payment::Ron(7700), 0);
    let after_seven = |time, days_apart: u32, days_later: u32| {
        let (mut learner, mut answer) = (Learner::default(), run.observations().next().unwrap());
        for at in (0..7).map(|step| TODAY + step * days_apart * DAY) {
            answer.marking = Marking { time, at, order: learner.next_order(at), ..answer.marking };
            answer.time = Some(time);
            learner.add(&answer);
        }
        mastery(&learner, TODAY + (6 * days_apart + days_later) * DAY)
    };
    assert_eq!(
        [4000, 4100, 8000].map(|time| after_seven(time, 0, 0)),
        [Mastery::Mastered, Mastery::Learning, Mastery::Learning]
    );
    assert_eq!([after_seven(4000, 2, 20), after_seven(4000, 0, 20)], [Mastery::Mastered, Mastery::Fading]);
}

#[test]
fn a_fact_fades_in_four_days_and_at_once_with_a_miss() {
    let mut learner = after(Level::Standard, 1, 7700);
    assert_eq!(
        [0, 2, 4, 400].map(|days| learner.memory(PRICE).faded(TODAY + days * DAY)),
        [0, 500, 1000, 1000]
    );
    play(run_of(Level::Standard, &[seventy_seven()]), &mut learner, TODAY, |_| Payment::Ron(7500));
    assert_eq!(learner.memory(PRICE).faded(TODAY), 1000);
}

#[test]
fn a_price_is_one_winners_and_answers_with_hints_take_nothing_from_it() {
    let mut learner = after(Level::Standard, 5, 7700);
    play(run_of(Level::Intro, &vec![seventy_seven(); 20]), &mut learner, TODAY, rightly);
    assert_eq!(mastery(&learner, TODAY), Mastery::Mastered);
    let dealers = Fact::Price(Winner { dealer: true, win: Win::Ron }, CELL);
    assert_eq!(learner.memory(dealers).mastery(Manner::Hand, TODAY), Mastery::Unknown);
}

#[test]
fn answers_are_counted_by_topic_and_by_confusion() {
    let learner = after(Level::Standard, 4, 8000);
    let tally = |topic| (learner.on(topic).count, learner.on(topic).wrong);
    let hit = [
        Topic::Fu(30),
        Topic::Win(Win::Ron),
        Topic::Dealer(false),
        Topic::Open(false),
        Topic::Tag(Tag::Pinfu),
    ];
    for topic in hit.into_iter().chain([Topic::Source(YakuSource::Riichi), Topic::Slip(Slip::Kiriage)]) {
        assert_eq!(tally(topic), (4, 4), "{topic:?}");
    }
    assert_eq!([tally(Topic::Slip(Slip::DoraMissed)), tally(Topic::Win(Win::Tsumo))], [(4, 0), (0, 0)]);
    assert_eq!(learner.totals.unaided.total().mean_time(), 3000);
    assert_eq!(
        learner.totals.commonest_confusions(),
        [(Confusion { right: Payment::Ron(7700), said: Payment::Ron(8000) }, 4)]
    );
}

#[test]
fn a_snapshot_carries_on_as_if_never_saved() {
    let (mut whole, mut resumed) = (Learner::default(), Learner::default());
    let player = |question: &Question| slipped(Slip::DoraMissed, question).unwrap_or(rightly(question));
    for seed in 0..25 {
        let run = dealt(&RunSource::TEN_HANDS, settings(Preset::Tenhou, Level::ALL[seed as usize % 4]), seed);
        play(run.clone(), &mut whole, TODAY + seed as u32 * DAY, player);
        play(run, &mut resumed, TODAY + seed as u32 * DAY, player);
        resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
    }
    assert_eq!(resumed, whole);
    assert_eq!(whole.answers(), 250);
}

#[test]
fn answers_said_aloud_train_the_coach_and_leave_mastery_alone() {
    let mut learner = after(Level::Standard, 5, 7700);
    let mut missed = run_of(Level::Standard, &[seventy_seven()]);
    declare(&mut missed, Payment::Ron(7500), 0);
    let mut answer = missed.observations().next().unwrap();
    answer.terms.answering = Answering::Aloud;
    for _ in 0..20 {
        answer.marking.order = learner.next_order(TODAY);
        learner.add(&answer);
    }
    assert_eq!(
        (mastery(&learner, TODAY), learner.memory(PRICE).pace(Manner::Hand)),
        (Mastery::Mastered, Some(3000))
    );
    assert_eq!((learner.unmended().contains(&PRICE), learner.totals.unaided.total().count), (true, 5));
}

#[test]
fn a_clock_that_was_once_a_year_ahead_hides_no_later_weakness() {
    let hands = || run_of(Level::Standard, &vec![seventy_seven(); 40]);
    let mut ahead = Learner::default();
    play(hands(), &mut ahead, TODAY + 365 * DAY, |_| Payment::Ron(11600));
    play(hands(), &mut ahead, TODAY + 365 * DAY, rightly);
    let kiriage = [Fact::Slip(Slip::Kiriage)];

    let mut merged = after(Level::Standard, 3, 8000);
    merged.merge(&ahead);
    play(run_of(Level::Standard, &vec![seventy_seven(); 3]), &mut merged, TODAY, |_| Payment::Ron(8000));
    play(run_of(Level::Standard, &vec![seventy_seven(); 3]), &mut ahead, TODAY, |_| Payment::Ron(8000));
    assert_eq!([ahead.weaknesses(), merged.weaknesses()], [kiriage, kiriage]);
}

#[test]
fn a_miscounted_hand_does_not_mend_the_cell_that_it_never_reached() {
    // No slip gives 7500, so the cell is to blame. One dora short gives 3900.
    let mut learner = after(Level::Standard, 3, 7500);
    play(run_of(Level::Standard, &vec![seventy_seven(); 10]), &mut learner, TODAY, |_| Payment::Ron(3900));
    assert!(learner.weaknesses().contains(&PRICE));
}

#[test]
fn the_order_of_adding_and_merging_makes_no_difference() {
    let mut dice = Dice::new(5);
    let mut answers = Vec::new();
    for seed in 0..12 {
        let run = dealt(&RunSource::TEN_HANDS, settings(Preset::Tenhou, Level::ALL[seed as usize % 4]), seed);
        let slip = dice.pick(&[Slip::DoraMissed, Slip::UraMissed, Slip::NeighbourCell]);
        let run = play(run, &mut Learner::default(), TODAY, |question| {
            slipped(slip, question).unwrap_or(rightly(question))
        });
        answers.extend(run.observations());
    }
    // Over a year, and often two in one second.
    for answer in &mut answers {
        answer.marking.at = TODAY + dice.below(90) * 4 * DAY;
        answer.marking.order = answer.marking.at;
    }
    let fold = |answers: &[Observation]| {
        let mut learner = Learner::default();
        answers.iter().for_each(|answer| learner.add(answer));
        learner
    };
    let whole = fold(&answers);
    for cut in [0, 7, 60, 110] {
        dice.shuffle(&mut answers);
        let mut merged = fold(&answers[..cut]);
        merged.merge(&fold(&answers[cut..]));
        assert_eq!(merged, whole);
    }
    assert!(whole.totals.aided.points().is_sorted_by_key(|&(began, _)| began));
}
