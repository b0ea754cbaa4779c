use crate::hands::overtake::{ScoreSheet, SheetEdit};
use crate::mahjong::Wind;
use crate::ui::testing::{Harness, Phone, words};

/// The words of the page after a reload.
fn reloaded(scores: &[&str], edits: impl IntoIterator<Item = SheetEdit>) -> String {
    let mut sheet = ScoreSheet::default();
    let written =
        Wind::ALL.iter().zip(scores).map(|(&seat, &score)| SheetEdit::Write(seat, score.to_owned()));
    written.chain(edits).for_each(|edit| sheet.edit(edit));
    let phone = Phone { kept_in_tab: Some(sheet.to_json()), ..Phone::default() };
    words(&Harness::default().phone(phone).at("#/overtake").render_page())
}

#[track_caller]
fn expect_in_order(mut page: &str, pieces: &[&str]) {
    for piece in pieces {
        page = page.split_once(piece).unwrap_or_else(|| panic!("{piece} in {page}")).1;
    }
}

#[test]
fn each_place_above_has_its_answers_with_the_scores_afterwards() {
    let edits = [SheetEdit::Negate(Wind::North), SheetEdit::Honba(1), SheetEdit::Sticks(1)];
    let page = reloaded(&["26000", "20,200", "55000", "2200"], edits);
    assert!(!page.contains("mistyped"));
    expect_in_order(
        &page,
        &[
            "You are 3rd.",
            "For 2nd: 5800 behind East",
            "Ron from East 2600",
            "2nd South you 24100 +3900",
            "3rd East dealer 23100 −2900",
            "2000 falls 200 short of East. With more fu, 2300 will do: 1 han 70 fu.",
            "Ron from West 5200",
            "Ron from North 5200",
            "Tsumo 800 / 1600",
            "4th North −3100 −900",
            "For 1st: 34800 behind West",
            "Ron from East Even a yakuman is not enough. 32000 falls 1500 short of West.",
            "Ron from West 24000",
            "Tsumo 8000 / 16000",
        ],
    );
}

#[test]
fn a_place_is_judged_on_all_the_scores() {
    let page = reloaded(&["32000", "30000", "24000", "14000"], [SheetEdit::Seat(Wind::West)]);
    let second = ["For 2nd", "Ron from East 5200", "Ron from South 3200", "Ron from North 6400"];
    let first = [
        "For 1st",
        "Ron from East 6400",
        "1st West",
        "5200 falls 800 short of South.",
        "Ron from South 12000",
    ];
    expect_in_order(&page, &[&second[..], &first].concat());
}

#[test]
fn a_shared_place_is_not_called_the_players_own() {
    expect_in_order(
        &reloaded(&["25000"; 4], []),
        &["You are tied for 1st.", "For 1st: Level with", "tied 2nd"],
    );
    expect_in_order(&reloaded(&["40000", "24000", "24000", "12000"], []), &["You are tied for 2nd."]);
    expect_in_order(&reloaded(&["20000", "40000", "20000", "20000"], []), &["You are 1st."]);
}

#[test]
fn a_score_that_cannot_be_is_named_and_gives_no_answers() {
    let page = reloaded(&["252", "abc", "", "30000"], []);
    expect_in_order(&page, &["252 does not", "“abc” is not", "Enter every score"]);
    assert!(!page.contains("Ron from"));
    let page = reloaded(&["20000", "39000", "20000", "20000"], []);
    expect_in_order(&page, &["You are 1st.", "add up to 99000"]);
}
