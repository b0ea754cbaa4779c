//! What the trainer asks of the page: buzzes, announcements and wake-ups.

use crate::mahjong::Preset;
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::{ExerciseKind, Input};
use crate::trainer::id::RunId;
use crate::trainer::run::testing::{aloud, asked, chosen, keys_for, rightly};
use crate::trainer::run::{Action, FormatKind, Millis, Phase};
use crate::trainer::settings::{Settings, Toggle};
use crate::trainer::testing::{Phone, Tab};
use crate::trainer::{Effect, Event};

fn started(source: RunSource, toggles: &[Toggle]) -> (Tab, RunId) {
    let mut tab = Phone::new().open();
    let settings = toggles.iter().fold(Settings::default(), |settings, &it| settings.with_toggled(it));
    tab.update(Event::ChangeSettings(settings));
    let id = tab.start(source);
    (tab, id)
}

/// The effects of the key that completes an answer.
fn answer(tab: &mut Tab, id: RunId, right: bool) -> Vec<Effect> {
    let payment = rightly(&asked(&tab.run(id).run)).map(|points| points + 100 * u32::from(!right));
    let mut keys = keys_for(payment);
    keys.pop();
    keys.into_iter().for_each(|input| _ = tab.send(id, Action::Input(input)));
    tab.send(id, Action::Input(Input::Confirm))
}

fn alarm(effects: &[Effect]) -> Option<Millis> {
    effects.iter().find_map(|effect| if let &Effect::WakeAt(due) = effect { Some(due) } else { None })
}

/// Wakes the trainer at the very moment that these effects ask for.
fn ring(tab: &mut Tab, effects: &[Effect]) -> Vec<Effect> {
    let mut time = tab.time();
    tab.steady = alarm(effects).expect("no wake-up was asked for");
    time.now.steady = tab.steady;
    tab.trainer.update(Event::Wake, time)
}

/// These effects, and those of every wake-up that follows from them.
fn ring_out(tab: &mut Tab, mut latest: Vec<Effect>) -> Vec<Effect> {
    let mut all = latest.clone();
    while alarm(&latest).is_some() {
        assert!(all.len() < 1000, "the trainer never rests");
        latest = ring(tab, &latest);
        all.extend(latest.clone());
    }
    all
}

fn announced(effects: &[Effect]) -> Vec<usize> {
    let place = |effect: &Effect| if let &Effect::Announce(_, place) = effect { Some(place) } else { None };
    effects.iter().filter_map(place).collect()
}

fn buzzes(effects: &[Effect]) -> Vec<bool> {
    let right = |effect: &Effect| if let &Effect::Vibrate { right } = effect { Some(right) } else { None };
    effects.iter().filter_map(right).collect()
}

#[test]
fn each_answer_is_announced_once_and_buzzes_only_if_that_is_switched_on() {
    for toggles in [&[][..], &[Toggle::Vibrate]] {
        let (mut tab, id) = started(RunSource::TEN_HANDS, toggles);
        for (place, right) in [true, false].into_iter().enumerate() {
            let effects = answer(&mut tab, id, right);
            assert!(announced(&effects).is_empty(), "the feedback is painted first");
            let all = ring_out(&mut tab, effects);
            assert_eq!(announced(&all), [place]);
            assert_eq!(buzzes(&all), Vec::from_iter(toggles.iter().map(|_| right)));
            tab.send(id, Action::Next);
        }
    }
}

#[test]
fn only_a_right_answer_moves_on_by_itself_and_not_if_that_is_switched_off() {
    for (toggles, right, place) in [(&[][..], true, 1), (&[], false, 0), (&[Toggle::WaitForNext], true, 0)] {
        let (mut tab, id) = started(RunSource::TEN_HANDS, toggles);
        let effects = answer(&mut tab, id, right);
        ring_out(&mut tab, effects);
        assert_eq!(tab.run(id).run.place(), place, "{toggles:?} {right}");
    }
}

