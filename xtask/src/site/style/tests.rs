use std::collections::BTreeMap;

use lightningcss::rules::layer::LayerName;
use lightningcss::selector::{Component, Selector};
use lightningcss::traits::ToCss;

use super::*;

/// Classes that only qualify something else, and look different on each thing. No sheet owns them.
const STATES: [&str; 11] =
    ["begun", "current", "dealer", "done", "gold", "hit", "many", "miss", "new", "next", "split"];

/// The classes that a selector styles: those of its last compound that has any, states aside.
/// So `.felt .tile.lit` styles `tile` and `lit`, and `.trail li.hit` styles `trail`.
fn styled_classes(selector: &Selector) -> Vec<String> {
    let mut classes = Vec::new();
    for component in selector.iter_raw_match_order() {
        match component {
            Component::Class(class) if !STATES.contains(&&*class.0) => classes.push(class.0.to_string()),
            Component::Is(list) | Component::Where(list) => {
                classes.extend(list.iter().flat_map(styled_classes));
            }
            Component::Combinator(_) if !classes.is_empty() => break,
            _ => {}
        }
    }
    classes
}

/// Each selector that styles a class which an earlier sheet styles too.
fn second_owners(sheets: &[Sheet]) -> Vec<String> {
    let mut owners = BTreeMap::new();
    let mut faults = Vec::new();
    // Paper has rules of its own for every part.
    for sheet in sheets.iter().filter(|sheet| !sheet.path.ends_with("print/print.css")) {
        for rule in style_rules(&sheet.parse().unwrap()) {
            let place = format!("{}:{}", sheet.path.display(), rule.loc.line + 1);
            for class in rule.selectors.0.iter().flat_map(styled_classes) {
                let (owner, first) = owners.entry(class.clone()).or_insert((&sheet.path, place.clone()));
                if *owner != &sheet.path {
                    faults.push(format!(".{class} is styled at {first} and at {place}"));
                }
            }
        }
    }
    faults
}

/// Each sheet with a rule outside the layer that its folder is named after, or in one that is not declared.
fn outside_their_layer(sheets: &[Sheet]) -> Vec<String> {
    let (layers, sheets) = sheets.split_first().unwrap();
    let layers = layers.parse().unwrap();
    let [CssRule::LayerStatement(declared)] = layers.0.as_slice() else {
        panic!("{LAYERS} must hold one `@layer` statement and nothing else");
    };
    let written = |name: &LayerName| name.to_css_string(PrinterOptions::default()).unwrap();
    let declared: Vec<_> = declared.names.iter().map(written).collect();
    let is_layered =
        |sheet: &Sheet| {
            sheet.parse().unwrap().0.iter().all(|rule| match rule {
                CssRule::LayerBlock(block) => block.name.as_ref().map(written).is_some_and(|name| {
                    declared.contains(&name) && sheet.path.parent().unwrap().ends_with(name)
                }),
                // A registration takes no part in the cascade of styles.
                CssRule::Property(_) => true,
                _ => false,
            })
        };
    sheets.iter().filter(|sheet| !is_layered(sheet)).map(|sheet| sheet.path.display().to_string()).collect()
}

fn our_sheets() -> Vec<Sheet> {
    Sheet::all(Path::new("../assets/style")).unwrap()
}

fn sheet(path: &str, source: &str) -> Sheet {
    Sheet { path: path.into(), source: source.into() }
}

#[test]
fn each_class_has_one_owner() {
    let faults = second_owners(&our_sheets());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_rule_is_in_the_layer_of_its_folder() {
    let faults = outside_their_layer(&our_sheets());
    assert!(faults.is_empty(), "rules lie outside their folder's layer in {faults:#?}");
}

#[test]
fn a_second_owner_is_found_however_it_reaches_in() {
    let beside_card = |selector: &str| {
        let other = format!("@media print {{\n{selector} {{ top: 0 }} }}");
        second_owners(&[sheet("a.css", ".card.hit { top: 0 }"), sheet("b.css", &other)])
    };
    for selector in [".card", ".home .card", ".wide.card::after", ".card > p", "p, :is(b, .card)"] {
        assert_eq!(beside_card(selector), [".card is styled at a.css:1 and at b.css:2"], "{selector}");
    }
    for selector in [".card .home", ".home:has(.card)", ".home > :not(.card)", ".home .hit"] {
        assert!(beside_card(selector).is_empty(), "{selector}");
    }
}

#[test]
fn a_rule_outside_its_layer_is_found() {
    let sheets = [
        sheet(LAYERS, "@layer base, pages;"),
        sheet("pages/right.css", "@layer pages { p { top: 0 } }"),
        sheet("pages/bare.css", "@layer pages {} p { top: 0 }"),
        sheet("pages/other.css", "@layer base { p { top: 0 } }"),
        sheet("extra/undeclared.css", "@layer extra { p { top: 0 } }"),
    ];
    assert_eq!(outside_their_layer(&sheets), ["pages/bare.css", "pages/other.css", "extra/undeclared.css"]);
}

#[test]
fn a_syntax_error_names_its_file_and_line() {
    for slip in [
        "..a { top: 0 }",
        "a { top 0 }",
        "a { top: 0 left: 0 }",
        "a { --top: 0 --left: 0 }",
        "a { top: 0;\nb { top: 0 } }",
        "a { top: 0 } }",
        "a:hovr { top: 0 }",
        "@meida print { a { top: 0 } }",
        "@media print { a { top: 0 }",
    ] {
        let sheets =
            [sheet("good.css", "p { top: 0 }"), sheet("bad.css", &format!("p {{ top: 0 }}\n{slip}"))];
        let error = bundle(&sheets).expect_err(slip).to_string();
        assert!(error.starts_with("bad.css:2: "), "{slip}: {error}");
    }
}

#[test]
fn minifying_keeps_the_spaces_that_carry_meaning() {
    let css = bundle(&[sheet("a.css", "a { --dark: ; top: max(var(--a) + 4px, 1rem); }")]).unwrap();
    assert!(css.contains("--dark: ;") && css.contains("var(--a) + 4px"), "{css}");
}

#[test]
fn the_layers_keep_their_declared_order_in_the_bundle() {
    let sheets = [
        sheet(LAYERS, "@layer low, high;"),
        sheet("a.css", "@layer high { a { top: 0 } }"),
        sheet("b.css", "@layer low { b { top: 0 } }"),
    ];
    assert_eq!(bundle(&sheets).unwrap(), "@layer low{b{top:0}}@layer high{a{top:0}}");
}
