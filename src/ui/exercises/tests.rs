use enumset::EnumSet;
use yew::prelude::*;

use super::{ExerciseView, Scene, view};
use crate::hands::dealing::{Question, Services};
use crate::hands::explain::TableRow;
use crate::hands::testing::{hands, question};
use crate::language::Language;
use crate::mahjong::{Hand, Players, Preset, Tile, parse_tiles};
use crate::named::Named;
use crate::scoring::{Cell, Engine, Payment};
use crate::text::Text;
use crate::trainer::exercises::testing::referee;
use crate::trainer::exercises::{
    Attempt, Change, CheckCall, CountPartFu, Exercise, ExerciseKind, FuPart, FullHand, Input, Key, PickYaku,
    Reply, StepByStep, TableLookup, Task, Tenpai, WhatIf,
};
use crate::trainer::learner::Learner;
use crate::trainer::packing::Packed;
use crate::trainer::run::testing::{self, dealt, keys_for, settings, ten_of};
use crate::trainer::run::{Action, Format, Run, RunConfig};
use crate::trainer::settings::{Level, Settings, Twist};
use crate::ui::components::table::Controls;
use crate::ui::testing::render;

/// Riichi and one dora; 20 + 4 + 2 + 10 fu. It pays 2600.
fn closed_wait() -> Question {
    question("345m11678p22246s +5s", "riichi 2m")
}

fn run_of(task: impl Into<Task>, settings: Settings) -> Run {
    let task = task.into();
    Run::of(RunConfig::new(task.kind(), Format::TEN, settings, 0), vec![task]).unwrap()
}

fn full_hand(question: Question, level: Level) -> Run {
    run_of(FullHand { question }, settings(Preset::Basic, level))
}

/// Sends the actions a second apart.
fn send(run: &mut Run, actions: impl IntoIterator<Item = Action>) {
    for (second, action) in (1..).zip(actions) {
        testing::send(run, action, 1000 * second);
    }
}

fn declare(run: &mut Run, digits: &str) {
    let keys = digits.bytes().map(|digit| Input::Key(Key::Digit(digit - b'0')));
    send(run, keys.chain([Input::Confirm]).map(Action::Input));
}

/// The question, or once it is answered its feedback.
fn drawn(run: &Run) -> String {
    let (text, services, turn) = (Text::new(Language::English, true), Services::standard(), run.current());
    let blame = &Learner::default().blame(turn);
    let scene = Scene { text: &text, services: &services, config: run.config(), turn, blame, one_row: false };
    let view = view(&turn.task);
    if turn.marking.is_some() {
        let review = view.review(&scene);
        return render(|| html! { <>{ review.felt }{ review.aside }{ review.working }{ review.note }</> });
    }
    let controls = Controls { input: Callback::noop() };
    render(|| html! { <>{ view.felt(&scene) }{ view.dock(&scene, &controls) }</> })
}

fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

fn facts(html: &str) -> Vec<String> {
    let pairs = values(html, "data-fact").into_iter().zip(values(html, "data-value"));
    pairs.map(|(fact, value)| format!("{fact}={value}")).collect()
}

fn words(html: &str) -> String {
    html.split('<').filter_map(|rest| rest.split_once('>')).map(|(_, words)| words).collect()
}

/// The tiles of each part and meld, sorted.
fn tiles(html: &str) -> Vec<(String, Vec<String>)> {
    let html = html.replace(" data-meld=", " data-part=");
    let part = |part: &str| {
        let mut tiles: Vec<String> = values(part, "data-tile").into_iter().map(str::to_owned).collect();
        tiles.sort();
        (part.split('"').next().unwrap().to_owned(), tiles)
    };
    html.split(" data-part=\"").skip(1).map(part).collect()
}

