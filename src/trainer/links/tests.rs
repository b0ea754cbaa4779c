use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use enumset::enum_set;
use serde::Deserialize;

use super::share::with_checksum;
use super::*;
use crate::hands::dealing::{Dice, Question};
use crate::hands::testing::question;
use crate::mahjong::{Hand, Preset, Switch, Tile, parse_tiles};
use crate::named::Named;
use crate::scoring::{Engine, Payment, Yaku};
use crate::trainer::exercises::testing::prompt_of;
use crate::trainer::exercises::{CheckCall, ExerciseKind, Extreme, FullHand, PickYaku, Task};
use crate::trainer::run::testing::{chosen, dealt, questions, rightly, send, settings, ten_of};
use crate::trainer::run::{Action, Format, FormatKind, Run, RunConfig};
use crate::trainer::settings::Level;

const FORMAT_3: &str = include_str!("../../../tests/fixtures/format-3/links.txt");

fn open(code: &str) -> Result<Run, BadLink> {
    open_link(code, &Engine).map(|linked| linked.run)
}

fn ten(exercise: ExerciseKind, seed: u64) -> Run {
    dealt(&ten_of(exercise), settings(Preset::Tenhou, Level::Standard), seed)
}

fn tasks(run: &Run) -> Vec<Task> {
    run.turns().iter().map(|turn| turn.task.clone()).collect()
}

fn runs_of_format_3() -> Vec<Run> {
    let codes = FORMAT_3.lines().skip(1).map(|line| &line.split_once(' ').unwrap().0["#/s/".len()..]);
    codes.inspect(|code| assert!(code.starts_with('3'))).map(|code| open(code).unwrap()).collect()
}

/// As release 2 wrote it.
fn spelled(payment: Payment) -> String {
    match payment {
        Payment::Ron(points) => format!("{points}"),
        Payment::All(each) => format!("{each} all"),
        Payment::Split { child, dealer } => format!("{child}/{dealer}"),
    }
}

/// The right answer, as release 2 wrote it.
fn key(task: &Task) -> String {
    let scored = || task.question().unwrap().scored();
    match task {
        Task::Payment(_) | Task::Table(_) | Task::Call(_) | Task::Steps(_) | Task::WhatIf(_) => {
            spelled(scored().payment())
        }
        Task::Yaku(attempt) => Vec::from_iter(attempt.exercise.key().iter().map(Yaku::name)).join("+"),
        Task::Dora(attempt) => attempt.exercise.key().to_string(),
        Task::Han(attempt) => attempt.exercise.key().to_string(),
        Task::Fu(_) => scored().fu().to_string(),
        Task::FuPart(attempt) => attempt.exercise.key().to_string(),
        Task::Tenpai(attempt) => {
            let waits = attempt.exercise.waits().into_iter().map(|kind| Tile::from(kind).to_string());
            let [cheapest, dearest] = Extreme::BOTH.map(|extreme| spelled(attempt.exercise.price(extreme)));
            format!("{}; {cheapest}; {dearest}", Vec::from_iter(waits).join(" "))
        }
        Task::Overtake(attempt) => spelled(attempt.exercise.key()),
        Task::Sticks(_) => unreachable!("release 2 had no sticks"),
    }
}

/// A code of format 3 that holds one hand, with no rules, hints or twists. `format` is as postcard writes it.
fn forged(format: &[u8], exercise: &str) -> String {
    let hand =
        Task::from(FullHand { question: question("234m567p34678s55s+2s", "riichi") }).to_bytes().unwrap();
    let bytes =
        [&[0, 0, 0], format, &[1, exercise.len() as u8], exercise.as_bytes(), &[1, 0], &hand].concat();
    with_checksum(&format!("3{}", URL_SAFE_NO_PAD.encode(bytes)))
}

#[test]
fn the_links_of_every_format_open_as_they_always_have() {
    let files = [
        include_str!("../../../tests/fixtures/format-1/links.txt"),
        include_str!("../../../tests/fixtures/format-2/links.txt"),
        FORMAT_3,
    ];
    let written = |payment| match payment {
        Payment::Ron(points) => format!("{points}"),
        Payment::All(each) => format!("{each}/all"),
        Payment::Split { child, dealer } => format!("{child}/{dealer}"),
    };
    for (link, expected) in
        files.iter().flat_map(|file| file.lines().skip(1)).map(|line| line.split_once(' ').unwrap())
    {
        let paid = |task: &Task| task.question().map(rightly).map_or("-".to_owned(), written);
        let payments =
            open(&link["#/s/".len()..]).map(|run| Vec::from_iter(tasks(&run).iter().map(paid)).join(" "));
        assert_eq!(
            payments,
            if expected == "chombo" { Err(BadLink::Chombo) } else { Ok(expected.to_owned()) }
        );
    }
}

