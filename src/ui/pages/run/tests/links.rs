//! Runs that are opened from a link.

use super::player::*;
use crate::scoring::Payment;
use crate::trainer::links::run_code;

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
    let address = format!("#/s/{}", run_code(&player.tab.run(player.id).run, None).unwrap());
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
