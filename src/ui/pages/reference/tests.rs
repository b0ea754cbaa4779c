use crate::mahjong::Preset;
use crate::trainer::settings::Settings;
use crate::ui::testing::{Harness, words};

fn page(preset: Preset, fragment: &str) -> String {
    Harness::default().settings(Settings::default().with_rules(preset.rules())).at(fragment).render_page()
}

#[test]
fn the_table_follows_the_rules_and_leaves_impossible_cells_blank() {
    let basic = words(&page(Preset::Basic, "#/table"));
    assert!(basic.contains("20 fu 25 fu 1600 3200 6400 30 fu 1000 2000 3900 7700 40 fu"), "{basic}");
    assert!(basic.contains("Haneman 6–7 han 12000") && basic.contains("Yakuman 13+ han 32000"));
    let league = words(&page(Preset::MLeague, "#/table?dealer=true&win=tsumo"));
    assert!(league.contains("25 fu 1600 all 3200 all 30 fu 500 all 1000 all 2000 all Mangan"), "{league}");
    assert!(league.contains("Sanbaiman 11+ han 12000 all"));
}

#[test]
fn the_cell_in_the_address_is_the_one_marked() {
    let page = page(Preset::Basic, "#/table?at=cell/3/40");
    let marked: Vec<_> = page.split(r#"aria-current="true""#).skip(1).collect();
    assert!(marked.len() == 1 && marked[0].split_once('>').unwrap().1.starts_with("5200<"), "{marked:?}");
}

#[test]
fn the_fu_sheet_states_the_double_wind_pair_under_the_rules_in_force() {
    for (preset, fu) in [(Preset::Tenhou, 4), (Preset::MLeague, 2)] {
        let page = page(preset, "#/table/fu");
        let rule = page.split("<li>").find(|line| line.contains("both")).unwrap();
        assert!(rule.contains(&fu.to_string()), "{rule}");
        assert!(words(&page).contains("Open triplet 2 fu 4 fu Concealed triplet 4 fu 8 fu"));
    }
}

#[test]
fn each_of_the_45_yaku_has_an_example_and_says_what_calling_costs() {
    let page = page(Preset::Basic, "#/table/yaku");
    assert_eq!([page.matches("<h3").count(), page.matches("example-line").count()], [45, 45]);
    assert!(page.contains("6 han, 5 han if open") && page.contains("3 han, closed only"));
}

#[test]
fn the_cheat_sheet_follows_the_rules() {
    let sheet = |preset| words(&page(preset, "#/sheet"));
    let (tenhou, kiriage) = (sheet(Preset::Tenhou), sheet(Preset::Wrc));
    assert!(tenhou.contains("30 fu 1000 300/500 2000 500/1000 3900 1000/2000 7700 2000/3900"), "{tenhou}");
    assert!(tenhou.contains("30 fu 1500 500 all 2900 1000 all 5800 2000 all 11600 3900 all"), "{tenhou}");
    assert!(tenhou.contains("20 fu 400/700 700/1300 1300/2600 25 fu 1600 3200 800/1600"), "{tenhou}");
    assert!(kiriage.contains("3900 1000/2000 8000 2000/4000"), "{kiriage}");
    assert!(kiriage.to_lowercase().contains("yonbaiman") && !tenhou.to_lowercase().contains("yonbaiman"));
    assert!(tenhou.contains("adds 300 to a ron") && sheet(Preset::TenhouThree).contains("only two pay"));
}
