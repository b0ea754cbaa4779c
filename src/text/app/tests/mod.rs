mod claims;
mod families;
mod messages;
mod terms;
mod working;

use crate::hands::dealing::Question;
use crate::hands::testing::*;
use crate::mahjong::{Preset, Switch, TableRules};
use crate::named::Named;
use crate::scoring::Payment;
use crate::text::{Language, Text};

fn japanese() -> Text {
    Text::new(Language::Japanese, true)
}

#[test]
fn declarations_read_as_they_are_said() {
    let said = |text: Text| {
        [Payment::Ron(3900), Payment::All(2000), split(1000, 2000)].map(|paid| text.payment(paid))
    };
    assert_eq!(said(Text::english()), ["3900", "2000 all", "1000 / 2000"]);
    assert_eq!(said(japanese()), ["3900", "2000オール", "1000・2000"]);
    assert_eq!(japanese().han_fu(3, 30), "30符3翻");
}

#[test]
fn the_table_of_presets_in_the_plan_matches_the_switches() {
    let plan = include_str!("../../../../docs/PLAN.md");
    let names: Vec<String> = Preset::ALL.iter().map(|preset| format!("`{}`", preset.name())).collect();
    assert!(plan.contains(&format!("| Switch | {} |", names.join(" | "))));
    for &switch in Switch::ALL {
        let cells: Vec<&str> =
            Preset::ALL.iter().map(|preset| if preset.rules().has(switch) { "yes" } else { "no" }).collect();
        let row = format!(
            "| {} | {} |",
            Text::english().switch(switch, TableRules::default()).0,
            cells.join(" | ")
        );
        assert!(plan.contains(&row), "docs/PLAN.md lacks {row}");
    }
}

/// Hands as they are dealt under every preset.
fn dealt() -> impl Iterator<Item = (Preset, Question)> {
    let runs =
        Preset::ALL.iter().flat_map(|&preset| (0..10).map(move |seed| (preset, 10 * preset as u64 + seed)));
    runs.flat_map(|(preset, seed)| hands(preset, seed).into_iter().map(move |question| (preset, question)))
}