#[test]
fn every_exercise_opens_from_formats_2_and_3_as_it_did_in_release_2() {
    #[derive(Deserialize)]
    struct Expected {
        links: Vec<Link>,
    }
    #[derive(Deserialize)]
    struct Link {
        code: String,
        exercise: ExerciseKind,
        rules: String,
        keys: Vec<String>,
        payments: Vec<Option<String>>,
    }
    let Expected { links } =
        serde_json::from_str(include_str!("../../../tests/fixtures/format-2/everything-expected.json"))
            .unwrap();
    let codes = include_str!("../../../tests/fixtures/format-2/every-exercise-links.txt").lines();
    assert!(codes.eq(links.iter().map(|link| &link.code)));
    assert_eq!(links.len(), 12);
    let of_format_3 = runs_of_format_3();
    for (place, link) in links.iter().enumerate() {
        let (old, new) = (&open(&link.code).unwrap(), &of_format_3[place]);
        for run in [old, new] {
            assert_eq!(run.config().exercise, link.exercise);
            let preset = Preset::from_name(link.rules.trim_end_matches("-3p")).unwrap();
            let rules = preset.rules().with(Switch::ThreePlayers, link.rules.ends_with("-3p"));
            assert_eq!(run.config().rules, rules);
            assert_eq!(Vec::from_iter(tasks(run).iter().map(key)), link.keys);
            let paid = |task: &Task| task.question().map(rightly).map(spelled);
            assert_eq!(Vec::from_iter(tasks(run).iter().map(paid)), link.payments);
        }
        assert_eq!(new.turns(), old.turns());
        assert_eq!(*new.config(), RunConfig { seed: new.config().seed, ..old.config().clone() });
    }
}

/// Postcard writes each decoy as its place among the yaku.
#[test]
fn a_link_of_format_3_keeps_its_decoys() {
    use Yaku::*;
    let pool = enum_set!(Ippatsu | Pinfu | Chiitoitsu | Toitoi | Chinitsu);
    let runs = runs_of_format_3();
    let unlimited = runs.iter().find(|run| run.config().exercise == ExerciseKind::Yaku).unwrap();
    let expected = questions(unlimited).map(|question| Task::from(PickYaku::new(question.clone(), pool)));
    let limited = tasks(&runs[12]);
    assert_eq!(limited, Vec::from_iter(expected));
    assert!(limited.iter().all(|task| !prompt_of(task)["decoys"].as_array().unwrap().is_empty()));
}

#[test]
fn each_format_of_a_run_keeps_its_number() {
    let format = |bytes: &[u8]| open(&forged(bytes, "payment")).map(|run| run.config().format);
    assert_eq!(format(&[0, 1]), Ok(Format::Fixed(1)));
    assert_eq!(format(&[1, 100]), Ok(Format::Sprint(100)));
    assert_eq!(format(&[2, 3]), Ok(Format::Survival { lives: 3 }));
    assert_eq!(format(&[3, 1, 100]), Ok(Format::Test { count: 1, each: 100 }));
    for over_at_once in [&[1, 0][..], &[2, 0], &[3, 1, 0]] {
        assert_eq!(format(over_at_once), Err(BadLink::CutOrAltered));
    }
}

#[test]
fn a_call_link_of_format_1_keeps_its_claims() {
    let run = open(&include_str!("../../../tests/fixtures/format-1/call-link.txt")["#/s/".len()..]).unwrap();
    // The first release saved these beside the link, in every-slot.json.
    let claim =
        |task: &Task| if let Task::Call(attempt) = task { Some(attempt.exercise.claim) } else { None };
    let claims = Vec::from_iter(tasks(&run)[..2].iter().filter_map(claim));
    assert_eq!(run.config().exercise, ExerciseKind::Call);
    assert_eq!(claims, [Payment::Split { child: 2000, dealer: 4000 }, Payment::Ron(2000)]);
}

