//! Whatever the app proposes can be answered by a learner who knows only the cards that they have read.

use super::simulated::{Phone, Player, Reply};
use crate::hands::dealing::Dice;
use crate::hands::slips::Slip;
use crate::mahjong::Preset;
use crate::named::Named;
use crate::scoring::{Cell, Limit, Yaku};
use crate::trainer::coach::{Drill, RunSource};
use crate::trainer::course::tests::learner::Learner;
use crate::trainer::course::{Card, Lesson};
use crate::trainer::exercises::Task;
use crate::trainer::facts::{Fact, Features, Topic, TopicGroup};
use crate::trainer::run::testing::{prices, questions, settings};
use crate::trainer::settings::Level;

struct CardsOnly {
    cards: Learner,
    /// It slips on one question in ten, so that there are misses to bring back.
    dice: Dice,
    problems: Vec<String>,
}

impl CardsOnly {
    fn check(&mut self, task: &Task, place: &dyn std::fmt::Debug) {
        if !self.cards.gets_right(task) {
            self.problems.push(format!("{place:?} asks the untaught {task:?}"));
        }
    }

    /// Deals every `stride`th of the drills that any screen could offer now.
    fn check_drills(&mut self, phone: &Phone, stride: usize) -> usize {
        let store = phone.store();
        let (settings, learner) = (store.settings(), store.learner());
        // The cards-only learner has not been shown how to answer the exercises of these three.
        let unplayed = [Slip::WaitOverlooked, Slip::WaitInvented, Slip::ChangeIgnored].map(Topic::Slip);
        let yaku = Yaku::ALL
            .iter()
            .filter(|yaku| !matches!(yaku, Yaku::Tenhou | Yaku::Chiihou))
            .map(|&yaku| Topic::Yaku(yaku));
        let topics = TopicGroup::ALL
            .iter()
            .flat_map(|group| group.topics())
            .chain(prices(settings.rules.scoring()))
            .chain(yaku)
            .chain(Features::topics().filter(|topic| !matches!(topic, Topic::Tag(_))));
        let drills = topics
            .filter(|it| !unplayed.contains(it))
            .flat_map(|topic| [Drill::Step(topic), Drill::Hands(topic)]);
        let seen = Vec::from_iter(store.runs_of(|_| true).take(1));
        let like = seen
            .iter()
            .flat_map(|saved| questions(&saved.run))
            .filter_map(|it| Drill::like(it, learner.taught()));
        let drills = drills.chain(Features::topics().map(Drill::Check));
        let mut offered = Vec::from_iter(drills.chain([Drill::WeakPoints]).map(RunSource::Drill).chain(like));
        offered.retain(|drill| drill.is_open_to(learner.taught()));
        self.dice.shuffle(&mut offered);
        for (seed, drill) in (0..).zip(&offered).step_by(stride) {
            let place = (store.passed().lessons().last(), drill);
            match drill.start(store.player(phone.time), seed) {
                Ok(run) => run.turns().iter().for_each(|turn| self.check(&turn.task, &place)),
                Err(why) => self.problems.push(format!("{place:?} is offered, but {why:?}")),
            }
        }
        offered.len().div_ceil(stride)
    }
}

impl Player for CardsOnly {
    fn read(&mut self, card: &Card) {
        self.cards.read(card);
    }

    fn reply(&mut self, task: &Task) -> Reply {
        self.check(task, &"Today");
        if self.dice.one_in(10) { Reply::Wrong } else { Reply::Right }
    }
}

/// Follows Today, misses a run of whole hands each evening, and looks at the drills after every step.
fn follow_today(preset: Preset, days: usize, stride: usize) {
    let mut phone = Phone::new(1);
    phone.trainer.store_mut().save_settings(settings(preset, Level::Standard));
    let mut cards = Learner::new(preset.rules().scoring());
    cards.reasons = true;
    let (mut player, mut drills) = (CardsOnly { cards, dice: Dice::new(2), problems: Vec::new() }, 0);
    for _ in 0..days {
        while let Some(step) = phone.agenda().next().cloned() {
            phone.play(step, &mut player);
            if phone.store().learner().taught().is_limited() {
                drills += player.check_drills(&phone, stride);
            }
        }
        phone.play(RunSource::TEN_HANDS, &mut Reply::Wrong);
        phone.sleep();
    }
    println!("{drills} drills were dealt under {preset:?}");
    assert!(
        drills > 5 * days && player.problems.is_empty(),
        "{drills} drills\n{}",
        player.problems.join("\n")
    );
}

#[test]
fn a_week_of_today_and_its_drills_ask_only_what_was_taught() {
    follow_today(Preset::Tenhou, 7, 12);
}

#[test]
#[ignore = "deals every drill after every lesson, which takes minutes"]
fn every_drill_after_every_lesson_asks_only_what_was_taught() {
    follow_today(Preset::Basic, 24, 1);
    follow_today(Preset::Tenhou, 24, 1);
}

#[test]
fn after_four_lessons_a_drill_on_haneman_asks_only_a_non_dealers_ron_and_the_others_lead_to_their_lessons() {
    let mut phone = Phone::new(1);
    Lesson::all().take(4).for_each(|lesson| _ = phone.play(RunSource::Lesson(lesson), &mut Reply::Right));
    let haneman = prices(Preset::Basic.rules().scoring())
        .filter(|it| matches!(it, Topic::Price(_, Cell::Limit(Limit::Haneman))));
    let offers = Vec::from_iter(
        haneman.map(|topic| Drill::Step(topic).or_its_lesson(phone.store().learner().taught())),
    );
    let lessons = Vec::from_iter(offers.iter().map(|offer| offer.lesson().map(Lesson::id)));
    assert_eq!(lessons, [None, Some("big-split"), Some("east-wins"), Some("east-draws")]);

    let id = phone.play(offers[0].clone(), &mut Reply::Right);
    let run = &phone.store().run(id).unwrap().run;
    assert!(questions(run).all(|it| it.hand().win() == crate::mahjong::Win::Ron && !it.hand().is_dealer()));
    let asked = std::collections::BTreeSet::from_iter(questions(run).map(Fact::price_of));
    assert!(asked.len() >= 6, "four on its price, and six others");
}
