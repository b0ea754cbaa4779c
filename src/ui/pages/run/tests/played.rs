//! What the page says as a run is played. It is drawn from storage, so each look is also a reload.

use crate::mahjong::parse_tiles;
use crate::named::Named;
use crate::scoring::Payment;
use crate::trainer::Event;
use crate::trainer::coach::RunSource;
use crate::trainer::exercises::{ExerciseKind, Input, Key};
use crate::trainer::id::RunId;
use crate::trainer::links::{Address, Route, run_code};
use crate::trainer::run::testing::{asked, keys_for, rightly};
use crate::trainer::run::{Action, Count, Counted, FormatKind, Phase};
use crate::trainer::settings::{Settings, Toggle};
use crate::trainer::testing::{Phone, Tab};
use crate::ui::testing::{Harness, words};

/// Riichi, pinfu, tanyao and one dora by ron: 4 han 30 fu.
const SEVENTY_SEVEN: &str = "#/s/1AAAtAAiQAACAQgzTj1FV2GVlkwAbd2c7d";
/// That hand, and then one with no yaku.
const WITH_NO_YAKU: &str = "#/s/1AAAtABCQAACAQgzTj1FV2GVlkwBAAABAAIRpx6q7TTTjizIbd94a9";
/// The dealer's tsumo of 567m 2388p +4p, with a pon of red dragons and a chi of 345s: 1 han 30 fu, and two honba.
const DEALER_TSUMO: &str = "#/s/1AAAtAAhAAEiCwgKBBRii0EDGgd88d0f";
const FOUR_CLOSED_KANS: &str = "#/s/1AAAtAAthAZLYAItJOoGDYwj22RQyn04Q7cb208";
/// Twice, with three players: riichi, pinfu and two Norths are 4 han 30 fu, and each of two honba adds 200.
const TWO_NORTHS: &str = "#/s/2W__-0AAAAvBhhGz4FZCQAECSCCSizDTk1GGWlW3zISAAgSQQSUWYacmowy0q2-A57c5d5";

struct Player {
    tab: Tab,
    id: RunId,
}

impl Player {
    fn at(address: &str) -> Self {
        let Route::Run(link) = Address::parse(address).unwrap().route else { panic!("{address} is no run") };
        let mut tab = Phone::new().open();
        Self { id: tab.visit(&link), tab }
    }

    fn act(&mut self, action: Action) {
        self.tab.send(self.id, action);
    }

    fn enter(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.act(Action::Input(input)));
    }

    fn say(&mut self, payment: Payment) {
        self.enter(keys_for(payment));
    }

    fn count_dora(&mut self, right: bool) {
        let question = asked(&self.tab.run(self.id).run);
        let dora = question.scored().dora().total();
        self.enter([Input::Choose(u32::from(dora) + u32::from(!right))]);
    }

    fn wait(&mut self, seconds: u64) {
        self.tab.steady += 1000 * seconds;
        self.tab.update(Event::Wake);
    }

    fn page_at(&self, address: &str) -> String {
        Harness::default().tab(self.tab.phone.copy().open()).at(address).render_page()
    }

    fn page(&self) -> String {
        self.page_at(&format!("#/run/{}", self.id))
    }

    /// What is typed or picked is saved only as the page is hidden.
    fn reload(&mut self) -> String {
        self.act(Action::Hidden);
        self.tab = self.tab.phone.open();
        self.act(Action::Shown);
        self.page()
    }
}

fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    html.split(&format!(" {attribute}=\"")).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// The values of an attribute, on the tags that also hold `having`.
fn values_where<'a>(html: &'a str, having: &str, attribute: &str) -> Vec<&'a str> {
    let tags = html.split('<').filter_map(|rest| rest.split('>').next());
    tags.filter(|tag| tag.contains(having)).flat_map(|tag| values(tag, attribute)).collect()
}

fn fact<'a>(html: &'a str, name: &str) -> Option<&'a str> {
    values_where(html, &format!("data-fact=\"{name}\""), "data-value").pop()
}

fn picked(html: &str) -> Vec<&str> {
    values_where(html, "aria-pressed=\"true\"", "data-choice")
}

#[track_caller]
fn assert_says(html: &str, pieces: &[&str]) {
    let said = words(html);
    let unspaced = |text: &str| text.replace(' ', "");
    for piece in pieces {
        assert!(unspaced(&said).contains(&unspaced(piece)), "no “{piece}” in: {said}");
    }
}

