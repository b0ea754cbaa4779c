//! The players here are simulated.

use enumset::EnumSet;

use super::*;
use crate::drill::{Mode, Record, Run};
use crate::mahjong::{Preset, Switch, Win};
use crate::questions::{Question, Tag, YakuSource};
use crate::saved::{Code, Json, Saved};
use crate::scoring::{Cell, Payment, Yaku};
use crate::settings::{Hint, Level, Settings};
use crate::slips::Slip;
use crate::testing::*;

const DAY: u32 = 86_400;

/// What a player who always makes this slip would type, if it changes the answer.
fn slipped(slip: Slip, question: &Question) -> Option<Payment> {
    let mistakes = slip.mistakes(question.hand(), question.scored());
    let typeable = |payment: &Payment| question.scored().winner().says(payment.amounts()) == *payment;
    mistakes.iter().map(|mistake| mistake.payment).find(typeable)
}

fn start(practice: &Practice, settings: Settings, progress: &Progress, seed: u64) -> Run {
    practice.deal(settings, progress, TODAY, seed).unwrap_or_else(|| panic!("{practice:?} deals nothing"))
}

fn count(run: &Run, is: impl Fn(&Question) -> bool) -> usize {
    run.turns().iter().filter(|turn| is(&turn.question)).count()
}

/// Thirty hands in which the slip matters at least three times: ordinary runs if they can, else with some
/// hands picked for it, since a rare slip would take thousands of tries.
fn thirty_hands(slip: Slip, settings: Settings, seed: u64) -> Vec<Run> {
    let mut runs: Vec<Run> = (0..3).map(|run| dealt(Mode::Score, settings, seed * 3 + run)).collect();
    let matters = |question: &Question| slipped(slip, question).is_some();
    if runs.iter().map(|run| count(run, matters)).sum::<usize>() < 3 {
        let drill = start(&Practice::Topic(Topic::Slip(slip)), settings, &Progress::default(), seed);
        let mut picked = drill.turns().iter().filter(|turn| matters(&turn.question));
        for run in &mut runs {
            let turns = run.turns()[1..].iter().chain(picked.next()).cloned().collect();
            *run = Run::new(run.terms(), turns).unwrap();
        }
    }
    runs
}

#[test]
fn a_steady_slip_is_named_and_drilled_and_fades_once_it_stops() {
    let settings = settings(Preset::Tenhou, Level::Standard);
    let mut mistaken = 0;
    for (&slip, seed) in Slip::ALL.iter().flat_map(|slip| (0..40).map(move |seed| (slip, seed))) {
        let mut progress = Progress::default();
        let player = |question: &Question| slipped(slip, question).unwrap_or(rightly(question));
        let runs = thirty_hands(slip, settings, seed);
        let runs: Vec<Run> = runs.into_iter().map(|run| play(run, &mut progress, TODAY, player)).collect();

        let [Topic::Slip(named)] = progress.skills.weaknesses()[..] else { panic!("{slip:?}, seed {seed}") };
        if named != slip {
            // Only a slip that gives every one of the same wrong answers may be named instead.
            let mut misses =
                runs.iter().flat_map(|run| run.misses().into_iter().map(|place| &run.answers()[place]));
            assert!(misses.all(|miss| miss.slips.contains(&named)), "{slip:?} as {named:?}, seed {seed}");
            mistaken += 1;
            continue;
        }

        let drill = start(&Practice::WeakPoints, settings, &progress, seed);
        assert!(count(&drill, |question| slip.matters(question.hand(), question.scored())) >= 6, "{slip:?}");
        play(drill, &mut progress, TODAY, rightly);
        assert!(!progress.skills.weaknesses().contains(&Topic::Slip(slip)), "{slip:?} lingers, seed {seed}");
    }
    assert!(mistaken <= 14, "{mistaken} of 1400 players");
}

#[test]
fn a_player_who_makes_no_mistakes_is_told_of_no_weakness() {
    let mut progress = Progress::default();
    for seed in 0..20 {
        play(
            dealt(Mode::Score, settings(Preset::Tenhou, Level::Standard), seed),
            &mut progress,
            TODAY,
            rightly,
        );
        assert_eq!(progress.skills.weaknesses(), []);
    }
    assert_eq!((progress.unaided.total().count, progress.unaided.total().percent_right()), (200, 100));
    assert_eq!(progress.confusions(5), []);
}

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
    declare(&mut run, Payment::Ron(7700), 0, &Progress::default());
    let record = Record::latest(&run, TODAY).unwrap();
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
    assert_eq!(progress.confusions(5), [(Payment::Ron(7700), Payment::Ron(8000), 4)]);
}

#[test]
fn a_snapshot_carries_on_as_if_never_saved() {
    let (mut whole, mut resumed) = (Progress::default(), Progress::default());
    let player = |question: &Question| slipped(Slip::DoraMissed, question).unwrap_or(rightly(question));
    for seed in 0..25 {
        let run = dealt(Mode::Score, settings(Preset::Tenhou, Level::ALL[seed as usize % 4]), seed);
        play(run.clone(), &mut whole, TODAY + seed as u32 * DAY, player);
        play(run, &mut resumed, TODAY + seed as u32 * DAY, player);
        resumed = Progress::load(&Json::parse(&resumed.save().to_text()).unwrap()).unwrap();
    }
    assert_eq!(resumed, whole);
    assert_eq!(whole.answers(), 250);
}

