//! An answer to a copy of a hand, which goes the whole way of a real one and is kept nowhere.

use std::rc::Rc;

use super::coach::RunSource;
use super::exercises::{Input, Key, Task};
use super::links::RunLink;
use super::run::{Action, Phase, Run};
use super::store::{MemoryStorage, SavedRun, Store, Time};
use super::{Event, Trainer};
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::testing::Phone;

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
