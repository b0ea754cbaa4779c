//! A teacher sets hands, a student plays them, and the result comes back.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::simulated::inputs;
use crate::hands::dealing::{Dice, Services};
use crate::mahjong::{Players, Preset};
use crate::named::Named;
use crate::scoring::Engine;
use crate::trainer::Event;
use crate::trainer::coach::{Given, HandSet, Race, RunSource};
use crate::trainer::exercises::{ExerciseKind, Input, Key};
use crate::trainer::id::RunId;
use crate::trainer::links::{
    Address, BadLink, Name, Route, RunLink, Title, open_link, result_code, run_code, with_checksum,
};
use crate::trainer::run::{Action, FormatKind, Phase, Run};
use crate::trainer::settings::{Settings, Subject, Themes, Toggle};
use crate::trainer::testing::{Phone, Tab};

fn set(exercise: ExerciseKind, format: FormatKind, count: u8) -> HandSet {
    HandSet { exercise, format, count, ..HandSet::new(Preset::Tenhou.rules(), 7) }
}

fn dealt(set: HandSet) -> Run {
    set.deal(&Services::standard(), Settings::default()).unwrap()
}

fn link(set: HandSet) -> RunLink {
    RunLink::Shared(run_code(&dealt(set), Some(&Title::typed("Week 3"))).unwrap())
}

/// Answers until the run is over, after so many seconds each.
fn sit(tab: &mut Tab, id: RunId, seconds: u64, is_right: impl Fn(usize) -> bool) -> Run {
    loop {
        let run = tab.run(id).run.clone();
        match run.phase() {
            Phase::Result => return run,
            Phase::Feedback => _ = tab.send(id, Action::Next),
            _ => {
                tab.steady += 1000 * seconds;
                for input in inputs(&run.current().task, is_right(run.place())) {
                    tab.send(id, Action::Input(input));
                }
            }
        }
    }
}

fn sent(run: &Run) -> String {
    result_code(run, Title::typed("Week 3"), Name::typed("Aki")).unwrap()
}

#[test]
fn a_set_of_any_exercise_in_any_format_asks_just_its_questions_and_its_result_comes_back_whole() {
    let formats = FormatKind::ALL.iter().cycle();
    for (&exercise, &format) in ExerciseKind::ALL.iter().chain(ExerciseKind::ALL).zip(formats) {
        let (set, mut student) = (set(exercise, format, 5), Phone::new().open());
        let id = student.visit(&link(set));
        let played = sit(&mut student, id, 1, |place| place != 2);
        let asked = |run: &Run| Vec::from_iter(run.turns().iter().map(|turn| turn.task.afresh()));
        assert_eq!(asked(&played), asked(&dealt(set)), "{set:?}");
        assert_eq!(student.run(id).source.title(), Some(&Title::typed("Week 3")));

        let paper = open_link(&sent(&played), &Engine).unwrap().paper.unwrap();
        let marks =
            |run: &Run| Vec::from_iter(run.turns().iter().map(|it| (it.task.clone(), it.counted_time())));
        assert_eq!((marks(&paper.run), paper.run.misses()), (marks(&played), vec![2]), "{set:?}");
        assert_eq!(paper.name.words().unwrap(), "Aki");
    }
}

#[test]
fn a_set_has_five_to_thirty_questions_and_each_is_on_its_theme() {
    let themes = Themes { dealer: true, tsumo: false, subject: Some(Subject::Honba) };
    for &format in FormatKind::ALL {
        for (count, expected) in [(0, 5), (17, 17), (30, 30), (255, 30)] {
            let run = dealt(HandSet { themes, ..set(ExerciseKind::Payment, format, count) });
            assert_eq!(run.turns().len(), expected);
            let mut hands = run.turns().iter().map(|turn| turn.task.question().unwrap().hand());
            assert!(hands.all(|hand| hand.is_dealer() && hand.honba() > 0));
        }
    }
}

