use super::*;
use crate::mahjong::{Preset, Switch};
use crate::scoring::Payment;
use crate::slips::{Player, diagnose};
use crate::testing::*;

const JAPANESE: Text = Text { language: Language::Japanese, romaji: true };

#[test]
fn declarations_read_as_they_are_said() {
    let said = |text: Text| {
        [Payment::Ron(3900), Payment::All(2000), split(1000, 2000)].map(|paid| text.payment(paid))
    };
    assert_eq!(said(Text::ENGLISH), ["3900", "2000 all", "1000 / 2000"]);
    assert_eq!(said(JAPANESE), ["3900", "2000オール", "1000・2000"]);
    assert_eq!(JAPANESE.han_fu(3, 30), "30符3翻");
}

#[test]
fn the_coach_asks_and_invents_no_cause() {
    let question = question("234m11167p45699s+8p", "riichi tsumo 3s");
    let note = |answer| {
        let diagnosis = diagnose(question.hand(), question.scored(), answer, Player::unknown());
        Text::ENGLISH.diagnosis(&diagnosis, &question, answer)
    };
    assert_eq!(note(split(1000, 2000)), None);
    assert_eq!(note(split(500, 1000)).unwrap(), "One han short. Did you miss the dora, 4 sou?");
    assert_eq!(note(split(600, 1200)).unwrap(), "600 / 1200 would be 1 han 70 fu.");
    assert_eq!(note(split(16000, 32000)).unwrap(), "16000 / 32000 would be double yakuman.");
    assert_eq!(note(split(1100, 2100)).unwrap(), "No hand pays 1100 / 2100 here (non-dealer, tsumo).");
}

#[test]
fn the_table_of_presets_in_the_plan_matches_the_switches() {
    let plan = include_str!("../../docs/PLAN.md");
    let names: Vec<String> = Preset::ALL.iter().map(|preset| format!("`{}`", preset.name())).collect();
    assert!(plan.contains(&format!("| Bit | Switch | {} |", names.join(" | "))));
    for (bit, &switch) in Switch::ALL.iter().enumerate() {
        let cells: Vec<&str> =
            Preset::ALL.iter().map(|preset| if preset.rules().has(switch) { "yes" } else { "no" }).collect();
        let row = format!("| {bit} | {} | {} |", Text::ENGLISH.switch(switch, true).0, cells.join(" | "));
        assert!(plan.contains(&row), "docs/PLAN.md lacks {row}");
    }
}
