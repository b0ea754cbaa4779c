//! The pages before the second module has arrived. A call into it, or one of its messages, would panic here.

use super::page_at;
use super::player::{Player, assert_says, values};
use crate::language::Language;
use crate::named::Named;
use crate::split;
use crate::trainer::coach::RunSource;
use crate::trainer::run::{Action, FormatKind, Phase};
use crate::trainer::settings::Settings;
use crate::trainer::testing::{Phone, of_ten};
use crate::ui::testing::Harness;

#[test]
fn whole_hands_are_asked_helped_and_explained_in_every_format() {
    split::set_arrived(false);
    let terms = ["rules=basic&level=intro", "rules=tenhou-3p&level=expert", "rules=wrc&input=aloud"];
    for (seed, format) in FormatKind::ALL.iter().enumerate() {
        for terms in terms.iter().filter(|terms| *format != FormatKind::Test || !terms.contains("aloud")) {
            let mut player = Player::at(&format!("#/play?{terms}&format={}&seed={seed}", format.name()));
            for right in [false, true, false] {
                assert_eq!(values(&player.page(), "data-screen"), ["question"]);
                player.act(Action::Reveal);
                player.page();
                player.act(Action::Check);
                player.tab.declare(player.id, right);
                player.page();
                player.act(Action::Mark { right });
                player.wait(2);
                if player.tab.run(player.id).run.phase() == Phase::Feedback {
                    player.act(Action::Next);
                }
            }
        }
    }
}

#[test]
fn home_is_drawn_for_a_new_player_and_after_each_run_in_every_language() {
    split::set_arrived(false);
    let phone = Phone::new();
    for right in [0, 4, 7, 10, 10, 10, 10] {
        for &language in Language::ALL {
            let settings = Settings { language: Some(language), ..Settings::default() };
            let html = Harness::default().tab(phone.copy().open()).settings(settings).render_page();
            assert_eq!(values(&html, "data-screen"), ["home"]);
        }
        phone.open().play(RunSource::TEN_HANDS, of_ten(right));
        phone.open().play(RunSource::TEN_HANDS, [true]);
    }
}

#[test]
fn every_other_page_says_that_it_is_loading() {
    split::set_arrived(false);
    for address in ["#/learn", "#/learn/first-hands", "#/play?exercise=fu", "#/progress"] {
        assert_says(&page_at(address), &["Loading"]);
    }
}
