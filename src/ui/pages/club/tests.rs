use crate::hands::dealing::Services;
use crate::language::Language;
use crate::mahjong::Preset;
use crate::named::Named;
use crate::trainer::coach::{HandSet, RunSource};
use crate::trainer::exercises::ExerciseKind;
use crate::trainer::links::{Name, Title, result_code, run_code};
use crate::trainer::settings::Settings;
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::{Harness, words};

const MARKUP: &str = "<b>{ $x }</b> & co";

fn set(exercise: ExerciseKind, count: u8) -> HandSet {
    HandSet { exercise, count, ..HandSet::new(Preset::Tenhou.rules(), 3) }
}

fn code(set: HandSet) -> String {
    run_code(&set.deal(&Services::standard(), Settings::default()).unwrap(), Some(&Title::typed(MARKUP)))
        .unwrap()
}

fn set_page(set: HandSet) -> String {
    Harness::default().at("#/set").remembering("set", set).render_page()
}

#[test]
fn ten_hands_are_set_at_first_and_a_set_too_long_for_a_qr_code_keeps_its_link() {
    let first = Harness::default().at("#/set").render_page();
    assert!(first.contains("Whole hands · 10 questions") && first.contains("data-qr"), "{first}");
    assert!(set_page(set(ExerciseKind::Payment, 30)).contains("data-qr"));
    let long = set_page(set(ExerciseKind::WhatIf, 30));
    assert!(
        !long.contains("data-qr") && long.contains("too long for a QR code") && long.contains("data-link=")
    );
}

#[test]
fn every_exercise_has_a_worksheet_whose_answers_are_all_in_its_key_and_slides() {
    for (&exercise, &language) in ExerciseKind::ALL.iter().zip(Language::ALL.iter().cycle()) {
        let (code, settings) =
            (code(set(exercise, 5)), Settings { language: Some(language), ..Settings::default() });
        let at = |page: &str| Harness::default().settings(settings).at(&format!("#/{page}/{code}"));
        let page = at("worksheet").render_page();
        let (questions, key) = page.split_once("sheet-key").unwrap();
        assert_eq!(
            [questions.matches("sheet-question").count(), key.matches("sheet-answer").count()],
            [5, 5]
        );
        assert!(!questions.contains("feedback") && !page.contains("data-key"), "{exercise:?}");

        let slide = |number: u8| at("present").remembering("slide", number).render_page();
        let shows =
            |number| ["slide-answer", "feedback", "data-qr", "data-key"].map(|it| slide(number).contains(it));
        assert_eq!(
            [0, 1, 2, 3, 99].map(shows).map(|it| it.map(u8::from)),
            [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 1, 0]]
        );
    }
}

#[test]
fn a_title_and_a_name_stay_text_wherever_they_go() {
    let mut tab = Phone::new().open();
    let id = tab.play(RunSource::TEN_HANDS, of_ten(7));
    let result = result_code(&tab.run(id).run, Title::typed(MARKUP), Name::typed(MARKUP)).unwrap();
    let code = code(set(ExerciseKind::Payment, 5));
    for address in
        [format!("s/{code}"), format!("worksheet/{code}"), format!("present/{code}"), format!("s/{result}")]
    {
        let page = Harness::default().at(&format!("#/{address}")).render_page();
        assert!(
            page.contains("&lt;b&gt;{ $x }&lt;/b&gt; &amp; co") && !page.contains("<b>{"),
            "{address}: {page}"
        );
    }
}

#[test]
fn a_result_that_was_sent_shows_every_answer_and_whose_word_it_is() {
    let mut tab = Phone::new().open();
    let id = tab.play(RunSource::TEN_HANDS, of_ten(7));
    let address =
        format!("#/s/{}", result_code(&tab.run(id).run, Title::default(), Name::typed("Aki")).unwrap());
    let page = Harness::default().at(&address).render_page();
    let said = words(&page);
    assert!(said.contains("Aki") && said.contains("7/10") && said.contains("sender's own word"), "{said}");
    assert_eq!([page.matches("review-row").count(), said.matches("answered ").count()], [10, 3]);
    assert!(!said.contains("you said"));
    assert!(Harness::default().at(&format!("{address}?hand=9")).render_page().contains("Hand 9 of 10"));
    assert!(Harness::default().at(&address[..address.len() - 3]).render_page().contains("cannot be opened"));
}
