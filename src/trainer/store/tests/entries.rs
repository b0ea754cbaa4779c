//! Saving, and storage that is full, damaged or from a later release.

use enumset::EnumSet;

use crate::language::Language;
use crate::mahjong::{Preset, Switch};
use crate::named::Named;
use crate::trainer::coach::{NoRun, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::{Route, RunLink};
use crate::trainer::run::Action;
use crate::trainer::run::testing::{settings, ten_of};
use crate::trainer::settings::{Level, Settings, Theme, Toggle};
use crate::trainer::store::{Notice, Storage};
use crate::trainer::testing::{Phone, Tab};
use crate::trainer::{Effect, Event, History};

fn notices(tab: &mut Tab) -> Vec<Notice> {
    std::iter::from_fn(|| tab.store_mut().take_notice()).collect()
}

fn asides(phone: &Phone) -> Vec<String> {
    phone.entries().into_iter().filter(|(name, _)| name.starts_with("aside/")).map(|(_, text)| text).collect()
}

#[test]
fn opening_the_app_saves_nothing() {
    let phone = Phone::new();
    phone.open().store_mut().tidy();
    assert!(phone.entries().is_empty());
}

#[test]
fn settings_come_back_whole() {
    let own = Preset::Ema.rules().with(Switch::Kuitan, false);
    let chosen = Settings {
        custom_rules: Some(own),
        toggles: EnumSet::all(),
        language: Some(Language::Japanese),
        theme: Some(Theme::Dark),
        format: crate::trainer::run::FormatKind::Survival,
        answering: crate::trainer::settings::Answering::Aloud,
        themes: crate::trainer::settings::Themes {
            dealer: true,
            tsumo: false,
            subject: Some(crate::trainer::settings::Subject::Row(50)),
        },
        ..settings(Preset::Wrc, Level::Expert)
    };
    let phone = Phone::new();
    phone.open().store_mut().save_settings(chosen);
    assert_eq!(phone.open().store().settings(), chosen);
}

#[test]
fn a_run_of_every_kind_comes_back_whole() {
    let phone = Phone::new();
    let mut tab = phone.open();
    tab.store_mut().save_settings(settings(Preset::Tenhou, Level::Expert));
    for &kind in ExerciseKind::ALL {
        let id = tab.start(ten_of(kind));
        // Being shown the answer is the one way to end a question of any kind.
        while tab.run(id).run.answered() == 0 {
            tab.send(id, Action::Reveal);
        }
        tab.send(id, Action::Next);
        tab.leave();
        let (saved, reopened) = (tab.run(id), phone.open().run(id));
        assert_eq!(reopened.run.snapshot(), saved.run.snapshot());
        assert_eq!(reopened.source, saved.source);
    }
}

#[test]
fn a_page_that_dies_at_any_write_keeps_the_answer_and_its_best_or_neither() {
    for writes in 0..3 {
        let phone = Phone::new();
        let mut tab = phone.open();
        let id = tab.start(RunSource::TEN_HANDS);
        tab.answer(id, [true; 9]);
        tab.writes_left.set(writes);
        tab.declare(id, true);

        let reopened = phone.open();
        let run = &reopened.run(id).run;
        assert_eq!(run.answered(), if writes == 0 { 9 } else { 10 });
        assert_eq!(phone.answers(), run.answered() as u64);
        assert_eq!(reopened.store().achievements().best(run.config()), (writes > 0).then(|| run.score()));
    }
}

#[test]
fn a_damaged_entry_is_set_aside_and_the_rest_stays() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let (sound, damaged) = (tab.start(RunSource::TEN_HANDS), tab.start(RunSource::TEN_HANDS));
    tab.answer(sound, [true; 3]);
    tab.answer(damaged, [true; 2]);
    tab.store_mut().reload();
    phone.put(&format!("v3/run/{damaged}"), "<b>{cut");

    let mut tab = phone.open();
    assert_eq!(notices(&mut tab), [Notice::SetAside]);
    assert_eq!(asides(&phone), ["<b>{cut"]);
    assert_eq!(tab.store().paused_runs().map(|saved| saved.id).collect::<Vec<_>>(), [sound]);
    assert_eq!(phone.answers(), 3);
}

#[test]
fn the_sound_members_of_damaged_settings_are_kept() {
    let phone = Phone::new();
    let text = r#"{"version":3,"data":{"rules":7,"theme":"dark","toggles":["speak","not_known_yet"]}}"#;
    phone.put("v3/settings", text);
    let expected =
        Settings { theme: Some(Theme::Dark), toggles: Toggle::Speak.into(), ..Settings::default() };
    assert_eq!(phone.open().store().settings(), expected);
    assert_eq!(phone.open().store().settings(), expected);
    assert_eq!(asides(&phone), [text]);
}

#[test]
fn damage_with_no_room_for_a_copy_is_left_where_it_is() {
    let phone = Phone::new();
    let damaged = "x".repeat(1000);
    phone.put("v3/settings", &damaged);
    phone.room.set(1500);
    let mut tab = phone.open();
    tab.store_mut().save_settings(settings(Preset::Ema, Level::Expert));
    tab.store_mut().reload();
    assert_eq!(tab.store().settings(), settings(Preset::Ema, Level::Expert));
    assert_eq!(phone.entries()["v3/settings"], damaged);
}