#[test]
fn every_bar_and_cell_starts_a_drill_of_its_own() {
    for preset in [Preset::Basic, Preset::MLeague] {
        let mut topics: Vec<Topic> =
            Cell::all(preset.rules().scoring()).into_iter().map(Topic::Cell).collect();
        topics.extend(Cell::FU.map(Topic::Fu));
        topics.extend(Slip::ALL.iter().map(|&slip| Topic::Slip(slip)));
        topics.extend(Tag::ALL.iter().map(|&tag| Topic::Tag(tag)));
        topics.extend(YakuSource::ALL.iter().map(|&source| Topic::Source(source)));
        topics.extend([
            Topic::Win(Win::Tsumo),
            Topic::Dealer(true),
            Topic::Open(false),
            Topic::Yaku(Yaku::Ittsu),
        ]);
        for topic in topics {
            let practice = Practice::Topic(topic);
            let run = start(&practice, settings(preset, Level::Standard), &Progress::default(), 1);
            assert!(count(&run, |question| topic.spec().is_met_by(question)) >= 7, "{topic:?}");
            assert_eq!(run.terms().rules, preset.rules());
            assert_eq!(Practice::decode(&practice.encode()), Some(practice));
        }
    }
}

#[test]
fn a_drill_drops_the_hints_that_would_do_its_work() {
    let hints = |slip| {
        let run = start(&Practice::Topic(Topic::Slip(slip)), Settings::default(), &Progress::default(), 1);
        run.terms().difficulty.hints
    };
    assert_eq!(hints(Slip::DoraMissed), EnumSet::only(Hint::Yaku) | Hint::Fu);
    assert_eq!(hints(Slip::PairFu), EnumSet::all() - Hint::Fu);
    assert_eq!(hints(Slip::Kiriage), EnumSet::all());
}

#[test]
fn lessons_and_the_table_drill_deal_under_every_preset() {
    for (&preset, seed) in Preset::ALL.iter().flat_map(|preset| (0..4).map(move |seed| (preset, seed))) {
        let settings = settings(preset, Level::Intro);
        for &lesson in Lesson::ALL {
            assert_eq!(
                start(&Practice::Lesson(lesson), settings, &Progress::default(), seed).turns().len(),
                10
            );
            assert!(lesson.example(settings.rules, seed).is_some(), "{lesson:?}");
        }
        let table = dealt(Mode::Table, settings, seed);
        assert_eq!(count(&table, |question| question.hand().honba() == 0), 10);
    }
}

#[test]
fn the_daily_run_depends_on_the_date_alone() {
    let daily = |day, settings, seed| start(&Practice::Daily(day), settings, &Progress::default(), seed);
    let mine = daily(20_812, Settings::default(), 1);
    assert_eq!(mine, daily(20_812, settings(Preset::Ema, Level::Expert), 2));
    assert_ne!(mine.turns(), daily(20_813, Settings::default(), 1).turns());
    assert_eq!(
        (mine.terms().rules, mine.terms().difficulty),
        (Preset::Basic.rules(), Level::Standard.difficulty())
    );
}

#[test]
fn hands_like_one_share_its_yaku_or_its_row() {
    let settings = Settings::default().with_rules(Preset::Basic.rules().with(Switch::Kuitan, false));
    for &yaku in Yaku::ALL {
        let example = crate::calculator::yaku_example(yaku, settings.rules.scoring()).unwrap();
        let run = start(&Practice::Like(example.hand().clone().into()), settings, &Progress::default(), 1);
        let alike = |question: &Question| {
            let (theirs, ours) = (question.scored(), example.scored());
            !theirs.yaku_set().is_disjoint(ours.yaku_set())
                || (theirs.limit() == ours.limit() && (ours.limit().is_some() || theirs.fu() == ours.fu()))
        };
        assert!(count(&run, alike) >= 3, "{yaku:?}");
    }
}

#[test]
fn advice_follows_the_player() {
    let advice =
        |progress: &Progress, level: Level, passed| progress.advice(level.difficulty(), passed, false, TODAY);
    let none = EnumSet::empty();
    let mut progress = Progress::default();
    assert_eq!(advice(&progress, Level::Intro, none), Some(Advice::Learn(Lesson::Limits)));
    assert_eq!(
        advice(&progress, Level::Intro, Lesson::Limits.into()),
        Some(Advice::Learn(Lesson::CommonRows))
    );
    assert_eq!(advice(&progress, Level::Standard, none), Some(Advice::PlayDaily));
    for (seed, expected) in [(1, Advice::Learn(Lesson::Limits)), (2, Advice::MoveUpTo(Level::Intermediate))] {
        play(dealt(Mode::Score, Settings::default(), seed), &mut progress, TODAY, rightly);
        assert_eq!(advice(&progress, Level::Intro, none), Some(expected));
    }
    assert_eq!(
        advice(&after(Level::Intro, 3, 8000), Level::Intro, none),
        Some(Advice::Mend(Topic::Slip(Slip::Kiriage)))
    );
}
