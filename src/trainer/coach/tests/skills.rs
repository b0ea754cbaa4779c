use super::slipped;
use crate::hands::dealing::{Question, Tag, Topic, YakuSource};
use crate::hands::slips::Slip;
use crate::hands::testing::question;
use crate::mahjong::{Preset, Win};
use crate::named::Named;
use crate::scoring::{Cell, Payment};
use crate::trainer::coach::{Mastery, Practice, Progress};
use crate::trainer::exercises::Confusion;
use crate::trainer::run::Record;
use crate::trainer::run::testing::*;
use crate::trainer::run::testing::{TODAY, settings};
use crate::trainer::settings::{Level, Settings};

const DAY: u32 = 86_400;

/// Riichi, pinfu, tanyao and a dora: 4 han 30 fu, 7700.
fn seventy_seven() -> Question {
    question("234m567p34678s55s+2s", "riichi 1m")
}

const CELL: Topic = Topic::Cell(Cell::Counted { han: 4, fu: 30 });

fn after(level: Level, times: usize, said: u32) -> Progress {
    let mut progress = Progress::default();
    play(run_of(level, &vec![seventy_seven(); times]), &mut progress, TODAY, |_| Payment::Ron(said));
    progress
}

#[test]
fn a_handful_of_answers_proves_nothing() {
    assert_eq!(after(Level::Standard, 2, 8000).skills.weaknesses(), []);
    assert_eq!(after(Level::Standard, 3, 8000).skills.weaknesses(), [Topic::Slip(Slip::Kiriage)]);
    assert_eq!(after(Level::Standard, 2, 7700).skills.mastery(CELL, TODAY), (Mastery::Unknown, 2));
}

#[test]
fn mastery_needs_unaided_answers_and_fades_with_time() {
    assert_eq!(after(Level::Intermediate, 10, 7700).skills.mastery(CELL, TODAY), (Mastery::Unknown, 0));
    assert_eq!(after(Level::Intermediate, 10, 7700).unaided.total().count, 0);
    let progress = after(Level::Standard, 5, 7700);
    assert_eq!(progress.skills.mastery(CELL, TODAY).0, Mastery::Mastered);
    assert_eq!(progress.skills.mastery(CELL, TODAY + 60 * DAY).0, Mastery::Fading);
    assert_eq!(progress.skills.due(TODAY), []);
    assert!(!progress.skills.due(TODAY + 60 * DAY).is_empty());
}

#[test]
fn slow_answers_earn_mastery_later_and_spaced_ones_keep_it_longer() {
    let mut run = run_of(Level::Standard, &[seventy_seven()]);
    declare(&mut run, Payment::Ron(7700), 0);
    let record = run.records().next().unwrap();
    let mastery = |ms, days_apart: u32, days_later: u32| {
        let mut progress = Progress::default();
        (0..5).for_each(|step| {
            progress.add(&Record { ms, at: TODAY + step * days_apart * DAY, ..record.clone() })
        });
        progress.skills.mastery(CELL, TODAY + (4 * days_apart + days_later) * DAY).0
    };
    assert_eq!([mastery(4000, 0, 0), mastery(40_000, 0, 0)], [Mastery::Mastered, Mastery::Learning]);
    assert_eq!([mastery(4000, 2, 20), mastery(4000, 0, 20)], [Mastery::Mastered, Mastery::Fading]);
}

#[test]
fn answers_are_counted_by_topic_and_by_confusion() {
    let progress = after(Level::Standard, 4, 8000);
    let tally = |topic| (progress.unaided.of(topic).count, progress.unaided.of(topic).wrong);
    let hit = [
        Topic::Fu(30),
        Topic::Win(Win::Ron),
        Topic::Dealer(false),
        Topic::Open(false),
        Topic::Tag(Tag::Pinfu),
    ];
    for topic in hit.into_iter().chain([Topic::Source(YakuSource::Riichi), Topic::Slip(Slip::Kiriage), CELL])
    {
        assert_eq!(tally(topic), (4, 4), "{topic:?}");
    }
    assert_eq!([tally(Topic::Slip(Slip::DoraMissed)), tally(Topic::Win(Win::Tsumo))], [(4, 0), (0, 0)]);
    assert_eq!(progress.unaided.total().mean_time(), 5000);
    assert_eq!(
        progress.confusions(),
        [(Confusion { right: Payment::Ron(7700), said: Payment::Ron(8000) }, 4)]
    );
}

#[test]
fn a_snapshot_carries_on_as_if_never_saved() {
    let (mut whole, mut resumed) = (Progress::default(), Progress::default());
    let player = |question: &Question| slipped(Slip::DoraMissed, question).unwrap_or(rightly(question));
    for seed in 0..25 {
        let run = dealt(&Practice::TEN_HANDS, settings(Preset::Tenhou, Level::ALL[seed as usize % 4]), seed);
        play(run.clone(), &mut whole, TODAY + seed as u32 * DAY, player);
        play(run, &mut resumed, TODAY + seed as u32 * DAY, player);
        resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
    }
    assert_eq!(resumed, whole);
    assert_eq!(whole.answers(), 250);
}

#[test]
fn twenty_hands_right_with_hints_earn_the_next_level() {
    let mut progress = Progress::default();
    for (seed, expected) in [(1, None), (2, Some(Level::Intermediate))] {
        play(dealt(&Practice::TEN_HANDS, Settings::default(), seed), &mut progress, TODAY, rightly);
        assert_eq!(progress.level_earned(Level::Intro.difficulty().hints), expected);
    }
}

#[test]
fn a_clock_that_was_once_a_year_ahead_hides_no_later_weakness() {
    let hands = || run_of(Level::Standard, &vec![seventy_seven(); 40]);
    let mut ahead = Progress::default();
    play(hands(), &mut ahead, TODAY + 365 * DAY, |_| Payment::Ron(11600));
    play(hands(), &mut ahead, TODAY + 365 * DAY, rightly);
    let kiriage = [Topic::Slip(Slip::Kiriage)];

    let mut merged = after(Level::Standard, 3, 8000);
    merged.merge(&ahead);
    play(run_of(Level::Standard, &vec![seventy_seven(); 3]), &mut merged, TODAY, |_| Payment::Ron(8000));
    play(run_of(Level::Standard, &vec![seventy_seven(); 3]), &mut ahead, TODAY, |_| Payment::Ron(8000));
    assert_eq!([ahead.skills.weaknesses(), merged.skills.weaknesses()], [kiriage, kiriage]);
}

#[test]
fn a_miscounted_hand_does_not_mend_the_cell_that_it_never_reached() {
    // No slip gives 7500, so the cell is to blame. One dora short gives 3900.
    let mut progress = after(Level::Standard, 3, 7500);
    play(run_of(Level::Standard, &vec![seventy_seven(); 10]), &mut progress, TODAY, |_| Payment::Ron(3900));
    assert!(progress.skills.weaknesses().contains(&CELL));
    assert_eq!(progress.skills.mastery(CELL, TODAY).1, 13);
}