#[test]
fn a_hand_reads_in_order() {
    let page = Player::at(DEALER_TSUMO).page();
    assert_eq!(
        values_where(&page, "data-tile=", "aria-label").join("; "),
        "9 sou; 5 man; 6 man; 7 man; 2 pin; 3 pin; 8 pin; 8 pin; 4 pin, winning tile; \
         red dragon; red dragon, sideways; red dragon; 3 sou, sideways; 4 sou; 5 sou"
    );
}

#[test]
fn a_closed_kan_has_its_ends_face_down_and_no_tile_sideways() {
    let page = Player::at(FOUR_CLOSED_KANS).page();
    assert_eq!(["face-down", "sideways"].map(|class| page.matches(class).count()), [8, 0]);
}

#[test]
fn a_dealers_tsumo_has_one_field_and_is_said_with_its_honba() {
    let mut player = Player::at(DEALER_TSUMO);
    let page = player.page();
    assert_eq!(page.matches("field-amount").count(), 1);
    assert_says(page.split_once("class=\"fields").unwrap().1, &["with honba", "all"]);
    player.say(Payment::All(500));
    assert_says(
        &player.page_at(&format!("#/run/{}?hand=1", player.id)),
        &["Say “500 all, with honba 700 all”"],
    );
}

#[test]
fn yaku_take_their_english_names_when_that_is_switched_on() {
    let mut player = Player::at(DEALER_TSUMO);
    player.act(Action::Reveal);
    assert!(!words(&player.page()).contains("Red dragon"));
    player.tab.update(Event::ChangeSettings(Settings::default().with_toggled(Toggle::EnglishYaku)));
    assert_says(&player.page(), &["Red dragon"]);
}

#[test]
fn show_me_opens_the_working_a_step_at_a_time_and_then_the_answer_as_a_miss() {
    let mut player = Player::at(SEVENTY_SEVEN);
    for shown in ["data-hint=\"yaku\"", "data-hint=\"fu\"", "table-row", "data-verdict=\"wrong\""] {
        assert!(!player.page().contains(shown), "{shown}");
        player.act(Action::Reveal);
        assert!(player.page().contains(shown), "{shown}");
    }
    let page = player.page();
    assert!(words(&page).contains("7700") && !page.contains("broken"), "{page}");
}

fn dock(page: &str) -> &str {
    page.split_once("class=\"dock").unwrap().1
}

#[test]
fn a_right_answer_shows_its_time_and_no_points() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(7700));
    let page = player.page();
    assert_eq!(
        (values(&page, "data-seconds"), values(dock(&page), "data-action")),
        (vec!["3.0"], vec!["why", "next"])
    );
    assert!(
        words(dock(&page)).ends_with("Right 7700 3.0 s 4 han 30 fu Why Result"),
        "{}",
        words(dock(&page))
    );
}

#[test]
fn a_miss_says_the_answer_once_in_three_lines_and_the_fu_by_their_pattern() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(11600));
    let page = player.page();
    assert_says(
        dock(&page),
        &["You said 11600", "Han Riichi 1 + Pinfu 1", "Fu Pinfu · Ron 30", "Pays Non-dealer ron"],
    );
    assert_eq!((words(dock(&page)).matches("7700").count(), dock(&page).matches("<dt").count()), (1, 3));
}

#[test]
fn the_miss_of_every_exercise_has_a_term_to_tap_and_one_why() {
    for exercise in ExerciseKind::ALL {
        let mut player = Player::at(&format!("#/play?rules=tenhou&seed=1&exercise={}", exercise.name()));
        player.act(Action::GiveUp);
        let page = player.page();
        assert!(dock(&page).contains("class=\"term\""), "{exercise:?}");
        assert_eq!(values(dock(&page), "data-action"), ["why", "next"], "{exercise:?}");
    }
}

#[test]
fn say_it_asks_without_keys_then_shows_the_answer_and_explains_a_miss() {
    for exercise in ExerciseKind::ALL.iter().filter(|it| it.can_be_said()) {
        let address = format!("#/play?rules=tenhou&seed=1&input=aloud&exercise={}", exercise.name());
        let mut player = Player::at(&address);
        let page = player.page();
        assert_eq!(values(&page, "data-action"), ["leave", "reveal", "show"], "{exercise:?}");
        assert!(values(&page, "data-key").is_empty() && values(&page, "data-ask").len() == 1);
        player.act(Action::Check);
        let page = player.reload();
        assert_eq!(values(&page, "data-action"), ["leave", "missed", "said"], "{exercise:?}");
        assert_eq!(values(&page, "data-seconds"), ["1.0"]);
        player.act(Action::Mark { right: false });
        let why = player.page_at(&format!("#/run/{}?hand=1", player.id));
        assert_eq!(
            (values(&why, "data-screen"), values(&why, "data-verdict")),
            (vec!["details"], vec!["wrong"])
        );
        assert!(!words(&why).contains("You said") && !why.contains("blamed"), "{exercise:?}");
    }
}