fn assert_shows(html: &str, hand: &Hand) {
    let mut expected = vec![format!("seat={}", hand.seat().name()), format!("round={}", hand.round().name())];
    expected.push(format!("honba={}", hand.honba()));
    expected.push(format!("riichi={}", hand.riichi().name()));
    expected.extend(hand.flags().iter().map(|flag| format!("flag={}", flag.name())));
    expected.push(format!("win={}", hand.win().name()));
    let (players, others): (Vec<_>, Vec<_>) = facts(html).into_iter().partition(|it| it == "players=3");
    assert_eq!((players.len(), others), (usize::from(hand.players() == Players::Three), expected));

    let (win, norths) = ([hand.win_tile()], parse_tiles("4z").unwrap().repeat(hand.kita().into()));
    let parts = [
        ("dora", hand.dora_indicators()),
        ("ura", hand.ura_indicators()),
        ("concealed", hand.concealed()),
        ("win", &win),
        ("kita", &norths),
    ];
    let melds = hand.melds().iter().map(|meld| (meld.kind().name(), meld.tiles()));
    let expected =
        parts.into_iter().chain(melds).filter(|(_, tiles)| !tiles.is_empty()).map(|(name, tiles)| {
            let mut tiles: Vec<String> = tiles.iter().map(Tile::to_string).collect();
            tiles.sort();
            (name.to_owned(), tiles)
        });
    assert_eq!(tiles(html), expected.collect::<Vec<_>>());
}

#[test]
fn every_level_shows_all_that_the_table_would() {
    let with_tiles =
        ExerciseKind::ALL.iter().filter(|&&kind| kind.profile().tiles && kind != ExerciseKind::Tenpai);
    for (seed, &kind) in (0..).zip(with_tiles) {
        for &level in Level::ALL {
            let run = dealt(&ten_of(kind), settings(Preset::Tenhou, level), seed);
            for turn in run.turns() {
                let html = drawn(&Run::of(run.config().clone(), vec![turn.task.clone()]).unwrap());
                assert_shows(&html, turn.task.question().unwrap().hand());
            }
        }
    }
}

#[test]
fn a_hand_of_three_shows_its_players_and_its_norths_too() {
    let run = dealt(&ten_of(ExerciseKind::Payment), settings(Preset::TenhouThree, Level::Standard), 3);
    assert!(testing::count(&run, |question| question.hand().kita() > 0) > 0);
    for turn in run.turns() {
        let html = drawn(&Run::of(run.config().clone(), vec![turn.task.clone()]).unwrap());
        assert_shows(&html, turn.task.question().unwrap().hand());
    }
}

#[test]
fn the_felt_lights_the_dora_and_marks_the_fu_only_once_answered() {
    let felt = |run: &Run| {
        let (text, services, turn) =
            (Text::new(Language::English, true), Services::standard(), run.current());
        let blame = &Learner::default().blame(turn);
        let scene =
            Scene { text: &text, services: &services, config: run.config(), turn, blame, one_row: false };
        render(|| view(&turn.task).felt(&scene))
    };
    let added = |html: &str| ["3 man, dora", "triplet 4", "closed wait 2"].map(|it| html.contains(it));
    let mut run = full_hand(closed_wait(), Level::Standard);
    assert_eq!(added(&felt(&run)), [false; 3]);
    declare(&mut run, "2000");
    assert_eq!(added(&felt(&run)), [true; 3]);
    assert_shows(&felt(&run), closed_wait().hand());
}

#[test]
fn a_ready_hand_is_drawn_alike_whichever_win_it_was_dealt_from() {
    let ready = |won: Question| {
        let task = Tenpai::from_prompt(Packed::from(&won), referee(Preset::Basic.rules()));
        drawn(&run_of(task.unwrap(), settings(Preset::Basic, Level::Intro)))
    };
    let html = ready(question("234m234567p2388s +1s", "riichi 1z"));
    assert_eq!(html, ready(question("234m234567p2388s +4s", "riichi 1z tsumo")));
    assert_eq!(facts(&html), ["seat=S", "round=E", "honba=0", "riichi=riichi"]);
    assert_eq!([values(&html, "data-tile").len(), values(&html, "data-choice").len()], [13 + 1, 34]);
    assert!(!html.contains("data-hint"));
}

