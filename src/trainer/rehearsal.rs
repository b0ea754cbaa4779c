//! Things that a player does, done beforehand on a store of their own. They go the whole way, and are kept nowhere.

use std::rc::Rc;

use super::coach::RunSource;
use super::exercises::{Input, Key, Task};
use super::links::RunLink;
use super::run::{Action, Phase, Run};
use super::store::{MemoryStorage, SavedRun, Store, Time};
use super::{Agenda, Event, Trainer};
use crate::hands::dealing::Services;

/// The hand on screen with its feedback, after it was declared rightly or at half its worth. `None` unless it is a
/// typed whole hand.
pub(crate) fn rehearse(run: &Run, right: bool, services: Services) -> Option<Rc<SavedRun>> {
    let Task::Payment(attempt) = &run.current().task else { return None };
    let (hand, scored) = (attempt.exercise.question.hand(), attempt.exercise.question.scored());
    let points = scored.value().base_points(scored.rules()) / if right { 1 } else { 2 };
    let amounts = scored.winner().is_paid(points).with_honba_of(hand).amounts();
    let keys = amounts.into_iter().flat_map(|amount| {
        let digits = amount.to_string().into_bytes().into_iter();
        digits.map(|digit| Input::Key(Key::Digit(digit - b'0'))).chain([Input::Confirm])
    });

    let (time, mut store) = (Time::default(), Store::open(Box::<MemoryStorage>::default(), services, 0));
    let id = store.add_run(RunSource::TEN_HANDS, run.retry(&[run.place(); 2])?, time)?;
    let mut trainer = Trainer::new(store);
    let opening = [Event::Arrived { link: Some(RunLink::Saved(id)), remembered: None }, Event::InView(true)];
    for event in opening.into_iter().chain(keys.map(|input| Event::Act(Action::Input(input)))) {
        trainer.update(event, time);
    }
    trainer.open_run()?.ok().filter(|saved| saved.run.phase() == Phase::Feedback)
}

/// Deals a run, leaves it, and opens the app again on Home, whose plan it returns.
pub(crate) fn rehearse_opening(services: &Services) -> Agenda {
    let (time, storage) = (Time::default(), MemoryStorage::default());
    let open = || Store::open(Box::new(storage.clone()), services.clone(), 0);
    let arrival = |link| Event::Arrived { link, remembered: None };
    let mut trainer = Trainer::new(open());
    for event in [arrival(Some(RunLink::Daily)), Event::InView(true), arrival(None)] {
        trainer.update(event, time);
    }
    Agenda::of(&open(), time)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::testing::Phone;

    #[test]
    fn an_opening_needs_only_the_first_module() {
        crate::split::set_arrived(false);
        assert!(rehearse_opening(&Services::standard()).next().is_some());
    }

    #[test]
    fn every_hand_is_answered_both_ways_and_the_players_own_data_is_untouched() {
        let mut tab = Phone::new().open();
        let id = tab.start(RunSource::TEN_HANDS);
        for _ in 0..10 {
            let (saved, stored) = (tab.run(id), tab.phone.entries());
            for right in [false, true] {
                let rehearsed = rehearse(&saved.run, right, Services::standard()).unwrap();
                assert_eq!(rehearsed.run.current().is_right(), Some(right));
                assert_eq!(rehearsed.run.current().task.question(), saved.run.current().task.question());
            }
            assert_eq!((tab.run(id), tab.phone.entries()), (saved, stored));
            tab.answer(id, [true]);
        }
    }
}
