use super::share::sealed;
use super::*;
use crate::coach::Lesson;
use crate::drill::{Mode, Run, Terms, Turn};
use crate::mahjong::{Hand, Preset, Win, parse_tiles};
use crate::questions::{Dice, Question};
use crate::saved::Code;
use crate::scoring::{Cell, Limit, Payment, Winner};
use crate::settings::Level;
use crate::testing::*;

#[test]
fn the_links_of_format_1_open_as_they_always_have() {
    let lines = include_str!("../../tests/fixtures/format-1/links.txt").lines().skip(1);
    for (link, expected) in lines.map(|line| line.split_once(' ').unwrap()) {
        let Route::Shared(code) = Address::parse(link).unwrap().route else { panic!("{link}") };
        let payments = open_run(&code).map(|run| {
            run.turns().iter().map(|turn| rightly(&turn.question).encode()).collect::<Vec<_>>().join(" ")
        });
        assert_eq!(
            payments,
            if expected == "chombo" { Err(BadLink::Chombo) } else { Ok(expected.to_owned()) }
        );
    }
}

#[test]
fn any_run_comes_back_whole_from_its_link() {
    for seed in 0..36 {
        let (preset, level) = (Preset::ALL[seed % 6], Level::ALL[seed % 4]);
        let run = dealt(Mode::ALL[seed / 12], settings(preset, level), seed as u64);
        assert_eq!(open_run(&run_code(&run)), Ok(run));
    }
}

#[test]
fn the_longest_link_leaves_room_for_a_host_within_400_characters() {
    let mut setup = question("234m567p34678s55s+2s", "riichi 11119m").hand().to_setup();
    setup.ura = parse_tiles("11119p").unwrap();
    let hand = Hand::new(&setup).unwrap();
    let question = Question::accept(hand, Default::default()).unwrap();
    let terms = Terms { mode: Mode::Call, ..run_of(Level::Intro, std::slice::from_ref(&question)).terms() };
    let run = Run::new(terms, vec![Turn { question, claim: Some(Payment::Ron(8000)) }; 10]).unwrap();
    assert!(Address::from(Route::Shared(run_code(&run))).fragment().len() <= 350);
}

#[test]
fn a_cut_or_altered_link_never_opens() {
    let code = run_code(&dealt(Mode::Score, settings(Preset::Tenhou, Level::Standard), 1));
    for place in 0..code.len() {
        assert_eq!(open_run(&code[..place]), Err(BadLink::CutOrAltered));
        for stray in ["A", "7", "_", "東", ""].into_iter().filter(|&stray| *stray != code[place..=place]) {
            assert_eq!(
                open_run(&[&code[..place], stray, &code[place + 1..]].concat()),
                Err(BadLink::CutOrAltered)
            );
        }
    }
    assert_eq!(open_run(&sealed("2AAAA")), Err(BadLink::Newer));
}

#[test]
fn a_forged_checksum_gets_no_chombo_and_no_panic() {
    let code = run_code(&dealt(Mode::Call, settings(Preset::Tenhou, Level::Standard), 2));
    let mut dice = Dice::new(4);
    let mut chombo = 0;
    for _ in 0..3000 {
        let mut body = code.as_bytes()[..code.len() - 6].to_vec();
        let place = 1 + dice.below(body.len() as u32 - 1) as usize;
        body[place] = dice.pick(b"AEQgw09-_%");
        match open_run(&sealed(str::from_utf8(&body).unwrap())) {
            Ok(run) => assert!(run.turns().iter().all(|turn| turn.question.scored().yaku().count() > 0)),
            Err(problem) => chombo += usize::from(problem == BadLink::Chombo),
        }
    }
    assert!(chombo > 100);
}

#[test]
fn routes_read_as_documented() {
    let route = |fragment| Address::parse(fragment).map(|address| address.route);
    let play = |preset, level, seed| Ok(Route::Play { preset, level, seed });
    assert_eq!(
        route("#/play?rules=m-league&level=expert&seed=7"),
        play(Preset::MLeague, Level::Expert, Some(7))
    );
    assert_eq!(route("#/play?utm_source=chat"), play(Preset::Basic, Level::Intro, None));
    assert_eq!(
        [route(""), route("#/"), route("#/daily/")],
        [Ok(Route::Home), Ok(Route::Home), Ok(Route::Daily)]
    );
    assert_eq!(route("#/play?seed=-1"), Err(BadLink::Parameter("seed")));
    assert_eq!(route("#/play?rules=<b>"), Err(BadLink::Parameter("rules")));
    assert_eq!(route("#/run?hand=0"), Err(BadLink::Parameter("hand")));
    assert_eq!(route("#/nowhere"), Err(BadLink::UnknownPage));
}

#[test]
fn every_route_survives_its_own_address() {
    let winner = Winner { dealer: true, win: Win::Tsumo };
    for route in [
        Route::Home,
        Route::Run,
        Route::Drill,
        Route::Play { preset: Preset::Wrc, level: Level::Standard, seed: Some(u64::MAX) },
        Route::Daily,
        Route::Shared("1A-_0f".into()),
        Route::Progress,
        Route::Learn(None),
        Route::Learn(Some(Lesson::FullFu)),
        Route::Calculator,
        Route::TABLE,
        Route::Table { winner, cell: Some(Cell::Counted { han: 2, fu: 110 }) },
        Route::Table { winner, cell: Some(Cell::Limit(Limit::Baiman)) },
        Route::Reference(Reference::Yaku),
        Route::Rules,
        Route::Settings,
        Route::Data,
    ] {
        let address = Address { route, hand: Some(3) };
        assert_eq!(Address::parse(&address.fragment()), Ok(address));
    }
}