#[test]
fn a_question_without_hints_is_drawn_alike_whatever_it_pays() {
    let services = Services::standard();
    let plain = question("234m567p3467855s +2s", "riichi 1m");
    let rounded =
        Question::accept(&*services.engine, plain.hand().clone(), Preset::MLeague.rules().scoring()).unwrap();
    assert_eq!(
        [&plain, &rounded].map(|question| question.scored().payment().total_with(Players::Four)),
        [7700, 8000]
    );
    assert_eq!(drawn(&full_hand(plain, Level::Standard)), drawn(&full_hand(rounded, Level::Standard)));
}

#[test]
fn nothing_of_the_reading_shows_before_the_answer() {
    for question in (0..3).flat_map(|seed| hands(Preset::Tenhou, seed)) {
        let html = drawn(&full_hand(question, Level::Standard));
        for telling in ["data-hint", "gold", "caption", "block", ", dora"] {
            assert!(!html.contains(telling), "{telling} in {html}");
        }
        assert!(!words(&html).contains(" han") && !words(&html).contains(" fu"), "{html}");
    }
}

#[test]
fn each_level_shows_its_hints_and_intro_names_yaku_twice() {
    let toitoi = || question("111m333p5577s (999s) +7s", "1z");
    let intro = drawn(&full_hand(toitoi(), Level::Intro));
    assert_eq!(values(&intro, "data-hint"), ["yaku", "han", "fu", "dora"]);
    assert!(words(&intro).contains("Toitoi All triplets"), "{intro}");
    assert_eq!(values(&drawn(&full_hand(toitoi(), Level::Intermediate)), "data-hint"), ["han"]);
}

#[test]
fn an_unsorted_hand_holds_the_same_tiles_in_another_order() {
    let mut unsorted = settings(Preset::Basic, Level::Standard);
    let sorted = drawn(&run_of(FullHand { question: closed_wait() }, unsorted));
    unsorted.difficulty.twists = EnumSet::only(Twist::Unsorted);
    let shuffled = drawn(&run_of(FullHand { question: closed_wait() }, unsorted));
    assert_ne!(values(&shuffled, "data-tile"), values(&sorted, "data-tile"));
    assert_eq!(tiles(&shuffled), tiles(&sorted));
}

#[test]
fn show_me_opens_the_han_then_the_fu_then_the_row() {
    let mut run = full_hand(closed_wait(), Level::Standard);
    for opened in 1..=3 {
        testing::send(&mut run, Action::Reveal, 1000 * opened);
        let words = words(&drawn(&run)).replace('\u{a0}', " ");
        assert_eq!(
            ["Dora 1", "Closed, not pinfu", "5200"].map(|step| words.contains(step)),
            [1, 2, 3].map(|step| step <= opened)
        );
    }
}

#[test]
fn a_miss_marks_the_link_and_the_caption_that_broke() {
    let mut run = full_hand(closed_wait(), Level::Intermediate);
    declare(&mut run, "2000");
    let html = drawn(&run);
    let broken: Vec<&str> = html.split("class=\"broken\"").skip(1).collect();
    assert_eq!(broken.len(), 1);
    assert!(words(broken[0]).starts_with("Fu"), "{html}");
    assert!(html.contains("class=\"caption missed\">closed ron 10<"), "{html}");
}

#[test]
fn the_dora_is_gold_and_its_indicator_is_not() {
    let mut run = full_hand(closed_wait(), Level::Standard);
    declare(&mut run, "2600");
    let html = drawn(&run);
    let gold = html.split("<span ").filter(|tag| tag.contains(" gold"));
    assert_eq!(gold.flat_map(|tag| values(tag, "data-tile")).collect::<Vec<_>>(), ["3m"]);
    assert!(!html.contains("broken"));
}

#[test]
fn the_table_exercise_states_its_facts_and_marks_both_cells_of_a_miss() {
    let mut run = run_of(TableLookup { question: closed_wait() }, Settings::default());
    assert_eq!(facts(&drawn(&run)), ["dealer=false", "win=ron", "han=2", "fu=40"]);
    assert!(values(&drawn(&run), "data-tile").is_empty());
    declare(&mut run, "5200");
    let html = drawn(&run);
    let cell = |class| {
        words(html.split(&format!("<li class=\"{class}\"")).nth(1).unwrap().split("</li>").next().unwrap())
    };
    assert_eq!([cell("hit"), cell("miss")], ["Right 2 han 2600", "You said 3 han 5200"]);
}

