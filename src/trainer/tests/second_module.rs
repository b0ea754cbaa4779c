//! The trainer before the second module has arrived. A call into that module would panic here.

use crate::split;
use crate::trainer::coach::{Daily, RunSource};
use crate::trainer::course::Lesson;
use crate::trainer::links::RunLink;
use crate::trainer::testing::{Phone, Tab, entries_of, of_ten};
use crate::trainer::{Event, History};

const FIRST_LESSON: RunSource = RunSource::Lesson(Lesson::FIRST);

fn arrive(tab: &mut Tab) {
    split::set_arrived(true);
    tab.update(Event::SecondModuleArrived);
}

#[test]
fn whole_hands_are_played_saved_and_resumed_without_it() {
    split::set_arrived(false);
    let phone = Phone::new();
    let mut tab = phone.open();
    tab.play(RunSource::TEN_HANDS, of_ten(7));
    let today = tab.time().today;
    let daily = tab.play(RunSource::Daily(Daily(today)), [true, false]);

    let mut reopened = phone.open();
    assert!(!reopened.trainer.is_waiting());
    assert_eq!(reopened.visit(&RunLink::Daily), daily);
    assert_eq!(phone.answers(), 12);
}

#[test]
fn a_lesson_starts_when_it_arrives_unless_the_player_has_gone_elsewhere() {
    for goes_elsewhere in [false, true] {
        split::set_arrived(false);
        let mut tab = Phone::new().open();
        tab.update(Event::Start(FIRST_LESSON, History::Push));
        assert!(tab.trainer.is_waiting());
        if goes_elsewhere {
            tab.leave();
        }
        arrive(&mut tab);
        assert!(!tab.trainer.is_waiting());
        assert_eq!(
            tab.on_screen().map(|saved| saved.source.clone()),
            (!goes_elsewhere).then_some(FIRST_LESSON)
        );
    }
}

#[test]
fn data_that_needs_it_is_left_alone_until_it_arrives() {
    let learner = Phone::new();
    learner.open().play(FIRST_LESSON, []);
    learner.open().play(RunSource::TEN_HANDS, of_ten(5));
    let of_release_2 =
        Phone::holding(entries_of(include_str!("../../../tests/fixtures/format-2/backup.json")));
    for phone in [learner, of_release_2] {
        let (answers, before) = (phone.copy().open().answers(), phone.entries());
        split::set_arrived(false);
        let mut tab = phone.open();
        tab.leave();
        tab.update(Event::CatchUp);
        assert!(tab.trainer.is_waiting());
        let kept = phone.entries();
        assert!(before.iter().all(|(name, text)| name == "v3/index" || kept.get(name) == Some(text)));
        arrive(&mut tab);
        assert_eq!((tab.trainer.is_waiting(), tab.answers()), (false, answers));
    }
}
