//! A lesson as a saved run, and what a pass leads to.

use super::lesson;
use crate::trainer::coach::{Onward, Practice, Standing};
use crate::trainer::course::lesson::FirstTries;
use crate::trainer::course::{Lesson, Passed};
use crate::trainer::play::{self, NoRun, Target};
use crate::trainer::run::testing::{asked, at, keys_for, rightly};
use crate::trainer::run::{Event, Phase, Run};
use crate::trainer::settings::Level;
use crate::trainer::store::testing::Phone;
use crate::trainer::store::{RunId, Store, Time};

/// A player in one lesson, whose questions are answered by a payment.
struct Player {
    phone: Phone,
    store: Store,
    id: RunId,
    time: Time,
}

impl Player {
    fn opening(id: &str) -> Self {
        let phone = Phone::new();
        let (mut store, time) = (phone.open().store, Time { now: at(0), today: 1 });
        let id = play::resolve(&mut store, &Target::Lesson(id.to_owned()), None, time).unwrap();
        play::enter(&mut store, id, time);
        Self { phone, store, id, time }
    }

    fn run(&self) -> Run {
        self.store.run(self.id).unwrap().run.clone()
    }

    fn send(&mut self, event: Event) {
        self.time.now.steady += 500;
        play::update(&mut self.store, self.id, event, self.time);
    }

    /// Reads any cards, answers, and leaves the feedback.
    fn answer(&mut self, right: bool) {
        while self.run().card().is_some() {
            self.send(Event::Next);
        }
        let payment = rightly(&asked(&self.run())).map(|points| points + u32::from(!right));
        keys_for(payment).into_iter().for_each(|input| self.send(Event::Input(input)));
        if self.run().phase() == Phase::Feedback {
            self.send(Event::Next);
        }
    }

    fn finish(&mut self, misses: usize) {
        while self.run().phase() != Phase::Result {
            self.answer(self.run().place() >= misses);
        }
    }

    fn reload(&mut self) {
        self.store = self.phone.open().store;
        play::enter(&mut self.store, self.id, self.time);
    }

    fn onward(&self) -> Onward {
        let saved = self.store.run(self.id).unwrap();
        Onward::of(&saved.practice, &saved.run, &self.store.achievements().passed())
    }
}

#[test]
fn a_card_holds_the_question_and_its_clock_back_and_outlasts_a_reload() {
    let mut player = Player::opening("mangan");
    player.send(Event::Reveal);
    assert_eq!((player.run().card(), player.run().answered()), (Some(0), 0));
    player.send(Event::Next);
    player.reload();
    assert_eq!(player.run().card(), Some(1));
    player.time.now.steady += 60_000;
    player.answer(true);
    // Four digits and Declare.
    assert_eq!(player.run().median_time(), Some(2500));
    let again = play::resolve(&mut player.store, &Target::Lesson("mangan".into()), None, player.time);
    assert_eq!(again, Ok(player.id));
}

#[test]
fn a_miss_comes_back_once_and_only_first_tries_count() {
    let mut player = Player::opening("mangan");
    let missed = asked(&player.run());
    (0..9).for_each(|place| player.answer(place > 0));
    player.reload();
    assert!(player.run().current().is_second_try() && asked(&player.run()) == missed);
    player.answer(false);
    assert_eq!(player.run().phase(), Phase::Result);
    assert_eq!(Lesson::FIRST.tally(&player.run()), FirstTries { right: 8, asked: 9, needed: 6 });
    assert!(player.run().records().last().unwrap().repeat);
}

#[test]
fn a_lesson_is_passed_at_its_mark_and_only_a_pass_leads_on() {
    let practice = Practice::Lesson(Lesson::FIRST);
    for (misses, standing, onward) in [
        (3, Standing::Passed(6), Onward::NextLesson(lesson("big-dealer"))),
        (4, Standing::NotPassed(6), Onward::Again(practice.clone())),
    ] {
        let mut player = Player::opening("mangan");
        player.finish(misses);
        player.reload();
        assert_eq!((Standing::of(&practice, &player.run()), player.onward()), (standing, onward));
        assert_eq!(Some(player.store.achievements().passed().contains(Lesson::FIRST)), standing.passed());
    }
}

#[test]
fn a_test_passes_its_unit_or_points_to_one_of_its_lessons() {
    let mut player = Player::opening("big-hands-test");
    player.finish(2);
    assert_eq!(player.store.achievements().passed().next(), Some(lesson("thirty")));
    let mut player = Player::opening("big-hands-test");
    player.finish(3);
    assert!(matches!(player.onward(), Onward::Learn(it) if it.unit().number() == 1 && !it.is_test()));
}

#[test]
fn in_a_test_an_answer_does_not_count_after_show_me() {
    let mut player = Player::opening("big-hands-test");
    player.send(Event::Next);
    player.send(Event::Reveal);
    player.finish(0);
    assert_eq!(lesson("big-hands-test").tally(&player.run()), FirstTries { right: 9, asked: 10, needed: 8 });
}

#[test]
fn only_passing_the_final_test_moves_the_ordinary_run_to_standard() {
    for (id, misses, level) in
        [("final-test", 3, Level::Standard), ("final-test", 4, Level::Intro), ("routine", 0, Level::Intro)]
    {
        let mut player = Player::opening(id);
        assert_eq!(player.run().config().format.is_exam(), id == "final-test");
        player.finish(misses);
        player.reload();
        assert_eq!(player.store.settings().difficulty.level(), Some(level), "{id}");
    }
}

#[test]
fn the_steps_of_release_1_open_a_lesson_and_count_for_what_they_covered() {
    let opened = ["limits", "rows", "han", "patterns", "fu", "speed"].map(|id| lesson(id).id());
    assert_eq!(opened, ["mangan", "thirty", "dora", "closed-open", "waits", "routine"]);
    let passed = Passed::from_ids(["limits", "rows", "han", "of-a-later-release"]);
    // It never taught red fives or ura.
    assert_eq!(passed.next(), Some(lesson("more-dora")));
    assert!(passed.contains(lesson("flushes")) && !passed.contains(lesson("closed-open")));

    let mut player = Player::opening("limits");
    let unknown = play::resolve(&mut player.store, &Target::Lesson("nothing".into()), None, player.time);
    assert!(matches!(unknown, Err(NoRun::Link(_))));
}
