use enumset::{EnumSet, EnumSetType};

use super::bits::{Packer, Unpacker, bits_of};
use super::share::with_checksum;
use super::*;
use crate::hands::dealing::{Dice, Question};
use crate::hands::testing::question;
use crate::mahjong::{Hand, Preset, parse_tiles};
use crate::named::Named;
use crate::scoring::{Engine, Payment};
use crate::trainer::coach::Practice;
use crate::trainer::exercises::{CheckCall, ExerciseKind, Task};
use crate::trainer::run::testing::{dealt, questions, rightly, settings};
use crate::trainer::run::{Format, FormatKind, Run, RunConfig};
use crate::trainer::settings::Level;

fn open(code: &str) -> Result<Run, BadLink> {
    open_run(code, &Engine)
}

fn ten(exercise: ExerciseKind, seed: u64) -> Run {
    dealt(&Practice::ten(exercise), settings(Preset::Tenhou, Level::Standard), seed)
}

fn tasks(run: &Run) -> Vec<Task> {
    run.turns().iter().map(|turn| turn.task.clone()).collect()
}

#[test]
fn the_links_of_every_format_open_as_they_always_have() {
    let files = [
        include_str!("../../../tests/fixtures/format-1/links.txt"),
        include_str!("../../../tests/fixtures/format-2/links.txt"),
    ];
    let written = |payment| match payment {
        Payment::Ron(points) => format!("{points}"),
        Payment::All(each) => format!("{each}/all"),
        Payment::Split { child, dealer } => format!("{child}/{dealer}"),
    };
    for (link, expected) in
        files.iter().flat_map(|file| file.lines().skip(1)).map(|line| line.split_once(' ').unwrap())
    {
        let payments = open(&link["#/s/".len()..])
            .map(|run| questions(&run).map(rightly).map(written).collect::<Vec<_>>().join(" "));
        assert_eq!(
            payments,
            if expected == "chombo" { Err(BadLink::Chombo) } else { Ok(expected.to_owned()) }
        );
    }
}

#[test]
fn a_call_link_of_format_1_keeps_its_claims() {
    let run = open(&include_str!("../../../tests/fixtures/format-1/call-link.txt")["#/s/".len()..]).unwrap();
    // The first release saved these beside the link, in every-slot.json.
    let claims: Vec<_> = run.turns()[..2].iter().map(|turn| turn.task.outline().numbers).collect();
    assert_eq!((run.config().exercise, claims), (ExerciseKind::Call, vec![vec![2000, 4000], vec![2000, 0]]));
}

#[test]
fn any_run_comes_back_whole_from_its_link() {
    let kinds =
        ExerciseKind::ALL.iter().flat_map(|&kind| FormatKind::ALL.iter().map(move |&format| (kind, format)));
    for (seed, (exercise, format)) in kinds.enumerate() {
        let (preset, level) = (Preset::ALL[seed % Preset::ALL.len()], Level::ALL[seed % 3 + 1]);
        let run = dealt(&Practice::Ordinary { exercise, format }, settings(preset, level), seed as u64);
        let opened = open(&run_code(&run).unwrap()).unwrap();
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
    assert_eq!(tasks(&open(&run_code(&run).unwrap()).unwrap()), mixed);
}

#[test]
fn ten_of_the_longest_calls_fit_in_400_characters() {
    let mut setup = question("234m567p34678s55s+2s", "riichi tsumo 11119m").hand().to_setup();
    setup.ura = parse_tiles("11119p").unwrap();
    let question = Question::accept(&Engine, Hand::new(&setup).unwrap(), Default::default()).unwrap();
    let call = CheckCall { question, claim: Payment::Split { child: 8000, dealer: 16000 } };
    let run = Run::of(ten(ExerciseKind::Call, 1).config().clone(), vec![call.into(); 10]).unwrap();
    assert!(run_code(&run).unwrap().len() <= 400);
}

#[test]
fn a_whole_link_opens_whatever_follows_it() {
    let code = run_code(&ten(ExerciseKind::Payment, 1)).unwrap();
    for tail in [".", ")", "。", "%20", "&fbclid=1", "%E3%80%82", "_", "). See you"] {
        assert_eq!(open(&format!("{code}{tail}")).unwrap(), open(&code).unwrap());
    }
}

#[test]
fn a_cut_or_altered_link_never_opens() {
    let code = run_code(&ten(ExerciseKind::Payment, 1)).unwrap();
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
fn a_later_version_or_an_unknown_kind_is_called_newer() {
    assert_eq!(open(&with_checksum("3AAAA")), Err(BadLink::Newer));
    let mut packer = Packer::new();
    // No rules, hints or twists, a fixed length, and one kind.
    [(18, 0), (10, 0), (5, 1)].into_iter().for_each(|(width, value)| packer.put(width, value).unwrap());
    packer.name("not-known-yet").unwrap();
    assert_eq!(open(&with_checksum(&format!("2{}", packer.finish().unwrap()))), Err(BadLink::Newer));
}

#[test]
fn a_forged_checksum_gets_no_chombo_and_no_panic() {
    let code = run_code(&ten(ExerciseKind::Call, 2)).unwrap();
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
fn bytes_pack_as_in_base64() {
    let mut packer = Packer::new();
    b"foob".iter().for_each(|&byte| packer.put(8, byte).unwrap());
    assert_eq!(packer.finish().unwrap(), "Zm9vYg");
    let mut bits = Unpacker::new("Zm9vYg").unwrap();
    assert_eq!([bits.take(32), bits.take(8)], [Ok(u32::from_be_bytes(*b"foob")), Err(BadLink::CutOrAltered)]);
}

#[test]
fn what_does_not_fit_is_refused_and_not_cut_down() {
    assert_eq!(Packer::new().put(2, 4), Err(Overflow));
    assert_eq!(Packer::new().choice(2, &[1, 2, 3, 4, 5], 5), Err(Overflow));
    assert_eq!(Packer::new().name("Capital"), Err(Overflow));
    assert_eq!(bits_of(EnumSet::all(), &order::FLAGS[..6]), Err(Overflow));
    let run = ten(ExerciseKind::Payment, 1);
    let endless = RunConfig { format: Format::Sprint(u64::MAX), ..run.config().clone() };
    assert_eq!(run_code(&Run::of(endless, tasks(&run)).unwrap()), Err(Overflow));
}

#[test]
fn every_variant_has_its_place_in_the_format() {
    fn assert_lists_all<T: EnumSetType + std::fmt::Debug>(order: &[T], room: usize) {
        assert_eq!(order.iter().copied().collect::<EnumSet<T>>(), EnumSet::all());
        assert!(order.len() <= room);
    }
    assert_lists_all(order::SWITCHES, 32);
    assert_lists_all(order::HINTS, 32);
    assert_lists_all(order::TWISTS, 32);
    assert_lists_all(order::FLAGS, 7);
    assert_lists_all(order::MELDS, 8);
    assert_lists_all(order::RIICHI, 4);
}