#[test]
fn sticks_are_set_for_four_and_with_the_setters_own_kinds() {
    let set =
        HandSet { rules: Preset::TenhouThree.rules(), ..set(ExerciseKind::Sticks, FormatKind::Sprint, 5) };
    let run =
        set.deal(&Services::standard(), Settings::default().with_toggled(Toggle::FiveHundredStick)).unwrap();
    let config = open_link(&run_code(&run, None).unwrap(), &Engine).unwrap().run.config().clone();
    assert_eq!((config.rules.players(), config.sticks.is_usual()), (Players::Four, false));
}

#[test]
fn a_clock_waits_for_the_first_key_also_over_a_reload_and_that_answer_has_no_time() {
    let (link, mut tab) = (link(set(ExerciseKind::Payment, FormatKind::Test, 5)), Phone::new().open());
    tab.visit(&link);
    let mut tab = tab.phone.open();
    let id = tab.visit(&link);
    tab.steady += 600_000;
    tab.update(Event::Wake);
    let full = tab.run(id).run.time_left(tab.steady).unwrap();
    assert!(full > 10_000 && tab.run(id).run.answered() == 0);
    tab.send(id, Action::Input(Input::Key(Key::Back)));
    assert_eq!(tab.run(id).run.time_left(tab.steady + 5000), Some(full - 5000));
    let run = sit(&mut tab, id, 1, |_| true);
    assert_eq!(
        Vec::from_iter(run.turns().iter().map(|it| it.counted_time().is_some())),
        [false, true, true, true, true]
    );
}

#[test]
fn a_result_has_its_own_page_and_is_played_against_as_a_repeat() {
    let (mut student, mut teacher) = (Phone::new().open(), Phone::new().open());
    let id = student.visit(&link(set(ExerciseKind::Payment, FormatKind::Ten, 5)));
    let code = sent(&sit(&mut student, id, 20, |place| place != 0));
    assert_eq!(Address::parse(&format!("#/s/{code}")).unwrap().route, Route::Paper(code.clone()));

    let id = teacher.start(RunSource::Given(Given::of_link(&code, &open_link(&code, &Engine).unwrap())));
    assert_eq!(teacher.answers(), 0);
    let run = sit(&mut teacher, id, 1, |place| place != 1);
    let rival = teacher.phone.open().run(id).source.rival().unwrap().clone();
    assert_eq!((rival.right_count(), rival.race(&run)), (4, Race { won: 3, of: 3 }));
    assert!(run.config().repeat && teacher.answers() == 5);
}

#[test]
fn whatever_a_result_is_altered_to_it_is_refused_or_marked_by_the_engine() {
    let mut dice = Dice::new(1);
    for &exercise in ExerciseKind::ALL {
        let mut student = Phone::new().open();
        let id = student.visit(&link(set(exercise, FormatKind::Ten, 5)));
        let code = sent(&sit(&mut student, id, 1, |place| place % 2 == 0));
        assert_eq!(open_link(&code[..code.len() - 9], &Engine), Err(BadLink::CutOrAltered));
        let bytes = URL_SAFE_NO_PAD.decode(&code[2..code.len() - 6]).unwrap();
        for _ in 0..300 {
            let mut bytes = bytes.clone();
            let place = dice.below(bytes.len() as u32) as usize;
            bytes[place] = [dice.below(256), dice.below(4), 255][dice.below(3) as usize] as u8;
            let altered = with_checksum(&format!("r3{}", URL_SAFE_NO_PAD.encode(bytes)));
            for turn in
                open_link(&altered, &Engine).iter().flat_map(|it| &it.paper).flat_map(|it| it.run.turns())
            {
                assert_eq!(turn.is_right(), Some(turn.task.grade(Default::default()).right));
            }
        }
    }
}

#[test]
fn a_title_or_a_name_is_one_line_of_a_stated_length() {
    let words = |typed: &str| Name::typed(typed).words();
    assert_eq!(words("  Aki \n\u{202e}<b>&amp; "), Some("Aki <b>&amp;".into()));
    assert_eq!(words(&"雀".repeat(21)), Some("雀".repeat(20)));
    assert_eq!(words(" \t"), None);
    assert!(Title::try_from("x".repeat(41)).is_err() && Title::try_from("x".repeat(40)).is_ok());
}