#[test]
fn the_details_of_a_miss_have_what_was_said_and_the_whole_working() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(100));
    let page = player.page_at(&format!("#/run/{}?hand=1", player.id));
    assert_eq!(values(&page, "data-screen"), ["details"]);
    assert_says(&page, &["You said 100", "20 + 10 = 30 fu", "1920 base points"]);
}

#[test]
fn a_cut_altered_or_yakuless_link_gets_a_message_and_no_question() {
    for (address, message) in [
        (&SEVENTY_SEVEN[..SEVENTY_SEVEN.len() - 3], "cut short or altered"),
        (&SEVENTY_SEVEN.replacen("AAA", "AAB", 1), "cut short or altered"),
        (WITH_NO_YAKU, "no yaku"),
        ("#/play?rules=<img src=x>", "“rules”"),
    ] {
        let page = super::page_at(address);
        assert_eq!(values(&page, "data-screen"), ["bad-link"]);
        assert_says(&page, &[message]);
    }
}

#[test]
fn a_link_opens_the_same_run_whatever_a_chat_app_puts_after_it() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(7700));
    for tail in [".", ")", "。", "%E3%80%82", "%20", "&fbclid=1"] {
        let page = player.page_at(&format!("{SEVENTY_SEVEN}{tail}"));
        assert_eq!(values(&page, "data-verdict"), ["correct"], "{tail}");
    }
}

#[test]
fn ten_hands_for_an_expert_travel_in_a_short_link() {
    let player = Player::at("#/play?rules=tenhou&level=expert&seed=3");
    let address = format!("#/s/{}", run_code(&player.tab.run(player.id).run).unwrap());
    assert!(format!("https://example.org/zanku/{address}").len() < 400, "{address}");
    let (own, friends) = (player.page(), super::page_at(&address));
    assert_says(&friends, &["1/10"]);
    for attribute in ["data-tile", "data-fact", "data-value"] {
        let [mut own, mut friends] = [&own, &friends].map(|page| values(page, attribute));
        own.sort();
        friends.sort();
        assert_eq!(own, friends);
    }
}

#[test]
fn a_sprint_states_its_rules_counts_flashes_a_miss_and_keeps_its_best() {
    let mut player = Player::at("#/play?exercise=dora&format=sprint&seed=1");
    assert_says(&super::page_at("#/play?exercise=dora&format=sprint&seed=1"), &["60 s. A miss costs 5 s"]);
    for right in 1..=11 {
        player.count_dora(true);
        assert_says(&player.page(), &[&format!("{right} right")]);
    }
    player.count_dora(false);
    assert_says(&player.page(), &["−5 s"]);
    player.wait(1);
    assert_eq!(values(&player.page(), "data-screen"), ["question"]);
    player.wait(60);
    player.wait(1);
    let page = player.page();
    assert_eq!((values(&page, "data-screen"), page.matches("review-row").count()), (vec!["result"], 1));

    player.tab.update(Event::ChangeSettings(Settings { format: FormatKind::Sprint, ..Settings::default() }));
    let practice = player.page_at("#/practice");
    let card = practice.split("<button").find(|button| button.contains("data-exercise=\"dora\"")).unwrap();
    assert_says(card, &["Best 11"]);
}

#[test]
fn a_test_survives_a_reload_says_that_it_sets_no_best_and_ends_on_a_marked_paper() {
    let mut player = Player::at("#/play?exercise=dora&format=test&seed=1");
    player.count_dora(true);
    assert_says(&player.reload(), &["sets no best"]);
    for place in 2..=20 {
        let page = player.page();
        assert_says(&page, &[&format!("{place}/20")]);
        assert!(!["data-verdict", "class=\"hit\"", "class=\"miss\""].iter().any(|mark| page.contains(mark)));
        player.wait(12);
        assert_says(player.page().split_once("role=\"alert\"").unwrap().1, &["Time is up"]);
        player.wait(1);
    }
    let page = player.page();
    assert_eq!((values(&page, "data-passed"), page.matches("review-row").count()), (vec!["false"], 20));
    assert_says(&page, &["sets no best"]);
}