#[test]
fn from_five_han_the_table_exercise_states_no_fu() {
    let flush = question("1234567892355m +4m", "1z");
    assert!(!flush.scored().needs_fu());
    let facts = facts(&drawn(&run_of(TableLookup { question: flush }, Settings::default())));
    assert!(facts.iter().all(|fact| !fact.starts_with("fu")), "{facts:?}");
}

/// The hand in steps, once the first option has been given as its yaku. It is riichi, tanyao and pinfu.
fn at_the_han_stage(format: Format) -> Run {
    let yaku = PickYaku::new(question("234m567p22s34s678s +5s", "riichi 1z"), EnumSet::all());
    let task = Task::from(StepByStep { yaku });
    let mut run = Run::of(RunConfig::new(task.kind(), format, Settings::default(), 0), vec![task]).unwrap();
    send(&mut run, [Input::Choose(0), Input::Confirm].map(Action::Input));
    run
}

#[test]
fn the_felt_names_every_yaku_while_their_han_are_asked_for_except_in_a_test() {
    let html = drawn(&at_the_han_stage(Format::TEN));
    let line = html.split(r#"data-hint="yaku""#).nth(1).and_then(|rest| rest.split("</p>").next()).unwrap();
    for yaku in ["Riichi", "Tanyao", "Pinfu"] {
        assert!(words(line).contains(yaku), "{yaku} is not in {line}");
    }
    let in_test = drawn(&at_the_han_stage(Format::Test { count: 1, each: 60_000 }));
    assert_eq!((values(&in_test, "data-ask"), values(&in_test, "data-hint")), (vec!["han"], vec![]));
}

#[test]
fn a_count_of_han_that_no_slip_explains_is_followed_by_the_right_sum() {
    let mut run = at_the_han_stage(Format::TEN);
    testing::send(&mut run, Action::Input(Input::Choose(11)), 9000);
    let html = drawn(&run);
    assert_eq!(values(&html, "data-ask"), ["fu"]);
    let said = words(&html).replace('\u{a0}', " ");
    assert!(said.contains("Riichi 1 + Pinfu 1 + Tanyao 1"), "{said}");
}

#[test]
fn an_overtake_shows_every_score_and_then_the_swing_and_the_scores_afterwards() {
    let standings = crate::hands::overtake::Standings::new(&[31_000, 25_200, 22_800, 20_000], 1, 1).unwrap();
    let (seat, way) = (crate::mahjong::Wind::South, crate::hands::overtake::Way::Direct);
    let asked = crate::trainer::exercises::Overtake::new(standings, seat, way, Default::default()).unwrap();
    let answered = |digits| {
        let mut run = run_of(asked.clone(), Settings::default());
        declare(&mut run, digits);
        drawn(&run)
    };
    let html = drawn(&run_of(asked.clone(), Settings::default()));
    assert_eq!(
        facts(&html),
        ["round=S", "sticks=1", "honba=1", "rival=E", "seat=S", "gap=5800", "way=direct"]
    );
    assert_eq!(values(&html, "data-score"), ["31000", "25200", "22800", "20000"]);
    assert_eq!(values(&html, "data-ask"), ["overtake"]);

    assert_eq!(values(&answered("2600"), "data-score"), ["29100", "28100", "22800", "20000"]);
    for (digits, said) in [
        ("2600", "2 han 40 fu"),
        ("2600", "2600 won + 2600 off East + 600 honba + 1000 sticks6800"),
        ("2600", "6800 − 5800 behind1000Cheaper2000 falls 200 short."),
        ("2300", "Your 2300 is cheaper still, with 1 han 70 fu."),
        ("5200", "Did you count the hit once?"),
        ("1300", "1300 falls 1600 short."),
        ("2900", "2900 has the honba in it."),
        ("8000", "8000 is enough, but"),
    ] {
        assert!(words(&answered(digits)).contains(said), "{said} in {}", words(&answered(digits)));
    }
    assert_eq!(words(&answered("2000")).matches("falls 200 short").count(), 1);
}

/// The words of the feedback after these inputs.
fn feedback(task: impl Into<Task>, inputs: impl IntoIterator<Item = Input>) -> String {
    let mut run = run_of(task, settings(Preset::Basic, Level::Standard));
    send(&mut run, inputs.into_iter().map(Action::Input));
    words(&drawn(&run)).replace('\u{a0}', " ")
}

#[test]
fn an_accepted_call_is_the_callers_slip_on_the_callers_hand() {
    let call = CheckCall { question: closed_wait(), claim: Payment::Ron(1300) };
    let said = feedback(call.clone(), [Input::Accept]);
    assert!(
        said.contains("Their likely slip: Dora missed.") && !said.to_lowercase().contains("you"),
        "{said}"
    );
    let quoted = |answer| {
        Attempt { replies: vec![Reply::Given(Payment::Ron(answer))], ..Attempt::new(call.clone()) }
            .quote(&Text::english(), "…".into())
    };
    assert_eq!([1300, 2000].map(quoted), ["you accepted …", "you said …"]);
}

#[test]
fn too_many_fu_for_a_wait_that_earns_some_are_not_called_added() {
    let wait = CountPartFu::new(closed_wait(), FuPart::Wait).unwrap();
    assert!(feedback(wait.clone(), [Input::Choose(4)]).contains("no wait earns more than 2."));
    assert!(feedback(wait.clone(), [Input::Choose(0)]).contains("Did you leave out the 2 fu"));
    assert_eq!(wait.grade(0, &4, EnumSet::empty()).slips(), []);
}

#[test]
fn what_if_names_what_was_kept_from_before_the_change() {
    let note = |before, after, change, said| {
        let [before, after] = [before, after].map(|table| question("234m567p34678s55s+2s", table));
        feedback(WhatIf { before, after, change }, keys_for(said))
    };
    for (said, expected) in [
        (note("4s riichi", "4s", Change::Riichi, Payment::Ron(8000)), "Did you keep the han for Riichi?"),
        (
            note("tsumo", "", Change::Win, Payment::Ron(2600)),
            "count 3 han 20 fu? The change makes it 2 han 30 fu.",
        ),
        (
            note("", "dealer", Change::Seat, Payment::Ron(2000)),
            "a non-dealer’s price? You are the dealer now.",
        ),
        (note("dealer", "dealer tsumo", Change::Win, Payment::All(2900)), "Now: Dealer tsumo, 3 han 20 fu."),
    ] {
        assert!(said.contains(expected), "{expected} in {said}");
    }
}

#[test]
fn thirteen_counted_han_are_a_yonbaiman_under_wrc_and_a_true_yakuman_keeps_its_name() {
    let names = |notation, table, preset: Preset| {
        let hand = question(notation, table).hand().clone();
        let won = Question::accept(&Engine, hand, preset.rules().scoring()).unwrap();
        let (text, scored) = (Text::english(), won.scored());
        let mut said = vec![text.value(scored), text.cell_for(Cell::of(scored), scored)];
        said.extend(text.payment_steps(won.hand(), scored));
        said.extend(TableRow::new(scored).cells.iter().map(|cell| text.heading(cell.heading)));
        said.push(feedback(FullHand { question: won }, keys_for(Payment::Ron(24000))));
        ["Yonbaiman", "Yakuman"].map(|name| said.iter().filter(|words| words.contains(name)).count())
    };
    // Riichi, pinfu, tanyao, ryanpeikou, chinitsu and two dora.
    let counted = "2233445566788p+7p";
    assert_eq!(names(counted, "riichi 1p", Preset::Wrc), [5, 0]);
    assert_eq!(names(counted, "riichi 1p", Preset::Tenhou), [0, 5]);
    assert_eq!(names("123m55p555666z77z+7z", "", Preset::Wrc), [0, 5]);
}
