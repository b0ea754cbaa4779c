//! The question of set-up, the level that a player begins at, and the offer of hints.

use crate::mahjong::Preset;
use crate::trainer::Event;
use crate::trainer::coach::{Daily, Easier, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::run::testing::{chosen, ten_of};
use crate::trainer::run::{Action, FormatKind};
use crate::trainer::settings::{Level, SetUp, Settings};
use crate::trainer::testing::{Phone, Tab, of_ten};

fn set_up(tab: &Tab) -> SetUp {
    tab.phone.open().store().settings().set_up
}

fn level(tab: &Tab) -> Option<Level> {
    tab.phone.open().store().settings().difficulty.level()
}

#[test]
fn the_question_waits_until_it_is_shown_and_ends_with_the_next_run() {
    let mut tab = Phone::new().open();
    tab.play(RunSource::TEN_HANDS, [true]);
    tab.leave();
    assert_eq!(set_up(&tab), SetUp::Unasked);
    tab.update(Event::SetUpShown);
    assert_eq!(set_up(&tab), SetUp::Asked);
    tab.start(RunSource::Lesson(Lesson::FIRST));
    tab.update(Event::SetUpShown);
    assert_eq!(set_up(&tab), SetUp::Over);
}

#[test]
fn a_tab_that_shows_the_question_late_keeps_the_answer_of_another() {
    let phone = Phone::new();
    let (mut answering, mut late) = (phone.open(), phone.open());
    answering.update(Event::ChangeSettings(Settings::default().with_rules(Preset::Wrc.rules())));
    late.update(Event::SetUpShown);
    assert_eq!((set_up(&late), late.store().settings().rules), (SetUp::Over, Preset::Wrc.rules()));
}

#[test]
fn whoever_brings_a_backup_is_not_asked() {
    let (mut old_phone, mut tab) = (Phone::new().open(), Phone::new().open());
    old_phone.play(RunSource::TEN_HANDS, [true]);
    tab.import_from(&mut old_phone);
    assert_eq!((set_up(&tab), level(&tab)), (SetUp::Over, Some(Level::Standard)));
}

#[test]
fn a_player_of_an_earlier_release_keeps_intro_until_they_change_it_and_is_not_asked() {
    for (name, version) in [("achievements", 1), ("v2/achievements", 2)] {
        let entry = format!(r#"{{"version":{version},"data":{{}}}}"#);
        let mut tab = Phone::new().open();
        assert_eq!(level(&tab), Some(Level::Standard));
        tab.phone.put(name, &entry);
        tab.update(Event::CatchUp);
        assert_eq!((set_up(&tab), level(&tab)), (SetUp::Over, Some(Level::Intro)), "{name}");

        tab.update(Event::ChangeSettings(tab.store().settings().with_level(Level::Standard)));
        // A tab of that release is still open.
        tab.phone.put(name, &entry);
        assert_eq!(level(&tab), Some(Level::Standard));
    }
}

fn offers_hints_after(source: RunSource, rights: &[bool]) -> bool {
    let mut tab = Phone::new().open();
    let (id, (&last, earlier)) = (tab.start(source), rights.split_last().unwrap());
    tab.answer(id, earlier.iter().copied());
    tab.declare(id, last);
    tab.run(id).source.offers_hints(&tab.run(id).run)
}

#[test]
fn hints_are_offered_from_the_second_miss_of_the_players_own_untimed_hands() {
    assert!(offers_hints_after(RunSource::TEN_HANDS, &[false, true, false]));
    for rights in [&[true, false][..], &[false, false, true], &[false; 10]] {
        assert!(!offers_hints_after(RunSource::TEN_HANDS, rights), "{rights:?}");
    }
    let formats = [FormatKind::Sprint, FormatKind::Survival].map(|it| chosen(ExerciseKind::Payment, it));
    for source in formats.into_iter().chain([RunSource::Daily(Daily(20_812)), ten_of(ExerciseKind::Table)]) {
        assert!(!offers_hints_after(source.clone(), &[false, false]), "{source:?}");
    }
}

#[test]
fn hints_that_are_taken_last_for_that_run_and_leave_its_answers_out_of_the_pace() {
    let mut tab = Phone::new().open();
    let id = tab.play(RunSource::TEN_HANDS, [false]);
    tab.declare(id, false);
    tab.send(id, Action::TakeHints);

    let mut tab = tab.phone.open();
    tab.answer(id, [true; 8]);
    let saved = tab.run(id);
    let hinted = Vec::from_iter(saved.run.turns().iter().map(|turn| !turn.hints.is_empty()));
    assert_eq!(hinted, Vec::from_iter((0..10).map(|place| place >= 2)));
    assert!((0..10).all(|place| saved.run.observe(place, saved.source.occasion()).unwrap().time.is_none()));
    assert!((0..10).all(|place| saved.run.points(place).unaided == 0));
    assert_eq!(
        (saved.run.config().difficulty.level(), level(&tab)),
        (Some(Level::Intro), Some(Level::Standard))
    );
    assert!(Easier::after(&saved.source, &saved.run, tab.store().settings()).is_some());
}

#[test]
fn a_poor_result_offers_the_same_run_at_intro() {
    let offer = |source, right| {
        let mut tab = Phone::new().open();
        let id = tab.play(source, of_ten(right));
        let easier = Easier::after(&tab.run(id).source, &tab.run(id).run, tab.store().settings())?;
        Some((easier.source, easier.settings.difficulty.level()))
    };
    assert_eq!(offer(RunSource::TEN_HANDS, 3), Some((RunSource::TEN_HANDS, Some(Level::Intro))));
    assert_eq!(offer(RunSource::TEN_HANDS, 7), None);
    assert_eq!(offer(RunSource::Daily(Daily(20_812)), 3), None);
}