#[test]
fn survival_outlasts_a_reload_and_ends_with_the_third_miss() {
    let mut player = Player::at("#/play?exercise=dora&format=survival&seed=1");
    for lives in [2, 1, 0] {
        player.count_dora(false);
        assert!(player.reload().contains(&format!("aria-label=\"Lives: {lives}\"")));
        player.act(Action::Next);
    }
    assert_eq!(values(&player.page(), "data-screen"), ["result"]);
}

/// Hand 7 of this run is worth 7700, and a missed dora or a missed yaku makes it 3900.
#[test]
fn where_the_coach_guesses_one_answer_settles_it_for_good() {
    let mut player = Player::at("#/play?rules=tenhou&level=standard&seed=11");
    player.tab.answer(player.id, [true; 6]);
    player.say(Payment::Ron(3900));
    let page = player.page();
    assert_says(&page, &["A guess"]);
    assert_eq!(values(&page, "data-counted"), ["0", "1"]);
    player.act(Action::Count(Counted { count: Count::Dora, said: 0 }));
    let page = player.reload();
    assert_says(&page, &["That points", "Dora missed"]);
    assert!(!page.contains("data-counted"));
}

#[test]
fn the_working_marks_what_the_follow_up_points_to() {
    for (said, marked) in [(0, "Dora 1 (the likely slip)"), (1, "Iipeikou 1 (the likely slip)")] {
        let mut player = Player::at("#/play?rules=tenhou&level=standard&seed=11");
        player.tab.answer(player.id, [true; 6]);
        player.say(Payment::Ron(3900));
        player.act(Action::Count(Counted { count: Count::Dora, said }));
        assert_says(&player.page(), &[marked]);
    }
}

#[test]
fn a_missed_hand_is_replayed_in_steps_and_a_reload_keeps_each_stage() {
    let mut player = Player::at(SEVENTY_SEVEN);
    player.say(Payment::Ron(3900));
    player.tab.update(Event::ReplayInSteps(0));
    player.id = player.tab.on_screen().unwrap().id;

    let page = player.page();
    let place_of = |yaku| values(&page, "data-choice").iter().position(|&it| it == yaku).unwrap() as u32;
    player.enter(["riichi", "tanyao"].map(place_of).map(Input::Choose));
    let page = player.reload();
    assert_eq!((values(&page, "data-ask"), picked(&page)), (vec!["yaku"], vec!["riichi", "tanyao"]));
    player.enter([Input::Confirm]);
    assert_says(&player.page(), &["You missed: Pinfu"]);
    for (asked, count) in [("han", 4), ("fu", 30)] {
        assert_eq!(values(&player.reload(), "data-ask"), [asked]);
        player.enter([Input::Choose(count)]);
    }
    assert_eq!(values(&player.reload(), "data-ask"), ["payment"]);
    player.say(Payment::Ron(7700));
    let page = player.page();
    assert_eq!(values(&page, "data-verdict"), ["wrong"]);
    assert_says(&page, &["Missed: Yaku"]);
}

#[test]
fn a_reload_keeps_the_waits_that_were_picked_and_the_cheapest_win() {
    let mut player = Player::at("#/play?rules=tenhou&exercise=tenpai&seed=5");
    let tiles = parse_tiles("3m7s").unwrap();
    player.enter(tiles.iter().map(|tile| Input::Choose(tile.kind().index() as u32)));
    assert_eq!(picked(&player.reload()), ["3m", "7s"]);
    player.enter([Input::Confirm]);
    let page = player.reload();
    assert_eq!(values(&page, "data-ask"), ["payment"]);
    assert_says(&page, &["cheapest"]);
    page.matches("field-amount").for_each(|_| player.say(Payment::Ron(100)));
    let page = player.reload();
    assert_says(&page, &["dearest"]);
    assert_eq!(page.matches("tenpai-stage miss").count(), 2);
}

#[test]
fn a_reload_keeps_a_lessons_card_and_the_feedback_of_a_placement() {
    let mut lesson = Player::at("#/learn/mangan");
    let first = lesson.page();
    lesson.act(Action::Next);
    let second = lesson.reload();
    assert!(words(&first) != words(&second) && values(&second, "data-screen") == ["lesson"]);
    assert_says(&second, &["8000"]);

    let mut tab = Phone::new().open();
    let mut placing = Player { id: tab.start(RunSource::Placement), tab };
    for _ in 0..3 {
        placing.act(Action::GiveUp);
        assert_eq!(values(&placing.reload(), "data-screen"), ["answered"]);
        placing.act(Action::Next);
    }
    assert_says(&placing.page(), &["You start at"]);
}