#[test]
fn any_run_comes_back_whole_from_its_link() {
    let kinds =
        ExerciseKind::ALL.iter().flat_map(|&kind| FormatKind::ALL.iter().map(move |&format| (kind, format)));
    for (seed, (exercise, format)) in kinds.enumerate() {
        let (preset, level) = (Preset::ALL[seed % Preset::ALL.len()], Level::ALL[seed % 3 + 1]);
        let run = dealt(&chosen(exercise, format), settings(preset, level), seed as u64);
        let opened = open(&run_code(&run, None).unwrap()).unwrap();
        assert_eq!(opened.turns(), run.turns());
        let conditions =
            |config: &RunConfig| (config.rules, config.exercise, config.format.kind(), config.difficulty);
        assert_eq!(conditions(opened.config()), conditions(run.config()));
        assert_eq!(opened.time_left(0), run.time_left(0));
    }
}

#[test]
fn a_link_can_mix_kinds() {
    let mixed: Vec<Task> =
        ExerciseKind::ALL.iter().rev().flat_map(|&kind| tasks(&ten(kind, 3)).pop()).collect();
    let run = Run::of(ten(ExerciseKind::Payment, 3).config().clone(), mixed.clone()).unwrap();
    assert_eq!(tasks(&open(&run_code(&run, None).unwrap()).unwrap()), mixed);
}

#[test]
fn ten_of_the_longest_calls_fit_in_420_characters() {
    let mut setup = question("234m567p34678s55s+2s", "riichi tsumo 11119m").hand().to_setup();
    setup.ura = parse_tiles("11119p").unwrap();
    let question = Question::accept(&Engine, Hand::new(&setup).unwrap(), Default::default()).unwrap();
    let call = CheckCall { question, claim: Payment::Split { child: 8000, dealer: 16000 } };
    let run = Run::of(ten(ExerciseKind::Call, 1).config().clone(), vec![call.into(); 10]).unwrap();
    let length = run_code(&run, None).unwrap().len();
    assert!(length <= 420, "{length}");
}

#[test]
fn a_whole_link_opens_whatever_follows_it() {
    let code = run_code(&ten(ExerciseKind::Payment, 1), None).unwrap();
    for tail in [".", ")", "。", "%20", "&fbclid=1", "%E3%80%82", "_", "). See you"] {
        assert_eq!(open(&format!("{code}{tail}")).unwrap(), open(&code).unwrap());
    }
}

#[test]
fn a_cut_or_altered_link_never_opens() {
    let code = run_code(&ten(ExerciseKind::Payment, 1), None).unwrap();
    for place in 0..code.len() {
        assert_eq!(open(&code[..place]), Err(BadLink::CutOrAltered));
        for stray in ["A", "7", "_", "東", ""].into_iter().filter(|&stray| *stray != code[place..=place]) {
            assert_eq!(
                open(&[&code[..place], stray, &code[place + 1..]].concat()),
                Err(BadLink::CutOrAltered)
            );
        }
    }
}

#[test]
fn a_later_version_or_an_unknown_kind_or_format_is_called_newer() {
    assert_eq!(open(&with_checksum("4AAAA")), Err(BadLink::Newer));
    assert_eq!(open(&forged(&[0, 1], "not-known-yet")), Err(BadLink::Newer));
    assert_eq!(open(&forged(&[4, 1], "payment")), Err(BadLink::Newer));
}

#[test]
fn a_forged_checksum_gets_no_chombo_and_no_panic() {
    let code = run_code(&ten(ExerciseKind::Call, 2), None).unwrap();
    let mut dice = Dice::new(4);
    let mut chombo = 0;
    for _ in 0..3000 {
        let mut body = code.as_bytes()[..code.len() - 6].to_vec();
        let place = 1 + dice.below(body.len() as u32 - 1) as usize;
        body[place] = dice.pick(b"AEQgw09-_");
        match open(&with_checksum(str::from_utf8(&body).unwrap())) {
            Ok(run) => assert!(questions(&run).all(|question| question.scored().yaku().count() > 0)),
            Err(problem) => chombo += usize::from(problem == BadLink::Chombo),
        }
    }
    assert!(chombo > 100);
}

#[test]
fn an_endless_time_is_neither_cut_down_nor_too_much_for_the_clock() {
    let run = ten(ExerciseKind::Payment, 1);
    for format in [Format::Sprint(u64::MAX), Format::Test { count: 10, each: u64::MAX }] {
        let endless = Run::of(RunConfig { format, ..run.config().clone() }, tasks(&run)).unwrap();
        let mut opened = open(&run_code(&endless, None).unwrap()).unwrap();
        assert_eq!(opened.config().format, format);
        send(&mut opened, Action::Shown, 1000);
        assert!(opened.wakes_at() > Some(1000));
    }
}