#[test]
fn every_right_answer_moves_on_within_a_second_and_ten_take_at_most_45_taps() {
    for preset in [Preset::Basic, Preset::Tenhou, Preset::TenhouThree] {
        let taps = Vec::from_iter((0..150).map(|_| taps_for_ten_hands(preset)));
        let (mean, worst) = (taps.iter().sum::<usize>() as f64 / taps.len() as f64, taps.iter().max());
        println!("{preset:?}: {mean:.1} taps on average, {worst:?} at worst");
        assert!(worst <= Some(&45), "{preset:?}: {taps:?}");
    }
}

/// From the first question of Home's run to its result.
fn taps_for_ten_hands(preset: Preset) -> usize {
    let mut tab = Phone::new().open();
    tab.update(Event::ChangeSettings(Settings::default().with_rules(preset.rules())));
    let (id, mut taps) = (tab.start(RunSource::TEN_HANDS), 0);
    for _ in 0..10 {
        taps += keys_for(rightly(&asked(&tab.run(id).run))).len();
        let effects = answer(&mut tab, id, true);
        let answered_at = tab.steady;
        ring_out(&mut tab, effects);
        assert!(tab.steady < answered_at + 1000);
    }
    assert_eq!((tab.run(id).run.phase(), tab.run(id).run.right_count()), (Phase::Result, 10));
    taps
}

#[test]
fn a_player_of_release_2_moves_on_whatever_they_had_chosen() {
    for toggles in [r#"["auto_next","speak"]"#, r#"["speak"]"#] {
        let phone = Phone::new();
        phone.put("v2/settings", &format!(r#"{{"version":2,"data":{{"toggles":{toggles}}}}}"#));
        assert_eq!(phone.open().store().settings().toggles, Toggle::Speak);
    }
}

#[test]
fn an_answer_called_aloud_is_announced_when_it_is_shown_and_when_it_is_marked() {
    let (mut tab, id) = started(aloud(ExerciseKind::Payment, FormatKind::Ten), &[]);
    for action in [Action::Check, Action::Mark { right: true }] {
        let effects = tab.send(id, action);
        assert_eq!(announced(&ring_out(&mut tab, effects)), [0]);
    }
    assert_eq!(tab.run(id).run.place(), 1);
}

#[test]
fn feedback_that_is_being_read_or_is_out_of_view_stays() {
    for event in [Event::Hold, Event::InView(false)] {
        let (mut tab, id) = started(RunSource::TEN_HANDS, &[]);
        answer(&mut tab, id, true);
        tab.update(event);
        let effects = tab.update(Event::InView(true));
        ring_out(&mut tab, effects);
        tab.update(Event::Wake);
        assert_eq!(tab.run(id).run.phase(), Phase::Feedback);
    }
}

#[test]
fn a_sprint_is_woken_to_end_the_flash_of_a_miss_and_to_end_the_run() {
    let (mut tab, id) = started(chosen(ExerciseKind::Table, FormatKind::Sprint), &[]);
    let effects = answer(&mut tab, id, false);
    let missed_at = tab.steady;
    let effects = ring(&mut tab, &effects);
    assert_eq!((announced(&effects), alarm(&effects)), (vec![0], Some(missed_at + 1500)));
    let effects = ring(&mut tab, &effects);
    assert_eq!(tab.run(id).run.place(), 1);
    assert!(ring_out(&mut tab, effects).contains(&Effect::Persist));
    assert_eq!(tab.run(id).run.phase(), Phase::Result);
}

#[test]
fn a_sprint_that_is_out_of_view_is_not_woken() {
    let (mut tab, id) = started(chosen(ExerciseKind::Table, FormatKind::Sprint), &[]);
    answer(&mut tab, id, false);
    let effects = tab.update(Event::InView(false));
    ring_out(&mut tab, effects);
    assert_eq!(tab.run(id).run.phase(), Phase::Feedback);
}

#[test]
fn a_test_gives_no_answer_away_and_runs_out_by_its_wake_ups_alone() {
    let (mut tab, id) = started(chosen(ExerciseKind::Table, FormatKind::Test), &[Toggle::Vibrate]);
    let effects = answer(&mut tab, id, true);
    let all = ring_out(&mut tab, effects);
    assert!(announced(&all).is_empty() && buzzes(&all).is_empty());
    let run = &tab.run(id).run;
    assert_eq!((run.phase(), run.answered(), run.score()), (Phase::Result, 20, 1));
}