#[test]
fn a_run_of_three_keeps_its_norths_across_reloads_and_ends_in_a_result() {
    let mut player = Player::at("#/play?rules=tenhou-3p&level=standard&seed=3");
    let mut norths = 0;
    while player.tab.run(player.id).run.phase() != Phase::Result {
        let question = asked(&player.tab.run(player.id).run);
        assert_eq!(fact(&player.reload(), "players"), Some("3"));
        assert_eq!(asked(&player.tab.run(player.id).run).hand(), question.hand());
        norths += question.hand().kita();
        player.say(rightly(&question));
        assert_eq!(values(&player.page(), "data-verdict"), ["correct"]);
        player.act(Action::Next);
    }
    assert!(norths > 0);
}

#[test]
fn a_forgotten_north_and_a_honba_taken_as_300_are_named() {
    let mut player = Player::at(TWO_NORTHS);
    assert_eq!(values(&player.page(), "data-tile").iter().filter(|&&tile| tile == "4z").count(), 2);
    player.say(Payment::Ron(2400));
    assert_says(&player.page(), &["Did you miss the 2 pulled Norths?", "8100"]);
    player.act(Action::Next);
    player.say(Payment::Ron(8300));
    assert_says(&player.page(), &["With three players each adds 200."]);
}

/// Wins of at most 50 fu, from a printed table: a non-dealer's ron, the dealer's, and the two shares of a tsumo.
const PRICES: [[u32; 4]; 15] = [
    [1000, 1500, 300, 500],
    [1300, 2000, 400, 700],
    [1600, 2400, 400, 800],
    [2000, 2900, 500, 1000],
    [2600, 3900, 700, 1300],
    [3200, 4800, 800, 1600],
    [3900, 5800, 1000, 2000],
    [5200, 7700, 1300, 2600],
    [6400, 9600, 1600, 3200],
    [7700, 11600, 2000, 3900],
    [8000, 12000, 2000, 4000],
    [12000, 18000, 3000, 6000],
    [16000, 24000, 4000, 8000],
    [24000, 36000, 6000, 12000],
    [32000, 48000, 8000, 16000],
];

/// The wins that overtake, from the cheapest, by what the page shows.
fn wins_that_overtake(page: &str, players: u32) -> Vec<Payment> {
    let number = |name| fact(page, name).map_or(0, |value| value.parse::<u32>().unwrap());
    let is_dealer = |name| fact(page, name) == Some("E");
    let (way, honba) = (fact(page, "way").unwrap(), 100 * number("honba"));
    let wins = PRICES.map(|[ron, dealers_ron, child, dealer]| {
        let (ron, child) = if is_dealer("seat") { (dealers_ron, dealer) } else { (ron, child) };
        if way != "tsumo" {
            return (Payment::Ron(ron), if way == "direct" { 2 } else { 1 } * (ron + honba * (players - 1)));
        }
        let from_rival = if is_dealer("rival") { dealer } else { child };
        let tsumo = if is_dealer("seat") { Payment::All(dealer) } else { Payment::Split { child, dealer } };
        (tsumo, dealer + child * (players - 2) + from_rival + honba * players)
    });
    let enough = wins.into_iter().filter(|(_, closes)| closes + 1000 * number("sticks") > number("gap"));
    enough.map(|(payment, _)| payment).collect()
}

#[test]
fn an_overtake_is_answered_from_what_the_page_shows_across_a_reload() {
    for (rules, players) in [("tenhou", 4), ("tenhou-3p", 3)] {
        let mut player = Player::at(&format!("#/play?rules={rules}&exercise=overtake&seed=2"));
        for right in [false, true, true, true] {
            let page = player.page();
            assert_eq!(values(&page, "data-score").len(), players);
            let keys = keys_for(wins_that_overtake(&page, players as u32)[usize::from(!right)]);
            let Input::Key(Key::Digit(first)) = keys[0] else { unreachable!() };
            player.enter([keys[0]]);
            let page = player.reload();
            let field = page.split_once("field-typed").unwrap().1.split_once('>').unwrap().1;
            assert!(field.starts_with(&format!("{first}<")), "{field}");
            player.enter(keys.into_iter().skip(1));

            let page = player.page();
            assert_eq!(values(&page, "data-verdict"), [if right { "correct" } else { "wrong" }]);
            assert!(page.contains("Scores afterwards") && values(&page, "data-score").len() == players);
            player.act(Action::Next);
        }
    }
}
