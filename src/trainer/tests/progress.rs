//! One blame for a turn, and progress as a function of the stored answers.

use crate::hands::slips::Slip;
use crate::mahjong::Preset;
use crate::scoring::Payment;
use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::course::Lesson;
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::facts::{Topic, TopicGroup};
use crate::trainer::id::RunId;
use crate::trainer::links::RunLink;
use crate::trainer::run::testing::{asked, keys_for, rightly, settings, slipped, ten_of};
use crate::trainer::run::{Action, Count, Counted, FormatKind, Phase};
use crate::trainer::settings::{Answering, Level};
use crate::trainer::testing::{DAY, Phone, Tab};

const ONE_DORA: Action = Action::Count(Counted { count: Count::Dora, said: 1 });

fn say(tab: &mut Tab, id: RunId, payment: Payment) {
    keys_for(payment).into_iter().for_each(|input| _ = tab.send(id, Action::Input(input)));
}

/// Hand 7 of this run is worth 7700, and a missed dora or a missed yaku makes it 3900.
fn on_a_guess(tab: &mut Tab) -> RunId {
    let (preset, level, exercise, format) =
        (Preset::Tenhou, Level::Standard, ExerciseKind::Payment, FormatKind::Ten);
    let id = tab.visit(&RunLink::Play {
        preset,
        level,
        seed: Some(11),
        exercise,
        format,
        answering: Answering::Typed,
    });
    tab.answer(id, [true; 6]);
    say(tab, id, Payment::Ron(3900));
    id
}

fn slips_in_progress(tab: &Tab) -> Vec<Topic> {
    tab.store().learner().breakdown(TopicGroup::Slips).into_iter().map(|(topic, _)| topic).collect()
}

/// Plays runs with the dora left out, and answers each follow-up.
fn play_with_follow_ups(tab: &mut Tab, runs: usize) -> usize {
    tab.update(Event::ChangeSettings(settings(Preset::Tenhou, Level::Standard)));
    let mut follow_ups = 0;
    for _ in 0..runs {
        let id = tab.start(RunSource::TEN_HANDS);
        while tab.run(id).run.phase() != Phase::Result {
            let question = asked(&tab.run(id).run);
            say(tab, id, slipped(Slip::DoraMissed, &question).unwrap_or(rightly(&question)));
            if let Some(&counted) =
                tab.run(id).run.current().guess().as_ref().and_then(|guess| guess.options.last())
            {
                tab.send(id, Action::Count(counted));
                follow_ups += 1;
            }
            tab.send(id, Action::Next);
        }
        tab.phone.clock.update(|clock| clock + DAY / 3);
    }
    tab.leave();
    follow_ups
}

#[test]
fn the_feedback_the_result_and_progress_all_follow_the_follow_up() {
    let mut tab = Phone::new().open();
    let id = on_a_guess(&mut tab);
    assert_eq!(slips_in_progress(&tab), [Topic::Slip(Slip::DoraMissed)]);
    tab.send(id, ONE_DORA);
    tab.send(id, Action::Next);
    tab.answer(id, [true; 3]);
    for tab in [&tab, &tab.phone.open()] {
        let (learner, run) = (tab.store().learner(), &tab.run(id).run);
        assert_eq!(learner.blame(&run.turns()[6]).slips, [Slip::YakuMissed]);
        assert_eq!(learner.commonest_slip(run), Some((Slip::YakuMissed, 1)));
        assert_eq!((slips_in_progress(tab), tab.phone.answers()), (vec![Topic::Slip(Slip::YakuMissed)], 10));
    }
}

#[test]
fn a_follow_up_reaches_another_tab_and_outlasts_a_merge_with_a_copy_that_went_on_without_it() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = on_a_guess(&mut tab);
    let (mut other_tab, mut copy) = (phone.open(), phone.copy().open());
    tab.send(id, ONE_DORA);
    other_tab.update(Event::CatchUp);
    assert!(other_tab.store().learner() == tab.store().learner());

    copy.send(id, Action::Next);
    copy.answer(id, [true; 2]);
    let before = tab.store_mut().export();
    assert_eq!([tab.import_from(&mut copy), copy.store_mut().import(&before).unwrap().answers], [2, 0]);
    assert!(tab.store().learner() == copy.store().learner());
    assert_eq!((slips_in_progress(&copy), copy.phone.answers()), (vec![Topic::Slip(Slip::YakuMissed)], 9));
}

#[test]
fn progress_is_the_same_after_an_export_a_rebuild_and_archiving() {
    let mut tab = Phone::new().open();
    assert!(play_with_follow_ups(&mut tab, 12) > 20);
    let mut imported = Phone::new().open();
    assert_eq!((imported.import_from(&mut tab), tab.phone.answers()), (120, 120));
    assert!(imported.store().learner() == tab.store().learner());

    // `answers` builds the index again, this time from an archive of those runs, and compares.
    crate::trainer::store::tests::history::add_runs(&mut tab, 100);
    assert_eq!(tab.store().runs_of(|_| true).count(), 100);
    assert_eq!(tab.phone.answers(), 1120);
}

#[test]
fn two_phones_show_the_same_after_a_merge_in_either_order() {
    let (mut phone, mut tablet) = (Phone::new().open(), Phone::new().open());
    tablet.phone.clock.update(|clock| clock - DAY / 2);
    play_with_follow_ups(&mut phone, 4);
    play_with_follow_ups(&mut tablet, 5);
    tablet.play(ten_of(ExerciseKind::Table), [true, false]);
    let [of_phone, of_tablet] = [&mut phone, &mut tablet].map(|tab| tab.store_mut().export());
    phone.store_mut().import(&of_tablet).unwrap();
    tablet.store_mut().import(&of_phone).unwrap();
    assert!(phone.store().learner() == tablet.store().learner());
    assert!(phone.store().learner().totals.unaided.points().is_sorted_by_key(|&(began, _)| began));
    assert_eq!(phone.phone.answers(), 92);
}

#[test]
fn a_price_that_was_copied_from_show_me_is_not_known() {
    for helped in [false, true] {
        let mut tab = Phone::new().open();
        let id = tab.start(RunSource::Lesson(Lesson::FIRST));
        while !tab.run(id).is_finished() {
            if tab.run(id).run.card().is_none() {
                if helped && tab.run(id).run.current().next_step().is_some() {
                    tab.send(id, Action::Reveal);
                }
                tab.declare(id, true);
            }
            tab.send(id, Action::Next);
        }
        let outcomes = Lesson::FIRST.outcomes(&tab.run(id).run, tab.store().learner());
        assert!(outcomes.len() >= 3 && outcomes.iter().all(|&(_, known)| known != helped), "{outcomes:?}");
    }
}
