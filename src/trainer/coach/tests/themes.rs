use crate::hands::dealing::{Question, Services};
use crate::mahjong::{Preset, Win};
use crate::named::Named;
use crate::scoring::{Shape, Yaku};
use crate::trainer::coach::{Player, Practice, RunSource, WinsInPlay};
use crate::trainer::course::Passed;
use crate::trainer::exercises::{ExerciseKind, Task};
use crate::trainer::learner::Learner;
use crate::trainer::run::testing::{TODAY, dealt, questions, settings};
use crate::trainer::run::{FormatKind, Run};
use crate::trainer::settings::{Level, Settings, Subject, Themes};

fn has(question: &Question, Themes { dealer, tsumo, subject }: Themes) -> bool {
    let (hand, scored) = (question.hand(), question.scored());
    let on_subject = subject.is_none_or(|subject| match subject {
        Subject::Kans => scored.reading().groups().any(|group| group.shape == Shape::Kan),
        Subject::Honba => hand.honba() > 0,
        Subject::HighFu => scored.fu() >= 50,
        Subject::Row(fu) => scored.fu() == fu && scored.limit().is_none(),
        Subject::Yaku(yaku) => scored.has(yaku),
    });
    on_subject && (!dealer || hand.is_dealer()) && (!tsumo || hand.win() == Win::Tsumo)
}

/// How many questions have the commonest answer.
fn most_alike(run: &Run) -> usize {
    let answer = |task: &Task| {
        let scored = task.question().unwrap().scored();
        match task {
            Task::Fu(_) => scored.fu().to_string(),
            Task::Han(_) => scored.han().to_string(),
            Task::Dora(_) => scored.dora().total().to_string(),
            Task::Yaku(_) => format!("{:?}", scored.yaku_set()),
            Task::FuPart(attempt) => attempt.exercise.key().to_string(),
            _ => format!("{:?}", scored.payment()),
        }
    };
    let answers = Vec::from_iter(run.turns().iter().map(|turn| answer(&turn.task)));
    answers.iter().map(|one| answers.iter().filter(|other| one == *other).count()).max().unwrap()
}

/// Deals every `stride`th combination that is offered, and fails on a hand that is off its themes, or a run with
/// one answer.
fn deal_offered(stride: usize) {
    let mut offered = Vec::new();
    for &preset in Preset::ALL {
        for (dealer, tsumo) in [(true, true), (false, false), (true, false), (false, true)] {
            for subject in Subject::all().map(Some).chain([None]) {
                let themes = Themes { dealer, tsumo, subject };
                let exercises = ExerciseKind::ALL
                    .iter()
                    .filter(|&&exercise| themes.suit(exercise, preset.rules()) && exercise.is_about_a_hand());
                offered.extend(exercises.map(|&exercise| (preset, exercise, themes)));
            }
        }
    }
    let failing = offered.iter().zip(0..).step_by(stride).filter(|&(&(preset, exercise, themes), seed)| {
        let source = themed(exercise, FormatKind::Ten, themes);
        let settings = settings(preset, Level::Standard);
        let run = source
            .start(
                Player {
                    services: &Services::standard(),
                    passed: &Passed::default(),
                    in_play: &WinsInPlay::default(),
                    settings,
                    learner: &Learner::default(),
                    now: TODAY,
                },
                seed,
            )
            .ok();
        let on_theme = run.iter().flat_map(questions).filter(|question| has(question, themes)).count();
        let alike = run.as_ref().map(most_alike);
        let fails = on_theme != 10 || alike == Some(10);
        if fails {
            println!("{preset:?} {exercise:?} {themes:?}: {on_theme} on theme, {alike:?} alike");
        }
        fails
    });
    assert_eq!(failing.count(), 0, "of {}", offered.len().div_ceil(stride));
}

fn themed(exercise: ExerciseKind, format: FormatKind, themes: Themes) -> RunSource {
    RunSource::Practice(Practice { themes, ..Practice::new(exercise, format) })
}

#[test]
fn a_sample_of_the_offered_combinations_deals() {
    deal_offered(53);
}

#[test]
#[ignore = "deals thousands of runs"]
fn every_offered_combination_deals_under_every_preset() {
    deal_offered(1);
}

#[test]
fn a_theme_is_not_offered_where_it_would_not_show_or_would_give_the_answer() {
    let suits = |subject, exercise| {
        Themes { subject: Some(subject), ..Themes::default() }.suit(exercise, Preset::Basic.rules())
    };
    assert!(Subject::all().all(|subject| suits(subject, ExerciseKind::Payment)));
    assert!(suits(Subject::Row(40), ExerciseKind::Table) && !suits(Subject::Row(40), ExerciseKind::Fu));
    assert!(!suits(Subject::Yaku(Yaku::Tanyao), ExerciseKind::Table));
    assert!(!suits(Subject::Honba, ExerciseKind::Table));
}

#[test]
fn a_themed_run_sets_no_best() {
    let ranks = |themes| {
        let source = themed(ExerciseKind::Table, FormatKind::Sprint, themes);
        source.ranks(&dealt(&source, Settings::default(), 1))
    };
    assert_eq!([ranks(Themes::default()), ranks(Themes { tsumo: true, ..Themes::default() })], [true, false]);
}

#[test]
fn a_theme_never_changes_the_number_of_players() {
    let sanshoku = Themes { dealer: true, tsumo: false, subject: Some(Subject::Yaku(Yaku::SanshokuDoujun)) };
    let three = settings(Preset::TenhouThree, Level::Standard);
    assert_eq!(sanshoku.under(Preset::Tenhou.rules()), sanshoku);
    assert_eq!(sanshoku.under(three.rules), Themes { subject: None, ..sanshoku });
    // A result offers to play its themes again, after the rules may have changed.
    let again = themed(ExerciseKind::Payment, FormatKind::Ten, sanshoku);
    assert_eq!(
        again
            .start(
                Player {
                    services: &Services::standard(),
                    passed: &Passed::default(),
                    in_play: &WinsInPlay::default(),
                    settings: three,
                    learner: &Learner::default(),
                    now: TODAY
                },
                1
            )
            .ok(),
        None
    );
}

#[test]
fn a_row_with_too_few_payments_is_not_offered() {
    // A dealer's tsumo has one cell at 110 fu, 3600 all. At 40 fu it has three.
    let (themes, rules) = (Themes { dealer: true, tsumo: true, subject: None }, Preset::Basic.rules());
    assert_eq!([110, 40].map(|fu| themes.go_with(Subject::Row(fu), rules)), [false, true]);
    let chosen = themes.with_toggled(Subject::Row(110));
    assert!(ExerciseKind::ALL.iter().all(|&exercise| !chosen.suit(exercise, rules)));
    assert_eq!(chosen.under(rules), themes);
}

#[test]
fn no_answer_fills_a_run_on_a_theme() {
    for (exercise, yaku) in [(ExerciseKind::Fu, Yaku::Toitoi), (ExerciseKind::FuPart, Yaku::Tanyao)] {
        let themes = Themes { subject: Some(Subject::Yaku(yaku)), ..Themes::default() };
        for seed in 0..5 {
            let run = dealt(&themed(exercise, FormatKind::Ten, themes), Settings::default(), seed);
            assert!(most_alike(&run) <= 6, "{exercise:?} with seed {seed}: {}", most_alike(&run));
        }
    }
}
