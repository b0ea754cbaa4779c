//! A lesson as a saved run, and what a pass leads to.

use super::lesson;
use crate::mahjong::Players;
use crate::trainer::coach::{Onward, RunSource, Standing};
use crate::trainer::course::Lesson;
use crate::trainer::course::lesson::FirstTries;
use crate::trainer::id::RunId;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::run::testing::asked;
use crate::trainer::run::{Action, Occasion, Phase, Run};
use crate::trainer::settings::Level;
use crate::trainer::store::Store;
use crate::trainer::testing::{Phone, Tab};
use crate::trainer::tests::simulated::inputs;
use crate::trainer::{Effect, Event, History};

/// A player in one lesson.
struct Player {
    tab: Tab,
    id: RunId,
}

impl Player {
    fn opening(id: &str) -> Self {
        let mut tab = Phone::new().open();
        let id = tab.visit(&RunLink::Lesson(id.to_owned()));
        Self { tab, id }
    }

    fn store(&self) -> &Store {
        self.tab.store()
    }

    fn run(&self) -> Run {
        self.tab.run(self.id).run.clone()
    }

    fn send(&mut self, action: Action) {
        self.tab.send(self.id, action);
    }

    /// Reads any cards, answers, and leaves the feedback.
    fn answer(&mut self, right: bool) {
        while self.run().card().is_some() {
            self.send(Action::Next);
        }
        inputs(&self.run().current().task, right)
            .into_iter()
            .for_each(|input| self.send(Action::Input(input)));
        if self.run().phase() == Phase::Feedback {
            self.send(Action::Next);
        }
    }

    fn finish(&mut self, misses: usize) {
        while self.run().phase() != Phase::Result {
            self.answer(self.run().place() >= misses);
        }
    }

    fn reload(&mut self) {
        self.tab = self.tab.phone.open();
        self.tab.visit(&RunLink::Saved(self.id));
    }

    fn onward(&self) -> Onward {
        let saved = self.store().run(self.id).unwrap();
        Onward::of(
            &saved.source,
            &saved.run,
            self.store().passed(),
            self.store().learner().taught(),
            Players::Four,
        )
    }
}

#[test]
fn a_card_holds_the_question_and_its_clock_back_and_outlasts_a_reload() {
    let mut player = Player::opening("first-hands");
    player.send(Action::Reveal);
    assert_eq!((player.run().card(), player.run().answered()), (Some(0), 0));
    player.send(Action::Next);
    player.reload();
    assert_eq!(player.run().card(), Some(1));
    player.tab.steady += 60_000;
    player.answer(true);
    // Two digits and Declare, at a second each.
    assert_eq!(player.run().markings().next().map(|marking| marking.time), Some(3000));
    let again = player.tab.arrive(RunLink::Lesson("first-hands".into()), None);
    assert_eq!(again, Ok(player.id));
}

#[test]
fn a_miss_comes_back_once_and_only_first_tries_count() {
    let mut player = Player::opening("first-hands");
    let missed = asked(&player.run());
    (0..7).for_each(|place| player.answer(place > 0));
    player.reload();
    assert!(player.run().current().is_second_try() && asked(&player.run()) == missed);
    player.answer(false);
    assert_eq!(player.run().phase(), Phase::Result);
    assert_eq!(Lesson::FIRST.tally(&player.run()), FirstTries { right: 6, asked: 7, needed: 5 });
    let second_try = player.run().observe(7, Occasion::Ordinary).unwrap();
    assert!(second_try.helped && second_try.occasion == Occasion::Other);
}

#[test]
fn a_lesson_is_passed_at_its_mark_and_only_a_pass_leads_on() {
    let source = RunSource::Lesson(Lesson::FIRST);
    for (misses, standing, onward) in [
        (2, Standing::Passed(5), Onward::NextLesson(lesson("open-hands"))),
        (3, Standing::NotPassed(5), Onward::Again(source.clone())),
    ] {
        let mut player = Player::opening("first-hands");
        player.finish(misses);
        player.reload();
        assert_eq!((source.standing(&player.run()), player.onward()), (standing, onward));
        assert_eq!(Some(player.store().passed().contains(Lesson::FIRST)), standing.passed());
    }
}

#[test]
fn a_test_passes_its_unit_or_points_to_one_of_its_lessons() {
    let mut player = Player::opening("ron-test");
    player.finish(1);
    assert_eq!(player.store().passed().next(Players::Four), Some(lesson("split")));
    let mut player = Player::opening("ron-test");
    player.finish(2);
    assert!(matches!(player.onward(), Onward::Learn(it) if it.unit().number() == 1 && !it.is_test()));
}

#[test]
fn in_a_test_an_answer_does_not_count_after_show_me() {
    let mut player = Player::opening("ron-test");
    player.send(Action::Next);
    player.send(Action::Reveal);
    player.finish(0);
    assert_eq!(lesson("ron-test").tally(&player.run()), FirstTries { right: 7, asked: 8, needed: 7 });
}

#[test]
fn only_passing_the_final_test_moves_the_ordinary_run_to_standard() {
    for (id, misses, level) in
        [("final-test", 3, Level::Standard), ("final-test", 4, Level::Intro), ("routine", 0, Level::Intro)]
    {
        let mut player = Player::opening(id);
        let at_intro = player.store().settings().with_level(Level::Intro);
        player.tab.store_mut().save_settings(at_intro);
        assert_eq!(player.run().config().format.is_exam(), id == "final-test");
        player.finish(misses);
        player.reload();
        assert_eq!(player.store().settings().difficulty.level(), Some(level), "{id}");
    }
}

#[test]
fn the_address_of_a_lesson_that_is_gone_opens_learn() {
    let mut tab = Phone::new().open();
    let arrival = Event::Arrived { link: Some(RunLink::Lesson("big-dealer".into())), remembered: None };
    let effects = tab.trainer.update(arrival, Default::default());
    assert!(effects.contains(&Effect::Go(Route::Learn, History::Replace)));
}
