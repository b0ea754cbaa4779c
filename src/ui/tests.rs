//! What holds for every page.

use yew::prelude::*;

use super::app::CurrentPage;
use super::testing::Harness;
use crate::trainer::coach::RunSource;
use crate::trainer::id::RunId;
use crate::trainer::links::{result_code, run_code};
use crate::trainer::testing::{Phone, Tab, of_ten};

const PAGES: [&str; 20] = [
    "#/",
    "#/learn",
    "#/learn/mangan",
    "#/practice",
    "#/tools",
    "#/progress",
    "#/run",
    "#/daily",
    "#/play",
    "#/calculator",
    "#/overtake",
    "#/set",
    "#/sheet",
    "#/table",
    "#/table/fu",
    "#/table/yaku",
    "#/glossary",
    "#/rules",
    "#/settings",
    "#/data",
];

/// A phone with a finished and a paused run, and the address of every page on it.
fn played_phone() -> (Phone, [RunId; 2], Vec<String>) {
    let mut tab = Phone::new().open();
    let runs = [tab.play(RunSource::TEN_HANDS, of_ten(7)), tab.play(RunSource::TEN_HANDS, [false, true])];
    let mut addresses = Vec::from(PAGES.map(str::to_owned));
    addresses.extend(runs.iter().flat_map(|id| [format!("#/run/{id}"), format!("#/run/{id}?hand=1")]));
    addresses
        .extend([format!("#/s/{}", run_code(&tab.run(runs[0]).run, None).unwrap()), "#/nowhere".to_owned()]);
    addresses.push(format!(
        "#/s/{}",
        result_code(&tab.run(runs[0]).run, Default::default(), Default::default()).unwrap()
    ));
    (tab.phone, runs, addresses)
}

fn assert_drawing_writes_nothing(addresses: &[String], open: impl Fn() -> Tab) {
    let writes = |address: &str| {
        Harness::default().tab(open()).at(address).render_counting_writes(|| html! { <CurrentPage /> }).1
    };
    assert_eq!(Vec::from_iter(addresses.iter().filter(|address| writes(address) > 0)), [""; 0]);
}

#[test]
fn a_write_while_drawing_is_counted() {
    #[component]
    fn Writer() -> Html {
        super::context::use_trainer().write(|store| store.note_backup(1));
        Html::default()
    }
    let (_, writes) = Harness::default().render_counting_writes(|| html! { <Writer /> });
    assert!(writes > 0);
}

#[test]
fn drawing_a_page_writes_nothing() {
    let (phone, _, addresses) = played_phone();
    assert_drawing_writes_nothing(&addresses, || Phone::new().open());
    assert_drawing_writes_nothing(&addresses, || phone.copy().open());
}

#[test]
fn drawing_a_page_writes_nothing_where_a_run_is_damaged() {
    let (phone, runs, addresses) = played_phone();
    for name in runs.map(|id| format!("v3/run/{id}")) {
        let text = &phone.entries()[&name];
        let damage = |phone: &Phone| phone.put(&name, &text[..text.len() / 2]);
        assert_drawing_writes_nothing(&addresses, || {
            let phone = phone.copy();
            damage(&phone);
            phone.open()
        });
        // Here the tab has had no chance to find the damage as it opened.
        assert_drawing_writes_nothing(&addresses, || {
            let tab = phone.copy().open();
            damage(&tab.phone);
            tab
        });
    }
}