#[test]
fn what_a_later_release_saved_is_never_changed_and_travels_in_a_backup() {
    let phone = Phone::new();
    let id = phone.open().start(RunSource::TEN_HANDS);
    let name = format!("v3/run/{id}");
    let unknown_kind = phone.entries()[&name].replace(r#""kind":"payment""#, r#""kind":"not-known-yet""#);
    let newer = r#"{"version":4,"anything":[1]}"#;
    phone.put(&name, &unknown_kind);
    phone.put("v3/settings", newer);

    let mut tab = phone.open();
    tab.store_mut().save_settings(settings(Preset::Ema, Level::Expert));
    tab.play_runs(1);
    assert_eq!(notices(&mut tab), [Notice::Newer]);
    assert_eq!(tab.store().settings(), settings(Preset::Ema, Level::Expert));
    assert_eq!([&phone.entries()[&name], &phone.entries()["v3/settings"]], [&unknown_kind, newer]);

    let other = Phone::new();
    assert_eq!(other.open().import_from(&mut tab), 10);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&other.entries()[&name]), json(&unknown_kind));
}

#[test]
fn with_storage_full_the_app_plays_on_says_so_once_and_saves_when_there_is_room() {
    let phone = Phone::new();
    let mut tab = phone.open();
    let id = tab.start(RunSource::TEN_HANDS);
    tab.answer(id, [true; 5]);
    phone.fill_up();
    tab.answer(id, [true; 5]);
    tab.play_runs(2);
    assert_eq!(notices(&mut tab), [Notice::NotSaving]);
    assert_eq!((tab.answers(), phone.answers()), (30, 5));
    assert_eq!(Phone::new().open().import_from(&mut tab), 30);

    phone.room.set(usize::MAX);
    tab.store_mut().reload();
    assert_eq!((tab.answers(), phone.answers()), (30, 30));
}

#[test]
fn a_setting_chosen_while_storage_is_full_is_saved_once_there_is_room() {
    let chosen = settings(Preset::Ema, Level::Expert);
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.store_mut().retry_saving(),
        |tab| tab.store_mut().reload(),
        |tab| _ = tab.start(RunSource::TEN_HANDS),
    ];
    for next in ways {
        let phone = Phone::new();
        let mut tab = phone.open();
        for settings in [chosen, Settings { toggles: EnumSet::all(), ..chosen }] {
            phone.fill_up();
            tab.store_mut().save_settings(settings);
            assert_eq!(notices(&mut tab), [Notice::NotSaving], "each time that it fills up");
            phone.room.set(usize::MAX);
            next(&mut tab);
            assert_eq!((phone.open().store().settings(), notices(&mut tab)), (settings, vec![]));
        }
    }
}

#[test]
fn a_setting_that_storage_refused_joins_those_that_another_tab_chose_since() {
    let (phone, start) =
        (Phone::new(), Settings::default().with_toggled(Toggle::Speak).with_level(Level::Expert));
    phone.open().store_mut().save_settings(start);
    let mut first = phone.open();
    phone.fill_up();
    let chosen =
        start.with_rules(Preset::Tenhou.rules()).with_level(Level::Intro).with_toggled(Toggle::Speak);
    first.store_mut().save_settings(chosen);
    phone.room.set(usize::MAX);
    phone.open().store_mut().save_settings(Settings { theme: Some(Theme::Dark), ..start });
    first.store_mut().reload();
    assert_eq!(phone.open().store().settings(), Settings { theme: Some(Theme::Dark), ..chosen });
}

#[test]
fn answers_that_storage_refused_do_not_overwrite_those_of_another_tab() {
    let phone = Phone::new();
    let mut first = phone.open();
    let id = first.start(RunSource::TEN_HANDS);
    first.answer(id, [true; 2]);
    phone.fill_up();
    first.answer(id, [true; 3]);
    phone.room.set(usize::MAX);
    phone.open().answer(id, [false; 4]);
    first.answer(id, [true]);
    first.store_mut().reload();
    assert_eq!((first.answers(), phone.answers()), (10, 10));
}

#[test]
fn a_tab_that_sees_half_an_erase_brings_nothing_back() {
    let mut player = Phone::new().open();
    player.play_runs(2);
    let id = player.start(RunSource::TEN_HANDS);
    player.store_mut().reload();
    for writes in 1..=player.phone.entries().len() {
        let phone = player.phone.copy();
        let (mut eraser, mut other) = (phone.open(), phone.open());
        eraser.writes_left.set(writes);
        eraser.store_mut().erase();
        other.update(Event::CatchUp);
        assert_eq!(other.arrive(RunLink::Saved(id), None), Err(NoRun::Gone));
        assert!(phone.entries().is_empty());
    }
}

#[test]
fn after_an_erase_another_tab_writes_nothing_back() {
    for full in [false, true] {
        let phone = Phone::new();
        phone.storage.set("another app", "stays").unwrap();
        let mut other = phone.open();
        let id = other.start(RunSource::TEN_HANDS);
        if full {
            phone.fill_up();
        }
        other.answer(id, [true; 3]);
        phone.open().store_mut().erase();

        assert!(other.send(id, Action::Hidden).contains(&Effect::Go(Route::Home, History::Replace)));
        other.leave();
        other.store_mut().tidy();
        assert_eq!(other.answers(), 0);
        assert_eq!(phone.storage.keys(), ["another app"]);
    }
}
